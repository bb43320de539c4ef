//! The value of an `RRULE`, by RFC 5545 section 3.3.10.

mod expansion;

use crate::convert::one_line;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use rrule::{Frequency, NWeekday, RRule, Unvalidated};
use std::collections::BTreeMap;

const PART_NAMES: [&str; 16] = [
    "FREQ",
    "UNTIL",
    "COUNT",
    "INTERVAL",
    "BYSECOND",
    "BYMINUTE",
    "BYHOUR",
    "BYDAY",
    "BYMONTHDAY",
    "BYYEARDAY",
    "BYWEEKNO",
    "BYMONTH",
    "BYSETPOS",
    "WKST",
    "RSCALE",
    "SKIP",
];

/// A parsed `RRULE`, with its parts as written for messages.
pub struct Recurrence {
    /// Each part's value, in upper case.
    written: BTreeMap<&'static str, String>,
    /// All but `INTERVAL`, which the crate caps at 65,535, and `UNTIL`, which it reads in the machine's zone.
    parts: RRule<Unvalidated>,
    interval: i64,
}

impl Recurrence {
    pub fn parse(text: &str) -> Result<Recurrence> {
        let mut written = BTreeMap::new();
        for part in text
            .replace(", ", ",")
            .to_ascii_uppercase()
            .split(';')
            .map(str::trim)
            // Some programs write a count of -1 for none.
            .filter(|part| !matches!(*part, "" | "COUNT=-1"))
        {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let Some(&name) = PART_NAMES.iter().find(|&&known| known == name) else {
                return Err(codes::UNKNOWN_RULE_PART
                    .nowhere()
                    .with(one_line(name))
                    .with(PART_NAMES.join(", ")));
            };
            if !is_in_range(name, value) {
                return Err(bad_part(name, value));
            }
            if written.insert(name, value.to_owned()).is_some() {
                return Err(codes::GIVEN_TWICE.nowhere().with(name));
            }
        }
        let frequency = written
            .get("FREQ")
            .ok_or_else(|| codes::NO_FREQUENCY.nowhere())?;
        let others = || {
            written.iter().filter(|(name, _)| {
                !matches!(**name, "FREQ" | "INTERVAL" | "UNTIL" | "RSCALE" | "SKIP")
            })
        };
        let rest: String = others()
            .map(|(name, value)| format!(";{name}={value}"))
            .collect();
        let parts = format!("FREQ={frequency}{rest}").parse().map_err(|_| {
            let fails = |(name, value): &(&&str, &String)| {
                format!("FREQ=DAILY;{name}={value}")
                    .parse::<RRule<_>>()
                    .is_err()
            };
            others().find(fails).map_or_else(
                || bad_part("FREQ", frequency),
                |(name, value)| bad_part(name, value),
            )
        })?;
        let interval = written
            .get("INTERVAL")
            .and_then(|value| value.parse().ok())
            .unwrap_or(1);
        let recurrence = Recurrence {
            written,
            parts,
            interval,
        };
        match recurrence.clash() {
            Some((first, second)) => Err(codes::CLASHING_RULE_PARTS
                .nowhere()
                .with(first)
                .with(second)),
            None => Ok(recurrence),
        }
    }

    fn has(&self, name: &str) -> bool {
        self.written.contains_key(name)
    }

    fn part(&self, name: &str) -> String {
        format!(
            "{name}={}",
            self.written.get(name).map_or("", String::as_str)
        )
    }

    /// Two parts that the RFC forbids together.
    fn clash(&self) -> Option<(String, String)> {
        use Frequency::{Daily, Monthly, Weekly, Yearly};
        let frequency = self.parts.get_freq();
        let has_places = self
            .parts
            .get_by_weekday()
            .iter()
            .any(|day| matches!(day, NWeekday::Nth(..)));
        let is_past_month =
            |day: &NWeekday| matches!(day, NWeekday::Nth(place, _) if place.abs() > 5);
        let has_far_places = self.parts.get_by_weekday().iter().any(is_past_month);
        let clashes = [
            ("COUNT", "UNTIL", true),
            ("BYWEEKNO", "FREQ", frequency != Yearly),
            (
                "BYYEARDAY",
                "FREQ",
                matches!(frequency, Daily | Weekly | Monthly),
            ),
            ("BYMONTHDAY", "FREQ", frequency == Weekly),
            (
                "BYDAY",
                "FREQ",
                has_places && !matches!(frequency, Monthly | Yearly)
                    || has_far_places && frequency == Monthly,
            ),
            ("BYDAY", "BYWEEKNO", has_places),
            ("BYDAY", "BYMONTH", has_far_places),
        ];
        let (first, second, _) = clashes
            .into_iter()
            .find(|&(first, second, bad)| bad && self.has(first) && self.has(second))?;
        Some((self.part(first), self.part(second)))
    }

    /// The first day of the week, if the rule depends on it.
    pub fn week_start(&self) -> Option<usize> {
        let counts_weeks = self.parts.get_freq() == Frequency::Weekly
            && (self.interval > 1 || self.has("BYSETPOS"));
        (counts_weeks || self.has("BYWEEKNO"))
            .then(|| self.parts.get_week_start().num_days_from_monday() as usize)
    }
}

/// What the crate lets through: zeros, empty lists, `xMO` as `MO`, and text that it would cut inside a character.
fn is_in_range(name: &str, value: &str) -> bool {
    let is_place = |text: &str, most: u32| {
        text.parse::<i32>()
            .is_ok_and(|place| (1..=most).contains(&place.unsigned_abs()))
    };
    let each = |test: &dyn Fn(&str) -> bool| value.split(',').all(test);
    value
        .bytes()
        .all(|b| b.is_ascii_alphanumeric() || b",+-".contains(&b))
        && match name {
            "COUNT" | "INTERVAL" => value.parse::<i32>().is_ok_and(|count| count > 0),
            "BYMONTHDAY" | "BYYEARDAY" | "BYWEEKNO" | "BYSETPOS" => {
                each(&|item| is_place(item, 366))
            }
            "BYDAY" => each(&|item| {
                item.len() == 2 || item.len() > 2 && is_place(&item[..item.len() - 2], 53)
            }),
            "SKIP" => matches!(value, "OMIT" | "BACKWARD" | "FORWARD"),
            _ => !value.is_empty(),
        }
}

fn bad_part(name: &str, value: &str) -> crate::diagnostic::Fault {
    let takes = match name {
        "FREQ" => "YEARLY, MONTHLY, WEEKLY, DAILY, HOURLY, MINUTELY, SECONDLY",
        "UNTIL" => "YYYYMMDD, YYYYMMDDThhmmssZ",
        "COUNT" | "INTERVAL" => "1..2147483647",
        "BYSECOND" | "BYMINUTE" => "0..59",
        "BYHOUR" => "0..23",
        "BYDAY" => "MO, TU, WE, TH, FR, SA, SU, 2TU, -1FR, …",
        "BYMONTHDAY" => "±1..31",
        "BYWEEKNO" => "±1..53",
        "BYMONTH" => "1..12",
        "SKIP" => "OMIT, BACKWARD, FORWARD",
        "RSCALE" => "GREGORIAN",
        "WKST" => "MO, TU, WE, TH, FR, SA, SU",
        _ => "±1..366",
    };
    codes::BAD_RULE_PART
        .nowhere()
        .with(name)
        .with(one_line(value))
        .with(takes)
}
