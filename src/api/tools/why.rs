//! `why`: why a definition fires on a date, or why not.

use crate::api::args::request;
use crate::api::argument::{END_OF_TIME, SourceText};
use crate::api::definition::{Definition, Setting};
use crate::api::listing::{self, Wanted};
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Printing, Printout};
use crate::check::{Purpose, Supply};
use crate::diagnostic::catalogue::{output, steps};
use crate::diagnostic::{Phrase, Result};
use crate::eval::Evaluator;
use crate::plan::NamedZone;
use crate::report::why::{Step, Tracer};
use crate::report::{Annotation, Dates, Label, Reader, Report, joined, plain};
use crate::time::{Date, Instant, Interval};
use schemars::JsonSchema;
use serde::Serialize;

/// How far to look for the nearest points on other days.
const REACH_YEARS: i32 = 10;

/// The tool.
pub struct Why;

request! {
    /// What `why` takes.
    WhyRequest<'v> {
        source: SourceText<'v>,
        date: Date,
        tz: NamedZone<'v>,
        supply: Supply,
    }
}

/// What a definition does on one day.
#[derive(Serialize, JsonSchema)]
pub struct Explanation {
    /// Whether any expression has a point on that day.
    fires: bool,
    warnings: Vec<String>,
    /// What each stage did.
    steps: Vec<Step>,
    /// The nearest point on an earlier day, within ten years.
    previous: Option<Label>,
    /// The nearest point on a later day, within ten years.
    next: Option<Label>,
    /// From `previous` to `next`.
    annotations: Vec<Annotation>,
    /// The points on that day.
    dates: Dates,
}

impl Tool for Why {
    const ABOUT: About = About {
        name: "why",
        title: "Explain one date",
        description: "Why a definition fires on a date, or why not, stage by stage, with the nearest dates before and after.",
        summary: Phrase {
            en: "why it fires on a date, or why not",
            ja: "その日が該当する理由、しない理由",
        },
        function: "why",
        signatures: &[Overload::sole("WhyInput", "Explanation")],
        outputs: &[],
    };

    type Request<'v> = WhyRequest<'v>;
    type Answer = Explanation;

    fn run(request: &WhyRequest, call: Call) -> Answer<Explanation> {
        let setting = Setting::new(request.tz, &request.supply, call);
        let dates = (request.date, Date::of_day(request.date.to_day() + 1));
        let (day, mut explanation) = setting.with_definition(request.source.0, |definition| {
            let day = listing::report(definition, setting, dates, false, Wanted::All)?;
            let explanation = surroundings(definition, setting, &day)?;
            Ok((day, explanation))
        })?;
        // The steps have a plan of their own, so that the answer is exactly what `list` gives.
        let stepwise = Setting {
            purpose: Purpose::Steps,
            ..setting
        };
        let steps = stepwise.with_definition(request.source.0, |definition| {
            story(definition, setting, &day)
        })?;
        explanation.steps.splice(..0, steps);
        Ok(explanation)
    }

    fn print(
        request: &WhyRequest,
        answer: &Explanation,
        _: &Printing,
        call: Call,
    ) -> Answer<Printout> {
        let verdict = if answer.fires {
            &output::DOES_FIRE
        } else {
            &output::DOES_NOT_FIRE
        };
        let mut stdout = plain::comment(&verdict.fill(call.lang, &[&request.date.to_string()]));
        stdout.extend(
            answer
                .steps
                .iter()
                .map(|step| plain::comment(&format!("{:>3}: {}", step.line, step.text))),
        );
        stdout.extend(answer.dates.labels().map(|date| date + "\n"));
        let [previous, next] = [answer.previous, answer.next]
            .map(|nearest| nearest.map_or("-".into(), |date| date.to_string()));
        stdout += &plain::comment(&output::NEIGHBOURS.fill(call.lang, &[&previous, &next]));
        stdout.extend(
            answer
                .annotations
                .iter()
                .map(|gap| plain::annotation(gap, "", call.lang)),
        );
        Ok(Printout {
            stdout,
            stderr: plain::comments(&answer.warnings),
            status: 0,
        })
    }
}

