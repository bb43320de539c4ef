//! Random well-formed definitions.

use crate::oracle::{date_of, day_of};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;
use std::ops::Range;

/// With gaps and folds at midnight, half-hour changes, and a skipped date among them.
const ZONES: [&str; 12] = [
    "UTC",
    "Asia/Tokyo",
    "America/New_York",
    "Europe/Berlin",
    "Australia/Lord_Howe",
    "America/Santiago",
    "America/Havana",
    "America/Nuuk",
    "Asia/Kathmandu",
    "Pacific/Apia",
    "-08:00",
    "Africa/Casablanca",
];
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Stands for a date this many days from the scene's own, until the scene is written out.
fn date() -> impl Strategy<Value = String> {
    prop_oneof![4 => -60..200, 1 => -3000..3000].prop_map(|offset: i32| format!("«{offset}»"))
}

/// Which words the expressions may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Vocabulary {
    All,
    /// Without `advance`, which a calendar with its own months lacks.
    AnyCalendar,
}

fn predicate() -> impl Strategy<Value = String> {
    let forms = vec![
        select(&WEEKDAYS[..])
            .prop_map(|day| format!("weekday(d) == {day}"))
            .boxed(),
        select(&WEEKDAYS[..])
            .prop_map(|day| format!("weekday(d) != {day}"))
            .boxed(),
        (select(&["<=", ">", "=="][..]), 1..32)
            .prop_map(|(sign, day)| format!("dayNo(d) {sign} {day}"))
            .boxed(),
        (1..4)
            .prop_map(|rest| format!("monthNo(d) mod 3 != {rest}"))
            .boxed(),
        (
            select(
                &[
                    "day", "week", "month", "sprint", "block", "term", "spell", "run",
                ][..],
            ),
            2..4,
        )
            .prop_map(|(window, n)| format!("epochOrdinal({window}, d) mod {n} == 0"))
            .boxed(),
        (
            select(
                &[
                    "day, week",
                    "day, quarter",
                    "day, spell",
                    "day, run",
                    "month, year",
                    "day, block",
                ][..],
            ),
            1..4,
        )
            .prop_map(|(pair, n)| format!("ordinalIn({pair}, d) <= {n}"))
            .boxed(),
        (select(&["<", ">="][..]), date())
            .prop_map(|(sign, date)| format!("d {sign} {date}"))
            .boxed(),
        date()
            .prop_map(|date| format!("yearNo(d) == yearNo({date})"))
            .boxed(),
        (
            select(&["events", "closed", "biz", "paydays"][..]),
            select(&["day", "week", "month", "spell", "run"][..]),
        )
            .prop_map(|(stream, window)| format!("coincides({stream}, {window}, d)"))
            .boxed(),
        (1..13, 1..29)
            .prop_map(|(month, day)| {
                format!(
                    "monthNo(d) == {month} and dayNo(d) == {day} and not coincides(events, day, d)"
                )
            })
            .boxed(),
        Just("monthNo(d) == 2 and dayNo(d) == 29 and coincides(biz, day, d)".to_owned()).boxed(),
        date()
            .prop_map(|date| {
                format!("(epochOrdinal(run, d) - epochOrdinal(run, {date})) mod 2 == 0")
            })
            .boxed(),
        Just("crew(d) == A".to_owned()).boxed(),
        (1..4)
            .prop_map(|label| format!("period(d) == {label}"))
            .boxed(),
    ];
    prop::strategy::Union::new(forms).prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            (inner.clone(), select(&["and", "or"][..]), inner.clone())
                .prop_map(|(a, word, b)| format!("({a}) {word} ({b})")),
            inner.prop_map(|inner| format!("not ({inner})")),
        ]
    })
}

fn selector() -> impl Strategy<Value = String> {
    prop_oneof![
        Just("first".into()),
        Just("last".into()),
        (2..6).prop_map(|n| format!("nth({n})"))
    ]
}

