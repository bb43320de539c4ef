//! One country, subdivision or market: its holidays, its weekend and its zone.

use super::data::{self, CALENDARS, DAYS, WELL_FORMED};
use super::{DateRange, suggest};
use crate::diagnostic::{Lang, Result};
use crate::time::Date;

/// In place of a name, where a subdivision does not keep a holiday of its country.
const NOT_A_HOLIDAY: &str = "-";

/// A built-in country, region or market.
pub struct Calendar {
    /// In capitals, such as `JP`, `US-CA` or `XNYS`.
    pub code: &'static str,
    pub name: &'static str,
    /// The market's own, or the country's first in `zone.tab`.
    pub zone: &'static str,
    pub has_several_zones: bool,
    aliases: &'static str,
    years: [i32; 2],
    weekends: &'static str,
    working_days: &'static str,
}

/// A date with its names.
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

impl Calendar {
    fn of_row(row: &'static str) -> Calendar {
        let [
            code,
            name,
            aliases,
            zone,
            zone_count,
            first_year,
            last_year,
            weekends,
            working_days,
        ] = data::fields(row);
        let years = [first_year, last_year].map(|year| year.parse().expect(WELL_FORMED));
        Calendar {
            code,
            name,
            zone,
            has_several_zones: zone_count != "1",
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
    pub fn find(code: &str) -> Result<Calendar> {
        Calendar::with_code(&code.trim().to_ascii_uppercase())
            .ok_or_else(|| suggest::unknown_calendar(code))
    }

    pub(super) fn with_code(code: &str) -> Option<Calendar> {
        data::rows_from(CALENDARS, code)
            .next()
            .filter(|row| data::code_of(row) == code)
            .map(Calendar::of_row)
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

    /// The days that the data covers.
    pub fn known(&self) -> DateRange {
        DateRange {
            from: Date::new_year(self.years[0]),
            to: Date::new_year(self.years[1] + 1),
        }
    }

    /// In ascending order, one a date.
    pub fn holidays(&self, days: DateRange) -> Vec<Holiday> {
        let rows =
            |code| data::rows_from(DAYS, code).take_while(move |row| data::code_of(row) == code);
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
