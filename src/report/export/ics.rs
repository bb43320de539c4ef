//! iCalendar (RFC 5545). It lists the points and never approximates them with a rule. No clock is read,
//! and UIDs depend only on the expression and the point, so a second import updates the first.

use super::{Exporter, one_line};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::output;
use crate::report::{Annotation, Grain, Outcome};
use crate::time::label::label;
use crate::time::{DAY, Date, Day, Duration, HOUR, Instant, MINUTE, SECOND};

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

fn date(day: Day) -> String {
    let Date { year, month, day } = Date::of_day(day).min(Date {
        year: 9999,
        month: 12,
        day: 31,
    });
    format!("{year:04}{month:02}{day:02}")
}

fn utc(at: Instant) -> String {
    let wall = at.on_clock(Duration::ZERO);
    let time = wall.time();
    format!(
        "{}T{:02}{:02}{:02}Z",
        date(wall.day()),
        time / HOUR,
        time % HOUR / MINUTE,
        time % MINUTE / SECOND
    )
}

impl Exporter<'_> {
    /// With `as_series`, each expression is one recurring event.
    pub fn ics(&self, as_series: bool) -> Result<String> {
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
            .text("X-WR-CALNAME", &one_line(self.title.unwrap_or("Kairos")));
        content
            .line("X-KAIROS-VERSION", crate::VERSION)
            .text("X-KAIROS-TZ", &report.tz)
            .line("X-KAIROS-RANGE", &format!("{}/{}", report.from, report.to));
        content.text("X-KAIROS-SOURCE", self.source);
        for outcome in &report.results {
            let name = escaped(&self.name(outcome));
            let source = escaped(&outcome.source);
            if as_series && !outcome.instants().is_empty() {
                self.event(
                    &mut content,
                    outcome,
                    outcome.uid.clone(),
                    outcome.instants(),
                    &name,
                    &source,
                )?;
            }
            for (position, point) in outcome.instants().iter().enumerate().filter(|_| !as_series) {
                let summary = outcome.label(position).map_or(name.clone(), |label| {
                    format!("{name} · {}", escaped(&one_line(label)))
                });
                self.event(
                    &mut content,
                    outcome,
                    outcome.uid_of(point.0),
                    &[*point],
                    &summary,
                    &source,
                )?;
            }
            outcome
                .annotations
                .iter()
                .try_for_each(|annotation| self.gap_event(&mut content, outcome, annotation))?;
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

    /// `summary` and `source` are escaped already.
    fn event(
        &self,
        content: &mut Content,
        outcome: &Outcome,
        uid: String,
        points: &[Instant],
        summary: &str,
        source: &str,
    ) -> Result<()> {
        // Midnight in a stream of hours is a time like any other.
        let is_sub_day = matches!(outcome.grain, Some(Grain::Elapsed { step, .. }) if !Duration(step).is_multiple_of(DAY));
        let is_all_day = !is_sub_day && points.iter().all(|&point| self.whole_day(point).is_some());
        let value = |&point: &Instant| {
            if is_all_day {
                date(self.report.zone.day(point))
            } else {
                utc(point)
            }
        };
        let start = value(&points[0]);
        let first_label = label(self.report.zone, points[0]);
        content
            .line("BEGIN", "VEVENT")
            .line("UID", &uid)
            .line("DTSTAMP", &utc(points[0]));
        // Without DTEND some calendars make a timed event an hour long.
        if is_all_day {
            content.line("DTSTART;VALUE=DATE", &start)
        } else {
            content.line("DTSTART", &start).line("DTEND", &start)
        };
        for more in points[1..].chunks(25) {
            content.line(
                if is_all_day {
                    "RDATE;VALUE=DATE"
                } else {
                    "RDATE"
                },
                &more.iter().map(value).collect::<Vec<_>>().join(","),
            );
            self.check(content.0.len())?;
        }
        content
            .line("SUMMARY", summary)
            .line("DESCRIPTION", &format!("{first_label}\\n{source}"));
        match points {
            [point] if !uid.contains("series") => {
                content.line("X-KAIROS-POINT", &point.0.to_string())
            }
            _ => content.line("X-KAIROS-COUNT", &points.len().to_string()),
        };
        content
            .line("X-KAIROS-LABEL", &first_label)
            .line("TRANSP", "TRANSPARENT");
        if !is_all_day {
            content
                .line("BEGIN", "VALARM")
                .line("ACTION", "DISPLAY")
                .line("DESCRIPTION", summary)
                .line("TRIGGER", "PT0M")
                .line("END", "VALARM");
        }
        self.check(content.line("END", "VEVENT").0.len())
    }

    fn gap_event(
        &self,
        content: &mut Content,
        outcome: &Outcome,
        annotation: &Annotation,
    ) -> Result<()> {
        let stretch = annotation.stretch();
        let uid = outcome.uid_of(format_args!("ann-{}-{}", stretch.start.0, stretch.end.0));
        // Two tables may leave the same stretch uncovered, and a UID may appear only once.
        let twins: Vec<_> = outcome.annotations[outcome
            .annotations
            .partition_point(|other| other.stretch() < stretch)..]
            .iter()
            .take_while(|other| other.stretch() == stretch)
            .collect();
        if !std::ptr::eq(twins[0], annotation) {
            return Ok(());
        }
        content
            .line("BEGIN", "VEVENT")
            .line("UID", &uid)
            .line("DTSTAMP", &utc(stretch.start));
        let [start, end] =
            [stretch.start, stretch.end].map(|edge| edge - edge.since_epoch().rem_euclid(SECOND));
        match self.whole_day(start).zip(self.whole_day(end)) {
            Some((first, end)) => content
                .line("DTSTART;VALUE=DATE", &date(first))
                .line("DTEND;VALUE=DATE", &date(end.max(first + 1))),
            None => content
                .line("DTSTART", &utc(start))
                .line("DTEND", &utc(end.max(start + SECOND))),
        };
        content.text(
            "SUMMARY",
            &format!(
                "⚠ {}",
                twins
                    .into_iter()
                    .map(|twin| self.note(twin))
                    .collect::<Vec<_>>()
                    .join("; ")
            ),
        );
        content.text(
            "DESCRIPTION",
            &format!(
                "{}\n{}",
                output::UNCOVERED_ADVICE.text(self.lang),
                outcome.source
            ),
        );
        self.check(
            content
                .line("TRANSP", "TRANSPARENT")
                .line("END", "VEVENT")
                .0
                .len(),
        )
    }
}
