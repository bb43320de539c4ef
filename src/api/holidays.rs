//! `kairos_holidays`: one built-in calendar, or the list of them.

use super::{Answer, Args, Caller};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, holidays as codes};
use crate::holidays::{Calendar, DateRange, premise, release};
use crate::time::Date;
use serde_json::{Value, json};

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let code = args.only(&["calendar", "from", "to", "tz"])?.optional_text("calendar")?;
    let (from, to, tz) = (args.optional_date("from")?, args.optional_date("to")?, args.optional_tz()?);
    let Some(calendar) = code.map(Calendar::find).transpose()? else { return Ok(calendars().to_string()) };
    let days = covered(&calendar, from, to)?;
    let holidays = calendar.holidays(days);
    let answer = json!({
        "calendar": calendar.code,
        "dates": holidays.iter().map(|holiday| holiday.date.to_string()).collect::<Value>(),
        "names": holidays.iter().map(|holiday| holiday.name(caller.lang)).collect::<Value>(),
        "covering": days.to_string(),
        "asof": release().date.to_string(),
        "premise": premise(&calendar, days, &holidays, tz.map(|tz| tz.for_source().name), caller.lang),
    });
    Ok(answer.to_string())
}

/// Subdivisions are only codes under their country, which keeps the list within what a client shows.
fn calendars() -> Value {
    let entries = Calendar::all().filter(|calendar| calendar.country().is_none()).map(|calendar| {
        let mut entry = json!({ "code": calendar.code, "name": calendar.name });
        let subdivisions: Vec<_> = calendar.subdivisions().collect();
        if !subdivisions.is_empty() {
            entry["subdivisions"] = subdivisions.into();
        }
        entry
    });
    json!({ "calendars": entries.collect::<Value>() })
}

/// The part of the range that the data covers.
fn covered(calendar: &Calendar, from: Option<Date>, to: Option<Date>) -> Result<DateRange> {
    match (from, to) {
        (Some(from), Some(to)) if to < from => return Err(data::BACKWARDS_RANGE.nowhere().with(from).with(to)),
        (Some(from), Some(to)) if to == from => return Err(codes::EMPTY_HOLIDAY_RANGE.nowhere().with(from)),
        _ => {}
    }
    let known = calendar.known();
    let asked = DateRange { from: from.unwrap_or(known.from), to: to.unwrap_or(known.to) };
    let days = asked.overlap(known).ok_or_else(|| codes::OUTSIDE_HOLIDAY_DATA.nowhere().with(calendar.code).with(known))?;
    // The default start follows the data, not the clock, so a call always has the same answer.
    let recent = Date::new_year(release().date.year.min(days.last().year));
    Ok(if from.is_some() { days } else { DateRange { from: recent.max(days.from), ..days } })
}
