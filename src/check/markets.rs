//! The sessions of built-in markets.

use super::Checker;
use super::scope::Scope;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::holidays as codes;
use crate::holidays::{Bells, Calendar};
use crate::plan::{NamedZone, Node, NodeId, SessionEdge, Sessions, Term};
use crate::syntax::ast::{Combinator, MemberKey};
use crate::time::{DAY, MIDNIGHT, Zone};

impl<'a> Checker<'a> {
    /// Open while every calendar is. One that has no hours only closes whole days.
    pub(super) fn market_sessions(
        &mut self,
        calendars: &[Calendar],
        scope: &Scope<'a>,
    ) -> Result<&'a Sessions> {
        let (markets, others): (Vec<_>, Vec<_>) =
            calendars.iter().partition(|calendar| calendar.has_hours());
        let mut joint = None;
        for market in markets {
            let own = self.own_sessions(market, &others)?;
            joint = Some(joint.map_or(Ok(own), |joint| self.overlap(joint, own))?);
        }
        joint.ok_or_else(|| {
            let written = scope
                .member(MemberKey::Calendar)
                .map_or("", |member| self.text_at(member.value.span));
            codes::NO_TRADING_HOURS.at(self.site).with(written)
        })
    }

    /// They are read in the market's zone, so they keep their instants under any `tz:`.
    fn own_sessions(&mut self, market: &Calendar, others: &[&Calendar]) -> Result<&'a Sessions> {
        let tz = NamedZone::find(market.zone).expect("a calendar's zone exists");
        self.plan.zones.push(tz.zone);
        let off = self.days_off(&[&[market], others].concat(), tz)?.node;
        let days = self.daily(tz.zone, MIDNIGHT);
        let business_days = self.node(Node::Set(Combinator::Except, days, off));
        self.name_for_steps(business_days, "bizDay");
        self.context.budget.spend(cost::CALENDAR_DECODED)?;
        let [opens, closes] = &*market.bells(tz.zone);
        let opens = self.bells(opens, tz.zone)?;
        let closes = self.bells(closes, tz.zone)?;
        Ok(self.sessions_between(opens, closes, business_days, tz.zone, self.site))
    }

    fn bells(&mut self, bells: &Bells, zone: &'static Zone) -> Result<NodeId> {
        let mut usual = vec![];
        for &(time, during) in &bells.usual {
            let ticks = self.daily(zone, time.rem_euclid(DAY));
            usual.push(self.during(ticks, during)?);
        }
        let mut node = self.union_of(usual);
        for (combinator, special) in [
            (Combinator::Except, &bells.dropped),
            (Combinator::Union, &bells.added),
        ] {
            if let Some(special) = self.listed(special, false) {
                node = self.node(Node::Set(combinator, node, special));
            }
        }
        Ok(node)
    }

    /// An overlap begins when the later of two opens, and ends when the earlier closes.
    fn overlap(&mut self, a: &'a Sessions, b: &'a Sessions) -> Result<&'a Sessions> {
        let mut opens = vec![];
        let mut closes = vec![];
        let [a_closes, b_closes] =
            [a, b].map(|own| self.node(Node::Sessions(SessionEdge::Closes, own)));
        closes.push(self.node(Node::Set(Combinator::Intersect, a_closes, b_closes)));
        for (own, own_closes, other) in [(a, a_closes, b), (b, b_closes, a)] {
            let is_other_open = |point| Term::IsOpen {
                sessions: other,
                point,
            };
            let [own_opens, other_opens] =
                [own, other].map(|each| self.node(Node::Sessions(SessionEdge::Opens, each)));
            opens.push(self.keeping(own_opens, is_other_open)?);
            let unrelieved = self.node(Node::Set(Combinator::Except, own_closes, other_opens));
            closes.push(self.keeping(unrelieved, is_other_open)?);
        }
        let opens = self.union_of(opens);
        let closes = self.union_of(closes);
        let every_day = self.daily(a.zone, MIDNIGHT);
        Ok(self.sessions_between(opens, closes, every_day, a.zone, self.site))
    }
}
