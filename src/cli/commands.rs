//! The subcommands.

use super::flags::Invocation;
use super::{Finished, Terminal, plain};
use crate::api::{self, Answer, Caller, MAX_STEPS, Verdict};
use crate::budget::Budget;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{output as codes, usage};
use crate::report::{Report, json};
use serde_json::Value;
use std::io::Read;
use std::path::Path;

const STANDARD_INPUT: &str = "-";

pub fn run(command: &'static str, mut call: Invocation, caller: Caller, terminal: &Terminal) -> Answer<Finished> {
    if !matches!(command, "reference" | "holidays") {
        call.unless_given("tz", terminal.zone);
    }
    if matches!(command, "list" | "diff" | "export") {
        call.unless_given("from", api::today(call.args.tz()?.zone));
        call.unless_given("to", call.args.date("from")?.plus_years(1).min(api::END_OF_TIME));
    }
    if let Some(path) = call.args.optional_text("supply")? {
        let supply: Value =
            serde_json::from_str(&read(path, caller)?).map_err(|error| codes::NOT_JSON.nowhere().with(path).with(error))?;
        call.set("supply", supply);
    }
    let operands = std::mem::take(&mut call.operands);
    let wrong_count = |takes: &str| Err(codes::OPERAND_COUNT.nowhere().with(command).with(takes).into());
    match (command, &operands[..]) {
        ("validate", []) => return wrong_count("FILE…"),
        ("validate", paths) => return Ok(validate(paths, call, caller, terminal)),
        ("reference", [] | [_]) => call.set("word", operands.first().map_or("README", String::as_str)),
        ("holidays", [] | [_]) => call.set("calendar", operands.first().map(String::as_str)),
        ("reference" | "holidays", _) => return wrong_count("[NAME]"),
        ("convert", [input]) if input == STANDARD_INPUT || Path::new(input).is_file() => call.set("input", read(input, caller)?),
        ("convert", [input]) => call.set("input", input.as_str()),
        ("convert", _) => return wrong_count("'TEXT' | FILE"),
        ("diff", [before, after]) => [("before", before), ("after", after)]
            .into_iter()
            .try_for_each(|(key, path)| read(path, caller).map(|text| call.set(key, text)))?,
        ("diff", _) => return wrong_count("BEFORE AFTER"),
        (_, [path]) => call.set("source", read(path, caller)?),
        _ => return wrong_count("FILE"),
    }
    if let "list" | "next" = command {
        call.set("explain", call.has("explain"));
        let name = Path::new(&operands[0]).file_stem().and_then(|stem| stem.to_str()).filter(|&stem| stem != STANDARD_INPUT);
        let write = |report: Report| Ok(listing(&report, &call, name, caller)?);
        return if command == "list" {
            api::with_list(&call.args, caller, write)
        } else {
            api::with_next(&call.args, caller, write)
        };
    }
    let text = api::tool(command)?(&call.args, caller)?;
    Ok(if call.has("json") {
        Finished::printing(text + "\n")
    } else {
        plain::answer(command, &serde_json::from_str(&text).expect("tools write JSON"), &call, caller.lang)
    })
}

/// A file's text, without its byte-order mark.
fn read(path: &str, caller: Caller) -> Result<String> {
    let (mut bytes, limit) = (vec![], caller.limits.call_bytes);
    let reader: std::io::Result<Box<dyn Read>> = if path == STANDARD_INPUT {
        Ok(Box::new(std::io::stdin()))
    } else {
        std::fs::File::open(path).map(|file| Box::new(file) as _)
    };
    reader
        .and_then(|reader| reader.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| codes::UNREADABLE_FILE.nowhere().with(path).with(error))?;
    if bytes.len() > limit {
        return Err(usage::CALL_TOO_LARGE.nowhere().with(limit));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        codes::NOT_UTF8.nowhere().with(path).with(line)
    })?;
    Ok(text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text))
}

fn listing(report: &Report, call: &Invocation, file_name: Option<&str>, caller: Caller) -> Result<Finished> {
    let (lang, mut finished) = (caller.lang, Finished::default());
    match ["tsv", "ics-series", "ics"].into_iter().find(|form| call.has(form)) {
        None if call.has("json") => finished.stdout = json::report(report) + "\n",
        None => finished.stdout = plain::report(report, lang, true),
        Some("ics" | "ics-series") if !report.has_events() => {
            (finished.stderr, finished.status) = (format!("# {}\n", codes::NO_EVENTS.text(lang)), 2)
        }
        // A spreadsheet would read `#` lines as rows, so they go to standard error.
        Some(form) => {
            (finished.stdout, finished.stderr) =
                (api::exported(report, form, None, file_name, caller)?, plain::report(report, lang, false))
        }
    }
    finished.stderr.extend(report.warnings.iter().map(|warning| plain::comment(warning)));
    if let Some(search) = report.search.filter(|search| report.point_count() < search.requested) {
        let numbers = [report.point_count(), search.requested, search.horizon_years as usize].map(|number| number.to_string());
        finished.stderr += &plain::comment(&codes::TOO_FEW.fill(lang, &numbers.each_ref().map(String::as_str)));
        finished.status = 2;
    }
    Ok(finished)
}

/// Each finding starts with `file:line:column:`, which editors and hooks can follow.
fn validate(paths: &[String], mut call: Invocation, caller: Caller, terminal: &Terminal) -> Finished {
    let (lang, mut finished) = (caller.lang, Finished::default());
    for path in paths {
        let cancelled = Default::default();
        let own_budget = Budget::new(MAX_STEPS, &cancelled);
        let verdict = read(path, caller).map_or_else(
            |fault| Verdict::refused(vec![fault.into()]),
            |source| {
                call.set("source", source);
                api::verdict(&call.args, Caller { budget: &own_budget, ..caller })
            },
        );
        finished.status |= u8::from(!verdict.diagnostics.is_empty());
        if call.has("json") {
            let mut json = verdict.to_json(lang);
            json["file"] = path.as_str().into();
            finished.stdout += &format!("{json}\n");
            continue;
        }
        let errors =
            verdict.diagnostics.iter().map(|finding| (finding, finding.render(lang, Some(path), terminal.stdout_colour)));
        let warnings =
            verdict.warnings.iter().map(|finding| (finding, finding.render_warning(lang, Some(path), terminal.stdout_colour)));
        for (finding, text) in errors.chain(warnings) {
            let (line, column) = finding.place.as_ref().map_or((1, 1), |place| (place.line, place.column));
            finished.stdout += &format!("{path}:{line}:{column}: {text}\n\n");
        }
        if verdict.diagnostics.is_empty() && verdict.warnings.is_empty() {
            finished.stdout += &plain::comment(&codes::VALID.fill(lang, &[path]));
        }
    }
    finished
}
