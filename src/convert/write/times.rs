//! Times of day, in the shortest form that is exact on the days when the clocks change too.
//!
//! Kairos has `at` for a wall-clock time, and `strideBy` and `ordinalIn` for elapsed time. Elapsed time
//! tells the wall clock wherever no change comes between, so hours are counted from the end of the last change.

use super::text::{Condition, Draft, StreamText};
use crate::convert::clock::{ClockChange, ClockRule};
use crate::convert::schedule::{Cadence, Times};
use crate::diagnostic::catalogue::convert as codes;
use crate::time::label::time_literal;
use crate::time::{DAY, Date, Duration, HOUR, Instant, MIDNIGHT, MILLISECOND, MINUTE, SECOND};

/// Up to this many times read best as one `at` each; twice as many if they are unevenly spaced.
const FEW_TIMES: usize = 6;
const MAX_LISTED_TIMES: usize = 720;
/// Several sparse strides cost far less to evaluate than one fine stride and a filter.
const MAX_STRIDES: usize = 12;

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

pub enum Form {
    /// Each time as the time for `at`, and the time that then elapses.
    Listed(Vec<(Duration, Duration)>),
    Ticks(Ticks),
}

/// Steps in elapsed time, and what is kept of them.
#[derive(Default)]
pub struct Ticks {
    length: Duration,
    /// A wall-clock reading of one tick, for each series.
    phases: Vec<Duration>,
    hours: Option<Vec<i64>>,
    /// The times within each hour.
    offsets: Option<Vec<Duration>>,
    step: Option<Cadence>,
    /// Times for `at`, each of which stands in for its whole hour when a gap takes that.
    caught_up: Vec<Duration>,
}

impl Clock {
    /// A form that is short as well as exact.
    pub fn short_form(&self, times: &Times) -> Option<Form> {
        let reached = times.reached(DAY);
        if !times.are_daily() {
            return self.strides(times).or_else(|| self.by_hour(&times.reached(HOUR), times.step)).map(Form::Ticks);
        }
        let spacing = even_spacing(&reached, DAY).filter(|_| reached.len() > 2);
        let keeps_step =
            |length| self.changes.iter().all(|change| self.rule == ClockRule::Wildcard && change.length.is_multiple_of(length));
        if let Some(length) = spacing.filter(|&length| keeps_step(length)) {
            return Some(Form::Ticks(Ticks { length, phases: vec![reached[0]], ..Ticks::default() }));
        }
        let by_hour = || self.by_hour(&reached, None);
        let is_few = reached.len() <= FEW_TIMES
            || reached.len() <= 2 * FEW_TIMES && by_hour().is_none_or(|ticks| ticks.offsets.is_some() || ticks.phases.len() > 1);
        if is_few && reached.iter().all(|&time| self.agrees_with_at(time)) {
            return Some(Form::Listed(reached.iter().map(|&time| (time, Duration::ZERO)).collect()));
        }
        self.strides(times).or_else(by_hour).or_else(|| self.by_hour(&times.reached(HOUR), times.step)).map(Form::Ticks)
    }

    /// One `at` for each time, however many.
    pub fn long_form(&self, times: &Times) -> Option<Form> {
        let reached = Some(times.reached(DAY)).filter(|reached| times.are_daily() && reached.len() <= MAX_LISTED_TIMES)?;
        let anchored = |time: Duration| {
            let gaps = self.on_its_days.iter().filter(|change| self.rule == ClockRule::Calendar && change.holds(time));
            let is_exact = |&anchor: &Duration| {
                (MIDNIGHT..=time).contains(&anchor)
                    && self.agrees_with_at(anchor)
                    && !self.on_its_days.iter().any(|change| anchor < change.end() && change.end() <= time)
            };
            let anchor = std::iter::once(time).chain(gaps.flat_map(|gap| [gap.start, gap.start - HOUR])).find(is_exact)?;
            Some((anchor, time - anchor))
        };
        reached.into_iter().map(anchored).collect::<Option<_>>().map(Form::Listed)
    }

