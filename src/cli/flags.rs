//! Which flags each command takes, and how they become a tool's arguments.

use crate::api::Args;
use crate::diagnostic::catalogue::output as codes;
use crate::diagnostic::{Fault, Result};
use lexopt::Arg;

/// Each command with its flags. A flag that ends in `=` takes a value. The empty command is the server.
const COMMANDS: [(&str, &str); 10] = [
    ("", ""),
    ("list", "from= to= tz= supply= explain json tsv ics ics-series"),
    ("next", "n= from= horizon= tz= supply= explain json tsv ics ics-series"),
    ("validate", "tz= supply= json"),
    ("reference", "json"),
    ("holidays", "from= to= tz= premise json"),
    ("convert", "tz= json"),
    ("why", "date= tz= supply= json"),
    ("diff", "from= to= tz= supply= json"),
    ("export", "format= title= from= to= tz= supply= json"),
];
const EVERYWHERE: &str = "lang= help version";
const OUTPUT_FORMS: [&str; 5] = ["json", "tsv", "ics", "ics-series", "premise"];

#[derive(Default)]
pub struct Invocation {
    /// The flags that take a value, under their tool's names for them.
    pub args: Args,
    switches: Vec<&'static str>,
    pub operands: Vec<String>,
    /// Flags that a client gave the server. The server that we replace let them pass.
    pub ignored: Vec<String>,
}

impl Invocation {
    /// `command` is set as soon as it is known, so that a refusal can name it.
    pub fn parse(argv: &[String], command: &mut &'static str) -> Result<Invocation> {
        let (mut parser, mut invocation, mut flags) = (lexopt::Parser::from_args(argv), Invocation::default(), "");
        let unreadable = |text: &str| codes::BAD_COMMAND_LINE.nowhere().with(text);
        *command = "";
        while let Some(arg) = parser.next().map_err(complaint)? {
            let (name, written) = match arg {
                Arg::Value(value) if command.is_empty() && invocation.ignored.is_empty() => {
                    let value = value.to_string_lossy();
                    (*command, flags) =
                        COMMANDS[1..].iter().copied().find(|(name, _)| *name == value).ok_or_else(|| unreadable(&value))?;
                    continue;
                }
                Arg::Value(value)
                    if command.is_empty()
                        && (COMMANDS[1..].iter().any(|(name, _)| value == *name)
                            || value.to_string_lossy().ends_with(".kairos")) =>
                {
                    return Err(unreadable(&invocation.ignored[0]));
                }
                Arg::Value(value) => {
                    invocation.operands.push(value.to_string_lossy().into());
                    continue;
                }
                Arg::Short('h') => ("help".into(), "-h".into()),
                Arg::Short('v') => ("version".into(), "-v".into()),
                Arg::Short(letter) => (letter.to_string(), format!("-{letter}")),
                Arg::Long(name) => (name.to_owned(), format!("--{name}")),
            };
            match flags
                .split(' ')
                .chain(EVERYWHERE.split(' '))
                .find(|flag| !name.is_empty() && flag.trim_end_matches('=') == name)
            {
                Some(flag) if flag.ends_with('=') => {
                    let value = parser.value().map_err(complaint)?.to_string_lossy().into();
                    invocation
                        .args
                        .0
                        .insert(if name == "horizon" { "horizonYears".into() } else { name }, serde_json::Value::String(value));
                }
                Some(switch) => invocation.switches.push(switch),
                None if command.is_empty() => {
                    parser.optional_value();
                    invocation.ignored.push(written);
                }
                None => return Err(unreadable(&written)),
            }
        }
        invocation.args.lang()?;
        let mut forms = OUTPUT_FORMS.into_iter().filter(|form| invocation.has(form));
        match (forms.next(), forms.next()) {
            (Some(first), Some(second)) if first != "ics" => {
                Err(codes::TWO_FORMATS.nowhere().with(format_args!("--{first}")).with(format_args!("--{second}")))
            }
            _ => Ok(()),
        }
        .map(|()| invocation)
    }

    pub fn has(&self, switch: &str) -> bool {
        self.switches.contains(&switch)
    }

    pub fn set(&mut self, key: &str, value: impl Into<serde_json::Value>) {
        self.args.0.insert(key.into(), value.into());
    }

    /// Sets a flag that was not given.
    pub fn unless_given(&mut self, key: &str, value: impl ToString) {
        self.args.0.entry(key).or_insert_with(|| value.to_string().into());
    }
}

fn complaint(error: lexopt::Error) -> Fault {
    match error {
        lexopt::Error::MissingValue { option } => codes::FLAG_NEEDS_VALUE.nowhere().with(option.unwrap_or_default()),
        lexopt::Error::UnexpectedValue { option, .. } => codes::BAD_COMMAND_LINE.nowhere().with(option),
        other => codes::BAD_COMMAND_LINE.nowhere().with(other),
    }
}
