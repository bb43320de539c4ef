//! What to say about a name that could not be resolved.

use super::Checker;
use super::names::BUILT_IN_LABELS;
use super::scope::Premise;
use super::standard;
use super::value::Env;
use crate::cost;
use crate::diagnostic::catalogue::{names as codes, premises, slips, types};
use crate::diagnostic::suggest::{self, Suggestion};
use crate::diagnostic::{Fault, Phrase, Span};
use crate::syntax::ast::*;
use crate::syntax::words::{FunctionWord, SOURCES, StageWord, Word};
use crate::time::civil::WEEKDAYS;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const MOST_CANDIDATES: usize = 2000;
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The weekday meant by a full name, an RRULE code or a Japanese name.
pub fn weekday_meant(text: &str) -> Option<&'static str> {
    const NAMES: [(&str, &str); 7] = [
        ("mondays", "月曜日"),
        ("tuesdays", "火曜日"),
        ("wednesdays", "水曜日"),
        ("thursdays", "木曜日"),
        ("fridays", "金曜日"),
        ("saturdays", "土曜日"),
        ("sundays", "日曜日"),
    ];
    let text = suggest::folded(text);
    NAMES
        .iter()
        .position(|(en, ja)| text.len() >= 2 && (en.starts_with(&text) || ja.starts_with(&text)))
        .map(|day| WEEKDAYS[day])
}

/// Words from other schedule languages: the Kairos word that replaces one, or what to write instead.
fn foreign_word(folded: &str) -> Option<Result<&'static str, &'static Phrase>> {
    Some(match folded {
        "dayofweek" | "dow" | "weekdayof" => Ok("weekday"),
        "dayofmonth" | "dom" | "monthday" | "dayof" => Ok("dayNo"),
        "endofmonth" | "lastdayofmonth" => Ok("monthEnd"),
        "startofmonth" | "firstdayofmonth" => Ok("monthStart"),
        "daily" | "alldays" | "eachday" => Ok("everyDay"),
        "add" | "plus" | "addmonths" | "adddays" | "addyears" => Err(&types::HINT_POINT_ARITHMETIC),
        "where" => Ok("filter"),
        "businessday" | "businessdays" | "bizday" | "bizdays" | "workday" | "workdays"
        | "weekdays" | "weekend" | "weekends" | "isweekday" | "isweekend" | "isbusinessday" => {
            Err(&codes::HINT_BUSINESS_DAYS)
        }
        "bizopen" | "bizclose" | "isopen" => Err(&codes::HINT_SESSIONS),
        "holiday" | "holidays" | "isholiday" => Err(&codes::HINT_HOLIDAYS),
        "every" | "everyhour" | "everyminute" | "everysecond" | "hourly" | "interval" => {
            Err(&codes::HINT_EVERY)
        }
        "everyweek" | "everymonth" | "everyyear" | "weekly" | "monthly" | "yearly"
        | "quarterstart" | "quarterend" | "yearend" => Err(&codes::HINT_PERIODS),
        "fiscalyear" | "fiscalquarter" | "fy" => Err(&codes::HINT_FISCAL),
        "minute" | "minutes" | "second" | "seconds" => Err(&codes::HINT_MINUTE),
        "hourno" | "hourof" | "timeofday" | "time" | "minuteno" => {
            Err(&types::HINT_TIME_COMPARISON)
        }
        "weekno" | "quarterno" | "dayofyear" | "weekofmonth" | "weekofyear" => {
            Err(&crate::diagnostic::catalogue::windows::HINT_NUMBERS)
        }
        "today" | "now" => Err(&codes::HINT_NOW),
        "true" | "false" => Err(&codes::HINT_NO_TRUTH_LITERAL),
        "until" | "after" | "between" | "from" | "to" => Err(&codes::HINT_BOUNDS),
        "union" | "except" | "exclude" | "minus" | "intersect" => Err(&types::HINT_SET_OPERATORS),
        _ if folded.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(folded)) => {
            Err(&codes::HINT_MONTH_NUMBER)
        }
        _ => return None,
    })
}

fn with_suggestion(fault: Fault, span: Span, meant: Option<Suggestion>) -> Fault {
    match meant {
        Some(Suggestion { word, sure: true }) => {
            fault.with(word).hint(&codes::HINT_MEANT).repair(span, word)
        }
        Some(Suggestion { word, .. }) => fault.with(word).hint(&codes::HINT_MEANT),
        None => fault,
    }
}

fn words_of<'a>(premise: &'a Premise<'a>) -> impl Iterator<Item = &'a str> {
    premise
        .lineage()
        .flat_map(|premise| premise.bindings)
        .map(|binding| binding.name.text)
}

/// The words that have been looked for: each misspelling, by where it stands.
pub type Given<'a> = RefCell<FxHashMap<(&'a str, Span), Option<Suggestion<'a>>>>;

