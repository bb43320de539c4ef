//! The arguments that each core word takes. Whatever else is written is refused.

use super::Checker;
use crate::diagnostic::catalogue::arguments as codes;
use crate::diagnostic::{Fault, Result, Span, suggest};
use crate::syntax::ast::{Arg, Expr, Stage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Stage,
    Function,
    Generator,
}

pub struct Signature<'s> {
    pub role: Role,
    pub positional: usize,
    pub keys: &'s [&'s str],
    /// A correct use, to show in help.
    pub example: &'s str,
}

const fn word(role: Role, positional: usize, keys: &'static [&'static str], example: &'static str) -> Signature<'static> {
    Signature { role, positional, keys, example }
}

use Role::{Function, Generator, Stage as Piped};

pub static REPHASE: Signature = word(Piped, 1, &["on", "unit"], "rephase(+3, on: year, unit: month)");
pub static ADVANCE: Signature = word(Piped, 1, &["unit"], "advance(1, unit: month)");
pub static MODIFIED: Signature = word(Function, 2, &[], "Modified(Following, month)");
pub static IS_OPEN: Signature = word(Function, 1, &[], "isOpen(t)");

pub static CORE: [(&str, Signature); 23] = [
    ("filter", word(Piped, 1, &["on"], "filter(d => weekday(d) == Fri) / filter(on: bizDay)")),
    ("within", word(Piped, 1, &[], "within(month)")),
    ("first", word(Piped, 0, &["of"], "first")),
    ("last", word(Piped, 0, &["of"], "last")),
    ("nth", word(Piped, 1, &["of"], "nth(2)")),
    ("roll", word(Piped, 1, &["on"], "roll(Preceding, on: bizDay)")),
    ("shift", word(Piped, 1, &["unit", "keep"], "shift(-3, unit: day)")),
    ("snapTo", word(Piped, 1, &[], "snapTo(day)")),
    ("rebase", word(Piped, 0, &["to"], "rebase(to: \"America/New_York\")")),
    ("stride", word(Piped, 1, &["from"], "stride(2, from: 2027-01-04)")),
    ("strideBy", word(Piped, 1, &["from"], "strideBy(15m, from: 2027-01-04T09:00)")),
    ("take", word(Piped, 1, &["from"], "take(6, from: 2027-01-04)")),
    ("takeLast", word(Piped, 1, &["until"], "takeLast(6, until: 2027-12-31)")),
    ("segmentBy", word(Piped, 1, &["edges", "empties", "label", "labels"], "segmentBy(markers, edges: drop, empties: keep)")),
    ("grid", word(Generator, 1, &["anchor", "label"], "chronos grid 14d anchor: 2027-01-04")),
    ("span", word(Generator, 1, &["phase", "label"], "month span (_ => 6) phase: 3")),
    ("split", word(Generator, 1, &["by", "label"], "year split (_ => [6, 6]) by: month")),
    ("cycle", word(Generator, 1, &["anchor"], "day cycle [A, B, C] anchor: 2027-01-04")),
    ("ordinalIn", word(Function, 3, &[], "ordinalIn(day, month, d)")),
    ("epochOrdinal", word(Function, 2, &[], "epochOrdinal(month, d)")),
    ("labelOrdinal", word(Function, 2, &[], "labelOrdinal(weekday, d)")),
    ("coincides", word(Function, 3, &[], "coincides(holidays, day, d)")),
    ("external", word(Function, 0, &["kind", "labels", "source"], "external(kind: dates, source: \"hr\")")),
];

pub fn core(name: &str) -> Option<&'static Signature<'static>> {
    CORE.iter().find(|(word, _)| *word == name).map(|(_, signature)| signature)
}

pub fn is_core_word(name: &str) -> bool {
    matches!(name, "everyDay" | "everyInstant" | "chronos") || core(name).is_some()
}

impl<'a> Stage<'a> {
    pub(super) fn positional(&self, index: usize) -> Option<&'a Expr<'a>> {
        self.args.iter().filter(|arg| arg.key.is_none()).nth(index).map(|arg| &arg.value)
    }

    pub(super) fn named(&self, key: &str) -> Option<&'a Expr<'a>> {
        self.args.iter().find(|arg| arg.key.is_some_and(|name| name.text == key)).map(|arg| &arg.value)
    }

