//! Mistakes, and what `validate` says of them.

mod common;

use common::{call, in_zone, items};
use serde_json::{Value, json};

const BIZ: &str = "biz = everyDay |> filter(d => not (weekday(d) in [Sat, Sun]))";

/// The text starts on line 4.
fn verdict(text: &str) -> Value {
    call(
        "validate",
        json!({ "source": in_zone("America/New_York", &format!("{BIZ}\n{text}")), "tz": "UTC" }),
    )
}

fn codes(findings: &Value) -> Vec<&str> {
    items(findings)
        .iter()
        .filter_map(|finding| finding["code"].as_str())
        .collect()
}

#[test]
fn a_sure_repair_is_the_whole_line_and_is_accepted() {
    for (slip, fixed) in [
        ("evryDay", "everyDay"),
        ("monthEnd ｜＞ at（T09：00）", "monthEnd |> at(T09:00)"),
        ("monthEnd |> at(5pm)", "monthEnd |> at(T17:00)"),
        ("biz ¥ monthEnd", "biz \\ monthEnd"),
        ("biz && monthEnd", "biz & monthEnd"),
        (
            "biz |> filter(d -> dayNo(d) % 2 == 0 && d.weekday == Friday)",
            "biz |> filter(d => dayNo(d) mod 2 == 0 and weekday(d) == Fri)",
        ),
        (
            "biz |> filter(d => weekday(d) in [Mon..Wed])",
            "biz |> filter(d => weekday(d) in [Mon, Tue, Wed])",
        ),
        (
            "biz |> within(month) -> first",
            "biz |> within(month) |> first",
        ),
        (
            "biz |> within(\"month\") nth(2nd)",
            "biz |> within(month) |> nth(2)",
        ),
        (
            "monthEnd |> roll(Previous, on: biz)",
            "monthEnd |> roll(Preceding, on: biz)",
        ),
        ("monthEnd |> shift(-3d)", "monthEnd |> shift(-3, unit: day)"),
        (
            "[\"2027/1/5\"] covering: 2027",
            "[2027-01-05] covering: 2027..2027",
        ),
        ("monthEnd // the last day", "monthEnd # the last day"),
    ] {
        assert_eq!(verdict(slip)["diagnostics"][0]["fix"], fixed, "{slip}");
        assert_eq!(verdict(fixed)["ok"], true, "{fixed}");
    }
}

#[test]
fn no_fix_is_offered_where_none_is_sure() {
    for slip in [
        "biz |> filter(d => true)",
        "biz |> at(T09:00, tz: \"UTC\")",
        "biz |> stride(2w, from: 2027-01-04)",
        "[01/05/2027] | biz",
        "1st = monthStart\nbiz",
        "0 9 * * 1-5",
    ] {
        let finding = &verdict(slip)["diagnostics"][0];
        assert!(
            finding["help"].is_string() && finding["fix"].is_null(),
            "{slip}: {finding}"
        );
    }
}

#[test]
fn independent_mistakes_come_together() {
    let found = verdict(
        "monthEnd |> rol(Preceding, on: biz)\nmonthStart |> at(9:00)\nyearStart |> take(2)",
    );
    assert_eq!(
        items(&found["diagnostics"])
            .iter()
            .map(|finding| finding["line"].clone())
            .collect::<Value>(),
        json!([4, 5, 6])
    );
}

#[test]
fn what_runs_and_means_something_else_is_warned_of() {
    for (text, code) in [
        ("monthStart | monthEnd \\ biz", "mixed-set-operators"),
        (
            "monthStart | monthEnd |> roll(Preceding, on: biz)",
            "stage-binds-tighter",
        ),
        ("biz |> within(month)", "window-without-selector"),
        (
            "everyDay |> within(month) |> nth(31)",
            "nth-sometimes-missing",
        ),
        (
            "everyDay |> within(month) |> nth(2) |> filter(d => weekday(d) == Tue)",
            "filter-after-selector",
        ),
        (
            "everyDay |> filter(d => weekday(d) != Sat or weekday(d) != Sun)",
            "always-true",
        ),
        (
            "biz |> at(T09:00) |> shift(-9, unit: hour)",
            "shift-moves-clock",
        ),
        ("biz |> at(T09:00) |> at(T17:00)", "time-replaced"),
    ] {
        assert!(
            codes(&verdict(text)["warnings"]).contains(&code),
            "{text}: {}",
            verdict(text)
        );
    }
}

#[test]
fn their_plain_neighbours_are_not() {
    for text in [
        "(monthStart | monthEnd) \\ biz",
        "everyDay |> within(month) |> nth(13) |> filter(d => weekday(d) == Fri)",
        "monthEnd |> filter(d => weekday(d) == Fri)",
        "biz |> shift(1, unit: day) |> at(T09:00)",
    ] {
        assert_eq!(verdict(text)["warnings"], json!([]), "{text}");
    }
}
