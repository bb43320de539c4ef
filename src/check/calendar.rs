//! Calendars: premises with `nonWorking`, and the words that `calendar:` derives from them.

use super::scope::{Premise, Scope, address};
use super::value::{Env, Stream, Value};
use super::{Checker, Seen};
use crate::diagnostic::catalogue::{holidays, premises as codes};
use crate::diagnostic::{Result, Span};
use crate::holidays::Calendar;
use crate::plan::{Align, Node, NodeId, SessionEdge, Sessions, Term, Type};
use crate::syntax::ast::{Combinator, Expr, ExprKind, Member, MemberKey, Name, Stage};
use crate::syntax::words::LocalWord;
use crate::time::Zone;

/// The words that a calendar gives.
const DERIVED_WORDS: [&str; 4] = ["bizDay", "bizOpen", "bizClose", "isOpen"];

fn has_own_hours<'a>(calendar: &'a Premise<'a>) -> bool {
    calendar
        .find("sessionOpens")
        .or(calendar.find("sessionCloses"))
        .is_some()
}

/// What `calendar:` names.
enum Named<'a> {
    Own(&'a Premise<'a>),
    BuiltIn(Vec<Calendar>),
}

impl<'a> Checker<'a> {
    /// The calendar in force, for a word that it reserves.
    fn calendar(&self, word: &str, env: Env<'a>) -> Result<Named<'a>> {
        if self.is_bound(word, env)? {
            let span = self
                .find_binding(word, env.scope)?
                .map_or(self.site, |(binding, _)| binding.name.span);
            return Err(codes::RESERVED_BY_CALENDAR.at(span).with(word));
        }
        let built_ins = self.built_ins(&env.scope.members)?;
        if !built_ins.is_empty() {
            return Ok(Named::BuiltIn(built_ins));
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
        .map(Named::Own)
    }

    /// `bizDay`, `bizOpen` or `bizClose`.
    pub(super) fn calendar_word(&mut self, word: &'a str, env: Env<'a>) -> Result<Value<'a>> {
        let calendar = self.calendar(word, env)?;
        if word == "bizDay" {
            return match calendar {
                Named::Own(premise) => self.business_days(premise, env),
                Named::BuiltIn(calendars) => self.built_in_business_days(&calendars, env),
            };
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

    /// Those of the calendar in force, if it has any.
    pub(super) fn calendar_sessions(&mut self, env: Env<'a>) -> Result<Option<&'a Sessions>> {
        if env.scope.member(MemberKey::Calendar).is_none() {
            return Ok(None);
        }
        let calendar = self.calendar("isOpen", env)?;
        let has_hours = match &calendar {
            Named::BuiltIn(calendars) => calendars.iter().any(Calendar::has_hours),
            Named::Own(premise) => {
                has_own_hours(premise)
                    || self
                        .built_ins(&premise.members)?
                        .iter()
                        .any(Calendar::has_hours)
            }
        };
        has_hours
            .then(|| Ok(self.sessions(calendar, env.scope)?.0))
            .transpose()
    }

    /// Where `Premise.word` is one of a calendar's words: the scope in which that premise's calendar is in force.
    pub(super) fn calendar_of(
        &mut self,
        name: Name<'a>,
        word: Name,
        env: Env<'a>,
    ) -> Result<Option<Env<'a>>> {
        if !DERIVED_WORDS.contains(&word.text) {
            return Ok(None);
        }
        let premise = self.premise(name)?;
        let is_calendar = premise.find("nonWorking").is_some() || has_own_hours(premise);
        if premise.find(word.text).is_some()
            || !is_calendar && premise.member(MemberKey::Calendar).is_none()
        {
            return Ok(None);
        }
        let span = name.span.to(word.span);
        self.saw(Seen::Extension {
            span,
            word: self.text_at(span),
        });
        let mut members = self.inside(premise, env.scope).members;
        if is_calendar {
            members[MemberKey::Calendar as usize] = Some(self.arena.alloc(Member {
                key: MemberKey::Calendar,
                span: name.span,
                value: Expr {
                    span: name.span,
                    kind: ExprKind::Name(name.text),
                },
            }));
        }
        Ok(Some(Env::of(self.scope(Some(premise), members))))
    }

    /// `owner` has the calendar, and `env` the argument.
    pub(super) fn is_open(
        &mut self,
        call: &Stage<'a>,
        owner: Env<'a>,
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        self.check_arguments(call, LocalWord::IsOpen.signature())?;
        let (sessions, _) = self.sessions(self.calendar("isOpen", owner)?, owner.scope)?;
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
            let own = checker.inside(calendar, scope);
            let closed = checker.non_working(calendar, own, scope)?;
            if !closed.align.fits(Align::days(checker.tz(own)?)) {
                let span = calendar
                    .find("nonWorking")
                    .map_or(checker.site, |binding| binding.name.span);
                return Err(codes::NON_WORKING_NOT_DAYS
                    .at(span)
                    .with(calendar.name.text));
            }
            checker.days_without(closed, scope)
        })
    }

    /// A calendar that starts from a built-in one has its days off, unless it builds others from them.
    fn non_working(
        &mut self,
        calendar: &'a Premise<'a>,
        own: &'a Scope<'a>,
        scope: &'a Scope<'a>,
    ) -> Result<Stream<'a>> {
        let built_ins = self.built_ins(&calendar.members)?;
        let binding = calendar.find("nonWorking");
        if binding.is_none() && !built_ins.is_empty() {
            let tz = self.tz(own)?;
            return self.days_off(&Vec::from_iter(&built_ins), tz);
        }
        let closed = self.calendar_stream(calendar, "nonWorking", scope)?;
        let has_read_built_in = self
            .resolved
            .contains_key(&(address(Some(own)), address(Some(own))));
        match binding.filter(|_| !built_ins.is_empty() && !has_read_built_in) {
            Some(binding) => Err(holidays::DAYS_OFF_REPLACED.at(binding.name.span)),
            None => Ok(closed),
        }
    }

