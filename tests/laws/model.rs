//! Each stage against a plain list of instants, over distances at which the evaluator counts and no longer lists.

use crate::common::{in_zone, items, list, result};
use crate::config;
use crate::oracle::{date_of, day_of, day_start};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};
use proptest::prelude::*;
use std::sync::LazyLock;

const DAY: i64 = 86_400_000;
const HOUR: i64 = DAY / 24;
const FIRST: Date = date(1000, 1, 1);
const END: Date = date(3000, 1, 1);

fn is_weekday(day: Date) -> bool {
    !matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday)
}

fn is_friday(day: Date) -> bool {
    day.weekday() == Weekday::Friday
}

/// A stream of days in Kairos, and the same as a test.
type Stream = (&'static str, fn(Date) -> bool);

const STREAMS: [Stream; 16] = [
    ("everyDay", |_| true),
    ("weekdays", is_weekday),
    ("fri", is_friday),
    ("monthEnd", |day| day == day.last_of_month()),
    ("fri |> filter(d => dayNo(d) == 13)", |day| {
        is_friday(day) && day.day() == 13
    }),
    ("fri |> within(month) |> nth(4)", |day| {
        is_friday(day) && (22..=28).contains(&day.day())
    }),
    ("fri |> within(month) |> nth(5)", |day| {
        is_friday(day) && day.day() > 28
    }),
    ("everyDay |> within(month) |> nth(29)", |day| {
        day.day() == 29
    }),
    ("everyDay |> within(quarter) |> first", |day| {
        day.day() == 1 && day.month() % 3 == 1
    }),
    (
        "weekdays \\ ([2027-01-04..2027-01-08] covering: ..)",
        |day| is_weekday(day) && !(date(2027, 1, 4)..=date(2027, 1, 8)).contains(&day),
    ),
    ("fri | (weekdays |> since(1990-03-07))", |day| {
        is_friday(day) || is_weekday(day) && day >= date(1990, 3, 7)
    }),
    (
        "weekdays |> filter(d => (epochOrdinal(day, d) * 3 + 1) mod 10 < 4)",
        |day| is_weekday(day) && (day_of(day) * 3 + 1).rem_euclid(10) < 4,
    ),
    (
        "everyDay |> filter(d => (epochOrdinal(day, d) div 4 - 2 * epochOrdinal(day, d)) mod 5 == 0)",
        |day| (day_of(day).div_euclid(4) - 2 * day_of(day)).rem_euclid(5) == 0,
    ),
    (
        "fri |> advance(2, unit: day) |> roll(Following, on: weekdays)",
        |day| day.weekday() == Weekday::Monday,
    ),
    ("fri |> shift(-2, unit: weekdays) |> snapTo(day)", |day| {
        day.weekday() == Weekday::Wednesday
    }),
    // Runs of 1, 2 and 3 days, from 1970.
    ("runs |> first", |day| {
        matches!(day_of(day).rem_euclid(6), 0 | 1 | 3)
    }),
];

static POINTS: LazyLock<Vec<Vec<i64>>> = LazyLock::new(|| {
    let days: Vec<Date> = (day_of(FIRST)..day_of(END)).map(date_of).collect();
    let points = |(_, holds): Stream| {
        days.iter()
            .filter(|&&day| holds(day))
            .map(|&day| day_of(day) * DAY)
            .collect()
    };
    STREAMS.map(points).into()
});

/// Some weeks, as a report in some zone reads them.
#[derive(Clone, Debug)]
struct View {
    tz: &'static str,
    first: i64,
    days: i64,
}

fn view() -> impl Strategy<Value = View> {
    let tz = proptest::sample::select(&["UTC", "+05:30", "-09:00"][..]);
    let first = day_of(date(1960, 1, 1))..day_of(date(2060, 1, 1));
    (tz, first, prop_oneof![1..5i64, 5..400i64]).prop_map(|(tz, first, days)| View {
        tz,
        first,
        days,
    })
}

/// Mostly short, and sometimes centuries.
fn distance() -> impl Strategy<Value = i64> {
    prop_oneof![1..10i64, 10..2000i64, 2000..330_000i64]
}

impl View {
    fn check(
        &self,
        stream: usize,
        body: &str,
        model: impl IntoIterator<Item = i64>,
    ) -> Result<(), TestCaseError> {
        let text = format!(
            "weekdays = everyDay |> filter(d => not (weekday(d) in [Sat, Sun]))
            fri = everyDay |> filter(d => weekday(d) == Fri)
            runs = day span (n => n mod 3 + 1)
            s = {}
            {body}",
            STREAMS[stream].0
        );
        let end = self.first + self.days;
        let report = list(
            &in_zone("UTC", &text),
            &format!("{}..{}", date_of(self.first), date_of(end)),
            self.tz,
        );
        let found: Vec<_> = items(&result(&report)["points"])
            .iter()
            .filter_map(|point| point.as_i64())
            .collect();
        let range = day_start(self.tz, self.first)..day_start(self.tz, end);
        let mut expected: Vec<_> = model
            .into_iter()
            .filter(|point| range.contains(point))
            .collect();
        expected.sort_unstable();
        expected.dedup();
        prop_assert_eq!(found, expected, "{}", text);
        Ok(())
    }

    /// Where a stream's first point from this many days after the view's start is in its list.
    fn index(&self, stream: usize, days: i64) -> usize {
        POINTS[stream].partition_point(|&point| point < (self.first + days) * DAY)
    }

    /// A stream's points for some years around that day.
    fn around(&self, stream: usize, days: i64) -> &'static [i64] {
        &POINTS[stream][self.index(stream, days - 1200)..self.index(stream, days + 1600)]
    }
}

