//! How a point that is there came to be.

use super::{MAX_ORIGINS, Tracer};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::steps as say;
use crate::holidays::{Calendar, DateRange};
use crate::plan::{Counting, Move, Node, NodeId, Pick, SessionEdge, SourceId, Window, WindowId};
use crate::syntax::ast::Combinator;
use crate::time::{DAY, Date, Instant, Interval};

impl Tracer<'_, '_> {
    /// The part of a nameless union that has a point.
    pub(super) fn side_holding(&mut self, mut node: NodeId, point: Instant) -> Result<NodeId> {
        while let Node::Set(Combinator::Union, a, b) = self.plan[node].item
            && !self.plan.names.iter().any(|&(named, _)| named == node)
        {
            node = if self.has(a, point)? { a } else { b };
        }
        Ok(node)
    }

    /// The calendar's code and the holiday's name, for a point of a built-in table.
    fn holiday(&self, source: SourceId, point: Instant) -> Option<[&'static str; 2]> {
        let built_in = self.plan[source].built_in?;
        let calendar = Calendar::named(built_in.code)?;
        let day = built_in.zone.day(point);
        let holiday = calendar
            .holidays(DateRange {
                from: Date::of_day(day),
                to: Date::of_day(day + 1),
            })
            .pop()?;
        Some([calendar.code, holiday.name(self.lang)])
    }

    /// Why a node has this point.
    pub(super) fn present(&mut self, node: NodeId, point: Instant) -> Result<()> {
        if self.is_new(node, Interval::instant(point))? {
            crate::with_stack(|| self.present_by_kind(node, point))
        } else {
            Ok(())
        }
    }

    fn present_by_kind(&mut self, node: NodeId, point: Instant) -> Result<()> {
        let item = self.plan[node].item;
        let date = self.date(point);
        if let Some(input) = item.narrows() {
            self.present(input, point)?;
        }
        match item {
            Node::Ticks { grid, .. } if grid.of_days().is_some() => {}
            Node::Pattern { .. } => self.say(node, &say::GENERATED, &[&date, &self.name(node)]),
            Node::Ticks { .. } | Node::Points(_) => {
                self.say(node, &say::GENERATED, &[&date, &self.stage(node)])
            }
            Node::Table { source, .. } => {
                match source.and_then(|source| self.holiday(source, point)) {
                    Some([code, name]) => self.say(node, &say::HOLIDAY, &[&date, code, name]),
                    None => self.say(node, &say::IN_TABLE, &[&date, &self.name(node)]),
                }
            }
            Node::Set(Combinator::Union, a, b)
            | Node::Choose {
                then: a,
                otherwise: b,
                ..
            } => {
                let side = if self.has(a, point)? { a } else { b };
                self.present(side, point)?;
                self.say(
                    node,
                    &say::FROM_SIDE,
                    &[&date, &self.name(side), &self.name(node)],
                );
            }
            Node::Set(Combinator::Intersect, _, other) => {
                self.present(other, point)?;
                self.say(node, &say::IN_BOTH, &[&date, &self.name(other)]);
            }
            Node::Set(Combinator::Except, _, other) => self.say(
                node,
                &say::NOT_EXCLUDED,
                &[&date, &self.name(other), &self.name(node)],
            ),
            Node::Filter { .. } => {
                self.evidence(node, point)?;
                self.say(node, &say::PASSES, &[&date, &self.stage(node)])
            }
            Node::Select {
                input,
                window,
                pick,
            } => self.picked(node, input, window, pick, point)?,
            Node::Move { input, how } => {
                for origin in self
                    .evaluator
                    .origins_of(input, how, point)?
                    .into_iter()
                    .take(MAX_ORIGINS)
                {
                    self.moved(node, input, how, origin)?;
                }
            }
            Node::At { input, days, .. } => {
                let day = self.evaluator.frame(days, point)?.stretch;
                if let Some(origin) = self.evaluator.first_in(input, day)? {
                    self.present(input, origin)?;
                    self.say(
                        node,
                        &say::TIMED,
                        &[&self.date(origin), &date, &self.stage(node)],
                    );
                }
            }
            Node::Count {
                input,
                rule,
                anchor,
                ..
            } => {
                let rank = self.evaluator.rank(input, rule, anchor, point)?;
                self.counted(node, rule, rank, point, true)
            }
            Node::Sessions(SessionEdge::Opens, _) => self.say(node, &say::SESSION_OPENS, &[&date]),
            Node::Sessions(SessionEdge::Closes, _) => {
                self.say(node, &say::SESSION_CLOSES, &[&date])
            }
            Node::Segment { .. } | Node::Members { .. } | Node::Claim { .. } => {}
        }
        Ok(())
    }

