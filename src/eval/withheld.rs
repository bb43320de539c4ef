//! The points that the witness rule keeps out of an answer: those that `at` and `coincides` would give if they
//! believed a table outside its coverage.

use super::survey::tolerated;
use super::{Annotations, Evaluator};
use crate::cost;
use crate::diagnostic::catalogue::tables;
use crate::diagnostic::{Result, Span};
use crate::plan::{NodeId, SourceId};
use crate::time::interval::merged;
use crate::time::{Instant, Interval};
use std::rc::Rc;

/// Which tables the witness rule believes outside their coverage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// The language's rule.
    None,
    /// Those with no `covering:`.
    Undeclared,
    All,
}

/// The first points that an answer lacks, and the table for want of which.
pub struct Withheld {
    pub points: Vec<Instant>,
    pub source: SourceId,
}

impl<'p> Evaluator<'p> {
    /// The stretches in which a stream's points are no witnesses.
    pub(super) fn hearsay(&mut self, stream: NodeId) -> Result<Rc<Annotations>> {
        match self.trust {
            Trust::None => self.annotations(stream),
            Trust::Undeclared => {
                let all = self.annotations(stream)?;
                self.budget.spend(cost::DOUBT_KEPT * all.sources())?;
                Ok(Rc::new(
                    all.iter()
                        .filter(|&(source, _)| self.plan[source].undeclared.is_none())
                        .collect(),
                ))
            }
            Trust::All => Ok(Rc::default()),
        }
    }

    pub fn withheld(&mut self, node: NodeId, stretch: Interval) -> Result<Option<Withheld>> {
        self.compare_with(Trust::All, node, stretch, lacking)
    }

    /// A table that says nothing of its coverage must not cost the answer a point, or add one.
    pub(super) fn audit_coverings(&mut self, node: NodeId) -> Result<()> {
        let changed = |own: &[Instant], trusting: &[Instant]| {
            [lacking(own, trusting), lacking(trusting, own)].concat()
        };
        // A date that the caller asked about says most.
        let [earlier, later] = self.near_range(node).outside(self.range);
        let mut found = [self.range, later, earlier]
            .into_iter()
            .map(|stretch| self.compare_with(Trust::Undeclared, node, stretch, changed));
        let Some(Withheld { points, source }) = found.find_map(Result::transpose).transpose()?
        else {
            return Ok(());
        };
        let source = &self.plan[source];
        let end = source
            .undeclared
            .expect("only such tables were trusted")
            .end;
        Err(tables::COVERING_NEEDED
            .at(Span {
                start: end - 1,
                end,
            })
            .with(source.covering)
            .with(self.label(points[0]))
            .repair(Span { start: end, end }, " covering: .."))
    }

    /// The first `difference` between a node's points and those that it has with more trust.
    fn compare_with(
        &mut self,
        trust: Trust,
        node: NodeId,
        stretch: Interval,
        difference: impl Fn(&[Instant], &[Instant]) -> Vec<Instant>,
    ) -> Result<Option<Withheld>> {
        let plan = self.plan;
        let is_trusted =
            |source: SourceId| trust == Trust::All || plan[source].undeclared.is_some();
        if !plan[node].facts.needs_witness
            || !plan
                .sources
                .iter()
                .any(|source| is_trusted(source.reported_as))
        {
            return Ok(None);
        }
        let doubts = self.doubts(node)?;
        let blamed = |stretch: Interval| {
            doubts
                .overlapping(stretch)
                .filter(|&(source, _)| is_trusted(source))
        };
        let stretches = merged(
            blamed(stretch)
                .map(|(_, doubt)| doubt.meet(stretch))
                .collect(),
        );
        if stretches.is_empty() {
            return Ok(None);
        }
        let mut trusting = Evaluator {
            trust,
            ..Evaluator::new(plan, self.range, self.zone, self.budget)?
        };
        for stretch in stretches {
            let Some(reached) = tolerated(trusting.reachable(node, stretch))? else {
                continue;
            };
            for piece in super::points::chunks(
                reached.join(self.reachable(node, stretch)?),
                super::points::CHUNK * self.pace(node),
            ) {
                let both = self
                    .points(node, piece)
                    .and_then(|own| Ok((own, trusting.points(node, piece)?)));
                let points =
                    tolerated(both)?.map_or(vec![], |(own, trusted)| difference(&own, &trusted));
                if let Some((source, _)) = points
                    .first()
                    .and_then(|&first| blamed(Interval::instant(first)).next())
                {
                    return Ok(Some(Withheld { points, source }));
                }
            }
        }
        Ok(None)
    }
}

/// Those of `wanted` that `have` lacks. Both are sorted.
fn lacking(have: &[Instant], wanted: &[Instant]) -> Vec<Instant> {
    wanted
        .iter()
        .copied()
        .filter(|point| have.binary_search(point).is_err())
        .collect()
}
