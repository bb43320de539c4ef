//! A rule is written from one date of each kind. These schedules each tell dates apart in another way.

use crate::common::call;
use crate::rules::points;
use serde_json::{Value, json};

const NEW_YORK: &str = "America/New_York";

fn source(tz: &str, body: &str) -> String {
    format!(
        "premise Night {{ calendar: \"weekdays\"; tz: \"{tz}\"
          sessionOpens = everyDay |> at(T22:00); sessionCloses = everyDay |> at(T06:00) }}
        premise {{ calendar: Night; tz: \"{tz}\" }}
        quarters = everyInstant |> strideBy(15m, from: 2026-01-01)
        hours = everyInstant |> strideBy(1h, from: 2026-01-01)
        on = name => everyDay |> filter(d => weekday(d) == name)
        twice = days => (days |> at(T08:10)) | (days |> at(T20:40))
        {body}"
    )
}

fn export(source: &str, tz: &str, from: &str) -> Value {
    let request = json!({ "source": source, "tz": tz, "format": "rrule", "from": from });
    call("export", request)
}

/// Whether a rule was written. One that is must have the schedule's own points.
#[track_caller]
fn is_written(source: &str, tz: &str, from: &str) -> bool {
    let rule = export(source, tz, from);
    let Some(text) = rule["text"].as_str() else {
        assert_eq!(rule["diagnostics"][0]["code"], "rule-cannot-say", "{rule}");
        return false;
    };
    let back = call("convert", json!({ "input": text, "tz": tz }));
    let back = back["source"].as_str().unwrap();
    let ranges = match rule["warnings"].to_string().contains("clock-change") {
        true => [
            "2027-03-15..2027-11-07".into(),
            "2031-03-10..2031-11-02".into(),
        ],
        false => [
            format!("{from}..2028-06-01"),
            "2031-02-01..2031-12-01".into(),
        ],
    };
    for range in ranges {
        let is_same = points(back, &range, tz) == points(source, &range, tz);
        assert!(is_same, "{range}\n{source}\n{text}");
    }
    true
}

#[test]
fn times_that_follow_from_the_date_are_written() {
    for body in [
        "quarters |> within(hour) |> last",
        "quarters |> within(day) |> nth(38)",
        "quarters |> filter(t => ordinalIn(hour, day, t) == 10 and weekday(t) == Tue)",
        "quarters |> filter(t => ordinalIn(hour, day, t) == 10 or ordinalIn(hour, day, t) > 22)",
        "twice(everyDay) |> since(2027-03-10)",
        "twice(everyDay) |> before(2027-03-10)",
        "twice(everyDay) |> since(2027-03-10T12:00)",
        "twice(everyDay) |> before(2027-03-10T12:00)",
        "twice(on(Mon)) |> since(2027-03-08T12:00) |> before(2027-04-05T12:00)",
        "twice(everyDay) |> take(7, from: 2027-02-01)",
        "twice(everyDay) |> takeLast(8, until: 2027-02-01)",
        "twice(monthEnd) | (on(Sat) |> at(T12:00))",
        "hours \\ (hours |> filter(t => weekday(t) == Sun))",
        "quarters |> filter(t => coincides(twice(on(Wed)), hour, t))",
        "early = chronos grid 1d anchor: 2026-01-01T09:00\nlate = chronos grid 1d anchor: 2026-01-01T17:00
        quarters |> filter(t => epochOrdinal(early, t) > epochOrdinal(late, t))",
        "bizOpen",
        "bizClose",
        "hours |> filter(t => isOpen(t))",
        "twice(on(Fri)) |> shift(5, unit: hour)",
        "twice(on(Fri)) |> shift(-9, unit: hour)",
        "twice(monthEnd) |> shift(23, unit: hour) |> shift(23, unit: hour)",
        "twice(monthStart) |> shift(-23, unit: hour)",
    ] {
        assert!(is_written(&source("UTC", body), "UTC", "2027-01-01"), "{body}");
    }
}

