//! How the language's annotations travel: one rule for each operator.

use super::annotations::{Entries, Layer};
use super::{Annotations, Evaluator};
use crate::cost;
use crate::diagnostic::Result;
use crate::plan::{Counting, Move, Node, NodeId, Pick, Scalar, Way, WindowId};
use crate::time::{FUTURE, Instant, Interval, MILLISECOND, PAST, REACHABLE};
use rustc_hash::FxHashSet;
use std::rc::Rc;

impl Evaluator<'_> {
    /// Over all of time, not only the range.
    pub fn annotations(&mut self, node: NodeId) -> Result<Rc<Annotations>> {
        if let Some(known) = &self.state(node).annotations {
            return Ok(known.clone());
        }
        let mut annotations = Rc::default();
        if self.plan[node].facts.partial {
            let entries = self
                .descend(cost::NODE_EVALUATED, |evaluator| {
                    evaluator.annotations_by_kind(node)
                })
                .map_err(|fault| fault.or_at(self.plan[node].span))?;
            self.budget.spend(cost::ANNOTATION_KEPT * entries.len())?;
            annotations = Rc::new(entries.into_iter().collect());
        }
        self.state(node).annotations = Some(Rc::clone(&annotations));
        Ok(annotations)
    }

    pub(super) fn marks(&mut self, node: NodeId, layer: Layer) -> Result<Rc<Annotations>> {
        match layer {
            Layer::Language => self.annotations(node),
            Layer::Doubts => self.doubts(node),
        }
    }

    pub(super) fn window_marks(
        &mut self,
        window: WindowId,
        layer: Layer,
    ) -> Result<Rc<Annotations>> {
        match layer {
            Layer::Language => self.window_annotations(window),
            Layer::Doubts => self.window_doubts(window),
        }
    }

    pub(super) fn entries(&mut self, nodes: &[NodeId], layer: Layer) -> Result<Entries> {
        let mut entries = vec![];
        for &node in nodes {
            entries.extend(self.marks(node, layer)?.iter());
        }
        Ok(entries)
    }

    /// All that a run of set operators joins, so that a long run is not summed up again at each link.
    pub(super) fn operands(&mut self, node: NodeId) -> Result<Vec<NodeId>> {
        let mut operands = vec![];
        let mut pending = vec![node];
        let mut seen = FxHashSet::default();
        while let Some(node) = pending.pop() {
            self.budget.spend(cost::GAP_VISITED)?;
            match self.plan[node].item {
                Node::Set(_, a, b) => pending.extend(
                    [b, a]
                        .into_iter()
                        .filter(|&side| self.plan[side].facts.partial && seen.insert(side)),
                ),
                _ => operands.push(node),
            }
        }
        Ok(operands)
    }

    pub(super) fn mapped(
        &mut self,
        mut entries: Entries,
        mut image: impl FnMut(&mut Self, Interval) -> Result<Interval>,
    ) -> Result<Entries> {
        for (_, stretch) in &mut entries {
            *stretch = image(self, *stretch)?;
        }
        Ok(entries)
    }

    fn annotations_by_kind(&mut self, node: NodeId) -> Result<Entries> {
        let item = self.plan[node].item;
        let mut entries = self.entries(item.input().as_slice(), Layer::Language)?;
        match item {
            Node::Ticks { .. }
            | Node::Pattern { .. }
            | Node::Points(_)
            | Node::Table { source: None, .. } => {}
            Node::Table {
                source: Some(source),
                ..
            }
            | Node::Claim { source, .. } => {
                let source = &self.plan[source];
                entries = if source.built_in.is_some() {
                    vec![]
                } else {
                    source.gaps()
                };
            }
            Node::Set(..) => {
                let operands = self.operands(node)?;
                entries = self.entries(&operands, Layer::Language)?
            }
            Node::Choose {
                test,
                then,
                otherwise,
            } => {
                let chosen = self.chosen(test, then, otherwise)?;
                entries = self.entries(&[chosen], Layer::Language)?;
            }
            Node::Sessions(_, sessions) => {
                entries = self.entries(
                    &[sessions.sole_opens, sessions.business_days],
                    Layer::Language,
                )?
            }
            Node::Filter { .. } => entries.extend(self.survey(node, Layer::Language)?),
            Node::Segment { window, .. } => entries.extend(self.entries(
                self.cut(window).map(|cut| cut.markers).as_slice(),
                Layer::Language,
            )?),
            Node::Members { window, .. } => entries.extend(self.window_annotations(window)?.iter()),
            Node::Select {
                input,
                window,
                pick,
            } => {
                entries.extend(self.window_annotations(window)?.iter());
                entries = self.mapped(entries, |evaluator, stretch| {
                    evaluator.selector_image(input, window, pick, stretch)
                })?;
            }
            Node::Move { input, how } => entries = self.moved_annotations(input, how, entries)?,
            Node::At { input, days, .. } => {
                let gaps = self.annotations(input)?;
                entries = self.mapped(entries, |evaluator, stretch| {
                    evaluator.at_image(input, &gaps, days, stretch)
                })?
            }
            Node::Count {
                input,
                rule,
                count,
                anchor,
            } => {
                // A count that has passed through unknown data is in doubt from there on.
                let last_gap = entries
                    .iter()
                    .map(|(_, gap)| gap.start)
                    .max()
                    .unwrap_or(PAST);
                let counted = self.counted_stretch(input, rule, count, anchor, last_gap)?;
                match rule {
                    Counting::Stride | Counting::Take => {
                        entries.retain(|(_, gap)| gap.start < counted.end);
                        entries
                            .iter_mut()
                            .filter(|(_, gap)| gap.end > counted.start)
                            .for_each(|(_, gap)| gap.end = FUTURE);
                    }
                    Counting::TakeLast => {
                        entries.retain(|(_, gap)| gap.end >= counted.start);
                        entries
                            .iter_mut()
                            .filter(|(_, gap)| gap.start < counted.end)
                            .for_each(|(_, gap)| gap.start = PAST);
                    }
                }
            }
        }
        Ok(entries)
    }

    fn moved_annotations(
        &mut self,
        input: NodeId,
        how: Move,
        mut entries: Entries,
    ) -> Result<Entries> {
        match how {
            Move::Roll {
                axis, way, within, ..
            } => {
                let mut of_axis = self.entries(&[axis], Layer::Language)?;
                for way in [Way::Following, Way::Preceding]
                    .into_iter()
                    .filter(|&each| each == way || within.is_some())
                {
                    entries = self.mapped(entries, |evaluator, stretch| {
                        evaluator.roll_image(axis, way, stretch)
                    })?;
                    // Points beyond the last known axis point might have landed on an unknown one.
                    of_axis = self.mapped(of_axis, |evaluator, stretch| match way {
                        Way::Following => Ok(Interval::new(
                            evaluator.step(axis, stretch.start, -1)?,
                            stretch.end,
                        )),
                        Way::Preceding => Ok(Interval::new(
                            stretch.start,
                            evaluator.step(axis, stretch.end, 0)?.plus(MILLISECOND),
                        )),
                    })?;
                }
                entries.extend(of_axis);
                if let Some(window) = within {
                    entries.extend(self.window_annotations(window)?.iter());
                }
            }
            Move::Along { axis, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                if self.any_in(axis, Interval::ALL)?.is_some() {
                    entries.extend(self.mapped(entries.clone(), |evaluator, stretch| {
                        evaluator.along(axis, stretch, by)
                    })?);
                }
                for (source, gap) in self.annotations(axis)?.iter() {
                    entries.extend(
                        self.is_stranded(input, axis, by, gap)?
                            .then_some((source, gap)),
                    );
                }
            }
            Move::ByWindows { window, by, .. } => {
                entries.extend(self.window_annotations(window)?.iter());
                let by = self.whole(by, i64::MIN)?;
                entries.extend(self.mapped(entries.clone(), |evaluator, stretch| {
                    let mut edge = |at: Instant, otherwise| {
                        Ok::<_, crate::diagnostic::Fault>(if REACHABLE.contains(at) {
                            evaluator.shifted(window, at, by)?.unwrap_or(otherwise)
                        } else {
                            at
                        })
                    };
                    Ok(Interval::new(
                        edge(stretch.start, PAST)?,
                        edge(stretch.end, FUTURE)?,
                    ))
                })?);
            }
            Move::Snap { window } => {
                entries = self.mapped(entries, |evaluator, stretch| {
                    Ok(Interval::new(
                        evaluator.floor(window, stretch.start)?,
                        evaluator.floor(window, stretch.end)?,
                    ))
                })?;
                for (source, gap) in self.window_annotations(window)?.iter() {
                    entries.extend(
                        self.has_stray_point(input, window, gap)?
                            .then_some((source, gap)),
                    );
                }
            }
            Move::Rebase { from, to, .. } => {
                entries = self.mapped(entries, |_, stretch| {
                    Ok(super::moves::rebased(stretch, from, to))
                })?
            }
            Move::Advance { zone, unit, by, .. } => {
                let distance = unit.times(self.whole(by, i64::MIN)?);
                let moved = |at| {
                    if REACHABLE.contains(at) {
                        distance.after(zone, at)
                    } else {
                        at
                    }
                };
                entries = self.mapped(entries, |_, stretch| {
                    Ok(Interval::new(moved(stretch.start), moved(stretch.end)))
                })?;
            }
        }
        Ok(entries)
    }

    fn floor(&mut self, window: WindowId, at: Instant) -> Result<Instant> {
        Ok(if at.is_finite() {
            Some(self.frame(window, at)?)
                .filter(|frame| frame.exists)
                .map_or(at, |frame| frame.stretch.start)
        } else {
            at
        })
    }

    /// Whole windows, and the window before if the pick depends on its unknown end.
    fn selector_image(
        &mut self,
        input: NodeId,
        window: WindowId,
        pick: Pick,
        stretch: Interval,
    ) -> Result<Interval> {
        let mut image = self.whole_windows(window, stretch)?;
        if stretch.start.is_finite() && self.cut(window).is_some() {
            let before = self.frame(window, stretch.start.previous())?;
            let reads_end = match pick {
                _ if !(before.exists && before.open_end) => false,
                Pick::Last => true,
                Pick::Nth(n) => {
                    let n = self.whole(n, 1)?;
                    self.seek(input, before.stretch.start, n - 1, before.stretch)?
                        .is_none()
                }
            };
            image = if reads_end {
                image.join(before.stretch)
            } else {
                image
            };
        }
        Ok(image)
    }

    fn roll_image(&mut self, axis: NodeId, way: Way, stretch: Interval) -> Result<Interval> {
        let image = match way {
            Way::Following => Interval::new(
                stretch.start,
                self.step(axis, stretch.end, 0)?.plus(MILLISECOND),
            ),
            Way::Preceding => Interval::new(
                self.step(axis, stretch.start.plus(MILLISECOND), -1)?,
                stretch.end,
            ),
        };
        let has_grown_endless = image.start == PAST && stretch.start != PAST
            || image.end == FUTURE && stretch.end != FUTURE;
        Ok(
            if has_grown_endless && self.any_in(axis, Interval::ALL)?.is_none() {
                stretch
            } else {
                image
            },
        )
    }

    /// A day that a gap touches is in doubt unless it has a sure point.
    pub(super) fn at_image(
        &mut self,
        input: NodeId,
        gaps: &Annotations,
        days: WindowId,
        stretch: Interval,
    ) -> Result<Interval> {
        let mut image = Interval::EMPTY;
        let mut inner = stretch;
        for (edge, is_start) in [
            (stretch.start, true),
            (stretch.end.plus(-MILLISECOND), false),
        ]
        .into_iter()
        .filter(|&(edge, _)| edge.is_finite())
        {
            let day = self.frame(days, edge)?.stretch;
            image = if self.has_witness(input, gaps, day)? {
                image
            } else {
                image.join(day).join(stretch)
            };
            inner = if is_start {
                Interval::new(day.end, inner.end)
            } else {
                Interval::new(inner.start, day.start)
            };
        }
        Ok(if inner.is_empty() {
            image
        } else {
            image.join(stretch)
        })
    }

    /// Whether a count runs off the end of a table of axis points, into this gap.
    fn is_stranded(&mut self, input: NodeId, axis: NodeId, by: i64, gap: Interval) -> Result<bool> {
        if !self.plan[axis].facts.tabular {
            return Ok(false);
        }
        let origins = gap.join(self.along(axis, gap, -by)?);
        let Some(point) = self.any_in(input, origins)? else {
            return Ok(false);
        };
        Ok(super::survey::tolerated(self.landing(
            Move::Along {
                axis,
                by: Scalar::whole(by),
            },
            point,
            Interval::ALL,
        ))? == Some(None))
    }

    /// Whether an input point lies in this gap of the windows' data, outside any window.
    fn has_stray_point(&mut self, input: NodeId, window: WindowId, gap: Interval) -> Result<bool> {
        let edges = [gap.start, gap.end.plus(-MILLISECOND)]
            .map(|edge| edge.clamp(REACHABLE.start, REACHABLE.end.previous()));
        for edge in edges
            .into_iter()
            .filter(|&edge| self.plan[window].facts.tabular || crate::time::WRITABLE.contains(edge))
        {
            let frame = self.frame(window, edge)?;
            if !frame.exists && self.any_in(input, frame.stretch.meet(gap))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
