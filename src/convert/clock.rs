//! What becomes of a time of day when a zone sets its clocks forward or back.

use crate::time::{DAY, Date, HOUR, Interval, Zone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClockRule {
    /// RFC 5545: a time in a gap keeps the offset from before it; a repeated time fires the first time.
    Calendar,
    /// Cron at a fixed time, like Kairos's `at`: a time in a gap fires as the gap ends; a repeated time as above.
    FixedTime,
    /// Cron with a wildcard: fires whenever the clock reads the time, so never in a gap, and twice if it repeats.
    Wildcard,
}

/// A stretch of the wall clock that is skipped or repeated on some day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// Its first time of day.
    pub start: i64,
    pub length: i64,
    pub is_gap: bool,
}

/// From this year on, every zone keeps to one yearly rule.
const SETTLED: Date = Date::new_year(2100);

/// Long enough for a year of each length to begin on each weekday.
const ALL_YEAR_TYPES: i64 = 41 * 366 * DAY;

/// Each kind of change that comes in or near a span, and touches a day that matters.
pub fn changes(zone: &Zone, span: Interval, matters: impl Fn(i64) -> bool) -> Vec<Change> {
    let span = span.widen(2 * DAY);
    let end = span.end.min(span.start.max(SETTLED.number() * DAY) + ALL_YEAR_TYPES);
    let (mut kinds, mut era) = (vec![], zone.era(span.start));
    while era.span.end < end {
        let next = zone.era(era.span.end);
        let wall = era.span.end + era.offset.min(next.offset);
        let change =
            Change { start: wall.rem_euclid(DAY), length: (next.offset - era.offset).abs(), is_gap: next.offset > era.offset };
        if !kinds.contains(&change) && [wall, wall + change.length].iter().any(|wall| matters(wall.div_euclid(DAY))) {
            kinds.push(change);
        }
        era = next;
    }
    kinds
}

/// The instant that RFC 5545 means by a reading of the wall clock.
pub fn instant(zone: &Zone, wall: i64) -> i64 {
    let at = zone.first_reading(wall);
    if zone.wall(at) == wall { at } else { wall - zone.era(at - 1).offset }
}

impl Change {
    /// The time of day at which it is over.
    pub fn end(self) -> i64 {
        (self.start + self.length) % DAY
    }

    /// A date that is skipped whole has no times to move: it is just no date.
    pub fn holds(self, time: i64) -> bool {
        (time - self.start).rem_euclid(DAY) < self.length && !(self.is_gap && self.length == DAY)
    }

    pub fn meets_hour(self, hour: i64) -> bool {
        self.holds(hour * HOUR) || self.start / HOUR == hour && self.holds(self.start)
    }

    pub fn is_one_hour(self) -> bool {
        self.length == HOUR && self.start % HOUR == 0
    }

    /// Whether the times in it are put off to the next date.
    pub fn spills(self) -> bool {
        self.is_gap && self.start + self.length >= DAY
    }
}
