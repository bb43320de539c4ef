//! Source text → a checked definition, or every mistake that can be found in it.

use super::{Answer, Call, Refusal};
use crate::check::{self, Context, Purpose, Question, Supply};
use crate::cost;
use crate::diagnostic::catalogue::{lints, usage};
use crate::diagnostic::render::{Lines, Located};
use crate::diagnostic::{Fault, Lang, Span};
use crate::plan::{NamedZone, Plan};
use crate::syntax::{self, slips};
use bumpalo::Bump;
use std::collections::{BTreeMap, BTreeSet};

/// Enough for most definitions in one allocation.
const ARENA_BYTES: usize = 24 << 10;
const MAX_FINDINGS: usize = 20;
/// How often sure repairs are applied to find the mistakes that they hide.
const MAX_ROUNDS: usize = 6;

/// All that a source is read with.
#[derive(Clone, Copy)]
pub struct Setting<'s> {
    pub tz: NamedZone<'s>,
    pub supply: &'s Supply,
    pub call: Call<'s>,
    pub purpose: Purpose,
    /// The binding whose value goes with each point.
    pub label: Option<&'s str>,
    /// Where the text is read for `date`.
    pub question: Option<Question<'s>>,
}

/// A source that has passed the checker.
pub struct Definition<'a> {
    pub plan: Plan<'a>,
    pub lines: Lines<'a>,
    pub warnings: Vec<Fault>,
    question: Option<Question<'a>>,
}

/// The mistakes, and whether they kept the text from being parsed.
type Failure = (Vec<Fault>, bool);

impl<'s> Setting<'s> {
    pub fn new(tz: NamedZone<'s>, supply: &'s Supply, call: Call<'s>) -> Setting<'s> {
        Setting {
            tz,
            supply,
            call,
            purpose: Purpose::Answer,
            label: None,
            question: None,
        }
    }

    /// Checks a source, and runs `work` on it. A fault in the work is placed in that source.
    pub fn with_definition<T>(
        self,
        source: &str,
        work: impl FnOnce(&Definition) -> crate::diagnostic::Result<T>,
    ) -> Answer<T> {
        let arena = Bump::with_capacity(ARENA_BYTES);
        let answer = self
            .define(&arena, source)
            .and_then(|definition| work(&definition).map_err(|fault| definition.refusal(fault)));
        answer.map_err(|Refusal(findings)| Refusal(in_own_arguments(findings, self.question)))
    }

    /// For a source that has passed.
    pub fn unused_mistakes(self, source: &str) -> Vec<Fault> {
        let arena = Bump::with_capacity(ARENA_BYTES);
        Setting {
            purpose: Purpose::Unused,
            ..self
        }
        .attempt(&arena, source)
        .err()
        .map_or(vec![], |(faults, _)| faults)
    }

    fn attempt(self, arena: &'s Bump, source: &'s str) -> Result<check::Checked<'s>, Failure> {
        self.call
            .budget
            .spend(cost::BYTE_PARSED * source.len())
            .map_err(|fault| (vec![fault], false))?;
        let end = self.question.map_or(source.len(), |question| {
            source
                .split_inclusive('\n')
                .take(question.source_lines)
                .map(str::len)
                .sum()
        });
        let mut statements = &[][..];
        let mut stages = &[][..];
        if end > 0 {
            statements =
                syntax::parse(arena, &source[..end], 0).map_err(|faults| (faults, true))?;
        }
        if end < source.len() {
            stages =
                syntax::parse_stages(arena, source, end).map_err(|fault| (vec![fault], true))?;
        }
        let context = Context {
            arena,
            source,
            report_zone: self.tz.zone,
            supply: self.supply,
            budget: self.call.budget,
            purpose: self.purpose,
            label: self.label,
            question: self.question.map(|question| (question, stages)),
        };
        check::check(statements, context).map_err(|faults| (faults, false))
    }

