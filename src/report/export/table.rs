//! TSV and CSV: one row for each point.

use super::{Exporter, one_line};
use crate::diagnostic::{Result, shortened};
use crate::time::label::Labeller;

/// Each row repeats its expression, so a long one is cut.
const LONGEST_SOURCE: usize = 120;
const HEADER: [&str; 8] = [
    "expr", "source", "uid", "date", "time", "epoch_ms", "note", "label",
];

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn cell(text: &str) -> String {
    let text = one_line(text);
    let is_active = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '"', '＝', '＋', '－', '＠'])
        && text.parse::<f64>().is_err();
    if is_active { format!("'{text}") } else { text }
}

impl Exporter<'_> {
    pub fn table(&self, delimiter: u8) -> Result<String> {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = match delimiter {
            // Excel reads CSV as UTF-8 only after a byte-order mark.
            b',' => builder
                .terminator(csv::Terminator::CRLF)
                .from_writer(Vec::from("\u{feff}")),
            _ => builder
                .delimiter(delimiter)
                .quote_style(csv::QuoteStyle::Never)
                .from_writer(vec![]),
        };
        let mut row = |cells: [&str; 8]| {
            writer
                .write_record(cells)
                .expect("writing to memory cannot fail");
            self.check(writer.get_ref().len())
        };
        row(HEADER)?;
        let mut labeller = Labeller::new(self.report.zone);
        for (index, outcome) in self.report.results.iter().enumerate() {
            let number = (index + 1).to_string();
            let source = cell(&shortened(outcome.source.clone(), LONGEST_SOURCE));
            let uid = outcome.uid.clone();
            let mut notes = outcome
                .annotations
                .iter()
                .map(|annotation| (annotation.stretch(), self.note(annotation)))
                .peekable();
            let mut current = vec![];
            for (position, &point) in outcome.instants().iter().enumerate() {
                current.extend(std::iter::from_fn(|| {
                    notes.next_if(|(stretch, _)| stretch.start <= point)
                }));
                current.retain(|(stretch, _)| stretch.contains(point));
                let note = current
                    .iter()
                    .map(|(_, note)| note.as_str())
                    .collect::<Vec<_>>()
                    .join("; ");
                let label = labeller.label(point);
                let midnight = if outcome.whole_day(point).is_some() {
                    ""
                } else {
                    "00:00"
                };
                let (date, time) = label.split_once('T').unwrap_or((&label[..10], midnight));
                let name = outcome.label(position).map(cell).unwrap_or_default();
                row([
                    &number,
                    &source,
                    &uid,
                    date,
                    time,
                    itoa::Buffer::new().format(point.0),
                    &note,
                    &name,
                ])?;
            }
        }
        Ok(
            String::from_utf8(writer.into_inner().expect("writing to memory cannot fail"))
                .expect("every cell is UTF-8"),
        )
    }
}
