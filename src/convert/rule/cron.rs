//! The text of cron lines and of systemd's calendar events.

use super::lines::{Dates, cells, lines};
use super::{Product, Written, by_dates, iana_name, products};
use crate::budget::Budget;
use crate::convert::Notes;
use crate::convert::dialect::{DayItem, Dialect};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::rules as codes;
use crate::eval::Timetable;
use crate::plan::NamedZone;
use crate::time::civil::WEEKDAYS;
use std::ops::RangeInclusive;

const MOST_LINES: usize = 60;

/// `None` if the dialect cannot say it.
pub fn write(
    timetable: &Timetable,
    dialect: Dialect,
    tz: NamedZone,
    is_elsewhere: bool,
    notes: &mut Notes,
    budget: &Budget,
) -> Result<Option<Written>> {
    let groups =
        by_dates(timetable, 0..timetable.times.len()).filter(|groups| groups.len() <= MOST_LINES);
    let Some((cells, groups)) = cells(timetable, budget)?.zip(groups) else {
        return Ok(None);
    };
    // To Vixie cron a `*` also says to go by the clock as it reads.
    let may_star = timetable.is_elapsed || !timetable.meets_gap && !timetable.meets_fold;
    let mut texts = vec![];
    let mut is_wild = false;
    for (kinds, times) in groups {
        budget.spend(cost::CRON_LINES_FOUND)?;
        let Some(lines) = lines(&cells, &kinds, dialect) else {
            return Ok(None);
        };
        for (dates, product) in products(&times)
            .iter()
            .flat_map(|product| lines.iter().map(move |dates| (dates, product)))
        {
            is_wild |= may_star && (product[0].len() == 24 || product[1].len() > 1);
            texts.push(match dialect {
                Dialect::Systemd => iana_name(tz).map(|zone| calendar_event(dates, product, &zone)),
                _ => cron_line(dates, product, dialect, may_star),
            });
        }
    }
    let Some(mut texts) = texts
        .into_iter()
        .collect::<Option<Vec<_>>>()
        .filter(|texts| texts.len() <= MOST_LINES)
    else {
        return Ok(None);
    };
    if is_elsewhere && dialect != Dialect::Systemd {
        notes.add(&codes::RULE_ZONE, &[tz.name]);
        match (dialect, iana_name(tz)) {
            (Dialect::Vixie, Some(zone)) => texts.insert(0, format!("CRON_TZ={zone}")),
            (Dialect::Jenkins, Some(zone)) => texts.insert(0, format!("TZ={zone}")),
            _ => {}
        }
    }
    Ok(Some(Written {
        text: texts.join("\n"),
        clock: dialect.clock_rule(is_wild),
    }))
}

/// Ascending values, with each run of three or more as a range.
fn listed(values: &[i64], through: &str, name: impl Fn(i64) -> String) -> String {
    let item = |run: &[i64]| match *run {
        [first, _, .., last] => format!("{}{through}{}", name(first), name(last)),
        _ => Vec::from_iter(run.iter().map(|&value| name(value))).join(","),
    };
    Vec::from_iter(values.chunk_by(|a, b| a + 1 == *b).map(item)).join(",")
}

/// The first value and the step, if the values go on evenly to the end of their field and a list would be long.
fn stepped(values: &[i64], all: &RangeInclusive<i64>) -> Option<(i64, i64)> {
    let &[first, second, _, _, ..] = values else {
        return None;
    };
    let step = second - first;
    (step > 1
        && values
            .iter()
            .copied()
            .eq((first..=*all.end()).step_by(step as usize)))
    .then_some((first, step))
}

fn field(values: &[i64], all: RangeInclusive<i64>, may_star: bool) -> String {
    match stepped(values, &all) {
        Some((first, step)) if may_star && first == *all.start() => format!("*/{step}"),
        Some((first, step)) => format!("{first}-{}/{step}", all.end()),
        None if may_star && values.len() == all.count() => "*".into(),
        None => listed(values, "-", |value| value.to_string()),
    }
}

fn numbers(items: &[DayItem], number: fn(DayItem) -> Option<i64>) -> Vec<i64> {
    let mut numbers = Vec::from_iter(items.iter().copied().filter_map(number));
    numbers.sort_unstable();
    numbers
}

fn days_of_month(items: &[DayItem]) -> Vec<i64> {
    numbers(items, |item| {
        if let DayItem::Day(day) = item {
            Some(day)
        } else {
            None
        }
    })
}

