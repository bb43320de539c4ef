//! `why`.

use super::args::END_OF_TIME;
use super::list::with_definition;
use super::{Answer, Args, Caller};
use crate::diagnostic::catalogue::limits;
use crate::eval::Evaluator;
use crate::report::json::Json;
use crate::report::why::Tracer;
use crate::time::Date;
use crate::time::label::label;

/// How far to look for the nearest points on other days.
const REACH_YEARS: i32 = 10;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let date = args.only(&["source", "date", "tz", "supply"])?.date("date")?;
    with_definition(args, caller, true, |definition, setting| {
        let (plan, tz, day_after) = (&definition.plan, setting.tz, Date::of_day(date.number() + 1));
        let (body, _) = plan.bodies.last().expect("a checked definition has a body");
        let reading = setting.reading(definition, (date, day_after), false);
        let earlier = tz.zone.days(date.plus_years(-REACH_YEARS).max(Date::new_year(1)).number(), date.number());
        let later = tz.zone.days(day_after.number(), day_after.plus_years(REACH_YEARS).min(END_OF_TIME).number());
        let answer = Evaluator::run(plan, reading.range, tz.zone, caller.budget, |evaluator| {
            let too_many = || limits::TOO_MANY_POINTS.nowhere().with(reading.max_points);
            let points = evaluator.points_up_to(body.node, reading.range, reading.max_points)?.ok_or_else(too_many)?;
            let steps = Tracer::new(evaluator, plan, &definition.lines, tz.zone, caller.lang).trace(
                body.span,
                body.node,
                reading.range,
                &points,
            )?;
            let mut json = Json::default();
            json.raw(r#"{"fires":"#).raw(if points.is_empty() { "false" } else { "true" }).raw(r#","steps":"#).array(
                &steps,
                |json, step| {
                    json.raw(r#"{"line":"#)
                        .number(step.line)
                        .raw(r#","stage":"#)
                        .string(&step.stage)
                        .raw(r#","text":"#)
                        .string(&step.text)
                        .raw("}")
                },
            );
            for (key, nearest) in [
                (r#","previous":"#, evaluator.last_in(body.node, earlier)?),
                (r#","next":"#, evaluator.first_in(body.node, later)?),
            ] {
                json.raw(key).or_null(nearest, |json, point| json.string(&label(tz.zone, point)));
            }
            json.raw(r#","annotations":"#).annotations(&reading.annotations(evaluator, body.node)?, tz);
            json.raw(r#","dates":"#).dates(&points, tz).raw("}");
            caller.budget.spend(12 * points.len()).map(|()| json.finish())
        });
        answer.map_err(|fault| definition.refusal(fault))
    })
}