    /// Whether `at(time)` fires just as the rule does.
    fn agrees_with_at(&self, time: Duration) -> bool {
        self.on_its_days.iter().filter(|change| change.holds(time)).all(|change| match self.rule {
            // `at` would ask whether the next date is one of the days.
            _ if change.spills() && !self.fires_every_day => false,
            ClockRule::Calendar => !change.is_gap || time == change.start,
            ClockRule::FixedTime => true,
            ClockRule::Wildcard => false,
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
            phases: in_unit.iter().map(|&offset| step.first * step.unit + offset).collect(),
            hours: (hours.len() < 24).then_some(hours),
            offsets: (!takes_every_unit).then_some(offsets),
            ..Ticks::default()
        })
    }

    fn by_hour(&self, times: &[Duration], step: Option<Cadence>) -> Option<Ticks> {
        let (hours, offsets) = hours_and_offsets(times)?;
        let is_countable = |change: &ClockChange| {
            let is_met = hours.iter().any(|&hour| change.meets_hour(hour));
            let splits_anchor = |&hour: &i64| change.is_gap && change.holds(self.anchor(hour) * HOUR) && !change.is_one_hour();
            !hours.iter().any(splits_anchor)
                && (!is_met || change.is_one_hour() && (self.rule == ClockRule::Wildcard || !change.spills()))
        };
        if !(self.keeps_whole_hours && self.changes.iter().all(is_countable)) {
            return None;
        }
        let caught_up = self.caught_up(&hours, &offsets);
        let (length, phases, offsets) = match even_spacing(&offsets, HOUR) {
            Some(length) => (length, vec![offsets[0]], None),
            None if offsets.len() <= MAX_STRIDES => (HOUR, offsets, None),
            None => {
                (offsets.iter().fold(HOUR, |length, &offset| length.gcd(offset - offsets[0])), vec![offsets[0]], Some(offsets))
            }
        };
        let is_round_the_clock = hours.len() == 24 && (self.rule == ClockRule::Wildcard || self.changes.is_empty());
        Some(Ticks { length, phases, hours: (!is_round_the_clock || step.is_some()).then_some(hours), offsets, step, caught_up })
    }

    /// Counting hours puts a time in a gap off by one hour. Where cron's fixed times differ from that, one time in the gap.
    fn caught_up(&self, hours: &[i64], offsets: &[Duration]) -> Vec<Duration> {
        let gaps = self.changes.iter().filter(|change| change.is_gap && self.rule == ClockRule::FixedTime);
        let differs = |gap: &&ClockChange| {
            offsets != [Duration::ZERO] && !(offsets[0] == Duration::ZERO && hours.contains(&(gap.end() / HOUR)))
        };
        let times = gaps.filter(differs).map(|gap| gap.start / HOUR).filter(|hour| hours.contains(hour));
        distinct(times.map(|hour| hour * HOUR + offsets[0]))
    }

    /// The hour from which an hour is counted: the latest by which a change is over.
    fn anchor(&self, hour: i64) -> i64 {
        self.changes
            .iter()
            .map(|change| (change.end() + HOUR - MILLISECOND) / HOUR)
            .filter(|&anchor| anchor <= hour)
            .max()
            .unwrap_or(0)
    }

    pub fn write(&self, form: &Form, days: StreamText, draft: &mut Draft) -> StreamText {
        match form {
            Form::Listed(times) => {
                let days = if times.len() > 1 { StreamText::new(draft.name("days", days)) } else { days };
                StreamText::union(times.iter().map(|&(time, elapsed)| self.at(days.clone(), time, elapsed, draft)).collect())
            }
            Form::Ticks(ticks) => {
                let mut conditions = vec![];
                let days = draft.name("days", days);
                if days != "everyDay" {
                    conditions.push(Condition::Plain(format!("coincides({days}, day, t)")));
                }
                conditions.extend(ticks.hours.as_ref().map(|hours| self.in_hours(hours, ticks, draft)));
                conditions.extend(ticks.offsets.as_ref().map(|offsets| self.at_offsets(offsets, ticks, draft)));
                let series = ticks.phases.iter().map(|&phase| {
                    let first = self.origin + (phase - draft.zone.wall(self.origin).since_epoch()).rem_euclid(ticks.length);
                    StreamText::new("everyInstant").then(format!(
                        "strideBy({}, from: {})",
                        width(ticks.length),
                        draft.point(first)
                    ))
                });
                let series = StreamText::union(series.collect());
                if conditions.is_empty() {
                    return series;
                }
                let mut streams = vec![draft.grouped("ticks", series).filter("t", conditions)];
                streams.extend(ticks.caught_up.iter().map(|&time| self.at(StreamText::new(&days), time, Duration::ZERO, draft)));
                StreamText::union(streams)
            }
        }
    }

