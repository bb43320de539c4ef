//! Checks on data. They cover tables whole and other streams near the range, so that a definition that is
//! wrong in most months is refused in the months where it happens to work too.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::catalogue::{data, tables};
use crate::diagnostic::{Result, Span};
use crate::plan::{
    Counting, LabelCheck, Move, Node, NodeId, Pick, SessionEdge, Sizes, SourceId, Window, WindowId,
};
use crate::time::interval::{complement, holding, merged, overlapping};
use crate::time::{DAY, Duration, Instant, Interval, MILLISECOND, PAST, WRITABLE};

/// How far around the range data is checked: far enough to meet every date of a year.
const MARGIN: Duration = DAY.times(400);
/// The same for what comes more often than daily.
const DENSE_MARGIN: Duration = DAY.times(2);

fn margin(pace: Duration) -> Duration {
    if pace < DAY { DENSE_MARGIN } else { MARGIN }
}

impl Evaluator<'_> {
    /// The stretch in which a stream's points are checked.
    pub(super) fn near_range(&self, node: NodeId) -> Interval {
        if self.plan[node].facts.tabular {
            WRITABLE
        } else {
            self.range.widen(margin(self.pace(node)))
        }
    }

    /// Whether the checks around the range reach this instant, in every stream.
    pub fn has_checked(&self, at: Instant) -> bool {
        (0..self.nodes.len()).all(|index| self.near_range(NodeId(index as u32)).contains(at))
    }

    pub(super) fn audit(&mut self) -> Result<()> {
        let plan = self.plan;
        for check in plan
            .label_checks
            .iter()
            .filter(|check| plan[check.window].facts.free == 0)
        {
            self.audit_labels(check)
                .map_err(|fault| fault.or_at(check.span))?;
        }
        for (index, entry) in plan
            .windows
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.facts.free == 0)
        {
            self.audit_window(WindowId(index as u32))
                .map_err(|fault| fault.or_at(entry.span))?;
        }
        for (index, entry) in plan
            .nodes
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.facts.free == 0)
        {
            self.audit_node(NodeId(index as u32))
                .map_err(|fault| fault.or_at(entry.span))?;
        }
        plan.bodies
            .iter()
            .try_for_each(|body| self.audit_coverings(body.node))
    }

    fn audit_node(&mut self, node: NodeId) -> Result<()> {
        self.hull(node)?;
        match self.plan[node].item {
            Node::Filter { input, test, .. } if self.plan.facts_of(test).fallible => {
                for stretch in self.may_fail(node, self.near_range(input))? {
                    self.pieces(node, stretch)?
                        .try_for_each(|piece| self.cover(node, piece).map(drop))?;
                }
                Ok(())
            }
            Node::Select {
                pick: Pick::Nth(count),
                ..
            }
            | Node::Count {
                rule: Counting::Stride,
                count,
                ..
            } => self.whole(count, 1).map(drop),
            Node::Move { input, how } => self.audit_move(input, how, self.plan[node].span),
            Node::Segment {
                input,
                window,
                forbid_edges,
                forbid_empties,
                ..
            } => self.audit_segments(input, window, forbid_edges, forbid_empties),
            Node::Claim { input, source } => self.audit_claim(input, source),
            Node::Sessions(SessionEdge::Opens, sessions) => self.audit_sessions(sessions),
            Node::Ticks { .. }
            | Node::Pattern { .. }
            | Node::Table { .. }
            | Node::Points(_)
            | Node::Set(..)
            | Node::Choose { .. } => Ok(()),
            Node::Filter { .. }
            | Node::Select { .. }
            | Node::Members { .. }
            | Node::At { .. }
            | Node::Count { .. }
            | Node::Sessions(..) => Ok(()),
        }
    }

    fn audit_move(&mut self, input: NodeId, how: Move, stage: Span) -> Result<()> {
        match how {
            Move::Along { axis, .. } if !self.plan.proves_subset(input, axis) => self
                .pieces(input, self.near_range(input))?
                .try_for_each(|piece| {
                    let points = self.points(input, piece)?;
                    self.sift(points, axis, false)?
                        .into_iter()
                        .try_for_each(|point| self.off_axis(axis, point))
                }),
            Move::Rebase { from, to } => to.skipped_days.iter().try_for_each(|&day| {
                match self.first_in(input, from.days(day, day + 1).meet(self.near_range(input)))? {
                    Some(point) => self.landing(how, point, Interval::ALL).map(drop),
                    None => Ok(()),
                }
            }),
            Move::ByWindows {
                window,
                by,
                expected: Some(expected),
            } => self.audit_strays(input, window, by, expected, stage),
            Move::Snap { window } | Move::ByWindows { window, .. }
                if self.plan[window].facts.fallible =>
            {
                self.audit_membership(input, window)
            }
            Move::Roll { .. }
            | Move::Along { .. }
            | Move::ByWindows { .. }
            | Move::Advance { .. }
            | Move::Snap { .. } => Ok(()),
        }
    }

    fn audit_window(&mut self, window: WindowId) -> Result<()> {
        match self.plan[window].item {
            Window::Group {
                sizes: Sizes::Computed { size, .. },
                unit,
                ..
            } => {
                let facts = self.plan.facts_of(size);
                if facts.fallible || facts.bounds.is_none_or(|(fewest, _)| fewest < 1) {
                    self.frame(window, self.range.end + margin(self.plan[unit].facts.pace))?;
                }
                Ok(())
            }
            Window::Split { parent, .. } => {
                let stretch = match self.cut(parent) {
                    Some(cut) if self.plan[cut.markers].facts.tabular => self.hull(cut.markers)?,
                    _ => self.range.widen(margin(self.plan[parent].facts.pace)),
                };
                self.each_frame(parent, stretch, |evaluator, frame| {
                    evaluator
                        .frame(window, frame.stretch.start.max(stretch.start))
                        .map(drop)
                })
            }
            Window::Segments { .. } => self.frame(window, self.range.start).map(drop),
            _ => Ok(()),
        }
    }

    /// The stretch in which windows cut by markers are checked.
    fn cut_stretch(&mut self, input: NodeId, window: WindowId) -> Result<Interval> {
        let points = if self.plan[input].facts.tabular {
            self.hull(input)?
        } else {
            self.near_range(input)
        };
        Ok(match self.cut(window) {
            Some(cut) if self.plan[cut.markers].facts.tabular => {
                self.hull(cut.markers)?.widen(MILLISECOND).join(points)
            }
            Some(cut) if self.plan[input].facts.tabular => {
                points.join(self.near_range(cut.markers))
            }
            _ => points,
        })
    }

    /// A point in no window is a mistake, unless the windows' data has a gap there.
    fn audit_membership(&mut self, input: NodeId, window: WindowId) -> Result<()> {
        let annotations = self.window_annotations(window)?;
        let near = self.near_range(input);
        let stretch = self.cut_stretch(input, window)?;
        self.each_frame(window, stretch, |evaluator, frame| {
            let clear = if frame.exists {
                vec![]
            } else {
                complement(overlapping(annotations.uncovered(), frame.stretch))
            };
            clear.into_iter().try_for_each(|clear| {
                match evaluator.any_in(input, clear.meet(frame.stretch).meet(near))? {
                    Some(point) => {
                        Err(data::OUTSIDE_WINDOWS.nowhere().with(evaluator.label(point)))
                    }
                    None => Ok(()),
                }
            })
        })
    }

    fn audit_segments(
        &mut self,
        input: NodeId,
        window: WindowId,
        forbid_edges: bool,
        forbid_empties: bool,
    ) -> Result<()> {
        let Some(cut) = self.cut(window).filter(|_| forbid_edges || forbid_empties) else {
            return Ok(());
        };
        let stretch = self.cut_stretch(input, window)?;
        let head = self.frame(window, stretch.start)?;
        if forbid_edges && head.stretch.start == PAST {
            let covered = self
                .annotations(cut.markers)?
                .clear_around(head.stretch.end);
            if let Some(point) = self.last_in(input, covered.meet(head.stretch))? {
                return Err(data::POINT_BEFORE_MARKERS.nowhere().with(self.label(point)));
            }
        }
        let is_endless = !self.plan[input].facts.tabular;
        self.each_frame(
            window,
            if forbid_empties {
                stretch
            } else {
                Interval::EMPTY
            },
            |evaluator, frame| {
                if !frame.exists
                    || is_endless && frame.stretch.start == PAST
                    || evaluator.any_in(input, frame.stretch)?.is_some()
                {
                    return Ok(());
                }
                Err(data::EMPTY_WINDOW.nowhere().with(evaluator.label(
                    if frame.stretch.start.is_finite() {
                        frame.stretch.start
                    } else {
                        frame.stretch.end.previous()
                    },
                )))
            },
        )
    }

    /// Labels are tied to markers by position, so every marker must be known.
    fn audit_labels(&mut self, check: &LabelCheck) -> Result<()> {
        let Some(cut) = self.cut(check.window) else {
            return Ok(());
        };
        let markers = self.points(cut.markers, Interval::ALL)?;
        let known = self
            .annotations(cut.markers)?
            .clear_around(*markers.first().ok_or_else(|| data::NO_MARKERS.nowhere())?);
        if !known.encloses(Interval::around(&markers)) {
            return Err(data::MARKERS_IN_DOUBT.nowhere());
        }
        if let Some(count) = check.count.filter(|&count| count != markers.len()) {
            return Err(tables::LABEL_COUNT
                .nowhere()
                .with(count)
                .with(markers.len()));
        }
        match check
            .anchor
            .map(|anchor| self.instant(anchor))
            .transpose()?
        {
            Some(anchor) if !Interval::new(markers[0], known.end).contains(anchor) => {
                Err(data::OUTSIDE_WINDOWS.nowhere().with(self.label(anchor)))
            }
            _ => Ok(()),
        }
    }

    /// A claim may cover only what some part of it can speak for.
    fn audit_claim(&mut self, input: NodeId, source: SourceId) -> Result<()> {
        let annotations = self.annotations(input)?;
        let source = &self.plan[source];
        let mut parts: Vec<_> = annotations.iter().map(|(part, _)| part).collect();
        parts.dedup();
        let mut spoken = complement(annotations.uncovered());
        spoken.extend(parts.into_iter().flat_map(|part| self.plan[part].covered));
        self.budget.spend(cost::VISIT * spoken.len())?;
        let spoken = merged(spoken);
        if source.covered.iter().all(|&claimed| {
            holding(&spoken, claimed.start).is_some_and(|known| known.encloses(claimed))
        }) {
            return Ok(());
        }
        Err(tables::CLAIM_TOO_WIDE
            .nowhere()
            .with(source.name)
            .with(source.covering))
    }
}
