//! Follows a point through a plan: where it came from, or what removed it.

use super::Annotation;
use crate::diagnostic::catalogue::steps as say;
use crate::diagnostic::render::Lines;
use crate::diagnostic::{Lang, Phrase, Result, Span};
use crate::eval::Evaluator;
use crate::plan::{Body, Counting, Move, Node, NodeId, Pick, Plan, SessionEdge, Window, WindowId};
use crate::syntax::ast::Combinator;
use crate::time::label::label;
use crate::time::{DAY, Date, Instant, Interval, MILLISECOND, Zone};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

const MAX_STEPS: usize = 100;
/// Of the points that land together, this many are followed back.
const MAX_ORIGINS: usize = 3;

/// What one stage did with a point.
#[derive(Serialize, JsonSchema)]
pub struct Step {
    pub line: usize,
    stage: String,
    pub text: String,
}

impl Step {
    pub fn new(lines: &Lines, span: Span, text: String) -> Step {
        Step { line: lines.number(span.start), stage: lines.excerpt(span), text }
    }
}

pub struct Tracer<'t, 'p> {
    evaluator: &'t mut Evaluator<'p>,
    plan: &'p Plan<'p>,
    lines: &'t Lines<'t>,
    zone: &'static Zone,
    lang: Lang,
    seen: FxHashSet<(NodeId, Interval)>,
    steps: Vec<Step>,
}

impl<'t, 'p> Tracer<'t, 'p> {
    pub fn new(
        evaluator: &'t mut Evaluator<'p>,
        plan: &'p Plan<'p>,
        lines: &'t Lines<'t>,
        zone: &'static Zone,
        lang: Lang,
    ) -> Self {
        Tracer { evaluator, plan, lines, zone, lang, seen: FxHashSet::default(), steps: vec![] }
    }

    /// The steps for a body expression on one day, given its answer there.
    pub fn trace(mut self, body: &Body, day: Interval, points: &[Instant], annotations: &[Annotation]) -> Result<Vec<Step>> {
        let (node, body) = (body.node, body.span);
        for &point in points.iter().take(MAX_ORIGINS) {
            self.present(node, point)?;
        }
        match points.first() {
            None => self.absent(node, day)?,
            Some(&point) if self.steps.is_empty() => self.say_at(body, &say::GENERATED, &[&self.date(point), &self.quoted(body)]),
            Some(_) => {}
        }
        if self.steps.len() > MAX_STEPS {
            // The last steps are the ones that decide.
            self.steps.drain(..self.steps.len() - MAX_STEPS);
            self.say_at(body, &say::MORE_STEPS, &[]);
            self.steps.rotate_right(1);
        }
        for Annotation { table, .. } in annotations.iter().take(MAX_STEPS) {
            let name = super::warnings::table_name(&table.source, self.lang);
            self.say_at(body, &say::NOT_COVERED, &[&self.place(day), &name, &table.covering]);
        }
        Ok(self.steps)
    }

    fn say(&mut self, node: NodeId, phrase: &Phrase, args: &[&str]) {
        self.say_at(self.plan[node].span, phrase, args);
    }

    fn say_at(&mut self, span: Span, phrase: &Phrase, args: &[&str]) {
        let step =
            Step::new(self.lines, span, phrase.fill(self.lang, args));
        if !self.steps.iter().rev().take(MAX_STEPS).any(|known| known.text == step.text) {
            self.steps.push(step);
        }
    }

    fn date(&self, point: Instant) -> String {
        label(self.zone, point)
    }

    /// An instant, or the day that a stretch is.
    fn place(&self, stretch: Interval) -> String {
        if stretch.length() == MILLISECOND {
            self.date(stretch.start)
        } else {
            Date::of_day(self.zone.day(stretch.start + stretch.length() / 2)).to_string()
        }
    }

    /// Both ends are included where they are days.
    fn window(&self, stretch: Interval) -> String {
        let is_midnight = |at| self.zone.day_start(self.zone.day(at)) == at;
        let start = if stretch.start.is_finite() { self.date(stretch.start) } else { String::new() };
        match stretch.end {
            end if !end.is_finite() => format!("{start}.."),
            end if is_midnight(end) => format!("{start}..{}", Date::of_day(self.zone.day(end.previous()))),
            end => format!("{start}..{}", self.date(end)),
        }
    }

    fn quoted(&self, span: Span) -> String {
        format!("`{}`", self.lines.excerpt(span))
    }

    fn stage(&self, node: NodeId) -> String {
        self.quoted(self.plan[node].span)
    }

