//! What an expression stands for while it is being checked.

use super::Checker;
use super::premise::Scope;
use crate::diagnostic::catalogue::{types, words};
use crate::diagnostic::{Fault, Phrase, Result, Span};
use crate::plan::{Align, NamedZone, Node, NodeId, Scalar, Type, Way, WindowId};
use crate::syntax::ast::{Binding, Expr, Param, Width};
use crate::time::{Day, Duration, Grid, Instant, Interval, MIDNIGHT, label};

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Scalar(Scalar, Type),
    Time(Duration),
    Width(Width),
    List(&'a [Value<'a>]),
    /// One of two lists, by a test that is not known until evaluation.
    Either(Scalar, &'a [Value<'a>; 2]),
    Stream(&'a Stream<'a>),
    /// Made by `grid`, `span` or `split`: its finest units, under one level.
    Windows(&'a Stream<'a>),
    Cycle(&'a Level<'a>),
    Table(&'a Table<'a>),
    Function(&'a Closure<'a>),
    Modified(Way, WindowId),
    Chronos,
    EveryInstant,
}

#[derive(Clone, Copy)]
pub struct Stream<'a> {
    pub node: NodeId,
    /// The windows not yet used by a selector, outermost first.
    pub levels: &'a [Level<'a>],
    pub align: Align<'a>,
    pub endless: bool,
    /// Straight from `segmentBy`, and so a unit to shift by.
    pub segmented: bool,
}

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub name: Option<&'a str>,
    pub window: WindowId,
    /// The grid on which the windows start.
    pub grain: Align<'a>,
    pub labels: Labels<'a>,
}

#[derive(Clone, Copy)]
pub enum Labels<'a> {
    None,
    Computed(&'a Closure<'a>),
    /// One for each window or row.
    Listed(&'a [Scalar], Type),
    /// The first belongs to the window that holds the anchor.
    Cyclic {
        items: &'a [Scalar],
        kind: Type,
        anchor: Scalar,
    },
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub points: &'a [Instant],
    pub labels: Option<&'a [Scalar]>,
    /// The labels that an `external` declares.
    pub domain: Option<&'a [&'a str]>,
    pub covered: &'a [Interval],
    pub covering: &'a str,
    pub name: Option<&'a str>,
    pub asof: Option<&'a str>,
    pub align: Align<'a>,
    pub span: Span,
    /// Its coverage is stated, not taken from its first and last points.
    pub is_declared: bool,
}

pub struct Closure<'a> {
    pub params: &'a [Param<'a>],
    pub body: &'a Expr<'a>,
    pub env: Env<'a>,
    /// The binding with parameters that this is, or that returned it.
    pub binding: Option<&'a Binding<'a>>,
}

#[derive(Clone, Copy)]
pub struct Env<'a> {
    pub scope: &'a Scope<'a>,
    pub locals: Option<&'a Local<'a>>,
}

pub struct Local<'a> {
    pub name: &'a str,
    pub value: Value<'a>,
    pub outer: Option<&'a Local<'a>>,
}

impl<'a> Env<'a> {
    pub fn of(scope: &'a Scope<'a>) -> Env<'a> {
        Env { scope, locals: None }
    }

    pub fn local(self, name: &str) -> Option<Value<'a>> {
        std::iter::successors(self.locals, |local| local.outer).find(|local| local.name == name).map(|local| local.value)
    }
}

impl<'a> Stream<'a> {
    pub fn new(node: NodeId, align: Align<'a>, endless: bool) -> Stream<'a> {
        Stream { node, levels: &[], align, endless, segmented: false }
    }

    /// The same windows and alignment on other points.
    pub fn on(self, node: NodeId) -> Stream<'a> {
        Stream { node, segmented: false, ..self }
    }
}

