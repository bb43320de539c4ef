//! Name resolution. A name is looked up in lambda parameters, the premise and its bases, its calendar
//! system, its members, top-level bindings, built-in words and labels, in that order.

use super::Checker;
use super::scope::{Premise, Scope, address};
use super::value::{Closure, Env, Stream, Table, Value};
use crate::cost;
use crate::diagnostic::catalogue::{names as codes, premises, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Type};
use crate::syntax::ast::*;
use crate::time::civil::WEEKDAYS;

pub const BUILT_IN_LABELS: [&str; 8] = [
    "Following",
    "Preceding",
    "Modified",
    "latest",
    "clip",
    "drop",
    "error",
    "keep",
];

/// The addresses of a definition and of the scope in which it was read.
pub type Key = (usize, usize);

/// A binding's value in one scope, kept so that it is expanded once.
#[derive(Clone)]
pub struct Memo<'a> {
    value: Result<Value<'a>>,
    /// Checked again for each predicate that uses the value.
    windows_read: &'a [Align<'a>],
}

/// A binding that is being expanded. Meeting it again is a cycle.
#[derive(Clone, Copy)]
pub struct Expansion<'a> {
    /// The scope is 0 for a function, which may not be entered twice in any scope.
    pub key: Key,
    pub name: &'a str,
}

/// A binding, with the premise through which it was found.
pub type Found<'a> = (&'a Binding<'a>, Option<&'a Premise<'a>>);

impl<'a> Checker<'a> {
    fn premise_word(&self, name: &str, scope: &Scope<'a>) -> Result<Option<Found<'a>>> {
        if let Some(binding) = scope.premise.and_then(|premise| premise.find(name)) {
            return Ok(Some((binding, scope.premise)));
        }
        let Some(system) = scope.calendar_system else {
            return Ok(None);
        };
        if !system.name.span.is_standard() && system.find("nonWorking").is_some() {
            let span = scope
                .member(MemberKey::CalendarSystem)
                .map_or(self.site, |member| member.span);
            return Err(premises::CALENDAR_AS_SYSTEM.at(span).with(system.name.text));
        }
        Ok(system.find(name).map(|binding| (binding, Some(system))))
    }

    pub(super) fn find_binding(&self, name: &str, scope: &Scope<'a>) -> Result<Option<Found<'a>>> {
        Ok(self
            .premise_word(name, scope)?
            .or_else(|| self.top_level.get(name).map(|&binding| (binding, None))))
    }

    pub(super) fn is_bound(&self, name: &str, env: Env<'a>) -> Result<bool> {
        Ok(env.local(name).is_some()
            || self.find_binding(name, env.scope)?.is_some()
            || MemberKey::named(name).is_some_and(|key| env.scope.member(key).is_some()))
    }

    pub(super) fn resolve(&mut self, name: &'a str, span: Span, env: Env<'a>) -> Result<Value<'a>> {
        let scope = env.scope;
        if matches!(name, "bizDay" | "bizOpen" | "bizClose")
            && scope.member(MemberKey::Calendar).is_some()
        {
            return self.calendar_word(name, env);
        }
        if let Some(value) = env.local(name) {
            return Ok(value);
        }
        if let Some((binding, Some(premise))) = self.premise_word(name, scope)? {
            return self.premise_binding(premise, binding, scope);
        }
        if let Some(member) = MemberKey::named(name).and_then(|key| scope.member(key)) {
            return self.once(address(Some(member)), name, scope, |checker| {
                checker.expr(&member.value, Env::of(scope))
            });
        }
        if let Some(&binding) = self.top_level.get(name) {
            if !binding.params.is_empty() {
                return Err(codes::NEEDS_ARGUMENTS.at(self.blame(span)).with(name));
            }
            return self.binding_value(binding, None, scope);
        }
        match name {
            "chronos" => Ok(Value::Chronos),
            "everyInstant" => Ok(Value::EveryInstant),
            "everyDay" => self.every_day(env).map(|days| self.stream_value(days)),
            _ if WEEKDAYS.contains(&name)
                || BUILT_IN_LABELS.contains(&name)
                || self.labels.contains(name) =>
            {
                Ok(Value::Scalar(self.text(name), Type::Text))
            }
            _ => Err(self.unknown_name(
                Name {
                    text: name,
                    span: self.blame(span),
                },
                env,
            )),
        }
    }

    pub(super) fn every_day(&mut self, env: Env<'a>) -> Result<Stream<'a>> {
        match self.resolve("day", self.site, env)? {
            Value::Windows(days) => Ok(Stream::new(days.node, days.align, true)),
            other => Err(codes::DAY_NOT_A_WINDOW
                .at(self.site)
                .saying(other.phrase())
                .saying(&words::WINDOW)),
        }
    }

    pub(super) fn qualified(
        &self,
        premise: Name<'a>,
        word: Name<'a>,
    ) -> Result<(&'a Premise<'a>, &'a Binding<'a>)> {
        let premise = self.premise(premise)?;
        Ok((
            premise,
            premise
                .find(word.text)
                .ok_or_else(|| self.unknown_word(premise, word))?,
        ))
    }

    /// Bare names inside it are resolved from `premise`, even if the binding is inherited.
    pub(super) fn premise_binding(
        &mut self,
        premise: &'a Premise<'a>,
        binding: &'a Binding<'a>,
        user: &'a Scope<'a>,
    ) -> Result<Value<'a>> {
        let scope = self.inside(premise, user);
        if binding.params.is_empty() {
            return self.binding_value(binding, Some(premise), scope);
        }
        self.reject_claim_on_function(binding)?;
        Ok(Value::Function(self.arena.alloc(Closure {
            params: binding.params,
            body: &binding.value,
            env: Env::of(scope),
            binding: Some(binding),
        })))
    }

    pub(super) fn reject_claim_on_function(&self, binding: &Binding) -> Result<()> {
        binding.claim.map_or(Ok(()), |claim| {
            Err(crate::diagnostic::catalogue::tables::CLAIM_ON_FUNCTION
                .at(claim.span)
                .with(binding.name.text))
        })
    }

    pub(super) fn binding_value(
        &mut self,
        binding: &'a Binding<'a>,
        premise: Option<&'a Premise<'a>>,
        scope: &'a Scope<'a>,
    ) -> Result<Value<'a>> {
        let name = binding.name.text;
        let env = Env::of(scope);
        self.once(address(Some(binding)), name, scope, |checker| {
            if let Some(month) = checker.standard_month(binding, env)? {
                return Ok(month);
            }
            let head = match binding.value.bare().kind {
                ExprKind::Pipe(head, _) => head.bare(),
                _ => binding.value.bare(),
            };
            let owner = premise.and_then(|premise| {
                premise
                    .lineage()
                    .find(|premise| premise.own(name).is_some())
            });
            let outer = std::mem::replace(
                &mut checker.external,
                owner.map(|owner| (head, owner.name.text, name)),
            );
            let value = checker.expr(&binding.value, env);
            checker.external = outer;

            let full_name = |checker: &Self| {
                premise.map_or(name, |premise| {
                    checker.format(format_args!("{}.{name}", premise.name.text))
                })
            };
            let mut value = match value? {
                Value::Table(table) if table.name.is_none() => {
                    Value::Table(checker.arena.alloc(Table {
                        name: Some(full_name(checker)),
                        ..*table
                    }))
                }
                value => value,
            };
            if let Some(claim) = binding.claim {
                value =
                    checker.claim(value, claim, full_name(checker), binding.value.span, scope)?;
            }
            if let Value::Stream(stream) = value {
                checker.name_for_steps(stream.node, name);
            }
            Ok(value)
        })
    }

