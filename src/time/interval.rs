//! Half-open stretches of time, and sets of them.

use super::{FUTURE, PAST, is_finite, plus};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Interval {
    pub start: i64,
    pub end: i64,
}

impl Interval {
    pub const ALL: Interval = Interval::new(PAST, FUTURE);
    pub const EMPTY: Interval = Interval::new(0, 0);

    pub const fn new(start: i64, end: i64) -> Interval {
        Interval { start, end }
    }

    pub fn instant(at: i64) -> Interval {
        Interval::new(at, at + 1)
    }

    /// The smallest interval that holds these sorted points.
    pub fn around(points: &[i64]) -> Interval {
        match (points.first(), points.last()) {
            (Some(&first), Some(&last)) => Interval::new(first, last + 1),
            _ => Interval::EMPTY,
        }
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn is_bounded(self) -> bool {
        is_finite(self.start) && is_finite(self.end)
    }

    pub fn length(self) -> i64 {
        (self.end - self.start).max(0)
    }

    pub fn contains(self, at: i64) -> bool {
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
        [Interval::new(PAST, inner.start).meet(self), Interval::new(inner.end, FUTURE).meet(self)]
    }

    pub fn widen(self, margin: i64) -> Interval {
        Interval::new(plus(self.start, -margin), plus(self.end, margin))
    }

    /// The sorted points that lie inside.
    pub fn slice(self, points: &[i64]) -> &[i64] {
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
    let ends = intervals.iter().map(|interval| interval.start).chain([FUTURE]);
    starts.zip(ends).map(|(start, end)| Interval::new(start, end)).filter(|gap| !gap.is_empty()).collect()
}

/// Those of some sorted, disjoint intervals that overlap `other`.
pub fn overlapping(intervals: &[Interval], other: Interval) -> &[Interval] {
    let intervals = &intervals[intervals.partition_point(|interval| interval.end <= other.start)..];
    &intervals[..intervals.partition_point(|interval| interval.start < other.end)]
}

/// The one of some sorted, disjoint intervals that holds an instant.
pub fn holding(intervals: &[Interval], at: i64) -> Option<Interval> {
    overlapping(intervals, Interval::instant(at)).first().copied()
}
