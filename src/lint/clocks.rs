//! Slips with zones and daylight saving.

use super::Linter;
use crate::check::Flow;
use crate::diagnostic::catalogue::lints as codes;
use crate::diagnostic::{Span, suggest};
use crate::plan::{
    Align, Comparison, Counting, NamedZone, Node, NodeId, Scalar, Term, Window, WindowId,
};
use crate::time::{CalendarLength, DAY, Date, Duration, Grid, HOUR, Instant, MIDNIGHT, Zone};

/// The months from January to April, when a fiscal year starts.
const FISCAL_PHASE: i64 = 3;

impl Linter<'_, '_> {
    pub(super) fn zone_name(&mut self, name: &str, span: Span) {
        let is_inverted = |(start, hours): (&str, &str)| {
            start.eq_ignore_ascii_case("Etc/GMT") && hours.parse().is_ok_and(|hours: i8| hours != 0)
        };
        if name.len() == 3
            && let Some(place) = suggest::zone_of_abbreviation(name)
        {
            self.warn(codes::FIXED_OFFSET_NAME.at(span).with(name).with(place));
        } else if name
            .split_at_checked("Etc/GMT".len())
            .is_some_and(is_inverted)
        {
            self.warn(codes::INVERTED_OFFSET.at(span).with(name));
        }
    }

    pub(super) fn snap(&mut self, span: Span, points: Align, windows: Align) {
        if let (
            Align::Civil {
                time: MIDNIGHT,
                tz: from,
                ..
            },
            Some(to),
        ) = (points, windows.tz())
            && from.zone != to.zone
        {
            self.warn(
                codes::SNAP_ACROSS_ZONES
                    .at(span)
                    .with(from.name)
                    .with(to.name),
            );
        }
    }

    /// A step that gives the same times every day, until the clocks change.
    pub(super) fn steps(
        &mut self,
        span: Span,
        width: Span,
        step: Duration,
        ticks: Option<NodeId>,
        tz: NamedZone,
    ) {
        if step < HOUR
            || tz
                .zone
                .yearly_changes()
                .all(|(era, before)| (era.offset - before.offset).is_multiple_of(step))
        {
            return;
        }
        if ticks.is_some_and(|ticks| self.ends_before_a_change(ticks, tz.zone)) {
            return;
        }
        if step.is_multiple_of(DAY) {
            self.warn(codes::ELAPSED_DAYS.at(span).with(step / DAY));
        } else if DAY.is_multiple_of(step) {
            self.warn(codes::ELAPSED_HOURS.at(span).quoting(width).with(tz.name));
        }
    }

    /// Whether a stage ends these ticks before the clocks next change, so that they never drift.
    fn ends_before_a_change(&self, ticks: NodeId, zone: &Zone) -> bool {
        let Node::Ticks { grid, from } = self.plan[ticks].item else {
            return false;
        };
        // A stage is added to the plan soon after its input.
        let stages = self.plan.nodes.entries[ticks.0 as usize..]
            .iter()
            .take(16)
            .map(|entry| entry.item);
        let ends = stages
            .filter(|stage| stage.input() == Some(ticks))
            .filter_map(|stage| self.last_tick(grid, stage));
        ends.min()
            .is_some_and(|last| zone.era(from).stretch.contains(last))
    }

    /// An instant after which a stage keeps none of a grid's ticks.
    fn last_tick(&self, grid: Grid, stage: Node) -> Option<Instant> {
        match stage {
            Node::Count {
                rule: Counting::Take,
                count,
                anchor,
                ..
            } => Some(grid.tick(grid.number(anchor.instant()?) + count.integer()?)),
            Node::Filter { test, .. } => match self.plan.term_of(test)? {
                Term::Compare(Comparison::Less | Comparison::AtMost, point, limit) => limit
                    .instant()
                    .filter(|_| matches!(self.plan.term_of(point), Some(Term::Variable(_)))),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn hours(
        &mut self,
        span: Span,
        unit: Align,
        frame: WindowId,
        tz: Option<NamedZone>,
    ) {
        if let (Align::Elapsed { .. }, Some(tz)) = (unit, tz)
            && tz.zone.has_daylight_saving()
            && self.plan.calendar_unit(frame) == Some((tz.zone, CalendarLength::Days(1)))
        {
            self.warn(codes::HOURS_ELAPSED.at(span).with(tz.name));
        }
    }

    pub(super) fn markers(&mut self, span: Span, points: Flow, markers: Flow) {
        let is_days = |align| matches!(align, Align::Civil { time: MIDNIGHT, .. });
        if is_days(points.align) && !is_days(markers.align) && !self.plan[markers.node].facts.dated
        {
            self.warn(codes::TIMED_MARKERS.at(span));
        }
    }

    pub(super) fn fiscal_year(&mut self, span: Span, years: WindowId) {
        if matches!(self.plan[years].item, Window::Group { phase, .. } if phase.integer() != Some(FISCAL_PHASE))
        {
            self.warn(codes::FISCAL_YEAR_FROM_APRIL.at(span));
        }
    }

    pub(super) fn until(&mut self, span: Span, points: Align, take_last: NodeId) {
        if let Node::Count { anchor, .. } = self.plan[take_last].item
            && let Some(date) = anchor
                .instant()
                .and_then(|until| date_before_points(until, points))
        {
            self.warn(codes::UNTIL_MIDNIGHT.at(span).with(date));
        }
    }

    pub(super) fn unchecked_shift(
        &mut self,
        span: Span,
        unit: Span,
        points: Align,
        grain: Align,
        by: Scalar,
    ) {
        let zone = points
            .tz()
            .or(grain.tz())
            .filter(|_| !matches!(points, Align::Elapsed { .. } | Align::Any));
        let Some(tz) = zone.filter(|tz| tz.zone.has_daylight_saving()) else {
            return;
        };
        if let (Align::Civil { time, .. }, Align::Elapsed { step, .. }, Some(by)) =
            (points, grain, by.integer())
            && !passes_a_change(tz.zone, time, step.times(by))
        {
            return;
        }
        self.warn(
            codes::SHIFT_MOVES_CLOCK
                .at(span)
                .quoting(unit)
                .with(tz.name),
        );
    }
}

/// The date that an instant starts, where the points that it is held against come later in their days.
pub fn date_before_points(at: Instant, points: Align) -> Option<Date> {
    let Align::Civil { time, tz, .. } = points else {
        return None;
    };
    (time != MIDNIGHT && tz.zone.starts_day(at)).then(|| Date::of_day(tz.zone.day(at)))
}

/// Whether going `distance` from this time of day passes the time at which the zone changes its clocks.
fn passes_a_change(zone: &Zone, time: Duration, distance: Duration) -> bool {
    zone.yearly_changes().any(|(era, before)| {
        let early = era
            .stretch
            .start
            .on_clock(era.offset.min(before.offset))
            .time();
        let jump = (era.offset - before.offset).abs();
        let ahead = if distance > Duration::ZERO {
            early - time
        } else {
            time - early - jump
        };
        ahead.rem_euclid(DAY) <= distance.abs() || (time - early).rem_euclid(DAY) < jump
    })
}
