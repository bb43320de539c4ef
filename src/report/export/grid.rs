//! Month grids as plain text, for a chat or a terminal.

use super::Exporter;
use super::days::Cell;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::output;
use unicode_width::UnicodeWidthStr;

impl Exporter<'_> {
    pub fn grids(&self) -> Result<String> {
        let mut text = String::new();
        for outcome in &self.report.results {
            let mut most = 0;
            for month in self.months(outcome) {
                self.budget.spend(cost::MONTH_LISTED)?;
                most = month
                    .days
                    .iter()
                    .map(|day| day.points)
                    .fold(most, usize::max);
            }
            let mark_width = if most > 1 {
                most.to_string().len() + 2
            } else {
                1
            };
            let cell = |day: &Cell| {
                let mark = match day.points {
                    _ if !day.in_range => return " ·".into(),
                    0 => String::new(),
                    count if most > 1 => format!("({count})"),
                    _ => "*".into(),
                };
                format!(
                    "{:>2}{mark}{}",
                    day.number,
                    if day.uncovered { "?" } else { "" }
                )
            };
            let row = |cells: &mut dyn Iterator<Item = String>| {
                let padded: String = cells
                    .map(|cell| format!("{cell}{}", " ".repeat(mark_width + 4 - cell.width())))
                    .collect();
                format!("{}\n", padded.trim_end())
            };
            // A name that could close a chat's code fence must not.
            text += &format!(
                "{}{}\n",
                if text.is_empty() { "" } else { "\n" },
                self.name(outcome)
                    .replace("```", "'''")
                    .replace("~~~", "---")
            );
            for month in self.months(outcome) {
                text += &format!(
                    "\n{}\n{}",
                    month.name,
                    row(&mut self.weekday_names().map(String::from))
                );
                for week in month.days.chunk_by(|a, b| a.row == b.row) {
                    text += &row(&mut std::iter::repeat_n(String::new(), week[0].column)
                        .chain(week.iter().map(cell)));
                    self.check(text.len())?;
                }
                self.budget.spend(cost::MONTH_GRID)?;
            }
            text += &format!(
                "\n{}\n",
                if most > 1 {
                    &output::LEGEND_COUNTS
                } else {
                    &output::LEGEND
                }
                .text(self.lang)
            );
            for annotation in &outcome.annotations {
                text += &format!("? {}\n", self.note(annotation));
                self.check(text.len())?;
            }
        }
        Ok(text)
    }
}
