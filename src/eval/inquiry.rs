//! Questions about a single point, for `why`.

use super::Evaluator;
use crate::diagnostic::Result;
use crate::plan::{Counting, Move, Node, NodeId, Scalar, Term};
use crate::time::{DAY, Instant, Interval};

/// An explanation looks at no more of one predicate.
const MAX_CLAUSES: usize = 32;

impl Evaluator<'_> {
    /// Input points of a moving stage that land on `point`.
    pub fn origins_of(&mut self, input: NodeId, how: Move, point: Instant) -> Result<Vec<Instant>> {
        let mut origins = vec![];
        for origin in self.origins(input, how, Interval::instant(point))? {
            origins.extend(
                (self.landing(how, origin, Interval::instant(point))? == Some(point))
                    .then_some(origin),
            );
        }
        Ok(origins)
    }

    /// Where a point would have to start for a shift or `rebase` to carry it into this day or instant.
    pub fn departure(&mut self, how: Move, stretch: Interval) -> Result<Option<Interval>> {
        let start = match how {
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                self.shifted(window, stretch.start, -by)?
            }
            Move::Advance { zone, unit, by, .. } => {
                let distance = unit.times(self.whole(by, i64::MIN)?);
                // No date is a month before 31 March.
                Some(distance.times(-1).after(zone, stretch.start))
                    .filter(|&origin| distance.after(zone, origin) == stretch.start)
            }
            Move::Along { axis, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                let landing = self.first_in(axis, stretch)?;
                return Ok(landing
                    .map_or(Ok(None), |landing| {
                        self.seek(axis, landing, -by, Interval::ALL)
                    })?
                    .map(Interval::instant));
            }
            Move::Rebase { from, to, .. } => {
                return Ok(Some(Interval::instant(
                    from.day_start(to.day(stretch.start.previous()) + 1),
                )));
            }
            Move::Roll { .. } | Move::Snap { .. } => None,
        };
        Ok(start
            .filter(|&start| crate::time::WRITABLE.contains(start))
            .map(|start| Interval::new(start, start + stretch.length().min(DAY))))
    }

    /// Which number a point has in the count of `stride`, `take` or `takeLast`, from 1.
    pub fn rank(
        &mut self,
        input: NodeId,
        rule: Counting,
        anchor: Scalar,
        point: Instant,
    ) -> Result<Option<i64>> {
        let anchor = self.instant(anchor)?;
        let counted = match rule {
            Counting::Stride | Counting::Take => Interval::new(anchor, point.next()),
            Counting::TakeLast => Interval::new(point, anchor.next()),
        };
        (!counted.is_empty())
            .then(|| self.count(input, counted))
            .transpose()
    }

    /// The streams that a filter's predicate looks at for a point, each with the window that it looks in.
    pub fn consulted(&mut self, node: NodeId, point: Instant) -> Result<Vec<(NodeId, Interval)>> {
        let Node::Filter { test, variable, .. } = self.plan[node].item else {
            return Ok(vec![]);
        };
        let plan = self.plan;
        let mut pending = vec![test];
        let mut consulted = vec![];
        let is_point = |value| plan.term_of(value) == Some(Term::Variable(variable));
        for _ in 0..MAX_CLAUSES {
            let Some(clause) = pending.pop() else { break };
            match plan.term_of(clause) {
                Some(Term::Not(inner)) => pending.push(inner),
                Some(Term::And(a, b) | Term::Or(a, b)) => pending.extend([b, a]),
                Some(Term::Coincides {
                    stream,
                    window,
                    point: at,
                }) if is_point(at) && plan[stream].facts.free | plan[window].facts.free == 0 => {
                    let frame = self.frame(window, point)?;
                    consulted.extend(
                        (frame.exists && frame.stretch.is_bounded())
                            .then_some((stream, frame.stretch)),
                    );
                }
                Some(Term::IsOpen {
                    sessions,
                    point: at,
                }) if is_point(at) => {
                    let opened = self.last_in(
                        sessions.sole_opens,
                        Interval::new(point - DAY, point.next()),
                    )?;
                    let day = opened.map(|opened| sessions.zone.day(opened));
                    consulted.extend(
                        day.map(|day| (sessions.business_days, sessions.zone.days(day, day + 1))),
                    );
                }
                _ => {}
            }
        }
        Ok(consulted)
    }

    /// Whether a filter's predicate has the data to answer for a point.
    pub fn can_decide(&mut self, node: NodeId, point: Instant) -> Result<bool> {
        let Node::Filter { test, variable, .. } = self.plan[node].item else {
            return Ok(true);
        };
        Ok(!self.column(test, variable, &[point.to_value()])?[0].is_nan())
    }
}
