//! The definition being written, which collects the bindings of its expressions.

use super::text::{StreamText, list};
use crate::convert::one_line;
use crate::convert::schedule::Schedule;
use crate::diagnostic::{Lang, Phrase};
use crate::time::civil::WEEKDAYS;
use crate::time::label::label;
use crate::time::zone::Occurrence;
use crate::time::{Date, Day, Instant, Zone};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

/// A longer table has no comments, which would take most of its size.
const MOST_NAMED_ROWS: usize = 200;

/// Bindings, each with a name of its own.
#[derive(Default)]
struct Names {
    /// By stem and value.
    known: FxHashMap<(String, String), String>,
    /// How many names each stem has.
    counts: FxHashMap<String, usize>,
    /// Those that are not yet in the text.
    lines: Vec<String>,
}

impl Names {
    /// The name of this value: the stem, numbered if that is taken by another.
    fn add(&mut self, stem: &str, value: String, comment: Option<String>) -> String {
        let name = self
            .known
            .entry((stem.into(), value))
            .or_insert_with_key(|(stem, value)| {
                let count = self.counts.entry(stem.clone()).or_default();
                *count += 1;
                let name = if *count == 1 {
                    stem.clone()
                } else {
                    format!("{stem}{count}")
                };
                let comment = comment.map_or(String::new(), |comment| format!("  # {comment}"));
                self.lines.push(format!("{name} = {value}{comment}\n"));
                name
            });
        name.clone()
    }
}

/// The definition being written.
pub struct Draft {
    /// That of the expression being written, as is the calendar system.
    pub zone: &'static Zone,
    pub calendar_system: &'static str,
    lang: Lang,
    bindings: Names,
    /// Instants that local time cannot name, because its clock reads the same twice.
    in_utc: Names,
    /// The name of each premise, by its members.
    premises: FxHashMap<String, String>,
    in_force: String,
    /// Each expression's comments, and all that follows them.
    sections: Vec<[String; 2]>,
}

impl Draft {
    pub fn new(lang: Lang) -> Draft {
        Draft {
            zone: Zone::utc(),
            calendar_system: "Gregorian",
            lang,
            bindings: Names::default(),
            in_utc: Names::default(),
            premises: FxHashMap::default(),
            in_force: String::new(),
            sections: vec![],
        }
    }

    pub fn bind(&mut self, stem: &str, value: impl Display) -> String {
        self.bindings.add(stem, value.to_string(), None)
    }

    pub fn explain(
        &mut self,
        stem: &str,
        value: impl Display,
        comment: &Phrase,
        args: &[&str],
    ) -> String {
        self.bindings
            .add(stem, value.to_string(), Some(comment.fill(self.lang, args)))
    }

    /// A name for a stream: its own, if that is all it is.
    pub fn name(&mut self, stem: &str, stream: StreamText) -> String {
        stream
            .name()
            .map_or_else(|| self.bind(stem, &stream), String::from)
    }

    /// A stream that stages can follow. A union reads better under a name than in parentheses.
    pub fn grouped(&mut self, stem: &str, stream: StreamText) -> StreamText {
        if stream.sources.len() > 1 {
            StreamText::new(self.bind(stem, stream))
        } else {
            stream
        }
    }

    pub fn point(&mut self, at: Instant) -> String {
        if self.can_name(at) {
            label(self.zone, at)
        } else {
            format!(
                "Utc.{}",
                self.in_utc.add("instant", label(Zone::utc(), at), None)
            )
        }
    }

    pub fn instants(
        &mut self,
        stem: &str,
        instants: impl Iterator<Item = Instant>,
        names: &BTreeMap<Instant, String>,
    ) -> Vec<StreamText> {
        let (local, repeated): (Vec<_>, Vec<_>) = instants.partition(|&at| self.can_name(at));
        let rows = |instants: Vec<Instant>, zone| {
            table(
                instants
                    .into_iter()
                    .map(|at| (label(zone, at), names.get(&at))),
            )
        };
        let mut tables = vec![];
        if !local.is_empty() {
            tables.push(self.bind(stem, rows(local, self.zone)));
        }
        if !repeated.is_empty() {
            tables.push(format!(
                "Utc.{}",
                self.in_utc.add(stem, rows(repeated, Zone::utc()), None)
            ));
        }
        tables.into_iter().map(StreamText::new).collect()
    }

