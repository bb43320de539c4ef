//! `external`: a table whose rows come with the call.

use super::scope::address;
use super::table::first_uncovered;
use super::value::{Env, Table, Value};
use super::{Checker, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{holidays, supply as codes, tables, words};
use crate::diagnostic::{Code, Kind, Result};
use crate::holidays::Calendar;
use crate::plan::{Align, NamedZone};
use crate::syntax::{self, ast::*};
use crate::time::label::label;
use crate::time::{Date, Instant, Interval, Zone};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Supplied tables, by `binding` or `Premise.binding`.
pub type Supply = BTreeMap<String, Supplied>;

/// One table that the caller gives.
pub struct Supplied {
    pub points: SuppliedPoints,
    pub covering: String,
    pub asof: String,
    pub labels: Option<Vec<String>>,
}

/// In ascending order, without repeats.
pub enum SuppliedPoints {
    Dates(Vec<Date>),
    Instants(Vec<Instant>),
}

/// What a supplied table comes to in one zone.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    points: &'a [Instant],
    covered: &'a [Interval],
    covering: &'a str,
}

/// By the address of the table, and the zone.
pub type Read<'a> = FxHashMap<(usize, &'static Zone), Result<Rows<'a>>>;

impl<'a> Checker<'a> {
    pub(super) fn external(
        &mut self,
        call: &'a Expr<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let (_, premise, binding) = self
            .external
            .filter(|(allowed, ..)| std::ptr::eq(*allowed, call))
            .ok_or_else(|| tables::EXTERNAL_MISPLACED.at(self.site))?;
        let kind = self.required_named(stage, "kind")?;
        let kind = self.one_of(kind.name(), kind.span, &["dates", "instants"])?;
        let domain = stage
            .named("labels")
            .map(|list| self.label_names(list))
            .transpose()?;
        if domain.is_some_and(<[_]>::is_empty) {
            return Err(tables::LABEL_NOT_A_NAME.at(self.site).with("[]"));
        }
        let source = match stage.named("source") {
            Some(source) => self.expr(source, env).and_then(|value| {
                self.text_of(value)
                    .ok_or_else(|| self.mismatch(source.span, &words::STRING, value))
            })?,
            None => env.scope.member(MemberKey::Source).map_or("", |member| {
                self.text_at(member.value.span).trim_matches('"')
            }),
        };
        if source.is_empty() {
            return Err(self.missing(stage, "source", "external(kind: dates, source: \"hr\")"));
        }

        let name = self.format(format_args!("{premise}.{binding}"));
        let tz = self.tz(env.scope)?;
        let site = self.site;
        let Some(supplied) = self.supplied(name, binding) else {
            return self.unsupplied(
                name,
                binding,
                source,
                kind == "dates" && domain.is_none(),
                tz,
            );
        };
        let broken = |code: &'static Code| code.at(site).with(name);
        if matches!(supplied.points, SuppliedPoints::Dates(_)) != (kind == "dates") {
            return Err(broken(&codes::SUPPLY_KIND).with(kind));
        }
        let key = (address(Some(supplied)), tz.zone);
        if !self.supplied_rows.contains_key(&key) {
            let rows = self.rows(supplied, name, env);
            self.supplied_rows.insert(key, rows);
        }
        let Rows {
            points,
            covered,
            covering,
        } = self.supplied_rows[&key].clone()?;
        self.spend(
            supplied
                .labels
                .iter()
                .flatten()
                .map(|label| 1 + label.len() / cost::BYTES_PER_EXPANSION)
                .sum::<usize>()
                / 2,
        )?;
        let labels = match (domain, &supplied.labels) {
            (None, None) => None,
            (Some(domain), Some(labels)) if labels.len() == points.len() => {
                let declared: rustc_hash::FxHashSet<&str> = domain.iter().copied().collect();
                if let Some(label) = labels
                    .iter()
                    .find(|label| !declared.contains(label.as_str()))
                {
                    return Err(broken(&codes::SUPPLY_UNKNOWN_LABEL)
                        .with(label)
                        .with(domain.join(", ")));
                }
                Some(
                    &*self
                        .arena
                        .alloc_slice_fill_iter(labels.iter().map(|label| self.text(label))),
                )
            }
            (None, Some(_)) => return Err(broken(&codes::SUPPLY_UNDECLARED_LABELS)),
            (Some(_), labels) => {
                return Err(broken(&codes::SUPPLY_LABEL_COUNT)
                    .with(labels.as_ref().map_or(0, Vec::len))
                    .with(points.len()));
            }
        };
        let asof = match self.asof(env.scope) {
            // The suffix is data, the same in either language.
            Some(declared) if declared != "latest" && declared != supplied.asof => self.format(
                format_args!("{}（宣言 asof {declared} と不一致）", supplied.asof),
            ),
            _ => &supplied.asof,
        };
        self.spend(asof.len() / cost::BYTES_PER_EXPANSION)?;
        let align = if kind == "dates" {
            Align::days(tz)
        } else {
            Align::None
        };
        Ok(Value::Table(self.arena.alloc(Table {
            points,
            labels,
            domain,
            covered,
            covering,
            name: Some(name),
            asof: Some(asof),
            align,
            span: site,
            is_declared: true,
            built_in: None,
            doubts: &[],
        })))
    }

