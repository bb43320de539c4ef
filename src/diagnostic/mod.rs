//! Findings: what is wrong, where, and what to write instead, in two languages.

pub mod catalogue;
pub mod render;
pub mod suggest;

use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::{self, Display};

/// A problem as it is passed around, small enough for any `Result`.
pub type Fault = Box<Problem>;
/// A value, or the fault that prevents it.
pub type Result<T> = std::result::Result<T, Fault>;

/// The language of messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, JsonSchema)]
#[schemars(extend("type" = "string", "enum" = Lang::ALL.map(Lang::name)), with = "String")]
pub enum Lang {
    /// Japanese.
    #[default]
    Ja,
    /// English.
    En,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::Ja, Lang::En];

    pub(crate) fn parse(text: &str) -> Option<Lang> {
        Lang::ALL
            .into_iter()
            .find(|lang| text.eq_ignore_ascii_case(lang.name()))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Lang::Ja => "ja",
            Lang::En => "en",
        }
    }
}

/// What is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "ErrorKind")]
pub enum Kind {
    /// The shape of the call.
    Usage,
    /// The supplied data.
    Supply,
    /// The definition.
    Static,
}

/// Byte offsets into source text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Offsets from here on lie in the standard premises, which users never see.
    pub const STANDARD: u32 = 1 << 31;

    pub fn new(range: std::ops::Range<usize>) -> Span {
        Span {
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub fn to(self, last: Span) -> Span {
        Span {
            start: self.start,
            end: last.end,
        }
    }

    pub fn is_standard(self) -> bool {
        self.start >= Span::STANDARD
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A text in both languages. `{0}`, `{1}` and so on stand for arguments.
#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    pub en: &'static str,
    pub ja: &'static str,
}

impl Phrase {
    pub fn text(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ja => self.ja,
            Lang::En => self.en,
        }
    }

    /// Arguments are put in as they are, never read as templates themselves.
    pub fn fill(&self, lang: Lang, args: &[&str]) -> String {
        let mut pieces = self.text(lang).split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            match piece.as_bytes() {
                [digit @ b'0'..=b'9', b'}', ..] => text.extend([
                    args.get(usize::from(digit - b'0')).unwrap_or(&"…"),
                    &piece[2..],
                ]),
                _ => text.extend(["{", piece]),
            }
        }
        text
    }
}

/// An entry of the catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Code {
    constant: &'static str,
    pub kind: Kind,
    pub message: Phrase,
    pub help: Phrase,
}

impl Code {
    /// The stable name that callers see, such as `unknown-name`.
    pub fn name(&self) -> String {
        self.constant.to_ascii_lowercase().replace('_', "-")
    }

    #[cold]
    pub fn at(&'static self, span: Span) -> Fault {
        let mut finding = self.nowhere();
        finding.span = Some(span);
        finding
    }

    #[cold]
    pub fn nowhere(&'static self) -> Fault {
        Box::new(Problem {
            code: self,
            kind: self.kind,
            span: None,
            args: vec![],
            help: &self.help,
            edit: None,
            part: None,
        })
    }
}

/// What fills a gap in a message, once its language and source are known.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Filler {
    Text(String),
    Phrase(&'static Phrase),
    /// A piece of the source, until the finding is located in it.
    Quote(Span),
}

/// A mistake or a warning, not yet put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: &'static Code,
    pub kind: Kind,
    pub span: Option<Span>,
    args: Vec<Filler>,
    help: &'static Phrase,
    /// The one sure repair: this text in place of that span.
    pub edit: Option<(Span, String)>,
    /// Which part of an argument it is about: a phrase around the message, the argument, and a number from 1.
    part: Option<(&'static Phrase, String, usize)>,
}

/// Users' text is quoted in messages up to this many characters.
const QUOTE_LENGTH: usize = 240;

pub fn shortened(mut text: String, length: usize) -> String {
    if let Some((cut, _)) = text.char_indices().nth(length) {
        text.truncate(cut);
        text.push('…');
    }
    text
}

