//! Follows a point through a plan: where it came from, or what removed it.

mod absent;
mod present;

use crate::cost;
use crate::diagnostic::catalogue::steps as say;
use crate::diagnostic::render::Lines;
use crate::diagnostic::{Lang, Phrase, Result, Span};
use crate::eval::Evaluator;
use crate::plan::{Body, Node, NodeId, Plan};
use crate::report::Annotation;
use crate::time::label::label;
use crate::time::{Date, Instant, Interval, MILLISECOND, Zone};
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;

const MOST_STEPS_TOLD: usize = 100;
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
        Step {
            line: lines.number(span.start),
            stage: lines.excerpt(span),
            text,
        }
    }
}

/// Walks a plan from its answer back to its data, and notes a step at each stage.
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
        Tracer {
            evaluator,
            plan,
            lines,
            zone,
            lang,
            seen: FxHashSet::default(),
            steps: vec![],
        }
    }

    /// The steps for a body expression on one day, given its answer there.
    pub fn trace(
        mut self,
        body: &Body,
        day: Interval,
        points: &[Instant],
        annotations: &[Annotation],
    ) -> Result<Vec<Step>> {
        let node = body.node;
        let body = body.span;
        for &point in points.iter().take(MAX_ORIGINS) {
            self.present(node, point)?;
        }
        match points.first() {
            None => self.absent(node, day)?,
            Some(&point) if self.steps.is_empty() => self.say_at(
                body,
                &say::GENERATED,
                &[&self.date(point), &self.quoted(body)],
            ),
            Some(_) => {}
        }
        if self.steps.len() > MOST_STEPS_TOLD {
            // The last steps are the ones that decide.
            self.steps.drain(..self.steps.len() - MOST_STEPS_TOLD);
            self.say_at(body, &say::MORE_STEPS, &[]);
            self.steps.rotate_right(1);
        }
        for Annotation { table, .. } in annotations.iter().take(MOST_STEPS_TOLD) {
            let name = crate::report::warnings::table_name(&table.source, self.lang);
            self.say_at(
                body,
                &say::NOT_COVERED,
                &[&self.place(day), &name, &table.covering],
            );
        }
        Ok(self.steps)
    }

    fn say(&mut self, node: NodeId, phrase: &Phrase, args: &[&str]) {
        self.say_at(self.plan[node].span, phrase, args);
    }

    fn say_at(&mut self, span: Span, phrase: &Phrase, args: &[&str]) {
        let step = Step::new(self.lines, span, phrase.fill(self.lang, args));
        if !self
            .steps
            .iter()
            .rev()
            .take(MOST_STEPS_TOLD)
            .any(|known| known.text == step.text)
        {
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
        let start = if stretch.start.is_finite() {
            self.date(stretch.start)
        } else {
            String::new()
        };
        match stretch.end {
            end if !end.is_finite() => format!("{start}.."),
            end if is_midnight(end) => {
                format!("{start}..{}", Date::of_day(self.zone.day(end.previous())))
            }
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
        let named = self
            .plan
            .names
            .iter()
            .find(|&&(named, _)| named == node)
            .map(|&(_, name)| name);
        match (named, self.plan[node].item) {
            (Some(name), _) => format!("`{name}`"),
            (
                _,
                Node::Table {
                    source: Some(source),
                    ..
                },
            ) if !self.plan[source].name.starts_with('(') => {
                format!(
                    "`{}`",
                    self.plan[source]
                        .name
                        .rsplit('.')
                        .next()
                        .unwrap_or_default()
                )
            }
            _ => self.stage(node),
        }
    }

    fn is_new(&mut self, node: NodeId, stretch: Interval) -> Result<bool> {
        self.evaluator
            .budget()
            .spend(cost::STEP_EXPLAINED + self.plan.names.len())?;
        Ok(self.seen.insert((node, stretch)))
    }

    fn has(&mut self, node: NodeId, point: Instant) -> Result<bool> {
        Ok(self
            .evaluator
            .first_in(node, Interval::instant(point))?
            .is_some())
    }
}
