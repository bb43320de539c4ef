//! The values that are read off a point: ordinals, table rows and `coincides`.

use super::terms::Rows;
use super::{Annotations, Evaluator, Frame};
use crate::diagnostic::catalogue::data;
use crate::diagnostic::{Code, Result};
use crate::plan::{Node, NodeId, Term, Window, WindowId};
use crate::time::{Interval, PAST, plus};

impl Evaluator<'_> {
    pub(super) fn project(&mut self, term: Term, rows: Rows) -> Result<Vec<f64>> {
        let mut point = None;
        term.for_each_operand(|operand| point = Some(operand));
        let points = self.over(point.expect("a projection reads a point"), rows)?;
        match term {
            Term::Ordinal { window, .. } => self.ordinals(window, points, rows.lenient),
            Term::WindowStart { window, .. } => self.per_window(window, points, rows.lenient, |_, frame, _| {
                Ok(frame.span.start.max(crate::time::WRITABLE.start) as f64)
            }),
            Term::OrdinalIn { unit, frame, tick, .. } => self.ordinals_in(unit, frame, tick, points),
            Term::Row { table, .. } => points.into_iter().map(|point| self.row(table, point, rows.lenient)).collect(),
            Term::Coincides { stream, window, .. } => {
                let finite = || points.iter().filter(|point| !point.is_nan()).map(|&point| point as i64);
                let span =
                    finite().min().zip(finite().max()).map_or(Interval::EMPTY, |(first, last)| Interval::new(first, last + 1));
                self.prefetch(stream, span, points.len())?;
                let annotations = self.annotations(stream)?;
                self.per_window(window, points, rows.lenient, |evaluator, frame, _| {
                    evaluator.coincides(stream, &annotations, window, frame)
                })
            }
            Term::IsOpen { sessions, .. } => self.are_open(sessions, points),
            _ => unreachable!("`term` computes the rest"),
        }
    }

    /// Notes the annotations that overlap `span`, and the window that was read. Gives whether there were any.
    pub(super) fn ran_out(&mut self, annotations: &Annotations, span: Interval, window: Option<Interval>) -> Result<bool> {
        if !annotations.touches(span) {
            return Ok(false);
        }
        self.budget.spend(4 * annotations.sources())?;
        for (source, gap) in annotations.overlapping(span) {
            for hit in [Some(gap), window.filter(|&window| !gap.encloses(window))].into_iter().flatten() {
                if !self.hits.iter().rev().take(8).any(|&known| known == (source, hit)) {
                    self.budget.spend(40)?;
                    self.hits.push((source, hit));
                }
            }
        }
        Ok(true)
    }

    /// A reading that failed is missing data where the data has a gap, and a mistake elsewhere.
    fn failed(&mut self, annotations: &Annotations, point: i64, mistake: &'static Code, lenient: bool) -> Result<f64> {
        if self.ran_out(annotations, Interval::instant(point), None)? || lenient {
            Ok(f64::NAN)
        } else {
            Err(mistake.nowhere().with(self.label(point)))
        }
    }

    /// Replaces each point by a value of its window, reading each window once.
    fn per_window(
        &mut self,
        window: WindowId,
        mut points: Vec<f64>,
        lenient: bool,
        mut read: impl FnMut(&mut Self, Frame, i64) -> Result<f64>,
    ) -> Result<Vec<f64>> {
        let annotations = self.window_annotations(window)?;
        let (mut start, mut end, mut value) = (0.0, 0.0, 0.0);
        for point in points.iter_mut().filter(|point| !point.is_nan()) {
            if !(start <= *point && *point < end) {
                let (at, frame) = (*point as i64, self.frame(window, *point as i64)?);
                (start, end) = if frame.exists { (frame.span.start as f64, frame.span.end as f64) } else { (0.0, 0.0) };
                value = match frame.exists {
                    false => self.failed(&annotations, at, &data::OUTSIDE_WINDOWS, lenient)?,
                    true if self.ran_out(&annotations, frame.span, Some(frame.span))? => f64::NAN,
                    true => read(self, frame, at)?,
                };
            }
            *point = value;
        }
        Ok(points)
    }

    fn ordinals(&mut self, window: WindowId, mut points: Vec<f64>, lenient: bool) -> Result<Vec<f64>> {
        let Window::Grid(grid) = self.plan[window].item else {
            return self.per_window(window, points, lenient, |evaluator, _, at| Ok(evaluator.number(window, at)? as f64));
        };
        self.budget.spend(points.len())?;
        let mut numbers = grid.numberer();
        points.iter_mut().filter(|point| !point.is_nan()).for_each(|point| *point = numbers(*point as i64) as f64);
        Ok(points)
    }

    /// Counts from 1 at the first unit that starts in the frame.
    fn ordinals_in(
        &mut self,
        unit: WindowId,
        frame: WindowId,
        tick: Option<(i64, i64)>,
        mut points: Vec<f64>,
    ) -> Result<Vec<f64>> {
        let firsts = self.per_window(frame, points.clone(), false, |evaluator, frame, _| {
            let start = frame.span.start;
            if start == PAST {
                return Ok(0.0);
            }
            if tick.is_some_and(|(step, phase)| (start - phase) % step != 0) {
                return Err(data::FRAME_OFF_TICK.nowhere().with(evaluator.label(start)));
            }
            let number = evaluator.number(unit, start)?;
            Ok((number + i64::from(evaluator.start(unit, number)? != Some(start))) as f64)
        })?;
        points.iter_mut().zip(&firsts).filter(|(_, first)| first.is_nan()).for_each(|(point, _)| *point = f64::NAN);
        let mut ordinals = self.ordinals(unit, points, false)?;
        ordinals
            .iter_mut()
            .zip(firsts)
            .for_each(|(ordinal, first)| *ordinal = if *ordinal < first { 1.0 } else { *ordinal - first + 1.0 });
        Ok(ordinals)
    }

    fn row(&mut self, table: NodeId, point: f64, lenient: bool) -> Result<f64> {
        let Node::Table { points, .. } = self.plan[table].item else { unreachable!("only a table has rows") };
        self.budget.spend(6)?;
        match points.binary_search(&(point as i64)) {
            _ if point.is_nan() => Ok(point),
            Ok(row) => Ok(row as f64),
            Err(_) => {
                let annotations = self.annotations(table)?;
                self.failed(&annotations, point as i64, &data::NOT_IN_TABLE, lenient)
            }
        }
    }

    /// One sure point makes it true. To be false, the whole window must be known.
    fn coincides(&mut self, stream: NodeId, annotations: &Annotations, window: WindowId, frame: Frame) -> Result<f64> {
        let is_hopeless = annotations.at(frame.span.start).is_some_and(|gap| gap.encloses(frame.span));
        if !is_hopeless && self.has_witness(stream, frame.span)? {
            return Ok(1.0);
        }
        if frame.open_end {
            let of_markers = self.window_annotations(window)?;
            if self.ran_out(&of_markers, Interval::new(frame.span.start, plus(frame.span.end, 1)), Some(frame.span))? {
                return Ok(f64::NAN);
            }
        }
        Ok(if self.ran_out(annotations, frame.span, Some(frame.span))? { f64::NAN } else { 0.0 })
    }
}
