//! A set of dates as a stream of days.

use super::draft::Draft;
use super::text::{Condition, StreamText, list};
use crate::convert::days::{Days, Field, Period, Side, Test};
use crate::diagnostic::catalogue::convert as codes;
use crate::time::civil::WEEKDAYS;
use crate::time::{Date, Day};

/// The stream, and the day on which it begins if it has one.
pub fn stream(days: &Days, draft: &mut Draft) -> (StreamText, Option<Day>) {
    let mut tests = days.tests.clone();
    let mut stream = StreamText::new("everyDay");
    let mut begins = None;
    let stepped = tests.iter().find_map(|test| {
        if let Test::Every { period, .. } = *test {
            Some(period)
        } else {
            None
        }
    });
    if let Some((period, base, used)) = one_in_each_period(&tests, stepped, draft) {
        tests.retain(|test| !used.contains(test));
        stream = base;
        if stepped == Some(period)
            && let Some(Test::Every { interval, from, .. }) = tests
                .extract_if(.., |test| matches!(test, Test::Every { .. }))
                .next()
        {
            let first = period
                .days_around(from)
                .find(|&day| used.iter().all(|test| test.holds(day)))
                .unwrap_or(from);
            stream = stream.then(format!("stride({interval}, from: {})", Date::of_day(first)));
            begins = Some(first);
        }
    }
    let stream = stream.filter(
        "d",
        tests.iter().map(|test| condition(test, draft)).collect(),
    );
    match &days.positions {
        Some((period, positions)) => (
            at_positions(
                stream,
                *period,
                positions,
                fewest(&days.tests, *period),
                draft,
            ),
            begins,
        ),
        None => (stream, begins),
    }
}

/// A plainer way than `filter` to say some of the tests, which gives one day in each period.
fn one_in_each_period(
    tests: &[Test],
    stepped: Option<Period>,
    draft: &mut Draft,
) -> Option<(Period, StreamText, Vec<Test>)> {
    let mut singles = tests.iter().filter_map(|test| match test {
        Test::Among(field, values) if values.len() == 1 => Some((*field, values[0])),
        _ => None,
    });
    let weekday = singles
        .clone()
        .find(|(field, _)| *field == Field::Weekday)
        .map(|(field, value)| Test::is(field, value));
    let mut filtered =
        |test: &Test| StreamText::new("everyDay").filter("d", vec![condition(test, draft)]);
    if stepped == Some(Period::Day) {
        return Some((Period::Day, StreamText::new("everyDay"), vec![]));
    }
    singles.find_map(|(field, value)| {
        let test = Test::is(field, value);
        match (field, value, stepped, &weekday) {
            (Field::Weekday, _, Some(week @ Period::Week(_)), _) => {
                Some((week, filtered(&test), vec![test]))
            }
            (Field::Nth(period, side), _, _, Some(weekday))
                if value <= period.fewest_days() / 7 && (side == Side::Start || value == 1) =>
            {
                let position = if side == Side::Start { value } else { -1 };
                Some((
                    period,
                    selected(filtered(weekday), period, position),
                    vec![weekday.clone(), test],
                ))
            }
            (Field::Day(Period::Month, Side::Start), 1, ..) => {
                Some((Period::Month, StreamText::new("monthStart"), vec![test]))
            }
            (Field::Day(Period::Month, Side::End), 1, ..) => {
                Some((Period::Month, StreamText::new("monthEnd"), vec![test]))
            }
            (Field::Day(Period::Month, _), ..=28, Some(Period::Month), _) => {
                Some((Period::Month, filtered(&test), vec![test]))
            }
            _ => None,
        }
    })
}

fn window(period: Period) -> &'static str {
    match period {
        Period::Day => "day",
        Period::Week(_) => "week",
        Period::Month => "month",
        Period::Year => "year",
    }
}

/// `position` is positive, or -1.
fn selected(stream: StreamText, period: Period, position: i64) -> StreamText {
    stream
        .then(format!("within({})", window(period)))
        .then(match position {
            1 => "first".into(),
            -1 => "last".into(),
            _ => format!("nth({position})"),
        })
}

fn at_positions(
    stream: StreamText,
    period: Period,
    positions: &[i64],
    fewest: i64,
    draft: &mut Draft,
) -> StreamText {
    if let &[position @ (-1..)] = positions {
        return selected(stream, period, position);
    }
    let name = draft.name("candidates", stream);
    let at = |position| selected(StreamText::new(&name), period, position);
    let mut counted = |position: i64| {
        if position >= -1 {
            return at(position);
        }
        // Counting back must not leave a period that has too few.
        let guard = (-position > fewest).then(|| {
            let enough = draft.bind("enough", at(-position));
            Condition::Plain(format!("coincides({enough}, {}, d)", window(period)))
        });
        at(-1)
            .filter("d", Vec::from_iter(guard))
            .then(format!("shift({}, unit: {name})", position + 1))
    };
    StreamText::union(
        positions
            .iter()
            .map(|&position| counted(position))
            .collect(),
    )
}

