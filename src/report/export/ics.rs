//! iCalendar (RFC 5545). It lists the points and never approximates them with a rule.

use super::{Exporter, identity, one_line};
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::output;
use crate::plan::Plan;
use crate::report::{Annotation, Outcome};
use crate::syntax::ast::Width;
use crate::time::label::{basic_date, basic_utc};
use crate::time::{CalendarLength, Day, Duration, Instant, MINUTE, SECOND};

/// An event must end after it starts, and programs differ on one with no end.
const USUAL_DURATION: Width = Width::Elapsed(MINUTE.times(15));
const LINE_OCTETS: usize = 75;

/// iCalendar text, folded as it is written.
#[derive(Default)]
struct Content(String);

impl Content {
    /// Folds between characters, and never inside an escape: some importers refuse that.
    fn line(&mut self, name: &str, value: &str) -> &mut Content {
        self.0.extend([name, ":"]);
        let mut rest = value;
        let mut room = LINE_OCTETS - name.len() - 1;
        while rest.len() > room {
            let mut cut = (0..=room)
                .rev()
                .find(|&cut| rest.is_char_boundary(cut))
                .unwrap_or(0);
            cut -= rest[..cut]
                .bytes()
                .rev()
                .take_while(|&byte| byte == b'\\')
                .count()
                % 2;
            self.0.extend([&rest[..cut], "\r\n "]);
            rest = &rest[cut..];
            room = LINE_OCTETS - 1;
        }
        self.0.extend([rest, "\r\n"]);
        self
    }

    fn text(&mut self, name: &str, text: &str) -> &mut Content {
        self.line(name, &escaped(text))
    }
}

fn escaped(text: &str) -> String {
    let line = |line: &str| {
        one_line(line)
            .replace('\\', "\\\\")
            .replace(';', "\\;")
            .replace(',', "\\,")
    };
    text.lines().map(line).collect::<Vec<_>>().join("\\n")
}

/// When an event reminds of itself.
#[derive(Clone, Copy)]
pub enum Alarm {
    None,
    Before(Width),
}

/// How points become events.
#[derive(Default)]
pub struct Events {
    /// By default a quarter of an hour, or the whole day.
    pub duration: Option<Width>,
    /// By default at the start of a timed event, and none for a whole day.
    pub alarm: Option<Alarm>,
    /// Each point's label follows its name.
    pub has_labels: bool,
    /// Each expression is one recurring event.
    pub are_series: bool,
}

/// What one expression's events have in common.
struct Series<'s> {
    outcome: &'s Outcome,
    events: &'s Events,
    identity: u64,
    /// The lines that say how new the file is.
    edition: &'s str,
}

impl Series<'_> {
    fn begin(&self, content: &mut Content, part: impl std::fmt::Display) {
        content.line("BEGIN", "VEVENT").line(
            "UID",
            &format!("kairos-{:012x}-{part}@kairos-lang.org", self.identity),
        );
        content.0.push_str(self.edition);
    }
}

fn iso_duration(width: Width) -> String {
    match width {
        Width::Days(days) => format!("P{days}D"),
        Width::Elapsed(time) if time.is_multiple_of(MINUTE) => format!("PT{}M", time / MINUTE),
        Width::Elapsed(time) => format!("PT{}S", time / SECOND),
    }
}

