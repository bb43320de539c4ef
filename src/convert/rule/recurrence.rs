//! `DTSTART` and `RRULE` lines. Likely rules are made from the dates, and the first that has them all, and no other, is kept.

use super::{Written, by_dates, iana_name, products};
use crate::budget::Budget;
use crate::convert::Notes;
use crate::convert::clock::{self, ClockRule};
use crate::convert::days::{Field, Period, Side};
use crate::convert::read::ical::rrule::Recurrence;
use crate::convert::read::ical::stamp::Stamp;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::rules as codes;
use crate::eval::{Evaluator, Timetable};
use crate::plan::{Comparison, Counting, NamedZone, Node, NodeId, Plan, Term};
use crate::time::label::{basic_date, basic_time, basic_utc};
use crate::time::{
    CYCLE_DAYS, Day, Duration, FUTURE, Grid, HOUR, Instant, Interval, MIDNIGHT, MINUTE, SECOND,
    WRITABLE, gcd,
};
use std::collections::BTreeSet;

const MOST_RULES: usize = 16;
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

/// For even steps in elapsed time, which may start and end. In UTC, no change of the clocks disturbs them.
pub fn of_steps(
    plan: &Plan,
    evaluator: &mut Evaluator,
    node: NodeId,
    from: Instant,
) -> Result<Option<String>> {
    let is_bound = |test| {
        matches!(plan.term_of(test), Some(Term::Compare(comparison, point, limit))
            if !matches!(comparison, Comparison::Equal | Comparison::Unequal) && matches!(plan.term_of(point), Some(Term::Variable(_))) && limit.instant().is_some())
    };
    let mut inner = node;
    let step = loop {
        inner = match plan[inner].item {
            Node::Ticks {
                grid: Grid::Elapsed { step, origin },
                ..
            } if [step, origin.since_epoch()]
                .iter()
                .all(|time| time.is_multiple_of(SECOND)) =>
            {
                break step;
            }
            Node::Filter { input, test, .. } if is_bound(test) => input,
            Node::Count {
                input,
                rule: Counting::Take | Counting::TakeLast,
                ..
            } => input,
            _ => return Ok(None),
        };
    };
    let rest = Interval::new(from, FUTURE).meet(evaluator.tight_hull(node)?);
    let Some(first) = evaluator.first_in(node, rest.meet(WRITABLE))? else {
        return Ok(None);
    };
    let last = if WRITABLE.encloses(rest) {
        evaluator.last_in(node, rest)?
    } else {
        None
    };
    let units = [(HOUR, "HOURLY"), (MINUTE, "MINUTELY"), (SECOND, "SECONDLY")];
    let (unit, name) = units
        .into_iter()
        .find(|&(unit, _)| step.is_multiple_of(unit))
        .expect("it is whole seconds");
    let until = last.map_or(String::new(), |last| format!(";UNTIL={}", basic_utc(last)));
    Ok(Some(format!(
        "DTSTART:{}\nRRULE:{}{until}",
        basic_utc(first),
        frequency(name, step / unit)
    )))
}

