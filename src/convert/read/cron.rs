//! A cron line, alone or among a crontab's comments and variables.

use super::{chosen_zone, zone_named};
use crate::convert::clock::ClockRule;
use crate::convert::days::{Days, Field, Period, Side, Test};
use crate::convert::schedule::{Rule, Schedule, Times};
use crate::convert::{Notes, one_line};
use crate::diagnostic::catalogue::convert as codes;
use crate::diagnostic::{Phrase, Result};
use crate::plan::NamedZone;
use croner::parser::CronParser;
use croner::{CronComponent, CronPattern};

// croner marks values with these bits, and does not export them. Bits 1 to 5 are `#1` to `#5`.
const LAST_BIT: u8 = 1 << 6;
const NEAREST_WEEKDAY_BIT: u8 = 1 << 7;

const DAY_OF_MONTH: Field = Field::Day(Period::Month, Side::Start);
const DAY_FROM_END: Field = Field::Day(Period::Month, Side::End);
const MONDAY: i64 = 0;
const FRIDAY: i64 = 4;

const WEEKDAY_NAMES: [&str; 7] = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];
const MONTH_NAMES: [&str; 12] = [
    "JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC",
];

static FIELD_NAMES: [&Phrase; 7] = [
    &codes::SECOND,
    &codes::MINUTE,
    &codes::HOUR,
    &codes::DAY_OF_MONTH,
    &codes::MONTH,
    &codes::DAY_OF_WEEK,
    &codes::YEAR,
];

pub fn read(input: &str, tz: NamedZone, notes: &mut Notes) -> Result<Schedule> {
    let (line, zone) = job(input, notes)?;
    let tz = chosen_zone(zone.map(zone_named).transpose()?, tz, notes);
    let words: Vec<_> = line.split_whitespace().collect();
    let (written, command) = words.split_at(field_count(&words)?);
    if !command.is_empty() {
        notes.add(&codes::COMMAND_LEFT_OUT, &[&one_line(&command.join(" "))]);
    }
    if written.len() > 5 {
        notes.add(&codes::SECONDS_FIRST, &[]);
    }
    let fields = seven_fields(written)?;
    let pattern = parse(&fields, notes)?;
    let numbers = |field: &CronComponent| {
        field
            .values()
            .into_iter()
            .map(i64::from)
            .collect::<Vec<_>>()
    };

    let mut days = Days::default();
    if pattern.years.values().len() < croner::YEAR_UPPER_LIMIT as usize {
        days.require(Test::Among(Field::Year, numbers(&pattern.years)));
    }
    days.require(Test::Among(Field::Month, numbers(&pattern.months)));
    days.require(day_fields(&pattern, &fields, notes));
    let of_day = Times::product(
        &numbers(&pattern.hours),
        &numbers(&pattern.minutes),
        &numbers(&pattern.seconds),
    );

    // Vixie cron's test for a job that runs by the clock as it reads, extended to seconds.
    let is_wildcard = fields[..3].iter().any(|field| field.starts_with('*'));
    let mut schedule = Schedule::new(
        tz.name,
        tz.zone,
        if is_wildcard {
            ClockRule::Wildcard
        } else {
            ClockRule::FixedTime
        },
    );
    schedule
        .heading
        .push(format!("cron: {}", written.join(" ")));
    schedule.rules.push(Rule {
        parts: vec![(days, Times { of_day, step: None })],
        count: None,
        until: None,
        over_by: None,
    });
    Ok(schedule)
}

/// The one job's line, and the zone that is set for it.
fn job<'i>(input: &'i str, notes: &mut Notes) -> Result<(&'i str, Option<&'i str>)> {
    let mut job = None;
    let mut zone = None;
    let mut left_out = vec![];
    for line in input
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
    {
        let is_name = |name: &str| {
            name.trim_end()
                .bytes()
                .all(|b| b.is_ascii_alphanumeric() || b == b'_')
        };
        let timing = match line.split_once('=').filter(|(name, _)| is_name(name)) {
            Some((name, value)) => {
                // A zone's name may hold spaces, and no job starts with a letter.
                let with_job = value.trim().split_once(char::is_whitespace);
                let with_job =
                    with_job.filter(|(_, job)| !job.trim_start().starts_with(char::is_alphabetic));
                let (value, rest) = with_job.unwrap_or((value.trim(), ""));
                // On a line of its own, `TZ` is only for the command's environment.
                let sets_zone = name.trim_end() == "CRON_TZ" || name == "TZ" && !rest.is_empty();
                if !sets_zone || job.is_some() && rest.is_empty() {
                    left_out.push(name.trim_end());
                    continue;
                }
                zone = Some(value.trim_matches(['"', '\'']));
                rest
            }
            None => line,
        };
        if timing.starts_with('#') {
            left_out.push("# …");
        } else if !timing.is_empty() && job.replace(timing).is_some() {
            return Err(codes::SEVERAL_JOBS.nowhere().with(one_line(line)));
        }
    }
    left_out.dedup();
    if !left_out.is_empty() {
        notes.add(&codes::CRONTAB_LEFT_OUT, &[&one_line(&left_out.join(", "))]);
    }
    Ok((
        job.ok_or_else(|| codes::NOTHING_TO_CONVERT.nowhere())?,
        zone,
    ))
}

