//! Warnings about one answer, which the definition alone cannot show.

use super::{Outcome, Reader};
use crate::diagnostic::catalogue::{steps, words};
use crate::diagnostic::{Lang, Result};
use crate::eval::{Evaluator, MAX_CLIPS, Withheld};
use crate::plan::Body;
use crate::time::label::label;
use crate::time::{DAY, Date, Duration, Instant, Interval};

/// The language calls a move a `window-clip` only if it lands within this of the range's end.
const CLIP_REACH: Duration = DAY.times(400);
const DAYS_NAMED: usize = 3;

impl<'a> Reader<'a> {
    /// The points that stages carried out of the range.
    pub fn clip_warnings(&self, evaluator: &mut Evaluator<'a>, lang: Lang) -> Result<Vec<String>> {
        let clips = evaluator.clips()?;
        let mut warnings = vec![];
        for clip in clips.iter().take(MAX_CLIPS) {
            let phrase = if clip.to < self.range.end + CLIP_REACH {
                &words::CLIP
            } else {
                &words::FAR_MOVE
            };
            warnings.push(phrase.fill(
                lang,
                &[
                    &clip.stage,
                    &label(self.tz.zone, clip.from),
                    &label(self.tz.zone, clip.to),
                ],
            ));
        }
        warnings.extend(
            (clips.len() > MAX_CLIPS)
                .then(|| words::MORE_CLIPS.fill(lang, &[&MAX_CLIPS.to_string()])),
        );
        Ok(warnings)
    }

    /// The first days of `stretch` that each expression lacks because a table has run out.
    pub fn withheld_warnings(
        &self,
        evaluator: &mut Evaluator<'a>,
        stretch: Interval,
        lang: Lang,
    ) -> Result<Vec<String>> {
        let mut warnings = vec![];
        for body in &self.plan.bodies {
            let Some(Withheld { points, source }) = evaluator.withheld(body.node, stretch)? else {
                continue;
            };
            let mut days: Vec<_> = points
                .iter()
                .map(|&point| self.tz.zone.day(point))
                .collect();
            days.dedup();
            let mut named: Vec<_> = days
                .iter()
                .take(DAYS_NAMED)
                .map(|&day| Date::of_day(day).to_string())
                .collect();
            named.extend((days.len() > DAYS_NAMED).then(|| "…".into()));
            let source = &self.plan[source];
            warnings.push(words::WITHHELD.fill(
                lang,
                &[
                    &named.join(", "),
                    &table_name(source.name, lang),
                    source.covering,
                ],
            ));
        }
        Ok(warnings)
    }

    /// Whole days of one zone that show as times in the report's.
    pub fn clock_warnings(&self, outcomes: &[Outcome], lang: Lang) -> Vec<String> {
        let warning = |(body, outcome): (&Body, &Outcome)| {
            let own = body.days_in.filter(|own| own.zone != self.tz.zone)?;
            let is_shifted = |&point: &Instant| {
                own.zone.starts_day(point) && own.zone.wall(point) != self.tz.zone.wall(point)
            };
            let line = outcome.line.to_string();
            outcome
                .instants()
                .iter()
                .any(is_shifted)
                .then(|| words::OTHER_CLOCK.fill(lang, &[&line, own.name, self.tz.name]))
        };
        self.plan
            .bodies
            .iter()
            .zip(outcomes)
            .filter_map(warning)
            .collect()
    }
}

/// As a sentence names a table.
pub fn table_name(name: &str, lang: Lang) -> String {
    if name.starts_with('(') {
        steps::A_TABLE.text(lang).into()
    } else {
        format!("`{name}`")
    }
}
