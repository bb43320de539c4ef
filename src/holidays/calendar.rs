//! One country, subdivision or market: its holidays, its weekend and its zone.

use super::data::{self, CALENDARS, DAYS, DOUBTS, SESSIONS, WELL_FORMED};
use super::{DateRange, search};
use crate::diagnostic::catalogue::holidays as reasons;
use crate::diagnostic::{Lang, Phrase, Result};
use crate::time::Date;
use crate::time::civil::WEEKDAYS;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// In place of a name, where a subdivision does not keep a holiday of its country.
const NOT_A_HOLIDAY: &str = "-";
/// Every calendar has its best known dates to the end of this year.
const LAST_YEAR: i32 = 2099;
/// Monday to Friday, anywhere, as a row of the table.
const WEEKDAYS_ONLY: &str =
    "weekdays\tMonday to Friday\t\tUTC\t1\t2000\t2099\t\t000101:Sat,Sun\t\t";

/// Why a single day may be other than the data says.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// A holiday whose date is not yet fixed may fall on it.
    Estimated,
    /// Most of a country's subdivisions take it off, though the country does not.
    Regional,
}

impl Doubt {
    pub fn name(self) -> &'static str {
        match self {
            Doubt::Estimated => "estimated",
            Doubt::Regional => "regional",
        }
    }

    pub fn reason(self) -> &'static Phrase {
        match self {
            Doubt::Estimated => &reasons::REASON_ESTIMATED,
            Doubt::Regional => &reasons::REASON_REGIONAL,
        }
    }
}

/// A built-in country, region or market.
pub struct Calendar {
    /// In capitals, such as `JP`, `US-CA` or `XNYS`.
    pub code: &'static str,
    pub name: &'static str,
    /// Empty where none is known.
    pub japanese_name: &'static str,
    /// Where most of its people live.
    pub zone: &'static str,
    /// No one zone can stand for it.
    pub needs_tz: bool,
    aliases: &'static str,
    /// The first, and the last that is complete.
    years: [i32; 2],
    shortfall: &'static str,
    weekends: &'static str,
    working_days: &'static str,
}

/// A date with its names.
#[derive(Clone, Copy)]
pub struct Holiday {
    pub date: Date,
    english: &'static str,
    japanese: &'static str,
}

impl Holiday {
    pub fn name(&self, lang: Lang) -> &'static str {
        if lang == Lang::Ja && !self.japanese.is_empty() {
            self.japanese
        } else {
            self.english
        }
    }
}

/// The days of the week that were off during some period, as Kairos spells them.
pub struct Weekend {
    pub during: DateRange,
    pub weekdays: Vec<&'static str>,
}

impl Weekend {
    /// With a bit for each day number modulo 7 that is off. Day 0 was a Thursday.
    pub fn mask(&self) -> u64 {
        let off = (0..7).filter(|day| self.weekdays.contains(&WEEKDAYS[(day + 3) % 7]));
        off.map(|day| 1 << day).sum()
    }
}

impl Calendar {
    fn of_row(row: &'static str) -> Calendar {
        let [
            code,
            name,
            aliases,
            zone,
            needs_tz,
            first_year,
            last_year,
            shortfall,
            weekends,
            working_days,
            japanese_name,
        ] = data::fields(row);
        let years = [first_year, last_year].map(|year| year.parse().expect(WELL_FORMED));
        Calendar {
            code,
            name,
            zone,
            needs_tz: needs_tz == "1",
            japanese_name,
            shortfall,
            aliases,
            years,
            weekends,
            working_days,
        }
    }

    pub fn all() -> impl Iterator<Item = Calendar> {
        CALENDARS.lines().map(Calendar::of_row)
    }

    /// By its code, in any letter case.
    pub fn named(code: &str) -> Option<Calendar> {
        Calendar::with_code(&code.trim().to_ascii_uppercase())
    }

    /// As `named`, with a refusal that suggests others.
    pub fn find(code: &str) -> Result<Calendar> {
        Calendar::named(code).ok_or_else(|| search::unknown_calendar(code))
    }

    /// The calendar without holidays, if this is its code.
    pub fn weekdays(code: &str) -> Option<Calendar> {
        let is_weekdays = code
            .trim()
            .eq_ignore_ascii_case(data::code_of(WEEKDAYS_ONLY));
        is_weekdays.then(|| Calendar::of_row(WEEKDAYS_ONLY))
    }

    /// Whether `calendar:` takes this very text as a code.
    pub fn is_code(text: &str) -> bool {
        text == data::code_of(WEEKDAYS_ONLY) || Calendar::with_code(text).is_some()
    }

    pub fn has_holidays(&self) -> bool {
        self.code != data::code_of(WEEKDAYS_ONLY)
    }

