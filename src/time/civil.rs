//! The proleptic Gregorian calendar, on years of any size.

use super::{CYCLE_DAYS, Day};
use std::fmt;
use std::ops::Range;

/// A date as people write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: i32,
    pub month: u8,
    pub day: u8,
}

/// Days from 0000-03-01 to 1970-01-01. Years counted from March end with their leap day.
const MARCH_ZERO: i64 = 719_468;

pub fn days_in_month(year: i32, month: u8) -> u8 {
    const USUAL: [u8; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let has_leap_day = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    USUAL[usize::from(month) - 1] + u8::from(has_leap_day)
}

/// The day on which a month begins, with January 1970 as month 0.
pub fn month_start(month: i64) -> Day {
    let since_march_zero = month + 1970 * 12 - 2;
    let cycle = since_march_zero.div_euclid(4800);
    let month = since_march_zero.rem_euclid(4800) as u32;
    let year = month / 12;
    let month = month % 12;
    Day(
        cycle * CYCLE_DAYS + i64::from(year * 365 + year / 4 - year / 100 + (153 * month + 2) / 5)
            - MARCH_ZERO,
    )
}

/// The month that holds a day, with January 1970 as month 0.
pub fn month_of(day: Day) -> i64 {
    let (year, month, _) = from_march(day);
    (year - 1970) * 12 + i64::from(month) - 1
}

/// The days of the month that holds a day.
#[inline]
pub fn month_around(day: Day) -> Range<Day> {
    let date = Date::of_day(day);
    let start = day - i64::from(date.day - 1);
    start..start + i64::from(days_in_month(date.year, date.month))
}

/// The year that began in March, the month from 3 to 14, and the days since that began.
/// It counts in quarters of a day, in which centuries and years are each of one length (Neri and Schneider, 2022).
#[inline]
fn from_march(Day(day): Day) -> (i64, u32, u32) {
    let quarters = 4 * (day + MARCH_ZERO) + 3;
    let century = quarters.div_euclid(CYCLE_DAYS);
    let quarters = quarters.rem_euclid(CYCLE_DAYS) as u32 | 3;
    let fifths = 5 * (quarters % 1461 / 4) + 461;
    let year = 100 * century + i64::from(quarters / 1461);
    (year, fifths / 153, fifths % 153 / 5)
}

pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Monday is 0.
pub fn weekday(Day(day): Day) -> usize {
    (day + 3).rem_euclid(7) as usize
}

impl Date {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Date> {
        ((1..=12).contains(&month) && (1..=days_in_month(year, month)).contains(&day))
            .then_some(Date { year, month, day })
    }

    pub const fn new_year(year: i32) -> Date {
        Date {
            year,
            month: 1,
            day: 1,
        }
    }

    /// Whether the text has the shape `YYYY-MM-DD`, be it a real date or not.
    pub fn is_shaped(text: &str) -> bool {
        text.len() == 10
            && text.bytes().enumerate().all(|(i, b)| {
                if i == 4 || i == 7 {
                    b == b'-'
                } else {
                    b.is_ascii_digit()
                }
            })
    }

    /// Reads exactly `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let number = |digits: &[u8]| {
            digits
                .iter()
                .fold(0, |sum, digit| sum * 10 + i32::from(digit - b'0'))
        };
        let bytes = Date::is_shaped(text).then_some(text.as_bytes())?;
        Date::new(
            number(&bytes[..4]),
            number(&bytes[5..7]) as u8,
            number(&bytes[8..]) as u8,
        )
    }

    #[inline]
    pub fn of_day(day: Day) -> Date {
        let (year, month, days) = from_march(day);
        let is_next_year = month > 12;
        Date {
            year: (year + i64::from(is_next_year)) as i32,
            month: month as u8 - 12 * u8::from(is_next_year),
            day: days as u8 + 1,
        }
    }

    pub fn to_day(self) -> Day {
        month_start(i64::from(self.year - 1970) * 12 + i64::from(self.month) - 1)
            + i64::from(self.day - 1)
    }

    /// The same date some years on; 29 February becomes 1 March in a common year.
    pub fn plus_years(self, years: i32) -> Date {
        Date::of_day(
            Date {
                year: self.year + years,
                ..self
            }
            .to_day(),
        )
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn day_numbers_agree_with_jiff() {
        let epoch = jiff::civil::date(1970, 1, 1);
        for day in (-719_528..2_932_897).step_by(13) {
            let theirs = epoch + jiff::Span::new().days(day);
            let ours = Date::of_day(Day(day));
            assert_eq!(
                (ours.year, ours.month, ours.day),
                (
                    theirs.year().into(),
                    theirs.month() as u8,
                    theirs.day() as u8
                )
            );
            assert_eq!(ours.to_day(), Day(day));
        }
    }

    #[test]
    fn a_leap_day_moves_to_march() {
        assert_eq!(
            Date::parse("2028-02-29").unwrap().plus_years(1).to_string(),
            "2029-03-01"
        );
        assert_eq!(Date::parse("2027-02-29"), None);
    }
}
