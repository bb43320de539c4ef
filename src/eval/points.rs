//! A node's points in a stretch, and the cache that keeps shared nodes from being worked out twice.

use super::{Evaluator, MAX_POINTS};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::plan::{Counting, Move, Node, NodeId, Scalar, SessionEdge, Way};
use crate::syntax::ast::Combinator;
use crate::time::{Duration, Grid, Instant, Interval, REACHABLE};
use rustc_hash::FxHashSet;

/// Long stretches are worked through in pieces of about this many points, which bounds memory.
pub const CHUNK: i64 = 16_384;
const MAX_KNOWN: usize = 1 << 18;
const MAX_CACHED: usize = 1 << 22;

/// All of a node's points in one stretch.
#[derive(Default)]
pub struct Known {
    pub stretch: Interval,
    pub points: Vec<Instant>,
    /// Where the last search began. The next usually begins there, or at what it found.
    pub cursor: usize,
    /// The point that it found.
    pub landed: usize,
}

/// Listing this many points costs about as much as searching for one.
pub(super) const POINTS_PER_SEARCH: i64 = 400;

impl Evaluator<'_> {
    pub fn points(&mut self, node: NodeId, stretch: Interval) -> Result<Vec<Instant>> {
        self.points_up_to(node, stretch, MAX_POINTS)?
            .ok_or_else(|| {
                limits::TOO_MANY_POINTS
                    .at(self.plan[node].span)
                    .with(MAX_POINTS)
            })
    }

    /// `None` if there are more than `limit`.
    pub fn points_up_to(
        &mut self,
        node: NodeId,
        stretch: Interval,
        limit: usize,
    ) -> Result<Option<Vec<Instant>>> {
        let mut points = vec![];
        let mut rest = self.reachable(node, stretch)?;
        while !rest.is_empty() {
            let (piece, further) = Way::Following.parted(rest, self.piece_width(node));
            let had = points.len();
            match self.plan[node].item {
                // Quicker to make again than to keep.
                Node::Ticks { .. } | Node::Pattern { .. } | Node::Table { .. }
                    if points.is_empty() =>
                {
                    points = self.compute(node, piece)?
                }
                _ => points.extend_from_slice(piece.slice(&self.cover(node, piece)?.points)),
            }
            if points.len() > limit {
                return Ok(None);
            }
            rest = further;
            if points.len() == had && !rest.is_empty() {
                rest = self.past_silence(node, rest, Way::Following)?;
            }
        }
        self.budget
            .spend(cost::LOOKUP + points.len() / cost::COPIES_PER_STEP)?;
        Ok(Some(points))
    }

    /// The part of a stretch in which the node can have points, cut into pieces.
    pub(super) fn pieces(
        &mut self,
        node: NodeId,
        stretch: Interval,
    ) -> Result<impl Iterator<Item = Interval> + use<>> {
        Ok(chunks(
            self.reachable(node, stretch)?,
            self.piece_width(node),
        ))
    }

    fn piece_width(&self, node: NodeId) -> Duration {
        match self.plan[node].item {
            Node::Table { .. } => Duration::ENDLESS,
            _ => CHUNK * self.pace(node),
        }
    }

    pub(super) fn reachable(&mut self, node: NodeId, stretch: Interval) -> Result<Interval> {
        let mut stretch = stretch.meet(self.hull(node)?);
        if !stretch.is_empty() && !REACHABLE.encloses(stretch) {
            stretch = stretch.meet(self.tight_hull(node)?);
        }
        if stretch.is_empty() || REACHABLE.encloses(stretch) {
            Ok(stretch)
        } else {
            Err(limits::OUT_OF_REACH.at(self.plan[node].span))
        }
    }

    /// Makes the cache hold `stretch`, adding to what it has where that is near.
    pub(super) fn cover(&mut self, node: NodeId, stretch: Interval) -> Result<&Known> {
        let had = self.state(node).known.stretch;
        let count = self.state(node).known.points.len();
        if !had.is_empty() && had.encloses(stretch) {
            return Ok(&self.state(node).known);
        }
        if self.cached > MAX_CACHED {
            self.nodes
                .iter_mut()
                .for_each(|state| state.known = Known::default());
            self.budget.spend(
                std::mem::take(&mut self.cached) / cost::EVICTIONS_PER_STEP + self.nodes.len(),
            )?;
        }
        if !had.is_empty() && count < MAX_KNOWN && had.widen(64 * self.pace(node)).overlaps(stretch)
        {
            let whole = had.join(stretch);
            let earlier = self.compute(node, Interval::new(whole.start, had.start))?;
            let later = self.compute(node, Interval::new(had.end, whole.end))?;
            if self.state(node).known.stretch == had {
                self.budget.spend(if earlier.is_empty() {
                    0
                } else {
                    count / cost::MERGES_PER_STEP
                })?;
                self.cached += earlier.len() + later.len();
                let known = &mut self.state(node).known;
                known.stretch = whole;
                known.points.splice(..0, earlier);
                known.points.extend(later);
                return Ok(known);
            }
        }
        let points = self.compute(node, stretch)?;
        let dropped = self.state(node).known.points.len();
        self.cached = self.cached + points.len() - dropped;
        let known = &mut self.state(node).known;
        *known = Known {
            stretch,
            points,
            ..Known::default()
        };
        Ok(known)
    }

    /// Loads an axis in one go if there will be enough look-ups in `stretch` to pay for it.
    pub fn prefetch(&mut self, node: NodeId, stretch: Interval, lookups: usize) -> Result<()> {
        let stretch = stretch.meet(self.hull(node)?).meet(REACHABLE);
        let is_worth_it = stretch.length() / self.pace(node)
            <= (POINTS_PER_SEARCH * lookups as i64).min(4 * CHUNK);
        if is_worth_it
            && !stretch.is_empty()
            && !matches!(
                self.plan[node].item,
                Node::Ticks { .. } | Node::Table { .. }
            )
        {
            self.cover(node, stretch)?;
        }
        Ok(())
    }

    fn compute(&mut self, node: NodeId, stretch: Interval) -> Result<Vec<Instant>> {
        let stretch = stretch.meet(self.hull(node)?);
        if stretch.is_empty() {
            return Ok(vec![]);
        }
        let points = self.descend(cost::NODE_EVALUATED, |evaluator| {
            evaluator.points_by_kind(node, stretch)
        });
        let points = points
            .and_then(|points| self.budget.spend(points.len()).map(|()| points))
            .map_err(|fault| fault.or_at(self.plan[node].span))?;
        if points.len() > MAX_POINTS {
            Err(limits::TOO_MANY_POINTS
                .at(self.plan[node].span)
                .with(MAX_POINTS))
        } else {
            Ok(points)
        }
    }

    /// `stretch` lies within the node's hull.
    fn points_by_kind(&mut self, node: NodeId, stretch: Interval) -> Result<Vec<Instant>> {
        match self.plan[node].item {
            Node::Ticks { grid, .. } => Ok(ticks(grid, stretch, 1, 1)),
            Node::Pattern { grid, length, mask } => Ok(ticks(grid, stretch, length, mask)),
            Node::Table { points, .. } => Ok(stretch.slice(points).to_vec()),
            Node::Points(points) => Ok(tidied(self.instants(points)?, stretch)),
            Node::Set(Combinator::Union, a, b) => self.united(a, b, stretch),
            Node::Set(Combinator::Intersect, a, b) => {
                let sparseness = |node: NodeId| (self.plan[node].facts.tabular, self.pace(node));
                let (listed, probed) = if sparseness(a) >= sparseness(b) {
                    (a, b)
                } else {
                    (b, a)
                };
                let points = self.points(listed, stretch)?;
                self.sift(points, probed, true)
            }
            Node::Set(Combinator::Except, a, b) => {
                let points = self.points(a, stretch)?;
                self.sift(points, b, false)
            }
            Node::Choose {
                test,
                then,
                otherwise,
            } => {
                let chosen = self.chosen(test, then, otherwise)?;
                self.points(chosen, stretch)
            }
            Node::Filter { .. } => self.filtered(node, stretch),
            Node::Select {
                input,
                window,
                pick,
            } => self.selected(input, window, pick, stretch),
            Node::Segment {
                input,
                window,
                drop_edges: true,
                ..
            } => {
                let stretch = self.without_edges(window, stretch)?;
                self.points(input, stretch)
            }
            Node::Members { input, window } => self.members(input, window, stretch),
            Node::Move {
                input,
                how: Move::Snap { window },
            } => self.snapped(input, window, stretch),
            item @ Node::Move { .. } if let Some(axis) = self.plan.rolled_axis(item) => {
                self.points(axis, stretch)
            }
            Node::Move { input, how } => match self.plan[node].facts.joined {
                Some((first, by)) => self.moved(first, how.with_steps(by.into()), stretch),
                None => self.moved(input, how, stretch),
            },
            Node::At { input, days, ticks } => self.timed(input, days, ticks, stretch),
            Node::Count {
                input,
                rule: Counting::Stride,
                count: every,
                anchor: from,
            } => self.strided(node, input, every, from, stretch),
            Node::Count {
                input,
                rule: Counting::Take,
                count,
                anchor: from,
            } => self.taken(node, input, count, from, stretch),
            // The hull of `takeLast` is exact.
            Node::Segment { input, .. }
            | Node::Count {
                input,
                rule: Counting::TakeLast,
                ..
            }
            | Node::Claim { input, .. } => self.points(input, stretch),
            Node::Sessions(SessionEdge::Opens, sessions) => self.session_opens(sessions, stretch),
            Node::Sessions(SessionEdge::Closes, sessions) => self.session_closes(sessions, stretch),
        }
    }

    /// A whole run of unions is merged at once, as a tournament, so that no point is passed along all of it.
    fn united(&mut self, a: NodeId, b: NodeId, stretch: Interval) -> Result<Vec<Instant>> {
        let is_union =
            |node: NodeId| matches!(self.plan[node].item, Node::Set(Combinator::Union, ..));
        if !is_union(a) && !is_union(b) {
            return Ok(union(self.points(a, stretch)?, self.points(b, stretch)?));
        }
        let mut pending = vec![b, a];
        let mut seen = FxHashSet::default();
        // Each list is more than twice as long as the next.
        let mut lists = Vec::<Vec<Instant>>::new();
        while let Some(node) = pending.pop() {
            self.budget.spend(cost::VISIT)?;
            let mut points = match self.plan[node].item {
                _ if !seen.insert(node) => vec![],
                Node::Set(Combinator::Union, a, b)
                    if !self.state(node).known.stretch.encloses(stretch) =>
                {
                    pending.extend([b, a]);
                    continue;
                }
                _ => self.points(node, stretch)?,
            };
            while let Some(last) =
                lists.pop_if(|last| pending.is_empty() || last.len() <= 2 * points.len())
            {
                points = union(last, points);
                self.budget.spend(cost::POINT_MERGED * points.len())?;
            }
            if points.len() > MAX_POINTS {
                return Ok(points);
            }
            lists.push(points);
        }
        Ok(lists.pop().unwrap_or_default())
    }

    /// The stream that `test ? then : otherwise` stands for.
    pub(super) fn chosen(
        &mut self,
        test: Scalar,
        then: NodeId,
        otherwise: NodeId,
    ) -> Result<NodeId> {
        Ok(if self.value(test)? != 0.0 {
            then
        } else {
            otherwise
        })
    }

    /// Keeps the points that are in `other`, or those that are not. `other` is read only near them.
    pub(super) fn sift(
        &mut self,
        mut points: Vec<Instant>,
        other: NodeId,
        keep_members: bool,
    ) -> Result<Vec<Instant>> {
        let pace = self.pace(other);
        let mut read = 0;
        let mut kept = 0;
        self.budget
            .spend(points.len() / cost::COMPARISONS_PER_STEP)?;
        if let Node::Pattern { grid, length, mask } = self.plan[other].item {
            let mut number_of = grid.tick_numberer();
            let is_member = |number: i64| mask >> number.rem_euclid(length.into()) & 1 == 1;
            points.retain(|&point| number_of(point).is_some_and(is_member) == keep_members);
            return Ok(points);
        }
        while read < points.len() {
            let batch =
                points[read..].partition_point(|&point| point < points[read].plus(CHUNK * pace));
            let stretch = Interval::around(&points[read..read + batch]);
            let batch = if stretch.length() / pace > POINTS_PER_SEARCH * batch as i64 {
                1
            } else {
                batch
            };
            let others = self.points(other, Interval::around(&points[read..read + batch]))?;
            let mut next = 0;
            for index in read..read + batch {
                let point = points[index];
                while others.get(next).is_some_and(|&other| other < point) {
                    next += 1;
                }
                points[kept] = point;
                kept += usize::from((others.get(next) == Some(&point)) == keep_members);
            }
            read += batch;
        }
        points.truncate(kept);
        Ok(points)
    }
}

