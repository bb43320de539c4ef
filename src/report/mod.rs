//! Answers, and the forms in which they are handed over.

pub mod brief;
pub mod diff;
pub mod export;
pub mod json;
mod warnings;
pub mod why;

use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::diagnostic::render::Lines;
use crate::eval::{Annotations, Evaluator};
use crate::plan::{Body, NamedZone, NodeId, Plan, Source, Type};
use crate::time::civil::{WEEKDAYS, weekday};
use crate::time::label::edge_label;
use crate::time::{DAY, Date, Instant, Interval};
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
    pub points: Vec<Instant>,
    pub annotations: Vec<Annotation<'a>>,
    pub labels: Option<Vec<Option<Cow<'a, str>>>>,
    pub stages: Option<Vec<StageCount>>,
    pub body: &'a Body<'a>,
}

#[derive(Clone, Copy)]
pub struct Annotation<'a> {
    pub stretch: Interval,
    pub source: &'a Source<'a>,
}

pub struct StageCount {
    pub text: String,
    pub count: i64,
    pub ends: Option<(Instant, Instant)>,
    pub windows: Option<i64>,
    pub annotations: usize,
}

/// How to read a plan's answers for one range.
pub struct Reader<'a> {
    pub plan: &'a Plan<'a>,
    pub lines: &'a Lines<'a>,
    pub tz: NamedZone<'a>,
    pub range: Interval,
    pub explain: bool,
    /// For all results together.
    pub max_points: usize,
}

impl<'a> Reader<'a> {
    /// Every body expression's answer, with points only from `listed`.
    pub fn outcomes(&self, evaluator: &mut Evaluator<'a>, listed: &[Interval]) -> Result<Vec<Outcome<'a>>> {
        let (mut outcomes, mut room) = (vec![], self.max_points);
        for (index, body) in self.plan.bodies.iter().enumerate() {
            let too_many = || limits::TOO_MANY_POINTS.at(body.span).with(self.max_points);
            let mut points = vec![];
            for &stretch in listed {
                let found = evaluator.points_up_to(body.node, stretch, room)?.ok_or_else(too_many)?;
                room -= found.len();
                if points.is_empty() { points = found } else { points.extend(found) }
            }
            let source = self.lines.spanned(body.span).trim();
            let source = if source.contains('\r') { Cow::Owned(source.replace('\r', "")) } else { Cow::Borrowed(source) };
            let labels = self.labels(evaluator, body, &points)?;
            let label_bytes: usize = labels.iter().flatten().flatten().map(|label| label.len()).sum();
            // What is written out is work too.
            evaluator.budget().spend(12 * points.len() + 4 * (source.len() + label_bytes))?;
            outcomes.push(Outcome {
                line: self.lines.number(body.span.start),
                fingerprint: fingerprint(&[itoa::Buffer::new().format(index), "\0", &source, "\0", self.tz.name]),
                annotations: self.annotations(evaluator, body, body.node)?,
                stages: self.explain.then(|| self.stages(evaluator, body)).transpose()?,
                body,
                source,
                points,
                labels,
            });
        }
        Ok(outcomes)
    }

    /// Those of one of a body's stages, cut to the range, in order of time.
    pub fn annotations(&self, evaluator: &mut Evaluator<'a>, body: &Body, node: NodeId) -> Result<Vec<Annotation<'a>>> {
        let doubts = evaluator.doubts(node)?;
        if doubts.is_empty() {
            return Ok(vec![]);
        }
        // The language ends an annotation just after its last point. Ours take in the whole of a doubtful day.
        let of_language = evaluator.annotations(node)?;
        let rounded = doubts.overlapping(self.range.widen(2 * DAY)).map(|(source, stretch)| {
            let last = Interval::instant(stretch.end.previous());
            let is_ours = stretch.end.is_finite() && !of_language.includes(source, last);
            (source, is_ours.then(|| body.whole_day(last.start)).flatten().map_or(stretch, |day| stretch.join(day)))
        });
        let mut annotations: Vec<_> = (rounded.collect::<Annotations>().iter())
            .map(|(source, stretch)| Annotation { stretch: stretch.meet(self.range), source: &self.plan[source] })
            .collect();
        annotations.retain(|annotation| !annotation.stretch.is_empty());
        annotations.sort_by_key(|annotation| annotation.stretch);
        let bytes = annotations
            .iter()
            .map(|Annotation { source, .. }| 200 + source.name.len() + source.covering.len() + source.asof.map_or(0, str::len));
        evaluator.budget().spend(4 * bytes.sum::<usize>()).map(|()| annotations)
    }

    fn labels(
        &self,
        evaluator: &mut Evaluator<'a>,
        body: &Body,
        points: &[Instant],
    ) -> Result<Option<Vec<Option<Cow<'a, str>>>>> {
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
        // A Monday in Tokyo may be a Sunday where it is shown, and the label would then contradict its date.
        let contradicts = |(label, &point): (&Option<Cow<str>>, &Instant)| {
            label.as_deref().is_some_and(|label| WEEKDAYS.contains(&label) && label != WEEKDAYS[weekday(self.tz.zone.day(point))])
        };
        let is_foreign = self.plan.zones.iter().any(|&zone| zone != self.tz.zone);
        Ok(Some(labels).filter(|labels| !(is_foreign && labels.iter().zip(points).any(contradicts))))
    }

    fn stages(&self, evaluator: &mut Evaluator<'a>, body: &Body) -> Result<Vec<StageCount>> {
        let mut stages = vec![];
        for &(span, node, window) in &body.stages {
            stages.push(StageCount {
                text: self.lines.excerpt(span),
                count: evaluator.count(node, self.range)?,
                ends: evaluator.first_in(node, self.range)?.zip(evaluator.last_in(node, self.range)?),
                windows: window.map(|window| evaluator.windows_in(window, self.range)).transpose()?,
                annotations: self.annotations(evaluator, body, node)?.len(),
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

/// The annotations of several expressions, each once, in order of time.
pub fn joined<'a>(annotations: impl IntoIterator<Item = Annotation<'a>>) -> Vec<Annotation<'a>> {
    let mut annotations = Vec::from_iter(annotations);
    annotations.sort_by_key(|annotation| (annotation.source.reported_as, annotation.stretch));
    annotations.dedup_by(|next, kept| {
        let continues = next.source.reported_as == kept.source.reported_as && next.stretch.start <= kept.stretch.end;
        if continues {
            kept.stretch = kept.stretch.join(next.stretch);
        }
        continues
    });
    annotations.sort_by_key(|annotation| annotation.stretch);
    annotations
}

impl Annotation<'_> {
    pub fn edge_labels(&self, tz: NamedZone) -> [String; 2] {
        [self.stretch.start, self.stretch.end].map(|edge| edge_label(tz.zone, edge))
    }
}

impl<'a> Report<'a> {
    pub fn range(&self) -> Interval {
        self.tz.zone.days(self.from.to_day(), self.to.to_day())
    }

    pub fn annotations(&self) -> Vec<Annotation<'a>> {
        joined(self.results.iter().flat_map(|outcome| &outcome.annotations).copied())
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
        end.is_finite().then(|| (end - self.range().end + DAY / 2).div_euclid(DAY))
    }
}