/// How many words are fields. The rest is the command.
fn field_count(words: &[&str]) -> Result<usize> {
    let is_field = |word: &&&str| {
        let is_name = |name: &str| name.is_empty() || WEEKDAY_NAMES.contains(&name);
        word.to_ascii_uppercase()
            .split(|c: char| c.is_ascii_digit() || "*?,-/#+".contains(c))
            .all(|name| is_name(name.trim_matches('L')))
            && !word.starts_with('#')
    };
    match words {
        [nickname, ..] if nickname.starts_with('@') => Ok(1),
        [_, _, _, _, _, rest @ ..] => match rest.iter().take_while(is_field).count() {
            more @ ..=2 => Ok(5 + more),
            _ => Err(codes::BAD_CRON_LINE
                .nowhere()
                .with(one_line(&words.join(" ")))),
        },
        _ => Err(codes::BAD_CRON_LINE
            .nowhere()
            .with(one_line(&words.join(" ")))),
    }
}

/// Seconds, the five of every cron, and the year.
fn seven_fields<'i>(written: &[&'i str]) -> Result<Vec<&'i str>> {
    let mut fields = match written {
        [nickname] => match nickname.to_ascii_lowercase().as_str() {
            "@yearly" | "@annually" => vec!["0", "0", "1", "1", "*"],
            "@monthly" => vec!["0", "0", "1", "*", "*"],
            "@weekly" => vec!["0", "0", "*", "*", "0"],
            "@daily" | "@midnight" => vec!["0", "0", "*", "*", "*"],
            "@hourly" => vec!["0", "*", "*", "*", "*"],
            "@reboot" | "@every" => return Err(codes::NOT_A_CLOCK_TIME.nowhere().with(nickname)),
            _ => return Err(codes::UNKNOWN_NICKNAME.nowhere().with(one_line(nickname))),
        },
        _ => written.to_vec(),
    };
    if fields.len() == 5 {
        fields.insert(0, "0");
    }
    fields.resize(7, "*");
    Ok(fields)
}

/// A field in croner's spelling: `L5` as `5L`, and a range that wraps round as two.
fn respelled(field: &str, index: usize, notes: &mut Notes) -> String {
    let (names, values): (&[&str], _) = match index {
        0 | 1 => (&[], 0..=59),
        2 => (&[], 0..=23),
        3 => (&[], 1..=31),
        4 => (&MONTH_NAMES, 1..=12),
        5 => (&WEEKDAY_NAMES, 0..=7),
        _ => return field.into(),
    };
    let number = |text: &str| {
        let named = || {
            Some(
                names
                    .iter()
                    .position(|name| name.eq_ignore_ascii_case(text))?
                    + values.start(),
            )
        };
        text.parse()
            .ok()
            .or_else(named)
            .filter(|number| values.contains(number))
    };
    let mut item = |item: &str| match item
        .split_once('-')
        .and_then(|(first, last)| number(first).zip(number(last)))
    {
        Some((first, last)) if first > last => {
            notes.add(&codes::RANGE_WRAPS, &[item]);
            format!("{first}-{},{}-{last}", values.end(), values.start())
        }
        _ => item
            .strip_prefix(['L', 'l'])
            .and_then(number)
            .filter(|_| index == 5)
            .map_or(item.into(), |day| format!("{day}L")),
    };
    field
        .split(',')
        .map(&mut item)
        .collect::<Vec<_>>()
        .join(",")
}

