//! The built-in holiday calendars. Their data is text in the binary, and a call reads only the rows that it needs.

mod calendar;
mod data;
mod hours;
mod instants;
mod premise;
mod search;

pub use calendar::{Calendar, Doubt, Holiday};
pub use data::release;
pub use hours::Session;
pub use instants::{Bells, DayStarts};
pub use premise::premise;
pub use search::{search, sole_match, unknown_calendar};

use crate::time::Date;
use std::fmt;

/// The days from `from` up to, and without, `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateRange {
    pub from: Date,
    pub to: Date,
}

impl DateRange {
    pub fn contains(self, date: Date) -> bool {
        (self.from..self.to).contains(&date)
    }

    pub fn overlap(self, other: DateRange) -> Option<DateRange> {
        Some(DateRange {
            from: self.from.max(other.from),
            to: self.to.min(other.to),
        })
        .filter(|days| days.from < days.to)
    }

    pub fn last(self) -> Date {
        Date::of_day(self.to.to_day() - 1)
    }
}

/// As `covering:` has it, with both ends included.
impl fmt::Display for DateRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}..{}", self.from, self.last())
    }
}
