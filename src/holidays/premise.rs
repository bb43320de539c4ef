//! Writes a calendar as a premise in plain Kairos.

use super::calendar::Weekend;
use super::{Calendar, DateRange, Holiday, release};
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::holidays as notes;
use crate::time::Date;

/// A longer table goes without names, to leave room for a schedule in the limit on sources.
const MOST_NAMED_ROWS: usize = 150;
const DATES_A_LINE: usize = 8;

/// `holidays` are all that the calendar has in `days`. `tz` is a valid zone's name.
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
    if tz.is_none() && calendar.has_several_zones {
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
        format!(
            "  holidays = {} covering: {days}",
            holiday_table(holidays, lang)
        ),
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

fn holiday_table(holidays: &[Holiday], lang: Lang) -> String {
    if holidays.len() > MOST_NAMED_ROWS {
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
