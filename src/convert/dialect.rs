//! The schedulers that take cron lines, and how each differs. `reference/en/convert.md` names the source of each rule.

use super::clock::ClockRule;
use super::days::{Field, Period, Side, Test};
use schemars::JsonSchema;
use serde::Serialize;

/// `node` is croner and croniter.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    Vixie,
    Kubernetes,
    Quartz,
    Spring,
    EventBridge,
    Node,
    Jenkins,
    Systemd,
}

use Dialect::*;

/// One item of a field of days. Weekdays count from Monday as 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayItem {
    Day(i64),
    /// `L` and `L-2`: so many days before the month's last.
    BeforeLast(i64),
    /// `15W`.
    NearDay(i64),
    /// `LW` and `L-2W`.
    NearBeforeLast(i64),
    Weekday(i64),
    /// `MON#2`.
    Nth(i64, i64),
    /// `5L`.
    Last(i64),
}

impl Dialect {
    pub const ALL: [Dialect; 8] = [
        Vixie,
        Kubernetes,
        Quartz,
        Spring,
        EventBridge,
        Node,
        Jenkins,
        Systemd,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Vixie => "vixie",
            Kubernetes => "kubernetes",
            Quartz => "quartz",
            Spring => "spring",
            EventBridge => "eventbridge",
            Node => "node",
            Jenkins => "jenkins",
            Systemd => "systemd",
        }
    }

    /// Whether a line of so many fields starts with seconds. `None` if it has no such lines.
    pub fn has_seconds(self, fields: usize) -> Option<bool> {
        match (self, fields) {
            (Vixie | Kubernetes | Node | Jenkins, 5) | (EventBridge, 6) => Some(false),
            (Spring, 6) | (Quartz | Node, 6 | 7) => Some(true),
            _ => None,
        }
    }

    /// The numbers that `*` stands for among the days of the week, the highest that may be written, and Sunday's.
    pub fn weekday_numbers(self) -> (std::ops::RangeInclusive<i64>, i64, i64) {
        match self {
            Quartz | EventBridge => (1..=7, 7, 1),
            Spring => (1..=7, 7, 0),
            Kubernetes => (0..=6, 6, 0),
            Vixie | Node | Jenkins | Systemd => (0..=6, 7, 0),
        }
    }

    /// `22-2`.
    pub fn wraps_ranges(self) -> bool {
        matches!(self, Quartz | EventBridge | Node)
    }

    /// `5/15`.
    pub fn has_open_steps(self) -> bool {
        !matches!(self, Vixie | Jenkins)
    }

    /// One of the two fields of days must be `?`.
    pub fn needs_question_mark(self) -> bool {
        matches!(self, Quartz | EventBridge)
    }

    /// A day must always match both fields. In the others, either will do unless one is a star.
    pub fn needs_both_days(self) -> bool {
        matches!(self, Spring | Jenkins | Systemd)
    }

    pub fn has(self, item: DayItem) -> bool {
        use DayItem::*;
        match (self, item) {
            (_, Day(_) | Weekday(_)) => true,
            (Vixie | Kubernetes | Jenkins, _) => false,
            (Systemd, item) => matches!(item, BeforeLast(..28)),
            (_, BeforeLast(0) | NearDay(_) | Nth(..) | Last(_)) => true,
            (Quartz | Spring, BeforeLast(..=30)) | (Quartz, NearBeforeLast(..=26)) => true,
            (Spring | Node, NearBeforeLast(0)) => true,
            (Quartz | Spring | EventBridge | Node, _) => false,
        }
    }

    /// `is_wild` says that the second, the minute or the hour starts with `*`.
    pub fn clock_rule(self, is_wild: bool) -> ClockRule {
        match self {
            Vixie | Node if !is_wild => ClockRule::FixedTime,
            Vixie | Node | Kubernetes | Spring | Jenkins => ClockRule::Wildcard,
            EventBridge | Systemd => ClockRule::FirstReading,
            Quartz => ClockRule::LastReading,
        }
    }
}

const DAY: Field = Field::Day(Period::Month, Side::Start);
const FROM_END: Field = Field::Day(Period::Month, Side::End);
const MONDAY: i64 = 0;
const FRIDAY: i64 = 4;

impl DayItem {
    /// That a day is one of these.
    pub fn any_of(items: &[DayItem]) -> Test {
        let plain = |field, value: fn(DayItem) -> Option<i64>| {
            Test::among(field, items.iter().copied().filter_map(value))
        };
        let mut any = vec![
            plain(DAY, |item| {
                if let DayItem::Day(day) = item {
                    Some(day)
                } else {
                    None
                }
            }),
            plain(FROM_END, |item| {
                if let DayItem::BeforeLast(days) = item {
                    Some(days + 1)
                } else {
                    None
                }
            }),
            plain(Field::Weekday, |item| {
                if let DayItem::Weekday(day) = item {
                    Some(day)
                } else {
                    None
                }
            }),
        ];
        let placed = |weekday, side, place| {
            Test::All(vec![
                Test::is(Field::Weekday, weekday),
                Test::is(Field::Nth(Period::Month, side), place),
            ])
        };
        for &item in items {
            match item {
                DayItem::Day(_) | DayItem::BeforeLast(_) | DayItem::Weekday(_) => {}
                DayItem::NearDay(day) => any.extend(near_day(day)),
                DayItem::NearBeforeLast(days) => any.extend(near_before_last(days + 1)),
                DayItem::Nth(weekday, place) => any.push(placed(weekday, Side::Start, place)),
                DayItem::Last(weekday) => any.push(placed(weekday, Side::End, 1)),
            }
        }
        Test::Any(any).simplified()
    }

    pub fn is_of_week(self) -> bool {
        matches!(
            self,
            DayItem::Weekday(_) | DayItem::Nth(..) | DayItem::Last(_)
        )
    }

    /// Whether it is a bare number or name, and so can stand in any list.
    pub fn is_plain(self) -> bool {
        matches!(self, DayItem::Day(_) | DayItem::Weekday(_))
    }
}

fn on(weekdays: impl IntoIterator<Item = i64>, test: Test) -> Test {
    Test::All(vec![test, Test::among(Field::Weekday, weekdays)])
}

/// A Saturday goes back a day and a Sunday on, unless that would leave the month.
fn near_day(day: i64) -> Vec<Test> {
    let in_months_of = |lengths, day| {
        Test::All(vec![
            Test::is(DAY, day),
            Test::among(Field::MonthLength, lengths),
        ])
    };
    let mut any = vec![on(MONDAY..=FRIDAY, Test::is(DAY, day))];
    any.push(match day {
        1 => on([MONDAY], Test::is(DAY, 3)),
        _ => on([FRIDAY], in_months_of(day.max(28)..=31, day - 1)),
    });
    any.extend((day < 31).then(|| on([MONDAY], Test::is(DAY, day + 1))));
    any.extend((day >= 28).then(|| on([FRIDAY], in_months_of(day..=day, day - 2))));
    any
}

/// The last day has the place 1.
fn near_before_last(place: i64) -> Vec<Test> {
    let mut any = vec![on(MONDAY..=FRIDAY, Test::is(FROM_END, place))];
    match place {
        1 => any.push(on([FRIDAY], Test::among(FROM_END, [2, 3]))),
        _ => any.extend([
            on([FRIDAY], Test::is(FROM_END, place + 1)),
            on([MONDAY], Test::is(FROM_END, place - 1)),
        ]),
    }
    any
}
