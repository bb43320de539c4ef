//! Points that a stage carries from inside the range to outside it, which a reader would otherwise miss.

use super::Evaluator;
use crate::diagnostic::Result;
use crate::plan::{Move, Node, Way};
use crate::time::{Instant, Interval, MILLISECOND};

pub const MAX_CLIPS: usize = 5_000;

/// A point that a stage moved out of the range.
pub struct Clip {
    /// As a report names it: `roll(Preceding)`, `shift(-3)` or `snapTo`.
    pub stage: String,
    pub from: Instant,
    pub to: Instant,
}

impl Evaluator<'_> {
    /// At most one more than `MAX_CLIPS`.
    pub fn clips(&mut self) -> Result<Vec<Clip>> {
        let range = self.range;
        let mut clips = vec![];
        for entry in self
            .plan
            .nodes
            .entries
            .iter()
            .filter(|entry| entry.facts.free == 0 && !range.is_empty())
        {
            let Node::Move { input, how } = entry.item else {
                continue;
            };
            let Some(safe) = self.stays_inside(how, range)? else {
                continue;
            };
            let safe = if safe.overlaps(range) {
                safe
            } else {
                Interval::new(range.end, range.end)
            };
            for doubtful in [
                Interval::new(range.start, safe.start),
                Interval::new(safe.end, range.end),
            ] {
                'origins: for piece in self.pieces(input, doubtful)? {
                    for from in self.points(input, piece)? {
                        let landing = self
                            .landing(how, from, Interval::ALL)
                            .map_err(|fault| fault.or_at(entry.span))?;
                        // All the points between two of the axis's land alike.
                        if landing.is_none() && matches!(how, Move::Roll { within: None, .. }) {
                            break 'origins;
                        }
                        if let Some(to) = landing.filter(|&to| {
                            !range.contains(to) && crate::time::REACHABLE.contains(to)
                        }) {
                            clips.push(Clip {
                                stage: self.stage_name(how)?,
                                from,
                                to,
                            });
                        }
                        if clips.len() > MAX_CLIPS {
                            return Ok(clips);
                        }
                    }
                }
            }
        }
        Ok(clips)
    }

    fn stage_name(&mut self, how: Move) -> Result<String> {
        Ok(match how {
            Move::Roll {
                way, within: None, ..
            } => format!("roll({})", way.name()),
            Move::Roll { .. } => "roll(Modified)".into(),
            Move::Along { by, .. } | Move::ByWindows { by, .. } => {
                format!("shift({})", self.whole(by, i64::MIN)?)
            }
            Move::Advance { by, .. } => format!("advance({})", self.whole(by, i64::MIN)?),
            Move::Rebase { .. } => "rebase".into(),
            Move::Snap { .. } => "snapTo".into(),
        })
    }

    /// A stretch whose points surely land in `range`.
    fn stays_inside(&mut self, how: Move, range: Interval) -> Result<Option<Interval>> {
        Ok(Some(match how {
            Move::Roll {
                axis, way, within, ..
            } => {
                let start = if within.is_none() && way == Way::Following {
                    Some(range.start)
                } else {
                    self.first_in(axis, range)?
                };
                let end = if within.is_none() && way == Way::Preceding {
                    Some(range.end)
                } else {
                    self.last_in(axis, range)?
                        .map(|last| last.plus(MILLISECOND))
                };
                start
                    .zip(end)
                    .map_or(Interval::EMPTY, |(start, end)| Interval::new(start, end))
            }
            Move::Along { axis, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                self.along(axis, range, -by)?
            }
            Move::ByWindows { window, by, .. } => {
                let by = self.whole(by, i64::MIN)?;
                let first = self.number(window, range.start)? + 1;
                let end = self.number(window, range.end)? - self.spill(window);
                let start = self.start(window, first.saturating_sub(by))?;
                let end = self.start(window, end.saturating_sub(by))?;
                start
                    .zip(end)
                    .map_or(Interval::EMPTY, |(start, end)| Interval::new(start, end))
            }
            Move::Advance { zone, unit, by, .. } => {
                let back = unit.times(-self.whole(by, i64::MIN)?);
                zone.days(
                    back.after_day(zone.day(range.start) + 1) + 1,
                    back.after_day(zone.day(range.end) - 1),
                )
            }
            Move::Snap { window, .. } => Interval::new(
                self.frame(window, range.start.previous())?.stretch.end,
                range.end,
            ),
            // The language reports no clip for it.
            Move::Rebase { .. } => return Ok(None),
        }))
    }
}
