//! The reference pages, which are compiled in. A word is looked up, never used as a path.

use super::{Answer, Args, Caller};
use crate::diagnostic::catalogue::usage;
use crate::diagnostic::{Lang, Result, suggest};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Each page's name, its Japanese text and its English text.
static PAGES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

pub static OVERVIEW: &str = include_str!("../../reference/llms.txt");

/// For each page, the other names that lead to it.
static ALIASES: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../reference/aliases.json")).expect("the aliases are valid"));

pub fn words() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|&(word, ..)| word)
}

/// Every name that leads to a page, with that page's own name.
fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
    words()
        .map(|word| (word, word))
        .chain(ALIASES.iter().flat_map(|(word, aliases)| aliases.iter().map(move |alias| (alias.as_str(), word.as_str()))))
}

pub fn page(word: &str, lang: Lang) -> Result<&'static str> {
    // `covering:`, `roll()` and `roll.md` plainly mean their word.
    let bare = Some(word.trim().trim_end_matches(".md").trim_end_matches("()").trim_end_matches(':'))
        .filter(|bare| !bare.is_empty())
        .unwrap_or(word);
    let folded = suggest::folded(bare);
    let found = names()
        .find(|&(name, _)| name == bare)
        .or_else(|| names().find(|(name, _)| !folded.is_empty() && suggest::folded(name) == folded));
    match found.and_then(|(_, word)| PAGES.iter().find(|page| page.0 == word)) {
        Some(&(_, ja, en)) => Ok(if lang == Lang::Ja { ja } else { en }),
        None if matches!(folded.as_str(), "llms" | "llms.txt") => Ok(OVERVIEW),
        None => {
            let near: Vec<_> = suggest::ranked(bare, names().map(|(name, _)| name))
                .iter()
                .take(3)
                .map(|(_, name)| format!("\"{name}\""))
                .collect();
            let fault = usage::UNKNOWN_PAGE.nowhere().with(word);
            Err(if near.is_empty() { fault } else { fault.with(near.join(", ")).hint(&usage::HINT_NEAREST) })
        }
    }
}

/// The page, as a JSON string.
pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    Ok(serde_json::Value::from(page(args.only(&["word"])?.text("word")?, caller.lang)?).to_string())
}
