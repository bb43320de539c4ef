//! Walking along a stream: the point so many steps from an instant. An open-ended search gallops.

use super::points::{CHUNK, Known};
use super::{Evaluator, NodeState};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::plan::{Node, NodeId, Way};
use crate::time::{Duration, FUTURE, Instant, Interval, PAST, REACHABLE, WRITABLE};

/// From this many steps on, counting whole periods beats listing.
const LONG_WALK: i64 = 20_000;
/// Most searches end sooner, and so never pay for looking through a stream's parts or for its tight hull.
const ATTEMPTS_BEFORE_SKIPPING: u32 = 2;
const ATTEMPTS_BEFORE_HULL: u32 = 4;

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
        let way = Way::of_steps(steps);
        if steps.abs() > LONG_WALK && self.counts_quickly(node)? {
            (from, steps) = self.leap(node, from, steps, bounds)?;
        }
        let mut width = Duration::ZERO;
        // What has been passed since the last point.
        let mut empty = Interval::EMPTY;
        for attempt in 0.. {
            let NodeState { known, silent, .. } = self.state(node);
            if silent.contains(way.either(from, from.previous())) {
                empty = empty.join(*silent);
                from = way.exit(*silent);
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
                let passed = (way.either(known.points.len(), 0) as i64) - index as i64;
                empty = match passed {
                    0 => empty.join(known.stretch.meet(way.ahead(from))),
                    _ => Interval::EMPTY,
                };
                from = way.exit(known.stretch);
                steps -= passed;
                known_width = known.stretch.length();
            }
            if attempt >= ATTEMPTS_BEFORE_HULL {
                bounds = bounds.meet(self.tight_hull(node)?);
                from = way.further(from, way.entry(bounds));
            }
            let mut rest = bounds.meet(way.ahead(from));
            if attempt >= ATTEMPTS_BEFORE_SKIPPING && !empty.is_empty() {
                let ahead = rest;
                rest = match self.past_silence(node, ahead, way) {
                    Err(fault) if fault.is(&limits::OUT_OF_REACH) => ahead,
                    rest => rest?,
                };
                from = way.entry(rest);
                empty = empty.join(match rest.is_empty() {
                    true => ahead,
                    false => ahead.outside(rest)[way.either(0, 1)],
                });
                self.state(node).silent = empty;
            }
            if rest.is_empty() {
                break;
            }
            width = (2 * width)
                .max((steps.abs().min(CHUNK) + 16) * pace)
                .max(known_width / 16)
                .min(CHUNK * pace);
            let (next, _) = way.parted(rest, width);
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
