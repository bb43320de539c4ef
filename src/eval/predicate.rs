//! `filter`. A point whose test needs data that is not there is dropped.

use super::Evaluator;
use crate::diagnostic::Result;
use crate::plan::{Node, NodeId, Scalar, Term, Variable, Window, WindowId};
use crate::time::interval::merged;
use crate::time::{DAY, Instant, Interval};

/// Rows tested at once, few enough for their columns to stay in the processor's cache.
pub(super) const BATCH: usize = 2048;

impl Evaluator<'_> {
    pub(super) fn filtered(&mut self, node: NodeId, stretch: Interval) -> Result<Vec<Instant>> {
        let Node::Filter {
            input,
            test,
            variable,
        } = self.plan[node].item
        else {
            unreachable!("only a filter has a predicate")
        };
        let days = self.sampled_days(input, test, variable);
        let Some(days) = days.filter(|_| stretch.length() > 64 * self.pace(input)) else {
            let points = self.points(input, stretch)?;
            return self.passing(node, points);
        };
        // The test reads only the day, so one point can answer for all of its day.
        let whole = self.whole_windows(days, stretch)?;
        let samples = self.firsts(input, days, whole)?;
        let mut runs = vec![];
        for sample in self.passing(node, samples)? {
            runs.push(self.frame(days, sample)?.stretch.meet(stretch));
        }
        let mut points = vec![];
        for run in merged(runs) {
            points.extend(self.points(input, run)?);
        }
        Ok(points)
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
        (self.pace(input) * 32 <= DAY).then(|| self.days_read(test, variable, &mut 64))??
    }

    /// `Some` if a value is the same all day, with the days if it reads the point at all.
    pub(super) fn days_read(
        &self,
        value: Scalar,
        variable: Variable,
        effort: &mut u32,
    ) -> Option<Option<WindowId>> {
        let Some(term) = self
            .plan
            .term_of(value)
            .filter(|_| self.plan.facts_of(value).free >> variable & 1 == 1)
        else {
            return Some(None);
        };
        *effort = effort.checked_sub(1)?;
        if matches!(
            term,
            Term::Variable(_) | Term::Row { .. } | Term::IsOpen { .. }
        ) || term
            .streams()
            .any(|stream| self.plan[stream].facts.free != 0)
        {
            return None;
        }
        let mut parts: Vec<_> = term
            .windows()
            .map(|window| self.days_under(window).map(Some))
            .collect();
        if parts.is_empty() {
            term.for_each_operand(|operand| parts.push(self.days_read(operand, variable, effort)));
        } else {
            term.for_each_operand(|point| {
                parts.extend(
                    (self.plan.term_of(point) != Some(Term::Variable(variable)))
                        .then(|| self.days_read(point, variable, effort)),
                )
            });
        }
        parts.into_iter().try_fold(None, |days, part| {
            part.filter(|&part| days.is_none() || part.is_none() || part == days)
                .map(|part| days.or(part))
        })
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
