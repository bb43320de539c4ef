//! Other languages for schedules. In: text → `read` → `Schedule`s → `write` → Kairos source. Out: a plan → `rule`.

mod clock;
mod days;
mod dialect;
mod read;
pub mod rule;
mod schedule;
mod write;

pub use dialect::Dialect;

use crate::budget::Budget;
use crate::diagnostic::catalogue::convert as codes;
use crate::diagnostic::{Lang, Phrase, Result, shortened};
use crate::plan::NamedZone;

const MOST_NOTES: usize = 40;

/// A definition with one expression for each job or series. `tz` is the zone of input that names none.
pub fn convert(
    input: &str,
    tz: NamedZone,
    dialect: Option<Dialect>,
    notes: &mut Notes,
    budget: &Budget,
) -> Result<String> {
    let schedules = read::schedules(
        input,
        &mut read::Reading {
            tz,
            dialect,
            notes,
            budget,
        },
    )?;
    write::definition(&schedules, notes, budget)
}

/// Each reading that was chosen and each thing that was left out, said once.
pub struct Notes {
    lang: Lang,
    pub texts: Vec<String>,
}

impl Notes {
    pub fn new(lang: Lang) -> Notes {
        Notes {
            lang,
            texts: vec![],
        }
    }

    pub fn add(&mut self, phrase: &Phrase, args: &[&str]) {
        let phrase = if self.texts.len() < MOST_NOTES {
            phrase
        } else {
            &codes::MORE_NOTES
        };
        let text = phrase.fill(self.lang, args);
        if !self.texts.contains(&text) {
            self.texts.push(text);
        }
    }
}

/// Users' text made short and safe to quote in a note or a comment.
fn one_line(text: &str) -> String {
    // Besides controls: the Unicode line separators, and the marks that reorder what an editor shows.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    shortened(text.replace(is_unsafe, " ").trim().into(), 240)
}