#[test]
fn times_that_follow_from_more_than_the_date_are_never_guessed() {
    for body in [
        "hours |> within(week) |> last",
        "hours |> within(week) |> nth(30)",
        "hours |> stride(5, from: 2026-01-01)",
        "hours |> filter(t => ordinalIn(hour, week, t) == 30)",
        "hours |> filter(t => ordinalIn(day, week, t) == 2 and ordinalIn(hour, day, t) == 3)",
        "hours |> filter(t => epochOrdinal(hour, t) mod 5 == 0)",
        "hours |> filter(t => ordinalIn(hour, day, t) == 1 or epochOrdinal(hour, t) mod 5 == 0)",
        "hours |> filter(t => epochOrdinal(hour, t) mod 7 > epochOrdinal(day, t) mod 3)",
        "hours |> filter(t => epochOrdinal(hour, t) < epochOrdinal(day, t) * 24 + 3)",
        "hours |> filter(t => coincides(twice(monthEnd), week, t))",
        "hours |> filter(t => coincides(t |> shift(72, unit: hour) |> filter(d => dayNo(d) == 1), month, t))",
        "long = chronos grid 5h\nhours |> filter(t => ordinalIn(hour, long, t) == 1)",
        "long = chronos grid 2d anchor: 2026-01-01T09:00\nhours |> within(long) |> last",
        "everyInstant |> strideBy(7h, from: 2026-01-01) |> filter(t => weekday(t) != Sun)",
        "everyInstant |> strideBy(5h, from: 2026-01-01) |> filter(t => isOpen(t))",
        "twice(on(Fri)) |> shift(60, unit: hour)",
        "twice(on(Fri)) |> shift(-60, unit: hour)",
        "twice(on(Fri)) |> shift(1, unit: week, keep: offset) |> stride(3, from: 2026-01-01)",
        "hours |> within(day) |> last |> roll(Following, on: hours |> filter(t => weekday(t) == Mon))",
    ] {
        is_written(&source("UTC", body), "UTC", "2027-01-01");
    }
}

#[test]
fn sessions_are_written_only_if_they_repeat_each_week() {
    for (opens, closes, is_weekly) in [
        ("on(Mon) |> at(T09:00)", "on(Fri) |> at(T17:00)", true),
        (
            "twice(on(Tue)) |> since(2026-06-01)",
            "sessionOpens |> shift(2, unit: hour)",
            true,
        ),
        ("monthStart |> at(T09:00)", "monthEnd |> at(T17:00)", false),
        (
            "twice(on(Tue)) |> take(9, from: 2027-02-01)",
            "sessionOpens |> shift(2, unit: hour)",
            false,
        ),
    ] {
        let source = format!(
            "premise Shop {{ calendar-system: Gregorian; tz: \"UTC\"; wkst: Mon
              nonWorking = everyDay \\ everyDay
              on = name => everyDay |> filter(d => weekday(d) == name)
              twice = days => (days |> at(T08:00)) | (days |> at(T20:00))
              sessionOpens = {opens}; sessionCloses = {closes} }}
            premise {{ calendar: Shop; tz: \"UTC\" }}
            everyInstant |> strideBy(1h, from: 2026-07-01) |> filter(t => isOpen(t))"
        );
        assert_eq!(
            is_written(&source, "UTC", "2027-01-01"),
            is_weekly,
            "{opens}"
        );
    }
}

#[test]
fn a_day_on_which_the_clocks_change_is_no_sample_of_the_others() {
    for from in [
        "2027-01-01",
        "2027-03-12",
        "2027-03-13",
        "2027-03-14",
        "2027-03-15",
    ] {
        for body in [
            "hours |> filter(t => weekday(t) == Sun)",
            "hours |> filter(t => monthNo(t) == 3 and dayNo(t) == 14)",
            "quarters |> within(hour) |> last",
        ] {
            assert!(
                is_written(&source(NEW_YORK, body), NEW_YORK, from),
                "{from} {body}"
            );
        }
    }
}

#[test]
fn what_slips_when_the_clocks_change_is_refused() {
    for (tz, body) in [
        (NEW_YORK, "hours |> within(day) |> nth(10)"),
        (NEW_YORK, "(on(Sat) |> at(T22:00)) |> shift(8, unit: hour)"),
        (NEW_YORK, "(on(Sun) |> at(T06:00)) |> shift(-8, unit: hour)"),
        (
            NEW_YORK,
            "(on(Sun) |> at(T01:00)) |> shift(23, unit: hour) |> shift(5, unit: hour)",
        ),
        (
            NEW_YORK,
            "everyInstant |> strideBy(2h, from: 2026-01-01) |> filter(t => weekday(t) == Mon)",
        ),
        (
            "Australia/Lord_Howe",
            "hours |> filter(t => weekday(t) == Mon)",
        ),
    ] {
        assert!(!is_written(&source(tz, body), tz, "2027-01-01"), "{body}");
    }
}

#[test]
fn a_day_holds_a_time_for_each_second_and_no_more() {
    let mondays = |step| {
        let body = format!(
            "everyInstant |> strideBy({step}, from: 2026-01-01) |> filter(t => weekday(t) == Mon)"
        );
        let request = json!({ "source": source(NEW_YORK, &body), "tz": NEW_YORK, "format": "cron", "dialect": "spring", "from": "2027-01-01" });
        call("export", request)
    };
    assert_eq!(mondays("1s")["text"], "* * * * * MON");
    assert_eq!(mondays("0.5s")["diagnostics"][0]["code"], "rule-cannot-say");
}
