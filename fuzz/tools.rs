//! Hands any text to the tools. A panic, even one that they catch, is a fault. So is an answer that is not JSON, and a
//! call whose time or memory is out of proportion to the steps that it spent.
//! The text's first line picks the tool, so that a `.kairos` file is a seed as it stands.
#![no_main]

use kairos::{Caller, Interface, Lang};
use peak_alloc::PeakAlloc;
use serde_json::{Value, json};
use std::time::Duration;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// What any call may take, and what each step adds. Coverage counters make the code about ten times slower.
const BASE_TIME: Duration = Duration::from_millis(250);
const TIME_PER_STEP: Duration = Duration::from_nanos(100);
const BASE_BYTES: usize = 8 << 20;
const BYTES_PER_STEP: usize = 24;

const EXTERNAL: &str = r#"premise P { calendar-system: Gregorian; tz: "America/Havana"; wkst: Mon
  x = external(kind: dates, source: "s"); y = external(kind: instants, source: "s", labels: [A, B]) }
@P
everyDay |> roll(Following, on: x)"#;
const FORMATS: [&str; 8] = [
    "ics", "tsv", "csv", "calendar", "svg", "cron", "rrule", "systemd",
];
const DIALECTS: [&str; 8] = [
    "vixie",
    "kubernetes",
    "quartz",
    "spring",
    "eventbridge",
    "node",
    "jenkins",
    "systemd",
];

fn call(tool: &str, args: &Value) -> Value {
    let caller = Caller {
        interface: Interface::Server,
        lang: Lang::Ja,
        max_steps: 10_000_000,
        ..Caller::default()
    };
    let args = args.to_string();
    let measure = || {
        MEMORY.reset_peak_usage();
        let before = MEMORY.current_usage();
        let start = cpu_time::ThreadTime::now();
        let (answer, steps) = caller.metered(tool, &args);
        let steps = steps.min(caller.max_steps);
        let bytes = MEMORY.peak_usage() - before;
        let is_paid = start.elapsed() <= BASE_TIME + TIME_PER_STEP * steps as u32
            && bytes <= BASE_BYTES + BYTES_PER_STEP * steps as usize;
        let cost = format!("{:?}, {bytes} bytes, {steps} steps", start.elapsed());
        is_paid.then_some(answer).ok_or(cost)
    };
    // The first call also decodes built-in data.
    let answer = measure().or_else(|_| measure()).expect("work is paid for");
    assert!(
        !answer.contains("[internal-error]") || args.contains("internal-error"),
        "{answer}"
    );
    serde_json::from_str(&answer).expect("every answer is JSON")
}

/// With each `«…»` repeated until it is `size` bytes long, and `%` in it counting, so that short texts make large ones.
fn expanded(text: &str, size: usize) -> String {
    let mut pieces = text.splitn(4, '«');
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (repeated, rest) = piece.split_once('»').unwrap_or(("", piece));
        for count in 0..size / (repeated.len() + 3) {
            whole += &repeated.replace('%', &(1000 + count).to_string());
        }
        whole += rest;
    }
    whole
}

fn convert(input: &str, dialect: Option<&str>, tz: &str) -> Value {
    let args = json!({ "input": input, "tz": tz, "dialect": dialect });
    let converted = call("convert", &args);
    let verdict = call(
        "validate",
        &json!({ "source": converted["source"], "tz": tz }),
    );
    let code = verdict["diagnostics"][0]["code"].as_str();
    let is_at_limit = code.is_some_and(|code| code.contains("too-"));
    assert!(
        !verdict["ok"].is_boolean()
            || verdict["ok"] == true
            || is_at_limit
            || converted["source"].is_null(),
        "{converted}\n{verdict}"
    );
    verdict
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_source = !text.starts_with("convert") && !text.starts_with("supply");
    let text = &expanded(text, if is_source { 20_000 } else { 300_000 });
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let choice = first.len();
    let tz = ["Asia/Tokyo", "America/New_York", "Pacific/Apia"][choice % 3];
    let (from, to) = [
        ("2026-01-01", "2026-04-01"),
        ("0001-01-01", "0001-02-01"),
        ("9999-12-01", "9999-12-31"),
    ][choice / 24 % 3];
    let (tool, detail) = first.split_once(' ').unwrap_or((first, ""));
    match tool {
        "supply" => call(
            "list",
            &json!({ "source": format!("{EXTERNAL}\ny"), "from": from, "to": to, "tz": tz, "supply": rest }),
        ),
        "holidays" | "date" => call(
            tool,
            &serde_json::from_str(rest).unwrap_or(json!({ "calendar": rest, "tz": tz })),
        ),
        "reference" => call("reference", &json!({ "word": rest })),
        "convert" => convert(
            rest,
            DIALECTS.get(detail.len().wrapping_sub(1)).copied(),
            tz,
        ),
        _ => match choice % 10 {
            0 => call("validate", &json!({ "source": text, "tz": tz })),
            1 => call(
                "next",
                &json!({ "source": text, "from": from, "tz": tz, "n": 3 }),
            ),
            2 => call("why", &json!({ "source": text, "date": from, "tz": tz })),
            3 => call(
                "diff",
                &json!({ "before": text, "after": rest, "from": from, "to": to, "tz": tz }),
            ),
            4 | 5 => call(
                "export",
                &json!({ "source": text, "from": from, "to": to, "tz": tz, "format": FORMATS[text.len() % 8] }),
            ),
            6 => call(
                "date",
                &json!({ "source": text, "dates": [from, to], "tz": tz, "add": { "businessDays": 3 }, "until": to }),
            ),
            rest => call(
                "list",
                &json!({ "source": text, "from": from, "to": to, "tz": tz, "explain": rest == 7 }),
            ),
        },
    };
});
