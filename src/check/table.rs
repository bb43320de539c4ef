//! Lists, tables of points, and what they claim to cover.

use super::Checker;
use super::scope::Scope;
use super::value::{Env, Stream, Table, Value};
use crate::cost;
use crate::diagnostic::catalogue::{tables as codes, words};
use crate::diagnostic::{Result, Span};
use crate::plan::{Align, Node, NodeId, Scalar, Source, SourceId, Type, UNNAMED_TABLE};
use crate::syntax::ast::*;
use crate::time::label::label;
use crate::time::{Date, FUTURE, Grid, Instant, Interval, MIDNIGHT, PAST, interval};
use bumpalo::collections::Vec as ArenaVec;
use std::fmt::Write;

impl<'a> Checker<'a> {
    pub(super) fn list(&mut self, list: &'a ListLiteral<'a>, env: Env<'a>) -> Result<Value<'a>> {
        let mut points = ArenaVec::with_capacity_in(list.items.len(), self.arena);
        let mut values = ArenaVec::new_in(self.arena);
        let mut stray = None;
        for item in list.items {
            let count = points.len();
            match item.kind {
                ExprKind::Range(first, last) => self.date_range(first, last, env, &mut points)?,
                ExprKind::Date(literal) => points.push(self.table_date(literal, item.span, env)?),
                _ => match self.expr(item, env)? {
                    Value::Scalar(point @ Scalar::Constant(_), Type::Point) => {
                        points.extend(point.instant())
                    }
                    value => {
                        stray.get_or_insert((item, value));
                        values.push(value);
                    }
                },
            }
            if let (Some(&earlier), Some(&later)) = (points[..count].last(), points.get(count))
                && earlier >= later
            {
                let zone = self
                    .tz(env.scope)
                    .map_or(self.context.report_zone, |tz| tz.zone);
                let code = if earlier == later {
                    &codes::REPEATED_DATE
                } else {
                    &codes::UNSORTED_TABLE
                };
                return Err(code
                    .at(self.blame(item.span))
                    .with(label(zone, later))
                    .with(label(zone, earlier)));
            }
        }
        let is_plain = list.covering.is_none() && list.labels.is_none();
        let computed = values.iter().map(|value| {
            if let Value::Scalar(point, Type::Point) = *value {
                Some(point)
            } else {
                None
            }
        });
        match (stray, computed.collect::<Option<Vec<_>>>()) {
            (None, _) if is_plain && list.items.is_empty() => Ok(Value::List(&[])),
            (None, _) => self.table(list, points.into_bump_slice(), env),
            (_, Some(mut computed)) if is_plain => {
                computed.extend(points.iter().map(|&point| Scalar::point(point)));
                let stream = self.computed_points(&computed);
                Ok(self.stream_value(stream))
            }
            _ if is_plain && points.is_empty() => Ok(Value::List(values.into_bump_slice())),
            (Some((item, value)), _) => Err(self.mismatch(item.span, &words::POINT, value)),
        }
    }

    fn table_date(&mut self, literal: DateTime, span: Span, env: Env<'a>) -> Result<Instant> {
        let tz = self.tz(env.scope)?;
        if !tz.zone.skipped_days.is_empty() && tz.zone.skipped_days.contains(&literal.date.to_day())
        {
            return Err(crate::diagnostic::catalogue::data::DATE_SKIPPED
                .at(span)
                .with(literal.date));
        }
        self.instant(literal, span, env)
    }

    /// The first point, then the start of each later day up to the last.
    fn date_range(
        &mut self,
        first: &'a Expr<'a>,
        last: &'a Expr<'a>,
        env: Env<'a>,
        points: &mut ArenaVec<Instant>,
    ) -> Result<()> {
        let mut edge = |expr: &'a Expr<'a>| {
            self.expr(expr, env)
                .and_then(|value| self.fixed_point(value, expr.span))
        };
        let start = edge(first)?;
        let end = edge(last)?;
        if end < start {
            return Err(codes::REVERSED_RANGE
                .at(self.blame(first.span.to(last.span)))
                .with(self.text_at(first.span))
                .with(self.text_at(last.span)));
        }
        let zone = self.tz(env.scope)?.zone;
        let days = zone.day(start).0 + 1..=zone.day(end).0;
        let mut later = vec![];
        self.spend((days.end() - days.start() + 1) as usize)?;
        Grid::daily(zone, MIDNIGHT).append(days, &mut later);
        points.push(start);
        points.extend(later);
        Ok(())
    }

    fn table(
        &mut self,
        list: &'a ListLiteral<'a>,
        points: &'a [Instant],
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let (covered, covering) = match (list.covering, points) {
            (Some(covering), _) => self.covering(covering, env.scope)?,
            (None, []) => return Err(codes::EMPTY_TABLE.at(self.site)),
            (None, [first, .., last] | [first @ last]) => {
                let [from, to] = [first, last].map(|&point| label(self.context.report_zone, point));
                (
                    &self.arena.alloc([Interval::around(points)])[..],
                    self.format(format_args!("{from}..{to}")),
                )
            }
        };
        if let Some(point) = first_uncovered(points, covered) {
            let span = list.covering.map_or(self.site, |covering| covering.span);
            return Err(codes::OUTSIDE_COVERING
                .at(span)
                .with(label(self.tz(env.scope)?.zone, point))
                .with(covering));
        }
        let labels = list
            .labels
            .as_ref()
            .map(|labels| self.row_labels(labels, points.len()))
            .transpose()?;
        let is_date = |expr: &Expr| {
            matches!(
                expr.bare().kind,
                ExprKind::Date(DateTime { time: None, .. })
            )
        };
        let all_dates = list.items.iter().all(|item| {
            if let ExprKind::Range(a, b) = item.kind {
                is_date(a) && is_date(b)
            } else {
                is_date(item)
            }
        });
        let align = match points {
            [] => Align::Any,
            _ if all_dates => Align::days(self.tz(env.scope)?),
            _ => Align::None,
        };
        self.spend(points.len())?;
        let table = Table {
            points,
            labels,
            domain: None,
            covered,
            covering,
            name: None,
            asof: self.asof(env.scope),
            align,
            span: self.site,
            is_declared: list.covering.is_some(),
            built_in: None,
            doubts: &[],
        };
        Ok(Value::Table(self.arena.alloc(table)))
    }

    fn row_labels(&mut self, list: &'a Expr<'a>, rows: usize) -> Result<&'a [Scalar]> {
        let names = self.label_names(list)?;
        if names.len() != rows {
            return Err(codes::LABEL_COUNT
                .at(list.span)
                .with(names.len())
                .with(rows));
        }
        Ok(self
            .arena
            .alloc_slice_fill_iter(names.iter().map(|name| self.text(name))))
    }

