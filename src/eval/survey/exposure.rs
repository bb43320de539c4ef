//! Which gaps a predicate could read, and from which points, as its terms alone show.

use super::{Exposure, NEAR_EDGE, tolerated};
use crate::cost;
use crate::diagnostic::Result;
use crate::eval::Evaluator;
use crate::eval::annotations::{Entries, Layer};
use crate::plan::{Arithmetic, Scalar, Term, Variable, Window};
use crate::time::{FUTURE, Interval, MILLISECOND, PAST};
use rustc_hash::FxHashSet;

impl Evaluator<'_> {
    /// The parts of a value that read partial data, each once. `enter` says whether to look inside one.
    fn partial_terms(
        &mut self,
        value: Scalar,
        mut enter: impl FnMut(&mut Self, Term) -> Result<bool>,
    ) -> Result<()> {
        let mut pending = vec![value];
        let mut seen = FxHashSet::default();
        while let Some(value) = pending.pop() {
            self.budget.spend(cost::VISIT)?;
            if let Some(term) = self
                .plan
                .term_of(value)
                .filter(|_| self.plan.facts_of(value).partial && seen.insert(value))
                && enter(self, term)?
            {
                term.for_each_operand(|operand| pending.push(operand));
            }
        }
        Ok(())
    }

    pub(super) fn exposures(
        &mut self,
        value: Scalar,
        variable: Variable,
        layer: Layer,
    ) -> Result<Vec<Exposure>> {
        let mut exposures = vec![];
        self.partial_terms(value, |evaluator, term| {
            let Some(point) = term.point() else {
                return Ok(true);
            };
            let is_costly = evaluator.is_planned_per_row(term, variable);
            for (source, gap) in if is_costly {
                evaluator.table_gaps()
            } else {
                evaluator.gaps_read(term, layer)?
            } {
                evaluator.budget.spend(cost::GAP_SURVEYED)?;
                let readers = match is_costly {
                    true => gap.widen(NEAR_EDGE),
                    false => evaluator
                        .read_through(term, gap)
                        .and_then(|read| evaluator.readers_of(point, variable, read))?,
                };
                exposures.push(Exposure {
                    source,
                    gap,
                    readers,
                    is_costly,
                });
            }
            Ok(true)
        })?;
        exposures.retain(|exposure| !exposure.readers.is_empty());
        exposures.sort();
        exposures.dedup();
        Ok(exposures)
    }

    /// A stream made from the point itself has no gaps of its own to go by.
    fn table_gaps(&self) -> Entries {
        self.plan
            .sources
            .iter()
            .flat_map(crate::plan::Source::gaps)
            .collect()
    }

    fn gaps_read(&mut self, term: Term, layer: Layer) -> Result<Entries> {
        let mut gaps = vec![];
        for stream in term.streams() {
            gaps.extend(self.marks(stream, layer)?.iter());
        }
        for window in term.windows() {
            gaps.extend(self.window_marks(window, layer)?.iter());
        }
        Ok(gaps)
    }

    /// The instants at which a term reads a gap.
    fn read_through(&mut self, term: Term, gap: Interval) -> Result<Interval> {
        if let Term::IsOpen { sessions, .. } = term {
            return self.through_session(sessions, gap);
        }
        term.windows().try_fold(gap, |read, window| {
            // Where a window ends depends on the instant just after it.
            let start = if self.plan[window].facts.partial {
                gap.start.plus(-MILLISECOND)
            } else {
                gap.start
            };
            Ok(read.join(self.whole_windows(window, Interval::new(start, gap.end))?))
        })
    }

    /// The values of the variable for which `point` lies in `read`.
    fn readers_of(
        &mut self,
        point: Scalar,
        variable: Variable,
        read: Interval,
    ) -> Result<Interval> {
        match self.plan.term_of(point) {
            _ if !self.plan.facts_of(point).reads(variable) => {
                let at = tolerated(self.instant(point))?;
                Ok(if at.is_none_or(|at| read.contains(at)) {
                    Interval::ALL
                } else {
                    Interval::EMPTY
                })
            }
            Some(Term::Variable(_)) => Ok(read),
            Some(Term::WindowStart { window, point })
                if !self.plan[window].facts.reads(variable) =>
            {
                let whole = self.whole_windows(window, read)?;
                self.descend(cost::VISIT, |evaluator| {
                    evaluator.readers_of(point, variable, whole)
                })
            }
            _ => Ok(Interval::ALL),
        }
    }

    /// Where a count of windows passes over some that are in doubt, and so could come out otherwise.
    pub(super) fn recounts(&mut self, value: Scalar, variable: Variable) -> Result<Entries> {
        let mut entries = vec![];
        let plan = self.plan;
        let ordinal = |value| match plan.term_of(value) {
            Some(Term::Ordinal { window, point })
                if plan[window].facts.partial && !plan[window].facts.reads(variable) =>
            {
                Some((window, point))
            }
            _ => None,
        };
        self.partial_terms(value, |evaluator, term| {
            let (window, point, origin) = match term {
                // A list that is indexed by a table's windows is extended with the table.
                Term::Item { index, .. } if ordinal(index).is_some() => return Ok(false),
                Term::Arithmetic(Arithmetic::Subtract, a, b) => match (ordinal(a), ordinal(b)) {
                    (Some((window, point)), Some((same, origin)))
                        if window == same && origin.instant().is_some() =>
                    {
                        (window, point, origin.instant())
                    }
                    _ => return Ok(true),
                },
                Term::Ordinal { window, point }
                    if !evaluator.is_planned_per_row(term, variable) =>
                {
                    match plan[window].item {
                        Window::Segments { epoch, .. } => (window, point, epoch),
                        _ => return Ok(true),
                    }
                }
                Term::OrdinalIn {
                    unit, frame, point, ..
                } if !evaluator.is_planned_per_row(term, variable) => {
                    for (source, gap) in evaluator.count_doubts(unit)? {
                        let rest =
                            Interval::new(gap.start, evaluator.whole_windows(frame, gap)?.end);
                        entries.push((source, evaluator.readers_of(point, variable, rest)?));
                    }
                    return Ok(true);
                }
                _ => return Ok(true),
            };
            let origin = origin.unwrap_or(PAST);
            for (source, gap) in evaluator.count_doubts(window)? {
                let later =
                    (gap.end > origin.next()).then(|| Interval::new(gap.start.max(origin), FUTURE));
                let earlier =
                    (gap.start <= origin).then(|| Interval::new(PAST, gap.end.min(origin)));
                for beyond in later
                    .into_iter()
                    .chain(earlier)
                    .filter(|beyond| !beyond.is_empty())
                {
                    entries.push((source, evaluator.readers_of(point, variable, beyond)?));
                }
            }
            Ok(false)
        })?;
        Ok(entries)
    }

    /// Where a test can come to read partial data. A later clause is read only where the earlier one leaves the answer open.
    pub(super) fn may_read(
        &mut self,
        test: Scalar,
        variable: Variable,
        effort: u32,
    ) -> Result<Interval> {
        match self.plan.term_of(test) {
            _ if !self.plan.facts_of(test).partial => Ok(Interval::EMPTY),
            Some(term @ (Term::And(earlier, later) | Term::Or(earlier, later))) if effort > 0 => {
                let by_earlier = self.may_read(earlier, variable, effort - 1)?;
                if by_earlier == Interval::ALL || !self.plan.facts_of(later).partial {
                    return Ok(by_earlier);
                }
                let open = tolerated(self.may_give(
                    earlier,
                    matches!(term, Term::And(..)),
                    variable,
                    true,
                ))?;
                Ok(by_earlier.join(open.unwrap_or(Interval::ALL)))
            }
            _ => Ok(Interval::ALL),
        }
    }
}
