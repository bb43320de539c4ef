//! Declaring premises, and reading their members.

use super::places::codes_in;
use super::scope::{Members, Premise, Scope, ScopeKey, address, word_of};
use super::{Checker, Seen};
use crate::diagnostic::catalogue::{holidays, premises as codes, types};
use crate::diagnostic::{Fault, Result};
use crate::plan::NamedZone;
use crate::syntax::ast::*;
use crate::syntax::words::{GeneratorWord, LocalWord, is_reserved};
use crate::time::{MIDNIGHT, Zone, label};
use std::cell::OnceCell;

const MAX_DERIVATIONS: usize = 64;

impl<'a> Checker<'a> {
    pub(super) fn scope(
        &mut self,
        premise: Option<&'a Premise<'a>>,
        members: Members<'a>,
    ) -> &'a Scope<'a> {
        let system =
            members[MemberKey::CalendarSystem as usize].and_then(|member| member.value.name());
        let calendar_system = system.and_then(|name| self.premises.get(name).copied());
        let mut key = ScopeKey::default();
        for (slot, part) in key.iter_mut().zip(
            members
                .map(address)
                .into_iter()
                .chain([premise, calendar_system].map(address)),
        ) {
            *slot = part;
        }
        self.scopes.entry(key).or_insert_with(|| {
            self.arena.alloc(Scope {
                premise,
                members,
                calendar_system,
                zone: OnceCell::new(),
            })
        })
    }

    /// The scope of a premise's own words: what it declares wins, and the user fills in the rest.
    pub(super) fn inside(
        &mut self,
        premise: &'a Premise<'a>,
        user: &'a Scope<'a>,
    ) -> &'a Scope<'a> {
        self.scope(
            Some(premise),
            std::array::from_fn(|key| premise.members[key].or(user.members[key])),
        )
    }

    pub(super) fn premise(&self, name: Name<'a>) -> Result<&'a Premise<'a>> {
        self.premises
            .get(name.text)
            .copied()
            .ok_or_else(|| self.unknown_premise(name))
    }

    pub(super) fn declare_premise(&mut self, def: &'a PremiseDef<'a>) -> Result<()> {
        if self
            .premises
            .get(def.name.text)
            .is_some_and(|known| !known.name.span.is_standard())
        {
            return Err(codes::DEFINED_TWICE.at(def.name.span).with(def.name.text));
        }
        self.check_members(def.block.members);
        let base = def.base.map(|base| self.premise(base)).transpose()?;
        if base.is_some_and(|base| base.height >= MAX_DERIVATIONS) {
            return Err(crate::diagnostic::catalogue::limits::CHAIN_TOO_LONG
                .at(def.name.span)
                .with(MAX_DERIVATIONS));
        }
        let mut rephased = vec![];
        for stage in def.stages {
            rephased.push(self.rephase(base.expect("only a derivation has stages"), stage)?);
        }
        let mut premise = Premise::new(self.arena, def, base, &rephased);
        premise.members = self.with_implied(premise.members)?;
        let premise = &*self.arena.alloc(premise);
        self.premises.insert(def.name.text, premise);
        for binding in def.block.bindings {
            if is_reserved(binding.name.text) {
                self.report(
                    codes::RESERVED_NAME
                        .at(binding.name.span)
                        .with(binding.name.text),
                );
            }
        }
        let is_rephased = |binding| rephased.iter().any(|&made| std::ptr::eq(made, binding));
        for pair in premise
            .bindings
            .windows(2)
            .filter(|pair| pair[0].name.text == pair[1].name.text && !is_rephased(pair[0]))
        {
            self.report(
                codes::DEFINED_TWICE
                    .at(pair[1].name.span)
                    .with(pair[1].name.text),
            );
        }
        if premise.member(MemberKey::Tz).is_none()
            && let Some(binding) = def
                .block
                .bindings
                .iter()
                .find(|binding| holds_table(&binding.value))
        {
            self.report(
                codes::TABLE_NEEDS_TZ
                    .at(def.name.span)
                    .with(def.name.text)
                    .with(binding.name.text),
            );
        }
        Ok(())
    }

