//! `segmentBy`: windows cut by the points of another stream.

use super::value::{Env, Labels, Level, Stream};
use super::{Checker, Seen};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::windows as codes;
use crate::plan::{LabelCheck, Node, Type, Window, WindowId};
use crate::syntax::ast::{Expr, ExprKind, MemberKey, Stage};
use crate::time::{Day, Grid, Instant, PAST};

impl<'a> Checker<'a> {
    pub(super) fn segment_by(
        &mut self,
        input: Stream<'a>,
        stage: &Stage<'a>,
        env: Env<'a>,
    ) -> Result<Stream<'a>> {
        let edges = self
            .required_named(stage, "edges")
            .and_then(|edges| self.option(edges, &["clip", "drop", "error"], env));
        let empties = self
            .required_named(stage, "empties")
            .and_then(|empties| self.option(empties, &["keep", "drop", "error"], env));
        let (edges, empties) = self.both(edges, empties)?;
        let markers = self.stream(self.required(stage, 0)?, env)?;
        self.saw(Seen::Markers {
            span: self.site,
            points: input.flow(),
            markers: markers.flow(),
        });

        // A plan made for `why` leaves filters as they are written, yet its weeks are the same windows.
        let simplest = match self.plan[markers.node].item {
            Node::Filter {
                input,
                test,
                variable,
            } if let Some(pattern) = self.pattern(input, test, variable) => pattern,
            markers => markers,
        };
        let markers = if let Node::Ticks { .. } = simplest {
            markers.on(self.node(simplest))
        } else {
            markers
        };
        let may_be_empty = empties != "keep" && !self.plan.proves_subset(markers.node, input.node);
        let epoch = match env.scope.member(MemberKey::Tz) {
            _ if !markers.endless => None,
            Some(_) => Some(self.epoch(env.scope)?),
            None => Some(
                markers
                    .align
                    .tz()
                    .map_or(Instant::EPOCH, |tz| tz.zone.day_start(Day(0))),
            ),
        };
        let (window, node) = match (simplest, epoch) {
            (Node::Ticks { grid, from: PAST }, Some(epoch))
                if !may_be_empty && has_every_tick(grid) =>
            {
                (
                    self.window(Window::Grid(grid.renumbered(grid.number(epoch)))),
                    input.node,
                )
            }
            _ => {
                let occupied =
                    (empties == "drop" && (may_be_empty || edges == "clip")).then_some(input.node);
                let window = self.window(Window::Segments {
                    markers: markers.node,
                    clip: edges == "clip",
                    occupied,
                    epoch,
                });
                let forbid_empties =
                    empties == "error" && (may_be_empty || edges == "clip" && !input.endless);
                (
                    window,
                    self.node(Node::Segment {
                        input: input.node,
                        window,
                        drop_edges: edges == "drop",
                        forbid_edges: edges == "error",
                        forbid_empties,
                    }),
                )
            }
        };

        let labels = match stage.named("labels") {
            None => self.computed_labels(stage, env)?,
            Some(_) if stage.named("label").is_some() => {
                return Err(codes::LABELS_CONFLICT.at(self.site).with("label:"));
            }
            Some(_) if edges == "clip" => {
                return Err(codes::LABELS_CONFLICT.at(self.site).with("edges: clip"));
            }
            Some(_) if empties == "drop" => {
                return Err(codes::LABELS_CONFLICT.at(self.site).with("empties: drop"));
            }
            Some(_) if markers.endless => return Err(codes::LABELS_NEED_TABLE.at(self.site)),
            Some(list) => self.listed_labels(list, window, env)?,
        };
        let stream = self.with_level(
            input.on(node),
            Level {
                name: None,
                window,
                grain: markers.align,
                labels,
            },
        )?;
        Ok(Stream {
            segmented: true,
            ..stream
        })
    }

    fn listed_labels(
        &mut self,
        list: &'a Expr<'a>,
        window: WindowId,
        env: Env<'a>,
    ) -> Result<Labels<'a>> {
        let (labels, count, anchor) = match list.kind {
            ExprKind::CycleLabels(items, anchor) => {
                let (items, kind) = self.label_list(items, env)?;
                let anchor = self.scalar(anchor, Type::Point, env)?;
                (
                    Labels::Cyclic {
                        items,
                        kind,
                        anchor,
                    },
                    None,
                    Some(anchor),
                )
            }
            _ => self
                .label_list(list, env)
                .map(|(items, kind)| (Labels::Listed(items, kind), Some(items.len()), None))?,
        };
        self.plan.label_checks.push(LabelCheck {
            span: self.blame(list.span),
            window,
            count,
            anchor,
        });
        Ok(labels)
    }
}

/// A tick on a skipped date is no marker, so its window would merge with the one before.
fn has_every_tick(grid: Grid) -> bool {
    match grid {
        Grid::Civil {
            zone,
            days,
            first_day,
            ..
        } => zone
            .skipped_days
            .iter()
            .all(|&day| (day - first_day) % days != 0),
        Grid::Elapsed { .. } => true,
    }
}
