//! Stretches as a search meets them, whichever way it goes.

use crate::plan::Way;
use crate::time::{Duration, FUTURE, Instant, Interval, PAST};

impl Way {
    /// That of a walk of so many steps.
    pub(super) fn of_steps(steps: i64) -> Way {
        match steps {
            0.. => Way::Following,
            _ => Way::Preceding,
        }
    }

    pub(super) fn either<T>(self, following: T, preceding: T) -> T {
        match self {
            Way::Following => following,
            Way::Preceding => preceding,
        }
    }

    pub(super) fn entry(self, stretch: Interval) -> Instant {
        self.either(stretch.start, stretch.end)
    }

    pub(super) fn exit(self, stretch: Interval) -> Instant {
        self.either(stretch.end, stretch.start)
    }

    pub(super) fn further(self, a: Instant, b: Instant) -> Instant {
        self.either(a.max(b), a.min(b))
    }

    /// All that a search has still to meet.
    pub(super) fn ahead(self, from: Instant) -> Interval {
        self.either(Interval::new(from, FUTURE), Interval::new(PAST, from))
    }

    /// So much of a stretch at its entry, and the rest.
    pub(super) fn parted(self, stretch: Interval, width: Duration) -> (Interval, Interval) {
        let cut = self.entry(stretch).plus(self.either(width, -width));
        let [before, after] = stretch.outside(Interval::new(cut, cut));
        self.either((before, after), (after, before))
    }
}
