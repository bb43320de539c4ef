//! systemd's calendar events, alone or in a timer file.

use super::{Reading, zone_named};
use crate::convert::days::{Days, Field, Period, Side, Test};
use crate::convert::dialect::Dialect;
use crate::convert::one_line;
use crate::convert::schedule::{Rule, Schedule, Times};
use crate::cost;
use crate::diagnostic::catalogue::convert as codes;
use crate::diagnostic::{Fault, Result};
use crate::plan::NamedZone;
use crate::time::{Instant, SECOND, WRITABLE};
use std::ops::RangeInclusive;

const KEY: &str = "OnCalendar";
/// Timers that count from some event, and so have no fixed instants.
const MONOTONIC_KEYS: [&str; 5] = [
    "OnActiveSec",
    "OnBootSec",
    "OnStartupSec",
    "OnUnitActiveSec",
    "OnUnitInactiveSec",
];
const DELAY_KEYS: [&str; 2] = ["RandomizedDelaySec", "RandomizedOffsetSec"];
const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

pub fn is_timer(input: &str) -> bool {
    let is_sign = |line: &str| {
        line == "[Timer]"
            || line
                .split_once('=')
                .is_some_and(|(key, _)| key.trim_end() == KEY)
    };
    input.split(['\n', '\r']).map(str::trim).any(is_sign)
}

/// A timer is one job, so its events join wherever they share a zone.
pub fn read(input: &str, reading: &mut Reading) -> Result<Vec<Schedule>> {
    let mut events = vec![];
    let mut monotonic = vec![];
    let mut is_timer_section = true;
    for line in logical_lines(input) {
        match line
            .split_once('=')
            .map(|(key, value)| (key.trim_end(), value.trim()))
        {
            _ if line.starts_with('[') => is_timer_section = line == "[Timer]",
            Some((KEY, _)) if !is_timer_section => reading
                .notes
                .add(&codes::OUTSIDE_TIMER, &[&one_line(&line)]),
            _ if !is_timer_section => {}
            Some((key, "")) if key == KEY || MONOTONIC_KEYS.contains(&key) => {
                events.clear();
                monotonic.clear();
            }
            Some((KEY, value)) => events.push(value.to_owned()),
            Some((key, _)) if MONOTONIC_KEYS.contains(&key) => monotonic.push(one_line(&line)),
            Some((key, _)) if DELAY_KEYS.contains(&key) => {
                reading.notes.add(&codes::TIMER_DELAY, &[&one_line(&line)])
            }
            Some((key, _)) if !key.eq_ignore_ascii_case(KEY) => {}
            _ => events.push(line.clone()),
        }
    }
    match &monotonic[..] {
        [first, ..] if events.is_empty() => {
            return Err(codes::NOT_A_CLOCK_TIME.nowhere().with(first));
        }
        all => all
            .iter()
            .for_each(|line| reading.notes.add(&codes::REBOOT_LEFT_OUT, &[line])),
    }
    let mut schedules = Vec::<Schedule>::new();
    for text in events {
        let own = event(text.trim_matches(['"', '\'']), None, reading)?;
        match schedules.iter_mut().find(|known| known.zone == own.zone) {
            Some(known) => {
                known.heading.extend(own.heading);
                known.rules.extend(own.rules);
                known.added.extend(own.added);
            }
            None => schedules.push(own),
        }
    }
    Ok(schedules)
}

/// Without comments, and joined where one ends in a backslash.
fn logical_lines(input: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for line in input
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(['#', ';']))
    {
        match lines.last_mut().filter(|last| last.ends_with('\\')) {
            Some(last) => {
                last.pop();
                last.extend([" ", line]);
            }
            None => lines.push(line.into()),
        }
    }
    lines
}

/// `Mon..Fri *-*-* 09:00:00 Asia/Tokyo`, of which any part may be missing. `zone` is for one that names none.
pub fn event(text: &str, zone: Option<NamedZone>, reading: &mut Reading) -> Result<Schedule> {
    let bad = |part: &str| {
        codes::BAD_CALENDAR_EVENT
            .nowhere()
            .with(one_line(text))
            .with(one_line(part))
    };
    reading
        .budget
        .spend(cost::ITEM_READ * text.matches(',').count())?;
    let mut words: Vec<_> = text.split_whitespace().collect();
    let is_zone = |word: &&str| word.starts_with(char::is_alphabetic) && weekdays(word).is_none();
    let own_zone = words
        .split_first()
        .and_then(|(_, rest)| rest.last().copied())
        .filter(is_zone);
    words.truncate(words.len() - usize::from(own_zone.is_some()));
    let zone = own_zone.map(zone_named).transpose()?.or(zone);

    let spelled = words
        .first()
        .filter(|_| words.len() == 1)
        .and_then(|word| shorthand(&word.to_ascii_lowercase()));
    let words = spelled.map_or(words, |spelled| spelled.split(' ').collect());
    let (rule, instant) = match words[..] {
        [] => return Err(bad("")),
        [stamp] if stamp.starts_with('@') => {
            let at = number(&stamp[1..]).map(|seconds| Instant::EPOCH.plus(SECOND.times(seconds)));
            (
                None,
                Some(
                    at.filter(|&at| WRITABLE.contains(at))
                        .ok_or_else(|| bad(stamp))?,
                ),
            )
        }
        _ => (Some(rule(&words, bad)?), None),
    };
    reading
        .budget
        .spend(rule.as_ref().map_or(cost::EVENT_READ, Rule::cost))?;
    let mut schedule = Schedule::new(reading.zone(zone), Dialect::Systemd.clock_rule(false));
    schedule.heading.push(format!("{KEY}={text}"));
    schedule.rules.extend(rule);
    schedule.added.extend(instant);
    Ok(schedule)
}

