//! Finds the word that was meant.

use crate::time::windows_names;
use unicode_normalization::UnicodeNormalization;

/// No more of a word is read.
const LONGEST: usize = 128;

/// The word that was probably meant. Only a sure one becomes a repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion<'w> {
    pub word: &'w str,
    /// No other candidate is as close, and the difference is a slip of case, width or one key.
    pub sure: bool,
}

/// Letter case, character width and separators do not tell words apart.
pub fn folded(word: &str) -> String {
    let is_kept = |c: &char| !matches!(c, '_' | '-' | ' ');
    let start = word.chars().take(LONGEST);
    match word.len() <= LONGEST && word.is_ascii() {
        true => start
            .map(|c| c.to_ascii_lowercase())
            .filter(is_kept)
            .take(64)
            .collect(),
        false => start
            .nfkc()
            .flat_map(char::to_lowercase)
            .filter(is_kept)
            .take(64)
            .collect(),
    }
}

/// The candidates that resemble a word, closest first, each with its distance.
pub fn ranked<'w>(
    word: &str,
    candidates: impl IntoIterator<Item = &'w str>,
) -> Vec<(usize, &'w str)> {
    let word = folded(word);
    let length = word.chars().count();
    let distance = |candidate: &str| {
        let candidate = folded(candidate);
        let edits = if candidate.len().abs_diff(word.len()) > 9 {
            usize::MAX
        } else {
            strsim::osa_distance(&word, &candidate)
        };
        let shorter = length.min(candidate.chars().count());
        let shares_start =
            shorter >= 3 && (word.starts_with(&candidate) || candidate.starts_with(&word));
        if edits <= (length + 1) / 4 {
            Some(edits)
        } else {
            shares_start.then_some(edits.clamp(2, 20))
        }
    };
    let mut found: Vec<_> = candidates
        .into_iter()
        .filter_map(|candidate| Some((distance(candidate)?, candidate)))
        .collect();
    found.sort_unstable();
    found.dedup();
    found
}

pub fn closest<'w>(
    word: &str,
    candidates: impl IntoIterator<Item = &'w str>,
) -> Option<Suggestion<'w>> {
    let found = ranked(
        word,
        candidates
            .into_iter()
            .filter(|&candidate| candidate != word),
    );
    let &(distance, best) = found.first()?;
    let alone = found.get(1).is_none_or(|&(next, _)| next > distance);
    Some(Suggestion {
        word: best,
        sure: alone
            && (distance == 0
                || distance == 1 && (word.chars().count() > 3 || best.len() > word.len())),
    })
}

/// The zone that was meant, from a misspelling, a city, an abbreviation or a loosely written offset.
pub fn zone(name: &str) -> Option<(String, bool)> {
    let name: String = name.trim().chars().take(LONGEST).nfkc().collect();
    let zones = || chrono_tz::TZ_VARIANTS.iter().map(|zone| zone.name());
    let city = |zone: &'static str| zone.rsplit('/').next().unwrap_or(zone);
    if let Some(offset) = loose_offset(&name) {
        return Some((offset, true));
    }
    if let Some(zone) = zone_of_abbreviation(&name) {
        return Some((
            zone.into(),
            matches!(zone, "Asia/Tokyo" | "Asia/Seoul" | "UTC"),
        ));
    }
    if let Some(zone) = windows_names::iana_name(&name) {
        return Some((zone.into(), true));
    }
    // "Eastern Time" and "Pacific Daylight Time".
    let region = ["daylight time", "summer time", "time"]
        .iter()
        .find_map(|end| Some(name.to_lowercase().strip_suffix(end)?.to_owned()));
    if let Some(zone) =
        region.and_then(|region| windows_names::iana_name(&format!("{region}standard time")))
    {
        return Some((zone.into(), false));
    }
    if let Some((_, zone)) = respelled(&name, zones()).filter(|&(edits, _)| edits <= 1) {
        return Some((zone.into(), name.contains('/')));
    }
    // The last word of "Brazil/East" or "US/Central" names no city.
    let cities = || {
        zones().filter(|zone| {
            zone.split_once('/').is_some_and(|(area, _)| {
                !matches!(
                    area,
                    "Brazil" | "Canada" | "Chile" | "Etc" | "Mexico" | "US"
                )
            })
        })
    };
    let (edits, place) = respelled(name.rsplit('/').next()?, cities().map(city))?;
    Some((
        cities().find(|&zone| city(zone) == place)?.into(),
        edits == 0,
    ))
}

/// The candidate of which the whole word is a misspelling, with the number of edits.
fn respelled<'w>(
    word: &str,
    candidates: impl IntoIterator<Item = &'w str>,
) -> Option<(usize, &'w str)> {
    let word = folded(word);
    let edits = ranked(&word, candidates)
        .into_iter()
        .map(|(_, candidate)| (strsim::osa_distance(&word, &folded(candidate)), candidate));
    edits
        .filter(|&(edits, _)| edits <= word.chars().count() / 5)
        .min()
}

/// The place that people most often mean by an abbreviation.
pub fn zone_of_abbreviation(name: &str) -> Option<&'static str> {
    Some(match name.to_ascii_uppercase().as_str() {
        "Z" => "UTC",
        "JST" => "Asia/Tokyo",
        "KST" => "Asia/Seoul",
        "IST" => "Asia/Kolkata",
        "SGT" => "Asia/Singapore",
        "HKT" => "Asia/Hong_Kong",
        "BST" => "Europe/London",
        "CEST" => "Europe/Berlin",
        "EEST" => "Europe/Athens",
        "EST" | "EDT" | "ET" | "EASTERN" => "America/New_York",
        "CST" | "CDT" | "CT" | "CENTRAL" => "America/Chicago",
        "MST" | "MDT" | "MT" | "MOUNTAIN" => "America/Denver",
        "PST" | "PDT" | "PT" | "PACIFIC" => "America/Los_Angeles",
        "AEST" | "AEDT" => "Australia/Sydney",
        "NZST" | "NZDT" => "Pacific/Auckland",
        _ => return None,
    })
}

fn loose_offset(name: &str) -> Option<String> {
    let upper = name.to_ascii_uppercase();
    let (sign, digits) = upper
        .trim_start_matches("UTC")
        .trim_start_matches("GMT")
        .split_at_checked(1)?;
    let (hours, minutes) = digits
        .split_once(':')
        .or_else(|| digits.split_at_checked(digits.len().checked_sub(2).filter(|&at| at > 0)?))
        .unwrap_or((digits, "0"));
    let hours = hours.parse::<u8>().ok()?;
    let minutes = minutes.parse::<u8>().ok()?;
    (matches!(sign, "+" | "-") && hours <= 14 && minutes < 60)
        .then(|| format!("{sign}{hours:02}:{minutes:02}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_of_case_is_a_sure_repair() {
        assert_eq!(
            closest("everyday", ["everyDay", "day"]),
            Some(Suggestion {
                word: "everyDay",
                sure: true
            })
        );
        assert_eq!(closest("zebra", ["everyDay", "day"]), None);
    }

    #[test]
    fn zones_are_found_from_what_people_type() {
        for (typed, meant) in [
            ("America/New York", "America/New_York"),
            ("Tokyo", "Asia/Tokyo"),
            ("UTC+9", "+09:00"),
            ("-0330", "-03:30"),
            ("Asia/Tokio", "Asia/Tokyo"),
        ] {
            assert_eq!(zone(typed), Some((meant.into(), true)), "{typed}");
        }
    }
}
