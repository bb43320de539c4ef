//! `list`: the points of a range.

use crate::api::args::request;
use crate::api::argument::{RangeEnd, RangeStart, SourceText, range};
use crate::api::definition::Setting;
use crate::api::listing::{self, Listing, Wanted};
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Printing, Printout};
use crate::check::Supply;
use crate::diagnostic::Phrase;
use crate::plan::NamedZone;
use crate::report::Report;
use schemars::JsonSchema;
use serde::Serialize;

/// The tool.
pub struct List;

request! {
    /// What `list` takes.
    ListRequest<'v> {
        source: SourceText<'v>,
        from: RangeStart,
        to: RangeEnd,
        tz: NamedZone<'v>,
        /// Only the dates, with weekdays, and the warnings. Use it unless you need instants or labels
        brief: bool,
        supply: Supply,
        /// Count the points after each stage
        explain: bool,
    }
}

/// Every point of each body expression in `[from, to)`.
#[derive(Serialize, JsonSchema)]
pub struct ListReport {
    #[schemars(extend("const" = "list"))]
    command: &'static str,
    #[serde(flatten)]
    report: Report,
}

impl Tool for List {
    const ABOUT: About = About {
        name: "list",
        title: "List a schedule",
        description: include_str!("list.txt").trim_ascii_end(),
        summary: Phrase {
            en: "the points in [from, to); one year from today by default",
            ja: "[from, to) の点。既定は今日から 1 年",
        },
        function: "list",
        signatures: &[
            Overload {
                input: "ListInput",
                with: "{ brief: true }",
                answer: "Brief",
            },
            Overload {
                input: "ListInput",
                with: "{ brief?: false | undefined }",
                answer: "ListReport",
            },
        ],
        outputs: listing::OUTPUTS,
    };

    type Request<'v> = ListRequest<'v>;
    type Answer = Listing<ListReport>;

    fn run(request: &ListRequest, call: Call) -> Answer<Self::Answer> {
        let mut report = report(request, call)?;
        listing::warn_if_large(&mut report, call);
        Ok(Listing::of(report, request.brief, |report| ListReport {
            command: "list",
            report,
        }))
    }

    fn print(
        request: &ListRequest,
        answer: &Self::Answer,
        printing: &Printing,
        call: Call,
    ) -> Answer<Printout> {
        match answer {
            Listing::Whole(whole) => listing::print(
                &whole.report,
                request.source.0,
                Setting::new(request.tz, &request.supply, call),
                printing,
            ),
            Listing::Brief(brief) => Ok(listing::print_brief(brief, printing, call)?),
        }
    }

    fn report(answer: &mut Self::Answer) -> Option<&mut Report> {
        if let Listing::Whole(whole) = answer {
            Some(&mut whole.report)
        } else {
            None
        }
    }
}

pub fn report(request: &ListRequest, call: Call) -> Answer<Report> {
    let dates = range(request.from, request.to, call)?;
    let setting = Setting::new(request.tz, &request.supply, call);
    setting.with_definition(request.source.0, |definition| {
        listing::report(definition, setting, dates, request.explain, Wanted::All)
    })
}
