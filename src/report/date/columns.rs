//! The columns of `date`. One that says nothing of any entry is left out.

use super::reckoner::Distance;
use crate::plan::NamedZone;
use crate::report::Annotation;
use crate::report::json::Moments;
use crate::time::civil::{WEEKDAYS, weekday};
use crate::time::label::offset_label;
use crate::time::{Duration, HOUR, Moment, Zone};
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

/// Each column has one entry for each input, in order.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DateAnswer {
    /// Each begins with its code.
    pub warnings: Vec<String>,
    /// The stretches in which the answers rest on data that may be incomplete.
    pub annotations: Vec<Annotation>,
    #[serde(flatten)]
    pub clock: Clock,
    #[serde(flatten)]
    pub standing: Standing,
    #[serde(flatten)]
    pub distances: Distances,
    /// Whether an annotation bears on the entry. Present only if there is one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub annotated: Vec<bool>,
    /// One for each of the call's `zones`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<ZoneClock>,
}

/// The results as one zone shows them.
#[derive(Serialize, JsonSchema)]
pub struct Clock {
    /// `2027-01-29`, or for a time `2027-01-29T00:00`.
    pub dates: Moments,
    /// `Mon` to `Sun`.
    pub weekdays: Vec<&'static str>,
    /// From UTC, such as `+09:00`. It is null for a date.
    #[serde(skip_serializing_if = "all_null")]
    pub offsets: Vec<Option<String>>,
}

/// What the calendar says of each result.
#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// With a calendar.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub business_day: Vec<bool>,
    /// The name of the holiday, or of your table, that closes the day.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holidays: Vec<Option<Arc<str>>>,
    /// With opening hours. It is null for a date.
    #[serde(skip_serializing_if = "all_null")]
    pub open: Vec<Option<bool>>,
}

/// The results in another zone.
#[derive(Serialize, JsonSchema)]
pub struct ZoneClock {
    pub tz: String,
    #[serde(flatten)]
    pub clock: Clock,
}

/// From each result to its `until`. All are negative where that is earlier.
#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Distances {
    /// From one date to the other.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    days: Vec<i64>,
    /// What `add` needs to get there, most months first, as in `P62Y3M19D`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    span: Vec<String>,
    /// It is null between two dates.
    #[serde(skip_serializing_if = "all_null")]
    elapsed_hours: Vec<Option<f64>>,
    /// After the first date, up to and including the second.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    business_days: Vec<i64>,
    /// With both ends.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    business_days_inclusive: Vec<i64>,
    /// The time for which it is open.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub business_hours: Vec<f64>,
}

fn all_null<T>(column: &[Option<T>]) -> bool {
    column.iter().all(Option::is_none)
}

impl Clock {
    pub fn of(zone: &'static Zone, moments: Vec<Moment>) -> Clock {
        let offset = |moment: &Moment| Some(offset_label(zone.era(moment.time()?).offset));
        let has_times = moments.iter().any(|moment| moment.is_time());
        Clock {
            weekdays: moments
                .iter()
                .map(|moment| WEEKDAYS[weekday(moment.day(zone))])
                .collect(),
            offsets: moments.iter().filter(|_| has_times).map(offset).collect(),
            dates: Moments::new(zone, moments),
        }
    }

    /// A date is shown as the time at which it starts in `own`.
    pub fn of_zone(tz: NamedZone, moments: &[Moment], own: &Zone) -> ZoneClock {
        let times = moments
            .iter()
            .map(|moment| Moment::Time(moment.instant(own)));
        ZoneClock {
            tz: tz.name.into(),
            clock: Clock::of(tz.zone, times.collect()),
        }
    }
}

impl Distances {
    pub fn push(&mut self, distance: Distance) {
        let hours = |time: Duration| time.0 as f64 / HOUR.0 as f64;
        self.days.push(distance.days);
        self.span.push(distance.period.to_string());
        self.elapsed_hours.push(distance.elapsed.map(hours));
        if let Some([after, inclusive]) = distance.business_days {
            self.business_days.push(after);
            self.business_days_inclusive.push(inclusive);
        }
        self.business_hours
            .extend(distance.business_time.map(hours));
    }
}
