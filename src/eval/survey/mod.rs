//! Which gaps in its data a predicate runs into. The points tested depend on the definition alone, never on the range.
//!
//! A gap is annotated whole if a point up to 400 days past the table's edge reads it. For later points only
//! the windows read are in doubt.

mod exposure;

use crate::diagnostic::Result;
use crate::eval::Evaluator;
use crate::eval::annotations::{Entries, Layer};
use crate::eval::points::CHUNK;
use crate::eval::terms::{NO_VARIABLE, Rows};
use crate::plan::{Node, NodeId, Scalar, SourceId, Variable, WindowId};
use crate::time::interval::{holding, merged};
use crate::time::{DAY, Duration, FUTURE, Instant, Interval, PAST, WRITABLE};
use std::cell::RefCell;

/// A read this soon after a table's edge annotates the whole gap.
const NEAR_EDGE: Duration = DAY.times(400);

/// How far a search looks along points at this pace: a century, or as many points as that has days.
pub fn horizon(pace: Duration) -> Duration {
    36_525 * pace.min(DAY)
}

/// Takes note, while a predicate runs, of where it finds no data in one layer.
pub struct Survey {
    pub layer: Layer,
    /// The gap in hand.
    exposure: Exposure,
    /// The windows that were read and overlap it.
    windows: RefCell<Vec<Interval>>,
}

impl Survey {
    /// Without a window, the gap itself is what was read.
    pub fn note(
        &self,
        mut gaps: impl Iterator<Item = (SourceId, Interval)>,
        window: Option<Interval>,
    ) {
        if gaps
            .any(|(source, gap)| source == self.exposure.source && gap.overlaps(self.exposure.gap))
        {
            self.windows
                .borrow_mut()
                .push(window.map_or(self.exposure.gap, |window| {
                    window.meet(self.exposure.readers)
                }));
        }
    }
}

/// A gap in something that a predicate reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Exposure {
    source: SourceId,
    gap: Interval,
    /// Holds every point that can read the gap.
    readers: Interval,
    /// The stream that is read is worked out anew for each point.
    is_costly: bool,
}

/// The points of a filter that are tested, and how.
#[derive(Clone, Copy)]
struct Sample {
    input: NodeId,
    test: Scalar,
    variable: Variable,
    /// One point answers for each of these days.
    days: Option<WindowId>,
    pace: Duration,
}

