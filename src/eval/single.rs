//! One point at a time, for `date`: where a stage takes it, and which doubts it meets on the way.

use super::{Annotations, Evaluator};
use crate::budget::Budget;
use crate::cost;
use crate::diagnostic::Result;
use crate::plan::{Move, Node, NodeId, SourceId, Way, WindowId};
use crate::time::{Instant, Interval};

/// For each source, the stretch from the first doubt that one point has met to the last.
#[derive(Default)]
pub struct Met(pub Vec<(SourceId, Interval)>);

impl Met {
    #[inline]
    fn note(&mut self, doubts: &Annotations, read: Interval, budget: &Budget) -> Result<()> {
        if !doubts.touches(read) {
            return Ok(());
        }
        for (source, stretch) in doubts.hulls_in(read) {
            match self.0.iter_mut().find(|(known, _)| *known == source) {
                Some((_, known)) => *known = known.join(stretch),
                None => self.0.push((source, stretch)),
            }
        }
        budget.spend(cost::VISIT * doubts.sources() + (cost::VISIT + self.0.len()) * self.0.len())
    }
}

/// From the earlier to the later, both included.
fn through(a: Instant, b: Instant) -> Interval {
    Interval::new(a.min(b), a.max(b).next())
}

impl Evaluator<'_> {
    /// Notes that an answer rests on what a stream has in a stretch.
    #[inline]
    pub fn consult(&mut self, node: NodeId, read: Interval, met: &mut Met) -> Result<()> {
        if self.plan[node].facts.partial {
            met.note(&*self.doubts(node)?, read, self.budget)?;
        }
        Ok(())
    }

    /// Where a `Move` or an `At` takes a point, after the checks that a stream's points would get.
    pub fn carried(
        &mut self,
        stage: NodeId,
        point: Instant,
        met: &mut Met,
    ) -> Result<Option<Instant>> {
        self.budget.spend(cost::LANDING)?;
        let how = match self.plan[stage].item {
            Node::Move { how, .. } => how,
            Node::At { days, ticks, .. } => return Ok(Some(ticks.tick(self.number(days, point)?))),
            _ => unreachable!("a route has only these"),
        };
        let Some(landing) = self.landing(how, point, Interval::ALL)? else {
            return Ok(None);
        };
        let mut read = through(point, landing);
        match how {
            Move::ByWindows {
                by,
                expected: Some(expected),
                ..
            } => {
                let distance = expected.unit.times(self.whole(by, i64::MIN)?);
                let meant = distance.after(expected.zone, point);
                if landing != meant {
                    return Err(expected.strays(point, landing, meant, self.plan[stage].span));
                }
            }
            // A point that turned back has first looked to its window's edge.
            Move::Roll {
                way,
                within: Some(window),
                ..
            } if landing != point && (landing > point) != (way == Way::Following) => {
                let frame = self.frame(window, point)?.stretch;
                read = read.join(match way {
                    Way::Following => Interval::new(point, frame.end),
                    Way::Preceding => Interval::new(frame.start, point),
                });
            }
            _ => {}
        }
        if let Some(axis) = how.axis() {
            self.consult(axis, read, met)?;
        }
        if let Some(window) = how.window() {
            self.consult_windows(window, read, met)?;
        }
        if let Some(by) = how.steps() {
            let doubts = Annotations::from_iter(self.argument_doubts(by)?);
            met.note(&doubts, read, self.budget)?;
        }
        Ok(Some(landing))
    }

    fn consult_windows(&mut self, window: WindowId, read: Interval, met: &mut Met) -> Result<()> {
        if self.plan[window].facts.partial {
            met.note(&*self.window_doubts(window)?, read, self.budget)?;
        }
        Ok(())
    }
}
