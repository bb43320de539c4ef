//! The words of the language, each with the arguments that it takes.

/// The arguments of a word or of a user's binding. Whatever else is written is refused.
#[derive(Clone, Copy)]
pub struct Signature<'s> {
    pub positional: usize,
    pub keys: &'s [&'s str],
    /// A correct use, to show in help.
    pub example: &'s str,
}

/// `Variant: spelling, positional arguments, [named arguments], example;`
macro_rules! words {
    ($(#[$doc:meta])* $kind:ident { $($word:ident: $name:literal, $positional:literal, $keys:expr, $example:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($word),*
        }

        impl $kind {
            #[allow(dead_code, reason = "only some kinds of word are ever suggested")]
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn named(name: &str) -> Option<$kind> {
                match name {
                    $($name => Some($kind::$word),)*
                    _ => None,
                }
            }

            pub fn signature(self) -> Signature<'static> {
                match self {
                    $($kind::$word => Signature { positional: $positional, keys: &$keys, example: $example }),*
                }
            }
        }
    };
}

words! {
    /// A word that follows `|>`.
    StageWord {
        Filter: "filter", 1, ["on"], "filter(d => weekday(d) == Fri) / filter(on: bizDay)";
        Within: "within", 1, [], "within(month)";
        First: "first", 0, ["of"], "first";
        Last: "last", 0, ["of"], "last";
        Nth: "nth", 1, ["of"], "nth(2)";
        Roll: "roll", 1, ["on"], "roll(Preceding, on: bizDay)";
        Shift: "shift", 1, ["unit", "keep"], "shift(-3, unit: day)";
        SnapTo: "snapTo", 1, [], "snapTo(day)";
        Rebase: "rebase", 0, ["to"], "rebase(to: \"America/New_York\")";
        Stride: "stride", 1, ["from"], "stride(2, from: 2027-01-04)";
        StrideBy: "strideBy", 1, ["from"], "strideBy(15m, from: 2027-01-04T09:00)";
        Take: "take", 1, ["from"], "take(6, from: 2027-01-04)";
        TakeLast: "takeLast", 1, ["until"], "takeLast(6, until: 2027-12-31)";
        SegmentBy: "segmentBy", 1, ["edges", "empties", "label", "labels"], "segmentBy(markers, edges: drop, empties: keep)";
        Advance: "advance", 1, ["unit"], "advance(1, unit: month)";
    }
}

words! {
    /// A word that stands between its operands, and makes windows or labels.
    GeneratorWord {
        Grid: "grid", 1, ["anchor", "label"], "chronos grid 14d anchor: 2027-01-04";
        Span: "span", 1, ["phase", "label"], "month span (_ => 6) phase: 3";
        Split: "split", 1, ["by", "label"], "year split (_ => [6, 6]) by: month";
        Cycle: "cycle", 1, ["anchor"], "day cycle [A, B, C] anchor: 2027-01-04";
    }
}

words! {
    /// A word that is called.
    FunctionWord {
        OrdinalIn: "ordinalIn", 3, [], "ordinalIn(day, month, d)";
        EpochOrdinal: "epochOrdinal", 2, [], "epochOrdinal(month, d)";
        LabelOrdinal: "labelOrdinal", 2, [], "labelOrdinal(weekday, d)";
        Coincides: "coincides", 3, [], "coincides(holidays, day, d)";
        External: "external", 0, ["kind", "labels", "source"], "external(kind: dates, source: \"hr\")";
    }
}

words! {
    /// A word that has its meaning in one place only, and is a plain name elsewhere.
    LocalWord {
        Rephase: "rephase", 1, ["on", "unit"], "rephase(+3, on: year, unit: month)";
        Modified: "Modified", 2, [], "Modified(Following, month)";
        IsOpen: "isOpen", 1, [], "isOpen(t)";
    }
}

/// The streams that need no premise to define them.
pub const SOURCES: [&str; 3] = ["everyDay", "everyInstant", "chronos"];

/// A word that means the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Stage(StageWord),
    Generator(GeneratorWord),
    Function(FunctionWord),
}

impl Word {
    pub fn named(name: &str) -> Option<Word> {
        let stage = StageWord::named(name).map(Word::Stage);
        stage
            .or_else(|| GeneratorWord::named(name).map(Word::Generator))
            .or_else(|| FunctionWord::named(name).map(Word::Function))
    }

    pub fn signature(self) -> Signature<'static> {
        match self {
            Word::Stage(word) => word.signature(),
            Word::Generator(word) => word.signature(),
            Word::Function(word) => word.signature(),
        }
    }
}

impl StageWord {
    /// Whether it is our addition to the language. A user's own binding of that name wins.
    pub fn is_extension(self) -> bool {
        self == StageWord::Advance
    }

    pub fn is_selector(self) -> bool {
        matches!(self, StageWord::First | StageWord::Last | StageWord::Nth)
    }
}

/// Whether no binding may have this name.
pub fn is_reserved(name: &str) -> bool {
    match Word::named(name) {
        Some(Word::Stage(word)) => !word.is_extension(),
        Some(Word::Generator(_) | Word::Function(_)) => true,
        None => SOURCES.contains(&name),
    }
}
