//! Searches among the sure points: those that no completion of the tables can remove.

use crate::cost;
use crate::diagnostic::Result;
use crate::eval::Evaluator;
use crate::eval::survey::horizon;
use crate::plan::NodeId;
use crate::time::{Duration, FUTURE, Instant, Interval, PAST, REACHABLE};

impl Evaluator<'_> {
    /// As `seek`, among the sure points.
    pub(super) fn sure_point(
        &mut self,
        node: NodeId,
        from: Instant,
        mut steps: i64,
        within: Interval,
    ) -> Result<Option<Instant>> {
        let doubts = self.doubts(node)?;
        let forward = steps >= 0;
        let mut rest = within.meet(self.hull(node)?).meet(if forward {
            Interval::new(from, FUTURE)
        } else {
            Interval::new(PAST, from)
        });
        while !rest.is_empty() {
            self.budget.spend(cost::GAP_SEARCHED)?;
            let edge = if forward {
                rest.start
            } else {
                rest.end.previous()
            };
            let doubt = doubts.at(edge);
            let part = doubt
                .unwrap_or_else(|| doubts.clear_around(edge))
                .meet(rest);
            rest = if forward {
                Interval::new(part.end, rest.end)
            } else {
                Interval::new(rest.start, part.start)
            };
            if doubt.is_some() {
                continue;
            }
            let found = self.seek(
                node,
                if forward { part.start } else { part.end },
                steps,
                part,
            )?;
            if found.is_some() || rest.is_empty() {
                return Ok(found);
            }
            if !matches!(steps, 0 | -1) {
                steps -= steps.signum() * self.count(node, part)?;
            }
        }
        Ok(None)
    }

    /// As `sure_point`, for a stream that may be silent for ever. Giving up only makes a doubt wider.
    pub(super) fn sure_point_near(
        &mut self,
        node: NodeId,
        from: Instant,
        steps: i64,
        within: Interval,
    ) -> Result<Option<Instant>> {
        let near = Interval::instant(from).widen(horizon(self.pace(node)));
        if from.is_finite() {
            self.sure_point(node, from, steps, within.meet(near))
        } else {
            Ok(None)
        }
    }

    /// A gap, with the next `steps` sure points after it, or before it if that is negative.
    pub(super) fn stretched(
        &mut self,
        node: NodeId,
        gap: Interval,
        steps: i64,
    ) -> Result<Interval> {
        Ok(match steps {
            0 => gap,
            1.. => Interval::new(
                gap.start,
                self.sure_point(node, gap.end, steps - 1, Interval::ALL)?
                    .map_or(FUTURE, |at| at.next()),
            ),
            _ => Interval::new(
                self.sure_point(node, gap.start, steps, Interval::ALL)?
                    .unwrap_or(PAST),
                gap.end,
            ),
        })
    }

    /// From the sure point before a gap to the one after it, or to an infinity.
    pub(super) fn between_sure_points(&mut self, node: NodeId, gap: Interval) -> Result<Interval> {
        Ok(Interval::new(
            self.sure_point(node, gap.start, -1, Interval::ALL)?
                .unwrap_or(PAST),
            self.sure_point(node, gap.end, 0, Interval::ALL)?
                .unwrap_or(FUTURE),
        ))
    }

    pub(super) fn longest_between_sure_points(
        &mut self,
        node: NodeId,
        stretch: Interval,
    ) -> Result<Duration> {
        let mut longest = Duration::ZERO;
        // What reaches to the end of time is in doubt already.
        if stretch.end.is_finite() {
            let near = stretch.meet(Interval::instant(stretch.end).widen(horizon(self.pace(node))));
            let mut later = self.sure_point(node, stretch.end, -1, near)?;
            while let Some(end) = later {
                later = self.sure_point(node, end, -1, near)?;
                longest = longest.max(end - later.unwrap_or(end));
            }
        }
        Ok(longest)
    }

    pub(super) fn has_sure_point(&mut self, node: NodeId, stretch: Interval) -> Result<bool> {
        let doubts = self.doubts(node)?;
        self.has_witness(node, &doubts, self.searchable(node, stretch))
    }

    /// The part of a long stretch that is worth searching.
    fn searchable(&self, node: NodeId, stretch: Interval) -> Interval {
        let edge = if stretch.start.is_finite() {
            stretch.start
        } else {
            stretch.end
        };
        if self.plan[node].facts.tabular {
            stretch
        } else {
            stretch.meet(Interval::instant(edge.min(REACHABLE.end)).widen(horizon(self.pace(node))))
        }
    }

    /// Whether a stretch has a point, or could have one.
    pub(super) fn may_have_point(&mut self, mut node: NodeId, stretch: Interval) -> Result<bool> {
        // A stream that only removes points can gain none that its input could not have.
        while !stretch.is_empty() && self.doubts(node)?.touches(stretch) {
            match self.plan[node].item.narrows() {
                Some(input) => node = input,
                None => return Ok(true),
            }
        }
        let stretch = stretch.meet(self.hull(node)?);
        Ok(!stretch.is_empty()
            && (self.searchable(node, stretch) != stretch || self.any_in(node, stretch)?.is_some()))
    }
}
