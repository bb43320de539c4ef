//! A predicate on a dense stream, tested clause by clause at each one's own grain: one instant answers for all that
//! share its month, its hour or its session.

use super::Evaluator;
use super::points::{CHUNK, chunks};
use super::predicate::BATCH;
use super::survey::tolerated;
use crate::cost;
use crate::diagnostic::Result;
use crate::plan::{Counting, Node, NodeId, Scalar, Sessions, Term, Variable, Way, WindowId};
use crate::syntax::ast::Combinator;
use crate::time::{DAY, Duration, Instant, Interval, PAST};
use std::rc::Rc;

/// A clause is worth testing by windows that hold at least this many points.
pub const DENSE: i64 = 32;
const MOST_CLAUSES: usize = 16;
/// How many streams are looked through for a stretch that can be skipped, and how often the look ahead doubles.
const MOST_STREAMS: u32 = 32;
const DOUBLINGS: usize = 10;

/// The clauses of one filter that are coarser than its input.
pub struct Sieve {
    clauses: Vec<Clause>,
    variable: Variable,
    /// The predicate has no other clause.
    pub is_whole: bool,
    /// Nor any other that can fail.
    has_all_failures: bool,
    /// That of the shortest windows.
    pace: Duration,
}

/// One operand of a chain of `and`.
struct Clause {
    test: Scalar,
    /// It changes only at the edges of these windows, and of this stretch. `isOpen` has neither.
    windows: Vec<WindowId>,
    limit: Interval,
}

/// A stretch in which points may pass a filter.
#[derive(Clone, Copy)]
pub struct Run {
    pub stretch: Interval,
    /// They all do.
    pub is_sure: bool,
}

