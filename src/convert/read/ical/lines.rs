//! iCalendar's content lines, as programs write them and as people paste them: indented, and with or without their component.

use std::borrow::Cow;

/// The properties that say when an event starts.
pub const TIMING: [&str; 6] = [
    "DTSTART",
    "RRULE",
    "RDATE",
    "EXDATE",
    "EXRULE",
    "RECURRENCE-ID",
];

/// One unfolded content line.
pub struct Line<'t> {
    /// In upper case.
    pub name: Cow<'t, str>,
    /// As written, each after a `;`.
    parameters: &'t str,
    pub value: &'t str,
}

impl<'t> Line<'t> {
    pub fn parse(text: &'t str) -> Option<Line<'t>> {
        let text = text.trim();
        let length = text
            .bytes()
            .position(|byte| !byte.is_ascii_alphanumeric() && !b"-_.".contains(&byte))?;
        let (name, rest) = text.split_at(length);
        if rest.starts_with('=') {
            return is_bare_rule(text).then_some(Line {
                name: "RRULE".into(),
                parameters: "",
                value: text,
            });
        }
        let rest = Some(rest.trim_start())
            .filter(|rest| !name.is_empty() && rest.starts_with([':', ';']))?;
        let (parameters, value) = rest.split_once(unquoted(':'))?;
        let is_upper = !name.bytes().any(|byte| byte.is_ascii_lowercase());
        Some(Line {
            name: if is_upper {
                name.into()
            } else {
                name.to_ascii_uppercase().into()
            },
            parameters,
            value: value.trim(),
        })
    }

    pub fn parameters(&self) -> impl Iterator<Item = (&'t str, &'t str)> + use<'t> {
        let parts = self.parameters.split(unquoted(';')).skip(1);
        parts
            .map(|part| part.split_once('=').unwrap_or((part, "")))
            .map(|(key, value)| (key.trim(), value.trim().trim_matches('"')))
    }

    pub fn parameter(&self, name: &str) -> Option<&'t str> {
        self.parameters()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    /// The items of a list, of which there may be none.
    pub fn values(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        self.value
            .split(',')
            .map(str::trim)
            .filter(|value| !value.is_empty())
    }

    /// A value of the type TEXT, on one line.
    pub fn text(&self) -> String {
        let mut characters = self.value.chars();
        let unescaped = std::iter::from_fn(|| match characters.next()? {
            '\\' => characters.next().map(|next| {
                if next.eq_ignore_ascii_case(&'n') {
                    ' '
                } else {
                    next
                }
            }),
            plain => Some(plain),
        });
        unescaped.collect()
    }
}

pub fn is_icalendar(input: &str) -> bool {
    let is_sign = |line: &str| {
        let has_colon = line.contains(':');
        has_colon && (is_structure(line) || is_timing(line)) || is_bare_rule(line)
    };
    input.split(['\n', '\r']).map(str::trim).any(is_sign)
}

fn is_among(line: &str, names: &[&str]) -> bool {
    names.iter().any(|name| {
        line.split_at_checked(name.len())
            .is_some_and(|(own, rest)| {
                own.eq_ignore_ascii_case(name)
                    && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '-')
            })
    })
}

pub fn is_timing(line: &str) -> bool {
    is_among(line, &TIMING) || is_among(line, &["DTEND", "DURATION"])
}

fn is_structure(line: &str) -> bool {
    is_among(line, &["BEGIN", "END"])
}

/// `FREQ=…` without `RRULE:`.
fn is_bare_rule(line: &str) -> bool {
    let mut names = line
        .split(';')
        .map(|part| part.split_once('=').map_or("", |(name, _)| name));
    let is_word =
        |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    names.clone().next().is_some_and(is_word) && names.any(|name| name.eq_ignore_ascii_case("FREQ"))
}

/// Each line with its folds undone, and the number of its first row.
pub fn unfolded(input: &str) -> Vec<(usize, Cow<'_, str>)> {
    let mut lines = Vec::<(usize, Cow<str>)>::new();
    let mut margin = 0;
    for (index, row) in input
        .lines()
        .flat_map(|row| {
            row.split_terminator('\r')
                .chain(row.is_empty().then_some(""))
        })
        .enumerate()
    {
        let text = row.trim_start_matches([' ', '\t']);
        let indent = row.len() - text.len();
        match lines.last_mut() {
            _ if text.is_empty() => {}
            Some((_, line)) if indent > margin && !is_only_indented(line, text) => {
                line.to_mut().push_str(&row[margin + 1..])
            }
            _ => {
                margin = indent;
                lines.push((index + 1, text.into()));
            }
        }
    }
    lines
}

/// A fold is a fold, unless it would put a colon into a value that cannot hold one.
fn is_only_indented(line: &str, row: &str) -> bool {
    (is_structure(line) || is_timing(line)) && row.contains(':') && line.contains(unquoted(':'))
}

/// Matches a character outside quotation marks, when fed a text from its start.
fn unquoted(wanted: char) -> impl FnMut(char) -> bool {
    let mut is_quoted = false;
    move |c| {
        is_quoted ^= c == '"';
        c == wanted && !is_quoted
    }
}
