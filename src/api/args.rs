//! A call's arguments, read as models really send them where the meaning is plain.

use super::Limits;
use crate::diagnostic::catalogue::{premises, usage};
use crate::diagnostic::{Fault, Lang, Phrase, Result, suggest};
use crate::plan::NamedZone;
use crate::time::label::label;
use crate::time::zone::Occurrence;
use crate::time::{Date, Duration, Instant, SECOND, Zone};
use jiff::fmt::temporal::Pieces;
use serde_json::{Map, Value};

/// The end of a range that takes in the last day of 9999.
pub const END_OF_TIME: Date = Date::new_year(10_000);

#[derive(Default)]
pub struct Args(pub Map<String, Value>);

impl Args {
    pub fn parse(text: &str, limits: &Limits) -> Result<Args> {
        if text.len() > limits.call_bytes {
            return Err(usage::CALL_TOO_LARGE.nowhere().with(limits.call_bytes));
        }
        serde_json::from_str(text).map(Args).map_err(|error| {
            // serde_json's only complaints about text from `JSON.stringify` that speak of hex escapes.
            let is_surrogate = ["hex escape", "surrogate"].iter().any(|words| error.to_string().contains(words));
            usage::UNREADABLE_CALL.nowhere().with(if is_surrogate {
                "lone surrogate (U+D800–U+DFFF)".into()
            } else {
                error.to_string()
            })
        })
    }

    /// Refuses any argument but these and `lang`.
    pub fn only(&self, keys: &[&'static str]) -> Result<&Args> {
        let Some(unknown) = self.0.keys().find(|key| *key != "lang" && !keys.contains(&key.as_str())) else { return Ok(self) };
        let fault = usage::UNKNOWN_KEY.nowhere().with(unknown).with(keys.join(", ") + ", lang");
        let synonym = match suggest::folded(unknown).as_str() {
            "timezone" | "zone" => "tz",
            "start" | "startdate" | "since" => "from",
            "end" | "enddate" | "until" => "to",
            "count" | "limit" => "n",
            "definition" | "expression" | "code" | "schedule" | "text" => "source",
            _ => "",
        };
        Err(
            match keys
                .iter()
                .copied()
                .find(|&key| key == synonym)
                .or_else(|| Some(suggest::closest(unknown, keys.iter().copied())?.word))
            {
                Some(meant) => fault.with(meant).hint(&usage::HINT_ARGUMENT),
                None => fault,
            },
        )
    }

    /// `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key).filter(|value| !value.is_null())
    }

    /// Reads an optional argument, and says what it takes if it is something else.
    pub fn read<'v, T>(
        &'v self,
        key: &str,
        takes: &'static Phrase,
        read: impl FnOnce(&'v Value) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get(key)
            .map(|value| read(value).ok_or_else(|| usage::BAD_VALUE.nowhere().with(key).saying(takes).with(brief(value))))
            .transpose()
    }

    pub fn optional_text(&self, key: &str) -> Result<Option<&str>> {
        self.read(key, &usage::A_STRING, Value::as_str)
    }

    pub fn text(&self, key: &str) -> Result<&str> {
        self.optional_text(key)?.ok_or_else(|| missing(key, &usage::A_STRING))
    }

    /// Text up to the limit on sources, without its byte-order mark.
    pub fn source(&self, key: &str, limits: &Limits) -> Result<&str> {
        let text = self.text(key)?;
        if text.len() > limits.source_bytes {
            return Err(usage::TEXT_TOO_LONG.nowhere().with(key).with(limits.source_bytes));
        }
        Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
    }

    pub fn optional_date(&self, key: &str) -> Result<Option<Date>> {
        self.read(key, &usage::A_DATE, |value| match value.as_str()? {
            "10000-01-01" if key == "to" => Some(END_OF_TIME),
            text => Date::parse(text).filter(|date| date.year > 0),
        })
    }

