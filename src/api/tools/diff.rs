//! `diff`: what an edit does to the dates.

use crate::api::args::request;
use crate::api::argument::{RangeEnd, RangeStart, SourceText, range};
use crate::api::definition::Setting;
use crate::api::listing::{self, Wanted};
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Printing, Printout};
use crate::check::Supply;
use crate::cost;
use crate::diagnostic::Phrase;
use crate::diagnostic::catalogue::{output, words};
use crate::plan::NamedZone;
use crate::report::diff::Changes;
use crate::report::{Annotation, Dates, Label, Report, plain};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

/// The tool.
pub struct Diff;

request! {
    /// What `diff` takes.
    DiffRequest<'v> {
        /// The whole definition before the edit
        before: SourceText<'v>,
        /// The whole definition after it
        after: SourceText<'v>,
        from: RangeStart,
        to: RangeEnd,
        tz: NamedZone<'v>,
        supply: Supply,
    }
}

/// What an edit does to the dates of a range.
#[derive(Serialize, JsonSchema)]
pub struct Difference {
    same: bool,
    warnings: Vec<String>,
    annotations: Vec<SidedAnnotation>,
    added: Dates,
    removed: Dates,
    /// One point left and one arrived between the same unchanged neighbours. These are in neither `added` nor `removed`.
    moved: Vec<Moved>,
}

/// An annotation of one of the two definitions.
#[derive(Serialize, JsonSchema)]
struct SidedAnnotation {
    #[schemars(extend("enum" = ["before", "after"]))]
    side: &'static str,
    #[serde(flatten)]
    annotation: Annotation,
}

/// A point's date before the edit, and after it.
#[derive(Serialize, JsonSchema)]
struct Moved {
    from: Label,
    to: Label,
}

impl Tool for Diff {
    const ABOUT: About = About {
        name: "diff",
        title: "Compare two definitions",
        description: "The dates that an edit adds, removes and moves in [from, to), with the expressions paired in order.",
        summary: Phrase {
            en: "dates added (+), removed (-) and moved (~)",
            ja: "増えた日（+）、消えた日（-）、動いた日（~）",
        },
        function: "diff",
        signatures: &[Overload::sole("DiffInput", "Difference")],
        outputs: &[],
    };

    type Request<'v> = DiffRequest<'v>;
    type Answer = Difference;

    fn run(request: &DiffRequest, call: Call) -> Answer<Difference> {
        let dates = range(request.from, request.to, call)?;
        let setting = Setting::new(request.tz, &request.supply, call);
        let report = |side, SourceText(source)| {
            let report = setting.with_definition(source, |definition| {
                listing::report(definition, setting, dates, false, Wanted::All)
            });
            report.map_err(|refusal| refusal.within(side))
        };
        let before = report("before", request.before)?;
        let after = report("after", request.after)?;
        let changes = Changes::of_all(&before.results, &after.results);
        call.budget
            .spend(cost::MOVE_WRITTEN * changes.moved.len())?;

        let mut warnings = vec![];
        let mut annotations = vec![];
        for (side, own, other) in [("before", &before, &after), ("after", &after, &before)] {
            warnings.extend(placed_warnings(side, own, other, call));
            annotations.extend(
                own.annotations()
                    .into_iter()
                    .map(|annotation| SidedAnnotation { side, annotation }),
            );
        }
        let zone = request.tz.zone;
        Ok(Difference {
            same: changes.is_empty(),
            warnings: listing::each_once(warnings),
            annotations,
            moved: changes
                .moved
                .iter()
                .map(|&(from, to)| Moved {
                    from: Label::new(zone, from),
                    to: Label::new(zone, to),
                })
                .collect(),
            added: Dates::new(zone, changes.added),
            removed: Dates::new(zone, changes.removed),
        })
    }

    fn print(_: &DiffRequest, answer: &Difference, _: &Printing, call: Call) -> Answer<Printout> {
        let mut changes: Vec<_> = answer.removed.labels().map(|date| (date, '-')).collect();
        changes.extend(answer.added.labels().map(|date| (date, '+')));
        changes.extend(
            answer
                .moved
                .iter()
                .map(|Moved { from, to }| (format!("{from} → {to}"), '~')),
        );
        changes.sort();
        let mut stdout: String = changes
            .iter()
            .map(|(dates, sign)| format!("{sign} {dates}\n"))
            .collect();
        if answer.same {
            stdout += &plain::comment(output::SAME.text(call.lang));
        }
        for SidedAnnotation { side, annotation } in &answer.annotations {
            stdout += &plain::annotation(annotation, &format!("{side}: "), call.lang);
        }
        Ok(Printout {
            stdout,
            stderr: plain::comments(&answer.warnings),
            status: 0,
        })
    }
}

/// A warning that the other side lacks says whose it is.
fn placed_warnings(side: &str, own: &Report, other: &Report, call: Call) -> Vec<String> {
    let shared: FxHashSet<_> = other.warnings.iter().collect();
    let placed = |warning: &String| match shared.contains(warning) {
        true => warning.clone(),
        false => words::ONLY_IN.fill(call.lang, &[warning, side]),
    };
    own.warnings.iter().map(placed).collect()
}
