//! Moving by days and months as people count them.

use super::civil::{month_of, month_start};
use super::{DAY, Day, Grid, Instant, Interval, Zone};

/// A length of time on the calendar, whatever the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CalendarLength {
    Days(i64),
    Months(i64),
}

/// Counts are cut off here, far outside reachable time, so that arithmetic cannot overflow.
const FAR: i64 = 1 << 24;

impl CalendarLength {
    /// Whether it is a day, a week, a month, a quarter or a year.
    pub fn is_standard(self) -> bool {
        matches!(
            self,
            CalendarLength::Days(1 | 7) | CalendarLength::Months(1 | 3 | 12)
        )
    }

    pub fn times(self, count: i64) -> CalendarLength {
        let scaled = |length: i64| length.saturating_mul(count).clamp(-FAR, FAR);
        match self {
            CalendarLength::Days(days) => CalendarLength::Days(scaled(days)),
            CalendarLength::Months(months) => CalendarLength::Months(scaled(months)),
        }
    }

    /// The date this much later. A day that the month lacks becomes the month's last.
    pub fn after_day(self, day: Day) -> Day {
        match self {
            CalendarLength::Days(days) => day + days,
            CalendarLength::Months(months) => {
                let month = month_of(day);
                let same_day = month_start(month + months) + (day - month_start(month));
                same_day.min(month_start(month + months + 1) - 1)
            }
        }
    }

    /// The same wall clock this much later. A day's start stays a day's start, and an infinity stays as it is.
    pub fn after(self, zone: &'static Zone, at: Instant) -> Instant {
        if !at.is_finite() || matches!(self, CalendarLength::Days(0) | CalendarLength::Months(0)) {
            return at;
        }
        Grid::daily(zone, zone.time_of_day(at)).tick(self.after_day(zone.day(at)).0)
    }

    /// Whole days that hold every instant which lands in a finite stretch.
    pub fn origin_days(self, zone: &'static Zone, stretch: Interval) -> std::ops::Range<Day> {
        // A time that is skipped can be pushed into the next day, and up to four dates share a month's last day.
        let back = self.times(-1);
        let shared = if let CalendarLength::Months(_) = self {
            3
        } else {
            0
        };
        back.after_day(zone.day(stretch.start) - 1)
            ..back.after_day(zone.day(stretch.end.previous())) + shared + 1
    }

    /// A stretch that holds the landing of every instant in `stretch`.
    pub fn image(self, zone: &'static Zone, stretch: Interval) -> Interval {
        let mut image = stretch;
        // Later instants land later, but for two dates that become one, and on a day when the clocks change.
        let keeps_order = |day: Day, neighbour: Day| {
            let neighbour_is_apart = self.after_day(day) != self.after_day(neighbour)
                || !stretch.overlaps(zone.days(neighbour, neighbour + 1));
            neighbour_is_apart
                && [day, self.after_day(day)]
                    .iter()
                    .all(|&day| zone.days(day, day + 1).length() == DAY)
        };
        if stretch.start.is_finite() {
            let day = zone.day(stretch.start);
            image.start = if keeps_order(day, day + 1) {
                self.after(zone, stretch.start)
            } else {
                zone.day_start(self.after_day(day))
            };
        }
        if stretch.end.is_finite() {
            let day = zone.day(stretch.end.previous());
            let last = self.after(zone, stretch.end.previous());
            image.end = if keeps_order(day, day - 1) {
                last.next()
            } else {
                zone.day_start(self.after_day(day) + 1).max(last.next())
            };
        }
        image
    }
}