/// The arguments of `advance`.
pub fn calendar_move() -> impl Strategy<Value = String> {
    (
        -14..14,
        select(&["day", "week", "month", "quarter", "year"][..]),
    )
        .prop_map(|(by, unit)| format!("{by}, unit: {unit}"))
}

fn day_stage(vocabulary: Vocabulary) -> impl Strategy<Value = String> {
    let axis = || select(&["biz", "fridays", "events", "monthStart", "everyDay"][..]);
    let windows = || {
        select(
            &[
                "week", "month", "quarter", "year", "sprint", "block", "term", "spell", "run",
            ][..],
        )
    };
    let ways = &[
        "Following",
        "Preceding",
        "Modified(Following, month)",
        "Modified(Preceding, week)",
    ][..];
    let markers = select(&["events", "fridays", "monthEnd", "paydays"][..]);
    let edges = select(&["drop", "clip"][..]);
    let empties = select(&["keep", "drop"][..]);
    let mut forms = vec![
        predicate()
            .prop_map(|test| format!("filter(d => {test})"))
            .boxed(),
        predicate()
            .prop_map(|test| format!("filter(d => {test})"))
            .boxed(),
        (windows(), selector())
            .prop_map(|(window, pick)| format!("within({window}) |> {pick}"))
            .boxed(),
        (markers, edges, empties, selector())
            .prop_map(|(markers, edges, empties, pick)| {
                format!("segmentBy({markers}, edges: {edges}, empties: {empties}) |> {pick}")
            })
            .boxed(),
        (select(ways), axis())
            .prop_map(|(way, axis)| format!("roll({way}, on: {axis})"))
            .boxed(),
        (axis(), -30..30)
            .prop_map(|(axis, by)| format!("filter(on: {axis}) |> shift({by}, unit: {axis})"))
            .boxed(),
        prop_oneof![-10..10, -800..800]
            .prop_map(|by| format!("shift({by}, unit: day)"))
            .boxed(),
        (1..40, date())
            .prop_map(|(n, date)| format!("stride({n}, from: {date})"))
            .boxed(),
        (1..40, date())
            .prop_map(|(n, date)| format!("take({n}, from: {date})"))
            .boxed(),
        (1..40, date())
            .prop_map(|(n, date)| format!("takeLast({n}, until: {date})"))
            .boxed(),
        (select(&["since", "before"][..]), date())
            .prop_map(|(word, date)| format!("{word}({date})"))
            .boxed(),
        windows()
            .prop_map(|window| format!("snapTo({window}) |> snapTo(day)"))
            .boxed(),
        (
            -20..20,
            select(&["week", "month", "quarter", "sprint", "block", "term"][..]),
        )
            .prop_map(|(by, unit)| {
                format!("shift({by}, unit: {unit}, keep: offset) |> snapTo(day)")
            })
            .boxed(),
        Just("snapTo(period)".to_owned()).boxed(),
        Just("at(T09:00) |> snapTo(day)".to_owned()).boxed(),
    ];
    if vocabulary == Vocabulary::All {
        forms.push(
            calendar_move()
                .prop_map(|arguments| format!("advance({arguments})"))
                .boxed(),
        );
    }
    prop::strategy::Union::new(forms)
}

/// A stream of whole days.
pub fn days(vocabulary: Vocabulary) -> impl Strategy<Value = String> {
    let heads = select(
        &[
            "everyDay",
            "everyDay",
            "biz",
            "fridays",
            "events",
            "monthEnd",
            "monthStart",
            "yearStart",
            "paydays",
        ][..],
    )
    .prop_map(String::from);
    let stage = day_stage(vocabulary).boxed();
    heads.prop_recursive(4, 6, 2, move |inner| {
        prop_oneof![
            4 => (inner.clone(), stage.clone()).prop_map(|(input, stage)| format!("{input} |> {stage}")),
            1 => (inner.clone(), select(&["|", "&", "\\"][..]), inner).prop_map(|(a, sign, b)| format!("(({a}) {sign} ({b}))")),
        ]
    })
}