    /// The user's name for a stream, or else its text.
    fn name(&self, node: NodeId) -> String {
        let named = self.plan.names.iter().find(|&&(named, _)| named == node).map(|&(_, name)| name);
        match (named, self.plan[node].item) {
            (Some(name), _) => format!("`{name}`"),
            (_, Node::Table { source: Some(source), .. }) if !self.plan[source].name.starts_with('(') => {
                format!("`{}`", self.plan[source].name.rsplit('.').next().unwrap_or_default())
            }
            _ => self.stage(node),
        }
    }

    fn is_new(&mut self, node: NodeId, stretch: Interval) -> Result<bool> {
        self.evaluator.budget().spend(2_000 + self.plan.names.len())?;
        Ok(self.seen.insert((node, stretch)))
    }

    fn has(&mut self, node: NodeId, point: Instant) -> Result<bool> {
        Ok(self.evaluator.first_in(node, Interval::instant(point))?.is_some())
    }

    /// The part of a nameless union that has a point.
    fn side_holding(&mut self, mut node: NodeId, point: Instant) -> Result<NodeId> {
        while let Node::Set(Combinator::Union, a, b) = self.plan[node].item
            && !self.plan.names.iter().any(|&(named, _)| named == node)
        {
            node = if self.has(a, point)? { a } else { b };
        }
        Ok(node)
    }

    /// Why a node has this point.
    fn present(&mut self, node: NodeId, point: Instant) -> Result<()> {
        if self.is_new(node, Interval::instant(point))? {
            crate::with_stack(|| self.present_by_kind(node, point))
        } else {
            Ok(())
        }
    }

    fn present_by_kind(&mut self, node: NodeId, point: Instant) -> Result<()> {
        let (item, date) = (self.plan[node].item, self.date(point));
        if let Some(input) = item.narrows() {
            self.present(input, point)?;
        }
        match item {
            Node::Ticks { grid, .. } if grid.of_days().is_some() => {}
            Node::Ticks { .. } | Node::Pattern { .. } | Node::Points(_) => {
                self.say(node, &say::GENERATED, &[&date, &self.stage(node)])
            }
            Node::Table { .. } => self.say(node, &say::IN_TABLE, &[&date, &self.name(node)]),
            Node::Set(Combinator::Union, a, b) | Node::Choose { then: a, otherwise: b, .. } => {
                let side = if self.has(a, point)? { a } else { b };
                self.present(side, point)?;
                self.say(node, &say::FROM_SIDE, &[&date, &self.name(side), &self.name(node)]);
            }
            Node::Set(Combinator::Intersect, _, other) => {
                self.present(other, point)?;
                self.say(node, &say::IN_BOTH, &[&date, &self.name(other)]);
            }
            Node::Set(Combinator::Except, _, other) => {
                self.say(node, &say::NOT_EXCLUDED, &[&date, &self.name(other), &self.name(node)])
            }
            Node::Filter { .. } => {
                self.evidence(node, point)?;
                self.say(node, &say::PASSES, &[&date, &self.stage(node)])
            }
            Node::Select { input, window, pick } => self.picked(node, input, window, pick, point)?,
            Node::Move { input, how } => {
                for origin in self.evaluator.origins_of(input, how, point)?.into_iter().take(MAX_ORIGINS) {
                    self.moved(node, input, how, origin)?;
                }
            }
            Node::At { input, days, .. } => {
                let day = self.evaluator.frame(days, point)?.stretch;
                if let Some(origin) = self.evaluator.first_in(input, day)? {
                    self.present(input, origin)?;
                    self.say(node, &say::TIMED, &[&self.date(origin), &date, &self.stage(node)]);
                }
            }
            Node::Count { input, rule, anchor, .. } => {
                let rank = self.evaluator.rank(input, rule, anchor, point)?;
                self.counted(node, rule, rank, point, true)
            }
            Node::Sessions(SessionEdge::Opens, _) => self.say(node, &say::SESSION_OPENS, &[&date]),
            Node::Sessions(SessionEdge::Closes, _) => self.say(node, &say::SESSION_CLOSES, &[&date]),
            Node::Segment { .. } | Node::Members { .. } | Node::Claim { .. } => {}
        }
        Ok(())
    }

