//! `why`.

use super::args::END_OF_TIME;
use super::definition::{Definition, Setting};
use super::list::{ARENA_BYTES, each_once, report, with_definition};
use super::{Answer, Args, Caller};
use crate::check::Purpose;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::steps;
use crate::eval::Evaluator;
use crate::plan::Body;
use crate::report::json::Json;
use crate::report::why::{Step, Tracer};
use crate::report::{Reader, Report, joined};
use crate::time::label::label;
use crate::time::{Date, Instant, Interval};
use bumpalo::Bump;

/// How far to look for the nearest points on other days.
const REACH_YEARS: i32 = 10;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let date = args.only(&["source", "date", "tz", "supply"])?.date("date")?;
    with_definition(args, caller, |definition, setting| {
        let tz = setting.tz;
        let refusal = |fault| definition.refusal(fault);
        let day = report(definition, setting, (date, Date::of_day(date.to_day() + 1)), false, None).map_err(refusal)?;
        let mut steps = story(definition, setting, &day)?;
        let mut points: Vec<Instant> = day.results.iter().flat_map(|outcome| &outcome.points).copied().collect();
        points.sort();
        points.dedup();

        let mut answer = || {
            let evaluator = &mut Evaluator::new(&definition.plan, day.range(), tz.zone, caller.budget)?;
            let first = date.plus_years(-REACH_YEARS).max(Date::new_year(1));
            let reach = tz.zone.days(first.to_day(), day.to.plus_years(REACH_YEARS).min(END_OF_TIME).to_day());
            let mut search = Search { definition, setting, evaluator, day: day.range(), steps: &mut steps };
            let previous = search.nearest(Interval::new(reach.start, day.range().start))?;
            let next = search.nearest(Interval::new(day.range().end, reach.end))?;

            // The neighbours are the nearest only if nothing is in doubt on the way to them.
            let range = Interval::new(previous.unwrap_or(reach.start), next.map_or(reach.end, |next| next.next()));
            let reader = Reader { range, ..setting.reader(definition, (day.from, day.to), false) };
            let mut annotations = vec![];
            for body in &definition.plan.bodies {
                annotations.extend(reader.annotations(evaluator, body, body.node)?);
            }
            let mut warnings = day.warnings.clone();
            if !warnings.iter().any(|warning| warning.starts_with("withheld:")) {
                warnings.extend(reader.withheld_warnings(evaluator, Interval::new(day.range().end, range.end), caller.lang)?);
            }
            Ok((previous, next, joined(annotations), each_once(warnings)))
        };
        let (previous, next, annotations, warnings) = answer().map_err(refusal)?;

        let mut json = Json::default();
        json.raw(r#"{"fires":"#).raw(if points.is_empty() { "false" } else { "true" });
        json.raw(r#","warnings":"#).strings(&warnings);
        json.raw(r#","steps":"#).array(&steps, |json, Step { line, stage, text }| {
            json.raw(r#"{"line":"#).number(*line).raw(r#","stage":"#).string(stage).raw(r#","text":"#).string(text).raw("}")
        });
        for (key, nearest) in [(r#","previous":"#, previous), (r#","next":"#, next)] {
            json.raw(key).or_null(nearest, |json, point| json.string(&label(tz.zone, point)));
        }
        Ok(json.raw(r#","annotations":"#).annotations(&annotations, tz).raw(r#","dates":"#).dates(&points, tz).raw("}").finish())
    })
}

/// The steps have a plan of their own, so that the answer is exactly what `list` gives.
fn story(definition: &Definition, setting: Setting, day: &Report) -> Answer<Vec<Step>> {
    let arena = Bump::with_capacity(ARENA_BYTES);
    let plan = &Setting { purpose: Purpose::Steps, ..setting }.define(&arena, definition.lines.text)?.plan;
    let Caller { lang, budget, .. } = setting.caller;
    let trace = || {
        let evaluator = &mut Evaluator::new(plan, day.range(), setting.tz.zone, budget)?;
        let mut steps = vec![];
        for (body, outcome) in plan.bodies.iter().zip(&day.results) {
            let tracer = Tracer::new(evaluator, plan, &definition.lines, setting.tz.zone, lang);
            steps.extend(tracer.trace(body, day.range(), &outcome.points, &outcome.annotations)?);
        }
        Ok(steps)
    };
    trace().map_err(|fault| definition.refusal(fault))
}

/// Looks for the points next to a day.
struct Search<'s, 'a> {
    definition: &'a Definition<'a>,
    setting: Setting<'a>,
    evaluator: &'s mut Evaluator<'a>,
    day: Interval,
    steps: &'s mut Vec<Step>,
}

impl Search<'_, '_> {
    /// The point of any expression that is nearest to the day. Data that is unfit years away does not make
    /// the day's own answer wrong, so it only adds a step.
    fn nearest(&mut self, stretch: Interval) -> Result<Option<Instant>> {
        let Definition { plan, lines, .. } = self.definition;
        match self.checked_nearest(&plan.bodies, stretch) {
            Err(fault) if !fault.is_limit() => {
                let lang = self.setting.caller.lang;
                let span = fault.span.unwrap_or(plan.bodies[0].span);
                let text = steps::SEARCH_STOPPED.fill(lang, &[&fault.message(lang)]);
                self.steps.push(Step { line: lines.number(span.start), stage: lines.excerpt(span), text });
                Ok(None)
            }
            found => found,
        }
    }

    fn checked_nearest(&mut self, bodies: &[Body], mut stretch: Interval) -> Result<Option<Instant>> {
        let mut nearest = None;
        for body in bodies {
            if stretch.start >= self.day.end {
                nearest = self.evaluator.first_in(body.node, stretch)?.or(nearest);
                stretch.end = nearest.unwrap_or(stretch.end);
            } else {
                nearest = self.evaluator.last_in(body.node, stretch)?.or(nearest);
                stretch.start = nearest.unwrap_or(stretch.start);
            }
        }
        if let Some(point) = nearest.filter(|&point| !self.evaluator.has_checked(point)) {
            Evaluator::checked(
                &self.definition.plan,
                Interval::instant(point),
                self.setting.tz.zone,
                self.setting.caller.budget,
            )?;
        }
        Ok(nearest)
    }
}
