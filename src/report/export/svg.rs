//! A year at a glance. It paints its own background, in the viewer's light or dark colours.

use super::Exporter;
use super::days::Month;
use crate::cost;
use crate::diagnostic::catalogue::output;
use crate::diagnostic::{Result, shortened};
use unicode_width::UnicodeWidthChar;

const CELL: usize = 24;
const MONTH_WIDTH: usize = 8 * CELL;
const MONTH_HEIGHT: usize = 8 * CELL + 8;
const COLUMNS: usize = 4;
const WIDTH: usize = COLUMNS * MONTH_WIDTH + CELL;

const STYLE: &str = "text{font:11px system-ui,sans-serif;fill:#1f2328}.month text{text-anchor:middle}.paper{fill:#fff}\
.title{font-size:16px;font-weight:600}.month .name{font-size:13px;font-weight:600;text-anchor:start}.dim{fill:#6e7781}\
.fires{fill:#0b5cd5}.on{fill:#fff;font-weight:600}.gap{fill:#fde9b8;stroke:#b7791f;stroke-dasharray:2 2}\
@media(prefers-color-scheme:dark){text{fill:#e6edf3}.paper{fill:#0d1117}.dim{fill:#9198a1}\
.fires{fill:#58a6ff}.on{fill:#0d1117}.gap{fill:#473512;stroke:#d29922}}";

/// Cut to fit in `columns`, where a Japanese character takes two.
fn escaped(text: String, columns: usize) -> String {
    let mut used = 0usize;
    let fits = |c: &char| {
        used += UnicodeWidthChar::width(*c).unwrap_or(1).max(1);
        used <= columns
    };
    let length = text.chars().take_while(fits).count();
    shortened(text, length)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

impl Exporter<'_> {
    pub fn svg(&self) -> Result<String> {
        let mut body = String::new();
        let mut top = 0;
        for outcome in &self.report.results {
            body += &format!(
                r#"<text class="title" x="{CELL}" y="{}">{}</text>"#,
                top + 34,
                escaped(self.name(outcome), 80)
            );
            top += 2 * CELL;
            let mut count = 0usize;
            for month in self.months(outcome) {
                let x = CELL + count % COLUMNS * MONTH_WIDTH;
                let y = top + count / COLUMNS * MONTH_HEIGHT;
                body += &format!(
                    "\n<g class=\"month\" transform=\"translate({x} {y})\">{}</g>",
                    self.month(&month)
                );
                count += 1;
                self.budget.spend(cost::MONTH_DRAWN)?;
                self.check(body.len())?;
            }
            top += count.div_ceil(COLUMNS) * MONTH_HEIGHT + 12;
            let [fires, not_covered] =
                [&output::FIRES, &output::NOT_COVERED].map(|phrase| phrase.text(self.lang));
            body += &format!(
                "\n<g transform=\"translate({CELL} {top})\"><circle class=\"fires\" cx=\"12\" cy=\"-4\" r=\"7\"/><text x=\"26\">{fires}</text>"
            );
            body += &format!(
                r#"<rect class="gap" x="90" y="-11" width="14" height="14"/><text x="112">{not_covered}</text></g>"#
            );
            for annotation in &outcome.annotations {
                top += 20;
                body += &format!(
                    "\n<text class=\"dim\" x=\"{}\" y=\"{top}\">{}</text>",
                    CELL + 4,
                    escaped(self.note(annotation), 130)
                );
                self.check(body.len())?;
            }
            top += 20;
        }
        let title = escaped(super::one_line(self.title.unwrap_or("Kairos")), 200);
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {top}\" width=\"{WIDTH}\" height=\"{top}\" role=\"img\">\n\
             <title>{title}</title><style>{STYLE}</style>\n<rect class=\"paper\" width=\"{WIDTH}\" height=\"{top}\" rx=\"8\"/>\n{body}\n</svg>\n"
        ))
    }

    fn month(&self, month: &Month) -> String {
        let mut shapes = format!(r#"<text class="name" x="4" y="16">{}</text>"#, month.name);
        for (column, name) in self.weekday_names().enumerate() {
            shapes += &format!(
                r#"<text class="dim" x="{}" y="38">{name}</text>"#,
                column * CELL + CELL / 2
            );
        }
        for day in month.days.iter().filter(|day| day.in_range) {
            let x = day.column * CELL + CELL / 2;
            let y = (day.row + 2) * CELL + CELL / 2;
            if day.uncovered {
                shapes += &format!(
                    r#"<rect class="gap" x="{}" y="{}" width="22" height="22"/>"#,
                    x - 11,
                    y - 11
                );
            }
            if day.points > 0 {
                shapes += &format!(r#"<circle class="fires" cx="{x}" cy="{y}" r="10"/>"#);
            }
            shapes += &format!(
                r#"<text{} x="{x}" y="{}">{}</text>"#,
                if day.points > 0 { r#" class="on""# } else { "" },
                y + 4,
                day.number
            );
        }
        shapes
    }
}
