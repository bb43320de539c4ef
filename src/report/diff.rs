//! What an edit does to a set of points.

use super::Outcome;
use crate::time::Instant;

/// How one list of points becomes another.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: Vec<Instant>,
    pub removed: Vec<Instant>,
    pub moved: Vec<(Instant, Instant)>,
}

impl Changes {
    /// Expressions are paired in order. One with no partner is compared with nothing.
    pub fn of_all(before: &[Outcome], after: &[Outcome]) -> Changes {
        let mut all = Changes::default();
        for index in 0..before.len().max(after.len()) {
            let [old, new] =
                [before, after].map(|side| side.get(index).map_or(&[][..], Outcome::instants));
            let changes = Changes::between(old, new);
            all.added.extend(changes.added);
            all.removed.extend(changes.removed);
            all.moved.extend(changes.moved);
        }
        tidy(&mut all.added);
        tidy(&mut all.removed);
        tidy(&mut all.moved);
        all
    }

    /// Between two unchanged points, equal numbers of departures and arrivals pair off as moves.
    pub fn between(mut before: &[Instant], mut after: &[Instant]) -> Changes {
        let mut changes = Changes::default();
        while !before.is_empty() || !after.is_empty() {
            let mut left = 0;
            let mut came = 0;
            while let (Some(old), Some(new)) = (before.get(left), after.get(came))
                && old != new
            {
                if old < new { left += 1 } else { came += 1 }
            }
            if left == before.len() || came == after.len() {
                left = before.len();
                came = after.len();
            }
            if left == came {
                changes
                    .moved
                    .extend(before.iter().copied().zip(after.iter().copied()).take(left));
            } else {
                changes.removed.extend(&before[..left]);
                changes.added.extend(&after[..came]);
            }
            before = before.get(left + 1..).unwrap_or_default();
            after = after.get(came + 1..).unwrap_or_default();
        }
        changes
    }

    pub fn is_empty(&self) -> bool {
        *self == Changes::default()
    }
}

fn tidy<T: Ord>(items: &mut Vec<T>) {
    items.sort();
    items.dedup();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_departure_and_an_arrival_between_the_same_neighbours_are_a_move() {
        let changes = Changes::between(
            &[1, 5, 10, 15, 20].map(Instant),
            &[1, 4, 10, 20, 21, 22].map(Instant),
        );
        assert_eq!(changes.moved, [(Instant(5), Instant(4))]);
        assert_eq!(changes.removed, [Instant(15)]);
        assert_eq!(changes.added, [21, 22].map(Instant));
    }
}
