//! Date labels: `YYYY-MM-DD[Thh:mm[:ss[.SSS]]][±HH:MM]`, as short as the instant allows.

use super::zone::Era;
use super::{DAY, Date, HOUR, MINUTE, SECOND, Zone, civil};
use std::ops::Range;

/// Writes labels, quickly when they come in order.
pub struct Labeller {
    zone: &'static Zone,
    era: Era,
    month: Range<i64>,
    /// `YYYY-MM-` for that month.
    prefix: String,
}

impl Labeller {
    pub fn new(zone: &'static Zone) -> Labeller {
        Labeller { zone, era: zone.era(0), month: 0..0, prefix: String::new() }
    }

    #[inline]
    pub fn write(&mut self, at: i64, out: &mut String) {
        if !self.era.span.contains(at) {
            self.era = self.zone.era(at);
        }
        let wall = at + self.era.offset;
        let (day, time) = (wall.div_euclid(DAY), wall.rem_euclid(DAY));
        if !self.month.contains(&day) {
            self.enter_month(day);
        }
        out.push_str(&self.prefix);
        push_pair(out, day - self.month.start + 1);
        if time != 0 {
            out.push('T');
            push_time(out, time);
        }
        if !self.era.unique.contains(wall) {
            out.push(if self.era.offset < 0 { '-' } else { '+' });
            push_time(out, self.era.offset.abs() / MINUTE * MINUTE);
        }
    }

    fn enter_month(&mut self, day: i64) {
        let (month, date) = (civil::month_of(day), Date::of_day(day));
        self.month = civil::month_start(month)..civil::month_start(month + 1);
        self.prefix.clear();
        if (0..10_000).contains(&date.year) {
            push_pair(&mut self.prefix, i64::from(date.year / 100));
            push_pair(&mut self.prefix, i64::from(date.year % 100));
        } else {
            self.prefix.push_str(itoa::Buffer::new().format(date.year));
        }
        self.prefix.push('-');
        push_pair(&mut self.prefix, date.month.into());
        self.prefix.push('-');
    }
}

#[inline]
fn push_pair(out: &mut String, number: i64) {
    let number = number as u8;
    out.push(char::from((b'0' + number / 10) & 0x7f));
    out.push(char::from(b'0' + number % 10));
}

#[inline]
fn push_time(out: &mut String, time: i64) {
    push_pair(out, time / HOUR);
    out.push(':');
    push_pair(out, time % HOUR / MINUTE);
    if time % MINUTE != 0 {
        out.push(':');
        push_pair(out, time % MINUTE / SECOND);
    }
    if time % SECOND != 0 {
        out.push('.');
        push_pair(out, time % SECOND / 10);
        out.push(char::from(b'0' + (time % 10) as u8));
    }
}

pub fn label(zone: &'static Zone, at: i64) -> String {
    let mut text = String::with_capacity(16);
    Labeller::new(zone).write(at, &mut text);
    text
}

/// An edge that only makes room for the point before it is labelled as that point.
pub fn edge_label(zone: &'static Zone, edge: i64) -> String {
    label(zone, edge - i64::from(edge.rem_euclid(SECOND) == 1))
}

/// A time of day as a time literal: `T09:00`.
pub fn time_literal(time: i64) -> String {
    let mut text = String::from("T");
    push_time(&mut text, time);
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_as_short_as_the_instant_allows() {
        let utc = Zone::named("UTC").unwrap();
        assert_eq!(label(utc, 0), "1970-01-01");
        assert_eq!(label(utc, 9 * HOUR), "1970-01-01T09:00");
        assert_eq!(label(utc, -1), "1969-12-31T23:59:59.999");
    }

    #[test]
    fn a_repeated_hour_shows_its_offset() {
        let new_york = Zone::named("America/New_York").unwrap();
        let first = Date::parse("2027-11-07").unwrap().number() * DAY + 5 * HOUR;
        assert_eq!(label(new_york, first), "2027-11-07T01:00-04:00");
        assert_eq!(label(new_york, first + HOUR), "2027-11-07T01:00-05:00");
    }
}
