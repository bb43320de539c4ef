//! Periods. Knowing that a stream repeats makes counting across millennia arithmetic,
//! and ends a search that could never succeed.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::limits;
use crate::plan::{
    Arithmetic, Counting, Move, Node, NodeId, Pick, Scalar, Sizes, Term, Variable, Window, WindowId,
};
use crate::time::{
    CYCLE_DAYS, CalendarLength, DAY, Duration, FUTURE, Grid, Interval, MIDNIGHT, PAST, REACHABLE,
    Zone, gcd,
};

const LONGEST_PERIOD: i64 = 8 * CYCLE_DAYS;

/// On each side of `odd`, everything comes again `days` dates later.
#[derive(Clone, Copy)]
pub struct Rhythm {
    pub days: i64,
    /// `None` where nothing depends on it, as for a table.
    pub zone: Option<&'static Zone>,
    /// The one time of day of a stream's points. Two different times can fall together in a gap.
    time: Option<Duration>,
    pub odd: Interval,
    /// How much a value, or a window's number, grows in one period.
    drift: i64,
}

fn agreed<T: PartialEq>(a: Option<T>, b: Option<T>) -> Option<Option<T>> {
    (a.is_none() || b.is_none() || a == b).then(|| a.or(b))
}

impl Rhythm {
    const STILL: Rhythm = Rhythm {
        days: 1,
        zone: None,
        time: None,
        odd: Interval::EMPTY,
        drift: 0,
    };

    fn of(grid: Grid) -> Option<Rhythm> {
        let Grid::Civil {
            zone, days, time, ..
        } = grid
        else {
            return None;
        };
        Rhythm {
            days,
            zone: Some(zone),
            time: Some(time),
            odd: zone.irregular,
            drift: 0,
        }
        .times(1)
    }

    fn times(self, factor: i64) -> Option<Rhythm> {
        Some(Rhythm {
            days: self
                .days
                .checked_mul(factor)
                .filter(|&days| days <= LONGEST_PERIOD)?,
            drift: self.drift.checked_mul(factor)?,
            ..self
        })
    }

    /// The period of both, with this one's drift.
    fn with(self, other: Rhythm) -> Option<Rhythm> {
        let longer = self.times(other.days / gcd(self.days, other.days))?;
        Some(Rhythm {
            zone: agreed(self.zone, other.zone)?,
            time: agreed(self.time, other.time)?,
            odd: self.odd.join(other.odd),
            ..longer
        })
    }

    /// Long enough for the drift to be a multiple of `modulus`.
    fn until_multiple(self, modulus: i64) -> Option<Rhythm> {
        self.times(modulus / gcd(self.drift, modulus))
    }

    fn odd_at(self, stretch: Interval) -> Rhythm {
        Rhythm {
            odd: self.odd.join(stretch.widen(2 * DAY)),
            ..self
        }
    }

    /// For a stage that looks this many periods to either side.
    fn reaching(self, periods: i64) -> Rhythm {
        Rhythm {
            odd: if self.odd.is_empty() {
                self.odd
            } else {
                self.odd.widen(((self.days + 2) * DAY).times(periods))
            },
            ..self
        }
    }
}

/// Like `?`, for a value that is `Result<Option<_>>`.
macro_rules! known {
    ($rhythm:expr) => {
        match $rhythm {
            Some(rhythm) => rhythm,
            None => return Ok(None),
        }
    };
}

