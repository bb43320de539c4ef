//! The values that are read off a point: ordinals, table rows and `coincides`.

use super::annotations::Layer;
use super::terms::Rows;
use super::{Annotations, Evaluator, Frame};
use crate::cost;
use crate::diagnostic::catalogue::data;
use crate::diagnostic::{Code, Result};
use crate::plan::{Node, NodeId, Term, Window, WindowId};
use crate::time::{Duration, Instant, Interval, MILLISECOND, PAST};
use std::rc::Rc;

impl Evaluator<'_> {
    pub(super) fn project(&mut self, term: Term, rows: Rows) -> Result<Vec<f64>> {
        let points = self.over(term.point().expect("a projection reads a point"), rows)?;
        match term {
            Term::Ordinal { window, .. } => self.ordinals(window, points, rows),
            Term::WindowStart { window, .. } => {
                self.per_window(window, points, rows, |_, frame, _| {
                    Ok(frame
                        .stretch
                        .start
                        .max(crate::time::WRITABLE.start)
                        .to_value())
                })
            }
            Term::OrdinalIn {
                unit, frame, tick, ..
            } => self.ordinals_in(unit, frame, tick, points, rows),
            Term::Row { table, .. } => points
                .into_iter()
                .map(|point| self.row(table, point, rows))
                .collect(),
            Term::Coincides { stream, window, .. } => {
                let finite = || {
                    points
                        .iter()
                        .filter(|point| !point.is_nan())
                        .map(|&point| Instant::of_value(point))
                };
                let stretch = finite()
                    .min()
                    .zip(finite().max())
                    .map_or(Interval::EMPTY, |(first, last)| {
                        Interval::new(first, last.next())
                    });
                self.prefetch(stream, stretch, points.len())?;
                let gaps = self.witness_gaps(stream, rows)?;
                self.per_window(window, points, rows, |evaluator, frame, _| {
                    evaluator.coincides(stream, &gaps, window, frame, rows)
                })
            }
            Term::IsOpen { sessions, .. } => self.are_open(sessions, points, rows),
            _ => unreachable!("`term` computes the rest"),
        }
    }

    /// The stretches in which a stream's points are no evidence.
    pub(super) fn witness_gaps(&mut self, stream: NodeId, rows: Rows) -> Result<Rc<Annotations>> {
        match rows.layer() {
            Layer::Language => self.hearsay(stream),
            Layer::Doubts => self.doubts(stream),
        }
    }

    /// Whether `stretch` touches a gap. If so, a survey learns of the window that was read.
    pub(super) fn ran_out(
        &mut self,
        gaps: &Annotations,
        stretch: Interval,
        window: Option<Interval>,
        rows: Rows,
    ) -> Result<bool> {
        let has_run_out = gaps.touches(stretch);
        if let Some(survey) = rows.survey.filter(|_| has_run_out) {
            self.budget
                .spend(cost::VISIT + cost::GAP_NOTED * gaps.sources())?;
            survey.note(gaps.overlapping(stretch), window);
        }
        Ok(has_run_out)
    }

    /// A reading that failed is missing data where the data has a gap, and a mistake elsewhere.
    fn failed(
        &mut self,
        gaps: &Annotations,
        point: Instant,
        mistake: &'static Code,
        rows: Rows,
    ) -> Result<f64> {
        if self.ran_out(
            gaps,
            Interval::instant(point),
            Some(Interval::instant(point)),
            rows,
        )? || rows.lenient
        {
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
        rows: Rows,
        mut read: impl FnMut(&mut Self, Frame, Instant) -> Result<f64>,
    ) -> Result<Vec<f64>> {
        let annotations = self.window_marks(window, rows.layer())?;
        let mut start = 0.0;
        let mut end = 0.0;
        let mut value = 0.0;
        for point in points.iter_mut().filter(|point| !point.is_nan()) {
            if !(start <= *point && *point < end) {
                let at = Instant::of_value(*point);
                let frame = self.frame(window, at)?;
                (start, end) = if frame.exists {
                    (frame.stretch.start.to_value(), frame.stretch.end.to_value())
                } else {
                    (0.0, 0.0)
                };
                value = match frame.exists {
                    false => self.failed(&annotations, at, &data::OUTSIDE_WINDOWS, rows)?,
                    true if self.ran_out(
                        &annotations,
                        frame.stretch,
                        Some(frame.stretch),
                        rows,
                    )? =>
                    {
                        f64::NAN
                    }
                    true => read(self, frame, at)?,
                };
            }
            *point = value;
        }
        Ok(points)
    }

    fn ordinals(&mut self, window: WindowId, mut points: Vec<f64>, rows: Rows) -> Result<Vec<f64>> {
        let Window::Grid(grid) = self.plan[window].item else {
            return self.per_window(window, points, rows, |evaluator, _, at| {
                Ok(evaluator.number(window, at)? as f64)
            });
        };
        self.budget.spend(points.len())?;
        let mut numbers = grid.numberer();
        points
            .iter_mut()
            .filter(|point| !point.is_nan())
            .for_each(|point| *point = numbers(Instant::of_value(*point)) as f64);
        Ok(points)
    }

    /// Counts from 1 at the first unit that starts in the frame.
    fn ordinals_in(
        &mut self,
        unit: WindowId,
        frame: WindowId,
        tick: Option<(Duration, Instant)>,
        mut points: Vec<f64>,
        rows: Rows,
    ) -> Result<Vec<f64>> {
        let firsts = self.per_window(frame, points.clone(), rows, |evaluator, frame, _| {
            let start = frame.stretch.start;
            if start == PAST {
                return Ok(0.0);
            }
            if tick.is_some_and(|(step, phase)| !(start - phase).is_multiple_of(step)) {
                return Err(data::FRAME_OFF_TICK.nowhere().with(evaluator.label(start)));
            }
            let number = evaluator.number(unit, start)?;
            let is_aligned = evaluator.start(unit, number)? == Some(start);
            if !is_aligned
                && evaluator.frame(unit, start)?.exists
                && !evaluator
                    .window_annotations(unit)?
                    .touches(Interval::instant(start))
            {
                return Err(data::UNITS_STRADDLE.nowhere().with(evaluator.label(start)));
            }
            Ok((number + i64::from(!is_aligned)) as f64)
        })?;
        points
            .iter_mut()
            .zip(&firsts)
            .filter(|(_, first)| first.is_nan())
            .for_each(|(point, _)| *point = f64::NAN);
        let mut ordinals = self.ordinals(unit, points, rows)?;
        ordinals
            .iter_mut()
            .zip(firsts)
            .for_each(|(ordinal, first)| {
                *ordinal = if *ordinal < first {
                    1.0
                } else {
                    *ordinal - first + 1.0
                }
            });
        Ok(ordinals)
    }

    fn row(&mut self, table: NodeId, point: f64, rows: Rows) -> Result<f64> {
        let Node::Table { points, .. } = self.plan[table].item else {
            unreachable!("only a table has rows")
        };
        self.budget.spend(cost::WINDOW_NUMBER)?;
        match points.binary_search(&Instant::of_value(point)) {
            _ if point.is_nan() => Ok(point),
            Ok(row) => Ok(row as f64),
            Err(_) => {
                let annotations = self.marks(table, rows.layer())?;
                self.failed(
                    &annotations,
                    Instant::of_value(point),
                    &data::NOT_IN_TABLE,
                    rows,
                )
            }
        }
    }

    /// One sure point makes it true. To be false, the whole window must be known.
    fn coincides(
        &mut self,
        stream: NodeId,
        gaps: &Annotations,
        window: WindowId,
        frame: Frame,
        rows: Rows,
    ) -> Result<f64> {
        let is_hopeless = gaps
            .at(frame.stretch.start)
            .is_some_and(|gap| gap.encloses(frame.stretch));
        if !is_hopeless && self.has_witness(stream, gaps, frame.stretch)? {
            return Ok(1.0);
        }
        if frame.open_end || rows.layer() == Layer::Doubts {
            let of_markers = self.window_marks(window, rows.layer())?;
            if self.ran_out(
                &of_markers,
                Interval::new(frame.stretch.start, frame.stretch.end.plus(MILLISECOND)),
                Some(frame.stretch),
                rows,
            )? {
                return Ok(f64::NAN);
            }
        }
        Ok(
            if self.ran_out(gaps, frame.stretch, Some(frame.stretch), rows)? {
                f64::NAN
            } else {
                0.0
            },
        )
    }
}
