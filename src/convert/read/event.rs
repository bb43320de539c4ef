//! One event: its start, its rules, and the dates that are added, removed or moved.

use super::chosen_zone;
use super::lines::{Line, TIMING};
use super::moment::Moment;
use super::rrule::Recurrence;
use crate::budget::Budget;
use crate::convert::clock::{self, ClockRule};
use crate::convert::schedule::Schedule;
use crate::convert::{Notes, one_line};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::plan::NamedZone;
use crate::time::label::label;
use crate::time::{Instant, Zone};
use std::collections::BTreeSet;

/// A rule can have a time for each second of the day, so the work grows with their number.
const MAX_RULES: usize = 16;

/// The content lines of one event.
#[derive(Default)]
struct Event<'l>(Vec<&'l Line>);

impl<'l> Event<'l> {
    fn all(&self, name: &str) -> impl Iterator<Item = &'l Line> {
        self.0.iter().copied().filter(move |line| line.name == name)
    }

    fn one(&self, name: &str) -> Result<Option<&'l Line>> {
        match self.all(name).nth(1) {
            Some(_) => Err(codes::GIVEN_TWICE.nowhere().with(name)),
            None => Ok(self.all(name).next()),
        }
    }

    fn moment(&self, name: &str) -> Result<Option<Moment<'l>>> {
        self.one(name)?
            .map(|line| Moment::of(line, &line.value))
            .transpose()
    }

    fn text(&self, name: &str) -> Option<&'l str> {
        self.all(name).next().map(|line| line.value.as_str())
    }

    fn is_cancelled(&self) -> bool {
        self.text("STATUS")
            .is_some_and(|status| status.eq_ignore_ascii_case("CANCELLED"))
    }
}

pub fn read(lines: &[Line], tz: NamedZone, notes: &mut Notes, budget: &Budget) -> Result<Schedule> {
    let (events, left_out) = events(lines)?;
    let (overrides, main): (Vec<_>, Vec<_>) = events
        .into_iter()
        .partition(|event| event.text("RECURRENCE-ID").is_some());
    let event = match &main[..] {
        [event]
            if overrides
                .iter()
                .all(|other| other.text("UID") == event.text("UID")) =>
        {
            event
        }
        [] if overrides.is_empty() => return Err(codes::NOTHING_TO_CONVERT.nowhere()),
        [] => {
            return Err(codes::NOT_CONVERTED
                .nowhere()
                .with("RECURRENCE-ID")
                .hint(&codes::HINT_WHOLE_SERIES));
        }
        _ => return Err(codes::SEVERAL_EVENTS.nowhere()),
    };
    if event.text("EXRULE").is_some() {
        return Err(codes::NOT_CONVERTED
            .nowhere()
            .with("EXRULE")
            .hint(&codes::HINT_EXRULE));
    }
    let start = event.moment("DTSTART")?;
    let tz = chosen_zone(start.and_then(|start| start.tz), tz, notes);
    let mut schedule = Schedule::new(tz.name, tz.zone, ClockRule::Calendar);
    schedule.heading.extend(event.text("SUMMARY").map(|text| {
        text.replace("\\n", " ")
            .replace("\\,", ",")
            .replace("\\;", ";")
    }));
    schedule.start = start.map(|start| start.instant(tz.zone));
    match start {
        Some(start) if start.is_date => notes.add(&codes::ALL_DAY, &[]),
        Some(start) if tz.zone.wall(start.instant(tz.zone)) != start.wall => {
            notes.add(&codes::GAP_KEEPS_OFFSET, &[])
        }
        _ => {}
    }
    add_rules(event, start, &mut schedule, notes, budget)?;

    let dates = ListedDates {
        zone: tz.zone,
        start,
    };
    for line in event.all("RDATE") {
        for value in line.value.split(',') {
            if value.contains('/') {
                notes.add(&codes::PERIOD_START, &[]);
            }
            let moment = Moment::of(line, value.split('/').next().unwrap_or(value))?;
            schedule.added.insert(dates.instant(moment, "RDATE", notes));
        }
    }
    for line in event.all("EXDATE") {
        for value in line.value.split(',') {
            dates.skip(Moment::of(line, value)?, "EXDATE", &mut schedule, notes);
        }
    }
    apply_overrides(&overrides, dates, &mut schedule, notes)?;

    if event.is_cancelled() {
        notes.add(&codes::EVENT_CANCELLED, &[]);
    }
    if left_out.contains("VTIMEZONE") {
        notes.add(&codes::OWN_ZONE_RULES, &[crate::time::zone::iana_release()]);
    }
    if !left_out.is_empty() {
        notes.add(
            &codes::PROPERTIES_LEFT_OUT,
            &[&one_line(&Vec::from_iter(left_out).join(", "))],
        );
    }
    Ok(schedule)
}

