//! iCalendar's dates and date-times.

use super::lines::Line;
use super::zone_named;
use crate::convert::{clock, one_line};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::plan::NamedZone;
use crate::time::{Date, Day, Duration, HOUR, Instant, MINUTE, SECOND, Wall, Zone};

/// A DATE or DATE-TIME value, as written.
#[derive(Clone, Copy)]
pub struct Moment<'t> {
    /// The reading of the wall clock; midnight for a date.
    pub wall: Wall,
    pub is_date: bool,
    /// None for a date or a floating time.
    pub tz: Option<NamedZone<'t>>,
}

impl<'t> Moment<'t> {
    /// One of a line's values.
    pub fn of(line: &'t Line, text: &str) -> Result<Moment<'t>> {
        Moment::parse(&line.name, text, line.parameter("TZID"))
    }

    pub fn parse(property: &str, text: &str, zone_name: Option<&'t str>) -> Result<Moment<'t>> {
        let upper = text.trim().to_ascii_uppercase();
        let (digits, zone_name) = upper
            .strip_suffix('Z')
            .map_or((upper.as_str(), zone_name), |digits| (digits, Some("UTC")));
        let wall = reading(digits).ok_or_else(|| {
            codes::BAD_DATE_TIME
                .nowhere()
                .with(property)
                .with(one_line(text))
        })?;
        let is_date = !digits.contains('T');
        Ok(Moment {
            wall,
            is_date,
            tz: zone_name.filter(|_| !is_date).map(zone_named).transpose()?,
        })
    }

    pub fn day(self) -> Day {
        self.wall.day()
    }

    pub fn time(self) -> Duration {
        self.wall.time()
    }

    /// A date or a floating time is read in `home`.
    pub fn instant(self, home: &Zone) -> Instant {
        if self.is_date {
            home.day_start(self.day())
        } else {
            clock::instant(self.tz.map_or(home, |tz| tz.zone), self.wall)
        }
    }
}

/// `YYYYMMDD` or `YYYYMMDDThhmmss`.
fn reading(text: &str) -> Option<Wall> {
    let (date, time) = text.split_once('T').unwrap_or((text, "000000"));
    let number = |digits: &str, length| {
        (digits.len() == length && digits.bytes().all(|b| b.is_ascii_digit()))
            .then(|| digits.parse::<i64>().ok())?
    };
    let date = number(date, 8)?;
    let time = number(time, 6)?;
    let date = Date::new(
        (date / 10_000) as i32,
        (date / 100 % 100) as u8,
        (date % 100) as u8,
    )
    .filter(|date| date.year > 0)?;
    let hour = time / 10_000;
    let minute = time / 100 % 100;
    let second = time % 100;
    (hour < 24 && minute < 60 && second < 60).then(|| {
        date.to_day()
            .at(hour * HOUR + minute * MINUTE + second * SECOND)
    })
}