    fn at(&self, days: StreamText, time: Duration, elapsed: Duration, draft: &mut Draft) -> StreamText {
        let stream = if time == MIDNIGHT { days } else { days.then(format!("at({})", time_literal(time))) };
        let unit = if elapsed.is_multiple_of(MINUTE) { MINUTE } else { SECOND };
        if elapsed == Duration::ZERO {
            stream
        } else {
            stream.then(format!("shift({}, unit: {})", elapsed / unit, self.grid(unit, draft)))
        }
    }

    fn in_hours(&self, hours: &[i64], ticks: &Ticks, draft: &mut Draft) -> Condition {
        let (mut any, mut counted) = (vec![], vec![]);
        for run in hours.chunk_by(|a, b| a + 1 == *b) {
            let is_changed = |&hour: &i64| self.changes.iter().any(|change| change.meets_hour(hour));
            if self.rule == ClockRule::Wildcard && run.iter().any(is_changed) {
                any.push(between(run[0], run[run.len() - 1] + 1, draft));
            } else {
                counted.extend(run);
            }
        }
        let is_caught_up = |hour: i64| ticks.caught_up.iter().any(|&time| time / HOUR == hour);
        for hours in counted.chunk_by(|&a, &b| self.anchor(a) == self.anchor(b) && !is_caught_up(a) && !is_caught_up(b)) {
            let anchor = self.anchor(hours[0]);
            let hour = format!("{}(t)", self.hour_function(anchor, draft));
            // Where the clocks change, the count runs on past 23.
            let range = anchor..=if self.changes.is_empty() { 23 } else { 48 };
            let among = (hours.len() < range.clone().count()).then(|| Condition::among(&hour, hours, range));
            let on_step = ticks.step.map(|step| Condition::Plain(format!("{}(t, {hour})", self.step_function(step, draft))));
            let unless_skipped = is_caught_up(hours[0]).then(|| between(hours[0], hours[0] + 1, draft));
            any.push(Condition::all([among, on_step, unless_skipped].into_iter().flatten().collect()));
        }
        Condition::any(any)
    }

    fn hour_function(&self, anchor: i64, draft: &mut Draft) -> String {
        let count = format!("t => ordinalIn({}, {}, t)", self.grid(HOUR, draft), day_from(anchor, draft));
        let value = match anchor {
            0 => format!("{count} - 1"),
            1 => count,
            _ => format!("{count} + {}", anchor - 1),
        };
        match (anchor + 1..24).find(|&hour| self.anchor(hour) != anchor).unwrap_or(24) {
            24 if anchor == 0 => draft.bind("hourOf", value),
            end => {
                let (from, to) = (format!("{anchor:02}:00"), format!("{end:02}:00"));
                draft.explain(&format!("hourFrom{anchor:02}"), value, &codes::ABOUT_HOUR, &[&from, &to])
            }
        }
    }

    /// Whether a tick, in the hour `h` of the wall clock, is in a unit that the step takes.
    fn step_function(&self, step: Cadence, draft: &mut Draft) -> String {
        let mut number = String::from("epochOrdinal(day, t) * 24 + h");
        for unit in [MINUTE, SECOND].into_iter().filter(|&unit| unit >= step.unit) {
            number = format!("({number}) * 60 + {}(t)", self.unit_function(unit, draft));
        }
        let value = format!("(t, h) => ({number}) mod {} == {}", step.interval, step.first.rem_euclid(step.interval));
        draft.explain("onStep", value, &codes::ABOUT_STEP, &[&width(step.length())])
    }

