//! Doubts about which windows there are, and about what a selector picks from them.

use crate::cost;
use crate::diagnostic::Result;
use crate::eval::annotations::{Entries, Layer};
use crate::eval::{Annotations, Evaluator};
use crate::plan::{NodeId, Pick, WindowId};
use crate::time::{Instant, Interval, MILLISECOND};
use std::rc::Rc;

impl Evaluator<'_> {
    /// Where windows could start, end or exist otherwise.
    pub fn window_doubts(&mut self, window: WindowId) -> Result<Rc<Annotations>> {
        if let Some(known) = &self.window_state(window).doubts {
            return Ok(known.clone());
        }
        let mut doubts = self.window_annotations(window)?;
        if self.plan[window].facts.partial {
            let entries = self.descend(cost::GAP_SURVEYED, |evaluator| {
                evaluator.count_doubts(window)
            })?;
            doubts = Rc::new(doubts.iter().chain(entries).collect());
        }
        self.window_state(window).doubts = Some(doubts.clone());
        Ok(doubts)
    }

    /// Where there could be more windows or fewer.
    pub fn count_doubts(&mut self, window: WindowId) -> Result<Entries> {
        let mut entries = self.marker_doubts(window)?;
        entries.extend(self.occupancy_doubts(window)?);
        Ok(entries)
    }

    pub(super) fn marker_doubts(&mut self, window: WindowId) -> Result<Entries> {
        self.entries(
            self.cut(window).map(|cut| cut.markers).as_slice(),
            Layer::Doubts,
        )
    }

    /// With `empties: drop`, the windows that could lose their last point or gain a first.
    fn occupancy_doubts(&mut self, window: WindowId) -> Result<Entries> {
        let Some((markers, points)) = self
            .cut(window)
            .and_then(|cut| Some((cut.markers, cut.occupied?)))
        else {
            return Ok(vec![]);
        };
        let entries = self.entries(&[markers, points], Layer::Doubts)?;
        self.mapped(entries, |evaluator, gap| {
            let mut whole = evaluator.between_sure_points(markers, gap)?;
            if evaluator.has_sure_point(points, Interval::new(whole.start, gap.start))? {
                whole.start = gap.start;
            }
            if evaluator.has_sure_point(points, Interval::new(gap.end, whole.end))? {
                whole.end = gap.end;
            }
            Ok(whole)
        })
    }

    /// Where a point of `input` could come to lie in a window, or in none.
    pub(super) fn existence_doubts(&mut self, input: NodeId, window: WindowId) -> Result<Entries> {
        let Some(cut) = self.cut(window) else {
            return Ok(vec![]);
        };
        let of_markers = self.marker_doubts(window)?;
        let mut entries = self.mapped(of_markers, |evaluator, gap| {
            let around = evaluator.between_sure_points(cut.markers, gap)?;
            Ok(if around.is_bounded() {
                Interval::EMPTY
            } else {
                Interval::new(gap.start, around.end)
            })
        })?;
        entries.extend(self.foreign_occupancy_doubts(input, window)?);
        Ok(entries)
    }

    /// A point keeps its own window occupied, so only those of another stream can find theirs gone.
    pub(super) fn foreign_occupancy_doubts(
        &mut self,
        input: NodeId,
        window: WindowId,
    ) -> Result<Entries> {
        match self.cut(window).and_then(|cut| cut.occupied) {
            Some(points) if !self.plan.proves_subset(input, points) => {
                self.occupancy_doubts(window)
            }
            _ => Ok(vec![]),
        }
    }

    /// A pick from the start is settled by enough sure points before it, and the last by one after it.
    pub(super) fn selector_doubts(
        &mut self,
        input: NodeId,
        window: WindowId,
        pick: Pick,
        of_input: Entries,
    ) -> Result<Entries> {
        let steps = match pick {
            Pick::Nth(n) => self.whole(n, 1)? - 1,
            Pick::Last => -1,
        };
        let mut entries = self.mapped(of_input, |evaluator, gap| {
            let mut image = gap;
            if let Some(frame) = evaluator.window_at(window, gap.start)? {
                image.start = match (pick, evaluator.sure_pick(input, frame, steps)?) {
                    (Pick::Nth(_), Some(sure)) if sure < gap.start => frame.end,
                    (Pick::Nth(_), _) => gap.start,
                    (Pick::Last, sure) => sure.unwrap_or(frame.start),
                };
            }
            if let Some(frame) = evaluator.window_at(window, gap.end.plus(-MILLISECOND))? {
                image.end = match (pick, evaluator.sure_pick(input, frame, steps)?) {
                    (Pick::Last, Some(sure)) if sure >= gap.end => frame.start,
                    (Pick::Last, _) => gap.end,
                    (Pick::Nth(_), sure) => sure.map_or(frame.end, |sure| sure.next()),
                };
            }
            Ok(image)
        })?;
        let Some(cut) = self.cut(window) else {
            return Ok(entries);
        };
        let of_markers = self.marker_doubts(window)?;
        entries.extend(self.mapped(of_markers, |evaluator, gap| {
            let around = evaluator.between_sure_points(cut.markers, gap)?;
            Ok(match pick {
                Pick::Nth(_) => {
                    let sure = evaluator.sure_point_near(input, gap.end, steps, around)?;
                    Interval::new(gap.start, sure.map_or(around.end, |sure| sure.next()))
                }
                Pick::Last => Interval::new(
                    evaluator
                        .sure_point_near(input, gap.start, -1, around)?
                        .unwrap_or(around.start),
                    gap.end,
                ),
            })
        })?);
        entries.extend(self.existence_doubts(input, window)?);
        Ok(entries)
    }

    fn window_at(&mut self, window: WindowId, at: Instant) -> Result<Option<Interval>> {
        let frame = at.is_finite().then(|| self.frame(window, at)).transpose()?;
        Ok(frame
            .filter(|frame| frame.exists)
            .map(|frame| frame.stretch))
    }

    /// What a selector would pick from the sure points of a window.
    fn sure_pick(&mut self, input: NodeId, frame: Interval, steps: i64) -> Result<Option<Instant>> {
        self.sure_point_near(
            input,
            if steps < 0 { frame.end } else { frame.start },
            steps,
            frame,
        )
    }
}
