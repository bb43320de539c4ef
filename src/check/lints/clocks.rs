//! Slips with zones and daylight saving.

use crate::check::Checker;
use crate::check::value::{Env, Level, Stream, Value};
use crate::diagnostic::catalogue::lints as codes;
use crate::diagnostic::{Span, suggest};
use crate::plan::{Align, Comparison, Node, NodeId, Pick, Scalar, Term, Type, Window, WindowId};
use crate::syntax::ast::Expr;
use crate::time::{CalendarLength, DAY, Date, Duration, Grid, MIDNIGHT, Zone};

impl<'a> Checker<'a> {
    pub(in crate::check) fn lint_zone_name(&mut self, name: &str, span: Span) {
        if name.len() == 3
            && let Some(place) = suggest::zone_of_abbreviation(name)
        {
            self.warn(codes::FIXED_OFFSET_NAME.at(span).with(name).with(place));
        } else if name.split_at_checked(7).is_some_and(|(start, hours)| {
            start.eq_ignore_ascii_case("Etc/GMT") && hours.parse().is_ok_and(|hours: i8| hours != 0)
        }) {
            self.warn(codes::INVERTED_OFFSET.at(span).with(name));
        }
    }

    pub(in crate::check) fn lint_snap(&mut self, points: Align, windows: Align) {
        if let (Align::Civil { time: MIDNIGHT, tz: from, .. }, Some(to)) = (points, windows.tz())
            && from.zone != to.zone
        {
            self.warn(codes::SNAP_ACROSS_ZONES.at(self.site).with(from.name).with(to.name));
        }
    }

    pub(in crate::check) fn lint_stride_by(&mut self, input: Stream<'a>) {
        if self.plan[input.node].item != Node::Points(&[]) {
            self.warn(codes::INPUT_IGNORED.at(self.site));
        }
    }

    /// A step that gives the same times every day, until the clocks change.
    pub(in crate::check) fn lint_elapsed(&mut self, grid: Grid, width: &Expr, env: Env<'a>) {
        let (Grid::Elapsed { step: step @ Duration(3_600_000..), .. }, false) = (grid, width.span.is_standard()) else { return };
        let Ok(tz) = self.tz(env.scope) else { return };
        if tz.zone.yearly_changes().all(|(era, before)| (era.offset - before.offset).is_multiple_of(step)) {
            return;
        }
        if step.is_multiple_of(DAY) {
            self.warn(codes::ELAPSED_DAYS.at(self.site).with(step / DAY));
        } else if DAY.is_multiple_of(step) {
            self.warn(codes::ELAPSED_HOURS.at(self.site).with(self.text_at(width.span)).with(tz.name));
        }
    }

    /// Steps that end before the clocks next change never drift.
    pub(in crate::check) fn excuse_short_steps(&mut self, stream: NodeId, env: Env<'a>) {
        let Some(input) = self.plan[stream].item.narrows() else { return };
        let Node::Ticks { grid: grid @ Grid::Elapsed { .. }, from } = self.plan[input].item else { return };
        let last = match self.plan[stream].item {
            Node::Take { count, from, .. } => {
                count.integer().zip(from.instant()).map(|(count, from)| grid.tick(grid.number(from) + count))
            }
            Node::Filter { test, .. } => match self.plan.term_of(test) {
                Some(Term::Compare(Comparison::Less | Comparison::AtMost, point, limit))
                    if matches!(self.plan.term_of(point), Some(Term::Variable(_))) =>
                {
                    limit.instant()
                }
                _ => None,
            },
            _ => None,
        };
        if self.tz(env.scope).is_ok_and(|tz| last.is_some_and(|last| tz.zone.era(from).stretch.contains(last))) {
            let written = Some(self.plan[input].span);
            self.plan.warnings.retain(|warning| !(warning.is(&codes::ELAPSED_HOURS) && warning.span == written));
        }
    }

    pub(in crate::check) fn lint_hours(&mut self, unit: Level, frame: Level) {
        if let (Align::Elapsed { .. }, Some(tz)) = (unit.grain, frame.grain.tz())
            && tz.zone.has_daylight_saving()
            && self.plan.calendar_unit(frame.window) == Some((tz.zone, CalendarLength::Days(1)))
        {
            self.warn(codes::HOURS_ELAPSED.at(self.site).with(tz.name));
        }
    }

    pub(in crate::check) fn lint_markers(&mut self, points: Stream<'a>, markers: Stream<'a>) {
        if matches!(points.align, Align::Civil { time: MIDNIGHT, .. })
            && !self.plan[markers.node].facts.dated
            && markers.align.tz().is_none_or(|_| !matches!(markers.align, Align::Civil { time: MIDNIGHT, .. }))
        {
            self.warn(codes::TIMED_MARKERS.at(self.site));
        }
    }

