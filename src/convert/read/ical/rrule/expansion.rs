//! A parsed `RRULE` as the days and the times on which it fires.

use super::super::stamp::Stamp;
use super::Recurrence;
use crate::convert::Notes;
use crate::convert::days::{Days, Field, Period, Side, Test};
use crate::convert::schedule::{Cadence, Rule, Times};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::{DAY, Day, Duration, HOUR, Instant, MIDNIGHT, MINUTE, SECOND, Wall, Zone};
use rrule::{Frequency, NWeekday};
use std::collections::BTreeMap;

impl Recurrence {
    /// The period of dates that the frequency steps by, and the unit of time.
    fn period(&self) -> (Period, Duration) {
        match self.parts.get_freq() {
            Frequency::Yearly => (Period::Year, DAY),
            Frequency::Monthly => (Period::Month, DAY),
            Frequency::Weekly => (Period::Week(self.week_start().unwrap_or(0)), DAY),
            Frequency::Daily => (Period::Day, DAY),
            Frequency::Hourly => (Period::Day, HOUR),
            Frequency::Minutely => (Period::Day, MINUTE),
            Frequency::Secondly => (Period::Day, SECOND),
        }
    }

    fn names_days(&self) -> bool {
        ["BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"]
            .iter()
            .any(|name| self.has(name))
    }

    pub fn rule(&self, start: Option<Stamp>, zone: &Zone, notes: &mut Notes) -> Result<Rule> {
        let (period, unit) = self.period();
        let is_all_day = start.is_some_and(|start| start.is_date);
        if is_all_day && unit < DAY {
            return Err(codes::CLASHING_RULE_PARTS
                .nowhere()
                .with(self.part("FREQ"))
                .with("DTSTART;VALUE=DATE"));
        }
        let wall = match start {
            Some(start) => start.wall,
            None if self.interval > 1 => {
                return Err(codes::START_NEEDED.nowhere().with(self.part("INTERVAL")));
            }
            None if self.has("COUNT") => {
                return Err(codes::START_NEEDED.nowhere().with(self.part("COUNT")));
            }
            None if period != Period::Day && !self.names_days() => {
                return Err(codes::START_NEEDED.nowhere().with(self.part("FREQ")));
            }
            None => {
                notes.add(&codes::NO_START, &[]);
                Wall(0)
            }
        };
        let mut days = self.days(wall.day(), notes);
        let from = wall.day();
        let mut times = Times {
            of_day: self.times(wall, is_all_day, notes),
            step: None,
        };
        let positions: Vec<i64> = self
            .parts
            .get_by_set_pos()
            .iter()
            .map(|&position| position.into())
            .collect();
        if period == Period::Day && !positions.is_empty() {
            times.of_day = times
                .of_day
                .chunk_by(|a, b| *a / unit == *b / unit)
                .flat_map(|set| picked(set, &positions))
                .collect();
        }
        let step = Cadence {
            unit,
            interval: self.interval,
            first: wall.since_epoch().div_euclid(unit),
        };
        if step.length().is_multiple_of(DAY) {
            times.of_day.retain(|&time| step.takes(time, DAY));
            days.require(Test::Every {
                period,
                interval: step.length() / DAY,
                from,
            });
        } else if step.interval > 1 {
            times.step = Some(step);
        }
        self.skip_missing_days(&mut days)?;
        let mut parts = if period == Period::Day || positions.is_empty() {
            vec![(days, times)]
        } else {
            split(days, &times, period, &positions)
        };
        parts.retain(|(_, times)| !times.reached(DAY).is_empty());

        let count = self.parts.get_count();
        let until = self.until(start, zone, notes)?;
        let fires_every_step =
            period.fewest_days() <= 7 && !self.written.keys().any(|name| name.starts_with("BY"));
        let counted_out = count.filter(|_| fires_every_step).map(|count| {
            wall.at_offset(Duration::ZERO).plus(
                step.length()
                    .times(period.fewest_days())
                    .times(count.into()),
            )
        });
        Ok(Rule {
            parts,
            count,
            until,
            over_by: until.or(counted_out),
            days_covered: 1,
            revision: None,
        })
    }

