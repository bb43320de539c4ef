//! Definitions, data and arguments as people and models really write them.

mod common;

use common::{call, in_zone, list, result};
use serde_json::{Value, json};

const CLEAN: &str = "# 月末\n休み = [2026-03-31] covering: 2026..2026\nmonthEnd\n  |> roll(Preceding, on: everyDay \\ 休み)\n";

fn march(source: &str) -> Value {
    list(source, "2026-03-01..2026-04-01", "Asia/Tokyo")
}

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    let clean = in_zone("Asia/Tokyo", CLEAN);
    let saved = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace(' ', "\t"),
        clean.replace('\n', "  \n"),
        clean.trim_end().into(),
    ];
    for source in saved {
        assert_eq!(
            result(&march(&source))["dates"],
            json!(["2026-03-30"]),
            "{source:?}"
        );
    }
}

#[test]
fn a_comment_swallows_nothing_that_looks_like_the_next_line() {
    for (text, line_break) in [
        ("monthEnd # a", "\r"),
        ("monthEnd # a", "\u{2028}"),
        ("a = monthEnd", "\r"),
    ] {
        let report = march(&in_zone("UTC", &format!("{text}{line_break}monthStart )")));
        assert_eq!(
            report["diagnostics"][0]["code"], "false-line-break",
            "{text:?}"
        );
    }
}

#[test]
fn columns_count_characters() {
    let finding = &march(&in_zone("UTC", "休み = evryDay\n休み"))["diagnostics"][0];
    assert_eq!(
        (&finding["line"], &finding["column"], &finding["fix"]),
        (&json!(3), &json!(6), &json!("休み = everyDay"))
    );
}

fn with_supply(kind: &str, supply: Value) -> Value {
    let source = format!(
        "premise P {{ calendar-system: Gregorian; tz: \"UTC\"\nx = external(kind: {kind}, source: \"s\") }}\n@P\nx"
    );
    call(
        "next",
        json!({ "source": source, "tz": "UTC", "from": "2026-01-01", "n": "2", "horizonYears": null, "supply": supply }),
    )
}

#[test]
fn arguments_may_come_as_strings_and_nulls() {
    let supply = json!({ "x": { "dates": ["2026-01-05", "2026-01-06"], "covering": "2026..2026", "asof": "2026-01-01" } });
    assert_eq!(
        result(&with_supply("dates", supply.to_string().into()))["dates"],
        supply["x"]["dates"]
    );
}

#[test]
fn bad_supplied_data_is_refused_by_its_entry() {
    for (kind, entries, named) in [
        ("dates", json!(["2026-01-06", "2026-01-05"]), "2026-01-05"),
        ("dates", json!(["2026-01-05", "2026-01-05"]), "2026-01-05"),
        ("dates", json!(["2026/1/5"]), "2026/1/5"),
        ("instants", json!([1_767_600_000]), "seconds"),
    ] {
        let error = &with_supply(
            kind,
            json!({ "x": { kind: entries, "covering": "2026..2026", "asof": "2026-01-01" } }),
        )["error"];
        assert!(
            error["kind"] == "supply" && error["message"].as_str().unwrap().contains(named),
            "{error}"
        );
    }
}

#[test]
fn an_unknown_argument_is_refused_by_name() {
    let error = &call("next", json!({ "source": "", "timezone": "UTC" }))["error"];
    assert!(
        error["kind"] == "usage" && error["message"].as_str().unwrap().contains("timezone"),
        "{error}"
    );
}

#[test]
fn a_cancelled_call_stops() {
    let args = json!({ "source": in_zone("UTC", "everyDay"), "tz": "UTC" });
    assert_eq!(
        common::call_as("next", args, false, true)["diagnostics"][0]["code"],
        "cancelled"
    );
}
