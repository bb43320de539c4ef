//! Calendars: premises with `nonWorking`, and the words that `calendar:` derives from them.

use super::scope::{Premise, Scope, address};
use super::value::{Env, Stream, Value};
use super::{Checker, Purpose};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::premises as codes;
use crate::plan::{Align, Node, SessionEdge, Sessions, Term, Type};
use crate::syntax::ast::{Combinator, MemberKey, Name, Stage};
use crate::syntax::words::LocalWord;

impl<'a> Checker<'a> {
    /// The calendar in force, for a word that it reserves.
    fn calendar(&self, word: &str, env: Env<'a>) -> Result<&'a Premise<'a>> {
        if self.is_bound(word, env)? {
            let span = self
                .find_binding(word, env.scope)?
                .map_or(self.site, |(binding, _)| binding.name.span);
            return Err(codes::RESERVED_BY_CALENDAR.at(span).with(word));
        }
        let value = &env
            .scope
            .member(MemberKey::Calendar)
            .expect("these words need `calendar:`")
            .value;
        self.premise(Name {
            text: self.text_at(value.span),
            span: value.span,
        })
    }

    /// `bizDay`, `bizOpen` or `bizClose`.
    pub(super) fn calendar_word(&mut self, word: &'a str, env: Env<'a>) -> Result<Value<'a>> {
        let calendar = self.calendar(word, env)?;
        if word == "bizDay" {
            return self.business_days(calendar, env);
        }
        let (sessions, [opens, closes]) = self.sessions(calendar, env.scope)?;
        let (node, endless) = if word == "bizOpen" {
            (Node::Sessions(SessionEdge::Opens, sessions), opens)
        } else {
            (Node::Sessions(SessionEdge::Closes, sessions), closes)
        };
        let stream = Stream::new(self.node(node), Align::None, endless);
        Ok(self.stream_value(stream))
    }

    pub(super) fn is_open(&mut self, call: &Stage<'a>, env: Env<'a>) -> Result<Value<'a>> {
        self.check_arguments(call, LocalWord::IsOpen.signature())?;
        let (sessions, _) = self.sessions(self.calendar("isOpen", env)?, env.scope)?;
        let point = self.scalar(self.required(call, 0)?, Type::Point, env)?;
        Ok(Value::Scalar(
            self.term(Term::IsOpen { sessions, point }),
            Type::Truth,
        ))
    }

    fn calendar_stream(
        &mut self,
        calendar: &'a Premise<'a>,
        word: &str,
        scope: &'a Scope<'a>,
    ) -> Result<Stream<'a>> {
        let code = if word == "nonWorking" {
            &codes::NOT_A_CALENDAR
        } else {
            &codes::NO_SESSIONS
        };
        let binding = calendar
            .find(word)
            .ok_or_else(|| code.at(self.site).with(calendar.name.text).with(word))?;
        let value = self.premise_binding(calendar, binding, scope)?;
        self.as_stream(value, binding.name.span)
    }

    /// The user's days, less the calendar's `nonWorking`.
    pub(super) fn business_days(
        &mut self,
        calendar: &'a Premise<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let scope = env.scope;
        self.once(address(Some(calendar)), "bizDay", scope, |checker| {
            if calendar.member(MemberKey::Tz).is_none() && calendar.find("nonWorking").is_some() {
                return Err(codes::TABLE_NEEDS_TZ
                    .at(calendar.name.span)
                    .with(calendar.name.text)
                    .with("nonWorking"));
            }
            let closed = checker.calendar_stream(calendar, "nonWorking", scope)?;
            let own = checker.inside(calendar, scope);
            if !closed.align.fits(Align::days(checker.tz(own)?)) {
                let span = calendar
                    .find("nonWorking")
                    .map_or(checker.site, |binding| binding.name.span);
                return Err(codes::NON_WORKING_NOT_DAYS
                    .at(span)
                    .with(calendar.name.text));
            }
            let days = checker.every_day(Env::of(scope))?;
            let open = checker.set_operation(Combinator::Except, days, closed)?;
            checker.plan.names.extend(
                (checker.context.purpose == Purpose::Steps).then_some((open.node, "bizDay")),
            );
            Ok(checker.stream_value(open))
        })
    }

    /// With whether the opening and the closing markers are endless.
    fn sessions(
        &mut self,
        calendar: &'a Premise<'a>,
        scope: &'a Scope<'a>,
    ) -> Result<(&'a Sessions, [bool; 2])> {
        let own = self.inside(calendar, scope);
        let business_days = self
            .business_days(calendar, Env::of(own))
            .and_then(|days| self.as_stream(days, self.site))?
            .node;
        let opens = self.calendar_stream(calendar, "sessionOpens", scope)?;
        let closes = self.calendar_stream(calendar, "sessionCloses", scope)?;
        let span = calendar
            .find("sessionOpens")
            .map_or(self.site, |binding| binding.name.span);
        let [sole_opens, sole_closes] = [(opens, closes), (closes, opens)].map(|(a, b)| {
            self.plan
                .add_node(Node::Set(Combinator::Except, a.node, b.node), span)
        });
        let sessions = &*self.arena.alloc(Sessions {
            opens: opens.node,
            closes: closes.node,
            sole_opens,
            sole_closes,
            business_days,
            zone: self.tz(own)?.zone,
        });
        // Every use of the sessions leaves this node, on which the evaluator checks that they alternate.
        self.plan
            .add_node(Node::Sessions(SessionEdge::Opens, sessions), span);
        Ok((sessions, [opens.endless, closes.endless]))
    }
}
