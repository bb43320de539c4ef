//! The syntax tree. It borrows from the source and from one arena.

use super::words::{GeneratorWord, StageWord};
use crate::diagnostic::Span;
use crate::time::{Date, Duration};

/// An identifier, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// One item at the top level of a source.
#[derive(Clone, Copy, Debug)]
pub enum Statement<'a> {
    Premise(&'a PremiseDef<'a>),
    Preamble(&'a Preamble<'a>),
    Binding(&'a Binding<'a>),
    /// With whether only spaces part it from a body before it.
    Body(&'a Expr<'a>, bool),
}

/// `premise Name = Base with { … } |> stage`.
#[derive(Debug)]
pub struct PremiseDef<'a> {
    pub name: Name<'a>,
    pub base: Option<Name<'a>>,
    pub block: Block<'a>,
    pub stages: &'a [Stage<'a>],
}

/// What stands between a premise's braces.
#[derive(Clone, Copy, Debug, Default)]
pub struct Block<'a> {
    pub members: &'a [Member<'a>],
    pub bindings: &'a [Binding<'a>],
}

/// `@Name`, with or without members and braces, or a nameless `premise { … }`.
#[derive(Debug)]
pub struct Preamble<'a> {
    pub span: Span,
    pub premise: Option<Name<'a>>,
    pub block: Block<'a>,
    pub scoped: Option<&'a [Statement<'a>]>,
}

/// The settings that a premise can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKey {
    CalendarSystem,
    Calendar,
    Tz,
    Wkst,
    Source,
    Asof,
    Axis,
    Roll,
    Granularity,
    Epoch,
}

impl MemberKey {
    pub const NAMES: [&str; 10] = [
        "calendar-system",
        "calendar",
        "tz",
        "wkst",
        "source",
        "asof",
        "axis",
        "roll",
        "granularity",
        "epoch",
    ];

    pub fn named(name: &str) -> Option<MemberKey> {
        use MemberKey::*;
        let index = MemberKey::NAMES.iter().position(|&known| known == name)?;
        Some(
            [
                CalendarSystem,
                Calendar,
                Tz,
                Wkst,
                Source,
                Asof,
                Axis,
                Roll,
                Granularity,
                Epoch,
            ][index],
        )
    }

    pub fn name(self) -> &'static str {
        MemberKey::NAMES[self as usize]
    }
}

/// `key: value` in a premise.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub key: MemberKey,
    pub span: Span,
    pub value: Expr<'a>,
}

/// `name(params) = value covering: claim`.
#[derive(Clone, Copy, Debug)]
pub struct Binding<'a> {
    pub name: Name<'a>,
    pub params: &'a [Param<'a>],
    pub value: Expr<'a>,
    pub claim: Option<Covering<'a>>,
}

/// A function's parameter, which may be passed by `key:`.
#[derive(Clone, Copy, Debug)]
pub struct Param<'a> {
    /// `on` in `f(on: axis) = …`.
    pub key: Option<&'a str>,
    pub name: &'a str,
}

/// An expression, and where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    pub span: Span,
    pub kind: ExprKind<'a>,
}

/// Every form of expression.
#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    Number(f64),
    Text(&'a str),
    Date(DateTime),
    Time(Duration),
    Width(Width),
    Name(&'a str),
    Qualified(&'a Name<'a>, &'a Name<'a>),
    Group(&'a Expr<'a>),
    List(&'a ListLiteral<'a>),
    /// `a..b`, only inside a list.
    Range(&'a Expr<'a>, &'a Expr<'a>),
    Lambda(&'a [Param<'a>], &'a Expr<'a>),
    Call(&'a Expr<'a>, &'a [Arg<'a>]),
    Index(&'a Expr<'a>, &'a Expr<'a>),
    Negate(&'a Expr<'a>),
    Not(&'a Expr<'a>),
    Binary(Operator, &'a Expr<'a>, &'a Expr<'a>),
    If(&'a [Expr<'a>; 3]),
    Pipe(&'a Expr<'a>, &'a [Stage<'a>]),
    Combine(&'a Expr<'a>, &'a [(Combinator, Expr<'a>)]),
    Generate(&'a Generator<'a>),
    /// `cycle [...] anchor: date`, only after `labels:`.
    CycleLabels(&'a Expr<'a>, &'a Expr<'a>),
}

/// A date literal, on no clock yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateTime {
    pub date: Date,
    pub time: Option<Duration>,
}

/// A literal such as `3d` or `90m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Days(i64),
    Elapsed(Duration),
}

