//! The heap's peak during a large call, against the size of its JSON.

use kairos::Caller;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    for (body, to) in [
        (
            "everyInstant |> strideBy(1m, from: 2026-01-01T00:00)",
            "2036-01-01",
        ),
        (
            "everyInstant |> strideBy(11m, from: 2026-01-01T00:00) |> filter(t => weekday(t) != Sun) |> advance(1, unit: day)",
            "2036-01-01",
        ),
        (
            "everyDay |> roll(Following, on: everyDay |> filter(d => weekday(d) != Sun))",
            "3026-01-01",
        ),
    ] {
        let source = format!(
            "premise P {{ calendar-system: Gregorian; tz: \"Europe/Berlin\" }}\n@P\n{body}"
        );
        let args = serde_json::json!({ "source": source, "from": "2026-01-01", "to": to, "tz": "Europe/Berlin" }).to_string();
        HEAP.reset_peak_usage();
        let json = Caller::default().call("list", &args);
        println!(
            "{:.2} times {:.1} MB of JSON: {body}",
            HEAP.peak_usage() as f64 / json.len() as f64,
            json.len() as f64 / 1e6
        );
    }
}