/// The start of a text. The rest is never written, however long it is.
fn quotation(text: impl Display) -> String {
    struct Start(String);

    impl fmt::Write for Start {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            let room = (4 * QUOTE_LENGTH + 8).saturating_sub(self.0.len());
            self.0.push_str(&piece[..piece.floor_char_boundary(room)]);
            Ok(())
        }
    }

    let mut start = Start(String::new());
    fmt::write(&mut start, format_args!("{text}")).expect("it takes any text");
    shortened(start.0, QUOTE_LENGTH)
}

impl Problem {
    pub fn with(mut self: Fault, arg: impl Display) -> Fault {
        self.args.push(Filler::Text(quotation(arg)));
        self
    }

    pub fn quoting(mut self: Fault, span: Span) -> Fault {
        self.args.push(Filler::Quote(span));
        self
    }

    /// Copies in what it quotes.
    fn detach_from(&mut self, source: &str) {
        for arg in &mut self.args {
            if let Filler::Quote(span) = *arg {
                *arg = Filler::Text(quotation(&source[span.range()]));
            }
        }
    }

    pub fn saying(mut self: Fault, phrase: &'static Phrase) -> Fault {
        self.args.push(Filler::Phrase(phrase));
        self
    }

    /// Replaces the code's general help with a closer one.
    pub fn hint(mut self: Fault, help: &'static Phrase) -> Fault {
        self.help = help;
        self
    }

    /// Offers `text` in place of `span`. Only for a repair that is sure.
    #[cfg_attr(test, track_caller)]
    pub fn repair(mut self: Fault, span: Span, text: impl Display) -> Fault {
        #[cfg(test)]
        crate::coverage::note_repair(std::panic::Location::caller());
        self.edit = (!span.is_standard()).then(|| (span, text.to_string()));
        self
    }

    pub fn of_kind(mut self: Fault, kind: Kind) -> Fault {
        self.kind = kind;
        self
    }

    /// Says which item of a list it is about. A limit is about none.
    pub fn in_entry(mut self: Fault, argument: &str, index: usize) -> Fault {
        self.part =
            (!self.is_limit()).then(|| (&catalogue::dates::IN_ENTRY, argument.into(), index + 1));
        self
    }

    /// Says on which line of an imported text it is, unless it says so already.
    pub fn on_line(mut self: Fault, line: usize) -> Fault {
        if self.part.is_none() && !self.is_limit() {
            self.part = Some((&catalogue::convert::ON_LINE, "input".into(), line));
        }
        self
    }

    /// For an argument that is known only after the others.
    pub fn with_first(mut self: Fault, arg: impl Display) -> Fault {
        self.args.insert(0, Filler::Text(arg.to_string()));
        self
    }

    /// Gives it this place unless it has one.
    pub fn or_at(mut self: Fault, span: Span) -> Fault {
        self.span.get_or_insert(span);
        self
    }

    pub fn is(&self, code: &'static Code) -> bool {
        std::ptr::eq(self.code, code)
    }

    /// Whether it is about our limits, and says nothing about the definition's meaning.
    pub fn is_limit(&self) -> bool {
        catalogue::limits::ALL.iter().any(|code| self.is(code))
    }

    pub fn message(&self, lang: Lang) -> String {
        let message = self.fill(&self.code.message, lang);
        match &self.part {
            Some((phrase, argument, number)) => {
                phrase.fill(lang, &[argument, &number.to_string(), &message])
            }
            None => message,
        }
    }

    pub fn help(&self, lang: Lang) -> String {
        self.fill(self.help, lang)
    }

    fn fill(&self, phrase: &Phrase, lang: Lang) -> String {
        let args = self.args.iter().map(|arg| match arg {
            Filler::Text(text) => text.as_str(),
            Filler::Phrase(phrase) => phrase.text(lang),
            Filler::Quote(_) => "…",
        });
        phrase.fill(lang, &args.collect::<Vec<_>>())
    }
}