    pub(in crate::check) fn lint_fiscal_year(&mut self, callee: &Expr, function: Value<'a>) {
        let Value::Function(closure) = function else { return };
        if !closure.body.span.is_standard() || !self.text_at(callee.span).ends_with("fiscalYearNo") {
            return;
        }
        if let Ok(Value::Windows(years)) = self.resolve("year", callee.span, closure.env)
            && matches!(self.plan[years.levels[0].window].item, Window::Group { phase, .. } if phase.integer() != Some(3))
        {
            self.warn(codes::FISCAL_YEAR_FROM_APRIL.at(self.site));
        }
    }

    pub(in crate::check) fn lint_counting(&mut self, input: Stream<'a>, word: &str, anchor: Scalar) {
        if let ("takeLast", Align::Civil { time: Duration(1..), tz, .. }, Some(until)) = (word, input.align, anchor.instant())
            && tz.zone.day_start(tz.zone.day(until)) == until
        {
            self.warn(codes::UNTIL_MIDNIGHT.at(self.site).with(Date::of_day(tz.zone.day(until))));
        }
    }

    /// `is_settled` where each landing is checked, or the language's rule was asked for.
    pub(in crate::check) fn lint_shift(
        &mut self,
        input: Stream<'a>,
        unit: Value<'a>,
        level: Level<'a>,
        by: Scalar,
        written: &Expr,
        is_settled: bool,
    ) {
        if by.integer() == Some(0) {
            return;
        }
        let name = self.text_at(written.span);
        if matches!(unit, Value::Stream(_)) {
            self.warn(codes::SHIFT_BY_SEGMENTS.at(self.site).with(name));
        }
        let zone = input.align.tz().or(level.grain.tz()).filter(|_| !matches!(input.align, Align::Elapsed { .. } | Align::Any));
        let Some(tz) = zone.filter(|tz| tz.zone.has_daylight_saving() && !is_settled && !self.stays_on_the_clock(input, level))
        else {
            return;
        };
        if let (Align::Civil { time, .. }, Align::Elapsed { step, .. }, Some(by)) = (input.align, level.grain, by.integer())
            && !passes_a_change(tz.zone, time, step.times(by))
        {
            return;
        }
        self.warn(codes::SHIFT_MOVES_CLOCK.at(self.site).with(name).with(tz.name));
    }

    /// Whether the plan shows that every point starts one of the windows, and so has no offset to keep.
    pub(in crate::check) fn stays_on_the_clock(&self, input: Stream<'a>, level: Level<'a>) -> bool {
        let is_one_day = matches!(self.plan[level.window].item, Window::Grid(grid) if grid.of_days().is_some());
        is_one_day && matches!(input.align, Align::Civil { time: MIDNIGHT, tz, .. } if Some(tz) == level.grain.tz())
            || self.are_window_starts(input.node, level.window)
    }

    /// The streams that a stream only removes points from, itself first.
    pub(super) fn supersets(&self, node: NodeId) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self.plan[node].item), |node| node.narrows().map(|input| self.plan[input].item)).take(16)
    }

    fn are_window_starts(&self, node: NodeId, unit: WindowId) -> bool {
        self.supersets(node).any(|node| match node {
            Node::Snap { window, .. } => self.plan.units_in(window, unit).is_some(),
            Node::Select { input, window, pick: Pick::Nth(n) } => {
                n.integer() == Some(1)
                    && self.plan.units_in(window, unit).is_some()
                    && matches!(self.plan[input].item, Node::Ticks { grid, .. } if grid.of_days().is_some())
            }
            _ => false,
        })
    }

    pub(super) fn lint_date_equality(&mut self, kind: Type, constant: Scalar) {
        if let (Type::Point, Align::Civil { time: Duration(1..), tz, .. }, Some(at)) = (kind, self.flowing, constant.instant())
            && tz.zone.day_start(tz.zone.day(at)) == at
        {
            self.warn(codes::DATE_IS_MIDNIGHT.at(self.site).with(Date::of_day(tz.zone.day(at))));
        }
    }
}

/// Whether going `distance` from this time of day passes the time at which the zone changes its clocks.
fn passes_a_change(zone: &Zone, time: Duration, distance: Duration) -> bool {
    zone.yearly_changes().any(|(era, before)| {
        let [early, late] = [era.offset.min(before.offset), era.offset.max(before.offset)]
            .map(|offset| era.stretch.start.on_clock(offset).since_epoch());
        let ahead = if distance > Duration::ZERO { early - time } else { time - late }.rem_euclid(DAY);
        ahead <= distance.abs() || (time - early).rem_euclid(DAY) < late - early
    })
}
