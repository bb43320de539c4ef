//! Pipes, and the stages that keep some of a stream's points.

use super::value::{Env, Labels, Level, Stream, Value};
use super::{Checker, Purpose, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{arguments, names, types, words};
use crate::diagnostic::{Fault, Result, Span};
use crate::plan::{Align, Counting, Node, NodeId, Pick, Scalar, Term, Type, Variable};
use crate::syntax::ast::*;
use crate::syntax::words::StageWord;
use crate::time::{Duration, Grid, Instant, PAST};

impl<'a> Checker<'a> {
    /// `note` sees the stream after the head and after each stage.
    pub(super) fn pipe(
        &mut self,
        head: &'a Expr<'a>,
        stages: &'a [Stage<'a>],
        env: Env<'a>,
        note: &mut dyn FnMut(Span, &Stream<'a>),
    ) -> Result<Stream<'a>> {
        let mut current = self.expr(head, env).and_then(|value| match value {
            Value::EveryInstant if stages[0].word() == Some(StageWord::StrideBy) => {
                Ok(Stream::new(self.node(Node::Points(&[])), Align::None, true))
            }
            Value::Windows(windows) => Ok(Stream {
                levels: self.arena.alloc([Level {
                    name: head.name(),
                    ..windows.levels[0]
                }]),
                ..*windows
            }),
            _ => self.as_stream(value, head.span),
        });
        current.iter().for_each(|stream| note(head.span, stream));
        for (index, stage) in stages.iter().enumerate() {
            match current {
                Ok(input) => {
                    current = self.stage(input, stage, env).inspect(|stream| {
                        note(stage.span, stream);
                        self.saw(Seen::Pipe {
                            stages: &stages[..=index],
                            output: stream.node,
                        });
                    })
                }
                Err(_) => self.survey(stage, env),
            }
        }
        current
    }

    /// After a mistake, reports those of a later stage that do not depend on its input.
    fn survey(&mut self, stage: &'a Stage<'a>, env: Env<'a>) {
        if self.faults.len() >= super::MAX_FINDINGS
            || self.spend(cost::EXPANSIONS_PER_STAGE).is_err()
        {
            return;
        }
        if let Some(fault) = self.on_any_input(|checker, input| checker.stage(input, stage, env)) {
            self.report(fault);
        }
    }

    /// The mistake that some stages make whatever their input is.
    pub(super) fn on_any_input(
        &mut self,
        stages: impl FnOnce(&mut Self, Stream<'a>) -> Result<Stream<'a>>,
    ) -> Option<Fault> {
        let nothing = Stream::new(self.node(Node::Points(&[])), Align::Any, false);
        let fault = stages(self, nothing).err();
        fault.filter(|fault| !fault.is(&types::NO_WINDOW) && !fault.is(&names::UNKNOWN_LEVEL))
    }

    pub(super) fn stage(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        self.descend(stage.span, |checker| {
            let word = match stage.word() {
                Some(word)
                    if !word.is_extension()
                        || checker.find_binding(stage.name.text, env.scope)?.is_none() =>
                {
                    word
                }
                _ => return checker.sugar(input, stage, env),
            };
            checker.check_arguments(stage, word.signature())?;
            let output = match word {
                StageWord::Filter => checker.filter_stage(input, stage, env),
                StageWord::Within => checker.within(input, stage, env),
                StageWord::First => checker.select(input, Pick::Nth(Scalar::of(1.0)), stage),
                StageWord::Last => checker.select(input, Pick::Last, stage),
                StageWord::Nth => checker.nth(input, stage, env),
                StageWord::SegmentBy => checker.segment_by(input, stage, env),
                StageWord::Roll => checker.roll(input, stage, env),
                StageWord::Shift => checker.shift(input, stage, env),
                StageWord::Advance => checker.advance(input, stage, env),
                StageWord::SnapTo => checker.snap_to(input, stage, env),
                StageWord::Rebase => checker.rebase(input, stage, env),
                StageWord::StrideBy => checker.stride_by(stage, env),
                StageWord::Stride => checker.count_from_anchor(input, Counting::Stride, stage, env),
                StageWord::Take => checker.count_from_anchor(input, Counting::Take, stage, env),
                StageWord::TakeLast => {
                    checker.count_from_anchor(input, Counting::TakeLast, stage, env)
                }
            }?;
            checker.saw(Seen::Stage {
                span: checker.site,
                word,
                input: input.flow(),
                output: output.flow(),
            });
            Ok(output)
        })
    }

    pub(super) fn with_level(
        &mut self,
        stream: Stream<'a>,
        level: Level<'a>,
    ) -> Result<Stream<'a>> {
        self.spend(stream.levels.len() * cost::EXPANSIONS_PER_LEVEL)?;
        let levels = self
            .arena
            .alloc_slice_fill_with(stream.levels.len() + 1, |i| {
                *stream.levels.get(i).unwrap_or(&level)
            });
        Ok(Stream {
            levels,
            segmented: false,
            ..stream
        })
    }

    fn within(&mut self, input: Stream<'a>, stage: &Stage<'a>, env: Env<'a>) -> Result<Stream<'a>> {
        let windows = self.required(stage, 0)?;
        let level = self.level(windows, env)?;
        self.require_same_zone(input.align, level.grain)?;
        self.with_level(
            input,
            Level {
                name: windows.name(),
                labels: Labels::None,
                ..level
            },
        )
    }

    fn nth(&mut self, input: Stream<'a>, stage: &Stage<'a>, env: Env<'a>) -> Result<Stream<'a>> {
        let n = self.whole(self.required(stage, 0)?, Some(1), env);
        let n = n.map_err(|fault| {
            if fault.is(&types::TOO_SMALL) {
                fault.hint(&types::HINT_NTH)
            } else {
                fault
            }
        })?;
        self.select(input, Pick::Nth(n), stage)
    }

    fn select(&mut self, input: Stream<'a>, pick: Pick, stage: &Stage<'a>) -> Result<Stream<'a>> {
        let innermost = input.levels.len().checked_sub(1).ok_or_else(|| {
            types::NO_WINDOW
                .at(self.site)
                .with(self.text_at(stage.span))
        })?;
        let depth = match stage.named("of") {
            None => innermost,
            Some(of) => input
                .levels
                .iter()
                .position(|level| level.name.is_some() && level.name == of.name())
                .ok_or_else(|| {
                    names::UNKNOWN_LEVEL
                        .at(self.blame(of.span))
                        .with(self.text_at(of.span))
                })?,
        };
        let Level { window, grain, .. } = input.levels[depth];
        self.require_same_zone(input.align, grain)?;
        let node = self.node(Node::Select {
            input: input.node,
            window,
            pick,
        });
        Ok(Stream {
            levels: &input.levels[..depth],
            ..input.on(node)
        })
    }

    fn filter_stage(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let predicate = match (stage.positional(0), stage.named("on")) {
            (Some(_), Some(_)) => return Err(arguments::FILTER_BOTH_FORMS.at(self.site)),
            (Some(predicate), None) => predicate,
            (None, _) => {
                let axis = self.axis_stream(stage, "on", env)?;
                let kept = self.set_operation(Combinator::Intersect, input, axis)?;
                return Ok(Stream {
                    endless: kept.endless,
                    ..input.on(kept.node)
                });
            }
        };
        if let (true, ExprKind::Lambda(params, body)) = (
            self.context.purpose == Purpose::Steps,
            predicate.bare().kind,
        ) && let ExprKind::Binary(Operator::And, left, right) = body.bare().kind
        {
            return [left, right].into_iter().try_fold(input, |stream, clause| {
                let args = self.arena.alloc([Arg {
                    key: None,
                    value: Expr {
                        span: clause.span,
                        kind: ExprKind::Lambda(params, clause),
                    },
                }]);
                self.stage(
                    stream,
                    &Stage {
                        span: clause.span,
                        args,
                        ..*stage
                    },
                    env,
                )
            });
        }
        let function = self
            .expr(predicate, env)
            .map_err(|fault| self.predicate_advice(fault, predicate))?;
        if !matches!(function, Value::Function(_))
            && !matches!(
                function,
                Value::Stream(Stream {
                    levels: [
                        ..,
                        Level {
                            labels: Labels::Computed(_) | Labels::Listed(..),
                            ..
                        }
                    ],
                    ..
                }) | Value::Windows(_)
            )
        {
            let fault = self.mismatch(predicate.span, &words::FUNCTION, function);
            let start = Span {
                end: predicate.span.start,
                ..predicate.span
            };
            return Err(if function.is_points() {
                fault.hint(&types::HINT_FILTER_ON).repair(start, "on: ")
            } else {
                fault
            });
        }
        let result = if let Value::Function(closure) = function {
            closure.body.span
        } else {
            predicate.span
        };
        let (test, variable) = self.with_variable(Type::Point, input.align, |checker, point| {
            let verdict = checker.apply(function, &[point], predicate.span, predicate.span)?;
            checker.as_scalar(verdict, Type::Truth, result)
        })?;
        self.saw(Seen::Predicate {
            span: self.site,
            test,
            variable,
        });
        Ok(input.on(self.filter(input.node, test, variable)))
    }

    /// A test of the weekday's kind, on every tick of a grid, becomes a pattern that needs no testing.
    pub(super) fn filter(&mut self, input: NodeId, test: Scalar, variable: Variable) -> NodeId {
        let (first, rest) = match self.plan.term_of(test) {
            Some(Term::And(first, rest)) => (first, Some(rest)),
            _ => (test, None),
        };
        let pattern = self
            .pattern(input, first, variable)
            .filter(|_| self.context.purpose != Purpose::Steps);
        match (pattern.map(|pattern| self.node(pattern)), rest) {
            (Some(pattern), None) => pattern,
            (Some(pattern), Some(test)) => self.node(Node::Filter {
                input: pattern,
                test,
                variable,
            }),
            (None, _) => self.node(Node::Filter {
                input,
                test,
                variable,
            }),
        }
    }

    pub(super) fn pattern(
        &self,
        input: NodeId,
        test: Scalar,
        variable: Variable,
    ) -> Option<Node<'a>> {
        let (Node::Ticks { grid, from: PAST }, Some(Term::Among { subject, mask })) =
            (self.plan[input].item, self.plan.term_of(test))
        else {
            return None;
        };
        let (numbered, length, offset) = self
            .plan
            .cycle_position(subject, variable)
            .filter(|(numbered, ..)| numbered.normalised() == grid)?;
        let numbered = numbered.renumbered(offset.rem_euclid(length));
        let sparse = match numbered.renumbered(mask.trailing_zeros().into()) {
            Grid::Civil {
                zone,
                days,
                first_day,
                time,
            } if mask.count_ones() == 1 => Grid::Civil {
                zone,
                days: days * length,
                first_day,
                time,
            },
            _ => {
                return Some(Node::Pattern {
                    grid: numbered,
                    length: length as u8,
                    mask,
                });
            }
        };
        Some(Node::Ticks {
            grid: sparse.normalised(),
            from: PAST,
        })
    }

    fn count_from_anchor(
        &mut self,
        stream: Stream<'a>,
        rule: Counting,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        if rule != Counting::Stride && !stream.levels.is_empty() {
            return Err(types::WINDOWED_INPUT.at(self.site).with(stage.name.text));
        }
        let count = self
            .required(stage, 0)
            .and_then(|count| self.whole(count, Some(1), env));
        let anchor = self
            .required_named(
                stage,
                if rule == Counting::TakeLast {
                    "until"
                } else {
                    "from"
                },
            )
            .and_then(|anchor| self.scalar(anchor, Type::Point, env));
        let (count, anchor) = self.both(count, anchor)?;
        let node = self.node(Node::Count {
            input: stream.node,
            rule,
            count,
            anchor,
        });
        Ok(Stream {
            endless: stream.endless && rule == Counting::Stride,
            ..stream.on(node)
        })
    }

    fn stride_by(&mut self, stage: &Stage<'a>, env: Env<'a>) -> Result<Stream<'a>> {
        let width = self.width(self.required(stage, 0)?, env)?;
        let anchor = self.required_named(stage, "from")?;
        let (grid, from) = match (self.expr(anchor, env)?, width) {
            (Value::Time(time), Width::Days(1)) => {
                (Grid::daily(self.tz(env.scope)?.zone, time), PAST)
            }
            (value, _) => {
                let from = self.fixed_point(value, anchor.span)?;
                let grid = self.grid_through(from, width, env)?;
                (grid, from)
            }
        };
        let tz = if let Width::Days(_) = width {
            Some(self.tz(env.scope)?)
        } else {
            None
        };
        let node = self.node(Node::Ticks {
            grid: grid.normalised(),
            from,
        });
        self.note_steps(grid, self.required(stage, 0)?, Some(node), env);
        Ok(Stream::new(node, Align::of(grid, tz), true))
    }

    pub(super) fn width(&mut self, expr: &'a Expr<'a>, env: Env<'a>) -> Result<Width> {
        match self.expr(expr, env)? {
            Value::Width(Width::Days(0) | Width::Elapsed(Duration::ZERO)) => {
                Err(types::ZERO_WIDTH.at(self.blame(expr.span)))
            }
            Value::Width(width) => Ok(width),
            other => Err(self.mismatch(expr.span, &words::WIDTH, other)),
        }
    }

    /// The grid whose tick 0 is `anchor`. Civil ticks keep its wall-clock time, or its being a day's start.
    pub(super) fn grid_through(
        &mut self,
        anchor: Instant,
        width: Width,
        env: Env<'a>,
    ) -> Result<Grid> {
        Ok(match width {
            Width::Elapsed(step) => Grid::Elapsed {
                step,
                origin: anchor,
            },
            Width::Days(days) => {
                let zone = self.tz(env.scope)?.zone;
                Grid::Civil {
                    zone,
                    days,
                    first_day: zone.day(anchor),
                    time: zone.time_of_day(anchor),
                }
            }
        })
    }
}
