//! Pairs → expressions. The grammar lists operands and operators in a row; precedence is given here.

use super::ast::*;
use super::statement::children;
use super::{Builder, Pair, Rule, literal};
use crate::diagnostic::catalogue::syntax as codes;
use crate::diagnostic::{Result, Span};
use pest::iterators::Pairs;
use std::iter::Peekable;

/// The operands and operators of one expression that are still to be read.
type Row<'t> = Peekable<Pairs<'t, Rule>>;

/// How tightly each kind of operator binds.
const OR: u8 = 1;
const AND: u8 = 2;
const COMPARISON: u8 = 3;
const SUM: u8 = 4;
const PRODUCT: u8 = 5;
const SIGN: u8 = 6;

fn operator(text: &str) -> (Operator, u8) {
    match text {
        "or" => (Operator::Or, OR),
        "and" => (Operator::And, AND),
        "==" => (Operator::Equal, COMPARISON),
        "!=" => (Operator::Unequal, COMPARISON),
        "<" => (Operator::Less, COMPARISON),
        "<=" => (Operator::AtMost, COMPARISON),
        ">" => (Operator::Greater, COMPARISON),
        ">=" => (Operator::AtLeast, COMPARISON),
        "in" => (Operator::In, COMPARISON),
        "+" => (Operator::Add, SUM),
        "-" => (Operator::Subtract, SUM),
        "*" => (Operator::Multiply, PRODUCT),
        "/" => (Operator::Divide, PRODUCT),
        "mod" => (Operator::Mod, PRODUCT),
        _ => (Operator::Div, PRODUCT),
    }
}

fn take<'t>(row: &mut Row<'t>, rule: Rule) -> Option<Pair<'t>> {
    row.next_if(|pair| pair.as_rule() == rule)
}

impl<'a> Builder<'a> {
    fn keep(&self, expr: Expr<'a>) -> &'a Expr<'a> {
        self.arena.alloc(expr)
    }