impl Evaluator<'_> {
    /// `None` unless the node is a filter that has such clauses.
    #[inline]
    pub(super) fn sieve(&mut self, node: NodeId) -> Option<Rc<Sieve>> {
        match self.plan[node].item {
            Node::Filter {
                input,
                test,
                variable,
            } if self.pace(input) * DENSE <= DAY => {
                if self.state(node).sieve.is_none() {
                    let sieve = self.new_sieve(test, variable, self.pace(input));
                    self.state(node).sieve = Some(sieve.map(Rc::new));
                }
                self.state(node).sieve.clone().flatten()
            }
            _ => None,
        }
    }

    fn new_sieve(&self, test: Scalar, variable: Variable, pace: Duration) -> Option<Sieve> {
        let mut sieve = Sieve {
            clauses: vec![],
            variable,
            is_whole: true,
            has_all_failures: true,
            pace: 366 * DAY,
        };
        let mut pending = vec![test];
        for _ in 0..2 * MOST_CLAUSES {
            let Some(clause) = pending.pop() else { break };
            if let Some(Term::And(a, b)) = self.plan.term_of(clause) {
                pending.extend([b, a]);
                continue;
            }
            let limit = self.limit_tested(clause, variable);
            let grain = match self.sessions_tested(clause, variable) {
                Some(_) => Some((vec![], DAY / 2)),
                None if limit.is_some() => Some((vec![], sieve.pace)),
                None => self.windows_read(clause, variable).map(|windows| {
                    let paces = windows.iter().map(|&window| self.plan[window].facts.pace);
                    let shortest = paces.min().unwrap_or(sieve.pace);
                    (windows, shortest)
                }),
            };
            match grain.filter(|&(_, own)| own >= pace * DENSE) {
                Some((windows, own)) => {
                    sieve.clauses.push(Clause {
                        test: clause,
                        windows,
                        limit: limit.map_or(Interval::ALL, Interval::instant),
                    });
                    sieve.pace = sieve.pace.min(own);
                }
                // A later clause must not keep from this one a point on which it fails.
                None if self.plan.facts_of(clause).fallible => {
                    sieve.has_all_failures = false;
                    break;
                }
                None => sieve.is_whole = false,
            }
        }
        sieve.has_all_failures &= pending.is_empty();
        sieve.is_whole &= sieve.has_all_failures;
        (!sieve.clauses.is_empty()).then_some(sieve)
    }

    /// The runs in a stretch, in order.
    pub(super) fn runs_through(&mut self, sieve: &Sieve, stretch: Interval) -> Result<Vec<Run>> {
        Ok(self.sieved(sieve, stretch)?.0)
    }

    /// The parts of a stretch in which a filter's predicate may fail.
    pub(super) fn may_fail(&mut self, node: NodeId, stretch: Interval) -> Result<Vec<Interval>> {
        let Some(sieve) = self.sieve(node).filter(|sieve| sieve.has_all_failures) else {
            return Ok(vec![stretch]);
        };
        let mut failing = vec![];
        for piece in chunks(self.reachable(node, stretch)?, CHUNK * sieve.pace) {
            failing.extend(self.sieved(&sieve, piece)?.1.then_some(piece));
        }
        Ok(failing)
    }

    /// With whether a clause failed.
    fn sieved(&mut self, sieve: &Sieve, stretch: Interval) -> Result<(Vec<Run>, bool)> {
        self.budget.spend(cost::NODE_EVALUATED)?;
        let mut runs = vec![Run {
            stretch,
            is_sure: sieve.is_whole,
        }];
        for clause in &sieve.clauses {
            let finer = match self.sessions_tested(clause.test, sieve.variable) {
                Some(sessions) => self.open_runs(&runs, sessions, clause.test, sieve.variable),
                None => self.passing_runs(&runs, clause, sieve.variable),
            };
            // Whether a failure counts depends on the points themselves.
            let Some(finer) = tolerated(finer)? else {
                runs.iter_mut().for_each(|run| run.is_sure = false);
                return Ok((runs, true));
            };
            runs = finer;
        }
        Ok((runs, false))
    }

    fn passing_runs(
        &mut self,
        runs: &[Run],
        clause: &Clause,
        variable: Variable,
    ) -> Result<Vec<Run>> {
        let mut pieces = vec![];
        for run in runs {
            let mut start = run.stretch.start;
            while start < run.stretch.end {
                let edges = [clause.limit.start, clause.limit.end].into_iter();
                let mut end = edges
                    .filter(|&edge| edge > start)
                    .fold(run.stretch.end, Instant::min);
                for &window in &clause.windows {
                    end = end.min(self.frame(window, start)?.stretch.end);
                }
                pieces.push(Run {
                    stretch: Interval::new(start, end),
                    ..*run
                });
                start = end;
            }
        }
        let mut passing = Vec::<Run>::new();
        for batch in pieces.chunks(BATCH) {
            let starts = Vec::from_iter(batch.iter().map(|piece| piece.stretch.start.to_value()));
            let verdicts = self.column(clause.test, variable, &starts)?;
            for (&piece, _) in batch
                .iter()
                .zip(verdicts)
                .filter(|&(_, verdict)| verdict == 1.0)
            {
                match passing.last_mut() {
                    Some(last)
                        if last.stretch.end == piece.stretch.start
                            && last.is_sure == piece.is_sure =>
                    {
                        last.stretch.end = piece.stretch.end
                    }
                    _ => passing.push(piece),
                }
            }
        }
        Ok(passing)
    }

    /// A session that a gap in its data bears on is left to be tested point by point.
    fn open_runs(
        &mut self,
        runs: &[Run],
        sessions: &Sessions,
        clause: Scalar,
        variable: Variable,
    ) -> Result<Vec<Run>> {
        let gaps = [
            self.hearsay(sessions.sole_opens)?,
            self.hearsay(sessions.business_days)?,
        ];
        let known = self.may_give(clause, true, variable, true)?;
        let mut open = vec![];
        for run in runs.iter().filter(|run| run.stretch.overlaps(known)) {
            let stretch = run.stretch.meet(known);
            let under_way = self.opening_day(sessions, stretch.start)?;
            for own in self.open_stretches(sessions, stretch)? {
                let is_clear = gaps.iter().filter(|gaps| !gaps.is_empty()).all(|gaps| {
                    let day = under_way.filter(|_| own.start == stretch.start);
                    let day = day
                        .unwrap_or_else(|| sessions.zone.day_start(sessions.zone.day(own.start)));
                    !gaps.touches(Interval::new(day, own.end))
                });
                open.push(Run {
                    stretch: own,
                    is_sure: run.is_sure && is_clear,
                });
            }
        }
        Ok(open)
    }

    /// Only the points of runs that are not sure are listed.
    pub(super) fn count_by_runs(
        &mut self,
        node: NodeId,
        input: NodeId,
        sieve: &Sieve,
        stretch: Interval,
    ) -> Result<i64> {
        let mut count = 0;
        for piece in chunks(stretch, CHUNK * sieve.pace) {
            for run in self.runs_through(sieve, piece)? {
                count += match run.is_sure {
                    true => {
                        self.descend(cost::VISIT, |evaluator| evaluator.count(input, run.stretch))?
                    }
                    false => self.count_by_listing(node, run.stretch)?,
                };
            }
        }
        Ok(count)
    }

    /// A stretch, less some of its start (or of its end, going back) in which the node surely has no points.
    pub(super) fn past_silence(
        &mut self,
        node: NodeId,
        stretch: Interval,
        way: Way,
    ) -> Result<Interval> {
        self.awake(node, stretch, way, &mut { MOST_STREAMS })
    }

    fn awake(
        &mut self,
        node: NodeId,
        stretch: Interval,
        way: Way,
        effort: &mut u32,
    ) -> Result<Interval> {
        let mut rest = stretch.meet(self.hull(node)?);
        if rest.is_empty() || *effort == 0 {
            return Ok(rest);
        }
        *effort -= 1;
        self.budget.spend(cost::VISIT)?;
        if let Some(sieve) = self.sieve(node) {
            for width in (0..DOUBLINGS).map(|doubling| sieve.pace * (8 << doubling)) {
                let (near, far) = way.parted(rest, width);
                let runs = self.runs_through(&sieve, near)?;
                rest = runs.iter().map(|run| run.stretch).fold(far, Interval::join);
                if !runs.is_empty() || rest.is_empty() {
                    break;
                }
            }
        }
        Ok(match self.plan[node].item {
            Node::Move { how, .. } if let Some(axis) = how.axis() => {
                self.awake(axis, rest, way, effort)?
            }
            Node::Count {
                rule: Counting::Take,
                count,
                ..
            } if let Some(tally) = self.state(node).tally
                && Some(tally.count) == count.integer() =>
            {
                rest.meet(Interval::new(PAST, tally.until))
            }
            Node::Table { points, .. } => Interval::around(rest.slice(points)),
            Node::Set(Combinator::Union, a, b) => self
                .awake(a, rest, way, effort)?
                .join(self.awake(b, rest, way, effort)?),
            item => item
                .narrows()
                .map_or(Ok(rest), |input| self.awake(input, rest, way, effort))?,
        })
    }
}

impl<'p> Evaluator<'p> {
    /// The instant, if a clause just compares the point with one.
    fn limit_tested(&self, clause: Scalar, variable: Variable) -> Option<Instant> {
        let Term::Compare(_, point, limit) = self.plan.term_of(clause)? else {
            return None;
        };
        let is_point = self.plan.term_of(point) == Some(Term::Variable(variable));
        is_point.then(|| limit.instant())?
    }

    /// The sessions, if a clause is just `isOpen` of the point.
    fn sessions_tested(&self, clause: Scalar, variable: Variable) -> Option<&'p Sessions> {
        let term @ Term::IsOpen { sessions, point } = self.plan.term_of(clause)? else {
            return None;
        };
        let is_fixed = term
            .streams()
            .all(|stream| self.plan[stream].facts.free == 0);
        (is_fixed && self.plan.term_of(point) == Some(Term::Variable(variable))).then_some(sessions)
    }
}
