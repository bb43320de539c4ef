//! `filter`. A point whose test needs data that is not there is dropped.

use super::Evaluator;
use super::sieve::DENSE;
use crate::diagnostic::Result;
use crate::plan::{Node, NodeId, Scalar, Term, Variable, Window, WindowId};
use crate::time::{DAY, Instant, Interval};

/// Rows tested at once, few enough for their columns to stay in the processor's cache.
pub(super) const BATCH: usize = 2048;
/// No more of a value is looked through for the windows that it reads.
const MOST_TERMS: usize = 128;

impl Evaluator<'_> {
    pub(super) fn filtered(&mut self, node: NodeId, stretch: Interval) -> Result<Vec<Instant>> {
        let input = self.plan[node].item.input().expect("a filter has an input");
        let sieve = self.sieve(node);
        let Some(sieve) = sieve.filter(|_| stretch.length() > 2 * DENSE * self.pace(input)) else {
            let points = self.points(input, stretch)?;
            return self.passing(node, points);
        };
        let mut kept = vec![];
        for run in self.runs_through(&sieve, stretch)? {
            let points = self.points(input, run.stretch)?;
            kept.extend(if run.is_sure {
                points
            } else {
                self.passing(node, points)?
            });
        }
        Ok(kept)
    }

    fn passing(&mut self, node: NodeId, mut points: Vec<Instant>) -> Result<Vec<Instant>> {
        let Node::Filter { test, variable, .. } = self.plan[node].item else {
            unreachable!("only a filter has a predicate")
        };
        let mut kept = 0;
        for start in (0..points.len()).step_by(BATCH) {
            let rows: Vec<f64> = points[start..]
                .iter()
                .take(BATCH)
                .map(|point| point.to_value())
                .collect();
            for (offset, verdict) in self.column(test, variable, &rows)?.into_iter().enumerate() {
                points[kept] = points[start + offset];
                kept += usize::from(verdict == 1.0);
            }
        }
        points.truncate(kept);
        Ok(points)
    }

    /// The days, where the input has many points a day and the test gives them all one answer.
    pub(super) fn sampled_days(
        &self,
        input: NodeId,
        test: Scalar,
        variable: Variable,
    ) -> Option<WindowId> {
        (self.pace(input) * DENSE <= DAY).then(|| self.days_read(test, variable))??
    }

    /// `Some` if a value is the same all day, with the days if it reads the point at all.
    pub(super) fn days_read(&self, value: Scalar, variable: Variable) -> Option<Option<WindowId>> {
        let windows = self.windows_read(value, variable)?;
        windows.into_iter().try_fold(None, |known, window| {
            let days = self.days_under(window)?;
            known
                .is_none_or(|known| known == days)
                .then_some(Some(days))
        })
    }

    /// `Some` if a value reads the point only by the windows that hold it.
    pub(super) fn windows_read(&self, value: Scalar, variable: Variable) -> Option<Vec<WindowId>> {
        let mut windows = vec![];
        let mut pending = vec![value];
        for _ in 0..MOST_TERMS {
            let Some(value) = pending.pop() else {
                return Some(windows);
            };
            let reads = |value: Scalar| self.plan.facts_of(value).reads(variable);
            let Some(term) = self.plan.term_of(value).filter(|_| reads(value)) else {
                continue;
            };
            let is_fixed = |window: WindowId| {
                self.plan[window].facts.free == 0 && !self.plan[window].facts.fallible
            };
            if matches!(
                term,
                Term::Variable(_) | Term::Row { .. } | Term::IsOpen { .. }
            ) || term
                .streams()
                .any(|stream| self.plan[stream].facts.free != 0)
                || !term.windows().all(is_fixed)
            {
                return None;
            }
            if term.point().and_then(|point| self.plan.term_of(point))
                == Some(Term::Variable(variable))
            {
                windows.extend(term.windows());
                windows.sort_by_key(|window| window.0);
                windows.dedup();
            } else {
                term.for_each_operand(|operand| pending.extend(reads(operand).then_some(operand)));
            }
        }
        None
    }

    /// The plain days of which these windows are made.
    fn days_under(&self, mut window: WindowId) -> Option<WindowId> {
        while let Window::Group { unit, .. } = self.plan[window].item {
            window = Some(unit).filter(|_| self.plan[window].facts.free == 0)?;
        }
        let zone = match self.plan[window].item {
            Window::Grid(grid) => grid.zone_of_day_starts()?,
            Window::Months(zone) => zone,
            _ => return None,
        };
        let days = self.plan.windows.entries.iter().take(64).position(
            |entry| matches!(entry.item, Window::Grid(grid) if grid.of_days() == Some(zone)),
        )?;
        Some(WindowId(days as u32))
    }
}
