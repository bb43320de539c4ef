//! Statements, in the order written.

use super::scope::{Members, Scope, with_members, word_of};
use super::value::{Env, Labels, Stream, Value};
use super::{Checker, MAX_FINDINGS, Purpose, Seen};
use crate::diagnostic::catalogue::{output, premises as codes};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Body, NamedZone, Scalar, Type};
use crate::syntax::ast::*;
use crate::syntax::words::GeneratorWord;
use crate::syntax::words::is_reserved;
use crate::time::Zone;
use crate::time::civil::WEEKDAYS;

/// Words added after 1.0 cannot name a top-level binding or a label.
const RESERVED: [&str; 3] = ["labelOrdinal", "since", "before"];

impl<'a> Checker<'a> {
    pub(super) fn program(&mut self) {
        self.collect_labels(self.statements);
        let scope = self.scope(None, Members::default());
        let last = self
            .statements(self.statements, scope)
            .filter(|_| self.faults.is_empty());
        match (last, self.context.question) {
            (Some(scope), Some((question, stages))) => match self.question(question, stages, scope)
            {
                Ok(plan) => self.plan.for_dates = Some(plan),
                Err(fault) => self.report(fault),
            },
            (Some(_), None) if self.plan.bodies.is_empty() => self.report(self.no_body()),
            _ => {}
        }
        if self.faults.is_empty() {
            self.refuse_unread_bindings();
        }
        if let Err(fault) = self.spend(0) {
            self.report(fault);
        }
        for key in self.context.supply.keys() {
            if !self.supplied_keys.contains(key.as_str()) {
                self.saw(Seen::UnusedSupply { key });
            }
        }
        if self.context.purpose == Purpose::Unused && self.faults.is_empty() {
            self.faults = self.unused_mistakes();
        }
    }

