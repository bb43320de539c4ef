//! Calls the tools as any caller does: JSON in, JSON out.
#![allow(dead_code, reason = "each test crate uses its own part")]

use kairos::{Caller, Interface, Lang, Terminal};
use serde_json::{Value, json};

pub fn command_line(argv: &[String]) -> (String, String, u8) {
    let terminal = Terminal {
        lang: Lang::En,
        zone: "UTC",
        stdout_colour: false,
        stderr_colour: false,
        is_interactive: false,
    };
    let (printout, _) = kairos::command_line(argv, &terminal);
    (printout.stdout, printout.stderr, printout.status)
}

pub fn call(tool: &str, args: Value) -> Value {
    call_as(tool, args, false, false)
}

pub fn call_as(tool: &str, args: Value, is_server: bool, is_cancelled: bool) -> Value {
    let cancelled = is_cancelled.into();
    let interface = if is_server {
        Interface::Server
    } else {
        Interface::Library
    };
    let caller = Caller {
        interface,
        lang: Lang::En,
        cancelled: &cancelled,
        ..Caller::default()
    };
    let answer: Value = serde_json::from_str(&caller.call(tool, &args.to_string())).unwrap();
    assert_ne!(
        answer["diagnostics"][0]["code"], "internal-error",
        "{args}\n{answer}"
    );
    answer
}

/// Puts a plain Gregorian premise before the text, which then starts on line 3.
pub fn in_zone(tz: &str, text: &str) -> String {
    format!("premise P {{ calendar-system: Gregorian; tz: \"{tz}\"; wkst: Mon }}\n@P\n{text}")
}

/// `range` is `from..to`.
pub fn list(source: &str, range: &str, tz: &str) -> Value {
    let (from, to) = range.split_once("..").unwrap();
    call(
        "list",
        json!({ "source": source, "from": from, "to": to, "tz": tz }),
    )
}

pub fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

pub fn strings(array: &Value) -> Vec<&str> {
    items(array).iter().filter_map(Value::as_str).collect()
}

/// The last expression's answer.
#[track_caller]
pub fn result(report: &Value) -> &Value {
    items(&report["results"])
        .last()
        .unwrap_or_else(|| panic!("{}", report["error"]["message"].as_str().unwrap()))
}

/// The date labels of `text` under a plain premise, joined by spaces.
#[track_caller]
pub fn dates(tz: &str, text: &str, range: &str) -> String {
    strings(&result(&list(&in_zone(tz, text), range, tz))["dates"]).join(" ")
}
