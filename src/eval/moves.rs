//! `roll`, `shift`, `advance` and `rebase`: where a point lands, and from where points can land in a stretch.

use super::Evaluator;
use super::points::tidied;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, limits};
use crate::plan::{Move, NodeId, Sizes, Way, Window, WindowId};
use crate::time::interval::merged;
use crate::time::{Date, FUTURE, Instant, Interval, MILLISECOND, PAST, REACHABLE, Zone};

/// Where lengths cannot be bounded, a point is taken to spill over at most this many windows.
const MOST_SPILL: i64 = 400;

impl Evaluator<'_> {
    pub(super) fn moved(
        &mut self,
        input: NodeId,
        how: Move,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let points = self.origins(input, how, stretch)?;
        if let Some(axis) = how.axis() {
            self.prefetch(axis, stretch, points.len())?;
        }
        let mut landed = Vec::with_capacity(points.len());
        for point in points {
            landed.extend(self.landing(how, point, stretch)?);
        }
        Ok(tidied(landed, stretch))
    }

    /// Input points among which are origins for all that lands in `stretch`.
    pub(super) fn origins(
        &mut self,
        input: NodeId,
        how: Move,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        match how {
            Move::Roll { axis, way, within } => {
                let start = if within.is_some() || way == Way::Following {
                    self.step(axis, stretch.start, -1)?.plus(MILLISECOND)
                } else {
                    stretch.start
                };
                let end = if within.is_some() || way == Way::Preceding {
                    self.step(axis, stretch.end, 0)?
                } else {
                    stretch.end
                };
                let reach = Interval::new(start, end);
                if stretch.widen(256 * self.pace(input)).encloses(reach) {
                    return self.points(input, reach);
                }
                // Of the points outside, only the nearest can add a landing.
                let mut points =
                    Vec::from_iter(self.last_in(input, Interval::new(start, stretch.start))?);
                points.extend(self.points(input, stretch)?);
                points.extend(self.first_in(input, Interval::new(stretch.end, end))?);
                Ok(points)
            }
            Move::Along { axis, by } => {
                let by = self.whole(by, i64::MIN)?;
                let mut origin = self.along(axis, stretch, -by)?;
                if !origin.is_bounded() {
                    let hull = self.tight_hull(axis)?;
                    let runs_on = if by > 0 {
                        hull.start == PAST
                    } else {
                        hull.end == FUTURE
                    };
                    let far = if by > 0 {
                        Interval::new(PAST, Instant(REACHABLE.start.0 / 2))
                    } else {
                        Interval::new(Instant(REACHABLE.end.0 / 2), FUTURE)
                    };
                    if runs_on
                        && !self.plan[input].facts.tabular
                        && self.any_in(axis, far)?.is_some()
                    {
                        return Err(limits::OUT_OF_REACH.nowhere());
                    }
                    origin = origin.meet(hull).meet(REACHABLE);
                }
                self.points(input, origin)
            }
            Move::Advance { zone, unit, by } => {
                let distance = unit.times(self.whole(by, i64::MIN)?);
                self.advance_origins(input, zone, distance, stretch)
            }
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                let mut points = vec![];
                for origin in self.shift_origins(window, stretch, by)? {
                    points.extend(self.points(input, origin)?);
                }
                Ok(points)
            }
            Move::Rebase { from, to } => self.points(
                input,
                from.days(
                    to.day(stretch.start.previous()),
                    to.day(stretch.end.previous()) + 1,
                ),
            ),
            Move::Snap { window } => {
                let whole = self.whole_windows(window, stretch)?;
                self.firsts(input, window, whole)
            }
        }
    }

    /// Where a point lands. A search may give up, with `None`, once it has left `wanted` behind.
    pub fn landing(
        &mut self,
        how: Move,
        point: Instant,
        wanted: Interval,
    ) -> Result<Option<Instant>> {
        match how {
            Move::Roll {
                axis,
                way,
                within: None,
                ..
            } => self.roll(axis, point, way, wanted),
            Move::Roll {
                axis,
                way,
                within: Some(window),
                ..
            } => {
                let frame = self.frame(window, point)?.stretch;
                let back = if way == Way::Following {
                    Way::Preceding
                } else {
                    Way::Following
                };
                self.roll(axis, point, way, frame)?.map_or_else(
                    || self.roll(axis, point, back, wanted),
                    |inside| Ok(Some(inside)),
                )
            }
            Move::Along { axis, by, .. } => {
                if self.first_in(axis, Interval::instant(point))?.is_none() {
                    return self.off_axis(axis, point).map(|()| None);
                }
                let by = self.whole(by, i64::MIN)?;
                self.seek(axis, point, by, Interval::ALL)
            }
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                self.shifted(window, point, by)
            }
            Move::Advance { zone, unit, by, .. } => {
                self.budget.spend(cost::LANDING)?;
                Ok(Some(
                    unit.times(self.whole(by, i64::MIN)?).after(zone, point),
                ))
            }
            Move::Snap { window, .. } => self.frame(window, point).map(|frame| {
                Some(frame.stretch.start).filter(|&start| frame.exists && start != PAST)
            }),
            Move::Rebase { from, to, .. } => match from.day(point) {
                day if to.skipped_days.contains(&day) => {
                    Err(data::DATE_SKIPPED.nowhere().with(Date::of_day(day)))
                }
                day => Ok(Some(to.day_start(day))),
            },
        }
    }

    fn roll(
        &mut self,
        axis: NodeId,
        point: Instant,
        way: Way,
        wanted: Interval,
    ) -> Result<Option<Instant>> {
        match way {
            Way::Following => self.first_in(axis, Interval::new(point, wanted.end)),
            Way::Preceding => self.last_in(axis, Interval::new(wanted.start, point.next())),
        }
    }

    /// A point off its axis is a mistake, unless the axis has no data there.
    pub(super) fn off_axis(&mut self, axis: NodeId, point: Instant) -> Result<()> {
        match self.annotations(axis)?.at(point) {
            Some(_) => Ok(()),
            None => Err(data::OFF_AXIS.nowhere().with(self.label(point))),
        }
    }

    /// Where the axis points of a stretch are after `by` steps.
    pub(super) fn along(&mut self, axis: NodeId, stretch: Interval, by: i64) -> Result<Interval> {
        Ok(Interval::new(
            self.step(axis, stretch.start, by)?,
            self.step(axis, stretch.end, by - 1)?.plus(MILLISECOND),
        ))
    }

    /// The same elapsed time into the window `by` further on.
    pub(super) fn shifted(
        &mut self,
        window: WindowId,
        point: Instant,
        by: i64,
    ) -> Result<Option<Instant>> {
        let frame = self.frame(window, point)?;
        if !frame.exists || frame.stretch.start == PAST {
            return Ok(None);
        }
        self.budget.spend(cost::LANDING)?;
        let number = self.number(window, point)?.saturating_add(by);
        Ok(self
            .start(window, number)?
            .map(|start| start + (point - frame.stretch.start)))
    }

    /// Over how many windows a point can spill when its own window is longer than the one it lands in.
    pub(super) fn spill(&self, mut window: WindowId) -> i64 {
        let mut ratio = 1;
        loop {
            let (unit, sizes) = match self.plan[window].item {
                Window::Grid(_) | Window::Months(_) => return (ratio + 1).min(MOST_SPILL),
                Window::Group {
                    unit,
                    sizes: Sizes::Repeating(sizes),
                    ..
                } => (
                    unit,
                    sizes.iter().copied().min().zip(sizes.iter().copied().max()),
                ),
                Window::Group {
                    unit,
                    sizes: Sizes::Computed { size, .. },
                    ..
                } => (unit, self.plan.facts_of(size).bounds),
                _ => return MOST_SPILL,
            };
            let (fewest, most) = sizes
                .filter(|&(fewest, _)| fewest > 0)
                .unwrap_or((1, MOST_SPILL));
            window = unit;
            let spread = (most / fewest + i64::from(most != fewest)).min(MOST_SPILL);
            ratio = (ratio * spread).min(MOST_SPILL);
        }
    }

    fn shift_origins(
        &mut self,
        window: WindowId,
        stretch: Interval,
        by: i64,
    ) -> Result<Vec<Interval>> {
        let first = self.number(window, stretch.start)?;
        let last = self.number(window, stretch.end.previous())?;
        let mut origins = vec![];
        // Windows inside the stretch take all of their source. One at its edge, or before it, takes a part.
        let edges = (first - self.spill(window)..=first).chain([last]);
        for target in edges {
            let source = target.saturating_sub(by);
            let (Some(start), Some(source_start)) =
                (self.start(window, target)?, self.start(window, source)?)
            else {
                continue;
            };
            let source_end = self
                .start(window, source.saturating_add(1))?
                .unwrap_or(FUTURE);
            let part = Interval::new(
                source_start + (stretch.start - start),
                source_start + (stretch.end - start),
            );
            origins.push(part.meet(Interval::new(source_start, source_end)));
        }
        if last - first > 1 {
            let start = self.start(window, (first + 1).saturating_sub(by))?;
            let end = self.start(window, last.saturating_sub(by))?;
            if start.is_some() || end.is_some() || self.plan[window].facts.tabular {
                let existing = self
                    .cut(window)
                    .map_or(Ok(Interval::ALL), |cut| self.hull(cut.markers))?;
                let last_end = if existing.end.is_finite() {
                    existing.end + stretch.length()
                } else {
                    FUTURE
                };
                origins.push(Interval::new(
                    start.unwrap_or(existing.start),
                    end.unwrap_or(last_end),
                ));
            }
        }
        Ok(merged(origins))
    }

    pub(super) fn shifted_hull(
        &mut self,
        window: WindowId,
        hull: Interval,
        by: i64,
    ) -> Result<Interval> {
        let mut edge = |at: Instant, ahead: i64, otherwise: Instant| -> Result<Instant> {
            if !REACHABLE.contains(at) {
                return Ok(otherwise);
            }
            let number = self.number(window, at)?.saturating_add(by);
            let ahead = ahead * (1 + self.spill(window));
            Ok(self
                .start(window, number.saturating_add(ahead))?
                .unwrap_or(otherwise))
        };
        Ok(Interval::new(
            edge(hull.start, 0, PAST)?,
            edge(hull.end, 1, FUTURE)?,
        ))
    }
}

/// The days that a stretch touches, carried over to another zone.
pub fn rebased(stretch: Interval, from: &Zone, to: &Zone) -> Interval {
    Interval::new(
        if stretch.start.is_finite() {
            to.day_start(from.day(stretch.start))
        } else {
            stretch.start
        },
        if stretch.end.is_finite() {
            to.day_start(from.day(stretch.end.previous()) + 1)
        } else {
            stretch.end
        },
    )
}
