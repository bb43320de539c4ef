//! The combinators `|`, `&` and `\`.

use super::value::{Env, Stream};
use super::{Checker, Purpose, Seen};
use crate::diagnostic::Result;
use crate::plan::{Align, Node, NodeId};
use crate::syntax::ast::{Combinator, Expr};
use crate::time::{Grid, MIDNIGHT};

/// A longer union is subtracted as it stands.
const MOST_OPERANDS: usize = 32;

impl<'a> Checker<'a> {
    pub(super) fn combine(
        &mut self,
        first: &'a Expr<'a>,
        rest: &'a [(Combinator, Expr<'a>)],
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let mut result = self.stream(first, env);
        for (combinator, operand) in rest {
            let right = self.stream(operand, env);
            result = self.both(result, right).and_then(|(left, right)| {
                self.descend(first.span.to(operand.span), |checker| {
                    checker.set_operation(*combinator, left, right)
                })
            });
        }
        self.saw(Seen::Combination { first, rest });
        result
    }

    pub(super) fn set_operation(
        &mut self,
        combinator: Combinator,
        left: Stream<'a>,
        right: Stream<'a>,
    ) -> Result<Stream<'a>> {
        let a = left.node;
        let b = right.node;
        let node = Node::Set(combinator, a, b);
        let endless = match combinator {
            Combinator::Union => left.endless || right.endless,
            Combinator::Intersect => left.endless && right.endless,
            Combinator::Except => left.endless,
        };
        let align = match combinator {
            Combinator::Union => left.align.shared(right.align),
            _ => self.require_aligned(left.align, right.align).map(|()| {
                if left.align == Align::Any {
                    right.align
                } else {
                    left.align
                }
            })?,
        };
        let simpler = match combinator {
            Combinator::Except if self.context.purpose == Purpose::Steps => None,
            Combinator::Except => self.weekly_difference(a, b),
            Combinator::Union | Combinator::Intersect => Some(a).filter(|_| a == b),
        };
        Ok(Stream::new(
            simpler.unwrap_or_else(|| self.node(node)),
            align,
            endless,
        ))
    }

    /// Of at least one node.
    pub(super) fn union_of(&mut self, nodes: impl IntoIterator<Item = NodeId>) -> NodeId {
        let union = nodes
            .into_iter()
            .reduce(|a, b| self.node(Node::Set(Combinator::Union, a, b)));
        union.expect("there is a node to join")
    }

    /// `days \ off` as a weekly pattern less the rest, which is listed in one pass and counted by arithmetic.
    fn weekly_difference(&mut self, days: NodeId, off: NodeId) -> Option<NodeId> {
        let (zone, mut mask) = self.plan.weekly(days)?;
        if let Node::Set(Combinator::Except, off, worked) = self.plan[off].item
            && self.plan[worked].facts.tabular
        {
            let usual = self.weekly_difference(days, off)?;
            let worked = self.node(Node::Set(Combinator::Intersect, days, worked));
            return Some(self.union_of([usual, worked]));
        }
        let whole = mask;
        let mut rest = vec![];
        let mut pending = vec![off];
        for _ in 0..2 * MOST_OPERANDS {
            let Some(node) = pending.pop() else { break };
            match (self.plan[node].item, self.plan.weekly(node)) {
                (Node::Set(Combinator::Union, a, b), _) => pending.extend([b, a]),
                (_, Some((own, off))) if own == zone => mask &= !off,
                _ => rest.push(node),
            }
        }
        if !pending.is_empty() || mask == whole || mask == 0 {
            return None;
        }
        let pattern = self.node(Node::Pattern {
            grid: Grid::daily(zone, MIDNIGHT),
            length: 7,
            mask,
        });
        if rest.is_empty() {
            return Some(pattern);
        }
        let rest = self.union_of(rest);
        Some(self.node(Node::Set(Combinator::Except, pattern, rest)))
    }
}
