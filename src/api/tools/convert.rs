//! `convert`: cron, systemd or iCalendar as a definition.

use crate::api::args::{Argument, request};
use crate::api::definition::Setting;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Form, Interface, Printing, Printout};
use crate::check::{MAX_PLAN_SIZE, Supply};
use crate::convert::{Dialect, Notes, convert};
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
        let text = <&str>::read(key, value, call)?;
        Ok(ForeignText(text.strip_prefix('\u{feff}').unwrap_or(text)))
    }

    fn absent(key: &str) -> Result<Self> {
        <&str>::absent(key).map(ForeignText)
    }
}

request! {
    /// What `convert` takes.
    ConvertRequest<'v> {
        /// A cron line, a crontab, systemd OnCalendar or a timer, DTSTART and RRULE lines, or a whole .ics file
        input: ForeignText<'v>,
        /// IANA zone, for input that names none
        tz: NamedZone<'v>,
        /// The scheduler, for cron lines that they read differently
        dialect: Option<Dialect>,
    }
}

/// The same schedule in Kairos.
#[derive(Serialize, JsonSchema)]
pub struct Conversion {
    /// A whole definition with one expression for each job or series.
    source: String,
    /// What to know before relying on it.
    notes: Vec<String>,
}

impl Tool for Convert {
    const ABOUT: About = About {
        name: "convert",
        title: "Convert cron, systemd or iCalendar",
        description: "Writes a Kairos definition that fires at the same instants as cron, systemd or iCalendar input, with one expression for each job or series. Read the notes.",
        summary: Phrase {
            en: "cron, a systemd timer or iCalendar as Kairos",
            ja: "cron、systemd のタイマー、iCalendar を Kairos に変換する",
        },
        function: "convert",
        signatures: &[Overload::sole("ConvertInput", "Conversion")],
        outputs: &[],
    };

    type Request<'v> = ConvertRequest<'v>;
    type Answer = Conversion;

    fn run(request: &ConvertRequest, call: Call) -> Answer<Conversion> {
        let tz = request.tz.for_source();
        let mut notes = Notes::new(call.lang);
        let source = convert(
            request.input.0,
            tz,
            request.dialect,
            &mut notes,
            call.budget,
        )?;
        // The result must be one that the caller can go on to list.
        let too_long = || {
            codes::RESULT_TOO_LONG
                .nowhere()
                .with(call.limits().source_bytes)
                .with(call.limits().bodies.min(MAX_PLAN_SIZE))
        };
        if source.len() > call.limits().source_bytes {
            return Err(too_long().into());
        }
        let checked =
            Setting::new(tz, &Supply::default(), call).with_definition(&source, |definition| {
                Ok((
                    definition.plan.bodies.len(),
                    definition.located(definition.warnings.clone()),
                ))
            });
        let (count, warnings) = checked.map_err(|refusal| match &refusal.0[0].finding {
            cause if cause.is_limit() => refusal,
            cause if cause.is(&usage::TOO_MANY_BODIES) => too_long().into(),
            cause => codes::RESULT_REFUSED
                .nowhere()
                .with(cause.message(call.lang))
                .into(),
        })?;
        let server = Interface::Server.limits();
        if source.len() > server.source_bytes || count > server.bodies {
            notes.add(&codes::TOO_LONG_FOR_SERVER, &[]);
        }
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
