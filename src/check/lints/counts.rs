//! Asking a window for more points than it has.

use crate::check::Checker;
use crate::diagnostic::catalogue::lints as codes;
use crate::plan::{Comparison, Node, NodeId, Pick, Sizes, Term, Window, WindowId};
use crate::syntax::ast::Stage;
use crate::time::{DAY, Date, PAST};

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

    /// Slips in the order of two or three stages, given the stream after each.
    pub(in crate::check) fn lint_order(&mut self, stages: &[Stage<'a>], output: NodeId) {
        let is_selector = |stage: &Stage| matches!(stage.name.text, "first" | "last" | "nth");
        match stages {
            // `monthEnd |> filter(…)` says what it means, so the selector must stand just before.
            [.., selector, filter]
                if is_selector(selector) && filter.name.text == "filter" && self.is_weekday_of_a_pick(output) =>
            {
                self.warn(codes::FILTER_AFTER_SELECTOR.at(filter.span))
            }
            [.., bound, within, selector]
                if matches!(bound.name.text, "since" | "before")
                    && within.name.text == "within"
                    && is_selector(selector)
                    && self.picks_from_a_cut_window(output) =>
            {
                self.warn(codes::WINDOW_CUT_SHORT.at(bound.span).with(self.text_at(bound.span)).with(self.text_at(selector.span)))
            }
            _ => {}
        }
    }

    /// The second day of the month if it is a Tuesday, where the second Tuesday was meant.
    fn is_weekday_of_a_pick(&self, filter: NodeId) -> bool {
        let Node::Filter { input, test, variable } = self.plan[filter].item else { return false };
        let (Node::Select { input: days, window, pick }, Some(Term::Among { subject, mask })) =
            (self.plan[input].item, self.plan.term_of(test))
        else {
            return false;
        };
        let is_count_of_weeks = if let Pick::Nth(n) = pick { matches!(n.integer(), Some(1..=5)) } else { true };
        is_count_of_weeks
            && mask.count_ones() == 1
            && matches!(self.cycle_position(subject, variable), Some((_, 7, _)))
            && matches!((self.plan[window].item, self.density(days, 1)), (Window::Months(_), Some(Density { of: 1, .. })))
    }

    /// Whether a selector counts from the very end of a window that `since` or `before` has cut off.
    fn picks_from_a_cut_window(&self, selector: NodeId) -> bool {
        let Node::Select { input, window, pick } = self.plan[selector].item else { return false };
        let Node::Filter { test, .. } = self.plan[input].item else { return false };
        let Some(Term::Compare(comparison, _, bound)) = self.plan.term_of(test) else { return false };
        let (Some(bound), Some((zone, _))) = (bound.instant(), self.plan.calendar_unit(window)) else { return false };
        let is_cut = match self.plan[window].item {
            Window::Grid(grid) => grid.tick(grid.number(bound)) != bound,
            _ => !zone.starts_day(bound) || Date::of_day(zone.day(bound)).day != 1,
        };
        is_cut && (comparison == Comparison::Less) == (pick == Pick::Last)
    }

    /// The fewest and most days in a window.
    pub(in crate::check) fn days_in(&self, window: WindowId) -> Option<(i64, i64)> {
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
            Node::Ticks { grid, from } if grid.step().is_multiple_of(DAY) => {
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
