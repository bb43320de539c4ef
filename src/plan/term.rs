//! Values computed from a point or a window's number. Every value is a float: a truth is 0 or 1,
//! a text its index in the plan, a point its milliseconds.

use super::{NodeId, Sessions, TermId, Variable, WindowId};
use crate::time::{Duration, Instant};

/// What a scalar's number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Truth,
    Text,
    Point,
}

/// A number, truth, text or point. A constant holds the bits of an `f64`, so that it can be hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// The float's bits.
    Constant(u64),
    Term(TermId),
}

impl Scalar {
    pub fn of(value: f64) -> Scalar {
        // Adding zero turns -0 into 0, so that equal values have equal bits.
        Scalar::Constant((value + 0.0).to_bits())
    }

    pub fn whole(value: i64) -> Scalar {
        Scalar::of(value as f64)
    }

    pub fn point(at: Instant) -> Scalar {
        Scalar::of(at.to_value())
    }

    /// A point that is known before evaluation.
    pub fn instant(self) -> Option<Instant> {
        self.integer().map(Instant)
    }

    pub fn constant(self) -> Option<f64> {
        match self {
            Scalar::Constant(bits) => Some(f64::from_bits(bits)),
            Scalar::Term(_) => None,
        }
    }

    pub fn integer(self) -> Option<i64> {
        self.constant()
            .filter(|&value| value as i64 as f64 == value)
            .map(|value| value as i64)
    }
}

/// A scalar that is computed during evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term<'a> {
    Variable(Variable),
    Arithmetic(Arithmetic, Scalar, Scalar),
    Compare(Comparison, Scalar, Scalar),
    /// Whether a whole number from 0 to 63 is a bit of `mask`.
    Among {
        subject: Scalar,
        mask: u64,
    },
    Not(Scalar),
    And(Scalar, Scalar),
    Or(Scalar, Scalar),
    If(Scalar, Scalar, Scalar),
    Item {
        items: &'a [Scalar],
        index: Scalar,
    },
    /// Where a value stands among constants, from 1.
    Position {
        items: &'a [Scalar],
        value: Scalar,
    },
    Ordinal {
        window: WindowId,
        point: Scalar,
    },
    /// `tick` is the step and one tick of the grid on which the frame must start, where units are cut in elapsed time.
    OrdinalIn {
        unit: WindowId,
        frame: WindowId,
        point: Scalar,
        tick: Option<(Duration, Instant)>,
    },
    WindowStart {
        window: WindowId,
        point: Scalar,
    },
    /// Where a point stands in a table, from 0.
    Row {
        table: NodeId,
        point: Scalar,
    },
    Coincides {
        stream: NodeId,
        window: WindowId,
        point: Scalar,
    },
    IsOpen {
        sessions: &'a Sessions,
        point: Scalar,
    },
}

/// An operator on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
    Div,
}

/// Beyond this, floats skip whole numbers.
pub const EXACT: f64 = 9_007_199_254_740_992.0;

impl Arithmetic {
    /// `None` for a division by zero, or a result too large to be exact. NaN passes through.
    #[inline]
    pub fn apply(self, a: f64, b: f64) -> Option<f64> {
        let result = match self {
            Arithmetic::Add => a + b,
            Arithmetic::Subtract => a - b,
            Arithmetic::Multiply => a * b,
            _ if b == 0.0 && !a.is_nan() => return None,
            Arithmetic::Divide => a / b,
            // Small whole numbers are the usual case, and integer division is several times quicker.
            Arithmetic::Mod if is_small(a) && is_small(b) && b > 0.0 => {
                (a as i32).rem_euclid(b as i32).into()
            }
            Arithmetic::Div if is_small(a) && is_small(b) && b > 0.0 => {
                (a as i32).div_euclid(b as i32).into()
            }
            Arithmetic::Mod => (a % b + b) % b,
            Arithmetic::Div => (a / b).floor(),
        };
        if result.abs() >= EXACT {
            None
        } else {
            Some(result)
        }
    }

    pub fn divides(self) -> bool {
        matches!(self, Arithmetic::Divide | Arithmetic::Mod | Arithmetic::Div)
    }
}

#[inline]
fn is_small(value: f64) -> bool {
    f64::from(value as i32) == value
}

/// An operator that gives a truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    #[inline]
    pub fn holds(self, a: f64, b: f64) -> bool {
        match self {
            Comparison::Equal => a == b,
            Comparison::Unequal => a != b,
            Comparison::Less => a < b,
            Comparison::AtMost => a <= b,
            Comparison::Greater => a > b,
            Comparison::AtLeast => a >= b,
        }
    }

    /// The same test with its sides exchanged.
    pub fn mirrored(self) -> Comparison {
        match self {
            Comparison::Less => Comparison::Greater,
            Comparison::AtMost => Comparison::AtLeast,
            Comparison::Greater => Comparison::Less,
            Comparison::AtLeast => Comparison::AtMost,
            same => same,
        }
    }
}

impl Term<'_> {
    /// Calls `visit` on each value that this one is computed from.
    pub fn for_each_operand(self, mut visit: impl FnMut(Scalar)) {
        use Term::*;
        match self {
            Variable(_) => {}
            Among { subject: a, .. } | Not(a) | Position { value: a, .. } => visit(a),
            Ordinal { point, .. }
            | OrdinalIn { point, .. }
            | WindowStart { point, .. }
            | Row { point, .. }
            | Coincides { point, .. }
            | IsOpen { point, .. } => visit(point),
            Arithmetic(_, a, b) | Compare(_, a, b) | And(a, b) | Or(a, b) => {
                [a, b].into_iter().for_each(visit)
            }
            If(a, b, c) => [a, b, c].into_iter().for_each(visit),
            Item { items, index } => items.iter().copied().chain([index]).for_each(visit),
        }
    }

    /// The point that it reads a value off.
    pub fn point(self) -> Option<Scalar> {
        use Term::*;
        match self {
            Ordinal { point, .. }
            | OrdinalIn { point, .. }
            | WindowStart { point, .. }
            | Row { point, .. }
            | Coincides { point, .. }
            | IsOpen { point, .. } => Some(point),
            _ => None,
        }
    }

    /// The windows that it reads itself.
    pub fn windows(self) -> impl Iterator<Item = WindowId> {
        let windows = match self {
            Term::Ordinal { window, .. }
            | Term::WindowStart { window, .. }
            | Term::Coincides { window, .. } => [Some(window), None],
            Term::OrdinalIn { unit, frame, .. } => [Some(unit), Some(frame)],
            _ => [None, None],
        };
        windows.into_iter().flatten()
    }

    /// The streams that it reads itself.
    pub fn streams(self) -> impl Iterator<Item = NodeId> {
        let streams = match self {
            Term::Row { table: stream, .. } | Term::Coincides { stream, .. } => {
                [Some(stream), None, None]
            }
            Term::IsOpen { sessions, .. } => [
                sessions.sole_opens,
                sessions.sole_closes,
                sessions.business_days,
            ]
            .map(Some),
            _ => [None; 3],
        };
        streams.into_iter().flatten()
    }
}