    /// Works a definition out once in each scope, and refuses one that needs itself.
    pub(super) fn once(
        &mut self,
        definition: usize,
        name: &'a str,
        scope: &'a Scope<'a>,
        work: impl FnOnce(&mut Self) -> Result<Value<'a>>,
    ) -> Result<Value<'a>> {
        let key = (definition, address(Some(scope)));
        let memo = match self.resolved.get(&key) {
            Some(memo) => memo.clone(),
            None => {
                let outer = (
                    std::mem::replace(&mut self.flowing, Align::None),
                    std::mem::take(&mut self.windows_read),
                );
                let value = self.expand(Expansion { key, name }, work);
                let memo = Memo {
                    value,
                    windows_read: self.arena.alloc_slice_copy(&self.windows_read),
                };
                (self.flowing, self.windows_read) = outer;
                // A fault in a standard word is blamed on its user, and the next user deserves one too.
                if memo.value.as_ref().is_ok()
                    || memo
                        .value
                        .as_ref()
                        .is_err_and(|fault| fault.span != Some(self.site))
                {
                    self.resolved.insert(key, memo.clone());
                }
                memo
            }
        };
        memo.windows_read
            .iter()
            .try_for_each(|&grain| self.read_window(grain))?;
        memo.value
    }

    pub(super) fn expand<T>(
        &mut self,
        expansion: Expansion<'a>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        // A function may be used again by a binding that it names, as that binding is closed.
        let is_function = |open: &&Expansion| open.key.1 == 0;
        let reach = if expansion.key.1 == 0 {
            self.expanding.iter().rev().take_while(is_function).count()
        } else {
            self.expanding.len()
        };
        let open = &self.expanding[self.expanding.len() - reach..];
        if let Some(first) = open.iter().position(|open| open.key == expansion.key) {
            let path: Vec<_> = open[first..]
                .iter()
                .chain([&expansion])
                .map(|open| open.name)
                .collect();
            return Err(codes::CIRCULAR.at(self.site).with(path.join(" → ")));
        }
        self.spend(reach / cost::NAMES_PER_EXPANSION)?;
        self.expanding.push(expansion);
        let result = work(self);
        self.expanding.pop();
        result
    }

    /// Notes that the flowing point is read in windows of this grain.
    pub(super) fn read_window(&mut self, grain: Align<'a>) -> Result<()> {
        if !self.windows_read.contains(&grain) {
            self.windows_read.push(grain);
        }
        self.require_same_zone(self.flowing, grain)
    }
}
