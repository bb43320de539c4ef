//! Times of day, in the shortest form that is exact on the days when the clocks change too.
//!
//! Kairos has `at` for a wall-clock time, and `strideBy` and `ordinalIn` for elapsed time. Elapsed time
//! tells the wall clock wherever no change comes between, so hours are counted from the end of the last change.

use crate::convert::clock::{ClockChange, ClockRule};
use crate::convert::schedule::{Cadence, Times};
use crate::time::{DAY, Duration, HOUR, Instant, MIDNIGHT, MILLISECOND};

/// Up to this many times read best as one `at` each; twice as many if they are unevenly spaced.
const FEW_TIMES: usize = 6;
const MAX_LISTED_TIMES: usize = 720;
/// Several sparse strides cost far less to evaluate than one fine stride and a filter.
const MAX_STRIDES: usize = 12;

/// How a zone's changes bear on one schedule.
pub struct Clock {
    pub rule: ClockRule,
    pub changes: Vec<ClockChange>,
    /// Those of them that may come on a day of the schedule.
    pub on_its_days: Vec<ClockChange>,
    pub fires_every_day: bool,
    /// Whether hours can be counted for good: a filter reads the ticks after the schedule's end too.
    pub keeps_whole_hours: bool,
    /// The instant from which the schedule is written.
    pub origin: Instant,
}

/// A way to say times of day in Kairos.
pub enum TimesForm {
    /// Each time as the time for `at`, and the time that then elapses.
    Listed(Vec<(Duration, Duration)>),
    Ticks(Ticks),
}

/// Steps in elapsed time, and what is kept of them.
#[derive(Default)]
pub struct Ticks {
    pub length: Duration,
    /// A wall-clock reading of one tick, for each series.
    pub phases: Vec<Duration>,
    pub hours: Option<Vec<i64>>,
    /// The times within each hour.
    pub offsets: Option<Vec<Duration>>,
    pub step: Option<Cadence>,
    /// One time in each hour that does not fire when a gap takes it. For fixed times, `at` that time stands in for the hour.
    pub caught_up: Vec<Duration>,
}

impl Clock {
    /// A form that is short as well as exact.
    pub fn short_form(&self, times: &Times) -> Option<TimesForm> {
        let reached = times.reached(DAY);
        if !times.are_daily() {
            return self
                .strides(times)
                .or_else(|| self.by_hour(&times.reached(HOUR), times.step))
                .map(TimesForm::Ticks);
        }
        let spacing = even_spacing(&reached, DAY).filter(|_| reached.len() > 2);
        let keeps_step = |length| {
            self.changes.iter().all(|change| {
                self.rule == ClockRule::Wildcard && change.length.is_multiple_of(length)
            })
        };
        if let Some(length) = spacing.filter(|&length| keeps_step(length)) {
            return Some(TimesForm::Ticks(Ticks {
                length,
                phases: vec![reached[0]],
                ..Ticks::default()
            }));
        }
        let by_hour = || self.by_hour(&reached, None);
        let is_few = reached.len() <= FEW_TIMES
            || reached.len() <= 2 * FEW_TIMES
                && by_hour().is_none_or(|ticks| ticks.offsets.is_some() || ticks.phases.len() > 1);
        if is_few && reached.iter().all(|&time| self.agrees_with_at(time)) {
            return Some(TimesForm::Listed(
                reached.iter().map(|&time| (time, Duration::ZERO)).collect(),
            ));
        }
        self.strides(times)
            .or_else(by_hour)
            .or_else(|| self.by_hour(&times.reached(HOUR), times.step))
            .map(TimesForm::Ticks)
    }

    /// One `at` for each time, however many.
    pub fn long_form(&self, times: &Times) -> Option<TimesForm> {
        let reached = Some(times.reached(DAY))
            .filter(|reached| times.are_daily() && reached.len() <= MAX_LISTED_TIMES)?;
        let anchored = |time: Duration| {
            let gaps = self
                .on_its_days
                .iter()
                .filter(|change| self.rule == ClockRule::Calendar && change.holds(time));
            let is_exact = |&anchor: &Duration| {
                (MIDNIGHT..=time).contains(&anchor)
                    && self.agrees_with_at(anchor)
                    && !self
                        .on_its_days
                        .iter()
                        .any(|change| anchor < change.end() && change.end() <= time)
            };
            let anchor = std::iter::once(time)
                .chain(gaps.flat_map(|gap| [gap.start, gap.start - HOUR]))
                .find(is_exact)?;
            Some((anchor, time - anchor))
        };
        reached
            .into_iter()
            .map(anchored)
            .collect::<Option<_>>()
            .map(TimesForm::Listed)
    }

    /// Whether `at(time)` fires just as the rule does.
    fn agrees_with_at(&self, time: Duration) -> bool {
        self.on_its_days
            .iter()
            .filter(|change| change.holds(time))
            .all(|change| match self.rule {
                // `at` would ask whether the next date is one of the days.
                _ if change.spills() && !self.fires_every_day => false,
                ClockRule::Calendar => !change.is_gap || time == change.start,
                ClockRule::FixedTime => true,
                ClockRule::FirstReading => !change.is_gap,
                ClockRule::Wildcard | ClockRule::LastReading => false,
            })
    }

