//! Doubts: the language's annotations, and every other instant that could gain or lose a point once the tables
//! are complete. A report shows them all, but only the language's withhold a point.
//!
//! A point outside every doubt is *sure*. Each rule here bounds a change by the nearest sure points.

mod moves;
mod sure;
mod windows;

use crate::cost;
use crate::diagnostic::Result;
use crate::eval::annotations::{Entries, Layer};
use crate::eval::{Annotations, Evaluator};
use crate::plan::{Counting, Move, Node, NodeId, Scalar, SessionEdge, Sessions, Source, SourceId};
use crate::time::interval::complement;
use crate::time::{FUTURE, Instant, Interval, MILLISECOND, PAST};
use std::rc::Rc;

impl Evaluator<'_> {
    /// Over all of time, not only the range.
    pub fn doubts(&mut self, node: NodeId) -> Result<Rc<Annotations>> {
        if let Some(known) = &self.state(node).doubts {
            return Ok(known.clone());
        }
        let mut doubts = self.annotations(node)?;
        if self.plan[node].facts.partial {
            let mut entries = self
                .descend(cost::NODE_EVALUATED, |evaluator| {
                    evaluator.doubts_by_kind(node)
                })
                .map_err(|fault| fault.or_at(self.plan[node].span))?;
            self.budget.spend(cost::DOUBT_KEPT * entries.len())?;
            entries.retain(|&(source, stretch)| {
                !stretch.is_empty() && !doubts.includes(source, stretch)
            });
            if !entries.is_empty() {
                doubts = Rc::new(doubts.iter().chain(entries).collect());
            }
        }
        self.state(node).doubts = Some(Rc::clone(&doubts));
        Ok(doubts)
    }

    fn doubts_by_kind(&mut self, node: NodeId) -> Result<Entries> {
        let item = self.plan[node].item;
        // Most of the language's rules carry its own annotations soundly. Those that move them by windows do not.
        let mut entries = match item {
            Node::Move {
                input,
                how: Move::ByWindows { .. } | Move::Advance { .. },
            } => self.entries(&[input], Layer::Doubts)?,
            _ => self.added_doubts(item.input().as_slice())?,
        };
        match item {
            Node::Ticks { .. } | Node::Pattern { .. } | Node::Points(_) => {}
            Node::Table { source, .. } => {
                let built_in = source
                    .map(|source| &self.plan[source])
                    .filter(|source| source.built_in.is_some());
                entries.extend(built_in.into_iter().flat_map(Source::gaps));
            }
            Node::Claim { input, source } => entries = self.unbacked(input, source)?,
            Node::Set(..) => {
                let operands = self.operands(node)?;
                entries = self.added_doubts(&operands)?
            }
            Node::Choose {
                test,
                then,
                otherwise,
            } => {
                let chosen = self.chosen(test, then, otherwise)?;
                entries = self.added_doubts(&[chosen])?;
            }
            Node::Sessions(_, sessions) => {
                entries = self.entries(
                    &[sessions.sole_opens, sessions.business_days],
                    Layer::Doubts,
                )?;
                if let Node::Sessions(SessionEdge::Closes, _) = item {
                    entries = self.mapped(entries, |evaluator, gap| {
                        evaluator.through_session(sessions, gap)
                    })?;
                }
            }
            Node::Filter { .. } => entries.extend(self.survey(node, Layer::Doubts)?),
            Node::Segment {
                drop_edges: false, ..
            } => {}
            Node::Segment { input, window, .. } | Node::Members { input, window } => {
                entries.extend(self.existence_doubts(input, window)?)
            }
            Node::Select {
                input,
                window,
                pick,
            } => entries = self.selector_doubts(input, window, pick, entries)?,
            Node::Move { input, how } => entries = self.moved_doubts(input, how, entries)?,
            Node::At { input, days, .. } => {
                let doubts = self.doubts(input)?;
                entries = self.mapped(entries, |evaluator, gap| {
                    evaluator.at_image(input, &doubts, days, gap)
                })?
            }
            Node::Count {
                input,
                rule,
                count,
                anchor,
            } => entries = self.counted_doubts(input, rule, count, anchor, entries)?,
        }
        for argument in item.arguments() {
            entries.extend(self.argument_doubts(argument)?);
        }
        Ok(entries)
    }

    fn counted_doubts(
        &mut self,
        input: NodeId,
        rule: Counting,
        count: Scalar,
        anchor: Scalar,
        mut entries: Entries,
    ) -> Result<Entries> {
        match rule {
            Counting::Stride => {
                let counted = Interval::new(self.instant(anchor)?, FUTURE);
                let end = if self.whole(count, 1)? == 1 {
                    PAST
                } else {
                    FUTURE
                };
                entries = onward(entries, counted, end);
            }
            Counting::Take => {
                let anchor = self.instant(anchor)?;
                entries.retain(|(_, gap)| gap.end > anchor);
                if !entries.is_empty() {
                    let steps = self.whole(count, 1)? - 1;
                    let end = self
                        .sure_point_near(input, anchor, steps, Interval::ALL)?
                        .map_or(FUTURE, |last| last.next());
                    entries = onward(entries, Interval::new(anchor, end), end);
                }
            }
            Counting::TakeLast => {
                let end = self.instant(anchor)?.next();
                entries.retain(|(_, gap)| gap.start < end);
                if !entries.is_empty() {
                    let steps = -self.whole(count, 1)?;
                    let start = self
                        .sure_point_near(input, end, steps, Interval::ALL)?
                        .unwrap_or(PAST);
                    entries
                        .iter_mut()
                        .for_each(|(_, gap)| *gap = Interval::new(start, gap.end.min(end)));
                }
            }
        }
        Ok(entries)
    }

    /// The doubts that the language's annotations do not hold.
    fn added_doubts(&mut self, nodes: &[NodeId]) -> Result<Entries> {
        let mut entries = vec![];
        for &node in nodes {
            let all = self.doubts(node)?;
            let of_language = self.annotations(node)?;
            if !Rc::ptr_eq(&all, &of_language) {
                entries.extend(
                    all.iter()
                        .filter(|&(source, stretch)| !of_language.includes(source, stretch)),
                );
            }
        }
        Ok(entries)
    }

    /// A claim is believed within a table's own coverage, and where another table takes over from it.
    /// A table that covers all that it does, and more, is other data and no successor. Built-in data has none.
    fn unbacked(&mut self, input: NodeId, claim: SourceId) -> Result<Entries> {
        let doubts = self.doubts(input)?;
        let mut parts: Vec<_> = doubts.iter().map(|(part, _)| part).collect();
        parts.dedup();
        let plan = self.plan;
        let extent = |part: SourceId| {
            plan[part]
                .covered
                .iter()
                .copied()
                .fold(Interval::EMPTY, Interval::join)
        };
        let mut entries = vec![];
        for &part in &parts {
            let own = extent(part);
            let backers = parts.iter().filter(|&&other| {
                other == part
                    || plan[part].built_in.is_none()
                        && (extent(other) == own || !extent(other).encloses(own))
            });
            let backed: Vec<_> = backers
                .flat_map(|&other| plan[other].covered)
                .copied()
                .collect();
            self.budget
                .spend(cost::GAP_VISITED * (parts.len() + backed.len()))?;
            for gap in complement(&crate::time::interval::merged(backed)) {
                let claimed = crate::time::interval::overlapping(plan[claim].covered, gap);
                for stretch in claimed.iter().map(|claimed| claimed.meet(gap)) {
                    entries.extend(
                        doubts
                            .overlapping(stretch)
                            .filter(|&(source, _)| source == part)
                            .map(|(_, doubt)| (part, doubt.meet(stretch))),
                    );
                }
            }
        }
        Ok(entries)
    }

    /// A gap, with the rest of a session that opened in it.
    pub fn through_session(&mut self, sessions: &Sessions, gap: Interval) -> Result<Interval> {
        if !gap.end.is_finite() {
            return Ok(gap);
        }
        let day_end = sessions
            .zone
            .day_start(sessions.zone.day(gap.end.previous()) + 1);
        let close = self
            .sure_point(sessions.closes, day_end, 0, Interval::ALL)?
            .unwrap_or(FUTURE);
        let opens_anew = self.has_sure_point(sessions.sole_opens, Interval::new(day_end, close))?;
        Ok(Interval::new(
            gap.start,
            if opens_anew {
                day_end
            } else {
                close.plus(MILLISECOND)
            },
        ))
    }
}

/// The gaps that touch what is counted, each from there until at least `end`.
fn onward(mut entries: Entries, counted: Interval, end: Instant) -> Entries {
    entries.retain(|(_, gap)| gap.overlaps(counted));
    for (_, gap) in &mut entries {
        *gap = Interval::new(gap.start, gap.end.max(end)).meet(counted);
    }
    entries
}
