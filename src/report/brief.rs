//! The report for a reader: dates with their weekdays, and what is in doubt.

use super::{Annotation, Outcome, Report, StageCount};
use crate::time::Zone;
use crate::time::civil::{WEEKDAYS, weekday};
use schemars::JsonSchema;
use serde::Serialize;

/// The answer to `list` or `next` with `brief`.
#[derive(Serialize, JsonSchema)]
pub struct Brief {
    pub warnings: Vec<String>,
    pub annotations: Vec<Annotation>,
    pub results: Vec<BriefResult>,
}

/// One body expression's dates.
#[derive(Serialize, JsonSchema)]
pub struct BriefResult {
    /// Counted from 1.
    line: usize,
    pub count: usize,
    /// Present with `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<Vec<StageCount>>,
    /// Each has its weekday: `Mon 2027-01-04`, or `Mon 2027-01-04T00:00` for a time.
    pub dates: Vec<String>,
}

impl Brief {
    pub fn of(report: Report) -> Brief {
        let annotations = report.annotations();
        let result = |outcome: Outcome| BriefResult {
            line: outcome.line,
            count: outcome.instants().len(),
            dates: dates(&outcome, report.zone).collect(),
            stages: outcome.stages,
        };
        Brief {
            warnings: report.warnings,
            annotations,
            results: report.results.into_iter().map(result).collect(),
        }
    }
}

/// A whole day is a date only on a clock where it is that day. All else shows its time, even midnight.
fn dates(outcome: &Outcome, zone: &Zone) -> impl Iterator<Item = String> {
    outcome
        .instants()
        .iter()
        .zip(outcome.dates.labels())
        .map(move |(&point, mut label)| {
            let date_length = label.find('-').unwrap_or(0) + "-MM-DD".len();
            if outcome.days_in.is_some_and(|own| own.starts_day(point)) && zone.starts_day(point) {
                label.truncate(date_length);
            } else if !label.contains('T') {
                label.insert_str(date_length, "T00:00");
            }
            format!("{} {label}", WEEKDAYS[weekday(zone.wall(point).day())])
        })
}
