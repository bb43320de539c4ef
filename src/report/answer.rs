//! The language's report. These types are its one declaration: the JSON, its schema and the TypeScript types follow from them.

use super::{Dates, Label, Points};
use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::{Lang, Result};
use crate::plan::{Align, NamedZone, Source, SourceId};
use crate::time::{DAY, Date, Day, Instant, Interval, Zone};
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

/// The points of a definition in one range.
#[derive(Serialize, JsonSchema)]
pub struct Report {
    /// The language's version.
    pub version: &'static str,
    /// The zone in which the range was read and the dates are written.
    pub tz: String,
    /// The first day of the range.
    pub(crate) from: Date,
    /// The day after its last.
    pub(crate) to: Date,
    // Warnings and coverage come first, so that a client that cuts a long report leaves them.
    /// Each begins with its code, such as `window-clip:`.
    pub warnings: Vec<String>,
    /// The tables that the answer depends on.
    pub coverage: Vec<Coverage>,
    /// One for each body expression.
    pub results: Vec<Outcome>,
    #[serde(skip)]
    pub(crate) zone: &'static Zone,
    /// Monday is 0.
    #[serde(skip)]
    pub(crate) week_start: usize,
}

/// One body expression's answer.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Result")]
pub struct Outcome {
    /// The lines that the expression spans.
    pub source: String,
    /// Counted from 1.
    pub line: usize,
    /// A stable identifier, as iCalendar uses.
    pub uid: String,
    /// The stretches in which the dates may be wrong.
    pub annotations: Vec<Annotation>,
    pub(crate) grain: Option<Grain>,
    /// Present with `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stages: Option<Vec<StageCount>>,
    /// The points, on the clock of `tz`.
    pub dates: Dates,
    /// Each point's label, when the expression names exactly one labelled binding.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labels: Option<Vec<Option<Arc<str>>>>,
    /// The same points, in milliseconds since 1970 UTC.
    pub points: Points,
    /// The zone in which a point at a day's start stands for that whole day.
    #[serde(skip)]
    pub(crate) days_in: Option<&'static Zone>,
}

/// A table, as a report names it.
#[derive(Serialize, JsonSchema)]
pub struct TableName {
    /// The table's name.
    pub source: String,
    /// The period in which the table is complete, as written.
    pub covering: String,
    /// The data's edition.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asof: Option<String>,
    /// For a built-in calendar: why its dates are in doubt where it does not cover them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    #[serde(skip)]
    id: SourceId,
}

/// A period in which the answer may be wrong, because it depends on a table that does not cover it.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Annotation {
    #[schemars(extend("const" = "out-of-coverage"))]
    kind: &'static str,
    /// Included.
    pub from: Label,
    /// Excluded.
    pub to: Label,
    from_ms: i64,
    to_ms: i64,
    /// The table that falls short.
    #[serde(flatten)]
    pub table: Arc<TableName>,
}

/// A table that the answer depends on. An open edge is null.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Coverage {
    /// Which table it is.
    #[serde(flatten)]
    pub table: Arc<TableName>,
    /// The covering has an open edge.
    concluded: bool,
    /// Days from the report's `to` until the table runs out; negative if it has already.
    pub runway_days: Option<i64>,
    start_ms: Option<i64>,
    end_ms: Option<i64>,
    start: Option<Label>,
    end: Option<Label>,
    /// The labels that the table's points may have.
    #[serde(skip_serializing_if = "Option::is_none")]
    label_domain: Option<Vec<String>>,
}

/// The grid that a result's points lie on.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Grain {
    Civil {
        /// In days.
        step: i64,
        phase: i64,
        /// Milliseconds after midnight.
        off: i64,
        tz: String,
    },
    Elapsed {
        /// In milliseconds.
        step: i64,
        phase: i64,
    },
}

/// The points of the range after one stage of a pipeline.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Stage")]
pub struct StageCount {
    pub stage: String,
    pub count: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<Label>,
    /// How many windows the points are grouped in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub windows: Option<i64>,
    /// How many annotations there are so far.
    pub annotations: usize,
}

impl Report {
    pub(crate) fn range(&self) -> Interval {
        self.zone.days(self.from.to_day(), self.to.to_day())
    }

    pub(crate) fn annotations(&self) -> Vec<Annotation> {
        joined(
            self.results
                .iter()
                .flat_map(|outcome| &outcome.annotations)
                .cloned(),
        )
    }

    pub(crate) fn point_count(&self) -> usize {
        self.results
            .iter()
            .map(|outcome| outcome.instants().len())
            .sum()
    }

