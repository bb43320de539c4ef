//! A calendar's century of data as instants. Decoding it costs more than a whole call, so recent results are kept.

use super::hours::{Session, hours};
use super::{Calendar, Doubt, Holiday};
use crate::time::interval::{complement, merged};
use crate::time::{Date, Duration, FUTURE, Instant, Interval, PAST, Zone};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// A few megabytes at most.
const MOST_KEPT: usize = 64;

/// A calendar's dates, read in one zone.
pub struct DayStarts {
    pub holidays: Vec<Instant>,
    /// One for each of them.
    pub names: Vec<Holiday>,
    pub working_weekends: Vec<Instant>,
    /// For each kind of doubt that the calendar has, all the time that is free of it.
    pub undoubted: Vec<(Doubt, Vec<Interval>)>,
}

/// When a market opens, or when it closes.
#[derive(Default)]
pub struct Bells {
    /// A time of day, and the stretch in which it is usual.
    pub usual: Vec<(Duration, Interval)>,
    /// Where a day's hours are special: the usual instants that it lacks, and those that it has instead.
    pub dropped: Vec<Instant>,
    pub added: Vec<Instant>,
}

/// By a calendar's code and a zone's address.
type Kept<T> = Mutex<BTreeMap<(&'static str, usize), Arc<T>>>;

fn kept<T>(
    store: &Kept<T>,
    calendar: &Calendar,
    zone: &'static Zone,
    decode: impl FnOnce() -> T,
) -> Arc<T> {
    let mut store = store.lock().unwrap_or_else(PoisonError::into_inner);
    if store.len() > MOST_KEPT {
        store.clear();
    }
    let key = (calendar.code, std::ptr::from_ref(zone).addr());
    store
        .entry(key)
        .or_insert_with(|| Arc::new(decode()))
        .clone()
}

impl Calendar {
    pub fn day_starts(&self, zone: &'static Zone) -> Arc<DayStarts> {
        static KEPT: Kept<DayStarts> = Mutex::new(BTreeMap::new());
        let starts = |dates: Vec<Date>| {
            let days = dates.into_iter().map(Date::to_day);
            let existing = days.filter(|day| !zone.skipped_days.contains(day));
            existing.map(|day| zone.day_start(day)).collect()
        };
        let undoubted = |doubt: Doubt| {
            let days = self.doubtful_days(doubt).into_iter().map(Date::to_day);
            let days = merged(days.map(|day| zone.days(day, day + 1)).collect());
            (!days.is_empty()).then(|| (doubt, complement(&days)))
        };
        kept(&KEPT, self, zone, || {
            let mut names = self.holidays(self.known());
            names.retain(|holiday| !zone.skipped_days.contains(&holiday.date.to_day()));
            DayStarts {
                holidays: starts(names.iter().map(|holiday| holiday.date).collect()),
                names,
                working_weekends: starts(self.working_days(self.known())),
                undoubted: [Doubt::Estimated, Doubt::Regional]
                    .into_iter()
                    .filter_map(undoubted)
                    .collect(),
            }
        })
    }

    /// The openings and the closings, given the market's own zone. Both are empty where it has no hours.
    pub fn bells(&self, zone: &'static Zone) -> Arc<[Bells; 2]> {
        static KEPT: Kept<[Bells; 2]> = Mutex::new(BTreeMap::new());
        let edges: [fn(&Session) -> Duration; 2] =
            [|session| session.opens, |session| session.closes];
        kept(&KEPT, self, zone, || {
            edges.map(|edge| bells(self.code, zone, edge))
        })
    }
}

fn bells(code: &str, zone: &Zone, edge: fn(&Session) -> Duration) -> Bells {
    let (usual, special): (Vec<_>, Vec<_>) = hours(code).partition(|hours| hours.is_usual);
    let mut bells = Bells::default();
    // The first hours reach back, and the last go on, for ever.
    let start_of = |index: usize| match usual.get(index) {
        _ if index == 0 => PAST,
        Some(hours) => zone.day_start(hours.dates[0].to_day()),
        None => FUTURE,
    };
    for (index, hours) in usual.iter().enumerate() {
        let during = Interval::new(start_of(index), start_of(index + 1));
        for time in hours.sessions.iter().map(edge) {
            match bells
                .usual
                .iter_mut()
                .find(|(known, earlier)| *known == time && earlier.end == during.start)
            {
                Some((_, earlier)) => earlier.end = during.end,
                None => bells.usual.push((time, during)),
            }
        }
    }
    for hours in &special {
        let own: Vec<_> = hours.sessions.iter().map(edge).collect();
        for day in hours.dates.iter().map(|date| date.to_day()) {
            let at = |&time: &Duration| zone.first_reading(day.at(time));
            let in_force = bells
                .usual
                .iter()
                .filter(|(_, during)| during.contains(zone.day_start(day)));
            let usual: Vec<_> = in_force.map(|&(time, _)| time).collect();
            bells
                .dropped
                .extend(usual.iter().filter(|time| !own.contains(time)).map(at));
            bells
                .added
                .extend(own.iter().filter(|time| !usual.contains(time)).map(at));
        }
    }
    bells.dropped.sort_unstable();
    bells.added.sort_unstable();
    bells
}
