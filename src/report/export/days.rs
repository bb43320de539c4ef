//! A result laid out month by month, for the formats that draw a calendar.

use super::Exporter;
use crate::diagnostic::catalogue::output;
use crate::report::Outcome;
use crate::time::interval::{merged, overlapping};
use crate::time::{Date, MILLISECOND, civil};

/// A month laid out in weeks.
pub struct Month {
    /// `2027-01`.
    pub name: String,
    pub days: Vec<Cell>,
}

/// One day of a month's grid.
pub struct Cell {
    pub number: u8,
    pub row: usize,
    pub column: usize,
    pub in_range: bool,
    pub points: usize,
    pub uncovered: bool,
}

impl Exporter<'_> {
    pub(super) fn weekday_names(&self) -> impl Iterator<Item = &'static str> {
        output::WEEKDAYS
            .text(self.lang)
            .split(' ')
            .cycle()
            .skip(self.report.week_start)
            .take(7)
    }

    pub(super) fn months(&self, outcome: &Outcome) -> impl Iterator<Item = Month> {
        let report = self.report;
        let uncovered = merged(
            outcome
                .annotations
                .iter()
                .map(|annotation| annotation.stretch())
                .collect(),
        );
        let range = report.from.to_day()..report.to.to_day();
        (civil::month_of(range.start)..=civil::month_of((range.end - 1).max(range.start))).map(
            move |month| {
                let first = civil::month_start(month);
                let lead = (civil::weekday(first) + 7 - report.week_start) % 7;
                let days =
                    first
                        .until(civil::month_start(month + 1))
                        .enumerate()
                        .map(|(index, day)| {
                            let stretch = report.zone.days(day, day + 1);
                            Cell {
                                number: index as u8 + 1,
                                row: (lead + index) / 7,
                                column: (lead + index) % 7,
                                in_range: range.contains(&day),
                                points: stretch.slice(outcome.instants()).len(),
                                uncovered: overlapping(&uncovered, stretch)
                                    .iter()
                                    .any(|gap| gap.meet(stretch).length() > MILLISECOND),
                            }
                        });
                Month {
                    name: Date::of_day(first).to_string()[..7].to_owned(),
                    days: days.collect(),
                }
            },
        )
    }
}
