//! The stages that move points: `roll`, `shift`, `advance`, `snapTo` and `rebase`.

use super::standard::has_standard_months;
use super::value::{Env, Level, Stream, Value};
use super::{Checker, Seen};
use crate::diagnostic::catalogue::{arguments, names, types, windows, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Expected, Move, NamedZone, Node, Pick, Scalar, Way, Window};
use crate::syntax::ast::{Expr, ExprKind, MemberKey, Name, Stage};
use crate::syntax::words::LocalWord;
use crate::time::{MIDNIGHT, Zone};

impl<'a> Checker<'a> {
    /// The named argument, or else the `axis:` member. A calendar's name stands for its business days.
    fn axis(
        &mut self,
        stage: &Stage<'a>,
        key: &str,
        env: Env<'a>,
    ) -> Result<(Value<'a>, &'a Expr<'a>)> {
        let expr = match (stage.named(key), env.scope.member(MemberKey::Axis)) {
            (None, Some(member)) => &member.value,
            _ => self.required_named(stage, key)?,
        };
        match expr
            .name()
            .and_then(|name| self.premises.get(name).copied())
        {
            Some(calendar) if self.is_bound(calendar.name.text, env)? => Err(names::AMBIGUOUS_AXIS
                .at(self.blame(expr.span))
                .with(calendar.name.text)),
            Some(calendar) => Ok((self.business_days(calendar, env)?, expr)),
            None => Ok((self.expr(expr, env)?, expr)),
        }
    }

    pub(super) fn axis_stream(
        &mut self,
        stage: &Stage<'a>,
        key: &str,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let (axis, expr) = self.axis(stage, key, env)?;
        self.as_stream(axis, expr.span)
    }

    fn way(&mut self, expr: &'a Expr<'a>, env: Env<'a>) -> Result<Way> {
        Ok(
            if self.option(expr, &["Following", "Preceding"], env)? == "Following" {
                Way::Following
            } else {
                Way::Preceding
            },
        )
    }

