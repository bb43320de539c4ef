//! The report for a reader: dates with their weekdays, and what is in doubt.

use super::json::Json;
use super::{Outcome, Report};
use crate::time::civil::{WEEKDAYS, weekday};
use crate::time::label::Labeller;

pub fn report(report: &Report) -> String {
    let mut json = Json::default();
    json.raw(r#"{"warnings":"#).strings(&report.warnings);
    json.raw(r#","annotations":"#).annotations(&report.annotations(), report.tz);
    json.raw(r#","results":"#).array(&report.results, |json, outcome| {
        json.raw(r#"{"line":"#).number(outcome.line).raw(r#","count":"#).number(outcome.points.len());
        json.optional(outcome.stages.as_ref(), |json, stages| {
            json.raw(r#","stages":"#).array(stages, |json, stage| json.stage(stage, report.tz))
        });
        json.raw(r#","dates":"#).array(dates(outcome, report), |json, date| json.string(&date)).raw("}")
    });
    json.raw("}").finish()
}

/// A whole day is a date only on a clock where it is that day. All else shows its time, even midnight.
fn dates(outcome: &Outcome, report: &Report) -> impl Iterator<Item = String> {
    let zone = report.tz.zone;
    let mut labeller = Labeller::new(zone);
    outcome.points.iter().map(move |&point| {
        let wall_day = zone.wall(point).day();
        let mut label = labeller.label(point);
        let date_length = label.find('-').unwrap_or(0) + "-MM-DD".len();
        if outcome.body.whole_day(point).is_some() && zone.starts_day(point) {
            label.truncate(date_length);
        } else if !label.contains('T') {
            label.insert_str(date_length, "T00:00");
        }
        format!("{} {label}", WEEKDAYS[weekday(wall_day)])
    })
}
