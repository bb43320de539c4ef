//! Reading values off points: ordinals, labels and `coincides`; and the reverse, the windows with a given label.

use super::value::{Env, Labels, Level, Stream, Value};
use super::{Checker, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{names, types, windows as codes, words};
use crate::diagnostic::{Fault, Result, Span};
use crate::plan::{Align, Arithmetic, Comparison, Node, Scalar, Term, Type, Window};
use crate::syntax::ast::{Expr, Stage};
use crate::syntax::words::FunctionWord;
use crate::time::{CalendarLength, DAY};

impl<'a> Checker<'a> {
    pub(super) fn function(
        &mut self,
        word: FunctionWord,
        written: &'a Expr<'a>,
        call: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let argument = |index| self.required(call, index);
        let (scalar, kind) = match word {
            FunctionWord::External => return self.external(written, call, env),
            FunctionWord::OrdinalIn => (
                self.ordinal_in(argument(0)?, argument(1)?, argument(2)?, env)?,
                Type::Number,
            ),
            FunctionWord::Coincides => (
                self.coincides(argument(0)?, argument(1)?, argument(2)?, env)?,
                Type::Truth,
            ),
            FunctionWord::LabelOrdinal => (
                self.label_ordinal(argument(0)?, argument(1)?, env)?,
                Type::Number,
            ),
            FunctionWord::EpochOrdinal => (
                self.epoch_ordinal(argument(0)?, argument(1)?, env)?,
                Type::Number,
            ),
        };
        Ok(Value::Scalar(scalar, kind))
    }

    fn epoch_ordinal(
        &mut self,
        windows: &'a Expr<'a>,
        point: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let level = self.level(windows, env)?;
        let point = self.scalar(point, Type::Point, env)?;
        self.read_window(level.grain)?;
        let ordinal = self.ordinal(level.window, point);
        let origin = self.origin(level.window, env.scope)?;
        self.arithmetic(Arithmetic::Subtract, ordinal, origin)
    }

    fn ordinal_in(
        &mut self,
        unit: &'a Expr<'a>,
        frame: &'a Expr<'a>,
        point: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let frame_name = self.text_at(frame.span);
        let unit = self.level(unit, env)?;
        let frame = self.level(frame, env)?;
        let point = self.scalar(point, Type::Point, env)?;
        self.require_same_zone(unit.grain, frame.grain)?;
        self.read_window(frame.grain)?;
        if self
            .plan
            .days_in(unit.window)
            .zip(self.plan.days_in(frame.window))
            .is_some_and(|(unit, frame)| unit.0 > frame.1)
        {
            return Err(codes::UNIT_LONGER_THAN_FRAME.at(self.site));
        }
        if let (Some((_, CalendarLength::Days(7))), Some((_, CalendarLength::Months(_)))) = (
            self.plan.calendar_unit(unit.window),
            self.plan.calendar_unit(frame.window),
        ) {
            return Err(codes::WEEKS_STRADDLE.at(self.site).with(frame_name));
        }
        self.saw(Seen::OrdinalIn {
            span: self.site,
            unit: unit.grain,
            frame: frame.window,
            tz: frame.grain.tz(),
        });
        let tick = match (
            unit.grain,
            self.plan[unit.window].item,
            self.plan[frame.window].item,
        ) {
            (_, Window::Grid(units), Window::Grid(frames))
                if units.ticks_per_step_of(frames).is_some() =>
            {
                None
            }
            (Align::Elapsed { step, phase }, ..) => Some((step, phase)),
            _ => None,
        };
        Ok(self.term(Term::OrdinalIn {
            unit: unit.window,
            frame: frame.window,
            point,
            tick,
        }))
    }

    fn coincides(
        &mut self,
        points: &'a Expr<'a>,
        windows: &'a Expr<'a>,
        point: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let stream = match self.expr(points, env)? {
            value @ Value::Windows(_) => {
                return Err(self
                    .mismatch(points.span, &words::STREAM, value)
                    .hint(&codes::HINT_WINDOW_AS_POINTS));
            }
            value => self.as_stream(value, points.span)?,
        };
        let level = match self.expr(windows, env)? {
            value @ Value::Cycle(_) => {
                return Err(self.mismatch(windows.span, &words::WINDOW, value));
            }
            value => self.as_level(value, windows.span)?,
        };
        let point = self.scalar(point, Type::Point, env)?;
        self.require_same_zone(stream.align, level.grain)?;
        Ok(self.term(Term::Coincides {
            stream: stream.node,
            window: level.window,
            point,
        }))
    }

    fn label_ordinal(
        &mut self,
        labelled: &'a Expr<'a>,
        subject: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<Scalar> {
        let source = self.expr(labelled, env)?;
        let name = self.text_at(labelled.span);
        let (items, kind) = match source {
            Value::Cycle(Level {
                labels: Labels::Cyclic { items, kind, .. },
                ..
            })
            | Value::Stream(Stream {
                levels:
                    [
                        ..,
                        Level {
                            labels: Labels::Cyclic { items, kind, .. },
                            ..
                        },
                    ],
                ..
            }) => (*items, *kind),
            Value::Table(super::value::Table {
                domain: Some(domain),
                ..
            }) => (
                &*self
                    .arena
                    .alloc_slice_fill_iter(domain.iter().map(|label| self.text(label))),
                Type::Text,
            ),
            _ => {
                return Err(codes::NO_LABEL_ORDER
                    .at(self.blame(labelled.span))
                    .with(name));
            }
        };
        self.spend(items.len())?;
        if items.iter().collect::<rustc_hash::FxHashSet<_>>().len() < items.len()
            || items.iter().any(|item| item.constant().is_none())
        {
            return Err(codes::LABELS_REPEAT
                .at(self.blame(labelled.span))
                .with(name));
        }
        let label = match self.expr(subject, env)? {
            point @ Value::Scalar(_, Type::Point) => {
                self.project(source, point, labelled.span, subject.span)?
            }
            label => label,
        };
        let value = self.as_scalar(label, kind, subject.span)?;
        match (
            items.iter().position(|&item| item == value),
            self.plan.term_of(value),
        ) {
            (Some(position), _) => Ok(Scalar::whole(position as i64 + 1)),
            (_, None) => Err(self.unlisted(subject.span, items, kind)),
            (_, Some(Term::Item { items: same, index }))
                if same == items
                    && self
                        .label_choices(value)
                        .is_some_and(|(_, is_cycle)| is_cycle) =>
            {
                self.arithmetic(Arithmetic::Add, index, Scalar::of(1.0))
            }
            _ => Ok(self.term(Term::Position { items, value })),
        }
    }

    fn unlisted(&self, span: Span, items: &[Scalar], kind: Type) -> Fault {
        let numbers = || {
            items
                .iter()
                .filter_map(|item| Some(item.constant()?.to_string()))
                .collect::<Vec<_>>()
                .join(", ")
        };
        names::UNKNOWN_LABEL
            .at(self.blame(span))
            .with(self.text_at(span))
            .with(if kind == Type::Text {
                self.texts(items).join(", ")
            } else {
                numbers()
            })
    }

    /// `labelled(point)` gives a label, and `windows(label)` the points of the windows so labelled.
    pub(super) fn project(
        &mut self,
        labelled: Value<'a>,
        argument: Value<'a>,
        callee: Span,
        span: Span,
    ) -> Result<Value<'a>> {
        let (stream, level) = match labelled {
            Value::Cycle(level) => (None, *level),
            Value::Windows(
                stream @ Stream {
                    levels: [.., level],
                    ..
                },
            )
            | Value::Stream(
                stream @ Stream {
                    levels: [.., level],
                    ..
                },
            ) if !matches!(level.labels, Labels::None) => (Some(*stream), *level),
            Value::Table(
                table @ super::value::Table {
                    labels: Some(items),
                    ..
                },
            ) => {
                let point = self
                    .as_scalar(argument, Type::Point, span)
                    .map_err(|fault| fault.hint(&codes::HINT_FILTER_BY_LABEL))?;
                let table = self.table_node(table)?;
                let index = self.term(Term::Row { table, point });
                return Ok(Value::Scalar(
                    self.term(Term::Item { items, index }),
                    Type::Text,
                ));
            }
            _ if labelled.is_points() => return Err(self.unlabelled(labelled, callee)),
            _ => return Err(self.mismatch(callee, &words::FUNCTION, labelled)),
        };
        match (argument, stream) {
            (Value::Scalar(point, Type::Point), _) => self.label_at(level, point, callee),
            (Value::Scalar(label, kind), Some(stream)) => {
                self.instances(stream, level, (label, kind), callee, span)
            }
            _ => Err(self
                .mismatch(span, &words::POINT, argument)
                .hint(&codes::HINT_FILTER_BY_LABEL)),
        }
    }

    fn unlabelled(&self, value: Value<'a>, callee: Span) -> Fault {
        let name = self.text_at(callee);
        let fault = codes::NO_LABELS.at(self.blame(callee)).with(name);
        let is_short = matches!(value, Value::Windows(windows) if self.plan[windows.levels[0].window].facts.pace < DAY);
        if name == "day" && !self.top_level.contains_key(name) {
            return fault.hint(&codes::HINT_NUMBERS).repair(callee, "dayNo");
        }
        fault.hint(match name {
            _ if self.top_level.contains_key(name)
                && super::standard::premises()[0].own(name).is_some() =>
            {
                &codes::HINT_HIDDEN
            }
            _ if is_short => &codes::HINT_HOUR,
            "week" | "quarter" | "isoWeek" | "isoYear" => &codes::HINT_NUMBERS,
            _ => &codes::NO_LABELS.help,
        })
    }

    fn label_at(&mut self, level: Level<'a>, point: Scalar, callee: Span) -> Result<Value<'a>> {
        self.read_window(level.grain)?;
        let window = level.window;
        let (items, kind, index) = match level.labels {
            Labels::Listed(items, kind) => (items, kind, self.ordinal(window, point)),
            Labels::Cyclic {
                items,
                kind,
                anchor,
            } => {
                let here = self.ordinal(window, point);
                let first = self.ordinal(window, anchor);
                let turn = self.arithmetic(Arithmetic::Subtract, here, first)?;
                (
                    items,
                    kind,
                    self.arithmetic(Arithmetic::Mod, turn, Scalar::whole(items.len() as i64))?,
                )
            }
            Labels::Computed(rule) => {
                let start =
                    Value::Scalar(self.term(Term::WindowStart { window, point }), Type::Point);
                return match self.apply(Value::Function(rule), &[start], callee, callee)? {
                    label @ Value::Scalar(_, Type::Number | Type::Text | Type::Truth) => Ok(label),
                    other => Err(self.mismatch(rule.body.span, &words::LABEL, other)),
                };
            }
            Labels::None => unreachable!("`project` passes only labelled windows"),
        };
        self.spend(items.len() / cost::ITEMS_PER_EXPANSION)?;
        Ok(Value::Scalar(self.term(Term::Item { items, index }), kind))
    }

    fn instances(
        &mut self,
        stream: Stream<'a>,
        level: Level<'a>,
        (wanted, kind): (Scalar, Type),
        callee: Span,
        span: Span,
    ) -> Result<Value<'a>> {
        let (test, variable) = self.with_variable(Type::Point, Align::None, |checker, point| {
            let point = checker.as_scalar(point, Type::Point, span)?;
            match checker.label_at(level, point, callee)? {
                Value::Scalar(label, same) if same == kind => {
                    Ok(checker.compare(Comparison::Equal, label, wanted))
                }
                label => Err(types::INCOMPARABLE
                    .at(checker.blame(span))
                    .saying(label.phrase())
                    .saying(kind.phrase())),
            }
        })?;
        if let Labels::Listed(items, _) | Labels::Cyclic { items, .. } = level.labels
            && wanted.constant().is_some()
            && !items.contains(&wanted)
        {
            return Err(self.unlisted(span, items, kind));
        }
        let facts = self.plan[level.window].facts;
        let input = if facts.fallible || facts.partial {
            self.node(Node::Members {
                input: stream.node,
                window: level.window,
            })
        } else {
            stream.node
        };
        self.saw(Seen::Predicate {
            span: self.site,
            test,
            variable,
        });
        let node = self.node(Node::Filter {
            input,
            test,
            variable,
        });
        Ok(self.stream_value(Stream::new(node, stream.align, stream.endless)))
    }
}
