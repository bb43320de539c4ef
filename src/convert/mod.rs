//! Cron lines and iCalendar recurrences as Kairos source: text → `read` → a `Schedule` → `write`.

mod clock;
mod days;
mod read;
mod schedule;
mod write;

use crate::budget::Budget;
use crate::diagnostic::{Lang, Phrase, Result, shortened};
use crate::plan::NamedZone;

/// The definition, and its notes. `tz` is the zone of input that names none.
pub fn convert(input: &str, tz: NamedZone, lang: Lang, budget: &Budget) -> Result<(String, Notes)> {
    let mut notes = Notes {
        lang,
        texts: vec![],
    };
    let schedule = read::schedule(input, tz, &mut notes, budget)?;
    let source = write::definition(&schedule, &mut notes)?;
    Ok((source, notes))
}

/// Each reading that was chosen and each thing that was left out, said once.
pub struct Notes {
    lang: Lang,
    pub texts: Vec<String>,
}

impl Notes {
    pub fn add(&mut self, phrase: &Phrase, args: &[&str]) {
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
