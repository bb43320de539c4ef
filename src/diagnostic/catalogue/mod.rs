//! Every message, in English and Japanese. An entry cannot compile without both.

/// `NAME: message, help / message, help;` for each finding, then `NAME: text / text;` for each other phrase.
/// A finding's stable code is its name in lower case with hyphens.
macro_rules! catalogue {
    ($($kind:ident { $($code:ident: $en:literal, $en_help:literal / $ja:literal, $ja_help:literal;)* })* $([$($phrase:ident: $phrase_en:literal / $phrase_ja:literal;)*])?) => {
        use crate::diagnostic::{Code, Phrase};
        $($(pub static $code: Code = Code {
            constant: stringify!($code),
            kind: crate::diagnostic::Kind::$kind,
            message: Phrase { en: $en, ja: $ja },
            help: Phrase { en: $en_help, ja: $ja_help },
        };)*)*
        $($(pub static $phrase: Phrase = Phrase { en: $phrase_en, ja: $phrase_ja };)*)?
        #[allow(dead_code, reason = "most sections are listed by tests alone")]
        pub static ALL: &[&Code] = &[$($(&$code,)*)*];
        #[cfg(test)]
        pub static PHRASES: &[&Phrase] = &[$($(&$phrase),*)?];
    };
}

pub mod arguments;
pub mod convert;
pub mod data;
pub mod dates;
pub mod holidays;
pub mod limits;
pub mod lints;
pub mod names;
pub mod output;
pub mod premises;
pub mod rules;
pub mod slips;
pub mod steps;
pub mod supply;
pub mod syntax;
pub mod tables;
pub mod types;
pub mod usage;
pub mod windows;
pub mod words;

#[cfg(test)]
pub use tests::codes;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::{Code, Phrase};
    use std::collections::BTreeSet;

    macro_rules! sections {
        ($($section:ident),*) => { [$(($section::ALL, $section::PHRASES)),*] };
    }

    fn sections() -> impl Iterator<Item = (&'static [&'static Code], &'static [&'static Phrase])> {
        sections![
            arguments, convert, data, dates, holidays, limits, lints, names, output, premises,
            rules, slips, steps, supply, syntax, tables, types, usage, windows, words
        ]
        .into_iter()
    }

    pub fn codes() -> impl Iterator<Item = &'static Code> {
        sections().flat_map(|(codes, _)| codes).copied()
    }

    #[test]
    fn every_text_is_translated_with_the_same_arguments() {
        let arguments = |text: &str| {
            (0..10)
                .filter(|n| text.contains(&format!("{{{n}}}")))
                .collect::<Vec<_>>()
        };
        let is_japanese = |text: &str| {
            text.chars()
                .any(|c| matches!(c, '\u{3000}'..='\u{9fff}' | '（'))
        };
        for (codes, phrases) in sections() {
            for Phrase { en, ja } in codes
                .iter()
                .flat_map(|code| [&code.message, &code.help])
                .chain(phrases.iter().copied())
            {
                assert!(
                    is_japanese(ja) && !is_japanese(en) && !en.is_empty(),
                    "{en}"
                );
                assert_eq!(arguments(en), arguments(ja), "{en}");
            }
        }
    }

    #[test]
    fn codes_are_unique() {
        let names: Vec<_> = codes().map(Code::name).collect();
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
    }
}
