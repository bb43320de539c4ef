//! Sets of dates, as the tests that a date must pass.

use crate::time::civil::{month_of, month_start, weekday};
use crate::time::{Date, Day};
use std::ops::{Range, RangeInclusive};

/// The days that pass every test, or those at given positions among them.
#[derive(Clone, Default, PartialEq)]
pub struct Days {
    pub tests: Vec<Test>,
    /// Which of the dates that pass to keep in each period: 1 is the first, and -1 the last.
    pub positions: Option<(Period, Vec<i64>)>,
}

/// A condition on a day.
#[derive(Clone, PartialEq, Eq)]
pub enum Test {
    /// The values ascend.
    Among(Field, Vec<i64>),
    All(Vec<Test>),
    Any(Vec<Test>),
    /// In every `interval`th period, counting from the one that holds the day `from`.
    Every {
        period: Period,
        interval: i64,
        from: Day,
    },
    /// The day before passes all of these.
    After(Vec<Test>),
    /// In a week with one of these numbers. Week 1 is the first that has four days in the year, and -1 the last.
    Weeks {
        start: usize,
        numbers: Vec<i64>,
    },
}

/// A stretch of the calendar within which days are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Day,
    /// With the weekday that starts it. Monday is 0.
    Week(usize),
    Month,
    Year,
}

/// The end of a period from which a count starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    End,
}

/// A number that a day has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Year,
    Month,
    Weekday,
    MonthLength,
    /// The day's place in its month or year, from 1.
    Day(Period, Side),
    /// Its place there among the days with its weekday, from 1.
    Nth(Period, Side),
}

impl Days {
    /// Adds a test, in its simplest form.
    pub fn require(&mut self, test: Test) {
        match test.simplified() {
            Test::All(tests) => self.tests.extend(tests),
            test => self.tests.push(test),
        }
    }

    pub fn is_every_day(&self) -> bool {
        self.tests.is_empty() && self.positions.is_none()
    }

    /// Whether a day passes the tests that depend only on the type of its year, and so may pass in a year like it.
    pub fn may_contain(&self, day: Day) -> bool {
        self.tests
            .iter()
            .all(|test| test.is_dated() || test.holds(day))
    }

    /// The most days that pass in any one period, counted no further than `enough`.
    pub fn most_in(&self, period: Period, enough: i64) -> i64 {
        let passes = |day: &Day| {
            self.tests
                .iter()
                .all(|test| matches!(test, Test::Every { .. }) || test.holds(*day))
        };
        let mut most = 0;
        // Every type of year comes in the 28 from 1970.
        for number in 0..=period.number(Date::new_year(1998).to_day()) {
            most = most.max(
                period
                    .days_around(period.first_day(number))
                    .filter(passes)
                    .count() as i64,
            );
            if most >= enough {
                break;
            }
        }
        most
    }

    pub fn contains(&self, day: Day) -> bool {
        let passes = |day: &Day| self.tests.iter().all(|test| test.holds(*day));
        passes(&day)
            && self.positions.as_ref().is_none_or(|(period, positions)| {
                let Range { start, end } = period.around(day);
                let from_start = start.until(day + 1).filter(passes).count();
                let from_end = day.until(end).filter(passes).count();
                positions.contains(&(from_start as i64)) || positions.contains(&-(from_end as i64))
            })
    }
}

impl Test {
    pub fn is(field: Field, value: i64) -> Test {
        Test::Among(field, vec![value])
    }

    pub fn among(field: Field, values: impl IntoIterator<Item = i64>) -> Test {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_unstable();
        values.dedup();
        Test::Among(field, values)
    }

    /// At one of these places, of which the negative ones count from the end.
    pub fn placed(field: impl Fn(Side) -> Field, places: &[i64]) -> Test {
        let counted = |side, sign: i64| {
            Test::among(
                field(side),
                places.iter().map(|place| place * sign).filter(|&n| n > 0),
            )
        };
        Test::Any(vec![counted(Side::Start, 1), counted(Side::End, -1)]).simplified()
    }

