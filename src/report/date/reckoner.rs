//! The arithmetic of one entry, by the evaluator's own moves and counts.

use crate::diagnostic::Result;
use crate::diagnostic::catalogue::dates as codes;
use crate::eval::{Evaluator, Met, OpenTime};
use crate::plan::{DatePlan, Node, NodeId, Plan, SourceId};
use crate::time::label::label;
use crate::time::{DAY, Date, Day, Duration, Instant, Interval, Moment, Period, WRITABLE, Zone};

const FIRST_DAY: Day = Day(-719_162);
const LAST_DAY: Day = Day(2_932_896);

/// What `add` holds.
#[derive(Clone, Copy, Default)]
pub struct Amounts {
    pub period: Period,
    /// These come between the period's days and its elapsed time.
    pub business_days: i64,
    pub business_time: Duration,
}

/// How far it is from a result to its `until`.
pub struct Distance {
    pub days: i64,
    pub period: Period,
    /// Unless both are dates.
    pub elapsed: Option<Duration>,
    /// Without the first day, and with it.
    pub business_days: Option<[i64; 2]>,
    pub business_time: Option<Duration>,
}

/// Works out entries one after another.
pub struct Reckoner<'r, 'p> {
    plan: &'p Plan<'p>,
    own: &'p DatePlan<'p>,
    evaluator: &'r mut Evaluator<'p>,
    /// The call's zone. The calendar's may be another.
    zone: &'static Zone,
    open_time: Option<OpenTime<'p>>,
    met: Met,
}

impl<'r, 'p> Reckoner<'r, 'p> {
    pub fn new(plan: &'p Plan<'p>, evaluator: &'r mut Evaluator<'p>, zone: &'static Zone) -> Self {
        let own = plan
            .for_dates
            .as_ref()
            .expect("the plan was made for `date`");
        Reckoner {
            plan,
            own,
            evaluator,
            zone,
            open_time: own.sessions.map(OpenTime::new),
            met: Met::default(),
        }
    }

    /// Loads what many entries will look up in no order.
    pub fn prepare(&mut self, range: Interval, count: usize) -> Result<()> {
        let stages = self
            .own
            .for_dates
            .stages
            .iter()
            .chain(&self.own.for_times.stages);
        let axes = stages.filter_map(|&stage| match self.plan[stage].item {
            Node::Move { how, .. } => how.axis(),
            _ => None,
        });
        let sessions = self.own.sessions.into_iter();
        let markers = sessions.flat_map(|own| {
            [
                own.sole_opens,
                own.sole_closes,
                own.closes,
                own.business_days,
            ]
        });
        for node in axes.chain(self.own.business_days).chain(markers) {
            self.evaluator.prefetch(node, range.widen(8 * DAY), count)?;
        }
        Ok(())
    }

    /// After `add`, and then the stages.
    pub fn moved(&mut self, start: Moment, add: Amounts) -> Result<Moment> {
        let day = writable(add.period.after_day(start.day(self.zone)))?;
        let mut moment = start.on_day(self.zone, day);
        if let Some(days) = self.own.business_days.filter(|_| add.business_days != 0) {
            let home = self.own.zone;
            let day = self.business_day_after(days, moment.day(home), add.business_days)?;
            // In one step where that can be, so that a clock change on the way does not move the clock.
            moment = if home == self.zone { start } else { moment }.on_day(home, day);
        }
        if add.period.elapsed != Duration::ZERO {
            moment = Moment::Time(moment.instant(self.zone).plus(add.period.elapsed));
        }
        if add.business_time != Duration::ZERO {
            moment = self.business_time_after(self.checked(moment)?, add.business_time)?;
        }
        let moment = self.staged(self.checked(moment)?)?;
        self.checked(moment)
    }

    fn checked(&self, moment: Moment) -> Result<Moment> {
        match moment {
            Moment::Time(at) if !WRITABLE.contains(at) => Err(codes::RESULT_OUT_OF_RANGE.nowhere()),
            _ => writable(moment.day(self.zone)).map(|_| moment),
        }
    }

    fn business_day_after(&mut self, days: NodeId, day: Day, count: i64) -> Result<Day> {
        let home = self.own.zone;
        writable(day + count)?;
        let (from, steps) = match count {
            1.. => (home.day_start(day + 1), count - 1),
            _ => (home.day_start(day), count),
        };
        let found = self.evaluator.seek(days, from, steps, Interval::ALL)?;
        let found = found.ok_or_else(|| {
            codes::NO_LANDING
                .nowhere()
                .with("businessDays")
                .with(Date::of_day(day))
        })?;
        let read = Interval::new(from.min(found), from.max(found.next()));
        self.evaluator.consult(days, read, &mut self.met)?;
        Ok(home.day(found))
    }

