//! A crontab: its jobs, among comments and variables.

mod fields;
mod job;

use super::{Reading, systemd, zone_named};
use crate::convert::clock::ClockRule;
use crate::convert::dialect::Dialect;
use crate::convert::one_line;
use crate::convert::schedule::{Rule, Schedule, Times};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::plan::NamedZone;
use crate::time::Instant;

/// The zone that variables have set so far.
#[derive(Default)]
struct Zones<'i> {
    set: Option<&'i str>,
    /// A `TZ=` on a line of its own, which only some schedulers read.
    unclear: Option<&'i str>,
}

pub fn read(input: &str, reading: &mut Reading) -> Result<Vec<Schedule>> {
    let mut schedules = vec![];
    let mut zones = Zones::default();
    let mut left_out = std::collections::BTreeSet::new();
    let mut unscheduled = None;
    let is_alone = input.trim().lines().nth(1).is_none();
    for (index, line) in input
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim)
        .enumerate()
    {
        let mut own_zone = None;
        let mut line = unquoted(line);
        if let Some((name, value, rest)) = variable(line) {
            match (name, reading.dialect) {
                ("CRON_TZ" | "TZ", _) if !rest.is_empty() => own_zone = Some(value),
                ("TZ", None) => zones.unclear = Some(value),
                ("TZ", Some(Dialect::Vixie)) => drop(left_out.insert(name)),
                ("CRON_TZ" | "TZ", _) => zones.set = Some(value).filter(|name| !name.is_empty()),
                _ => drop(left_out.insert(name)),
            }
            line = if own_zone.is_some() { rest } else { "" };
        }
        if line.is_empty() || line.starts_with('#') {
            continue;
        }

        reading.budget.spend(cost::EVENT_READ)?;
        let found = zones
            .in_force(own_zone, reading.tz)
            .and_then(|zone| schedule(line, zone, reading));
        match found {
            Err(fault) if line.starts_with("@reboot") => {
                reading
                    .notes
                    .add(&codes::REBOOT_LEFT_OUT, &[&one_line(line)]);
                unscheduled = Some(fault);
            }
            Err(fault) if !is_alone => return Err(fault.on_line(index + 1)),
            found => schedules.push(found?),
        }
    }
    if !left_out.is_empty() {
        reading.notes.add(
            &codes::CRONTAB_LEFT_OUT,
            &[&one_line(&Vec::from_iter(left_out).join(", "))],
        );
    }
    match unscheduled {
        Some(fault) if schedules.is_empty() => Err(fault),
        _ => Ok(schedules),
    }
}

impl<'i> Zones<'i> {
    fn in_force(&self, own: Option<&'i str>, tz: NamedZone) -> Result<Option<NamedZone<'i>>> {
        match (own.or(self.set), self.unclear) {
            (Some(name), _) => zone_named(name).map(Some),
            (None, Some(name)) if zone_named(name).is_ok_and(|named| named.zone == tz.zone) => {
                Ok(None)
            }
            (None, Some(name)) => Err(codes::ZONE_LINE_UNCLEAR
                .nowhere()
                .with(one_line(name))
                .with(tz.name)),
            (None, None) => Ok(None),
        }
    }
}

/// Without the quotes, and the key, with which code and YAML hold it.
fn unquoted(line: &str) -> &str {
    let item = line.strip_prefix("- ").map_or(line, str::trim_start);
    let value = ["cron:", "schedule:"]
        .iter()
        .find_map(|key| item.strip_prefix(key))
        .map(str::trim_start);
    let text = value.unwrap_or(line);
    let inside = |(open, close): (char, char)| {
        let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
        let rest = rest.trim_start_matches([',', ';', ' ']);
        (rest.is_empty() || rest.starts_with('#')).then(|| inside.trim())
    };
    [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(inside)
        .unwrap_or(text)
}

/// Its name, its value, and any job that follows on the line.
fn variable(line: &str) -> Option<(&str, &str, &str)> {
    let (name, value) = line.split_once('=')?;
    let name = Some(name.trim_end()).filter(|name| {
        name.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    })?;
    // A zone's name may hold spaces, and no job starts with a letter.
    let with_job = value.trim().split_once(char::is_whitespace);
    let with_job = with_job.filter(|(_, job)| !job.trim_start().starts_with(char::is_alphabetic));
    let (value, rest) = with_job.unwrap_or((value.trim(), ""));
    let rest = Some(rest.trim_start()).filter(|rest| !rest.starts_with('#'));
    Some((
        name,
        value.trim_matches(['"', '\'']),
        rest.unwrap_or_default(),
    ))
}

fn schedule(line: &str, zone: Option<NamedZone>, reading: &mut Reading) -> Result<Schedule> {
    if line.starts_with("rate(") {
        return Err(codes::NOT_A_CLOCK_TIME.nowhere().with(one_line(line)));
    }
    if let Some(time) = line
        .strip_prefix("at(")
        .and_then(|rest| rest.strip_suffix(')'))
    {
        return once(time, reading.zone(zone));
    }
    let today = reading.tz.zone.day(Instant::now());
    let job = match job::read(line, reading.dialect, today, reading.budget) {
        Err(fault) if reading.dialect.is_none() && fault.is(&codes::BAD_CRON_LINE) => {
            return systemd::event(line, zone, reading).map_err(|_| fault);
        }
        job => job?,
    };
    job.notes
        .iter()
        .for_each(|note| reading.notes.add(note, &[]));
    if reading.dialect.is_none() && job.dialect.needs_question_mark() {
        reading.notes.add(&codes::READ_AS, &[job.dialect.name()]);
    }
    let mut schedule = Schedule::new(reading.zone(zone), job.clock);
    schedule.heading.push(format!(
        "cron: {}",
        Vec::from_iter(line.split_whitespace()).join(" ")
    ));
    let rule = Rule::endless(
        job.days,
        Times {
            of_day: job.times,
            step: None,
        },
    );
    reading.budget.spend(rule.cost())?;
    schedule.rules.push(rule);
    Ok(schedule)
}

/// EventBridge's `at(2027-03-05T09:00:00)`.
fn once(time: &str, tz: NamedZone) -> Result<Schedule> {
    let digits = time.replace(['-', ':'], "");
    let wall = super::ical::wall_reading(&digits)
        .ok_or_else(|| codes::BAD_CRON_LINE.nowhere().with(one_line(time)))?;
    let mut schedule = Schedule::new(tz, ClockRule::FirstReading);
    schedule
        .added
        .extend(Some(tz.zone.first_reading(wall)).filter(|&at| tz.zone.wall(at) == wall));
    Ok(schedule)
}
