//! One event: its start, its rules, and the dates that are added, removed or moved.

use super::components::Component;
use super::lines::Line;
use super::rrule::Recurrence;
use super::stamp::Stamp;
use super::zones::{Home, Zones, unmatched};
use crate::convert::clock::{self, ClockRule};
use crate::convert::one_line;
use crate::convert::read::{Reading, known_zone, zone_named};
use crate::convert::schedule::{Revision, Rule, Schedule};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::plan::NamedZone;
use crate::time::label::label;
use crate::time::{DAY, Duration, FUTURE, Instant, MILLISECOND};
use std::collections::BTreeMap;

/// A rule can have a time for each second of the day, so the work grows with their number.
const MAX_RULES: usize = 16;

/// One occurrence that stands by itself.
#[derive(Clone, Copy)]
struct Occurrence {
    start: Stamp,
    /// How many days it covers, if it is all-day.
    days: i64,
}

/// The state of reading one series.
struct SeriesReader<'s, 'z, 't, 'r> {
    schedule: Schedule,
    /// On the schedule's clock.
    start: Option<Stamp>,
    /// Those of `DTSTART` and `RDATE`.
    listed: Vec<Occurrence>,
    zones: &'s mut Zones<'z, 't>,
    reading: &'s mut Reading<'r>,
}

pub fn read<'t>(
    master: Option<&Component<'t>>,
    overrides: &[&Component<'t>],
    zones: &mut Zones<'_, 't>,
    reading: &mut Reading,
) -> Result<Schedule> {
    let events = master.into_iter().chain(overrides.iter().copied());
    reading.budget.spend(events.map(Component::cost).sum())?;
    let first = master.unwrap_or_else(|| overrides[0]);
    let line = first.one("DTSTART")?;
    let start = line
        .map(|line| zones.stamp(line, line.value, reading))
        .transpose()?;
    let home = home(first, line.zip(start), zones, reading)?;
    let tz = reading.zone(home.as_ref().map(|home| NamedZone {
        name: &home.name,
        zone: home.zone,
    }));
    let mut reader = SeriesReader {
        schedule: Schedule::new(tz, ClockRule::Calendar),
        start: start
            .map(|start| start.shown_in(tz.zone))
            .filter(|_| master.is_some()),
        listed: vec![],
        zones,
        reading,
    };
    reader.schedule.heading.extend(first.summary());
    master.map(|master| reader.master(master)).transpose()?;
    let moved = reader.overrides(master, overrides)?;
    let SeriesReader {
        mut schedule,
        listed,
        reading,
        ..
    } = reader;
    for occurrence in listed.into_iter().chain(moved) {
        let day = occurrence.start.day();
        match occurrence.start.is_date {
            true => schedule.added_days.push(day..day + occurrence.days),
            false => drop(
                schedule
                    .added
                    .insert(occurrence.start.instant(schedule.zone)),
            ),
        }
    }
    if let (Some(home), Some(line)) = (home.filter(|home| home.holds_until < FUTURE), line) {
        for rule in &schedule.rules {
            if !rule.ends_by(&schedule, home.holds_until, reading.budget)? {
                return Err(unmatched(line.parameter("TZID").unwrap_or_default()));
            }
        }
    }
    Ok(schedule)
}

/// `None` for a date or a floating time, unless the calendar names a zone for its times.
fn home<'t>(
    event: &Component<'t>,
    start: Option<(&Line<'t>, Stamp)>,
    zones: &mut Zones<'_, 't>,
    reading: &mut Reading,
) -> Result<Option<Home>> {
    let Some((line, start)) = start.filter(|(_, start)| !start.is_date) else {
        return Ok(None);
    };
    let of = |tz: NamedZone| Home {
        name: tz.name.into(),
        zone: tz.zone,
        holds_until: FUTURE,
    };
    // A single instant needs no rules, so any zone will do that is known.
    if event.value("RRULE").is_none()
        && line
            .parameter("TZID")
            .is_some_and(|name| !zones.is_known(name, reading.notes))
    {
        return Ok(Some(of(reading.tz)));
    }
    match (zones.home(line, reading)?, event.calendar_zone) {
        (Some(own), _) => Ok(Some(own)),
        (None, Some(name)) if start.zone.is_none() || known_zone(name).is_some() => {
            let tz = zone_named(name)?;
            reading.notes.add(&codes::CALENDAR_ZONE, &[tz.name]);
            Ok(Some(of(tz)))
        }
        (None, _) => Ok(start.zone.map(|zone| of(NamedZone { name: "UTC", zone }))),
    }
}