    fn built_in_business_days(
        &mut self,
        calendars: &[Calendar],
        env: Env<'a>,
    ) -> Result<Value<'a>> {
        let scope = env.scope;
        self.once(address(Some(scope)), "bizDay", scope, |checker| {
            let tz = checker.tz(scope)?;
            let closed = checker.days_off(&Vec::from_iter(calendars), tz)?;
            checker.days_without(closed, scope)
        })
    }

    fn days_without(&mut self, closed: Stream<'a>, scope: &'a Scope<'a>) -> Result<Value<'a>> {
        let days = self.every_day(Env::of(scope))?;
        let open = self.set_operation(Combinator::Except, days, closed)?;
        self.name_for_steps(open.node, "bizDay");
        Ok(self.stream_value(open))
    }

    /// With whether the opening and the closing markers are endless.
    fn sessions(
        &mut self,
        calendar: Named<'a>,
        scope: &'a Scope<'a>,
    ) -> Result<(&'a Sessions, [bool; 2])> {
        let calendar = match calendar {
            Named::Own(premise) => premise,
            Named::BuiltIn(calendars) => {
                return Ok((self.market_sessions(&calendars, scope)?, [true; 2]));
            }
        };
        let own = self.inside(calendar, scope);
        let business_days = self
            .business_days(calendar, Env::of(own))
            .and_then(|days| self.as_stream(days, self.site))?
            .node;
        let built_ins = self.built_ins(&calendar.members)?;
        let (opens, closes) =
            if !has_own_hours(calendar) && built_ins.iter().any(Calendar::has_hours) {
                let market = self.market_sessions(&built_ins, own)?;
                let mut edge =
                    |edge| Stream::new(self.node(Node::Sessions(edge, market)), Align::None, true);
                (edge(SessionEdge::Opens), edge(SessionEdge::Closes))
            } else {
                (
                    self.calendar_stream(calendar, "sessionOpens", scope)?,
                    self.calendar_stream(calendar, "sessionCloses", scope)?,
                )
            };
        let span = calendar
            .find("sessionOpens")
            .map_or(self.site, |binding| binding.name.span);
        let zone = self.tz(own)?.zone;
        let sessions = self.sessions_between(opens.node, closes.node, business_days, zone, span);
        Ok((sessions, [opens.endless, closes.endless]))
    }

    pub(super) fn sessions_between(
        &mut self,
        opens: NodeId,
        closes: NodeId,
        business_days: NodeId,
        zone: &'static Zone,
        span: Span,
    ) -> &'a Sessions {
        let [sole_opens, sole_closes] = [(opens, closes), (closes, opens)].map(|(a, b)| {
            self.plan
                .add_node(Node::Set(Combinator::Except, a, b), span)
        });
        let sessions = &*self.arena.alloc(Sessions {
            opens,
            closes,
            sole_opens,
            sole_closes,
            business_days,
            zone,
        });
        // Every use of the sessions leaves this node, on which the evaluator checks that they alternate.
        self.plan
            .add_node(Node::Sessions(SessionEdge::Opens, sessions), span);
        sessions
    }
}
