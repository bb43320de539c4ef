//! Arguments that are one item or a list of them.

use super::Call;
use super::args::{Argument, Form};
use super::argument::quoted;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{dates as codes, usage};
use serde_json::Value;

/// What a list holds. Each is written as a string.
pub trait Item<'v>: Sized {
    /// As help shows a list of them.
    const FORM: Form;
    /// The most in one list.
    fn most(call: Call) -> usize;
    fn parse(text: &'v str) -> Result<Self>;
}

/// An array, or one string in which commas or line breaks part the items.
pub struct List<T>(pub Vec<T>);

/// One, or a list of them.
#[derive(schemars::JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
#[allow(dead_code, reason = "it only describes")]
pub enum OneOrMany {
    Many(Vec<String>),
    One(String),
}

impl<'v, T: Item<'v>> Argument<'v> for List<T> {
    type Shape = OneOrMany;
    const FORM: Form = T::FORM;
    const IS_REQUIRED: bool = false;

    fn read(key: &str, value: &'v Value, call: Call) -> Result<Self> {
        let text = |item: &'v Value| {
            item.as_str()
                .ok_or_else(|| codes::NOT_A_STRING.nowhere().with(quoted(item)))
        };
        let texts: Box<dyn Iterator<Item = Result<&str>>> = match value {
            Value::Array(items) => Box::new(items.iter().map(text)),
            Value::String(text) => Box::new(
                text.split([',', '\n', '\r'])
                    .filter(|item| !item.trim().is_empty())
                    .map(Ok),
            ),
            _ => return Err(super::argument::bad_value(key, &usage::A_LIST, value)),
        };
        let mut items = Vec::with_capacity(texts.size_hint().0);
        for (index, text) in texts.enumerate() {
            if index == T::most(call) {
                return Err(codes::TOO_MANY_ENTRIES.nowhere().with(key).with(index));
            }
            let item = text.and_then(|text| T::parse(text.trim()));
            items.push(item.map_err(|fault| fault.in_entry(key, index))?);
        }
        Ok(List(items))
    }

    fn absent(_: &str) -> Result<Self> {
        Ok(List(vec![]))
    }
}
