//! The calendars that an unknown code may have meant.

use super::Calendar;
use crate::diagnostic::Fault;
use crate::diagnostic::catalogue::holidays as codes;
use crate::diagnostic::suggest::{folded, ranked};

const MOST_SUGGESTIONS: usize = 4;
/// Ranks a word found inside a name after a slip of one key, and before looser likenesses.
const INSIDE_NAME: usize = 2;

#[cold]
pub fn unknown_calendar(typed: &str) -> Fault {
    let fault = codes::UNKNOWN_CALENDAR.nowhere().with(typed);
    let (country, place) = match typed.trim().split_once('-') {
        Some((country, place)) => (Calendar::with_code(&country.to_ascii_uppercase()), place),
        None => (None, typed),
    };
    let Some(country) = country else {
        return match nearest(typed, Calendar::all()).or_else(|| nearest(place, Calendar::all())) {
            Some(meant) => fault.with(meant).hint(&codes::HINT_CALENDARS),
            None => fault,
        };
    };
    let subdivisions: Vec<_> = country.subdivisions().map(own_code).collect();
    match nearest(
        place,
        country.subdivisions().filter_map(Calendar::with_code),
    ) {
        Some(meant) => fault.with(meant).hint(&codes::HINT_CALENDARS),
        None if subdivisions.is_empty() => {
            fault.with(country.code).hint(&codes::HINT_NO_SUBDIVISIONS)
        }
        None => fault
            .with(country.code)
            .with(subdivisions.join(", "))
            .hint(&codes::HINT_SUBDIVISIONS),
    }
}

/// Those that come closest, as a message lists them. Countries and markets go before subdivisions.
fn nearest(typed: &str, calendars: impl Iterator<Item = Calendar>) -> Option<String> {
    let mut near: Vec<_> = calendars
        .filter_map(|calendar| Some((distance(typed, &calendar)?, calendar)))
        .collect();
    near.sort_by_key(|(distance, calendar)| (*distance, calendar.country().is_some()));
    let least = near.first()?.0;
    let closest = near
        .iter()
        .take_while(|(distance, _)| *distance == least)
        .take(MOST_SUGGESTIONS);
    Some(
        closest
            .map(|(_, calendar)| format!("\"{}\" ({})", calendar.code, calendar.name))
            .collect::<Vec<_>>()
            .join(", "),
    )
}

fn distance(typed: &str, calendar: &Calendar) -> Option<usize> {
    // A subdivision's name starts with its country's, which must not lead to it.
    let name = calendar.name.rsplit(": ").next()?;
    let likeness = ranked(
        typed,
        calendar
            .aliases()
            .chain([calendar.code, own_code(calendar.code), name]),
    )
    .first()
    .map(|&(distance, _)| distance);
    let word = folded(typed);
    likeness
        .into_iter()
        .chain((word.len() >= 4 && folded(name).contains(&word)).then_some(INSIDE_NAME))
        .min()
}

/// Without its country's.
fn own_code(code: &str) -> &str {
    code.split_once('-').map_or(code, |(_, own)| own)
}
