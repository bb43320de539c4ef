//! Writes a calendar as a premise in plain Kairos.

use super::calendar::Weekend;
use super::{Calendar, DateRange, Doubt, Holiday, release};
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::holidays as notes;
use crate::time::Date;

/// A longer table goes without names, to leave room for a schedule in the limit on sources.
const MOST_NAMED_ROWS: usize = 150;
const DATES_A_LINE: usize = 8;

/// `days` start with one that is not in doubt, and `holidays` has all those of the days that are not.
/// `tz` is a valid zone's name.
pub fn premise(
    calendar: &Calendar,
    days: DateRange,
    holidays: &[Holiday],
    tz: Option<&str>,
    lang: Lang,
) -> String {
    let name = calendar.code.replace('-', "");
    let release = release();
    let mut lines = vec![comment(
        &notes::NOTE_TITLE.fill(lang, &[calendar.name, calendar.code]),
    )];
    if days.last() > release.date {
        lines.push(comment(notes::NOTE_LATER_CHANGES.text(lang)));
    }
    if let Some(example) = calendar.subdivisions().next() {
        lines.push(comment(&notes::NOTE_SUBDIVISIONS.fill(lang, &[example])));
    }
    lines.extend([
        format!("premise {name} {{"),
        "  calendar-system: Gregorian".into(),
    ]);
    if tz.is_none() && calendar.needs_tz {
        lines.push(format!(
            "  {}",
            comment(notes::NOTE_SEVERAL_ZONES.text(lang))
        ));
    }
    lines.extend([
        format!("  tz: \"{}\"", tz.unwrap_or(calendar.zone)),
        "  wkst: Mon".into(),
        // Not `holidays:…`, which any `external` added to this premise would inherit.
        format!("  source: \"python-holidays {}\"", release.version),
        format!("  asof: {}", release.date),
        holiday_binding(calendar, days, holidays, lang),
        format!(
            "  weekend = everyDay |> filter(d =>{})",
            weekend_test(&calendar.weekends(days))
        ),
    ]);
    match &calendar.working_days(days)[..] {
        [] => lines.push("  nonWorking = weekend | holidays".into()),
        dates => lines.extend([
            format!("  {}", comment(notes::NOTE_WORKING_DAYS.text(lang))),
            format!("  workingWeekends = {} covering: {days}", date_table(dates)),
            "  nonWorking = (weekend | holidays) \\ workingWeekends".into(),
        ]),
    }
    lines.push(format!("  bizDay = everyDay \\ nonWorking\n}}\n@{name}\n"));
    lines.join("\n")
}

/// A table may hold no date that it does not cover, so the best known dates beyond that get a table of their own.
fn holiday_binding(
    calendar: &Calendar,
    days: DateRange,
    holidays: &[Holiday],
    lang: Lang,
) -> String {
    let sure = sure_ranges(calendar, days);
    let covering = sure
        .iter()
        .map(DateRange::to_string)
        .collect::<Vec<_>>()
        .join(", ");
    let is_sure = |holiday: &Holiday| sure.iter().any(|range| range.contains(holiday.date));
    let (announced, expected): (Vec<_>, Vec<_>) = holidays.iter().copied().partition(is_sure);
    let has_names = holidays.len() <= MOST_NAMED_ROWS;
    let announced = format!(
        "{} covering: {covering}",
        holiday_table(&announced, has_names, lang)
    );
    if expected.is_empty() {
        return format!("  holidays = {announced}");
    }
    let note = comment(notes::NOTE_EXPECTED.text(lang));
    let expected = holiday_table(&expected, has_names, lang);
    format!(
        "  announced = {announced}\n  {note}\n  expected = {expected} covering: ..\n  holidays = announced | expected"
    )
}

/// The complete part of these days, less those that an estimated holiday may move to. Never empty.
fn sure_ranges(calendar: &Calendar, days: DateRange) -> Vec<DateRange> {
    let complete = days.overlap(calendar.complete()).unwrap_or(days);
    let mut ranges = vec![];
    let mut from = complete.from;
    let doubtful = calendar
        .doubtful_days(Doubt::Estimated)
        .into_iter()
        .filter(|&date| complete.contains(date));
    for to in doubtful.chain([complete.to]) {
        ranges.extend((from < to).then_some(DateRange { from, to }));
        from = Date::of_day(to.to_day() + 1);
    }
    ranges
}

fn holiday_table(holidays: &[Holiday], has_names: bool, lang: Lang) -> String {
    if !has_names {
        return date_table(
            &holidays
                .iter()
                .map(|holiday| holiday.date)
                .collect::<Vec<_>>(),
        );
    }
    table(
        holidays
            .iter()
            .map(|holiday| (holiday.date.to_string(), Some(holiday.name(lang)))),
    )
}

fn date_table(dates: &[Date]) -> String {
    table(dates.chunks(DATES_A_LINE).map(|dates| {
        (
            dates
                .iter()
                .map(Date::to_string)
                .collect::<Vec<_>>()
                .join(", "),
            None,
        )
    }))
}

/// Each row is some dates, and perhaps a remark.
fn table<'r>(rows: impl ExactSizeIterator<Item = (String, Option<&'r str>)>) -> String {
    let Some(last) = rows.len().checked_sub(1) else {
        return "[]".into();
    };
    let mut text = String::from("[");
    for (index, (dates, remark)) in rows.enumerate() {
        text.extend(["\n    ", &dates, if index < last { "," } else { "" }]);
        if let Some(remark) = remark {
            text.extend([if index < last { " " } else { "  " }, &comment(remark)]);
        }
    }
    text + "\n  ]"
}

/// The first and the last weekend are left open-ended. Beyond them, the holiday table's `covering:` raises the doubt.
fn weekend_test(weekends: &[Weekend]) -> String {
    let tests = weekends
        .iter()
        .enumerate()
        .map(|(index, Weekend { during, weekdays })| {
            let is_off = weekdays
                .iter()
                .map(|weekday| format!("weekday(d) == {weekday}"))
                .collect::<Vec<_>>()
                .join(" or ");
            if weekends.len() == 1 {
                return format!(" {is_off}");
            }
            let since = if index > 0 {
                format!("d >= {} and ", during.from)
            } else {
                String::new()
            };
            let before = if index + 1 < weekends.len() {
                format!("d < {} and ", during.to)
            } else {
                String::new()
            };
            format!("\n    ({since}{before}({is_off}))")
        });
    tests.collect::<Vec<_>>().join(" or")
}

/// Nothing in the text can end the comment.
fn comment(text: &str) -> String {
    format!(
        "# {}",
        text.replace(|c: char| c.is_control() || c.is_whitespace(), " ")
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_comment_stays_on_its_line() {
        assert_eq!(super::comment("a\nb\rc\u{2028}d"), "# a b c d");
    }
}