impl<'t> SeriesReader<'_, '_, 't, '_> {
    fn stamp(&mut self, line: &Line<'t>, text: &str) -> Result<Stamp> {
        self.zones.stamp(line, text, self.reading)
    }

    fn property(&mut self, event: &Component<'t>, name: &str) -> Result<Option<Stamp>> {
        event
            .one(name)?
            .map(|line| self.stamp(line, line.value))
            .transpose()
    }

    fn master(&mut self, event: &Component<'t>) -> Result<()> {
        if event.value("EXRULE").is_some() {
            return Err(codes::NOT_CONVERTED
                .nowhere()
                .with("EXRULE")
                .hint(&codes::HINT_EXRULE));
        }
        let zone = self.schedule.zone;
        self.schedule.start = self.start.map(|start| start.instant(zone));
        match self.start {
            Some(start) if start.is_date => self.reading.notes.add(&codes::ALL_DAY, &[]),
            Some(start) if zone.wall(start.instant(zone)) != start.wall => {
                self.reading.notes.add(&codes::GAP_KEEPS_OFFSET, &[])
            }
            _ => {}
        }
        let days = self
            .start
            .map_or(Ok(1), |start| self.days_covered(event, start))?;
        self.rules(event, days)?;
        for line in event.all("RDATE") {
            for value in line.values() {
                if value.contains('/') {
                    self.reading.notes.add(&codes::PERIOD_START, &[]);
                }
                let stamp = self.stamp(line, value.split('/').next().unwrap_or(value))?;
                let start = self.like_start(stamp, "RDATE");
                self.listed.push(Occurrence { start, days });
            }
        }
        for line in event.all("EXDATE") {
            for value in line.values() {
                let stamp = self.stamp(line, value)?;
                self.skip(stamp, "EXDATE");
            }
        }
        Ok(())
    }

    /// An all-day event ends before its `DTEND`, and has at least its first day.
    fn days_covered(&mut self, event: &Component<'t>, start: Stamp) -> Result<i64> {
        if !start.is_date {
            return Ok(1);
        }
        let length = match (self.property(event, "DTEND")?, event.one("DURATION")?) {
            (Some(end), _) => end.wall - start.wall,
            (None, Some(line)) => {
                let length = line
                    .value
                    .parse::<jiff::Span>()
                    .and_then(|span| span.to_duration(jiff::SpanRelativeTo::days_are_24_hours()));
                let length = length.map_err(|_| {
                    codes::BAD_CONTENT_LINE
                        .nowhere()
                        .with(format_args!("DURATION:{}", one_line(line.value)))
                })?;
                Duration(length.as_millis() as i64)
            }
            (None, None) => DAY,
        };
        Ok(((length + DAY - MILLISECOND) / DAY).max(1))
    }

    fn rules(&mut self, event: &Component, days: i64) -> Result<()> {
        let SeriesReader {
            schedule,
            start,
            listed,
            reading,
            ..
        } = self;
        match event.all("RRULE").count() {
            0 | 1 => {}
            2..=MAX_RULES => reading.notes.add(&codes::RULES_JOINED, &[]),
            _ => return Err(codes::TOO_MANY_RULES.nowhere().with(MAX_RULES)),
        }
        let mut week_start = None;
        let mut start_is_matched = false;
        for line in event.all("RRULE") {
            let recurrence = Recurrence::parse(line.value)?;
            let mut rule = Rule {
                days_covered: days,
                ..recurrence.rule(*start, schedule.zone, reading.notes)?
            };
            reading.budget.spend(rule.cost())?;
            if let Some(weekday) = recurrence.week_start() {
                if week_start
                    .replace(weekday)
                    .is_some_and(|earlier| earlier != weekday)
                {
                    return Err(codes::NOT_CONVERTED
                        .nowhere()
                        .with("WKST")
                        .hint(&codes::HINT_ONE_WEEK_START));
                }
                schedule.week_start = weekday;
            }
            if start.is_none_or(|start| rule.matches(start.wall)) {
                start_is_matched = true;
            } else {
                rule.count = rule.count.map(|count| count - 1);
            }
            schedule.heading.push(format!("RRULE:{}", line.value));
            if rule.count != Some(0) && !rule.parts.is_empty() {
                schedule.rules.push(rule);
            }
        }
        if let Some(start) = start.filter(|_| !start_is_matched) {
            if event.value("RRULE").is_some() {
                reading.notes.add(
                    &codes::START_OFF_RULE,
                    &[&label(schedule.zone, start.instant(schedule.zone))],
                );
            }
            listed.push(Occurrence { start, days });
        }
        Ok(())
    }

    /// Takes out the occurrences that are deleted, cancelled or moved, and gives the moved ones.
    fn overrides(
        &mut self,
        master: Option<&Component>,
        overrides: &[&Component<'t>],
    ) -> Result<Vec<Occurrence>> {
        let zone = self.schedule.zone;
        let mut latest = BTreeMap::<Instant, (Stamp, &Component)>::new();
        for &event in overrides {
            self.reading.notes.add(&codes::OVERRIDES_APPLIED, &[]);
            if ["RRULE", "RDATE", "EXDATE"]
                .iter()
                .any(|name| event.value(name).is_some())
            {
                self.reading.notes.add(&codes::OVERRIDE_RULE_IGNORED, &[]);
            }
            let original = self
                .property(event, "RECURRENCE-ID")?
                .expect("it is an override");
            let original = self.like_start(original, "RECURRENCE-ID");
            let known = latest
                .entry(original.instant(zone))
                .or_insert((original, event));
            known.1 = std::cmp::max_by_key(known.1, event, |event| event.revision());
        }
        let mut moved = vec![];
        self.listed.sort_by_key(|own| own.start.instant(zone));
        let mut replaced = vec![];
        let mut revisions = vec![];
        for (original, event) in latest.into_values() {
            let start = self
                .property(event, "DTSTART")?
                .unwrap_or(original)
                .shown_in(zone);
            let now = Occurrence {
                start,
                days: self.days_covered(event, start)?,
            };
            let range = event
                .all("RECURRENCE-ID")
                .find_map(|line| line.parameter("RANGE"));
            match range.map(str::to_ascii_uppercase).as_deref() {
                Some("THISANDFUTURE") if self.start.is_some() => {
                    revisions.push((original, (!event.is_cancelled()).then_some(now)))
                }
                None | Some("THISANDFUTURE") if self.is_skipped(original) => {}
                None if master.is_some_and(|master| event.revision().0 < master.revision().0)
                    && !self.may_have(original) =>
                {
                    self.reading.notes.add(&codes::STALE_OVERRIDE, &[])
                }
                None | Some("THISANDFUTURE")
                    if !event.is_cancelled() && self.is_regular(original, now) => {}
                None | Some("THISANDFUTURE") => {
                    replaced.push(original);
                    moved.extend((!event.is_cancelled()).then_some(now));
                }
                Some(range) => {
                    return Err(codes::NOT_CONVERTED
                        .nowhere()
                        .with(format_args!("RANGE={}", one_line(range)))
                        .hint(&codes::HINT_SPLIT_SERIES));
                }
            }
        }
        replaced
            .into_iter()
            .for_each(|original| self.skip(original, "RECURRENCE-ID"));
        let mut listed = std::mem::take(&mut self.listed);
        listed.retain(|occurrence| !self.is_skipped(occurrence.start));
        self.listed = listed;
        self.revise(&revisions)?;
        Ok(moved)
    }

    /// False if it is surely no occurrence of the series.
    fn may_have(&self, original: Stamp) -> bool {
        let zone = self.schedule.zone;
        let at = original.instant(zone);
        let has_it =
            |rule: &Rule| rule.matches(original.wall) && rule.until.is_none_or(|until| at <= until);
        let is_listed = || {
            self.listed
                .binary_search_by_key(&at, |own| own.start.instant(zone))
                .is_ok()
        };
        Some(at) >= self.schedule.start && self.schedule.rules.iter().any(has_it) || is_listed()
    }

    /// Whether an override leaves its occurrence as an endless rule has it.
    fn is_regular(&self, original: Stamp, now: Occurrence) -> bool {
        let at = original.instant(self.schedule.zone);
        let has_it = |rule: &Rule| {
            rule.days_covered == now.days
                && rule.matches(now.start.wall)
                && rule.until.is_none_or(|until| at <= until)
        };
        now.start.instant(self.schedule.zone) == at
            && now.start.is_date == original.is_date
            && self.schedule.rules.iter().any(has_it)
    }

    /// From each original on, up to the next, occurrences move as that one did. `None` cancels them.
    fn revise(&mut self, revisions: &[(Stamp, Option<Occurrence>)]) -> Result<()> {
        let zone = self.schedule.zone;
        let Some(&(first, _)) = revisions.first() else {
            return Ok(());
        };
        self.reading.notes.add(&codes::LATER_ONES_MOVED, &[]);
        let ending = |rule: &Rule, end: Option<Stamp>| {
            [rule.until, end.map(|end| end.instant(zone).previous())]
                .into_iter()
                .flatten()
                .min()
        };
        let rules = std::mem::take(&mut self.schedule.rules);
        for rule in &rules {
            self.schedule.rules.push(Rule {
                until: ending(rule, Some(first)),
                ..rule.clone()
            });
            for (index, &(original, now)) in revisions.iter().enumerate() {
                let Some(now) = now else { continue };
                self.reading.budget.spend(rule.cost())?;
                if !matches!(&rule.parts[..], [(_, times)] if times.are_daily() && times.reached(DAY).len() == 1)
                {
                    return Err(codes::NOT_CONVERTED
                        .nowhere()
                        .with("RANGE=THISANDFUTURE")
                        .hint(&codes::HINT_SPLIT_SERIES));
                }
                self.schedule.rules.push(Rule {
                    until: ending(rule, revisions.get(index + 1).map(|next| next.0)),
                    days_covered: now.days,
                    revision: Some(Revision {
                        since: original.instant(zone),
                        by: now.start.wall - original.wall,
                    }),
                    ..rule.clone()
                });
            }
        }
        self.listed.retain_mut(|occurrence| {
            let later = revisions.partition_point(|(original, _)| {
                original.instant(zone) <= occurrence.start.instant(zone)
            });
            let Some(&(original, now)) = revisions[..later].last() else {
                return true;
            };
            let wall = occurrence.start.wall;
            now.map(|now| {
                *occurrence = Occurrence {
                    start: Stamp {
                        wall: wall + (now.start.wall - original.wall),
                        ..now.start
                    },
                    ..now
                }
            })
            .is_some()
        });
        Ok(())
    }

    /// A further date, as a value of the start's type and on its clock.
    fn like_start(&mut self, stamp: Stamp, property: &str) -> Stamp {
        match self.start {
            Some(start) if stamp.is_date && !start.is_date => {
                self.reading
                    .notes
                    .add(&codes::DATE_AT_START_TIME, &[property]);
                Stamp {
                    wall: stamp.wall + start.time(),
                    ..start
                }
            }
            Some(start) if start.is_date && !stamp.is_date => {
                self.reading.notes.add(&codes::TIME_DROPPED, &[property]);
                Stamp {
                    wall: stamp.wall - stamp.time(),
                    ..start
                }
            }
            // A reading that is repeated on that clock would lose its instant.
            _ if clock::instant(self.schedule.zone, stamp.shown_in(self.schedule.zone).wall)
                != stamp.instant(self.schedule.zone) =>
            {
                stamp
            }
            _ => stamp.shown_in(self.schedule.zone),
        }
    }

    fn skip(&mut self, stamp: Stamp, property: &str) {
        if stamp.is_date && self.start.is_some_and(|start| !start.is_date) {
            self.reading
                .notes
                .add(&codes::WHOLE_DAY_SKIPPED, &[property]);
        }
        let stamp = if stamp.is_date {
            stamp
        } else {
            self.like_start(stamp, property)
        };
        match stamp.is_date {
            true => self.schedule.skipped_days.insert(stamp.day()),
            false => self
                .schedule
                .skipped
                .insert(stamp.instant(self.schedule.zone)),
        };
    }

    fn is_skipped(&self, stamp: Stamp) -> bool {
        let Schedule {
            skipped,
            skipped_days,
            zone,
            ..
        } = &self.schedule;
        let at = stamp.instant(zone);
        skipped.contains(&at) || skipped_days.contains(&zone.day(at))
    }
}
