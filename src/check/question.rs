//! Questions about single dates: the business days, sessions and stages that `date` needs, found as a definition finds them.

use super::scope::Scope;
use super::value::{Env, Stream};
use super::{Checker, Seen};
use crate::diagnostic::catalogue::dates as codes;
use crate::diagnostic::{Fault, Result, Span};
use crate::holidays::{Calendar, Session};
use crate::plan::{Align, DatePlan, NamedZone, Node, NodeId, Route, Sessions};
use crate::syntax::ast::*;
use crate::time::{DAY, Zone};

/// What a call of `date` needs from a plan.
#[derive(Clone, Copy)]
pub struct Question<'q> {
    pub tz: NamedZone<'q>,
    pub calendars: &'q [Calendar],
    /// The source is this many lines of the text. The rest are stages.
    pub source_lines: usize,
    /// In order, and neither overlapping nor touching.
    pub hours: &'q [Session],
    /// The argument that cannot be answered without business days.
    pub needs_business_days: Option<&'static str>,
    /// The same for opening hours.
    pub needs_hours: Option<&'static str>,
    /// The kinds of point that the stages will meet.
    pub has_dates: bool,
    pub has_times: bool,
}

impl<'a> Checker<'a> {
    /// `scope` is the one in force where the source ends.
    pub(super) fn question(
        &mut self,
        question: Question<'a>,
        stages: &'a [Stage<'a>],
        scope: &'a Scope<'a>,
    ) -> Result<DatePlan<'a>> {
        for body in std::mem::take(&mut self.plan.bodies) {
            self.saw(Seen::UnaskedBody { span: body.span });
        }
        self.site = Span::default();
        let scope = match question.source_lines {
            0 => self.implied_scope(question)?,
            _ if scope.member(MemberKey::Tz).is_none() && self.governing.is_none() => {
                return Err(codes::NO_PREMISE_IN_FORCE.nowhere());
            }
            _ => scope,
        };
        self.last_scope = Some(scope);
        let env = Env::of(scope);
        let tz = self.tz(scope)?;
        let mut route = |is_needed: bool, align| match is_needed {
            true => self.route(stages, align, tz, env),
            false => Ok(Route::default()),
        };
        let for_dates = route(question.has_dates, Align::days(tz))?;
        let for_times = route(question.has_times, Align::None)?;

        self.site = Span::default();
        let business_days = self.stream_named("bizDay", env)?;
        let is_timed = question.has_times
            || question.needs_hours.is_some()
            || question.has_dates && !for_dates.ends_on_dates;
        let sessions = match (business_days, question.needs_business_days) {
            (None, Some(argument)) => return Err(no_business_days(question, argument)),
            (Some(days), _) if !days.align.fits(Align::days(tz)) => {
                return Err(codes::BUSINESS_DAYS_NOT_DAYS.at(self.plan[days.node].span));
            }
            (Some(days), _) if !question.hours.is_empty() => {
                Some(self.daily_sessions(question.hours, days.node, tz.zone))
            }
            (Some(days), _) if is_timed => self.sessions_in_force(days.node, tz.zone, env)?,
            _ => None,
        };
        if let (None, Some(argument)) = (sessions, question.needs_hours) {
            return Err(codes::NEEDS_HOURS.nowhere().with(argument));
        }
        Ok(DatePlan {
            zone: tz.zone,
            business_days: business_days.map(|days| days.node),
            sessions,
            for_dates,
            for_times,
        })
    }

    /// As `premise { calendar: […]; tz: "…" }` would give.
    fn implied_scope(&mut self, question: Question<'a>) -> Result<&'a Scope<'a>> {
        let span = Span::default();
        let codes = question.calendars.iter().map(|calendar| Expr {
            span,
            kind: ExprKind::Text(calendar.code),
        });
        let codes = self.arena.alloc(ListLiteral {
            items: self.arena.alloc_slice_fill_iter(codes),
            covering: None,
            labels: None,
        });
        let members = [
            (MemberKey::CalendarSystem, ExprKind::Name("Gregorian")),
            (MemberKey::Tz, ExprKind::Text(question.tz.for_source().name)),
            (MemberKey::Wkst, ExprKind::Name("Mon")),
            (MemberKey::Calendar, ExprKind::List(codes)),
        ];
        let members = self.arena.alloc(members.map(|(key, kind)| Member {
            key,
            span,
            value: Expr { span, kind },
        }));
        let count = members.len() - usize::from(question.calendars.is_empty());
        let members = super::scope::with_members(Default::default(), &members[..count]);
        let scope = self.scope(None, members);
        // The call has named the zone, so there is nothing to look up or to warn of.
        scope.zone.get_or_init(|| question.tz.zone);
        Ok(scope)
    }

    /// `None` where the scope does not have that word.
    fn stream_named(&mut self, word: &'a str, env: Env<'a>) -> Result<Option<Stream<'a>>> {
        let is_derived = word == "bizDay" && env.scope.member(MemberKey::Calendar).is_some();
        let span = match self.find_binding(word, env.scope)? {
            Some((binding, _)) => binding.name.span,
            None if is_derived => self.site,
            None => return Ok(None),
        };
        let value = self.resolve(word, span, env)?;
        self.as_stream(value, span).map(Some)
    }

    /// Those of the calendar, or else of the bindings `sessionOpens` and `sessionCloses`.
    fn sessions_in_force(
        &mut self,
        business_days: NodeId,
        zone: &'static Zone,
        env: Env<'a>,
    ) -> Result<Option<&'a Sessions>> {
        if let Some(sessions) = self.calendar_sessions(env)? {
            return Ok(Some(sessions));
        }
        let opens = self.stream_named("sessionOpens", env)?;
        let closes = self.stream_named("sessionCloses", env)?;
        Ok(opens.zip(closes).map(|(opens, closes)| {
            let span = self.plan[opens.node].span;
            self.sessions_between(opens.node, closes.node, business_days, zone, span)
        }))
    }

    fn daily_sessions(
        &mut self,
        hours: &[Session],
        business_days: NodeId,
        zone: &'static Zone,
    ) -> &'a Sessions {
        let mut markers = |edge: fn(&Session) -> _| {
            let each = Vec::from_iter(hours.iter().map(|own| self.daily(zone, edge(own) % DAY)));
            self.union_of(each)
        };
        let opens = markers(|session| session.opens);
        let closes = markers(|session| session.closes);
        if opens != closes {
            return self.sessions_between(opens, closes, business_days, zone, self.site);
        }
        // Round the clock, one session begins as the last ends, and there is never a first.
        self.arena.alloc(Sessions {
            opens,
            closes,
            sole_opens: opens,
            sole_closes: closes,
            business_days,
            zone,
        })
    }

    fn route(
        &mut self,
        stages: &'a [Stage<'a>],
        align: Align<'a>,
        tz: NamedZone<'a>,
        env: Env<'a>,
    ) -> Result<Route> {
        let mut route = vec![];
        let mut stream = Stream::new(self.node(Node::Points(&[])), align, false);
        for stage in stages {
            let output = self
                .stage(stream, stage, env)
                .map_err(|fault| self.without_calendar(fault, env))?;
            let moves = self.moves_between(stream.node, output.node);
            let keeps_zone = output.align.tz().is_none_or(|own| own.zone == tz.zone);
            route.extend(
                moves
                    .filter(|_| output.levels.is_empty() && keeps_zone)
                    .ok_or_else(|| codes::NOT_A_MOVE.at(stage.span).with(stage.name.text))?,
            );
            stream = output;
        }
        Ok(Route {
            stages: route,
            ends_on_dates: stream.align.is_days() && self.plan[stream.node].facts.dated,
        })
    }

    /// The nodes that lead from one stream to another, if each takes a point to a point.
    fn moves_between(&self, first: NodeId, mut last: NodeId) -> Option<Vec<NodeId>> {
        let mut moves = vec![];
        while last != first {
            let (Node::Move { input, .. } | Node::At { input, .. }) = self.plan[last].item else {
                return None;
            };
            moves.push(last);
            last = input;
        }
        moves.reverse();
        Some(moves)
    }

    /// A definition would be told to change its premise, and this call has none.
    fn without_calendar(&self, fault: Fault, env: Env<'a>) -> Fault {
        let is_implied =
            self.statements.is_empty() && env.scope.member(MemberKey::Calendar).is_none();
        match fault.span.map(|span| self.text_at(span)) {
            Some("bizDay") if is_implied => codes::NEEDS_CALENDAR.nowhere().with("stages"),
            _ => fault,
        }
    }
}

fn no_business_days(question: Question, argument: &str) -> Fault {
    let code = match question.source_lines {
        0 => &codes::NEEDS_CALENDAR,
        _ => &codes::NO_BUSINESS_DAYS,
    };
    code.nowhere().with(argument)
}
