//! Answers, and the forms in which they are handed over.

pub mod diff;
pub mod export;
pub mod json;
pub mod why;

use crate::budget::Budget;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::diagnostic::render::Lines;
use crate::eval::Evaluator;
use crate::plan::{Align, Body, NamedZone, Plan, Source, Type};
use crate::time::label::edge_label;
use crate::time::{Date, Interval};
use std::borrow::Cow;

pub struct Report<'a> {
    pub source: &'a str,
    /// Monday is 0.
    pub week_start: usize,
    pub tz: NamedZone<'a>,
    pub from: Date,
    pub to: Date,
    pub search: Option<Search>,
    pub results: Vec<Outcome<'a>>,
    pub coverage: Vec<&'a Source<'a>>,
    pub warnings: Vec<String>,
}

/// What `next` was asked.
#[derive(Clone, Copy)]
pub struct Search {
    pub requested: usize,
    pub horizon_years: i32,
}

/// One body expression's answer.
pub struct Outcome<'a> {
    pub source: Cow<'a, str>,
    pub line: usize,
    /// The twelve hex digits of its UID.
    pub fingerprint: u64,
    pub points: Vec<i64>,
    pub annotations: Vec<Annotation<'a>>,
    pub labels: Option<Vec<Option<Cow<'a, str>>>>,
    pub stages: Option<Vec<StageCount>>,
    pub align: Align<'a>,
}

#[derive(Clone, Copy)]
pub struct Annotation<'a> {
    pub span: Interval,
    pub source: &'a Source<'a>,
}

pub struct StageCount {
    pub text: String,
    pub count: i64,
    pub ends: Option<(i64, i64)>,
    pub windows: Option<i64>,
    pub annotations: usize,
}

/// How to read a plan's answers for one range.
pub struct Reading<'a> {
    pub plan: &'a Plan<'a>,
    pub lines: &'a Lines<'a>,
    pub tz: NamedZone<'a>,
    pub range: Interval,
    pub explain: bool,
    /// For all results together.
    pub max_points: usize,
}

