//! Laws that hold for every definition. They are seeded and quick;
//! `PROPTEST_CASES=15000 cargo test --release --test laws` is the long run.

#[path = "../common/mod.rs"]
mod common;
mod date;
mod formulas;
mod generate;
mod model;
mod oracle;
mod rules;
mod shortcuts;
mod timetables;
mod tools;

use common::{call, items, list, result};
use generate::{Scene, Vocabulary, calendar_move, days, expression, scene};
use oracle::{date_of, day_of, day_start, merged};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::ops::Range;

/// The environment can set another seed and number of cases.
fn config() -> ProptestConfig {
    proptest::test_runner::contextualize_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..ProptestConfig::default()
    })
}

#[derive(Debug, PartialEq)]
struct Answer {
    points: Vec<i64>,
    annotated: Vec<Range<i64>>,
}

impl Answer {
    fn of(report: &Value) -> Result<Answer, TestCaseError> {
        // Data can be unfit, as when a month shift leaves a point off its axis. Text never is.
        let code = report["diagnostics"][0]["code"].as_str();
        prop_assume!(!matches!(
            code,
            Some(
                "off-axis"
                    | "outside-windows"
                    | "date-skipped"
                    | "time-skipped"
                    | "time-repeated"
                    | "markers-in-doubt"
                    | "uncovered-value"
            )
        ));
        prop_assert!(
            code.is_none(),
            "{}",
            report["error"]["message"].as_str().unwrap()
        );
        let last = result(report);
        let stretch = |gap: &Value| gap["fromMs"].as_i64().unwrap()..gap["toMs"].as_i64().unwrap();
        Ok(Answer {
            points: items(&last["points"])
                .iter()
                .filter_map(Value::as_i64)
                .collect(),
            annotated: merged(items(&last["annotations"]).iter().map(stretch)),
        })
    }

    fn set(&self) -> BTreeSet<i64> {
        self.points.iter().copied().collect()
    }
}

impl Scene {
    fn answer(&self, body: &str, from: i64, to: i64) -> Result<Answer, TestCaseError> {
        Answer::of(&list(&self.source(body), &self.range(from, to), self.tz))
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_range_does_not_matter(scene in scene(), body in expression(Vocabulary::All), cut in 0..200i64, rest in prop_oneof![9 => 0..200i64, 1 => 1000..2500i64]) {
        let early = scene.answer(&body, 0, cut)?;
        let late = scene.answer(&body, cut, cut + rest)?;
        let joined = Answer { points: [early.points, late.points].concat(), annotated: merged([early.annotated, late.annotated].concat()) };
        prop_assert_eq!(scene.answer(&body, 0, cut + rest)?, joined, "{}", scene.source(&body));
    }

    #[test]
    fn next_is_the_head_of_list(scene in scene(), body in expression(Vocabulary::All), n in 1..30usize) {
        let next = call("next", json!({ "source": scene.source(&body), "from": scene.date(0), "tz": scene.tz, "n": n, "horizonYears": 2 }));
        // Two years after 29 February, the horizon is 1 March.
        let first = date_of(scene.day);
        let horizon = day_of(jiff::civil::date(first.year() + 2, first.month(), 1)) + i64::from(first.day() - 1) - scene.day;
        let mut listed = scene.answer(&body, 0, horizon)?.points;
        listed.truncate(n);
        prop_assert_eq!(Answer::of(&next)?.points, listed, "{}", scene.source(&body));
    }

    #[test]
    fn arithmetic_equals_definition(scene in scene(), body in expression(Vocabulary::AnyCalendar)) {
        let spelled = scene.source_in(include_str!("spelled.kairos"), "Spelled", &body);
        let report = list(&spelled, &scene.range(0, 200), scene.tz);
        // With no period to go by, the search for a point that never comes ends only at the work limit.
        prop_assume!(report["diagnostics"][0]["code"] != "too-much-work");
        let standard = scene.answer(&body, 0, 200)?;
        let own = Answer::of(&report)?;
        // Spelled out, `at(T00:00)` gives whole days, and a doubt about one takes in all of it.
        prop_assert!(standard.annotated == own.annotated || body.contains("T00:00"), "{spelled}");
        prop_assert_eq!(standard.points, own.points, "{}", spelled);
    }

    #[test]
    fn a_point_that_changes_when_the_tables_are_completed_is_annotated(scene in scene(), body in expression(Vocabulary::All)) {
        let partial = scene.answer(&body, -100, 500)?;
        let whole = scene.completed().answer(&body, -100, 500)?;
        for &point in whole.set().symmetric_difference(&partial.set()) {
            let date = date_of(oracle::day_at(scene.tz, point));
            prop_assert!(partial.annotated.iter().any(|gap| gap.contains(&point)), "{date} changed in {}\n{}", scene.source(&body), scene.completed().source(""));
        }
    }

    #[test]
    fn a_shift_lands_where_advance_does_or_is_refused(scene in scene(), input in expression(Vocabulary::All), arguments in calendar_move()) {
        let shifted = list(&scene.source(&format!("({input}) |> shift({arguments})")), &scene.range(0, 200), scene.tz);
        let advanced = scene.answer(&format!("({input}) |> advance({arguments})"), 0, 200)?;
        if shifted["diagnostics"][0]["code"] != "shift-strays" {
            prop_assert_eq!(Answer::of(&shifted)?.points, advanced.points, "{}", scene.source(&input));
        }
    }

    #[test]
    fn set_operators_are_those_of_sets(scene in scene(), a in days(Vocabulary::All), b in days(Vocabulary::All)) {
        let left = scene.answer(&a, 0, 200)?.set();
        let right = scene.answer(&b, 0, 200)?.set();
        for (sign, expected) in [("|", &left | &right), ("&", &left & &right), ("\\", &left - &right)] {
            prop_assert_eq!(scene.answer(&format!("({a}) {sign} ({b})"), 0, 200)?.points, Vec::from_iter(expected));
        }
    }

    #[test]
    fn the_report_zone_never_moves_an_instant(scene in scene(), body in expression(Vocabulary::All), other in scene()) {
        let here = scene.answer(&body, 0, 100)?.points;
        let there = Answer::of(&list(&scene.source(&body), &scene.range(-2, 102), other.tz))?.points;
        let range = day_start(scene.tz, scene.day)..day_start(scene.tz, scene.day + 100);
        prop_assert!(here.is_sorted_by(|a, b| a < b));
        prop_assert_eq!(Vec::from_iter(there.into_iter().filter(|point| range.contains(point))), here);
    }

    /// Counting by periods against counting the listed points.
    #[test]
    fn stride_counts_as_a_list_does(scene in scene(), input in expression(Vocabulary::All), every in 1..60usize, back in 0..9000i64) {
        let all = scene.answer(&input, -back, 100)?.points;
        let strided = scene.answer(&format!("({input}) |> stride({every}, from: «{}»)", -back), 0, 100)?.points;
        let start = day_start(scene.tz, scene.day);
        prop_assert_eq!(strided, Vec::from_iter(all.into_iter().step_by(every).filter(|&point| point >= start)), "{}", scene.source(&input));
    }
}
