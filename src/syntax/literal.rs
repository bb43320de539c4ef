//! The values of literals. The grammar has already checked their shape.

use super::ast::{DateTime, Name, Width};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::syntax as codes;
use crate::time::{DAY, Date, Duration, HOUR, MIDNIGHT, MINUTE, SECOND, civil};

/// Every whole number up to here is exact as a float.
pub const MAX_NUMBER: f64 = 9_007_199_254_740_991.0;
/// 10,000 years.
const MAX_WIDTH_DAYS: i64 = 3_652_425;

pub fn number(token: Name) -> Result<f64> {
    token
        .text
        .parse()
        .ok()
        .filter(|&value| value <= MAX_NUMBER)
        .ok_or_else(|| codes::NUMBER_TOO_LARGE.at(token.span).with(token.text))
}

pub fn date_time(token: Name) -> Result<DateTime> {
    let (date, clock) = token.text.split_at(10);
    let date = Date::parse(date).ok_or_else(|| {
        let fault = codes::NO_SUCH_DATE.at(token.span).with(date);
        match (date[..4].parse(), date[5..7].parse()) {
            (Ok(year), Ok(month @ 1..=12)) => fault
                .with(&date[..7])
                .with(civil::days_in_month(year, month)),
            _ => fault.hint(&codes::HINT_MONTHS),
        }
    })?;
    let time = if clock.is_empty() {
        None
    } else {
        Some(time(Name {
            text: clock,
            ..token
        })?)
    };
    Ok(DateTime { date, time })
}

pub fn time(token: Name) -> Result<Duration> {
    let mut time = MIDNIGHT;
    for (field, (unit, limit)) in
        token.text[1..]
            .split(':')
            .zip([(HOUR, DAY), (MINUTE, HOUR), (SECOND, MINUTE)])
    {
        let part = scaled(field, unit, token)?;
        if part >= limit {
            return Err(codes::NO_SUCH_TIME.at(token.span).with(token.text));
        }
        time = time + part;
    }
    Ok(time)
}

pub fn width(token: Name) -> Result<Width> {
    let civil = token.text.contains('d');
    let mut total = Duration::ZERO;
    for piece in token.text.split_inclusive(['d', 'h', 'm', 's']) {
        let (amount, unit) = piece.split_at(piece.len() - 1);
        let unit = match (unit, civil) {
            ("d", _) => DAY,
            (_, true) => return Err(codes::MIXED_WIDTH.at(token.span).with(token.text)),
            ("h", _) => HOUR,
            ("m", _) => MINUTE,
            _ => SECOND,
        };
        total = (total + scaled(amount, unit, token)?).min(Duration::ENDLESS);
    }
    match civil {
        _ if total > MAX_WIDTH_DAYS * DAY => {
            Err(codes::WIDTH_TOO_LARGE.at(token.span).with(token.text))
        }
        true if !total.is_multiple_of(DAY) => {
            Err(codes::MIXED_WIDTH.at(token.span).with(token.text))
        }
        true => Ok(Width::Days(total / DAY)),
        false => Ok(Width::Elapsed(total)),
    }
}

/// A decimal times a unit, in exact milliseconds.
fn scaled(decimal: &str, unit: Duration, token: Name) -> Result<Duration> {
    let (whole, fraction) = decimal
        .split_once('.')
        .map_or((decimal, ""), |(whole, fraction)| {
            (whole, fraction.trim_end_matches('0'))
        });
    let whole = unit.times(whole.parse().unwrap_or(i64::MAX));
    if fraction.is_empty() {
        return Ok(whole);
    }
    let exact = (fraction.len() <= 10).then(|| {
        (
            fraction.parse::<i64>().unwrap_or(0) * unit,
            10i64.pow(fraction.len() as u32),
        )
    });
    match exact {
        Some((part, scale)) if part.0 % scale == 0 => Ok(whole + part / scale),
        _ => Err(codes::BELOW_MILLISECOND.at(token.span).with(token.text)),
    }
}
