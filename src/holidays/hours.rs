//! A market's trading hours.

use super::data::{self, SESSIONS, WELL_FORMED};
use crate::time::{Date, Duration, HOUR, MINUTE};

/// From an opening to a closing, on the wall clock. A closing on the next day is past 24 hours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Session {
    pub opens: Duration,
    pub closes: Duration,
}

/// The sessions of a day, and the days that have them.
pub struct Hours {
    pub sessions: Vec<Session>,
    /// For usual hours, the one day from which they hold.
    pub dates: Vec<Date>,
    pub is_usual: bool,
}

/// Usual hours come in order of their dates. A calendar that is no market has none.
pub fn hours(code: &str) -> impl Iterator<Item = Hours> {
    data::rows_of(SESSIONS, code).map(|row| {
        let [_, kind, sessions, dates] = data::fields(row);
        Hours {
            sessions: sessions.split(',').map(session).collect(),
            dates: data::dates(dates).collect(),
            is_usual: kind == "usual",
        }
    })
}

/// `0900-1130`.
fn session(text: &str) -> Session {
    let time = |digits: &str| {
        let digits: i64 = digits.parse().expect(WELL_FORMED);
        HOUR.times(digits / 100) + MINUTE.times(digits % 100)
    };
    let (opens, closes) = text.split_once('-').expect(WELL_FORMED);
    Session {
        opens: time(opens),
        closes: time(closes),
    }
}
