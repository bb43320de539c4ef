//! A stretch outside which a node has no points. The quick hull bounds every request; the tight one also
//! reasons about predicates, and is worked out only when a search has gone far.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::Result;
use crate::plan::{
    Arithmetic, Comparison, Counting, Move, Node, NodeId, Scalar, SessionEdge, Term, Variable, Way,
    WindowId,
};
use crate::syntax::ast::Combinator;
use crate::time::{DAY, Duration, FUTURE, Instant, Interval, MILLISECOND, PAST, REACHABLE};

/// How far past the range the end of a `take` is looked for, where that means testing many points a day.
const DENSE_REACH: Duration = DAY.times(400);
/// The same, where the `take` finds no point at all.
const SILENT_REACH: Duration = DAY.times(36_525);

/// A value that is `scale` times one that never falls, plus something from `low` to `high`.
struct Trend {
    base: Scalar,
    scale: f64,
    low: f64,
    high: f64,
}

impl Evaluator<'_> {
    #[inline]
    pub(super) fn hull(&mut self, node: NodeId) -> Result<Interval> {
        self.hull_as(node, false)
    }

    pub fn tight_hull(&mut self, node: NodeId) -> Result<Interval> {
        self.hull_as(node, true)
    }

    #[inline]
    fn hull_as(&mut self, node: NodeId, tight: bool) -> Result<Interval> {
        if let Some(hull) = self.state(node).hulls[usize::from(tight)] {
            return Ok(hull);
        }
        let hull = self
            .descend(cost::VISIT, |evaluator| evaluator.hull_by_kind(node, tight))
            .map_err(|fault| fault.or_at(self.plan[node].span))?;
        let hull = if hull.is_empty() {
            Interval::EMPTY
        } else {
            hull
        };
        self.state(node).hulls[usize::from(tight)] = Some(hull);
        if !tight || hull.is_bounded() || self.plan[node].item.narrows().is_none() {
            return Ok(hull);
        }
        // This searches the node, and so needs the hull above to be in place.
        let hull = hull.meet(self.without_silence(node)?);
        let hull = if hull.is_empty() {
            Interval::EMPTY
        } else {
            hull
        };
        self.state(node).hulls[1] = Some(hull);
        Ok(hull)
    }

    fn hull_by_kind(&mut self, node: NodeId, tight: bool) -> Result<Interval> {
        let item = self.plan[node].item;
        let inner = item
            .input()
            .map_or(Ok(Interval::ALL), |input| self.hull_as(input, tight))?;
        if inner.is_empty() {
            return Ok(inner);
        }
        Ok(match item {
            Node::Ticks { from, .. } => Interval::new(from, FUTURE),
            Node::Pattern { mask: 0, .. } => Interval::EMPTY,
            Node::Table { points, .. } => Interval::around(points),
            Node::Points(points) => self
                .instants(points)?
                .into_iter()
                .map(Interval::instant)
                .fold(Interval::EMPTY, Interval::join),
            Node::Set(Combinator::Union, a, b)
            | Node::Choose {
                then: a,
                otherwise: b,
                ..
            } => self.hull_as(a, tight)?.join(self.hull_as(b, tight)?),
            Node::Set(Combinator::Intersect, a, b) => {
                self.hull_as(a, tight)?.meet(self.hull_as(b, tight)?)
            }
            Node::Set(Combinator::Except, a, b) if a == b => Interval::EMPTY,
            Node::Set(Combinator::Except, a, _) => self.hull_as(a, tight)?,
            Node::Filter { test, variable, .. } => {
                // A predicate that can fail has to see its points.
                if tight || !self.plan.facts_of(test).fallible {
                    inner.meet(self.may_give(test, true, variable, tight)?)
                } else {
                    inner
                }
            }
            Node::Segment {
                window,
                drop_edges: true,
                ..
            }
            | Node::Members { window, .. }
            | Node::Select { window, .. }
                if tight || self.plan[window].facts.tabular =>
            {
                inner.meet(self.extent(window)?)
            }
            Node::Move { how, .. } => self.moved_hull(how, inner, tight)?,
            Node::At { days, .. } => self.whole_windows(days, inner)?,
            Node::Count {
                input,
                rule,
                count,
                anchor,
            } => {
                let horizon = match (tight, self.pace(input) < DAY && count.integer().is_some()) {
                    (false, _) => self.range.end,
                    (true, true) => self.range.end.plus(DENSE_REACH),
                    (true, false) => {
                        let start = self.instant(anchor)?.max(inner.start);
                        let end = start.max(self.range.end).plus(SILENT_REACH);
                        let is_silent = rule == Counting::Take
                            && self.first_in(input, Interval::new(start, end))?.is_none();
                        if is_silent { end } else { FUTURE }
                    }
                };
                inner.meet(self.counted_stretch(input, rule, count, anchor, horizon)?)
            }
            Node::Sessions(SessionEdge::Opens, sessions) => self.hull_as(sessions.opens, tight)?,
            Node::Sessions(SessionEdge::Closes, sessions) => {
                self.hull_as(sessions.closes, tight)?
            }
            Node::Pattern { .. }
            | Node::Select { .. }
            | Node::Segment { .. }
            | Node::Members { .. }
            | Node::Claim { .. } => inner,
        })
    }

    /// Where points in `inner` can land.
    fn moved_hull(&mut self, how: Move, inner: Interval, tight: bool) -> Result<Interval> {
        Ok(match how {
            Move::Roll {
                axis, way, within, ..
            } => {
                let start = if within.is_none() && way == Way::Following {
                    inner.start
                } else {
                    self.step(axis, inner.start.plus(MILLISECOND), -1)?
                };
                let end = if within.is_none() && way == Way::Preceding {
                    inner.end
                } else {
                    self.step(axis, inner.end.plus(-MILLISECOND), 0)?
                        .plus(MILLISECOND)
                };
                Interval::new(start, end).meet(self.hull_as(axis, tight)?)
            }
            Move::Along { axis, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                self.along(axis, inner, by)?
                    .meet(self.hull_as(axis, tight)?)
            }
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                self.shifted_hull(window, inner, by)?
            }
            Move::Advance { zone, unit, by, .. } => {
                unit.times(self.whole(by, i64::MIN)?).image(zone, inner)
            }
            Move::Snap { window, .. } => {
                Interval::new(self.whole_windows(window, inner)?.start, inner.end)
                    .meet(self.extent(window)?)
            }
            Move::Rebase { .. } => inner.widen(3 * DAY),
        })
    }

    /// Where a test on the point in `variable` may give `answer`.
    pub(super) fn may_give(
        &mut self,
        test: Scalar,
        answer: bool,
        variable: Variable,
        tight: bool,
    ) -> Result<Interval> {
        let Some(term) = self.plan.term_of(test) else {
            return Ok(if test.integer() == Some(answer.into()) {
                Interval::ALL
            } else {
                Interval::EMPTY
            });
        };
        let is_point = |point| self.plan.term_of(point) == Some(Term::Variable(variable));
        let is_fixed = |free: u32| free >> variable & 1 == 0;
        let reads_fixed_data = term
            .streams()
            .all(|stream| is_fixed(self.plan[stream].facts.free))
            && term
                .windows()
                .all(|window| is_fixed(self.plan[window].facts.free));
        self.descend(cost::TERM_BOUNDED, |evaluator| match term {
            Term::Not(inner) => evaluator.may_give(inner, !answer, variable, tight),
            Term::And(a, b) | Term::Or(a, b) => {
                let a = evaluator.may_give(a, answer, variable, tight)?;
                let b = evaluator.may_give(b, answer, variable, tight)?;
                Ok(if answer == matches!(term, Term::And(..)) {
                    a.meet(b)
                } else {
                    a.join(b)
                })
            }
            Term::Among { mask: 0, .. } if answer => Ok(Interval::EMPTY),
            Term::Compare(comparison, point, limit)
                if let (true, Some(at)) = (is_point(point), limit.instant()) =>
            {
                Ok(between(comparison, answer, at, at.next()))
            }
            _ if !tight || !reads_fixed_data => Ok(Interval::ALL),
            Term::Compare(comparison, subject, limit)
                if let (Some(trend), Some(limit)) =
                    (evaluator.trend(subject, variable, 6), limit.constant()) =>
            {
                let Trend {
                    base,
                    scale,
                    low,
                    high,
                } = trend;
                let reached = evaluator
                    .first_instant(base, variable, |value| value * scale + high >= limit)?;
                let passed =
                    evaluator.first_instant(base, variable, |value| value * scale + low > limit)?;
                let unsure = if low < high {
                    Interval::new(reached, passed)
                } else {
                    Interval::EMPTY
                };
                Ok(between(comparison, answer, reached, passed).join(unsure))
            }
            Term::Coincides {
                stream,
                window,
                point,
            } if is_point(point) => {
                let clear = evaluator.hearsay(stream)?.clear_hull();
                let witnesses = if answer {
                    clear.meet(evaluator.tight_hull(stream)?)
                } else {
                    clear
                };
                Ok(evaluator
                    .whole_windows(window, witnesses)?
                    .meet(evaluator.extent(window)?))
            }
            Term::IsOpen { sessions, point } if answer && is_point(point) => {
                let days = evaluator.hearsay(sessions.business_days)?.clear_hull();
                let last_close = evaluator.step(sessions.closes, days.end, 0)?;
                Ok(Interval::new(days.start, last_close)
                    .meet(evaluator.hearsay(sessions.sole_opens)?.clear_hull()))
            }
            _ => evaluator.defined(test, variable),
        })
    }

    /// Where a value has the data that it needs.
    fn defined(&mut self, value: Scalar, variable: Variable) -> Result<Interval> {
        let Some(term) = self
            .plan
            .term_of(value)
            .filter(|_| self.plan.facts_of(value).partial)
        else {
            return Ok(Interval::ALL);
        };
        let is_point = |point| self.plan.term_of(point) == Some(Term::Variable(variable));
        self.descend(cost::TERM_BOUNDED, |evaluator| match term {
            Term::Row { table, point } if is_point(point) => evaluator.hull(table),
            Term::Ordinal { point, .. }
            | Term::OrdinalIn { point, .. }
            | Term::WindowStart { point, .. }
                if is_point(point) =>
            {
                let fixed: Vec<WindowId> = term
                    .windows()
                    .filter(|&window| evaluator.plan[window].facts.free == 0)
                    .collect();
                fixed
                    .into_iter()
                    .try_fold(Interval::ALL, |stretch, window| {
                        Ok(stretch.meet(evaluator.window_annotations(window)?.clear_hull()))
                    })
            }
            Term::Arithmetic(_, a, b) | Term::Compare(_, a, b) => Ok(evaluator
                .defined(a, variable)?
                .meet(evaluator.defined(b, variable)?)),
            Term::Item { index: first, .. }
            | Term::Among { subject: first, .. }
            | Term::Position { value: first, .. }
            | Term::If(first, ..)
            | Term::Ordinal { point: first, .. } => evaluator.defined(first, variable),
            _ => Ok(Interval::ALL),
        })
    }

    /// As for `yearNo(d) * 100 + monthNo(d)`.
    fn trend(&self, value: Scalar, variable: Variable, effort: u32) -> Option<Trend> {
        if self.only_grows(value, variable, 16) {
            return Some(Trend {
                base: value,
                scale: 1.0,
                low: 0.0,
                high: 0.0,
            });
        }
        let facts = self.plan.facts_of(value);
        let term = self
            .plan
            .term_of(value)
            .filter(|_| effort > 0 && !facts.partial && !facts.fallible);
        let Term::Arithmetic(operator, a, b) = term? else {
            return None;
        };
        [(a, b), (b, a)].into_iter().find_map(|(growing, other)| {
            let (least, most) = self.plan.facts_of(other).bounds?;
            let (least, most) = (least as f64, most as f64);
            let own = self.trend(growing, variable, effort - 1)?;
            match operator {
                Arithmetic::Add => Some(Trend {
                    low: own.low + least,
                    high: own.high + most,
                    ..own
                }),
                Arithmetic::Multiply if least == most && least > 0.0 => Some(Trend {
                    scale: own.scale * most,
                    low: own.low * most,
                    high: own.high * most,
                    ..own
                }),
                _ => None,
            }
        })
    }

    /// Whether a value never falls as time goes on, like `yearNo(d)`.
    fn only_grows(&self, value: Scalar, variable: Variable, effort: u32) -> bool {
        let grows = |value| effort > 0 && self.only_grows(value, variable, effort - 1);
        let is_fixed = |value| self.plan.facts_of(value).free == 0;
        let facts = self.plan.facts_of(value);
        match self.plan.term_of(value) {
            _ if facts.partial || facts.fallible => false,
            Some(Term::Variable(read)) => read == variable,
            Some(Term::Ordinal { window, point } | Term::WindowStart { window, point }) => {
                self.is_arithmetic(window) && grows(point)
            }
            Some(Term::Arithmetic(Arithmetic::Add, a, b)) if is_fixed(a) => grows(b),
            Some(Term::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, a, b)) => {
                is_fixed(b) && grows(a)
            }
            Some(Term::Arithmetic(Arithmetic::Div | Arithmetic::Multiply, a, b)) => {
                b.constant() > Some(0.0) && grows(a)
            }
            _ => false,
        }
    }

    /// Bisects for the first instant at which a growing value passes a test.
    fn first_instant(
        &mut self,
        value: Scalar,
        variable: Variable,
        passes: impl Fn(f64) -> bool,
    ) -> Result<Instant> {
        let mut low = REACHABLE.start;
        let mut high = REACHABLE.end;
        while low < high {
            let middle = low + (high - low) / 2;
            if passes(self.column(value, variable, &[middle.to_value()])?[0]) {
                high = middle
            } else {
                low = middle.next()
            }
        }
        Ok(if low == REACHABLE.start {
            PAST
        } else if low == REACHABLE.end {
            FUTURE
        } else {
            low
        })
    }

    /// Widens a stretch to whole windows.
    pub(super) fn whole_windows(
        &mut self,
        window: WindowId,
        stretch: Interval,
    ) -> Result<Interval> {
        let mut wide = stretch;
        for (edge, is_start) in [(stretch.start, true), (stretch.end.previous(), false)] {
            if !stretch.is_empty() && if is_start { stretch.start } else { stretch.end }.is_finite()
            {
                let frame = self.frame(window, edge)?;
                wide = if frame.exists {
                    wide.join(frame.stretch)
                } else {
                    wide
                };
            }
        }
        Ok(wide)
    }
}

/// Where a comparison gives `answer`, for a growing value that equals its limit from `reached` to `passed`.
fn between(comparison: Comparison, answer: bool, reached: Instant, passed: Instant) -> Interval {
    let parts = [
        (Interval::new(PAST, reached), -1.0),
        (Interval::new(reached, passed), 0.0),
        (Interval::new(passed, FUTURE), 1.0),
    ];
    parts
        .into_iter()
        .filter(|&(_, side)| comparison.holds(side, 0.0) == answer)
        .fold(Interval::EMPTY, |stretch, (part, _)| stretch.join(part))
}