    pub fn dates(&mut self, stem: &str, days: impl Iterator<Item = Day>) -> String {
        self.bind(
            stem,
            table(days.map(|day| (Date::of_day(day).to_string(), None))),
        )
    }

    /// The runs may overlap, and come in any order.
    pub fn runs(
        &mut self,
        stem: &str,
        runs: &[Range<Day>],
        names: &BTreeMap<Instant, String>,
    ) -> String {
        let mut runs = runs.to_vec();
        runs.sort_by_key(|run| run.start);
        runs.dedup_by(|next, kept| {
            let overlaps = next.start < kept.end;
            kept.end = if overlaps {
                kept.end.max(next.end)
            } else {
                kept.end
            };
            overlaps
        });
        let zone = self.zone;
        let row = |run: Range<Day>| {
            let [first, last] = [run.start, run.end - 1].map(Date::of_day);
            let text = if first == last {
                first.to_string()
            } else {
                format!("{first}..{last}")
            };
            (text, names.get(&zone.day_start(run.start)))
        };
        self.bind(stem, table(runs.into_iter().map(row)))
    }

    fn can_name(&self, at: Instant) -> bool {
        self.zone.occurrence(self.zone.wall(at)) == Occurrence::Once(at)
    }

    /// Adds an expression, after its premise and the bindings that it is the first to need.
    pub fn add(&mut self, schedule: &Schedule, body: &StreamText) {
        let system = std::mem::replace(&mut self.calendar_system, "Gregorian");
        let members = format!(
            "calendar-system: {system}; tz: \"{}\"; wkst: {}",
            schedule.zone_name, WEEKDAYS[schedule.week_start]
        );
        let mut text = String::new();
        let count = self.premises.len();
        let name = self.premises.entry(members).or_insert_with_key(|members| {
            let name = if count == 0 {
                "Local".into()
            } else {
                format!("Local{}", count + 1)
            };
            text = format!("premise {name} {{ {members} }}\n");
            name
        });
        if *name != self.in_force {
            text += &format!("@{name}\n");
            self.in_force.clone_from(name);
        }
        text.extend(self.bindings.lines.drain(..));
        let heading = schedule
            .heading
            .iter()
            .map(|line| format!("# {}\n", one_line(line)));
        self.sections
            .push([heading.collect(), format!("{text}{body}\n")]);
    }

    pub fn finish(mut self) -> String {
        if !self.in_utc.lines.is_empty() {
            let lines = self.in_utc.lines.join("  ");
            self.sections[0][1].insert_str(
                0,
                &format!(
                    "premise Utc {{\n  calendar-system: Gregorian\n  tz: \"UTC\"\n  {lines}}}\n"
                ),
            );
        }
        Vec::from_iter(self.sections.iter().map(|section| section.concat())).join("\n")
    }
}

/// Each row with its name, if it has one.
fn table<'n>(rows: impl Iterator<Item = (String, Option<&'n String>)>) -> String {
    let rows = Vec::from_iter(rows);
    if rows.len() > MOST_NAMED_ROWS || rows.iter().all(|(_, name)| name.is_none()) {
        return list(rows.into_iter().map(|(row, _)| row)) + " covering: ..";
    }
    let line = |(index, (row, name)): (usize, &(String, Option<&String>))| {
        let comma = if index + 1 < rows.len() { "," } else { "" };
        let comment = name.map_or(String::new(), |name| format!("  # {}", one_line(name)));
        format!("  {row}{comma}{comment}\n")
    };
    format!(
        "[\n{}] covering: ..",
        rows.iter().enumerate().map(line).collect::<String>()
    )
}
