//! An iCalendar file, or a few of its lines: one schedule for each series, and one for all the single events.

mod components;
mod lines;
pub mod rrule;
mod series;
pub mod stamp;
mod zones;

pub use lines::is_icalendar;
pub use stamp::wall_reading;

use super::Reading;
use crate::convert::clock::ClockRule;
use crate::convert::one_line;
use crate::convert::schedule::Schedule;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use components::Component;
use rustc_hash::FxHashMap;
use zones::Zones;

/// The components that share a `UID`.
#[derive(Default)]
struct Series<'c, 't> {
    masters: Vec<&'c Component<'t>>,
    /// Those with a `RECURRENCE-ID`.
    overrides: Vec<&'c Component<'t>>,
}

impl Component<'_> {
    fn is_cancelled(&self) -> bool {
        self.value("STATUS")
            .is_some_and(|status| status.eq_ignore_ascii_case("CANCELLED"))
    }

    fn summary(&self) -> Option<String> {
        self.all("SUMMARY")
            .next()
            .map(|line| one_line(&line.text()))
    }
}

pub fn read(input: &str, reading: &mut Reading) -> Result<Vec<Schedule>> {
    let lines = lines::unfolded(input);
    let contents = components::contents(&lines, reading.notes)?;
    let zones = &mut Zones::new(&contents.zones);
    let all = grouped(&contents.events, reading);
    let is_alone = all.len() == 1;
    let mut schedules = vec![];
    let mut singles = vec![];
    for Series { masters, overrides } in &all {
        // Without a master, each changed occurrence is all that is known of its series.
        let masters = masters
            .iter()
            .copied()
            .map(Some)
            .chain(masters.is_empty().then_some(None));
        for master in masters {
            let first = master.unwrap_or_else(|| overrides[0]);
            if master.is_some_and(Component::is_cancelled) {
                let note = if is_alone {
                    &codes::EVENT_CANCELLED
                } else {
                    &codes::CANCELLED_LEFT_OUT
                };
                reading.notes.add(note, &[]);
                if !is_alone {
                    continue;
                }
            }
            let schedule = series::read(master, overrides, zones, reading);
            let schedule = schedule.map_err(|fault| {
                if is_alone {
                    fault
                } else {
                    fault.on_line(first.row)
                }
            })?;
            let recurs = master
                .is_some_and(|master| master.value("RRULE").or(master.value("RDATE")).is_some());
            if recurs || is_alone {
                &mut schedules
            } else {
                &mut singles
            }
            .push(schedule);
        }
    }
    schedules.extend(gathered(singles, reading));
    Ok(schedules)
}

/// In the order of the file, with only the latest version of each master.
fn grouped<'c, 't>(events: &'c [Component<'t>], reading: &mut Reading) -> Vec<Series<'c, 't>> {
    let mut all = Vec::<Series>::new();
    let mut places = FxHashMap::default();
    for event in events {
        if !event.has_timing() {
            reading.notes.add(&codes::UNDATED_LEFT_OUT, &[]);
            continue;
        }
        let is_override = event.value("RECURRENCE-ID").is_some();
        let place = match event.value("UID") {
            Some(uid) => *places.entry(uid).or_insert(all.len()),
            None if is_override => all.len().saturating_sub(1),
            None => all.len(),
        };
        all.resize_with(all.len().max(place + 1), Series::default);
        let Series { masters, overrides } = &mut all[place];
        match masters
            .first()
            .map(|known| event.revision().cmp(&known.revision()))
        {
            _ if is_override => overrides.push(event),
            None => masters.push(event),
            Some(std::cmp::Ordering::Equal) => {
                reading.notes.add(&codes::UID_SHARED, &[]);
                masters.push(event);
            }
            Some(order) => {
                reading.notes.add(&codes::REVISIONS_LEFT_OUT, &[]);
                if order.is_gt() {
                    *masters = vec![event];
                }
            }
        }
    }
    all
}

/// The all-day events as one table in the call's zone, and the timed ones as another.
fn gathered(singles: Vec<Schedule>, reading: &mut Reading) -> Vec<Schedule> {
    let mut days = Schedule::new(reading.tz, ClockRule::Calendar);
    let mut times = Schedule::new(reading.tz, ClockRule::Calendar);
    let timed = || singles.iter().filter(|single| !single.added.is_empty());
    if let Some(first) = timed()
        .next()
        .filter(|first| timed().all(|other| other.zone == first.zone))
    {
        times.zone = first.zone;
        times.zone_name.clone_from(&first.zone_name);
    }
    for single in singles {
        let name = single.heading.first();
        days.names.extend(
            single
                .added_days
                .iter()
                .zip(name)
                .map(|(own, name)| (days.zone.day_start(own.start), name.clone())),
        );
        times.names.extend(
            single
                .added
                .iter()
                .zip(name)
                .map(|(&at, name)| (at, name.clone())),
        );
        days.added_days.extend(single.added_days);
        times.added.extend(single.added);
    }
    if !days.added_days.is_empty() {
        reading.notes.add(&codes::TABLE_OF_DAYS, &[]);
    }
    [days, times]
        .into_iter()
        .filter(|table| !table.added.is_empty() || !table.added_days.is_empty())
        .collect()
}
