//! `reference`: the pages, which are compiled in. A word is looked up, never used as a path.

use crate::api::args::request;
use crate::api::argument::variant;
use crate::api::refusal::ErrorReport;
use crate::api::tool::{About, Overload, Tool};
use crate::api::{Answer, Call, Fallback, Form, Printing, Printout};
use crate::diagnostic::catalogue::usage;
use crate::diagnostic::{Lang, Phrase, Result, suggest};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Each page's name, its Japanese text and its English text.
static PAGES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

pub static OVERVIEW: &str = include_str!("../../../reference/llms.txt");

/// For each page, the other names that lead to it.
static ALIASES: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../reference/aliases.json"))
        .expect("the aliases are valid")
});

/// The tool.
pub struct Reference;

variant! {
    /// A name that leads to a page.
    PageName<'v>(&'v str) {
        const FORM: Form = Form::Word;
        const FALLBACK: Option<Fallback> = Some(Fallback::Text("README"));
    }
}

request! {
    /// What `reference` takes.
    ReferenceRequest<'v> {
        word: PageName<'v>,
    }
}

impl Tool for Reference {
    const ABOUT: About = About {
        name: "reference",
        title: "Read the Kairos reference",
        description: "One Markdown page, with examples. \"recipes\" has whole definitions for everyday schedules, \"llms\" the language on one page, and \"README\" the index. Any Kairos word has a page.",
        summary: Phrase {
            en: "a page of the language reference",
            ja: "言語リファレンスのページ",
        },
        function: "reference",
        signatures: &[Overload::sole("ReferenceInput", "string")],
        outputs: &[],
    };
    const IS_TEXT: bool = true;

    type Request<'v> = ReferenceRequest<'v>;
    type Answer = &'static str;

    fn run(request: &ReferenceRequest, call: Call) -> Answer<&'static str> {
        Ok(page(request.word.0, call.lang)?)
    }

    fn print(_: &ReferenceRequest, page: &&'static str, _: &Printing, _: Call) -> Answer<Printout> {
        Ok(Printout {
            stdout: page.to_string(),
            ..Printout::default()
        })
    }

    fn reshape(error: ErrorReport) -> ErrorReport {
        ErrorReport {
            command: None,
            version: None,
            words: words().collect(),
            ..error
        }
    }
}

pub fn words() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|&(word, ..)| word)
}

/// Every name that leads to a page, with that page's own name.
fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
    words()
        .map(|word| (word, word))
        .chain(ALIASES.iter().flat_map(|(word, aliases)| {
            aliases
                .iter()
                .map(move |alias| (alias.as_str(), word.as_str()))
        }))
}

/// For a phrase, such as "SLA deadline in business hours": the longest name in it that is no short keyword.
fn topic_of(phrase: &str) -> Option<(&'static str, &'static str)> {
    const SHORTEST: usize = 5;
    let words = Vec::from_iter(
        phrase
            .split(|c: char| !c.is_alphanumeric())
            .take(16)
            .map(suggest::folded),
    );
    let runs = Vec::from_iter(
        (1..=3)
            .flat_map(|count| words.windows(count))
            .map(<[_]>::concat),
    );
    let is_in_it = |name: &str| match name.len() {
        // Japanese has no spaces between its words.
        _ if !name.is_ascii() => phrase.contains(name),
        ..SHORTEST if !name.bytes().all(|byte| byte.is_ascii_uppercase()) => false,
        _ => runs.contains(&suggest::folded(name)),
    };
    let is_phrase = phrase.contains(' ') || !phrase.is_ascii();
    names()
        .filter(|(name, _)| is_phrase && is_in_it(name))
        .max_by_key(|(name, _)| name.len())
}

fn page(word: &str, lang: Lang) -> Result<&'static str> {
    // `covering:`, `roll()` and `roll.md` plainly mean their word.
    let bare = Some(
        word.trim()
            .trim_end_matches(".md")
            .trim_end_matches("()")
            .trim_end_matches(':'),
    )
    .filter(|bare| !bare.is_empty())
    .unwrap_or(word);
    let folded = suggest::folded(bare);
    let found = names().find(|&(name, _)| name == bare).or_else(|| {
        names().find(|(name, _)| !folded.is_empty() && suggest::folded(name) == folded)
    });
    let found = found.or_else(|| topic_of(bare));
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
            Err(if near.is_empty() {
                fault
            } else {
                fault.with(near.join(", ")).hint(&usage::HINT_NEAREST)
            })
        }
    }
}
