//! Dates and times as a call writes them.

use super::Call;
use super::args::{Argument, Form};
use super::argument::{bad_value, missing};
use crate::diagnostic::catalogue::{data, dates as codes, usage};
use crate::diagnostic::{Kind, Result};
use crate::plan::NamedZone;
use crate::time::label::{label, offset_label};
use crate::time::zone::Occurrence;
use crate::time::{Date, Duration, Instant, Moment, SECOND};
use jiff::fmt::temporal::Pieces;
use serde_json::Value;

/// A date, or a time with or without an offset.
#[derive(Clone, Copy)]
pub struct Written<'v> {
    text: &'v str,
    date: Date,
    time: Option<Duration>,
    offset: Option<Duration>,
}

impl<'v> Argument<'v> for Written<'v> {
    type Shape = String;
    const FORM: Form = Form::Flag("D");

    fn read(key: &str, value: &'v Value, _: Call) -> Result<Self> {
        value
            .as_str()
            .and_then(Written::parse)
            .ok_or_else(|| bad_value(key, &usage::A_MOMENT, value))
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &usage::A_MOMENT)
    }
}

impl<'v> Written<'v> {
    pub fn parse(text: &'v str) -> Option<Written<'v>> {
        let (date, rest) = text.split_at_checked("YYYY-MM-DD".len())?;
        let mut written = Written {
            text,
            date: Date::parse(date).filter(|date| date.year > 0)?,
            time: None,
            offset: None,
        };
        if !rest.is_empty() {
            let pieces = Pieces::parse(text)
                .ok()
                .filter(|pieces| pieces.time_zone_annotation().is_none())?;
            let time = pieces.time()?.duration_since(jiff::civil::Time::midnight());
            written.time = Some(Duration(time.as_millis() as i64));
            written.offset = pieces
                .to_numeric_offset()
                .map(|offset| i64::from(offset.seconds()) * SECOND);
        }
        Some(written)
    }

    /// The first instant at which it has come, on the clock of `tz` unless it has an offset.
    pub fn start(&self, NamedZone { name, zone }: NamedZone) -> Result<Instant> {
        let Some(time) = self.time else {
            return Ok(zone.day_start(self.date.to_day()));
        };
        let wall = self.date.to_day().at(time);
        let first = zone.first_reading(wall);
        match self.offset {
            Some(offset) => Ok(wall.at_offset(offset)),
            None if zone.occurrence(wall) != Occurrence::Twice => Ok(first),
            None => {
                let second = wall.at_offset(zone.era(zone.era(first).stretch.end).offset);
                Err(usage::TWO_READINGS
                    .nowhere()
                    .with(self.text)
                    .with(name)
                    .with(label(zone, first))
                    .with(label(zone, second)))
            }
        }
    }

    /// As `start`, but what never occurs is refused, and a date stays a date.
    pub fn exactly(&self, tz: NamedZone) -> Result<Moment> {
        let day = self.date.to_day();
        let Some(time) = self.time else {
            return match tz.zone.skipped_days.contains(&day) {
                true => Err(data::DATE_SKIPPED
                    .nowhere()
                    .with(self.date)
                    .of_kind(Kind::Usage)),
                false => Ok(Moment::Date(day)),
            };
        };
        let start = self.start(tz)?;
        if self.offset.is_some() || tz.zone.wall(start) == day.at(time) {
            return Ok(Moment::Time(start));
        }
        let fault = codes::TIME_NEVER_COMES
            .nowhere()
            .with(self.text)
            .with(tz.name);
        Err([start.previous(), start]
            .into_iter()
            .fold(fault, |fault, side| {
                let offset = tz.zone.era(side).offset;
                fault
                    .with(offset_label(offset))
                    .with(label(tz.zone, day.at(time).at_offset(offset)))
            }))
    }
}
