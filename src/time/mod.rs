//! Instants, civil dates and zones.

mod advance;
pub mod civil;
mod grid;
pub mod interval;
pub mod label;
mod moment;
mod units;
pub mod windows_names;
pub mod zone;

pub use advance::CalendarLength;
pub use civil::Date;
pub use grid::Grid;
pub use interval::Interval;
pub use moment::{Moment, Period};
pub use units::*;
pub use zone::Zone;

/// The Gregorian calendar, weekdays included, repeats after this many days (400 years).
pub const CYCLE_DAYS: i64 = 146_097;

/// The years 0000 to 9999 with a day to spare for zone offsets: where written dates lie.
pub const WRITABLE: Interval =
    Interval::new(Day(-719_529).start_in_utc(), Day(2_932_898).start_in_utc());

/// The years -10000 to 20000: how far evaluation may reach for the origin of a point.
pub const REACHABLE: Interval = Interval::new(
    Day(-4_371_953).start_in_utc(),
    Day(6_585_322).start_in_utc(),
);