pub fn expression(vocabulary: Vocabulary) -> impl Strategy<Value = String> {
    let time = || select(&["T00:00", "T00:30", "T01:30", "T02:30", "T09:00", "T23:30"][..]);
    let ticks = (select(&["45m", "5h", "31h", "3d"][..]), date())
        .prop_map(|(width, from)| format!("everyInstant |> strideBy({width}, from: {from}T12:10)"));
    let timed = prop_oneof![
        3 => (days(vocabulary), time()).prop_map(|(days, time)| format!("{days} |> at({time})")),
        1 => (days(vocabulary), time(), time()).prop_map(|(days, a, b)| format!("((everyDay |> at({a})) | ({days} |> at({b})))")),
        2 => ticks,
    ];
    let mut stages = vec![
        Just(String::new()).boxed(),
        predicate()
            .prop_map(|test| format!(" |> filter(d => {test})"))
            .boxed(),
        (select(&["day", "week"][..]), selector())
            .prop_map(|(window, pick)| format!(" |> within({window}) |> {pick}"))
            .boxed(),
        (1..50, date())
            .prop_map(|(n, date)| format!(" |> stride({n}, from: {date})"))
            .boxed(),
        (-30..30, select(&["hour", "day", "month"][..]))
            .prop_map(|(by, unit)| format!(" |> shift({by}, unit: {unit}, keep: offset)"))
            .boxed(),
        select(
            &[
                " |> snapTo(day)",
                " |> filter(t => isOpen(t))",
                " |> filter(t => not isOpen(t))",
                " | bizClose",
                " | bizOpen",
            ][..],
        )
        .prop_map(String::from)
        .boxed(),
    ];
    if vocabulary == Vocabulary::All {
        stages.push(
            calendar_move()
                .prop_map(|arguments| format!(" |> advance({arguments})"))
                .boxed(),
        );
    }
    prop_oneof![3 => days(vocabulary), 1 => (timed, prop::strategy::Union::new(stages)).prop_map(|(timed, stage)| timed + &stage)]
}

/// Days counted from the scene's own.
#[derive(Clone, Debug)]
pub struct Table {
    /// All that there are, known or not.
    days: BTreeSet<i64>,
    /// The first and last day covered. `None` is open.
    covered: [Option<i64>; 2],
    /// Days in between that are not covered.
    hole: Option<Range<i64>>,
}

/// Day 100 is always listed and covered.
fn table(most: usize) -> impl Strategy<Value = Table> {
    let runs = prop::collection::vec(
        (-500..700i64, prop_oneof![5 => Just(1), 1 => 1..14i64]),
        0..most,
    );
    let covered = (
        prop::option::weighted(0.7, -400..60i64),
        prop::option::weighted(0.7, 200..500i64),
    );
    let hole = prop::option::weighted(0.3, (101..170i64, 1..30i64));
    // Tables differ most from their completions just past an edge.
    let past_edges = prop::collection::vec((0..4usize, 0..6i64), 0..12);
    (runs, covered, hole, past_edges).prop_map(|(runs, (first, last), hole, past_edges)| {
        let hole = hole.map(|(start, length)| start..start + length);
        let edges = [
            (first, -1),
            (last, 1),
            (hole.as_ref().map(|hole| hole.start - 1), 1),
            (hole.as_ref().map(|hole| hole.end), -1),
        ];
        let past_edges = past_edges
            .into_iter()
            .filter_map(|(edge, distance)| Some(edges[edge].0? + edges[edge].1 * (distance + 1)));
        let days = runs
            .into_iter()
            .flat_map(|(start, length)| start..start + length)
            .chain(past_edges)
            .chain([100])
            .collect();
        Table {
            days,
            covered: [first, last],
            hole,
        }
    })
}

/// A zone, a year, and two tables near it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub tz: &'static str,
    pub wkst: &'static str,
    pub day: i64,
    events: Table,
    closed: Table,
}

