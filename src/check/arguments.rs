//! Holds the arguments that are written to a signature.

use super::Checker;
use crate::diagnostic::catalogue::arguments as codes;
use crate::diagnostic::{Fault, Result, Span, suggest};
use crate::syntax::ast::{Arg, Expr, Stage};
use crate::syntax::words::{LocalWord, Signature, StageWord, Word};

/// A correct use of the word that a stage or call names.
fn example(stage: &Stage) -> &'static str {
    let local = || LocalWord::named(stage.name.text).map(LocalWord::signature);
    Word::named(stage.name.text)
        .map(Word::signature)
        .or_else(local)
        .map_or("", |signature| signature.example)
}

impl<'a> Checker<'a> {
    pub(super) fn check_arguments(&self, stage: &Stage<'a>, signature: Signature) -> Result<()> {
        let unused = || {
            signature
                .keys
                .iter()
                .copied()
                .filter(|key| stage.named(key).is_none())
        };
        let needed = || unused().filter(|key| !matches!(*key, "of" | "keep"));
        let sole_unused = || needed().next().filter(|_| needed().count() == 1);
        for Arg { key, value } in stage.args {
            let Some(key) = key.filter(|key| !signature.keys.contains(&key.text)) else {
                continue;
            };
            let fault = codes::UNKNOWN_ARGUMENT
                .at(self.blame(key.span))
                .with(stage.name.text)
                .with(key.text)
                .with(signature.example);
            let meant = suggest::closest(key.text, unused())
                .filter(|meant| meant.sure)
                .map(|meant| meant.word);
            return Err(match (stage.word(), key.text, meant) {
                (
                    Some(StageWord::Take | StageWord::Stride | StageWord::StrideBy),
                    "until" | "to",
                    _,
                )
                | (Some(StageWord::TakeLast), "from", _) => fault.hint(&codes::HINT_FROM_UNTIL),
                (_, _, None)
                    if signature.positional > 0
                        && stage.positional(signature.positional - 1).is_none()
                        && stage.word() != Some(StageWord::Roll) =>
                {
                    fault.repair(
                        Span {
                            end: value.span.start,
                            ..key.span
                        },
                        "",
                    )
                }
                _ => match meant.or_else(sole_unused) {
                    Some(meant) => fault
                        .with(meant)
                        .hint(&codes::HINT_KEY)
                        .repair(key.span, meant),
                    None => fault,
                },
            });
        }
        let Some(surplus) = stage.positional(signature.positional) else {
            return Ok(());
        };
        let fault = codes::SURPLUS_ARGUMENT
            .at(self.blame(surplus.span))
            .with(stage.name.text)
            .with(self.text_at(surplus.span))
            .with(signature.example);
        Err(match (stage.word(), sole_unused()) {
            (word, _) if word == Some(StageWord::Nth) || stage.name.text == "at" => fault
                .with(
                    stage
                        .positional(0)
                        .map_or("", |first| self.text_at(first.span)),
                )
                .hint(&codes::HINT_UNION),
            (Some(StageWord::First | StageWord::Last), _) => fault.hint(&codes::HINT_SEVERAL),
            (word, Some(key))
                if word != Some(StageWord::Filter)
                    && stage.positional(signature.positional + 1).is_none() =>
            {
                fault.with(key).hint(&codes::HINT_KEY).repair(
                    Span {
                        end: surplus.span.start,
                        ..surplus.span
                    },
                    format_args!("{key}: "),
                )
            }
            _ => fault,
        })
    }

    pub(super) fn missing(&self, stage: &Stage, what: &str, example: &str) -> Fault {
        codes::MISSING_ARGUMENT
            .at(self.blame(stage.span))
            .with(stage.name.text)
            .with(what)
            .with(example)
    }

    pub(super) fn required(&self, stage: &Stage<'a>, index: usize) -> Result<&'a Expr<'a>> {
        stage.positional(index).ok_or_else(|| {
            codes::TOO_FEW_ARGUMENTS
                .at(self.blame(stage.span))
                .with(stage.name.text)
                .with(example(stage))
        })
    }

    pub(super) fn required_named(&self, stage: &Stage<'a>, key: &str) -> Result<&'a Expr<'a>> {
        stage
            .named(key)
            .ok_or_else(|| self.missing(stage, key, example(stage)))
    }

    /// One of a few fixed words.
    pub(super) fn one_of(
        &self,
        found: Option<&str>,
        span: Span,
        allowed: &[&'static str],
    ) -> Result<&'static str> {
        allowed
            .iter()
            .copied()
            .find(|&word| found == Some(word))
            .ok_or_else(|| {
                let written = self.text_at(span);
                let fault = codes::UNKNOWN_OPTION
                    .at(self.blame(span))
                    .with(written)
                    .with(allowed.join(" / "));
                let synonym = match suggest::folded(written).as_str() {
                    "previous" | "prev" | "backward" | "backwards" | "earlier" | "before" => {
                        "Preceding"
                    }
                    "next" | "forward" | "forwards" | "later" | "after" => "Following",
                    _ => written.trim_matches('"'),
                };
                let close = || {
                    suggest::closest(synonym, allowed.iter().copied())
                        .filter(|meant| meant.sure)
                        .map(|meant| meant.word)
                };
                match allowed
                    .iter()
                    .copied()
                    .find(|&word| word == synonym)
                    .or_else(close)
                {
                    Some(meant) => fault.repair(span, meant),
                    None => fault,
                }
            })
    }
}
