//! Windows: numbered stretches of time, one after another.

use super::{NodeId, Plan, Scalar, Variable, WindowId};
use crate::time::{DAY, Grid, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window<'a> {
    /// From each tick to the next.
    Grid(Grid),
    /// Gregorian months, with January 1970 as 0.
    Months(&'static Zone),
    /// Runs of units. Run 0 starts at unit `zero + phase`, and the window that holds unit `zero` is number 0.
    Group { unit: WindowId, sizes: Sizes<'a>, zero: Scalar, phase: Scalar },
    /// Each parent cut into `count` runs of units, both read with the parent's number in `variable`.
    Split { parent: WindowId, unit: WindowId, count: Scalar, widths: &'a [Scalar], variable: Variable, epoch: i64 },
    /// From each marker to the next. `clip` adds a window before the first and after the last.
    /// With `occupied`, only windows that hold one of its points exist.
    /// Number 0 holds `epoch`, or without one is the first window.
    Segments { markers: NodeId, clip: bool, occupied: Option<NodeId>, epoch: Option<i64> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sizes<'a> {
    Repeating(&'a [i64]),
    /// Read with the run's number in `variable`.
    Computed {
        size: Scalar,
        variable: Variable,
    },
}

impl Plan<'_> {
    /// The fewest and most `unit` windows in a `frame` window, where the plan shows that they nest.
    pub fn units_in(&self, frame: WindowId, unit: WindowId) -> Option<(i64, i64)> {
        let days_of = match self[unit].item {
            Window::Grid(grid) => grid.of_days(),
            _ => None,
        };
        match self[frame].item {
            _ if frame == unit => Some((1, 1)),
            Window::Months(zone) if days_of == Some(zone) => Some((28, 31)),
            Window::Grid(grid) if days_of.is_some() && days_of == grid.zone_of_day_starts() => {
                Some((grid.step() / DAY, grid.step() / DAY))
            }
            Window::Group { unit: inner, sizes: Sizes::Repeating(sizes), .. } => {
                let (fewest, most) = self.units_in(inner, unit)?;
                Some((fewest.checked_mul(*sizes.iter().min()?)?, most.checked_mul(*sizes.iter().max()?)?))
            }
            _ => None,
        }
    }
}