impl<'a> Checker<'a> {
    /// The word that was meant, which is looked for once and paid for. Once the budget is spent there is none.
    pub(super) fn meant(
        &self,
        typed: Name<'a>,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Option<Suggestion<'a>> {
        let affordable = candidates
            .into_iter()
            .take(MOST_CANDIDATES)
            .take_while(|_| self.context.budget.spend(cost::WORD_COMPARED).is_ok());
        *self
            .advice
            .borrow_mut()
            .entry((typed.text, typed.span))
            .or_insert_with(|| suggest::closest(typed.text, affordable))
    }

    pub(super) fn unknown_zone(&self, name: &'a str, span: Span) -> Fault {
        let search = || {
            self.context.budget.spend(cost::ZONE_SUGGESTED).ok()?;
            suggest::zone(name).map(|(word, sure)| Suggestion {
                word: self.arena.alloc_str(&word),
                sure,
            })
        };
        let fault = premises::UNKNOWN_ZONE.at(span).with(name);
        match *self
            .advice
            .borrow_mut()
            .entry((name, Span::default()))
            .or_insert_with(search)
        {
            Some(Suggestion { word, sure: true }) => fault
                .with(word)
                .hint(&premises::HINT_ZONE)
                .repair(span, format_args!("\"{word}\"")),
            Some(Suggestion { word, .. }) => fault.with(word).hint(&premises::HINT_ZONE),
            None => fault,
        }
    }

    /// Charges for a look through all statements and premises. If that is too much, the next step says so.
    fn note_search(&self) {
        _ = self
            .context
            .budget
            .spend(cost::VISIT * (self.statements.len() + 4 * self.premises.len()));
    }

    pub(super) fn missing_member(&self, key: MemberKey) -> Fault {
        self.note_search();
        let example = match key {
            MemberKey::Tz => "\"Asia/Tokyo\"",
            MemberKey::Wkst => "Mon",
            MemberKey::CalendarSystem => "Gregorian",
            _ => "…",
        };
        let premises = self.statements.iter().filter_map(|statement| {
            if let Statement::Premise(def) = statement {
                Some(def)
            } else {
                None
            }
        });
        if let Some(binding) = premises
            .flat_map(|def| def.block.bindings)
            .find(|binding| binding.name.text == key.name())
        {
            let sign = Span {
                start: binding.name.span.end,
                end: binding.value.span.start,
            };
            return slips::FOREIGN_OPERATOR
                .at(sign)
                .with(format_args!("{} =", key.name()))
                .with(format_args!("{}:", key.name()))
                .repair(sign, ": ");
        }
        match self.governing {
            Some(premise) => premises::MISSING_MEMBER
                .at(premise)
                .with(key.name())
                .with(example),
            None => self.no_premise(),
        }
    }

    fn no_premise(&self) -> Fault {
        let declared = self
            .premises
            .values()
            .filter(|premise| !premise.name.span.is_standard());
        match declared.max_by_key(|premise| premise.name.span) {
            Some(premise) => premises::PREMISE_NOT_SELECTED
                .at(self.site)
                .with(premise.name.text),
            None => premises::NO_PREMISE.at(self.site),
        }
    }

    pub(super) fn no_body(&self) -> Fault {
        let last = self
            .statements
            .iter()
            .rev()
            .find_map(|statement| match statement {
                Statement::Binding(binding) => Some(binding.name),
                Statement::Premise(def) => def.block.bindings.last().map(|binding| binding.name),
                _ => None,
            });
        match last {
            Some(name) => codes::NO_BODY
                .at(name.span)
                .with(name.text)
                .hint(&codes::HINT_NAME_ALONE),
            None => codes::NO_BODY.at(Span::default()),
        }
    }

    /// Above or below the statement that is being checked.
    pub(super) fn declares_premise(&self, name: &str) -> bool {
        self.note_search();
        self.statements
            .iter()
            .any(|statement| matches!(statement, Statement::Premise(def) if def.name.text == name))
    }

    pub(super) fn unknown_premise(&self, name: Name<'a>) -> Fault {
        let fault = premises::UNKNOWN_PREMISE
            .at(self.blame(name.span))
            .with(name.text);
        if self.declares_premise(name.text) {
            return fault.hint(&codes::HINT_DEFINED_LATER);
        }
        with_suggestion(
            fault,
            name.span,
            self.meant(
                Name {
                    text: name.text.trim_matches('"'),
                    ..name
                },
                self.premises.keys().copied(),
            )
            .or_else(|| {
                self.premises
                    .get_key_value(name.text.trim_matches('"'))
                    .map(|(&word, _)| Suggestion { word, sure: true })
            }),
        )
    }

    pub(super) fn unknown_word(&self, premise: &'a Premise<'a>, word: Name<'a>) -> Fault {
        let fault = codes::NOT_IN_PREMISE
            .at(self.blame(word.span))
            .with(word.text);
        match self.meant(word, words_of(premise)) {
            None => fault.with(premise.name.text),
            meant => with_suggestion(fault, word.span, meant),
        }
    }

    /// Why the standard words are out of reach, if they are.
    fn missing_calendar(&self, env: Env<'a>) -> Option<Fault> {
        match env.scope.member(MemberKey::CalendarSystem) {
            _ if env.scope.calendar_system.is_some()
                || env
                    .scope
                    .premise
                    .is_some_and(|premise| premise.find("day").is_some()) =>
            {
                None
            }
            Some(member) => Some(self.unknown_premise(Name {
                text: self.text_at(member.value.span),
                span: member.value.span,
            })),
            None => Some(self.missing_member(MemberKey::CalendarSystem)),
        }
    }

    fn visible(&self, env: Env<'a>) -> impl Iterator<Item = &'a str> {
        let locals = std::iter::successors(env.locals, |local| local.outer).map(|local| local.name);
        // With no calendar system yet, the usual one is what the writer has in mind.
        let system = env.scope.calendar_system.unwrap_or(standard::premises()[0]);
        let premise_words = env
            .scope
            .premise
            .into_iter()
            .chain([system])
            .flat_map(words_of);
        let derived = env
            .scope
            .member(MemberKey::Calendar)
            .into_iter()
            .flat_map(|_| ["bizDay", "bizOpen", "bizClose", "isOpen"]);
        locals
            .chain(premise_words)
            .chain(derived)
            .chain(self.top_level.keys().copied())
    }

    pub(super) fn unknown_name(&self, name: Name<'a>, env: Env<'a>) -> Fault {
        if let Some(key) = MemberKey::named(name.text).filter(|&key| key != MemberKey::Roll) {
            return self.missing_member(key);
        }
        if let Some(word) = Word::named(name.text) {
            let lead = if let Word::Stage(_) = word {
                "… |> "
            } else {
                ""
            };
            return codes::MISPLACED_WORD
                .at(name.span)
                .with(name.text)
                .with(format_args!("{lead}{}", word.signature().example));
        }
        let fixed = SOURCES
            .into_iter()
            .chain(WEEKDAYS)
            .chain(BUILT_IN_LABELS)
            .chain(FunctionWord::NAMES.iter().copied());
        self.unresolved(
            codes::UNKNOWN_NAME.at(name.span),
            name,
            env,
            fixed.chain(self.labels.iter().copied()),
        )
    }

    pub(super) fn unknown_stage(&self, stage: &Stage<'a>, env: Env<'a>) -> Fault {
        let name = Name {
            span: self.blame(stage.name.span),
            ..stage.name
        };
        if let Some(word) = Word::named(name.text) {
            return codes::MISPLACED_WORD
                .at(name.span)
                .with(name.text)
                .with(word.signature().example);
        }
        self.unresolved(
            codes::UNKNOWN_STAGE.at(name.span),
            name,
            env,
            StageWord::NAMES.iter().copied(),
        )
    }

    fn unresolved(
        &self,
        fault: Fault,
        name: Name<'a>,
        env: Env<'a>,
        fixed: impl Iterator<Item = &'a str>,
    ) -> Fault {
        self.note_search();
        let fault = fault.with(name.text);
        let text = name.text;
        let owner = self
            .premises
            .values()
            .filter(|premise| premise.own(text).is_some())
            .min_by_key(|premise| premise.name.span);
        let is_standard_word = standard::premises()
            .iter()
            .any(|premise| premise.own(text).is_some());
        if let Some(cause) = self
            .missing_calendar(env)
            .filter(|_| is_standard_word || owner.is_some() && self.governing.is_none())
        {
            return cause;
        }
        if self.statements.iter().any(|statement| matches!(statement, Statement::Binding(binding) if binding.name.text == text)) {
            return fault.hint(&codes::HINT_DEFINED_LATER);
        }
        if let Some(owner) = owner {
            return fault.with(owner.name.text).hint(if is_standard_word {
                &codes::HINT_OTHER_SYSTEM
            } else {
                &codes::HINT_OTHER_PREMISE
            });
        }
        let meant = self.meant(name, self.visible(env).chain(fixed));
        let is_own_word = meant.is_some_and(|meant| {
            meant.sure
                && !WEEKDAYS.contains(&meant.word)
                && standard::premises()[0].own(meant.word).is_none()
        });
        let sure = |word| Some(Suggestion { word, sure: true });
        match (weekday_meant(text), foreign_word(&suggest::folded(text))) {
            (Some(day), _) if !text.ends_with("days") => {
                with_suggestion(fault, name.span, sure(day))
            }
            (_, Some(Ok(word))) if !is_own_word => with_suggestion(fault, name.span, sure(word)),
            (_, Some(Err(hint))) if !is_own_word => fault.hint(hint),
            _ if meant.is_none() && text.chars().count() == 1 => fault.hint(&codes::HINT_PARAMETER),
            _ => with_suggestion(fault, name.span, meant),
        }
    }

    /// `filter(weekday(d) == Fri)` lacks its `d =>`.
    pub(super) fn predicate_advice(&self, fault: Fault, predicate: &'a Expr<'a>) -> Fault {
        let unknown = fault
            .span
            .filter(|_| fault.is(&codes::UNKNOWN_NAME))
            .map(|span| self.text_at(span));
        match unknown.filter(|name| name.chars().count() == 1 && predicate.name().is_none()) {
            Some(name) => fault.hint(&types::HINT_LAMBDA).repair(
                Span {
                    end: predicate.span.start,
                    ..predicate.span
                },
                format_args!("{name} => "),
            ),
            None => fault,
        }
    }
}
