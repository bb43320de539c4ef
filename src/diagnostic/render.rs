//! Findings as people and models read them: with line, column and the marked source line.

use super::catalogue::words;
use super::{Fault, Lang, Span};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use std::ops::Range;

/// The longest line, in bytes, that a finding shows, and that it gives corrected.
const LONGEST_SHOWN: usize = 4 << 10;
const LONGEST_FIXED: usize = 64 << 10;

/// The byte offset at which each line begins.
pub struct Lines<'s> {
    pub text: &'s str,
    starts: Vec<usize>,
}

impl<'s> Lines<'s> {
    pub fn new(text: &'s str) -> Lines<'s> {
        Lines {
            text,
            starts: std::iter::once(0)
                .chain(text.match_indices('\n').map(|(at, _)| at + 1))
                .collect(),
        }
    }

    /// Counts from 1.
    pub fn number(&self, offset: u32) -> usize {
        self.starts
            .partition_point(|&start| start <= offset as usize)
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// Without the line break.
    pub fn range(&self, number: usize) -> Range<usize> {
        let start = self.starts[number - 1];
        let end = self
            .starts
            .get(number)
            .map_or(self.text.len(), |next| next - 1);
        start..start + self.text[start..end].trim_end_matches('\r').len()
    }

    pub fn line(&self, number: usize) -> &'s str {
        &self.text[self.range(number)]
    }

    /// A span's text on one short line, without comments.
    pub fn excerpt(&self, span: Span) -> String {
        let words = self.text[span.range()]
            .lines()
            .flat_map(|line| line.split('#').next().unwrap_or(line).split_whitespace());
        super::shortened(words.take(80).collect::<Vec<_>>().join(" "), 80)
    }

    /// The full lines that a span touches.
    pub fn spanned(&self, span: Span) -> &'s str {
        &self.text[self.range(self.number(span.start)).start
            ..self
                .range(self.number(span.end.max(span.start + 1) - 1))
                .end]
    }
}

/// A span as a line and column, with that line's text.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// `None` for a line that is too long to show.
    text: Option<String>,
    marked: Range<usize>,
}

/// A finding that no longer needs its source.
#[derive(Clone, Debug)]
pub struct Located {
    pub finding: Fault,
    pub place: Option<Place>,
    /// The whole corrected line.
    pub fix: Option<String>,
    /// The argument that held the text.
    pub origin: &'static str,
}

impl From<Fault> for Located {
    fn from(finding: Fault) -> Located {
        Located {
            finding,
            place: None,
            fix: None,
            origin: "source",
        }
    }
}

impl Located {
    pub fn new(mut finding: Fault, lines: &Lines) -> Located {
        finding.detach_from(lines.text);
        let place = finding
            .span
            .filter(|span| span.end as usize <= lines.text.len())
            .map(|span| {
                let line = lines.number(span.start);
                let text = lines.line(line);
                let start = lines.range(line).start;
                let marked = (span.start as usize - start).min(text.len())
                    ..(span.end as usize - start).min(text.len());
                Place {
                    line,
                    column: text[..marked.start].chars().count() + 1,
                    text: (text.len() <= LONGEST_SHOWN).then(|| text.to_owned()),
                    marked,
                }
            });
        let fix = place
            .as_ref()
            .zip(finding.edit.as_ref())
            .and_then(|(place, (span, text))| {
                let line =
                    Some(lines.range(place.line)).filter(|line| line.len() <= LONGEST_FIXED)?;
                let before = lines.text.get(line.start..span.start as usize)?;
                let after = lines.text.get(span.end as usize..line.end)?;
                Some([before, text, after].concat())
            });
        Located {
            place,
            fix,
            ..finding.into()
        }
    }

    /// For a text that is two arguments, one after the other: places it in the later if it lies there.
    pub fn place_after(&mut self, lines: usize, origin: &'static str) {
        if let Some(place) = self.place.as_mut().filter(|place| place.line > lines) {
            place.line -= lines;
            self.origin = origin;
        }
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The message with its marked line, help and repair.
    pub fn render(&self, lang: Lang, path: Option<&str>, colour: bool) -> String {
        self.render_as(
            Level::ERROR.with_name(words::ERROR.text(lang)),
            lang,
            path,
            colour,
        )
    }

    pub fn render_warning(&self, lang: Lang, path: Option<&str>, colour: bool) -> String {
        self.render_as(
            Level::WARNING.with_name(words::WARNING.text(lang)),
            lang,
            path,
            colour,
        )
    }

    fn render_as(&self, level: Level, lang: Lang, path: Option<&str>, colour: bool) -> String {
        let title = level
            .primary_title(self.finding.message(lang))
            .id(self.finding.code.name());
        let mut group = annotate_snippets::Group::with_title(title);
        if let Some(place) = &self.place {
            let path = path.unwrap_or(self.origin);
            group = match &place.text {
                Some(text) => {
                    let snippet = Snippet::source(text).line_start(place.line).path(path);
                    group.element(
                        snippet.annotation(AnnotationKind::Primary.span(place.marked.clone())),
                    )
                }
                None => group.element(
                    Origin::path(path)
                        .line(place.line)
                        .char_column(place.column),
                ),
            };
        }
        group = group.element(
            Level::HELP
                .with_name(words::HELP.text(lang))
                .message(self.finding.help(lang)),
        );
        if let Some(fix) = &self.fix {
            group = group.element(
                Level::HELP
                    .with_name(words::FIX.text(lang))
                    .message(super::shortened(fix.clone(), 2000)),
            );
        }
        if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        }
        .render(&[group])
    }

    /// One line, as a report's `warnings` carry it.
    pub fn brief(&self, lang: Lang) -> String {
        let code = self.finding.code.name();
        let message = self.finding.message(lang);
        let help = self.finding.help(lang);
        match &self.place {
            Some(place) => {
                words::BRIEF.fill(lang, &[&code, &message, &place.line.to_string(), &help])
            }
            None => words::BRIEF_UNPLACED.fill(lang, &[&code, &message, &help]),
        }
    }
}
