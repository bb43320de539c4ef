//! The report as compact JSON. It is written by hand because dates and points are most of a call's cost.

use super::{Annotation, Outcome, Report, StageCount};
use crate::plan::{Align, NamedZone, Source};
use crate::time::label::{Labeller, edge_label, label};
use crate::time::{Instant, MIDNIGHT, MINUTE};

/// JSON text in the making. Callers write the punctuation.
#[derive(Default)]
pub struct Json(Vec<u8>);

impl Json {
    pub fn finish(&mut self) -> String {
        String::from_utf8(std::mem::take(&mut self.0)).expect("only text was written")
    }

    #[inline]
    pub fn raw(&mut self, text: &str) -> &mut Json {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    pub fn string(&mut self, text: &str) -> &mut Json {
        match text.bytes().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
            true => self.raw(&serde_json::to_string(text).expect("a string is valid JSON")),
            false => self.raw("\"").raw(text).raw("\""),
        }
    }

    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Json {
        self.raw(itoa::Buffer::new().format(number))
    }

    pub fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Json, T) -> &mut Json,
    ) -> &mut Json {
        self.0.push(b'[');
        for item in items {
            write(self, item).0.push(b',');
        }
        if self.0.ends_with(b",") {
            self.0.pop();
        }
        self.raw("]")
    }

    pub fn or_null<T>(&mut self, item: Option<T>, write: impl FnOnce(&mut Json, T) -> &mut Json) -> &mut Json {
        match item {
            Some(item) => write(self, item),
            None => self.raw("null"),
        }
    }

    /// Writes nothing for `None`.
    pub fn optional<T>(&mut self, item: Option<T>, write: impl FnOnce(&mut Json, T) -> &mut Json) -> &mut Json {
        match item {
            Some(item) => write(self, item),
            None => self,
        }
    }

    pub fn strings(&mut self, texts: &[String]) -> &mut Json {
        self.array(texts, |json, text| json.string(text))
    }

    pub fn dates(&mut self, points: &[Instant], tz: NamedZone) -> &mut Json {
        let mut labeller = Labeller::new(tz.zone);
        self.array(points, |json, &point| {
            json.0.push(b'"');
            labeller.write(point, &mut json.0);
            json.0.push(b'"');
            json
        })
    }

    pub fn annotations<'a>(&mut self, annotations: impl IntoIterator<Item = &'a Annotation<'a>>, tz: NamedZone) -> &mut Json {
        self.array(annotations, |json, annotation| json.raw("{").annotation_fields(annotation, tz).raw("}"))
    }

    pub fn annotation_fields(&mut self, annotation: &Annotation, tz: NamedZone) -> &mut Json {
        let [from, to] = annotation.edge_labels(tz);
        self.raw(r#""kind":"out-of-coverage","from":"#).string(&from).raw(r#","to":"#).string(&to);
        self.raw(r#","fromMs":"#).number(annotation.stretch.start.0).raw(r#","toMs":"#).number(annotation.stretch.end.0);
        self.raw(",").source(annotation.source)
    }

    fn source(&mut self, source: &Source) -> &mut Json {
        self.raw(r#""source":"#).string(source.name).raw(r#","covering":"#).string(source.covering);
        self.optional(source.asof, |json, asof| json.raw(r#","asof":"#).string(asof))
    }

    fn coverage(&mut self, source: &Source, report: &Report) -> &mut Json {
        let edges = [source.covered[0].start, source.covered[source.covered.len() - 1].end]
            .map(|edge| Some(edge).filter(|&edge| edge.is_finite()));
        self.raw("{").source(source).raw(r#","concluded":"#).raw(if edges.contains(&None) { "true" } else { "false" });
        self.raw(r#","runwayDays":"#).or_null(report.runway(source), Json::number);
        self.raw(r#","startMs":"#)
            .or_null(edges[0].map(|edge| edge.0), Json::number)
            .raw(r#","endMs":"#)
            .or_null(edges[1].map(|edge| edge.0), Json::number);
        for (key, edge) in [r#","start":"#, r#","end":"#].into_iter().zip(edges) {
            self.raw(key).or_null(edge, |json, edge| json.string(&edge_label(report.tz.zone, edge)));
        }
        self.optional(source.label_domain, |json, labels| {
            json.raw(r#","labelDomain":"#).array(labels, |json, label| json.string(label))
        })
        .raw("}")
    }

    pub fn stage(&mut self, stage: &StageCount, tz: NamedZone) -> &mut Json {
        self.raw(r#"{"stage":"#).string(&stage.text).raw(r#","count":"#).number(stage.count);
        self.optional(stage.ends, |json, (first, last)| {
            json.raw(r#","first":"#).string(&label(tz.zone, first)).raw(r#","last":"#).string(&label(tz.zone, last))
        });
        self.optional(stage.windows, |json, windows| json.raw(r#","windows":"#).number(windows));
        self.raw(r#","annotations":"#).number(stage.annotations).raw("}")
    }

    fn grain(&mut self, align: Align) -> &mut Json {
        match align {
            Align::None | Align::Any => self.raw("null"),
            Align::Elapsed { step, phase } => {
                self.raw(r#"{"kind":"elapsed","step":"#).number(step.0).raw(r#","phase":"#).number(phase.0).raw("}")
            }
            Align::Civil { days, phase, time, tz } => {
                self.raw(r#"{"kind":"civil","step":"#).number(days).raw(r#","phase":"#).number(phase.0);
                self.raw(r#","off":"#).number(time.0).raw(r#","tz":"#).string(tz.name).raw("}")
            }
        }
    }

    fn outcome(&mut self, outcome: &Outcome, tz: NamedZone, is_whole: bool) -> &mut Json {
        self.raw(r#"{"source":"#)
            .string(&outcome.source)
            .raw(r#","line":"#)
            .number(outcome.line)
            .raw(r#","uid":"#)
            .string(&outcome.uid("series"));
        self.raw(r#","annotations":"#).annotations(&outcome.annotations, tz).raw(r#","grain":"#).grain(outcome.body.align);
        self.optional(outcome.stages.as_ref(), |json, stages| {
            json.raw(r#","stages":"#).array(stages, |json, stage| json.stage(stage, tz))
        });
        let points = if is_whole { &outcome.points[..] } else { &[] };
        self.raw(r#","dates":"#).dates(points, tz);
        self.optional(outcome.labels.as_ref(), |json, labels| {
            json.raw(r#","labels":"#).array(labels, |json, label| json.or_null(label.as_deref(), Json::string))
        });
        self.raw(r#","points":"#);
        if is_whole { self.array(points, |json, &point| json.number(point.0)) } else { self.number(outcome.points.len()) }
            .raw("}")
    }
}

/// About how long a report's JSON is. It errs on the long side, so that the text is not moved as it grows.
pub fn estimated_size(report: &Report) -> usize {
    let size = |outcome: &Outcome| {
        let ends = outcome.points.first().into_iter().chain(outcome.points.last());
        let digits = ends.map(|&point| itoa::Buffer::new().format(point.0).len()).max().unwrap_or(0);
        let date = match outcome.body.align {
            Align::Civil { time: MIDNIGHT, tz, .. } if tz.zone == report.tz.zone => "YYYY-MM-DD",
            _ if outcome.points.iter().all(|point| point.since_epoch().is_multiple_of(MINUTE)) => "YYYY-MM-DDThh:mm",
            _ => "YYYY-MM-DDThh:mm:ss.SSS",
        };
        let labels: usize = outcome.labels.iter().flatten().map(|label| label.as_ref().map_or(2, |label| label.len()) + 3).sum();
        400 + outcome.points.len() * (digits + date.len() + 5) + labels + 300 * outcome.annotations.len()
    };
    600 + report.warnings.iter().map(|warning| warning.len() + 8).sum::<usize>() + report.results.iter().map(size).sum::<usize>()
}

pub fn report(report: &Report) -> String {
    written(report, true)
}

/// All of a report's dates and points, in forms that JavaScript reads several times faster than JSON.
pub struct Columns {
    /// Each is followed by a space.
    pub dates: String,
    pub points: Vec<f64>,
}

/// The report with each `dates` empty, and a count in place of each `points`.
pub fn report_apart(report: &Report) -> (String, Columns) {
    let (mut dates, mut labeller) = (Json(Vec::with_capacity(17 * report.point_count())), Labeller::new(report.tz.zone));
    let mut points = Vec::with_capacity(report.point_count());
    for outcome in &report.results {
        points.extend(outcome.points.iter().map(|point| point.to_value()));
        for &point in &outcome.points {
            labeller.write(point, &mut dates.0);
            dates.raw(" ");
        }
    }
    (written(report, false), Columns { dates: dates.finish(), points })
}

/// Warnings and coverage come first, so that a client that cuts a long report leaves them.
fn written(report: &Report, is_whole: bool) -> String {
    let mut json = Json(Vec::with_capacity(if is_whole { estimated_size(report) } else { 1024 }));
    json.raw(r#"{"command":"#)
        .string(if report.search.is_some() { "next" } else { "list" })
        .raw(r#","version":"#)
        .string(crate::VERSION);
    json.raw(r#","tz":"#)
        .string(report.tz.name)
        .raw(r#","from":"#)
        .string(&report.from.to_string())
        .raw(r#","to":"#)
        .string(&report.to.to_string());
    if let Some(search) = report.search {
        json.raw(r#","requested":"#)
            .number(search.requested)
            .raw(r#","found":"#)
            .number(report.point_count())
            .raw(r#","horizonYears":"#)
            .number(search.horizon_years);
    }
    json.raw(r#","warnings":"#).strings(&report.warnings);
    json.raw(r#","coverage":"#).array(&report.coverage, |json, source| json.coverage(source, report));
    json.raw(r#","results":"#).array(&report.results, |json, outcome| json.outcome(outcome, report.tz, is_whole)).raw("}");
    json.finish()
}
