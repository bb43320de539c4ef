//! What an expression stands for while it is being checked.

use super::scope::Scope;
use super::seen::Flow;
use crate::diagnostic::catalogue::words;
use crate::diagnostic::{Fault, Phrase, Span};
use crate::plan::{Align, BuiltIn, NamedZone, NodeId, Scalar, Type, Way, WindowId};
use crate::syntax::ast::{Binding, Expr, Param, Width};
use crate::time::{Day, Duration, Grid, Instant, Interval, MIDNIGHT, label};

/// What an expression is while it is checked. Only streams, windows and scalars reach the plan.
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

/// A node, with what the static rules know of its points.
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

/// One layer of windows, as a stream is grouped by it or a name stands for it.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub name: Option<&'a str>,
    pub window: WindowId,
    /// The grid on which the windows start.
    pub grain: Align<'a>,
    pub labels: Labels<'a>,
}

/// How the windows of a level get their labels.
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

/// The data of a stream that is a listed or supplied table.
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
    pub built_in: Option<BuiltIn>,
    /// Empty tables, which come with it for the sake of what they do not cover.
    pub doubts: &'a [Table<'a>],
}

/// A function, with the names that it was written among.
pub struct Closure<'a> {
    pub params: &'a [Param<'a>],
    pub body: &'a Expr<'a>,
    pub env: Env<'a>,
    /// The binding with parameters that this is, or that returned it.
    pub binding: Option<&'a Binding<'a>>,
}

/// Where names are looked up: the parameters, then the scope.
#[derive(Clone, Copy)]
pub struct Env<'a> {
    pub scope: &'a Scope<'a>,
    pub locals: Option<&'a Local<'a>>,
}

/// A parameter's value, and those around it.
pub struct Local<'a> {
    pub name: &'a str,
    pub value: Value<'a>,
    pub outer: Option<&'a Local<'a>>,
}

impl<'a> Env<'a> {
    pub fn of(scope: &'a Scope<'a>) -> Env<'a> {
        Env {
            scope,
            locals: None,
        }
    }

    pub fn local(self, name: &str) -> Option<Value<'a>> {
        std::iter::successors(self.locals, |local| local.outer)
            .find(|local| local.name == name)
            .map(|local| local.value)
    }
}

impl<'a> Stream<'a> {
    pub fn new(node: NodeId, align: Align<'a>, endless: bool) -> Stream<'a> {
        Stream {
            node,
            levels: &[],
            align,
            endless,
            segmented: false,
        }
    }

    pub fn flow(self) -> Flow<'a> {
        Flow {
            node: self.node,
            align: self.align,
        }
    }

    /// The same windows and alignment on other points.
    pub fn on(self, node: NodeId) -> Stream<'a> {
        Stream {
            node,
            segmented: false,
            ..self
        }
    }
}

impl<'a> Align<'a> {
    pub(super) fn days(tz: NamedZone<'a>) -> Align<'a> {
        Align::Civil {
            days: 1,
            phase: Day(0),
            time: MIDNIGHT,
            tz,
        }
    }

    pub(super) fn of(grid: Grid, tz: Option<NamedZone<'a>>) -> Align<'a> {
        match (grid.normalised(), tz) {
            (
                Grid::Civil {
                    days,
                    first_day,
                    time,
                    ..
                },
                Some(tz),
            ) => Align::Civil {
                days,
                phase: first_day,
                time,
                tz,
            },
            (Grid::Elapsed { step, origin }, _) => Align::Elapsed {
                step,
                phase: origin,
            },
            _ => Align::None,
        }
    }

    pub(super) fn is_days(self) -> bool {
        matches!(self, Align::Civil { time: MIDNIGHT, .. })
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

    pub fn tz(self) -> Option<NamedZone<'a>> {
        match self {
            Align::Civil { tz, .. } => Some(tz),
            _ => None,
        }
    }

    pub(super) fn describe(self, fault: Fault) -> Fault {
        match self {
            Align::None | Align::Any => fault.saying(&words::NO_GRID),
            Align::Civil {
                days: 1,
                time: MIDNIGHT,
                tz,
                ..
            } => fault.with(format_args!("1d {}", tz.name)),
            Align::Civil {
                days,
                phase,
                time,
                tz,
            } => fault.with(format_args!(
                "{days}d+{} {} {}",
                phase.0,
                label::time_literal(time),
                tz.name
            )),
            Align::Elapsed { step, phase } => fault.with(format_args!(
                "{}s+{}",
                step.0 as f64 / 1e3,
                phase.0 as f64 / 1e3
            )),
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
