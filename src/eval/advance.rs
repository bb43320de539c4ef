//! `advance`, and the check that a `shift` by the same unit lands where it would.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::catalogue::data;
use crate::diagnostic::{Fault, Result, Span};
use crate::plan::{Expected, NodeId, Scalar, WindowId};
use crate::time::label::label;
use crate::time::{
    CalendarLength, DAY, Day, Duration, Instant, Interval, MILLISECOND, REACHABLE, Zone,
};

/// Up to this many days, the origins of a stretch are worked out day by day.
const FEW_DAYS: i64 = 8;

impl Expected {
    /// The refusal of a shift that takes a point elsewhere than was meant.
    pub(super) fn strays(
        self,
        point: Instant,
        landing: Instant,
        meant: Instant,
        stage: Span,
    ) -> Fault {
        let fault = data::SHIFT_STRAYS
            .at(stage)
            .with(label(self.zone, point))
            .with(label(self.zone, landing))
            .with(label(self.zone, meant));
        let word = Span {
            end: stage.start + "shift".len() as u32,
            ..stage
        };
        if self.is_repairable {
            fault.repair(word, "advance")
        } else {
            fault
        }
    }
}

impl Evaluator<'_> {
    /// Input points among which are origins for all that lands in `stretch`.
    pub(super) fn advance_origins(
        &mut self,
        input: NodeId,
        zone: &'static Zone,
        distance: CalendarLength,
        stretch: Interval,
    ) -> Result<Vec<Instant>> {
        let days = distance.origin_days(zone, stretch);
        if days.end - days.start > FEW_DAYS || self.pace(input) >= DAY {
            return self.points(input, zone.days(days.start, days.end));
        }
        let mut points = vec![];
        for day in days.start.until(days.end) {
            let origin = zone.days(day, day + 1);
            let part = even_lag(zone, distance, day).map_or(origin, |lag| {
                Interval::new(stretch.start - lag, stretch.end - lag).meet(origin)
            });
            points.extend(self.points(input, part)?);
        }
        Ok(points)
    }

    /// Of a node that advances its input by days. Only the days on which the clocks change are listed.
    pub(super) fn count_advanced(
        &mut self,
        [node, input]: [NodeId; 2],
        zone: &'static Zone,
        distance: CalendarLength,
        stretch: Interval,
    ) -> Result<i64> {
        let mut count = 0;
        for day in zone.day(stretch.start).until(zone.day(stretch.end) + 1) {
            let part = zone.days(day, day + 1).meet(stretch);
            // A time that is skipped can be pushed into the next day.
            let lag = even_lag(zone, distance, distance.times(-1).after_day(day))
                .filter(|_| zone.days(day - 1, day).length() == DAY);
            count += match lag {
                Some(lag) => self.count(input, Interval::new(part.start - lag, part.end - lag))?,
                None => self.count_by_listing(node, part)?,
            };
        }
        Ok(count)
    }

    /// Checks the points near the range, and those that land in it from however far.
    pub(super) fn audit_strays(
        &mut self,
        input: NodeId,
        window: WindowId,
        by: Scalar,
        expected: Expected,
        stage: Span,
    ) -> Result<()> {
        let Expected { zone, unit, .. } = expected;
        let by = self.whole(by, i64::MIN)?;
        let distance = unit.times(by);
        let arriving = distance.origin_days(zone, self.range.widen(MILLISECOND));
        let arriving = zone.days(arriving.start, arriving.end).meet(REACHABLE);
        // The first that strays is named, and one that the caller asked about says most.
        for stretch in [arriving]
            .into_iter()
            .chain(self.near_range(input).outside(arriving))
        {
            let stretch = stretch.meet(self.hull(input)?);
            if stretch.is_empty() {
                continue;
            }
            // Days differ in length only where the clocks change, between a window's start and its points.
            let whole = self.whole_windows(window, stretch)?;
            let travelled = whole.join(distance.image(zone, whole)).widen(2 * DAY);
            if matches!(unit, CalendarLength::Days(_))
                && zone.era(travelled.start).stretch.encloses(travelled)
            {
                continue;
            }
            for piece in self.pieces(input, stretch)? {
                for point in self.points(input, piece)? {
                    self.budget.spend(cost::LANDING)?;
                    let meant = distance.after(zone, point);
                    let landing = self.shifted(window, point, by)?;
                    if let Some(landing) =
                        landing.filter(|&landing| landing != meant && REACHABLE.contains(meant))
                    {
                        return Err(expected.strays(point, landing, meant, stage));
                    }
                }
            }
        }
        Ok(())
    }
}

/// How far each instant of a day moves, unless the clocks change on that day or on the one where it lands.
fn even_lag(zone: &Zone, distance: CalendarLength, day: Day) -> Option<Duration> {
    let [origin, landing] = [day, distance.after_day(day)].map(|day| zone.days(day, day + 1));
    (origin.length() == DAY && landing.length() == DAY).then(|| landing.start - origin.start)
}