impl<'a> Reading<'a> {
    /// Every body expression's answer, with points only from `listed`.
    pub fn outcomes(&self, evaluator: &mut Evaluator<'a>, listed: Interval) -> Result<Vec<Outcome<'a>>> {
        let (mut outcomes, mut room) = (vec![], self.max_points);
        for (index, (body, align)) in self.plan.bodies.iter().enumerate() {
            let too_many = || limits::TOO_MANY_POINTS.at(body.span).with(self.max_points);
            let points = evaluator.points_up_to(body.node, listed, room)?.ok_or_else(too_many)?;
            room -= points.len();
            let source = self.lines.spanned(body.span).trim();
            let source = if source.contains('\r') { Cow::Owned(source.replace('\r', "")) } else { Cow::Borrowed(source) };
            let labels = self.labels(evaluator, body, &points)?;
            let label_bytes: usize = labels.iter().flatten().flatten().map(|label| label.len()).sum();
            // What is written out is work too.
            evaluator.budget().spend(12 * points.len() + 4 * (source.len() + label_bytes))?;
            outcomes.push(Outcome {
                line: self.lines.number(body.span.start),
                fingerprint: fingerprint(&[itoa::Buffer::new().format(index), "\0", &source, "\0", self.tz.name]),
                annotations: self.annotations(evaluator, body.node)?,
                stages: self.explain.then(|| self.stages(evaluator, body)).transpose()?,
                align: *align,
                source,
                points,
                labels,
            });
        }
        Ok(outcomes)
    }

    /// The last body expression's points and annotations, from a run of their own.
    pub fn last_answer(&self, budget: &'a Budget<'a>, steps_per_point: usize) -> Result<(Vec<i64>, Vec<Annotation<'a>>)> {
        let node = self.plan.last_body().node;
        Evaluator::run(self.plan, self.range, self.tz.zone, budget, |evaluator| {
            let too_many = || limits::TOO_MANY_POINTS.nowhere().with(self.max_points);
            let points = evaluator.points_up_to(node, self.range, self.max_points)?.ok_or_else(too_many)?;
            budget.spend(steps_per_point * points.len())?;
            Ok((points, self.annotations(evaluator, node)?))
        })
    }

    /// Cut to the range, in order of time.
    pub fn annotations(&self, evaluator: &mut Evaluator<'a>, node: crate::plan::NodeId) -> Result<Vec<Annotation<'a>>> {
        let all = evaluator.annotations(node)?;
        let mut annotations: Vec<_> = all
            .overlapping(self.range)
            .map(|(source, span)| Annotation { span: span.meet(self.range), source: &self.plan[source] })
            .collect();
        annotations.retain(|annotation| !annotation.span.is_empty());
        annotations.sort_by_key(|annotation| annotation.span);
        let bytes = annotations
            .iter()
            .map(|Annotation { source, .. }| 200 + source.name.len() + source.covering.len() + source.asof.map_or(0, str::len));
        evaluator.budget().spend(4 * bytes.sum::<usize>()).map(|()| annotations)
    }

    fn labels(&self, evaluator: &mut Evaluator<'a>, body: &Body, points: &[i64]) -> Result<Option<Vec<Option<Cow<'a, str>>>>> {
        let Some((label, kind)) = body.label else { return Ok(None) };
        let text = |value: f64| match kind {
            _ if value.is_nan() => None,
            Type::Text => Some(self.plan.texts[value as usize].into()),
            Type::Truth => Some((value == 1.0).to_string().into()),
            _ => Some(value.to_string().into()),
        };
        let mut labels = Vec::with_capacity(points.len());
        for batch in points.chunks(4096) {
            labels.extend(evaluator.labels(label, batch)?.into_iter().map(text));
        }
        Ok(Some(labels))
    }

    fn stages(&self, evaluator: &mut Evaluator<'a>, body: &Body) -> Result<Vec<StageCount>> {
        let mut stages = vec![];
        for &(span, node, window) in &body.stages {
            stages.push(StageCount {
                text: self.lines.excerpt(span),
                count: evaluator.count(node, self.range)?,
                ends: evaluator.first_in(node, self.range)?.zip(evaluator.last_in(node, self.range)?),
                windows: window.map(|window| evaluator.windows_in(window, self.range)).transpose()?,
                annotations: self.annotations(evaluator, node)?.len(),
            });
        }
        Ok(stages)
    }

    pub fn coverage(&self) -> Vec<&'a Source<'a>> {
        self.plan
            .sources
            .iter()
            .enumerate()
            .filter(|(index, source)| source.reported_as.0 as usize == *index)
            .map(|(_, source)| source)
            .collect()
    }
}

/// The first 48 bits of FNV-1a 64.
fn fingerprint(parts: &[&str]) -> u64 {
    parts
        .iter()
        .flat_map(|part| part.bytes())
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
        >> 16
}

impl Outcome<'_> {
    pub fn label(&self, position: usize) -> Option<&str> {
        self.labels.as_ref()?[position].as_deref()
    }

    /// `part` is `series`, or what tells one event of the series from another.
    pub fn uid(&self, part: impl std::fmt::Display) -> String {
        format!("kairos-{:012x}-{part}@kairos-lang.org", self.fingerprint)
    }
}

impl Annotation<'_> {
    pub fn edge_labels(&self, tz: NamedZone) -> [String; 2] {
        [self.span.start, self.span.end].map(|edge| edge_label(tz.zone, edge))
    }
}

impl Report<'_> {
    pub fn range(&self) -> Interval {
        self.tz.zone.days(self.from.number(), self.to.number())
    }

    pub fn point_count(&self) -> usize {
        self.results.iter().map(|result| result.points.len()).sum()
    }

    /// Whether a calendar of it would hold anything.
    pub fn has_events(&self) -> bool {
        self.results.iter().any(|result| !result.points.is_empty() || !result.annotations.is_empty())
    }

    /// Days from the end of the range to the end of a source's coverage, unless that is open.
    pub fn runway(&self, source: &Source) -> Option<i64> {
        let end = source.covered.last()?.end;
        crate::time::is_finite(end).then(|| (end - self.range().end + crate::time::DAY / 2).div_euclid(crate::time::DAY))
    }
}
