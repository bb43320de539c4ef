//! Calls and sugar. Every function is expanded in place.

use super::Checker;
use super::names::{Expansion, Found};
use super::scope::address;
use super::value::{Closure, Env, Local, Stream, Value};
use crate::diagnostic::catalogue::{arguments, limits, types, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Term, Type, Variable};
use crate::syntax::ast::*;
use crate::syntax::words::{FunctionWord, LocalWord, SOURCES, Signature};

/// Variables are bits of a 32-bit set.
const MAX_VARIABLES: Variable = 32;

impl<'a> Checker<'a> {
    pub(super) fn call(
        &mut self,
        call: &'a Expr<'a>,
        callee: &'a Expr<'a>,
        args: &'a [Arg<'a>],
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let as_stage = |text| Stage {
            span: call.span,
            premise: None,
            name: Name {
                text,
                span: callee.span,
            },
            args,
        };
        if let ExprKind::Qualified(&premise, &word) = callee.kind
            && LocalWord::named(word.text) == Some(LocalWord::IsOpen)
            && let Some(owner) = self.calendar_of(premise, word, env)?
        {
            return self.is_open(&as_stage(word.text), owner, env);
        }
        if let Some(text) = callee.name() {
            let stage = as_stage(text);
            if let Some(word) = FunctionWord::named(text) {
                self.check_arguments(&stage, word.signature())?;
                return self.function(word, call, &stage, env);
            }
            let local_word = LocalWord::named(text);
            if local_word == Some(LocalWord::IsOpen)
                && env.scope.member(MemberKey::Calendar).is_some()
            {
                return self.is_open(&stage, env, env);
            }
            if env.local(text).is_none() {
                match self.find_binding(text, env.scope)? {
                    Some(found @ (binding, _)) if !binding.params.is_empty() => {
                        let inner = self.bind_arguments(found, &stage, env)?;
                        return self.binding_body(binding, inner);
                    }
                    None if local_word == Some(LocalWord::Modified) => {
                        return self.modified(&stage, env);
                    }
                    _ => {}
                }
            }
        }
        let function = self.expr(callee, env)?;
        self.note_fiscal_year(callee, function);
        let mut values = bumpalo::collections::Vec::with_capacity_in(args.len(), self.arena);
        let params = if let Value::Function(closure) = function {
            closure.params
        } else {
            &[]
        };
        for (position, arg) in args.iter().enumerate() {
            if let Some(key) = arg.key.filter(|key| {
                params
                    .get(position)
                    .is_none_or(|param| param.key != Some(key.text))
            }) {
                return Err(arguments::UNKNOWN_ARGUMENT
                    .at(self.blame(key.span))
                    .with(self.text_at(callee.span))
                    .with(key.text)
                    .hint(&arguments::HINT_POSITIONAL));
            }
            values.push(self.expr(&arg.value, env)?);
        }
        self.apply(
            function,
            &values,
            callee.span,
            args.first().map_or(call.span, |arg| arg.value.span),
        )
    }

    pub(super) fn apply(
        &mut self,
        function: Value<'a>,
        args: &[Value<'a>],
        callee: Span,
        argument: Span,
    ) -> Result<Value<'a>> {
        let expected = if let Value::Function(closure) = function {
            closure.params.len()
        } else {
            1
        };
        if args.len() != expected
            && (function.is_points() || matches!(function, Value::Function(_) | Value::Cycle(_)))
        {
            return Err(arguments::ARGUMENT_COUNT
                .at(self.site)
                .with(self.text_at(callee))
                .with(expected)
                .with(args.len()));
        }
        match (function, args) {
            (Value::Function(closure), _) => self.apply_closure(closure, args, callee, argument),
            (_, &[value]) => self.project(function, value, callee, argument),
            _ => Err(self.mismatch(callee, &words::FUNCTION, function)),
        }
    }

    fn apply_closure(
        &mut self,
        closure: &'a Closure<'a>,
        args: &[Value<'a>],
        callee: Span,
        argument: Span,
    ) -> Result<Value<'a>> {
        let env = closure
            .params
            .iter()
            .zip(args)
            .fold(closure.env, |env, (param, &value)| {
                self.bind(env, param.name, value)
            });
        match (closure.binding, args) {
            (Some(binding), _) if std::ptr::eq(closure.body, &binding.value) => {
                self.check_standard_argument(binding, args[0], argument)?;
                return self.binding_body(binding, env);
            }
            (Some(binding), &[input]) => {
                if let Some(timed) = self.standard_at(binding, input, closure.env)? {
                    return Ok(self.stream_value(timed));
                }
            }
            _ => {}
        }
        let name = self.text_at(callee);
        self.expand_function(
            closure.body,
            if name.len() > 40 { "=>" } else { name },
            |checker| checker.expr(closure.body, env),
        )
    }

    fn bind(&self, env: Env<'a>, name: &'a str, value: Value<'a>) -> Env<'a> {
        Env {
            locals: Some(self.arena.alloc(Local {
                name,
                value,
                outer: env.locals,
            })),
            ..env
        }
    }

    fn expand_function<T>(
        &mut self,
        body: &'a Expr<'a>,
        name: &'a str,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expand(
            Expansion {
                key: (address(Some(body)), 0),
                name,
            },
            work,
        )
    }

    fn binding_body(&mut self, binding: &'a Binding<'a>, env: Env<'a>) -> Result<Value<'a>> {
        Ok(
            match self.expand_function(&binding.value, binding.name.text, |checker| {
                checker.expr(&binding.value, env)
            })? {
                Value::Function(closure) if binding.name.span.is_standard() => {
                    Value::Function(self.arena.alloc(Closure {
                        binding: Some(binding),
                        ..*closure
                    }))
                }
                value => value,
            },
        )
    }

    /// The environment of a binding's right-hand side: its parameters, and none of the caller's.
    fn bind_arguments(
        &mut self,
        (binding, premise): Found<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Env<'a>> {
        self.reject_claim_on_function(binding)?;
        let keys: Vec<_> = binding
            .params
            .iter()
            .filter_map(|param| param.key)
            .collect();
        let signature = Signature {
            positional: binding.params.len() - keys.len(),
            keys: &keys,
            example: "",
        };
        if self.check_arguments(stage, signature).is_err() {
            self.check_arguments(
                stage,
                Signature {
                    example: &usage(binding),
                    ..signature
                },
            )?;
        }
        let mut inner = Env::of(premise.map_or(env.scope, |premise| {
            self.scope(Some(premise), env.scope.members)
        }));
        let mut positions = 0..;
        for param in binding.params {
            let argument = match param.key {
                Some(key) => stage
                    .named(key)
                    .ok_or_else(|| self.missing(stage, key, &usage(binding)))?,
                None => positions
                    .next()
                    .and_then(|position| stage.positional(position))
                    .ok_or_else(|| {
                        arguments::TOO_FEW_ARGUMENTS
                            .at(self.blame(stage.span))
                            .with(stage.name.text)
                            .with(usage(binding))
                    })?,
            };
            let value = self.expr(argument, env)?;
            self.check_standard_argument(binding, value, argument.span)?;
            inner = self.bind(inner, param.name, value);
        }
        Ok(inner)
    }

    /// A stage that is no core word: a binding whose right-hand side transforms a stream.
    pub(super) fn sugar(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let found = match stage.premise {
            Some(premise) => self
                .qualified(premise, stage.name)
                .map(|(premise, binding)| (binding, Some(premise)))?,
            None => self
                .find_binding(stage.name.text, env.scope)?
                .ok_or_else(|| self.unknown_stage(stage, env))?,
        };
        let binding = found.0;
        let inner = self.bind_arguments(found, stage, env)?;
        match self.standard_at(binding, self.stream_value(input), inner)? {
            Some(timed) => Ok(timed),
            None => self.expand_function(&binding.value, binding.name.text, |checker| {
                checker.transform(&binding.value, input, stage.name, inner)
            }),
        }
    }

    /// Applies `s => s |> …`, or the same written without the `s`.
    pub(super) fn transform(
        &mut self,
        form: &'a Expr<'a>,
        input: Stream<'a>,
        name: Name,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let not_a_stage = |checker: &Self| {
            types::NOT_A_STAGE
                .at(checker.blame(name.span))
                .with(name.text)
        };
        let (word, args) = match form.bare().kind {
            ExprKind::Lambda([param], body) => {
                let output = self
                    .expr(body, self.bind(env, param.name, self.stream_value(input)))
                    .map_err(|fault| {
                        if form.span.is_standard() && fault.is(&types::WRONG_TYPE) {
                            not_a_stage(self)
                        } else {
                            fault
                        }
                    })?;
                return self.as_stream(output, body.span);
            }
            ExprKind::Pipe(head, stages) => {
                let first = self.descend(head.span, |checker| {
                    checker.transform(head, input, name, env)
                })?;
                return stages
                    .iter()
                    .try_fold(first, |stream, stage| self.stage(stream, stage, env));
            }
            ExprKind::Call(callee, args) => (callee.bare(), args),
            _ => (form.bare(), &[][..]),
        };
        let (premise, word) = match word.kind {
            ExprKind::Name(text)
                if !SOURCES.contains(&text) || self.find_binding(text, env.scope)?.is_some() =>
            {
                (
                    None,
                    Name {
                        text,
                        span: word.span,
                    },
                )
            }
            ExprKind::Qualified(premise, word) => (Some(*premise), *word),
            _ => return Err(not_a_stage(self)),
        };
        self.stage(
            input,
            &Stage {
                span: form.span,
                premise,
                name: word,
                args,
            },
            env,
        )
        .map_err(|fault| {
            if fault.is(&types::NOT_A_STAGE) {
                not_a_stage(self)
            } else {
                fault
            }
        })
    }

    /// Applies a function to a value that evaluation will supply.
    pub(super) fn with_variable<T>(
        &mut self,
        kind: Type,
        flowing: Align<'a>,
        work: impl FnOnce(&mut Self, Value<'a>) -> Result<T>,
    ) -> Result<(T, Variable)> {
        let variable = self.variables;
        if variable == MAX_VARIABLES {
            return Err(limits::CHAIN_TOO_LONG.at(self.site).with(MAX_VARIABLES));
        }
        let outer = (
            std::mem::replace(&mut self.flowing, flowing),
            std::mem::take(&mut self.windows_read),
        );
        self.variables += 1;
        let value = Value::Scalar(self.term(Term::Variable(variable)), kind);
        let result = work(self, value);
        self.variables = variable;
        (self.flowing, self.windows_read) = outer;
        Ok((result?, variable))
    }
}

fn usage(binding: &Binding) -> String {
    let params: Vec<_> = binding
        .params
        .iter()
        .map(|param| {
            param
                .key
                .map_or(param.name.into(), |key| format!("{key}: {}", param.name))
        })
        .collect();
    match binding.name.text {
        "at" if binding.name.span.is_standard() => "at(T09:00)".into(),
        name if binding.name.span.is_standard() && !params.is_empty() => {
            format!("{name}(2027-04-01)")
        }
        name if params.is_empty() => name.into(),
        name => format!("{name}({})", params.join(", ")),
    }
}
