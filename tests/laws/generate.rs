//! Random well-formed definitions.

use kairos::time::Date;
use proptest::prelude::*;
use proptest::sample::select;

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

/// What the expressions may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Vocabulary {
    All,
    /// Without the forms whose annotations fall short when tables lose their end, or else their start.
    SoundAt {
        end: bool,
    },
}

fn predicate(vocabulary: Vocabulary) -> impl Strategy<Value = String> {
    let mut forms = vec![
        select(&WEEKDAYS[..]).prop_map(|day| format!("weekday(d) == {day}")).boxed(),
        select(&WEEKDAYS[..]).prop_map(|day| format!("weekday(d) != {day}")).boxed(),
        (select(&["<=", ">", "=="][..]), 1..32).prop_map(|(sign, day)| format!("dayNo(d) {sign} {day}")).boxed(),
        (1..4).prop_map(|rest| format!("monthNo(d) mod 3 != {rest}")).boxed(),
        (select(&["day", "week", "month", "sprint", "block", "term"][..]), 2..4)
            .prop_map(|(window, n)| format!("epochOrdinal({window}, d) mod {n} == 0"))
            .boxed(),
        (select(&["day, week", "day, quarter", "week, month", "month, year", "day, block"][..]), 1..4)
            .prop_map(|(pair, n)| format!("ordinalIn({pair}, d) <= {n}"))
            .boxed(),
        (select(&["<", ">="][..]), date()).prop_map(|(sign, date)| format!("d {sign} {date}")).boxed(),
        date().prop_map(|date| format!("yearNo(d) == yearNo({date})")).boxed(),
        (select(&["events", "closed", "biz"][..]), select(&["day", "week", "month"][..]))
            .prop_map(|(stream, window)| format!("coincides({stream}, {window}, d)"))
            .boxed(),
        Just("crew(d) == A".to_owned()).boxed(),
    ];
    if vocabulary != (Vocabulary::SoundAt { end: false }) {
        forms.push((1..4).prop_map(|label| format!("period(d) == {label}")).boxed());
    }
    prop::strategy::Union::new(forms).prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            (inner.clone(), select(&["and", "or"][..]), inner.clone()).prop_map(|(a, word, b)| format!("({a}) {word} ({b})")),
            inner.prop_map(|inner| format!("not ({inner})")),
        ]
    })
}

fn selector() -> impl Strategy<Value = String> {
    prop_oneof![Just("first".into()), Just("last".into()), (2..6).prop_map(|n| format!("nth({n})"))]
}

fn day_stage(vocabulary: Vocabulary) -> impl Strategy<Value = String> {
    let axis = || select(&["biz", "fridays", "events", "monthStart", "everyDay"][..]);
    let windows = || select(&["week", "month", "quarter", "year", "sprint", "block", "term"][..]);
    let ways = match vocabulary {
        Vocabulary::All => &["Following", "Preceding", "Modified(Following, month)", "Modified(Preceding, week)"][..],
        Vocabulary::SoundAt { end: true } => &["Following"],
        Vocabulary::SoundAt { end: false } => &["Preceding"],
    };
    let (markers, edges, empties) =
        (select(&["events", "fridays", "monthEnd"][..]), select(&["drop", "clip"][..]), select(&["keep", "drop"][..]));
    let mut forms = vec![
        predicate(vocabulary).prop_map(|test| format!("filter(d => {test})")).boxed(),
        predicate(vocabulary).prop_map(|test| format!("filter(d => {test})")).boxed(),
        (windows(), selector()).prop_map(|(window, pick)| format!("within({window}) |> {pick}")).boxed(),
        (markers, edges, empties, selector())
            .prop_map(|(markers, edges, empties, pick)| {
                format!("segmentBy({markers}, edges: {edges}, empties: {empties}) |> {pick}")
            })
            .boxed(),
        (select(ways), axis()).prop_map(|(way, axis)| format!("roll({way}, on: {axis})")).boxed(),
        (axis(), -30..30).prop_map(|(axis, by)| format!("filter(on: {axis}) |> shift({by}, unit: {axis})")).boxed(),
        prop_oneof![-10..10, -800..800].prop_map(|by| format!("shift({by}, unit: day)")).boxed(),
        (1..40, date()).prop_map(|(n, date)| format!("stride({n}, from: {date})")).boxed(),
        (1..40, date()).prop_map(|(n, date)| format!("take({n}, from: {date})")).boxed(),
        (1..40, date()).prop_map(|(n, date)| format!("takeLast({n}, until: {date})")).boxed(),
        (select(&["since", "before"][..]), date()).prop_map(|(word, date)| format!("{word}({date})")).boxed(),
    ];
    if vocabulary != (Vocabulary::SoundAt { end: false }) {
        forms.push(windows().prop_map(|window| format!("snapTo({window}) |> snapTo(day)")).boxed());
    }
    if vocabulary == Vocabulary::All {
        forms.push(
            (-20..20, select(&["month", "quarter", "sprint", "block", "term"][..]))
                .prop_map(|(by, unit)| format!("shift({by}, unit: {unit}) |> snapTo(day)"))
                .boxed(),
        );
        forms.push(Just("snapTo(period)".to_owned()).boxed());
    }
    prop::strategy::Union::new(forms)
}

