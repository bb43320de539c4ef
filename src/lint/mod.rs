//! Warnings: definitions that run, and probably mean something else. They read the tree and the plan,
//! and need no evaluation, so every tool gives the same ones.

mod clocks;
mod counts;
mod predicates;
mod shape;
mod weekends;

use crate::budget::Budget;
use crate::check::{Checked, Flow, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{dates, lints as codes};
use crate::diagnostic::{Fault, Result, Span};
use crate::plan::Plan;
use crate::syntax::words::StageWord;
use std::cell::OnceCell;

const MAX_WARNINGS: usize = 50;

/// One pass over a definition that has passed the checker.
struct Linter<'l, 'a> {
    plan: &'l Plan<'a>,
    warnings: Vec<Fault>,
    has_western_week: OnceCell<bool>,
}

pub fn lint(Checked { plan, seen }: &Checked, budget: &Budget) -> Result<Vec<Fault>> {
    let mut linter = Linter {
        plan,
        warnings: vec![],
        has_western_week: OnceCell::new(),
    };
    for &seen in *seen {
        budget.spend(cost::FORM_LINTED)?;
        linter.look_at(seen);
    }
    Ok(linter.warnings)
}

impl Linter<'_, '_> {
    fn look_at(&mut self, seen: Seen) {
        match seen {
            Seen::Body {
                expr,
                definition,
                adjoined,
            } => self.body(expr, definition, adjoined),
            Seen::Combination { first, rest } => self.combination(first, rest),
            Seen::Pipe { stages, output } => self.order(stages, output),
            Seen::Stage {
                span,
                word,
                input,
                output,
            } => self.stage(span, word, input, output),
            Seen::ShiftByWindows {
                span,
                unit,
                points,
                grain,
                by,
                is_segmented,
                is_unchecked,
            } => {
                if is_segmented && by.integer() != Some(0) {
                    self.warn(codes::SHIFT_BY_SEGMENTS.at(span).quoting(unit));
                }
                if is_unchecked {
                    self.unchecked_shift(span, unit, points, grain, by);
                }
            }
            Seen::Markers {
                span,
                points,
                markers,
            } => self.markers(span, points, markers),
            Seen::Steps {
                span,
                width,
                step,
                ticks,
                tz,
            } => self.steps(span, width, step, ticks, tz),
            Seen::Predicate {
                span,
                test,
                variable,
            } => self.predicate(span, test, variable),
            Seen::Comparison {
                span,
                comparison,
                test,
                date,
                flowing,
            } => self.comparison(span, comparison, test, date, flowing),
            Seen::OrdinalIn {
                span,
                unit,
                frame,
                tz,
            } => self.hours(span, unit, frame, tz),
            Seen::FiscalYearNo { span, years } => self.fiscal_year(span, years),
            Seen::ZoneName { name, span } => self.zone_name(name, span),
            Seen::WeekStart {
                word,
                span,
                is_label,
            } => self.week_start(word, span, is_label),
            Seen::HiddenBinding { name, owner } => self.warn(
                codes::HIDDEN_BINDING
                    .at(name.span)
                    .with(name.text)
                    .with(owner),
            ),
            Seen::BuiltInHolidays { span, code } => self.weekend(span, code),
            Seen::UnusedSupply { key } => self.warn(codes::UNUSED_SUPPLY.nowhere().with(key)),
            Seen::UnaskedBody { span } => self.warn(dates::EXPRESSION_UNASKED.at(span)),
            Seen::Extension { span, word } => self.warn(codes::NOT_PORTABLE.at(span).with(word)),
        }
    }

    fn stage(&mut self, span: Span, word: StageWord, input: Flow, output: Flow) {
        match word {
            StageWord::Nth => self.selection(span, output.node),
            StageWord::SnapTo => self.snap(span, input.align, output.align),
            StageWord::StrideBy => self.ignored_input(span, input.node),
            StageWord::TakeLast => self.until(span, input.align, output.node),
            StageWord::Filter
            | StageWord::Within
            | StageWord::First
            | StageWord::Last
            | StageWord::Roll
            | StageWord::Shift
            | StageWord::Advance
            | StageWord::Rebase
            | StageWord::Stride
            | StageWord::Take
            | StageWord::SegmentBy => {}
        }
    }

    /// A function is expanded at each use, but its text is warned of once.
    fn warn(&mut self, warning: Fault) {
        let is_known = |known: &Fault| {
            known.is(warning.code) && known.span == warning.span && known.span.is_some()
        };
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.iter().any(is_known) {
            self.warnings.push(warning);
        }
    }
}