    fn example(&self) -> &'static str {
        match self.name.text {
            "rephase" => REPHASE.example,
            "advance" => ADVANCE.example,
            "Modified" => MODIFIED.example,
            "isOpen" => IS_OPEN.example,
            name => core(name).map_or("", |signature| signature.example),
        }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_arguments(&self, stage: &Stage<'a>, signature: &Signature) -> Result<()> {
        let unused = || signature.keys.iter().copied().filter(|key| stage.named(key).is_none());
        let needed = || unused().filter(|key| !matches!(*key, "of" | "keep"));
        let sole_unused = || needed().next().filter(|_| needed().count() == 1);
        for Arg { key, value } in stage.args {
            let Some(key) = key.filter(|key| !signature.keys.contains(&key.text)) else { continue };
            let fault =
                codes::UNKNOWN_ARGUMENT.at(self.blame(key.span)).with(stage.name.text).with(key.text).with(signature.example);
            let meant = suggest::closest(key.text, unused()).filter(|meant| meant.sure).map(|meant| meant.word);
            return Err(match (stage.name.text, key.text, meant) {
                ("take" | "stride" | "strideBy", "until" | "to", _) | ("takeLast", "from", _) => {
                    fault.hint(&codes::HINT_FROM_UNTIL)
                }
                (_, _, None)
                    if signature.positional > 0
                        && stage.positional(signature.positional - 1).is_none()
                        && stage.name.text != "roll" =>
                {
                    fault.repair(Span { end: value.span.start, ..key.span }, "")
                }
                _ => match meant.or_else(sole_unused) {
                    Some(meant) => fault.with(meant).hint(&codes::HINT_KEY).repair(key.span, meant),
                    None => fault,
                },
            });
        }
        let Some(surplus) = stage.positional(signature.positional) else { return Ok(()) };
        let fault = codes::SURPLUS_ARGUMENT
            .at(self.blame(surplus.span))
            .with(stage.name.text)
            .with(self.text_at(surplus.span))
            .with(signature.example);
        Err(match (stage.name.text, sole_unused()) {
            ("nth" | "at", _) => {
                fault.with(stage.positional(0).map_or("", |first| self.text_at(first.span))).hint(&codes::HINT_UNION)
            }
            ("first" | "last", _) => fault.hint(&codes::HINT_SEVERAL),
            (name, Some(key)) if name != "filter" && stage.positional(signature.positional + 1).is_none() => fault
                .with(key)
                .hint(&codes::HINT_KEY)
                .repair(Span { end: surplus.span.start, ..surplus.span }, format_args!("{key}: ")),
            _ => fault,
        })
    }

    pub(super) fn missing(&self, stage: &Stage, what: &str, example: &str) -> Fault {
        codes::MISSING_ARGUMENT.at(self.blame(stage.span)).with(stage.name.text).with(what).with(example)
    }

    pub(super) fn required(&self, stage: &Stage<'a>, index: usize) -> Result<&'a Expr<'a>> {
        stage
            .positional(index)
            .ok_or_else(|| codes::TOO_FEW_ARGUMENTS.at(self.blame(stage.span)).with(stage.name.text).with(stage.example()))
    }

    pub(super) fn required_named(&self, stage: &Stage<'a>, key: &str) -> Result<&'a Expr<'a>> {
        stage.named(key).ok_or_else(|| self.missing(stage, key, stage.example()))
    }

    /// One of a few fixed words.
    pub(super) fn one_of(&self, found: Option<&str>, span: Span, allowed: &[&'static str]) -> Result<&'static str> {
        allowed.iter().copied().find(|&word| found == Some(word)).ok_or_else(|| {
            let written = self.text_at(span);
            let fault = codes::UNKNOWN_OPTION.at(self.blame(span)).with(written).with(allowed.join(" / "));
            let synonym = match suggest::folded(written).as_str() {
                "previous" | "prev" | "backward" | "backwards" | "earlier" | "before" => "Preceding",
                "next" | "forward" | "forwards" | "later" | "after" => "Following",
                _ => written.trim_matches('"'),
            };
            let close = || suggest::closest(synonym, allowed.iter().copied()).filter(|meant| meant.sure).map(|meant| meant.word);
            match allowed.iter().copied().find(|&word| word == synonym).or_else(close) {
                Some(meant) => fault.repair(span, meant),
                None => fault,
            }
        })
    }

    pub(super) fn option(
        &mut self,
        expr: &'a Expr<'a>,
        allowed: &[&'static str],
        env: super::value::Env<'a>,
    ) -> Result<&'static str> {
        let found = match self.expr(expr, env) {
            Err(fault)
                if fault.edit.is_none()
                    && fault.is(&crate::diagnostic::catalogue::names::UNKNOWN_NAME)
                    && fault.span == Some(expr.span) =>
            {
                None
            }
            value => self.text_of(value?),
        };
        self.one_of(found, expr.span, allowed)
    }
}