    pub fn has_hours(&self) -> bool {
        self.is_market() && data::rows_of(SESSIONS, self.code).next().is_some()
    }

    pub(super) fn is_market(&self) -> bool {
        self.country().is_none() && self.code.len() > "JP".len()
    }

    pub(super) fn with_code(code: &str) -> Option<Calendar> {
        static ROWS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
            CALENDARS
                .lines()
                .map(|row| (data::code_of(row), row))
                .collect()
        });
        ROWS.get(code).copied().map(Calendar::of_row)
    }

    pub(super) fn aliases(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.aliases.split_terminator('|')
    }

    /// The code of the country, if this is a subdivision.
    pub fn country(&self) -> Option<&'static str> {
        self.code.split_once('-').map(|(country, _)| country)
    }

    /// The codes of its subdivisions.
    pub fn subdivisions(&self) -> impl Iterator<Item = &'static str> + use<> {
        let prefix = format!("{}-", self.code);
        data::rows_from(CALENDARS, &prefix)
            .map(data::code_of)
            .take_while(move |code| code.starts_with(&prefix))
    }

    /// The days for which there are best known dates.
    pub fn known(&self) -> DateRange {
        DateRange {
            to: Date::new_year(LAST_YEAR + 1),
            ..self.complete()
        }
    }

    /// Why the data is not complete outside those days.
    pub fn shortfall(&self) -> &'static Phrase {
        match self.shortfall {
            "unannounced" => &reasons::REASON_UNANNOUNCED,
            "unsourced" => &reasons::REASON_UNSOURCED,
            _ => &reasons::REASON_NO_DATA,
        }
    }

    /// These days, begun early enough to start with one that is not in doubt: a table must cover something.
    pub fn reaching_a_sure_day(&self, days: DateRange) -> DateRange {
        let mut from = days.from.min(self.complete().last());
        for doubtful in self.doubtful_days(Doubt::Estimated).into_iter().rev() {
            if doubtful == from {
                from = Date::of_day(from.to_day() - 1);
            }
        }
        DateRange { from, ..days }
    }

    /// In ascending order.
    pub fn doubtful_days(&self, doubt: Doubt) -> Vec<Date> {
        let inherited = self.country().filter(|_| matches!(doubt, Doubt::Estimated));
        let rows = [self.code]
            .into_iter()
            .chain(inherited)
            .flat_map(|code| data::rows_of(DOUBTS, code));
        let rows = rows
            .map(data::fields)
            .filter(|[_, kind, _]| *kind == doubt.name());
        let mut dates: Vec<_> = rows.flat_map(|[.., dates]| data::dates(dates)).collect();
        dates.sort_unstable();
        dates.dedup();
        dates
    }

    /// The days for which no day off is missing, apart from the doubtful ones.
    pub fn complete(&self) -> DateRange {
        DateRange {
            from: Date::new_year(self.years[0]),
            to: Date::new_year(self.years[1] + 1),
        }
    }

    /// In ascending order, one a date.
    pub fn holidays(&self, days: DateRange) -> Vec<Holiday> {
        let rows = |code| data::rows_of(DAYS, code);
        let mut holidays = vec![];
        for row in rows(self.code).chain(self.country().into_iter().flat_map(rows)) {
            let [_, english, japanese, dates] = data::fields(row);
            holidays.extend(
                data::dates(dates)
                    .filter(|&date| days.contains(date))
                    .map(|date| Holiday {
                        date,
                        english,
                        japanese,
                    }),
            );
        }
        // The sort is stable, so a subdivision's own row wins over its country's.
        holidays.sort_by_key(|holiday| holiday.date);
        holidays.dedup_by_key(|holiday| holiday.date);
        holidays.retain(|holiday| holiday.english != NOT_A_HOLIDAY);
        holidays
    }

    /// Those in force during these days, in order.
    pub fn weekends(&self, days: DateRange) -> Vec<Weekend> {
        let rules = self
            .weekends
            .split(' ')
            .map(|rule| rule.split_once(':').expect(WELL_FORMED));
        let ends = rules
            .clone()
            .skip(1)
            .map(|(since, _)| data::date(since))
            .chain([self.known().to]);
        let weekends = rules.zip(ends).filter_map(|((since, weekdays), to)| {
            Some(Weekend {
                during: DateRange {
                    from: data::date(since),
                    to,
                }
                .overlap(days)?,
                weekdays: weekdays.split(',').collect(),
            })
        });
        weekends.collect()
    }

    /// Days of the weekend that are officially worked, in ascending order.
    pub fn working_days(&self, days: DateRange) -> Vec<Date> {
        let mut dates: Vec<_> = data::dates(self.working_days)
            .filter(|&date| days.contains(date))
            .collect();
        dates.sort_unstable();
        dates
    }
}
