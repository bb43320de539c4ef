//! `why`.

use super::args::END_OF_TIME;
use super::definition::Setting;
use super::list::{ARENA_BYTES, with_definition};
use super::{Answer, Args, Caller};
use crate::diagnostic::catalogue::steps;
use crate::eval::Evaluator;
use crate::report::json::Json;
use crate::report::why::{Step, Tracer};
use crate::time::Date;
use crate::time::label::label;
use bumpalo::Bump;

/// How far to look for the nearest points on other days.
const REACH_YEARS: i32 = 10;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let date = args.only(&["source", "date", "tz", "supply"])?.date("date")?;
    with_definition(args, caller, |definition, setting| {
        let (tz, day_after) = (setting.tz, Date::of_day(date.number() + 1));
        let reading = setting.reading(definition, (date, day_after), false);
        let earlier = tz.zone.days(date.plus_years(-REACH_YEARS).max(Date::new_year(1)).number(), date.number());
        let later = tz.zone.days(day_after.number(), day_after.plus_years(REACH_YEARS).min(END_OF_TIME).number());
        let refusal = |fault| definition.refusal(fault);
        let (points, annotations) = reading.last_answer(caller.budget, 12).map_err(refusal)?;

        // The story has a plan and a run of its own, so that the answer above is exactly what `list` gives.
        let arena = Bump::with_capacity(ARENA_BYTES);
        let plan = &Setting { stepwise: true, ..setting }.define(&arena, definition.lines.text)?.plan;
        let body = plan.last_body();
        let traced = Evaluator::run_unchecked(plan, reading.range, tz.zone, caller.budget, |evaluator| {
            let tracer = Tracer::new(evaluator, plan, &definition.lines, tz.zone, caller.lang);
            let mut steps = tracer.trace(body, reading.range, &points, &annotations)?;
            // Data that is unfit years away does not make this day's answer wrong.
            let nearest =
                [evaluator.last_in(body.node, earlier), evaluator.first_in(body.node, later)].map(|found| match found {
                    Err(fault) if !fault.is_limit() => {
                        let span = fault.span.unwrap_or(body.span);
                        let text = steps::SEARCH_STOPPED.fill(caller.lang, &[&fault.message(caller.lang)]);
                        steps.push(Step {
                            line: definition.lines.number(span.start),
                            stage: definition.lines.excerpt(span),
                            text,
                        });
                        Ok(None)
                    }
                    found => found,
                });
            let [previous, next] = nearest;
            Ok((steps, previous?, next?))
        });
        let (steps, previous, next) = traced.map_err(refusal)?;

        let mut json = Json::default();
        json.raw(r#"{"fires":"#).raw(if points.is_empty() { "false" } else { "true" });
        json.raw(r#","steps":"#).array(&steps, |json, Step { line, stage, text }| {
            json.raw(r#"{"line":"#).number(*line).raw(r#","stage":"#).string(stage).raw(r#","text":"#).string(text).raw("}")
        });
        for (key, nearest) in [(r#","previous":"#, previous), (r#","next":"#, next)] {
            json.raw(key).or_null(nearest, |json, point| json.string(&label(tz.zone, point)));
        }
        Ok(json.raw(r#","annotations":"#).annotations(&annotations, tz).raw(r#","dates":"#).dates(&points, tz).raw("}").finish())
    })
}
