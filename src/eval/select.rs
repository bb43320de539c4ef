//! The operators that look at a stream window by window: selectors, `snapTo` and `at`.

use super::points::CHUNK;
use super::points::POINTS_PER_SEARCH;
use super::{Annotations, Evaluator};
use crate::diagnostic::Result;
use crate::plan::{Node, NodeId, Pick, Scalar, WindowId};
use crate::time::{Grid, Instant, Interval, PAST};

/// As `POINTS_PER_SEARCH`, for a grid, where a search is arithmetic.
const TICKS_PER_SEARCH: i64 = 24;

impl Evaluator<'_> {
    /// The picked points that lie in `stretch`.
    pub(super) fn selected(
        &mut self,
        input: NodeId,
        window: WindowId,
        pick: Pick,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let nth = match pick {
            Pick::Nth(n) => Some(self.whole(n, 1)?),
            Pick::Last => None,
        };
        // In a window with many points, walking to the one that is wanted beats listing them all.
        let pace = self.pace(input);
        let long = pace
            * if let Node::Ticks { .. } = self.plan[input].item {
                TICKS_PER_SEARCH
            } else {
                POINTS_PER_SEARCH
            };
        let mut picked = vec![];
        let mut at = stretch.start;
        while at < stretch.end {
            let frame = self.frame(window, at)?;
            if !frame.exists || frame.stretch.length() > long {
                if frame.exists {
                    picked.extend(self.pick_by_walking(input, frame.stretch, nth, stretch)?);
                }
                at = frame.stretch.end;
                continue;
            }
            let last = self
                .frame(window, stretch.end.min(at + CHUNK * pace).previous())?
                .stretch;
            at = if last.length() > long {
                last.start
            } else {
                last.end
            };
            let points = self.points(input, Interval::new(frame.stretch.start, at))?;
            let mut rest = &points[..];
            while let Some(&first) = rest.first() {
                let frame = self.frame(window, first)?;
                let (group, later) = rest.split_at(
                    rest.iter()
                        .position(|&point| point >= frame.stretch.end)
                        .unwrap_or(rest.len()),
                );
                picked.extend(
                    nth.map_or(group.last(), |n| group.get(n as usize - 1))
                        .filter(|&&point| frame.exists && stretch.contains(point)),
                );
                rest = later;
            }
        }
        Ok(picked)
    }

    fn pick_by_walking(
        &mut self,
        input: NodeId,
        frame: Interval,
        nth: Option<i64>,
        stretch: Interval,
    ) -> Result<Option<Instant>> {
        // An endless window is searched from the stretch outwards, never from its far end.
        let found = match nth {
            Some(n)
                if frame.start == PAST && self.seek(input, stretch.start, -n, frame)?.is_some() =>
            {
                None
            }
            Some(n) => self.seek(
                input,
                frame.start,
                n - 1,
                frame.meet(Interval::new(PAST, stretch.end)),
            )?,
            None if self
                .first_in(input, Interval::new(stretch.end, frame.end))?
                .is_some() =>
            {
                None
            }
            None => self.last_in(input, frame.meet(stretch))?,
        };
        Ok(found.filter(|&point| stretch.contains(point)))
    }

    /// The first input point of each window, where that lies in `stretch`.
    pub(super) fn firsts(
        &mut self,
        input: NodeId,
        window: WindowId,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        self.selected(input, window, Pick::Nth(Scalar::of(1.0)), stretch)
    }

    pub(super) fn members(
        &mut self,
        input: NodeId,
        window: WindowId,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let mut members = vec![];
        for point in self.points(input, stretch)? {
            members.extend(self.frame(window, point)?.exists.then_some(point));
        }
        Ok(members)
    }

    pub(super) fn snapped(
        &mut self,
        input: NodeId,
        window: WindowId,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let first = self.frame(window, stretch.start)?;
        let last = self.frame(window, stretch.end.previous())?;
        let inner = Interval::new(
            if first.stretch.start < stretch.start {
                first.stretch.end
            } else {
                stretch.start
            },
            last.stretch.start,
        );
        let mut starts = self.firsts(input, window, inner)?;
        for point in &mut starts {
            *point = self.frame(window, *point)?.stretch.start;
        }
        if last.exists
            && stretch.contains(last.stretch.start)
            && self.first_in(input, last.stretch)?.is_some()
        {
            starts.push(last.stretch.start);
        }
        Ok(starts)
    }

    /// The ticks in days that hold an input point. A point in an annotated stretch is no evidence.
    pub(super) fn timed(
        &mut self,
        input: NodeId,
        days: WindowId,
        ticks: Grid,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let Grid::Civil { zone, .. } = ticks else {
            unreachable!("`at` ticks by the wall clock")
        };
        let annotations = self.hearsay(input)?;
        let whole = self.whole_windows(days, stretch)?;
        let mut dates = vec![];
        for clear in crate::time::interval::complement(crate::time::interval::overlapping(
            annotations.uncovered(),
            whole,
        )) {
            let clear = clear.meet(whole);
            if self.pace(input) * 64 > ticks.step() {
                zone.append_days(&self.points(input, clear)?, &mut dates);
                continue;
            }
            let mut next = self.first_in(input, clear)?;
            while let Some(day) = next.map(|point| zone.day(point)) {
                dates.push(day);
                next = self.first_in(input, Interval::new(zone.day_start(day + 1), clear.end))?;
            }
        }
        dates.dedup();
        self.budget.spend(dates.len())?;
        let mut points = Vec::with_capacity(dates.len());
        if zone.irregular.overlaps(stretch) {
            // A gap at the end of a day pushes its tick into the next.
            ticks.append(
                ticks.number_from(stretch.start)..ticks.number_from(stretch.end),
                &mut points,
            );
            points.retain(|&tick| dates.binary_search(&zone.day(tick)).is_ok());
        } else {
            ticks.append(dates.into_iter().map(|day| day.0), &mut points);
            points.retain(|&tick| stretch.contains(tick));
        }
        Ok(points)
    }

    /// Whether a window holds a point that lies in none of the gaps.
    pub(super) fn has_witness(
        &mut self,
        stream: NodeId,
        gaps: &Annotations,
        mut window: Interval,
    ) -> Result<bool> {
        // A gap may be endless, and the stream silent in it.
        window = window.meet(gaps.clear_hull());
        while let Some(point) = self.any_in(stream, window)? {
            match gaps.at(point) {
                Some(doubtful) if window.start == PAST => window.end = doubtful.start,
                Some(doubtful) => window.start = doubtful.end,
                None => return Ok(true),
            }
        }
        Ok(false)
    }
}