/// `None` if no rule says it.
pub fn write(
    timetable: &Timetable,
    tz: NamedZone,
    is_all_day: bool,
    notes: &mut Notes,
    budget: &Budget,
) -> Result<Option<Written>> {
    // Two periods show the step from one to the next.
    let end = timetable.settled
        + if timetable.period < CYCLE_DAYS {
            2 * timetable.period
        } else {
            timetable.period + 28 * 366
        };
    budget.spend(cost::DAY_CLASSED * (end - timetable.first) as usize)?;
    let kinds = timetable
        .first
        .until(end)
        .map(|day| (day, timetable.kind(day)));
    let mut firing = Vec::from_iter(kinds.filter(|&(_, kind)| kind != 0));
    let (first, first_kind) = firing[0];
    let (last, last_kind) = firing[firing.len() - 1];
    let is_finite = last < timetable.settled;
    let start = first.at(timetable.times[first_kind][0]);
    let until = last.at(timetable.times[last_kind][timetable.times[last_kind].len() - 1]);
    complete_edges(timetable, &mut firing, is_finite);

    let used = BTreeSet::from_iter(firing.iter().map(|&(_, kind)| kind));
    let Some((groups, zone)) = by_dates(timetable, used.into_iter())
        .filter(|groups| groups.len() <= MOST_RULES)
        .zip(iana_name(tz))
    else {
        return Ok(None);
    };
    let is_all_day = is_all_day && groups.values().all(|times| times == &[MIDNIGHT]);
    let ending = match (is_finite, is_all_day) {
        (false, _) => String::new(),
        (true, true) => format!(";UNTIL={}", basic_date(last)),
        (true, false) => format!(";UNTIL={}", basic_utc(clock::instant(tz.zone, until))),
    };
    let mut rules = vec![];
    for (kinds, times) in groups {
        let days = Vec::from_iter(
            firing
                .iter()
                .filter(|(_, kind)| kinds.contains(kind))
                .map(|&(day, _)| day),
        );
        let dates = Dates {
            days: &days,
            checked: first..if is_finite { last + 1 } else { end },
            period: (!is_finite).then_some(timetable.period),
        };
        let Some(rule) = dates.rule(notes, budget)? else {
            return Ok(None);
        };
        // A position counts through the times too, so each time needs a rule of its own.
        let sets = times.chunks(if rule.contains("BYSETPOS") {
            1
        } else {
            times.len()
        });
        for product in sets.flat_map(products) {
            let own = [(HOUR, 24), (MINUTE, 60), (SECOND, 60)]
                .map(|(unit, count)| start.time() / unit % count);
            let parts = ["BYHOUR", "BYMINUTE", "BYSECOND"]
                .into_iter()
                .zip(product)
                .zip(own);
            let parts = parts
                .filter(|((_, values), own)| values != &[*own])
                .map(|((name, values), _)| part(name, values));
            rules.push(format!("RRULE:{rule}{}{ending}", parts.collect::<String>()));
        }
    }
    if rules.len() > 1 {
        notes.add(&codes::SEVERAL_RULES, &[&rules.len().to_string()]);
    }
    let start = match zone.as_str() {
        _ if is_all_day => format!("DTSTART;VALUE=DATE:{}", basic_date(first)),
        "UTC" => format!("DTSTART:{}Z", basic_time(start)),
        zone => format!("DTSTART;TZID={zone}:{}", basic_time(start)),
    };
    let is_writable = WRITABLE.contains(tz.zone.day_start(if is_finite { last } else { first }));
    Ok((rules.len() <= MOST_RULES && is_writable).then(|| Written {
        text: [vec![start], rules].concat().join("\n"),
        clock: ClockRule::Calendar,
    }))
}

/// A first date with only the later times of others, or a last one with the earlier, is such a date cut by the start or the end.
fn complete_edges(timetable: &Timetable, firing: &mut [(Day, usize)], is_finite: bool) {
    let last = firing.len() - 1;
    let inner = BTreeSet::from_iter(firing[1.min(last)..last].iter().map(|&(_, kind)| kind));
    type IsCutFrom = fn(&[Duration], &[Duration]) -> bool;
    let fits: [(usize, IsCutFrom); 2] = [(0, <[_]>::ends_with), (last, <[_]>::starts_with)];
    for (index, is_cut_from) in fits.into_iter().take(1 + usize::from(is_finite)) {
        let own = firing[index].1;
        let whole = inner
            .iter()
            .find(|&&kind| is_cut_from(&timetable.times[kind], &timetable.times[own]));
        firing[index].1 = *whole.filter(|_| !inner.contains(&own)).unwrap_or(&own);
    }
}

fn frequency(name: &str, interval: i64) -> String {
    match interval {
        ..=1 => format!("FREQ={name}"),
        _ => format!("FREQ={name};INTERVAL={interval}"),
    }
}

fn part(name: &str, values: impl IntoIterator<Item = impl ToString>) -> String {
    format!(
        ";{name}={}",
        Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(",")
    )
}

/// The dates that one rule must have.
struct Dates<'d> {
    days: &'d [Day],
    /// From the start's date, as far as a rule is held to them.
    checked: std::ops::Range<Day>,
    /// After how many days they repeat. `None` if they end.
    period: Option<i64>,
}

