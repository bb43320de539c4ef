//! What the shape of a plan shows of how its parts relate. Each answer is sure, or else is no answer.

use super::{
    Arithmetic, Move, Node, NodeId, Plan, Scalar, Sizes, Term, Variable, Window, WindowId,
};
use crate::syntax::ast::Combinator;
use crate::time::{CalendarLength, DAY, Duration, Grid, MIDNIGHT, PAST, Zone};

/// How many stages back a chain is followed.
const MAX_SUPERSETS: usize = 16;

impl<'a> Plan<'a> {
    /// The streams that a stream only removes points from, itself first.
    pub fn supersets(&self, node: NodeId) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self[node].item), |node| {
            node.narrows().map(|input| self[input].item)
        })
        .take(MAX_SUPERSETS)
    }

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
            (Node::Move { how, .. }, _) if let Some(axis) = how.axis() => inside(axis),
            (Node::Set(Combinator::Intersect, left, right), _) => inside(left) || inside(right),
            (Node::Set(Combinator::Union, left, right), _) => inside(left) && inside(right),
            (
                Node::Ticks { grid, .. } | Node::Pattern { grid, .. },
                Node::Ticks {
                    grid: finer,
                    from: crate::time::PAST,
                },
            ) => grid
                .zone_of_day_starts()
                .is_some_and(|zone| finer.of_days() == Some(zone)),
            (node, _) => node.narrows().is_some_and(inside),
        }
    }

    /// The axis, if a node rolls onto points that are all in its input, and so gives just those.
    pub fn rolled_axis(&self, node: Node) -> Option<NodeId> {
        match node {
            Node::Move {
                input,
                how: Move::Roll { axis, .. },
            } if self.proves_subset(axis, input) => Some(axis),
            _ => None,
        }
    }

    /// Shifts one way along one axis add up, and so do those of whole days by days.
    pub(super) fn joined_shift(&self, node: Node) -> Option<(NodeId, i32)> {
        let Node::Move { input, how } = node else {
            return None;
        };
        let Node::Move {
            input: before,
            how: earlier,
        } = self[input].item
        else {
            return None;
        };
        let steps = |how: Move| i32::try_from(how.steps()?.integer()?).ok();
        let (first, so_far) = self[input]
            .facts
            .joined
            .or_else(|| Some((before, steps(earlier)?)))?;
        let is_alike = match (earlier, how) {
            (Move::Along { axis: own, .. }, Move::Along { axis, .. }) => own == axis,
            (Move::ByWindows { window: own, .. }, Move::ByWindows { window, .. }) => {
                own == window && self.are_days_of(first, window)
            }
            _ => false,
        };
        let by = steps(how).filter(|by| is_alike && by.signum() == so_far.signum())?;
        Some((first, so_far.checked_add(by)?))
    }

    /// Whether the windows are days, with none skipped, and each point starts one.
    fn are_days_of(&self, node: NodeId, window: WindowId) -> bool {
        let Window::Grid(days) = self[window].item else {
            return false;
        };
        let zone = days.of_days().filter(|zone| zone.skipped_days.is_empty());
        zone.is_some() && self.supersets(node).any(|node| {
            matches!(node, Node::Ticks { grid, .. } | Node::Pattern { grid, .. } if grid.zone_of_day_starts() == zone)
        })
    }

    /// The zone and the wall-clock time, if every point is on its date at that time.
    pub fn one_time_of_day(&self, mut node: NodeId) -> Option<(&'static Zone, Duration)> {
        let of = |grid| match grid {
            Grid::Civil { zone, time, .. } => Some((zone, time)),
            Grid::Elapsed { .. } => None,
        };
        let mut pending = vec![];
        let mut found = None;
        let mut needs_days = false;
        for _ in 0..8 * MAX_SUPERSETS {
            let own = match self[node].item {
                Node::Ticks { grid, .. }
                | Node::Pattern { grid, .. }
                | Node::At { ticks: grid, .. } => of(grid)?,
                Node::Move {
                    how: Move::Snap { window },
                    ..
                } => (self.calendar_unit(window)?.0, MIDNIGHT),
                Node::Move { how, input } => {
                    let keeps_days = match how {
                        Move::ByWindows { window, .. } => matches!(
                            self.calendar_unit(window),
                            Some((_, CalendarLength::Days(1)))
                        ),
                        how => matches!(how, Move::Advance { .. }),
                    };
                    needs_days |= keeps_days;
                    node = how.axis().or(keeps_days.then_some(input))?;
                    continue;
                }
                Node::Set(Combinator::Union, a, b) => {
                    pending.push(b);
                    node = a;
                    continue;
                }
                item => {
                    node = item.narrows()?;
                    continue;
                }
            };
            found = Some(own).filter(|&own| found.is_none_or(|known| known == own));
            match pending.pop().filter(|_| found.is_some()) {
                Some(next) => node = next,
                None => return found.filter(|&(_, time)| !needs_days || time == MIDNIGHT),
            }
        }
        None
    }

    /// For whole days that repeat each week: their zone, and a bit for each day number modulo 7 that is among them.
    pub fn weekly(&self, node: NodeId) -> Option<(&'static Zone, u64)> {
        let (grid, length, mask) = match self[node].item {
            Node::Ticks { grid, from: PAST } => (grid, 1, 1),
            Node::Pattern { grid, length, mask } => (grid, i64::from(length), mask),
            _ => return None,
        };
        let zone = grid.zone_of_day_starts()?;
        let Grid::Civil {
            days, first_day, ..
        } = grid
        else {
            return None;
        };
        let is_tick = |day: &i64| {
            let since = day - first_day.0;
            since % days == 0 && mask >> (since / days).rem_euclid(length) & 1 == 1
        };
        matches!(days.saturating_mul(length), 1 | 7)
            .then(|| (zone, (0..7).filter(is_tick).map(|day| 1 << day).sum()))
    }

    /// For windows that all have one number of days, or of months: the zone, and that length.
    pub fn calendar_unit(&self, window: WindowId) -> Option<(&'static Zone, CalendarLength)> {
        let days = |grid: Grid| {
            Some((
                grid.zone_of_day_starts()?,
                CalendarLength::Days(grid.step() / DAY),
            ))
        };
        match self[window].item {
            Window::Grid(grid) => days(grid),
            // Weeks, in a zone that skipped a date on which one starts.
            Window::Segments {
                markers,
                occupied: None,
                ..
            } => match self[markers].item {
                Node::Ticks { grid, from: PAST } => days(grid),
                _ => None,
            },
            Window::Months(zone) => Some((zone, CalendarLength::Months(1))),
            Window::Group {
                unit,
                sizes: Sizes::Repeating(sizes),
                ..
            } if sizes.iter().all(|&size| size == sizes[0]) => {
                crate::with_stack(|| self.calendar_unit(unit))
                    .map(|(zone, unit)| (zone, unit.times(sizes[0])))
            }
            _ => None,
        }
    }

    /// Whether the plan alone shows that each `frame` window starts with a `unit` window.
    pub fn proves_nesting(&self, unit: WindowId, mut frame: WindowId) -> bool {
        match (self[unit].item, self[frame].item) {
            (Window::Split { parent, .. }, _) if parent == frame => return true,
            (
                Window::Group {
                    unit,
                    sizes: Sizes::Repeating(sizes),
                    zero,
                    phase,
                },
                Window::Group {
                    unit: same,
                    sizes: Sizes::Repeating(&[size]),
                    zero: same_zero,
                    phase: same_phase,
                },
            ) if (unit, zero, phase) == (same, same_zero, same_phase) => {
                return size % sizes.iter().sum::<i64>() == 0;
            }
            _ => {}
        }
        while let (Window::Group { unit: inner, .. } | Window::Split { unit: inner, .. }, true) =
            (self[frame].item, frame != unit)
        {
            frame = inner;
        }
        let Window::Grid(units) = self[unit].item else {
            return frame == unit;
        };
        let is_made_of_units = |starts: Grid| {
            starts.normalised() == units.normalised()
                || units.ticks_per_step_of(starts).is_some()
                || units.of_days().is_some() && units.of_days() == starts.zone_of_day_starts()
        };
        match self[frame].item {
            Window::Grid(grid) => is_made_of_units(grid),
            Window::Months(zone) => units.of_days() == Some(zone),
            Window::Segments { markers, .. } => self.supersets(markers).any(|node| match node {
                Node::Ticks { grid, .. } | Node::Pattern { grid, .. } => is_made_of_units(grid),
                Node::Move {
                    how: Move::Snap { window, .. },
                    ..
                } => window == unit,
                _ => false,
            }),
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
            Window::Grid(grid)
                if let Window::Grid(units) = self[unit].item
                    && let Some(count) = units.ticks_per_step_of(grid) =>
            {
                Some((count, count))
            }
            Window::Months(zone) if days_of == Some(zone) => Some((28, 31)),
            Window::Grid(grid) if days_of.is_some() && days_of == grid.zone_of_day_starts() => {
                Some((grid.step() / DAY, grid.step() / DAY))
            }
            Window::Group {
                unit: inner,
                sizes: Sizes::Repeating(sizes),
                ..
            } => {
                let (fewest, most) = self.units_in(inner, unit)?;
                Some((
                    fewest.checked_mul(*sizes.iter().min()?)?,
                    most.checked_mul(*sizes.iter().max()?)?,
                ))
            }
            _ => None,
        }
    }

    /// The fewest and most days in a window.
    pub fn days_in(&self, window: WindowId) -> Option<(i64, i64)> {
        match self[window].item {
            Window::Months(_) => Some((28, 31)),
            Window::Grid(grid) => grid
                .zone_of_day_starts()
                .map(|_| (grid.step() / DAY, grid.step() / DAY)),
            Window::Group {
                unit,
                sizes: Sizes::Repeating(sizes),
                ..
            } if matches!(self[unit].item, Window::Months(_)) => {
                match (*sizes.iter().min()?, *sizes.iter().max()?) {
                    (3, 3) => Some((89, 92)),
                    (6, 6) => Some((181, 184)),
                    (12, 12) => Some((365, 366)),
                    (fewest, most) => Some((fewest * 28, most * 31)),
                }
            }
            _ => None,
        }
    }

    /// Recognises `(the variable's tick number - offset) mod length`.
    pub fn cycle_position(&self, position: Scalar, variable: Variable) -> Option<(Grid, i64, i64)> {
        let Term::Arithmetic(Arithmetic::Mod, turn, length) = self.term_of(position)? else {
            return None;
        };
        let (ordinal, offset) = match self.term_of(turn)? {
            Term::Arithmetic(Arithmetic::Subtract, ordinal, offset) => {
                (self.term_of(ordinal)?, offset.integer()?)
            }
            ordinal => (ordinal, 0),
        };
        match ordinal {
            Term::Ordinal { window, point }
                if self.term_of(point) == Some(Term::Variable(variable)) =>
            {
                match self[window].item {
                    Window::Grid(grid) => Some((grid, length.integer()?, offset)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}
