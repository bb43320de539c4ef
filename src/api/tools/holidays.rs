//! `holidays`: one built-in calendar, or the list of them.

use crate::api::args::request;
use crate::api::argument::variant;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Form, Printing, Printout};
use crate::diagnostic::catalogue::{data, holidays as codes};
use crate::diagnostic::{Lang, Phrase, Result};
use crate::holidays::{Calendar, DateRange, Doubt, premise, release, search};
use crate::plan::NamedZone;
use crate::report::plain;
use crate::time::Date;
use schemars::JsonSchema;
use serde::Serialize;

const MOST_FOUND: usize = 20;
/// Of the days that a warning is about.
const MOST_NAMED: usize = 6;
/// How many years are given where the range has no end.
const DEFAULT_YEARS: i32 = 3;

/// The tool.
pub struct Holidays;

variant! {
    /// A built-in calendar's code.
    CalendarCode<'v>(&'v str) {
        const FORM: Form = Form::Word;
    }
}

request! {
    /// What `holidays` takes.
    HolidaysRequest<'v> {
        /// Such as JP, US-CA, GB-ENG or XNYS
        calendar: Option<CalendarCode<'v>>,
        /// A name or city, in English or Japanese, in place of calendar
        search: Option<&'v str>,
        /// YYYY-MM-DD, included. By default the year of the data's release
        from: Option<Date>,
        /// YYYY-MM-DD, excluded. By default three years are given
        to: Option<Date>,
        /// The premise's zone. By default the calendar's own
        tz: Option<NamedZone<'v>>,
    }
}

/// One calendar's holidays, or else the calendars.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub enum HolidaysAnswer {
    One(HolidayTable),
    All(Calendars),
}

/// A calendar's holidays in a range.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Holidays")]
pub struct HolidayTable {
    calendar: &'static str,
    dates: Vec<Date>,
    /// One for each date.
    names: Vec<&'static str>,
    /// The period in which `dates` is complete, apart from estimated dates.
    covering: String,
    /// The data's edition.
    asof: Date,
    /// Why some of the dates are only the best known ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    /// Kairos source: a premise that defines `bizDay` from these dates, then its `@` line. Put an expression after it.
    premise: String,
}

/// The built-in calendars.
#[derive(Serialize, JsonSchema)]
pub struct Calendars {
    calendars: Vec<CalendarEntry>,
}

/// One calendar. Its subdivisions are only codes, which keeps the list within what a client shows.
#[derive(Serialize, JsonSchema)]
struct CalendarEntry {
    code: &'static str,
    name: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    subdivisions: Vec<&'static str>,
}

impl Tool for Holidays {
    const ABOUT: About = About {
        name: "holidays",
        title: "Public and market holidays",
        description: "Holidays of a country, region or market, or with search, its code. A schedule needs only premise { calendar: \"DE-BY\" }; the premise returned is a portable, fixed copy.",
        summary: Phrase {
            en: "holidays, or a premise with them; alone, the calendars",
            ja: "祝日、またはそれを含む premise。省くとカレンダーの一覧",
        },
        function: "holidays",
        signatures: &[
            Overload {
                input: "HolidaysInput",
                with: "{ calendar: string }",
                answer: "Holidays",
            },
            Overload {
                input: "CalendarsInput",
                with: "{ calendar?: undefined }",
                answer: "Calendars",
            },
        ],
        outputs: &["premise"],
    };

    type Request<'v> = HolidaysRequest<'v>;
    type Answer = HolidaysAnswer;

    fn run(request: &HolidaysRequest, call: Call) -> Answer<HolidaysAnswer> {
        let Some(CalendarCode(code)) = request.calendar else {
            return Ok(HolidaysAnswer::All(calendars(request.search)));
        };
        if request.search.is_some() {
            return Err(codes::CALENDAR_AND_SEARCH.nowhere().into());
        }
        let calendar = Calendar::find(code)?;
        let days = covered(&calendar, request.from, request.to)?;
        let holidays = calendar.holidays(days);
        let written = calendar.reaching_a_sure_day(days);
        let mut in_premise = calendar.holidays(written);
        in_premise.retain(|holiday| holiday.date == written.from || days.contains(holiday.date));
        Ok(HolidaysAnswer::One(HolidayTable {
            calendar: calendar.code,
            dates: holidays.iter().map(|holiday| holiday.date).collect(),
            names: holidays
                .iter()
                .map(|holiday| holiday.name(call.lang))
                .collect(),
            covering: days
                .overlap(calendar.complete())
                .or(written.overlap(calendar.complete()))
                .unwrap_or(days)
                .to_string(),
            warnings: doubts(&calendar, days, call.lang),
            asof: release().date,
            premise: premise(
                &calendar,
                written,
                &in_premise,
                request.tz.map(|tz| tz.for_source().name),
                call.lang,
            ),
        }))
    }

