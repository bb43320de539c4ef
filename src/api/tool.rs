//! What a tool declares. Its checks, schemas, flags, help and TypeScript types all follow from that.

use super::args::Request;
use super::caller::guarded;
use super::refusal::ErrorReport;
use super::{Answer, Args, Call, Fallback, Parameter, Refusal, tools};
use crate::diagnostic::Phrase;
use crate::report::Report;
use crate::report::json::{self, Columns};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;

/// From this many points on, passing them apart pays for itself.
pub const LONG_REPORT: usize = 16;
/// Room for the JSON of most answers.
const USUAL_SIZE: usize = 1024;

/// How a tool is presented.
pub struct About {
    /// The subcommand, and the MCP tool after `kairos_`.
    pub name: &'static str,
    pub title: &'static str,
    /// For a model, in under 2,048 characters. Its first line is also for programmers.
    pub description: &'static str,
    /// For `--help`.
    pub summary: Phrase,
    /// The function of the Node API.
    pub function: &'static str,
    /// The function's TypeScript overloads.
    pub signatures: &'static [Overload],
    /// The forms of output that the command line offers besides plain text and JSON.
    pub outputs: &'static [&'static str],
}

/// The names of a function's input and answer in TypeScript.
pub struct Overload {
    pub input: &'static str,
    /// What this input adds to the tool's arguments, if the answer depends on them.
    pub with: &'static str,
    pub answer: &'static str,
}

impl Overload {
    pub const fn sole(input: &'static str, answer: &'static str) -> Overload {
        Overload {
            input,
            with: "",
            answer,
        }
    }
}

/// What the command line asked for, beyond the tool's arguments.
#[derive(Default)]
pub struct Printing<'p> {
    /// `json`, or one of the tool's `outputs`.
    pub output: Option<&'p str>,
    /// The file that was read.
    pub path: Option<&'p str>,
    pub has_colour: bool,
}

/// What the command line prints.
#[derive(Debug, Default)]
pub struct Printout {
    /// The answer.
    pub stdout: String,
    /// Warnings and errors.
    pub stderr: String,
    /// The exit status: 0 done, 1 an error, 2 too little was found.
    pub status: u8,
}

/// One tool, declared once.
pub trait Tool: Sync {
    const ABOUT: About;
    /// The answer is a page of text, not an object.
    const IS_TEXT: bool = false;
    /// The command line runs it on each of several files.
    const TAKES_MANY_FILES: bool = false;

    type Request<'v>: Request<'v>;
    type Answer: Serialize + JsonSchema;

    fn run(request: &Self::Request<'_>, call: Call) -> Answer<Self::Answer>;

    /// The answer as plain text or as one of its `outputs`. With `json`, only the warnings and the status are kept.
    fn print(
        request: &Self::Request<'_>,
        answer: &Self::Answer,
        printing: &Printing,
        call: Call,
    ) -> Answer<Printout>;

    /// What the command line assumes for arguments that only some calls need.
    fn fallbacks(_: &Args, _: Call) -> &'static [(Fallback, &'static str)] {
        &[]
    }

    /// For a tool to which a refusal is an answer: that answer, and how it prints.
    fn recover(refusal: Refusal, _: &Printing, _: Call) -> Answer<(Self::Answer, Printout)> {
        Err(refusal)
    }

    /// For a tool whose errors have their own shape.
    fn reshape(error: ErrorReport) -> ErrorReport {
        error
    }

    /// Takes the long lists out of an answer.
    fn columns(answer: &mut Self::Answer) -> Option<Columns> {
        let long = Self::report(answer).filter(|report| report.point_count() >= LONG_REPORT);
        long.map(Report::take_columns)
    }

    /// The report in an answer, which may be long.
    fn report(_: &mut Self::Answer) -> Option<&mut Report> {
        None
    }
}

/// A tool's answer or refusal, as JSON.
pub struct Reply {
    pub json: String,
    /// The dates and points that `json` leaves out.
    pub columns: Option<Columns>,
    pub is_error: bool,
}