fn month_after(point: i64, months: i64) -> Date {
    date_of(point.div_euclid(DAY)).first_of_month() + months.months()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn stride_keeps_every_nth(view in view(), s in 0..STREAMS.len(), back in distance(), every in prop_oneof![1..6usize, 6..90usize]) {
        let body = format!("s |> stride({every}, from: {})", date_of(view.first - back));
        view.check(s, &body, POINTS[s][view.index(s, -back)..view.index(s, 401)].iter().copied().step_by(every))?;
    }

    #[test]
    fn take_ends_at_its_count(view in view(), s in 0..STREAMS.len(), back in distance()) {
        let taken = &POINTS[s][view.index(s, -back)..=view.index(s, view.days / 2)];
        view.check(s, &format!("s |> take({}, from: {})", taken.len(), date_of(view.first - back)), taken.iter().copied())?;
    }

    #[test]
    fn take_last_starts_at_its_count(view in view(), s in 0..STREAMS.len(), ahead in distance()) {
        let taken = &POINTS[s][view.index(s, view.days / 2) - 1..view.index(s, view.days + ahead + 1)];
        let until = date_of(view.first + view.days + ahead);
        view.check(s, &format!("s |> takeLast({}, until: {until})", taken.len()), taken.iter().copied())?;
    }

    #[test]
    fn a_shift_along_a_stream_counts_its_points(view in view(), s in 0..STREAMS.len(), away in distance(), is_back: bool) {
        let origin = view.index(s, if is_back { away } else { -away });
        let landing = view.index(s, view.days / 2);
        let body = format!("[{}] covering: .. |> shift({}, unit: s)", date_of(POINTS[s][origin] / DAY), landing as i64 - origin as i64);
        view.check(s, &body, [POINTS[s][landing]])?;
    }

    #[test]
    fn a_roll_lands_on_the_nearest_point(view in view(), s in 0..STREAMS.len(), axis in 0..STREAMS.len(), is_back: bool) {
        let on = view.around(axis, 0);
        let landing = |&point: &i64| match is_back {
            true => on.iter().rfind(|&&day| day <= point).copied(),
            false => on.iter().find(|&&day| day >= point).copied(),
        };
        let near = &POINTS[s][view.index(s, -500)..view.index(s, view.days + 500)];
        let way = if is_back { "Preceding" } else { "Following" };
        view.check(s, &format!("axis = {}\ns |> roll({way}, on: axis)", STREAMS[axis].0), near.iter().filter_map(landing))?;
    }

    #[test]
    fn a_selector_counts_within_its_year(view in view(), s in 0..STREAMS.len(), n in prop_oneof![0..4usize, 4..300usize]) {
        let years = view.around(s, 0).chunk_by(|a, b| date_of(a / DAY).year() == date_of(b / DAY).year());
        let picked = years.filter_map(|year| if n == 0 { year.last() } else { year.get(n - 1) });
        let pick = if n == 0 { "last".into() } else { format!("nth({n})") };
        view.check(s, &format!("(s | s) |> within(year) |> {pick}"), picked.copied())?;
    }

    #[test]
    fn a_shift_by_months_keeps_the_offset(view in view(), s in 0..STREAMS.len(), by in prop_oneof![-14..14i64, -3000..3000i64], hour in 0..24i64) {
        let landing = |&point: &i64| point + (day_of(month_after(point, by)) - day_of(month_after(point, 0))) * DAY + hour * HOUR;
        let body = format!("s |> shift({hour}, unit: hour) |> shift({by}, unit: month, keep: offset)");
        view.check(s, &body, view.around(s, -by * 3044 / 100).iter().map(landing))?;
    }

    #[test]
    fn advance_keeps_the_date_and_the_clock(view in view(), by in -40..40i64, is_months: bool, hours in 1..30i64) {
        let distance = if is_months { by.months() } else { by.days() };
        let landing = |point: i64| day_of(date_of(point.div_euclid(DAY)) + distance) * DAY + point.rem_euclid(DAY);
        let start = view.first - 1400;
        let ticks = (start * DAY..(view.first + 1800) * DAY).step_by((hours * HOUR) as usize);
        let unit = if is_months { "month" } else { "day" };
        let body = format!("everyInstant |> strideBy({hours}h, from: {}) |> advance({by}, unit: {unit})", date_of(start));
        view.check(0, &body, ticks.map(landing))?;
    }
}
