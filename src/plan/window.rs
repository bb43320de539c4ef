//! Windows: numbered stretches of time, one after another.

use super::{NodeId, Scalar, Variable, WindowId};
use crate::time::{Grid, Instant, Zone};

/// A way to cut time into numbered windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window<'a> {
    /// From each tick to the next.
    Grid(Grid),
    /// Gregorian months, with January 1970 as 0.
    Months(&'static Zone),
    /// Runs of units. Run 0 starts at unit `zero + phase`, and the window that holds unit `zero` is number 0.
    Group {
        unit: WindowId,
        sizes: Sizes<'a>,
        zero: Scalar,
        phase: Scalar,
    },
    /// Each parent cut into `count` runs of units, both read with the parent's number in `variable`.
    Split {
        parent: WindowId,
        unit: WindowId,
        count: Scalar,
        widths: &'a [Scalar],
        variable: Variable,
        epoch: Instant,
    },
    /// From each marker to the next. `clip` adds a window before the first and after the last.
    /// With `occupied`, only windows that hold one of its points exist.
    /// Number 0 holds `epoch`, or without one is the first window.
    Segments {
        markers: NodeId,
        clip: bool,
        occupied: Option<NodeId>,
        epoch: Option<Instant>,
    },
}

/// How many units each window of a group has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sizes<'a> {
    Repeating(&'a [i64]),
    /// Read with the run's number in `variable`.
    Computed {
        size: Scalar,
        variable: Variable,
    },
}
