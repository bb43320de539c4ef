//! `list` and `next`.

use super::args::{Args, END_OF_TIME, today};
use super::definition::{Definition, Setting};
use super::{Answer, Caller, SERVER, supply};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, usage, words};
use crate::eval::{Evaluator, MAX_CLIPS};
use crate::report::{Reading, Report, Search, json};
use crate::time::label::label;
use crate::time::{Date, Interval};
use bumpalo::Bump;

pub const LIST_KEYS: &[&str] = &["source", "from", "to", "tz", "supply", "explain"];
pub const NEXT_KEYS: &[&str] = &["source", "tz", "from", "n", "horizonYears", "supply", "explain"];

/// Past about this much JSON, clients cut a result short.
const LARGE_REPORT: usize = 60_000;
/// The language calls a move a `window-clip` only if it lands within this of the range's end.
const CLIP_REACH: i64 = 400 * crate::time::DAY;
/// Enough for most definitions in one allocation.
pub const ARENA_BYTES: usize = 24 << 10;

/// `from` and `to`, within the caller's limit.
pub fn range(args: &Args, caller: Caller) -> Result<(Date, Date)> {
    match (args.date("from")?, args.date("to")?) {
        (from, to) if to < from => Err(data::BACKWARDS_RANGE.nowhere().with(from).with(to)),
        (from, to) if to > from.plus_years(caller.limits.years) => {
            Err(usage::RANGE_TOO_LONG.nowhere().with(from).with(to).with(caller.limits.years))
        }
        range => Ok(range),
    }
}

/// Reads the call's `source`, `tz` and `supply`.
pub fn with_definition<T>(
    args: &Args,
    caller: Caller,
    work: impl for<'a> FnOnce(&'a Definition<'a>, Setting<'a>) -> Answer<T>,
) -> Answer<T> {
    let (source, tz, supply) = (args.source("source", caller.limits)?, args.tz()?, supply::read(args)?);
    let (arena, setting) = (Bump::with_capacity(ARENA_BYTES), Setting { tz, supply: &supply, caller, stepwise: false });
    work(&setting.define(&arena, source)?, setting)
}

/// Hands `write` the report for `[from, to)`.
pub fn with_list<T>(args: &Args, caller: Caller, write: impl FnOnce(Report) -> Answer<T>) -> Answer<T> {
    let (dates, explain) = (range(args, caller)?, args.flag("explain")?);
    with_definition(args, caller, |definition, setting| {
        write(report(definition, setting, dates, explain, None).map_err(|fault| definition.refusal(fault))?)
    })
}

/// Hands `write` the report for the next `n` points.
pub fn with_next<T>(args: &Args, caller: Caller, write: impl FnOnce(Report) -> Answer<T>) -> Answer<T> {
    let requested = args.count("n", caller.limits.next_count)?.unwrap_or(1);
    let horizon_years = args.count("horizonYears", caller.limits.years as usize)?.unwrap_or(10) as i32;
    let (from, explain) = (args.optional_date("from")?, args.flag("explain")?);
    with_definition(args, caller, |definition, setting| {
        let (plan, zone) = (&definition.plan, setting.tz.zone);
        let [(body, _)] = &plan.bodies[..] else {
            return Err(definition.refusal(data::SEVERAL_BODIES.nowhere().with(plan.bodies.len())));
        };
        let from = from.unwrap_or_else(|| today(zone));
        let horizon = from.plus_years(horizon_years).min(END_OF_TIME);
        let searched = zone.days(from.number(), horizon.number());
        let last = Evaluator::run_unchecked(plan, Interval::instant(searched.start), zone, caller.budget, |evaluator| {
            evaluator.seek(body.node, searched.start, requested as i64 - 1, searched)
        });
        let found = last.and_then(|last| {
            let to = last.map_or(horizon, |last| Date::of_day(zone.day(last) + 1));
            report(definition, setting, (from, to), explain, last)
        });
        let mut report =
            Report { search: Some(Search { requested, horizon_years }), ..found.map_err(|fault| definition.refusal(fault))? };
        // The language's report has labels only for a search that found enough.
        if report.point_count() < requested {
            report.results[0].labels = None;
        }
        write(report)
    })
}

impl<'a> Setting<'a> {
    pub fn reading(self, definition: &'a Definition<'a>, (from, to): (Date, Date), explain: bool) -> Reading<'a> {
        let range = self.tz.zone.days(from.number(), to.number());
        Reading {
            plan: &definition.plan,
            lines: &definition.lines,
            tz: self.tz,
            range,
            explain,
            max_points: self.caller.limits.points,
        }
    }
}

/// With `last`, the answer ends at that point, and what moved out of the range is of no interest.
fn report<'a>(
    definition: &'a Definition<'a>,
    setting: Setting<'a>,
    (from, to): (Date, Date),
    explain: bool,
    last: Option<i64>,
) -> Result<Report<'a>> {
    let Setting { tz, caller: Caller { lang, limits, budget }, .. } = setting;
    let reading = setting.reading(definition, (from, to), explain);
    let (results, clips) = Evaluator::run(reading.plan, reading.range, tz.zone, budget, |evaluator| match last {
        Some(last) => Ok((reading.outcomes(evaluator, Interval::new(reading.range.start, last + 1))?, vec![])),
        None => Ok((reading.outcomes(evaluator, reading.range)?, evaluator.clips()?)),
    })?;

    let mut warnings: Vec<_> = definition.warnings().iter().map(|warning| warning.brief(lang)).collect();
    let mut seen = rustc_hash::FxHashSet::default();
    for clip in clips.iter().take(MAX_CLIPS).filter(|clip| seen.insert((&clip.stage, clip.from, clip.to))) {
        let phrase = if clip.to < reading.range.end + CLIP_REACH { &words::CLIP } else { &words::FAR_MOVE };
        warnings.push(phrase.fill(lang, &[&clip.stage, &label(tz.zone, clip.from), &label(tz.zone, clip.to)]));
    }
    if clips.len() > MAX_CLIPS {
        warnings.push(words::MORE_CLIPS.fill(lang, &[&MAX_CLIPS.to_string()]));
    }
    let (source, week_start) = (definition.lines.text, definition.plan.week_start);
    let mut report = Report { source, week_start, tz, from, to, search: None, results, coverage: reading.coverage(), warnings };
    if limits == &SERVER && json::estimated_size(&report) > LARGE_REPORT && report.point_count() > 1000 {
        report.warnings.insert(0, words::LARGE_REPORT.fill(lang, &[&report.point_count().to_string()]));
    }
    Ok(report)
}