    /// The tests on dates, with what the rule leaves open taken from the first day.
    fn days(&self, first_day: Day, notes: &mut Notes) -> Days {
        let (period, _) = self.period();
        let mut days = Days::default();
        let mut like_start = |field: Field| days.require(Test::is(field, field.of(first_day)));
        match period {
            _ if self.names_days() => {}
            Period::Day => {}
            Period::Week(_) => like_start(Field::Weekday),
            Period::Month | Period::Year => {
                if period == Period::Year && !self.has("BYMONTH") {
                    like_start(Field::Month);
                }
                like_start(Field::Day(Period::Month, Side::Start));
            }
        }
        if self.has("BYMONTH") {
            days.require(Test::among(
                Field::Month,
                widened(self.parts.get_by_month()),
            ));
        }
        if self.has("BYWEEKNO") {
            let is_pinned = self.has("BYDAY") || self.has("BYMONTHDAY") || self.has("BYYEARDAY");
            if !is_pinned {
                notes.add(&codes::WHOLE_WEEKS, &[]);
            }
            let numbers = widened(self.parts.get_by_week_no());
            if (self.interval > 1 || self.has("BYSETPOS"))
                && numbers
                    .iter()
                    .any(|number| !(2..52).contains(&number.abs()))
            {
                notes.add(&codes::WEEKS_BY_DATE, &[]);
            }
            days.require(Test::Weeks {
                start: self.week_start().unwrap_or(0),
                numbers,
            });
        }
        if self.has("BYYEARDAY") {
            days.require(Test::placed(
                |side| Field::Day(Period::Year, side),
                &widened(self.parts.get_by_year_day()),
            ));
        }
        if self.has("BYMONTHDAY") {
            if period == Period::Year
                && !["BYMONTH", "BYWEEKNO", "BYYEARDAY"]
                    .iter()
                    .any(|name| self.has(name))
            {
                notes.add(&codes::EVERY_MONTH, &[]);
            }
            days.require(Test::placed(
                |side| Field::Day(Period::Month, side),
                &widened(self.parts.get_by_month_day()),
            ));
        }
        if self.has("BYDAY") {
            days.require(self.weekdays(if self.has("BYMONTH") {
                Period::Month
            } else {
                period
            }));
        }
        days
    }

    /// RFC 7529: a day that its month lacks becomes the month's last, or the next month's first.
    fn skip_missing_days(&self, days: &mut Days) -> Result<()> {
        let unconverted = |name| {
            codes::NOT_CONVERTED
                .nowhere()
                .with(self.part(name))
                .hint(&codes::HINT_SKIP)
        };
        let skip = self.written.get("SKIP").map_or("OMIT", String::as_str);
        if self
            .written
            .get("RSCALE")
            .map_or(self.has("SKIP"), |scale| scale != "GREGORIAN")
        {
            return Err(unconverted(if self.has("RSCALE") {
                "RSCALE"
            } else {
                "SKIP"
            }));
        }
        if skip == "OMIT" || !matches!(self.period().0, Period::Month | Period::Year) {
            return Ok(());
        }
        let is_forward = skip == "FORWARD";
        if self.parts.get_by_month_day().iter().any(|&day| day < -28)
            || self.has("BYYEARDAY")
            || is_forward && self.has("BYSETPOS")
        {
            return Err(unconverted("SKIP"));
        }
        fn latest(test: &Test) -> Option<i64> {
            match test {
                Test::Among(Field::Day(Period::Month, Side::Start), values) => {
                    values.last().copied()
                }
                Test::Any(tests) => tests.iter().filter_map(latest).max(),
                _ => None,
            }
        }
        let Some((index, latest)) = days
            .tests
            .iter()
            .enumerate()
            .find_map(|(index, test)| Some((index, latest(test).filter(|&day| day > 28)?)))
        else {
            return Ok(());
        };
        let named = days.tests.remove(index);
        let short_month_end = [
            Test::is(Field::Day(Period::Month, Side::End), 1),
            Test::among(Field::MonthLength, 28..latest),
        ];
        if is_forward {
            // The month and the interval are those of the day that is missing, and the weekday that of the day found.
            let is_of_month =
                |test: &mut Test| matches!(test, Test::Among(Field::Month, _) | Test::Every { .. });
            let months = Vec::from_iter(days.tests.extract_if(.., is_of_month));
            let spilled = Test::After([&months[..], &short_month_end].concat());
            days.require(Test::Any(vec![
                Test::All([months, vec![named]].concat()),
                spilled,
            ]));
        } else {
            days.require(Test::Any(vec![named, Test::All(short_month_end.to_vec())]));
        }
        Ok(())
    }