    fn print(
        _: &HolidaysRequest,
        answer: &HolidaysAnswer,
        printing: &Printing,
        _: Call,
    ) -> Answer<Printout> {
        let stdout = match answer {
            HolidaysAnswer::All(all) => all.calendars.iter().map(CalendarEntry::line).collect(),
            HolidaysAnswer::One(table) if printing.output == Some("premise") => {
                table.premise.clone()
            }
            HolidaysAnswer::One(HolidayTable {
                calendar,
                dates,
                names,
                covering,
                asof,
                ..
            }) => {
                let mut text =
                    plain::comment(&format!("{calendar} covering {covering} asof {asof}"));
                text.extend(
                    dates
                        .iter()
                        .zip(names)
                        .map(|(date, name)| format!("{date}\t{name}\n")),
                );
                text
            }
        };
        let stderr = match answer {
            HolidaysAnswer::One(table) => table
                .warnings
                .iter()
                .map(|warning| plain::comment(warning))
                .collect(),
            HolidaysAnswer::All(_) => String::new(),
        };
        Ok(Printout {
            stdout,
            stderr,
            ..Printout::default()
        })
    }
}

impl CalendarEntry {
    fn line(&self) -> String {
        format!(
            "{}\t{}\t{}",
            self.code,
            self.name,
            self.subdivisions.join(" ")
        )
        .trim_end()
        .to_owned()
            + "\n"
    }
}

fn doubts(calendar: &Calendar, days: DateRange, lang: Lang) -> Vec<String> {
    let single_days = [Doubt::Estimated, Doubt::Regional].map(|doubt| {
        let dates = calendar.doubtful_days(doubt).into_iter();
        let mut dates = dates.filter(|&date| days.contains(date));
        let mut named =
            Vec::from_iter(dates.by_ref().take(MOST_NAMED).map(|date| date.to_string()));
        named.extend(dates.next().map(|_| "…".into()));
        (!named.is_empty()).then(|| format!("{}: {}", named.join(", "), doubt.reason().text(lang)))
    });
    let shortfall =
        (days.to > calendar.complete().to).then(|| calendar.shortfall().text(lang).into());
    shortfall
        .into_iter()
        .chain(single_days.into_iter().flatten())
        .collect()
}

/// Those that the words find, or else every country and market.
fn calendars(words: Option<&str>) -> Calendars {
    let found = match words {
        Some(words) => search(words).into_iter().take(MOST_FOUND).collect(),
        None => Vec::from_iter(Calendar::all().filter(|calendar| calendar.country().is_none())),
    };
    let entry = |calendar: Calendar| CalendarEntry {
        code: calendar.code,
        name: calendar.name,
        subdivisions: calendar.subdivisions().collect(),
    };
    Calendars {
        calendars: found.into_iter().map(entry).collect(),
    }
}

/// The part of the range that the data covers.
fn covered(calendar: &Calendar, from: Option<Date>, to: Option<Date>) -> Result<DateRange> {
    match (from, to) {
        (Some(from), Some(to)) if to < from => {
            return Err(data::BACKWARDS_RANGE.nowhere().with(from).with(to));
        }
        (Some(from), Some(to)) if to == from => {
            return Err(codes::EMPTY_HOLIDAY_RANGE.nowhere().with(from));
        }
        _ => {}
    }
    let known = calendar.known();
    let asked = DateRange {
        from: from.unwrap_or(known.from),
        to: to.unwrap_or(Date::new_year(
            from.map_or(0, |from| from.year).max(release().date.year) + DEFAULT_YEARS,
        )),
    };
    let days = asked.overlap(known).ok_or_else(|| {
        codes::OUTSIDE_HOLIDAY_DATA
            .nowhere()
            .with(calendar.code)
            .with(known)
    })?;
    // The default start follows the data, not the clock, so a call always has the same answer.
    let recent = Date::new_year(release().date.year.min(days.last().year));
    Ok(if from.is_some() {
        days
    } else {
        DateRange {
            from: recent.max(days.from),
            ..days
        }
    })
}
