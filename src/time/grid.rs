//! Evenly spaced ticks, numbered in both directions from tick 0.

use super::{DAY, Interval, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grid {
    /// Every `days` dates from `first_day`, when the wall clock first reads `time`.
    Civil {
        zone: &'static Zone,
        days: i64,
        first_day: i64,
        time: i64,
    },
    Elapsed {
        step: i64,
        origin: i64,
    },
}

/// Tick numbers are cut off here, far outside reachable time, so that arithmetic cannot overflow.
const FAR: i64 = 1 << 56;

impl Grid {
    pub fn daily(zone: &'static Zone, time: i64) -> Grid {
        Grid::Civil { zone, days: 1, first_day: 0, time }
    }

    /// The zone, if each tick starts a day.
    pub fn zone_of_day_starts(self) -> Option<&'static Zone> {
        match self {
            Grid::Civil { zone, time: 0, .. } => Some(zone),
            _ => None,
        }
    }

    /// The zone, if the ticks are the starts of all its days.
    pub fn of_days(self) -> Option<&'static Zone> {
        self.zone_of_day_starts().filter(|_| self.step() == DAY)
    }

    /// The usual distance between ticks.
    pub fn step(self) -> i64 {
        match self {
            Grid::Civil { days, .. } => days * DAY,
            Grid::Elapsed { step, .. } => step,
        }
    }

    /// The same ticks with tick 0 at this one.
    pub fn renumbered(self, zero: i64) -> Grid {
        match self {
            Grid::Civil { zone, days, first_day, time } => Grid::Civil { zone, days, first_day: first_day + zero * days, time },
            Grid::Elapsed { step, origin } => Grid::Elapsed { step, origin: origin + zero * step },
        }
    }

    /// The same ticks numbered from 1970, so that equal sets of ticks compare equal.
    pub fn normalised(self) -> Grid {
        self.renumbered(match self {
            Grid::Civil { days, first_day, .. } => -first_day.div_euclid(days),
            Grid::Elapsed { step, origin } => -origin.div_euclid(step),
        })
    }

    /// The instant of a tick. One that is due on a skipped date falls together with the next day's.
    pub fn tick(self, number: i64) -> i64 {
        let nominal = number.saturating_mul(self.step()).clamp(-FAR, FAR);
        match self {
            Grid::Elapsed { origin, .. } => origin + nominal,
            Grid::Civil { zone, first_day, time, .. } => on_day(zone, first_day + nominal / DAY, time),
        }
    }

    /// The number of the last tick at or before an instant.
    #[inline]
    pub fn number(self, at: i64) -> i64 {
        match self {
            Grid::Elapsed { step, origin } => (at - origin).div_euclid(step),
            Grid::Civil { zone, days, first_day, time } => {
                let mut day = zone.day(at);
                while time != 0 && on_day(zone, day, time) > at {
                    day -= 1;
                }
                if days == 1 { day - first_day } else { (day - first_day).div_euclid(days) }
            }
        }
    }

    /// `number`, made quicker for instants that are close together.
    #[inline]
    pub fn numberer(self) -> impl FnMut(i64) -> i64 {
        let mut era = None::<super::zone::Era>;
        move |at| match self {
            Grid::Civil { zone, days: 1, first_day, time: 0 } => {
                let current = era.filter(|era| era.span.contains(at)).unwrap_or_else(|| *era.insert(zone.era(at)));
                current.day(at) - first_day
            }
            _ => self.number(at),
        }
    }

    /// The number of the first tick at or after an instant.
    pub fn number_from(self, at: i64) -> i64 {
        self.number(at - 1) + 1
    }

    /// Whether every number in this stretch has a tick of its own.
    pub fn is_unbroken(self, span: Interval) -> bool {
        match self {
            Grid::Civil { zone, .. } => zone.skipped_days.iter().all(|day| !span.widen(3 * DAY).contains(day * DAY)),
            Grid::Elapsed { .. } => true,
        }
    }

    /// Appends the ticks with these numbers, which must ascend, leaving out those on skipped dates.
    #[inline]
    pub fn append(self, numbers: impl Iterator<Item = i64>, ticks: &mut Vec<i64>) {
        match self {
            Grid::Elapsed { step, origin } => ticks.extend(numbers.map(|number| origin + number * step)),
            Grid::Civil { zone, days, first_day, time } => {
                let (mut plain_until, mut offset) = (i64::MIN, 0);
                for day in numbers.map(|number| first_day + number * days) {
                    let wall = day * DAY + time;
                    if wall < plain_until {
                        ticks.push(wall - offset);
                    } else if !zone.skipped_days.contains(&day) {
                        let at = zone.first_reading(wall);
                        let era = zone.era(at);
                        (plain_until, offset) = (era.unique.end, era.offset);
                        ticks.push(at);
                    }
                }
            }
        }
    }
}

fn on_day(zone: &Zone, day: i64, time: i64) -> i64 {
    zone.first_reading((day + i64::from(zone.skipped_days.contains(&day))) * DAY + time)
}