fn parse(written: &[&str], notes: &mut Notes) -> Result<CronPattern> {
    let fields: Vec<_> = written
        .iter()
        .enumerate()
        .map(|(index, field)| respelled(field, index, notes))
        .collect();
    let fields: &[&str] = &fields.iter().map(String::as_str).collect::<Vec<_>>();
    let parser = CronParser::builder().sloppy_ranges(true).build();
    let read = |fields: &[&str]| {
        Some(fields.join(" "))
            .filter(|line| line.is_ascii())
            .and_then(|line| parser.parse(&line).ok())
    };
    read(fields).map(|cron| cron.pattern).ok_or_else(|| {
        // croner's errors name no field, so try each alone.
        let alone = |index: usize| {
            (0..7)
                .map(|other| if other == index { fields[index] } else { "*" })
                .collect::<Vec<_>>()
        };
        match (0..7).find(|&index| read(&alone(index)).is_none()) {
            Some(index) => codes::BAD_CRON_FIELD
                .nowhere()
                .saying(FIELD_NAMES[index])
                .with(one_line(written[index])),
            None => codes::BAD_CRON_LINE
                .nowhere()
                .with(one_line(&written.join(" "))),
        }
    })
}

fn day_fields(pattern: &CronPattern, fields: &[&str], notes: &mut Notes) -> Test {
    let of_month = fields[3];
    let of_week = fields[5];
    let has_weekday_number = of_week
        .split([',', '-'])
        .any(|item| item.starts_with(|c: char| c.is_ascii_digit()));
    if has_weekday_number && of_month == "?" {
        notes.add(&codes::SUNDAY_IS_ZERO, &[]);
    }
    let both = vec![
        days_of_month(&pattern.days, notes),
        days_of_week(&pattern.days_of_week),
    ];
    if pattern.is_dom_wildcard() || pattern.is_dow_wildcard() || pattern.matches_dom_and_dow() {
        return Test::All(both);
    }
    notes.add(&codes::EITHER_DAY, &[]);
    if of_month.starts_with('*') || of_week.starts_with('*') {
        notes.add(&codes::STARRED_STEP, &[]);
    }
    Test::Any(both)
}

fn days_of_month(field: &CronComponent, notes: &mut Notes) -> Test {
    let on = |weekdays: &[i64], test| {
        Test::All(vec![test, Test::Among(Field::Weekday, weekdays.to_vec())])
    };
    let workdays: Vec<_> = (MONDAY..=FRIDAY).collect();
    let mut any = vec![Test::among(
        DAY_OF_MONTH,
        field.values().into_iter().map(i64::from),
    )];
    if field.is_feature_enabled(LAST_BIT) {
        any.push(Test::is(DAY_FROM_END, 1));
    }
    if field.is_feature_enabled(NEAREST_WEEKDAY_BIT) {
        notes.add(&codes::NEAREST_WEEKDAY, &[]);
        any.extend([
            on(&workdays, Test::is(DAY_FROM_END, 1)),
            on(&[FRIDAY], Test::among(DAY_FROM_END, [2, 3])),
        ]);
    }
    for day in field
        .get_set_values(NEAREST_WEEKDAY_BIT)
        .into_iter()
        .map(i64::from)
    {
        notes.add(&codes::NEAREST_WEEKDAY, &[]);
        let in_months_of = |lengths, day| {
            Test::All(vec![
                Test::is(DAY_OF_MONTH, day),
                Test::among(Field::MonthLength, lengths),
            ])
        };
        any.push(on(&workdays, Test::is(DAY_OF_MONTH, day)));
        // A Saturday goes back a day and a Sunday on, unless that would leave the month.
        any.push(match day {
            1 => on(&[MONDAY], Test::is(DAY_OF_MONTH, 3)),
            _ => on(&[FRIDAY], in_months_of(day.max(28)..=31, day - 1)),
        });
        if day < 31 {
            any.push(on(&[MONDAY], Test::is(DAY_OF_MONTH, day + 1)));
        }
        if day >= 28 {
            any.push(on(&[FRIDAY], in_months_of(day..=day, day - 2)));
        }
    }
    Test::Any(any)
}

fn days_of_week(field: &CronComponent) -> Test {
    let weekdays = |values: Vec<u16>| {
        Test::among(
            Field::Weekday,
            values.into_iter().map(|day| (i64::from(day) + 6) % 7),
        )
    };
    let placed = |bit, side, place| {
        Test::All(vec![
            weekdays(field.get_set_values(bit)),
            Test::is(Field::Nth(Period::Month, side), place),
        ])
    };
    let mut any = vec![weekdays(field.values())];
    any.extend((1..=5).map(|place| placed(1 << place, Side::Start, place)));
    any.push(placed(LAST_BIT, Side::End, 1));
    Test::Any(any)
}
