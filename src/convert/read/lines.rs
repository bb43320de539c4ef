//! iCalendar's content lines, as people paste them: indented, and with or without their component.

use crate::convert::one_line;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;

/// The properties that say when an event starts.
pub const TIMING: [&str; 6] = [
    "DTSTART",
    "RRULE",
    "RDATE",
    "EXDATE",
    "EXRULE",
    "RECURRENCE-ID",
];

/// One unfolded content line of iCalendar.
pub struct Line {
    /// In upper case, as are the names of parameters.
    pub name: String,
    pub parameters: Vec<(String, String)>,
    pub value: String,
}

impl Line {
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }
}

pub fn is_icalendar(input: &str) -> bool {
    input
        .split(['\n', '\r'])
        .map(str::trim)
        .any(|line| opens_timing(line) || is_bare_rule(line))
}

fn opens_timing(line: &str) -> bool {
    line.split_once([':', ';']).is_some_and(|(name, _)| {
        TIMING
            .iter()
            .chain(&["BEGIN", "END"])
            .any(|known| name.eq_ignore_ascii_case(known))
    })
}

/// `FREQ=…` without `RRULE:`.
fn is_bare_rule(line: &str) -> bool {
    let mut names = line
        .split(';')
        .map(|part| part.split_once('=').map_or("", |(name, _)| name));
    names
        .clone()
        .next()
        .is_some_and(|name| !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphabetic()))
        && names.any(|name| name.eq_ignore_ascii_case("FREQ"))
}

pub fn read(input: &str) -> Result<Vec<Line>> {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let rows = || {
        input
            .split(['\n', '\r'])
            .filter(|row| !row.trim().is_empty())
    };
    let margin = rows().map(indent).min().unwrap_or(0);
    let mut unfolded: Vec<String> = vec![];
    for row in rows().map(|row| &row[margin..]) {
        match unfolded.last_mut() {
            // Unevenly indented lines would otherwise vanish into the one before.
            Some(line) if indent(row) == 1 || indent(row) > 1 && !opens_timing(row.trim()) => {
                line.push_str(&row[1..])
            }
            _ => unfolded.push(row.to_owned()),
        }
    }
    unfolded
        .iter()
        .map(|line| {
            parse(line.trim()).ok_or_else(|| codes::BAD_CONTENT_LINE.nowhere().with(one_line(line)))
        })
        .collect()
}

fn parse(line: &str) -> Option<Line> {
    if is_bare_rule(line) {
        return Some(Line {
            name: "RRULE".into(),
            parameters: vec![],
            value: line.into(),
        });
    }
    let (head, value) = line.split_once(unquoted(':'))?;
    let mut parts = head.split(unquoted(';'));
    let name = parts.next().filter(|name| {
        !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
    })?;
    let parameters = parts.map(|part| {
        part.split_once('=')
            .map(|(key, value)| (key.to_ascii_uppercase(), value.trim_matches('"').into()))
    });
    Some(Line {
        name: name.to_ascii_uppercase(),
        parameters: parameters.collect::<Option<_>>()?,
        value: value.trim().into(),
    })
}

/// Matches a character outside quotation marks, when fed a text from its start.
fn unquoted(wanted: char) -> impl FnMut(char) -> bool {
    let mut is_quoted = false;
    move |c| {
        is_quoted ^= c == '"';
        c == wanted && !is_quoted
    }
}