    fn weekdays(&self, period: Period) -> Test {
        let mut plain = vec![];
        let mut places = BTreeMap::<i64, Vec<i64>>::new();
        for day in self.parts.get_by_weekday() {
            match *day {
                NWeekday::Every(day) => plain.push(day.num_days_from_monday().into()),
                NWeekday::Nth(place, day) => places
                    .entry(day.num_days_from_monday().into())
                    .or_default()
                    .push(place.into()),
            }
        }
        let placed = places.iter().map(|(&day, places)| {
            Test::All(vec![
                Test::is(Field::Weekday, day),
                Test::placed(|side| Field::Nth(period, side), places),
            ])
        });
        Test::Any(
            std::iter::once(Test::among(Field::Weekday, plain))
                .chain(placed)
                .collect(),
        )
    }

    /// A part that is not given allows every value if the frequency steps through it, and else the start's.
    fn times(&self, start: Wall, is_all_day: bool, notes: &mut Notes) -> Vec<Duration> {
        if is_all_day {
            for name in ["BYHOUR", "BYMINUTE", "BYSECOND"]
                .into_iter()
                .filter(|name| self.has(name))
            {
                notes.add(&codes::TIME_PART_IGNORED, &[name]);
            }
            return vec![MIDNIGHT];
        }
        let values = |given: &[u8], unit: Duration, count: i64| match given {
            [] if unit >= self.period().1 => (0..count).collect(),
            [] => vec![start.since_epoch().div_euclid(unit).rem_euclid(count)],
            _ => widened(given),
        };
        Times::product(
            &values(self.parts.get_by_hour(), HOUR, 24),
            &values(self.parts.get_by_minute(), MINUTE, 60),
            &values(self.parts.get_by_second(), SECOND, 60),
        )
    }

    fn until(
        &self,
        start: Option<Stamp>,
        zone: &Zone,
        notes: &mut Notes,
    ) -> Result<Option<Instant>> {
        let Some(text) = self.written.get("UNTIL") else {
            return Ok(None);
        };
        let until = Stamp::parse("UNTIL", text)?;
        let is_all_day = start.is_some_and(|start| start.is_date);
        match (is_all_day, until.is_date) {
            (true, false) => notes.add(&codes::TIME_DROPPED, &["UNTIL"]),
            (false, true) => notes.add(&codes::UNTIL_END_OF_DAY, &[]),
            (false, false)
                if until.zone.is_none() && start.is_some_and(|start| start.zone.is_some()) =>
            {
                notes.add(&codes::UNTIL_IS_LOCAL, &[]);
            }
            _ => {}
        }
        let last = if is_all_day || until.is_date {
            zone.day_start(until.day() + 1) - SECOND
        } else {
            until.instant(zone)
        };
        if start.is_some_and(|start| last < start.instant(zone)) {
            notes.add(&codes::ENDS_BEFORE_START, &[]);
        }
        Ok(Some(last))
    }
}

fn widened<N: Copy + Into<i64>>(numbers: &[N]) -> Vec<i64> {
    numbers.iter().map(|&number| number.into()).collect()
}

/// The members of a set at these positions, in order.
fn picked<'s>(set: &'s [Duration], positions: &'s [i64]) -> impl Iterator<Item = Duration> {
    let is_at = |position: i64| positions.binary_search(&position).is_ok();
    (0..)
        .zip(set)
        .filter(move |&(index, _)| is_at(index + 1) || is_at(index - set.len() as i64))
        .map(|(_, &time)| time)
}

/// Positions count through each day's times in turn, so each one stands for a time and a position among the days.
fn split(days: Days, times: &Times, period: Period, positions: &[i64]) -> Vec<(Days, Times)> {
    let per_day = times.of_day.len() as i64;
    let mut days_of_time = BTreeMap::<Duration, Vec<i64>>::new();
    let furthest = positions
        .iter()
        .map(|position| (position.abs() - 1) / per_day + 1)
        .max()
        .unwrap_or(0);
    let most = days.most_in(period, furthest) * per_day;
    for &position in positions.iter().filter(|position| position.abs() <= most) {
        let index = if position > 0 { position - 1 } else { position };
        let day = index.div_euclid(per_day) + i64::from(position > 0);
        days_of_time
            .entry(times.of_day[index.rem_euclid(per_day) as usize])
            .or_default()
            .push(day);
    }
    let mut times_of_days = BTreeMap::<Vec<i64>, Vec<Duration>>::new();
    for (time, positions) in days_of_time {
        times_of_days.entry(positions).or_default().push(time);
    }
    let part = |(positions, of_day)| {
        (
            Days {
                positions: Some((period, positions)),
                ..days.clone()
            },
            Times { of_day, step: None },
        )
    };
    times_of_days.into_iter().map(part).collect()
}
