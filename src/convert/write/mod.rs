//! Schedules → Kairos source.

mod clock_text;
mod dates;
mod draft;
mod text;
mod times;

use super::Notes;
use super::clock::{self};
use super::days::{Days, Test};
use super::schedule::{Revision, Rule, Schedule, Times};
use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::label::label;
use crate::time::{DAY, Date, Day, Duration, FUTURE, HOUR, Instant, Interval, Zone};
use draft::Draft;
use std::collections::BTreeSet;
use text::{Condition, StreamText};
use times::{Clock, TimesForm};

/// Input with no start is written from the first of these years that no odd change of the clocks follows.
const ORIGIN_YEARS: [i32; 2] = [2000, 2020];
const LAST_DAY: Date = Date {
    year: 9999,
    month: 12,
    day: 31,
};

/// Up to this many days of an all-day event are each written out. Longer ones are built by doubling.
const FEW_DAYS: i64 = 5;

pub fn definition(schedules: &[Schedule], notes: &mut Notes, budget: &Budget) -> Result<String> {
    let mut draft = Draft::new(notes.lang);
    for schedule in schedules {
        let skipped = schedule.skipped.len() + schedule.skipped_days.len();
        budget.spend(
            cost::RULE_CONVERTED
                + (cost::RULE_CONVERTED + cost::STAMP_READ * skipped) * schedule.rules.len(),
        )?;
        draft.zone = schedule.zone;
        let body = Writer {
            schedule,
            zone: schedule.zone,
            draft: &mut draft,
            notes,
        }
        .expression()?;
        draft.add(schedule, &body);
    }
    Ok(draft.finish())
}

/// The state of writing one schedule.
struct Writer<'w> {
    schedule: &'w Schedule,
    zone: &'static Zone,
    draft: &'w mut Draft,
    notes: &'w mut Notes,
}

impl Writer<'_> {
    fn expression(&mut self) -> Result<StreamText> {
        let Schedule {
            rules,
            added,
            added_days,
            names,
            ..
        } = self.schedule;
        let mut streams = vec![];
        for rule in rules {
            let stream = match rule.revision {
                Some(revision) => self.revised(rule, revision)?,
                None => self.rule(rule)?,
            };
            let stream = self.lasting(stream, rule.days_covered);
            let is_alone = rules.len() == 1 && added.is_empty() && added_days.is_empty();
            streams.push(if is_alone {
                stream
            } else {
                StreamText::new(self.draft.name("regular", stream))
            });
        }
        let [times, days] = if rules.is_empty() {
            ["timed", "allDay"]
        } else {
            ["extra"; 2]
        };
        streams.extend(self.draft.instants(times, added.iter().copied(), names));
        if !added_days.is_empty() {
            streams.push(StreamText::new(self.draft.runs(days, added_days, names)));
        }
        if streams.is_empty() {
            self.notes.add(&codes::NEVER_FIRES, &[]);
        }
        Ok(StreamText::union(streams))
    }

    /// Each first day, with the days that follow it.
    fn lasting(&mut self, mut days: StreamText, length: i64) -> StreamText {
        let mut covered = 1;
        while covered < length {
            let name = self.draft.name(
                if covered == 1 {
                    "firstDays"
                } else {
                    "someDays"
                },
                days,
            );
            let most = covered.min(length - covered);
            let steps = if length <= FEW_DAYS {
                1..=length - 1
            } else {
                most..=most
            };
            covered += steps.end();
            let later =
                steps.map(|step| StreamText::new(&name).then(format!("shift({step}, unit: day)")));
            days = StreamText::union([StreamText::new(&name)].into_iter().chain(later).collect());
        }
        days
    }

    fn revised(&mut self, rule: &Rule, Revision { since, by }: Revision) -> Result<StreamText> {
        let (days, times) = &rule.parts[0];
        let time = times.reached(DAY)[0];
        let moved = Times {
            of_day: vec![(time + by).rem_euclid(DAY)],
            step: None,
        };
        // Its new dates are not worked out, so any of them may be one on which the clocks change.
        let any_days = Days {
            tests: vec![Test::All(vec![])],
            positions: None,
        };
        let origin = since + by - DAY;
        let (clock, form) = self.form(
            &Rule {
                over_by: None,
                ..rule.clone()
            },
            &any_days,
            &moved,
            Some(origin),
        )?;
        self.note_changes(&moved, &clock);
        let (days, begins) = dates::stream(days, self.draft);
        let days = self.draft.grouped("picked", days);
        let mut days = self.bounded_days(days, begins, rule, time).then(format!(
            "since({})",
            Date::of_day(self.first_day_from(since, time))
        ));
        let step = (time + by).div_euclid(DAY);
        if step != 0 {
            days = days.then(format!("shift({step}, unit: day)"));
        }
        Ok(clock.write(&form, days, self.draft))
    }

    /// The first date on which a time of day comes at or after an instant.
    fn first_day_from(&self, at: Instant, time: Duration) -> Day {
        let day = self.zone.day(at);
        (day - 1)
            .until(day + 2)
            .find(|day| clock::instant(self.zone, day.at(time)) >= at)
            .unwrap_or(day)
    }

    fn rule(&mut self, rule: &Rule) -> Result<StreamText> {
        let mut parts = vec![];
        let mut needs_start = false;
        for (days, times) in &rule.parts {
            let (clock, form) = self.form(rule, days, times, self.schedule.start)?;
            self.note_changes(times, &clock);
            let (days, begins) = dates::stream(days, self.draft);
            let days = self.draft.grouped("picked", days);
            match &form {
                TimesForm::Listed(times) if rule.parts.len() == 1 && times.len() == 1 => {
                    let days = self.bounded_days(days, begins, rule, times[0].0 + times[0].1);
                    return Ok(clock.write(&form, days, self.draft));
                }
                TimesForm::Listed(_) => needs_start = true,
                TimesForm::Ticks(_) if self.schedule.start.is_none() => {
                    self.notes
                        .add(&codes::STEPS_BEGIN, &[&label(self.zone, clock.origin)]);
                }
                TimesForm::Ticks(_) => {}
            }
            parts.push(clock.write(&form, days, self.draft));
        }
        Ok(self.bounded_points(StreamText::union(parts), rule, needs_start))
    }

    fn form(
        &self,
        rule: &Rule,
        days: &Days,
        times: &Times,
        start: Option<Instant>,
    ) -> Result<(Clock, TimesForm)> {
        let origins = match start {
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
        let [in_gap, in_fold] = self.schedule.clock.phrases();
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
        let skipped = self.skipped(rule);
        let first_day_from = |at| self.first_day_from(at, time);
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
        let on_time = skipped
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
