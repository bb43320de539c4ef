//! What is known of each part of a plan without evaluating it.

use super::term::EXACT;
use super::{
    Arithmetic, Counting, Move, Node, NodeId, Pick, Plan, Scalar, Sizes, SourceId, Term, Variable,
    Window,
};
use crate::syntax::ast::Combinator;
use crate::time::{DAY, Duration, Interval, MILLISECOND};

/// What is known of an entry of the plan without evaluating it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub depth: u32,
    /// One bit for each variable that it reads and does not bind.
    pub free: u32,
    /// It may depend on data that covers only part of time.
    pub partial: bool,
    /// The witness rule may keep points out of it.
    pub needs_witness: bool,
    /// A stream's points at a day's start are whole days, not times.
    pub dated: bool,
    /// A term may be refused for some point; a window may be missing at some point.
    pub fallible: bool,
    /// A stream's points all come from tables.
    pub tabular: bool,
    /// The usual distance between a stream's points, or a window's usual length. Only speed depends on it.
    pub pace: Duration,
    /// A term's value is a whole number from the first to the second.
    pub bounds: Option<(i64, i64)>,
    /// A stream that ends a row of shifts is one shift, of this stream by so many steps.
    pub joined: Option<(NodeId, i32)>,
}

/// No instant in reachable time, and so no window number, is further from 0.
const ANY_ORDINAL: (i64, i64) = (-(1 << 50), 1 << 50);
const LONGEST_PACE: Duration = DAY.times(4000);

impl Facts {
    pub fn reads(self, variable: Variable) -> bool {
        u64::from(self.free) >> variable & 1 == 1
    }

    /// What any user of `part` inherits from it.
    fn using(self, part: Facts) -> Facts {
        Facts {
            depth: self.depth.max(part.depth + 1),
            free: self.free | part.free,
            partial: self.partial | part.partial,
            needs_witness: self.needs_witness | part.needs_witness,
            ..self
        }
    }

    fn binding(self, variable: Variable) -> Facts {
        Facts {
            free: self.free & !(1 << variable),
            ..self
        }
    }

    fn paced(self, pace: Duration) -> Facts {
        Facts {
            pace: pace.clamp(MILLISECOND, LONGEST_PACE),
            ..self
        }
    }
}

