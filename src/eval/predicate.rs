//! `filter`. A point whose test needs data that is not there is dropped, and the gap is remembered.

use super::Evaluator;
use super::points::CHUNK;
use crate::diagnostic::Result;
use crate::plan::{Node, NodeId, Scalar, Term, Variable, Window, WindowId};
use crate::time::interval::merged;
use crate::time::{DAY, Interval, WRITABLE};

/// Rows tested at once, few enough for their columns to stay in the processor's cache.
const BATCH: usize = 2048;

impl Evaluator<'_> {
    pub(super) fn filtered(&mut self, node: NodeId, span: Interval) -> Result<Vec<i64>> {
        let Node::Filter { input, test, variable } = self.plan[node].item else { unreachable!("only a filter has a predicate") };
        let days = (self.pace(input) * 32 <= DAY).then(|| self.days_read(test, variable, &mut 64)).flatten().flatten();
        let Some(days) = days.filter(|_| span.length() > 64 * self.pace(input)) else {
            let points = self.points(input, span)?;
            return self.passing(node, points);
        };
        // The test reads only the day, so one point can answer for all of its day.
        let whole = self.whole_windows(days, span)?;
        let (samples, mut runs) = (self.firsts(input, days, whole)?, vec![]);
        for sample in self.passing(node, samples)? {
            runs.push(self.frame(days, sample)?.span.meet(span));
        }
        let mut points = vec![];
        for run in merged(runs) {
            points.extend(self.points(input, run)?);
        }
        Ok(points)
    }

    fn passing(&mut self, node: NodeId, mut points: Vec<i64>) -> Result<Vec<i64>> {
        let Node::Filter { test, variable, .. } = self.plan[node].item else { unreachable!("only a filter has a predicate") };
        let (outer, mut kept) = (std::mem::take(&mut self.hits), 0);
        let tested = (0..points.len()).step_by(BATCH).try_for_each(|start| {
            let rows: Vec<f64> = points[start..].iter().take(BATCH).map(|&point| point as f64).collect();
            for (offset, verdict) in self.column(test, variable, &rows)?.into_iter().enumerate() {
                points[kept] = points[start + offset];
                kept += usize::from(verdict == 1.0);
            }
            Ok(())
        });
        let hits = std::mem::replace(&mut self.hits, outer);
        let (is_closed, state) = (self.plan[node].facts.free == 0, self.state(node));
        if hits.iter().any(|&(source, span)| !state.met.includes(source, span)) {
            state.met = state.met.iter().chain(hits).collect();
            let (was_handed_on, size) = (state.annotations.take().is_some(), state.met.iter().count());
            self.stale |= was_handed_on && is_closed;
            self.budget.spend(40 * size)?;
        }
        points.truncate(kept);
        tested.map(|()| points)
    }

    /// `Some` if a value is the same all day, with the days if it reads the point at all.
    fn days_read(&self, value: Scalar, variable: Variable, effort: &mut u32) -> Option<Option<WindowId>> {
        let Some(term) = self.plan.term_of(value).filter(|_| self.plan.facts_of(value).free >> variable & 1 == 1) else {
            return Some(None);
        };
        *effort = effort.checked_sub(1)?;
        if matches!(term, Term::Variable(_) | Term::Row { .. } | Term::IsOpen { .. })
            || term.streams().any(|stream| self.plan[stream].facts.free != 0)
        {
            return None;
        }
        let mut parts: Vec<_> = term.windows().map(|window| self.days_under(window).map(Some)).collect();
        if parts.is_empty() {
            term.for_each_operand(|operand| parts.push(self.days_read(operand, variable, effort)));
        } else {
            term.for_each_operand(|point| {
                parts.extend(
                    (self.plan.term_of(point) != Some(Term::Variable(variable))).then(|| self.days_read(point, variable, effort)),
                )
            });
        }
        parts.into_iter().try_fold(None, |days, part| {
            part.filter(|&part| days.is_none() || part.is_none() || part == days).map(|part| days.or(part))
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
        let days = self
            .plan
            .windows
            .entries
            .iter()
            .take(64)
            .position(|entry| matches!(entry.item, Window::Grid(grid) if grid.of_days() == Some(zone)))?;
        Some(WindowId(days as u32))
    }

    /// Tests the points that could be the first to run into each gap in the predicate's data: those near
    /// the range, near the gap's edges, and at the input's ends. So the annotations do not depend on the range.
    pub(super) fn probe_gaps(&mut self, node: NodeId) -> Result<()> {
        let Node::Filter { input, test, variable } = self.plan[node].item else { unreachable!("only a filter has a predicate") };
        let mut probes = vec![self.near_range(input)];
        if !self.plan[input].facts.tabular {
            let mut edges = vec![];
            self.gap_edges(test, variable, &mut edges, &mut Default::default())?;
            let margin = (64 * self.pace(input)).clamp(self.margin(input), 400 * DAY);
            let mut places: Vec<_> = ends(&self.hull(input)?).collect();
            for edge in edges {
                let near = Interval::instant(edge).widen((100_000 * self.pace(input)).min(4000 * DAY));
                let (before, after) = (self.seek(input, edge, -1, near), self.seek(input, edge, 0, near));
                places.extend([Some(edge), tolerated(before)?.flatten(), tolerated(after)?.flatten()].into_iter().flatten());
            }
            probes.extend(places.into_iter().map(|place| Interval::instant(place).widen(margin)));
        }
        for probe in merged(probes) {
            for piece in super::points::chunks(self.reachable(node, probe)?, CHUNK * self.pace(node)) {
                tolerated(self.cover(node, piece))?;
            }
        }
        Ok(())
    }

    fn gap_edges(
        &mut self,
        value: Scalar,
        variable: Variable,
        edges: &mut Vec<i64>,
        seen: &mut rustc_hash::FxHashSet<Scalar>,
    ) -> Result<()> {
        let Some(term) = self.plan.term_of(value).filter(|_| self.plan.facts_of(value).partial && seen.insert(value)) else {
            return Ok(());
        };
        let (plan, mut read) = (self.plan, vec![]);
        for stream in term.streams().filter(|&stream| plan[stream].facts.free >> variable & 1 == 0) {
            read.push(self.annotations(stream)?);
        }
        for window in term.windows().filter(|&window| plan[window].facts.free >> variable & 1 == 0) {
            read.push(self.window_annotations(window)?);
        }
        let known = edges.len();
        edges.extend(read.iter().flat_map(|annotations| annotations.iter()).flat_map(|(_, span)| ends(&span)));
        // A later clause is read only where the earlier one leaves the answer open.
        if let Term::And(earlier, _) | Term::Or(earlier, _) = term {
            let open = tolerated(self.may_give(earlier, matches!(term, Term::And(..)), variable, true))?;
            edges.extend(open.iter().flat_map(ends));
        }
        let mut operands = vec![];
        term.for_each_operand(|operand| operands.push(operand));
        self.descend(10 + 10 * (edges.len() - known), |evaluator| {
            operands.into_iter().try_for_each(|operand| evaluator.gap_edges(operand, variable, edges, seen))
        })
    }
}

/// What fails far from the range is not its concern; the audit finds what fails near it.
fn tolerated<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|fault| if fault.is_limit() { Err(fault) } else { Ok(None) })
}

/// Those of a stretch's edges that are dates.
fn ends(span: &Interval) -> impl Iterator<Item = i64> + use<> {
    let is_empty = span.is_empty();
    [span.start, span.end].into_iter().filter(move |&edge| !is_empty && WRITABLE.contains(edge))
}