impl Evaluator<'_> {
    /// What a filter's predicate adds to one layer.
    pub fn survey(&mut self, node: NodeId, layer: Layer) -> Result<Entries> {
        let Node::Filter {
            input,
            test,
            variable,
        } = self.plan[node].item
        else {
            unreachable!("only a filter has a predicate")
        };
        if !self.plan.facts_of(test).partial {
            return Ok(vec![]);
        }
        let settled = self.annotations(if layer == Layer::Language {
            input
        } else {
            node
        })?;
        let mut exposures = self.exposures(test, variable, layer)?;
        exposures.retain(|exposure| !settled.includes(exposure.source, exposure.readers));
        let mut entries = if layer == Layer::Doubts {
            self.recounts(test, variable)?
        } else {
            vec![]
        };
        if exposures.is_empty() {
            return Ok(entries);
        }
        let may_read = self.may_read(test, variable, 16)?.meet(self.hull(input)?);

        let days = self.sampled_days(input, test, variable);
        let sample = Sample {
            input,
            test,
            variable,
            days,
            pace: days.map_or(self.pace(input), |_| DAY),
        };
        for exposure in exposures {
            let is_costly = exposure.is_costly || self.plan[node].facts.free != 0;
            let reach = horizon(sample.pace).min(if is_costly {
                NEAR_EDGE
            } else {
                Duration::ENDLESS
            });
            let survey = Survey {
                layer,
                exposure,
                windows: RefCell::default(),
            };
            let found = self.read_of(&survey, sample, may_read, reach)?;
            entries.extend(found.into_iter().map(|stretch| (exposure.source, stretch)));
        }
        Ok(entries)
    }

    /// What one gap adds. Points are tested within `reach` of the table's edge, and any beyond are in doubt.
    fn read_of(
        &mut self,
        survey: &Survey,
        sample: Sample,
        may_read: Interval,
        reach: Duration,
    ) -> Result<Vec<Interval>> {
        let Exposure { gap, readers, .. } = survey.exposure;
        let is_table = self.plan[sample.input].facts.tabular;
        let edge = if gap.start.is_finite() || !gap.end.is_finite() {
            gap.start.max(WRITABLE.start)
        } else {
            gap.end
        };
        let around = |edge: Instant| {
            if is_table {
                Interval::ALL
            } else {
                Interval::instant(edge).widen(reach)
            }
        };
        let near = readers
            .meet(Interval::new(
                PAST,
                if is_table { FUTURE } else { edge + NEAR_EDGE },
            ))
            .meet(around(edge));

        // A window that crosses an edge of the gap is read by points outside it too.
        let mut found = vec![];
        let mut untested = vec![];
        for (rim, edge) in [
            (Interval::new(readers.start, gap.start), gap.start),
            (Interval::new(gap.end, readers.end), gap.end),
        ] {
            if !rim.is_empty() {
                let crossing = Interval::instant(edge)
                    .widen(rim.length())
                    .meet(readers)
                    .meet(around(edge));
                found.extend(self.scan(
                    survey,
                    sample,
                    crossing.meet(may_read),
                    edge,
                    &mut untested,
                )?);
                untested.extend(rim.outside(crossing));
            }
        }
        let first_read =
            self.first_read(survey, sample, near.meet(may_read), edge, &mut untested)?;
        if first_read {
            found.push(gap);
        } else {
            untested.extend(gap.outside(near.join(if survey.layer == Layer::Doubts {
                around(edge)
            } else {
                near
            })));
        }
        if survey.layer == Layer::Language {
            return Ok(if first_read { found } else { vec![] });
        }
        if !first_read {
            let later = Interval::new(near.end, FUTURE).meet(gap).meet(around(edge));
            found.extend(self.scan(
                survey,
                sample,
                later.meet(may_read),
                later.start,
                &mut untested,
            )?);
        }
        found.extend(untested.into_iter().map(|stretch| stretch.meet(may_read)));
        Ok(found)
    }

    /// Whether a point of `stretch` reads the gap, testing outwards from `edge`.
    fn first_read(
        &mut self,
        survey: &Survey,
        sample: Sample,
        stretch: Interval,
        edge: Instant,
        untested: &mut Vec<Interval>,
    ) -> Result<bool> {
        for piece in outwards(stretch, edge, self.first_width(sample)) {
            match self.test_piece(survey, sample, piece)? {
                Some(found) if !found.is_empty() => return Ok(true),
                Some(_) => {}
                None => untested.push(piece),
            }
        }
        Ok(false)
    }

    /// All that the points of `stretch` read of the gap.
    fn scan(
        &mut self,
        survey: &Survey,
        sample: Sample,
        stretch: Interval,
        edge: Instant,
        untested: &mut Vec<Interval>,
    ) -> Result<Vec<Interval>> {
        let mut found = vec![];
        for piece in outwards(stretch, edge, self.first_width(sample)) {
            match self.test_piece(survey, sample, piece)? {
                Some(more) => found.extend(more),
                None => untested.push(piece),
            }
        }
        Ok(merged(found))
    }

    fn first_width(&self, sample: Sample) -> Duration {
        if self.plan[sample.input].facts.tabular {
            Duration::ENDLESS
        } else {
            8 * sample.pace
        }
    }

    /// The windows that overlap the gap and are read, with any point that lies in none of those that it reads.
    /// `None` where the definition fails: that is for the checks on data, near the range.
    fn test_piece(
        &mut self,
        survey: &Survey,
        sample: Sample,
        piece: Interval,
    ) -> Result<Option<Vec<Interval>>> {
        let mut test = || -> Result<Vec<Interval>> {
            let points = match sample.days {
                Some(days) => self
                    .whole_windows(days, piece)
                    .and_then(|whole| self.firsts(sample.input, days, whole))?,
                None => self.points(sample.input, piece)?,
            };
            let values: Vec<f64> = points.iter().map(|point| point.to_value()).collect();
            let verdicts = self.over(
                sample.test,
                Rows {
                    survey: Some(survey),
                    ..Rows::of(sample.variable, &values)
                },
            )?;
            let mut found = merged(survey.windows.take());
            let mut apart = vec![];
            for (&point, verdict) in points
                .iter()
                .zip(verdicts)
                .filter(|_| !found.is_empty() && survey.layer == Layer::Doubts)
            {
                if verdict.is_nan()
                    && survey.exposure.readers.contains(point)
                    && holding(&found, point).is_none()
                {
                    apart.push(sample.days.map_or(Ok(Interval::instant(point)), |days| {
                        self.frame(days, point).map(|day| day.stretch)
                    })?);
                }
            }
            found.extend(apart);
            Ok(found)
        };
        let result = test();
        survey.windows.take();
        tolerated(result)
    }

    /// Doubts about a stage's argument, which are doubts about all of its points.
    pub fn argument_doubts(&mut self, argument: Scalar) -> Result<Entries> {
        if !self.plan.facts_of(argument).partial {
            return Ok(vec![]);
        }
        let mut entries = self.recounts(argument, NO_VARIABLE)?;
        for exposure in self.exposures(argument, NO_VARIABLE, Layer::Doubts)? {
            let survey = Survey {
                layer: Layer::Doubts,
                exposure,
                windows: RefCell::default(),
            };
            let value = self.over(
                argument,
                Rows {
                    survey: Some(&survey),
                    ..Rows::of(NO_VARIABLE, &[0.0])
                },
            )?;
            entries.extend(
                (value[0].is_nan() && !survey.windows.take().is_empty())
                    .then_some((exposure.source, Interval::ALL)),
            );
        }
        Ok(entries)
    }
}

/// What fails far from the range is not its concern; the audit finds what fails near it.
pub fn tolerated<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|fault| {
        if fault.is_limit() {
            Err(fault)
        } else {
            Ok(None)
        }
    })
}

/// A stretch in pieces that grow with their distance from `edge`, nearest first.
fn outwards(
    stretch: Interval,
    edge: Instant,
    first_width: Duration,
) -> impl Iterator<Item = Interval> {
    let stretch = stretch.meet(WRITABLE.widen(horizon(DAY)));
    let edge = edge.max(stretch.start).min(stretch.end);
    let widest = first_width.times(CHUNK / 8);
    let rings = std::iter::successors(Some((Duration::ZERO, first_width)), move |&(_, far)| {
        Some((far, (far + far.min(widest)).min(Duration::ENDLESS)))
    });
    rings
        .take_while(move |&(near, _)| near < stretch.length())
        .flat_map(move |(near, far)| {
            [
                Interval::new(edge + near, edge.plus(far)),
                Interval::new(edge.plus(-far), edge - near),
            ]
        })
        .map(move |piece| piece.meet(stretch))
        .filter(|piece| !piece.is_empty())
}
