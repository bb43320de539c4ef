//! Small inputs that could make much work, or hold much memory. Each must pay for it from the budget, so that the limit
//! on steps bounds every call.

use kairos::{Caller, Interface};
use peak_alloc::PeakAlloc;
use serde_json::{Value, json};
use std::sync::Mutex;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const STEPS: u64 = 30_000_000;
const PREMISE: &str = "premise P { calendar-system: Gregorian; tz: \"UTC\"; wkst: Mon }\n@P\n";
const EXTERNAL: &str = "premise Q { calendar-system: Gregorian; tz: \"UTC\"; wkst: Mon
    x = external(kind: dates, source: \"s\") }\n";

/// What a call came to.
struct Cost {
    /// That of its first finding, or empty.
    code: String,
    steps: u64,
    mebibytes: usize,
}

fn cost(tool: &str, mut arguments: Value) -> Cost {
    static ALONE: Mutex<()> = Mutex::new(());
    let _alone = ALONE.lock();
    arguments["tz"] = "UTC".into();
    let arguments = arguments.to_string();
    let caller = Caller {
        interface: Interface::Server,
        max_steps: STEPS,
        ..Caller::default()
    };
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    let (answer, steps) = caller.metered(tool, &arguments);
    let mebibytes = MEMORY.peak_usage().saturating_sub(before) >> 20;
    let answer: Value = serde_json::from_str(&answer).unwrap();
    let message = answer["error"]["message"].as_str().unwrap_or_default();
    let code = answer["diagnostics"][0]["code"]
        .as_str()
        .or(message.split(['[', ']']).nth(1))
        .unwrap_or_default();
    Cost {
        code: code.into(),
        steps,
        mebibytes,
    }
}

fn many(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(separator)
}

fn date(days: usize) -> String {
    (jiff::civil::date(2026, 1, 1) + jiff::Span::new().days(days as i64)).to_string()
}

fn list(source: String) -> Cost {
    cost(
        "list",
        json!({ "source": source, "from": "2026-01-01", "to": "2036-01-01" }),
    )
}

/// The larger job ends with `code`, in fewer than `factor` times the steps of the smaller.
#[track_caller]
fn assert_grows_less(factor: u64, [small, large]: [Cost; 2], code: &str) {
    assert_eq!(large.code, code);
    assert!(
        large.steps < factor * small.steps,
        "{} against {}",
        large.steps,
        small.steps
    );
}

#[test]
fn a_typo_is_searched_for_once() {
    for (member, code) in [
        ("tz: \"America/New_Yrok\"", "unknown-zone"),
        ("calendar: \"Germny\"", "unknown-calendar"),
    ] {
        let costs = [1, 300].map(|count| {
            let premise = |index| format!("premise A{index} {{ calendar-system: Gregorian; {member} }}\n@A{index}\neveryDay");
            cost("validate", json!({ "source": many(count, "\n", premise) }))
        });
        assert_grows_less(2, costs, code);
    }
}

#[test]
fn a_typo_in_a_function_is_not_searched_for_at_each_use() {
    let levels = many(20, "\n", |level| {
        format!("a{} = x => a{level}(x) + a{level}(x)", level + 1)
    });
    let source =
        format!("{PREMISE}a0 = x => monthEdn\n{levels}\neveryDay |> filter(d => a20(d) > 0)");
    let spent = cost("validate", json!({ "source": source }));
    assert_eq!(spent.code, "unknown-name");
    assert!(spent.steps < 2_000_000, "{}", spent.steps);
}

#[test]
fn a_supply_is_read_once_for_all_scopes() {
    let supply = json!({ "x": { "dates": Vec::from_iter((0..20_000).map(date)), "covering": "..", "asof": "x" } });
    let costs = [1, 50].map(|count| {
        let scopes = many(count, "\n", |index| format!("@Q asof: a{index}\nx"));
        cost(
            "validate",
            json!({ "source": format!("{EXTERNAL}{scopes}"), "supply": supply }),
        )
    });
    assert_grows_less(2, costs, "");
}

#[test]
fn an_answer_past_the_limit_is_never_built() {
    let gaps = many(240, ",", |index| format!("{0}..{0}", date(2 * index)));
    let source = format!("{PREMISE}t = [] covering: {gaps}\n{}", "t\n".repeat(100));
    assert!(list(source).mebibytes < 8);

    let name = "h".repeat(30_000);
    let source =
        format!("{PREMISE}{name} = [2027-01-01] covering: ..\nbizDay = everyDay \\ {name}");
    let spent = cost(
        "date",
        json!({ "source": source, "dates": vec!["2027-01-01"; 20_000] }),
    );
    assert_eq!(spent.code, "answer-too-large");
    assert!(spent.mebibytes < 96, "{}", spent.mebibytes);
}

#[test]
fn what_a_conversion_keeps_is_paid_for() {
    let event = |index| {
        format!(
            "BEGIN:VEVENT\nUID:{index}\nDTSTART:20270101T090000Z\nRRULE:FREQ=SECONDLY;INTERVAL=7\nEND:VEVENT\n"
        )
    };
    for input in [
        "* * * * * /job\n".repeat(20_000),
        "* * * * * *\n".repeat(2_000),
        "OnCalendar=*:*:*\n".repeat(2_000),
        many(2_000, "", event),
        format!("0 0 0 1 1 * {}1", "1-9999,".repeat(10_000)),
    ] {
        let spent = cost("convert", json!({ "input": input }));
        assert_eq!(spent.code, "too-much-work");
        assert!(spent.mebibytes < 32, "{}", spent.mebibytes);
    }
}

#[test]
fn each_piece_of_a_split_series_pays_for_its_exceptions() {
    let stamp = |days| date(days).replace('-', "") + "T090000Z";
    let change = |days| {
        format!(
            "BEGIN:VEVENT\nUID:a\nRECURRENCE-ID;RANGE=THISANDFUTURE:{0}\nDTSTART:{0}\nEND:VEVENT\n",
            stamp(days)
        )
    };
    let input = format!(
        "BEGIN:VEVENT\nUID:a\nDTSTART:{}\nRRULE:FREQ=DAILY\nEXDATE:{}\nEND:VEVENT\n{}",
        stamp(0),
        many(5_000, ",", stamp),
        many(200, "", change)
    );
    assert_eq!(
        cost("convert", json!({ "input": input })).code,
        "too-much-work"
    );
}

#[test]
fn the_doubts_of_many_dates_are_merged_as_they_come() {
    let calendars = ["AE", "SA", "EG", "ID", "IN", "TR", "TH", "CN"];
    let [_, one, all] = [1, 1, 10_000].map(|count| {
        let dates = Vec::from_iter((0..count).map(date));
        cost(
            "date",
            json!({ "dates": dates, "calendar": calendars, "until": "2200-01-01" }),
        )
        .mebibytes
    });
    assert!(all < one + 10, "{all} against {one}");
}

#[test]
fn business_time_pays_for_the_sessions_that_it_keeps() {
    let question = json!({ "dates": "0001-01-03T12:00", "calendar": "weekdays", "hours": "09:00-12:00,13:00-17:00", "until": "9999-01-01T00:00" });
    let spent = cost("date", question);
    assert_eq!(spent.code, "too-much-work");
    assert!(spent.mebibytes < 24, "{}", spent.mebibytes);
}

#[test]
fn ten_times_the_stages_or_terms_cost_about_ten_times_the_steps() {
    let shifts = |count| format!("everyDay{}", " |> shift(1, unit: day)".repeat(count));
    let times = |count| {
        many(count, " | ", |minute| {
            format!("(everyDay |> at(T{:02}:{:02}))", minute / 60, minute % 60)
        })
    };
    for body in [&shifts as &dyn Fn(usize) -> String, &times] {
        let costs = [100, 1000].map(|count| {
            cost("list", json!({ "source": format!("{PREMISE}{}", body(count)), "from": "2027-01-01", "to": "2027-02-01" }))
        });
        assert_grows_less(12, costs, "");
    }
}

#[test]
fn a_search_through_long_silence_is_cheap() {
    let seconds = "everyInstant |> strideBy(1s, from: 2026-01-01)";
    for body in [
        format!("{seconds} |> filter(t => monthNo(t) == 2 and dayNo(t) == 29 and ordinalIn(hour, day, t) == 1)"),
        format!("{seconds} |> filter(t => yearNo(t) * 100 + monthNo(t) == 203307)"),
        format!("({seconds} |> filter(t => t != t or t == t) |> take(4, from: 2027-01-05)) | [2027-01-04] covering: .."),
        "everyDay |> roll(Following, on: everyDay |> filter(d => yearNo(d) * 100 + monthNo(d) < 202703))".into(),
    ] {
        let spent = cost("next", json!({ "source": format!("{PREMISE}{body}"), "from": "2027-01-02", "n": 100 }));
        assert_eq!(spent.code, "");
        assert!(spent.steps < 2_000_000, "{} for {body}", spent.steps);
    }
}
