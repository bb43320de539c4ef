//! Filters on any formula against working it out for each day. The evaluator reasons about a formula's bounds, trend and
//! period to skip days, and must never skip one that passes.

use crate::common::dates;
use crate::config;
use crate::oracle::{date_of, day_of};
use jiff::civil::{Date, date};
use proptest::prelude::*;
use proptest::sample::select;
use std::sync::LazyLock;

/// A value of a day in Kairos, and the same in Rust.
type Field = (&'static str, fn(Date) -> i64);
type Comparison = (&'static str, fn(&i64, &i64) -> bool);

const GROWING: [Field; 3] = [
    ("yearNo(d)", |day| day.year().into()),
    ("epochOrdinal(day, d)", day_of),
    ("epochOrdinal(month, d)", |day| {
        i64::from(day.year() - 1970) * 12 + i64::from(day.month() - 1)
    }),
];
const BOUNDED: [Field; 4] = [
    ("monthNo(d)", |day| day.month().into()),
    ("dayNo(d)", |day| day.day().into()),
    ("ordinalIn(day, year, d)", |day| day.day_of_year().into()),
    ("ordinalIn(month, quarter, d)", |day| {
        i64::from(day.month() - 1) % 3 + 1
    }),
];
const COMPARISONS: [Comparison; 6] = [
    ("==", i64::eq),
    ("!=", i64::ne),
    ("<", i64::lt),
    ("<=", i64::le),
    (">", i64::gt),
    (">=", i64::ge),
];

static DAYS: LazyLock<Vec<Date>> = LazyLock::new(|| {
    let days = day_of(date(2020, 1, 1))..day_of(date(2032, 1, 1));
    days.map(date_of).collect()
});

/// With its value on each of `DAYS`.
#[derive(Clone)]
struct Formula {
    text: String,
    values: Vec<i64>,
}

impl std::fmt::Debug for Formula {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl Formula {
    fn of((text, value): Field) -> Formula {
        Formula {
            text: text.into(),
            values: DAYS.iter().copied().map(value).collect(),
        }
    }

    fn constant(value: i64) -> Formula {
        Formula {
            text: format!("({value})"),
            values: vec![value; DAYS.len()],
        }
    }

    fn joined(&self, sign: &str, other: &Formula) -> Formula {
        let apply = |(&a, &b): (&i64, &i64)| match sign {
            "+" => a + b,
            "-" => a - b,
            "*" => a * b,
            "mod" => a.rem_euclid(b),
            _ => a.div_euclid(b),
        };
        Formula {
            text: format!("({} {sign} {})", self.text, other.text),
            values: self.values.iter().zip(&other.values).map(apply).collect(),
        }
    }
}

fn operand() -> impl Strategy<Value = Formula> {
    let bounded = || select(&BOUNDED[..]).prop_map(Formula::of);
    prop_oneof![
        2 => (-40..120i64).prop_map(Formula::constant),
        2 => bounded(),
        1 => (bounded(), select(&["+", "-", "*"][..]), -20..20i64)
            .prop_map(|(field, sign, by)| field.joined(sign, &Formula::constant(by))),
    ]
}

fn formula() -> impl Strategy<Value = Formula> {
    let step = prop_oneof![
        4 => (select(&["+", "+", "-", "*"][..]), operand(), any::<bool>()),
        1 => (Just("*"), (2..120i64).prop_map(Formula::constant), any::<bool>()),
        2 => (select(&["mod", "div"][..]), (2..40i64).prop_map(Formula::constant), Just(false)),
    ];
    let first = prop_oneof![3 => select(&GROWING[..]), 1 => select(&BOUNDED[..])];
    (first, prop::collection::vec(step, 0..4)).prop_map(|(first, steps)| {
        let then =
            |so_far: Formula, (sign, operand, is_mirrored): (_, Formula, _)| match is_mirrored {
                true => operand.joined(sign, &so_far),
                false => so_far.joined(sign, &operand),
            };
        steps.into_iter().fold(Formula::of(first), then)
    })
}

fn listed<'d>(days: impl IntoIterator<Item = &'d Date>) -> String {
    let days = days.into_iter().map(Date::to_string);
    days.collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3 * config().cases, ..config() })]

    #[test]
    fn a_filter_keeps_the_days_for_which_its_formula_holds(
        formula in formula(),
        (sign, holds) in select(&COMPARISONS[..]),
        pivot in 0..DAYS.len(),
        is_negated: bool,
    ) {
        let limit = formula.values[pivot];
        let test = format!("{}({} {sign} {limit})", if is_negated { "not " } else { "" }, formula.text);
        let passing = DAYS.iter().zip(&formula.values).filter(|(_, value)| holds(value, &limit) != is_negated);
        let passing: Vec<Date> = passing.map(|(&day, _)| day).collect();
        let found = |stages: &str, range| dates("UTC", &format!("everyDay |> filter(d => {test}) |> {stages}"), range);

        // A search from afar stops where the formula is proved to fail.
        let within = "since(2020-01-01) |> before(2032-01-01)";
        let first = found(&format!("{within} |> take(1, from: 2020-01-01)"), "2020-01-01..2032-01-01");
        prop_assert_eq!(first, listed(passing.first()), "{}", test);
        let last = found(&format!("{within} |> takeLast(1, until: 2031-12-31)"), "2020-01-01..2032-01-01");
        prop_assert_eq!(last, listed(passing.last()), "{}", test);

        // A count from afar goes by the formula's period.
        let thirds = passing.iter().step_by(3).filter(|day| day.year() == 2031);
        prop_assert_eq!(found("stride(3, from: 2020-01-01)", "2031-01-01..2032-01-01"), listed(thirds), "{}", test);
    }
}