    /// Whether a calendar of it would hold anything.
    pub(crate) fn has_events(&self) -> bool {
        self.point_count() > 0
            || self
                .results
                .iter()
                .any(|outcome| !outcome.annotations.is_empty())
    }
}

impl Outcome {
    pub(crate) fn instants(&self) -> &[Instant] {
        self.dates.instants()
    }

    pub(crate) fn label(&self, position: usize) -> Option<&str> {
        self.labels.as_ref()?[position].as_deref()
    }

    /// The date that a point stands for, unless it is a time.
    pub(crate) fn whole_day(&self, point: Instant) -> Option<Day> {
        self.days_in
            .filter(|zone| zone.starts_day(point))
            .map(|zone| zone.day(point))
    }
}

impl TableName {
    pub(crate) fn of(source: &Source, lang: Lang) -> Arc<TableName> {
        Arc::new(TableName {
            source: source.name.into(),
            covering: source.covering.into(),
            asof: source.asof.map(String::from),
            reason: source.built_in.map(|built_in| built_in.reason.text(lang)),
            id: source.reported_as,
        })
    }
}

impl Annotation {
    /// In order of time.
    pub(crate) fn of_gaps(
        gaps: impl Iterator<Item = (Arc<TableName>, Interval)>,
        zone: &'static Zone,
        budget: &Budget,
    ) -> Result<Vec<Annotation>> {
        let each = gaps.map(|(table, stretch)| Annotation::paid_for(stretch, table, zone, budget));
        let mut annotations = each.collect::<Result<Vec<_>>>()?;
        annotations.sort_by_key(Annotation::stretch);
        Ok(annotations)
    }

    /// Each repeats its table's texts, which the budget is charged for.
    fn paid_for(
        stretch: Interval,
        table: Arc<TableName>,
        zone: &'static Zone,
        budget: &Budget,
    ) -> Result<Annotation> {
        let bytes =
            table.source.len() + table.covering.len() + table.asof.as_ref().map_or(0, String::len);
        budget.reserve(bytes)?;
        budget.spend(cost::ANNOTATION_WRITTEN)?;
        Ok(Annotation {
            kind: "out-of-coverage",
            from: Label::of_edge(zone, stretch.start),
            to: Label::of_edge(zone, stretch.end),
            from_ms: stretch.start.0,
            to_ms: stretch.end.0,
            table,
        })
    }

    pub(crate) fn stretch(&self) -> Interval {
        Interval::new(Instant(self.from_ms), Instant(self.to_ms))
    }
}

/// The annotations of several expressions, each once, in order of time.
pub fn joined(annotations: impl IntoIterator<Item = Annotation>) -> Vec<Annotation> {
    let mut annotations = Vec::from_iter(annotations);
    annotations.sort_by_key(|annotation| (annotation.table.id, annotation.stretch()));
    annotations.dedup_by(|next, kept| {
        let continues = next.table.id == kept.table.id && next.from_ms <= kept.to_ms;
        if continues && next.to_ms > kept.to_ms {
            kept.to = next.to;
            kept.to_ms = next.to_ms;
        }
        continues
    });
    annotations.sort_by_key(Annotation::stretch);
    annotations
}

impl Coverage {
    pub(crate) fn new(
        source: &Source,
        table: Arc<TableName>,
        range: Interval,
        zone: &'static Zone,
    ) -> Coverage {
        let start = source
            .covered
            .first()
            .map(|first| first.start)
            .filter(|start| start.is_finite());
        let end = source
            .covered
            .last()
            .map(|last| last.end)
            .filter(|end| end.is_finite());
        Coverage {
            table,
            concluded: start.is_none() || end.is_none(),
            runway_days: end.map(|end| (end - range.end + DAY / 2).div_euclid(DAY)),
            start_ms: start.map(|start| start.0),
            end_ms: end.map(|end| end.0),
            start: start.map(|start| Label::of_edge(zone, start)),
            end: end.map(|end| Label::of_edge(zone, end)),
            label_domain: source
                .label_domain
                .map(|labels| labels.iter().map(|&label| label.into()).collect()),
        }
    }
}

impl Grain {
    pub fn of(align: Align) -> Option<Grain> {
        match align {
            Align::None | Align::Any => None,
            Align::Elapsed { step, phase } => Some(Grain::Elapsed {
                step: step.0,
                phase: phase.0,
            }),
            Align::Civil {
                days,
                phase,
                time,
                tz: NamedZone { name, .. },
            } => Some(Grain::Civil {
                step: days,
                phase: phase.0,
                off: time.0,
                tz: name.into(),
            }),
        }
    }
}