fn shorthand(word: &str) -> Option<&'static str> {
    Some(match word {
        "minutely" => "*:*:00",
        "hourly" => "*:00:00",
        "daily" => "00:00:00",
        "weekly" => "Mon",
        "monthly" => "*-*-01",
        "quarterly" => "*-01,04,07,10-01",
        "semiannually" | "semi-annually" | "biannually" | "bi-annually" => "*-01,07-01",
        "yearly" | "annually" | "anually" => "*-01-01",
        _ => return None,
    })
}

fn rule(words: &[&str], bad: impl Fn(&str) -> Fault) -> Result<Rule> {
    let mut words = words.iter().copied().peekable();
    let mut days = Days::default();
    if let Some(word) = words.next_if(|word| word.starts_with(char::is_alphabetic)) {
        days.require(weekdays(word).ok_or_else(|| bad(word))?);
    }
    if let Some(word) = words.next_if(|word| !word.contains(':')) {
        days.require(dates(word).ok_or_else(|| bad(word))?);
    }
    let word = words.next().unwrap_or("00:00");
    let of_day = times(word).ok_or_else(|| bad(word))?;
    words.next().map_or(
        Ok(Rule::endless(days, Times { of_day, step: None })),
        |word| Err(bad(word)),
    )
}

fn weekdays(word: &str) -> Option<Test> {
    let weekday = |name: &str| {
        let is_it =
            |full: &&str| name.eq_ignore_ascii_case(full) || name.eq_ignore_ascii_case(&full[..3]);
        WEEKDAYS.iter().position(is_it).map(|day| day as i64)
    };
    let mut days = vec![];
    for item in word.strip_suffix(',').unwrap_or(word).split(',') {
        let (first, last) = item
            .split_once("..")
            .or(item.split_once('-'))
            .unwrap_or((item, item));
        days.extend(Some(weekday(first)?..=weekday(last)?).filter(|range| !range.is_empty())?);
    }
    Some(Test::among(Field::Weekday, days))
}

fn dates(word: &str) -> Option<Test> {
    let (rest, day) = word.rsplit_once(['-', '~'])?;
    let (year, month) = rest.split_once('-').unwrap_or(("*", rest));
    let whole_year = |year| match year {
        0..70 => year + 2000,
        70..100 => year + 1900,
        _ => year,
    };
    let years = match year {
        "*" => Field::Year.values().collect(),
        _ => values(year, 1970..=2199, whole_year)?,
    };
    let days = match word.contains('~') && day != "*" {
        true => Test::among(Field::Day(Period::Month, Side::End), days_from_end(day)?),
        false => Test::among(
            Field::Day(Period::Month, Side::Start),
            values(day, 1..=31, |day| day)?,
        ),
    };
    Some(Test::All(vec![
        Test::Among(Field::Year, years),
        Test::Among(Field::Month, values(month, 1..=12, |month| month)?),
        days,
    ]))
}

/// A repetition runs towards the month's end: `07/2` is the 7th, 5th, 3rd and last day from it.
fn days_from_end(field: &str) -> Option<Vec<i64>> {
    let mut days = vec![];
    for item in field.split(',') {
        match item.split_once('/').filter(|_| !item.contains("..")) {
            Some((first, step)) => {
                let first = number(first).filter(|&first| first <= 28)?;
                let step = number(step).filter(|&step| (1..first).contains(&step))?;
                days.extend((1..=first).rev().step_by(step as usize));
            }
            None => days.extend(values(item, 1..=28, |day| day)?),
        }
    }
    Some(days)
}

fn times(word: &str) -> Option<Vec<crate::time::Duration>> {
    let (hours, rest) = word.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "0"));
    // A fraction of nothing is the only one that a rule can hold.
    let whole = seconds
        .split_once('.')
        .filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    let [hours, minutes, seconds] = [
        (hours, 23),
        (minutes, 59),
        (whole.map_or(seconds, |(whole, _)| whole), 59),
    ]
    .map(|(field, most)| values(field, 0..=most, |value| value));
    Some(Times::product(&hours?, &minutes?, &seconds?))
}

fn number(text: &str) -> Option<i64> {
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse().ok())?
}

/// Of `*`, or of a list of `a`, `a..b`, `a/n` and `a..b/n`, in ascending order.
fn values(field: &str, all: RangeInclusive<i64>, meant: impl Fn(i64) -> i64) -> Option<Vec<i64>> {
    if field == "*" {
        return Some(all.collect());
    }
    let value = |text: &str| number(text).map(&meant).filter(|value| all.contains(value));
    let mut values = std::collections::BTreeSet::new();
    for item in field.split(',') {
        let (range, step) = match item.split_once('/') {
            Some((range, step)) => (range, Some(number(step).filter(|&step| step > 0)?)),
            None => (item, None),
        };
        let range = match (range.split_once(".."), step) {
            (Some((first, last)), _) => value(first)?..=value(last)?,
            (None, Some(step)) => {
                value(range).filter(|first| step <= all.end() - first)?..=*all.end()
            }
            (None, None) => value(range)?..=value(range)?,
        };
        values.extend(
            Some(range)
                .filter(|range| !range.is_empty())?
                .step_by(step.unwrap_or(1) as usize),
        );
    }
    Some(values.into_iter().collect())
}
