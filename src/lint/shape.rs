//! Slips in how a definition is put together.

use super::Linter;
use crate::check::weekday_meant;
use crate::diagnostic::Span;
use crate::diagnostic::catalogue::lints as codes;
use crate::plan::{Node, NodeId};
use crate::syntax::ast::{Combinator, Expr, ExprKind, Stage};
use crate::syntax::words::StageWord;
use crate::time::civil::WEEKDAYS;

/// The standard windows that hold several days.
const LONG_WINDOWS: [&str; 6] = ["week", "month", "quarter", "year", "isoWeek", "isoYear"];

impl Linter<'_, '_> {
    pub(super) fn combination(&mut self, first: &Expr, rest: &[(Combinator, Expr)]) {
        let Some(((_, last), middle)) = rest.split_last().filter(|_| !first.span.is_standard())
        else {
            return;
        };
        if let Some(change) = rest.windows(2).position(|pair| pair[0].0 != pair[1].0) {
            let grouped = first.span.to(rest[change].1.span);
            self.warn(
                codes::MIXED_SET_OPERATORS
                    .at(first.span.to(last.span))
                    .quoting(grouped),
            );
        }
        let ExprKind::Pipe(head, [stage, ..]) = last.kind else {
            return;
        };
        let is_plain = |expr: &Expr| !matches!(expr.kind, ExprKind::Pipe(..) | ExprKind::Group(_));
        let others_are_plain =
            is_plain(first) && middle.iter().all(|(_, operand)| is_plain(operand));
        let builds_its_own =
            head.name() == Some("everyDay") && stage.word() == Some(StageWord::Within);
        if others_are_plain && is_finishing(stage) && !builds_its_own {
            let warning = codes::STAGE_BINDS_TIGHTER
                .at(stage.span)
                .quoting(stage.span);
            self.warn(warning.quoting(head.span).quoting(first.span.to(head.span)));
        }
    }

    pub(super) fn body(&mut self, body: &Expr, definition: &Expr, adjoined: Option<Span>) {
        let definition = definition.bare();
        let window = match definition.kind {
            _ if definition.span.is_standard() => body
                .name()
                .filter(|name| LONG_WINDOWS.contains(name))
                .map(|_| body.span),
            ExprKind::Pipe(_, stages) => {
                // A stage of the user's own may hold a selector.
                let may_select = |stage: &Stage| {
                    stage
                        .word()
                        .is_none_or(|word| word.is_selector() || word.is_extension())
                };
                let mut last = stages.iter().rev().take_while(|stage| !may_select(stage));
                last.find(|stage| stage.word() == Some(StageWord::Within))
                    .map(|stage| stage.span)
            }
            _ => None,
        };
        if let Some(span) = window {
            self.warn(codes::WINDOW_WITHOUT_SELECTOR.at(span).quoting(span));
        }
        if let Some(earlier) = adjoined {
            self.warn(
                codes::TWO_EXPRESSIONS
                    .at(body.span)
                    .quoting(earlier.to(body.span)),
            );
        }
    }

    pub(super) fn ignored_input(&mut self, span: Span, input: NodeId) {
        if self.plan[input].item != Node::Points(&[]) {
            self.warn(codes::INPUT_IGNORED.at(span));
        }
    }

    /// Members are read only when needed, so a wrong one would otherwise wait for a later edit.
    pub(super) fn week_start(&mut self, word: &str, span: Span, is_label: bool) {
        if !is_label
            && !WEEKDAYS.contains(&word)
            && let Some(meant) = weekday_meant(word)
        {
            self.warn(
                codes::DOUBTFUL_MEMBER
                    .at(span)
                    .with(word)
                    .with(meant)
                    .repair(span, meant),
            );
        }
    }
}

/// Whether a stage is one that people mostly mean for a whole schedule.
fn is_finishing(stage: &Stage) -> bool {
    matches!(
        stage.word(),
        Some(StageWord::Roll | StageWord::Within | StageWord::Take | StageWord::Stride)
    ) || matches!(stage.name.text, "at" | "since" | "before")
}
