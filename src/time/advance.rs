//! Moving by days and months as people count them.

use super::civil::{month_of, month_start};
use super::{DAY, Grid, Interval, Zone, is_finite};

/// A length of time on the calendar, whatever the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Period {
    Days(i64),
    Months(i64),
}

/// Counts are cut off here, far outside reachable time, so that arithmetic cannot overflow.
const FAR: i64 = 1 << 24;

impl Period {
    /// Whether it is a day, a week, a month, a quarter or a year.
    pub fn is_standard(self) -> bool {
        matches!(self, Period::Days(1 | 7) | Period::Months(1 | 3 | 12))
    }

    pub fn times(self, count: i64) -> Period {
        let scaled = |length: i64| length.saturating_mul(count).clamp(-FAR, FAR);
        match self {
            Period::Days(days) => Period::Days(scaled(days)),
            Period::Months(months) => Period::Months(scaled(months)),
        }
    }

    /// The date this much later. A day that the month lacks becomes the month's last.
    pub fn after_day(self, day: i64) -> i64 {
        match self {
            Period::Days(days) => day + days,
            Period::Months(months) => {
                let month = month_of(day);
                let same_day = month_start(month + months) + day - month_start(month);
                same_day.min(month_start(month + months + 1) - 1)
            }
        }
    }

    /// The same wall clock this much later. A day's start stays a day's start, and an infinity stays as it is.
    pub fn after(self, zone: &'static Zone, at: i64) -> i64 {
        if !is_finite(at) || matches!(self, Period::Days(0) | Period::Months(0)) {
            return at;
        }
        Grid::daily(zone, zone.time_of_day(at)).tick(self.after_day(zone.day(at)))
    }

    /// Whole days that hold every instant which lands in a finite stretch.
    pub fn origin_days(self, zone: &'static Zone, span: Interval) -> std::ops::Range<i64> {
        // A time that is skipped can be pushed into the next day, and up to four dates share a month's last day.
        let back = self.times(-1);
        let shared = if let Period::Months(_) = self { 3 } else { 0 };
        back.after_day(zone.day(span.start) - 1)..back.after_day(zone.day(span.end - 1)) + shared + 1
    }

    /// A stretch that holds the landing of every instant in `span`.
    pub fn image(self, zone: &'static Zone, span: Interval) -> Interval {
        let mut image = span;
        // Later instants land later, but for two dates that become one, and on a day when the clocks change.
        let keeps_order = |day: i64, neighbour: i64| {
            let neighbour_is_apart =
                self.after_day(day) != self.after_day(neighbour) || !span.overlaps(zone.days(neighbour, neighbour + 1));
            neighbour_is_apart && [day, self.after_day(day)].iter().all(|&day| zone.days(day, day + 1).length() == DAY)
        };
        if is_finite(span.start) {
            let day = zone.day(span.start);
            image.start =
                if keeps_order(day, day + 1) { self.after(zone, span.start) } else { zone.day_start(self.after_day(day)) };
        }
        if is_finite(span.end) {
            let day = zone.day(span.end - 1);
            let last = self.after(zone, span.end - 1);
            image.end = if keeps_order(day, day - 1) { last + 1 } else { zone.day_start(self.after_day(day) + 1).max(last + 1) };
        }
        image
    }
}
