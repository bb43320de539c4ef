//! The standard premises, and the primitives that stand in for their words.

use super::Checker;
use super::scope::{Premise, Scope};
use super::value::{Env, Labels, Level, Stream, Value};
use crate::diagnostic::catalogue::{types, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Node, Type, Window};
use crate::syntax::{self, ast::*};
use crate::time::{Grid, MIDNIGHT};
use bumpalo::Bump;
use std::sync::LazyLock;

/// Read once a process.
pub fn premises() -> &'static [&'static Premise<'static>] {
    static PREMISES: LazyLock<Vec<&Premise>> = LazyLock::new(|| {
        let arena: &Bump = Box::leak(Box::default());
        let mut premises: Vec<&Premise> = vec![];
        for statement in syntax::parse(arena, include_str!("standard.kairos"), Span::STANDARD)
            .expect("the standard premises parse")
        {
            if let Statement::Premise(def) = statement {
                let base = def.base.and_then(|base| {
                    premises
                        .iter()
                        .copied()
                        .find(|premise| premise.name.text == base.text)
                });
                premises.push(arena.alloc(Premise::new(arena, def, base, &[])));
            }
        }
        premises
    });
    &PREMISES
}

pub fn is_standard(binding: &Binding, name: &str) -> bool {
    binding.name.span.is_standard() && binding.name.text == name
}

/// Whether all that `month` depends on is still standard.
fn keeps_months<'a>(premise: &'a Premise<'a>, scope: &Scope<'a>) -> bool {
    const DEPENDENCIES: [&str; 7] = [
        "day",
        "daysInMonth",
        "monthLengths",
        "isLeap",
        "yearOf",
        "monthOf",
        "epochYear",
    ];
    let is_untouched = |premise: &Premise| {
        premise.name.span.is_standard()
            || DEPENDENCIES.iter().all(|name| premise.own(name).is_none())
    };
    scope.epoch().is_none() && premise.lineage().all(is_untouched)
}

/// Whether the word `month` means the Gregorian months here.
pub fn has_standard_months<'a>(scope: &Scope<'a>) -> bool {
    let mut premises = scope.premise.into_iter().chain(scope.calendar_system);
    let found = premises.find_map(|premise| Some((premise, premise.find("month")?)));
    found
        .is_some_and(|(premise, month)| is_standard(month, "month") && keeps_months(premise, scope))
}

impl<'a> Checker<'a> {
    /// Gregorian arithmetic for `month`, while all that the word depends on is still standard.
    pub(super) fn standard_month(
        &mut self,
        binding: &'a Binding<'a>,
        env: Env<'a>,
    ) -> Result<Option<Value<'a>>> {
        let ExprKind::Generate(generator) = binding.value.kind else {
            return Ok(None);
        };
        if !is_standard(binding, "month")
            || !env
                .scope
                .premise
                .is_some_and(|premise| keeps_months(premise, env.scope))
        {
            return Ok(None);
        }
        let days = self.stream(&generator.operand, env)?;
        let zone = self.tz(env.scope)?.zone;
        let labels = self.computed_labels(&generator.stage, env)?;
        let window = self.window(Window::Months(zone));
        Ok(Some(self.windows_value(
            days.node,
            Level {
                name: None,
                window,
                grain: days.align,
                labels,
            },
        )))
    }

    /// What the standard sugar asks of its argument, which its expansion would not catch.
    pub(super) fn check_standard_argument(
        &self,
        binding: &Binding,
        argument: Value<'a>,
        span: Span,
    ) -> Result<()> {
        match binding.name.text {
            _ if !binding.name.span.is_standard() => Ok(()),
            "at" if !matches!(argument, Value::Time(_)) => Err(self
                .mismatch(span, &words::TIME, argument)
                .hint(&types::HINT_AT)),
            "since" | "before" => self.as_scalar(argument, Type::Point, span).map(drop),
            _ => Ok(()),
        }
    }

    /// A primitive for `at`, while `day` is the plain civil day. `env` holds the time.
    pub(super) fn standard_at(
        &mut self,
        binding: &Binding,
        input: Value<'a>,
        env: Env<'a>,
    ) -> Result<Option<Stream<'a>>> {
        let (true, Some(Value::Time(time))) = (
            is_standard(binding, "at"),
            env.locals.map(|local| local.value),
        ) else {
            return Ok(None);
        };
        if matches!(
            input,
            Value::Stream(Stream {
                levels: [_, ..],
                ..
            }) | Value::Windows(_)
        ) {
            return Err(types::WINDOWED_INPUT.at(self.site).with("at"));
        }
        let tz = self.tz(env.scope)?;
        let input = self.as_stream(input, self.site)?;
        let Value::Windows(Stream {
            levels:
                [
                    Level {
                        window: days,
                        labels: Labels::None,
                        grain,
                        ..
                    },
                ],
            ..
        }) = self.resolve("day", self.site, env)?
        else {
            return Ok(None);
        };
        if self.plan[*days].item != Window::Grid(Grid::daily(tz.zone, MIDNIGHT)) {
            return Ok(None);
        }
        self.require_same_zone(input.align, *grain)?;
        let ticks = Grid::daily(tz.zone, time);
        Ok(Some(Stream::new(
            self.node(Node::At {
                input: input.node,
                days: *days,
                ticks,
            }),
            Align::of(ticks, Some(tz)),
            true,
        )))
    }
}