    /// The same test without the parts that decide nothing. `All` of nothing is true, and `Any` of nothing false.
    pub fn simplified(self) -> Test {
        let (is_all, parts) = match self {
            Test::Among(_, values) if values.is_empty() => return Test::Any(vec![]),
            Test::Among(field, values) if values.iter().copied().eq(field.values()) => {
                return Test::All(vec![]);
            }
            Test::Every { interval: 1, .. } => return Test::All(vec![]),
            Test::All(parts) => (true, parts),
            Test::Any(parts) => (false, parts),
            test => return test,
        };
        let mut kept = vec![];
        for part in parts {
            match (part.simplified(), is_all) {
                (Test::All(inner), true) | (Test::Any(inner), false) => kept.extend(inner),
                (decisive, _) if matches!(&decisive, Test::All(inner) | Test::Any(inner) if inner.is_empty()) =>
                {
                    return decisive;
                }
                (part, _) => kept.push(part),
            }
        }
        match (kept.len(), is_all) {
            (1, _) => kept.remove(0),
            (_, true) => Test::All(kept),
            (_, false) => Test::Any(kept),
        }
    }

    /// Whether it depends on more than the type of a day's year.
    fn is_dated(&self) -> bool {
        match self {
            Test::Among(field, _) => *field == Field::Year,
            Test::All(tests) | Test::Any(tests) | Test::After(tests) => {
                tests.iter().any(Test::is_dated)
            }
            Test::Every { .. } | Test::Weeks { .. } => true,
        }
    }

    pub fn holds(&self, day: Day) -> bool {
        match self {
            Test::Among(field, values) => values.contains(&field.of(day)),
            Test::All(tests) => tests.iter().all(|test| test.holds(day)),
            Test::Any(tests) => tests.iter().any(|test| test.holds(day)),
            Test::After(tests) => tests.iter().all(|test| test.holds(day - 1)),
            Test::Every {
                period,
                interval,
                from,
            } => (period.number(day) - period.number(*from)) % interval == 0,
            Test::Weeks { start, numbers } => {
                Test::midweek(*start, numbers).holds(Period::Week(*start).around(day).start + 3)
            }
        }
    }

    /// The fourth days of the weeks with these numbers: ISO week 20 is the one with the year's 20th Thursday.
    pub fn midweek(start: usize, numbers: &[i64]) -> Test {
        let place = Test::placed(|side| Field::Nth(Period::Year, side), numbers);
        Test::All(vec![
            Test::is(Field::Weekday, (start as i64 + 3) % 7),
            place,
        ])
    }
}

impl Period {
    /// The days of the period that holds a day.
    pub fn around(self, day: Day) -> Range<Day> {
        let number = self.number(day);
        self.first_day(number)..self.first_day(number + 1)
    }

    pub fn days_around(self, day: Day) -> impl Iterator<Item = Day> {
        let Range { start, end } = self.around(day);
        start.until(end)
    }

    /// Counted from the one that holds, or for weeks is near, the start of 1970.
    pub fn number(self, day: Day) -> i64 {
        match self {
            Period::Day => day.0,
            Period::Week(start) => (day.0 + 3 - start as i64).div_euclid(7),
            Period::Month => month_of(day),
            Period::Year => month_of(day).div_euclid(12),
        }
    }

    fn first_day(self, number: i64) -> Day {
        match self {
            Period::Day => Day(number),
            Period::Week(start) => Day(number * 7 - 3 + start as i64),
            Period::Month => month_start(number),
            Period::Year => month_start(number * 12),
        }
    }

    pub fn fewest_days(self) -> i64 {
        match self {
            Period::Day => 1,
            Period::Week(_) => 7,
            Period::Month => 28,
            Period::Year => 365,
        }
    }
}

impl Field {
    pub fn values(self) -> RangeInclusive<i64> {
        match self {
            Field::Year => 1..=9999,
            Field::Month => 1..=12,
            Field::Weekday => 0..=6,
            Field::MonthLength => 28..=31,
            Field::Day(Period::Year, _) => 1..=366,
            Field::Day(..) => 1..=31,
            Field::Nth(Period::Year, _) => 1..=53,
            Field::Nth(..) => 1..=5,
        }
    }

    pub fn of(self, day: Day) -> i64 {
        match self {
            Field::Year => 1970 + month_of(day).div_euclid(12),
            Field::Month => month_of(day).rem_euclid(12) + 1,
            Field::Weekday => weekday(day) as i64,
            Field::MonthLength => Period::Month.days_around(day).count() as i64,
            Field::Day(period, Side::Start) => day - period.around(day).start + 1,
            Field::Day(period, Side::End) => period.around(day).end - day,
            Field::Nth(period, side) => (Field::Day(period, side).of(day) + 6) / 7,
        }
    }
}