impl Exporter<'_> {
    /// `source` is the whole definition, and `plan` was made from it.
    pub fn ics(&self, source: &str, plan: &Plan, events: &Events) -> Result<String> {
        let mut content = Content::default();
        let report = self.report;
        content
            .line("BEGIN", "VCALENDAR")
            .line("VERSION", "2.0")
            .line(
                "PRODID",
                &format!("-//kairos-lang-mcp//Kairos {}//EN", crate::VERSION),
            );
        content
            .line("CALSCALE", "GREGORIAN")
            .line("METHOD", "PUBLISH")
            .text(
                "X-WR-CALNAME",
                &one_line(self.title.or(self.file_name).unwrap_or("Kairos")),
            );
        content
            .line("X-KAIROS-VERSION", crate::VERSION)
            .text("X-KAIROS-TZ", &report.tz)
            .line("X-KAIROS-RANGE", &format!("{}/{}", report.from, report.to));
        self.budget
            .spend(cost::BYTE_PARSED * (source.len() + self.title.map_or(0, str::len)))?;
        content.text("X-KAIROS-SOURCE", source);
        let mut edition = Content::default();
        edition.line("DTSTAMP", &basic_utc(Instant::now()));
        if let sequence @ 1.. = identity::sequence(plan) {
            edition.line("SEQUENCE", &sequence.to_string());
        }
        for (outcome, identity) in report
            .results
            .iter()
            .zip(identity::identities(source, plan, self.title))
        {
            let series = &Series {
                outcome,
                events,
                identity,
                edition: &edition.0,
            };
            let name = escaped(&self.name(outcome));
            if events.are_series && !outcome.instants().is_empty() {
                series.begin(&mut content, "series");
                self.event(&mut content, series, outcome.instants(), &name)?;
            }
            for (position, &point) in outcome
                .instants()
                .iter()
                .enumerate()
                .filter(|_| !events.are_series)
            {
                let label = outcome.label(position).filter(|_| events.has_labels);
                let labelled = label.map(|label| format!("{name} · {}", escaped(&one_line(label))));
                series.begin(&mut content, point.0);
                self.event(
                    &mut content,
                    series,
                    &[point],
                    labelled.as_ref().unwrap_or(&name),
                )?;
            }
            for twins in outcome
                .annotations
                .chunk_by(|a, b| a.stretch() == b.stretch())
            {
                self.gap_event(&mut content, series, twins)?;
            }
        }
        if !report.has_events() {
            // A calendar must have some component.
            content
                .line("BEGIN", "VTIMEZONE")
                .line("TZID", "UTC")
                .line("BEGIN", "STANDARD")
                .line("DTSTART", "19700101T000000");
            content
                .line("TZOFFSETFROM", "+0000")
                .line("TZOFFSETTO", "+0000")
                .line("END", "STANDARD")
                .line("END", "VTIMEZONE");
        }
        content.line("END", "VCALENDAR");
        Ok(content.0)
    }

    /// The day that an instant starts, if it starts one.
    fn whole_day(&self, at: Instant) -> Option<Day> {
        let zone = self.report.zone;
        Some(zone.day(at)).filter(|&day| zone.day_start(day) == at)
    }

    /// All that follows the UID. `summary` is escaped already.
    fn event(
        &self,
        content: &mut Content,
        Series {
            outcome, events, ..
        }: &Series,
        points: &[Instant],
        summary: &str,
    ) -> Result<()> {
        let days: Option<Vec<Day>> = points
            .iter()
            .map(|&point| outcome.whole_day(point))
            .collect();
        let (kind, values): (_, Vec<_>) = match &days {
            Some(days) => (
                ";VALUE=DATE",
                days.iter().map(|&day| basic_date(day)).collect(),
            ),
            None => ("", points.iter().map(|&point| basic_utc(point)).collect()),
        };
        let end = match (&days, events.duration) {
            (Some(_), None) => None,
            (Some(days), Some(Width::Days(count))) => Some(basic_date(
                CalendarLength::Days(1).times(count).after_day(days[0]),
            )),
            (Some(_), Some(Width::Elapsed(_))) => return Err(output::DURATION_OF_DAYS.nowhere()),
            (None, duration) => Some(basic_utc(match duration.unwrap_or(USUAL_DURATION) {
                Width::Days(count) => CalendarLength::Days(1)
                    .times(count)
                    .after(self.report.zone, points[0]),
                Width::Elapsed(time) => points[0].plus(time).min(crate::time::WRITABLE.end),
            })),
        };
        content.line(&format!("DTSTART{kind}"), &values[0]);
        if let Some(end) = end {
            content.line(&format!("DTEND{kind}"), &end);
        }
        for more in values[1..].chunks(25) {
            content.line(&format!("RDATE{kind}"), &more.join(","));
            self.check(content.0.len())?;
        }
        content.line("SUMMARY", summary);
        // An event that is given a length is meant to take that time up.
        if events.duration.is_none() {
            content.line("TRANSP", "TRANSPARENT");
        }
        let usual = if days.is_some() {
            Alarm::None
        } else {
            Alarm::Before(Width::Elapsed(Duration::ZERO))
        };
        if let Alarm::Before(width) = events.alarm.unwrap_or(usual) {
            let sign = if width == Width::Elapsed(Duration::ZERO) {
                ""
            } else {
                "-"
            };
            content
                .line("BEGIN", "VALARM")
                .line("ACTION", "DISPLAY")
                .line("DESCRIPTION", summary);
            content
                .line("TRIGGER", &format!("{sign}{}", iso_duration(width)))
                .line("END", "VALARM");
        }
        self.check(content.line("END", "VEVENT").0.len())
    }

    /// For the annotations of one stretch, since a UID may appear only once.
    fn gap_event(
        &self,
        content: &mut Content,
        series: &Series,
        twins: &[Annotation],
    ) -> Result<()> {
        let stretch = twins[0].stretch();
        series.begin(
            content,
            format_args!("ann-{}-{}", stretch.start.0, stretch.end.0),
        );
        let [start, end] =
            [stretch.start, stretch.end].map(|edge| edge - edge.since_epoch().rem_euclid(SECOND));
        match self.whole_day(start).zip(self.whole_day(end)) {
            Some((first, end)) => content
                .line("DTSTART;VALUE=DATE", &basic_date(first))
                .line("DTEND;VALUE=DATE", &basic_date(end.max(first + 1))),
            None => content
                .line("DTSTART", &basic_utc(start))
                .line("DTEND", &basic_utc(end.max(start + SECOND))),
        };
        content.text(
            "SUMMARY",
            &format!(
                "⚠ {}",
                twins
                    .iter()
                    .map(|twin| self.note(twin))
                    .collect::<Vec<_>>()
                    .join("; ")
            ),
        );
        content.text("DESCRIPTION", output::UNCOVERED_ADVICE.text(self.lang));
        self.check(
            content
                .line("TRANSP", "TRANSPARENT")
                .line("END", "VEVENT")
                .0
                .len(),
        )
    }
}
