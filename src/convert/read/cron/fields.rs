//! The fields of one cron line, as one dialect reads them.

use crate::convert::clock::ClockRule;
use crate::convert::days::{Days, Field, Test};
use crate::convert::dialect::{DayItem, Dialect};
use crate::convert::one_line;
use crate::convert::schedule::Times;
use crate::diagnostic::catalogue::convert as codes;
use crate::diagnostic::{Fault, Phrase, Result};
use crate::time::Duration;
use std::ops::RangeInclusive;

pub const WEEKDAY_NAMES: [&str; 7] = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];
const MONTH_NAMES: [&str; 12] = [
    "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC",
];

/// What a line means in one dialect.
pub struct Reading {
    pub dialect: Dialect,
    pub days: Days,
    pub times: Vec<Duration>,
    pub clock: ClockRule,
    /// What a reader might not expect of it.
    pub notes: Vec<&'static Phrase>,
}

/// The numbers of one field.
struct Scale {
    about: &'static Phrase,
    /// What `*` stands for, and where a range wraps round.
    star: RangeInclusive<i64>,
    written: RangeInclusive<i64>,
    /// With the number of the first.
    names: (&'static [&'static str], i64),
}

impl Scale {
    fn plain(about: &'static Phrase, values: RangeInclusive<i64>) -> Scale {
        Scale {
            about,
            star: values.clone(),
            written: values,
            names: (&[], 0),
        }
    }

    fn number(&self, text: &str) -> Option<i64> {
        let (names, first) = self.names;
        let named = || Some(names.iter().position(|name| *name == text)? as i64 + first);
        digits(text)
            .or_else(named)
            .filter(|number| self.written.contains(number))
    }
}

fn digits(text: &str) -> Option<i64> {
    text.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| text.parse::<u16>().ok().map(i64::from))?
}

/// The state of reading one line.
struct Reader {
    dialect: Dialect,
    notes: Vec<&'static Phrase>,
}

/// `fields` are in upper case, and as many as the dialect takes.
pub fn read(dialect: Dialect, fields: &[&str]) -> Result<Reading> {
    let has_seconds = dialect.has_seconds(fields.len()) == Some(true);
    let mut all = if has_seconds { vec![] } else { vec!["0"] };
    all.extend(fields);
    all.resize(7, "*");
    let [second, minute, hour, of_month, month, of_week, year] = all[..] else {
        unreachable!("there are seven")
    };
    let mut reader = Reader {
        dialect,
        notes: vec![],
    };
    let seconds = reader.numbers(second, &Scale::plain(&codes::SECOND, 0..=59))?;
    let minutes = reader.numbers(minute, &Scale::plain(&codes::MINUTE, 0..=59))?;
    let hours = reader.numbers(hour, &Scale::plain(&codes::HOUR, 0..=23))?;
    let on_days = reader.days(of_month, of_week)?;
    let months = Scale {
        names: (reader.names(&MONTH_NAMES), 1),
        ..Scale::plain(&codes::MONTH, 1..=12)
    };
    let mut days = Days::default();
    if year != "*" {
        let years = if dialect == Dialect::Node {
            1..=9999
        } else {
            1970..=2199
        };
        days.require(Test::among(
            Field::Year,
            reader.numbers(year, &Scale::plain(&codes::YEAR, years))?,
        ));
    }
    days.require(Test::among(Field::Month, reader.numbers(month, &months)?));
    days.require(on_days);
    reader
        .notes
        .extend(has_seconds.then_some(&codes::SECONDS_FIRST));
    Ok(Reading {
        dialect,
        days,
        times: Times::product(&hours, &minutes, &seconds),
        clock: dialect.clock_rule(
            [second, minute, hour]
                .iter()
                .any(|field| field.starts_with('*')),
        ),
        notes: reader.notes,
    })
}

