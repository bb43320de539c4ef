//! The steps that calls spend from the budget. A lost shortcut, or work that goes unpaid, changes no date, so only this
//! notices it. The figures in `work.txt` are measurements, the same on every machine; after a change that means to move them, run
//! `UPDATE_WORK=1 cargo test --test work` and read the difference.

use kairos::Caller;
use serde_json::{Value, json};

const JOBS: &str = "tests/work.txt";

/// A question is a range to list; `next:`, `why:` or `rrule:` and a date; or `date:` and that tool's arguments.
fn measured(source: &str, question: &str) -> u64 {
    let (tool, mut arguments) = match (question.split_once(".."), question.split_once(':')) {
        (Some((from, to)), _) => ("list", json!({ "from": from, "to": to })),
        (_, Some(("next", from))) => ("next", json!({ "from": from, "n": 5 })),
        (_, Some(("why", date))) => ("why", json!({ "date": date })),
        (_, Some(("date", arguments))) => ("date", serde_json::from_str(arguments).unwrap()),
        (_, Some((format, from))) => ("export", json!({ "format": format, "from": from })),
        _ => panic!("{question}"),
    };
    if arguments.get("calendar").is_none() {
        arguments["source"] = source.into();
    }
    arguments["tz"] = "America/Chicago".into();
    let (answer, steps) = Caller::default().metered(tool, &arguments.to_string());
    // Finding that no rule is exact is work too. Any other refusal is a mistake in the job.
    let refusal = &serde_json::from_str::<Value>(&answer).unwrap()["diagnostics"][0]["code"];
    assert!(
        refusal.is_null() || refusal == "rule-cannot-say",
        "{answer}\n{source}"
    );
    steps
}

#[test]
fn each_job_costs_what_it_did() {
    let file = std::fs::read_to_string(JOBS).unwrap();
    let (prelude, jobs) = file.split_once("===\n").unwrap();
    let is_update = std::env::var_os("UPDATE_WORK").is_some();
    let mut updated = format!("{prelude}===\n");
    for job in jobs.lines() {
        let [steps, question, body] = job.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{job}")
        };
        let source = format!("{prelude}{}", body.replace("; ", "\n"));
        let steps: u64 = steps.parse().unwrap();
        let now = measured(&source, question);
        updated += &format!("{now} {question} {body}\n");
        assert!(is_update || now == steps, "{now} steps for {job}");
    }
    if is_update {
        std::fs::write(JOBS, updated).unwrap();
    }
}
