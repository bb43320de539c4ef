//! The steps that calls spend from the budget. A lost shortcut, or work that goes unpaid, changes no date, so only this
//! notices it. The figures in `work.txt` are measurements; after a change that means to move them, run
//! `UPDATE_WORK=1 cargo test --test work` and read the difference.

use kairos::{Caller, Lang};

const JOBS: &str = "tests/work.txt";
/// A job may cost this many hundredths more or less than its figure.
const TOLERANCE: u64 = 3;

fn fits(source: &str, range: &str, max_steps: u64) -> bool {
    let (from, to) = range.split_once("..").unwrap();
    let caller = Caller {
        max_steps,
        ..Caller::default()
    };
    let Err(refusal) = caller.list(source, from, to, "America/Chicago") else {
        return true;
    };
    let finding = &refusal.findings(Lang::En)[0];
    assert_eq!(
        finding.code, "too-much-work",
        "{}\n{source}",
        finding.message
    );
    false
}

/// The least budget that is enough, to a thousandth.
fn measured(source: &str, range: &str) -> u64 {
    let mut enough = (10..)
        .map(|bits| 1 << bits)
        .find(|&steps| fits(source, range, steps))
        .unwrap();
    let mut short = enough / 2;
    while enough - short > enough / 1000 {
        let middle = short.midpoint(enough);
        *if fits(source, range, middle) {
            &mut enough
        } else {
            &mut short
        } = middle;
    }
    enough
}

#[test]
fn each_job_costs_what_it_did() {
    let file = std::fs::read_to_string(JOBS).unwrap();
    let (prelude, jobs) = file.split_once("===\n").unwrap();
    let is_update = std::env::var_os("UPDATE_WORK").is_some();
    let mut updated = format!("{prelude}===\n");
    for job in jobs.lines() {
        let [steps, range, body] = job.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{job}")
        };
        let source = format!("{prelude}{}", body.replace("; ", "\n"));
        let steps: u64 = steps.parse().unwrap();
        let margin = steps * TOLERANCE / 100;
        if is_update {
            updated += &format!("{} {range} {body}\n", measured(&source, range));
        } else {
            assert!(
                fits(&source, range, steps + margin),
                "more work than before: {job}"
            );
            assert!(
                !fits(&source, range, steps - margin),
                "less work than before: {job}"
            );
        }
    }
    if is_update {
        std::fs::write(JOBS, updated).unwrap();
    }
}
