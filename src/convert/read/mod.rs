//! Input text → schedules.

mod cron;
pub mod ical;
mod systemd;

use super::dialect::Dialect;
use super::schedule::Schedule;
use super::{Notes, one_line};
use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::catalogue::convert as codes;
use crate::diagnostic::{Result, suggest};
use crate::plan::NamedZone;

/// All that an input is read with.
pub struct Reading<'r> {
    /// For input that names none.
    pub tz: NamedZone<'r>,
    pub dialect: Option<Dialect>,
    pub notes: &'r mut Notes,
    pub budget: &'r Budget<'r>,
}

/// At least one.
pub fn schedules(input: &str, reading: &mut Reading) -> Result<Vec<Schedule>> {
    reading.budget.spend(cost::BYTE_IMPORTED * input.len())?;
    let schedules = match reading.dialect {
        None if ical::is_icalendar(input) => ical::read(input, reading)?,
        Some(dialect) if ical::is_icalendar(input) => {
            reading.notes.add(&codes::DIALECT_UNUSED, &[dialect.name()]);
            ical::read(input, reading)?
        }
        Some(Dialect::Systemd) => systemd::read(input, reading)?,
        None if systemd::is_timer(input) => systemd::read(input, reading)?,
        _ => cron::read(input, reading)?,
    };
    Some(schedules)
        .filter(|schedules| !schedules.is_empty())
        .ok_or_else(|| codes::NOTHING_TO_CONVERT.nowhere())
}

impl<'r> Reading<'r> {
    /// The zone that the input names, or else the call's.
    fn zone<'t>(&mut self, named: Option<NamedZone<'t>>) -> NamedZone<'t>
    where
        'r: 't,
    {
        match named {
            Some(named) if named.zone != self.tz.zone => self
                .notes
                .add(&codes::ZONE_OF_INPUT, &[named.name, self.tz.name]),
            Some(_) => {}
            None => self.notes.add(&codes::ZONE_OF_CALL, &[self.tz.name]),
        }
        named.unwrap_or(self.tz)
    }
}

fn known_zone(name: &str) -> Option<NamedZone<'_>> {
    // Some calendar programs put a path of their own before the IANA name.
    let tails = name.match_indices('/').map(|(at, _)| &name[at + 1..]);
    let tails = tails
        .take(4)
        .filter(|tail| name.starts_with('/') || tail.contains('/'));
    std::iter::once(name)
        .chain(tails)
        .find_map(NamedZone::find)
        .map(NamedZone::for_source)
}

fn zone_named(name: &str) -> Result<NamedZone<'_>> {
    known_zone(name).ok_or_else(|| {
        let name = one_line(name);
        let fault = codes::UNKNOWN_INPUT_ZONE.nowhere().with(&name);
        match suggest::zone(&name) {
            Some((meant, _)) => fault.with(meant).hint(&codes::HINT_ZONE),
            None => fault,
        }
    })
}
