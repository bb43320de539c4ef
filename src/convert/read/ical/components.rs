//! Content lines, sorted into the components that bear on dates.

use super::lines::{Line, TIMING, is_timing};
use crate::convert::{Notes, one_line};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeSet;

/// The properties that are read, besides those of timing.
const READ: [&str; 10] = [
    "UID",
    "SEQUENCE",
    "DTSTAMP",
    "STATUS",
    "SUMMARY",
    "DTEND",
    "DURATION",
    "TZID",
    "TZOFFSETFROM",
    "TZOFFSETTO",
];

/// Real files nest three or four deep.
const MAX_DEPTH: usize = 32;

/// An event, or one observance of a zone.
#[derive(Default)]
pub struct Component<'t> {
    lines: Vec<Line<'t>>,
    revision: OnceCell<(i64, &'t str)>,
    /// The row on which it begins.
    pub row: usize,
    /// Its calendar's `X-WR-TIMEZONE`.
    pub calendar_zone: Option<&'t str>,
}

/// A `VTIMEZONE`.
#[derive(Default)]
pub struct ZoneRules<'t> {
    pub name: String,
    pub observances: Vec<Component<'t>>,
}

/// All of an input that bears on dates.
#[derive(Default)]
pub struct Contents<'t> {
    pub events: Vec<Component<'t>>,
    pub zones: Vec<ZoneRules<'t>>,
}

impl<'t> Component<'t> {
    /// Of two versions, the greater is the later (RFC 5546 section 2.1.5).
    pub fn revision(&self) -> (i64, &'t str) {
        *self.revision.get_or_init(|| {
            let sequence = self.value("SEQUENCE").and_then(|text| text.parse().ok());
            (
                sequence.unwrap_or(0),
                self.value("DTSTAMP").unwrap_or_default(),
            )
        })
    }

    /// The steps that it takes to read.
    pub fn cost(&self) -> usize {
        cost::EVENT_READ
            + self
                .lines
                .iter()
                .map(|line| cost::VISIT + line.value.len())
                .sum::<usize>()
    }

    /// Those that have a value.
    pub fn all<'c>(&'c self, name: &'c str) -> impl Iterator<Item = &'c Line<'t>> {
        self.lines
            .iter()
            .filter(move |line| line.name == name && !line.value.is_empty())
    }

    pub fn one<'c>(&'c self, name: &'c str) -> Result<Option<&'c Line<'t>>> {
        let first = self.all(name).next();
        match self
            .all(name)
            .any(|line| Some(line.value) != first.map(|first| first.value))
        {
            true => Err(codes::GIVEN_TWICE.nowhere().with(name)),
            false => Ok(first),
        }
    }

    pub fn value(&self, name: &str) -> Option<&'t str> {
        self.all(name).next().map(|line| line.value)
    }

    pub fn has_timing(&self) -> bool {
        TIMING.iter().any(|name| self.value(name).is_some())
    }
}

/// What a line belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Inside {
    Calendar,
    Event,
    /// A to-do or a journal entry.
    Task,
    Zone,
    Observance,
    Other,
}

