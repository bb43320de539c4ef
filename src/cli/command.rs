//! Runs a tool for the command line: reads its files, and fills in what only a terminal assumes.

use super::Terminal;
use super::flags::Invocation;
use super::help;
use crate::api::{
    Answer, AnyTool, Args, Call, Caller, END_OF_TIME, Fallback, Form, Parameter, Printing,
    Printout, today,
};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{output as codes, usage};
use crate::plan::NamedZone;
use crate::time::Date;
use serde_json::Value;
use std::io::Read;
use std::path::Path;

const STANDARD_INPUT: &str = "-";

pub fn run(
    tool: &dyn AnyTool,
    invocation: &mut Invocation,
    caller: Caller,
    terminal: &Terminal,
) -> Answer<Printout> {
    let output = invocation.output()?;
    let Invocation { args, operands, .. } = invocation;
    caller.begin(|call| complete_flags(tool, args, call, terminal))?;

    let slots: Vec<_> = tool
        .parameters()
        .iter()
        .filter(|parameter| parameter.flag().is_none())
        .collect();
    let fewest = slots
        .iter()
        .filter(|slot| slot.is_required && slot.fallback.is_none())
        .count();
    if slots.iter().any(|slot| slot.form == Form::Lines) && !operands.is_empty() {
        let texts = operands
            .iter()
            .map(|operand| caller.begin(|call| text_of(Form::TextOrFile, operand, call)));
        *operands = vec![texts.collect::<Result<Vec<_>>>()?.join("\n")];
    }
    if operands.len() < fewest || operands.len() > slots.len() && !tool.takes_many_files() {
        return Err(codes::OPERAND_COUNT
            .nowhere()
            .with(tool.about().name)
            .with(help::operands(tool))
            .into());
    }
    let runs = if tool.takes_many_files() {
        operands.chunks(1).collect()
    } else {
        vec![&operands[..]]
    };
    let mut whole = Printout::default();
    for operands in runs {
        let printing = Printing {
            output,
            path: operands.first().map(String::as_str),
            has_colour: terminal.stdout_colour,
        };
        let printout = caller.begin(|call| {
            let filled = slots
                .iter()
                .zip(operands)
                .try_for_each(|(slot, operand)| fill(slot, operand, args, call));
            tool.printout(filled.map(|()| &*args).map_err(Into::into), &printing, call)
        })?;
        whole.stdout += &printout.stdout;
        whole.stderr += &printout.stderr;
        whole.status |= printout.status;
    }
    Ok(whole)
}

fn complete_flags(
    tool: &dyn AnyTool,
    args: &mut Args,
    call: Call,
    terminal: &Terminal,
) -> Result<()> {
    for (fallback, key) in tool.fallbacks(args, call) {
        let value = match fallback {
            Fallback::MachineZone => terminal.zone.into(),
            Fallback::Today => today(args.read::<NamedZone>("tz", call)?.zone).to_string(),
            Fallback::YearAfterFrom => args
                .read::<Date>("from", call)?
                .plus_years(1)
                .min(END_OF_TIME)
                .to_string(),
            Fallback::Text(text) => text.into(),
        };
        args.0.insert(key.into(), value.into());
    }
    for Parameter { key, form, .. } in tool
        .parameters()
        .iter()
        .filter(|parameter| matches!(parameter.form, Form::JsonFile | Form::TextFile))
    {
        if let Some(path) = args.read::<Option<&str>>(key, call)? {
            let text = read(path, call)?;
            let value = match form {
                Form::JsonFile => serde_json::from_str(&text)
                    .map_err(|error| codes::NOT_JSON.nowhere().with(path).with(error))?,
                _ => Value::String(text),
            };
            args.0.insert(key.to_string(), value);
        }
    }
    Ok(())
}

fn fill(slot: &Parameter, operand: &str, args: &mut Args, call: Call) -> Result<()> {
    args.0
        .insert(slot.key.into(), text_of(slot.form, operand, call)?.into());
    Ok(())
}

fn text_of(form: Form, operand: &str, call: Call) -> Result<String> {
    let is_file = form == Form::File
        || form == Form::TextOrFile && (operand == STANDARD_INPUT || Path::new(operand).is_file());
    if is_file {
        read(operand, call)
    } else {
        Ok(operand.into())
    }
}

/// A file's text, without its byte-order mark.
fn read(path: &str, call: Call) -> Result<String> {
    let limit = call.limits().call_bytes;
    let reader: std::io::Result<Box<dyn Read>> = match path {
        STANDARD_INPUT => Ok(Box::new(std::io::stdin())),
        _ => std::fs::File::open(path).map(|file| Box::new(file) as _),
    };
    let mut bytes = vec![];
    reader
        .and_then(|reader| reader.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| codes::UNREADABLE_FILE.nowhere().with(path).with(error))?;
    if bytes.len() > limit {
        return Err(usage::CALL_TOO_LARGE.nowhere().with(limit));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()]
            .split(|&byte| byte == b'\n')
            .count();
        codes::NOT_UTF8.nowhere().with(path).with(line)
    })?;
    Ok(text
        .strip_prefix('\u{feff}')
        .map(String::from)
        .unwrap_or(text))
}
