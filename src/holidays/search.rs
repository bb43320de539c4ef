//! Finds calendars by code, name, alias or city, in English or Japanese.

use super::Calendar;
use crate::diagnostic::Fault;
use crate::diagnostic::catalogue::holidays as codes;
use crate::diagnostic::suggest::folded;
use unicode_normalization::UnicodeNormalization;

const MOST_SUGGESTIONS: usize = 4;
/// Shorter Latin words turn up inside too many names.
const SHORTEST_PART_BYTES: usize = 4;

/// How well a word fits a calendar, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Code,
    Whole,
    /// A subdivision's code without its country's.
    OwnCode,
    /// With how much longer the name is.
    Part(usize),
    Misspelt(usize),
}

/// Best first. Misspellings count only where nothing else fits.
pub fn search(words: &str) -> Vec<Calendar> {
    let found = fitting(words, Calendar::all());
    let is_wanted = |fit: Fit| !matches!(fit, Fit::Misspelt(_)) || fit == found[0].0;
    let count = found.partition_point(|&(fit, _)| is_wanted(fit));
    found
        .into_iter()
        .take(count)
        .map(|(_, calendar)| calendar)
        .collect()
}

/// The calendar that these words name, if there is exactly one.
pub fn sole_match(words: &str) -> Option<&'static str> {
    match &fitting(words, Calendar::all())[..] {
        [(Fit::Code, calendar), ..] => Some(calendar.code),
        [_, (Fit::Whole | Fit::OwnCode, _), ..] => None,
        [(Fit::Whole, calendar), ..] => Some(calendar.code),
        _ => None,
    }
}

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

/// Those that fit best, as a message lists them.
fn nearest(typed: &str, calendars: impl Iterator<Item = Calendar>) -> Option<String> {
    let found = fitting(typed, calendars);
    let best = found.first()?.0;
    let closest = found
        .iter()
        .take_while(|(fit, _)| *fit == best)
        .take(MOST_SUGGESTIONS);
    let listed = closest.map(|(_, calendar)| format!("\"{}\" ({})", calendar.code, calendar.name));
    Some(listed.collect::<Vec<_>>().join(", "))
}

/// Best first, and then places before markets.
fn fitting(words: &str, calendars: impl Iterator<Item = Calendar>) -> Vec<(Fit, Calendar)> {
    let word = plain(words);
    let mut found: Vec<_> = calendars
        .filter_map(|calendar| Some((fit(&word, &calendar)?, calendar)))
        .collect();
    found.sort_by_key(|(fit, calendar)| (*fit, calendar.is_market(), calendar.country().is_some()));
    found
}

fn fit(word: &str, calendar: &Calendar) -> Option<Fit> {
    if plain(calendar.code) == word {
        return Some(Fit::Code);
    }
    let length = word.chars().count();
    let of_name = |name: &str| {
        let name = plain(name);
        if name == word {
            Some(Fit::Whole)
        } else if word.len() >= SHORTEST_PART_BYTES && name.contains(word) {
            Some(Fit::Part(name.len() - word.len()))
        } else {
            let is_near = name.len().abs_diff(word.len()) <= word.len() / 2;
            let edits = is_near.then(|| strsim::osa_distance(word, &name));
            edits
                .filter(|&edits| edits <= (length + 1) / 4)
                .map(Fit::Misspelt)
        }
    };
    // A subdivision's name starts with its country's, which must not lead to it.
    let own_name = calendar.name.rsplit(": ").next()?;
    let names = calendar
        .aliases()
        .chain([calendar.code, own_name, calendar.japanese_name]);
    let of_own_code = own_code(calendar.code)
        .eq_ignore_ascii_case(word)
        .then_some(Fit::OwnCode);
    names
        .filter(|name| !name.is_empty())
        .filter_map(of_name)
        .chain(of_own_code)
        .min()
}

/// Nor do accents and stops tell names apart.
fn plain(name: &str) -> String {
    let is_kept = |c: &char| !matches!(c, '\u{300}'..='\u{36f}' | '.' | '・' | '\'');
    match folded(name) {
        name if name.is_ascii() => name.chars().filter(is_kept).collect(),
        name => name.nfd().filter(is_kept).collect(),
    }
}

/// Without its country's.
fn own_code(code: &str) -> &str {
    code.split_once('-').map_or(code, |(_, own)| own)
}
