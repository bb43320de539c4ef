//! Date labels: `YYYY-MM-DD[Thh:mm[:ss[.SSS]]][±HH:MM]`, as short as the instant allows.

use super::zone::Era;
use super::{
    DAY, Date, Day, Duration, HOUR, Instant, MIDNIGHT, MILLISECOND, MINUTE, Moment, SECOND, Wall,
    Zone, civil,
};
use std::ops::Range;

/// Writes labels, quickly when they come in order.
pub struct Labeller {
    zone: &'static Zone,
    era: Era,
    /// The wall-clock readings in the month of the last label.
    month: Range<Wall>,
    year: i32,
    /// `YYYY-MM-` for that month.
    prefix: [u8; 8],
}

impl Labeller {
    pub fn new(zone: &'static Zone) -> Labeller {
        Labeller {
            zone,
            era: zone.era(Instant::EPOCH),
            month: Wall(0)..Wall(0),
            year: 0,
            prefix: [0; 8],
        }
    }

    /// Appends ASCII, in pieces of fixed size, which need no call to copy.
    #[inline(always)]
    pub fn write(&mut self, at: Instant, out: &mut Vec<u8>) {
        let wall = self.wall(at);
        let time = self.write_date(wall, out);
        if time != 0 {
            push_time(out, b'T', time);
        }
        if !self.era.is_unique(wall) {
            push_offset(out, self.era.offset / MINUTE * MINUTE);
        }
    }

    /// A date alone, or a time with its clock, even at midnight, and never an offset.
    #[inline]
    pub fn write_moment(&mut self, moment: Moment, out: &mut Vec<u8>) {
        let wall = match moment {
            Moment::Date(day) => day.at(MIDNIGHT),
            Moment::Time(at) => self.wall(at),
        };
        let time = self.write_date(wall, out);
        if moment.is_time() {
            push_time(out, b'T', time);
        }
    }

    #[inline(always)]
    fn wall(&mut self, at: Instant) -> Wall {
        if !self.era.stretch.contains(at) {
            self.era = self.zone.era(at);
        }
        at.on_clock(self.era.offset)
    }

    /// Gives the milliseconds since midnight.
    #[inline(always)]
    fn write_date(&mut self, wall: Wall, out: &mut Vec<u8>) -> u32 {
        if !self.month.contains(&wall) {
            self.enter_month(wall.day());
        }
        if (0..10_000).contains(&self.year) {
            out.extend_from_slice(&self.prefix);
        } else {
            out.extend_from_slice(
                &[
                    itoa::Buffer::new().format(self.year).as_bytes(),
                    &self.prefix[4..],
                ]
                .concat(),
            );
        }
        let elapsed = (wall - self.month.start).0 as u32;
        out.extend_from_slice(&pair(elapsed / DAY.0 as u32 + 1));
        elapsed % DAY.0 as u32
    }

    pub fn label(&mut self, at: Instant) -> String {
        written(|text| self.write(at, text))
    }

    fn enter_month(&mut self, day: Day) {
        let date = Date::of_day(day);
        let days = civil::month_around(day);
        self.year = date.year;
        self.month = days.start.at(MIDNIGHT)..days.end.at(MIDNIGHT);
        let [a, b] = pair(self.year as u32 / 100);
        let [c, d] = pair(self.year as u32);
        let [e, f] = pair(date.month.into());
        self.prefix = [a, b, c, d, b'-', e, f, b'-'];
    }
}

/// The last two digits.
#[inline(always)]
fn pair(number: u32) -> [u8; 2] {
    const PAIRS: [[u8; 2]; 100] = {
        let mut pairs = [[0; 2]; 100];
        let mut number = 0;
        while number < 100 {
            pairs[number as usize] = [b'0' + number / 10, b'0' + number % 10];
            number += 1;
        }
        pairs
    };
    PAIRS[number as usize % 100]
}

#[inline(always)]
fn push_time(out: &mut Vec<u8>, lead: u8, time: u32) {
    let minutes = time / MINUTE.0 as u32;
    let rest = time % MINUTE.0 as u32;
    let [a, b] = pair(minutes / 60);
    let [c, d] = pair(minutes % 60);
    out.extend_from_slice(&[lead, a, b, b':', c, d]);
    if rest != 0 {
        let [a, b] = pair(rest / 1000);
        let [c, d] = pair(rest / 10);
        let seconds = [b':', a, b, b'.', c, d, pair(rest)[1]];
        out.extend_from_slice(&seconds[..if rest.is_multiple_of(1000) { 3 } else { 7 }]);
    }
}

fn push_offset(out: &mut Vec<u8>, offset: Duration) {
    let sign = if offset < Duration::ZERO { b'-' } else { b'+' };
    push_time(out, sign, offset.abs().0 as u32);
}

/// `+09:00`, with seconds where a local mean time has them.
pub fn offset_label(offset: Duration) -> String {
    written(|text| push_offset(text, offset))
}

fn written(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut text = Vec::with_capacity(24);
    write(&mut text);
    String::from_utf8(text).expect("labels are ASCII")
}

pub fn label(zone: &'static Zone, at: Instant) -> String {
    Labeller::new(zone).label(at)
}

/// An edge that only makes room for the point before it is labelled as that point.
pub fn labelled_edge(edge: Instant) -> Instant {
    if edge.since_epoch().rem_euclid(SECOND) == MILLISECOND {
        edge.previous()
    } else {
        edge
    }
}

/// `20270105`, as iCalendar writes a date. It has none past 9999.
pub fn basic_date(day: Day) -> String {
    let Date { year, month, day } = Date::of_day(day.min(Date::new_year(10_000).to_day() - 1));
    format!("{year:04}{month:02}{day:02}")
}

/// `20270105T090000`.
pub fn basic_time(wall: Wall) -> String {
    let time = wall.time();
    format!(
        "{}T{:02}{:02}{:02}",
        basic_date(wall.day()),
        time / HOUR,
        time % HOUR / MINUTE,
        time % MINUTE / SECOND
    )
}

/// `20270105T090000Z`.
pub fn basic_utc(at: Instant) -> String {
    basic_time(at.on_clock(Duration::ZERO)) + "Z"
}

/// A time of day as a time literal: `T09:00`.
pub fn time_literal(time: Duration) -> String {
    written(|text| push_time(text, b'T', time.0 as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_as_short_as_the_instant_allows() {
        let utc = Zone::named("UTC").unwrap();
        assert_eq!(label(utc, Instant::EPOCH), "1970-01-01");
        assert_eq!(label(utc, Instant::EPOCH + 9 * HOUR), "1970-01-01T09:00");
        assert_eq!(label(utc, Instant(-1)), "1969-12-31T23:59:59.999");
    }

    #[test]
    fn a_repeated_hour_shows_its_offset() {
        let new_york = Zone::named("America/New_York").unwrap();
        let first = Date::parse("2027-11-07").unwrap().to_day().start_in_utc() + 5 * HOUR;
        assert_eq!(label(new_york, first), "2027-11-07T01:00-04:00");
        assert_eq!(label(new_york, first + HOUR), "2027-11-07T01:00-05:00");
    }
}