impl<'a> Align<'a> {
    pub(super) fn days(tz: NamedZone<'a>) -> Align<'a> {
        Align::Civil { days: 1, phase: Day(0), time: MIDNIGHT, tz }
    }

    pub(super) fn of(grid: Grid, tz: Option<NamedZone<'a>>) -> Align<'a> {
        match (grid.normalised(), tz) {
            (Grid::Civil { days, first_day, time, .. }, Some(tz)) => Align::Civil { days, phase: first_day, time, tz },
            (Grid::Elapsed { step, origin }, _) => Align::Elapsed { step, phase: origin },
            _ => Align::None,
        }
    }

    pub(super) fn fits(self, other: Align) -> bool {
        self == Align::Any || other == Align::Any || self != Align::None && self == other
    }

    /// The alignment of points that come from either.
    pub(super) fn shared(self, other: Align<'a>) -> Align<'a> {
        match (self, other) {
            (Align::Any, kept) | (kept, Align::Any) => kept,
            _ if self == other => self,
            _ => Align::None,
        }
    }

    pub(super) fn tz(self) -> Option<NamedZone<'a>> {
        match self {
            Align::Civil { tz, .. } => Some(tz),
            _ => None,
        }
    }

    fn describe(self, fault: Fault) -> Fault {
        match self {
            Align::None | Align::Any => fault.saying(&words::NO_GRID),
            Align::Civil { days: 1, time: MIDNIGHT, tz, .. } => fault.with(format_args!("1d {}", tz.name)),
            Align::Civil { days, phase, time, tz } => {
                fault.with(format_args!("{days}d+{} {} {}", phase.0, label::time_literal(time), tz.name))
            }
            Align::Elapsed { step, phase } => fault.with(format_args!("{}s+{}", step.0 as f64 / 1e3, phase.0 as f64 / 1e3)),
        }
    }
}

impl Type {
    pub(super) fn phrase(self) -> &'static Phrase {
        match self {
            Type::Number => &words::NUMBER,
            Type::Truth => &words::TRUTH,
            Type::Text => &words::LABEL,
            Type::Point => &words::POINT,
        }
    }
}

impl Value<'_> {
    pub fn phrase(self) -> &'static Phrase {
        match self {
            Value::Scalar(_, kind) => kind.phrase(),
            Value::Time(_) => &words::TIME,
            Value::Width(_) => &words::WIDTH,
            Value::List(_) | Value::Either(..) => &words::LIST,
            Value::Stream(_) => &words::STREAM,
            Value::Windows(_) => &words::WINDOW,
            Value::Cycle(_) => &words::CYCLE,
            Value::Table(_) => &words::TABLE,
            Value::Function(_) => &words::FUNCTION,
            Value::Modified(..) => &words::CONVENTION,
            Value::Chronos | Value::EveryInstant => &words::ALL_TIME,
        }
    }

    pub fn is_points(self) -> bool {
        matches!(self, Value::Stream(_) | Value::Windows(_) | Value::Table(_))
    }
}

impl<'a> Checker<'a> {
    pub(super) fn text(&mut self, text: &'a str) -> Scalar {
        let texts = &mut self.plan.texts;
        let id = *self.text_ids.entry(text).or_insert_with(|| {
            texts.push(text);
            texts.len() as u32 - 1
        });
        Scalar::whole(id.into())
    }