    pub(super) fn check_members(&mut self, members: &'a [Member<'a>]) {
        let mut seen = Members::default();
        for member in members {
            if seen[member.key as usize].replace(member).is_some() {
                self.report(
                    codes::DEFINED_TWICE
                        .at(member.span)
                        .with(format_args!("{}:", member.key.name())),
                );
            }
            match (member.key, member.value.kind) {
                (MemberKey::Tz, ExprKind::Text("")) => {
                    self.report(self.unknown_zone("", member.value.span))
                }
                (MemberKey::Epoch, ExprKind::Date(_)) => {}
                (MemberKey::Epoch, _) => self.report(codes::EPOCH_NOT_A_DATE.at(member.value.span)),
                _ => {}
            }
        }
    }

    /// `rephase(n, on: year, unit: month)` is the base's `year` with `n` added to its phase.
    fn rephase(&mut self, base: &'a Premise<'a>, stage: &'a Stage<'a>) -> Result<&'a Binding<'a>> {
        let unfit = || codes::CANNOT_REPHASE.at(stage.span);
        if LocalWord::named(stage.name.text) != Some(LocalWord::Rephase) {
            return Err(unfit());
        }
        self.check_arguments(stage, LocalWord::Rephase.signature())?;
        let by = self.required(stage, 0)?;
        let on = self.required_named(stage, "on")?;
        let unit = self.required_named(stage, "unit")?;
        let by = literal_number(by)
            .filter(|by| by.fract() == 0.0)
            .ok_or_else(|| types::NOT_WHOLE.at(by.span).with(self.text_at(by.span)))?;
        let original = on
            .name()
            .and_then(|name| base.find(name))
            .ok_or_else(unfit)?;
        let ExprKind::Generate(
            generator @ Generator {
                operand,
                stage: grouping,
            },
        ) = original.value.bare().kind
        else {
            return Err(unfit());
        };
        let size = match grouping.args[0].value.bare().kind {
            ExprKind::Lambda(_, size)
                if generator.word() == GeneratorWord::Span
                    && operand.name().is_some_and(|name| unit.name() == Some(name)) =>
            {
                literal_number(size)
            }
            _ => None,
        };
        let (size, phase) = size
            .filter(|&size| size >= 1.0)
            .zip(grouping.named("phase").map_or(Some(0.0), literal_number))
            .ok_or_else(unfit)?;
        let phase = Arg {
            key: Some(Name {
                text: "phase",
                span: stage.span,
            }),
            value: Expr {
                span: stage.span,
                kind: ExprKind::Number((phase + by).rem_euclid(size)),
            },
        };
        let kept = grouping
            .args
            .iter()
            .copied()
            .filter(|arg| arg.key.is_none_or(|key| key.text != "phase"));
        let args = bumpalo::collections::Vec::from_iter_in(kept.chain([phase]), self.arena)
            .into_bump_slice();
        let generator = self.arena.alloc(Generator {
            operand: *operand,
            stage: Stage { args, ..*grouping },
        });
        let name = Name {
            text: original.name.text,
            span: stage.span,
        };
        Ok(self.arena.alloc(Binding {
            name,
            params: &[],
            value: Expr {
                span: stage.span,
                kind: ExprKind::Generate(generator),
            },
            claim: None,
        }))
    }

    pub(super) fn tz(&mut self, scope: &Scope<'a>) -> Result<NamedZone<'a>> {
        let member = scope
            .member(MemberKey::Tz)
            .ok_or_else(|| self.missing_zone(scope))?;
        let name = word_of(member).unwrap_or_else(|| self.text_at(member.value.span));
        if scope.zone.get().is_none() {
            let zone =
                Zone::named(name).ok_or_else(|| self.unknown_zone(name, member.value.span))?;
            scope.zone.get_or_init(|| zone);
            self.plan.zones.push(zone);
            self.saw(Seen::ZoneName {
                name,
                span: member.value.span,
            });
        }
        Ok(NamedZone {
            name,
            zone: scope.zone.get().expect("it was just set"),
        })
    }

    fn missing_zone(&self, scope: &Scope<'a>) -> Fault {
        match codes_in(&scope.members)
            .first()
            .map(|code| (code.span, self.built_in(code)))
        {
            Some((span, Ok(calendar))) => holidays::CALENDAR_NEEDS_TZ
                .at(span)
                .with(calendar.code)
                .with(calendar.zone),
            _ => self.missing_member(MemberKey::Tz),
        }
    }

    pub(super) fn asof(&self, scope: &Scope<'a>) -> Option<&'a str> {
        let member = scope.member(MemberKey::Asof)?;
        Some(match member.value.kind {
            ExprKind::Date(DateTime {
                date,
                time: Some(MIDNIGHT),
            }) => self.format(format_args!("{date}")),
            ExprKind::Date(DateTime {
                date,
                time: Some(time),
            }) => self.format(format_args!("{date}{}", label::time_literal(time))),
            _ => word_of(member).unwrap_or_else(|| self.text_at(member.value.span)),
        })
        .filter(|asof| !asof.is_empty())
    }
}

fn literal_number(expr: &Expr) -> Option<f64> {
    match expr.bare().kind {
        ExprKind::Number(value) => Some(value),
        ExprKind::Negate(&Expr {
            kind: ExprKind::Number(value),
            ..
        }) => Some(-value),
        _ => None,
    }
}

fn holds_table<'a>(expr: &'a Expr<'a>) -> bool {
    let mut found = false;
    expr.walk(|expr| {
        found |= match expr.kind {
            ExprKind::List(list) => {
                list.covering.is_some()
                    || list
                        .items
                        .iter()
                        .any(|item| matches!(item.kind, ExprKind::Date(_) | ExprKind::Range(..)))
            }
            ExprKind::Call(callee, _) => callee.name() == Some("external"),
            _ => false,
        }
    });
    found
}
