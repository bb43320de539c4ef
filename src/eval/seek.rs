//! Walking along a stream: the point so many steps from an instant. An open-ended search gallops.

use super::points::{CHUNK, Known};
use super::{Evaluator, NodeState};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::plan::{Node, NodeId};
use crate::time::{Duration, FUTURE, Instant, Interval, PAST, REACHABLE, WRITABLE};

/// From this many steps on, counting whole periods beats listing.
const LONG_WALK: i64 = 20_000;

impl Known {
    /// The index of the first point at or after an instant.
    #[inline]
    fn locate(&mut self, at: Instant) -> usize {
        let is_answer = |index: usize| {
            index <= self.points.len()
                && self.points.get(index).is_none_or(|&next| next >= at)
                && (index == 0 || self.points[index - 1] < at)
        };
        self.cursor = [self.cursor, self.cursor + 1, self.landed]
            .into_iter()
            .find(|&index| is_answer(index))
            .unwrap_or_else(|| self.points.partition_point(|&point| point < at));
        self.cursor
    }
}

impl Evaluator<'_> {
    /// The first point in a stretch.
    pub fn first_in(&mut self, node: NodeId, stretch: Interval) -> Result<Option<Instant>> {
        self.seek(node, stretch.start, 0, stretch)
    }

    /// The last point in a stretch.
    pub fn last_in(&mut self, node: NodeId, stretch: Interval) -> Result<Option<Instant>> {
        self.seek(node, stretch.end, -1, stretch)
    }

    /// Whether a stretch has any point, looking from its finite end.
    pub(super) fn any_in(&mut self, node: NodeId, stretch: Interval) -> Result<Option<Instant>> {
        if stretch.start == PAST {
            self.last_in(node, stretch)
        } else {
            self.first_in(node, stretch)
        }
    }

    /// As `seek` in all of time, with an infinity where the stream runs out.
    pub(super) fn step(&mut self, node: NodeId, from: Instant, steps: i64) -> Result<Instant> {
        if from == PAST || from == FUTURE {
            return Ok(from);
        }
        Ok(self
            .seek(node, from, steps, Interval::ALL)?
            .unwrap_or(if steps < 0 { PAST } else { FUTURE }))
    }

    /// Step 0 is the first point at or after `from`, and step -1 the last one before it.
    /// Only points in `within` count.
    pub fn seek(
        &mut self,
        node: NodeId,
        from: Instant,
        steps: i64,
        within: Interval,
    ) -> Result<Option<Instant>> {
        self.budget.spend(cost::LOOKUP)?;
        let mut bounds = within.meet(self.hull(node)?);
        if self.state(node).hulls[1].is_some()
            || !REACHABLE.contains(from.max(bounds.start).min(bounds.end))
        {
            bounds = bounds.meet(self.tight_hull(node)?);
        }
        let bounds = bounds.meet(REACHABLE);
        if bounds.is_empty() {
            return Ok(None);
        }
        let from = from.clamp(bounds.start, bounds.end);
        let found = match self.plan[node].item {
            Node::Table { points, .. } => points
                .partition_point(|&point| point < from)
                .checked_add_signed(steps as isize)
                .and_then(|index| points.get(index).copied()),
            Node::Ticks { grid, .. } => {
                let tick = grid.tick(grid.number_from(from).saturating_add(steps));
                if grid.is_unbroken(Interval::instant(from).join(Interval::instant(tick))) {
                    Some(tick)
                } else {
                    self.gallop(node, from, steps, bounds)?
                }
            }
            _ => self.gallop(node, from, steps, bounds)?,
        };
        Ok(found.filter(|&point| bounds.contains(point)))
    }

    fn gallop(
        &mut self,
        node: NodeId,
        mut from: Instant,
        mut steps: i64,
        mut bounds: Interval,
    ) -> Result<Option<Instant>> {
        let pace = self.pace(node);
        let forward = steps >= 0;
        if steps.abs() > LONG_WALK && self.counts_quickly(node)? {
            (from, steps) = self.leap(node, from, steps, bounds)?;
        }
        let mut width = Duration::ZERO;
        let mut empty_since = from;
        for attempt in 0.. {
            let NodeState { known, silent, .. } = self.state(node);
            if silent.contains(if forward { from } else { from.previous() }) {
                (empty_since, from) = if forward {
                    (silent.start.min(empty_since), silent.end)
                } else {
                    (silent.end.max(empty_since), silent.start)
                };
            }
            let mut known_width = Duration::ZERO;
            if !known.stretch.is_empty() && known.stretch.start <= from && from <= known.stretch.end
            {
                let index = known.locate(from);
                let found = index.checked_add_signed(steps as isize);
                if let Some(found) = found.filter(|&found| found < known.points.len()) {
                    known.landed = found;
                    return Ok(Some(known.points[found]));
                }
                let passed = if forward {
                    known.points.len() - index
                } else {
                    index
                } as i64;
                (from, steps) = if forward {
                    (known.stretch.end, steps - passed)
                } else {
                    (known.stretch.start, steps + passed)
                };
                empty_since = if passed > 0 { from } else { empty_since };
                known_width = known.stretch.length();
            }
            if attempt >= 4 {
                bounds = bounds.meet(self.tight_hull(node)?);
                if self.stays_empty(node, empty_since, from)? {
                    break;
                }
                from = if forward {
                    from.max(bounds.start)
                } else {
                    from.min(bounds.end)
                };
            }
            if attempt >= 2 && empty_since != from {
                let ahead = if forward {
                    Interval::new(from, bounds.end)
                } else {
                    Interval::new(bounds.start, from)
                };
                let rest = match self.past_silence(node, ahead, forward) {
                    Err(fault) if fault.is(&limits::OUT_OF_REACH) => ahead,
                    rest => rest?,
                };
                from = match (rest.is_empty(), forward) {
                    (true, true) => from.max(bounds.end),
                    (true, false) => from.min(bounds.start),
                    (false, true) => rest.start,
                    (false, false) => rest.end,
                };
                self.state(node).silent =
                    Interval::new(from.min(empty_since), from.max(empty_since));
            }
            width = (2 * width)
                .max((steps.abs().min(CHUNK) + 16) * pace)
                .max(known_width / 16)
                .min(CHUNK * pace);
            let next = bounds.meet(if forward {
                Interval::new(from, from + width)
            } else {
                Interval::new(from - width, from)
            });
            if next.is_empty() {
                break;
            }
            match self.cover(node, next) {
                // The last stretch of reachable time may need a little more than there is.
                Err(fault) if fault.is(&limits::OUT_OF_REACH) && !WRITABLE.encloses(next) => break,
                covered => covered?,
            };
        }
        Ok(None)
    }

    /// Gets most of the way by counting, and gives the place and the steps that are left.
    fn leap(
        &mut self,
        node: NodeId,
        mut from: Instant,
        mut steps: i64,
        bounds: Interval,
    ) -> Result<(Instant, i64)> {
        let sign = steps.signum();
        let mut width = self.pace(node).times(steps.abs()).min(REACHABLE.length());
        while steps.abs() > LONG_WALK / 16 && width > Duration::ZERO {
            let to = (from + sign * width).clamp(bounds.start, bounds.end);
            let passed = self.count(node, Interval::new(from.min(to), from.max(to)))?;
            if to == from {
                break;
            } else if passed < steps.abs() {
                from = to;
                steps -= sign * passed;
                width =
                    width.min(REACHABLE.length()) * if passed * 2 < steps.abs() { 2 } else { 1 };
            } else {
                width = width / 2;
            }
        }
        Ok((from, steps))
    }
}
