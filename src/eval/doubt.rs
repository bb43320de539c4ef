//! Doubts: the language's annotations, and every other instant that could gain or lose a point once the tables
//! are complete. A report shows them all, but only the language's withhold a point.
//!
//! A point outside every doubt is *sure*. Each rule here bounds a change by the nearest sure points.

use super::annotations::{Entries, Layer};
use super::survey::horizon;
use super::{Annotations, Evaluator};
use crate::diagnostic::Result;
use crate::plan::{Counting, Move, Node, NodeId, Pick, Scalar, SessionEdge, Sessions, SourceId, Way, WindowId};
use crate::time::interval::complement;
use crate::time::{DAY, Duration, FUTURE, Instant, Interval, MILLISECOND, PAST, REACHABLE};
use std::rc::Rc;

/// Once complete, an axis is taken to have a point in any stretch this long.
const AXIS_GAP: Duration = DAY.times(14);

impl Evaluator<'_> {
    /// Over all of time, not only the range.
    pub fn doubts(&mut self, node: NodeId) -> Result<Rc<Annotations>> {
        if let Some(known) = &self.state(node).doubts {
            return Ok(known.clone());
        }
        let mut doubts = self.annotations(node)?;
        if self.plan[node].facts.partial {
            let mut entries = self
                .descend(200, |evaluator| evaluator.doubts_by_kind(node))
                .map_err(|fault| fault.or_at(self.plan[node].span))?;
            self.budget.spend(100 * entries.len())?;
            entries.retain(|&(source, stretch)| !stretch.is_empty() && !doubts.includes(source, stretch));
            if !entries.is_empty() {
                doubts = Rc::new(doubts.iter().chain(entries).collect());
            }
        }
        self.state(node).doubts = Some(Rc::clone(&doubts));
        Ok(doubts)
    }

    fn doubts_by_kind(&mut self, node: NodeId) -> Result<Entries> {
        let item = self.plan[node].item;
        // Most of the language's rules carry its own annotations soundly. Those that move them by windows do not.
        let mut entries = match item {
            Node::Move { input, how: Move::ByWindows { .. } | Move::Advance { .. } } => self.entries(&[input], Layer::Doubts)?,
            _ => self.added_doubts(item.input().as_slice())?,
        };
        match item {
            Node::Ticks { .. } | Node::Pattern { .. } | Node::Points(_) | Node::Table { .. } => {}
            Node::Claim { input, source } => entries = self.unbacked(input, source)?,
            Node::Set(..) => {
                let operands = self.operands(node)?;
                entries = self.added_doubts(&operands)?
            }
            Node::Choose { test, then, otherwise } => {
                let chosen = if self.value(test)? != 0.0 { then } else { otherwise };
                entries = self.added_doubts(&[chosen])?;
            }
            Node::Sessions(_, sessions) => {
                entries = self.entries(&[sessions.sole_opens, sessions.business_days], Layer::Doubts)?;
                if let Node::Sessions(SessionEdge::Closes, _) = item {
                    entries = self.mapped(entries, |evaluator, gap| evaluator.through_session(sessions, gap))?;
                }
            }
            Node::Filter { .. } => entries.extend(self.survey(node, Layer::Doubts)?),
            Node::Segment { drop_edges: false, .. } => {}
            Node::Segment { input, window, .. } | Node::Members { input, window } => {
                entries.extend(self.existence_doubts(input, window)?)
            }
            Node::Select { input, window, pick } => entries = self.selector_doubts(input, window, pick, entries)?,
            Node::Move { input, how } => entries = self.moved_doubts(input, how, entries)?,
            Node::At { input, days, .. } => {
                let doubts = self.doubts(input)?;
                entries = self.mapped(entries, |evaluator, gap| evaluator.at_image(input, &doubts, days, gap))?
            }
            Node::Count { input, rule, count, anchor } => entries = self.counted_doubts(input, rule, count, anchor, entries)?,
        }
        for argument in item.arguments() {
            entries.extend(self.argument_doubts(argument)?);
        }
        Ok(entries)
    }

    pub(super) fn moved_doubts(&mut self, input: NodeId, how: Move, mut entries: Entries) -> Result<Entries> {
        match how {
            Move::Roll { axis, way, within } => entries = self.roll_doubts(input, axis, way, within, entries)?,
            Move::Along { axis, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                let hull = self.hull(axis)?;
                entries = self.mapped(entries, |evaluator, gap| Ok(evaluator.along(axis, gap, by)?.meet(hull)))?;
                let of_axis = self.entries(&[axis], Layer::Doubts)?;
                entries.extend(self.mapped(of_axis, |evaluator, gap| evaluator.stretched(axis, gap, by))?);
            }
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                entries = self.mapped(entries, |evaluator, gap| evaluator.shifted_image(window, gap, by))?;
                if let Some(cut) = self.cut(window) {
                    // A point keeps its offset, which is taken to spill over one window at most.
                    let reach = by.saturating_abs().saturating_add(2);
                    let of_windows = self.window_doubts(window)?.iter().collect();
                    entries.extend(self.mapped(of_windows, |evaluator, gap| {
                        Ok(evaluator.stretched(cut.markers, gap, reach)?.join(evaluator.stretched(cut.markers, gap, -reach)?))
                    })?);
                }
            }
            Move::Advance { zone, unit, by, .. } => {
                let distance = unit.times(self.whole(by, i64::MIN)?);
                entries = self.mapped(entries, |_, gap| Ok(distance.image(zone, gap)))?;
            }
            Move::Snap { window } => entries = self.snap_doubts(input, window, entries)?,
            Move::Rebase { from, to, .. } => entries = self.mapped(entries, |_, gap| Ok(super::moves::rebased(gap, from, to)))?,
        }
        Ok(entries)
    }

    fn counted_doubts(
        &mut self,
        input: NodeId,
        rule: Counting,
        count: Scalar,
        anchor: Scalar,
        mut entries: Entries,
    ) -> Result<Entries> {
        match rule {
            Counting::Stride => {
                let counted = Interval::new(self.instant(anchor)?, FUTURE);
                let end = if self.whole(count, 1)? == 1 { PAST } else { FUTURE };
                entries = onward(entries, counted, end);
            }
            Counting::Take => {
                let anchor = self.instant(anchor)?;
                entries.retain(|(_, gap)| gap.end > anchor);
                if !entries.is_empty() {
                    let steps = self.whole(count, 1)? - 1;
                    let end = self.sure_point_near(input, anchor, steps, Interval::ALL)?.map_or(FUTURE, |last| last.next());
                    entries = onward(entries, Interval::new(anchor, end), end);
                }
            }
            Counting::TakeLast => {
                let end = self.instant(anchor)?.next();
                entries.retain(|(_, gap)| gap.start < end);
                if !entries.is_empty() {
                    let steps = -self.whole(count, 1)?;
                    let start = self.sure_point_near(input, end, steps, Interval::ALL)?.unwrap_or(PAST);
                    entries.iter_mut().for_each(|(_, gap)| *gap = Interval::new(start, gap.end.min(end)));
                }
            }
        }
        Ok(entries)
    }

    /// The doubts that the language's annotations do not hold.
    fn added_doubts(&mut self, nodes: &[NodeId]) -> Result<Entries> {
        let mut entries = vec![];
        for &node in nodes {
            let (all, of_language) = (self.doubts(node)?, self.annotations(node)?);
            if !Rc::ptr_eq(&all, &of_language) {
                entries.extend(all.iter().filter(|&(source, stretch)| !of_language.includes(source, stretch)));
            }
        }
        Ok(entries)
    }

    /// As `seek`, among the sure points.
    fn sure_point(&mut self, node: NodeId, from: Instant, mut steps: i64, within: Interval) -> Result<Option<Instant>> {
        let doubts = self.doubts(node)?;
        let forward = steps >= 0;
        let mut rest = within.meet(if forward { Interval::new(from, FUTURE) } else { Interval::new(PAST, from) });
        while !rest.is_empty() {
            self.budget.spend(20)?;
            let edge = if forward { rest.start } else { rest.end.previous() };
            let doubt = doubts.at(edge);
            let part = doubt.unwrap_or_else(|| doubts.clear_around(edge)).meet(rest);
            rest = if forward { Interval::new(part.end, rest.end) } else { Interval::new(rest.start, part.start) };
            if doubt.is_some() {
                continue;
            }
            let found = self.seek(node, if forward { part.start } else { part.end }, steps, part)?;
            if found.is_some() || rest.is_empty() {
                return Ok(found);
            }
            if !matches!(steps, 0 | -1) {
                steps -= steps.signum() * self.count(node, part)?;
            }
        }
        Ok(None)
    }

    /// As `sure_point`, for a stream that may be silent for ever. Giving up only makes a doubt wider.
    fn sure_point_near(&mut self, node: NodeId, from: Instant, steps: i64, within: Interval) -> Result<Option<Instant>> {
        let near = Interval::instant(from).widen(horizon(self.pace(node)));
        if from.is_finite() { self.sure_point(node, from, steps, within.meet(near)) } else { Ok(None) }
    }

    /// A gap, with the next `steps` sure points after it, or before it if that is negative.
    fn stretched(&mut self, node: NodeId, gap: Interval, steps: i64) -> Result<Interval> {
        Ok(match steps {
            0 => gap,
            1.. => {
                Interval::new(gap.start, self.sure_point(node, gap.end, steps - 1, Interval::ALL)?.map_or(FUTURE, |at| at.next()))
            }
            _ => Interval::new(self.sure_point(node, gap.start, steps, Interval::ALL)?.unwrap_or(PAST), gap.end),
        })
    }

    /// From the sure point before a gap to the one after it, or to an infinity.
    fn between_sure_points(&mut self, node: NodeId, gap: Interval) -> Result<Interval> {
        Ok(Interval::new(
            self.sure_point(node, gap.start, -1, Interval::ALL)?.unwrap_or(PAST),
            self.sure_point(node, gap.end, 0, Interval::ALL)?.unwrap_or(FUTURE),
        ))
    }

    fn has_sure_point(&mut self, node: NodeId, stretch: Interval) -> Result<bool> {
        let doubts = self.doubts(node)?;
        self.has_witness(node, &doubts, self.searchable(node, stretch))
    }

    /// The part of a long stretch that is worth searching.
    fn searchable(&self, node: NodeId, stretch: Interval) -> Interval {
        let edge = if stretch.start.is_finite() { stretch.start } else { stretch.end };
        if self.plan[node].facts.tabular {
            stretch
        } else {
            stretch.meet(Interval::instant(edge.min(REACHABLE.end)).widen(horizon(self.pace(node))))
        }
    }

    /// Whether a stretch has a point, or could have one.
    fn may_have_point(&mut self, mut node: NodeId, stretch: Interval) -> Result<bool> {
        // A stream that only removes points can gain none that its input could not have.
        while !stretch.is_empty() && self.doubts(node)?.touches(stretch) {
            match self.plan[node].item.narrows() {
                Some(input) => node = input,
                None => return Ok(true),
            }
        }
        let stretch = stretch.meet(self.hull(node)?);
        Ok(!stretch.is_empty() && (self.searchable(node, stretch) != stretch || self.any_in(node, stretch)?.is_some()))
    }

    /// A claim is believed within a table's own coverage, and where another table takes over from it.
    /// A table that covers all that it does, and more, is other data and no successor.
    fn unbacked(&mut self, input: NodeId, claim: SourceId) -> Result<Entries> {
        let doubts = self.doubts(input)?;
        let mut parts: Vec<_> = doubts.iter().map(|(part, _)| part).collect();
        parts.dedup();
        let plan = self.plan;
        let extent = |part: SourceId| plan[part].covered.iter().copied().fold(Interval::EMPTY, Interval::join);
        let mut entries = vec![];
        for &part in &parts {
            let own = extent(part);
            let backers = parts.iter().filter(|&&other| extent(other) == own || !extent(other).encloses(own));
            let backed: Vec<_> = backers.flat_map(|&other| plan[other].covered).copied().collect();
            self.budget.spend(20 * (parts.len() + backed.len()))?;
            for gap in complement(&crate::time::interval::merged(backed)) {
                let claimed = crate::time::interval::overlapping(plan[claim].covered, gap);
                for stretch in claimed.iter().map(|claimed| claimed.meet(gap)) {
                    entries.extend(
                        doubts
                            .overlapping(stretch)
                            .filter(|&(source, _)| source == part)
                            .map(|(_, doubt)| (part, doubt.meet(stretch))),
                    );
                }
            }
        }
        Ok(entries)
    }

    /// A gap, with the rest of a session that opened in it.
    pub(super) fn through_session(&mut self, sessions: &Sessions, gap: Interval) -> Result<Interval> {
        if !gap.end.is_finite() {
            return Ok(gap);
        }
        let day_end = sessions.zone.day_start(sessions.zone.day(gap.end.previous()) + 1);
        let close = self.sure_point(sessions.closes, day_end, 0, Interval::ALL)?.unwrap_or(FUTURE);
        let opens_anew = self.has_sure_point(sessions.sole_opens, Interval::new(day_end, close))?;
        Ok(Interval::new(gap.start, if opens_anew { day_end } else { close.plus(MILLISECOND) }))
    }

    /// Where windows could start, end or exist otherwise.
    pub(super) fn window_doubts(&mut self, window: WindowId) -> Result<Rc<Annotations>> {
        if let Some(known) = &self.window_state(window).doubts {
            return Ok(known.clone());
        }
        let mut doubts = self.window_annotations(window)?;
        if self.plan[window].facts.partial {
            let entries = self.descend(50, |evaluator| evaluator.count_doubts(window))?;
            doubts = Rc::new(doubts.iter().chain(entries).collect());
        }
        self.window_state(window).doubts = Some(doubts.clone());
        Ok(doubts)
    }

    /// Where there could be more windows or fewer.
    pub(super) fn count_doubts(&mut self, window: WindowId) -> Result<Entries> {
        let mut entries = self.marker_doubts(window)?;
        entries.extend(self.occupancy_doubts(window)?);
        Ok(entries)
    }

    fn marker_doubts(&mut self, window: WindowId) -> Result<Entries> {
        self.entries(self.cut(window).map(|cut| cut.markers).as_slice(), Layer::Doubts)
    }

    /// With `empties: drop`, the windows that could lose their last point or gain a first.
    fn occupancy_doubts(&mut self, window: WindowId) -> Result<Entries> {
        let Some((markers, points)) = self.cut(window).and_then(|cut| Some((cut.markers, cut.occupied?))) else {
            return Ok(vec![]);
        };
        let entries = self.entries(&[markers, points], Layer::Doubts)?;
        self.mapped(entries, |evaluator, gap| {
            let mut whole = evaluator.between_sure_points(markers, gap)?;
            if evaluator.has_sure_point(points, Interval::new(whole.start, gap.start))? {
                whole.start = gap.start;
            }
            if evaluator.has_sure_point(points, Interval::new(gap.end, whole.end))? {
                whole.end = gap.end;
            }
            Ok(whole)
        })
    }

    /// Where a point of `input` could come to lie in a window, or in none.
    fn existence_doubts(&mut self, input: NodeId, window: WindowId) -> Result<Entries> {
        let Some(cut) = self.cut(window) else { return Ok(vec![]) };
        let of_markers = self.marker_doubts(window)?;
        let mut entries = self.mapped(of_markers, |evaluator, gap| {
            let around = evaluator.between_sure_points(cut.markers, gap)?;
            Ok(if around.is_bounded() { Interval::EMPTY } else { Interval::new(gap.start, around.end) })
        })?;
        entries.extend(self.foreign_occupancy_doubts(input, window)?);
        Ok(entries)
    }

    /// A point keeps its own window occupied, so only those of another stream can find theirs gone.
    fn foreign_occupancy_doubts(&mut self, input: NodeId, window: WindowId) -> Result<Entries> {
        match self.cut(window).and_then(|cut| cut.occupied) {
            Some(points) if !self.plan.proves_subset(input, points) => self.occupancy_doubts(window),
            _ => Ok(vec![]),
        }
    }

    /// A pick from the start is settled by enough sure points before it, and the last by one after it.
    fn selector_doubts(&mut self, input: NodeId, window: WindowId, pick: Pick, of_input: Entries) -> Result<Entries> {
        let steps = match pick {
            Pick::Nth(n) => self.whole(n, 1)? - 1,
            Pick::Last => -1,
        };
        let mut entries = self.mapped(of_input, |evaluator, gap| {
            let mut image = gap;
            if let Some(frame) = evaluator.window_at(window, gap.start)? {
                image.start = match (pick, evaluator.sure_pick(input, frame, steps)?) {
                    (Pick::Nth(_), Some(sure)) if sure < gap.start => frame.end,
                    (Pick::Nth(_), _) => gap.start,
                    (Pick::Last, sure) => sure.unwrap_or(frame.start),
                };
            }
            if let Some(frame) = evaluator.window_at(window, gap.end.plus(-MILLISECOND))? {
                image.end = match (pick, evaluator.sure_pick(input, frame, steps)?) {
                    (Pick::Last, Some(sure)) if sure >= gap.end => frame.start,
                    (Pick::Last, _) => gap.end,
                    (Pick::Nth(_), sure) => sure.map_or(frame.end, |sure| sure.next()),
                };
            }
            Ok(image)
        })?;
        let Some(cut) = self.cut(window) else { return Ok(entries) };
        let of_markers = self.marker_doubts(window)?;
        entries.extend(self.mapped(of_markers, |evaluator, gap| {
            let around = evaluator.between_sure_points(cut.markers, gap)?;
            Ok(match pick {
                Pick::Nth(_) => {
                    let sure = evaluator.sure_point_near(input, gap.end, steps, around)?;
                    Interval::new(gap.start, sure.map_or(around.end, |sure| sure.next()))
                }
                Pick::Last => {
                    Interval::new(evaluator.sure_point_near(input, gap.start, -1, around)?.unwrap_or(around.start), gap.end)
                }
            })
        })?);
        entries.extend(self.existence_doubts(input, window)?);
        Ok(entries)
    }

    fn window_at(&mut self, window: WindowId, at: Instant) -> Result<Option<Interval>> {
        let frame = at.is_finite().then(|| self.frame(window, at)).transpose()?;
        Ok(frame.filter(|frame| frame.exists).map(|frame| frame.stretch))
    }

    /// What a selector would pick from the sure points of a window.
    fn sure_pick(&mut self, input: NodeId, frame: Interval, steps: i64) -> Result<Option<Instant>> {
        self.sure_point_near(input, if steps < 0 { frame.end } else { frame.start }, steps, frame)
    }

    fn snap_doubts(&mut self, input: NodeId, window: WindowId, mut of_input: Entries) -> Result<Entries> {
        // The language leaves out the start of a window in which an annotation ends.
        for (source, gap) in self.annotations(input)?.iter().filter(|(_, gap)| gap.end.is_finite()) {
            of_input.extend((self.frame(window, gap.end)?.stretch.start != gap.end).then_some((source, gap)));
        }
        let mut entries = self.mapped(of_input, |evaluator, gap| {
            let mut image = gap;
            if gap.start.is_finite() {
                let frame = evaluator.frame(window, gap.start)?.stretch;
                image.start = if evaluator.has_sure_point(input, frame)? { frame.end } else { frame.start };
            }
            if gap.end.is_finite() {
                let frame = evaluator.frame(window, gap.end.previous())?.stretch;
                image.end = if evaluator.has_sure_point(input, frame)? { frame.start } else { frame.start.plus(MILLISECOND) };
            }
            Ok(image)
        })?;
        let Some(cut) = self.cut(window) else { return Ok(entries) };
        for (source, gap) in self.marker_doubts(window)? {
            let around = self.between_sure_points(cut.markers, gap)?;
            if !self.may_have_point(input, Interval::new(gap.start, around.end))? {
                continue;
            }
            entries.push((source, gap));
            if around.start.is_finite() && !self.has_sure_point(input, Interval::new(around.start, gap.start))? {
                entries.push((source, Interval::instant(around.start)));
            }
        }
        let of_occupancy = self.foreign_occupancy_doubts(input, window)?;
        entries.extend(self.mapped(of_occupancy, |evaluator, gap| evaluator.whole_windows(window, gap))?);
        Ok(entries)
    }

    fn roll_doubts(
        &mut self,
        input: NodeId,
        axis: NodeId,
        way: Way,
        within: Option<WindowId>,
        of_input: Entries,
    ) -> Result<Entries> {
        let may_roll = |wanted| way == wanted || within.is_some();
        let hull = self.hull(axis)?;
        let mut entries = self.mapped(of_input, |evaluator, gap| {
            let last = gap.end.plus(-MILLISECOND);
            let start = if may_roll(Way::Preceding) {
                evaluator.step(axis, gap.start.plus(MILLISECOND), -1)
            } else {
                evaluator.step(axis, gap.start, 0)
            };
            let end = if may_roll(Way::Following) { evaluator.step(axis, last, 0) } else { evaluator.step(axis, gap.end, -1) };
            Ok(Interval::new(start?, end?.plus(MILLISECOND)).meet(hull))
        })?;
        for (source, gap) in self.entries(&[axis], Layer::Doubts)? {
            entries.push((source, gap));
            let Interval { start: before, end: after } = self.between_sure_points(axis, gap)?;
            // A point that may turn back can come from either side of the gap.
            let crossing = if within.is_some() { Interval::new(before.plus(MILLISECOND), after) } else { gap };
            if may_roll(Way::Following) && after.is_finite() {
                let start = self.step(axis, after, -1)?.min(after - AXIS_GAP).max(before).plus(MILLISECOND);
                if self.may_have_point(input, Interval::new(start, crossing.end))?
                    && !self.has_sure_point(input, Interval::new(crossing.end, after.next()))?
                {
                    entries.push((source, Interval::instant(after)));
                }
            }
            if may_roll(Way::Preceding) && before.is_finite() {
                let end = self.step(axis, before.next(), 0)?.max(before + AXIS_GAP).min(after);
                if self.may_have_point(input, Interval::new(crossing.start, end))?
                    && !self.has_sure_point(input, Interval::new(before, crossing.start))?
                {
                    entries.push((source, Interval::instant(before)));
                }
            }
        }
        if let Some(window) = within {
            // Another edge of the window can turn a point the other way.
            let of_markers = self.marker_doubts(window)?;
            entries.extend(self.mapped(of_markers, |evaluator, gap| {
                let around = evaluator.between_sure_points(axis, gap)?;
                Ok(Interval::new(around.start, around.end.plus(MILLISECOND)))
            })?);
        }
        Ok(entries)
    }

    /// A stretch that holds wherever a shift takes an instant of `stretch`, those that spill over included.
    fn shifted_image(&mut self, window: WindowId, stretch: Interval, by: i64) -> Result<Interval> {
        let mut image = Interval::ALL;
        if REACHABLE.contains(stretch.start) {
            let next_window = self.frame(window, stretch.start)?.stretch.end;
            let landings = [stretch.start, if stretch.contains(next_window) { next_window } else { stretch.start }];
            image.start = FUTURE;
            for origin in landings {
                image.start = image.start.min(self.shifted(window, origin, by)?.unwrap_or(PAST));
            }
        }
        if REACHABLE.contains(stretch.end) {
            let mut origin = stretch.end.previous();
            image.end = PAST;
            for _ in 0..=self.spill(window) {
                let landing = self.shifted(window, origin, by)?;
                // An instant that has no window to land in is beyond the last one, or before the first.
                image.end = image.end.max(landing.map_or(if by > 0 { FUTURE } else { origin }, |landing| landing.next()));
                origin = self.frame(window, origin)?.stretch.start.plus(-MILLISECOND);
                if !stretch.meet(REACHABLE).contains(origin) {
                    break;
                }
            }
        }
        Ok(image)
    }
}

/// The gaps that touch what is counted, each from there until at least `end`.
fn onward(mut entries: Entries, counted: Interval, end: Instant) -> Entries {
    entries.retain(|(_, gap)| gap.overlaps(counted));
    for (_, gap) in &mut entries {
        *gap = Interval::new(gap.start, gap.end.max(end)).meet(counted);
    }
    entries
}