    fn rows(&mut self, supplied: &'a Supplied, name: &str, env: Env<'a>) -> Result<Rows<'a>> {
        let site = self.site;
        let zone = self.tz(env.scope)?.zone;
        let broken = |code: &'static Code| code.at(site).with(name);
        self.context
            .budget
            .spend(cost::BYTE_PARSED * supplied.covering.len())?;
        let points = match &supplied.points {
            SuppliedPoints::Dates(dates) => {
                self.spend(dates.len() / cost::SUPPLIED_POINTS_PER_EXPANSION)?;
                day_starts(self.arena, dates, zone)
                    .map_err(|date| broken(&codes::SUPPLY_SKIPPED_DATE).with(date))?
            }
            SuppliedPoints::Instants(instants) => instants,
        };
        let covering =
            syntax::parse_covering(self.arena, &supplied.covering).and_then(|covering| {
                self.covering(
                    Covering {
                        span: site,
                        ..covering
                    },
                    env.scope,
                )
            });
        let (covered, covering) = covering.map_err(|fault| {
            if fault.is_limit() {
                fault
            } else {
                broken(&codes::SUPPLY_COVERING).with(&supplied.covering)
            }
        })?;
        self.context.budget.spend(cost::LOOKUP * points.len())?;
        match first_uncovered(points, covered) {
            Some(point) => Err(tables::OUTSIDE_COVERING
                .at(site)
                .with(format_args!("{name} {}", label(zone, point)))
                .with(covering)
                .of_kind(Kind::Supply)),
            None => Ok(Rows {
                points,
                covered,
                covering,
            }),
        }
    }

    fn supplied(&mut self, name: &'a str, binding: &'a str) -> Option<&'a Supplied> {
        let supply = self.context.supply;
        self.supplied_keys.extend([name, binding]);
        supply.get(name).or_else(|| supply.get(binding))
    }

    /// A built-in calendar's holidays, if that is what `source` names.
    fn unsupplied(
        &mut self,
        name: &'a str,
        binding: &'a str,
        source: &'a str,
        is_plain_dates: bool,
        tz: NamedZone<'a>,
    ) -> Result<Value<'a>> {
        let supply = self.context.supply;
        if let Some(code) = source.strip_prefix("holidays:") {
            let calendar = Calendar::named(code).ok_or_else(|| {
                match self.unknown_calendar(code).0.or_at(self.site) {
                    limit if limit.is_limit() => limit,
                    fault => fault.of_kind(Kind::Supply),
                }
            })?;
            if !is_plain_dates {
                return Err(holidays::HOLIDAYS_ARE_DATES
                    .at(self.site)
                    .with(calendar.code)
                    .of_kind(Kind::Supply));
            }
            self.saw(Seen::BuiltInHolidays {
                span: self.site,
                code: calendar.code,
            });
            let table = self.holiday_table(&calendar, name, tz)?;
            return Ok(Value::Table(self.arena.alloc(table)));
        }
        let fault = codes::NOT_SUPPLIED.at(self.site).with(name).with(binding);
        Err(
            match self.meant(
                Name {
                    text: binding,
                    span: self.site,
                },
                supply.keys().map(String::as_str),
            ) {
                Some(given) => fault.with(given.word).hint(&codes::HINT_SUPPLY_KEY),
                None => fault,
            },
        )
    }
}

fn day_starts<'a>(
    arena: &'a bumpalo::Bump,
    dates: &[Date],
    zone: &Zone,
) -> std::result::Result<&'a [Instant], Date> {
    let starts = dates.iter().map(|&date| {
        if zone.skipped_days.contains(&date.to_day()) {
            Err(date)
        } else {
            Ok(zone.day_start(date.to_day()))
        }
    });
    Ok(arena.alloc_slice_try_fill_iter(starts)?)
}