impl Dates<'_> {
    fn rule(&self, notes: &Notes, budget: &Budget) -> Result<Option<String>> {
        let start = Stamp {
            wall: self.checked.start.at(MIDNIGHT),
            is_date: true,
            zone: None,
        };
        for (text, period) in self.candidates() {
            // A rule that has a whole period of the dates has all of them, if it repeats with them.
            if self.period.is_some_and(|own| own % period != 0) {
                continue;
            }
            let parsed = Recurrence::parse(&text).and_then(|parsed| {
                parsed.rule(
                    Some(start),
                    crate::time::Zone::utc(),
                    &mut Notes::new(notes.lang),
                )
            });
            let Some((days, _)) = parsed.ok().and_then(|mut rule| rule.parts.pop()) else {
                continue;
            };
            let mut own = self.days.iter().copied().peekable();
            let std::ops::Range { start, end } = self.checked;
            let parting = start
                .until(end)
                .find(|day| days.contains(*day) != own.next_if_eq(day).is_some());
            budget.spend(cost::DAY_TESTED * (parting.unwrap_or(end) - start) as usize)?;
            if parting.is_none() {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    /// Simplest first, each with the days after which it repeats.
    fn candidates(&self) -> Vec<(String, i64)> {
        // Every type of year comes among so many, and what more would show is for the check to find.
        let days = &self.days[..self.days.len().min(41 * 366)];
        let interval = |period: Period| {
            days.iter()
                .fold(0, |step, &day| {
                    gcd(step, period.number(day) - period.number(days[0]))
                })
                .max(1)
        };
        let values = |field: Field| BTreeSet::from_iter(days.iter().map(|&day| field.of(day)));
        let weekdays = part(
            "BYDAY",
            values(Field::Weekday)
                .into_iter()
                .map(|day| WEEKDAYS[day as usize]),
        );
        let months = Some(values(Field::Month)).filter(|months| months.len() < 12);
        let in_months = months.map_or(String::new(), |months| part("BYMONTH", months));

        let mut all = vec![];
        let every = interval(Period::Day);
        all.extend((every % 7 != 0).then(|| (frequency("DAILY", every), every)));
        for start in [0, 6, 1, 2, 3, 4, 5] {
            let every = interval(Period::Week(start));
            let week_start = if every > 1 {
                format!(";WKST={}", WEEKDAYS[start])
            } else {
                String::new()
            };
            all.push((
                frequency("WEEKLY", every) + &weekdays + &week_start,
                7 * every,
            ));
        }
        all.dedup();
        let mut spans = vec![
            (frequency("MONTHLY", 1) + &in_months, 1),
            (
                frequency("MONTHLY", interval(Period::Month)),
                interval(Period::Month),
            ),
        ];
        let yearly = frequency("YEARLY", interval(Period::Year));
        if values(Field::Month).len() == 1 || interval(Period::Year) > 1 {
            let months = part("BYMONTH", values(Field::Month));
            spans.insert(0, (yearly.clone() + &months, 12 * interval(Period::Year)));
        }
        spans.dedup();
        let picks = picks_in_month(days, &weekdays);
        let period_of = |months: i64| CYCLE_DAYS * (months / gcd(months, 4800));
        for (span, months) in spans {
            all.extend(
                picks
                    .iter()
                    .map(|pick| (format!("{span}{pick}"), period_of(months))),
            );
        }
        for (side, sign) in [(Side::Start, 1), (Side::End, -1)] {
            let places = values(Field::Day(Period::Year, side))
                .into_iter()
                .map(|place| sign * place);
            all.push((
                yearly.clone() + &part("BYYEARDAY", places),
                period_of(12 * interval(Period::Year)),
            ));
        }
        all
    }
}

/// Ways to choose the dates within their months.
fn picks_in_month(days: &[Day], weekdays: &str) -> Vec<String> {
    let signed = |field: fn(Period, Side) -> Field, day: Day, side| {
        field(Period::Month, side).of(day) * if side == Side::End { -1 } else { 1 }
    };
    // Counted from the start, from the end, or from whichever is nearer.
    let sides: [fn(Day) -> Side; 4] = [
        |_| Side::Start,
        |_| Side::End,
        |day| {
            if Field::Day(Period::Month, Side::End).of(day) == 1 {
                Side::End
            } else {
                Side::Start
            }
        },
        |day| {
            if Field::Day(Period::Month, Side::End).of(day) <= 7 {
                Side::End
            } else {
                Side::Start
            }
        },
    ];
    let dates = sides.map(|side| {
        part(
            "BYMONTHDAY",
            BTreeSet::from_iter(days.iter().map(|&day| signed(Field::Day, day, side(day)))),
        )
    });
    let placed = sides.map(|side| {
        let places = BTreeSet::from_iter(
            days.iter()
                .map(|&day| (Field::Weekday.of(day), signed(Field::Nth, day, side(day)))),
        );
        part(
            "BYDAY",
            places
                .into_iter()
                .map(|(weekday, place)| format!("{place}{}", WEEKDAYS[weekday as usize])),
        )
    });
    let has_weekday = BTreeSet::from_iter(days.iter().map(|&day| Field::Weekday.of(day)));
    let among_weekdays = sides.map(|side| {
        let position = |&day: &Day| {
            let month = Period::Month.around(day);
            let count = |first: Day, end| {
                first
                    .until(end)
                    .filter(|&day| has_weekday.contains(&Field::Weekday.of(day)))
                    .count() as i64
            };
            if side(day) == Side::Start {
                count(month.start, day + 1)
            } else {
                -count(day, month.end)
            }
        };
        weekdays.to_owned()
            + &part(
                "BYSETPOS",
                BTreeSet::from_iter(days.iter().take(2048).map(position)),
            )
    });
    let both = Vec::from_iter(dates.iter().map(|dates| format!("{weekdays}{dates}")));
    let ends = dates
        .iter()
        .chain(&both)
        .flat_map(|set| ["1", "-1"].map(|position| format!("{set};BYSETPOS={position}")));
    let mut picks = vec![weekdays.to_owned()];
    picks.extend(
        dates
            .iter()
            .chain(&placed)
            .chain(&among_weekdays)
            .chain(&both)
            .cloned()
            .chain(ends),
    );
    picks.sort_by_key(String::len);
    picks.dedup();
    picks
}
