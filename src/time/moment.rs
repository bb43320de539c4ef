//! A date or a time, as one-off questions have them, and the period from one to another.

use super::civil::month_of;
use super::{CalendarLength, Day, Duration, HOUR, Instant, Interval, MINUTE, SECOND, Zone};
use std::fmt;

/// A date is the same in every zone, and a time is one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Date(Day),
    Time(Instant),
}

impl Moment {
    pub fn time(self) -> Option<Instant> {
        match self {
            Moment::Date(_) => None,
            Moment::Time(at) => Some(at),
        }
    }

    pub fn is_time(self) -> bool {
        self.time().is_some()
    }

    #[inline]
    pub fn day(self, zone: &Zone) -> Day {
        match self {
            Moment::Date(day) => day,
            Moment::Time(at) => zone.day(at),
        }
    }

    /// A date stands for its first instant.
    #[inline]
    pub fn instant(self, zone: &Zone) -> Instant {
        match self {
            Moment::Date(day) => zone.day_start(day),
            Moment::Time(at) => at,
        }
    }

    /// The whole day, or the one instant.
    pub fn stretch(self, zone: &Zone) -> Interval {
        match self {
            Moment::Date(day) => zone.days(day, day + 1),
            Moment::Time(at) => Interval::instant(at),
        }
    }

    /// The same wall clock on another day, as `advance` moves it.
    #[inline]
    pub fn on_day(self, zone: &'static Zone, day: Day) -> Moment {
        match self {
            Moment::Date(_) => Moment::Date(day + i64::from(zone.skipped_days.contains(&day))),
            Moment::Time(at) => {
                Moment::Time(CalendarLength::Days(day - zone.day(at)).after(zone, at))
            }
        }
    }
}

/// Months, then days on the wall clock, then elapsed time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    pub months: i64,
    pub days: i64,
    pub elapsed: Duration,
}

impl Period {
    /// The date that its months and days lead to.
    #[inline]
    pub fn after_day(self, day: Day) -> Day {
        match self.months {
            0 => day + self.days,
            months => CalendarLength::Months(1).times(months).after_day(day) + self.days,
        }
    }

    /// What leads from one to the other and never past it: as many months as can be, then as many days.
    pub fn between(from: Moment, to: Moment, zone: &'static Zone) -> Period {
        let first = from.day(zone);
        let last = to.day(zone);
        let target = to.instant(zone);
        let sign = (target - from.instant(zone)).0.signum();
        let left =
            |period: Period| target - from.on_day(zone, period.after_day(first)).instant(zone);
        let overshoots = |period: Period| left(period).0.signum() == -sign;
        let mut period = Period {
            months: month_of(last) - month_of(first),
            ..Period::default()
        };
        while period.months != 0 && overshoots(period) {
            period.months -= sign;
        }
        period.days = last - period.after_day(first);
        while period.days != 0 && overshoots(period) {
            period.days -= sign;
        }
        Period {
            elapsed: left(period),
            ..period
        }
    }
}

/// As ISO 8601 has it, such as `P1Y2M3DT4H`, with one sign for the whole.
impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_negative = self.months.min(self.days).min(self.elapsed.0) < 0;
        f.write_str(if is_negative { "-P" } else { "P" })?;
        if *self == Period::default() {
            return f.write_str("0D");
        }
        let months = self.months.abs();
        let elapsed = self.elapsed.abs();
        let seconds = (elapsed % MINUTE).0 as f64 / SECOND.0 as f64;
        let part = |f: &mut fmt::Formatter, count: i64, unit: char| match count {
            0 => Ok(()),
            _ => write!(f, "{count}{unit}"),
        };
        part(f, months / 12, 'Y')?;
        part(f, months % 12, 'M')?;
        part(f, self.days.abs(), 'D')?;
        if elapsed != Duration::ZERO {
            f.write_str("T")?;
        }
        part(f, elapsed / HOUR, 'H')?;
        part(f, elapsed % HOUR / MINUTE, 'M')?;
        if seconds != 0.0 {
            write!(f, "{seconds}S")?;
        }
        Ok(())
    }
}
