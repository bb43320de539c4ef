//! Asks the evaluator for all that a report holds.

use super::{Annotation, Coverage, Dates, Grain, Label, Outcome, Points, StageCount, TableName};
use crate::cost;
use crate::diagnostic::Lang;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::diagnostic::render::Lines;
use crate::eval::{Annotations, Evaluator};
use crate::plan::{Body, NamedZone, NodeId, Plan, Source, Type};
use crate::time::civil::{WEEKDAYS, weekday};
use crate::time::{DAY, Instant, Interval};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Points whose labels are worked out at once.
const LABEL_BATCH: usize = 4096;

/// How to read a plan's answers for one range.
pub struct Reader<'a> {
    pub plan: &'a Plan<'a>,
    pub lines: &'a Lines<'a>,
    pub tz: NamedZone<'a>,
    pub range: Interval,
    /// One for each of the plan's sources.
    tables: Vec<Arc<TableName>>,
}

impl<'a> Reader<'a> {
    pub fn new(
        plan: &'a Plan<'a>,
        lines: &'a Lines<'a>,
        tz: NamedZone<'a>,
        range: Interval,
        lang: Lang,
    ) -> Reader<'a> {
        Reader {
            plan,
            lines,
            tz,
            range,
            tables: plan
                .sources
                .iter()
                .map(|source| TableName::of(source, lang))
                .collect(),
        }
    }

    /// Every body expression's answer, with points only from `listed`, and no more than `max_points` in all.
    pub fn outcomes(
        &self,
        evaluator: &mut Evaluator<'a>,
        listed: &[Interval],
        explain: bool,
        max_points: usize,
    ) -> Result<Vec<Outcome>> {
        let mut outcomes = vec![];
        let mut room = max_points;
        for (index, body) in self.plan.bodies.iter().enumerate() {
            let too_many = || limits::TOO_MANY_POINTS.at(body.span).with(max_points);
            let mut points = vec![];
            for &stretch in listed {
                let found = evaluator
                    .points_up_to(body.node, stretch, room)?
                    .ok_or_else(too_many)?;
                room -= found.len();
                if points.is_empty() {
                    points = found
                } else {
                    points.extend(found)
                }
            }
            let source = self.lines.spanned(body.span).trim().replace('\r', "");
            let labels = self.labels(evaluator, body, &points)?;
            let label_bytes: usize = labels
                .iter()
                .flatten()
                .flatten()
                .map(|label| label.len())
                .sum();
            evaluator.budget().spend(
                cost::POINT_WRITTEN * points.len()
                    + cost::BYTE_WRITTEN * (source.len() + label_bytes),
            )?;
            let dates = Dates::new(self.tz.zone, points);
            let fingerprint = fingerprint(&[
                itoa::Buffer::new().format(index),
                "\0",
                &source,
                "\0",
                self.tz.name,
            ]);
            outcomes.push(Outcome {
                line: self.lines.number(body.span.start),
                uid: format!("kairos-{fingerprint:012x}-series@kairos-lang.org"),
                annotations: self.annotations(evaluator, body, body.node)?,
                grain: Grain::of(body.align),
                stages: explain.then(|| self.stages(evaluator, body)).transpose()?,
                points: Points::of(&dates),
                days_in: body.days_in.map(|own| own.zone),
                source,
                dates,
                labels,
            });
        }
        Ok(outcomes)
    }

    /// Those of one of a body's stages, cut to the range, in order of time.
    pub fn annotations(
        &self,
        evaluator: &mut Evaluator<'a>,
        body: &Body,
        node: NodeId,
    ) -> Result<Vec<Annotation>> {
        let doubts = evaluator.doubts(node)?;
        if doubts.is_empty() {
            return Ok(vec![]);
        }
        // The language ends an annotation just after its last point. Ours take in the whole of a doubtful day.
        let of_language = evaluator.annotations(node)?;
        let rounded = doubts
            .overlapping(self.range.widen(2 * DAY))
            .map(|(source, stretch)| {
                let last = stretch.end.previous();
                let is_ours = stretch.end.is_finite()
                    && !of_language.includes(source, Interval::instant(last));
                let day = is_ours.then(|| body.whole_day(last)).flatten();
                (source, day.map_or(stretch, |day| stretch.join(day)))
            });
        let rounded = rounded.collect::<Annotations>();
        let gaps = rounded
            .overlapping(self.range)
            .filter(|_| !self.range.is_empty())
            .map(|(source, stretch)| {
                (
                    self.tables[source.0 as usize].clone(),
                    stretch.meet(self.range),
                )
            });
        Annotation::of_gaps(gaps, self.tz.zone, evaluator.budget())
    }

    fn labels(
        &self,
        evaluator: &mut Evaluator<'a>,
        body: &Body,
        points: &[Instant],
    ) -> Result<Option<Vec<Option<Arc<str>>>>> {
        let Some((label, kind)) = body.label else {
            return Ok(None);
        };
        let written = |value: f64| match kind {
            Type::Text => self.plan.texts[value as usize].into(),
            Type::Truth => (value == 1.0).to_string().into(),
            Type::Number | Type::Point => value.to_string().into(),
        };
        let mut texts = FxHashMap::<u64, Arc<str>>::default();
        let mut labels = Vec::with_capacity(points.len());
        for batch in points.chunks(LABEL_BATCH) {
            for value in evaluator.labels(label, batch)? {
                // A float's low bits are mostly 0, which this hash does not take well.
                let key = value.to_bits().swap_bytes();
                labels.push(
                    (!value.is_nan())
                        .then(|| texts.entry(key).or_insert_with(|| written(value)).clone()),
                );
            }
        }
        // A Monday in Tokyo may be a Sunday where it is shown, and the label would then contradict its date.
        let contradicts = |(label, &point): (&Option<Arc<str>>, &Instant)| {
            label.as_deref().is_some_and(|label| {
                WEEKDAYS.contains(&label) && label != WEEKDAYS[weekday(self.tz.zone.day(point))]
            })
        };
        let is_foreign = self.plan.zones.iter().any(|&zone| zone != self.tz.zone);
        Ok(Some(labels)
            .filter(|labels| !(is_foreign && labels.iter().zip(points).any(contradicts))))
    }

    fn stages(&self, evaluator: &mut Evaluator<'a>, body: &Body) -> Result<Vec<StageCount>> {
        let label = |point| Label::new(self.tz.zone, point);
        let mut stages = vec![];
        for &(span, node, window) in &body.stages {
            stages.push(StageCount {
                stage: self.lines.excerpt(span),
                count: evaluator.count(node, self.range)?,
                first: evaluator.first_in(node, self.range)?.map(label),
                last: evaluator.last_in(node, self.range)?.map(label),
                windows: window
                    .map(|window| evaluator.windows_in(window, self.range))
                    .transpose()?,
                annotations: self.annotations(evaluator, body, node)?.len(),
            });
        }
        Ok(stages)
    }

    pub fn coverage(&self) -> Vec<Coverage> {
        let sources = self.plan.sources.iter().zip(&self.tables).enumerate();
        let reported =
            sources.filter(|(index, (source, _))| source.reported_as.0 as usize == *index);
        let is_table = |source: &Source| {
            source
                .built_in
                .is_none_or(|built_in| !built_in.is_about_single_days)
        };
        reported
            .filter(|(_, (source, _))| is_table(source))
            .map(|(_, (source, table))| {
                Coverage::new(source, table.clone(), self.range, self.tz.zone)
            })
            .collect()
    }
}

/// The first 48 bits of FNV-1a 64.
pub fn fingerprint(parts: &[&str]) -> u64 {
    let bytes = parts.iter().flat_map(|part| part.bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    }) >> 16
}