/// The events, and the names of all that has no bearing on when they start.
fn events(lines: &[Line]) -> Result<(Vec<Event<'_>>, BTreeSet<String>)> {
    let is_event = |name: &str| matches!(name, "VEVENT" | "VTODO" | "VJOURNAL");
    // The first is for lines that are pasted without their component.
    let mut events = vec![Event::default()];
    let mut open = Vec::<String>::new();
    let mut left_out = BTreeSet::new();
    for line in lines {
        let name = line.name.as_str();
        let component = line.value.to_ascii_uppercase();
        let inside = open.last().map(String::as_str);
        let is_timing = TIMING.contains(&name);
        let owner = match (name, inside) {
            ("BEGIN", _) => {
                match inside {
                    Some(outer) if is_event(&component) && outer != "VCALENDAR" => {
                        return Err(codes::UNPAIRED_COMPONENT.nowhere().with(one_line(outer)));
                    }
                    _ if is_event(&component) => events.push(Event::default()),
                    Some(outer) if outer != "VCALENDAR" && !is_event(outer) => {}
                    _ => left_out.extend((component != "VCALENDAR").then(|| component.clone())),
                }
                open.push(component);
                continue;
            }
            ("END", _) if inside == Some(&component) => {
                open.pop();
                continue;
            }
            ("END", _) => {
                return Err(codes::UNPAIRED_COMPONENT
                    .nowhere()
                    .with(one_line(inside.unwrap_or(&component))));
            }
            (_, None | Some("VCALENDAR")) => 0,
            (_, Some(inside)) if is_event(inside) => events.len() - 1,
            _ => continue,
        };
        events[owner].0.push(line);
        if is_timing {
            let unread = line
                .parameters
                .iter()
                .filter(|(key, _)| !matches!(key.as_str(), "TZID" | "VALUE") || name == "RRULE");
            left_out.extend(unread.map(|(key, _)| format!("{name};{key}")));
        } else {
            left_out.insert(name.to_owned());
        }
    }
    if let Some(component) = open.last() {
        return Err(codes::UNPAIRED_COMPONENT
            .nowhere()
            .with(one_line(component)));
    }
    if TIMING.iter().all(|name| events[0].text(name).is_none()) {
        events.remove(0);
    }
    Ok((events, left_out))
}

fn add_rules(
    event: &Event,
    start: Option<Moment>,
    schedule: &mut Schedule,
    notes: &mut Notes,
    budget: &Budget,
) -> Result<()> {
    match event.all("RRULE").count() {
        0 if start.is_none() && event.text("RDATE").is_none() => {
            return Err(codes::NOTHING_TO_CONVERT.nowhere());
        }
        0 => schedule.added.extend(schedule.start),
        1 => {}
        2..=MAX_RULES => notes.add(&codes::RULES_JOINED, &[]),
        _ => return Err(codes::TOO_MANY_RULES.nowhere().with(MAX_RULES)),
    }
    let mut week_start = None;
    let mut start_is_matched = false;
    for line in event.all("RRULE") {
        let recurrence = Recurrence::parse(&line.value)?;
        let mut rule = recurrence.rule(start, schedule.zone, notes)?;
        budget.spend(rule.parts.iter().map(|(_, times)| times.of_day.len()).sum())?;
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
    if let (Some(at), false, Some(_)) = (schedule.start, start_is_matched, event.text("RRULE")) {
        notes.add(&codes::START_OFF_RULE, &[&label(schedule.zone, at)]);
        schedule.added.insert(at);
    }
    Ok(())
}

/// Moves or cancels single occurrences. An exception removes an added date too, but not a moved one.
fn apply_overrides(
    overrides: &[Event],
    dates: ListedDates,
    schedule: &mut Schedule,
    notes: &mut Notes,
) -> Result<()> {
    let mut moved = vec![];
    for event in overrides {
        let has_range = event
            .all("RECURRENCE-ID")
            .any(|line| line.parameter("RANGE").is_some());
        let own_rule = ["RRULE", "RDATE", "EXDATE", "EXRULE"]
            .into_iter()
            .find(|name| event.text(name).is_some());
        if let Some(name) = own_rule.or(has_range.then_some("RANGE")) {
            return Err(codes::NOT_CONVERTED
                .nowhere()
                .with(format!("RECURRENCE-ID + {name}"))
                .hint(&codes::HINT_SPLIT_SERIES));
        }
        notes.add(&codes::OVERRIDES_APPLIED, &[]);
        let Some(original) = event.moment("RECURRENCE-ID")? else {
            continue;
        };
        let now = event
            .moment("DTSTART")?
            .unwrap_or(original)
            .instant(dates.zone);
        if event.is_cancelled() || now != original.instant(dates.zone) {
            dates.skip(original, "RECURRENCE-ID", schedule, notes);
            moved.extend((!event.is_cancelled()).then_some(now));
        }
    }
    let Schedule {
        added,
        skipped,
        skipped_days,
        ..
    } = schedule;
    added.retain(|&at| !skipped.contains(&at) && !skipped_days.contains(&dates.zone.day(at)));
    added.extend(moved);
    Ok(())
}

/// Reads further dates in the light of the start, which may be of another type.
#[derive(Clone, Copy)]
struct ListedDates<'t> {
    zone: &'static Zone,
    start: Option<Moment<'t>>,
}

impl ListedDates<'_> {
    fn instant(self, moment: Moment, property: &str, notes: &mut Notes) -> Instant {
        match self.start {
            Some(start) if moment.is_date && !start.is_date => {
                notes.add(&codes::DATE_AT_START_TIME, &[property]);
                clock::instant(self.zone, moment.wall + start.time())
            }
            Some(start) if start.is_date && !moment.is_date => {
                notes.add(&codes::TIME_DROPPED, &[property]);
                self.zone.day_start(moment.day())
            }
            _ => moment.instant(self.zone),
        }
    }

    fn skip(self, moment: Moment, property: &str, schedule: &mut Schedule, notes: &mut Notes) {
        if !moment.is_date {
            schedule
                .skipped
                .insert(self.instant(moment, property, notes));
            return;
        }
        if self.start.is_some_and(|start| !start.is_date) {
            notes.add(&codes::WHOLE_DAY_SKIPPED, &[property]);
        }
        schedule.skipped_days.insert(moment.day());
    }
}