fn weekdays(items: &[DayItem]) -> Vec<i64> {
    numbers(items, |item| {
        if let DayItem::Weekday(day) = item {
            Some(day)
        } else {
            None
        }
    })
}

/// `None` if it has seconds and the dialect has not.
fn cron_line(
    Dates { months, items }: &Dates,
    [hours, minutes, seconds]: &Product,
    dialect: Dialect,
    may_star: bool,
) -> Option<String> {
    let (_, _, sunday) = dialect.weekday_numbers();
    let from_sunday = |weekday: i64| (weekday + 1) % 7;
    // Names are the same in all dialects that number the week in their own ways.
    let name = |place: i64| match dialect {
        Dialect::Quartz | Dialect::EventBridge | Dialect::Spring => {
            WEEKDAYS[(place as usize + 6) % 7].to_uppercase()
        }
        _ => place.to_string(),
    };
    let mut plain = Vec::from_iter(weekdays(items).into_iter().map(from_sunday));
    plain.sort_unstable();
    let mut of_month = vec![field(&days_of_month(items), 1..=31, false)];
    let mut of_week = vec![listed(&plain, "-", name)];
    let before_last = |days| {
        if days == 0 {
            "L".into()
        } else {
            format!("L-{days}")
        }
    };
    for &item in items {
        match item {
            DayItem::Day(_) | DayItem::Weekday(_) => {}
            DayItem::BeforeLast(days) => of_month.push(before_last(days)),
            DayItem::NearDay(day) => of_month.push(format!("{day}W")),
            DayItem::NearBeforeLast(days) => of_month.push(before_last(days) + "W"),
            DayItem::Nth(weekday, place) => {
                of_week.push(format!("{}#{place}", from_sunday(weekday) + sunday))
            }
            DayItem::Last(weekday) => of_week.push(format!("{}L", from_sunday(weekday) + sunday)),
        }
    }
    let [of_month, of_week] = [of_month, of_week].map(|parts| {
        Some(parts.join(",").trim_start_matches(',').to_owned()).filter(|text| !text.is_empty())
    });
    let unset = if dialect.needs_question_mark() {
        "?"
    } else {
        "*"
    };
    let mut fields = vec![
        field(minutes, 0..=59, may_star),
        field(hours, 0..=23, may_star),
        of_month.unwrap_or(if of_week.is_some() { unset } else { "*" }.into()),
        field(months, 1..=12, months.len() == 12),
        of_week.unwrap_or(unset.into()),
    ];
    match dialect {
        Dialect::EventBridge if seconds == &[0] => fields.push("*".into()),
        _ if seconds == &[0] && dialect.has_seconds(5).is_some() => {}
        _ if dialect.has_seconds(6) == Some(true) => {
            fields.insert(0, field(seconds, 0..=59, may_star))
        }
        _ => return None,
    }
    let line = fields.join(" ");
    Some(if dialect == Dialect::EventBridge {
        format!("cron({line})")
    } else {
        line
    })
}

fn calendar_event(
    Dates { months, items }: &Dates,
    [hours, minutes, seconds]: &Product,
    zone: &str,
) -> String {
    let part = |values: &[i64], all: RangeInclusive<i64>| match stepped(values, &all) {
        Some((first, step)) => format!("{first:02}/{step}"),
        None if values.is_empty() || values.len() == all.count() => "*".into(),
        None => listed(values, "..", |value| format!("{value:02}")),
    };
    let from_end = numbers(items, |item| {
        if let DayItem::BeforeLast(days) = item {
            Some(days + 1)
        } else {
            None
        }
    });
    let days = match from_end[..] {
        [] => format!("-{}", part(&days_of_month(items), 1..=31)),
        _ => format!(
            "~{}",
            listed(&from_end, "..", |value| format!("{value:02}"))
        ),
    };
    let weekdays = listed(&weekdays(items), "..", |day| WEEKDAYS[day as usize].into());
    let [hours, minutes, seconds] =
        [(hours, 23), (minutes, 59), (seconds, 59)].map(|(values, most)| part(values, 0..=most));
    let event = format!(
        "{weekdays} *-{}{days} {hours}:{minutes}:{seconds} {zone}",
        part(months, 1..=12)
    );
    format!("OnCalendar={}", event.trim_start())
}
