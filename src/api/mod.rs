//! The tools: a JSON object in, JSON text out. Every interface comes through here.

mod args;
mod convert;
mod definition;
mod diff;
mod export;
mod holidays;
mod list;
pub mod mcp;
pub mod reference;
mod supply;
mod validate;
mod why;

pub use args::{Args, END_OF_TIME, today};
pub use export::exported;
pub use list::{with_list, with_next};
pub use validate::{Verdict, verdict};

use crate::budget::Budget;
use crate::diagnostic::catalogue::{limits, usage};
use crate::diagnostic::render::Located;
use crate::diagnostic::{Fault, Lang};
use crate::report::json::{self, Columns};
use crate::report::{Report, brief};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The work that one call may do, in steps.
pub const MAX_STEPS: u64 = 600_000_000;

/// From this many points on, passing them apart pays for itself.
const LONG_REPORT: usize = 50;

/// What a caller may ask for.
#[derive(Debug, PartialEq, Eq)]
pub struct Limits {
    pub years: i32,
    pub next_count: usize,
    pub source_bytes: usize,
    pub call_bytes: usize,
    pub bodies: usize,
    pub points: usize,
    pub export_bytes: usize,
}

pub static SERVER: Limits = Limits {
    years: 10,
    next_count: 1_000,
    source_bytes: 64 << 10,
    call_bytes: 4 << 20,
    bodies: 100,
    points: 500_000,
    export_bytes: 16 << 20,
};
pub static LIBRARY: Limits = Limits {
    years: 10_000,
    next_count: crate::eval::MAX_POINTS,
    source_bytes: 4 << 20,
    call_bytes: 64 << 20,
    bodies: usize::MAX,
    points: crate::eval::MAX_POINTS,
    export_bytes: 200 << 20,
};

/// Who is calling.
#[derive(Clone, Copy)]
pub struct Caller<'c> {
    pub limits: &'static Limits,
    pub lang: Lang,
    pub budget: &'c Budget<'c>,
}

/// Why a call has no answer. There is at least one finding.
pub struct Refusal(pub Vec<Located>);

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal(vec![fault.into()])
    }
}

pub type Answer<T> = Result<T, Refusal>;

pub type Tool = fn(&Args, Caller) -> Answer<String>;

pub static TOOLS: &[(&str, Tool)] = &[
    ("list", |args, caller| with_list(args.only(list::LIST_KEYS)?, caller, |report| written(&report, args))),
    ("next", |args, caller| with_next(args.only(list::NEXT_KEYS)?, caller, |report| written(&report, args))),
    ("validate", |args, caller| Ok(verdict(args, caller).to_json(caller.lang).to_string())),
    ("reference", reference::tool),
    ("why", why::tool),
    ("diff", diff::tool),
    ("export", export::tool),
    ("holidays", holidays::tool),
    ("convert", convert::tool),
];

fn written(report: &Report, args: &Args) -> Answer<String> {
    Ok(if args.flag("brief")? { brief::report(report) } else { json::report(report) })
}

pub fn tool(name: &str) -> Result<Tool, Fault> {
    let names = || TOOLS.iter().map(|(name, _)| format!("kairos_{name}")).collect::<Vec<_>>().join(", ");
    TOOLS
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, tool)| tool)
        .ok_or_else(|| usage::UNKNOWN_TOOL.nowhere().with(name.trim()).with(names()))
}

/// Runs a tool. A refusal, or even a panic, is an answer too.
pub fn call(name: &str, arguments: &str, caller: Caller) -> String {
    answer(name, arguments, caller, |args, caller| tool(name)?(args, caller)).unwrap_or_else(|refusal| refusal)
}

/// As `call`, except that a long report's dates and points come beside its JSON.
pub fn call_apart(name: &str, arguments: &str, caller: Caller) -> (String, Option<Columns>) {
    let write = |report: Report| {
        let apart = (report.point_count() >= LONG_REPORT).then(|| json::report_apart(&report));
        Ok(apart.map_or_else(|| (json::report(&report), None), |(json, columns)| (json, Some(columns))))
    };
    let reply = answer(name, arguments, caller, |args, caller| match name {
        _ if args.get("brief").is_some() => Ok((tool(name)?(args, caller)?, None)),
        "list" => with_list(args.only(list::LIST_KEYS)?, caller, write),
        "next" => with_next(args.only(list::NEXT_KEYS)?, caller, write),
        _ => Ok((tool(name)?(args, caller)?, None)),
    });
    reply.unwrap_or_else(|refusal| (refusal, None))
}

/// The error is a refusal's JSON.
fn answer<T>(name: &str, arguments: &str, mut caller: Caller, run: impl FnOnce(&Args, Caller) -> Answer<T>) -> Result<T, String> {
    let answer = guarded(|| {
        let args = Args::parse(arguments, caller.limits)?;
        caller.lang = args.lang()?.unwrap_or(caller.lang);
        run(&args, caller)
    });
    answer.map_err(|refusal| refusal.to_json(name, caller).to_string())
}

pub fn guarded<T>(work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
        Err(limits::INTERNAL_ERROR.nowhere().with(message.unwrap_or_default()).into())
    })
}

impl Refusal {
    /// Says which argument held the text, where a call has several.
    fn within(mut self, argument: &'static str) -> Refusal {
        self.0.iter_mut().for_each(|finding| finding.origin = argument);
        self
    }

    pub fn render(&self, lang: Lang, path: Option<&str>, colour: bool) -> String {
        self.0.iter().map(|finding| finding.render(lang, path, colour)).collect::<Vec<_>>().join("\n\n")
    }

    /// The error object that the report's schema allows.
    pub fn error(&self, command: &str, lang: Lang) -> Value {
        json!({ "command": command, "version": crate::VERSION, "error": { "kind": self.0[0].finding.kind.name(), "message": self.render(lang, None, false) } })
    }

    fn to_json(&self, tool: &str, caller: Caller) -> Value {
        let mut json = match tool {
            "validate" => return Verdict::refused(self.0.clone()).to_json(caller.lang),
            "reference" => {
                json!({ "error": self.error(tool, caller.lang)["error"], "words": reference::words().collect::<Vec<_>>() })
            }
            _ => self.error(tool, caller.lang),
        };
        if caller.limits == &LIBRARY {
            json["diagnostics"] = self.0.iter().map(|finding| finding.to_json(caller.lang)).collect();
        }
        json
    }
}
