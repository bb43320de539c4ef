//! The answer of `date`: each input is moved, described and measured on its own, and the answers stand in columns.

mod columns;
mod names;
mod reckoner;

pub use columns::DateAnswer;
pub use reckoner::Amounts;

use super::{Annotation, TableName};
use crate::cost;
use crate::diagnostic::{Lang, Result};
use crate::eval::{Annotations, Evaluator};
use crate::plan::{NamedZone, Plan, SourceId};
use crate::time::{Interval, Moment};
use columns::{Clock, Distances, Standing};
use names::HolidayNames;
use reckoner::Reckoner;

/// So many doubts are gathered before those that overlap are merged.
const DOUBTS_UNMERGED: usize = 1 << 14;

/// A call of `date`, with its arguments read.
pub struct Inquiry<'i> {
    pub tz: NamedZone<'i>,
    pub dates: &'i [Moment],
    pub add: Amounts,
    /// None, one, or one for each of `dates`.
    pub until: &'i [Moment],
    pub zones: &'i [NamedZone<'i>],
    pub lang: Lang,
}

impl Inquiry<'_> {
    /// From the first day that it names to the last.
    pub fn range(&self) -> Interval {
        let days = self
            .dates
            .iter()
            .map(|date| self.add.period.after_day(date.day(self.tz.zone)));
        let days = days.chain(self.until.iter().map(|date| date.day(self.tz.zone)));
        let ends = days.fold(None, |ends, day| match ends {
            None => Some((day, day)),
            Some((first, last)) => Some((day.min(first), day.max(last))),
        });
        let range = ends.map(|(first, last)| self.tz.zone.days(first, last + 1));
        range.unwrap_or_default().meet(crate::time::WRITABLE)
    }

    pub fn answer<'p>(
        &self,
        plan: &'p Plan<'p>,
        evaluator: &mut Evaluator<'p>,
    ) -> Result<DateAnswer> {
        let budget = evaluator.budget();
        let count = self.dates.len();
        budget.spend(
            cost::ENTRY_ANSWERED
                * count
                * (1 + self.zones.len() + usize::from(!self.until.is_empty())),
        )?;
        let names = HolidayNames::of(plan, self.lang);
        let mut reckoner = Reckoner::new(plan, evaluator, self.tz.zone);
        reckoner.prepare(self.range(), count)?;
        let mut standing = Standing::default();
        let mut distances = Distances::default();
        let mut results = Vec::with_capacity(count);
        let mut doubts = vec![];
        let mut room = DOUBTS_UNMERGED;
        let mut doubtful = vec![];
        let mut untils = self.until.iter().cycle();
        for (index, &date) in self.dates.iter().enumerate() {
            let known = doubts.len();
            let mut entry = || {
                let result = reckoner.moved(date, self.add)?;
                results.push(result);
                if let Some((day, is_business_day)) = reckoner.business_day(result)? {
                    standing.business_day.push(is_business_day);
                    standing
                        .holidays
                        .push((!is_business_day).then(|| names.on(day)).flatten());
                    standing.open.push(reckoner.is_open(result)?);
                }
                reckoner.hand_over_doubts(Some(result), &mut doubts);
                if let Some(&until) = untils.next() {
                    distances.push(reckoner.distance(result, until)?);
                    reckoner.hand_over_doubts(None, &mut doubts);
                }
                Ok(())
            };
            entry().map_err(|fault: crate::diagnostic::Fault| fault.in_entry("dates", index))?;
            doubtful.push(doubts.len() > known);
            budget.spend(cost::DOUBT_KEPT * (doubts.len() - known))?;
            if doubts.len() > room {
                doubts = Annotations::from_iter(doubts).iter().collect();
                room = room.max(2 * doubts.len());
            }
        }
        let zones = self
            .zones
            .iter()
            .map(|tz| Clock::of_zone(*tz, &results, self.tz.zone));
        Ok(DateAnswer {
            zones: zones.collect(),
            clock: Clock::of(self.tz.zone, results),
            distances,
            annotated: if doubts.is_empty() { vec![] } else { doubtful },
            annotations: self.annotations(plan, evaluator, doubts)?,
            standing,
            warnings: vec![],
        })
    }

    fn annotations(
        &self,
        plan: &Plan,
        evaluator: &Evaluator,
        doubts: Vec<(SourceId, Interval)>,
    ) -> Result<Vec<Annotation>> {
        let mut tables = rustc_hash::FxHashMap::default();
        let doubts = Annotations::from_iter(doubts);
        let gaps = doubts.iter().map(|(source, stretch)| {
            let table = tables
                .entry(source)
                .or_insert_with(|| TableName::of(&plan[source], self.lang));
            (table.clone(), stretch)
        });
        Annotation::of_gaps(gaps, self.tz.zone, evaluator.budget())
    }
}
