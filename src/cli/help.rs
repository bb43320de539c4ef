//! `--help`, with each command's line made from its tool's declaration.

use crate::api::tools::TOOLS;
use crate::api::{AnyTool, Form, Parameter};
use crate::diagnostic::Lang;

/// These have lines of their own, since most commands take them.
const COMMON: [&str; 2] = ["tz", "supply"];

pub fn help(lang: Lang) -> String {
    let command = |&tool: &&dyn AnyTool| {
        let about = tool.about();
        let flags = tool
            .parameters()
            .iter()
            .filter(|parameter| parameter.flag().is_some() && !COMMON.contains(&parameter.key));
        let mut words: Vec<_> = flags.map(usage).collect();
        if !about.outputs.is_empty() {
            words.push(format!("[--{}]", about.outputs.join("|--")));
        }
        format!(
            "  {:<9} {}\n            {}\n",
            about.name,
            [words, vec![operands(tool)]].concat().join(" "),
            about.summary.text(lang)
        )
    };
    let page = match lang {
        Lang::Ja => include_str!("help.ja.txt"),
        Lang::En => include_str!("help.en.txt"),
    };
    page.replace("{commands}", &TOOLS.iter().map(command).collect::<String>())
}

/// What follows a command's flags.
pub fn operands(tool: &dyn AnyTool) -> String {
    let operands: Vec<_> = tool
        .parameters()
        .iter()
        .filter(|parameter| parameter.flag().is_none())
        .map(usage)
        .collect();
    operands.join(" ") + if tool.takes_many_files() { "..." } else { "" }
}

fn usage(parameter: &Parameter) -> String {
    let name = parameter.flag().unwrap_or_default();
    let dashes = if name.len() == 1 { "-" } else { "--" };
    let usage = match parameter.form {
        Form::Flag(value) | Form::RenamedFlag(_, value) => format!("{dashes}{name} {value}"),
        Form::Switch => format!("{dashes}{name}"),
        Form::Lines => "D... | FILE".into(),
        Form::JsonFile | Form::TextFile => format!("{dashes}{name} FILE"),
        Form::File if parameter.key == "source" => "FILE".into(),
        Form::File | Form::Word => parameter.key.to_uppercase(),
        Form::TextOrFile => "'TEXT' | FILE".into(),
    };
    if parameter.is_required && parameter.fallback.is_none() {
        usage
    } else {
        format!("[{usage}]")
    }
}