/// A stream of whole days.
pub fn days(vocabulary: Vocabulary) -> impl Strategy<Value = String> {
    let heads = select(&["everyDay", "everyDay", "biz", "fridays", "events", "monthEnd", "monthStart", "yearStart"][..])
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
        predicate(vocabulary).prop_map(|test| format!(" |> filter(d => {test})")).boxed(),
        (select(&["day", "week"][..]), selector()).prop_map(|(window, pick)| format!(" |> within({window}) |> {pick}")).boxed(),
        (1..50, date()).prop_map(|(n, date)| format!(" |> stride({n}, from: {date})")).boxed(),
    ];
    if vocabulary == Vocabulary::All {
        stages.push(
            (-30..30, select(&["hour", "day", "month"][..]))
                .prop_map(|(by, unit)| format!(" |> shift({by}, unit: {unit})"))
                .boxed(),
        );
        stages.push(
            select(&[" |> snapTo(day)", " |> filter(t => isOpen(t))", " | bizClose", " | bizOpen"][..])
                .prop_map(String::from)
                .boxed(),
        );
    }
    prop_oneof![3 => days(vocabulary), 1 => (timed, prop::strategy::Union::new(stages)).prop_map(|(timed, stage)| timed + &stage)]
}

/// A zone, a year, and two tables near it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub tz: &'static str,
    pub wkst: &'static str,
    pub day: i64,
    pub events: Vec<i64>,
    pub closed: Vec<i64>,
    /// The first and last day covered, from `day`. `None` is open.
    pub covered: [Option<i64>; 2],
}

pub fn scene() -> impl Strategy<Value = Scene> {
    let year = prop_oneof![4 => 2020..2032, 1 => Just(2011), 1 => 1968..1971, 1 => 30..9970];
    let table = |most| {
        prop::collection::btree_set(-150..350i64, 0..most)
            .prop_map(|days| days.into_iter().chain([100]).collect::<std::collections::BTreeSet<_>>().into_iter().collect())
    };
    let covered = (prop::option::weighted(0.7, -400..60i64), prop::option::weighted(0.7, 100..500i64));
    (select(&ZONES[..]), select(&WEEKDAYS[..]), year, 0..365i64, table(8), table(30), covered).prop_map(
        |(tz, wkst, year, day, events, closed, (first, last))| Scene {
            tz,
            wkst,
            day: Date::new_year(year).number() + day,
            events,
            closed,
            covered: [first, last],
        },
    )
}

impl Scene {
    pub fn date(&self, offset: i64) -> String {
        Date::of_day(self.day + offset).to_string()
    }

    pub fn range(&self, from: i64, to: i64) -> String {
        format!("{}..{}", self.date(from), self.date(to))
    }

    fn table(&self, days: &[i64]) -> String {
        let [first, last] = self.covered;
        let kept = days.iter().filter(|&&day| first.is_none_or(|first| first <= day) && last.is_none_or(|last| day <= last));
        let [first, last] = self.covered.map(|edge| edge.map_or(String::new(), |edge| self.date(edge)));
        format!("[{}] covering: {first}..{last}", kept.map(|&day| self.date(day)).collect::<Vec<_>>().join(", "))
    }

    pub fn source(&self, body: &str) -> String {
        self.source_in("", "Gregorian", body)
    }

    /// `prelude` may declare the calendar system.
    pub fn source_in(&self, prelude: &str, system: &str, body: &str) -> String {
        let Scene { tz, wkst, .. } = self;
        let (events, closed) = (self.table(&self.events), self.table(&self.closed));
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
  period = everyDay |> segmentBy(events, edges: drop, empties: keep, labels: cycle [1, 2, 3] anchor: «100»)
}}
@P
{body}
"#
        );
        text.split(['«', '»'])
            .enumerate()
            .map(|(i, part)| if i % 2 == 0 { part.to_owned() } else { self.date(part.parse().unwrap()) })
            .collect()
    }
}
