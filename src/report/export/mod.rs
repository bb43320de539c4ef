//! A report in the formats that other programs and people read. Users' text stays text in each.

mod days;
mod grid;
mod ics;
mod identity;
mod svg;
mod table;

pub use ics::{Alarm, Events};

use super::{Annotation, Outcome, Report};
use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::catalogue::{holidays, output};
use crate::diagnostic::{Lang, Result, shortened};
use schemars::JsonSchema;
use serde::Serialize;
use std::cell::Cell;

/// `calendar` is month grids in text, and `svg` a picture of the year. The last three are the rule itself.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "ExportFormat")]
pub enum Format {
    Ics,
    Tsv,
    Csv,
    Calendar,
    Svg,
    Cron,
    Rrule,
    Systemd,
}

impl Format {
    pub const ALL: [Format; 8] = [
        Format::Ics,
        Format::Tsv,
        Format::Csv,
        Format::Calendar,
        Format::Svg,
        Format::Cron,
        Format::Rrule,
        Format::Systemd,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Format::Ics => "ics",
            Format::Tsv => "tsv",
            Format::Csv => "csv",
            Format::Calendar => "calendar",
            Format::Svg => "svg",
            Format::Cron => "cron",
            Format::Rrule => "rrule",
            Format::Systemd => "systemd",
        }
    }

    pub fn is_rule(self) -> bool {
        matches!(self, Format::Cron | Format::Rrule | Format::Systemd)
    }
}

/// Writes one report.
pub struct Exporter<'e> {
    pub report: &'e Report,
    pub title: Option<&'e str>,
    /// Stands in for a missing title, but does not identify the schedule.
    pub file_name: Option<&'e str>,
    pub lang: Lang,
    pub budget: &'e Budget<'e>,
    /// The length of the text that the budget has been charged for.
    pub paid: Cell<usize>,
}

impl Exporter<'_> {
    /// Called for each row or event, with the length of the text so far.
    fn check(&self, length: usize) -> Result<()> {
        let added = length.saturating_sub(self.paid.replace(length));
        self.budget.spend(cost::ROW_EXPORTED + added)?;
        self.budget.allows(length)
    }

    /// What to call one expression's points.
    fn name(&self, outcome: &Outcome) -> String {
        _ = self
            .budget
            .spend(cost::BYTE_WRITTEN * self.title.map_or(0, str::len));
        let source = abridged(&outcome.source);
        one_line(&match self.title.or(self.file_name) {
            Some(title) if self.report.results.len() > 1 => format!("{title} · {source}"),
            title => title.map_or(source, String::from),
        })
    }

    fn note(&self, annotation: &Annotation) -> String {
        note(annotation, self.lang)
    }
}

/// An expression's first line, short enough to repeat in each event or row.
fn abridged(source: &str) -> String {
    const LONGEST: usize = 48;
    shortened(
        source.lines().next().unwrap_or_default().trim().into(),
        LONGEST,
    )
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

/// A definition's first line, if that is a comment, names it. The heading of a written-out calendar names only that.
pub fn title_of(source: &str) -> Option<&str> {
    let comment = source
        .trim_start()
        .lines()
        .next()?
        .strip_prefix('#')?
        .trim_start_matches('#')
        .trim();
    let is_of_calendar = |lang| {
        let heading = holidays::NOTE_TITLE.fill(lang, &["\0", "\0"]);
        heading.split('\0').all(|piece| comment.contains(piece))
    };
    Some(comment)
        .filter(|comment| !comment.is_empty() && !Lang::ALL.into_iter().any(is_of_calendar))
}
