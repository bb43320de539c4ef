//! One job of a crontab: which words are its fields, and in which dialect they are read.

use super::fields::{self, Reading, WEEKDAY_NAMES};
use crate::budget::Budget;
use crate::convert::dialect::Dialect::{self, *};
use crate::convert::one_line;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::civil::{WEEKDAYS, weekday};
use crate::time::{Date, Day, label};

/// Each length of year has started on each weekday by then.
const ALL_YEAR_TYPES: i64 = 41 * 366;
const DATES_SHOWN: usize = 3;

/// `today` only chooses the dates that a refusal shows.
pub fn read(line: &str, dialect: Option<Dialect>, today: Day, budget: &Budget) -> Result<Reading> {
    let upper = line.to_ascii_uppercase();
    let wrapped = upper
        .strip_prefix("CRON(")
        .and_then(|rest| rest.strip_suffix(')'));
    let dialect = dialect.or(wrapped.map(|_| EventBridge));
    let words = wrapped
        .unwrap_or(&upper)
        .split_whitespace()
        .take_while(|word| !word.starts_with('#'));
    let words: Vec<_> = words.take(8).collect();
    if let [nickname, ..] = words[..]
        && nickname.starts_with('@')
    {
        return nicknamed(&nickname.to_ascii_lowercase(), dialect);
    }
    let bad_line = || codes::BAD_CRON_LINE.nowhere().with(one_line(line));
    let more = words.get(5..).ok_or_else(bad_line)?;
    let count = 5 + more.iter().take_while(|word| is_field(word)).count();
    let has_command = count < words.len();
    // `mon` may be a user, but `*` is neither a user nor a command.
    let can_end_at_five =
        has_command && more[0].starts_with(|c: char| !c.is_ascii_digit() && !"*?".contains(c));
    let count = if can_end_at_five && dialect.is_none_or(|own| own.has_seconds(5).is_some()) {
        5
    } else {
        count
    };
    let fields = &words[..count];
    let items = fields.iter().map(|field| field.matches(',').count());
    budget.spend(cost::ITEM_READ * items.sum::<usize>())?;
    let is_open = |index: usize| fields.get(index) == Some(&"?");
    let candidates: &[Dialect] = match (&dialect, count) {
        (Some(own), _) if own.has_seconds(count).is_none() => {
            return Err(codes::FIELD_COUNT
                .nowhere()
                .with(own.name())
                .with(count)
                .with(one_line(line)));
        }
        (Some(own), _) => std::slice::from_ref(own),
        (None, 5) if has_command => {
            let mut reading =
                fields::read(Vixie, fields).or_else(|_| fields::read(Node, fields))?;
            reading
                .notes
                .extend((reading.dialect == Node).then_some(&codes::NOT_VIXIE));
            reading
                .notes
                .extend(is_field(more[0]).then_some(&codes::SIXTH_IS_NO_FIELD));
            return Ok(reading);
        }
        (None, _) if has_command => {
            return Err(codes::COMMAND_AFTER_SIX.nowhere().with(one_line(line)));
        }
        (None, 5) => &[Vixie, Kubernetes, Node],
        (None, 6) if is_open(2) || is_open(4) => &[EventBridge],
        (None, 6) => &[Node, Spring, Quartz],
        (None, 7) if fields.contains(&"?") => &[Quartz],
        (None, 7) => &[Node],
        _ => return Err(bad_line()),
    };
    let mut readings = vec![];
    let mut faults = vec![];
    for &candidate in candidates {
        match fields::read(candidate, fields) {
            Ok(reading) => readings.push(reading),
            Err(fault) => faults.push(fault),
        }
    }
    if readings.is_empty() {
        return Err(faults.swap_remove(0));
    }
    agreed(line, readings, today, budget)
}

fn is_field(word: &str) -> bool {
    let is_name = |name: &str| name.is_empty() || WEEKDAY_NAMES.contains(&name);
    !word.starts_with('/')
        && word
            .split(|c: char| c.is_ascii_digit() || "*?,-/#+".contains(c))
            .all(|name| is_name(name.trim_matches('L')))
}

fn nicknamed(nickname: &str, dialect: Option<Dialect>) -> Result<Reading> {
    let fields = match nickname {
        "@yearly" | "@annually" => ["0", "0", "1", "1", "*"],
        "@monthly" => ["0", "0", "1", "*", "*"],
        "@weekly" => ["0", "0", "*", "*", "0"],
        "@daily" | "@midnight" => ["0", "0", "*", "*", "*"],
        "@hourly" => ["0", "*", "*", "*", "*"],
        "@reboot" | "@every" => return Err(codes::NOT_A_CLOCK_TIME.nowhere().with(nickname)),
        _ => return Err(codes::UNKNOWN_NICKNAME.nowhere().with(one_line(nickname))),
    };
    match dialect.unwrap_or(Vixie) {
        Jenkins => Err(codes::CHOSEN_BY_SCHEDULER.nowhere().with(nickname)),
        own @ (Quartz | EventBridge | Systemd) => Err(codes::FIELD_COUNT
            .nowhere()
            .with(own.name())
            .with(1)
            .with(nickname)),
        own => fields::read(Vixie, &fields).map(|reading| Reading {
            clock: own.clock_rule(fields[1] == "*"),
            ..reading
        }),
    }
}

/// The first reading, if all fire on the same days at the same times.
fn agreed(line: &str, mut readings: Vec<Reading>, today: Day, budget: &Budget) -> Result<Reading> {
    let first = &readings[0];
    let days = || today.until(today + ALL_YEAR_TYPES);
    let mut parting = None;
    for other in readings
        .iter()
        .filter(|other| other.days != first.days || other.times != first.times)
    {
        budget.spend(cost::DAY_TESTED * ALL_YEAR_TYPES as usize)?;
        let differs = |&day: &Day| match (first.days.contains(day), other.days.contains(day)) {
            (true, true) => first.times != other.times,
            (own, others) => own != others,
        };
        parting = [parting, days().find(differs)].into_iter().flatten().min();
    }
    let Some(parting) = parting else {
        return Ok(readings.swap_remove(0));
    };
    let mut shown = Vec::<(String, String)>::new();
    for reading in &readings {
        let firing = days().filter(|&day| day >= parting && reading.days.contains(day));
        let time = label::time_literal(reading.times[0]);
        let dates =
            firing.map(|day| format!("{} {}{time}", WEEKDAYS[weekday(day)], Date::of_day(day)));
        let dates = Vec::from_iter(dates.take(DATES_SHOWN)).join(", ");
        match shown.iter_mut().find(|(_, known)| *known == dates) {
            Some((names, _)) => names.extend([", ", reading.dialect.name()]),
            None => shown.push((reading.dialect.name().into(), dates)),
        }
    }
    let shown = Vec::from_iter(
        shown
            .iter()
            .map(|(names, dates)| format!("{names} → {dates}")),
    );
    Err(codes::DIALECTS_DIFFER
        .nowhere()
        .with(one_line(line))
        .with(shown.join("; ")))
}