    fn business_time_after(&mut self, moment: Moment, amount: Duration) -> Result<Moment> {
        let from = moment.instant(self.own.zone);
        let open_time = self
            .open_time
            .as_mut()
            .expect("the checker has found the hours");
        let found = open_time.after(self.evaluator, from, amount)?;
        let found = found.ok_or_else(|| {
            codes::NO_LANDING
                .nowhere()
                .with("businessHours")
                .with(label(self.zone, from))
        })?;
        self.consult_sessions(from, found)?;
        Ok(Moment::Time(found))
    }

    fn staged(&mut self, moment: Moment) -> Result<Moment> {
        let route = match moment {
            Moment::Date(_) => &self.own.for_dates,
            Moment::Time(_) => &self.own.for_times,
        };
        if route.stages.is_empty() {
            return Ok(moment);
        }
        let mut point = moment.instant(self.own.zone);
        for &stage in &route.stages {
            let span = self.plan[stage].span;
            let landing = self
                .evaluator
                .carried(stage, point, &mut self.met)
                .map_err(|fault| fault.or_at(span))?;
            point = landing.ok_or_else(|| {
                codes::NO_LANDING
                    .at(span)
                    .quoting(span)
                    .with(label(self.zone, point))
            })?;
            self.checked(Moment::Time(point))?;
        }
        let is_date = route.ends_on_dates && self.own.zone.starts_day(point);
        Ok(if is_date {
            Moment::Date(self.own.zone.day(point))
        } else {
            Moment::Time(point)
        })
    }

    /// Its day on the calendar, and whether that is a business day. `None` without a calendar.
    pub fn business_day(&mut self, moment: Moment) -> Result<Option<(Day, bool)>> {
        let day = moment.day(self.own.zone);
        let Some(days) = self.own.business_days else {
            return Ok(None);
        };
        let stretch = self.own.zone.days(day, day + 1);
        self.evaluator.consult(days, stretch, &mut self.met)?;
        Ok(Some((
            day,
            self.evaluator.first_in(days, stretch)?.is_some(),
        )))
    }

    /// `None` for a date, or without hours.
    pub fn is_open(&mut self, moment: Moment) -> Result<Option<bool>> {
        let Some((sessions, at)) = self.own.sessions.zip(moment.time()) else {
            return Ok(None);
        };
        self.consult_sessions(at, at)?;
        self.evaluator.is_open(sessions, at).map(Some)
    }

    pub fn distance(&mut self, from: Moment, to: Moment) -> Result<Distance> {
        let home = self.own.zone;
        let mut business_days = None;
        if let Some(days) = self.own.business_days {
            let first = from.day(home);
            let last = to.day(home);
            let sign = if last < first { -1 } else { 1 };
            let both_ends = self.count(days, first.min(last), first.max(last) + 1)?;
            let own = self.count(days, first, first + 1)?;
            business_days = Some([sign * (both_ends - own), sign * both_ends]);
        }
        let mut business_time = None;
        if let Some(open_time) = &mut self.open_time {
            let [from, to] = [from, to].map(|moment| moment.instant(home));
            business_time = Some(open_time.between(self.evaluator, from, to)?);
            self.consult_sessions(from, to)?;
        }
        Ok(Distance {
            days: to.day(self.zone) - from.day(self.zone),
            period: Period::between(from, to, self.zone),
            elapsed: (from.is_time() || to.is_time())
                .then(|| to.instant(self.zone) - from.instant(self.zone)),
            business_days,
            business_time,
        })
    }

    /// The business days from `first` up to `end`.
    fn count(&mut self, days: NodeId, first: Day, end: Day) -> Result<i64> {
        let stretch = self.own.zone.days(first, end);
        self.evaluator.consult(days, stretch, &mut self.met)?;
        self.evaluator.count(days, stretch)
    }

    fn consult_sessions(&mut self, a: Instant, b: Instant) -> Result<()> {
        let read = Interval::new(a.min(b), a.max(b).next());
        self.own.sessions.map_or(Ok(()), |sessions| {
            self.evaluator
                .consult_sessions(sessions, read, &mut self.met)
        })
    }

    /// Gives up the doubts met since the last time, each reaching to the result that it bears on.
    pub fn hand_over_doubts(
        &mut self,
        result: Option<Moment>,
        doubts: &mut Vec<(SourceId, Interval)>,
    ) {
        doubts.extend(self.met.0.drain(..).map(|(source, stretch)| {
            let result = result.map(|result| result.stretch(self.own.zone));
            (source, stretch.join(result.unwrap_or_default()))
        }));
    }
}

fn writable(day: Day) -> Result<Day> {
    match (FIRST_DAY..=LAST_DAY).contains(&day) {
        true => Ok(day),
        false => Err(codes::RESULT_OUT_OF_RANGE.nowhere()),
    }
}
