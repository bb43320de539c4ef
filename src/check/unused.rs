//! Mistakes in bindings that nothing uses. The language lets them pass, so they would wait for a later edit.

use super::Checker;
use super::program::free_names;
use super::scope::{Premise, Scope, address};
use super::value::Env;
use crate::diagnostic::catalogue::{names, types};
use crate::diagnostic::{Fault, Kind};
use crate::syntax::ast::{Binding, ExprKind, MemberKey, Statement};
use crate::syntax::words::is_reserved;
use rustc_hash::FxHashSet;

impl<'a> Checker<'a> {
    /// Call it once the definition has passed. It leaves parts in the plan that no expression needs.
    pub(super) fn unused_mistakes(&mut self) -> Vec<Fault> {
        let Some(last_scope) = self.last_scope else {
            return vec![];
        };
        let used: FxHashSet<usize> = self
            .resolved
            .keys()
            .map(|&(definition, _)| definition)
            .collect();
        let mut bindings: Vec<_> = self
            .declared
            .iter()
            .map(|&(binding, scope)| (binding, None, scope))
            .collect();
        for statement in self.statements {
            if let Statement::Premise(def) = statement {
                bindings.extend(
                    def.block.bindings.iter().map(|binding| {
                        (binding, Some(self.most_derived(def.name.text)), last_scope)
                    }),
                );
            }
        }
        for (binding, premise, scope) in bindings {
            // A binding may stand above the premise that it is meant for, or be meant for a later one.
            let scope = if scope.member(MemberKey::Tz).is_some() {
                scope
            } else {
                last_scope
            };
            let is_sound =
                |checker: &mut Self, scope| checker.mistakes_in(binding, premise, scope).is_empty();
            if !used.contains(&address(Some(binding)))
                && self.spend(1).is_ok()
                && !is_sound(self, last_scope)
            {
                let mistakes = self.mistakes_in(binding, premise, scope);
                mistakes
                    .into_iter()
                    .for_each(|mistake| self.report(mistake));
            }
        }
        std::mem::take(&mut self.faults)
    }

    /// A base may leave words for a premise derived from it to define.
    fn most_derived(&self, name: &str) -> &'a Premise<'a> {
        let derived = self
            .premises
            .values()
            .copied()
            .filter(|premise| premise.lineage().any(|base| base.name.text == name));
        derived
            .max_by_key(|premise| premise.name.span)
            .expect("it is declared")
    }

    /// `monthly = within(month) |> first` is no value, yet it is a stage.
    fn retry_as_stage(&mut self, binding: &'a Binding<'a>, scope: &'a Scope<'a>) {
        let as_value = std::mem::take(&mut self.faults);
        match self.on_any_input(|checker, input| {
            checker.transform(&binding.value, input, binding.name, Env::of(scope))
        }) {
            Some(fault)
                if fault.is(&types::NOT_A_STAGE)
                    || fault
                        .span
                        .is_some_and(|span| span.start == binding.value.span.start) =>
            {
                self.faults = as_value
            }
            Some(fault) => self.report(fault),
            None => {}
        }
    }

    fn mistakes_in(
        &mut self,
        binding: &'a Binding<'a>,
        premise: Option<&'a Premise<'a>>,
        scope: &'a Scope<'a>,
    ) -> Vec<Fault> {
        let earlier = std::mem::take(&mut self.faults);
        let scope = premise.map_or(scope, |premise| self.inside(premise, scope));
        self.site = binding.name.span;
        if binding.params.is_empty() && !matches!(binding.value.bare().kind, ExprKind::Lambda(..)) {
            if let Err(fault) = self.binding_value(binding, premise, scope) {
                self.report(fault);
                self.retry_as_stage(binding, scope);
            }
        } else {
            // Without its arguments, only a function's names can be checked.
            let mut free = vec![];
            free_names(
                &binding.value,
                &mut binding.params.iter().map(|param| param.name).collect(),
                &mut free,
            );
            free.retain(
                |name| !matches!(name.kind, ExprKind::Qualified(_, word) if word.text == "isOpen"),
            );
            for name in free.into_iter().filter(|name| {
                !name.name().is_some_and(|name| {
                    is_reserved(name) || matches!(name, "isOpen" | "advance" | "offset")
                })
            }) {
                if let Err(fault) = self.expr(name, Env::of(scope))
                    && fault.is(&names::UNKNOWN_NAME)
                {
                    self.report(fault);
                }
            }
        }
        let mut mistakes = std::mem::replace(&mut self.faults, earlier);
        // Data is supplied only for what is used.
        mistakes.retain(|mistake| mistake.kind == Kind::Static && !mistake.is_limit());
        mistakes
    }
}
