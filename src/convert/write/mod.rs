//! A schedule → Kairos source.

mod clock_text;
mod dates;
mod text;
mod times;

use super::clock::{self, ClockRule};
use super::days::Days;
use super::schedule::{Rule, Schedule, Times};
use super::{Notes, one_line};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::label::label;
use crate::time::{DAY, Date, Day, Duration, FUTURE, HOUR, Instant, Interval, Zone};
use std::collections::BTreeSet;
use text::{Condition, Draft, StreamText};
use times::{Clock, TimesForm};

/// Input with no start is written from the first of these years that no odd change of the clocks follows.
const ORIGIN_YEARS: [i32; 2] = [2000, 2020];
const LAST_DAY: Date = Date {
    year: 9999,
    month: 12,
    day: 31,
};

pub fn definition(schedule: &Schedule, notes: &mut Notes) -> Result<String> {
    let mut writer = Writer {
        schedule,
        zone: schedule.zone,
        draft: Draft::new(schedule.zone, notes.lang),
        notes,
    };
    let mut streams = vec![];
    for rule in &schedule.rules {
        let stream = writer.rule(rule)?;
        let is_alone = schedule.rules.len() == 1 && schedule.added.is_empty();
        streams.push(if is_alone {
            stream
        } else {
            StreamText::new(writer.draft.name("regular", stream))
        });
    }
    if !schedule.added.is_empty() {
        streams.extend(
            writer
                .draft
                .instants("extra", schedule.added.iter().copied()),
        );
    }
    if streams.is_empty() {
        writer.notes.add(&codes::NEVER_FIRES, &[]);
    }
    let heading: String = schedule
        .heading
        .iter()
        .map(|line| format!("# {}\n", one_line(line)))
        .collect();
    Ok(heading
        + &writer.draft.finish(
            &schedule.zone_name,
            schedule.week_start,
            &StreamText::union(streams),
        ))
}

/// The state of writing one schedule.
struct Writer<'w> {
    schedule: &'w Schedule,
    zone: &'static Zone,
    draft: Draft,
    notes: &'w mut Notes,
}

