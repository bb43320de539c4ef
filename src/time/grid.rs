//! Evenly spaced ticks, numbered in both directions from tick 0.

use super::{DAY, Day, Duration, Instant, Interval, MIDNIGHT, Wall, Zone};

/// Evenly spaced ticks, on a zone's calendar or in elapsed time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grid {
    /// Every `days` dates from `first_day`, when the wall clock first reads `time`.
    Civil {
        zone: &'static Zone,
        days: i64,
        first_day: Day,
        time: Duration,
    },
    Elapsed {
        step: Duration,
        origin: Instant,
    },
}

/// Ticks are cut off this far from tick 0, far outside reachable time, so that arithmetic cannot overflow.
const FAR: Duration = Duration(1 << 56);

impl Grid {
    pub fn daily(zone: &'static Zone, time: Duration) -> Grid {
        Grid::Civil {
            zone,
            days: 1,
            first_day: Day(0),
            time,
        }
    }

    /// The zone, if each tick starts a day.
    pub fn zone_of_day_starts(self) -> Option<&'static Zone> {
        match self {
            Grid::Civil {
                zone,
                time: MIDNIGHT,
                ..
            } => Some(zone),
            _ => None,
        }
    }

    /// The zone, if the ticks are the starts of all its days.
    pub fn of_days(self) -> Option<&'static Zone> {
        self.zone_of_day_starts().filter(|_| self.step() == DAY)
    }

    /// The usual distance between ticks.
    pub fn step(self) -> Duration {
        match self {
            Grid::Civil { days, .. } => days * DAY,
            Grid::Elapsed { step, .. } => step,
        }
    }

    /// For two grids in elapsed time, where each tick of the coarser is one of this.
    pub fn ticks_per_step_of(self, coarser: Grid) -> Option<i64> {
        let (
            Grid::Elapsed { step, origin },
            Grid::Elapsed {
                step: long,
                origin: start,
            },
        ) = (self, coarser)
        else {
            return None;
        };
        (long.is_multiple_of(step) && (start - origin).is_multiple_of(step)).then(|| long / step)
    }

    /// The same ticks with tick 0 at this one.
    pub fn renumbered(self, zero: i64) -> Grid {
        match self {
            Grid::Civil {
                zone,
                days,
                first_day,
                time,
            } => Grid::Civil {
                zone,
                days,
                first_day: first_day + zero * days,
                time,
            },
            Grid::Elapsed { step, origin } => Grid::Elapsed {
                step,
                origin: origin + zero * step,
            },
        }
    }

    /// The same ticks numbered from 1970, so that equal sets of ticks compare equal.
    pub fn normalised(self) -> Grid {
        self.renumbered(match self {
            Grid::Civil {
                days, first_day, ..
            } => -first_day.0.div_euclid(days),
            Grid::Elapsed { step, origin } => -origin.since_epoch().div_euclid(step),
        })
    }

    /// The instant of a tick. One that is due on a skipped date falls together with the next day's.
    pub fn tick(self, number: i64) -> Instant {
        let nominal = self.step().times(number).clamp(-FAR, FAR);
        match self {
            Grid::Elapsed { origin, .. } => origin + nominal,
            Grid::Civil {
                zone,
                first_day,
                time,
                ..
            } => on_day(zone, first_day + nominal / DAY, time),
        }
    }

    /// The number of the last tick at or before an instant.
    #[inline]
    pub fn number(self, at: Instant) -> i64 {
        match self {
            Grid::Elapsed { step, origin } => (at - origin).div_euclid(step),
            Grid::Civil {
                zone,
                days,
                first_day,
                time,
            } => {
                let mut day = zone.day(at);
                while time != MIDNIGHT && on_day(zone, day, time) > at {
                    day = day - 1;
                }
                if days == 1 {
                    day - first_day
                } else {
                    (day - first_day).div_euclid(days)
                }
            }
        }
    }

    /// `number`, made quicker for instants that are close together.
    #[inline]
    pub fn numberer(self) -> impl FnMut(Instant) -> i64 {
        let mut era = None::<super::zone::Era>;
        move |at| match self {
            Grid::Civil {
                zone,
                days: 1,
                first_day,
                time: MIDNIGHT,
            } => {
                let current = era
                    .filter(|era| era.stretch.contains(at))
                    .unwrap_or_else(|| *era.insert(zone.era(at)));
                current.day(at) - first_day
            }
            _ => self.number(at),
        }
    }

    /// The number of the tick that an instant is, if it is one. It is quicker for instants that are close together.
    #[inline]
    pub fn tick_numberer(self) -> impl FnMut(Instant) -> Option<i64> {
        let mut era = None::<super::zone::Era>;
        move |at| {
            if let Grid::Civil {
                zone,
                days: 1,
                first_day,
                time,
            } = self
            {
                let current = era
                    .filter(|era| era.stretch.contains(at))
                    .unwrap_or_else(|| *era.insert(zone.era(at)));
                let wall = at.on_clock(current.offset);
                if current.is_unique(wall) && at != current.stretch.start {
                    return (wall.time() == time).then(|| wall.day() - first_day);
                }
            }
            Some(self.number(at)).filter(|&number| self.tick(number) == at)
        }
    }

    /// The number of the first tick at or after an instant.
    pub fn number_from(self, at: Instant) -> i64 {
        self.number(at.previous()) + 1
    }

    /// Whether every number in this stretch has a tick of its own.
    pub fn is_unbroken(self, stretch: Interval) -> bool {
        match self {
            Grid::Civil { zone, .. } => zone
                .skipped_days
                .iter()
                .all(|day| !stretch.widen(3 * DAY).contains(day.start_in_utc())),
            Grid::Elapsed { .. } => true,
        }
    }

    /// Appends the ticks with these numbers, which must ascend, leaving out those on skipped dates.
    #[inline]
    pub fn append(self, numbers: impl Iterator<Item = i64>, ticks: &mut Vec<Instant>) {
        match self {
            Grid::Elapsed { step, origin } => {
                ticks.extend(numbers.map(|number| origin + number * step))
            }
            Grid::Civil {
                zone,
                days,
                first_day,
                time,
            } => {
                let mut cursor = OffsetCursor::new(zone);
                let days = numbers.map(|number| first_day + number * days);
                // Without a filter their count is known, so the loop need not check for room.
                match &zone.skipped_days[..] {
                    [] => ticks.extend(days.map(move |day| cursor.first_reading(day.at(time)))),
                    skipped => ticks.extend(
                        days.filter(|day| !skipped.contains(day))
                            .map(move |day| cursor.first_reading(day.at(time))),
                    ),
                }
            }
        }
    }
}

/// Finds ascending readings of a zone's clock, and looks an offset up only when the last has ended.
struct OffsetCursor {
    zone: &'static Zone,
    offset: Duration,
    plain_until: Wall,
}

impl OffsetCursor {
    fn new(zone: &'static Zone) -> OffsetCursor {
        OffsetCursor {
            zone,
            offset: Duration::ZERO,
            plain_until: Wall(i64::MIN),
        }
    }

    #[inline(always)]
    fn first_reading(&mut self, wall: Wall) -> Instant {
        if wall < self.plain_until {
            return wall.at_offset(self.offset);
        }
        let at = self.zone.first_reading(wall);
        let era = self.zone.era(at);
        self.plain_until = era.unique.1;
        self.offset = era.offset;
        at
    }
}

fn on_day(zone: &Zone, day: Day, time: Duration) -> Instant {
    zone.first_reading((day + i64::from(zone.skipped_days.contains(&day))).at(time))
}