    fn picked(&mut self, node: NodeId, input: NodeId, window: WindowId, pick: Pick, point: Instant) -> Result<()> {
        let (frame, date) = (self.evaluator.frame(window, point)?.stretch, self.date(point));
        let is_month_of_days = matches!((self.plan[window].item, self.plan[input].item), (Window::Months(_), Node::Ticks { grid, .. }) if grid.of_days().is_some());
        match pick {
            Pick::Last if is_month_of_days => self.say(node, &say::LAST_OF_MONTH, &[&date]),
            Pick::Last => self.say(node, &say::PICKED_LAST, &[&date, &self.window(frame)]),
            Pick::Nth(n) => {
                let n = self.evaluator.whole(n, 1)?;
                self.say(
                    node,
                    if n == 1 { &say::PICKED_FIRST } else { &say::PICKED },
                    &[&date, &self.window(frame), &n.to_string()],
                );
            }
        }
        Ok(())
    }

    fn counted(&mut self, node: NodeId, rule: Counting, rank: Option<i64>, point: Instant, is_kept: bool) {
        let [kept, skipped, outside] = match rule {
            Counting::TakeLast => [&say::COUNTED_BACK, &say::SKIPPED_BACK, &say::TOO_LATE],
            Counting::Stride | Counting::Take => [&say::COUNTED, &say::SKIPPED, &say::TOO_EARLY],
        };
        match rank {
            Some(rank) => {
                self.say(node, if is_kept { kept } else { skipped }, &[&self.date(point), &self.stage(node), &rank.to_string()])
            }
            None => self.say(node, outside, &[&self.date(point), &self.stage(node)]),
        }
    }

    /// What the streams that a filter's predicate consults say of a point.
    fn evidence(&mut self, node: NodeId, point: Instant) -> Result<()> {
        for (stream, frame) in self.evaluator.consulted(node, point)? {
            let (date, name) = (self.date(point), self.name(stream));
            match self.evaluator.first_in(stream, frame)? {
                Some(witness) if witness == point => self.present(stream, witness)?,
                Some(witness) => {
                    self.present(stream, witness)?;
                    self.say(node, &say::WITNESS, &[&date, &self.date(witness), &name]);
                }
                None if frame.length() < 2 * DAY => self.absent(stream, frame)?,
                None => self.say(node, &say::NO_WITNESS, &[&date, &self.window(frame), &name]),
            }
        }
        Ok(())
    }

    /// What a moving stage does with one of its input points.
    fn moved(&mut self, node: NodeId, input: NodeId, how: Move, origin: Instant) -> Result<()> {
        self.present(input, origin)?;
        let (landing, date) = (self.evaluator.landing(how, origin, Interval::ALL)?, self.date(origin));
        match how {
            Move::Roll { axis, .. } if landing == Some(origin) => self.present(axis, origin)?,
            Move::Roll { axis, .. } => self.absent(axis, Interval::instant(origin))?,
            _ => {}
        }
        match landing {
            Some(landing) if landing == origin => self.say(node, &say::UNMOVED, &[&date, &self.stage(node)]),
            Some(landing) => self.say(node, &say::MOVED, &[&date, &self.date(landing), &self.stage(node)]),
            None => self.say(node, &say::STRANDED, &[&date, &self.stage(node)]),
        }
        Ok(())
    }

    /// Why a node has no point in this day, or at this instant.
    fn absent(&mut self, node: NodeId, stretch: Interval) -> Result<()> {
        if self.is_new(node, stretch)? { crate::with_stack(|| self.absent_by_kind(node, stretch)) } else { Ok(()) }
    }

    fn absent_by_kind(&mut self, node: NodeId, stretch: Interval) -> Result<()> {
        let (item, place) = (self.plan[node].item, self.place(stretch));
        if let Some(input) = item.narrows() {
            let Some(point) = self.evaluator.first_in(input, stretch)? else { return self.absent(input, stretch) };
            self.present(input, point)?;
            self.dropped(node, point)?;
            if self.evaluator.first_in(input, Interval::new(point.next(), stretch.end))?.is_some() {
                self.say(node, &say::LATER_POINTS, &[&place]);
            }
            return Ok(());
        }
        match item {
            Node::Table { .. } => self.say(node, &say::NOT_IN_TABLE, &[&place, &self.name(node)]),
            Node::Set(Combinator::Union, a, b) => {
                self.absent(a, stretch)?;
                self.absent(b, stretch)?;
                self.say(node, &say::FROM_NEITHER, &[&place, &self.name(node)]);
            }
            Node::At { input, days, ticks } => {
                // The day whose tick would fall here, which in another zone may be the one before.
                let tick = ticks.tick(ticks.number_from(stretch.start));
                let day = self.evaluator.frame(days, if stretch.contains(tick) { tick } else { stretch.start })?.stretch;
                let Some(origin) = self.evaluator.first_in(input, day)? else { return self.absent(input, day) };
                self.present(input, origin)?;
                match self.evaluator.first_in(node, day)? {
                    Some(timed) => self.say(node, &say::TIMED, &[&self.date(origin), &self.date(timed), &self.stage(node)]),
                    None => self.say(node, &say::UNDECIDED, &[&self.date(origin), &self.stage(node)]),
                }
            }
            Node::Move { input, how } => self.no_arrival(node, input, how, stretch)?,
            Node::Sessions(_, sessions) => {
                if self.evaluator.first_in(sessions.business_days, stretch)?.is_none() && stretch.length() > MILLISECOND {
                    self.absent(sessions.business_days, stretch)?;
                }
                self.say(
                    node,
                    if let Node::Sessions(SessionEdge::Opens, _) = item { &say::NONE_OPENS } else { &say::NONE_CLOSES },
                    &[&place],
                );
            }
            Node::Ticks { .. } | Node::Pattern { .. } | Node::Points(_) | Node::Choose { .. } => {
                self.say(node, &say::NOT_GENERATED, &[&place, &self.stage(node)])
            }
            Node::Set(..)
            | Node::Filter { .. }
            | Node::Select { .. }
            | Node::Segment { .. }
            | Node::Members { .. }
            | Node::Count { .. }
            | Node::Claim { .. } => {
                unreachable!("it only removes points")
            }
        }
        Ok(())
    }