impl Evaluator<'_> {
    /// All of time, less each end in which a whole period has no point.
    pub(super) fn without_silence(&mut self, node: NodeId) -> Result<Interval> {
        let Some(Rhythm { days, odd, .. }) = self.rhythm(node)? else {
            return Ok(Interval::ALL);
        };
        let period = (days + 2) * DAY;
        let odd = if odd.is_empty() { Interval::EMPTY } else { odd };
        let mut is_silent = |stretch: Interval| match REACHABLE
            .encloses(stretch)
            .then(|| self.first_in(node, stretch))
        {
            Some(Err(fault)) if fault.is_limit() && !fault.is(&limits::OUT_OF_REACH) => Err(fault),
            found => Ok(matches!(found, Some(Ok(None)))),
        };
        Ok(Interval::new(
            if is_silent(Interval::new(odd.start - period, odd.start))? {
                odd.start
            } else {
                PAST
            },
            if is_silent(Interval::new(odd.end, odd.end + period))? {
                odd.end
            } else {
                FUTURE
            },
        ))
    }

    pub(super) fn rhythm(&mut self, node: NodeId) -> Result<Option<Rhythm>> {
        if let Some(rhythm) = self.state(node).rhythm {
            return Ok(rhythm);
        }
        let rhythm = self.descend(cost::VISIT, |evaluator| evaluator.rhythm_by_kind(node))?;
        self.state(node).rhythm = Some(rhythm);
        Ok(rhythm)
    }

    fn rhythm_by_kind(&mut self, node: NodeId) -> Result<Option<Rhythm>> {
        let item = self.plan[node].item;
        let hull = self.hull(node)?;
        if hull.is_bounded() {
            return Ok(Some(if hull.is_empty() {
                Rhythm::STILL
            } else {
                Rhythm::STILL.odd_at(hull)
            }));
        }
        let inner = known!(
            item.input()
                .map_or(Ok(Some(Rhythm::STILL)), |input| self.rhythm(input))?
        );
        Ok(match item {
            Node::Ticks { grid, from: PAST } => Rhythm::of(grid),
            Node::Ticks { grid, from } => {
                Rhythm::of(grid).map(|rhythm| rhythm.odd_at(Interval::instant(from)))
            }
            Node::Pattern { grid, length, .. } => known!(Rhythm::of(grid)).times(length.into()),
            Node::Set(_, a, b) => known!(self.rhythm(a)?).with(known!(self.rhythm(b)?)),
            Node::Filter { test, variable, .. } => {
                inner.with(known!(self.steady(test, variable, true)?))
            }
            Node::Select {
                window,
                pick: Pick::Last | Pick::Nth(Scalar::Constant(_)),
                ..
            } => inner
                .with(known!(self.window_rhythm(window)?))
                .map(|rhythm| rhythm.reaching(1)),
            Node::Move { how, .. } => self.moved_rhythm(how, inner)?,
            Node::At { input, ticks, .. } if !self.plan[input].facts.partial => {
                known!(Rhythm::of(ticks)).with(Rhythm {
                    time: None,
                    ..inner.reaching(1)
                })
            }
            Node::Count {
                rule: Counting::Stride,
                count: every,
                anchor: from,
                ..
            } => inner
                .odd_at(Interval::instant(self.instant(from)?))
                .times(known!(every.integer())),
            Node::Claim { .. } => Some(inner),
            Node::Table { .. }
            | Node::Points(_)
            | Node::Choose { .. }
            | Node::Sessions(..)
            | Node::Count { .. } => None,
            Node::Select { .. } | Node::Segment { .. } | Node::Members { .. } | Node::At { .. } => {
                None
            }
        })
    }

    fn moved_rhythm(&mut self, how: Move, inner: Rhythm) -> Result<Option<Rhythm>> {
        Ok(match how {
            Move::Snap { window, .. } => {
                inner
                    .with(known!(self.window_rhythm(window)?))
                    .map(|rhythm| Rhythm {
                        time: Some(MIDNIGHT),
                        ..rhythm.reaching(1)
                    })
            }
            Move::Roll {
                axis, within: None, ..
            } => inner
                .with(known!(self.rhythm(axis)?))
                .map(|rhythm| rhythm.reaching(2)),
            Move::Along { axis, by, .. } => known!(inner.with(known!(self.rhythm(axis)?)))
                .reaching(known!(by.integer()).abs() + 1)
                .into(),
            Move::ByWindows { window, by, .. } => match self.plan[window].item {
                Window::Grid(grid) if grid.of_days().is_some() && inner.time == Some(MIDNIGHT) => {
                    known!(inner.with(known!(Rhythm::of(grid))))
                        .reaching(known!(by.integer()).abs() + 1)
                        .into()
                }
                _ => None,
            },
            Move::Advance {
                zone,
                unit: CalendarLength::Days(days),
                by,
                ..
            } if inner.time == Some(MIDNIGHT) => {
                let distance = known!(by.integer()).saturating_mul(days).saturating_abs();
                known!(inner.with(known!(Rhythm::of(Grid::daily(zone, MIDNIGHT)))))
                    .reaching(distance.saturating_add(1))
                    .into()
            }
            Move::Roll {
                axis,
                within: Some(window),
                ..
            } => {
                let both = known!(inner.with(known!(self.rhythm(axis)?)));
                both.with(known!(self.window_rhythm(window)?))
                    .map(|rhythm| rhythm.reaching(2))
            }
            Move::Advance {
                zone,
                unit: CalendarLength::Months(months),
                by,
            } if inner.time == Some(MIDNIGHT) => {
                let cycles = known!(by.integer()).saturating_mul(months).saturating_abs() / 4800;
                let days = known!(Rhythm::of(Grid::daily(zone, MIDNIGHT)));
                known!(inner.with(known!(days.times(CYCLE_DAYS))))
                    .reaching(cycles + 1)
                    .into()
            }
            Move::Advance { .. } | Move::Rebase { .. } => None,
        })
    }

    /// With the number of windows in a period as its drift.
    fn window_rhythm(&mut self, window: WindowId) -> Result<Option<Rhythm>> {
        self.descend(cost::VISIT, |evaluator| {
            Ok(match evaluator.plan[window].item {
                Window::Grid(grid) if grid.zone_of_day_starts().is_some() => {
                    Rhythm::of(grid).map(|rhythm| Rhythm {
                        time: None,
                        drift: 1,
                        ..rhythm
                    })
                }
                Window::Months(zone) => {
                    Rhythm::of(Grid::daily(zone, MIDNIGHT)).map(|rhythm| Rhythm {
                        days: CYCLE_DAYS,
                        time: None,
                        drift: 4800,
                        ..rhythm
                    })
                }
                Window::Group {
                    unit,
                    sizes: Sizes::Repeating(sizes),
                    ..
                } => {
                    let total = sizes.iter().sum();
                    let rhythm =
                        known!(known!(evaluator.window_rhythm(unit)?).until_multiple(total));
                    Some(Rhythm {
                        drift: rhythm.drift / total * sizes.len() as i64,
                        ..rhythm
                    })
                }
                _ => None,
            })
        })
    }

    /// After how many numbers a rule on a window's number repeats.
    pub(super) fn rule_period(&mut self, rule: Scalar, variable: Variable) -> Result<Option<i64>> {
        Ok(self
            .steady(rule, variable, false)?
            .map(|rhythm| rhythm.days))
    }

    pub(super) fn steady(
        &mut self,
        value: Scalar,
        variable: Variable,
        of_points: bool,
    ) -> Result<Option<Rhythm>> {
        Ok(self
            .term_rhythm(value, variable, of_points)?
            .filter(|rhythm| rhythm.drift == 0))
    }

    /// The variable is a point, or else a number that grows by one a "day".
    fn term_rhythm(
        &mut self,
        value: Scalar,
        variable: Variable,
        of_points: bool,
    ) -> Result<Option<Rhythm>> {
        let facts = self.plan.facts_of(value);
        let Some(term) = self
            .plan
            .term_of(value)
            .filter(|_| facts.free >> variable & 1 == 1)
        else {
            return Ok(Some(Rhythm::STILL));
        };
        if facts.partial
            || term
                .streams()
                .any(|stream| self.plan[stream].facts.free != 0)
            || term
                .windows()
                .any(|window| self.plan[window].facts.free != 0)
        {
            return Ok(None);
        }
        let is_point =
            |point| of_points && self.plan.term_of(point) == Some(Term::Variable(variable));
        self.descend(cost::VISIT, |evaluator| {
            Ok(match term {
                Term::Variable(_) => (!of_points).then_some(Rhythm {
                    drift: 1,
                    ..Rhythm::STILL
                }),
                Term::Compare(_, point, limit) if is_point(point) => {
                    Some(Rhythm::STILL.odd_at(Interval::instant(known!(limit.instant()))))
                }
                Term::Ordinal { window, point } if is_point(point) => {
                    evaluator.window_rhythm(window)?
                }
                Term::OrdinalIn {
                    unit, frame, point, ..
                } if is_point(point) => Rhythm::STILL
                    .with(known!(evaluator.window_rhythm(unit)?))
                    .zip(evaluator.window_rhythm(frame)?)
                    .and_then(|(a, b)| Some(a.with(b)?.reaching(1))),
                Term::Coincides {
                    stream,
                    window,
                    point,
                } if is_point(point) => Rhythm {
                    time: None,
                    ..known!(evaluator.rhythm(stream)?)
                }
                .with(known!(evaluator.window_rhythm(window)?))
                .map(|rhythm| rhythm.reaching(1)),
                _ if term.windows().next().is_some() || term.streams().next().is_some() => None,
                Term::Arithmetic(operator, a, b) => {
                    let x = known!(evaluator.term_rhythm(a, variable, of_points)?);
                    let y = known!(evaluator.term_rhythm(b, variable, of_points)?);
                    combined(
                        operator,
                        (known!(x.with(y)), a.integer()),
                        (known!(y.with(x)), b.integer()),
                    )
                }
                _ => {
                    let mut operands = vec![];
                    term.for_each_operand(|operand| operands.push(operand));
                    let mut rhythm = Rhythm::STILL;
                    for operand in operands {
                        rhythm = known!(
                            rhythm.with(known!(evaluator.steady(operand, variable, of_points)?))
                        );
                    }
                    Some(rhythm)
                }
            })
        })
    }
}

/// Both sides are over one period, each with its value if that is a constant.
fn combined(
    operator: Arithmetic,
    (a, left): (Rhythm, Option<i64>),
    (b, right): (Rhythm, Option<i64>),
) -> Option<Rhythm> {
    let drift = match (operator, left, right) {
        _ if a.drift == 0 && b.drift == 0 => 0,
        (Arithmetic::Add, ..) => a.drift.checked_add(b.drift)?,
        (Arithmetic::Subtract, ..) => a.drift.checked_sub(b.drift)?,
        (Arithmetic::Multiply, Some(factor), _) => b.drift.checked_mul(factor)?,
        (Arithmetic::Multiply, _, Some(factor)) => a.drift.checked_mul(factor)?,
        (Arithmetic::Mod | Arithmetic::Div, _, Some(divisor @ 1..)) => {
            let longer = a.until_multiple(divisor)?;
            return Some(Rhythm {
                drift: if operator == Arithmetic::Mod {
                    0
                } else {
                    longer.drift / divisor
                },
                ..longer
            });
        }
        _ => return None,
    };
    Some(Rhythm { drift, ..a })
}