    fn at_offsets(&self, offsets: &[Duration], ticks: &Ticks, draft: &mut Draft) -> Condition {
        let parts =
            |offsets: &[Duration]| [MINUTE, SECOND].map(|unit| distinct(offsets.iter().map(|&offset| offset / unit % 60)));
        let [minutes, seconds] = parts(offsets);
        if minutes.len() * seconds.len() > offsets.len() {
            let second = format!("({}(t) * 60 + {}(t))", self.unit_function(MINUTE, draft), self.unit_function(SECOND, draft));
            return Condition::among(&second, &distinct(offsets.iter().map(|&offset| offset / SECOND)), 0..=3599);
        }
        let spacing = ticks.length.gcd(HOUR);
        let ticked =
            ticks.phases.iter().flat_map(|phase| (phase.rem_euclid(spacing).0..HOUR.0).step_by(spacing.0 as usize).map(Duration));
        let needed = [(MINUTE, minutes), (SECOND, seconds)].into_iter().zip(parts(&ticked.collect::<Vec<_>>()));
        let conditions = needed
            .filter(|((_, wanted), ticked)| wanted != ticked && wanted.len() < 60)
            .map(|((unit, wanted), _)| Condition::among(&format!("{}(t)", self.unit_function(unit, draft)), &wanted, 0..=59));
        Condition::all(conditions.collect())
    }

    /// The function that reads the minute or the second.
    fn unit_function(&self, unit: Duration, draft: &mut Draft) -> String {
        let value = format!("t => ordinalIn({}, {}, t) - 1", self.grid(unit, draft), self.grid(unit * 60, draft));
        draft.bind(if unit == MINUTE { "minuteOf" } else { "secondOf" }, value)
    }

    /// The windows of the clock's hours, minutes or seconds.
    fn grid(&self, unit: Duration, draft: &mut Draft) -> String {
        let zone = draft.zone;
        // A grid starts from 1970, and some zones have moved by half an hour since.
        let has_moved = !(zone.era(self.origin).offset - zone.era(Instant::EPOCH).offset).is_multiple_of(unit);
        let anchor = if has_moved { format!(" anchor: {}", Date::of_day(zone.day(self.origin))) } else { String::new() };
        let name = match unit {
            HOUR if !has_moved => return "hour".into(),
            HOUR => "clockHour",
            MINUTE => "minute",
            _ => "second",
        };
        draft.bind(name, format!("chronos grid {}{anchor}", width(unit)))
    }
}

/// From when the clock first reaches one hour until it first reaches another: the day of the one has begun, and not the other's.
fn between(start: i64, end: i64, draft: &mut Draft) -> Condition {
    let (opened, closed) = (day_from(start, draft), day_from(end % 24, draft));
    let value = format!("t => epochOrdinal({opened}, t) {} epochOrdinal({closed}, t)", if end == 24 { "==" } else { ">" });
    let (from, to) = (format!("{start:02}:00"), format!("{end:02}:00"));
    let name = draft.explain(&format!("in{start:02}to{end:02}"), value, &codes::ABOUT_BETWEEN, &[&from, &to]);
    Condition::Plain(format!("{name}(t)"))
}

/// Days that begin at an hour of the wall clock.
fn day_from(hour: i64, draft: &mut Draft) -> String {
    match hour {
        0 => "day".into(),
        _ => draft.bind(&format!("dayFrom{hour:02}"), format!("chronos grid 1d anchor: 1970-01-01T{hour:02}:00")),
    }
}

/// The hours, and the times within an hour, if every hour has the same.
fn hours_and_offsets(times: &[Duration]) -> Option<(Vec<i64>, Vec<Duration>)> {
    let by_hour = || times.chunk_by(|&a, &b| a / HOUR == b / HOUR);
    let offsets: Vec<_> = by_hour().next()?.iter().map(|&time| time % HOUR).collect();
    by_hour()
        .all(|hour| hour.iter().map(|&time| time % HOUR).eq(offsets.iter().copied()))
        .then(|| (by_hour().map(|hour| hour[0] / HOUR).collect(), offsets))
}

/// The distance between times that divide a period evenly.
fn even_spacing(times: &[Duration], period: Duration) -> Option<Duration> {
    let spacing = period / times.len() as i64;
    (spacing * times.len() as i64 == period && times.windows(2).all(|pair| pair[1] - pair[0] == spacing)).then_some(spacing)
}

fn distinct<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    std::collections::BTreeSet::from_iter(values).into_iter().collect()
}

fn width(length: Duration) -> String {
    let (unit, letter) =
        [(HOUR, 'h'), (MINUTE, 'm')].into_iter().find(|&(unit, _)| length.is_multiple_of(unit)).unwrap_or((SECOND, 's'));
    format!("{}{letter}", length / unit)
}
