//! Streams: sets of instants.

use super::{NodeId, Scalar, SourceId, Variable, WindowId};
use crate::syntax::ast::Combinator;
use crate::time::{CalendarLength, Grid, Instant, Zone};

/// A stream of instants.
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
    Set(Combinator, NodeId, NodeId),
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
    /// Each input point, taken to its landing.
    Move {
        input: NodeId,
        how: Move,
    },
    /// The daily ticks in those `days` that hold an input point.
    At {
        input: NodeId,
        days: WindowId,
        ticks: Grid,
    },
    /// The input points that a count from `anchor` keeps.
    Count {
        input: NodeId,
        rule: Counting,
        count: Scalar,
        anchor: Scalar,
    },
    /// The input under a coverage claim of its own.
    Claim {
        input: NodeId,
        source: SourceId,
    },
    /// The openings or closings of a calendar's sessions on its business days.
    Sessions(SessionEdge, &'a Sessions),
}

/// How a stage takes one point to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// With a window, a point turns back sooner than leave it.
    Roll {
        axis: NodeId,
        way: Way,
        within: Option<WindowId>,
    },
    Along {
        axis: NodeId,
        by: Scalar,
    },
    ByWindows {
        window: WindowId,
        by: Scalar,
        /// `None` where the points may land wherever the language puts them.
        expected: Option<Expected>,
    },
    Advance {
        zone: &'static Zone,
        unit: CalendarLength,
        by: Scalar,
    },
    Snap {
        window: WindowId,
    },
    Rebase {
        from: &'static Zone,
        to: &'static Zone,
    },
}

/// Which points a count from an anchor keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counting {
    /// Every `count`th, on from the anchor.
    Stride,
    /// The first `count`, on from the anchor.
    Take,
    /// The last `count`, back from the anchor.
    TakeLast,
}

/// One end of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SessionEdge {
    Opens,
    Closes,
}

/// The `advance` that a `shift` must agree with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expected {
    pub zone: &'static Zone,
    pub unit: CalendarLength,
    /// Writing `advance` for `shift` is a sure repair.
    pub is_repairable: bool,
}

/// Which point of each window a selector keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// Counts from 1.
    Nth(Scalar),
    Last,
}

/// The direction of a roll.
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

impl Move {
    /// The number of steps, for a move that has one.
    pub fn steps(self) -> Option<Scalar> {
        match self {
            Move::Along { by, .. } | Move::ByWindows { by, .. } | Move::Advance { by, .. } => {
                Some(by)
            }
            Move::Roll { .. } | Move::Snap { .. } | Move::Rebase { .. } => None,
        }
    }

    /// The same move by another number of steps.
    pub fn with_steps(mut self, steps: i64) -> Move {
        if let Move::Along { by, .. } | Move::ByWindows { by, .. } | Move::Advance { by, .. } =
            &mut self
        {
            *by = Scalar::whole(steps);
        }
        self
    }

    /// The stream on which every point lands.
    pub fn axis(self) -> Option<NodeId> {
        match self {
            Move::Roll { axis, .. } | Move::Along { axis, .. } => Some(axis),
            Move::ByWindows { .. }
            | Move::Advance { .. }
            | Move::Snap { .. }
            | Move::Rebase { .. } => None,
        }
    }

    /// The windows that it reads.
    pub fn window(self) -> Option<WindowId> {
        match self {
            Move::Roll { within, .. } => within,
            Move::ByWindows { window, .. } | Move::Snap { window } => Some(window),
            Move::Along { .. } | Move::Advance { .. } | Move::Rebase { .. } => None,
        }
    }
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
            | Move { input, .. }
            | At { input, .. }
            | Count { input, .. }
            | Claim { input, .. } => Some(input),
            Ticks { .. }
            | Pattern { .. }
            | Table { .. }
            | Points(_)
            | Set(..)
            | Choose { .. }
            | Sessions(..) => None,
        }
    }

    /// The values that are worked out once for the whole stream.
    pub fn arguments(self) -> impl Iterator<Item = Scalar> + use<'a> {
        use Node::*;
        let listed = if let Points(points) = self {
            points
        } else {
            &[]
        };
        let named = match self {
            Choose { test: value, .. }
            | Select {
                pick: Pick::Nth(value),
                ..
            } => [Some(value), None],
            Move { how, .. } => [how.steps(), None],
            Count { count, anchor, .. } => [Some(count), Some(anchor)],
            Ticks { .. } | Pattern { .. } | Table { .. } | Points(_) | Set(..) | Sessions(..) => {
                [None, None]
            }
            Filter { .. }
            | Select { .. }
            | Segment { .. }
            | Members { .. }
            | At { .. }
            | Claim { .. } => [None, None],
        };
        listed.iter().copied().chain(named.into_iter().flatten())
    }

    /// The input, where this node only ever removes points from it.
    pub fn narrows(self) -> Option<NodeId> {
        use Node::*;
        match self {
            Set(Combinator::Intersect | Combinator::Except, left, _) => Some(left),
            Filter { .. }
            | Select { .. }
            | Segment { .. }
            | Members { .. }
            | Count { .. }
            | Claim { .. } => self.input(),
            Move { .. } | At { .. } | Set(Combinator::Union, ..) | Choose { .. } => None,
            Ticks { .. } | Pattern { .. } | Table { .. } | Points(_) | Sessions(..) => None,
        }
    }
}
