//! Writes the form that was chosen for the times of day, with the functions that it needs.

use super::draft::Draft;
use super::text::{Condition, StreamText};
use super::times::{Clock, Ticks, TimesForm, distinct};
use crate::convert::clock::ClockRule;
use crate::convert::schedule::Cadence;
use crate::diagnostic::catalogue::convert as codes;
use crate::time::label::time_literal;
use crate::time::{Date, Duration, HOUR, Instant, MIDNIGHT, MINUTE, SECOND};

impl Clock {
    pub fn write(&self, form: &TimesForm, days: StreamText, draft: &mut Draft) -> StreamText {
        match form {
            TimesForm::Listed(times) => {
                let days = if times.len() > 1 {
                    StreamText::new(draft.name("days", days))
                } else {
                    days
                };
                StreamText::union(
                    times
                        .iter()
                        .map(|&(time, elapsed)| self.at(days.clone(), time, elapsed, draft))
                        .collect(),
                )
            }
            TimesForm::Ticks(ticks) => {
                let mut conditions = vec![];
                let days = draft.name("days", days);
                if days != "everyDay" {
                    conditions.push(Condition::Plain(format!("coincides({days}, day, t)")));
                }
                conditions.extend(
                    ticks
                        .hours
                        .as_ref()
                        .map(|hours| self.in_hours(hours, ticks, draft)),
                );
                conditions.extend(
                    ticks
                        .offsets
                        .as_ref()
                        .map(|offsets| self.at_offsets(offsets, ticks, draft)),
                );
                let repeated = self
                    .on_its_days
                    .iter()
                    .filter(|change| self.rule == ClockRule::LastReading && !change.is_gap);
                let repeated = repeated
                    .map(|change| change.start / HOUR)
                    .filter(|hour| ticks.hours.iter().flatten().any(|own| own == hour));
                conditions.extend(
                    distinct(repeated)
                        .into_iter()
                        .map(|hour| self.in_last_pass(hour, draft)),
                );
                let series = ticks.phases.iter().map(|&phase| {
                    let first = self.origin
                        + (phase - draft.zone.wall(self.origin).since_epoch())
                            .rem_euclid(ticks.length);
                    StreamText::new("everyInstant").then(format!(
                        "strideBy({}, from: {})",
                        width(ticks.length),
                        draft.point(first)
                    ))
                });
                let series = StreamText::union(series.collect());
                if conditions.is_empty() {
                    return series;
                }
                let mut streams = vec![draft.grouped("ticks", series).filter("t", conditions)];
                streams.extend(
                    ticks
                        .caught_up
                        .iter()
                        .filter(|_| self.rule == ClockRule::FixedTime)
                        .map(|&time| self.at(StreamText::new(&days), time, Duration::ZERO, draft)),
                );
                StreamText::union(streams)
            }
        }
    }

    pub(super) fn at(
        &self,
        days: StreamText,
        time: Duration,
        elapsed: Duration,
        draft: &mut Draft,
    ) -> StreamText {
        let stream = if time == MIDNIGHT {
            days
        } else {
            days.then(format!("at({})", time_literal(time)))
        };
        let unit = if elapsed.is_multiple_of(MINUTE) {
            MINUTE
        } else {
            SECOND
        };
        if elapsed == Duration::ZERO {
            stream
        } else {
            stream.then(format!(
                "shift({}, unit: {})",
                elapsed / unit,
                self.grid(unit, draft)
            ))
        }
    }

    fn in_hours(&self, hours: &[i64], ticks: &Ticks, draft: &mut Draft) -> Condition {
        let mut any = vec![];
        let mut counted = vec![];
        for run in hours.chunk_by(|a, b| a + 1 == *b) {
            let is_changed =
                |&hour: &i64| self.changes.iter().any(|change| change.meets_hour(hour));
            if self.rule.sees_repeats() && run.iter().any(is_changed) {
                any.push(between(run[0], run[run.len() - 1] + 1, draft));
            } else {
                counted.extend(run);
            }
        }
        let is_caught_up = |hour: i64| ticks.caught_up.iter().any(|&time| time / HOUR == hour);
        for hours in counted.chunk_by(|&a, &b| {
            self.anchor(a) == self.anchor(b) && !is_caught_up(a) && !is_caught_up(b)
        }) {
            let anchor = self.anchor(hours[0]);
            let hour = format!("{}(t)", self.hour_function(anchor, draft));
            // Where the clocks change, the count runs on past 23.
            let range = anchor..=if self.changes.is_empty() { 23 } else { 48 };
            let among = (hours.len() < range.clone().count())
                .then(|| Condition::among(&hour, hours, range));
            let on_step = ticks.step.map(|step| {
                Condition::Plain(format!("{}(t, {hour})", self.step_function(step, draft)))
            });
            let unless_skipped =
                is_caught_up(hours[0]).then(|| between(hours[0], hours[0] + 1, draft));
            any.push(Condition::all(
                [among, on_step, unless_skipped]
                    .into_iter()
                    .flatten()
                    .collect(),
            ));
        }
        Condition::any(any)
    }

    /// That a tick is outside this hour of the wall clock, or in the last elapsed hour before the next.
    fn in_last_pass(&self, hour: i64, draft: &mut Draft) -> Condition {
        let unit = self.grid(HOUR, draft);
        let value = format!(
            "{} |> first |> shift(-1, unit: {unit})",
            day_from((hour + 1) % 24, draft)
        );
        let last = draft.bind(&format!("lastPass{hour:02}"), value);
        let outside = Condition::Plain(format!("not {}", between(hour, hour + 1, draft)));
        Condition::any(vec![
            outside,
            Condition::Plain(format!("coincides({last}, {unit}, t)")),
        ])
    }

