//! Pieces of Kairos source.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// A longer expression is broken into lines.
const WIDTH: usize = 100;

/// A pipeline being written.
#[derive(Clone)]
pub struct StreamText {
    /// The streams that it combines; one, as a rule.
    pub(super) sources: Vec<String>,
    combinator: &'static str,
    stages: Vec<String>,
}

impl StreamText {
    pub fn new(source: impl Display) -> StreamText {
        StreamText {
            sources: vec![source.to_string()],
            combinator: "|",
            stages: vec![],
        }
    }

    pub fn except(kept: String, removed: String) -> StreamText {
        StreamText {
            sources: vec![kept, removed],
            combinator: "\\",
            stages: vec![],
        }
    }

    pub fn union(mut streams: Vec<StreamText>) -> StreamText {
        match streams.len() {
            0 => StreamText::new("[] covering: .."),
            1 => streams.remove(0),
            _ => {
                let operands = |stream: StreamText| {
                    if stream.stages.is_empty() && stream.combinator == "|" {
                        stream.sources
                    } else {
                        vec![nested(&stream)]
                    }
                };
                StreamText {
                    sources: streams.into_iter().flat_map(operands).collect(),
                    combinator: "|",
                    stages: vec![],
                }
            }
        }
    }

    pub fn then(mut self, stage: impl Display) -> StreamText {
        self.stages.push(stage.to_string());
        self
    }

    pub fn filter(self, variable: &str, conditions: Vec<Condition>) -> StreamText {
        if conditions.is_empty() {
            self
        } else {
            self.then(format!(
                "filter({variable} => {})",
                Condition::all(conditions)
            ))
        }
    }

    pub(super) fn name(&self) -> Option<&str> {
        match (&self.sources[..], &self.stages[..]) {
            ([name], []) if name.bytes().all(|b| b.is_ascii_alphanumeric()) => Some(name),
            _ => None,
        }
    }
}

impl Display for StreamText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let source = joined(&self.sources, self.combinator, "\n  ");
        let source = if self.sources.len() > 1 && !self.stages.is_empty() {
            format!("({source})")
        } else {
            source
        };
        f.write_str(&joined(
            &[&[source], &self.stages[..]].concat(),
            "|>",
            "\n  ",
        ))
    }
}

/// On one line if that is short, and else with each operator starting a line.
fn joined(operands: &[String], operator: &str, line_break: &str) -> String {
    let line = operands.join(&format!(" {operator} "));
    if line.len() <= WIDTH {
        line
    } else {
        operands.join(&format!("{line_break}{operator} "))
    }
}

fn nested(expression: &impl Display) -> String {
    format!("({})", expression.to_string().replace('\n', "\n  "))
}

/// The items of a list, in rows.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::from("[");
    let mut row_start = 0;
    for (index, item) in items.into_iter().enumerate() {
        if text.len() - row_start > WIDTH - 20 {
            row_start = text.len();
            text += ",\n    ";
        } else if index > 0 {
            text += ", ";
        }
        text += &item.to_string();
    }
    text + "]"
}

/// A predicate being written, kept as a tree so that it gets only the brackets it needs.
pub enum Condition {
    Plain(String),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Condition {
    pub fn all(parts: Vec<Condition>) -> Condition {
        let flat = parts.into_iter().flat_map(|part| {
            if let Condition::All(inner) = part {
                inner
            } else {
                vec![part]
            }
        });
        Condition::only_or(flat.collect(), Condition::All)
    }

    pub fn any(parts: Vec<Condition>) -> Condition {
        Condition::only_or(parts, Condition::Any)
    }

    fn only_or(mut parts: Vec<Condition>, several: fn(Vec<Condition>) -> Condition) -> Condition {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            several(parts)
        }
    }

    /// That `subject`, which is always in `range`, is one of some ascending values.
    pub fn among(subject: &str, values: &[i64], range: RangeInclusive<i64>) -> Condition {
        let compared =
            |operator: &str, value: i64| Condition::Plain(format!("{subject} {operator} {value}"));
        let &[first, second, ..] = values else {
            return compared("==", values[0]);
        };
        let last = values[values.len() - 1];
        let step = second - first;
        let is_even = values.windows(2).all(|pair| pair[1] - pair[0] == step);
        match (
            is_even,
            first - step < *range.start(),
            last + step > *range.end(),
        ) {
            (true, true, _) if step == 1 => compared("<=", last),
            (true, _, true) if step == 1 => compared(">=", first),
            (true, ..) if step == 1 && values.len() > 3 => {
                Condition::All(vec![compared(">=", first), compared("<=", last)])
            }
            (true, true, true) if values.len() > 12 => {
                compared(&format!("mod {step} =="), first % step)
            }
            _ => Condition::Plain(format!("{subject} in {}", list(values))),
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (parts, word) = match self {
            Condition::Plain(text) => return f.write_str(text),
            Condition::All(parts) => (parts, "and"),
            Condition::Any(parts) => (parts, "or"),
        };
        let operand = |part: &Condition| {
            if let Condition::Plain(text) = part {
                text.clone()
            } else {
                nested(part)
            }
        };
        f.write_str(&joined(
            &parts.iter().map(operand).collect::<Vec<_>>(),
            word,
            "\n    ",
        ))
    }
}
