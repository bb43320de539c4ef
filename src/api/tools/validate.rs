//! `validate`: every check, with the checks on data made around today.

use crate::api::args::request;
use crate::api::argument::{SourceText, today};
use crate::api::definition::Setting;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Finding, Printing, Printout, Refusal};
use crate::check::Supply;
use crate::diagnostic::catalogue::output;
use crate::diagnostic::render::Located;
use crate::diagnostic::{Lang, Phrase};
use crate::eval::Evaluator;
use crate::plan::NamedZone;
use crate::report::plain;
use schemars::JsonSchema;
use serde::Serialize;

/// The tool.
pub struct Validate;

request! {
    /// What `validate` takes.
    ValidateRequest<'v> {
        source: SourceText<'v>,
        tz: NamedZone<'v>,
        supply: Supply,
    }
}

/// What was found. Bad arguments too are findings, so `validate` never fails.
#[derive(Serialize, JsonSchema)]
#[schemars(extend("tsAlso" = "{ ok: true; expressions: number } | { ok: false; expressions?: undefined }"))]
pub struct Validation {
    ok: bool,
    /// The language's version.
    version: &'static str,
    /// Mistakes. Empty when `ok`.
    diagnostics: Vec<Finding>,
    /// How many body expressions there are, when `ok`.
    #[serde(skip_serializing_if = "Option::is_none")]
    expressions: Option<usize>,
    /// What runs, but probably means something else.
    warnings: Vec<Finding>,
    /// The diagnostics and then the warnings, with their lines.
    #[serde(skip)]
    located: Vec<Located>,
}

impl Validation {
    fn new(
        mistakes: Vec<Located>,
        warnings: Vec<Located>,
        expressions: usize,
        lang: Lang,
    ) -> Validation {
        let findings = |located: &[Located]| {
            located
                .iter()
                .map(|located| Finding::of(located, lang))
                .collect()
        };
        Validation {
            ok: mistakes.is_empty(),
            version: crate::VERSION,
            diagnostics: findings(&mistakes),
            expressions: mistakes.is_empty().then_some(expressions),
            warnings: findings(&warnings),
            located: [mistakes, warnings].concat(),
        }
    }

    /// Each finding starts with `file:line:column:`, which editors and hooks can follow.
    fn printout(&self, printing: &Printing, lang: Lang) -> Printout {
        let path = printing.path.unwrap_or_default();
        let mut stdout = String::new();
        for (index, finding) in self.located.iter().enumerate() {
            let render = if index < self.diagnostics.len() {
                Located::render
            } else {
                Located::render_warning
            };
            let (line, column) = finding
                .place
                .as_ref()
                .map_or((1, 1), |place| (place.line, place.column));
            stdout += &format!(
                "{path}:{line}:{column}: {}\n\n",
                render(finding, lang, printing.path, printing.has_colour)
            );
        }
        if self.located.is_empty() {
            stdout = plain::comment(&output::VALID.fill(lang, &[path]));
        }
        Printout {
            stdout,
            stderr: String::new(),
            status: u8::from(!self.ok),
        }
    }
}

impl Tool for Validate {
    const ABOUT: About = About {
        name: "validate",
        title: "Check a definition",
        description: "Finds mistakes, each with its line, help and often the fixed line, and warns of what runs but probably means something else.",
        summary: Phrase {
            en: "mistakes and warnings, as file:line:column",
            ja: "誤りと警告を file:line:column の形で示す",
        },
        function: "validate",
        signatures: &[Overload::sole("ValidateInput", "Validation")],
        outputs: &[],
    };
    const TAKES_MANY_FILES: bool = true;

    type Request<'v> = ValidateRequest<'v>;
    type Answer = Validation;

    fn run(request: &ValidateRequest, call: Call) -> Answer<Validation> {
        let setting = Setting::new(request.tz, &request.supply, call);
        setting.with_definition(request.source.0, |definition| {
            let zone = request.tz.zone;
            let bodies = &definition.plan.bodies;
            let day = today(zone).to_day();
            let checked =
                Evaluator::checked(&definition.plan, zone.days(day, day), zone, call.budget)
                    .and_then(|mut evaluator| {
                        bodies
                            .iter()
                            .try_for_each(|body| evaluator.doubts(body.node).map(drop))
                    });
            let mistakes = checked.map_or_else(|fault| definition.refusal(fault).0, |()| vec![]);
            let warnings = definition
                .warnings
                .iter()
                .cloned()
                .chain(setting.unused_mistakes(request.source.0));
            Ok(Validation::new(
                mistakes,
                definition.located(warnings),
                bodies.len(),
                call.lang,
            ))
        })
    }

    fn print(
        _: &ValidateRequest,
        answer: &Validation,
        printing: &Printing,
        call: Call,
    ) -> Answer<Printout> {
        Ok(answer.printout(printing, call.lang))
    }

    fn recover(
        refusal: Refusal,
        printing: &Printing,
        call: Call,
    ) -> Answer<(Validation, Printout)> {
        let answer = Validation::new(refusal.0, vec![], 0, call.lang);
        let printout = answer.printout(printing, call.lang);
        Ok((answer, printout))
    }
}
