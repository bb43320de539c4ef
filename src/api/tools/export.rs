//! `export`: a report in a format that other programs and people read.

use crate::api::args::request;
use crate::api::argument::{RangeEnd, RangeStart, SourceText, range};
use crate::api::definition::Setting;
use crate::api::listing::{self, Wanted};
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Printing, Printout};
use crate::check::Supply;
use crate::diagnostic::Phrase;
use crate::plan::NamedZone;
use crate::report::export::Format;
use crate::report::{Annotation, plain};
use schemars::JsonSchema;
use serde::Serialize;

/// The tool.
pub struct Export;

request! {
    /// What `export` takes.
    ExportRequest<'v> {
        source: SourceText<'v>,
        from: RangeStart,
        to: RangeEnd,
        tz: NamedZone<'v>,
        format: Format,
        /// By default the definition's opening comment
        title: Option<&'v str>,
        supply: Supply,
    }
}

/// A schedule in one format.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Export")]
pub struct Exported {
    format: Format,
    annotations: Vec<Annotation>,
    warnings: Vec<String>,
    text: String,
}

impl Tool for Export {
    const ABOUT: About = About {
        name: "export",
        title: "Export a schedule",
        description: "A schedule as iCalendar, a table, month grids in text (calendar), or a picture of the year (svg).",
        summary: Phrase {
            en: "F is ics, tsv, csv, calendar or svg",
            ja: "F は ics、tsv、csv、calendar、svg",
        },
        function: "exportAs",
        signatures: &[Overload::sole("ExportInput", "Export")],
        outputs: &[],
    };

    type Request<'v> = ExportRequest<'v>;
    type Answer = Exported;

    fn run(request: &ExportRequest, call: Call) -> Answer<Exported> {
        let dates = range(request.from, request.to, call)?;
        let setting = Setting::new(request.tz, &request.supply, call);
        let source = request.source.0;
        let report = setting.with_definition(source, |definition| {
            listing::report(definition, setting, dates, false, Wanted::All)
        })?;
        let text =
            listing::exporter(&report, source, request.title, None, call).write(request.format)?;
        let annotations = report
            .results
            .into_iter()
            .flat_map(|outcome| outcome.annotations)
            .collect();
        Ok(Exported {
            format: request.format,
            annotations,
            warnings: report.warnings,
            text,
        })
    }

    fn print(_: &ExportRequest, answer: &Exported, _: &Printing, call: Call) -> Answer<Printout> {
        let gaps: String = answer
            .annotations
            .iter()
            .map(|gap| plain::annotation(gap, "", call.lang))
            .collect();
        Ok(Printout {
            stdout: answer.text.clone(),
            stderr: gaps + &plain::comments(&answer.warnings),
            status: 0,
        })
    }
}
