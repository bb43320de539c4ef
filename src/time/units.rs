//! The kinds of number that time is measured in. Each is an `i64` that only mixes with the others where that has a meaning.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

/// Milliseconds since 1970-01-01T00:00 UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(pub i64);

impl Hash for Instant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }

    /// A sample tells long tables apart.
    fn hash_slice<H: Hasher>(points: &[Instant], state: &mut H) {
        points
            .iter()
            .step_by(1 + points.len() / 32)
            .for_each(|point| point.hash(state));
    }
}

/// Elapsed milliseconds. A time of day is the duration since the clock read midnight, and an offset the clock's lead on UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Duration(pub i64);

/// A date, counted from 1970-01-01. Adding a plain number moves by that many days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Day(pub i64);

/// What a wall clock reads, as milliseconds since it read 1970-01-01T00:00. Only a zone can say when that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Wall(pub i64);

pub const MILLISECOND: Duration = Duration(1);
pub const SECOND: Duration = Duration(1000);
pub const MINUTE: Duration = SECOND.times(60);
pub const HOUR: Duration = MINUTE.times(60);
pub const DAY: Duration = HOUR.times(24);
/// The time of day at which a day starts.
pub const MIDNIGHT: Duration = Duration::ZERO;

/// Stand-ins for the two infinities, small enough that adding a few of them cannot overflow.
pub const PAST: Instant = Instant(-(1 << 60));
pub const FUTURE: Instant = Instant(1 << 60);

impl Instant {
    pub const EPOCH: Instant = Instant(0);

    pub fn now() -> Instant {
        Instant(jiff::Timestamp::now().as_millisecond())
    }

    pub fn is_finite(self) -> bool {
        PAST < self && self < FUTURE
    }

    /// Adds a duration of any size, leaving an infinity as it is.
    #[inline]
    pub fn plus(self, duration: Duration) -> Instant {
        if self.is_finite() {
            Instant(self.0.saturating_add(duration.0)).clamp(PAST, FUTURE)
        } else {
            self
        }
    }

    /// The end of a stretch whose last instant this is.
    #[inline]
    pub fn next(self) -> Instant {
        self + MILLISECOND
    }

    /// The last instant of a stretch that ends here.
    #[inline]
    pub fn previous(self) -> Instant {
        self - MILLISECOND
    }

    pub fn since_epoch(self) -> Duration {
        Duration(self.0)
    }

    /// What a clock with this offset reads.
    #[inline]
    pub fn on_clock(self, offset: Duration) -> Wall {
        Wall(self.0 + offset.0)
    }

    /// As a predicate holds it. Every reachable instant is exact.
    #[inline]
    pub fn to_value(self) -> f64 {
        self.0 as f64
    }

    #[inline]
    pub fn of_value(value: f64) -> Instant {
        Instant(value as i64)
    }
}

impl Duration {
    pub const ZERO: Duration = Duration(0);
    /// Longer than any finite stretch.
    pub const ENDLESS: Duration = Duration(1 << 61);

    /// Stops at `ENDLESS`, in either direction.
    pub const fn times(self, count: i64) -> Duration {
        let product = self.0.saturating_mul(count);
        if product.unsigned_abs() > Duration::ENDLESS.0 as u64 {
            Duration(Duration::ENDLESS.0 * product.signum())
        } else {
            Duration(product)
        }
    }

    pub fn abs(self) -> Duration {
        Duration(self.0.abs())
    }

    /// How many whole `unit`s, rounded down.
    #[inline]
    pub fn div_euclid(self, unit: Duration) -> i64 {
        self.0.div_euclid(unit.0)
    }

    #[inline]
    pub fn rem_euclid(self, unit: Duration) -> Duration {
        Duration(self.0.rem_euclid(unit.0))
    }

    pub fn is_multiple_of(self, unit: Duration) -> bool {
        self.0 % unit.0 == 0
    }

    /// The longest duration of which both are multiples.
    pub fn gcd(self, other: Duration) -> Duration {
        Duration(gcd(self.0, other.0))
    }
}

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// Of two positive numbers. It stops at the largest that there is.
pub fn lcm(a: i64, b: i64) -> i64 {
    (a / gcd(a, b)).saturating_mul(b)
}

impl Day {
    #[inline]
    pub const fn at(self, time: Duration) -> Wall {
        Wall(self.0 * DAY.0 + time.0)
    }

    pub const fn start_in_utc(self) -> Instant {
        Instant(self.0 * DAY.0)
    }

    /// This day and each after it, up to but without `end`.
    pub fn until(self, end: Day) -> impl Iterator<Item = Day> + Clone {
        (self.0..end.0).map(Day)
    }
}

impl Wall {
    #[inline]
    pub fn day(self) -> Day {
        Day(self.0.div_euclid(DAY.0))
    }

    #[inline]
    pub fn time(self) -> Duration {
        Duration(self.0.rem_euclid(DAY.0))
    }

    pub fn since_epoch(self) -> Duration {
        Duration(self.0)
    }

    /// When a clock with this offset reads so.
    #[inline]
    pub fn at_offset(self, offset: Duration) -> Instant {
        Instant(self.0 - offset.0)
    }
}

/// `Left op Right = Output`, on the numbers inside.
macro_rules! operators {
    ($($trait:ident $method:ident: $left:ty, $right:ty => $output:ty, |$a:ident, $b:ident| $result:expr;)*) => {$(
        impl $trait<$right> for $left {
            type Output = $output;

            #[inline]
            fn $method(self, $b: $right) -> $output {
                let $a = self;
                $result
            }
        }
    )*};
}

operators! {
    Add add: Instant, Duration => Instant, |a, b| Instant(a.0 + b.0);
    Sub sub: Instant, Duration => Instant, |a, b| Instant(a.0 - b.0);
    Sub sub: Instant, Instant => Duration, |a, b| Duration(a.0 - b.0);
    Add add: Wall, Duration => Wall, |a, b| Wall(a.0 + b.0);
    Sub sub: Wall, Duration => Wall, |a, b| Wall(a.0 - b.0);
    Sub sub: Wall, Wall => Duration, |a, b| Duration(a.0 - b.0);
    Add add: Day, i64 => Day, |a, b| Day(a.0 + b);
    Sub sub: Day, i64 => Day, |a, b| Day(a.0 - b);
    Sub sub: Day, Day => i64, |a, b| a.0 - b.0;
    Add add: Duration, Duration => Duration, |a, b| Duration(a.0 + b.0);
    Sub sub: Duration, Duration => Duration, |a, b| Duration(a.0 - b.0);
    Mul mul: Duration, i64 => Duration, |a, b| Duration(a.0 * b);
    Mul mul: i64, Duration => Duration, |a, b| Duration(a * b.0);
    Div div: Duration, i64 => Duration, |a, b| Duration(a.0 / b);
    Div div: Duration, Duration => i64, |a, b| a.0 / b.0;
    Rem rem: Duration, Duration => Duration, |a, b| Duration(a.0 % b.0);
}

impl Neg for Duration {
    type Output = Duration;

    fn neg(self) -> Duration {
        Duration(-self.0)
    }
}
