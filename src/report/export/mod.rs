//! A report in the formats that other programs and people read. Users' text stays text in each.

mod days;
mod grid;
mod ics;
mod svg;
mod table;

use super::{Annotation, Outcome, Report};
use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::catalogue::{limits, output};
use crate::diagnostic::{Lang, Result};
use schemars::JsonSchema;
use serde::Serialize;

/// `calendar` is month grids in text, and `svg` a picture of the year.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "ExportFormat")]
pub enum Format {
    Ics,
    Tsv,
    Csv,
    Calendar,
    Svg,
}

impl Format {
    pub const ALL: [Format; 5] = [
        Format::Ics,
        Format::Tsv,
        Format::Csv,
        Format::Calendar,
        Format::Svg,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Format::Ics => "ics",
            Format::Tsv => "tsv",
            Format::Csv => "csv",
            Format::Calendar => "calendar",
            Format::Svg => "svg",
        }
    }
}

/// Writes one report.
pub struct Exporter<'e> {
    pub report: &'e Report,
    /// The whole definition.
    pub source: &'e str,
    pub title: Option<&'e str>,
    pub lang: Lang,
    pub budget: &'e Budget<'e>,
    pub max_bytes: usize,
}

impl Exporter<'_> {
    pub fn write(&self, format: Format) -> Result<String> {
        match format {
            Format::Ics => self.ics(false),
            Format::Tsv => self.table(b'\t'),
            Format::Csv => self.table(b','),
            Format::Calendar => self.grids(),
            Format::Svg => self.svg(),
        }
    }

    /// Called for each row or event, with the length of the text so far.
    fn check(&self, length: usize) -> Result<()> {
        self.budget.spend(cost::ROW_EXPORTED)?;
        if length > self.max_bytes {
            Err(limits::EXPORT_TOO_LARGE.nowhere().with(self.max_bytes))
        } else {
            Ok(())
        }
    }

    /// What to call one expression's points.
    fn name(&self, outcome: &Outcome) -> String {
        let source = outcome.source.lines().next().unwrap_or_default().trim();
        one_line(&match self.title {
            Some(title) if self.report.results.len() > 1 => format!("{title} · {source}"),
            title => title.unwrap_or(source).to_owned(),
        })
    }

    fn note(&self, annotation: &Annotation) -> String {
        note(annotation, self.lang)
    }
}

/// An annotation in words.
pub fn note(
    Annotation {
        from, to, table, ..
    }: &Annotation,
    lang: Lang,
) -> String {
    let covering = table.asof.as_ref().map_or(table.covering.clone(), |asof| {
        format!("{}, asof {asof}", table.covering)
    });
    let note = one_line(&output::UNCOVERED.fill(
        lang,
        &[&from.to_string(), &to.to_string(), &table.source, &covering],
    ));
    table
        .reason
        .map_or(note.clone(), |reason| format!("{note} {reason}"))
}

/// Without line breaks, tabs, or anything else that a terminal or a parser would act on.
pub fn one_line(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// A definition's first line, if that is a comment, names it.
pub fn title_of(source: &str) -> Option<&str> {
    Some(
        source
            .trim_start()
            .lines()
            .next()?
            .strip_prefix('#')?
            .trim_start_matches('#')
            .trim(),
    )
    .filter(|title| !title.is_empty())
}