    pub(super) fn label_names(&self, list: &'a Expr<'a>) -> Result<&'a [&'a str]> {
        let ExprKind::List(ListLiteral { items, .. }) = list.bare().kind else {
            return Err(codes::LABEL_NOT_A_NAME
                .at(list.span)
                .with(self.text_at(list.span)));
        };
        let names = items.iter().map(|item| {
            item.name().ok_or_else(|| {
                codes::LABEL_NOT_A_NAME
                    .at(item.span)
                    .with(self.text_at(item.span))
            })
        });
        Ok(self.arena.alloc_slice_try_fill_iter(names)?)
    }

    /// The instants covered, and the text by which reports name them.
    pub(super) fn covering(
        &mut self,
        covering: Covering,
        scope: &'a Scope<'a>,
    ) -> Result<(&'a [Interval], &'a str)> {
        let zone = self.tz(scope)?.zone;
        let mut covered = ArenaVec::<Interval>::new_in(self.arena);
        let mut text = bumpalo::collections::String::new_in(self.arena);
        self.spend(covering.ranges.len())?;
        for CoveringRange { first, last } in covering.ranges {
            let mut exact = |edge: DateTime| self.instant(edge, covering.span, Env::of(scope));
            let start = first.map_or(Ok(PAST), &mut exact)?;
            let end = last.map_or(Ok(FUTURE), |last| {
                exact(last).map(|_| zone.day_start(last.date.to_day() + 1))
            })?;
            if end <= start || covered.last().is_some_and(|earlier| start < earlier.end) {
                return Err(codes::COVERING_ORDER.at(covering.span));
            }
            covered.push(Interval::new(start, end));
            let edge = |text: &mut bumpalo::collections::String, date: Option<Date>| {
                date.map(|date| write!(text, "{date}"))
            };
            text.push_str(if text.is_empty() { "" } else { ", " });
            edge(&mut text, first.map(|first| first.date));
            text.push_str("..");
            edge(&mut text, last.map(|last| last.date));
        }
        Ok((covered.into_bump_slice(), text.into_bump_str()))
    }

    /// Using a table's points is what puts it in the coverage summary.
    pub(super) fn table_node(&mut self, table: &Table<'a>) -> Result<NodeId> {
        let texts = table.covering.len() + table.asof.map_or(0, str::len);
        self.spend(
            (table.points.len() + table.covered.len()) / cost::TABLE_POINTS_PER_EXPANSION
                + texts / cost::BYTES_PER_EXPANSION,
        )?;
        let source = self.source(Source {
            name: table.name.unwrap_or(UNNAMED_TABLE),
            covering: table.covering,
            covered: table.covered,
            asof: table.asof,
            label_domain: table.domain,
            undeclared: Some(table.span).filter(|_| !table.is_declared),
            built_in: table.built_in,
            reported_as: SourceId(0),
        });
        let mut parts = vec![self.plan.add_node(
            Node::Table {
                points: table.points,
                source: Some(source),
                dated: table.align != Align::None,
            },
            table.span,
        )];
        for doubt in table.doubts {
            parts.push(self.table_node(doubt)?);
        }
        Ok(self.union_of(parts))
    }

    fn source(&mut self, source: Source<'a>) -> SourceId {
        let sources = &mut self.plan.sources;
        let ids = self
            .source_ids
            .entry((source.name, source.covering, source.asof))
            .or_default();
        // One top-level table read in two zones has one name and two coverages.
        ids.iter()
            .copied()
            .find(|id| sources[id.0 as usize].covered == source.covered)
            .unwrap_or_else(|| {
                ids.push(SourceId(sources.len() as u32));
                sources.push(Source {
                    reported_as: ids[0],
                    ..source
                });
                ids[ids.len() - 1]
            })
    }

    /// `name = … covering: …` replaces the annotations of its parts with its own.
    pub(super) fn claim(
        &mut self,
        value: Value<'a>,
        claim: Covering<'a>,
        name: &'a str,
        span: Span,
        scope: &'a Scope<'a>,
    ) -> Result<Value<'a>> {
        let stream = self.as_stream(value, span)?;
        let (covered, covering) = self.covering(claim, scope)?;
        let source = self.source(Source {
            name,
            covering,
            covered,
            asof: self.asof(scope),
            label_domain: None,
            undeclared: None,
            built_in: None,
            reported_as: SourceId(0),
        });
        let node = self.plan.add_node(
            Node::Claim {
                input: stream.node,
                source,
            },
            claim.span,
        );
        Ok(self.stream_value(Stream { node, ..stream }))
    }
}

pub fn first_uncovered(points: &[Instant], covered: &[Interval]) -> Option<Instant> {
    points
        .iter()
        .copied()
        .find(|&point| interval::holding(covered, point).is_none())
}