    fn define(self, arena: &'s Bump, source: &'s str) -> Answer<Definition<'s>> {
        let checked = self
            .attempt(arena, source)
            .map_err(|failure| self.diagnose(source, failure))?;
        match (checked.plan.bodies.len(), self.call.limits().bodies) {
            (count, most) if count > most => Err(usage::TOO_MANY_BODIES
                .nowhere()
                .with(count)
                .with(most)
                .into()),
            _ => Ok(Definition {
                warnings: crate::lint::lint(&checked, self.call.budget)?,
                plan: checked.plan,
                lines: Lines::new(source),
                question: self.question,
            }),
        }
    }

    /// Repairs what is sure, and reads again, so that one answer names the independent mistakes together.
    /// The repaired text is only ever looked at, never run.
    fn diagnose(self, source: &str, mut failure: Failure) -> Refusal {
        let mut text = source.to_owned();
        let mut findings = Vec::<Located>::new();
        for round in 1.. {
            let lines = Lines::new(&text);
            let (faults, can_go_on) = self.explained(&lines, failure);
            let repaired = with_edits(&text, &faults);
            let is_new = |new: &Located, old: &[Located]| {
                !old.iter().any(|old| {
                    old.line() == new.line()
                        && old.finding.message(self.call.lang)
                            == new.finding.message(self.call.lang)
                })
            };
            let located: Vec<_> = faults
                .into_iter()
                .take(MAX_FINDINGS + 1)
                .map(|fault| Located::new(fault, &lines))
                .filter(|new| is_new(new, &findings))
                .collect();
            findings.extend(located);
            let is_done = repaired == text
                || !can_go_on
                || round == MAX_ROUNDS
                || findings.len() > MAX_FINDINGS;
            text = repaired;
            match (!is_done).then(|| self.attempt(&Bump::new(), &text).map(drop)) {
                Some(Err(next)) if !next.0.iter().any(|fault| fault.is_limit()) => failure = next,
                _ => break,
            }
        }
        // A line's fix has all of that line's repairs.
        let lines = Lines::new(&text);
        for finding in findings.iter_mut().filter(|finding| finding.fix.is_some()) {
            finding.fix = finding.line().map(|line| lines.line(line).to_owned());
        }
        findings.sort_by_key(|finding| {
            finding
                .place
                .as_ref()
                .map_or((usize::MAX, 0), |place| (place.line, place.column))
        });
        if findings.len() > MAX_FINDINGS {
            findings.truncate(MAX_FINDINGS);
            findings.push(lints::MORE_FINDINGS.nowhere().into());
        }
        Refusal(findings)
    }

    /// Puts recognised slips in place of the general faults on their lines.
    /// Also gives whether reading the repaired text would tell anything new.
    fn explained(self, lines: &Lines, (mut faults, is_unparsed): Failure) -> (Vec<Fault>, bool) {
        let line_of = |fault: &Fault| {
            fault
                .span
                .filter(|_| !fault.is_limit())
                .map(|span| lines.number(span.start))
        };
        let suspects: BTreeSet<_> = faults.iter().filter_map(line_of).collect();
        let searched = (1..=lines.count())
            .filter(|line| is_unparsed && !suspects.is_empty() || suspects.contains(line));
        let affordable = searched.take_while(|&line| {
            self.call
                .budget
                .spend(cost::LINE_SEARCHED + cost::BYTE_SEARCHED * lines.line(line).len())
                .is_ok()
        });
        let found = affordable
            .map(|line| (line, slips::on_line(lines, line, suspects.contains(&line))))
            .filter(|(_, slips)| !slips.is_empty());
        let found: BTreeMap<_, _> = found.take(MAX_FINDINGS + 1).collect();
        // A parser's complaint may be the echo of a slip on another line. If not, it comes again next round.
        let any_repair = found.values().flatten().any(|slip| slip.edit.is_some());
        faults.retain(|fault| {
            !(is_unparsed && any_repair
                || line_of(fault).is_some_and(|line| found.contains_key(&line)))
        });
        let can_go_on = found.values().flatten().all(|slip| slip.edit.is_some());
        faults.extend(found.into_values().flatten());
        (faults, can_go_on)
    }
}

/// The text of `date` is two arguments, and a finding counts its line within its own.
fn in_own_arguments(mut findings: Vec<Located>, question: Option<Question>) -> Vec<Located> {
    if let Some(question) = question {
        findings
            .iter_mut()
            .for_each(|finding| finding.place_after(question.source_lines, "stages"));
    }
    findings
}

/// The text with those repairs that do not overlap, and that keep its lines.
fn with_edits(text: &str, faults: &[Fault]) -> String {
    let mut edits: Vec<&(Span, String)> = faults
        .iter()
        .filter_map(|fault| fault.edit.as_ref())
        .collect();
    edits.sort();
    edits.dedup();
    let mut repaired = String::new();
    let mut copied = 0;
    for (span, replacement) in edits {
        if let Some(before) = text
            .get(copied..span.start as usize)
            .filter(|_| !text[span.range()].contains('\n'))
        {
            repaired.extend([before, replacement]);
            copied = span.end as usize;
        }
    }
    repaired + &text[copied..]
}

impl Definition<'_> {
    pub fn refusal(&self, fault: Fault) -> Refusal {
        let fault = match self.plan.bodies.last() {
            Some(body) => fault.or_at(body.span),
            None => fault,
        };
        Refusal(vec![Located::new(fault, &self.lines)])
    }

    /// In order of their lines.
    pub fn located(&self, warnings: impl IntoIterator<Item = Fault>) -> Vec<Located> {
        let mut warnings: Vec<_> = warnings
            .into_iter()
            .map(|warning| Located::new(warning, &self.lines))
            .collect();
        warnings.sort_by_key(|warning| warning.line().unwrap_or(usize::MAX));
        if warnings.len() > MAX_FINDINGS {
            warnings.truncate(MAX_FINDINGS);
            warnings.push(lints::MORE_FINDINGS.nowhere().into());
        }
        warnings
    }

    /// The warnings that bear on the dates, as a report carries them.
    pub fn report_warnings(&self, lang: Lang) -> Vec<String> {
        let warnings = self
            .warnings
            .iter()
            .filter(|warning| !warning.is(&lints::NOT_PORTABLE));
        in_own_arguments(self.located(warnings.cloned()), self.question)
            .iter()
            .map(|warning| warning.brief(lang))
            .collect()
    }
}
