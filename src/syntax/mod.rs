//! Text → syntax tree.

pub mod ast;
mod expression;
mod layout;
mod literal;
pub mod slips;
mod statement;
pub mod words;

use crate::diagnostic::catalogue::syntax as codes;
use crate::diagnostic::{Fault, Result, Span};
use ast::{Covering, Expr, ExprKind, Name, Stage, Statement, Width};
use bumpalo::Bump;
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

pub use layout::MAX_NESTING;

#[derive(pest_derive::Parser)]
#[grammar = "syntax/kairos.pest"]
struct Grammar;

/// A match of one rule of the grammar.
type Pair<'t> = pest::iterators::Pair<'t, Rule>;

/// Turns pest's pairs into the tree.
struct Builder<'a> {
    arena: &'a Bump,
    source: &'a str,
    /// Added to every span.
    base: u32,
    /// Mistakes in literals, which do not stop the reading.
    faults: Vec<Fault>,
}

impl<'a> Builder<'a> {
    fn new(arena: &'a Bump, source: &'a str, base: u32) -> Builder<'a> {
        Builder {
            arena,
            source,
            base,
            faults: vec![],
        }
    }

    fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        Span {
            start: self.base + span.start() as u32,
            end: self.base + span.end() as u32,
        }
    }

    fn name(&self, pair: &Pair) -> Name<'a> {
        let span = self.span(pair);
        Name {
            text: &self.source[(span.start - self.base) as usize..(span.end - self.base) as usize],
            span,
        }
    }

    fn vec<T>(&self) -> bumpalo::collections::Vec<'a, T> {
        bumpalo::collections::Vec::new_in(self.arena)
    }
}

/// Parses a definition, adding `base` to each span.
pub fn parse<'a>(
    arena: &'a Bump,
    source: &'a str,
    base: u32,
) -> std::result::Result<&'a [Statement<'a>], Vec<Fault>> {
    let mut builder = Builder::new(arena, source, base);
    let statements = read(source, Rule::program, |program| builder.statements(program));
    match statements {
        Ok(statements) if builder.faults.is_empty() => return Ok(statements),
        Ok(_) => {}
        Err(fault) => builder.faults.push(fault),
    }
    Err(builder.faults)
}

/// Parses what follows `covering:`, as supplied data gives it.
pub fn parse_covering<'a>(arena: &'a Bump, source: &'a str) -> Result<Covering<'a>> {
    let mut builder = Builder::new(arena, source, 0);
    let covering = read(source, Rule::covering_only, |pair| {
        Ok(builder.covering(pair))
    })?;
    builder.faults.into_iter().next().map_or(Ok(covering), Err)
}

/// A source that has been parsed, with its comments as spaces.
pub fn without_comments(source: &str) -> String {
    layout::flatten(source).unwrap_or_default()
}

/// `90m` or `2d`, alone.
pub fn parse_width(text: &str) -> Option<Width> {
    match parse(&Bump::new(), text, 0).ok()? {
        [
            Statement::Body(
                Expr {
                    kind: ExprKind::Width(width),
                    ..
                },
                _,
            ),
        ] => Some(*width),
        _ => None,
    }
}

/// Parses the stages with which a text ends, from `start` on.
pub fn parse_stages<'a>(arena: &'a Bump, source: &'a str, start: usize) -> Result<&'a [Stage<'a>]> {
    let mut builder = Builder::new(arena, source, 0);
    let alone = " ".repeat(start) + &source[start..];
    let stages = read(&alone, Rule::stages_only, |pair| {
        let stages = pair
            .into_inner()
            .filter(|pair| pair.as_rule() == Rule::stage);
        stages
            .map(|stage| builder.stage(stage))
            .collect::<Result<Vec<_>>>()
    })?;
    builder
        .faults
        .into_iter()
        .next()
        .map_or(Ok(arena.alloc_slice_copy(&stages)), Err)
}

fn read<T>(source: &str, rule: Rule, build: impl FnOnce(Pair) -> Result<T>) -> Result<T> {
    let text = layout::flatten(source)?;
    match Grammar::parse(rule, &text) {
        Ok(mut pairs) => build(pairs.next().expect("a successful parse has its top rule")),
        Err(error) => {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            Err(match error.variant {
                ErrorVariant::ParsingError { positives, .. } => {
                    layout::unbalanced(&text).unwrap_or_else(|| unexpected(&text, at, &positives))
                }
                ErrorVariant::CustomError { .. } => {
                    codes::TOO_DEEP.at(Span::new(at..at)).with(MAX_NESTING)
                }
            })
        }
    }
}

fn unexpected(text: &str, at: usize, expected: &[Rule]) -> Fault {
    let at = text.len() - text[at..].trim_start_matches(' ').len();
    let rest = &text[at..];
    let word = rest
        .find(|c: char| !c.is_alphanumeric())
        .unwrap_or(rest.len());
    let length = if rest.starts_with('\n') {
        0
    } else {
        word.max(rest.chars().next().map_or(0, char::len_utf8))
    };
    let fault = match length {
        0 => codes::UNFINISHED.at(Span::new(
            text[..at].trim_end().len()..text[..at].trim_end().len(),
        )),
        _ => codes::UNEXPECTED
            .at(Span::new(at..at + length))
            .with(&rest[..length]),
    };
    let line = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
    let wants = |rule| expected.contains(&rule);
    let in_premise = text[..at]
        .rfind("premise")
        .is_some_and(|start| text[start..at].contains('{') && !text[start..at].contains('}'));
    fault.hint(
        if line.contains("covering") && !line.trim_end().ends_with(')') {
            &codes::HINT_COVERING
        } else if line.contains("labels") && line.contains("cycle") {
            &codes::HINT_CYCLE_LABELS
        } else if wants(Rule::stage) {
            &codes::HINT_STAGE
        } else if line.trim_start().starts_with("premise") && !line.contains('{') {
            &codes::HINT_PREMISE
        } else if in_premise && !line.contains('=') {
            &codes::HINT_MEMBER
        } else if wants(Rule::infix) || wants(Rule::combinator) {
            &codes::HINT_OPERATOR
        } else {
            &codes::HINT_OPERAND
        },
    )
}
