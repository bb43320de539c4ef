//! Counting without listing, and the stages that count from an anchor.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::{Fault, Result};
use crate::plan::{Counting, Move, Node, NodeId, Pick, Scalar, Sizes, Window, WindowId};
use crate::syntax::ast::Combinator;
use crate::time::{CalendarLength, DAY, FUTURE, HOUR, Instant, Interval, PAST};

/// How many points lie from an anchor up to `until`; negative before the anchor.
#[derive(Clone, Copy)]
pub struct Tally {
    pub until: Instant,
    pub count: i64,
}

impl Evaluator<'_> {
    pub fn count(&mut self, node: NodeId, stretch: Interval) -> Result<i64> {
        let stretch = self.reachable(node, stretch)?;
        self.budget.spend(cost::VISIT)?;
        let known = &self.state(node).known;
        if stretch.is_empty() || known.stretch.encloses(stretch) {
            return Ok(stretch.slice(&known.points).len() as i64);
        }
        match self.plan[node].item {
            Node::Ticks { grid, .. } if grid.is_unbroken(stretch) => {
                return Ok(grid.number_from(stretch.end) - grid.number_from(stretch.start));
            }
            Node::Table { points, .. } => return Ok(stretch.slice(points).len() as i64),
            _ if stretch.length() / self.pace(node) < 64 => {
                return self.count_by_listing(node, stretch);
            }
            Node::Pattern { grid, length, mask } if grid.is_unbroken(stretch) => {
                let before = |at| super::points::set_before(grid.number_from(at), length, mask);
                return Ok(before(stretch.end) - before(stretch.start));
            }
            item if let Some(axis) = self.plan.rolled_axis(item) => {
                return self.descend(cost::VISIT, |evaluator| evaluator.count(axis, stretch));
            }
            Node::Move {
                input,
                how: Move::Along { axis, by },
            } if self.plan.proves_subset(input, axis) => {
                let by = self.whole(by, i64::MIN)?;
                let origins = self.along(axis, stretch, -by)?;
                if origins.is_bounded() {
                    return self.descend(cost::VISIT, |evaluator| evaluator.count(input, origins));
                }
            }
            Node::Move {
                input,
                how:
                    Move::Advance {
                        zone,
                        unit: unit @ CalendarLength::Days(_),
                        by,
                    },
            } if self.pace(input) <= HOUR => {
                let distance = unit.times(self.whole(by, i64::MIN)?);
                return self.descend(cost::VISIT, |evaluator| {
                    evaluator.count_advanced([node, input], zone, distance, stretch)
                });
            }
            Node::Count {
                input,
                rule: Counting::Stride,
                count,
                anchor,
            } => {
                let every = self.whole(count, 1)?;
                return self.descend(cost::VISIT, |evaluator| {
                    let mut kept_before = |at| {
                        Ok::<_, Fault>(
                            (evaluator.counted(node, input, anchor, at)? - 1).div_euclid(every),
                        )
                    };
                    Ok(-kept_before(stretch.start)? + kept_before(stretch.end)?)
                });
            }
            Node::Filter { input, .. } if let Some(sieve) = self.sieve(node) => {
                return self.count_by_runs(node, input, &sieve, stretch);
            }
            Node::Set(combinator, rule, table)
                if self.plan[table].facts.tabular && !self.plan[rule].facts.tabular =>
            {
                return self.descend(cost::VISIT, |evaluator| {
                    evaluator.count_with_table(combinator, rule, table, stretch)
                });
            }
            _ => {}
        }
        if let Some(window) = self.one_in_each(node) {
            let first = self.frame(window, stretch.start)?.stretch;
            let last = self.frame(window, stretch.end.previous())?.stretch;
            if first.end <= last.start {
                let whole = self.number(window, last.start)? - self.number(window, first.end)?;
                return Ok(self.count_by_listing(node, stretch.meet(first))?
                    + whole
                    + self.count_by_listing(node, stretch.meet(last))?);
            }
        }
        let Some((rhythm, zone)) = self
            .rhythm(node)?
            .and_then(|rhythm| Some((rhythm, rhythm.zone?)))
        else {
            return self.count_by_listing(node, stretch);
        };
        let odd = if rhythm.odd.overlaps(stretch) {
            rhythm.odd.meet(stretch)
        } else {
            Interval::new(stretch.end, stretch.end)
        };
        let mut count = self.count_by_listing(node, odd)?;
        for part in [
            Interval::new(stretch.start, odd.start),
            Interval::new(odd.end, stretch.end),
        ] {
            let first = zone.day(part.start) + 1;
            let periods = (zone.day(part.end) - first) / rhythm.days;
            if periods < 2 {
                count += self.count_by_listing(node, part)?;
                continue;
            }
            let repeating = zone.days(first, first + periods * rhythm.days);
            count += self.count_by_listing(node, Interval::new(part.start, repeating.start))?;
            count +=
                periods * self.count_by_listing(node, zone.days(first, first + rhythm.days))?;
            count += self.count_by_listing(node, Interval::new(repeating.end, part.end))?;
        }
        Ok(count)
    }

    /// Only the table's points are listed.
    fn count_with_table(
        &mut self,
        combinator: Combinator,
        rule: NodeId,
        table: NodeId,
        stretch: Interval,
    ) -> Result<i64> {
        let listed = self.points(table, stretch)?;
        let all = listed.len() as i64;
        let shared = self.sift(listed, rule, true)?.len() as i64;
        Ok(match combinator {
            Combinator::Intersect => shared,
            Combinator::Except => self.count(rule, stretch)? - shared,
            Combinator::Union => self.count(rule, stretch)? + all - shared,
        })
    }

    pub(super) fn count_by_listing(&mut self, node: NodeId, stretch: Interval) -> Result<i64> {
        self.pieces(node, stretch)?.try_fold(0, |count, piece| {
            Ok(count + piece.slice(&self.cover(node, piece)?.points).len() as i64)
        })
    }

    pub(super) fn counts_quickly(&mut self, node: NodeId) -> Result<bool> {
        Ok(self.one_in_each(node).is_some()
            || self.sieve(node).is_some_and(|sieve| sieve.is_whole)
            || self.rhythm(node)?.is_some_and(|rhythm| rhythm.days < 1000))
    }

    /// The months, or runs of months, in each of which the node surely has exactly one point.
    fn one_in_each(&self, node: NodeId) -> Option<WindowId> {
        let (input, window, pick) = match self.plan[node].item {
            Node::Select {
                input,
                window,
                pick,
            } => (input, window, pick),
            _ => return None,
        };
        let (grid, length, count) = match self.plan[input].item {
            Node::Ticks { grid, from: PAST } => (grid, 1, 1),
            Node::Pattern { grid, length, mask } => {
                (grid, i64::from(length), i64::from(mask.count_ones()))
            }
            _ => return None,
        };
        let months = match self.plan[window].item {
            Window::Group {
                unit,
                sizes: Sizes::Repeating(_),
                ..
            } => unit,
            _ => window,
        };
        let zone = grid
            .zone_of_day_starts()
            .filter(|zone| zone.skipped_days.is_empty())?;
        let wanted = if let Pick::Nth(n) = pick {
            n.integer()?
        } else {
            1
        };
        (self.plan[months].item == Window::Months(zone)
            && 28 * DAY / (grid.step() * length) * count >= wanted)
            .then_some(window)
    }

    /// Moves a tally to another instant, counting only what lies between.
    pub(super) fn advance(&mut self, node: NodeId, tally: Tally, until: Instant) -> Result<Tally> {
        let between = self.count(
            node,
            Interval::new(tally.until.min(until), tally.until.max(until)),
        )?;
        Ok(Tally {
            until,
            count: tally.count
                + if until < tally.until {
                    -between
                } else {
                    between
                },
        })
    }

    /// How many input points lie from `anchor` up to `until`, remembered with `node`.
    fn counted(
        &mut self,
        node: NodeId,
        input: NodeId,
        anchor: Scalar,
        until: Instant,
    ) -> Result<i64> {
        let start = Tally {
            until: self.instant(anchor)?,
            count: 0,
        };
        let nearest = self
            .state(node)
            .tally
            .filter(|last| (last.until - until).abs() < until - start.until)
            .unwrap_or(start);
        let tally = self.advance(input, nearest, until)?;
        self.state(node).tally = Some(tally);
        Ok(tally.count)
    }

    pub(super) fn strided(
        &mut self,
        node: NodeId,
        input: NodeId,
        every: Scalar,
        from: Scalar,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let every = self.whole(every, 1)?;
        let skip = (-self.counted(node, input, from, stretch.start)?).rem_euclid(every);
        if every <= 32 {
            return Ok(self
                .points(input, stretch)?
                .into_iter()
                .skip(skip as usize)
                .step_by(every as usize)
                .collect());
        }
        let mut points = vec![];
        let mut next = self.seek(input, stretch.start, skip, stretch)?;
        while let Some(point) = next {
            points.push(point);
            next = self.seek(input, point, every, stretch)?;
        }
        Ok(points)
    }

    pub(super) fn taken(
        &mut self,
        node: NodeId,
        input: NodeId,
        count: Scalar,
        from: Scalar,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let count = self.whole(count, 1)?;
        let start = Tally {
            until: self.instant(from)?,
            count: 0,
        };
        // The tally only goes forward, and stops after the last point that is taken.
        let mut tally = self.state(node).tally.unwrap_or(start);
        if tally.count < count && tally.until < stretch.end {
            let ahead = Interval::new(tally.until, stretch.end);
            tally = match self.seek(input, ahead.start, count - tally.count - 1, ahead)? {
                Some(last) => Tally {
                    until: last.next(),
                    count,
                },
                None => self.advance(input, tally, ahead.end)?,
            };
            self.state(node).tally = Some(tally);
        }
        self.points(input, stretch.meet(Interval::new(PAST, tally.until)))
    }

    /// The stretch in which a count keeps points. The far end is infinite if the input runs out first,
    /// or if `take` goes on past `horizon`.
    pub(super) fn counted_stretch(
        &mut self,
        input: NodeId,
        rule: Counting,
        count: Scalar,
        anchor: Scalar,
        horizon: Instant,
    ) -> Result<Interval> {
        let count = self.whole(count, 1)?;
        let anchor = self.instant(anchor)?;
        Ok(match rule {
            Counting::Stride => Interval::new(anchor, FUTURE),
            Counting::Take => {
                let last = self.seek(input, anchor, count - 1, Interval::new(PAST, horizon))?;
                Interval::new(anchor, last.map_or(FUTURE, Instant::next))
            }
            Counting::TakeLast => {
                Interval::new(self.step(input, anchor.next(), -count)?, anchor.next())
            }
        })
    }
}
