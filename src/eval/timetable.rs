//! A stream as the times of day that each date has, for ever. The plan shows on what a date's times depend and after
//! how long that repeats, so reading one date of each kind through one period says all that there is to say.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::catalogue::rules as codes;
use crate::diagnostic::{Fault, Result};
use crate::plan::{
    Counting, Move, Node, NodeId, Pick, Scalar, Sessions, Term, Variable, Window, WindowId,
};
use crate::time::zone::Occurrence;
use crate::time::{
    CYCLE_DAYS, DAY, Date, Day, Duration, FUTURE, Grid, Instant, Interval, Zone, lcm,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// No rule of another language takes longer to repeat, and none tells more kinds of date apart.
pub const LONGEST_TIMETABLE: i64 = 8 * CYCLE_DAYS;
const MOST_KINDS: usize = 512;
const MOST_TIMES: usize = 86_400;

/// The wall-clock times of each date from `first` on.
pub struct Timetable {
    pub first: Day,
    /// From this date on, everything comes again after `period` days.
    pub settled: Day,
    pub period: i64,
    /// For each date up to the end of the first period, an index into `times`.
    kinds: Vec<u16>,
    /// Each is different, and ascends. The first is empty.
    pub times: Vec<Vec<Duration>>,
    /// It steps in elapsed time, and so goes by what the clock reads when that changes.
    pub is_elapsed: bool,
    /// Whether some time is skipped when the clocks go forward, and whether some time is repeated when they go back.
    pub meets_gap: bool,
    pub meets_fold: bool,
}

impl Timetable {
    #[inline]
    pub fn kind(&self, day: Day) -> usize {
        let day = if day < self.settled {
            day
        } else {
            self.settled + (day - self.settled) % self.period
        };
        self.kinds[(day - self.first) as usize].into()
    }
}

/// All on which a date's times depend.
struct Basis {
    zone: &'static Zone,
    from: Instant,
    /// Streams with one time of day, which a date has or lacks.
    streams: Vec<NodeId>,
    /// Values that are the same all day.
    values: Vec<(Scalar, Variable)>,
    bounds: Vec<Instant>,
    reads_weekday: bool,
    /// How many dates to either side matter too.
    reach: i64,
    period: i64,
    odd_until: Instant,
    is_elapsed: bool,
    seen: FxHashSet<NodeId>,
}

impl Evaluator<'_> {
    /// Of the union of some streams. It is refused at the stage whose times depend on anything else.
    pub fn timetable(
        &mut self,
        nodes: &[NodeId],
        zone: &'static Zone,
        first: Day,
    ) -> Result<Timetable> {
        let from = zone.day_start(first);
        let mut basis = Basis {
            zone,
            from,
            streams: vec![],
            values: vec![],
            bounds: vec![],
            reads_weekday: false,
            reach: 0,
            period: 1,
            odd_until: from,
            is_elapsed: false,
            seen: FxHashSet::default(),
        };
        nodes
            .iter()
            .try_for_each(|&node| self.find_basis(node, &mut basis))?;
        basis.bounds.sort();
        let last_odd = basis
            .bounds
            .iter()
            .copied()
            .fold(basis.odd_until, Instant::max);
        let settled = zone.day(last_odd.min(from + DAY * LONGEST_TIMETABLE)) + 1 + basis.reach;
        if settled - first + basis.period > LONGEST_TIMETABLE {
            return Err(self.unsaid(nodes[0]));
        }
        let classes = self.classes(&basis, first, settled + basis.period)?;
        let mut timetable = Timetable {
            first,
            settled,
            period: basis.period,
            kinds: classes,
            times: vec![vec![]],
            is_elapsed: basis.is_elapsed,
            meets_gap: false,
            meets_fold: false,
        };
        self.fill(nodes, &basis, &mut timetable)?;
        self.check_changes(nodes, &basis, &mut timetable)?;
        Ok(timetable)
    }

    pub fn unsaid(&self, node: NodeId) -> Fault {
        let span = self.plan[node].span;
        codes::RULE_CANNOT_SAY.at(span).quoting(span)
    }

    fn find_basis(&mut self, node: NodeId, basis: &mut Basis) -> Result<()> {
        if !basis.seen.insert(node) {
            return Ok(());
        }
        let is_known = self.descend(cost::VISIT, |evaluator| {
            evaluator.basis_by_kind(node, basis)
        })?;
        if is_known {
            Ok(())
        } else {
            Err(self.unsaid(node))
        }
    }

    fn basis_by_kind(&mut self, node: NodeId, basis: &mut Basis) -> Result<bool> {
        if self
            .plan
            .one_time_of_day(node)
            .is_some_and(|(zone, _)| zone == basis.zone)
            && let Some(rhythm) = self.rhythm(node)?
        {
            basis.streams.push(node);
            return Ok(basis.repeats(rhythm));
        }
        let item = self.plan[node].item;
        item.input()
            .map(|input| self.find_basis(input, basis))
            .transpose()?;
        Ok(match item {
            Node::Ticks { grid, from } => {
                basis
                    .bounds
                    .extend(Some(from).filter(|from| from.is_finite()));
                basis.is_elapsed = true;
                basis.fits_each_day(grid)
            }
            Node::Set(_, a, b) => [a, b]
                .into_iter()
                .try_for_each(|side| self.find_basis(side, basis))
                .map(|()| true)?,
            Node::Filter { test, variable, .. } => self.test_basis(test, variable, basis)?,
            Node::At { ticks, .. } => basis.fits_each_day(ticks),
            Node::Select {
                window,
                pick: Pick::Last | Pick::Nth(Scalar::Constant(_)),
                ..
            } => self.cuts_each_day(window, basis),
            Node::Count {
                input,
                rule: rule @ (Counting::Take | Counting::TakeLast),
                count,
                anchor,
            } => {
                let kept = self.counted_stretch(input, rule, count, anchor, FUTURE)?;
                basis.bounds.extend(
                    [kept.start, kept.end]
                        .into_iter()
                        .filter(|edge| edge.is_finite()),
                );
                true
            }
            Node::Move {
                how: Move::ByWindows { window, by, .. },
                ..
            } => {
                basis.reach += 1;
                let is_short = |by: i64| self.plan[window].facts.pace.times(by).abs() < DAY;
                self.cuts_each_day(window, basis) && by.integer().is_some_and(is_short)
            }
            Node::Sessions(_, sessions) => self.sessions_basis(sessions, basis)?,
            Node::Pattern { .. }
            | Node::Table { .. }
            | Node::Points(_)
            | Node::Choose { .. }
            | Node::Claim { .. } => false,
            Node::Select { .. }
            | Node::Segment { .. }
            | Node::Members { .. }
            | Node::Count { .. }
            | Node::Move { .. } => false,
        })
    }

    fn test_basis(&mut self, value: Scalar, variable: Variable, basis: &mut Basis) -> Result<bool> {
        let plan = self.plan;
        let Some(term) = plan
            .term_of(value)
            .filter(|_| plan.facts_of(value).reads(variable))
        else {
            return Ok(true);
        };
        self.budget.spend(cost::VISIT)?;
        if let Some(days) = self.days_read(value, variable)
            && let Some(rhythm) = self.steady(value, variable, true)?
        {
            basis.values.push((value, variable));
            return Ok(
                basis.repeats(rhythm) && days.is_none_or(|days| self.cuts_each_day(days, basis))
            );
        }
        let is_point = |point| plan.term_of(point) == Some(Term::Variable(variable));
        let is_day_number = |number| matches!(plan.term_of(number), Some(Term::Ordinal { window, point }) if is_point(point) && plan[window].facts.pace == DAY && self.cuts_each_day(window, basis));
        Ok(match term {
            Term::Compare(_, point, limit) if is_point(point) => limit
                .instant()
                .map(|limit| basis.bounds.push(limit))
                .is_some(),
            // Which of two times of day has passed more lately.
            Term::Compare(_, a, b) if is_day_number(a) && is_day_number(b) => true,
            Term::OrdinalIn {
                unit, frame, point, ..
            } => {
                is_point(point)
                    && self.cuts_each_day(unit, basis)
                    && self.cuts_each_day(frame, basis)
            }
            Term::Coincides {
                stream,
                window,
                point,
            } => {
                basis.reach += 1;
                is_point(point)
                    && plan[stream].facts.free == 0
                    && self.cuts_each_day(window, basis)
                    && self.find_basis(stream, basis).map(|()| true)?
            }
            Term::IsOpen { sessions, point } => {
                is_point(point) && self.sessions_basis(sessions, basis)?
            }
            Term::Variable(_)
            | Term::Ordinal { .. }
            | Term::WindowStart { .. }
            | Term::Row { .. } => false,
            _ => {
                let mut operands = vec![];
                term.for_each_operand(|operand| operands.push(operand));
                let mut each = operands
                    .into_iter()
                    .map(|operand| crate::with_stack(|| self.test_basis(operand, variable, basis)));
                each.try_fold(true, |all, own| own.map(|own| all && own))?
            }
        })
    }

    /// A session can last any time, so all that it rests on must repeat each week.
    fn sessions_basis(&mut self, sessions: &Sessions, basis: &mut Basis) -> Result<bool> {
        let outer = std::mem::replace(&mut basis.period, 7);
        let bounds = basis.bounds.len();
        for node in [sessions.opens, sessions.closes, sessions.business_days] {
            basis.seen.remove(&node);
            self.find_basis(node, basis)?;
        }
        let is_weekly = basis.period == 7
            && basis.bounds[bounds..]
                .iter()
                .all(|&bound| bound < basis.from - 7 * DAY);
        basis.period = lcm(outer, 7);
        basis.reads_weekday = true;
        basis.reach += if basis.odd_until > basis.from { 7 } else { 0 };
        Ok(is_weekly && sessions.zone == basis.zone)
    }

    fn cuts_each_day(&self, window: WindowId, basis: &Basis) -> bool {
        matches!(self.plan[window].item, Window::Grid(grid) if basis.fits_each_day(grid))
    }

    /// Two dates get one number if they agree in all of the basis.
    fn classes(&mut self, basis: &Basis, first: Day, end: Day) -> Result<Vec<u16>> {
        let zone = basis.zone;
        let (first, end) = (first - basis.reach, end + basis.reach);
        let count = (end - first) as usize;
        let mut classes = Classes {
            of_day: vec![0; count],
        };
        let passes = basis.streams.len() + basis.values.len() + basis.reach as usize + 2;
        self.budget.spend(cost::DAY_CLASSED * count * passes)?;
        for &stream in &basis.streams {
            let mut days = vec![];
            zone.append_days(&self.points(stream, zone.days(first, end))?, &mut days);
            let mut days = days.into_iter().peekable();
            classes.refine(
                first
                    .until(end)
                    .map(|day| days.next_if_eq(&day).is_some().into()),
            );
        }
        for &(value, variable) in &basis.values {
            let starts = Vec::from_iter(first.until(end).map(|day| zone.day_start(day).to_value()));
            let mut column = Vec::with_capacity(count);
            for batch in starts.chunks(super::predicate::BATCH) {
                column.extend(self.column(value, variable, batch)?);
            }
            classes.refine(column.into_iter().map(|value| value.to_bits().swap_bytes()));
        }
        let bounds = Vec::from_iter(basis.bounds.iter().map(|&bound| zone.day(bound)));
        classes.refine(first.until(end).map(|day| {
            let place = bounds.partition_point(|&bound| bound < day)
                + bounds.partition_point(|&bound| bound <= day);
            (7 * place
                + if basis.reads_weekday {
                    day.0.rem_euclid(7) as usize
                } else {
                    0
                }) as u64
        }));
        for _ in 0..basis.reach {
            let near = Vec::from_iter(
                classes
                    .of_day
                    .windows(3)
                    .map(|three| u64::from(three[0]) << 16 | u64::from(three[2])),
            );
            classes.of_day.remove(0);
            classes.of_day.pop();
            classes.refine(near.into_iter());
        }
        Ok(classes.of_day)
    }

    /// Reads one date of each class, away from any change of the clocks if it has such a date, and joins equal classes.
    fn fill(&mut self, nodes: &[NodeId], basis: &Basis, timetable: &mut Timetable) -> Result<()> {
        let mut samples = Vec::<(Day, bool)>::new();
        let end = timetable.settled + timetable.period.max(2 * 366);
        for day in timetable.first.until(end) {
            match timetable.kind(day) {
                MOST_KINDS.. => return Err(self.unsaid(nodes[0])),
                class if class == samples.len() => samples.push((day, basis.is_plain(day))),
                class if !samples[class].1 && basis.is_plain(day) => samples[class] = (day, true),
                _ => {}
            }
        }
        let mut kinds = vec![];
        for (day, _) in samples {
            let points = self.points_on(nodes, basis.zone, day)?;
            let mut times = Vec::from_iter(
                points
                    .into_iter()
                    .map(|point| basis.zone.time_of_day(point)),
            );
            times.sort();
            times.dedup();
            let known = timetable.times.iter().position(|known| *known == times);
            kinds.push(known.unwrap_or(timetable.times.len()) as u16);
            timetable.times.extend(known.is_none().then_some(times));
        }
        timetable
            .kinds
            .iter_mut()
            .for_each(|class| *class = kinds[usize::from(*class)]);
        Ok(())
    }

    fn points_on(&mut self, nodes: &[NodeId], zone: &Zone, day: Day) -> Result<Vec<Instant>> {
        let mut points = vec![];
        for &node in nodes {
            let own =
                self.points_up_to(node, zone.days(day, day + 1), MOST_TIMES + MOST_TIMES / 8)?;
            points.extend(own.ok_or_else(|| self.unsaid(node))?);
        }
        Ok(points)
    }

    /// Around a change of the clocks, only the times that it skips or repeats may fall out otherwise than on other dates.
    fn check_changes(
        &mut self,
        nodes: &[NodeId],
        basis: &Basis,
        timetable: &mut Timetable,
    ) -> Result<()> {
        let zone = basis.zone;
        let mut checked = FxHashSet::default();
        for (change, length) in basis.changes() {
            let day = zone.day(change);
            for near in (day - 1).max(timetable.first).until(day + 2) {
                let kind = timetable.kind(near);
                if !checked.insert((kind, near - day, length, zone.wall(change).time())) {
                    continue;
                }
                let mut expected = vec![];
                for &time in &timetable.times[kind] {
                    match zone.occurrence(near.at(time)) {
                        Occurrence::Once(at) => expected.push(at),
                        Occurrence::Never => timetable.meets_gap = true,
                        Occurrence::Twice => timetable.meets_fold = true,
                    }
                }
                let mut found = self.points_on(nodes, zone, near)?;
                found.sort();
                found.dedup();
                let disturbed = Interval::new(change.min(change + length), change + length.abs());
                [&mut found, &mut expected]
                    .into_iter()
                    .for_each(|points| points.retain(|&at| !disturbed.contains(at)));
                if found != expected {
                    return Err(self
                        .unsaid(nodes[0])
                        .with(Date::of_day(near))
                        .hint(&codes::HINT_CLOCK_CHANGE));
                }
            }
        }
        Ok(())
    }
}