    fn no_arrival(&mut self, node: NodeId, input: NodeId, how: Move, stretch: Interval) -> Result<()> {
        let (place, own) = (self.place(stretch), self.evaluator.first_in(input, stretch)?);
        if let Some(point) = own {
            self.moved(node, input, how, point)?;
        }
        match (self.evaluator.departure(how, stretch)?, own) {
            (Some(origin), _) if self.place(origin) != place && self.evaluator.first_in(input, origin)?.is_none() => {
                self.absent(input, origin)?;
                self.say(node, &say::NO_ORIGIN, &[&place, &self.stage(node), &self.place(origin)]);
            }
            (_, Some(_)) => {}
            (_, None) => {
                self.absent(input, stretch)?;
                if let Some(axis) = how.axis()
                    && self.evaluator.first_in(axis, stretch)?.is_none()
                {
                    self.absent(axis, stretch)?;
                }
                self.say(node, &say::NO_ARRIVAL, &[&place, &self.stage(node)]);
            }
        }
        Ok(())
    }

    /// Why a stage that only removes points removed this one.
    fn dropped(&mut self, node: NodeId, point: Instant) -> Result<()> {
        let date = self.date(point);
        match self.plan[node].item {
            Node::Set(Combinator::Intersect, _, other) => {
                self.absent(other, Interval::instant(point))?;
                self.say(node, &say::NOT_IN_BOTH, &[&date, &self.name(other)]);
            }
            Node::Set(Combinator::Except, _, other) => {
                let other = self.side_holding(other, point)?;
                self.present(other, point)?;
                self.say(node, &say::EXCLUDED, &[&date, &self.name(other), &self.name(node)]);
            }
            Node::Filter { .. } => {
                self.evidence(node, point)?;
                let phrase = if self.evaluator.can_decide(node, point)? { &say::FAILS } else { &say::UNDECIDED };
                self.say(node, phrase, &[&date, &self.stage(node)]);
            }
            Node::Select { window, .. } if self.evaluator.frame(window, point)?.exists => {
                let frame = self.evaluator.frame(window, point)?.stretch;
                match if frame.is_bounded() { self.evaluator.first_in(node, frame)? } else { None } {
                    Some(other) => {
                        self.say(node, &say::OTHER_PICKED, &[&date, &self.window(frame), &self.stage(node), &self.date(other)])
                    }
                    None if frame.is_bounded() => {
                        self.say(node, &say::NONE_PICKED, &[&date, &self.window(frame), &self.stage(node)])
                    }
                    None => self.say(node, &say::FAILS, &[&date, &self.stage(node)]),
                }
            }
            Node::Count { input, rule, anchor, .. } => {
                let rank = self.evaluator.rank(input, rule, anchor, point)?;
                self.counted(node, rule, rank, point, false)
            }
            Node::Select { .. } | Node::Segment { .. } | Node::Members { .. } | Node::Claim { .. } => {
                self.say(node, &say::IN_NO_WINDOW, &[&date])
            }
            Node::Ticks { .. }
            | Node::Pattern { .. }
            | Node::Table { .. }
            | Node::Points(_)
            | Node::Set(..)
            | Node::Choose { .. }
            | Node::Move { .. }
            | Node::At { .. }
            | Node::Sessions(..) => {
                unreachable!("it has no input to remove points from")
            }
        }
        Ok(())
    }
}
