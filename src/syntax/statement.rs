//! Pairs → statements, premises and coverings.

use super::ast::*;
use super::{Builder, Pair, Rule, literal};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::syntax as codes;
use crate::time::Date;

impl<'a> Builder<'a> {
    pub(super) fn statements(&mut self, parent: Pair) -> Result<&'a [Statement<'a>]> {
        let mut statements = self.vec();
        for pair in parent.into_inner() {
            statements.push(match pair.as_rule() {
                Rule::premise => self.premise(pair)?,
                Rule::preamble => self.preamble(pair)?,
                Rule::binding => Statement::Binding(self.arena.alloc(self.binding(pair)?)),
                Rule::expression => {
                    let expr = &*self.arena.alloc(self.expression(pair)?);
                    Statement::Body(
                        expr,
                        matches!(statements.last(), Some(Statement::Body(earlier, _)) if self.adjoins(earlier, expr)),
                    )
                }
                _ => break,
            });
        }
        Ok(statements.into_bump_slice())
    }

    fn adjoins(&self, earlier: &Expr, later: &Expr) -> bool {
        let between =
            (earlier.span.end - self.base) as usize..(later.span.start - self.base) as usize;
        self.source[between].trim_matches([' ', '\t']).is_empty()
    }

    fn premise(&mut self, pair: Pair) -> Result<Statement<'a>> {
        let span = self.span(&pair);
        let mut name = None;
        let mut base = None;
        let mut block = Block::default();
        let mut stages = self.vec();
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::name if name.is_none() => name = Some(self.name(&part)),
                Rule::name => base = Some(self.name(&part)),
                Rule::block => block = self.block(part)?,
                _ => stages.push(self.stage(part)?),
            }
        }
        Ok(match name {
            Some(name) => Statement::Premise(self.arena.alloc(PremiseDef {
                name,
                base,
                block,
                stages: stages.into_bump_slice(),
            })),
            None => Statement::Preamble(self.arena.alloc(Preamble {
                span,
                premise: None,
                block,
                scoped: None,
            })),
        })
    }

    fn block(&mut self, pair: Pair) -> Result<Block<'a>> {
        let mut members = self.vec();
        let mut bindings = self.vec();
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::member => members.push(self.member(part)?),
                _ => bindings.push(self.binding(part)?),
            }
        }
        Ok(Block {
            members: members.into_bump_slice(),
            bindings: bindings.into_bump_slice(),
        })
    }

    fn preamble(&mut self, pair: Pair) -> Result<Statement<'a>> {
        let span = self.span(&pair);
        let mut premise = None;
        let mut members = self.vec();
        let mut scoped = None;
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::name => premise = Some(self.name(&part)),
                Rule::member => members.push(self.member(part)?),
                _ => scoped = Some(self.statements(part)?),
            }
        }
        let block = Block {
            members: members.into_bump_slice(),
            bindings: &[],
        };
        Ok(Statement::Preamble(self.arena.alloc(Preamble {
            span,
            premise,
            block,
            scoped,
        })))
    }

    fn member(&mut self, pair: Pair) -> Result<Member<'a>> {
        let span = self.span(&pair);
        let [key, value] = children(pair);
        let key = MemberKey::named(key.as_str()).expect("the grammar lists the member keys");
        Ok(Member {
            key,
            span,
            value: self.atom(value)?,
        })
    }

    fn binding(&mut self, pair: Pair) -> Result<Binding<'a>> {
        let mut parts = pair.into_inner();
        let name = self.name(&parts.next().expect("a binding has a name"));
        let mut params = &[][..];
        let mut value = None;
        let mut claim = None;
        for part in parts {
            match part.as_rule() {
                Rule::params => params = self.params(part),
                Rule::expression => value = Some(self.expression(part)?),
                _ => claim = Some(self.covering(part)),
            }
        }
        Ok(Binding {
            name,
            params,
            value: value.expect("a binding has a value"),
            claim,
        })
    }

    pub(super) fn params(&mut self, pair: Pair) -> &'a [Param<'a>] {
        let mut params = self.vec::<Param>();
        for param in pair.into_inner() {
            let mut names = param.into_inner().map(|name| self.name(&name));
            let (key, name) = match (names.next().expect("a parameter has a name"), names.next()) {
                (key, Some(name)) => (Some(key.text), name),
                (name, None) => (None, name),
            };
            if params.len() > 64
                || params
                    .iter()
                    .any(|earlier| earlier.name == name.text || key.is_some() && earlier.key == key)
            {
                self.faults
                    .push(codes::REPEATED.at(name.span).with(name.text));
                break;
            }
            params.push(Param {
                key,
                name: name.text,
            });
        }
        params.into_bump_slice()
    }

    pub(super) fn covering(&mut self, pair: Pair) -> Covering<'a> {
        let span = self.span(&pair);
        let mut ranges = self.vec();
        for range in pair
            .into_inner()
            .filter(|part| part.as_rule() == Rule::covering_range)
        {
            let mut edges = [None; 2];
            let mut is_last = false;
            for part in range.into_inner() {
                match part.as_rule() {
                    Rule::dots => is_last = true,
                    _ => {
                        edges[usize::from(is_last)] = self
                            .edge(&part, is_last)
                            .map_err(|fault| self.faults.push(fault))
                            .ok()
                    }
                }
            }
            ranges.push(CoveringRange {
                first: edges[0],
                last: edges[1],
            });
        }
        Covering {
            span,
            ranges: ranges.into_bump_slice(),
        }
    }

    fn edge(&self, pair: &Pair, is_last: bool) -> Result<DateTime> {
        let token = self.name(pair);
        if pair.as_rule() == Rule::date {
            return literal::date_time(token);
        }
        let year = token
            .text
            .parse()
            .ok()
            .filter(|&year| year <= 9999)
            .ok_or_else(|| codes::COVERING_YEAR.at(token.span).with(token.text))?;
        Ok(DateTime {
            date: if is_last {
                Date {
                    year,
                    month: 12,
                    day: 31,
                }
            } else {
                Date::new_year(year)
            },
            time: None,
        })
    }
}

/// The first children of a pair, which its rule guarantees.
pub(super) fn children<const N: usize>(pair: Pair) -> [Pair; N] {
    let mut inner = pair.into_inner();
    std::array::from_fn(|_| inner.next().expect("the grammar requires this part"))
}
