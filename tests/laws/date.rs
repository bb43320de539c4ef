//! `date`, held to the definitions that say the same.

use crate::common::{call, items, list, result, strings};
use crate::config;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

/// With a changed weekend, worked weekends, estimated holidays, a skipped midnight, and a market.
const PLACES: [(&str, &str); 7] = [
    ("JP", "Asia/Tokyo"),
    ("DE-BY", "Europe/Berlin"),
    ("AE", "Asia/Dubai"),
    ("CN", "Asia/Shanghai"),
    ("CL", "America/Santiago"),
    ("XNYS", "America/New_York"),
    ("weekdays", "Australia/Lord_Howe"),
];
const STAGES: [&str; 6] = [
    "roll(Following, on: monthEnd) |> roll(Preceding, on: bizDay)",
    "roll(Modified(Following, month), on: bizDay)",
    "snapTo(quarter) |> roll(Following, on: bizDay) |> shift(4, unit: bizDay)",
    "roll(Following, on: bizDay |> within(month) |> nth(3))",
    "advance(-1, unit: quarter)",
    "snapTo(week) |> at(T02:30)",
];
/// As `hours` has them, with the times at which they open and close.
const HOURS: [(&str, &[&str], &[&str]); 4] = [
    (
        "09:00-12:00,13:00-17:30",
        &["09:00", "13:00"],
        &["12:00", "17:30"],
    ),
    ("22:00-06:00", &["22:00"], &["06:00"]),
    (
        "00:00-02:30,23:00-24:00",
        &["00:00", "23:00"],
        &["02:30", "00:00"],
    ),
    ("02:00-02:30", &["02:00"], &["02:30"]),
];

fn day() -> impl Strategy<Value = Date> {
    (0..9000i32).prop_map(|days| date(2015, 1, 1) + days.days())
}

fn asked(place: (&str, &str), mut arguments: Value) -> Value {
    arguments["calendar"] = place.0.into();
    arguments["tz"] = place.1.into();
    let answer = call("date", arguments);
    assert!(answer["error"].is_null(), "{answer}");
    answer
}

fn listed((calendar, tz): (&str, &str), body: &str, from: Date, to: Date) -> Value {
    let source = format!("premise {{ calendar: \"{calendar}\"; tz: \"{tz}\" }}\n{body}");
    result(&list(&source, &format!("{from}..{to}"), tz)).clone()
}

