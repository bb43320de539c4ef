//! The heap's peak during a large call, against the size of its JSON.

use kairos::api::{self, Caller, LIBRARY, MAX_STEPS};
use kairos::budget::Budget;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    for (body, to) in [
        ("everyInstant |> strideBy(1m, from: 2026-01-01T00:00)", "2036-01-01"),
        (
            "everyInstant |> strideBy(11m, from: 2026-01-01T00:00) |> filter(t => weekday(t) != Sun) |> shift(1, unit: day)",
            "2036-01-01",
        ),
        ("everyDay |> roll(Following, on: everyDay |> filter(d => weekday(d) != Sun))", "3026-01-01"),
    ] {
        let source = format!("premise P {{ calendar-system: Gregorian; tz: \"Europe/Berlin\" }}\n@P\n{body}");
        let args = serde_json::json!({ "source": source, "from": "2026-01-01", "to": to, "tz": "Europe/Berlin" }).to_string();
        let cancelled = false.into();
        HEAP.reset_peak_usage();
        let json = api::call(
            "list",
            &args,
            Caller { limits: &LIBRARY, lang: Default::default(), budget: &Budget::new(MAX_STEPS, &cancelled) },
        );
        println!("{:.2} times {:.1} MB of JSON: {body}", HEAP.peak_usage() as f64 / json.len() as f64, json.len() as f64 / 1e6);
    }
}