/// An operator between two scalars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
    Div,
}

/// An operator between two streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Combinator {
    Union,
    Intersect,
    Except,
}

/// An argument, with or without `key:`.
#[derive(Clone, Copy, Debug)]
pub struct Arg<'a> {
    pub key: Option<Name<'a>>,
    pub value: Expr<'a>,
}

/// What follows a `|>`.
#[derive(Clone, Copy, Debug)]
pub struct Stage<'a> {
    pub span: Span,
    pub premise: Option<Name<'a>>,
    pub name: Name<'a>,
    pub args: &'a [Arg<'a>],
}

/// `day span f phase: 0` and its kin: the stage's first argument is the one after the word.
#[derive(Debug)]
pub struct Generator<'a> {
    pub operand: Expr<'a>,
    pub stage: Stage<'a>,
}

impl Generator<'_> {
    pub fn word(&self) -> GeneratorWord {
        GeneratorWord::named(self.stage.name.text).expect("the grammar lists the generating words")
    }
}

/// `[items] covering: … labels: …`.
#[derive(Debug)]
pub struct ListLiteral<'a> {
    pub items: &'a [Expr<'a>],
    pub covering: Option<Covering<'a>>,
    pub labels: Option<Expr<'a>>,
}

/// The ranges in which a table is complete.
#[derive(Clone, Copy, Debug)]
pub struct Covering<'a> {
    pub span: Span,
    pub ranges: &'a [CoveringRange],
}

/// Both edges are included. A missing edge is open.
#[derive(Clone, Copy, Debug)]
pub struct CoveringRange {
    pub first: Option<DateTime>,
    pub last: Option<DateTime>,
}

impl<'a> Stage<'a> {
    pub fn positional(&self, index: usize) -> Option<&'a Expr<'a>> {
        self.args
            .iter()
            .filter(|arg| arg.key.is_none())
            .nth(index)
            .map(|arg| &arg.value)
    }

    pub fn named(&self, key: &str) -> Option<&'a Expr<'a>> {
        self.args
            .iter()
            .find(|arg| arg.key.is_some_and(|name| name.text == key))
            .map(|arg| &arg.value)
    }

    /// The word of the language that it names, if any.
    pub fn word(&self) -> Option<StageWord> {
        StageWord::named(self.name.text).filter(|_| self.premise.is_none())
    }
}

impl<'a> Expr<'a> {
    /// The expression without the parentheses around it.
    pub fn bare(&self) -> &Expr<'a> {
        let mut expr = self;
        while let ExprKind::Group(inner) = expr.kind {
            expr = inner;
        }
        expr
    }

    pub fn name(&self) -> Option<&'a str> {
        match self.bare().kind {
            ExprKind::Name(name) => Some(name),
            _ => None,
        }
    }

    /// Calls `visit` on each expression directly inside this one.
    pub fn for_each_child(&self, visit: &mut impl FnMut(&'a Expr<'a>)) {
        use ExprKind::*;
        let values = |args: &'a [Arg<'a>]| args.iter().map(|arg| &arg.value);
        match self.kind {
            Number(_) | Text(_) | Date(_) | Time(_) | Width(_) | Name(_) | Qualified(..) => {}
            Group(inner) | Lambda(_, inner) | Negate(inner) | Not(inner) => visit(inner),
            Range(a, b) | Index(a, b) | Binary(_, a, b) | CycleLabels(a, b) => {
                [a, b].into_iter().for_each(visit)
            }
            List(list) => list.items.iter().chain(&list.labels).for_each(visit),
            Call(callee, args) => [callee].into_iter().chain(values(args)).for_each(visit),
            If(parts) => parts.iter().for_each(visit),
            Pipe(head, stages) => [head]
                .into_iter()
                .chain(stages.iter().flat_map(|stage| values(stage.args)))
                .for_each(visit),
            Combine(first, rest) => [first]
                .into_iter()
                .chain(rest.iter().map(|(_, operand)| operand))
                .for_each(visit),
            Generate(generator) => [&generator.operand]
                .into_iter()
                .chain(values(generator.stage.args))
                .for_each(visit),
        }
    }

    /// Calls `visit` on this expression and every one inside it, without recursion.
    pub fn walk(&'a self, mut visit: impl FnMut(&'a Expr<'a>)) {
        let mut pending = Vec::with_capacity(32);
        pending.push(self);
        while let Some(expr) = pending.pop() {
            visit(expr);
            expr.for_each_child(&mut |child| pending.push(child));
        }
    }
}
