//! Slips with zones, daylight saving and months of unequal length.

use crate::check::Checker;
use crate::check::value::{Env, Level, Stream, Value};
use crate::diagnostic::catalogue::lints as codes;
use crate::diagnostic::{Span, suggest};
use crate::plan::{Align, Node, NodeId, Pick, Scalar, Type, Window, WindowId};
use crate::syntax::ast::Expr;
use crate::time::{DAY, Date, Grid, Zone};

impl<'a> Checker<'a> {
    pub(in crate::check) fn lint_zone_name(&mut self, name: &str, span: Span) {
        if name.len() == 3
            && let Some(place) = suggest::zone_of_abbreviation(name)
        {
            self.warn(codes::FIXED_OFFSET_NAME.at(span).with(name).with(place));
        } else if name.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("Etc/GMT"))
            && name[7..].len() > 1
            && !name.ends_with(['0'])
            || name.ends_with("10") && name.contains("GMT")
        {
            self.warn(codes::INVERTED_OFFSET.at(span).with(name));
        }
    }

    pub(in crate::check) fn lint_snap(&mut self, points: Align, windows: Align) {
        if let (Align::Civil { time: 0, tz: from, .. }, Some(to)) = (points, windows.tz())
            && from.zone != to.zone
        {
            self.warn(codes::SNAP_ACROSS_ZONES.at(self.site).with(from.name).with(to.name));
        }
    }

    pub(in crate::check) fn lint_stride_by(&mut self, input: Stream<'a>, grid: Grid, env: Env<'a>) {
        if self.plan[input.node].item != Node::Points(&[]) {
            self.warn(codes::INPUT_IGNORED.at(self.site));
        }
        if matches!(grid, Grid::Elapsed { step, .. } if step % DAY == 0)
            && self.tz(env.scope).is_ok_and(|tz| tz.zone.has_daylight_saving())
        {
            self.warn(codes::ELAPSED_DAYS.at(self.site).with(grid.step() / DAY));
        }
    }

    pub(in crate::check) fn lint_counting(&mut self, input: Stream<'a>, word: &str, anchor: Scalar) {
        if let ("takeLast", Align::Civil { time: 1.., tz, .. }, Some(until)) = (word, input.align, anchor.integer())
            && tz.zone.day_start(tz.zone.day(until)) == until
        {
            self.warn(codes::UNTIL_MIDNIGHT.at(self.site).with(Date::of_day(tz.zone.day(until))));
        }
    }

    pub(in crate::check) fn lint_shift(
        &mut self,
        input: Stream<'a>,
        unit: Value<'a>,
        level: Level<'a>,
        by: Scalar,
        written: &Expr,
    ) {
        if by.integer() == Some(0) {
            return;
        }
        let name = self.text_at(written.span);
        if matches!(unit, Value::Stream(_)) {
            self.warn(codes::SHIFT_BY_SEGMENTS.at(self.site).with(name));
        }
        let is_one_day = matches!(self.plan[level.window].item, Window::Grid(grid) if grid.of_days().is_some());
        let stays_on_the_clock =
            is_one_day && matches!(input.align, Align::Civil { time: 0, .. }) || self.are_window_starts(input.node, level.window);
        let zone = input.align.tz().or(level.grain.tz()).filter(|_| !matches!(input.align, Align::Elapsed { .. } | Align::Any));
        if let Some(tz) = zone.filter(|tz| tz.zone.has_daylight_saving() && !stays_on_the_clock) {
            let hint =
                if level.grain.tz().is_some() && !is_one_day { &codes::HINT_SHIFT_DATES } else { &codes::SHIFT_MOVES_CLOCK.help };
            self.warn(codes::SHIFT_MOVES_CLOCK.at(self.site).with(name).with(tz.name).hint(hint));
        }
        match self.plan[level.window].item {
            Window::Months(zone) if self.reaches_late_dates(input.node, zone) => self.warn(codes::MONTH_OVERFLOW.at(self.site)),
            Window::Group { unit, .. }
                if matches!(self.plan[unit].item, Window::Months(_)) && !self.are_window_starts(input.node, level.window) =>
            {
                self.warn(codes::SHIFT_KEEPS_OFFSET.at(self.site).with(name));
            }
            _ => {}
        }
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

    /// Whether the plan shows points on the 29th or later.
    fn reaches_late_dates(&self, node: NodeId, zone: &Zone) -> bool {
        let is_late = |point: i64| Date::of_day(zone.day(point)).day > 28;
        let verdict = self.supersets(node).find_map(|node| match node {
            Node::Table { points, .. } => Some(points.iter().take(1000).copied().any(is_late)),
            Node::Points(points) => Some(points.iter().filter_map(|point| point.integer()).any(is_late)),
            Node::Select { window, pick, .. } if self.plan[window].facts.pace >= 28 * DAY => Some(match pick {
                Pick::Last => true,
                Pick::Nth(n) => n.integer() > Some(28) && matches!(self.plan[window].item, Window::Months(_)),
            }),
            Node::Filter { test, variable, .. } => self.calendar_sets(test, variable).days.map(|days| days >> 29 != 0),
            _ => None,
        });
        verdict.unwrap_or(false)
    }

    pub(super) fn lint_date_equality(&mut self, kind: Type, constant: Scalar) {
        if let (Type::Point, Align::Civil { time: 1.., tz, .. }, Some(at)) = (kind, self.flowing, constant.integer())
            && tz.zone.day_start(tz.zone.day(at)) == at
        {
            self.warn(codes::DATE_IS_MIDNIGHT.at(self.site).with(Date::of_day(tz.zone.day(at))));
        }
    }
}
