//! The words that make windows: `grid`, `span`, `split` and `cycle`.

use super::Checker;
use super::scope::Scope;
use super::value::{Env, Labels, Level, Stream, Value};
use crate::diagnostic::catalogue::{types, windows as codes, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Node, NodeId, Scalar, Sizes, Term, Type, Window, WindowId};
use crate::syntax::ast::{Expr, Generator, Stage, Width};
use crate::syntax::words::GeneratorWord;
use crate::time::{Instant, MIDNIGHT, PAST, Wall};

/// Keeps sums of sizes far from overflow.
const MAX_SIZE: i64 = 1 << 40;

impl<'a> Checker<'a> {
    pub(super) fn generate(
        &mut self,
        generator: &'a Generator<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let Generator { operand, stage } = generator;
        self.check_arguments(stage, generator.word().signature())?;
        let labels = self.computed_labels(stage, env)?;
        let argument = &stage.args[0].value;
        let (units, window, grain) = match (generator.word(), self.expr(operand, env)?) {
            (GeneratorWord::Grid, Value::Chronos) => self.grid(argument, stage, env)?,
            (GeneratorWord::Grid, _) => {
                return Err(codes::GRID_OPERAND
                    .at(self.blame(operand.span))
                    .repair(operand.span, "chronos"));
            }
            (GeneratorWord::Split, parent) => self.split(parent, operand.span, stage, env)?,
            (GeneratorWord::Span, Value::Windows(units)) => (
                units.node,
                self.group(units.levels[0].window, argument, stage, env)?,
                units.align,
            ),
            (GeneratorWord::Cycle, Value::Windows(units)) => {
                return self.cycle(units.levels[0], argument, stage, env);
            }
            (GeneratorWord::Span | GeneratorWord::Cycle, _) => {
                return Err(codes::NOT_A_PARTITION
                    .at(self.blame(operand.span))
                    .with(self.text_at(operand.span))
                    .with(stage.name.text));
            }
        };
        Ok(self.windows_value(
            units,
            Level {
                name: None,
                window,
                grain,
                labels,
            },
        ))
    }

