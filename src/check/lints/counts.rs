//! Asking a window for more points than it has.

use crate::check::Checker;
use crate::check::value::Level;
use crate::diagnostic::Span;
use crate::diagnostic::catalogue::lints as codes;
use crate::plan::{Node, NodeId, Pick, Scalar, Sizes, Term, Variable, Window, WindowId};
use crate::time::{DAY, PAST};

/// `count` points in every `of` days, at most. `exact` unless something else removes points too.
#[derive(Clone, Copy)]
struct Density {
    count: i64,
    of: i64,
    exact: bool,
}

impl<'a> Checker<'a> {
    pub(in crate::check) fn lint_selection(&mut self, input: NodeId, window: WindowId, pick: Pick) {
        let Pick::Nth(n) = pick else { return };
        let (Some(n @ 2..), Some((shortest, longest)), Some(Density { count, of, .. })) =
            (n.integer(), self.days_in(window), self.density(input, 8))
        else {
            return;
        };
        let fewest = shortest / of * count + (shortest % of - (of - count)).max(0);
        let most = longest / of * count + (longest % of).min(count);
        if n > most {
            self.warn(codes::NTH_NEVER_EXISTS.at(self.site).with(n).with(most));
        } else if n > fewest {
            self.warn(codes::NTH_SOMETIMES_MISSING.at(self.site).with(n).with(fewest));
        }
    }

    /// The second day of the month if it is a Tuesday, where the second Tuesday was meant.
    pub(in crate::check) fn lint_filter_order(&mut self, input: NodeId, test: Scalar, variable: Variable) {
        let (Node::Select { input: days, window, pick }, Some(Term::Among { subject, mask })) =
            (self.plan[input].item, self.plan.term_of(test))
        else {
            return;
        };
        let is_count_of_weeks = if let Pick::Nth(n) = pick { matches!(n.integer(), Some(1..=5)) } else { true };
        // `monthEnd |> filter(…)` says what it means, so the selector must stand just before.
        let selector = self.plan[input].span;
        let follows =
            selector.end <= self.site.start && self.text_at(Span { start: selector.end, end: self.site.start }).trim() == "|>";
        if is_count_of_weeks
            && follows
            && matches!(self.text_at(selector).split('(').next(), Some("first" | "last" | "nth"))
            && mask.count_ones() == 1
            && matches!(self.cycle_position(subject, variable), Some((_, 7, _)))
            && matches!((self.plan[window].item, self.density(days, 1)), (Window::Months(_), Some(Density { of: 1, .. })))
        {
            self.warn(codes::FILTER_AFTER_SELECTOR.at(self.site));
        }
    }

    pub(in crate::check) fn lint_ordinal_in(&mut self, unit: Level, frame: Level) {
        if self.days_in(unit.window).zip(self.days_in(frame.window)).is_some_and(|(unit, frame)| unit.0 > frame.1) {
            self.warn(codes::UNIT_LONGER_THAN_FRAME.at(self.site));
        }
    }

    /// The fewest and most days in a window.
    fn days_in(&self, window: WindowId) -> Option<(i64, i64)> {
        match self.plan[window].item {
            Window::Months(_) => Some((28, 31)),
            Window::Grid(grid) => grid.zone_of_day_starts().map(|_| (grid.step() / DAY, grid.step() / DAY)),
            Window::Group { unit, sizes: Sizes::Repeating(sizes), .. } if matches!(self.plan[unit].item, Window::Months(_)) => {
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

    fn density(&self, node: NodeId, effort: u32) -> Option<Density> {
        let inner = |node| self.density(node, effort.checked_sub(1)?);
        let thinned = |node| inner(node).map(|density| Density { exact: false, ..density });
        match self.plan[node].item {
            Node::Ticks { grid, from } if grid.step() % DAY == 0 => {
                Some(Density { count: 1, of: grid.step() / DAY, exact: from == PAST })
            }
            Node::Pattern { grid, length, mask } if grid.step() == DAY => {
                Some(Density { count: mask.count_ones().into(), of: length.into(), exact: true })
            }
            Node::Filter { input, test, variable } => match (inner(input)?, self.plan.term_of(test)) {
                (Density { of: 1, exact, .. }, Some(Term::Among { subject, mask }))
                    if let Some((_, of, _)) = self.cycle_position(subject, variable) =>
                {
                    Some(Density { count: mask.count_ones().into(), of, exact })
                }
                (density, _) => Some(Density { exact: false, ..density }),
            },
            // Business days: every day, less a weekly pattern and some tables.
            Node::Except(days, closed) => match (inner(days)?, self.weekly_part(closed, effort)) {
                (Density { of: 1, .. }, Some(Density { count, of, .. })) => Some(Density { count: of - count, of, exact: false }),
                (density, _) => Some(Density { exact: false, ..density }),
            },
            Node::At { input, .. } | Node::Claim { input, .. } => inner(input),
            Node::Intersect(left, right) => {
                [thinned(left), thinned(right)].into_iter().flatten().min_by_key(|density| density.count * 1000 / density.of)
            }
            _ => None,
        }
    }

    fn weekly_part(&self, node: NodeId, effort: u32) -> Option<Density> {
        match self.plan[node].item {
            Node::Union(left, right) => {
                self.weekly_part(left, effort.checked_sub(2)?).or_else(|| self.weekly_part(right, effort - 2))
            }
            _ => self.density(node, effort.checked_sub(1)?).filter(|density| density.exact),
        }
    }
}
