//! iCalendar's dates and date-times.

use crate::convert::{clock, one_line};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::{Date, Day, Duration, HOUR, Instant, MINUTE, SECOND, Wall, Zone};

/// A DATE or DATE-TIME value, as written.
#[derive(Clone, Copy)]
pub struct Stamp {
    /// The reading of the wall clock; midnight for a date.
    pub wall: Wall,
    pub is_date: bool,
    /// None for a date or a floating time.
    pub zone: Option<&'static Zone>,
}

impl Stamp {
    /// A time that ends in `Z` is in UTC, and any other is floating.
    pub fn parse(property: &str, text: &str) -> Result<Stamp> {
        let in_utc = text.strip_suffix(['Z', 'z']);
        let digits = in_utc.unwrap_or(text);
        let wall = wall_reading(digits).ok_or_else(|| {
            codes::BAD_DATE_TIME
                .nowhere()
                .with(property)
                .with(one_line(text))
        })?;
        let is_date = digits.len() == "YYYYMMDD".len();
        Ok(Stamp {
            wall,
            is_date,
            zone: in_utc.filter(|_| !is_date).map(|_| Zone::utc()),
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
            clock::instant(self.zone.unwrap_or(home), self.wall)
        }
    }

    /// The same instant on the clock of `home`.
    pub fn shown_in(self, home: &'static Zone) -> Stamp {
        match self.zone {
            Some(own) if own != home => Stamp {
                wall: home.wall(self.instant(home)),
                zone: Some(home),
                ..self
            },
            _ => self,
        }
    }
}

/// `YYYYMMDD` or `YYYYMMDDThhmmss`.
pub fn wall_reading(text: &str) -> Option<Wall> {
    let (date, time) = text.split_once(['T', 't']).unwrap_or((text, "000000"));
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