    pub(super) fn windows_value(&self, units: NodeId, level: Level<'a>) -> Value<'a> {
        Value::Windows(self.arena.alloc(Stream {
            levels: self.arena.alloc([level]),
            ..Stream::new(units, level.grain, true)
        }))
    }

    pub(super) fn computed_labels(
        &mut self,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Labels<'a>> {
        let Some(rule) = stage.named("label") else {
            return Ok(Labels::None);
        };
        match self.expr(rule, env)? {
            Value::Function(closure) => Ok(Labels::Computed(closure)),
            other => Err(self.mismatch(rule.span, &words::FUNCTION, other)),
        }
    }

    pub(super) fn epoch(&mut self, scope: &'a Scope<'a>) -> Result<Instant> {
        let zone = self.tz(scope)?.zone;
        Ok(zone.first_reading(scope.epoch().map_or(Wall(0), |epoch| {
            epoch.date.to_day().at(epoch.time.unwrap_or(MIDNIGHT))
        })))
    }

    /// The number of the window from which this scope counts. It is not 0 only where a premise with an
    /// epoch of its own counts windows that were made without it.
    pub(super) fn origin(&mut self, window: WindowId, scope: &'a Scope<'a>) -> Result<Scalar> {
        if scope.epoch().is_none()
            || self.plan[window].facts.fallible
            || self.plan[window].facts.tabular
        {
            return Ok(Scalar::of(0.0));
        }
        let epoch = self.epoch(scope)?;
        Ok(match self.plan[window].item {
            // An anchored grid of this scope starts counting just after the epoch.
            Window::Grid(grid) if grid.number_from(epoch) == 0 => Scalar::of(0.0),
            _ => self.ordinal(window, Scalar::point(epoch)),
        })
    }

    pub(super) fn ordinal(&mut self, window: WindowId, point: Scalar) -> Scalar {
        match (self.plan[window].item, point.instant()) {
            (Window::Grid(grid), Some(at)) => Scalar::whole(grid.number(at)),
            _ => self.term(Term::Ordinal { window, point }),
        }
    }

    fn grid(
        &mut self,
        width: &'a Expr<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<(NodeId, WindowId, Align<'a>)> {
        let written = width;
        let width = self.width(width, env)?;
        let tz = self.tz(env.scope)?;
        let epoch = self.epoch(env.scope)?;
        let start = if let Width::Days(_) = width {
            tz.zone.day_start(tz.zone.day(epoch))
        } else {
            epoch
        };
        let anchor = match stage.named("anchor") {
            Some(anchor) => self
                .expr(anchor, env)
                .and_then(|value| self.fixed_point(value, anchor.span))?,
            None => start,
        };
        let grid = self.grid_through(anchor, width, env)?;
        let grid = grid.renumbered(grid.number_from(start));
        self.note_steps(grid, written, None, env);
        Ok((
            self.node(Node::Ticks {
                grid: grid.normalised(),
                from: PAST,
            }),
            self.window(Window::Grid(grid)),
            Align::of(grid, Some(tz)),
        ))
    }

    /// Applies a size rule to a window's number.
    fn size_rule<T>(
        &mut self,
        rule: &'a Expr<'a>,
        env: Env<'a>,
        read: impl FnOnce(&mut Self, Value<'a>) -> Result<T>,
    ) -> Result<(T, u8)> {
        let function = self.expr(rule, env)?;
        if !matches!(function, Value::Function(_)) {
            return Err(self
                .mismatch(rule.span, &words::FUNCTION, function)
                .hint(&codes::HINT_SIZE_RULE));
        }
        self.with_variable(Type::Number, Align::None, |checker, number| {
            let value = checker.apply(function, &[number], rule.span, rule.span)?;
            read(checker, value)
        })
    }

    fn size(&self, value: Value<'a>, span: Span) -> Result<Scalar> {
        let size = self.as_whole(self.as_scalar(value, Type::Number, span)?, Some(1), span)?;
        if size.integer() > Some(MAX_SIZE) {
            Err(types::NUMBER_OUT_OF_RANGE.at(self.blame(span)))
        } else {
            Ok(size)
        }
    }

    fn group(
        &mut self,
        unit: WindowId,
        rule: &'a Expr<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<WindowId> {
        let (size, variable) =
            self.size_rule(rule, env, |checker, size| checker.size(size, rule.span))?;
        let phase = stage
            .named("phase")
            .map_or(Ok(Scalar::of(0.0)), |phase| self.whole(phase, Some(0), env))?;
        let sizes = size
            .integer()
            .map_or(Sizes::Computed { size, variable }, |size| {
                Sizes::Repeating(self.arena.alloc([size]))
            });
        let zero = self.origin(unit, env.scope)?;
        Ok(self.window(Window::Group {
            unit,
            sizes,
            zero,
            phase,
        }))
    }

    /// Windows that `split` can divide or count: those that no edit of a table can renumber.
    fn partition(&self, value: Value<'a>, span: Span) -> Result<(NodeId, Level<'a>)> {
        let unfit = || {
            codes::NOT_A_PARTITION
                .at(self.blame(span))
                .with(self.text_at(span))
                .with("split")
        };
        let (Value::Windows(&Stream {
            node,
            levels: &[.., level],
            ..
        })
        | Value::Stream(&Stream {
            node,
            levels: &[.., level],
            ..
        })) = value
        else {
            return Err(unfit());
        };
        let entry = &self.plan[level.window];
        if entry.facts.partial
            || matches!(
                entry.item,
                Window::Segments {
                    occupied: Some(_),
                    ..
                }
            )
        {
            Err(unfit())
        } else {
            Ok((node, level))
        }
    }

    fn split(
        &mut self,
        parent: Value<'a>,
        parent_span: Span,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<(NodeId, WindowId, Align<'a>)> {
        let (
            units,
            Level {
                window: parent,
                grain,
                ..
            },
        ) = self.partition(parent, parent_span)?;
        let by = self.required_named(stage, "by")?;
        let rule = &stage.args[0].value;
        let unit = self
            .expr(by, env)
            .and_then(|unit| self.partition(unit, by.span))?
            .1
            .window;
        let ((count, widths), variable) = self.size_rule(rule, env, |checker, lists| {
            checker.width_lists(lists, rule.span)
        })?;
        let fixed: Option<Vec<i64>> = count
            .constant()
            .and_then(|_| widths.iter().map(|width| width.integer()).collect());
        let window = match (self.plan[parent].item, fixed) {
            // Widths that fill a run of fixed size are a rule that cannot fail.
            (
                Window::Group {
                    unit: same,
                    sizes: Sizes::Repeating(&[size]),
                    zero,
                    phase,
                },
                Some(fixed),
            ) if same == unit && fixed.iter().sum::<i64>() == size => Window::Group {
                unit,
                sizes: Sizes::Repeating(self.arena.alloc_slice_copy(&fixed)),
                zero,
                phase,
            },
            _ => Window::Split {
                parent,
                unit,
                count,
                widths,
                variable,
                epoch: self.epoch(env.scope)?,
            },
        };
        Ok((units, self.window(window), grain))
    }

    /// How many widths there are, and each one, whichever list the rule gives.
    fn width_lists(&mut self, lists: Value<'a>, span: Span) -> Result<(Scalar, &'a [Scalar])> {
        let number = |scalar| Value::Scalar(scalar, Type::Number);
        let mut longest = 0;
        let count = self.over_lists(lists, span, &mut |_, items| {
            longest = longest.max(items.len());
            Ok(number(Scalar::whole(items.len() as i64)))
        })?;
        let mut widths = vec![];
        for position in 0..longest {
            let width = self.over_lists(lists, span, &mut |checker, items| {
                items
                    .get(position)
                    .map_or(Ok(Scalar::of(1.0)), |&width| checker.size(width, span))
                    .map(number)
            })?;
            widths.push(self.as_scalar(width, Type::Number, span)?);
        }
        Ok((
            self.as_scalar(count, Type::Number, span)?,
            self.arena.alloc_slice_copy(&widths),
        ))
    }

    fn cycle(
        &mut self,
        level: Level<'a>,
        list: &'a Expr<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let (items, kind) = self.label_list(list, env)?;
        if kind != Type::Text {
            return Err(codes::CYCLE_LABELS.at(self.blame(list.span)));
        }
        let anchor = self.scalar(self.required_named(stage, "anchor")?, Type::Point, env)?;
        Ok(Value::Cycle(self.arena.alloc(Level {
            labels: Labels::Cyclic {
                items,
                kind,
                anchor,
            },
            ..level
        })))
    }

    pub(super) fn label_list(
        &mut self,
        list: &'a Expr<'a>,
        env: Env<'a>,
    ) -> Result<(&'a [Scalar], Type)> {
        match self.expr(list, env)? {
            Value::List(items) => self
                .spend(items.len())
                .and_then(|()| self.scalars(items, list.span)),
            other => Err(self.mismatch(list.span, &words::LIST, other)),
        }
    }
}