/// The instant of the first entry.
fn milliseconds(answer: &Value) -> i64 {
    let text = [&answer["dates"], &answer["offsets"]]
        .map(|column| strings(column)[0])
        .concat();
    text.parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_date_moves_as_a_table_of_it_does(place in select(&PLACES[..]), start in day(), months in -30..30, days in -40..40, steps in -300..300i32, stages in select(&STAGES[..])) {
        let answer = asked(place, json!({ "dates": start.to_string(), "add": { "months": months, "days": days, "businessDays": steps }, "stages": stages }));
        let counted = match steps {
            0 => String::new(),
            1.. => format!("|> roll(Preceding, on: bizDay) |> shift({steps}, unit: bizDay)"),
            _ => format!("|> roll(Following, on: bizDay) |> shift({steps}, unit: bizDay)"),
        };
        let body = format!("([{start}] covering: ..) |> advance({months}, unit: month) |> advance({days}, unit: day) {counted} |> {stages}");
        let expected = listed(place, &body, start - 5.years(), start + 5.years());
        if answer["offsets"].is_null() {
            prop_assert_eq!(&answer["dates"][0], &strings(&expected["dates"])[0][..10]);
        } else {
            prop_assert_eq!(milliseconds(&answer), expected["points"][0].as_i64().unwrap());
        }
    }

    #[test]
    fn business_days_are_counted_as_they_are_listed(place in select(&PLACES[..]), start in day(), days in prop_oneof![0..30i32, 0..30_000i32]) {
        let end = start + days.days();
        let answer = asked(place, json!({ "dates": [start.to_string(), end.to_string()], "until": [end.to_string(), start.to_string()] }));
        let expected = listed(place, "bizDay", start, end + 1.day());
        let dates = strings(&expected["dates"]);
        let count = dates.len() as i64;
        let [first, last] = [start, end].map(|day| dates.iter().any(|date| date.starts_with(&day.to_string())));
        prop_assert_eq!(&answer["businessDay"], &json!([first, last]));
        let back = if days == 0 { count } else { -count };
        prop_assert_eq!(&answer["businessDaysInclusive"], &json!([count, back]));
        prop_assert_eq!(&answer["businessDays"], &json!([count - i64::from(first), i64::from(last) - count]));
        prop_assert_eq!(items(&answer["annotations"]).is_empty(), items(&expected["annotations"]).is_empty());
    }

    #[test]
    fn business_time_is_the_minutes_that_are_open(place in select(&PLACES[..]), (hours, opens, closes) in select(&HOURS[..]), start in day(), minutes in -100..100i64) {
        prop_assume!(minutes != 0);
        let at = |times: &[&str]| Vec::from_iter(times.iter().map(|time| format!("(everyDay |> at(T{time}))"))).join(" | ");
        let (calendar, tz) = place;
        let source = format!(
            "premise Own {{ calendar: \"{calendar}\"; tz: \"{tz}\"; sessionOpens = {}; sessionCloses = {} }}\npremise {{ calendar: Own }}\n\
             everyInstant |> strideBy(1m, from: 2014-01-01) |> filter(t => isOpen(t))",
            at(opens),
            at(closes),
        );
        let open = list(&source, &format!("{}..{}", start - 16.days(), start + 16.days()), tz);
        let open: Vec<i64> = items(&result(&open)["points"]).iter().filter_map(Value::as_i64).collect();
        let from = format!("{start}T11:37");
        let before = milliseconds(&asked(place, json!({ "dates": from })));
        let next = open.partition_point(|&minute| minute < before) as i64;
        let expected = if minutes > 0 { open[(next + minutes - 1) as usize] + 60_000 } else { open[(next + minutes) as usize] };
        let answer = asked(place, json!({ "dates": from, "hours": hours, "add": { "businessMinutes": minutes }, "until": from }));
        prop_assert_eq!(milliseconds(&answer), expected);
        prop_assert_eq!(&answer["open"][0], open.contains(&expected));
        prop_assert_eq!(answer["businessHours"][0].as_f64().map(|hours| (hours * 60.0).round() as i64), Some(-minutes));
    }

    #[test]
    fn adding_a_span_gets_there((_, tz) in select(&PLACES[..]), from in day(), apart in prop_oneof![-70..70i32, -900..900i32], clocks in [0..48, 0..48]) {
        let [from, to] = [(from, clocks[0]), (from + apart.days(), clocks[1])].map(|(day, halves)| format!("{day}T{:02}:{:02}Z", halves / 2, halves % 2 * 30));
        let span: jiff::Span = strings(&call("date", json!({ "dates": from, "until": to, "tz": tz }))["span"])[0].parse().unwrap();
        let add = json!({ "years": span.get_years(), "months": span.get_months(), "days": span.get_days(), "hours": span.get_hours(), "minutes": span.get_minutes() });
        prop_assert_eq!(milliseconds(&call("date", json!({ "dates": from, "add": add, "tz": tz }))), to.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        prop_assert!(span.get_days().abs() < 32 && span.get_hours().abs() < 26, "{span}");
    }

    #[test]
    fn an_entry_is_answered_as_it_is_alone(place in select(&PLACES[..]), days in prop::collection::vec(day(), 1..12), hours in -900..900) {
        let times = Vec::from_iter(days.iter().map(|day| format!("{day}T12:00")));
        let ask = |dates: Value| asked(place, json!({ "dates": dates, "hours": "09:00-17:00", "add": { "businessDays": 2, "businessHours": hours }, "until": "2027-01-04T10:00" }));
        let together = ask(json!(times));
        for (index, time) in times.iter().enumerate() {
            let alone = ask(json!(time));
            for column in ["dates", "holidays", "open", "businessDays", "businessHours"] {
                prop_assert_eq!(&together[column][index], &alone[column][0], "{}", column);
            }
            prop_assert_eq!(together["annotated"][index] == true, alone["annotated"][0] == true);
        }
    }
}
