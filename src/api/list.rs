//! `list` and `next`.

use super::args::{Args, END_OF_TIME};
use super::definition::{Definition, Setting};
use super::{Answer, Caller, SERVER, supply};
use crate::check::Purpose;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, usage, words};
use crate::eval::Evaluator;
use crate::report::{Reader, Report, Search, json};
use crate::time::{Date, Instant, Interval};
use bumpalo::Bump;

pub const LIST_KEYS: &[&str] = &["source", "from", "to", "tz", "supply", "explain", "brief"];
pub const NEXT_KEYS: &[&str] = &["source", "tz", "from", "n", "horizonYears", "supply", "explain", "brief"];

/// Past about this much JSON, clients cut a result short.
const LARGE_REPORT: usize = 60_000;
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
    let (arena, setting) = (Bump::with_capacity(ARENA_BYTES), Setting { tz, supply: &supply, caller, purpose: Purpose::Answer });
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
    let (from, explain) = (args.moment("from", args.tz()?)?, args.flag("explain")?);
    with_definition(args, caller, |definition, setting| {
        let (plan, zone) = (&definition.plan, setting.tz.zone);
        let [body] = &plan.bodies[..] else {
            return Err(definition.refusal(data::SEVERAL_BODIES.nowhere().with(plan.bodies.len())));
        };
        let start = from.unwrap_or_else(Instant::now);
        let first_day = Date::of_day(zone.day(start));
        let horizon = first_day.plus_years(horizon_years).min(END_OF_TIME);
        let days = zone.days(first_day.to_day(), horizon.to_day());
        let search = || {
            let mut evaluator = Evaluator::new(plan, Interval::instant(start), zone, caller.budget)?;
            // A time that has passed is over, but a whole day that is today is not.
            let today = body.days_in.filter(|_| from.is_none()).map(|own| own.zone.day_start(own.zone.day(start)));
            let today = today.filter(|&today| days.start <= today && today < start);
            let today = today.map_or(Ok(None), |today| evaluator.first_in(body.node, Interval::instant(today)))?;
            let last = match requested - usize::from(today.is_some()) {
                0 => today,
                wanted => evaluator.seek(body.node, start, wanted as i64 - 1, days)?,
            };
            let end = last.map_or(days.end, |last| last.next());
            let to = last.map_or(horizon, |last| Date::of_day(zone.day(last) + 1));
            let listed = today.map(Interval::instant).into_iter().chain([Interval::new(start, end)]).collect();
            report(definition, setting, (first_day, to), explain, Some(Found { listed, is_enough: last.is_some() }))
        };
        let found = search();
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
    pub fn reader(self, definition: &'a Definition<'a>, (from, to): (Date, Date), explain: bool) -> Reader<'a> {
        let range = self.tz.zone.days(from.to_day(), to.to_day());
        Reader {
            plan: &definition.plan,
            lines: &definition.lines,
            tz: self.tz,
            range,
            explain,
            max_points: self.caller.limits.points,
        }
    }
}

/// What `next` found in its range.
pub struct Found {
    /// The stretches whose points are the answer.
    listed: Vec<Interval>,
    /// What moved out of the range is then of no interest.
    is_enough: bool,
}

pub fn report<'a>(
    definition: &'a Definition<'a>,
    setting: Setting<'a>,
    (from, to): (Date, Date),
    explain: bool,
    found: Option<Found>,
) -> Result<Report<'a>> {
    let Setting { tz, caller: Caller { lang, limits, budget }, .. } = setting;
    let reader = setting.reader(definition, (from, to), explain);
    let evaluator = &mut Evaluator::checked(reader.plan, reader.range, tz.zone, budget)?;
    let listed = found.as_ref().map_or(std::slice::from_ref(&reader.range), |found| &found.listed);
    let results = reader.outcomes(evaluator, listed)?;

    let mut warnings = reader.withheld_warnings(evaluator, listed[listed.len() - 1], lang)?;
    warnings.extend(definition.report_warnings(lang));
    warnings.extend(results.iter().filter_map(|outcome| reader.clock_warning(outcome, lang)));
    if from == to {
        warnings.push(words::EMPTY_RANGE.fill(lang, &[&from.to_string(), &Date::of_day(from.to_day() + 1).to_string()]));
    }
    if !found.as_ref().is_some_and(|found| found.is_enough) {
        warnings.extend(reader.clip_warnings(evaluator, lang)?);
    }
    let (source, week_start) = (definition.lines.text, definition.plan.week_start);
    let warnings = each_once(warnings);
    let mut report = Report { source, week_start, tz, from, to, search: None, results, coverage: reader.coverage(), warnings };
    if limits == &SERVER && json::estimated_size(&report) > LARGE_REPORT && report.point_count() > 1000 {
        report.warnings.insert(0, words::LARGE_REPORT.fill(lang, &[&report.point_count().to_string()]));
    }
    Ok(report)
}

pub fn each_once(mut warnings: Vec<String>) -> Vec<String> {
    let mut seen = rustc_hash::FxHashSet::default();
    warnings.retain(|warning| seen.insert(warning.clone()));
    warnings
}
