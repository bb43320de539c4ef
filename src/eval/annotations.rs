//! The stretches in which a result may depend on data that does not cover them.

use crate::plan::SourceId;
use crate::time::interval::{holding, merged, overlapping};
use crate::time::{Instant, Interval};

/// The annotations that the language defines, or those with our own doubts added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Language,
    Doubts,
}

/// Annotations in no order.
pub type Entries = Vec<(SourceId, Interval)>;

/// Stretches in doubt, by the table that causes each.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    by_source: Vec<(SourceId, Vec<Interval>)>,
    /// All sources together.
    uncovered: Vec<Interval>,
}

impl FromIterator<(SourceId, Interval)> for Annotations {
    fn from_iter<I: IntoIterator<Item = (SourceId, Interval)>>(entries: I) -> Annotations {
        let mut entries: Vec<_> = entries
            .into_iter()
            .filter(|(_, interval)| !interval.is_empty())
            .collect();
        entries.sort();
        let intervals = |entries: &[(SourceId, Interval)]| {
            merged(entries.iter().map(|&(_, interval)| interval).collect())
        };
        Annotations {
            by_source: entries
                .chunk_by(|a, b| a.0 == b.0)
                .map(|group| (group[0].0, intervals(group)))
                .collect(),
            uncovered: intervals(&entries),
        }
    }
}

impl Annotations {
    pub fn iter(&self) -> impl Iterator<Item = (SourceId, Interval)> {
        self.by_source
            .iter()
            .flat_map(|(source, intervals)| intervals.iter().map(|&interval| (*source, interval)))
    }

    /// The whole of each annotation that overlaps `stretch`.
    pub fn overlapping(&self, stretch: Interval) -> impl Iterator<Item = (SourceId, Interval)> {
        self.by_source.iter().flat_map(move |(source, intervals)| {
            overlapping(intervals, stretch)
                .iter()
                .map(|&interval| (*source, interval))
        })
    }

    /// For each source that has any in `stretch`, the part of it from the first annotation to the last.
    #[inline]
    pub fn hulls_in(&self, stretch: Interval) -> impl Iterator<Item = (SourceId, Interval)> {
        self.by_source
            .iter()
            .filter_map(move |(source, intervals)| {
                let met = overlapping(intervals, stretch);
                Some((*source, met.first()?.join(*met.last()?).meet(stretch)))
            })
    }

    pub fn uncovered(&self) -> &[Interval] {
        &self.uncovered
    }

    pub fn is_empty(&self) -> bool {
        self.uncovered.is_empty()
    }

    pub fn sources(&self) -> usize {
        self.by_source.len()
    }

    pub fn touches(&self, stretch: Interval) -> bool {
        !overlapping(&self.uncovered, stretch).is_empty()
    }

    pub fn at(&self, instant: Instant) -> Option<Interval> {
        holding(&self.uncovered, instant)
    }

    pub fn includes(&self, source: SourceId, interval: Interval) -> bool {
        let found = self
            .by_source
            .binary_search_by_key(&source, |&(source, _)| source);
        found.is_ok_and(|index| {
            holding(&self.by_source[index].1, interval.start)
                .is_some_and(|known| known.encloses(interval))
        })
    }

    /// The stretch around an instant that no annotation touches. It is empty if the instant is annotated.
    pub fn clear_around(&self, instant: Instant) -> Interval {
        let next = self
            .uncovered
            .partition_point(|interval| interval.end <= instant);
        let start = next
            .checked_sub(1)
            .map_or(Interval::ALL.start, |previous| self.uncovered[previous].end);
        let end = self
            .uncovered
            .get(next)
            .map_or(Interval::ALL.end, |next| next.start);
        if instant < end {
            Interval::new(start, end)
        } else {
            Interval::new(instant, instant)
        }
    }

    /// From the first instant that is not annotated to the last.
    pub fn clear_hull(&self) -> Interval {
        let start = self
            .uncovered
            .first()
            .filter(|first| !first.start.is_finite())
            .map_or(Interval::ALL.start, |first| first.end);
        let end = self
            .uncovered
            .last()
            .filter(|last| !last.end.is_finite())
            .map_or(Interval::ALL.end, |last| last.start);
        Interval::new(start, end)
    }
}
