//! `next`: the next points.

use crate::api::args::request;
use crate::api::argument::{END_OF_TIME, PointCount, SourceText, Years};
use crate::api::definition::{Definition, Setting};
use crate::api::listing::{self, Listing, Wanted};
use crate::api::moment::Written;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Printing, Printout};
use crate::check::Supply;
use crate::diagnostic::catalogue::{data, output};
use crate::diagnostic::{Phrase, Result};
use crate::eval::Evaluator;
use crate::plan::NamedZone;
use crate::report::{Report, plain};
use crate::time::{Date, Instant, Interval};
use schemars::JsonSchema;
use serde::Serialize;

/// The tool.
pub struct Next;

request! {
    /// What `next` takes.
    NextRequest<'v> {
        source: SourceText<'v>,
        tz: NamedZone<'v>,
        /// YYYY-MM-DD or YYYY-MM-DDTHH:MM, included. By default now, and a whole day that is today counts
        from: Option<Written<'v>>,
        n: PointCount,
        horizon_years as "horizonYears": Years,
        /// Only the dates, with weekdays, and the warnings
        brief: bool,
        supply: Supply,
        /// Count the points after each stage
        explain: bool,
    }
}

/// Its range ends after the last point found, or at the horizon when there are too few.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("tsAlso" = "{ results: [Result] }"))]
pub struct NextReport {
    #[schemars(extend("const" = "next"))]
    command: &'static str,
    requested: usize,
    /// Below `requested` when the horizon holds no more.
    found: usize,
    horizon_years: usize,
    #[serde(flatten)]
    report: Report,
}

impl Tool for Next {
    const ABOUT: About = About {
        name: "next",
        title: "Next dates of a schedule",
        description: "The next n points of a definition with one expression. Fewer than n means that the horizon holds no more.",
        summary: Phrase {
            en: "the next N points (1), within the horizon (10)",
            ja: "次の N 点（既定 1）を YEARS 年先（既定 10）まで探す",
        },
        function: "next",
        signatures: &[
            Overload {
                input: "NextInput",
                with: "{ brief: true }",
                answer: "Brief",
            },
            Overload {
                input: "NextInput",
                with: "{ brief?: false | undefined }",
                answer: "NextReport",
            },
        ],
        outputs: listing::OUTPUTS,
    };

    type Request<'v> = NextRequest<'v>;
    type Answer = Listing<NextReport>;

    fn run(request: &NextRequest, call: Call) -> Answer<Self::Answer> {
        let from = request
            .from
            .as_ref()
            .map(|from| from.start(request.tz))
            .transpose()?;
        let setting = Setting::new(request.tz, &request.supply, call);
        let mut report = setting.with_definition(request.source.0, |definition| {
            search(request, from, definition, setting)
        })?;
        let found = report.point_count();
        // The language's report has labels only for a search that found enough.
        if found < request.n.0 {
            report.results[0].labels = None;
        }
        listing::warn_if_large(&mut report, call);
        let whole = |report| NextReport {
            command: "next",
            requested: request.n.0,
            found,
            horizon_years: request.horizon_years.0,
            report,
        };
        Ok(Listing::of(report, request.brief, whole))
    }

    fn print(
        request: &NextRequest,
        answer: &Self::Answer,
        printing: &Printing,
        call: Call,
    ) -> Answer<Printout> {
        let (mut printout, found) = match answer {
            Listing::Whole(whole) => (
                listing::print(
                    &whole.report,
                    request.source.0,
                    Setting::new(request.tz, &request.supply, call),
                    printing,
                )?,
                whole.found,
            ),
            Listing::Brief(brief) => (
                listing::print_brief(brief, printing, call)?,
                brief.results[0].count,
            ),
        };
        if found < request.n.0 {
            let numbers =
                [found, request.n.0, request.horizon_years.0].map(|number| number.to_string());
            printout.stderr += &plain::comment(
                &output::TOO_FEW.fill(call.lang, &numbers.each_ref().map(String::as_str)),
            );
            printout.status = 2;
        }
        Ok(printout)
    }

    fn report(answer: &mut Self::Answer) -> Option<&mut Report> {
        if let Listing::Whole(whole) = answer {
            Some(&mut whole.report)
        } else {
            None
        }
    }
}

/// Finds where the last point is, and reports on the range that ends with its day.
fn search(
    request: &NextRequest,
    from: Option<Instant>,
    definition: &Definition,
    setting: Setting,
) -> Result<Report> {
    let [body] = &definition.plan.bodies[..] else {
        return Err(data::SEVERAL_BODIES
            .nowhere()
            .with(definition.plan.bodies.len()));
    };
    let zone = request.tz.zone;
    let start = from.unwrap_or_else(Instant::now);
    let first_day = Date::of_day(zone.day(start));
    let horizon = first_day
        .plus_years(request.horizon_years.0 as i32)
        .min(END_OF_TIME);
    let days = zone.days(first_day.to_day(), horizon.to_day());
    let mut evaluator = Evaluator::new(
        &definition.plan,
        Interval::instant(start),
        zone,
        setting.call.budget,
    )?;

    // A time that has passed is over, but a whole day that is today is not.
    let today = body
        .days_in
        .filter(|_| from.is_none())
        .map(|own| own.zone.day_start(own.zone.day(start)));
    let today = today.filter(|&today| days.start <= today && today < start);
    let today = today.map_or(Ok(None), |today| {
        evaluator.first_in(body.node, Interval::instant(today))
    })?;
    let last = match request.n.0 - usize::from(today.is_some()) {
        0 => today,
        wanted => evaluator.seek(body.node, start, wanted as i64 - 1, days)?,
    };
    let to = last.map_or(horizon, |last| Date::of_day(zone.day(last) + 1));
    let later = Interval::new(start, last.map_or(days.end, Instant::next));
    let listed = today
        .map(Interval::instant)
        .into_iter()
        .chain([later])
        .collect();
    listing::report(
        definition,
        setting,
        (first_day, to),
        request.explain,
        Wanted::Only {
            listed,
            is_enough: last.is_some(),
        },
    )
}
