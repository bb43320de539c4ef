//! The report of a definition, which several tools give or build on.

use super::definition::{Definition, Setting};
use super::{Answer, Call, Interface, Printing, Printout};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{output, words};
use crate::eval::Evaluator;
use crate::report::brief::Brief;
use crate::report::export::{Events, Exporter, title_of};
use crate::report::{Reader, Report, plain};
use crate::time::{Date, Interval};
use schemars::JsonSchema;
use serde::Serialize;
use std::path::Path;

/// Past about this much JSON and this many points, clients cut a result short.
const LARGE_REPORT_BYTES: usize = 60_000;
const LARGE_REPORT_POINTS: usize = 1000;

/// The forms in which the command line can write a report.
pub const OUTPUTS: &[&str] = &["tsv", "ics", "ics-series"];

/// The answer of `list` or `next`.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub enum Listing<R> {
    Whole(R),
    Brief(Brief),
}

impl<R> Listing<R> {
    pub fn of(report: Report, is_brief: bool, whole: impl FnOnce(Report) -> R) -> Listing<R> {
        if is_brief {
            Listing::Brief(Brief::of(report))
        } else {
            Listing::Whole(whole(report))
        }
    }
}

/// Which points of a range are wanted.
pub enum Wanted {
    All,
    /// Those in these stretches. If they are all that `next` looked for, what moved out of the range is of no interest.
    Only {
        listed: Vec<Interval>,
        is_enough: bool,
    },
}

pub fn report(
    definition: &Definition,
    setting: Setting,
    (from, to): (Date, Date),
    explain: bool,
    wanted: Wanted,
) -> Result<Report> {
    let Setting { tz, call, .. } = setting;
    let range = tz.zone.days(from.to_day(), to.to_day());
    let reader = Reader::new(&definition.plan, &definition.lines, tz, range, call.lang);
    let evaluator = &mut Evaluator::checked(&definition.plan, range, tz.zone, call.budget)?;
    let (listed, is_enough) = match &wanted {
        Wanted::All => (std::slice::from_ref(&range), false),
        Wanted::Only { listed, is_enough } => (&listed[..], *is_enough),
    };
    let results = reader.outcomes(evaluator, listed, explain, call.limits().points)?;

    let mut warnings = reader.withheld_warnings(evaluator, listed[listed.len() - 1], call.lang)?;
    warnings.extend(definition.report_warnings(call.lang));
    warnings.extend(reader.clock_warnings(&results, call.lang));
    if from == to {
        let day_after = Date::of_day(from.to_day() + 1);
        warnings
            .push(words::EMPTY_RANGE.fill(call.lang, &[&from.to_string(), &day_after.to_string()]));
    }
    if !is_enough {
        warnings.extend(reader.clip_warnings(evaluator, call.lang)?);
    }
    Ok(Report {
        version: crate::VERSION,
        tz: tz.name.into(),
        from,
        to,
        warnings: each_once(warnings),
        coverage: reader.coverage(),
        results,
        zone: tz.zone,
        week_start: definition.plan.week_start,
    })
}

/// For a report that goes to a model as it is.
pub fn warn_if_large(report: &mut Report, call: Call) {
    let count = report.point_count();
    if call.interface == Interface::Server
        && count > LARGE_REPORT_POINTS
        && report.estimated_size() > LARGE_REPORT_BYTES
    {
        report.warnings.insert(
            0,
            words::LARGE_REPORT.fill(call.lang, &[&count.to_string()]),
        );
    }
}

/// The same for an answer that is no report.
pub fn warn_if_long(warnings: &mut Vec<String>, bytes: usize, call: Call) {
    if call.interface == Interface::Server && bytes > LARGE_REPORT_BYTES {
        warnings.insert(
            0,
            words::LONG_ANSWER.fill(call.lang, &[&(bytes / 1000).to_string()]),
        );
    }
}

pub fn each_once(mut warnings: Vec<String>) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    warnings.retain(|warning| seen.insert(warning.clone()));
    warnings
}

/// Without a title, the definition's opening comment names it.
pub fn exporter<'e>(
    report: &'e Report,
    source: &'e str,
    title: Option<&'e str>,
    call: Call<'e>,
) -> Exporter<'e> {
    Exporter {
        report,
        title: title
            .filter(|title| !title.trim().is_empty())
            .or(title_of(source)),
        file_name: None,
        paid: Default::default(),
        lang: call.lang,
        budget: call.budget,
    }
}

pub fn print(
    report: &Report,
    source: &str,
    setting: Setting,
    printing: &Printing,
) -> Answer<Printout> {
    let call = setting.call;
    let mut printout = Printout::default();
    let file_name = printing
        .path
        .and_then(|path| Path::new(path).file_stem()?.to_str())
        .filter(|&stem| stem != "-");
    let exporter = Exporter {
        file_name,
        ..exporter(report, source, None, call)
    };
    match printing.output {
        Some("json") => {}
        None => printout.stdout = plain::report(report, call.lang, true),
        Some("ics" | "ics-series") if !report.has_events() => {
            printout.stderr = plain::comment(output::NO_EVENTS.text(call.lang));
            printout.status = 2;
        }
        Some(output) => {
            printout.stdout = match output {
                "tsv" => exporter.table(b'\t')?,
                _ => {
                    let events = Events {
                        are_series: output == "ics-series",
                        ..Events::default()
                    };
                    setting.with_definition(source, |definition| {
                        exporter.ics(source, &definition.plan, &events)
                    })?
                }
            };
            // A spreadsheet would read `#` lines as rows, so they go to standard error.
            printout.stderr = plain::report(report, call.lang, false);
        }
    }
    printout.stderr += &plain::comments(&report.warnings);
    Ok(printout)
}

pub fn print_brief(brief: &Brief, printing: &Printing, call: Call) -> Result<Printout> {
    match printing.output {
        None | Some("json") => Ok(Printout {
            stdout: plain::brief(brief, call.lang),
            stderr: plain::comments(&brief.warnings),
            status: 0,
        }),
        Some(output) => Err(output::TWO_FORMATS
            .nowhere()
            .with("--brief")
            .with(format_args!("--{output}"))),
    }
}