impl Plan<'_> {
    pub fn facts_of(&self, scalar: Scalar) -> Facts {
        match scalar {
            Scalar::Term(id) => self[id].facts,
            Scalar::Constant(_) => Facts {
                bounds: scalar.integer().map(|value| (value, value)),
                ..Facts::default()
            },
        }
    }

    fn is_partial(&self, source: SourceId) -> bool {
        self[source].covered != [Interval::ALL]
    }

    pub(super) fn node_facts(&self, node: Node) -> Facts {
        let facts = self.inherited_facts(node);
        let is_withholding = matches!(node, Node::At { input, .. } if self[input].facts.partial);
        Facts {
            dated: self.is_dated(node),
            joined: self.joined_shift(node),
            needs_witness: facts.needs_witness || is_withholding,
            ..facts
        }
    }

    fn is_dated(&self, node: Node) -> bool {
        let dated = |node: NodeId| self[node].facts.dated;
        match node {
            Node::Ticks { grid, .. } | Node::Pattern { grid, .. } => {
                grid.zone_of_day_starts().is_some()
            }
            Node::Table { dated, .. } => dated,
            Node::Points(_) => true,
            Node::At { .. } | Node::Sessions(..) => false,
            Node::Set(Combinator::Union, a, b)
            | Node::Choose {
                then: a,
                otherwise: b,
                ..
            } => dated(a) || dated(b),
            Node::Move { input, how } => match how {
                Move::Snap { window } => self[window].facts.dated,
                Move::ByWindows { window, .. } => dated(input) && self[window].facts.dated,
                Move::Rebase { .. } => true,
                Move::Roll { .. } | Move::Along { .. } | Move::Advance { .. } => dated(input),
            },
            Node::Set(..)
            | Node::Filter { .. }
            | Node::Select { .. }
            | Node::Segment { .. }
            | Node::Members { .. }
            | Node::Count { .. }
            | Node::Claim { .. } => node.narrows().is_some_and(dated),
        }
    }

    fn inherited_facts(&self, node: Node) -> Facts {
        let of = |scalar| self.facts_of(scalar);
        let leaf = Facts::default().paced(DAY);
        let base = node
            .input()
            .map_or(leaf, |input| self[input].facts.using(self[input].facts));
        let pair = |a: super::NodeId, b: super::NodeId| {
            let a = self[a].facts;
            let b = self[b].facts;
            (
                leaf.using(a).using(b).paced(a.pace.min(b.pace)),
                a.tabular,
                b.tabular,
            )
        };
        match node {
            Node::Ticks { grid, .. } | Node::Pattern { grid, .. } => leaf.paced(grid.step()),
            Node::Table { source, .. } => Facts {
                tabular: true,
                partial: source.is_some_and(|source| self.is_partial(source)),
                ..leaf
            },
            Node::Points(points) => points.iter().fold(
                Facts {
                    tabular: true,
                    ..leaf
                },
                |facts, &point| facts.using(of(point)),
            ),
            Node::Set(_, a, b)
            | Node::Choose {
                then: a,
                otherwise: b,
                ..
            } => {
                let (facts, left, right) = pair(a, b);
                match node {
                    Node::Set(Combinator::Intersect, ..) => Facts {
                        tabular: left || right,
                        ..facts
                    }
                    .paced(self[a].facts.pace.max(self[b].facts.pace)),
                    Node::Set(Combinator::Except, ..) => Facts {
                        tabular: left,
                        ..facts
                    }
                    .paced(self[a].facts.pace),
                    Node::Choose { test, .. } => Facts {
                        tabular: left && right,
                        ..facts
                    }
                    .using(of(test)),
                    _ => Facts {
                        tabular: left && right,
                        ..facts
                    },
                }
            }
            Node::Filter { test, variable, .. } => base.using(of(test).binding(variable)),
            Node::Select { window, .. }
            | Node::Move {
                how: Move::Snap { window, .. },
                ..
            }
            | Node::At { days: window, .. } => {
                let facts = base
                    .using(self[window].facts)
                    .paced(base.pace.max(self[window].facts.pace));
                if let Node::Select {
                    pick: Pick::Nth(n), ..
                } = node
                {
                    facts.using(of(n))
                } else {
                    facts
                }
            }
            Node::Segment { window, .. } | Node::Members { window, .. } => {
                base.using(self[window].facts)
            }
            Node::Move { how, .. } => {
                let parts = [
                    how.axis().map(|axis| self[axis].facts),
                    how.window().map(|window| self[window].facts),
                    how.steps().map(of),
                ];
                parts.into_iter().flatten().fold(base, Facts::using)
            }
            Node::Count {
                rule: Counting::Stride,
                count: every,
                anchor: from,
                ..
            } => base
                .using(of(every))
                .using(of(from))
                .paced(base.pace.times(every.integer().unwrap_or(1))),
            Node::Count {
                rule: Counting::Take | Counting::TakeLast,
                count,
                anchor,
                ..
            } => {
                let is_few = count.integer().is_some_and(|count| count <= 10_000);
                base.using(of(count)).using(of(anchor)).paced(if is_few {
                    base.pace.max(DAY)
                } else {
                    base.pace
                })
            }
            Node::Claim { source, .. } => Facts {
                partial: self.is_partial(source),
                ..base
            },
            Node::Sessions(_, sessions) => pair(sessions.sole_opens, sessions.sole_closes)
                .0
                .using(self[sessions.business_days].facts),
        }
    }

    pub(super) fn window_facts(&self, window: Window) -> Facts {
        let none = Facts::default();
        match window {
            Window::Grid(grid) => Facts {
                dated: grid.zone_of_day_starts().is_some(),
                ..none.paced(grid.step())
            },
            Window::Months(_) => Facts {
                dated: true,
                ..none.paced(30 * DAY)
            },
            Window::Group {
                unit,
                sizes,
                zero,
                phase,
            } => {
                let unit = self[unit].facts;
                let facts = unit
                    .using(unit)
                    .using(self.facts_of(zero))
                    .using(self.facts_of(phase));
                match sizes {
                    Sizes::Repeating(sizes) => facts.paced(unit.pace.times(sizes[0])),
                    Sizes::Computed { size, variable } => {
                        facts.using(self.facts_of(size).binding(variable))
                    }
                }
            }
            Window::Split {
                parent,
                unit,
                count,
                widths,
                variable,
                ..
            } => {
                let parent = self[parent].facts;
                let unit = self[unit].facts;
                let facts = Facts {
                    fallible: parent.fallible || unit.fallible,
                    ..unit
                }
                .using(parent)
                .using(unit);
                widths.iter().chain([&count]).fold(facts, |facts, &width| {
                    facts.using(self.facts_of(width).binding(variable))
                })
            }
            Window::Segments {
                markers,
                clip,
                occupied,
                ..
            } => {
                let markers = self[markers].facts;
                let facts = Facts {
                    fallible: !clip || occupied.is_some(),
                    ..markers
                }
                .using(markers);
                occupied.map_or(facts, |input| facts.using(self[input].facts))
            }
        }
    }

    pub(super) fn term_facts(&self, term: Term) -> Facts {
        let mut facts = Facts::default();
        let mut reads = |part: Facts, may_fail: bool| {
            facts = Facts {
                fallible: facts.fallible || may_fail,
                ..facts.using(part)
            }
        };
        term.for_each_operand(|operand| {
            reads(self.facts_of(operand), self.facts_of(operand).fallible)
        });
        term.windows()
            .for_each(|window| reads(self[window].facts, self[window].facts.fallible));
        term.streams()
            .for_each(|stream| reads(self[stream].facts, false));
        let bounds = |scalar| self.facts_of(scalar).bounds;
        let hull = |a: (i64, i64), b: (i64, i64)| (a.0.min(b.0), a.1.max(b.1));
        let (bounds, may_fail) = match term {
            Term::Variable(variable) => {
                return Facts {
                    free: 1 << variable,
                    bounds: Some(ANY_ORDINAL),
                    ..facts
                };
            }
            Term::Arithmetic(operator, a, b) => {
                let result = bounds(a)
                    .zip(bounds(b))
                    .and_then(|(a, b)| arithmetic_bounds(operator, a, b));
                (result, result.is_none())
            }
            Term::If(_, a, b) => (bounds(a).zip(bounds(b)).map(|(a, b)| hull(a, b)), false),
            Term::Item { items, index } => (
                items
                    .iter()
                    .map(|&item| bounds(item))
                    .reduce(|a, b| Some(hull(a?, b?)))
                    .flatten(),
                !bounds(index).is_some_and(|(low, high)| low >= 0 && high < items.len() as i64),
            ),
            Term::Position { items, .. } => (Some((1, items.len() as i64)), true),
            Term::Ordinal { window, .. } => (Some(self.ordinal_bounds(window)), false),
            Term::OrdinalIn {
                unit, frame, tick, ..
            } => (
                Some((
                    1,
                    self.units_in(frame, unit)
                        .map_or(ANY_ORDINAL.1, |(_, most)| most),
                )),
                tick.is_some() || !self.proves_nesting(unit, frame),
            ),
            Term::WindowStart { .. } => (Some(ANY_ORDINAL), false),
            Term::Row { table, .. } => match self[table].item {
                Node::Table { points, .. } => {
                    (Some((0, points.len().saturating_sub(1) as i64)), true)
                }
                _ => (None, true),
            },
            _ => (Some((0, 1)), false),
        };
        let is_withholding =
            matches!(term, Term::Coincides { .. } | Term::IsOpen { .. }) && facts.partial;
        Facts {
            bounds,
            fallible: facts.fallible || may_fail,
            needs_witness: facts.needs_witness || is_withholding,
            ..facts
        }
    }

    fn ordinal_bounds(&self, window: super::WindowId) -> (i64, i64) {
        match self[window].item {
            Window::Months(_) => (-(1 << 26), 1 << 26),
            Window::Grid(grid) if grid.step() >= DAY => (-(1 << 30), 1 << 30),
            Window::Group {
                unit, zero, phase, ..
            } if matches!(self[unit].item, Window::Months(_))
                && [zero, phase]
                    .iter()
                    .all(|part| part.integer().is_some_and(|part| part.abs() < 1 << 24)) =>
            {
                (-(1 << 27), 1 << 27)
            }
            _ => ANY_ORDINAL,
        }
    }
}

fn arithmetic_bounds(operator: Arithmetic, a: (i64, i64), b: (i64, i64)) -> Option<(i64, i64)> {
    match operator {
        Arithmetic::Divide => None,
        Arithmetic::Mod => (b.0 > 0).then_some((0, b.1 - 1)),
        Arithmetic::Div if b.0 <= 0 => None,
        _ => {
            let mut range = (EXACT, -EXACT);
            for (x, y) in [(a.0, b.0), (a.0, b.1), (a.1, b.0), (a.1, b.1)] {
                let corner = operator.apply(x as f64, y as f64)?;
                range = (range.0.min(corner), range.1.max(corner));
            }
            Some((range.0 as i64, range.1 as i64))
        }
    }
}
