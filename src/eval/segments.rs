//! Windows cut by markers.

use super::count::Tally;
use super::{Annotations, Evaluator, Frame};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, limits};
use crate::plan::{NodeId, Window, WindowId};
use crate::time::{FUTURE, Instant, Interval, PAST, REACHABLE, WRITABLE};
use std::rc::Rc;

/// Windows that are cut at markers.
#[derive(Clone, Copy)]
pub struct Cut {
    pub markers: NodeId,
    pub clip: bool,
    pub occupied: Option<NodeId>,
    epoch: Option<Instant>,
}

impl Evaluator<'_> {
    pub(super) fn cut(&self, window: WindowId) -> Option<Cut> {
        let Window::Segments {
            markers,
            clip,
            occupied,
            epoch,
        } = self.plan[window].item
        else {
            return None;
        };
        Some(Cut {
            markers,
            clip,
            occupied,
            epoch,
        })
    }

    pub(super) fn segment(&mut self, window: WindowId, at: Instant) -> Result<Frame> {
        let cut = self
            .cut(window)
            .expect("only windows cut by markers are segments");
        let outside = |start, end| Frame {
            exists: cut.clip,
            outside: true,
            ..Frame::window(start, end)
        };
        let mut frame = match (
            self.step(cut.markers, at.next(), -1)?,
            self.step(cut.markers, at.next(), 0)?,
        ) {
            (PAST, FUTURE) if !WRITABLE.contains(at) && !self.plan[cut.markers].facts.tabular => {
                return Err(limits::OUT_OF_REACH.nowhere());
            }
            (PAST, FUTURE) => return Err(data::NO_MARKERS.nowhere()),
            (PAST, first) => outside(PAST, first),
            // Coverage says that no marker is missing, so the last window runs to its end.
            (last, FUTURE) => match self.annotations(cut.markers)?.clear_around(last).end {
                end if at < end => Frame {
                    open_end: end.is_finite(),
                    ..Frame::window(last, end)
                },
                end => outside(end, FUTURE),
            },
            (start, end) => Frame::window(start, end),
        };
        if let (true, Some(points)) = (frame.exists, cut.occupied) {
            frame.exists = self.any_in(points, frame.stretch)?.is_some();
        }
        Ok(frame)
    }

    /// From the first window's start to the last one's end.
    pub(super) fn extent(&mut self, window: WindowId) -> Result<Interval> {
        let Some(cut) = self.cut(window).filter(|cut| !cut.clip) else {
            return Ok(Interval::ALL);
        };
        let markers = self.hull(cut.markers)?;
        if markers.is_empty() || !markers.end.is_finite() {
            return Ok(markers);
        }
        let last = self.frame(window, markers.end)?;
        Ok(Interval::new(
            markers.start,
            if last.outside {
                last.stretch.start
            } else {
                last.stretch.end
            },
        ))
    }

    pub(super) fn without_edges(
        &mut self,
        window: WindowId,
        stretch: Interval,
    ) -> Result<Interval> {
        let first = self.frame(window, stretch.start)?;
        let last = self.frame(window, stretch.end.previous())?;
        Ok(Interval::new(
            if first.outside {
                first.stretch.end
            } else {
                stretch.start
            },
            if last.outside {
                last.stretch.start
            } else {
                stretch.end
            },
        ))
    }

    /// An instant, and the number of the last window that starts at or before it.
    fn origin(&mut self, window: WindowId, cut: Cut) -> Result<Tally> {
        let at = match cut.epoch {
            Some(epoch) => epoch,
            None => self
                .first_in(cut.markers, Interval::ALL)?
                .ok_or_else(|| data::NO_MARKERS.nowhere())?
                .previous(),
        };
        Ok(Tally {
            until: at.next(),
            count: i64::from(self.frame(window, at)?.exists) - 1,
        })
    }

    pub(super) fn segment_number(&mut self, window: WindowId, at: Instant) -> Result<i64> {
        let cut = self
            .cut(window)
            .expect("only windows cut by markers are segments");
        let known = match self.window_state(window).tally {
            Some(tally) => tally,
            None => self.origin(window, cut)?,
        };
        // Without gaps, a window starts at each marker, and at the end of the coverage if edges are kept.
        let is_plain =
            cut.occupied.is_none() && !self.frame(window, at.max(known.until.previous()))?.outside;
        let tally = if is_plain {
            self.advance(cut.markers, known, at.next())?
        } else {
            let between = Interval::new(known.until.min(at.next()), known.until.max(at.next()));
            let mut starts = 0;
            self.each_frame(window, between, |_, frame| {
                starts += i64::from(frame.exists && between.contains(frame.stretch.start));
                Ok(())
            })?;
            Tally {
                until: at.next(),
                count: known.count + if at < known.until { -starts } else { starts },
            }
        };
        self.window_state(window).tally = Some(tally);
        Ok(tally.count)
    }

    pub(super) fn segment_start(
        &mut self,
        window: WindowId,
        number: i64,
    ) -> Result<Option<Instant>> {
        let cut = self
            .cut(window)
            .expect("only windows cut by markers are segments");
        let known = match self.window_state(window).tally {
            Some(tally) => tally,
            None => self.origin(window, cut)?,
        };
        let mut frame = self.frame(window, known.until.previous())?;
        let mut current = known.count;
        while !(frame.exists && current == number) {
            let forward = number > current;
            let next = if forward {
                frame.stretch.end
            } else {
                frame.stretch.start.previous()
            };
            if !REACHABLE.contains(next) {
                return Ok(None);
            }
            current -= i64::from(!forward && frame.exists);
            frame = self.frame(window, next)?;
            current += i64::from(forward && frame.exists);
        }
        if frame.stretch.start == PAST {
            return Ok(None);
        }
        self.window_state(window).tally = Some(Tally {
            until: frame.stretch.start.next(),
            count: number,
        });
        Ok(Some(frame.stretch.start))
    }

    /// The markers' annotations, and the covered stretches in which no window lies.
    pub(super) fn window_annotations(&mut self, window: WindowId) -> Result<Rc<Annotations>> {
        if let Some(known) = &self.window_state(window).annotations {
            return Ok(known.clone());
        }
        let annotations = match self
            .cut(window)
            .filter(|cut| self.plan[cut.markers].facts.partial)
        {
            Some(cut) => self.descend(cost::VISIT, |evaluator| evaluator.with_gaps(window, cut))?,
            None => Rc::default(),
        };
        self.window_state(window).annotations = Some(annotations.clone());
        Ok(annotations)
    }

    fn with_gaps(&mut self, window: WindowId, cut: Cut) -> Result<Rc<Annotations>> {
        let of_markers = self.annotations(cut.markers)?;
        let clear = of_markers.clear_hull();
        let hull = self.hull(cut.markers)?;
        let start = if hull.start.is_finite() || !clear.start.is_finite() {
            hull.start
        } else {
            clear.start
        };
        let mut gaps = vec![];
        let mut pending = vec![];
        let first = if start.is_finite() {
            self.frame(window, start.previous())?
        } else {
            Frame::window(PAST, PAST)
        };
        if first.outside && first.stretch.start == PAST && !first.exists {
            pending.push(Interval::new(
                of_markers.clear_around(first.stretch.end).start,
                first.stretch.end,
            ));
        }
        let searched = match cut.occupied {
            None => Interval::EMPTY,
            Some(_) if hull.is_bounded() => Interval::new(hull.start.previous(), FUTURE),
            Some(_) if clear.is_bounded() => clear,
            // Where the coverage has no end, empty windows are looked for within ten years of its edges, whatever the range.
            Some(_) => {
                let edges = of_markers
                    .uncovered()
                    .iter()
                    .flat_map(|gap| [gap.start, gap.end])
                    .filter(|&edge| edge.is_finite());
                let known = edges
                    .map(Interval::instant)
                    .fold(Interval::EMPTY, Interval::join);
                known
                    .widen(super::survey::horizon(self.pace(cut.markers)) / 10)
                    .meet(clear)
            }
        };
        let mut first_window = if searched.is_empty() {
            first.stretch.end
        } else {
            FUTURE
        };
        // A gap after the last window is not one between windows.
        self.each_frame(window, searched, |_, frame| {
            if frame.exists {
                first_window = first_window.min(frame.stretch.start);
                gaps.append(&mut pending);
            } else if !frame.outside {
                pending.push(frame.stretch);
            }
            Ok(())
        })?;
        if searched.is_empty() || !hull.is_bounded() {
            gaps.append(&mut pending);
        }
        let blamed = of_markers
            .iter()
            .min_by_key(|&(_, stretch)| (stretch.end > first_window, stretch))
            .map(|(source, _)| source);
        Ok(match blamed {
            Some(source) if !gaps.is_empty() => Rc::new(
                of_markers
                    .iter()
                    .chain(gaps.into_iter().map(|gap| (source, gap)))
                    .collect(),
            ),
            _ => of_markers,
        })
    }
}
