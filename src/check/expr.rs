//! Expressions, by their form.

use super::Checker;
use super::value::{Closure, Env, Stream, Value};
use crate::diagnostic::catalogue::{tables, types, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Arithmetic, Node, Scalar, Term, Type};
use crate::syntax::ast::*;
use crate::time::Instant;
use crate::time::zone::Occurrence;

impl<'a> Checker<'a> {
    pub(super) fn expr(&mut self, expr: &'a Expr<'a>, env: Env<'a>) -> Result<Value<'a>> {
        self.descend(expr.span, |checker| checker.expr_kind(expr, env))
    }

    fn expr_kind(&mut self, expr: &'a Expr<'a>, env: Env<'a>) -> Result<Value<'a>> {
        Ok(match expr.kind {
            ExprKind::Number(value) => Value::Scalar(Scalar::of(value), Type::Number),
            ExprKind::Text(text) => Value::Scalar(self.text(text), Type::Text),
            ExprKind::Date(literal) => Value::Scalar(
                Scalar::point(self.instant(literal, expr.span, env)?),
                Type::Point,
            ),
            ExprKind::Time(time) => Value::Time(time),
            ExprKind::Width(width) => Value::Width(width),
            ExprKind::Name(name) => self.resolve(name, expr.span, env)?,
            ExprKind::Qualified(premise, word) => {
                if let Some(owner) = self.calendar_of(*premise, *word, env)? {
                    return self.resolve(word.text, expr.span, owner);
                }
                let (premise, binding) = self.qualified(*premise, *word)?;
                self.premise_binding(premise, binding, env.scope)?
            }
            ExprKind::Group(inner) => self.expr(inner, env)?,
            ExprKind::List(list) => self.list(list, env)?,
            ExprKind::Lambda(params, body) => Value::Function(self.arena.alloc(Closure {
                params,
                body,
                env,
                binding: None,
            })),
            ExprKind::Call(callee, args) => self.call(expr, callee, args, env)?,
            ExprKind::Index(list, index) => {
                let items = self.expr(list, env);
                let position = self.scalar(index, Type::Number, env);
                let (items, position) = self.both(items, position)?;
                self.over_lists(items, list.span, &mut |checker, items| {
                    checker.item(items, position)
                })?
            }
            ExprKind::Negate(inner) => {
                let number = self.scalar(inner, Type::Number, env)?;
                Value::Scalar(
                    self.arithmetic(Arithmetic::Subtract, Scalar::of(0.0), number)?,
                    Type::Number,
                )
            }
            ExprKind::Not(inner) => {
                let test = self.scalar(inner, Type::Truth, env)?;
                Value::Scalar(self.not(test), Type::Truth)
            }
            ExprKind::Binary(operator, left, right) => self.binary(operator, left, right, env)?,
            ExprKind::If([test, then, otherwise]) => match self.scalar(test, Type::Truth, env)? {
                test @ Scalar::Term(_) => {
                    let then = self.expr(then, env);
                    let otherwise = self.expr(otherwise, env);
                    let (then, otherwise) = self.both(then, otherwise)?;
                    self.choose(test, then, otherwise)?
                }
                known => self.expr(
                    if known.integer() == Some(1) {
                        then
                    } else {
                        otherwise
                    },
                    env,
                )?,
            },
            ExprKind::Pipe(head, stages) => self
                .pipe(head, stages, env, &mut |_, _| {})
                .map(|stream| self.stream_value(stream))?,
            ExprKind::Combine(first, rest) => self
                .combine(first, rest, env)
                .map(|stream| self.stream_value(stream))?,
            ExprKind::Generate(generator) => self.generate(generator, env)?,
            ExprKind::Range(..) | ExprKind::CycleLabels(..) => {
                return Err(types::MISPLACED.at(self.site).with(self.text_at(expr.span)));
            }
        })
    }

    pub(super) fn instant(
        &mut self,
        literal: DateTime,
        span: Span,
        env: Env<'a>,
    ) -> Result<Instant> {
        let tz = self.tz(env.scope)?;
        let day = literal.date.to_day();
        let code = match literal.time.map(|time| tz.zone.occurrence(day.at(time))) {
            None => return Ok(tz.zone.day_start(day)),
            Some(Occurrence::Once(at)) => return Ok(at),
            Some(Occurrence::Never) => &tables::TIME_SKIPPED,
            Some(Occurrence::Twice) => &tables::TIME_REPEATED,
        };
        Err(code
            .at(self.blame(span))
            .with(self.text_at(span))
            .with(tz.name))
    }

    /// One of two values, by a test that only evaluation can make.
    pub(super) fn choose(
        &mut self,
        test: Scalar,
        then: Value<'a>,
        otherwise: Value<'a>,
    ) -> Result<Value<'a>> {
        match (then, otherwise) {
            (Value::Scalar(a, kind), Value::Scalar(b, other)) if kind == other => {
                Ok(Value::Scalar(self.term(Term::If(test, a, b)), kind))
            }
            (Value::List(_) | Value::Either(..), Value::List(_) | Value::Either(..)) => {
                Ok(Value::Either(test, self.arena.alloc([then, otherwise])))
            }
            _ if then.is_points() && otherwise.is_points() => {
                let a = self.as_stream(then, self.site)?;
                let b = self.as_stream(otherwise, self.site)?;
                let node = self.node(Node::Choose {
                    test,
                    then: a.node,
                    otherwise: b.node,
                });
                Ok(self.stream_value(Stream::new(
                    node,
                    a.align.shared(b.align),
                    a.endless || b.endless,
                )))
            }
            _ => Err(types::BRANCHES_DIFFER
                .at(self.site)
                .saying(then.phrase())
                .saying(otherwise.phrase())),
        }
    }

    /// Applies `read` to a list, or to each list that a value may turn out to be.
    pub(super) fn over_lists(
        &mut self,
        value: Value<'a>,
        span: Span,
        read: &mut dyn FnMut(&mut Self, &'a [Value<'a>]) -> Result<Value<'a>>,
    ) -> Result<Value<'a>> {
        self.descend(self.site, |checker| match value {
            Value::List(items) => checker
                .spend(items.len())
                .and_then(|()| read(checker, items)),
            Value::Either(test, &[then, otherwise]) => {
                let then = checker.over_lists(then, span, read)?;
                let otherwise = checker.over_lists(otherwise, span, read)?;
                checker.choose(test, then, otherwise)
            }
            _ if value.is_points() => Err(checker
                .mismatch(span, &words::LIST, value)
                .hint(&types::HINT_MEMBERSHIP)),
            _ => Err(checker.mismatch(span, &words::LIST, value)),
        })
    }

    fn item(&mut self, items: &'a [Value<'a>], index: Scalar) -> Result<Value<'a>> {
        if let Some(&item) = index
            .integer()
            .and_then(|index| items.get(usize::try_from(index).ok()?))
        {
            return Ok(item);
        }
        match items.first() {
            Some(Value::Scalar(..)) => {
                let (items, kind) = self.scalars(items, self.site)?;
                Ok(Value::Scalar(self.term(Term::Item { items, index }), kind))
            }
            Some(_) if index.constant().is_none() => {
                // Lists of lists or of streams: a chain of tests, on an index that `Item` keeps in range.
                let positions = self
                    .arena
                    .alloc_slice_fill_with(items.len(), |position| Scalar::whole(position as i64));
                let index = self.term(Term::Item {
                    items: positions,
                    index,
                });
                items.iter().enumerate().skip(1).try_fold(
                    items[0],
                    |otherwise, (position, &item)| {
                        let test = self.compare(
                            crate::plan::Comparison::Equal,
                            index,
                            Scalar::whole(position as i64),
                        );
                        self.choose(test, item, otherwise)
                    },
                )
            }
            _ => Err(crate::diagnostic::catalogue::data::INDEX_OUT_OF_RANGE
                .at(self.site)
                .with(index.constant().unwrap_or(0.0))
                .with(items.len())),
        }
    }

    /// The items of a list that holds values of one type.
    pub(super) fn scalars(&self, items: &[Value<'a>], span: Span) -> Result<(&'a [Scalar], Type)> {
        let Some(&Value::Scalar(_, kind)) = items.first() else {
            return Err(types::NOT_A_VALUE_LIST.at(self.blame(span)));
        };
        let scalars =
            self.arena
                .alloc_slice_try_fill_iter(items.iter().map(|&item| match item {
                    Value::Scalar(scalar, other) if other == kind => Ok(scalar),
                    _ => Err(types::NOT_A_VALUE_LIST.at(self.blame(span))),
                }))?;
        Ok((scalars, kind))
    }
}
