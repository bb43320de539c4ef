//! Taking a value as the type that its place needs, or saying why it is not one.

use super::Checker;
use super::value::{Env, Level, Stream, Value};
use crate::diagnostic::catalogue::{names, types, words};
use crate::diagnostic::{Fault, Phrase, Result, Span};
use crate::plan::{Align, Node, Scalar, Type};
use crate::syntax::ast::Expr;
use crate::time::Instant;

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
        let fault = types::WRONG_TYPE
            .at(self.blame(span))
            .with(self.text_at(span))
            .saying(found.phrase())
            .saying(wanted);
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
        Stream::new(
            self.node(Node::Points(self.arena.alloc_slice_copy(points))),
            Align::None,
            false,
        )
    }

    /// The innermost windows of a value that has any.
    pub(super) fn as_level(&self, value: Value<'a>, span: Span) -> Result<Level<'a>> {
        match value {
            Value::Stream(Stream {
                levels: [.., level],
                ..
            })
            | Value::Windows(Stream {
                levels: [.., level],
                ..
            }) => Ok(*level),
            Value::Cycle(level) => Ok(Level {
                grain: Align::None,
                ..*level
            }),
            _ => Err(self.mismatch(span, &words::WINDOW, value)),
        }
    }

    pub(super) fn scalar(
        &mut self,
        expr: &'a Expr<'a>,
        wanted: Type,
        env: Env<'a>,
    ) -> Result<Scalar> {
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
    pub(super) fn whole(
        &mut self,
        expr: &'a Expr<'a>,
        least: Option<i64>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let number = self.scalar(expr, Type::Number, env)?;
        self.as_whole(number, least, expr.span)
    }

    pub(super) fn as_whole(
        &self,
        number: Scalar,
        least: Option<i64>,
        span: Span,
    ) -> Result<Scalar> {
        match (number.constant(), number.integer(), least) {
            (Some(value), None, _) => Err(types::NOT_WHOLE.at(self.blame(span)).with(value)),
            (_, Some(value), Some(least)) if value < least => Err(types::TOO_SMALL
                .at(self.blame(span))
                .with(value)
                .with(least)),
            _ => Ok(number),
        }
    }

    /// A point that is known before evaluation.
    pub(super) fn fixed_point(&self, value: Value, span: Span) -> Result<Instant> {
        self.as_scalar(value, Type::Point, span)?
            .instant()
            .ok_or_else(|| {
                types::NOT_CONSTANT
                    .at(self.blame(span))
                    .with(self.text_at(span))
            })
    }

    /// Points are matched by equality, which finds nothing unless both sides lie on one grid.
    pub(super) fn require_aligned(&self, left: Align, right: Align) -> Result<()> {
        self.require_one_grid(left, right, |left_is_days, right_is_days| {
            match left_is_days || right_is_days {
                true => &types::MISALIGNED.help,
                false => &types::HINT_BOTH_TIMED,
            }
        })
    }

    /// The same for points that move along an axis.
    pub(super) fn require_on_grid(&self, points: Align, axis: Align) -> Result<()> {
        self.require_one_grid(points, axis, |points_are_days, axis_is_days| {
            match (points_are_days, axis_is_days) {
                (_, false) => &types::HINT_TIMED_AXIS,
                (false, true) => &types::HINT_TIMES_ALONG_DAYS,
                (true, true) => &types::MISALIGNED.help,
            }
        })
    }

    /// `help` is told whether each side is whole days.
    fn require_one_grid(
        &self,
        left: Align,
        right: Align,
        help: fn(bool, bool) -> &'static Phrase,
    ) -> Result<()> {
        if left.fits(right) {
            return Ok(());
        }
        let fault = right.describe(left.describe(types::MISALIGNED.at(self.site)));
        Err(match left.tz().zip(right.tz()) {
            Some((a, b)) if a.name != b.name => {
                fault.with(a.name).with(b.name).hint(&types::HINT_REBASE)
            }
            _ => fault.hint(help(left.is_days(), right.is_days())),
        })
    }

    /// Dates of one zone read in the windows of another would be a day off.
    pub(super) fn require_same_zone(&self, points: Align, windows: Align) -> Result<()> {
        match points.tz().zip(windows.tz()) {
            Some((a, b)) if a.name != b.name => {
                Err(types::ZONES_DIFFER.at(self.site).with(a.name).with(b.name))
            }
            _ => Ok(()),
        }
    }

    /// An argument that must be one of a few fixed words.
    pub(super) fn option(
        &mut self,
        expr: &'a Expr<'a>,
        allowed: &[&'static str],
        env: Env<'a>,
    ) -> Result<&'static str> {
        let found = match self.expr(expr, env) {
            Err(fault)
                if fault.edit.is_none()
                    && fault.is(&names::UNKNOWN_NAME)
                    && fault.span == Some(expr.span) =>
            {
                None
            }
            value => self.text_of(value?),
        };
        self.one_of(found, expr.span, allowed)
    }
}