    fn hour_function(&self, anchor: i64, draft: &mut Draft) -> String {
        let count = format!(
            "t => ordinalIn({}, {}, t)",
            self.grid(HOUR, draft),
            day_from(anchor, draft)
        );
        let value = match anchor {
            0 => format!("{count} - 1"),
            1 => count,
            _ => format!("{count} + {}", anchor - 1),
        };
        match (anchor + 1..24)
            .find(|&hour| self.anchor(hour) != anchor)
            .unwrap_or(24)
        {
            24 if anchor == 0 => draft.bind("hourOf", value),
            end => {
                let from = format!("{anchor:02}:00");
                let to = format!("{end:02}:00");
                draft.explain(
                    &format!("hourFrom{anchor:02}"),
                    value,
                    &codes::ABOUT_HOUR,
                    &[&from, &to],
                )
            }
        }
    }

    /// Whether a tick, in the hour `h` of the wall clock, is in a unit that the step takes.
    fn step_function(&self, step: Cadence, draft: &mut Draft) -> String {
        let mut number = String::from("epochOrdinal(day, t) * 24 + h");
        for unit in [MINUTE, SECOND]
            .into_iter()
            .filter(|&unit| unit >= step.unit)
        {
            number = format!("({number}) * 60 + {}(t)", self.unit_function(unit, draft));
        }
        let value = format!(
            "(t, h) => ({number}) mod {} == {}",
            step.interval,
            step.first.rem_euclid(step.interval)
        );
        draft.explain(
            "onStep",
            value,
            &codes::ABOUT_STEP,
            &[&width(step.length())],
        )
    }

    fn at_offsets(&self, offsets: &[Duration], ticks: &Ticks, draft: &mut Draft) -> Condition {
        let parts = |offsets: &[Duration]| {
            [MINUTE, SECOND].map(|unit| distinct(offsets.iter().map(|&offset| offset / unit % 60)))
        };
        let [minutes, seconds] = parts(offsets);
        if minutes.len() * seconds.len() > offsets.len() {
            let second = format!(
                "({}(t) * 60 + {}(t))",
                self.unit_function(MINUTE, draft),
                self.unit_function(SECOND, draft)
            );
            return Condition::among(
                &second,
                &distinct(offsets.iter().map(|&offset| offset / SECOND)),
                0..=3599,
            );
        }
        let spacing = ticks.length.gcd(HOUR);
        let ticked = ticks.phases.iter().flat_map(|phase| {
            (phase.rem_euclid(spacing).0..HOUR.0)
                .step_by(spacing.0 as usize)
                .map(Duration)
        });
        let needed = [(MINUTE, minutes), (SECOND, seconds)]
            .into_iter()
            .zip(parts(&ticked.collect::<Vec<_>>()));
        let conditions = needed
            .filter(|((_, wanted), ticked)| wanted != ticked && wanted.len() < 60)
            .map(|((unit, wanted), _)| {
                Condition::among(
                    &format!("{}(t)", self.unit_function(unit, draft)),
                    &wanted,
                    0..=59,
                )
            });
        Condition::all(conditions.collect())
    }

    /// The function that reads the minute or the second.
    fn unit_function(&self, unit: Duration, draft: &mut Draft) -> String {
        let value = format!(
            "t => ordinalIn({}, {}, t) - 1",
            self.grid(unit, draft),
            self.grid(unit * 60, draft)
        );
        draft.bind(
            if unit == MINUTE {
                "minuteOf"
            } else {
                "secondOf"
            },
            value,
        )
    }

    /// The windows of the clock's hours, minutes or seconds.
    fn grid(&self, unit: Duration, draft: &mut Draft) -> String {
        let zone = draft.zone;
        // A grid starts from 1970, and some zones have moved by half an hour since.
        let has_moved =
            !(zone.era(self.origin).offset - zone.era(Instant::EPOCH).offset).is_multiple_of(unit);
        let anchor = if has_moved {
            format!(" anchor: {}", Date::of_day(zone.day(self.origin)))
        } else {
            String::new()
        };
        let name = match unit {
            HOUR if !has_moved => return "hour".into(),
            HOUR => "clockHour",
            MINUTE => "minute",
            _ => "second",
        };
        draft.bind(name, format!("chronos grid {}{anchor}", width(unit)))
    }
}

/// From when the clock first reaches one hour until it first reaches another: the day of the one has begun, and not the other's.
fn between(start: i64, end: i64, draft: &mut Draft) -> Condition {
    let opened = day_from(start, draft);
    let closed = day_from(end % 24, draft);
    let value = format!(
        "t => epochOrdinal({opened}, t) {} epochOrdinal({closed}, t)",
        if end == 24 { "==" } else { ">" }
    );
    let from = format!("{start:02}:00");
    let to = format!("{end:02}:00");
    let name = draft.explain(
        &format!("in{start:02}to{end:02}"),
        value,
        &codes::ABOUT_BETWEEN,
        &[&from, &to],
    );
    Condition::Plain(format!("{name}(t)"))
}

/// Days that begin at an hour of the wall clock.
fn day_from(hour: i64, draft: &mut Draft) -> String {
    match hour {
        0 => "day".into(),
        _ => draft.bind(
            &format!("dayFrom{hour:02}"),
            format!("chronos grid 1d anchor: 1970-01-01T{hour:02}:00"),
        ),
    }
}

fn width(length: Duration) -> String {
    let (unit, letter) = [(HOUR, 'h'), (MINUTE, 'm')]
        .into_iter()
        .find(|&(unit, _)| length.is_multiple_of(unit))
        .unwrap_or((SECOND, 's'));
    format!("{}{letter}", length / unit)
}