    pub(super) fn expression(&mut self, pair: Pair) -> Result<Expr<'a>> {
        let row = &mut pair.into_inner().peekable();
        let first = self.pipe(row)?;
        let mut rest = self.vec::<(Combinator, Expr)>();
        while let Some(sign) = take(row, Rule::combinator) {
            let combinator = match sign.as_str() {
                "|" => Combinator::Union,
                "&" => Combinator::Intersect,
                _ => Combinator::Except,
            };
            if rest.first().is_some_and(|&(earlier, _)| {
                (earlier == Combinator::Intersect) != (combinator == Combinator::Intersect)
            }) {
                return Err(codes::MIXED_INTERSECTION.at(self.span(&sign)));
            }
            rest.push((combinator, self.pipe(row)?));
        }
        if let Some(stray) = row.next() {
            return Err(codes::UNEXPECTED
                .at(self.span(&stray))
                .with(stray.as_str())
                .hint(&codes::HINT_PARENTHESES));
        }
        Ok(match rest.last() {
            Some((_, last)) => Expr {
                span: first.span.to(last.span),
                kind: ExprKind::Combine(self.keep(first), rest.into_bump_slice()),
            },
            None => first,
        })
    }

    fn pipe(&mut self, row: &mut Row) -> Result<Expr<'a>> {
        let mut head = self.condition(row)?;
        if let Some(pair) = take(row, Rule::generator) {
            let stage = self.stage(pair)?;
            head = Expr {
                span: head.span.to(stage.span),
                kind: ExprKind::Generate(self.arena.alloc(Generator {
                    operand: head,
                    stage,
                })),
            };
        }
        let mut stages = self.vec();
        while let Some(pair) = take(row, Rule::stage) {
            stages.push(self.stage(pair)?);
        }
        Ok(match stages.last() {
            Some(last) => Expr {
                span: head.span.to(last.span),
                kind: ExprKind::Pipe(self.keep(head), stages.into_bump_slice()),
            },
            None => head,
        })
    }

    /// A chain of `? :`, read in a loop because it may be long.
    fn condition(&mut self, row: &mut Row) -> Result<Expr<'a>> {
        let mut cases = vec![];
        let mut last = self.binary(row, OR)?;
        while let Some(consequent) = take(row, Rule::consequent) {
            let [inner] = children(consequent);
            cases.push((last, self.expression(inner)?));
            last = self.binary(row, OR)?;
        }
        Ok(cases
            .into_iter()
            .rfold(last, |otherwise, (test, then)| Expr {
                span: test.span.to(otherwise.span),
                kind: ExprKind::If(self.arena.alloc([test, then, otherwise])),
            }))
    }

    fn binary(&mut self, row: &mut Row, weakest: u8) -> Result<Expr<'a>> {
        let mut left = self.prefixed(row)?;
        let mut previous = 0;
        while let Some(sign) = row
            .next_if(|pair| pair.as_rule() == Rule::infix && operator(pair.as_str()).1 >= weakest)
        {
            let (operator, strength) = operator(sign.as_str());
            if strength == COMPARISON && previous == COMPARISON {
                return Err(codes::CHAINED_COMPARISON.at(self.span(&sign)));
            }
            let right = self.binary(row, strength + 1)?;
            left = Expr {
                span: left.span.to(right.span),
                kind: ExprKind::Binary(operator, self.keep(left), self.keep(right)),
            };
            previous = strength;
        }
        Ok(left)
    }

    fn prefixed(&mut self, row: &mut Row) -> Result<Expr<'a>> {
        let Some(prefix) = take(row, Rule::prefix) else {
            return self.postfixed(row);
        };
        let prefix = self.name(&prefix);
        let inner = crate::with_stack(|| {
            self.binary(
                row,
                if prefix.text == "not" {
                    COMPARISON
                } else {
                    SIGN
                },
            )
        })?;
        let kind = match prefix.text {
            "not" => ExprKind::Not(self.keep(inner)),
            "-" => ExprKind::Negate(self.keep(inner)),
            _ => inner.kind,
        };
        Ok(Expr {
            span: prefix.span.to(inner.span),
            kind,
        })
    }

    fn postfixed(&mut self, row: &mut Row) -> Result<Expr<'a>> {
        let first = row.next().expect("an operator is followed by an operand");
        if let Some(body) = take(row, Rule::body) {
            let [body] = children(body);
            return self.lambda(first, body);
        }
        let mut expr = self.atom(first)?;
        while let Some(pair) =
            row.next_if(|pair| matches!(pair.as_rule(), Rule::args | Rule::index | Rule::selected))
        {
            let span = expr.span.to(self.span(&pair));
            let kind = match (pair.as_rule(), expr.kind) {
                (Rule::args, _) => ExprKind::Call(self.keep(expr), self.args(pair.into_inner())?),
                (Rule::selected, ExprKind::Name(text)) => {
                    let [word] = children(pair);
                    ExprKind::Qualified(
                        self.arena.alloc(Name {
                            text,
                            span: expr.span,
                        }),
                        self.arena.alloc(self.name(&word)),
                    )
                }
                _ => {
                    let [index] = children(pair);
                    let index = self.expression(index)?;
                    ExprKind::Index(self.keep(expr), self.keep(index))
                }
            };
            expr = Expr { span, kind };
        }
        Ok(expr)
    }

    fn lambda(&mut self, head: Pair, body: Pair) -> Result<Expr<'a>> {
        let start = self.span(&head);
        let params = match head.as_rule() {
            Rule::params => self.params(head),
            _ => self.arena.alloc([Param {
                key: None,
                name: self.name(&head).text,
            }]),
        };
        let body = self.expression(body)?;
        Ok(Expr {
            span: start.to(body.span),
            kind: ExprKind::Lambda(params, self.keep(body)),
        })
    }

    pub(super) fn atom(&mut self, pair: Pair) -> Result<Expr<'a>> {
        let token = self.name(&pair);
        let literal = match pair.as_rule() {
            Rule::name | Rule::placeholder => Ok(ExprKind::Name(token.text)),
            Rule::string => Ok(ExprKind::Text(&token.text[1..token.text.len() - 1])),
            Rule::number => literal::number(token).map(ExprKind::Number),
            Rule::date => literal::date_time(token).map(ExprKind::Date),
            Rule::time => literal::time(token).map(ExprKind::Time),
            Rule::width => literal::width(token).map(ExprKind::Width),
            _ => return crate::with_stack(|| self.compound(pair, token.span)),
        };
        let kind = literal.unwrap_or_else(|fault| {
            self.faults.push(fault);
            ExprKind::Number(0.0)
        });
        Ok(Expr {
            span: token.span,
            kind,
        })
    }

    fn compound(&mut self, pair: Pair, span: Span) -> Result<Expr<'a>> {
        let kind = match pair.as_rule() {
            Rule::expression | Rule::setting => return self.expression(pair),
            Rule::lambda => {
                let [head, body] = children(pair);
                return self.lambda(head, body);
            }
            Rule::group => {
                let [inner] = children(pair);
                let inner = self.expression(inner)?;
                ExprKind::Group(self.keep(inner))
            }
            Rule::cycle_labels => {
                let [list, anchor] = children(pair);
                let list = self.atom(list)?;
                let anchor = self.expression(anchor)?;
                ExprKind::CycleLabels(self.keep(list), self.keep(anchor))
            }
            Rule::list => ExprKind::List(self.arena.alloc(ListLiteral {
                items: self.items(pair)?,
                covering: None,
                labels: None,
            })),
            _ => ExprKind::List(self.arena.alloc(self.table(pair)?)),
        };
        Ok(Expr { span, kind })
    }

    fn table(&mut self, pair: Pair) -> Result<ListLiteral<'a>> {
        let mut list = ListLiteral {
            items: &[],
            covering: None,
            labels: None,
        };
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::list => list.items = self.items(part)?,
                Rule::covering if list.covering.is_none() => {
                    list.covering = Some(self.covering(part))
                }
                Rule::labels if list.labels.is_none() => {
                    let [labels] = children(part);
                    list.labels = Some(self.atom(labels)?);
                }
                rule => {
                    return Err(codes::REPEATED.at(self.span(&part)).with(
                        if rule == Rule::labels {
                            "labels:"
                        } else {
                            "covering:"
                        },
                    ));
                }
            }
        }
        Ok(list)
    }

    fn items(&mut self, pair: Pair) -> Result<&'a [Expr<'a>]> {
        let mut items = self.vec::<Expr>();
        for part in pair.into_inner() {
            let item = if part.as_rule() == Rule::range_end {
                let [last] = children(part);
                let first = items.pop().expect("a range has a start");
                let last = self.expression(last)?;
                Expr {
                    span: first.span.to(last.span),
                    kind: ExprKind::Range(self.keep(first), self.keep(last)),
                }
            } else {
                self.atom(part)?
            };
            items.push(item);
        }
        Ok(items.into_bump_slice())
    }

    /// A stage after `|>`, or a generating word with what follows it.
    pub(super) fn stage(&mut self, pair: Pair) -> Result<Stage<'a>> {
        let span = self.span(&pair);
        let is_generator = pair.as_rule() == Rule::generator;
        let mut parts = pair.into_inner();
        let mut stage = Stage {
            span,
            premise: None,
            name: self.name(&parts.next().expect("a stage has a name")),
            args: &[],
        };
        if is_generator {
            return Ok(Stage {
                args: self.args(parts)?,
                ..stage
            });
        }
        for part in parts {
            match part.as_rule() {
                Rule::name => (stage.premise, stage.name) = (Some(stage.name), self.name(&part)),
                _ => stage.args = self.args(part.into_inner())?,
            }
        }
        Ok(stage)
    }

    fn args(&mut self, parts: Pairs<Rule>) -> Result<&'a [Arg<'a>]> {
        let mut args = self.vec::<Arg>();
        let mut key = None;
        for part in parts {
            if part.as_rule() != Rule::key {
                args.push(Arg {
                    key: key.take(),
                    value: self.atom(part)?,
                });
                continue;
            }
            let token = self.name(&part);
            let text = &token.text[..part.as_str().trim_end_matches([':', ' ']).len()];
            let name = Name {
                text,
                span: Span {
                    end: token.span.start + text.len() as u32,
                    ..token.span
                },
            };
            if args
                .iter()
                .take(64)
                .any(|arg| arg.key.is_some_and(|earlier| earlier.text == text))
            {
                return Err(codes::REPEATED.at(name.span).with(format_args!("{text}:")));
            }
            key = Some(name);
        }
        Ok(args.into_bump_slice())
    }
}
