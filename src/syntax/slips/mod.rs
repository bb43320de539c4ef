//! Recognises what refused text was meant to be. This runs only on a definition that has already failed,
//! so nothing here is ever accepted quietly.

mod characters;
mod habits;
mod repairs;

#[cfg(test)]
pub use habits::patterns;

use crate::diagnostic::Fault;
use crate::diagnostic::render::Lines;

/// The slips on one line. `suspect` says that a finding points at the line, so that forms which are
/// legal elsewhere count too.
pub fn on_line(lines: &Lines, number: usize, suspect: bool) -> Vec<Fault> {
    let text = lines.line(number);
    let offset = lines.range(number).start;
    if let Some(fault) =
        super::layout::false_line_break(text, offset).filter(|_| text.contains('\r'))
    {
        return vec![fault];
    }
    let odd_characters = characters::find(text, offset);
    if odd_characters.is_empty() {
        habits::find(text, offset, suspect)
    } else {
        odd_characters
    }
}
