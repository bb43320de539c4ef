//! Small streams that the checker makes by itself.

use super::{Checker, Purpose};
use crate::diagnostic::Result;
use crate::plan::{Align, Comparison, Node, NodeId, Scalar, Term, Type};
use crate::time::{Duration, Grid, Instant, Interval, PAST, Zone};

impl<'a> Checker<'a> {
    pub(super) fn daily(&mut self, zone: &'static Zone, time: Duration) -> NodeId {
        self.node(Node::Ticks {
            grid: Grid::daily(zone, time),
            from: PAST,
        })
    }

    /// The points of a node that lie in a stretch.
    pub(super) fn during(&mut self, mut input: NodeId, stretch: Interval) -> Result<NodeId> {
        for (comparison, edge) in [
            (Comparison::AtLeast, stretch.start),
            (Comparison::Less, stretch.end),
        ] {
            if edge.is_finite() {
                input = self.keeping(input, |point| {
                    Term::Compare(comparison, point, Scalar::point(edge))
                })?;
            }
        }
        Ok(input)
    }

    /// The points of a node that pass a test.
    pub(super) fn keeping(
        &mut self,
        input: NodeId,
        test: impl FnOnce(Scalar) -> Term<'a>,
    ) -> Result<NodeId> {
        let (test, variable) = self.with_variable(Type::Point, Align::None, |checker, point| {
            let point = checker.as_scalar(point, Type::Point, checker.site)?;
            Ok(checker.term(test(point)))
        })?;
        Ok(self.node(Node::Filter {
            input,
            test,
            variable,
        }))
    }

    /// A table that needs no covering of its own, unless it would be empty.
    pub(super) fn listed(&mut self, points: &[Instant], dated: bool) -> Option<NodeId> {
        let points =
            Some(&*self.arena.alloc_slice_copy(points)).filter(|points| !points.is_empty())?;
        Some(self.node(Node::Table {
            points,
            source: None,
            dated,
        }))
    }

    pub(super) fn name_for_steps(&mut self, node: NodeId, name: &'a str) {
        if self.context.purpose == Purpose::Steps {
            self.plan.names.push((node, name));
        }
    }
}