impl Basis {
    fn repeats(&mut self, rhythm: super::rhythm::Rhythm) -> bool {
        self.period = lcm(self.period, rhythm.days).min(LONGEST_TIMETABLE);
        if !rhythm.odd.is_empty() {
            self.odd_until = self.odd_until.max(rhythm.odd.end);
        }
        self.period < LONGEST_TIMETABLE && rhythm.zone.is_none_or(|zone| zone == self.zone)
    }

    /// Whether its ticks come at the same times of the wall clock on every date.
    fn fits_each_day(&self, grid: Grid) -> bool {
        match grid {
            Grid::Civil { zone, days, .. } => zone == self.zone && days == 1,
            Grid::Elapsed { step, .. } => {
                DAY.is_multiple_of(step)
                    && self
                        .changes()
                        .all(|(_, length)| length.is_multiple_of(step))
            }
        }
    }

    /// Each change of the clocks with how far it sets them forward, until all that will ever come have come.
    fn changes(&self) -> impl Iterator<Item = (Instant, Duration)> + use<> {
        self.zone
            .changes_of_each_kind(Interval::new(self.from, FUTURE))
            .map(|(before, after)| (after.stretch.start, after.offset - before.offset))
    }

    fn is_plain(&self, day: Day) -> bool {
        let near = self.zone.days(day - 1 - self.reach, day + 2 + self.reach);
        self.zone.era(near.start).stretch.encloses(near)
    }
}

/// A number for each date, in order of first appearance.
struct Classes {
    of_day: Vec<u16>,
}

impl Classes {
    /// Parts the dates that differ in one more value. Past the most that is of use, all get one number.
    fn refine(&mut self, values: impl Iterator<Item = u64>) {
        let mut numbers = FxHashMap::default();
        for (class, value) in self
            .of_day
            .iter_mut()
            .zip(values)
            .filter(|(class, _)| usize::from(**class) < MOST_KINDS)
        {
            let next = numbers.len().min(MOST_KINDS) as u16;
            *class = *numbers.entry((*class, value)).or_insert(next);
        }
    }
}