/// A tool whose types are no longer known.
pub trait AnyTool: Sync {
    fn about(&self) -> &'static About;
    fn is_text(&self) -> bool;
    fn takes_many_files(&self) -> bool;
    fn parameters(&self) -> &'static [Parameter];
    /// Each with its argument, in the order in which they can be worked out.
    fn fallbacks(&self, args: &Args, call: Call) -> Vec<(Fallback, &'static str)>;
    fn answer_schema(&self, generator: &mut SchemaGenerator) -> Schema;
    fn reply(&self, args: Answer<&Args>, call: Call, apart: bool) -> Reply;
    fn printout(&self, args: Answer<&Args>, printing: &Printing, call: Call) -> Answer<Printout>;
}

/// An answer with the file that it is about.
#[derive(Serialize)]
struct OfFile<'f, A> {
    #[serde(flatten)]
    answer: &'f A,
    file: Option<&'f str>,
}

impl<T: Tool> AnyTool for T {
    fn about(&self) -> &'static About {
        &T::ABOUT
    }

    fn is_text(&self) -> bool {
        T::IS_TEXT
    }

    fn takes_many_files(&self) -> bool {
        T::TAKES_MANY_FILES
    }

    fn parameters(&self) -> &'static [Parameter] {
        T::Request::PARAMETERS
    }

    fn fallbacks(&self, args: &Args, call: Call) -> Vec<(Fallback, &'static str)> {
        let declared = self
            .parameters()
            .iter()
            .filter_map(|parameter| Some((parameter.fallback?, parameter.key)));
        let mut fallbacks =
            Vec::from_iter(declared.chain(T::fallbacks(args, call).iter().copied()));
        fallbacks.retain(|(_, key)| !args.0.contains_key(*key));
        fallbacks.sort();
        fallbacks
    }

    fn answer_schema(&self, generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T::Answer>()
    }

    fn reply(&self, args: Answer<&Args>, call: Call, apart: bool) -> Reply {
        let reply = guarded(|| {
            let answer = guarded(|| T::run(&args?.request(call)?, call));
            let mut answer = answer.or_else(|refusal| {
                Ok::<_, Refusal>(T::recover(refusal, &Printing::default(), call)?.0)
            })?;
            let columns = apart.then(|| T::columns(&mut answer)).flatten();
            let size = T::report(&mut answer).map_or(USUAL_SIZE, |report| report.estimated_size());
            Ok(Reply {
                json: json::written(&answer, size, call.budget)?,
                columns,
                is_error: false,
            })
        });
        reply
            .unwrap_or_else(|refusal| refused(&T::reshape(refusal.report_for(T::ABOUT.name, call))))
    }

    fn printout(&self, args: Answer<&Args>, printing: &Printing, call: Call) -> Answer<Printout> {
        let printed = args.and_then(|args| {
            let request = args.request(call)?;
            let answer = T::run(&request, call)?;
            let printout = T::print(&request, &answer, printing, call)?;
            Ok((answer, printout))
        });
        let (answer, mut printout) =
            printed.or_else(|refusal| T::recover(refusal, printing, call))?;
        if printing.output == Some("json") {
            printout.stdout = match T::TAKES_MANY_FILES {
                true => json::written(
                    &OfFile {
                        answer: &answer,
                        file: printing.path,
                    },
                    USUAL_SIZE,
                    call.budget,
                )?,
                false => json::written(&answer, USUAL_SIZE, call.budget)?,
            };
        }
        if !printout.stdout.is_empty() && !printout.stdout.ends_with('\n') {
            printout.stdout.push('\n');
        }
        Ok(printout)
    }
}

fn refused(error: &ErrorReport) -> Reply {
    Reply {
        json: serde_json::to_string(error).expect("an error is plain data"),
        columns: None,
        is_error: true,
    }
}

/// Runs a tool on JSON. A refusal, or even a panic, is a reply too.
pub fn answer(name: &str, arguments: &str, call: Call, apart: bool) -> Reply {
    let args = Args::parse(arguments, call).and_then(|args| Ok((args.lang(call)?, args)));
    let call = Call {
        lang: args.as_ref().map_or(call.lang, |(lang, _)| *lang),
        ..call
    };
    match tools::named(name) {
        Ok(tool) => tool.reply(
            args.as_ref()
                .map(|(_, args)| args)
                .map_err(|fault| fault.clone().into()),
            call,
            apart,
        ),
        Err(unknown) => refused(&Refusal::from(unknown).report_for(name, call)),
    }
}