    fn picked(
        &mut self,
        node: NodeId,
        input: NodeId,
        window: WindowId,
        pick: Pick,
        point: Instant,
    ) -> Result<()> {
        let frame = self.evaluator.frame(window, point)?.stretch;
        let date = self.date(point);
        let is_month_of_days = matches!((self.plan[window].item, self.plan[input].item), (Window::Months(_), Node::Ticks { grid, .. }) if grid.of_days().is_some());
        match pick {
            Pick::Last if is_month_of_days => self.say(node, &say::LAST_OF_MONTH, &[&date]),
            Pick::Last => self.say(node, &say::PICKED_LAST, &[&date, &self.window(frame)]),
            Pick::Nth(n) => {
                let n = self.evaluator.whole(n, 1)?;
                self.say(
                    node,
                    if n == 1 {
                        &say::PICKED_FIRST
                    } else {
                        &say::PICKED
                    },
                    &[&date, &self.window(frame), &n.to_string()],
                );
            }
        }
        Ok(())
    }

    pub(super) fn counted(
        &mut self,
        node: NodeId,
        rule: Counting,
        rank: Option<i64>,
        point: Instant,
        is_kept: bool,
    ) {
        let [kept, skipped, outside] = match rule {
            Counting::TakeLast => [&say::COUNTED_BACK, &say::SKIPPED_BACK, &say::TOO_LATE],
            Counting::Stride | Counting::Take => [&say::COUNTED, &say::SKIPPED, &say::TOO_EARLY],
        };
        match rank {
            Some(rank) => self.say(
                node,
                if is_kept { kept } else { skipped },
                &[&self.date(point), &self.stage(node), &rank.to_string()],
            ),
            None => self.say(node, outside, &[&self.date(point), &self.stage(node)]),
        }
    }

    /// What the streams that a filter's predicate consults say of a point.
    pub(super) fn evidence(&mut self, node: NodeId, point: Instant) -> Result<()> {
        for (stream, frame) in self.evaluator.consulted(node, point)? {
            let date = self.date(point);
            let name = self.name(stream);
            match self.evaluator.first_in(stream, frame)? {
                Some(witness) if witness == point => self.present(stream, witness)?,
                Some(witness) => {
                    self.present(stream, witness)?;
                    self.say(node, &say::WITNESS, &[&date, &self.date(witness), &name]);
                }
                None if frame.length() < 2 * DAY => self.absent(stream, frame)?,
                None => self.say(node, &say::NO_WITNESS, &[&date, &self.window(frame), &name]),
            }
        }
        Ok(())
    }

    /// What a moving stage does with one of its input points.
    pub(super) fn moved(
        &mut self,
        node: NodeId,
        input: NodeId,
        how: Move,
        origin: Instant,
    ) -> Result<()> {
        self.present(input, origin)?;
        let landing = self.evaluator.landing(how, origin, Interval::ALL)?;
        let date = self.date(origin);
        match how {
            Move::Roll { axis, .. } if landing == Some(origin) => self.present(axis, origin)?,
            Move::Roll { axis, .. } => self.absent(axis, Interval::instant(origin))?,
            _ => {}
        }
        match landing {
            Some(landing) if landing == origin => {
                self.say(node, &say::UNMOVED, &[&date, &self.stage(node)])
            }
            Some(landing) => self.say(
                node,
                &say::MOVED,
                &[&date, &self.date(landing), &self.stage(node)],
            ),
            None => self.say(node, &say::STRANDED, &[&date, &self.stage(node)]),
        }
        Ok(())
    }
}
