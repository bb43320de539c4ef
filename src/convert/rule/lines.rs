//! The dates of a timetable as the months and days of cron lines, of which no two share a date.

use crate::budget::Budget;
use crate::convert::dialect::{DayItem, Dialect};
use crate::cost;
use crate::diagnostic::Result;
use crate::eval::{LONGEST_TIMETABLE, Timetable};
use crate::time::civil::{month_of, month_start, weekday};
use crate::time::{CYCLE_DAYS, Day, lcm};

/// One date for all that cron cannot tell apart: those with one month, length of month, day and weekday.
#[derive(Clone, Copy)]
pub struct Cell {
    day: Day,
    /// From 1.
    month: i64,
    pub kind: usize,
}

/// The months and days of one line. Without items, it has every day.
#[derive(PartialEq)]
pub struct Dates {
    pub months: Vec<i64>,
    pub items: Vec<DayItem>,
}

/// `None` if two dates that cron cannot tell apart have different times.
pub fn cells(timetable: &Timetable, budget: &Budget) -> Result<Option<Vec<Cell>>> {
    // Every month has begun on every weekday within 40 years.
    let period = if 7 % timetable.period == 0 {
        41 * 366
    } else {
        lcm(timetable.period, CYCLE_DAYS)
    };
    let end = timetable.settled + period.min(LONGEST_TIMETABLE);
    budget.spend(cost::DAY_CLASSED * (end - timetable.first) as usize)?;
    let mut known = vec![None; 12 * 4 * 7 * 31];
    let mut cells = vec![];
    for number in month_of(timetable.first)..=month_of(end) {
        let start = month_start(number);
        let length = month_start(number + 1) - start;
        let month = number.rem_euclid(12);
        let base = ((month * 4 + length - 28) * 7 + weekday(start) as i64) * 31;
        for day in start.max(timetable.first).until(start + length) {
            let kind = timetable.kind(day);
            match known[(base + (day - start)) as usize].replace(kind) {
                None => cells.push(Cell {
                    day,
                    month: month + 1,
                    kind,
                }),
                Some(other) if other != kind => return Ok(None),
                Some(_) => {}
            }
        }
    }
    Ok(Some(cells).filter(|_| period <= LONGEST_TIMETABLE))
}

/// For the dates of these kinds.
pub fn lines(cells: &[Cell], kinds: &[usize], dialect: Dialect) -> Option<Vec<Dates>> {
    let of = |months: &[i64]| {
        let inside = cells.iter().filter(|cell| months.contains(&cell.month));
        let days = Vec::from_iter(inside.map(|cell| (cell.day, kinds.contains(&cell.kind))));
        let lines = items_by_line(&days, dialect)?.into_iter();
        Some(Vec::from_iter(lines.map(|items| Dates {
            months: months.to_vec(),
            items,
        })))
    };
    let all = Vec::from_iter(1..=12);
    let mut firing = all.clone();
    firing.retain(|&month| {
        cells
            .iter()
            .any(|cell| cell.month == month && kinds.contains(&cell.kind))
    });
    of(&all).or_else(|| of(&firing)).or_else(|| {
        let mut lines = Vec::<Dates>::new();
        for &month in &firing {
            for own in of(&[month])? {
                match lines.iter_mut().find(|known| known.items == own.items) {
                    Some(known) => known.months.push(month),
                    None => lines.push(own),
                }
            }
        }
        Some(lines)
    })
}

