//! The days off of built-in calendars, as streams.

use super::Checker;
use super::value::{Stream, Table};
use crate::cost;
use crate::diagnostic::Result;
use crate::holidays::{Calendar, release};
use crate::plan::{Align, BuiltIn, NamedZone, Node, NodeId};
use crate::syntax::ast::Combinator;
use crate::time::{Date, FUTURE, Grid, Interval, MIDNIGHT, PAST};

impl<'a> Checker<'a> {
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
}
