//! Why a stretch has no point.

use super::Tracer;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::steps as say;
use crate::plan::{Move, Node, NodeId, SessionEdge};
use crate::syntax::ast::Combinator;
use crate::time::{Instant, Interval, MILLISECOND};

impl Tracer<'_, '_> {
    /// Why a node has no point in this day, or at this instant.
    pub(super) fn absent(&mut self, node: NodeId, stretch: Interval) -> Result<()> {
        if self.is_new(node, stretch)? {
            crate::with_stack(|| self.absent_by_kind(node, stretch))
        } else {
            Ok(())
        }
    }

    fn absent_by_kind(&mut self, node: NodeId, stretch: Interval) -> Result<()> {
        let item = self.plan[node].item;
        let place = self.place(stretch);
        if let Some(input) = item.narrows() {
            let Some(point) = self.evaluator.first_in(input, stretch)? else {
                return self.absent(input, stretch);
            };
            self.present(input, point)?;
            self.dropped(node, point)?;
            if self
                .evaluator
                .first_in(input, Interval::new(point.next(), stretch.end))?
                .is_some()
            {
                self.say(node, &say::LATER_POINTS, &[&place]);
            }
            return Ok(());
        }
        match item {
            Node::Table { .. } => self.say(node, &say::NOT_IN_TABLE, &[&place, &self.name(node)]),
            Node::Set(Combinator::Union, a, b) => {
                self.absent(a, stretch)?;
                self.absent(b, stretch)?;
                self.say(node, &say::FROM_NEITHER, &[&place, &self.name(node)]);
            }
            Node::At { input, days, ticks } => {
                // The day whose tick would fall here, which in another zone may be the one before.
                let tick = ticks.tick(ticks.number_from(stretch.start));
                let day = self
                    .evaluator
                    .frame(
                        days,
                        if stretch.contains(tick) {
                            tick
                        } else {
                            stretch.start
                        },
                    )?
                    .stretch;
                let Some(origin) = self.evaluator.first_in(input, day)? else {
                    return self.absent(input, day);
                };
                self.present(input, origin)?;
                match self.evaluator.first_in(node, day)? {
                    Some(timed) => self.say(
                        node,
                        &say::TIMED,
                        &[&self.date(origin), &self.date(timed), &self.stage(node)],
                    ),
                    None => self.say(
                        node,
                        &say::UNDECIDED,
                        &[&self.date(origin), &self.stage(node)],
                    ),
                }
            }
            Node::Move { input, how } => self.no_arrival(node, input, how, stretch)?,
            Node::Sessions(_, sessions) => {
                if self
                    .evaluator
                    .first_in(sessions.business_days, stretch)?
                    .is_none()
                    && stretch.length() > MILLISECOND
                {
                    self.absent(sessions.business_days, stretch)?;
                }
                self.say(
                    node,
                    if let Node::Sessions(SessionEdge::Opens, _) = item {
                        &say::NONE_OPENS
                    } else {
                        &say::NONE_CLOSES
                    },
                    &[&place],
                );
            }
            Node::Ticks { .. } | Node::Pattern { .. } | Node::Points(_) | Node::Choose { .. } => {
                self.say(node, &say::NOT_GENERATED, &[&place, &self.stage(node)])
            }
            Node::Set(..)
            | Node::Filter { .. }
            | Node::Select { .. }
            | Node::Segment { .. }
            | Node::Members { .. }
            | Node::Count { .. }
            | Node::Claim { .. } => {
                unreachable!("it only removes points")
            }
        }
        Ok(())
    }

    fn no_arrival(
        &mut self,
        node: NodeId,
        input: NodeId,
        how: Move,
        stretch: Interval,
    ) -> Result<()> {
        let place = self.place(stretch);
        let own = self.evaluator.first_in(input, stretch)?;
        if let Some(point) = own {
            self.moved(node, input, how, point)?;
        }
        match (self.evaluator.departure(how, stretch)?, own) {
            (Some(origin), _)
                if self.place(origin) != place
                    && self.evaluator.first_in(input, origin)?.is_none() =>
            {
                self.absent(input, origin)?;
                self.say(
                    node,
                    &say::NO_ORIGIN,
                    &[&place, &self.stage(node), &self.place(origin)],
                );
            }
            (_, Some(_)) => {}
            (_, None) => {
                self.absent(input, stretch)?;
                if let Some(axis) = how.axis()
                    && self.evaluator.first_in(axis, stretch)?.is_none()
                {
                    self.absent(axis, stretch)?;
                }
                self.say(node, &say::NO_ARRIVAL, &[&place, &self.stage(node)]);
            }
        }
        Ok(())
    }

    /// Why a stage that only removes points removed this one.
    fn dropped(&mut self, node: NodeId, point: Instant) -> Result<()> {
        let date = self.date(point);
        match self.plan[node].item {
            Node::Set(Combinator::Intersect, _, other) => {
                self.absent(other, Interval::instant(point))?;
                self.say(node, &say::NOT_IN_BOTH, &[&date, &self.name(other)]);
            }
            Node::Set(Combinator::Except, _, other) => {
                let other = self.side_holding(other, point)?;
                self.present(other, point)?;
                self.say(
                    node,
                    &say::EXCLUDED,
                    &[&date, &self.name(other), &self.name(node)],
                );
            }
            Node::Filter { .. } => {
                self.evidence(node, point)?;
                let phrase = if self.evaluator.can_decide(node, point)? {
                    &say::FAILS
                } else {
                    &say::UNDECIDED
                };
                self.say(node, phrase, &[&date, &self.stage(node)]);
            }
            Node::Select { window, .. } if self.evaluator.frame(window, point)?.exists => {
                let frame = self.evaluator.frame(window, point)?.stretch;
                match if frame.is_bounded() {
                    self.evaluator.first_in(node, frame)?
                } else {
                    None
                } {
                    Some(other) => self.say(
                        node,
                        &say::OTHER_PICKED,
                        &[
                            &date,
                            &self.window(frame),
                            &self.stage(node),
                            &self.date(other),
                        ],
                    ),
                    None if frame.is_bounded() => self.say(
                        node,
                        &say::NONE_PICKED,
                        &[&date, &self.window(frame), &self.stage(node)],
                    ),
                    None => self.say(node, &say::FAILS, &[&date, &self.stage(node)]),
                }
            }
            Node::Count {
                input,
                rule,
                anchor,
                ..
            } => {
                let rank = self.evaluator.rank(input, rule, anchor, point)?;
                self.counted(node, rule, rank, point, false)
            }
            Node::Select { .. }
            | Node::Segment { .. }
            | Node::Members { .. }
            | Node::Claim { .. } => self.say(node, &say::IN_NO_WINDOW, &[&date]),
            Node::Ticks { .. }
            | Node::Pattern { .. }
            | Node::Table { .. }
            | Node::Points(_)
            | Node::Set(..)
            | Node::Choose { .. }
            | Node::Move { .. }
            | Node::At { .. }
            | Node::Sessions(..) => {
                unreachable!("it has no input to remove points from")
            }
        }
        Ok(())
    }
}
