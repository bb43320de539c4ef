//! Hands any text to the tools. A panic, even one that they catch, is a fault, and so is an answer that is not JSON.
//! The text's first line picks the tool, so that a `.kairos` file is a seed as it stands.
#![no_main]

use kairos::{Caller, Interface, Lang};
use serde_json::{Value, json};

const EXTERNAL: &str = r#"premise P { calendar-system: Gregorian; tz: "America/Havana"; wkst: Mon
  x = external(kind: dates, source: "s"); y = external(kind: instants, source: "s", labels: [A, B]) }
@P
everyDay |> roll(Following, on: x)"#;

fn call(tool: &str, args: &Value) -> Value {
    let caller = Caller {
        interface: Interface::Server,
        lang: Lang::Ja,
        max_steps: 3_000_000,
        ..Caller::default()
    };
    let answer = caller.call(tool, &args.to_string());
    assert!(
        !answer.contains("[internal-error]") || args.to_string().contains("internal-error"),
        "{answer}"
    );
    serde_json::from_str(&answer).expect("every answer is JSON")
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let choice = first.len();
    let tz = ["Asia/Tokyo", "America/New_York", "Pacific/Apia"][choice % 3];
    let (from, to) = [
        ("2026-01-01", "2026-04-01"),
        ("0001-01-01", "0001-02-01"),
        ("9999-12-01", "9999-12-31"),
    ][choice / 24 % 3];
    match first {
        "supply" => call(
            "list",
            &json!({ "source": format!("{EXTERNAL}\ny"), "from": from, "to": to, "tz": tz, "supply": rest }),
        ),
        "holidays" => call(
            "holidays",
            &serde_json::from_str(rest).unwrap_or(json!({ "calendar": rest })),
        ),
        "reference" => call("reference", &json!({ "word": rest })),
        "convert" => {
            let converted = call("convert", &json!({ "input": rest, "tz": tz }));
            let verdict = call(
                "validate",
                &json!({ "source": converted["source"], "tz": tz }),
            );
            let is_fit =
                verdict["ok"] == true || verdict["diagnostics"][0]["code"] == "too-much-work";
            assert!(
                converted["source"].is_null() || is_fit,
                "{converted}\n{verdict}"
            );
            verdict
        }
        _ => match choice % 8 {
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
            4 => {
                let format = ["ics", "tsv", "csv", "calendar", "svg"][choice % 5];
                call(
                    "export",
                    &json!({ "source": text, "from": from, "to": to, "tz": tz, "format": format, "title": first }),
                )
            }
            rest => call(
                "list",
                &json!({ "source": text, "from": from, "to": to, "tz": tz, "explain": rest == 5 }),
            ),
        },
    };
});
