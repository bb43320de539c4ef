//! Slips in how a definition is put together.

use crate::check::Checker;
use crate::check::premise::Scope;
use crate::check::value::Env;
use crate::diagnostic::catalogue::lints as codes;
use crate::diagnostic::render::Lines;
use crate::syntax::ast::*;
use crate::time::civil::WEEKDAYS;

impl<'a> Checker<'a> {
    pub(in crate::check) fn lint_combination(&mut self, first: &'a Expr<'a>, rest: &'a [(Combinator, Expr<'a>)]) {
        let (Some((_, last)), false) = (rest.last(), first.span.is_standard()) else { return };
        let whole = first.span.to(last.span);
        if let Some(change) = rest.windows(2).position(|pair| pair[0].0 != pair[1].0) {
            let grouped = first.span.to(rest[change].1.span);
            self.warn(codes::MIXED_SET_OPERATORS.at(whole).with(self.text_at(grouped)));
        }
        let ExprKind::Pipe(head, stages) = last.kind else { return };
        let is_plain = |expr: &Expr| !matches!(expr.kind, ExprKind::Pipe(..) | ExprKind::Group(_));
        let is_finishing =
            |stage: &Stage| matches!(stage.name.text, "roll" | "at" | "within" | "since" | "before" | "take" | "stride");
        let others_are_plain = is_plain(first) && rest[..rest.len() - 1].iter().all(|(_, operand)| is_plain(operand));
        let builds_its_own = head.name() == Some("everyDay") && stages[0].name.text == "within";
        if others_are_plain && is_finishing(&stages[0]) && !builds_its_own {
            self.warn(
                codes::STAGE_BINDS_TIGHTER
                    .at(stages[0].span)
                    .with(self.text_at(stages[0].span))
                    .with(self.text_at(head.span))
                    .with(self.text_at(first.span.to(head.span))),
            );
        }
    }

    pub(in crate::check) fn lint_stages(&mut self, stages: &[Stage<'a>]) {
        for pair in stages.windows(2).filter(|pair| pair.iter().all(|stage| stage.name.text == "at")) {
            self.warn(codes::TIME_REPLACED.at(pair[1].span).with(self.text_at(pair[1].span)).with(self.text_at(pair[0].span)));
        }
    }

    pub(in crate::check) fn lint_body(&mut self, body: &'a Expr<'a>, env: Env<'a>) {
        let definition = body.name().and_then(|name| self.find_binding(name, env.scope).ok().flatten());
        let expr = definition.map_or(body, |(binding, _)| &binding.value).bare();
        let window = match expr.kind {
            ExprKind::Pipe(_, stages) if !expr.span.is_standard() => {
                let last = stages.iter().rev().find(|stage| {
                    matches!(stage.name.text, "within" | "first" | "last" | "nth")
                        || crate::check::signature::core(stage.name.text).is_none()
                });
                last.filter(|stage| stage.name.text == "within").map(|stage| stage.span)
            }
            _ => body
                .name()
                .filter(|name| {
                    expr.span.is_standard() && matches!(*name, "week" | "month" | "quarter" | "year" | "isoWeek" | "isoYear")
                })
                .map(|_| body.span),
        };
        if let Some(span) = window {
            self.warn(codes::WINDOW_WITHOUT_SELECTOR.at(span).with(self.text_at(span)));
        }
        if let Some(earlier) = self.plan.bodies.last() {
            let between = &self.context.source[earlier.span.end as usize..body.span.start as usize];
            if between.trim_matches([' ', '\t']).is_empty() {
                let line = Lines::new(self.context.source).spanned(body.span);
                self.warn(codes::TWO_EXPRESSIONS.at(body.span).with(line.trim()));
            }
        }
    }

    pub(in crate::check) fn lint_hidden_binding(&mut self, binding: &Binding<'a>, scope: &Scope<'a>) {
        if let Some(owner) =
            scope.premise.into_iter().chain(scope.calendar_system).find(|premise| premise.find(binding.name.text).is_some())
        {
            self.warn(codes::HIDDEN_BINDING.at(binding.name.span).with(binding.name.text).with(owner.name.text));
        }
    }

    /// Members are read only when needed, so a wrong one would otherwise wait for a later edit.
    pub(in crate::check) fn lint_members(&mut self, scope: &Scope<'a>) {
        if let Some((member, word)) = scope.member(MemberKey::Wkst).zip(scope.word(MemberKey::Wkst))
            && !WEEKDAYS.contains(&word)
            && let Some(meant) = crate::check::advice::weekday_meant(word).filter(|_| !self.labels.contains(word))
        {
            self.warn(codes::DOUBTFUL_MEMBER.at(member.value.span).with(word).with(meant).repair(member.value.span, meant));
        }
    }
}
