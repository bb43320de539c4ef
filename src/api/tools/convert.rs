//! `convert`: a cron line or an iCalendar recurrence as a definition.

use crate::api::args::{Argument, request};
use crate::api::argument::SourceText;
use crate::api::definition::Setting;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Form, Interface, Printing, Printout};
use crate::check::Supply;
use crate::convert::convert;
use crate::diagnostic::catalogue::{convert as codes, lints, usage};
use crate::diagnostic::{Phrase, Result};
use crate::plan::NamedZone;
use crate::report::plain;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// The tool.
pub struct Convert;

/// A schedule in another language.
pub struct ForeignText<'v>(&'v str);

impl<'v> Argument<'v> for ForeignText<'v> {
    type Shape = String;
    const FORM: Form = Form::TextOrFile;

    fn read(key: &str, value: &'v Value, call: Call) -> Result<Self> {
        match SourceText::read(key, value, call) {
            Err(fault) if fault.is(&usage::TEXT_TOO_LONG) => {
                Err(fault.hint(&codes::HINT_ONE_EVENT))
            }
            text => Ok(ForeignText(text?.0)),
        }
    }

    fn absent(key: &str) -> Result<Self> {
        <&str>::absent(key).map(ForeignText)
    }
}

request! {
    /// What `convert` takes.
    ConvertRequest<'v> {
        /// A cron line, or DTSTART and RRULE lines, or a VEVENT
        input: ForeignText<'v>,
        /// IANA zone, for input that names none
        tz: NamedZone<'v>,
    }
}

/// The same schedule in Kairos.
#[derive(Serialize, JsonSchema)]
pub struct Conversion {
    /// A whole definition with one body expression.
    source: String,
    /// What to know before relying on it.
    notes: Vec<String>,
}

impl Tool for Convert {
    const ABOUT: About = About {
        name: "convert",
        title: "Convert cron or RRULE",
        description: "Writes a Kairos definition that fires at the same instants as a cron line or an iCalendar recurrence. Read the notes.",
        summary: Phrase {
            en: "a cron line or RRULE as Kairos",
            ja: "cron や RRULE を Kairos に変換する",
        },
        function: "convert",
        signatures: &[Overload::sole("ConvertInput", "Conversion")],
        outputs: &[],
    };

    type Request<'v> = ConvertRequest<'v>;
    type Answer = Conversion;

    fn run(request: &ConvertRequest, call: Call) -> Answer<Conversion> {
        let tz = request.tz.for_source();
        let (source, mut notes) = convert(request.input.0, tz, call.lang, call.budget)?;
        // Whoever asks, the result must be one that the server accepts.
        let most = Interface::Server.limits().source_bytes;
        if source.len() > most {
            return Err(codes::RESULT_TOO_LONG.nowhere().with(most).into());
        }
        let warnings = Setting::new(tz, &Supply::default(), call)
            .with_definition(&source, |definition| {
                Ok(definition.located(definition.warnings.clone()))
            });
        let warnings = warnings.map_err(|refusal| match &refusal.0[0].finding {
            cause if cause.is_limit() => refusal,
            cause => codes::RESULT_REFUSED
                .nowhere()
                .with(cause.message(call.lang))
                .into(),
        })?;
        for warning in warnings.iter().map(|warning| &warning.finding) {
            if warning.is(&lints::ALWAYS_FALSE) {
                notes.add(&codes::NO_SUCH_DATE, &[]);
            } else {
                notes.add(
                    &codes::WARNING_EXPECTED,
                    &[&warning.code.name(), &warning.message(call.lang)],
                );
            }
        }
        Ok(Conversion {
            source,
            notes: notes.texts,
        })
    }

    fn print(_: &ConvertRequest, answer: &Conversion, _: &Printing, _: Call) -> Answer<Printout> {
        Ok(Printout {
            stdout: answer.source.clone(),
            stderr: plain::comments(&answer.notes),
            status: 0,
        })
    }
}
