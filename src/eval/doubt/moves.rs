//! Doubts about where points land.

use crate::diagnostic::Result;
use crate::eval::Evaluator;
use crate::eval::annotations::{Entries, Layer};
use crate::plan::{Move, NodeId, Way, WindowId};
use crate::time::{DAY, Duration, FUTURE, Interval, MILLISECOND, PAST, REACHABLE};

/// Once complete, an axis is taken to have a point in any stretch this long.
const AXIS_GAP: Duration = DAY.times(14);

impl Evaluator<'_> {
    pub fn moved_doubts(
        &mut self,
        input: NodeId,
        how: Move,
        mut entries: Entries,
    ) -> Result<Entries> {
        match how {
            Move::Roll { axis, way, within } => {
                entries = self.roll_doubts(input, axis, way, within, entries)?
            }
            Move::Along { axis, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                let hull = self.hull(axis)?;
                entries = self.mapped(entries, |evaluator, gap| {
                    Ok(evaluator.along(axis, gap, by)?.meet(hull))
                })?;
                let of_axis = self.entries(&[axis], Layer::Doubts)?;
                entries.extend(
                    self.mapped(of_axis, |evaluator, gap| evaluator.stretched(axis, gap, by))?,
                );
            }
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                entries = self.mapped(entries, |evaluator, gap| {
                    evaluator.shifted_image(window, gap, by)
                })?;
                if let Some(cut) = self.cut(window) {
                    let of_windows = self.window_doubts(window)?.iter().collect();
                    entries.extend(self.mapped(of_windows, |evaluator, gap| {
                        evaluator.shifted_across(cut.markers, gap, by)
                    })?);
                }
            }
            Move::Advance { zone, unit, by, .. } => {
                let distance = unit.times(self.whole(by, i64::MIN)?);
                entries = self.mapped(entries, |_, gap| Ok(distance.image(zone, gap)))?;
            }
            Move::Snap { window } => entries = self.snap_doubts(input, window, entries)?,
            Move::Rebase { from, to, .. } => {
                entries = self.mapped(entries, |_, gap| {
                    Ok(crate::eval::moves::rebased(gap, from, to))
                })?
            }
        }
        Ok(entries)
    }

    fn snap_doubts(
        &mut self,
        input: NodeId,
        window: WindowId,
        mut of_input: Entries,
    ) -> Result<Entries> {
        // The language leaves out the start of a window in which an annotation ends.
        for (source, gap) in self
            .annotations(input)?
            .iter()
            .filter(|(_, gap)| gap.end.is_finite())
        {
            of_input.extend(
                (self.frame(window, gap.end)?.stretch.start != gap.end).then_some((source, gap)),
            );
        }
        let mut entries = self.mapped(of_input, |evaluator, gap| {
            let mut image = gap;
            if gap.start.is_finite() {
                let frame = evaluator.frame(window, gap.start)?.stretch;
                image.start = if evaluator.has_sure_point(input, frame)? {
                    frame.end
                } else {
                    frame.start
                };
            }
            if gap.end.is_finite() {
                let frame = evaluator.frame(window, gap.end.previous())?.stretch;
                image.end = if evaluator.has_sure_point(input, frame)? {
                    frame.start
                } else {
                    frame.start.plus(MILLISECOND)
                };
            }
            Ok(image)
        })?;
        let Some(cut) = self.cut(window) else {
            return Ok(entries);
        };
        for (source, gap) in self.marker_doubts(window)? {
            let around = self.between_sure_points(cut.markers, gap)?;
            if !self.may_have_point(input, Interval::new(gap.start, around.end))? {
                continue;
            }
            entries.push((source, gap));
            if around.start.is_finite()
                && !self.has_sure_point(input, Interval::new(around.start, gap.start))?
            {
                entries.push((source, Interval::instant(around.start)));
            }
        }
        let of_occupancy = self.foreign_occupancy_doubts(input, window)?;
        entries.extend(self.mapped(of_occupancy, |evaluator, gap| {
            evaluator.whole_windows(window, gap)
        })?);
        Ok(entries)
    }

    fn roll_doubts(
        &mut self,
        input: NodeId,
        axis: NodeId,
        way: Way,
        within: Option<WindowId>,
        of_input: Entries,
    ) -> Result<Entries> {
        let may_roll = |wanted| way == wanted || within.is_some();
        let hull = self.hull(axis)?;
        let mut entries = self.mapped(of_input, |evaluator, gap| {
            let last = gap.end.plus(-MILLISECOND);
            let start = if may_roll(Way::Preceding) {
                evaluator.step(axis, gap.start.plus(MILLISECOND), -1)
            } else {
                evaluator.step(axis, gap.start, 0)
            };
            let end = if may_roll(Way::Following) {
                evaluator.step(axis, last, 0)
            } else {
                evaluator.step(axis, gap.end, -1)
            };
            Ok(Interval::new(start?, end?.plus(MILLISECOND)).meet(hull))
        })?;
        for (source, gap) in self.entries(&[axis], Layer::Doubts)? {
            entries.push((source, gap));
            let Interval {
                start: before,
                end: after,
            } = self.between_sure_points(axis, gap)?;
            // A point that may turn back can come from either side of the gap.
            let crossing = if within.is_some() {
                Interval::new(before.plus(MILLISECOND), after)
            } else {
                gap
            };
            if may_roll(Way::Following) && after.is_finite() {
                let start = self
                    .step(axis, after, -1)?
                    .min(after - AXIS_GAP)
                    .max(before)
                    .plus(MILLISECOND);
                if self.may_have_point(input, Interval::new(start, crossing.end))?
                    && !self.has_sure_point(input, Interval::new(crossing.end, after.next()))?
                {
                    entries.push((source, Interval::instant(after)));
                }
            }
            if may_roll(Way::Preceding) && before.is_finite() {
                let end = self
                    .step(axis, before.next(), 0)?
                    .max(before + AXIS_GAP)
                    .min(after);
                if self.may_have_point(input, Interval::new(crossing.start, end))?
                    && !self.has_sure_point(input, Interval::new(before, crossing.start))?
                {
                    entries.push((source, Interval::instant(before)));
                }
            }
        }
        if let Some(window) = within {
            // Another edge of the window can turn a point the other way.
            let of_markers = self.marker_doubts(window)?;
            entries.extend(self.mapped(of_markers, |evaluator, gap| {
                let around = evaluator.between_sure_points(axis, gap)?;
                Ok(Interval::new(around.start, around.end.plus(MILLISECOND)))
            })?);
        }
        Ok(entries)
    }

    /// Where a point can land if its shift by windows passes a gap in their markers.
    fn shifted_across(&mut self, markers: NodeId, gap: Interval, by: i64) -> Result<Interval> {
        let reach = by.saturating_abs().saturating_add(2);
        let near = self
            .stretched(markers, gap, reach)?
            .join(self.stretched(markers, gap, -reach)?);
        // A point keeps its offset, so one from a long window can spill over many short ones.
        let longest = self.longest_between_sure_points(markers, near)?;
        let last_start = self.stretched(markers, gap, by.max(0))?.end;
        Ok(Interval::new(
            near.start,
            near.end.max(last_start.plus(longest)),
        ))
    }

    /// A stretch that holds wherever a shift takes an instant of `stretch`, those that spill over included.
    fn shifted_image(&mut self, window: WindowId, stretch: Interval, by: i64) -> Result<Interval> {
        let mut image = Interval::ALL;
        if REACHABLE.contains(stretch.start) {
            let next_window = self.frame(window, stretch.start)?.stretch.end;
            let landings = [
                stretch.start,
                if stretch.contains(next_window) {
                    next_window
                } else {
                    stretch.start
                },
            ];
            image.start = FUTURE;
            for origin in landings {
                image.start = image
                    .start
                    .min(self.shifted(window, origin, by)?.unwrap_or(PAST));
            }
        }
        if REACHABLE.contains(stretch.end) {
            let mut origin = stretch.end.previous();
            image.end = PAST;
            for _ in 0..=self.spill(window) {
                let landing = self.shifted(window, origin, by)?;
                // An instant that has no window to land in is beyond the last one, or before the first.
                image.end = image.end.max(
                    landing.map_or(if by > 0 { FUTURE } else { origin }, |landing| {
                        landing.next()
                    }),
                );
                origin = self.frame(window, origin)?.stretch.start.plus(-MILLISECOND);
                if !stretch.meet(REACHABLE).contains(origin) {
                    break;
                }
            }
        }
        Ok(image)
    }
}
