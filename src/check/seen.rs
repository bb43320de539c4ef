//! What the checker met on its way: the written forms that were used, each with what it became in the plan.
//! The lints read this, so a binding that nothing uses is never warned of.

use super::Checker;
use super::value::{Env, Value};
use crate::diagnostic::Span;
use crate::plan::{Align, Comparison, NamedZone, NodeId, Scalar, Variable, WindowId};
use crate::syntax::ast::{Combinator, Expr, ExprKind, Name, Stage};
use crate::syntax::words::StageWord;
use crate::time::{Duration, Grid, Instant};

/// A stream as it enters or leaves a stage.
#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub node: NodeId,
    pub align: Align<'a>,
}

/// One use of one form. Each `span` is in the user's text, even where a standard word led to the form.
#[derive(Clone, Copy)]
pub enum Seen<'a> {
    /// `definition` is what the body names, or else the body. `adjoined` is a body just before it on its line.
    Body {
        expr: &'a Expr<'a>,
        definition: &'a Expr<'a>,
        adjoined: Option<Span>,
    },
    Combination {
        first: &'a Expr<'a>,
        rest: &'a [(Combinator, Expr<'a>)],
    },
    /// A pipe up to one of its stages.
    Pipe {
        stages: &'a [Stage<'a>],
        output: NodeId,
    },
    Stage {
        span: Span,
        word: StageWord,
        input: Flow<'a>,
        output: Flow<'a>,
    },
    /// `is_unchecked` where points may leave their wall-clock time, and nothing checks that or asks for it.
    ShiftByWindows {
        span: Span,
        unit: Span,
        points: Align<'a>,
        grain: Align<'a>,
        by: Scalar,
        is_segmented: bool,
        is_unchecked: bool,
    },
    Markers {
        span: Span,
        points: Flow<'a>,
        markers: Flow<'a>,
    },
    /// A grid in elapsed time, with its node if `strideBy` made it.
    Steps {
        span: Span,
        width: Span,
        step: Duration,
        ticks: Option<NodeId>,
        tz: NamedZone<'a>,
    },
    Predicate {
        span: Span,
        test: Scalar,
        variable: Variable,
    },
    /// `date` is the point that is compared with, if that is a constant.
    Comparison {
        span: Span,
        comparison: Comparison,
        test: Scalar,
        date: Option<Instant>,
        flowing: Align<'a>,
    },
    OrdinalIn {
        span: Span,
        unit: Align<'a>,
        frame: WindowId,
        tz: Option<NamedZone<'a>>,
    },
    /// With the `year` of the calendar that it was read in.
    FiscalYearNo {
        span: Span,
        years: WindowId,
    },
    ZoneName {
        name: &'a str,
        span: Span,
    },
    WeekStart {
        word: &'a str,
        span: Span,
        is_label: bool,
    },
    HiddenBinding {
        name: Name<'a>,
        owner: &'a str,
    },
    /// An `external` that reads a built-in calendar's table.
    BuiltInHolidays {
        span: Span,
        code: &'static str,
    },
    UnusedSupply {
        key: &'a str,
    },
    /// An expression in a source that is read only for its calendar.
    UnaskedBody {
        span: Span,
    },
    /// One of our additions to the language.
    Extension {
        span: Span,
        word: &'a str,
    },
}

impl<'a> Checker<'a> {
    pub(super) fn note_steps(
        &mut self,
        grid: Grid,
        width: &Expr,
        ticks: Option<NodeId>,
        env: Env<'a>,
    ) {
        if let Grid::Elapsed { step, .. } = grid
            && !width.span.is_standard()
            && let Ok(tz) = self.tz(env.scope)
        {
            self.saw(Seen::Steps {
                span: self.site,
                width: width.span,
                step,
                ticks,
                tz,
            });
        }
    }

    pub(super) fn note_fiscal_year(&mut self, callee: &Expr, function: Value<'a>) {
        if let (
            ExprKind::Name("fiscalYearNo")
            | ExprKind::Qualified(
                _,
                Name {
                    text: "fiscalYearNo",
                    ..
                },
            ),
            Value::Function(closure),
        ) = (callee.kind, function)
            && closure.body.span.is_standard()
            && let Ok(Value::Windows(years)) = self.resolve("year", callee.span, closure.env)
        {
            self.saw(Seen::FiscalYearNo {
                span: self.site,
                years: years.levels[0].window,
            });
        }
    }
}
