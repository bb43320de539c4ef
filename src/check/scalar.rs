//! Operators on values. Constants are folded, and tests on one small number merge into a set.

use super::value::{Env, Value};
use super::{Checker, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{names, types};
use crate::diagnostic::{Fault, Result, Span};
use crate::plan::{Arithmetic, Comparison, Scalar, Term, Type};
use crate::syntax::ast::{Expr, ExprKind, Name, Operator};
use crate::time::civil::WEEKDAYS;

fn truth(value: bool) -> Scalar {
    Scalar::whole(value.into())
}

impl<'a> Checker<'a> {
    pub(super) fn binary(
        &mut self,
        operator: Operator,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let comparison = match operator {
            Operator::And | Operator::Or => {
                return self
                    .logical(operator == Operator::And, left, right, env)
                    .map(|test| Value::Scalar(test, Type::Truth));
            }
            Operator::In => return self.membership(left, right, env),
            Operator::Equal => Comparison::Equal,
            Operator::Unequal => Comparison::Unequal,
            Operator::Less => Comparison::Less,
            Operator::AtMost => Comparison::AtMost,
            Operator::Greater => Comparison::Greater,
            Operator::AtLeast => Comparison::AtLeast,
            _ => {
                return self
                    .numeric(operator, left, right, env)
                    .map(|number| Value::Scalar(number, Type::Number));
            }
        };
        let a = self.expr(left, env);
        let b = self.expr(right, env);
        let (a, b) = self.both(a, b)?;
        Ok(Value::Scalar(
            self.compare_values(comparison, (a, left.span), (b, right.span))?,
            Type::Truth,
        ))
    }

    fn numeric(
        &mut self,
        operator: Operator,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let a = self.expr(left, env);
        let b = self.expr(right, env);
        let (a, b) = self.both(a, b)?;
        let operator = match operator {
            Operator::Add => Arithmetic::Add,
            Operator::Subtract => Arithmetic::Subtract,
            Operator::Multiply => Arithmetic::Multiply,
            Operator::Divide => Arithmetic::Divide,
            Operator::Mod => Arithmetic::Mod,
            _ => Arithmetic::Div,
        };
        self.arithmetic(
            operator,
            self.as_scalar(a, Type::Number, left.span)?,
            self.as_scalar(b, Type::Number, right.span)?,
        )
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: Arithmetic,
        a: Scalar,
        b: Scalar,
    ) -> Result<Scalar> {
        // What cannot be folded is left to evaluation, as its branch may never be taken.
        Ok(
            match a
                .constant()
                .zip(b.constant())
                .and_then(|(a, b)| operator.apply(a, b))
            {
                Some(value) => Scalar::of(value),
                None if b.integer() == Some(0)
                    && matches!(operator, Arithmetic::Add | Arithmetic::Subtract) =>
                {
                    a
                }
                None => self.term(Term::Arithmetic(operator, a, b)),
            },
        )
    }

    fn logical(
        &mut self,
        is_and: bool,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let a = self.scalar(left, Type::Truth, env);
        if a.as_ref().is_ok_and(|&a| a == truth(!is_and)) {
            return a;
        }
        let b = self.scalar(right, Type::Truth, env);
        let (a, b) = self.both(a, b)?;
        Ok(self.join(is_and, a, b))
    }

    pub(super) fn join(&mut self, is_and: bool, a: Scalar, b: Scalar) -> Scalar {
        let joined = |a, b| {
            if is_and {
                Term::And(a, b)
            } else {
                Term::Or(a, b)
            }
        };
        let merged =
            |checker: &mut Self, a, b| match (checker.plan.term_of(a), checker.plan.term_of(b)) {
                (
                    Some(Term::Among { subject, mask }),
                    Some(Term::Among {
                        subject: same,
                        mask: more,
                    }),
                ) if subject == same => Some(checker.term(Term::Among {
                    subject,
                    mask: if is_and { mask & more } else { mask | more },
                })),
                _ => None,
            };
        if a.constant().is_some() {
            return if a == truth(is_and) { b } else { a };
        }
        if let Some(term @ (Term::And(earlier, last) | Term::Or(earlier, last))) =
            self.plan.term_of(a)
            && term == joined(earlier, last)
            && let Some(last) = merged(self, last, b)
        {
            return self.term(joined(earlier, last));
        }
        merged(self, a, b).unwrap_or_else(|| self.term(joined(a, b)))
    }

    pub(super) fn not(&mut self, test: Scalar) -> Scalar {
        match (test.integer(), self.plan.term_of(test)) {
            (Some(known), _) => truth(known == 0),
            (_, Some(Term::Not(inner))) => inner,
            (_, Some(Term::Among { subject, mask })) => self
                .among(subject, |value| mask >> value & 1 == 0)
                .expect("its subject is small"),
            _ => self.term(Term::Not(test)),
        }
    }

    /// The test as a set, if the subject has few enough values.
    fn among(&mut self, subject: Scalar, passes: impl Fn(i64) -> bool) -> Option<Scalar> {
        let (low, high) = self
            .plan
            .facts_of(subject)
            .bounds
            .filter(|&(low, high)| low >= 0 && high < 64)?;
        let mask = (low..=high)
            .filter(|&value| passes(value))
            .fold(0, |mask, value| mask | 1 << value);
        Some(self.term(Term::Among { subject, mask }))
    }

    pub(super) fn compare(&mut self, comparison: Comparison, a: Scalar, b: Scalar) -> Scalar {
        let set = match (a.constant(), b.constant(), self.plan.term_of(a)) {
            (Some(a), Some(b), _) => return truth(comparison.holds(a, b)),
            (Some(_), None, _) => return self.compare(comparison.mirrored(), b, a),
            (_, Some(b), Some(Term::Item { items, index }))
                if self.is_plain_lookup(items, index) =>
            {
                self.among(index, |index| {
                    items[index as usize]
                        .constant()
                        .is_some_and(|item| comparison.holds(item, b))
                })
            }
            (_, Some(b), _) => self.among(a, |value| comparison.holds(value as f64, b)),
            _ => None,
        };
        set.unwrap_or_else(|| self.term(Term::Compare(comparison, a, b)))
    }

    fn is_plain_lookup(&self, items: &[Scalar], index: Scalar) -> bool {
        self.plan
            .facts_of(index)
            .bounds
            .is_some_and(|(low, high)| low >= 0 && high < items.len().min(64) as i64)
            && items.iter().all(|item| item.constant().is_some())
    }

    fn compare_values(
        &mut self,
        comparison: Comparison,
        (a, left): (Value<'a>, Span),
        (b, right): (Value<'a>, Span),
    ) -> Result<Scalar> {
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
        match (a, b) {
            (Value::Time(a), Value::Time(b)) if is_equality => {
                Ok(truth(comparison.holds(a.0 as f64, b.0 as f64)))
            }
            (Value::Scalar(x, kind), Value::Scalar(y, other)) if kind == other => {
                if !is_equality && matches!(kind, Type::Text | Type::Truth) {
                    return Err(types::NO_ORDER.at(self.site).saying(kind.phrase()));
                }
                if kind == Type::Text {
                    self.require_label(x, b, right)
                        .and(self.require_label(y, a, left))?;
                }
                let test = self.compare(comparison, x, y);
                let constant = if x.constant().is_some() { x } else { y };
                let date = constant.instant().filter(|_| kind == Type::Point);
                self.saw(Seen::Comparison {
                    span: self.site,
                    comparison,
                    test,
                    date,
                    flowing: self.flowing,
                });
                Ok(test)
            }
            _ => Err(self.incomparable(a, b)),
        }
    }

    fn membership(
        &mut self,
        left: &'a Expr<'a>,
        right: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let subject = self.expr(left, env);
        let list = self.expr(right, env);
        let (subject, list) = self.both(subject, list)?;
        let written = match right.bare().kind {
            ExprKind::List(list) => list.items,
            _ => &[],
        };
        self.over_lists(list, right.span, &mut |checker, items| {
            let mut tests = Vec::with_capacity(items.len());
            for (i, &item) in items.iter().enumerate() {
                tests.push(checker.compare_values(
                    Comparison::Equal,
                    (subject, left.span),
                    (item, written.get(i).map_or(right.span, |item| item.span)),
                )?);
            }
            // Joined in pairs, so that a long list makes a shallow plan.
            while tests.len() > 1 {
                tests = tests
                    .chunks(2)
                    .map(|pair| {
                        pair.get(1)
                            .map_or(pair[0], |&second| checker.join(false, pair[0], second))
                    })
                    .collect();
            }
            Ok(Value::Scalar(
                tests.pop().unwrap_or(truth(false)),
                Type::Truth,
            ))
        })
    }

    /// The labels that a projection chooses from, and whether they go round in a cycle.
    pub(super) fn label_choices(&self, label: Scalar) -> Option<(&'a [Scalar], bool)> {
        let Term::Item { items, index } = self.plan.term_of(label)? else {
            return None;
        };
        let is_cycle = matches!(self.plan.term_of(index), Some(Term::Arithmetic(Arithmetic::Mod, turn, _)) if self.counts_windows(turn));
        items
            .iter()
            .all(|item| item.constant().is_some())
            .then_some((items, is_cycle))
    }

    fn counts_windows(&self, number: Scalar) -> bool {
        match self.plan.term_of(number) {
            Some(Term::Arithmetic(Arithmetic::Subtract, ordinal, _)) => {
                matches!(self.plan.term_of(ordinal), Some(Term::Ordinal { .. }))
            }
            term => matches!(term, Some(Term::Ordinal { .. })),
        }
    }

    pub(super) fn texts(&self, items: &[Scalar]) -> Vec<&'a str> {
        items
            .iter()
            .filter_map(|&item| self.text_of(Value::Scalar(item, Type::Text)))
            .collect()
    }

    /// A cycle can never give a label that it does not list.
    fn require_label(&mut self, projected: Scalar, other: Value<'a>, span: Span) -> Result<()> {
        let (Some(text), Value::Scalar(label, _)) = (self.text_of(other), other) else {
            return Ok(());
        };
        let Some((items, true)) = self.label_choices(projected) else {
            return Ok(());
        };
        self.spend(items.len() / cost::LABELS_PER_EXPANSION)?;
        if items.contains(&label) {
            return Ok(());
        }
        let labels = self.texts(items);
        let span = self.blame(span);
        let fault = names::UNKNOWN_LABEL
            .at(span)
            .with(text)
            .with(labels.join(", "));
        let meant = super::advice::weekday_meant(text).filter(|day| labels.contains(day));
        Err(
            match meant.or_else(|| {
                self.meant(Name { text, span }, labels)
                    .filter(|meant| meant.sure)
                    .map(|meant| meant.word)
            }) {
                Some(meant) if self.text_at(span).trim_matches('"') == text => {
                    fault.repair(span, meant)
                }
                _ => fault,
            },
        )
    }

    fn incomparable(&self, a: Value<'a>, b: Value<'a>) -> Fault {
        let fault = types::INCOMPARABLE
            .at(self.site)
            .saying(a.phrase())
            .saying(b.phrase());
        let is_weekday = |value| matches!(value, Value::Scalar(label, Type::Text) if self.label_choices(label).is_some_and(|(items, _)| self.texts(items) == WEEKDAYS));
        let either = |test: &dyn Fn(Value<'a>) -> bool| test(a) || test(b);
        fault.hint(
            if either(&is_weekday) && !either(&|value| matches!(value, Value::List(_))) {
                &types::HINT_WEEKDAY_NUMBER
            } else if either(&|value| matches!(value, Value::Time(_))) {
                &types::HINT_TIME_COMPARISON
            } else if either(&|value| {
                matches!(
                    value,
                    Value::Function(_) | Value::Cycle(_) | Value::Windows(_)
                )
            }) {
                &types::HINT_CALL_IT
            } else if either(&Value::is_points) {
                &types::HINT_MEMBERSHIP
            } else if either(&|value| matches!(value, Value::Scalar(_, Type::Point))) {
                &types::HINT_POINT_COMPARISON
            } else {
                &types::INCOMPARABLE.help
            },
        )
    }
}
