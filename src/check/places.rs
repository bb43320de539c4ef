//! Built-in calendars: the members that `calendar: "DE-BY"` implies, and its days off.

use super::scope::{Members, Scope, address};
use super::value::{Stream, Table};
use super::{Checker, Purpose, Seen};
use crate::cost;
use crate::diagnostic::catalogue::{holidays as codes, slips};
use crate::diagnostic::{Fault, Kind, Result, Span};
use crate::holidays::{Calendar, release, sole_match};
use crate::plan::{Align, BuiltIn, Comparison, NamedZone, Node, NodeId, Scalar, Term, Type};
use crate::syntax::ast::{Binding, Combinator, Expr, ExprKind, Member, MemberKey};
use crate::time::{Date, FUTURE, Grid, Instant, Interval, MIDNIGHT, PAST};

/// The words that only a calendar of the user's own is read for.
const CALENDAR_WORDS: [&str; 3] = ["nonWorking", "sessionOpens", "sessionCloses"];
/// Marks a member that nobody wrote.
const IMPLIED: Span = Span {
    start: Span::STANDARD,
    end: Span::STANDARD,
};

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
    codes::CALENDAR_WORD_UNREAD
        .at(name.span)
        .with(name.text)
        .of_kind(Kind::Static)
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

    pub(super) fn built_in(&self, code: &Expr) -> Result<Calendar> {
        let ExprKind::Text(text) = code.kind else {
            return Err(codes::CALENDAR_LIST.at(code.span).of_kind(Kind::Static));
        };
        Calendar::find_with_weekdays(text).map_err(|fault| {
            let fault = fault.or_at(code.span).of_kind(Kind::Static);
            let own = self.premises.contains_key(text).then(|| text.to_owned());
            match own.or_else(|| Some(format!("\"{}\"", sole_match(text)?))) {
                Some(meant) => fault.repair(code.span, meant),
                None => fault,
            }
        })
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
                return Err(codes::CALENDAR_LIST.at(value.span).of_kind(Kind::Static));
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

    /// The table of a calendar's holidays, with each date read in `tz`.
    pub(super) fn holiday_table(
        &mut self,
        calendar: &Calendar,
        name: &'a str,
        tz: NamedZone<'a>,
    ) -> Result<Table<'a>> {
        self.context.budget.spend(cost::CALENDAR_DECODED)?;
        let starts = calendar.day_starts(tz.zone);
        let complete = calendar.complete();
        let built_in = BuiltIn {
            code: calendar.code,
            zone: tz.zone,
            reason: calendar.shortfall(),
            is_about_single_days: false,
        };
        let table = Table {
            points: self.arena.alloc_slice_copy(&starts.holidays),
            labels: None,
            domain: None,
            covered: self
                .arena
                .alloc([tz.zone.days(complete.from.to_day(), complete.to.to_day())]),
            covering: self.format(format_args!("{complete}")),
            name: Some(name),
            asof: Some(release().written_date),
            align: Align::days(tz),
            span: self.site,
            is_declared: true,
            built_in: Some(built_in),
            doubts: &[],
        };
        let doubts = starts.undoubted.iter().map(|(doubt, covered)| Table {
            points: &[],
            covered: self.arena.alloc_slice_copy(covered),
            name: Some(self.format(format_args!("{name} ({})", doubt.name()))),
            built_in: Some(BuiltIn {
                reason: doubt.reason(),
                is_about_single_days: true,
                ..built_in
            }),
            ..table
        });
        Ok(Table {
            doubts: self.arena.alloc_slice_fill_iter(doubts),
            ..table
        })
    }

    /// The days on which any of these calendars is closed.
    pub(super) fn days_off(
        &mut self,
        calendars: &[&Calendar],
        tz: NamedZone<'a>,
    ) -> Result<Stream<'a>> {
        let each = calendars
            .iter()
            .map(|calendar| self.own_days_off(calendar, tz));
        let each = each.collect::<Result<Vec<_>>>()?;
        Ok(Stream::new(self.union_of(each), Align::days(tz), true))
    }

    fn own_days_off(&mut self, calendar: &Calendar, tz: NamedZone<'a>) -> Result<NodeId> {
        let weekend = self.weekend(calendar, tz)?;
        if !calendar.has_holidays() {
            return Ok(weekend);
        }
        let name = self.format(format_args!("holidays:{}", calendar.code));
        let holidays = self.holiday_table(calendar, name, tz)?;
        let holidays = self.table_node(&holidays)?;
        let closed = self.union_of([weekend, holidays]);
        let Some(worked) = self.listed(&calendar.day_starts(tz.zone).working_weekends, true) else {
            return Ok(closed);
        };
        self.name_for_steps(worked, "workingWeekends");
        let off = self.node(Node::Set(Combinator::Except, closed, worked));
        self.name_for_steps(off, "nonWorking");
        Ok(off)
    }

    fn weekend(&mut self, calendar: &Calendar, tz: NamedZone<'a>) -> Result<NodeId> {
        let known = calendar.known();
        let mut periods = vec![];
        for weekend in calendar.weekends(known) {
            let edge = |date, last, beyond| {
                if date == last {
                    beyond
                } else {
                    tz.zone.day_start(Date::to_day(date))
                }
            };
            let during = Interval::new(
                edge(weekend.during.from, known.from, PAST),
                edge(weekend.during.to, known.to, FUTURE),
            );
            let days = self.node(Node::Pattern {
                grid: Grid::daily(tz.zone, MIDNIGHT),
                length: 7,
                mask: weekend.mask(),
            });
            self.name_for_steps(days, "weekend");
            periods.push(self.during(days, during)?);
        }
        Ok(self.union_of(periods))
    }

    /// The points of a node that lie in a stretch.
    pub(super) fn during(&mut self, mut input: NodeId, stretch: Interval) -> Result<NodeId> {
        for (comparison, edge) in [
            (Comparison::AtLeast, stretch.start),
            (Comparison::Less, stretch.end),
        ] {
            if edge.is_finite() {
                input = self.keeping(input, |point| {
                    Term::Compare(comparison, point, Scalar::point(edge))
                })?;
            }
        }
        Ok(input)
    }

    /// The points of a node that pass a test.
    pub(super) fn keeping(
        &mut self,
        input: NodeId,
        test: impl FnOnce(Scalar) -> Term<'a>,
    ) -> Result<NodeId> {
        let (test, variable) = self.with_variable(Type::Point, Align::None, |checker, point| {
            let point = checker.as_scalar(point, Type::Point, checker.site)?;
            Ok(checker.term(test(point)))
        })?;
        Ok(self.node(Node::Filter {
            input,
            test,
            variable,
        }))
    }

    /// A table that needs no covering of its own, unless it would be empty.
    pub(super) fn listed(&mut self, points: &[Instant], dated: bool) -> Option<NodeId> {
        let points =
            Some(&*self.arena.alloc_slice_copy(points)).filter(|points| !points.is_empty())?;
        Some(self.node(Node::Table {
            points,
            source: None,
            dated,
        }))
    }

    /// Of at least one node.
    pub(super) fn union_of(&mut self, nodes: impl IntoIterator<Item = NodeId>) -> NodeId {
        let union = nodes
            .into_iter()
            .reduce(|a, b| self.node(Node::Set(Combinator::Union, a, b)));
        union.expect("there is a node to join")
    }

    pub(super) fn name_for_steps(&mut self, node: NodeId, name: &'a str) {
        if self.context.purpose == Purpose::Steps {
            self.plan.names.push((node, name));
        }
    }
}
