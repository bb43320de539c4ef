//! Asking a window for more points than it has.

use super::Linter;
use crate::diagnostic::Span;
use crate::diagnostic::catalogue::lints as codes;
use crate::plan::{Comparison, Node, NodeId, Pick, Sizes, Term, Window, WindowId};
use crate::syntax::ast::{Combinator, Stage};
use crate::syntax::words::StageWord;
use crate::time::civil::month_of;
use crate::time::{DAY, Date, PAST};

/// `count` points in every `of` days, at most. `exact` unless something else removes points too.
#[derive(Clone, Copy)]
struct Density {
    count: i64,
    of: i64,
    exact: bool,
}

impl Linter<'_, '_> {
    pub(super) fn selection(&mut self, span: Span, selector: NodeId) {
        let Node::Select {
            input,
            window,
            pick: Pick::Nth(n),
        } = self.plan[selector].item
        else {
            return;
        };
        let (Some(n @ 2..), Some((shortest, longest)), Some(Density { count, of, .. })) = (
            n.integer(),
            self.plan.days_in(window),
            self.density(input, 8),
        ) else {
            return;
        };
        let fewest = shortest / of * count + (shortest % of - (of - count)).max(0);
        let most = longest / of * count + (longest % of).min(count);
        if n > most {
            self.warn(codes::NTH_NEVER_EXISTS.at(span).with(n).with(most));
        } else if n > fewest {
            self.warn(codes::NTH_SOMETIMES_MISSING.at(span).with(n).with(fewest));
        }
    }

    /// Slips in the order of a pipe's last two or three stages, given the stream after them.
    pub(super) fn order(&mut self, stages: &[Stage], output: NodeId) {
        let is_selector = |stage: &Stage| stage.word().is_some_and(StageWord::is_selector);
        let is_bound = |stage: &Stage| matches!(stage.name.text, "since" | "before");
        match stages {
            [.., earlier, later] if earlier.name.text == "at" && later.name.text == "at" => self
                .warn(
                    codes::TIME_REPLACED
                        .at(later.span)
                        .quoting(later.span)
                        .quoting(earlier.span),
                ),
            // `monthEnd |> filter(…)` says what it means, so the selector must stand just before.
            [.., selector, filter]
                if is_selector(selector)
                    && filter.word() == Some(StageWord::Filter)
                    && self.is_weekday_of_a_pick(output) =>
            {
                self.warn(codes::FILTER_AFTER_SELECTOR.at(filter.span))
            }
            [.., bound, within, selector]
                if is_bound(bound)
                    && within.word() == Some(StageWord::Within)
                    && is_selector(selector)
                    && self.picks_from_a_cut_window(output) =>
            {
                self.warn(
                    codes::WINDOW_CUT_SHORT
                        .at(bound.span)
                        .quoting(bound.span)
                        .quoting(selector.span),
                )
            }
            _ => {}
        }
    }

    /// The second day of the month if it is a Tuesday, where the second Tuesday was meant.
    fn is_weekday_of_a_pick(&self, filter: NodeId) -> bool {
        let Node::Filter {
            input,
            test,
            variable,
        } = self.plan[filter].item
        else {
            return false;
        };
        let (
            Node::Select {
                input: days,
                window,
                pick,
            },
            Some(Term::Among { subject, mask }),
        ) = (self.plan[input].item, self.plan.term_of(test))
        else {
            return false;
        };
        let is_count_of_weeks = if let Pick::Nth(n) = pick {
            matches!(n.integer(), Some(1..=5))
        } else {
            true
        };
        is_count_of_weeks
            && mask.count_ones() == 1
            && matches!(self.plan.cycle_position(subject, variable), Some((_, 7, _)))
            && matches!(
                (self.plan[window].item, self.density(days, 1)),
                (Window::Months(_), Some(Density { of: 1, .. }))
            )
    }