impl Reader {
    fn names(&self, names: &'static [&'static str]) -> &'static [&'static str] {
        if self.dialect == Dialect::Jenkins {
            &[]
        } else {
            names
        }
    }

    fn bad(&self, field: &str, scale: &Scale) -> Fault {
        if field.split(',').any(|item| {
            item == "H" || item.starts_with("H/") || item.starts_with("H(") || item.contains('~')
        }) {
            return codes::CHOSEN_BY_SCHEDULER.nowhere().with(one_line(field));
        }
        codes::BAD_CRON_FIELD
            .nowhere()
            .saying(scale.about)
            .with(one_line(field))
            .with(self.dialect.name())
    }

    /// In ascending order.
    fn numbers(&mut self, field: &str, scale: &Scale) -> Result<Vec<i64>> {
        let mut is_taken = vec![false; *scale.written.end() as usize + 1];
        for item in field.split(',') {
            let values = self
                .values(item, scale)
                .ok_or_else(|| self.bad(field, scale))?;
            values.for_each(|value| is_taken[value as usize] = true);
        }
        Ok(scale
            .written
            .clone()
            .filter(|&value| is_taken[value as usize])
            .collect())
    }

    /// Those of `*`, `5`, `1-5` or `22-2`, with or without a step.
    fn values(&mut self, item: &str, scale: &Scale) -> Option<impl Iterator<Item = i64> + use<>> {
        let (range, step) = match item.split_once('/') {
            Some((range, step)) => (range, Some(digits(step).filter(|&step| step > 0)?)),
            None => (item, None),
        };
        let least = *scale.star.start();
        let most = *scale.star.end();
        let is_star = match range {
            "?" => matches!(self.dialect, Dialect::Kubernetes | Dialect::Node),
            "" => step.is_some() && self.dialect == Dialect::Quartz,
            _ => range == "*",
        };
        let (mut first, mut last) = match (range.split_once('-'), step) {
            _ if is_star => (least, most),
            (Some((first, last)), _) => (scale.number(first)?, scale.number(last)?),
            (None, Some(_)) => (
                scale
                    .number(range)
                    .filter(|_| self.dialect.has_open_steps())?,
                most,
            ),
            (None, None) => scale.number(range).map(|only| (only, only))?,
        };
        // Where Sunday is both 0 and 7, a range takes whichever makes it rise.
        if scale.written == (0..=7) && first > last {
            match (first, last) {
                (7, _) => first = 0,
                (_, 0) => last = 7,
                _ => {}
            }
        }
        let mut length = last - first + 1;
        let turn = most - least + 1;
        let wraps = length < 1;
        if wraps {
            self.notes
                .push(Some(&codes::RANGE_WRAPS).filter(|_| self.dialect.wraps_ranges())?);
            length += turn;
        }
        let values = (first..first + length).step_by(step.unwrap_or(1) as usize);
        Some(values.map(move |value| {
            if wraps && value > most {
                value - turn
            } else {
                value
            }
        }))
    }

    fn days(&mut self, of_month: &str, of_week: &str) -> Result<Test> {
        let dialect = self.dialect;
        if dialect.needs_question_mark() && (of_month == "?") == (of_week == "?") {
            return Err(codes::NEEDS_QUESTION_MARK.nowhere().with(dialect.name()));
        }
        let joined = of_week
            .strip_prefix('+')
            .filter(|_| dialect == Dialect::Node);
        let of_week = joined.unwrap_or(of_week);
        let (star, highest, sunday) = dialect.weekday_numbers();
        let weekdays = Scale {
            about: &codes::DAY_OF_WEEK,
            star,
            written: sunday..=highest,
            names: (self.names(&WEEKDAY_NAMES), sunday),
        };
        let both = vec![
            self.day_field(
                of_month,
                &Scale::plain(&codes::DAY_OF_MONTH, 1..=31),
                DayItem::Day,
                special_of_month,
            )?,
            self.day_field(
                of_week,
                &weekdays,
                |number| DayItem::Weekday((number - sunday + 6) % 7),
                |item, scale| special_of_week(item, scale, dialect),
            )?,
        ];
        let is_star = |field: &str| match dialect {
            Dialect::Vixie => field.starts_with('*'),
            Dialect::Kubernetes => field
                .split(',')
                .any(|item| matches!(item, "*" | "?" | "*/1" | "?/1")),
            _ => field.split(',').any(|item| matches!(item, "*" | "?")),
        };
        if joined.is_some() || dialect.needs_both_days() || is_star(of_month) || is_star(of_week) {
            return Ok(Test::All(both));
        }
        self.notes.push(&codes::EITHER_DAY);
        Ok(Test::Any(both))
    }

    fn day_field(
        &mut self,
        field: &str,
        scale: &Scale,
        plain: impl Fn(i64) -> DayItem,
        special: impl Fn(&str, &Scale) -> Option<DayItem>,
    ) -> Result<Test> {
        if field == "?" && !matches!(self.dialect, Dialect::Vixie | Dialect::Jenkins) {
            return Ok(Test::All(vec![]));
        }
        let mut items = vec![];
        for item in field.split(',') {
            let found: Vec<_> = match special(item, scale) {
                Some(item) => Vec::from_iter(Some(item).filter(|&item| self.dialect.has(item))),
                None => self
                    .values(item, scale)
                    .into_iter()
                    .flatten()
                    .map(&plain)
                    .collect(),
            };
            if found.is_empty() {
                return Err(self.bad(field, scale));
            }
            if matches!(found[0], DayItem::NearDay(_) | DayItem::NearBeforeLast(_)) {
                self.notes.push(&codes::NEAREST_WEEKDAY);
            }
            for item in found {
                if !items.contains(&item) {
                    items.push(item);
                }
            }
        }
        Ok(DayItem::any_of(&items))
    }
}

fn special_of_month(item: &str, scale: &Scale) -> Option<DayItem> {
    let before_last = |text: &str| {
        if text == "L" {
            Some(0)
        } else {
            digits(text.strip_prefix("L-")?)
        }
    };
    match item.strip_suffix('W') {
        Some(day) => before_last(day)
            .map(DayItem::NearBeforeLast)
            .or_else(|| scale.number(day).map(DayItem::NearDay)),
        None => before_last(item).map(DayItem::BeforeLast),
    }
}

fn special_of_week(item: &str, scale: &Scale, dialect: Dialect) -> Option<DayItem> {
    const SATURDAY: i64 = 5;
    let weekday = |text: &str| Some((scale.number(text)? - scale.names.1 + 6) % 7);
    let is_node = dialect == Dialect::Node;
    match item.split_once('#') {
        Some((day, "L")) if is_node => weekday(day).map(DayItem::Last),
        Some((day, place)) => Some(DayItem::Nth(
            weekday(day)?,
            digits(place).filter(|place| (1..=5).contains(place))?,
        )),
        None if item == "L" => dialect
            .needs_question_mark()
            .then_some(DayItem::Weekday(SATURDAY)),
        None => weekday(
            item.strip_suffix('L')
                .or(item.strip_prefix('L').filter(|_| is_node))?,
        )
        .map(DayItem::Last),
    }
}