/// Each day comes with whether it fires.
fn items_by_line(days: &[(Day, bool)], dialect: Dialect) -> Option<Vec<Vec<DayItem>>> {
    if let Some(items) = covering(days, dialect, |_| true) {
        return Some(parted(&items, dialect));
    }
    if !dialect.needs_both_days() {
        // Where either field will do, the two may overlap.
        let plain = (0..7)
            .map(DayItem::Weekday)
            .chain((1..=31).map(DayItem::Day));
        let items = Vec::from_iter(plain.filter(|&item| taken(days, item).is_some()));
        let test = DayItem::any_of(&items);
        let is_exact = !dialect.needs_question_mark()
            && days.iter().all(|&(day, fires)| test.holds(day) == fires);
        return is_exact.then(|| vec![items]);
    }
    let mut lines = Vec::<(Vec<DayItem>, Vec<DayItem>)>::new();
    for own in 0..7 {
        let days = Vec::from_iter(
            days.iter()
                .copied()
                .filter(|&(day, _)| weekday(day) as i64 == own),
        );
        if days.iter().all(|&(_, fires)| !fires) {
            continue;
        }
        for items in parted(
            &covering(&days, dialect, |item| !item.is_of_week())?,
            dialect,
        ) {
            match lines.iter_mut().find(|(known, _)| *known == items) {
                Some((_, weekdays)) => weekdays.push(DayItem::Weekday(own)),
                None => lines.push((items, vec![DayItem::Weekday(own)])),
            }
        }
    }
    Some(
        lines
            .into_iter()
            .map(|(of_month, of_week)| [of_month, of_week].concat())
            .collect(),
    )
}

/// The days that an item has, if it has any and all of them fire.
fn taken(days: &[(Day, bool)], item: DayItem) -> Option<Vec<usize>> {
    let test = DayItem::any_of(&[item]);
    let own = days
        .iter()
        .enumerate()
        .filter(|(_, (day, _))| test.holds(*day));
    own.map(|(index, &(_, fires))| fires.then_some(index))
        .collect::<Option<Vec<_>>>()
        .filter(|own| !own.is_empty())
}

/// The fewest items found that have each firing day once, and no other.
fn covering(
    days: &[(Day, bool)],
    dialect: Dialect,
    is_allowed: fn(&DayItem) -> bool,
) -> Option<Vec<DayItem>> {
    if days.iter().all(|&(_, fires)| fires) {
        return Some(vec![]);
    }
    let weekdays = Vec::from_iter((0..7).map(DayItem::Weekday));
    let near = Vec::from_iter(
        (0..=26)
            .map(DayItem::NearBeforeLast)
            .chain((1..=31).map(DayItem::NearDay)),
    );
    let from_start = (1..=31)
        .map(DayItem::Day)
        .chain((0..35).map(|index| DayItem::Nth(index / 5, index % 5 + 1)));
    let from_start = Vec::from_iter(from_start);
    let from_end = Vec::from_iter(
        (0..=30)
            .map(DayItem::BeforeLast)
            .chain((0..7).map(DayItem::Last)),
    );
    // Day 31 is a part of `L`, and the fifth Friday of the last, so each has its turn at going first.
    let orders = [
        [&weekdays, &from_start, &from_end, &near],
        [&weekdays, &from_end, &near, &from_start],
    ];
    let attempt = |order: [&Vec<DayItem>; 4]| {
        let mut left = days.to_vec();
        let mut items = vec![];
        for item in order
            .into_iter()
            .flatten()
            .copied()
            .filter(|item| dialect.has(*item) && is_allowed(item))
        {
            if let Some(own) = taken(&left, item) {
                own.into_iter().for_each(|index| left[index].1 = false);
                items.push(item);
            }
        }
        left.iter().all(|&(_, fires)| !fires).then_some(items)
    };
    orders.into_iter().filter_map(attempt).min_by_key(Vec::len)
}

/// Into lines: a field holds one kind of item, and few dialects let a special one stand in a list.
fn parted(items: &[DayItem], dialect: Dialect) -> Vec<Vec<DayItem>> {
    let can_join = |a: DayItem, b: DayItem| match (dialect, a, b) {
        (Dialect::Systemd, DayItem::BeforeLast(_), DayItem::BeforeLast(_)) => true,
        (Dialect::Spring, ..) => a.is_of_week() == b.is_of_week(),
        _ => a.is_plain() && b.is_plain() && a.is_of_week() == b.is_of_week(),
    };
    let mut lines = Vec::<Vec<DayItem>>::new();
    for &item in items {
        match lines.iter_mut().find(|line| can_join(line[0], item)) {
            Some(line) => line.push(item),
            None => lines.push(vec![item]),
        }
    }
    lines.resize(lines.len().max(1), vec![]);
    lines
}