    /// Whether a selector counts from the very end of a window that `since` or `before` has cut off.
    fn picks_from_a_cut_window(&self, selector: NodeId) -> bool {
        let Node::Select {
            input,
            window,
            pick,
        } = self.plan[selector].item
        else {
            return false;
        };
        let Node::Filter { test, .. } = self.plan[input].item else {
            return false;
        };
        let Some(Term::Compare(comparison, _, bound)) = self.plan.term_of(test) else {
            return false;
        };
        let (Some(bound), Some((zone, _))) = (bound.instant(), self.plan.calendar_unit(window))
        else {
            return false;
        };
        let is_cut = match self.plan[window].item {
            Window::Grid(grid) => grid.tick(grid.number(bound)) != bound,
            _ => {
                let day = zone.day(bound);
                !zone.starts_day(bound)
                    || Date::of_day(day).day != 1
                    || self.is_inside_a_run_of_months(window, month_of(day))
            }
        };
        is_cut && (comparison == Comparison::Less) == (pick == Pick::Last)
    }

    /// Whether this month is not the first of its quarter or year.
    fn is_inside_a_run_of_months(&self, window: WindowId, month: i64) -> bool {
        let Window::Group {
            unit,
            sizes: Sizes::Repeating(sizes),
            zero,
            phase,
        } = self.plan[window].item
        else {
            return false;
        };
        let (Window::Months(_), Some(zero), Some(phase)) =
            (self.plan[unit].item, zero.integer(), phase.integer())
        else {
            return false;
        };
        (month - zero - phase) % sizes[0] != 0
    }

    fn density(&self, node: NodeId, effort: u32) -> Option<Density> {
        let inner = |node| self.density(node, effort.checked_sub(1)?);
        let thinned = |node| {
            inner(node).map(|density| Density {
                exact: false,
                ..density
            })
        };
        match self.plan[node].item {
            Node::Ticks { grid, from } if grid.step().is_multiple_of(DAY) => Some(Density {
                count: 1,
                of: grid.step() / DAY,
                exact: from == PAST,
            }),
            Node::Pattern { grid, length, mask } if grid.step() == DAY => Some(Density {
                count: mask.count_ones().into(),
                of: length.into(),
                exact: true,
            }),
            Node::Filter {
                input,
                test,
                variable,
            } => match (inner(input)?, self.plan.term_of(test)) {
                (Density { of: 1, exact, .. }, Some(Term::Among { subject, mask }))
                    if let Some((_, of, _)) = self.plan.cycle_position(subject, variable) =>
                {
                    Some(Density {
                        count: mask.count_ones().into(),
                        of,
                        exact,
                    })
                }
                (density, _) => Some(Density {
                    exact: false,
                    ..density
                }),
            },
            // Business days: every day, less a weekly pattern and some tables.
            Node::Set(Combinator::Except, days, closed) => {
                match (inner(days)?, self.weekly_part(closed, effort)) {
                    (Density { of: 1, .. }, Some(Density { count, of, .. })) => Some(Density {
                        count: of - count,
                        of,
                        exact: false,
                    }),
                    (density, _) => Some(Density {
                        exact: false,
                        ..density
                    }),
                }
            }
            Node::At { input, .. } | Node::Claim { input, .. } => inner(input),
            Node::Set(Combinator::Intersect, left, right) => [thinned(left), thinned(right)]
                .into_iter()
                .flatten()
                .min_by_key(|density| density.count * 1000 / density.of),
            _ => None,
        }
    }

    fn weekly_part(&self, node: NodeId, effort: u32) -> Option<Density> {
        match self.plan[node].item {
            Node::Set(Combinator::Union, left, right) => self
                .weekly_part(left, effort.checked_sub(2)?)
                .or_else(|| self.weekly_part(right, effort - 2)),
            _ => self
                .density(node, effort.checked_sub(1)?)
                .filter(|density| density.exact),
        }
    }
}
