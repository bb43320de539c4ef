//! A report in the formats that other programs and people read. Users' text stays text in each.

mod days;
mod grid;
mod ics;
mod svg;
mod table;

use super::{Annotation, Outcome, Report};
use crate::budget::Budget;
use crate::diagnostic::catalogue::{limits, output};
use crate::diagnostic::{Lang, Result};

pub const FORMATS: [&str; 5] = ["ics", "tsv", "csv", "calendar", "svg"];

pub struct Export<'e> {
    pub report: &'e Report<'e>,
    pub title: Option<&'e str>,
    pub lang: Lang,
    pub budget: &'e Budget<'e>,
    pub max_bytes: usize,
}

impl Export<'_> {
    /// `format` is one of `FORMATS`, or `ics-series`.
    pub fn write(&self, format: &str) -> Result<String> {
        match format {
            "ics" | "ics-series" => self.ics(format == "ics-series"),
            "tsv" => self.table(b'\t'),
            "csv" => self.table(b','),
            "calendar" => self.grids(),
            _ => self.svg(),
        }
    }

    /// Called for each row or event, with the length of the text so far.
    fn check(&self, length: usize) -> Result<()> {
        self.budget.spend(60)?;
        if length > self.max_bytes { Err(limits::EXPORT_TOO_LARGE.nowhere().with(self.max_bytes)) } else { Ok(()) }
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
        note(annotation, self.report, self.lang)
    }
}

/// An annotation in words.
pub fn note(annotation: &Annotation, report: &Report, lang: Lang) -> String {
    let ([from, to], source) = (annotation.edge_labels(report.tz), annotation.source);
    let covering = source.asof.map_or(source.covering.into(), |asof| format!("{}, asof {asof}", source.covering));
    one_line(&output::UNCOVERED.fill(lang, &[&from, &to, source.name, &covering]))
}

/// Without line breaks, tabs, or anything else that a terminal or a parser would act on.
pub fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}'), " ")
}

/// A definition's first line, if that is a comment, names it.
pub fn title_of(source: &str) -> Option<&str> {
    Some(source.trim_start().lines().next()?.strip_prefix('#')?.trim_start_matches('#').trim()).filter(|title| !title.is_empty())
}