    /// Where the clocks never change, a step of the wall clock is a step in elapsed time.
    fn strides(&self, times: &Times) -> Option<Ticks> {
        let step = times.step.filter(|_| self.changes.is_empty())?;
        let (hours, offsets) = hours_and_offsets(&times.of_day)?;
        let in_unit = distinct(offsets.iter().map(|&offset| offset % step.unit));
        let takes_every_unit = offsets.len() == in_unit.len() * (HOUR / step.unit) as usize;
        let is_unfiltered = hours.len() == 24 && takes_every_unit;
        (in_unit.len() <= MAX_STRIDES && (is_unfiltered || self.keeps_whole_hours)).then(|| Ticks {
            length: step.length(),
            phases: in_unit
                .iter()
                .map(|&offset| step.first * step.unit + offset)
                .collect(),
            hours: (hours.len() < 24).then_some(hours),
            offsets: (!takes_every_unit).then_some(offsets),
            ..Ticks::default()
        })
    }

    fn by_hour(&self, times: &[Duration], step: Option<Cadence>) -> Option<Ticks> {
        let (hours, offsets) = hours_and_offsets(times)?;
        let is_countable = |change: &ClockChange| {
            let is_met = hours.iter().any(|&hour| change.meets_hour(hour));
            let splits_anchor = |&hour: &i64| {
                change.is_gap && change.holds(self.anchor(hour) * HOUR) && !change.is_one_hour()
            };
            !hours.iter().any(splits_anchor)
                && (!is_met
                    || change.is_one_hour() && (self.rule.sees_repeats() || !change.spills()))
        };
        if !(self.keeps_whole_hours && self.changes.iter().all(is_countable)) {
            return None;
        }
        let caught_up = self.caught_up(&hours, &offsets);
        let (length, phases, offsets) = match even_spacing(&offsets, HOUR) {
            Some(length) => (length, vec![offsets[0]], None),
            None if offsets.len() <= MAX_STRIDES => (HOUR, offsets, None),
            None => (
                offsets
                    .iter()
                    .fold(HOUR, |length, &offset| length.gcd(offset - offsets[0])),
                vec![offsets[0]],
                Some(offsets),
            ),
        };
        let is_round_the_clock =
            hours.len() == 24 && (self.rule == ClockRule::Wildcard || self.changes.is_empty());
        Some(Ticks {
            length,
            phases,
            hours: (!is_round_the_clock || step.is_some()).then_some(hours),
            offsets,
            step,
            caught_up,
        })
    }

    /// Counting hours puts a time in a gap off by one hour. Where the rule differs from that, one time in the gap.
    fn caught_up(&self, hours: &[i64], offsets: &[Duration]) -> Vec<Duration> {
        let gaps = self.changes.iter().filter(|change| change.is_gap);
        let differs = |gap: &&ClockChange| match self.rule {
            ClockRule::FixedTime => {
                offsets != [Duration::ZERO]
                    && !(offsets[0] == Duration::ZERO && hours.contains(&(gap.end() / HOUR)))
            }
            ClockRule::FirstReading => true,
            ClockRule::Calendar | ClockRule::Wildcard | ClockRule::LastReading => false,
        };
        let times = gaps
            .filter(differs)
            .map(|gap| gap.start / HOUR)
            .filter(|hour| hours.contains(hour));
        distinct(times.map(|hour| hour * HOUR + offsets[0]))
    }

    /// The hour from which an hour is counted: the latest by which a change is over.
    pub(super) fn anchor(&self, hour: i64) -> i64 {
        self.changes
            .iter()
            .map(|change| (change.end() + HOUR - MILLISECOND) / HOUR)
            .filter(|&anchor| anchor <= hour)
            .max()
            .unwrap_or(0)
    }
}

/// The hours, and the times within an hour, if every hour has the same.
pub(super) fn hours_and_offsets(times: &[Duration]) -> Option<(Vec<i64>, Vec<Duration>)> {
    let by_hour = || times.chunk_by(|&a, &b| a / HOUR == b / HOUR);
    let offsets: Vec<_> = by_hour().next()?.iter().map(|&time| time % HOUR).collect();
    by_hour()
        .all(|hour| {
            hour.iter()
                .map(|&time| time % HOUR)
                .eq(offsets.iter().copied())
        })
        .then(|| (by_hour().map(|hour| hour[0] / HOUR).collect(), offsets))
}

/// The distance between times that divide a period evenly.
pub(super) fn even_spacing(times: &[Duration], period: Duration) -> Option<Duration> {
    let spacing = period / times.len() as i64;
    (spacing * times.len() as i64 == period
        && times.windows(2).all(|pair| pair[1] - pair[0] == spacing))
    .then_some(spacing)
}

pub(super) fn distinct<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    std::collections::BTreeSet::from_iter(values)
        .into_iter()
        .collect()
}
