//! Reads the command line by the tools' own declarations.

use crate::api::tools::{self, TOOLS};
use crate::api::{AnyTool, Args, Form, Parameter};
use crate::diagnostic::catalogue::output as codes;
use crate::diagnostic::{Fault, Result};
use lexopt::{Arg, Parser};
use std::path::Path;

/// A command line, before any file is read.
#[derive(Default)]
pub struct Invocation {
    /// `None` asks for the server.
    pub tool: Option<&'static dyn AnyTool>,
    /// The flags, under their tool's names for them.
    pub args: Args,
    /// The forms of output that were asked for.
    outputs: Vec<&'static str>,
    pub operands: Vec<String>,
    /// The address of `--http`.
    pub http: Option<String>,
    pub wants_help: bool,
    pub wants_version: bool,
    /// Flags that a client gave the server. The server that we replace let them pass.
    pub ignored: Vec<String>,
}

impl Parameter {
    /// Without its dashes. `None` for an operand.
    pub(super) fn flag(&self) -> Option<&'static str> {
        match self.form {
            Form::Flag(_) | Form::Switch | Form::JsonFile | Form::TextFile => Some(self.key),
            Form::RenamedFlag(name, _) => Some(name),
            Form::File | Form::TextOrFile | Form::Word | Form::Lines => None,
        }
    }
}

impl Invocation {
    /// The tool is set as soon as it is known, so that a refusal can name it.
    pub fn read(&mut self, argv: &[String]) -> Result<()> {
        if is_file_alone(argv) {
            self.tool = tools::named("list").ok();
        }
        let mut parser = Parser::from_args(argv);
        while let Some(arg) = parser.next().map_err(complaint)? {
            match arg {
                Arg::Value(value) => self.take_word(value.to_string_lossy().into())?,
                Arg::Short('h') | Arg::Long("help") => self.wants_help = true,
                Arg::Short('v') | Arg::Long("version") => self.wants_version = true,
                Arg::Short(letter) => self.take_flag(&format!("-{letter}"), &mut parser)?,
                Arg::Long(name) => self.take_flag(&format!("--{name}"), &mut parser)?,
            }
        }
        Ok(())
    }

    fn take_word(&mut self, word: String) -> Result<()> {
        match (self.tool, self.ignored.first()) {
            _ if self.http.is_some() => return Err(unreadable(&word)),
            (None, None) => self.tool = Some(tools::named(&word).map_err(|_| unreadable(&word))?),
            (None, Some(flag)) if is_command(&word) => return Err(unreadable(flag)),
            _ => self.operands.push(word),
        }
        Ok(())
    }

    fn take_flag(&mut self, written: &str, parser: &mut Parser) -> Result<()> {
        let name = written.strip_prefix("--").unwrap_or(&written[1..]);
        let mut value =
            || Ok::<String, Fault>(parser.value().map_err(complaint)?.to_string_lossy().into());
        if name == "lang" {
            self.args.0.insert(name.into(), value()?.into());
            return Ok(());
        }
        if name == "http" && self.tool.is_none() {
            self.http = Some(value()?);
            return Ok(());
        }
        let Some(tool) = self.tool else {
            parser.optional_value();
            self.ignored.push(written.into());
            return Ok(());
        };
        if let Some(parameter) = tool
            .parameters()
            .iter()
            .find(|parameter| parameter.flag() == Some(name))
        {
            let value = if parameter.form == Form::Switch {
                true.into()
            } else {
                value()?.into()
            };
            self.args.0.insert(parameter.key.into(), value);
            return Ok(());
        }
        let output = outputs(tool).find(|&output| output == name);
        self.outputs
            .push(output.ok_or_else(|| unreadable(written))?);
        Ok(())
    }

    /// The one form of output that was asked for.
    pub fn output(&self) -> Result<Option<&'static str>> {
        let mut asked = self
            .tool
            .into_iter()
            .flat_map(outputs)
            .filter(|output| self.outputs.contains(output));
        match (asked.next(), asked.next()) {
            // `--ics-series` is a kind of `--ics`.
            (Some("ics"), Some(series)) => Ok(Some(series)),
            (Some(first), Some(second)) => Err(codes::TWO_FORMATS
                .nowhere()
                .with(format_args!("--{first}"))
                .with(format_args!("--{second}"))),
            (output, _) => Ok(output),
        }
    }
}

fn is_command(word: &str) -> bool {
    TOOLS.iter().any(|tool| tool.about().name == word)
}

/// That means `list`. A file of any name may come first, and one that is plainly a source may follow flags.
fn is_file_alone(argv: &[String]) -> bool {
    let is_file = |word: &String| !word.starts_with('-') && Path::new(word).is_file();
    !argv.iter().any(|word| is_command(word))
        && (argv.iter().any(|word| is_source(word)) || argv.first().is_some_and(is_file))
}

fn is_source(word: &str) -> bool {
    word == "-" || word.ends_with(".kairos") && !word.starts_with('-')
}

fn outputs(tool: &dyn AnyTool) -> impl Iterator<Item = &'static str> {
    ["json"]
        .into_iter()
        .chain(tool.about().outputs.iter().copied())
}

fn unreadable(text: &str) -> Fault {
    codes::BAD_COMMAND_LINE.nowhere().with(text)
}

fn complaint(error: lexopt::Error) -> Fault {
    match error {
        lexopt::Error::MissingValue { option } => codes::FLAG_NEEDS_VALUE
            .nowhere()
            .with(option.unwrap_or_default()),
        lexopt::Error::UnexpectedValue { option, .. } => unreadable(&option),
        other => unreadable(&other.to_string()),
    }
}
