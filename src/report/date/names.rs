//! Why a day is no business day.

use crate::diagnostic::Lang;
use crate::holidays::{Calendar, DayStarts};
use crate::plan::{Node, NodeId, Plan, UNNAMED_TABLE};
use crate::time::{Day, Instant, Zone};
use std::sync::Arc;

/// No calendar that people write has more parts.
const MOST_PARTS: usize = 256;

/// The tables that business days are made from, in the order written.
pub struct HolidayNames<'p> {
    tables: Vec<Table<'p>>,
    zone: &'static Zone,
    lang: Lang,
}

enum Table<'p> {
    BuiltIn(Arc<DayStarts>),
    /// Each of its days goes by the table's name.
    Own(Arc<str>, &'p [Instant]),
}

impl<'p> HolidayNames<'p> {
    pub fn of(plan: &'p Plan<'p>, lang: Lang) -> HolidayNames<'p> {
        let own = plan
            .for_dates
            .as_ref()
            .expect("the plan was made for `date`");
        let mut tables = vec![];
        let mut pending = Vec::<NodeId>::from_iter(own.business_days);
        for _ in 0..MOST_PARTS {
            let Some(node) = pending.pop() else { break };
            match plan[node].item {
                Node::Set(_, a, b) => pending.extend([b, a]),
                Node::Claim { input, .. } => pending.push(input),
                Node::Table {
                    points: points @ [_, ..],
                    source: Some(source),
                    ..
                } => {
                    let source = &plan[source];
                    match source
                        .built_in
                        .and_then(|built_in| Calendar::named(built_in.code))
                    {
                        Some(calendar) => {
                            tables.push(Table::BuiltIn(calendar.day_starts(own.zone)))
                        }
                        None if source.name != UNNAMED_TABLE => {
                            tables.push(Table::Own(source.name.into(), points))
                        }
                        None => {}
                    }
                }
                _ => {}
            }
        }
        HolidayNames {
            tables,
            zone: own.zone,
            lang,
        }
    }

    pub fn on(&self, day: Day) -> Option<Arc<str>> {
        let start = self.zone.day_start(day);
        self.tables.iter().find_map(|table| match table {
            Table::BuiltIn(days) => Some(
                days.names[days.holidays.binary_search(&start).ok()?]
                    .name(self.lang)
                    .into(),
            ),
            Table::Own(name, points) => points.binary_search(&start).is_ok().then(|| name.clone()),
        })
    }
}
