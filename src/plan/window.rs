//! Windows: numbered stretches of time, one after another.

use super::{Node, NodeId, Plan, Scalar, Variable, WindowId};
use crate::time::{CalendarLength, DAY, Grid, Instant, PAST, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window<'a> {
    /// From each tick to the next.
    Grid(Grid),
    /// Gregorian months, with January 1970 as 0.
    Months(&'static Zone),
    /// Runs of units. Run 0 starts at unit `zero + phase`, and the window that holds unit `zero` is number 0.
    Group { unit: WindowId, sizes: Sizes<'a>, zero: Scalar, phase: Scalar },
    /// Each parent cut into `count` runs of units, both read with the parent's number in `variable`.
    Split { parent: WindowId, unit: WindowId, count: Scalar, widths: &'a [Scalar], variable: Variable, epoch: Instant },
    /// From each marker to the next. `clip` adds a window before the first and after the last.
    /// With `occupied`, only windows that hold one of its points exist.
    /// Number 0 holds `epoch`, or without one is the first window.
    Segments { markers: NodeId, clip: bool, occupied: Option<NodeId>, epoch: Option<Instant> },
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
    /// For windows that all have one number of days, or of months: the zone, and that length.
    pub fn calendar_unit(&self, window: WindowId) -> Option<(&'static Zone, CalendarLength)> {
        let days = |grid: Grid| Some((grid.zone_of_day_starts()?, CalendarLength::Days(grid.step() / DAY)));
        match self[window].item {
            Window::Grid(grid) => days(grid),
            // Weeks, in a zone that skipped a date on which one starts.
            Window::Segments { markers, occupied: None, .. } => match self[markers].item {
                Node::Ticks { grid, from: PAST } => days(grid),
                _ => None,
            },
            Window::Months(zone) => Some((zone, CalendarLength::Months(1))),
            Window::Group { unit, sizes: Sizes::Repeating(sizes), .. } if sizes.iter().all(|&size| size == sizes[0]) => {
                crate::with_stack(|| self.calendar_unit(unit)).map(|(zone, unit)| (zone, unit.times(sizes[0])))
            }
            _ => None,
        }
    }

    /// Whether the plan alone shows that each `frame` window starts with a `unit` window.
    pub fn proves_nesting(&self, unit: WindowId, mut frame: WindowId) -> bool {
        match (self[unit].item, self[frame].item) {
            (Window::Split { parent, .. }, _) if parent == frame => return true,
            (
                Window::Group { unit, sizes: Sizes::Repeating(sizes), zero, phase },
                Window::Group { unit: same, sizes: Sizes::Repeating(&[size]), zero: same_zero, phase: same_phase },
            ) if (unit, zero, phase) == (same, same_zero, same_phase) => return size % sizes.iter().sum::<i64>() == 0,
            _ => {}
        }
        while let (Window::Group { unit: inner, .. } | Window::Split { unit: inner, .. }, true) =
            (self[frame].item, frame != unit)
        {
            frame = inner;
        }
        let Window::Grid(units) = self[unit].item else { return frame == unit };
        let is_made_of_units = |starts: Grid| {
            starts.normalised() == units.normalised()
                || units.of_days().is_some() && units.of_days() == starts.zone_of_day_starts()
        };
        match self[frame].item {
            Window::Grid(grid) => is_made_of_units(grid),
            Window::Months(zone) => units.of_days() == Some(zone),
            Window::Segments { markers, .. } => {
                let supersets = std::iter::successors(Some(markers), |&node| self[node].item.narrows());
                supersets.take(16).any(|node| match self[node].item {
                    Node::Ticks { grid, .. } | Node::Pattern { grid, .. } => is_made_of_units(grid),
                    Node::Snap { window, .. } => window == unit,
                    _ => false,
                })
            }
            Window::Group { .. } | Window::Split { .. } => frame == unit,
        }
    }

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
