//! Predicates that give the same answer for every point.

use super::Linter;
use super::clocks::date_before_points;
use crate::diagnostic::Span;
use crate::diagnostic::catalogue::lints as codes;
use crate::plan::{Align, Arithmetic, Comparison, Scalar, Term, Variable, Window, WindowId};
use crate::time::Instant;
use crate::time::civil::days_in_month;

/// The months (bit 1 is January) and days of the month that a predicate's `and` clauses allow.
#[derive(Default)]
struct CalendarSets {
    months: Option<u64>,
    days: Option<u64>,
}

impl Linter<'_, '_> {
    pub(super) fn predicate(&mut self, span: Span, test: Scalar, variable: Variable) {
        let has_no_date = match self.calendar_sets(test, variable) {
            CalendarSets {
                months: Some(months),
                days: Some(days),
            } => !(1..=12).any(|month| {
                months >> month & 1 == 1
                    && days.trailing_zeros() <= days_in_month(2000, month).into()
            }),
            CalendarSets { months, days } => months == Some(0) || days == Some(0),
        };
        match self.verdict(test, 8) {
            Some(true) => self.warn(codes::ALWAYS_TRUE.at(span)),
            verdict if verdict.is_some() || has_no_date => {
                let is_inside = |inner: Span| span.start <= inner.start && inner.end <= span.end;
                self.warnings.retain(|warning| {
                    !(warning.is(&codes::NEVER_EQUAL) && warning.span.is_some_and(is_inside))
                });
                self.warn(codes::ALWAYS_FALSE.at(span));
            }
            _ => {}
        }
    }

    pub(super) fn comparison(
        &mut self,
        span: Span,
        comparison: Comparison,
        test: Scalar,
        date: Option<Instant>,
        flowing: Align,
    ) {
        if !matches!(
            comparison,
            Comparison::Equal | Comparison::Unequal | Comparison::AtMost
        ) || test.constant().is_some()
        {
            return;
        }
        if let Some(date) = date.and_then(|at| date_before_points(at, flowing)) {
            self.warn(codes::DATE_IS_MIDNIGHT.at(span).with(date));
        }
        if comparison == Comparison::Equal && self.verdict(test, 1) == Some(false) {
            self.warn(codes::NEVER_EQUAL.at(span).quoting(span));
        }
    }

    /// The answer, if the plan shows that there is only one.
    fn verdict(&self, test: Scalar, effort: u32) -> Option<bool> {
        let Some(term) = self.plan.term_of(test) else {
            return Some(test.integer() == Some(1));
        };
        let inner = |test| self.verdict(test, effort.checked_sub(1)?);
        let bounds = |scalar| self.plan.facts_of(scalar).bounds;
        match term {
            Term::Among { mask: 0, .. } => Some(false),
            Term::Among { subject, mask } => bounds(subject)
                .filter(|(low, high)| i64::from(mask.count_ones()) > high - low)
                .map(|_| true),
            Term::Compare(comparison, subject, limit) => {
                let (low, high) = bounds(subject)?;
                let limit = limit.constant()?;
                let is_outside = limit < low as f64 || limit > high as f64;
                let at_ends = [low, high].map(|end| comparison.holds(end as f64, limit));
                (at_ends[0] == at_ends[1]
                    && (is_outside
                        || !matches!(comparison, Comparison::Equal | Comparison::Unequal)))
                .then_some(at_ends[0])
            }
            Term::Not(test) => inner(test).map(|verdict| !verdict),
            Term::And(a, b) | Term::Or(a, b) => {
                let decisive = matches!(term, Term::Or(..));
                match (inner(a), inner(b)) {
                    (a, b)
                        if a == Some(decisive) || b == Some(decisive) || self.are_opposed(term) =>
                    {
                        Some(decisive)
                    }
                    (a, b) => a.and(b),
                }
            }
            _ => None,
        }
    }

    /// `x == 1 and x == 2`, `x > 5 and x < 3`, `x != 1 or x != 2`.
    fn are_opposed(&self, term: Term) -> bool {
        let (Term::And(a, b) | Term::Or(a, b)) = term else {
            return false;
        };
        let (Some(Term::Compare(first, subject, x)), Some(Term::Compare(second, same, y))) =
            (self.plan.term_of(a), self.plan.term_of(b))
        else {
            return false;
        };
        let (Some(x), Some(y), true) = (x.constant(), y.constant(), subject == same) else {
            return false;
        };
        let mut probes = [x.min(y) - 1.0, x, x.midpoint(y), y, x.max(y) + 1.0]
            .into_iter()
            .map(|value| (first.holds(value, x), second.holds(value, y)));
        if matches!(term, Term::And(..)) {
            probes.all(|(a, b)| !(a && b))
        } else {
            probes.all(|(a, b)| a || b)
        }
    }

    fn calendar_sets(&self, test: Scalar, variable: Variable) -> CalendarSets {
        let mut sets = CalendarSets::default();
        let mut rest = Some(test);
        let is_point = |point| self.plan.term_of(point) == Some(Term::Variable(variable));
        let is_months = |window: WindowId| matches!(self.plan[window].item, Window::Months(_));
        while let Some(mut clause) = rest.take() {
            if let Some(Term::And(earlier, last)) = self.plan.term_of(clause) {
                rest = Some(earlier);
                clause = last;
            }
            let Some(Term::Among { subject, mask }) = self.plan.term_of(clause) else {
                continue;
            };
            let set = match self.plan.term_of(subject) {
                Some(Term::OrdinalIn { frame, point, .. })
                    if is_point(point) && is_months(frame) =>
                {
                    &mut sets.days
                }
                Some(Term::Arithmetic(Arithmetic::Add, one, position))
                    if one.integer() == Some(1) =>
                {
                    match self.plan.term_of(position) {
                        Some(Term::Arithmetic(Arithmetic::Mod, ordinal, twelve))
                            if twelve.integer() == Some(12) =>
                        {
                            match self.plan.term_of(ordinal) {
                                Some(Term::Ordinal { window, point })
                                    if is_point(point) && is_months(window) =>
                                {
                                    &mut sets.months
                                }
                                _ => continue,
                            }
                        }
                        _ => continue,
                    }
                }
                _ => continue,
            };
            *set = Some(set.unwrap_or(u64::MAX) & mask);
        }
        sets
    }
}