pub fn scene() -> impl Strategy<Value = Scene> {
    let year =
        prop_oneof![4 => 2020i16..2032, 1 => Just(2011i16), 1 => 1968i16..1971, 1 => 130i16..9870];
    (
        select(&ZONES[..]),
        select(&WEEKDAYS[..]),
        year,
        0..365i64,
        table(16),
        table(60),
    )
        .prop_map(|(tz, wkst, year, day, events, mut closed)| {
            let day = day_of(jiff::civil::date(year, 1, 1)) + day;
            // Every other Thursday is open, so that the business days have a point in any 14 days.
            closed.days.retain(|closed| (day + closed) % 14 != 0);
            Scene {
                tz,
                wkst,
                day,
                events,
                closed,
            }
        })
}

impl Scene {
    pub fn date(&self, offset: i64) -> String {
        date_of(self.day + offset).to_string()
    }

    pub fn range(&self, from: i64, to: i64) -> String {
        format!("{}..{}", self.date(from), self.date(to))
    }

    /// With the days that its tables did not know of, and nothing more to know.
    pub fn completed(&self) -> Scene {
        let complete = |table: &Table| Table {
            days: table.days.clone(),
            covered: [None, None],
            hole: None,
        };
        Scene {
            events: complete(&self.events),
            closed: complete(&self.closed),
            ..self.clone()
        }
    }

    fn table(
        &self,
        Table {
            days,
            covered,
            hole,
        }: &Table,
    ) -> String {
        let known = covered[0].unwrap_or(i64::MIN)..=covered[1].unwrap_or(i64::MAX);
        let is_known = |day: &i64| {
            known.contains(day) && !hole.as_ref().is_some_and(|hole| hole.contains(day))
        };
        // Samoa skipped this date.
        let dates = days
            .iter()
            .copied()
            .filter(is_known)
            .map(|day| self.date(day))
            .filter(|date| date != "2011-12-30");
        let [first, last] = covered.map(|edge| edge.map_or(String::new(), |edge| self.date(edge)));
        let hole = hole.as_ref().map_or(String::new(), |hole| {
            format!("{}, {}..", self.date(hole.start - 1), self.date(hole.end))
        });
        format!(
            "[{}] covering: {first}..{hole}{last}",
            dates.collect::<Vec<_>>().join(", ")
        )
    }

    pub fn source(&self, body: &str) -> String {
        self.source_in("", "Gregorian", body)
    }

    /// `prelude` may declare the calendar system.
    pub fn source_in(&self, prelude: &str, system: &str, body: &str) -> String {
        let Scene { tz, wkst, .. } = self;
        let events = self.table(&self.events);
        let closed = self.table(&self.closed);
        let text = format!(
            r#"{prelude}
premise Shop {{
  calendar-system: Gregorian; tz: "{tz}"
  closed = {closed}
  nonWorking = (everyDay |> filter(d => weekday(d) == Sat or weekday(d) == Sun)) | closed
  sessionOpens = everyDay |> at(T22:00)
  sessionCloses = everyDay |> at(T06:00)
}}
premise P {{
  calendar-system: {system}; calendar: Shop; tz: "{tz}"; wkst: {wkst}
  events = {events}
  closed = Shop.closed
  biz = bizDay
  fridays = everyDay |> filter(d => weekday(d) == Fri)
  crew = day cycle [A, B, C] anchor: «3»
  sprint = chronos grid 10d anchor: «5»
  block = day span (n => n mod 3 + 2) phase: 1
  term = year split (n => n mod 2 == 0 ? [5, 7] : [1, 2, 9]) by: month
  paydays = monthStart |> roll(Preceding, on: biz)
  spell = everyDay |> segmentBy(events, edges: drop, empties: keep)
  run = everyDay |> segmentBy(biz |> within(month) |> first, edges: clip, empties: keep)
  period = everyDay |> segmentBy(events, edges: drop, empties: keep, labels: cycle [1, 2, 3] anchor: «100»)
}}
@P
{body}
"#
        );
        text.split(['«', '»'])
            .enumerate()
            .map(|(i, part)| {
                if i % 2 == 0 {
                    part.to_owned()
                } else {
                    self.date(part.parse().unwrap())
                }
            })
            .collect()
    }
}