    /// Gives the scope in force after them. `None` means that a premise could not be read, so that what follows cannot be judged.
    fn statements(
        &mut self,
        statements: &'a [Statement<'a>],
        mut scope: &'a Scope<'a>,
    ) -> Option<&'a Scope<'a>> {
        for statement in statements {
            match *statement {
                _ if self.faults.len() >= MAX_FINDINGS => return None,
                Statement::Premise(def) => self
                    .declare_premise(def)
                    .map_err(|fault| self.report(fault))
                    .ok()?,
                Statement::Binding(binding) => self.declare_binding(binding, scope),
                Statement::Body(expr, adjoins) => self
                    .body(expr, adjoins, Env::of(scope))
                    .unwrap_or_else(|fault| self.report(fault)),
                Statement::Preamble(preamble) => {
                    let outer = self.governing;
                    let inner = self
                        .enter(preamble)
                        .map_err(|fault| self.report(fault))
                        .ok()?;
                    match preamble.scoped {
                        Some(statements) => {
                            self.statements(statements, inner)?;
                            self.governing = outer;
                        }
                        None => scope = inner,
                    }
                }
            }
        }
        Some(scope)
    }

    fn enter(&mut self, preamble: &'a Preamble<'a>) -> Result<&'a Scope<'a>> {
        let premise = preamble
            .premise
            .map(|name| self.premise(name))
            .transpose()?;
        self.check_members(preamble.block.members);
        if let Some(epoch) = preamble
            .block
            .members
            .iter()
            .find(|member| member.key == MemberKey::Epoch)
        {
            self.report(codes::EPOCH_IN_PREAMBLE.at(epoch.span));
        }
        let declared = premise
            .map(|premise| premise.name.span)
            .filter(|span| !span.is_standard());
        self.governing = declared
            .or(preamble.premise.map(|name| name.span))
            .or(Some(preamble.span));
        let inherited = premise.map_or_else(Members::default, |premise| premise.members);
        let members = self.with_implied(with_members(inherited, preamble.block.members))?;
        let scope = self.scope(premise, members);
        self.refuse_unread_days(scope);
        for binding in preamble.block.bindings {
            self.declare_binding(binding, scope);
        }
        if let Some((member, word)) = scope
            .member(MemberKey::Wkst)
            .zip(scope.word(MemberKey::Wkst))
        {
            self.saw(Seen::WeekStart {
                word,
                span: member.value.span,
                is_label: self.labels.contains(word),
            });
        }
        Ok(scope)
    }

    fn declare_binding(&mut self, binding: &'a Binding<'a>, scope: &'a Scope<'a>) {
        let Name { text, span } = binding.name;
        if is_reserved(text) || RESERVED.contains(&text) {
            self.report(codes::RESERVED_NAME.at(span).with(text));
        } else if self.top_level.insert(text, binding).is_some() {
            self.report(codes::DEFINED_TWICE.at(span).with(text));
        }
        self.declared.push((binding, scope));
        if let Some(owner) = scope
            .premise
            .into_iter()
            .chain(scope.calendar_system)
            .find(|premise| premise.find(text).is_some())
        {
            self.saw(Seen::HiddenBinding {
                name: binding.name,
                owner: owner.name.text,
            });
        }
    }

    /// A name in a `cycle` or `labels:` list is a label everywhere.
    fn collect_labels(&mut self, statements: &'a [Statement<'a>]) {
        for statement in statements {
            let bindings = match *statement {
                Statement::Premise(def) => def.block.bindings,
                Statement::Binding(binding) => std::slice::from_ref(binding),
                Statement::Preamble(preamble) => {
                    self.collect_labels(preamble.scoped.unwrap_or_default());
                    preamble.block.bindings
                }
                Statement::Body(expr, _) => {
                    expr.walk(|expr| self.collect_labels_of(expr));
                    &[]
                }
            };
            bindings
                .iter()
                .for_each(|binding| binding.value.walk(|expr| self.collect_labels_of(expr)));
        }
    }

    fn collect_labels_of(&mut self, expr: &'a Expr<'a>) {
        let named = |args: &'a [Arg<'a>]| {
            args.iter()
                .find(|arg| arg.key.is_some_and(|key| key.text == "labels"))
                .map(|arg| &arg.value)
        };
        match expr.kind {
            ExprKind::Generate(generator) if generator.word() == GeneratorWord::Cycle => {
                self.add_labels(Some(&generator.stage.args[0].value))
            }
            ExprKind::List(list) => self.add_labels(list.labels.as_ref()),
            ExprKind::CycleLabels(list, _) => self.add_labels(Some(list)),
            ExprKind::Call(_, args) => self.add_labels(named(args)),
            ExprKind::Pipe(_, stages) => stages
                .iter()
                .for_each(|stage| self.add_labels(named(stage.args))),
            _ => {}
        }
    }

    fn add_labels(&mut self, list: Option<&'a Expr<'a>>) {
        let Some(ExprKind::List(list)) = list.map(|list| list.bare().kind) else {
            return;
        };
        for (label, span) in list
            .items
            .iter()
            .filter_map(|item| Some((item.name()?, item.span)))
        {
            if RESERVED.contains(&label) {
                self.report(codes::RESERVED_NAME.at(span).with(label));
            }
            self.labels.insert(label);
        }
    }

    fn body(&mut self, expr: &'a Expr<'a>, adjoins: bool, env: Env<'a>) -> Result<()> {
        self.site = expr.span;
        self.last_scope = Some(env.scope);
        let mut stages = vec![];
        let mut note = |span: Span, stream: &Stream| {
            stages.push((
                span,
                stream.node,
                stream.levels.last().map(|level| level.window),
            ))
        };
        let stream = match expr.bare().kind {
            ExprKind::Pipe(head, rest) => self.pipe(head, rest, env, &mut note)?,
            _ => self
                .stream(expr, env)
                .inspect(|stream| note(expr.span, stream))?,
        };
        let binding = expr
            .name()
            .and_then(|name| self.find_binding(name, env.scope).ok().flatten());
        let adjoined = self
            .plan
            .bodies
            .last()
            .filter(|_| adjoins)
            .map(|earlier| earlier.span);
        self.saw(Seen::Body {
            expr,
            definition: binding.map_or(expr, |(binding, _)| &binding.value),
            adjoined,
        });
        self.plan.week_start = WEEKDAYS
            .iter()
            .position(|&day| env.scope.word(MemberKey::Wkst) == Some(day))
            .unwrap_or(0);
        let label = match self.context.label {
            Some(name) => self.named_label(name, env)?,
            None => self.sole_label(expr, env),
        };
        let tz = env.scope.member(MemberKey::Tz).and_then(|member| {
            let name = word_of(member)?;
            Some(NamedZone {
                name,
                zone: env
                    .scope
                    .zone
                    .get()
                    .copied()
                    .or_else(|| Zone::named(name))?,
            })
        });
        let days_in = stream
            .align
            .tz()
            .or(tz)
            .filter(|_| self.plan[stream.node].facts.dated);
        self.plan.bodies.push(Body {
            span: expr.span,
            node: stream.node,
            stages,
            label,
            align: stream.align,
            tz,
            days_in,
        });
        Ok(())
    }

    /// The labels of the one labelled binding that the expression's own text names, if there is exactly one.
    fn sole_label(&mut self, body: &'a Expr<'a>, env: Env<'a>) -> Option<(Scalar, Type)> {
        let mut names = vec![];
        free_names(body, &mut vec![], &mut names);
        let mut found: Option<(&str, Value)> = None;
        let faults = self.faults.len();
        for name in names {
            let text = self.text_at(name.span);
            let is_unbound =
                name.name().is_some() && matches!(self.find_binding(text, env.scope), Ok(None));
            if found.is_some_and(|(known, _)| known == text) || is_reserved(text) || is_unbound {
                continue;
            }
            match self.expr(name, env) {
                Ok(value) if has_listed_labels(value) && found.replace((text, value)).is_some() => {
                    return None;
                }
                _ => {}
            }
        }
        self.faults.truncate(faults);
        self.label_of(found?.1, body.span)
    }

    /// The labels of the binding that the call names.
    fn named_label(&mut self, name: &'a str, env: Env<'a>) -> Result<Option<(Scalar, Type)>> {
        let unfit = || output::NOT_A_LABEL.nowhere().with(name);
        self.find_binding(name, env.scope)?.ok_or_else(unfit)?;
        let value = self.resolve(name, self.site, env)?;
        self.label_of(value, self.site)
            .filter(|&(_, kind)| kind != Type::Point)
            .map(Some)
            .ok_or_else(unfit)
    }

    /// What it gives for the point in variable 0.
    fn label_of(&mut self, labelled: Value<'a>, span: Span) -> Option<(Scalar, Type)> {
        let (label, _) = self
            .with_variable(Type::Point, Align::None, |checker, point| {
                checker.apply(labelled, &[point], span, span)
            })
            .ok()?;
        match label {
            Value::Scalar(label, kind) => Some((label, kind)),
            _ => None,
        }
    }
}

fn has_listed_labels(value: Value) -> bool {
    match value {
        Value::Cycle(_) => true,
        Value::Table(table) => table.labels.is_some(),
        Value::Stream(Stream {
            levels: [.., level],
            ..
        }) => matches!(level.labels, Labels::Listed(..) | Labels::Cyclic { .. }),
        _ => false,
    }
}

pub fn free_names<'a>(expr: &'a Expr<'a>, bound: &mut Vec<&'a str>, found: &mut Vec<&'a Expr<'a>>) {
    let outer = bound.len();
    match expr.kind {
        ExprKind::Name(name) if !bound.contains(&name) => found.push(expr),
        ExprKind::Qualified(..) => found.push(expr),
        ExprKind::Lambda(params, _) => bound.extend(params.iter().map(|param| param.name)),
        _ => {}
    }
    crate::with_stack(|| expr.for_each_child(&mut |child| free_names(child, bound, found)));
    bound.truncate(outer);
}