fn story(
    definition: &Definition,
    Setting { tz, call, .. }: Setting,
    day: &Report,
) -> Result<Vec<Step>> {
    let Definition { plan, lines, .. } = definition;
    let evaluator = &mut Evaluator::new(plan, day.range(), tz.zone, call.budget)?;
    let mut steps = vec![];
    for (body, outcome) in plan.bodies.iter().zip(&day.results) {
        let tracer = Tracer::new(evaluator, plan, lines, tz.zone, call.lang);
        steps.extend(tracer.trace(body, day.range(), outcome.instants(), &outcome.annotations)?);
    }
    Ok(steps)
}

/// All of the explanation but the steps that follow the day's points.
fn surroundings(definition: &Definition, setting: Setting, day: &Report) -> Result<Explanation> {
    let Definition { plan, lines, .. } = definition;
    let Setting { tz, call, .. } = setting;
    let first = day.from.plus_years(-REACH_YEARS).max(Date::new_year(1));
    let reach = tz.zone.days(
        first.to_day(),
        day.to.plus_years(REACH_YEARS).min(END_OF_TIME).to_day(),
    );
    let [earlier, later] = reach.outside(day.range());
    let evaluator = &mut Evaluator::new(plan, day.range(), tz.zone, call.budget)?;

    let mut steps = vec![];
    let mut nearest =
        |stretch, is_later| match neighbour(definition, setting, evaluator, stretch, is_later) {
            // Data that is unfit years away does not make the day's own answer wrong.
            Err(fault) if !fault.is_limit() => {
                let text = steps::SEARCH_STOPPED.fill(call.lang, &[&fault.message(call.lang)]);
                steps.push(Step::new(
                    lines,
                    fault.span.unwrap_or(plan.bodies[0].span),
                    text,
                ));
                Ok(None)
            }
            found => found,
        };
    let previous = nearest(earlier, false)?;
    let next = nearest(later, true)?;

    // The neighbours are the nearest only if nothing is in doubt on the way to them.
    let range = Interval::new(
        previous.unwrap_or(reach.start),
        next.map_or(reach.end, Instant::next),
    );
    let reader = Reader::new(plan, lines, tz, range, call.lang);
    let mut annotations = vec![];
    for body in &plan.bodies {
        annotations.extend(reader.annotations(evaluator, body, body.node)?);
    }
    let mut warnings = day.warnings.clone();
    if !warnings
        .iter()
        .any(|warning| warning.starts_with("withheld:"))
    {
        warnings.extend(reader.withheld_warnings(evaluator, later.meet(range), call.lang)?);
    }
    let mut points: Vec<Instant> = day
        .results
        .iter()
        .flat_map(|outcome| outcome.instants())
        .copied()
        .collect();
    points.sort();
    points.dedup();
    Ok(Explanation {
        fires: !points.is_empty(),
        warnings: listing::each_once(warnings),
        steps,
        previous: previous.map(|point| Label::new(tz.zone, point)),
        next: next.map(|point| Label::new(tz.zone, point)),
        annotations: joined(annotations),
        dates: Dates::new(tz.zone, points),
    })
}

/// The first point of any expression in a later stretch, or the last in an earlier one, with the data checked there.
fn neighbour(
    definition: &Definition,
    setting: Setting,
    evaluator: &mut Evaluator,
    mut stretch: Interval,
    is_later: bool,
) -> Result<Option<Instant>> {
    let mut nearest = None;
    for body in &definition.plan.bodies {
        if is_later {
            nearest = evaluator.first_in(body.node, stretch)?.or(nearest);
            stretch.end = nearest.unwrap_or(stretch.end);
        } else {
            nearest = evaluator.last_in(body.node, stretch)?.or(nearest);
            stretch.start = nearest.unwrap_or(stretch.start);
        }
    }
    if let Some(point) = nearest.filter(|&point| !evaluator.has_checked(point)) {
        Evaluator::checked(
            &definition.plan,
            Interval::instant(point),
            setting.tz.zone,
            setting.call.budget,
        )?;
    }
    Ok(nearest)
}
