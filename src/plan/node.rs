//! Streams: sets of instants.

use super::{NodeId, Plan, Scalar, SourceId, Variable, WindowId};
use crate::time::{CalendarLength, Grid, Instant, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node<'a> {
    /// The ticks at or after `from`.
    Ticks {
        grid: Grid,
        from: Instant,
    },
    /// The ticks whose number, modulo `length`, is a bit of `mask`.
    Pattern {
        grid: Grid,
        length: u8,
        mask: u64,
    },
    Table {
        points: &'a [Instant],
        source: Option<SourceId>,
        /// Its rows are dates, not times.
        dated: bool,
    },
    /// Points that a predicate computes.
    Points(&'a [Scalar]),
    Union(NodeId, NodeId),
    Intersect(NodeId, NodeId),
    Except(NodeId, NodeId),
    Choose {
        test: Scalar,
        then: NodeId,
        otherwise: NodeId,
    },
    Filter {
        input: NodeId,
        test: Scalar,
        variable: Variable,
    },
    Select {
        input: NodeId,
        window: WindowId,
        pick: Pick,
    },
    /// What `segmentBy` lets through.
    Segment {
        input: NodeId,
        window: WindowId,
        drop_edges: bool,
        forbid_edges: bool,
        forbid_empties: bool,
    },
    /// The points that lie in some window.
    Members {
        input: NodeId,
        window: WindowId,
    },
    /// With a window, a point turns back sooner than leave it.
    Roll {
        input: NodeId,
        axis: NodeId,
        way: Way,
        within: Option<WindowId>,
    },
    ShiftAlong {
        input: NodeId,
        axis: NodeId,
        by: Scalar,
    },
    ShiftBy {
        input: NodeId,
        window: WindowId,
        by: Scalar,
        /// `None` where the points may land wherever the language puts them.
        expected: Option<Expected>,
    },
    Advance {
        input: NodeId,
        zone: &'static Zone,
        unit: CalendarLength,
        by: Scalar,
    },
    Snap {
        input: NodeId,
        window: WindowId,
    },
    Rebase {
        input: NodeId,
        from: &'static Zone,
        to: &'static Zone,
    },
    /// The daily ticks in those `days` that hold an input point.
    At {
        input: NodeId,
        days: WindowId,
        ticks: Grid,
    },
    Stride {
        input: NodeId,
        every: Scalar,
        from: Scalar,
    },
    Take {
        input: NodeId,
        count: Scalar,
        from: Scalar,
    },
    TakeLast {
        input: NodeId,
        count: Scalar,
        until: Scalar,
    },
    /// The input under a coverage claim of its own.
    Claim {
        input: NodeId,
        source: SourceId,
    },
    SessionOpens(&'a Sessions),
    SessionCloses(&'a Sessions),
}

/// The `advance` that a `shift` must agree with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expected {
    pub zone: &'static Zone,
    pub unit: CalendarLength,
    /// Writing `advance` for `shift` is a sure repair.
    pub is_repairable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// Counts from 1.
    Nth(Scalar),
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Following,
    Preceding,
}

impl Way {
    pub fn name(self) -> &'static str {
        match self {
            Way::Following => "Following",
            Way::Preceding => "Preceding",
        }
    }
}

/// A calendar's opening hours.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Sessions {
    pub opens: NodeId,
    pub closes: NodeId,
    /// The markers with none of the other kind at the same instant: only they change open to closed or back.
    pub sole_opens: NodeId,
    pub sole_closes: NodeId,
    pub business_days: NodeId,
    pub zone: &'static Zone,
}

impl<'a> Node<'a> {
    /// The stream that this one transforms.
    pub fn input(self) -> Option<NodeId> {
        use Node::*;
        match self {
            Filter { input, .. }
            | Select { input, .. }
            | Segment { input, .. }
            | Members { input, .. }
            | Roll { input, .. }
            | ShiftAlong { input, .. }
            | ShiftBy { input, .. }
            | Advance { input, .. }
            | Snap { input, .. }
            | Rebase { input, .. }
            | At { input, .. }
            | Stride { input, .. }
            | Take { input, .. }
            | TakeLast { input, .. }
            | Claim { input, .. } => Some(input),
            _ => None,
        }
    }

    /// The values that are worked out once for the whole stream.
    pub fn arguments(self) -> impl Iterator<Item = Scalar> + use<'a> {
        use Node::*;
        let (listed, named) = match self {
            Points(points) => (points, [None, None]),
            Choose { test: value, .. }
            | Select { pick: Pick::Nth(value), .. }
            | ShiftAlong { by: value, .. }
            | ShiftBy { by: value, .. }
            | Advance { by: value, .. } => (&[][..], [Some(value), None]),
            Stride { every: count, from: anchor, .. }
            | Take { count, from: anchor, .. }
            | TakeLast { count, until: anchor, .. } => (&[][..], [Some(count), Some(anchor)]),
            _ => (&[][..], [None, None]),
        };
        listed.iter().copied().chain(named.into_iter().flatten())
    }

    /// The input, where this node only ever removes points from it.
    pub fn narrows(self) -> Option<NodeId> {
        use Node::*;
        match self {
            Intersect(left, _) | Except(left, _) => Some(left),
            Roll { .. } | ShiftAlong { .. } | ShiftBy { .. } | Advance { .. } | Snap { .. } | Rebase { .. } | At { .. } => None,
            _ => self.input(),
        }
    }
}

impl Plan<'_> {
    /// Whether the plan alone shows that every point of `part` is in `whole`.
    pub fn proves_subset(&self, part: NodeId, whole: NodeId) -> bool {
        self.subset_within(part, whole, &mut 64)
    }

    fn subset_within(&self, part: NodeId, whole: NodeId, effort: &mut u32) -> bool {
        if part == whole || *effort == 0 {
            return part == whole;
        }
        *effort -= 1;
        let mut inside = |part| self.subset_within(part, whole, effort);
        match (self[part].item, self[whole].item) {
            (Node::Roll { axis, .. } | Node::ShiftAlong { axis, .. }, _) => inside(axis),
            (Node::Intersect(left, right), _) => inside(left) || inside(right),
            (Node::Union(left, right), _) => inside(left) && inside(right),
            (Node::Ticks { grid, .. } | Node::Pattern { grid, .. }, Node::Ticks { grid: finer, from: crate::time::PAST }) => {
                grid.zone_of_day_starts().is_some_and(|zone| finer.of_days() == Some(zone))
            }
            (node, _) => node.narrows().is_some_and(inside),
        }
    }
}
