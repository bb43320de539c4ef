//! Half-open stretches of time, and sets of them.

use super::{Duration, FUTURE, Instant, PAST};

/// A stretch of time: from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Interval {
    pub start: Instant,
    pub end: Instant,
}

impl Interval {
    pub const ALL: Interval = Interval::new(PAST, FUTURE);
    pub const EMPTY: Interval = Interval::new(Instant::EPOCH, Instant::EPOCH);

    pub const fn new(start: Instant, end: Instant) -> Interval {
        Interval { start, end }
    }

    pub fn instant(at: Instant) -> Interval {
        Interval::new(at, at.next())
    }

    /// The smallest interval that holds these sorted points.
    pub fn around(points: &[Instant]) -> Interval {
        match (points.first(), points.last()) {
            (Some(&first), Some(&last)) => Interval::new(first, last.next()),
            _ => Interval::EMPTY,
        }
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn is_bounded(self) -> bool {
        self.start.is_finite() && self.end.is_finite()
    }

    pub fn length(self) -> Duration {
        (self.end - self.start).max(Duration::ZERO)
    }

    pub fn contains(self, at: Instant) -> bool {
        self.start <= at && at < self.end
    }

    pub fn encloses(self, other: Interval) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn overlaps(self, other: Interval) -> bool {
        !self.meet(other).is_empty()
    }

    pub fn meet(self, other: Interval) -> Interval {
        Interval::new(self.start.max(other.start), self.end.min(other.end))
    }

    /// The smallest interval that holds both.
    pub fn join(self, other: Interval) -> Interval {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Interval::new(self.start.min(other.start), self.end.max(other.end)),
        }
    }

    /// The parts before and after `inner`.
    pub fn outside(self, inner: Interval) -> [Interval; 2] {
        [
            Interval::new(PAST, inner.start).meet(self),
            Interval::new(inner.end, FUTURE).meet(self),
        ]
    }

    pub fn widen(self, margin: Duration) -> Interval {
        Interval::new(self.start.plus(-margin), self.end.plus(margin))
    }

    /// The sorted points that lie inside.
    pub fn slice(self, points: &[Instant]) -> &[Instant] {
        let points = &points[points.partition_point(|&p| p < self.start)..];
        &points[..points.partition_point(|&p| p < self.end)]
    }
}

/// The same instants as sorted intervals that neither overlap nor touch.
pub fn merged(mut intervals: Vec<Interval>) -> Vec<Interval> {
    intervals.retain(|interval| !interval.is_empty());
    intervals.sort();
    intervals.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    intervals
}

/// All of time that sorted, disjoint intervals leave out.
pub fn complement(intervals: &[Interval]) -> Vec<Interval> {
    let starts = std::iter::once(PAST).chain(intervals.iter().map(|interval| interval.end));
    let ends = intervals
        .iter()
        .map(|interval| interval.start)
        .chain([FUTURE]);
    starts
        .zip(ends)
        .map(|(start, end)| Interval::new(start, end))
        .filter(|gap| !gap.is_empty())
        .collect()
}

/// Those of some sorted, disjoint intervals that overlap `other`.
pub fn overlapping(intervals: &[Interval], other: Interval) -> &[Interval] {
    let intervals = &intervals[intervals.partition_point(|interval| interval.end <= other.start)..];
    &intervals[..intervals.partition_point(|interval| interval.start < other.end)]
}

/// The one of some sorted, disjoint intervals that holds an instant.
pub fn holding(intervals: &[Interval], at: Instant) -> Option<Interval> {
    overlapping(intervals, Interval::instant(at))
        .first()
        .copied()
}
