//! Built-in calendars: the members that `calendar: "DE-BY"` implies.

use super::scope::{Members, Scope, address};
use super::{Checker, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{holidays as codes, slips};
use crate::diagnostic::{Fault, Kind, Result, Span};
use crate::holidays::{Calendar, sole_match, unknown_calendar};
use crate::syntax::ast::{Binding, Expr, ExprKind, Member, MemberKey};

/// The words that only a calendar of the user's own is read for.
const CALENDAR_WORDS: [&str; 3] = ["nonWorking", "sessionOpens", "sessionCloses"];
/// Marks a member that nobody wrote.
const IMPLIED: Span = Span {
    start: Span::STANDARD,
    end: Span::STANDARD,
};

/// What the search for an unknown calendar gave.
pub type Sought = (Fault, Option<&'static str>);

/// The codes in `calendar:`. There are none where it names a premise.
pub fn codes_in<'a>(members: &Members<'a>) -> &'a [Expr<'a>] {
    match members[MemberKey::Calendar as usize].map(|member| &member.value) {
        Some(
            code @ Expr {
                kind: ExprKind::Text(_),
                ..
            },
        ) => std::slice::from_ref(code),
        Some(Expr {
            kind: ExprKind::List(list),
            ..
        }) => list.items,
        _ => &[],
    }
}

fn unread(Binding { name, .. }: &Binding) -> Fault {
    codes::CALENDAR_WORD_UNREAD.at(name.span).with(name.text)
}

impl<'a> Checker<'a> {
    /// Those that these members name. There are none where `calendar:` names a premise.
    pub(super) fn built_ins(&self, members: &Members<'a>) -> Result<Vec<Calendar>> {
        self.context
            .budget
            .spend(cost::CALENDAR_FOUND * codes_in(members).len())?;
        codes_in(members)
            .iter()
            .map(|code| self.built_in(code))
            .collect()
    }

    pub(super) fn built_in(&self, code: &Expr<'a>) -> Result<Calendar> {
        let ExprKind::Text(text) = code.kind else {
            return Err(codes::CALENDAR_LIST.at(code.span));
        };
        Calendar::named(text)
            .or_else(|| Calendar::weekdays(text))
            .ok_or_else(|| {
                let (fault, sole) = self.unknown_calendar(text);
                let fault = fault.or_at(code.span);
                let own = self.premises.contains_key(text).then(|| text.to_owned());
                match own.or_else(|| Some(format!("\"{}\"", sole?))) {
                    _ if fault.is_limit() => fault,
                    Some(meant) => fault.of_kind(Kind::Static).repair(code.span, meant),
                    None => fault.of_kind(Kind::Static),
                }
            })
    }

    /// The refusal, and the one calendar that was meant if that is sure. Each code is searched for once.
    pub(super) fn unknown_calendar(&self, code: &'a str) -> Sought {
        let search = || match self.context.budget.spend(cost::CALENDAR_SUGGESTED) {
            Ok(()) => (unknown_calendar(code), sole_match(code)),
            Err(limit) => (limit, None),
        };
        self.unknown_calendars
            .borrow_mut()
            .entry(code)
            .or_insert_with(search)
            .clone()
    }

    /// Fills in what the calendar implies, in place of what an inherited calendar implied.
    pub(super) fn with_implied(&mut self, members: Members<'a>) -> Result<Members<'a>> {
        let Some(&Member { value, .. }) = members[MemberKey::Calendar as usize] else {
            return Ok(members);
        };
        let mut members = members.map(|member| member.filter(|member| member.span != IMPLIED));
        let codes = codes_in(&members);
        let implied = match (value.kind, codes.first()) {
            (ExprKind::List(_), None) => {
                return Err(codes::CALENDAR_LIST.at(value.span));
            }
            (_, Some(_)) => {
                let first = self.built_ins(&members)?.swap_remove(0);
                self.saw(Seen::Extension {
                    span: value.span,
                    word: "calendar: \"…\"",
                });
                let zone = Some(ExprKind::Text(first.zone)).filter(|_| !first.needs_tz);
                [
                    Some(ExprKind::Name("Gregorian")),
                    zone,
                    Some(ExprKind::Name("Mon")),
                ]
            }
            (_, None) => self.implied_by_own_calendar(value)?,
        };
        for (key, kind) in [MemberKey::CalendarSystem, MemberKey::Tz, MemberKey::Wkst]
            .into_iter()
            .zip(implied)
        {
            if let (slot @ None, Some(kind)) = (&mut members[key as usize], kind) {
                let value = Expr {
                    span: value.span,
                    kind,
                };
                *slot = Some(self.arena.alloc(Member {
                    key,
                    span: IMPLIED,
                    value,
                }));
            }
        }
        Ok(members)
    }

    /// A calendar of the user's that starts from a built-in one hands on its system, zone and first weekday.
    fn implied_by_own_calendar(&self, name: Expr<'a>) -> Result<[Option<ExprKind<'a>>; 3]> {
        let text = self.text_at(name.span);
        let Some(own) = self.premises.get(text) else {
            if self.declares_premise(text) || !Calendar::is_code(text) {
                return Ok([None; 3]);
            }
            let quoted = format!("\"{text}\"");
            return Err(slips::UNQUOTED_CALENDAR
                .at(name.span)
                .with(text)
                .with(&quoted)
                .repair(name.span, quoted));
        };
        let handed_on = |key| {
            own.member(key)
                .filter(|_| !codes_in(&own.members).is_empty())
        };
        Ok([MemberKey::CalendarSystem, MemberKey::Tz, MemberKey::Wkst]
            .map(|key| Some(handed_on(key)?.value.kind)))
    }

    /// A built-in calendar reads no `nonWorking` beside it, so those days would be lost without a sign.
    pub(super) fn refuse_unread_days(&mut self, scope: &Scope<'a>) {
        let own = scope
            .premise
            .filter(|_| !codes_in(&scope.members).is_empty());
        if let Some(binding) =
            own.and_then(|own| CALENDAR_WORDS.into_iter().find_map(|word| own.find(word)))
        {
            self.report(unread(binding));
        }
    }

    /// The same for top-level bindings, once it is known that nothing else reads them.
    pub(super) fn refuse_unread_bindings(&mut self) {
        if self
            .last_scope
            .is_none_or(|scope| codes_in(&scope.members).is_empty())
        {
            return;
        }
        let is_unread = |binding: &&Binding| {
            self.resolved
                .keys()
                .all(|&(read, _)| read != address(Some(*binding)))
        };
        let mut bindings = CALENDAR_WORDS
            .into_iter()
            .filter_map(|word| self.top_level.get(word).copied());
        if let Some(binding) = bindings.find(is_unread) {
            self.report(unread(binding));
        }
    }
}