impl Writer<'_> {
    fn rule(&mut self, rule: &Rule) -> Result<StreamText> {
        let mut parts = vec![];
        let mut needs_start = false;
        for (days, times) in &rule.parts {
            let (clock, form) = self.form(rule, days, times)?;
            self.note_changes(times, &clock);
            let (days, begins) = dates::stream(days, &mut self.draft);
            let days = self.draft.grouped("picked", days);
            match &form {
                TimesForm::Listed(times) if rule.parts.len() == 1 && times.len() == 1 => {
                    let days = self.bounded_days(days, begins, rule, times[0].0 + times[0].1);
                    return Ok(clock.write(&form, days, &mut self.draft));
                }
                TimesForm::Listed(_) => needs_start = true,
                TimesForm::Ticks(_) if self.schedule.start.is_none() => {
                    self.notes
                        .add(&codes::STEPS_BEGIN, &[&label(self.zone, clock.origin)]);
                }
                TimesForm::Ticks(_) => {}
            }
            parts.push(clock.write(&form, days, &mut self.draft));
        }
        Ok(self.bounded_points(StreamText::union(parts), rule, needs_start))
    }

    fn form(&self, rule: &Rule, days: &Days, times: &Times) -> Result<(Clock, TimesForm)> {
        let origins = match self.schedule.start {
            Some(start) => vec![start],
            None => ORIGIN_YEARS
                .iter()
                .map(|&year| self.zone.day_start(Date::new_year(year).to_day()))
                .collect(),
        };
        let attempt = |form: fn(&Clock, &Times) -> Option<TimesForm>| {
            origins.iter().find_map(|&origin| {
                let stretch = Interval::new(origin, rule.over_by.unwrap_or(FUTURE));
                let all_later = clock::changes(self.zone, Interval::new(origin, FUTURE), |_| true);
                let clock = Clock {
                    rule: self.schedule.clock,
                    changes: clock::changes(self.zone, stretch, |_| true),
                    on_its_days: clock::changes(self.zone, stretch, |day| days.may_contain(day)),
                    fires_every_day: days.is_every_day(),
                    keeps_whole_hours: all_later
                        .iter()
                        .all(|change| change.length.is_multiple_of(HOUR)),
                    origin,
                };
                form(&clock, times).map(|form| (clock, form))
            })
        };
        attempt(Clock::short_form)
            .or_else(|| attempt(Clock::long_form))
            .ok_or_else(|| {
                codes::CLOCK_TOO_IRREGULAR
                    .nowhere()
                    .with(&self.schedule.zone_name)
            })
    }

    fn note_changes(&mut self, times: &Times, clock: &Clock) {
        if times.step.is_some() && !clock.changes.is_empty() {
            self.notes.add(&codes::STEPS_ON_WALL_CLOCK, &[]);
        }
        let reached = times.reached(DAY);
        let meets = |is_gap| {
            clock.on_its_days.iter().any(|change| {
                change.is_gap == is_gap && reached.iter().any(|&time| change.holds(time))
            })
        };
        let (in_gap, in_fold) = match self.schedule.clock {
            ClockRule::Calendar => (&codes::GAP_KEEPS_OFFSET, &codes::FOLD_FIRES_ONCE),
            ClockRule::FixedTime => (&codes::GAP_FIRES_AFTER, &codes::FOLD_FIRES_ONCE),
            ClockRule::Wildcard => (&codes::GAP_IS_SKIPPED, &codes::FOLD_FIRES_TWICE),
        };
        for (phrase, _) in [(in_gap, true), (in_fold, false)]
            .into_iter()
            .filter(|&(_, is_gap)| meets(is_gap))
        {
            self.notes.add(phrase, &[]);
        }
    }

    /// With one time a day, the start, the end and the exceptions are all a matter of dates.
    fn bounded_days(
        &mut self,
        mut days: StreamText,
        begins: Option<Day>,
        rule: &Rule,
        time: Duration,
    ) -> StreamText {
        let zone = self.zone;
        let firing = |day: Day| clock::instant(zone, day.at(time));
        let first_day_from = |at: Instant| {
            (zone.day(at) - 1)
                .until(zone.day(at) + 2)
                .find(|&day| firing(day) >= at)
                .unwrap_or(zone.day(at))
        };
        match (self.schedule.start.map(first_day_from), rule.count) {
            (Some(first), Some(count)) => {
                days = days.then(format!("take({count}, from: {})", Date::of_day(first)))
            }
            (Some(first), None) if begins < Some(first) => {
                days = days.then(format!("since({})", Date::of_day(first)))
            }
            _ => {}
        }
        if let Some(end) = rule
            .until
            .map(|until| first_day_from(until.next()))
            .filter(|&end| end <= LAST_DAY.to_day())
        {
            days = days.then(format!("before({})", Date::of_day(end)));
        }
        let on_time = self
            .skipped(rule)
            .into_iter()
            .map(|at| (at, first_day_from(at)))
            .filter(|&(at, day)| firing(day) == at);
        let skipped: BTreeSet<_> = on_time
            .map(|(_, day)| day)
            .chain(self.schedule.skipped_days.iter().copied())
            .collect();
        if skipped.is_empty() {
            return days;
        }
        StreamText::except(
            self.draft.name("days", days),
            self.draft.dates("skipped", skipped.into_iter()),
        )
    }

    fn bounded_points(&mut self, points: StreamText, rule: &Rule, needs_start: bool) -> StreamText {
        let mut stages = vec![];
        match (self.schedule.start, rule.count) {
            (Some(start), Some(count)) => {
                stages.push(format!("take({count}, from: {})", self.draft.point(start)))
            }
            (Some(start), None) if needs_start => {
                stages.push(format!("since({})", self.draft.point(start)))
            }
            _ => {}
        }
        let until = rule
            .until
            .filter(|&until| self.zone.day(until) <= LAST_DAY.to_day());
        let mut tests =
            Vec::from_iter(until.map(|until| format!("t <= {}", self.draft.point(until))));
        tests.extend(
            self.skipped(rule)
                .into_iter()
                .map(|at| format!("t != {}", self.draft.point(at))),
        );
        if !self.schedule.skipped_days.is_empty() {
            tests.push(format!(
                "not coincides({}, day, t)",
                self.draft
                    .dates("skipped", self.schedule.skipped_days.iter().copied())
            ));
        }
        if stages.is_empty() && tests.is_empty() {
            return points;
        }
        stages
            .into_iter()
            .fold(self.draft.grouped("times", points), StreamText::then)
            .filter("t", tests.into_iter().map(Condition::Plain).collect())
    }

    /// The exceptions, with a note if one is not at a time of the rule, which is mostly a slip of zone.
    fn skipped(&mut self, rule: &Rule) -> Vec<Instant> {
        let zone = self.zone;
        let is_on_rule = |at: Instant| {
            [at, at - DAY]
                .iter()
                .any(|&near| rule.matches(at.on_clock(zone.era(near).offset)))
        };
        let stray = self
            .schedule
            .skipped
            .iter()
            .find(|&&at| Some(at) != self.schedule.start && !is_on_rule(at));
        if let (Some(&at), 1) = (stray, self.schedule.rules.len()) {
            self.notes
                .add(&codes::EXCEPTION_OFF_RULE, &[&label(zone, at)]);
        }
        self.schedule.skipped.iter().copied().collect()
    }
}