pub fn chunks(stretch: Interval, width: Duration) -> impl Iterator<Item = Interval> {
    let from = move |start: Instant| {
        (start < stretch.end).then(|| Interval::new(start, (start + width).min(stretch.end)))
    };
    std::iter::successors(from(stretch.start), move |piece| from(piece.end))
}

/// The ticks in a stretch whose number, modulo `length`, is a bit of `mask`, which is not 0.
fn ticks(grid: Grid, stretch: Interval, length: u8, mask: u64) -> Vec<Instant> {
    let numbers = grid.number_from(stretch.start)..grid.number_from(stretch.end);
    let mut points = vec![];
    if (length, mask) == (1, 1) {
        grid.append(numbers, &mut points);
        return points;
    }
    let skipped = numbers.start.rem_euclid(length.into());
    let mut turn = numbers.start - skipped;
    let mut bits = mask >> skipped << skipped;
    let count = set_before(numbers.end, length, mask) - set_before(numbers.start, length, mask);
    let set = (0..count).map(move |_| {
        if bits == 0 {
            turn += i64::from(length);
            bits = mask;
        }
        let number = turn + i64::from(bits.trailing_zeros());
        bits &= bits - 1;
        number
    });
    grid.append(set, &mut points);
    points
}

/// How many of the numbers from 0 up to this one are, modulo `length`, a bit of `mask`.
pub(super) fn set_before(number: i64, length: u8, mask: u64) -> i64 {
    let of_last_turn = mask & ((1 << number.rem_euclid(length.into())) - 1);
    number.div_euclid(length.into()) * i64::from(mask.count_ones())
        + i64::from(of_last_turn.count_ones())
}

/// Those in `stretch`, as a sorted set.
pub fn tidied(mut points: Vec<Instant>, stretch: Interval) -> Vec<Instant> {
    points.retain(|&point| stretch.contains(point));
    points.sort();
    points.dedup();
    points
}

fn union(a: Vec<Instant>, b: Vec<Instant>) -> Vec<Instant> {
    if a.is_empty() || b.is_empty() {
        return if a.is_empty() { b } else { a };
    }
    let mut points = Vec::with_capacity(a.len() + b.len());
    let mut i = 0;
    let mut j = 0;
    while let (Some(&x), Some(&y)) = (a.get(i), b.get(j)) {
        points.push(x.min(y));
        i += usize::from(x <= y);
        j += usize::from(y <= x);
    }
    points.extend_from_slice(&a[i..]);
    points.extend_from_slice(&b[j..]);
    points
}
