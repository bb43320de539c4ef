//! Input text → a schedule.

mod cron;
mod event;
mod lines;
mod moment;
mod rrule;

use super::schedule::Schedule;
use super::{Notes, one_line};
use crate::budget::Budget;
use crate::diagnostic::catalogue::convert as codes;
use crate::diagnostic::{Result, suggest};
use crate::plan::NamedZone;

pub fn schedule(
    input: &str,
    tz: NamedZone,
    notes: &mut Notes,
    budget: &Budget,
) -> Result<Schedule> {
    budget.spend(input.len())?;
    if lines::is_icalendar(input) {
        event::read(&lines::read(input)?, tz, notes, budget)
    } else {
        cron::read(input, tz, notes)
    }
}

fn zone_named(name: &str) -> Result<NamedZone<'_>> {
    // Some calendar programs put a path of their own before the IANA name.
    let tails = name
        .match_indices('/')
        .map(|(at, _)| &name[at + 1..])
        .take(if name.starts_with('/') { 4 } else { 0 });
    std::iter::once(name)
        .chain(tails)
        .find_map(NamedZone::find)
        .map(NamedZone::for_source)
        .ok_or_else(|| {
            let name = one_line(name);
            match suggest::zone(&name) {
                Some((meant, _)) => codes::UNKNOWN_INPUT_ZONE
                    .nowhere()
                    .with(name)
                    .with(meant)
                    .hint(&codes::HINT_ZONE),
                None => codes::UNKNOWN_INPUT_ZONE.nowhere().with(name),
            }
        })
}

/// The zone that the input names, or else the call's.
fn chosen_zone<'t>(
    named: Option<NamedZone<'t>>,
    tz: NamedZone<'t>,
    notes: &mut Notes,
) -> NamedZone<'t> {
    match named {
        Some(named) if named.zone != tz.zone => {
            notes.add(&codes::ZONE_OF_INPUT, &[named.name, tz.name])
        }
        Some(_) => {}
        None => notes.add(&codes::ZONE_OF_CALL, &[tz.name]),
    }
    named.unwrap_or(tz)
}
