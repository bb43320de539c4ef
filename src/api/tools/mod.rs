//! Each tool, in a file of its own.

mod convert;
mod date;
mod diff;
mod export;
mod holidays;
pub(super) mod list;
mod next;
pub mod reference;
mod validate;
mod why;

use super::AnyTool;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::usage;

/// In the order in which clients and `--help` show them.
pub static TOOLS: &[&dyn AnyTool] = &[
    &list::List,
    &next::Next,
    &date::DateTool,
    &validate::Validate,
    &reference::Reference,
    &holidays::Holidays,
    &convert::Convert,
    &why::Why,
    &diff::Diff,
    &export::Export,
];

pub fn named(name: &str) -> Result<&'static dyn AnyTool> {
    TOOLS
        .iter()
        .copied()
        .find(|tool| tool.about().name == name)
        .ok_or_else(|| {
            let names: Vec<_> = TOOLS
                .iter()
                .map(|tool| format!("kairos_{}", tool.about().name))
                .collect();
            usage::UNKNOWN_TOOL
                .nowhere()
                .with(name.trim())
                .with(names.join(", "))
        })
}
