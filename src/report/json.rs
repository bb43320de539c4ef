//! Dates in JSON. The long arrays are written by hand, because they are most of a call's cost.

use super::{Grain, Outcome, Report};
use crate::budget::Budget;
use crate::time::label::{Labeller, label, labelled_edge};
use crate::time::{Date, Instant, MINUTE, Moment, Zone};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};
use std::borrow::Cow;
use std::sync::Arc;
use std::{fmt, io};

/// Items of a long array that are written at once.
const BATCH: usize = 1024;

/// Compact JSON, in which bytes are taken to be JSON already. Only the long arrays give any.
struct Verbatim;

impl serde_json::ser::Formatter for Verbatim {
    fn write_byte_array<W: ?Sized + io::Write>(
        &mut self,
        writer: &mut W,
        json: &[u8],
    ) -> io::Result<()> {
        writer.write_all(json)
    }
}

/// Takes bytes up to a limit.
struct Bounded<'b> {
    bytes: Vec<u8>,
    budget: &'b Budget<'b>,
}

impl io::Write for Bounded<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.budget.allows(self.bytes.len() + bytes.len()).is_err() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An answer as JSON, of which no more is made than the budget allows. `size` is about how long it is.
pub fn written(
    answer: &impl Serialize,
    size: usize,
    budget: &Budget,
) -> crate::diagnostic::Result<String> {
    let mut json = Bounded {
        bytes: Vec::with_capacity(budget.allows(size).map_or(0, |()| size)),
        budget,
    };
    let mut serializer = serde_json::Serializer::with_formatter(&mut json, Verbatim);
    answer
        .serialize(&mut serializer)
        .map_err(|_| budget.too_large())?;
    Ok(String::from_utf8(json.bytes).expect("only text was written"))
}

/// Items of an array with the commas between them.
struct Batch(Vec<u8>);

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

fn long_array<S: Serializer, T: Copy>(
    serializer: S,
    points: &[T],
    mut write: impl FnMut(T, &mut Vec<u8>),
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(points.chunks(BATCH).map(|points| {
        let mut json = Vec::with_capacity(20 * points.len());
        for &point in points {
            write(point, &mut json);
            json.push(b',');
        }
        json.pop();
        Batch(json)
    }))
}

/// A calendar date, `YYYY-MM-DD`.
#[derive(JsonSchema)]
pub struct DateText(#[allow(dead_code, reason = "it only describes")] String);

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Gives a type the schema of what it is written as.
macro_rules! written_as {
    ($type:ty, $shape:ty) => {
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                generator.subschema_for::<$shape>()
            }
        }
    };
}
written_as!(Date, DateText);
written_as!(Dates, Vec<Label>);
written_as!(Moments, Vec<String>);
written_as!(Points, Vec<i64>);

/// A point on the clock of the call's `tz`: `2027-01-29` at midnight, otherwise `2027-01-29T17:00`.
/// Seconds appear where needed, and an offset where the wall clock shows that time twice.
#[derive(Clone, Copy, JsonSchema)]
#[schemars(with = "String")]
pub struct Label {
    zone: &'static Zone,
    at: Instant,
}

impl Label {
    pub(crate) fn new(zone: &'static Zone, at: Instant) -> Label {
        Label { zone, at }
    }

    pub(crate) fn of_edge(zone: &'static Zone, edge: Instant) -> Label {
        Label::new(zone, labelled_edge(edge))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&label(self.zone, self.at))
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&label(self.zone, self.at))
    }
}

/// Points in order of time, which are written as labels.
#[derive(Clone)]
pub struct Dates {
    zone: &'static Zone,
    points: Arc<Vec<Instant>>,
}

impl Dates {
    pub(crate) fn new(zone: &'static Zone, points: Vec<Instant>) -> Dates {
        Dates {
            zone,
            points: Arc::new(points),
        }
    }

    pub(crate) fn instants(&self) -> &[Instant] {
        &self.points
    }

    /// Each one's label, such as `2027-01-29T17:00`.
    pub fn labels(&self) -> impl Iterator<Item = String> {
        let mut labeller = Labeller::new(self.zone);
        self.points.iter().map(move |&point| labeller.label(point))
    }
}

impl Serialize for Dates {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut labeller = Labeller::new(self.zone);
        long_array(serializer, &self.points, |point, json| {
            json.push(b'"');
            labeller.write(point, json);
            json.push(b'"');
        })
    }
}

