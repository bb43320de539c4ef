//! Instants, civil dates and zones. An instant is a plain count of milliseconds since 1970 UTC,
//! and a day is a count of dates since 1970-01-01.

pub mod advance;
pub mod civil;
pub mod grid;
pub mod interval;
pub mod label;
pub mod windows_names;
pub mod zone;

pub use advance::Period;
pub use civil::Date;
pub use grid::Grid;
pub use interval::Interval;
pub use zone::Zone;

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// The Gregorian calendar, weekdays included, repeats after this many days (400 years).
pub const CYCLE_DAYS: i64 = 146_097;

/// Stand-ins for the two infinities, small enough that adding a few of them cannot overflow.
pub const PAST: i64 = -(1 << 60);
pub const FUTURE: i64 = 1 << 60;

/// The years 0000 to 9999 with a day to spare for zone offsets: where written dates lie.
pub const WRITABLE: Interval = Interval::new(-719_529 * DAY, 2_932_898 * DAY);

/// The years -10000 to 20000: how far evaluation may reach for the origin of a point.
pub const REACHABLE: Interval = Interval::new(-4_371_953 * DAY, 6_585_322 * DAY);

pub fn is_finite(instant: i64) -> bool {
    PAST < instant && instant < FUTURE
}

/// Adds a duration, leaving an infinity as it is.
pub fn plus(instant: i64, duration: i64) -> i64 {
    if is_finite(instant) { instant.saturating_add(duration).clamp(PAST, FUTURE) } else { instant }
}

/// The longest span of which both are multiples.
pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
