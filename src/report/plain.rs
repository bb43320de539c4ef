//! Plain text for a terminal. Where it lists dates, each has a line, and every other line begins with `#`.

use super::brief::Brief;
use super::export::{note, one_line};
use super::{Annotation, Report, StageCount, TableName};
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::output as words;

pub fn comment(text: &str) -> String {
    format!("# {}\n", one_line(text))
}

pub fn comments(texts: &[String]) -> String {
    texts.iter().map(|text| comment(text)).collect()
}

/// `side` is empty, or says which of two definitions it belongs to.
pub fn annotation(annotation: &Annotation, side: &str, lang: Lang) -> String {
    comment(&format!("⚠ {side}{}", note(annotation, lang)))
}

fn heading(index: usize, count: usize, lang: Lang) -> String {
    comment(&words::EXPRESSION.fill(lang, &[&(index + 1).to_string(), &count.to_string()]))
}

fn stage_lines(stages: &Option<Vec<StageCount>>) -> impl Iterator<Item = String> {
    stages
        .iter()
        .flatten()
        .map(|StageCount { stage, count, .. }| comment(&format!("explain: {count:>7}  {stage}")))
}

pub fn brief(brief: &Brief, lang: Lang) -> String {
    let mut text = String::new();
    for (index, result) in brief.results.iter().enumerate() {
        if brief.results.len() > 1 {
            text += &heading(index, result.count, lang);
        }
        text.extend(result.dates.iter().flat_map(|date| [date, "\n"]));
        text.extend(stage_lines(&result.stages));
    }
    text.extend(
        brief
            .annotations
            .iter()
            .map(|gap| annotation(gap, "", lang)),
    );
    text
}

pub fn report(report: &Report, lang: Lang, with_points: bool) -> String {
    let mut text = String::new();
    for (index, outcome) in report.results.iter().enumerate() {
        let count = outcome.instants().len();
        if report.results.len() > 1 {
            text += &heading(index, count, lang);
        } else if count == 0 {
            text += &comment(
                &words::NO_POINTS.fill(lang, &[&report.from.to_string(), &report.to.to_string()]),
            );
        }
        if with_points {
            text.extend(outcome.dates.labels().map(|date| date + "\n"));
        }
        text.extend(
            outcome
                .annotations
                .iter()
                .map(|gap| annotation(gap, "", lang)),
        );
        text.extend(stage_lines(&outcome.stages));
    }
    for coverage in &report.coverage {
        let TableName {
            source,
            covering,
            asof,
            ..
        } = &*coverage.table;
        let name = asof
            .as_ref()
            .map_or(source.clone(), |asof| format!("{source} (asof {asof})"));
        text += &comment(&match coverage.runway_days {
            Some(days) => words::COVERAGE.fill(lang, &[&name, covering, &days.to_string()]),
            None => words::COVERAGE_OPEN.fill(lang, &[&name, covering]),
        });
    }
    text
}
