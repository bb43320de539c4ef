//! Windows as functions: instant → window, instant → number, number → start.

use super::Evaluator;
use super::runs::SizeRule;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, limits};
use crate::plan::{Scalar, Sizes, Window, WindowId};
use crate::time::{Instant, Interval, MILLISECOND, REACHABLE, civil};
use std::rc::Rc;

/// The window that holds an instant, or the stretch around it that has none.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub stretch: Interval,
    pub exists: bool,
    /// It is cut off where its markers' coverage ends, so its true end is unknown.
    pub open_end: bool,
    /// It lies before the first marker, or after the last window that a marker starts.
    pub outside: bool,
}

impl Frame {
    pub(super) fn window(start: Instant, end: Instant) -> Frame {
        Frame {
            stretch: Interval::new(start, end),
            exists: true,
            open_end: false,
            outside: false,
        }
    }
}

/// Numbers are cut off here, far outside reachable time, so that arithmetic cannot overflow.
const FAR_MONTHS: i64 = 1 << 24;

impl Evaluator<'_> {
    #[inline]
    pub fn frame(&mut self, window: WindowId, at: Instant) -> Result<Frame> {
        match self.window_state(window).last {
            Some(frame) if frame.stretch.contains(at) => Ok(frame),
            _ => self.new_frame(window, at),
        }
    }

    fn new_frame(&mut self, window: WindowId, at: Instant) -> Result<Frame> {
        self.budget.spend(cost::FRAME)?;
        let frame = match self.plan[window].item {
            _ if !REACHABLE.widen(2 * MILLISECOND).contains(at) => {
                return Err(limits::OUT_OF_REACH.at(self.plan[window].span));
            }
            Window::Grid(grid) => {
                let number = grid.number(at);
                Frame::window(grid.tick(number), grid.tick(number + 1))
            }
            Window::Months(zone) => {
                let days = civil::month_around(zone.day(at));
                Frame::window(zone.day_start(days.start), zone.day_start(days.end))
            }
            _ => self
                .descend(cost::VISIT, |evaluator| evaluator.derived_frame(window, at))
                .map_err(|fault| fault.or_at(self.plan[window].span))?,
        };
        self.window_state(window).last = Some(frame);
        Ok(frame)
    }

    fn derived_frame(&mut self, window: WindowId, at: Instant) -> Result<Frame> {
        match self.plan[window].item {
            Window::Group { unit, .. } => {
                let run = self.raw_number(window, at)?;
                Ok(
                    match (
                        self.raw_start(window, run)?,
                        self.raw_start(window, run + 1)?,
                    ) {
                        (Some(start), Some(end)) if start <= at && at < end => {
                            Frame::window(start, end)
                        }
                        _ => Frame {
                            exists: false,
                            ..self.frame(unit, at)?
                        },
                    },
                )
            }
            Window::Split { parent, .. } => {
                let whole = self.frame(parent, at)?;
                if !whole.exists {
                    return Ok(whole);
                }
                let edges = self.split_edges(window, whole.stretch, true)?;
                let piece = edges.partition_point(|&edge| edge <= at);
                Ok(Frame::window(edges[piece - 1], edges[piece]))
            }
            _ => self.segment(window, at),
        }
    }

    /// Whether its numbers come from arithmetic alone, at the same cost in any year.
    pub(super) fn is_arithmetic(&self, mut window: WindowId) -> bool {
        while let Window::Group {
            unit,
            sizes: Sizes::Repeating(_),
            ..
        } = self.plan[window].item
        {
            window = unit;
        }
        matches!(self.plan[window].item, Window::Grid(_) | Window::Months(_))
    }

    /// The number of the last window that starts at or before an instant.
    pub(super) fn number(&mut self, window: WindowId, at: Instant) -> Result<i64> {
        Ok(self.raw_number(window, at)? - self.base(window)?)
    }

    /// `None` if there is no such window.
    pub(super) fn start(&mut self, window: WindowId, number: i64) -> Result<Option<Instant>> {
        let base = self.base(window)?;
        self.raw_start(window, number.saturating_add(base))
    }

    fn base(&mut self, window: WindowId) -> Result<i64> {
        let item = self.plan[window].item;
        if let Some(base) = self.window_state(window).base.or(matches!(
            item,
            Window::Grid(_) | Window::Months(_) | Window::Segments { .. }
        )
        .then_some(0))
        {
            return Ok(base);
        }
        let base = match item {
            Window::Group { sizes, phase, .. } => match self.whole(phase, 0)? {
                0 => 0,
                // A rule that has no answer before its first run still leaves one window there.
                phase => self
                    .run_at(window, SizeRule::from(sizes), -phase)
                    .or_else(|fault| if fault.is_limit() { Err(fault) } else { Ok(-1) })?,
            },
            Window::Split { parent, epoch, .. } if self.frame(parent, epoch)?.exists => {
                self.piece_number(window, epoch, false)?
            }
            _ => 0,
        };
        self.window_state(window).base = Some(base);
        Ok(base)
    }

    fn first_unit(&mut self, zero: Scalar, phase: Scalar) -> Result<i64> {
        Ok(self.whole(zero, i64::MIN)? + self.whole(phase, 0)?)
    }

    fn raw_number(&mut self, window: WindowId, at: Instant) -> Result<i64> {
        match self.plan[window].item {
            Window::Grid(grid) => Ok(grid.number(at)),
            Window::Months(zone) => Ok(civil::month_of(zone.day(at))),
            Window::Group {
                unit,
                sizes,
                zero,
                phase,
            } => self.descend(cost::WINDOW_NUMBER, |evaluator| {
                let offset = evaluator.number(unit, at)? - evaluator.first_unit(zero, phase)?;
                evaluator.run_at(window, SizeRule::from(sizes), offset)
            }),
            Window::Split { .. } => self.descend(cost::VISIT, |evaluator| {
                evaluator.piece_number(window, at, true)
            }),
            Window::Segments { .. } => self.descend(cost::VISIT, |evaluator| {
                evaluator.segment_number(window, at)
            }),
        }
    }

    fn raw_start(&mut self, window: WindowId, number: i64) -> Result<Option<Instant>> {
        match self.plan[window].item {
            Window::Grid(grid) => Ok(Some(grid.tick(number))),
            Window::Months(zone) => Ok(Some(
                zone.day_start(civil::month_start(number.clamp(-FAR_MONTHS, FAR_MONTHS))),
            )),
            Window::Group {
                unit,
                sizes,
                zero,
                phase,
            } => self.descend(cost::WINDOW_NUMBER, |evaluator| {
                let offset = evaluator.run_start(window, SizeRule::from(sizes), number)?;
                let first = evaluator.first_unit(zero, phase)?;
                evaluator.start(unit, first.saturating_add(offset))
            }),
            Window::Split {
                parent,
                count,
                variable,
                ..
            } => self.descend(cost::VISIT, |evaluator| {
                let rule = SizeRule::Computed(count, variable);
                let whole = evaluator.run_at(window, rule, number)?;
                let piece = number - evaluator.run_start(window, rule, whole)?;
                let Some(start) = evaluator.start(parent, whole)? else {
                    return Ok(None);
                };
                let stretch = evaluator.frame(parent, start)?.stretch;
                Ok(evaluator
                    .split_edges(window, stretch, true)?
                    .get(piece as usize)
                    .copied())
            }),
            Window::Segments { .. } => self.descend(cost::VISIT, |evaluator| {
                evaluator.segment_start(window, number)
            }),
        }
    }

    fn piece_number(&mut self, window: WindowId, at: Instant, strict: bool) -> Result<i64> {
        let Window::Split {
            parent,
            count,
            variable,
            ..
        } = self.plan[window].item
        else {
            unreachable!("only a split has pieces")
        };
        let whole = self.frame(parent, at)?;
        let number = self.number(parent, at)?;
        let first = self.run_start(window, SizeRule::Computed(count, variable), number)?;
        let next = self.run_start(window, SizeRule::Computed(count, variable), number + 1)?;
        if !whole.exists || !whole.stretch.is_bounded() {
            return Ok(if whole.stretch.start == Interval::ALL.start {
                next - 1
            } else {
                first
            });
        }
        Ok(first
            + self
                .split_edges(window, whole.stretch, strict)?
                .partition_point(|&edge| edge <= at) as i64
            - 1)
    }

    /// Where each piece of a parent window starts, and where the last ends.
    /// Unless `strict`, widths that do not fill the parent are let pass.
    fn split_edges(
        &mut self,
        window: WindowId,
        whole: Interval,
        strict: bool,
    ) -> Result<Rc<[Instant]>> {
        let Window::Split {
            parent,
            unit,
            count,
            widths,
            variable,
            ..
        } = self.plan[window].item
        else {
            unreachable!("only a split has pieces")
        };
        let known = &self.window_state(window).pieces;
        if known.first() == Some(&whole.start) {
            return Ok(known.clone());
        }
        if !whole.is_bounded() {
            return Ok([whole.start, whole.end].into());
        }
        let is_fixed =
            count.constant().is_some() && widths.iter().all(|width| width.constant().is_some());
        let number = if is_fixed {
            0
        } else {
            self.number(parent, whole.start)?
        };
        let first = self.number(unit, whole.start)?;
        let end = self.number(unit, whole.end)?;
        if strict
            && (self.start(unit, first)? != Some(whole.start)
                || self.start(unit, end)? != Some(whole.end))
        {
            return Err(data::SPLIT_MISALIGNED
                .nowhere()
                .with(self.label(whole.start))
                .with(self.label(whole.end)));
        }
        let mut edges = vec![whole.start];
        let mut total = 0;
        for &width in &widths[..self.column(count, variable, &[number as f64])?[0] as usize] {
            total = self.sizes(width, variable, number..number + 1)?[0].saturating_add(total);
            edges.push(
                self.start(unit, first.saturating_add(total))?
                    .unwrap_or(whole.end),
            );
        }
        if strict && total != end - first {
            return Err(data::SPLIT_SUM
                .nowhere()
                .with(total)
                .with(end - first)
                .with(self.label(whole.start)));
        }
        let edges: Rc<[Instant]> = edges.into();
        if strict {
            self.window_state(window).pieces = edges.clone();
        }
        Ok(edges)
    }

    /// Calls `visit` on each window or gap that overlaps a stretch.
    pub(super) fn each_frame(
        &mut self,
        window: WindowId,
        stretch: Interval,
        mut visit: impl FnMut(&mut Self, Frame) -> Result<()>,
    ) -> Result<()> {
        let mut at = stretch.start.max(REACHABLE.start);
        while at < stretch.end.min(REACHABLE.end) {
            let frame = self.frame(window, at)?;
            visit(self, frame)?;
            at = frame.stretch.end;
        }
        Ok(())
    }

    /// How many windows overlap a stretch.
    pub fn windows_in(&mut self, window: WindowId, stretch: Interval) -> Result<i64> {
        if !stretch.is_empty()
            && self.is_arithmetic(window)
            && !matches!(self.plan[window].item, Window::Grid(grid) if !grid.is_unbroken(stretch))
        {
            return Ok(self.number(window, stretch.end.previous())?
                - self.number(window, stretch.start)?
                + 1);
        }
        let mut count = 0;
        self.each_frame(window, stretch, |_, frame| {
            count += i64::from(frame.exists);
            Ok(())
        })?;
        Ok(count)
    }
}