pub fn contents<'t>(lines: &'t [(usize, Cow<str>)], notes: &mut Notes) -> Result<Contents<'t>> {
    let mut contents = Contents::default();
    let mut tasks = vec![];
    // For lines that are pasted without their component.
    let mut loose = Component::default();
    let mut open = Vec::<(&str, Inside)>::new();
    let mut left_out = BTreeSet::<Cow<str>>::new();
    let mut calendar_zone = None;
    let mut first_of_calendar = 0;
    let mut follows_list = false;
    for (row, text) in lines {
        let inside = open.last().map_or(Inside::Calendar, |&(_, inside)| inside);
        let Some(line) = Line::parse(text) else {
            // The rest of a text that was broken without a fold does no harm. The rest of a rule would.
            if open.is_empty() || follows_list || is_timing(text) {
                return Err(codes::BAD_CONTENT_LINE
                    .nowhere()
                    .with(one_line(text))
                    .on_line(*row));
            }
            notes.add(&codes::LINE_UNREAD, &[&row.to_string(), &one_line(text)]);
            continue;
        };
        let has_timing = TIMING.contains(&&*line.name);
        follows_list = has_timing && line.name != "DTSTART";
        let begun = || Component {
            row: *row,
            ..Component::default()
        };
        let unpaired = |name: &str| {
            codes::UNPAIRED_COMPONENT
                .nowhere()
                .with(one_line(&name.to_ascii_uppercase()))
                .on_line(*row)
        };
        match (&*line.name, inside) {
            ("BEGIN", _) => {
                let name = line.value.to_ascii_uppercase();
                if open.len() == MAX_DEPTH {
                    return Err(unpaired(&name));
                }
                let kind = match (name.as_str(), inside) {
                    ("VCALENDAR", Inside::Calendar) => Inside::Calendar,
                    ("VEVENT", _)
                        if open
                            .iter()
                            .all(|(_, kind)| matches!(kind, Inside::Calendar | Inside::Other)) =>
                    {
                        Inside::Event
                    }
                    ("VTODO" | "VJOURNAL", Inside::Calendar) => Inside::Task,
                    ("VEVENT" | "VTODO" | "VJOURNAL" | "VCALENDAR", _) => {
                        return Err(unpaired(open[open.len() - 1].0));
                    }
                    ("VTIMEZONE", Inside::Calendar) => Inside::Zone,
                    ("STANDARD" | "DAYLIGHT", Inside::Zone) => Inside::Observance,
                    _ => Inside::Other,
                };
                match kind {
                    Inside::Calendar => calendar_zone = None,
                    Inside::Event => contents.events.push(begun()),
                    Inside::Task => tasks.push(begun()),
                    Inside::Zone => contents.zones.push(ZoneRules::default()),
                    Inside::Observance => contents
                        .zones
                        .last_mut()
                        .expect("it is inside one")
                        .observances
                        .push(begun()),
                    Inside::Other => drop(left_out.insert(name.into())),
                }
                open.push((line.value, kind));
            }
            ("END", _) => match open.pop() {
                Some((name, kind)) if name.eq_ignore_ascii_case(line.value) => {
                    if kind == Inside::Calendar {
                        contents.events[first_of_calendar..]
                            .iter_mut()
                            .for_each(|event| event.calendar_zone = calendar_zone);
                        first_of_calendar = contents.events.len();
                    }
                }
                other => return Err(unpaired(other.map_or(line.value, |(name, _)| name))),
            },
            ("X-WR-TIMEZONE", Inside::Calendar) => {
                calendar_zone = Some(line.value).filter(|name| !name.is_empty())
            }
            ("TZID", Inside::Zone) => {
                contents.zones.last_mut().expect("it is inside one").name = line.text()
            }
            (_, Inside::Zone | Inside::Other) => {}
            (name, _) if !has_timing && !READ.contains(&name) => {
                if inside != Inside::Observance && !left_out.contains(name) {
                    left_out.insert(line.name);
                }
            }
            (name, _) => {
                let is_read = |key: &str| {
                    name != "RRULE"
                        && ["TZID", "VALUE", "RANGE"]
                            .iter()
                            .any(|read| key.eq_ignore_ascii_case(read))
                };
                let unread = line
                    .parameters()
                    .filter(|(key, _)| has_timing && !is_read(key));
                left_out.extend(unread.map(|(key, _)| format!("{name};{key}").into()));
                let owner = match inside {
                    Inside::Event => contents.events.last_mut(),
                    Inside::Task => tasks.last_mut(),
                    Inside::Observance => contents
                        .zones
                        .last_mut()
                        .and_then(|zone| zone.observances.last_mut()),
                    _ => Some(&mut loose),
                };
                owner.expect("it has begun").lines.push(line);
            }
        }
    }
    if let Some((name, _)) = open.last() {
        return Err(codes::UNPAIRED_COMPONENT
            .nowhere()
            .with(one_line(&name.to_ascii_uppercase())));
    }
    if contents.events.is_empty() {
        contents.events = tasks;
    } else if !tasks.is_empty() {
        notes.add(&codes::TASKS_LEFT_OUT, &[&tasks.len().to_string()]);
    }
    contents
        .events
        .extend(Some(loose).filter(Component::has_timing));
    contents
        .events
        .iter_mut()
        .skip(first_of_calendar)
        .for_each(|event| event.calendar_zone = calendar_zone);
    if !left_out.is_empty() {
        notes.add(
            &codes::PROPERTIES_LEFT_OUT,
            &[&one_line(&Vec::from_iter(left_out).join(", "))],
        );
    }
    Ok(contents)
}
