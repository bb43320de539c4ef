//! Searches that have no end in sight, and must still end.

mod common;

use common::{call, dates, in_zone, items};
use serde_json::json;

const YEAR: &str = "2027-01-01..2028-01-01";

#[test]
fn take_looks_no_further_than_the_range() {
    let never = "everyDay |> filter(d => dayNo(d) * monthNo(d) * yearNo(d) == 13)";
    assert_eq!(
        dates(
            "UTC",
            &format!("{never} |> take(1, from: 2027-01-01)"),
            YEAR
        ),
        ""
    );
}

#[test]
fn a_stream_that_is_silent_for_a_period_is_silent_for_ever() {
    let text = "mondays = everyDay |> filter(d => weekday(d) == Mon)
        (mondays \\ everyDay) |> segmentBy(mondays, edges: drop, empties: drop) |> first |> takeLast(1, until: 2027-06-01)";
    assert_eq!(dates("UTC", text, YEAR), "");
}

#[test]
fn a_table_snapped_to_an_endless_window_stays_finite() {
    let text = "cuts = [2027-03-01] covering: 2027..
        period = everyDay |> segmentBy(cuts, edges: drop, empties: keep)
        [2027-05-05] |> snapTo(period) |> filter(d => epochOrdinal(period, d) == 0)";
    assert_eq!(dates("UTC", text, YEAR), "2027-03-01");
}

#[test]
fn why_answers_for_its_day_when_the_search_for_a_neighbour_fails() {
    let text =
        "period = everyDay |> segmentBy([2020-06-01] covering: .., edges: drop, empties: keep)
        yearStart |> filter(d => epochOrdinal(period, d) == 1)";
    let why = call(
        "why",
        json!({ "source": in_zone("UTC", text), "date": "2027-01-01", "tz": "UTC" }),
    );
    assert_eq!(
        (&why["fires"], &why["previous"]),
        (&json!(false), &json!(null))
    );
    assert!(
        items(&why["steps"]).last().unwrap()["text"]
            .as_str()
            .unwrap()
            .contains("lies in none of the windows"),
        "{why}"
    );
}

#[test]
fn why_names_the_table_that_a_predicate_consulted() {
    let text = "closed = [2027-03-01] covering: ..\neveryDay |> filter(d => not coincides(closed, day, d))";
    let why = call(
        "why",
        json!({ "source": in_zone("UTC", text), "date": "2027-03-01", "tz": "UTC" }),
    );
    assert_eq!(
        why["steps"][0]["text"],
        "2027-03-01 is in the table `closed`."
    );
}

#[test]
fn a_predicate_meets_a_gap_even_where_its_stream_starts_after_the_range() {
    let text = "events = [2027-01-05] covering: ..2027-01-31
        everyInstant |> strideBy(45m, from: 2027-07-01) |> filter(t => coincides(events, day, t))";
    let report = common::list(&in_zone("UTC", text), "2027-01-01..2027-03-01", "UTC");
    assert_eq!(
        common::result(&report)["annotations"][0]["from"],
        "2027-02-01"
    );
}

#[test]
fn a_later_clause_meets_a_gap_where_the_earlier_one_holds() {
    let text = "events = [2027-01-05] covering: 2027-01-01..
        everyDay |> filter(d => yearNo(d) == 2020 and coincides(events, day, d))";
    let report = common::list(&in_zone("UTC", text), "2026-12-01..2027-03-01", "UTC");
    assert_eq!(
        common::result(&report)["annotations"][0]["to"],
        "2027-01-01"
    );
}
