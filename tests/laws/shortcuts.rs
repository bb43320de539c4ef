//! Each shortcut gives what the same definition gives when it is spelled so that the shortcut cannot apply.

use crate::common::{call, items, list};
use crate::config;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

/// With a half-hour change, a skipped midnight, and a skipped date in 2011.
const ZONES: [&str; 5] = [
    "America/New_York",
    "Australia/Lord_Howe",
    "America/Santiago",
    "Pacific/Apia",
    "Asia/Kolkata",
];
const CLAUSES: [&str; 19] = [
    "isOpen(t)",
    "isOpen(t)",
    "not isOpen(t)",
    "monthNo(t) == 3",
    "monthNo(t) mod 2 == 0",
    "dayNo(t) in [1, 13, 29, 31]",
    "weekday(t) == Sun",
    "weekday(t) != Sat or dayNo(t) < 9",
    "yearNo(t) * 100 + monthNo(t) <= 201203",
    "10000 * yearNo(t) + monthNo(t) * 100 + dayNo(t) > 20120110",
    "coincides(closed, week, t)",
    "not coincides(closed, day, t)",
    "ordinalIn(hour, day, t) in [1, 3, 10]",
    "ordinalIn(minute, hour, t) < 8",
    "epochOrdinal(hour, t) mod 5 == 1",
    "t >= 2012-01-20T10:30",
    "t > 2011-12-05T10:30",
    "t <= 2012-02-20T10:30",
    "t != 2012-01-10T10:30",
];
const HOURS: [(&str, &str); 3] = [("09:00", "17:00"), ("22:00", "02:30"), ("00:00", "12:00")];
const COVERINGS: [&str; 3] = ["..", "2011-11-20..2012-03-20", "..2011-12-31, 2012-02-01.."];
const TAILS: [&str; 6] = [
    "",
    "|> stride(90, from: 2011-10-03)",
    "|> take(700, from: 2011-12-20)",
    "|> takeLast(300, until: 2012-02-10)",
    "|> within(month) |> nth(500)",
    "|> within(week) |> last",
];

fn premise(tz: &str, (open, close): (&str, &str), covering: &str) -> String {
    format!(
        "premise Shop {{ calendar-system: Gregorian; tz: \"{tz}\"; wkst: Mon
          shut = [2011-12-26, 2012-02-14] covering: {covering}
          nonWorking = shut | (everyDay |> filter(d => weekday(d) == Sun))
          sessionOpens = everyDay |> at(T{open}); sessionCloses = everyDay |> at(T{close}) }}
        premise {{ calendar-system: Gregorian; calendar: Shop; tz: \"{tz}\"; wkst: Mon }}
        closed = Shop.shut
        minute = chronos grid 1m
        everMore = s => s |> filter(d => d == d)\n"
    )
}

fn day() -> impl Strategy<Value = Date> {
    (0..200i32).prop_map(|days| date(2011, 10, 1) + days.days())
}

/// The points, or the code of the refusal.
fn outcome(report: &Value) -> Value {
    let code = &report["diagnostics"][0]["code"];
    assert!(
        code.is_null() || code == "frame-off-tick" || code == "off-axis",
        "{report}"
    );
    json!([code, report["results"][0]["points"]])
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_sieve_keeps_what_testing_each_point_does(
        (tz, hours, covering) in (select(&ZONES), select(&HOURS), select(&COVERINGS)),
        step in select(&["7m", "15m", "100s"]),
        clauses in vec(select(&CLAUSES), 1..4),
        tail in select(&TAILS),
        from in day(),
    ) {
        let test = clauses.iter().map(|clause| format!("({clause})")).collect::<Vec<_>>().join(" and ");
        let ticks = format!("{}everyInstant |> strideBy({step}, from: 2011-09-01)", premise(tz, hours, covering));
        // A count that never ends is searched to the end of time.
        let rest = list(&format!("{ticks} |> filter(t => {test})"), "2011-12-20..2012-04-01", tz);
        let tail = if tail.contains("take(") && items(&rest["results"][0]["points"]).len() < 700 { "" } else { tail };
        let answers = [test.clone(), format!("t != t or {test}")].map(|test| {
            let source = format!("{ticks} |> filter(t => {test}) {tail}");
            let next = json!({ "source": source, "tz": tz, "from": from.to_string(), "n": 3, "horizonYears": 1 });
            [outcome(&list(&source, &format!("{from}..{}", from + 9.days()), tz)), outcome(&call("next", next))]
        });
        // Where a predicate fails, how far a search reads decides whether that is met.
        for (sieved, tested) in answers[0].iter().zip(&answers[1]) {
            prop_assert!(sieved == tested || sieved[0].is_null() && !tested[0].is_null(), "{sieved}\n{tested}");
        }
    }

    #[test]
    fn counting_moved_points_agrees_with_listing_them(
        (tz, hours, covering) in (select(&ZONES), select(&HOURS), select(&COVERINGS)),
        stage in select(&["roll(Following, on: open)", "roll(Modified(Preceding, day), on: open)", "filter(on: open) |> shift(-16, unit: open)", "filter(t => isOpen(t)) |> shift(50, unit: open)", "stride(7, from: 2011-09-09T05:00)", "advance(1, unit: day)", "stride(3, from: 2011-09-02) |> advance(-2, unit: week)"]),
        every in 2..40,
        from in day(),
    ) {
        let [counted, listed] = ["", "|> everMore"].map(|link| {
            let streams = "ticks = everyInstant |> strideBy(15m, from: 2011-09-01)\nopen = ticks |> filter(t => isOpen(t))";
            let body = format!("ticks {link} |> {stage} {link} |> stride({every}, from: 2011-09-20)");
            let source = format!("{}{streams}\n{body}", premise(tz, hours, covering));
            outcome(&list(&source, &format!("{from}..{}", from + 9.days()), tz))
        });
        prop_assert_eq!(counted, listed);
    }

    #[test]
    fn shifts_in_a_row_land_where_each_in_turn_does(
        (tz, covering) in (select(&ZONES), select(&COVERINGS)),
        head in select(&["everyDay", "bizDay", "(bizDay |> at(T02:30))", "closed", "monthEnd"]),
        unit in select(&["day", "bizDay", "closed", "week"]),
        steps in vec(-3..4i32, 2..5),
        from in day(),
    ) {
        let [joined, apart] = [" |> ", " |> everMore |> "].map(|link| {
            let shifts = steps.iter().map(|by| format!("{link}shift({by}, unit: {unit})"));
            let source = format!("{}{head}{}", premise(tz, HOURS[0], covering), shifts.collect::<String>());
            let report = list(&source, &format!("{from}..{}", from + 90.days()), tz);
            json!([report["diagnostics"][0]["code"], report["results"][0]["points"]])
        });
        prop_assert_eq!(joined, apart);
    }
}
