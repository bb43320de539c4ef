//! What becomes of a time of day when a zone sets its clocks forward or back.

use crate::diagnostic::Phrase;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::{DAY, Day, Duration, HOUR, Instant, Interval, Wall, Zone};

/// What the input's own rules do with a time that the clocks skip or repeat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClockRule {
    /// RFC 5545: a time in a gap keeps the offset from before it; a repeated time fires the first time.
    Calendar,
    /// Cron at a fixed time, like Kairos's `at`: a time in a gap fires as the gap ends; a repeated time as above.
    FixedTime,
    /// Cron with a wildcard: fires whenever the clock reads the time, so never in a gap, and twice if it repeats.
    Wildcard,
    /// Never in a gap, and only the first time if it repeats.
    FirstReading,
    /// Never in a gap, and only the second time if it repeats.
    LastReading,
}

impl ClockRule {
    /// Whether a repeated time fires the second time, so that both passes of its hour must be ticked.
    pub fn sees_repeats(self) -> bool {
        matches!(self, ClockRule::Wildcard | ClockRule::LastReading)
    }

    /// What it does in a gap, and in a fold.
    pub fn phrases(self) -> [&'static Phrase; 2] {
        match self {
            ClockRule::Calendar => [&codes::GAP_KEEPS_OFFSET, &codes::FOLD_FIRES_ONCE],
            ClockRule::FixedTime => [&codes::GAP_FIRES_AFTER, &codes::FOLD_FIRES_ONCE],
            ClockRule::Wildcard => [&codes::GAP_IS_SKIPPED, &codes::FOLD_FIRES_TWICE],
            ClockRule::FirstReading => [&codes::GAP_IS_SKIPPED, &codes::FOLD_FIRES_ONCE],
            ClockRule::LastReading => [&codes::GAP_IS_SKIPPED, &codes::FOLD_FIRES_LAST],
        }
    }
}

/// A stretch of the wall clock that is skipped or repeated on some day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ClockChange {
    /// Its first time of day.
    pub start: Duration,
    pub length: Duration,
    pub is_gap: bool,
}

/// Each kind of change that comes in or near a stretch, and touches a day that matters.
pub fn changes(zone: &Zone, stretch: Interval, matters: impl Fn(Day) -> bool) -> Vec<ClockChange> {
    let mut kinds = vec![];
    for (era, next) in zone.changes_of_each_kind(stretch.widen(2 * DAY)) {
        let wall = era.stretch.end.on_clock(era.offset.min(next.offset));
        let change = ClockChange {
            start: wall.time(),
            length: (next.offset - era.offset).abs(),
            is_gap: next.offset > era.offset,
        };
        if !kinds.contains(&change)
            && [wall, wall + change.length]
                .iter()
                .any(|wall| matters(wall.day()))
        {
            kinds.push(change);
        }
    }
    kinds
}

/// The instant that RFC 5545 means by a reading of the wall clock.
pub fn instant(zone: &Zone, wall: Wall) -> Instant {
    let at = zone.first_reading(wall);
    if zone.wall(at) == wall {
        at
    } else {
        wall.at_offset(zone.era(at.previous()).offset)
    }
}

impl ClockChange {
    /// The time of day at which it is over.
    pub fn end(self) -> Duration {
        (self.start + self.length) % DAY
    }

    /// A date that is skipped whole has no times to move: it is just no date.
    pub fn holds(self, time: Duration) -> bool {
        (time - self.start).rem_euclid(DAY) < self.length && !(self.is_gap && self.length == DAY)
    }

    pub fn meets_hour(self, hour: i64) -> bool {
        self.holds(hour * HOUR) || self.start / HOUR == hour && self.holds(self.start)
    }

    pub fn is_one_hour(self) -> bool {
        self.length == HOUR && self.start.is_multiple_of(HOUR)
    }

    /// Whether the times in it are put off to the next date.
    pub fn spills(self) -> bool {
        self.is_gap && self.start + self.length >= DAY
    }
}