    /// A date, or a time on the clock of `tz` unless it has an offset.
    pub fn moment(&self, key: &str, tz: NamedZone) -> Result<Option<Instant>> {
        let parsed = self.read(key, &usage::A_MOMENT, |value| {
            let text = value.as_str()?;
            let date = Date::parse(text.get(..10)?).filter(|date| date.year > 0)?;
            Some((text, date, Pieces::parse(text).ok().filter(|pieces| pieces.time_zone_annotation().is_none())?))
        })?;
        let Some((text, date, pieces)) = parsed else { return Ok(None) };
        let Some(time) = pieces.time() else { return Ok(Some(tz.zone.day_start(date.to_day()))) };
        let wall = date.to_day().at(Duration(time.duration_since(jiff::civil::Time::midnight()).as_millis() as i64));
        if let Some(offset) = pieces.to_numeric_offset() {
            return Ok(Some(wall.at_offset(i64::from(offset.seconds()) * SECOND)));
        }
        let first = tz.zone.first_reading(wall);
        if tz.zone.occurrence(wall) != Occurrence::Twice {
            return Ok(Some(first));
        }
        let second = wall.at_offset(tz.zone.era(tz.zone.era(first).stretch.end).offset);
        Err(usage::TWO_READINGS.nowhere().with(text).with(tz.name).with(label(tz.zone, first)).with(label(tz.zone, second)))
    }

    pub fn date(&self, key: &str) -> Result<Date> {
        self.optional_date(key)?.ok_or_else(|| missing(key, &usage::A_DATE))
    }

    pub fn optional_tz(&self) -> Result<Option<NamedZone<'_>>> {
        let Some(name) = self.read("tz", &usage::A_ZONE, Value::as_str)? else { return Ok(None) };
        let unknown = || match (usage::BAD_ZONE.nowhere().with(name), suggest::zone(name)) {
            (fault, Some((meant, _))) => fault.with(meant).hint(&premises::HINT_ZONE),
            (fault, None) => fault,
        };
        NamedZone::find(name).map(Some).ok_or_else(unknown)
    }

    pub fn tz(&self) -> Result<NamedZone<'_>> {
        self.optional_tz()?.ok_or_else(|| missing("tz", &usage::A_ZONE))
    }

    pub fn count(&self, key: &str, most: usize) -> Result<Option<usize>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let count = number.filter(|&number| number.fract() == 0.0 && (1.0..=most as f64).contains(&number));
        count.map(|count| Some(count as usize)).ok_or_else(|| usage::BAD_COUNT.nowhere().with(key).with(most).with(brief(value)))
    }

    pub fn flag(&self, key: &str) -> Result<bool> {
        Ok(self
            .read(key, &usage::A_FLAG, |value| value.as_bool().or_else(|| value.as_str()?.to_ascii_lowercase().parse().ok()))?
            .unwrap_or(false))
    }

    /// One of a few words, in any letter case.
    pub fn choice(&self, key: &str, choices: &[&'static str]) -> Result<Option<&'static str>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let chosen = choices.iter().copied().find(|choice| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(choice)));
        chosen.map(Some).ok_or_else(|| usage::BAD_CHOICE.nowhere().with(key).with(choices.join(", ")).with(brief(value)))
    }

    pub fn lang(&self) -> Result<Option<Lang>> {
        Ok(self.choice("lang", &["ja", "en"])?.and_then(Lang::parse))
    }
}

pub fn missing(key: &str, takes: &'static Phrase) -> Fault {
    usage::MISSING_KEY.nowhere().with(key).saying(takes)
}

/// A value as a message quotes it.
pub fn brief(value: &Value) -> String {
    match value {
        Value::Array(items) if !items.is_empty() => "[…]".into(),
        Value::Object(fields) if !fields.is_empty() => "{…}".into(),
        _ => crate::diagnostic::shortened(value.to_string(), 60),
    }
}

pub fn today(zone: &Zone) -> Date {
    Date::of_day(zone.day(Instant::now()))
}