    pub(super) fn modified(&mut self, stage: &Stage<'a>, env: Env<'a>) -> Result<Value<'a>> {
        self.check_arguments(stage, LocalWord::Modified.signature())?;
        let way = self.way(self.required(stage, 0)?, env)?;
        let level = self.level(self.required(stage, 1)?, env)?;
        self.saw(Seen::Extension {
            span: self.site,
            word: self.text_at(stage.span),
        });
        Ok(Value::Modified(way, level.window))
    }

    pub(super) fn roll(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let convention = match (stage.positional(0), env.scope.member(MemberKey::Roll)) {
            (None, Some(member)) => Ok(&member.value),
            _ => self.required(stage, 0),
        };
        let convention = convention.and_then(|expr| match self.expr(expr, env) {
            Ok(Value::Modified(way, window)) => Ok((way, Some(window))),
            _ if expr
                .name()
                .is_some_and(|name| name.to_lowercase().starts_with("mod")) =>
            {
                Err(modified_spelling(Name {
                    text: self.text_at(expr.span),
                    span: expr.span,
                }))
            }
            _ => Ok((self.way(expr, env)?, None)),
        });
        let axis = self.axis_stream(stage, "on", env);
        let ((way, within), axis) = self.both(convention, axis)?;
        self.require_on_grid(input.align, axis.align)?;
        Ok(input.on(self.node(Node::Move {
            input: input.node,
            how: Move::Roll {
                axis: axis.node,
                way,
                within,
            },
        })))
    }

    /// How far to move, and by what.
    fn distance(
        &mut self,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<(Scalar, (Value<'a>, &'a Expr<'a>))> {
        let count = self.required(stage, 0)?;
        let by = self.whole(count, None, env);
        if let ExprKind::Width(_) = count.kind {
            return Err(by
                .expect_err("a width is no number")
                .hint(&types::HINT_WIDTH_AS_SHIFT));
        }
        let unit = self.axis(stage, "unit", env);
        self.both(by, unit)
    }

    pub(super) fn advance(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let (by, (unit, expr)) = self.distance(stage, env)?;
        if !has_standard_months(env.scope) {
            return Err(windows::ADVANCE_CALENDAR.at(self.site));
        }
        let level = self.shift_level(unit, expr)?;
        let calendar_unit = level
            .and_then(|level| self.plan.calendar_unit(level.window))
            .filter(|(_, unit)| unit.is_standard());
        let Some((level, (zone, unit))) = level.zip(calendar_unit) else {
            return Err(windows::ADVANCE_UNIT
                .at(self.blame(expr.span))
                .with(self.text_at(expr.span)));
        };
        self.require_same_zone(input.align, level.grain)?;
        self.saw(Seen::Extension {
            span: self.site,
            word: "advance",
        });
        let align = match input.align {
            Align::Civil {
                time: MIDNIGHT, tz, ..
            } => Align::days(tz),
            Align::Any => Align::Any,
            _ => Align::None,
        };
        Ok(Stream {
            align,
            ..input.on(self.node(Node::Move {
                input: input.node,
                how: Move::Advance { zone, unit, by },
            }))
        })
    }

    /// The windows to move by, unless the unit is an axis.
    fn shift_level(&self, unit: Value<'a>, written: &Expr) -> Result<Option<Level<'a>>> {
        let is_windows = matches!(
            unit,
            Value::Windows(_)
                | Value::Stream(Stream {
                    segmented: true,
                    ..
                })
        );
        is_windows
            .then(|| self.as_level(unit, written.span))
            .transpose()
    }

    pub(super) fn shift(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let (by, (unit, expr)) = self.distance(stage, env)?;
        let keep = stage.named("keep");
        if let Some(keep) = keep {
            self.one_of(keep.name(), keep.span, &["offset"])?;
            self.saw(Seen::Extension {
                span: self.site,
                word: "keep: offset",
            });
        }
        if let Some(level) = self.shift_level(unit, expr)? {
            let calendar_unit = self
                .plan
                .calendar_unit(level.window)
                .filter(|_| has_standard_months(env.scope));
            let may_drift = by.integer() != Some(0) && !self.starts_its_windows(input, level);
            self.saw(Seen::ShiftByWindows {
                span: self.site,
                unit: self.blame(expr.span),
                points: input.align,
                grain: level.grain,
                by,
                is_segmented: matches!(unit, Value::Stream(_)),
                is_unchecked: may_drift && keep.is_none() && calendar_unit.is_none(),
            });
            let is_repairable = self.find_binding("advance", env.scope)?.is_none()
                && self.require_same_zone(input.align, level.grain).is_ok();
            let expected =
                calendar_unit
                    .filter(|_| may_drift && keep.is_none())
                    .map(|(zone, unit)| Expected {
                        zone,
                        unit,
                        is_repairable: is_repairable && unit.is_standard(),
                    });
            // A repair finds the word at the start of this.
            let span = Span {
                start: self.blame(stage.name.span).start,
                ..self.site
            };
            let node = self.plan.add_node(
                Node::Move {
                    input: input.node,
                    how: Move::ByWindows {
                        window: level.window,
                        by,
                        expected,
                    },
                },
                span,
            );
            let align = if input.align.fits(level.grain) {
                input.align
            } else {
                Align::None
            };
            return Ok(Stream {
                align,
                ..input.on(node)
            });
        }
        if let Some(keep) = keep {
            return Err(windows::KEEP_ON_AXIS
                .at(self.blame(keep.span))
                .with(self.text_at(expr.span)));
        }
        let axis = self.as_stream(unit, expr.span)?;
        self.require_on_grid(input.align, axis.align)?;
        Ok(Stream {
            align: axis.align,
            ..input.on(self.node(Node::Move {
                input: input.node,
                how: Move::Along {
                    axis: axis.node,
                    by,
                },
            }))
        })
    }

    /// Whether the plan shows that every point starts one of the windows, and so has no offset to keep.
    fn starts_its_windows(&self, input: Stream<'a>, level: Level<'a>) -> bool {
        let plan = &self.plan;
        let is_one_day =
            matches!(plan[level.window].item, Window::Grid(grid) if grid.of_days().is_some());
        if is_one_day
            && matches!(input.align, Align::Civil { time: MIDNIGHT, tz, .. } if Some(tz) == level.grain.tz())
        {
            return true;
        }
        plan.supersets(input.node).any(|node| match node {
            Node::Move { how: Move::Snap { window, .. }, .. } => plan.units_in(window, level.window).is_some(),
            Node::Select { input, window, pick: Pick::Nth(n) } => {
                n.integer() == Some(1)
                    && plan.units_in(window, level.window).is_some()
                    && matches!(plan[input].item, Node::Ticks { grid, .. } if grid.of_days().is_some())
            }
            _ => false,
        })
    }

    pub(super) fn snap_to(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let level = self.level(self.required(stage, 0)?, env)?;
        Ok(Stream {
            align: level.grain,
            ..input.on(self.node(Node::Move {
                input: input.node,
                how: Move::Snap {
                    window: level.window,
                },
            }))
        })
    }

    pub(super) fn rebase(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let target = self.required_named(stage, "to")?;
        let value = self.expr(target, env)?;
        let name = self
            .text_of(value)
            .ok_or_else(|| self.mismatch(target.span, &words::ZONE_NAME, value))?;
        let to = NamedZone {
            name,
            zone: Zone::named(name)
                .ok_or_else(|| self.unknown_zone(name, self.blame(target.span)))?,
        };
        self.saw(Seen::ZoneName {
            name,
            span: self.blame(target.span),
        });
        match input.align {
            Align::Any => Ok(input),
            Align::Civil {
                days: 1,
                time: MIDNIGHT,
                tz,
                ..
            } if tz.name == name => Ok(input),
            Align::Civil {
                days: 1,
                time: MIDNIGHT,
                tz,
                ..
            } => Ok(Stream {
                align: Align::days(to),
                ..input.on(self.node(Node::Move {
                    input: input.node,
                    how: Move::Rebase {
                        from: tz.zone,
                        to: to.zone,
                    },
                }))
            }),
            _ => Err(types::REBASE_NEEDS_DAYS.at(self.site)),
        }
    }
}

fn modified_spelling(written: Name) -> crate::diagnostic::Fault {
    let way = if written.text.to_lowercase().contains("prec") {
        Way::Preceding
    } else {
        Way::Following
    };
    let fault = arguments::MODIFIED_SPELLING
        .at(written.span)
        .with(written.text)
        .with(way.name());
    if written.text.len() > "Modified".len() {
        fault.repair(
            written.span,
            format_args!("Modified({}, month)", way.name()),
        )
    } else {
        fault
    }
}