/// Dates and times in any order, on one zone's clock.
pub struct Moments {
    zone: &'static Zone,
    moments: Vec<Moment>,
}

impl Moments {
    pub(crate) fn new(zone: &'static Zone, moments: Vec<Moment>) -> Moments {
        Moments { zone, moments }
    }

    pub(crate) fn moments(&self) -> &[Moment] {
        &self.moments
    }
}

impl Serialize for Moments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut labeller = Labeller::new(self.zone);
        long_array(serializer, &self.moments, |moment, json| {
            json.push(b'"');
            labeller.write_moment(moment, json);
            json.push(b'"');
        })
    }
}

/// Points in order of time, which are written as numbers.
pub struct Points {
    points: Arc<Vec<Instant>>,
    /// They travel beside the JSON, which then holds only their count.
    is_apart: bool,
}

impl Points {
    pub(crate) fn of(dates: &Dates) -> Points {
        Points {
            points: dates.points.clone(),
            is_apart: false,
        }
    }

    /// Each one's milliseconds since 1970 UTC.
    pub fn milliseconds(&self) -> impl Iterator<Item = i64> {
        self.points.iter().map(|point| point.0)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_apart {
            return self.points.len().serialize(serializer);
        }
        long_array(serializer, &self.points, |point, json| {
            json.extend_from_slice(itoa::Buffer::new().format(point.0).as_bytes())
        })
    }
}

/// All of a report's dates and points, in forms that JavaScript reads several times faster than JSON.
pub struct Columns {
    /// Each follows a character whose code is its length. Slicing by that takes a third of the time of `split`.
    pub dates: String,
    pub points: Vec<f64>,
}

#[inline(always)]
fn after_length(text: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
    let start = text.len();
    text.push(0);
    write(text);
    text[start] = (text.len() - start - 1) as u8;
}

impl Moments {
    /// Leaves none.
    pub(crate) fn take_columns(&mut self) -> Columns {
        let mut dates = Vec::with_capacity(11 * self.moments.len());
        let mut labeller = Labeller::new(self.zone);
        for moment in std::mem::take(&mut self.moments) {
            after_length(&mut dates, |text| labeller.write_moment(moment, text));
        }
        Columns {
            dates: String::from_utf8(dates).expect("labels are ASCII"),
            points: vec![],
        }
    }
}

impl Report {
    /// Leaves each `dates` empty, and a count in place of each `points`.
    pub(crate) fn take_columns(&mut self) -> Columns {
        let mut dates = Vec::with_capacity(17 * self.point_count());
        let mut points = Vec::with_capacity(self.point_count());
        let mut labeller = Labeller::new(self.zone);
        for outcome in &mut self.results {
            points.extend(outcome.instants().iter().map(|point| point.to_value()));
            for &point in outcome.instants() {
                after_length(&mut dates, |text| labeller.write(point, text));
            }
            outcome.dates.points = Arc::default();
            outcome.points.is_apart = true;
        }
        Columns {
            dates: String::from_utf8(dates).expect("labels are ASCII"),
            points,
        }
    }

    /// About how long its JSON is. It errs on the long side, so that the text is not moved as it grows.
    pub(crate) fn estimated_size(&self) -> usize {
        let size = |outcome: &Outcome| {
            let points = outcome.instants();
            let ends = points.first().into_iter().chain(points.last());
            let digits = ends
                .map(|point| itoa::Buffer::new().format(point.0).len())
                .max()
                .unwrap_or(0);
            let date = match outcome.grain {
                Some(Grain::Civil { off: 0, .. }) if outcome.days_in == Some(self.zone) => {
                    "YYYY-MM-DD"
                }
                _ if points
                    .iter()
                    .all(|point| point.since_epoch().is_multiple_of(MINUTE)) =>
                {
                    "YYYY-MM-DDThh:mm"
                }
                _ => "YYYY-MM-DDThh:mm:ss.SSS",
            };
            let labels = outcome
                .labels
                .iter()
                .flatten()
                .map(|label| label.as_ref().map_or(2, |label| label.len()) + 3);
            400 + points.len() * (digits + date.len() + 5)
                + labels.sum::<usize>()
                + 300 * outcome.annotations.len()
        };
        let warnings = self.warnings.iter().map(|warning| warning.len() + 8);
        600 + warnings.sum::<usize>() + self.results.iter().map(size).sum::<usize>()
    }
}