    pub(super) fn text_of(&self, value: Value) -> Option<&'a str> {
        match value {
            Value::Scalar(scalar, Type::Text) => Some(self.plan.texts[scalar.integer()? as usize]),
            _ => None,
        }
    }

    pub(super) fn stream_value(&self, stream: Stream<'a>) -> Value<'a> {
        Value::Stream(self.arena.alloc(stream))
    }

    pub(super) fn mismatch(&self, span: Span, wanted: &'static Phrase, found: Value) -> Fault {
        let fault = types::WRONG_TYPE.at(self.blame(span)).with(self.text_at(span)).saying(found.phrase()).saying(wanted);
        let is = |phrase| std::ptr::eq(wanted, phrase);
        fault.hint(match found {
            Value::Time(_) => &types::HINT_TIME_ALONE,
            Value::EveryInstant => &types::HINT_EVERY_INSTANT,
            Value::List(_) if is(&words::STREAM) => &types::HINT_LIST_AS_STREAM,
            Value::List(_) if is(&words::NUMBER) => &types::HINT_ONE_VALUE,
            Value::Function(_) | Value::Cycle(_) if !is(&words::WINDOW) => &types::HINT_CALL_IT,
            _ if is(&words::TRUTH) && found.is_points() => &types::HINT_MEMBERSHIP,
            _ if is(&words::TRUTH) => &types::HINT_TRUTH,
            _ if is(&words::NUMBER) && found.is_points() => &types::HINT_SET_OPERATORS,
            Value::Scalar(_, Type::Truth) if is(&words::STREAM) => &types::HINT_AND_OR,
            Value::Scalar(_, Type::Point) if is(&words::NUMBER) => &types::HINT_POINT_ARITHMETIC,
            Value::Width(_) if is(&words::NUMBER) => &types::HINT_WIDTH_AS_COUNT,
            _ if is(&words::WINDOW) => &types::HINT_WINDOWS,
            _ if is(&words::STREAM) => &types::HINT_STREAMS,
            _ if is(&words::POINT) => &types::HINT_POINTS,
            _ if is(&words::WIDTH) => &types::HINT_WIDTHS,
            _ if is(&words::FUNCTION) => &types::HINT_LAMBDA,
            _ => &types::WRONG_TYPE.help,
        })
    }

    pub(super) fn as_scalar(&self, value: Value, wanted: Type, span: Span) -> Result<Scalar> {
        match value {
            Value::Scalar(scalar, kind) if kind == wanted => Ok(scalar),
            _ => Err(self.mismatch(span, wanted.phrase(), value)),
        }
    }

    pub(super) fn as_stream(&mut self, value: Value<'a>, span: Span) -> Result<Stream<'a>> {
        match value {
            Value::Stream(stream) | Value::Windows(stream) => Ok(*stream),
            Value::Table(table) => Ok(Stream::new(self.table_node(table)?, table.align, false)),
            Value::Scalar(point, Type::Point) => Ok(self.computed_points(&[point])),
            _ => Err(self.mismatch(span, &words::STREAM, value)),
        }
    }

    pub(super) fn computed_points(&mut self, points: &[Scalar]) -> Stream<'a> {
        Stream::new(self.node(Node::Points(self.arena.alloc_slice_copy(points))), Align::None, false)
    }

    /// The innermost windows of a value that has any.
    pub(super) fn as_level(&self, value: Value<'a>, span: Span) -> Result<Level<'a>> {
        match value {
            Value::Stream(Stream { levels: [.., level], .. }) | Value::Windows(Stream { levels: [.., level], .. }) => Ok(*level),
            Value::Cycle(level) => Ok(Level { grain: Align::None, ..*level }),
            _ => Err(self.mismatch(span, &words::WINDOW, value)),
        }
    }

    pub(super) fn scalar(&mut self, expr: &'a Expr<'a>, wanted: Type, env: Env<'a>) -> Result<Scalar> {
        let value = self.expr(expr, env)?;
        self.as_scalar(value, wanted, expr.span)
    }

    pub(super) fn stream(&mut self, expr: &'a Expr<'a>, env: Env<'a>) -> Result<Stream<'a>> {
        let value = self.expr(expr, env)?;
        self.as_stream(value, expr.span)
    }

    pub(super) fn level(&mut self, expr: &'a Expr<'a>, env: Env<'a>) -> Result<Level<'a>> {
        let value = self.expr(expr, env)?;
        self.as_level(value, expr.span)
    }

    /// A whole number of at least `least`. One that only evaluation can know is checked there.
    pub(super) fn whole(&mut self, expr: &'a Expr<'a>, least: Option<i64>, env: Env<'a>) -> Result<Scalar> {
        let number = self.scalar(expr, Type::Number, env)?;
        self.as_whole(number, least, expr.span)
    }

    pub(super) fn as_whole(&self, number: Scalar, least: Option<i64>, span: Span) -> Result<Scalar> {
        match (number.constant(), number.integer(), least) {
            (Some(value), None, _) => Err(types::NOT_WHOLE.at(self.blame(span)).with(value)),
            (_, Some(value), Some(least)) if value < least => Err(types::TOO_SMALL.at(self.blame(span)).with(value).with(least)),
            _ => Ok(number),
        }
    }

    /// A point that is known before evaluation.
    pub(super) fn fixed_point(&self, value: Value, span: Span) -> Result<Instant> {
        self.as_scalar(value, Type::Point, span)?
            .instant()
            .ok_or_else(|| types::NOT_CONSTANT.at(self.blame(span)).with(self.text_at(span)))
    }

    /// Points are matched by equality, which finds nothing unless both sides lie on one grid.
    pub(super) fn require_aligned(&self, left: Align, right: Align) -> Result<()> {
        if left.fits(right) {
            return Ok(());
        }
        let fault = right.describe(left.describe(types::MISALIGNED.at(self.site)));
        Err(match left.tz().zip(right.tz()) {
            Some((a, b)) if a.name != b.name => fault.with(a.name).with(b.name).hint(&types::HINT_REBASE),
            _ => fault,
        })
    }

    /// Dates of one zone read in the windows of another would be a day off.
    pub(super) fn require_same_zone(&self, points: Align, windows: Align) -> Result<()> {
        match points.tz().zip(windows.tz()) {
            Some((a, b)) if a.name != b.name => Err(types::ZONES_DIFFER.at(self.site).with(a.name).with(b.name)),
            _ => Ok(()),
        }
    }
}