/// How many days surely pass in a period in which any does.
fn fewest(tests: &[Test], period: Period) -> i64 {
    let decides_whole_periods = |test: &&Test| {
        matches!(test, Test::Every { .. })
            || period == Period::Month && matches!(test, Test::Among(Field::Month, _))
    };
    match tests
        .iter()
        .filter(|test| !decides_whole_periods(test))
        .collect::<Vec<_>>()[..]
    {
        [] => period.fewest_days(),
        [Test::Among(Field::Weekday, weekdays)] => period.fewest_days() / 7 * weekdays.len() as i64,
        _ => 1,
    }
}

fn condition(test: &Test, draft: &mut Draft) -> Condition {
    let mut each = |tests: &[Test]| tests.iter().map(|test| condition(test, draft)).collect();
    match *test {
        Test::All(ref tests) => Condition::all(each(tests)),
        Test::Any(ref tests) => Condition::any(each(tests)),
        Test::After(ref tests) => {
            let (before, _) = stream(
                &Days {
                    tests: tests.clone(),
                    positions: None,
                },
                draft,
            );
            let after = draft.bind("overflow", before.then("shift(1, unit: day)"));
            Condition::Plain(format!("coincides({after}, day, d)"))
        }
        Test::Among(Field::Weekday, ref days) => Condition::Plain(match days[..] {
            [day] => format!("weekday(d) == {}", WEEKDAYS[day as usize]),
            _ => format!(
                "weekday(d) in {}",
                list(days.iter().map(|&day| WEEKDAYS[day as usize]))
            ),
        }),
        Test::Among(field, ref values) => Condition::among(
            &format!("{}(d)", function(field, draft)),
            values,
            field.values(),
        ),
        Test::Every {
            period: Period::Year,
            interval,
            from,
        } => Condition::Plain(format!(
            "yearNo(d) mod {interval} == {}",
            Field::Year.of(from) % interval
        )),
        Test::Every {
            period: Period::Month,
            interval,
            from,
        } if 12 % interval == 0 => condition(
            &Test::among(
                Field::Month,
                (1..=12).filter(|month| (month - Field::Month.of(from)) % interval == 0),
            ),
            draft,
        ),
        // Only weeks and months come here: days have been stepped through already.
        Test::Every {
            period,
            interval,
            from,
        } => {
            let unit = window(period);
            let first = Date::of_day(period.around(from).start);
            let starts = draft.bind(
                &format!("{unit}s"),
                format!("{unit}Start |> stride({interval}, from: {first})"),
            );
            Condition::Plain(format!("coincides({starts}, {unit}, d)"))
        }
        Test::Weeks {
            start: 0,
            ref numbers,
        } if numbers[0] > 0 => {
            draft.calendar_system = "ISOWeek";
            Condition::among("isoWeekNo(d)", numbers, 1..=53)
        }
        Test::Weeks { start, ref numbers } => {
            let mut days = Days::default();
            days.require(Test::midweek(start, numbers));
            let (days, _) = stream(&days, draft);
            Condition::Plain(format!(
                "coincides({}, week, d)",
                draft.explain("midweeks", days, &codes::ABOUT_MIDWEEKS, &[])
            ))
        }
    }
}

/// The name of the function that reads a field, which is defined here unless it is standard.
fn function(field: Field, draft: &mut Draft) -> String {
    match field {
        Field::Year => "yearNo".into(),
        Field::Month => "monthNo".into(),
        Field::Weekday => "weekday".into(),
        Field::MonthLength => "daysInMonthOf".into(),
        Field::Day(Period::Year, Side::Start) => {
            draft.bind("yearDay", "d => ordinalIn(day, year, d)")
        }
        Field::Day(Period::Year, Side::End) => {
            let value = "d => (isLeap(yearNo(d)) ? 367 : 366) - ordinalIn(day, year, d)";
            draft.explain("yearDayFromEnd", value, &codes::ABOUT_FROM_END, &[])
        }
        Field::Day(_, Side::Start) => "dayNo".into(),
        Field::Day(_, Side::End) => draft.explain(
            "dayFromEnd",
            "d => daysInMonthOf(d) - dayNo(d) + 1",
            &codes::ABOUT_FROM_END,
            &[],
        ),
        Field::Nth(period, side) => {
            let value = format!(
                "d => ({}(d) + 6) div 7",
                function(Field::Day(period, side), draft)
            );
            let period = if period == Period::Year {
                "Year"
            } else {
                "Month"
            };
            match side {
                Side::Start => {
                    draft.explain(&format!("nthIn{period}"), value, &codes::ABOUT_NTH, &[])
                }
                Side::End => draft.explain(
                    &format!("nthLastIn{period}"),
                    value,
                    &codes::ABOUT_NTH_LAST,
                    &[],
                ),
            }
        }
    }
}
