//! Values, computed a column at a time. NaN marks a row that ran out of data; nothing more is read for it.

use super::Evaluator;
use super::annotations::Layer;
use super::survey::Survey;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, types};
use crate::plan::{Arithmetic, Comparison, Scalar, Term, TermId, Variable};
use crate::time::Instant;

/// The values that one variable takes, one for each row.
#[derive(Clone, Copy)]
pub struct Rows<'r> {
    pub variable: Variable,
    pub values: &'r [f64],
    /// A point that has no label gives NaN, not a refusal.
    pub lenient: bool,
    pub survey: Option<&'r Survey>,
}

impl<'r> Rows<'r> {
    pub fn of(variable: Variable, values: &'r [f64]) -> Rows<'r> {
        Rows {
            variable,
            values,
            lenient: false,
            survey: None,
        }
    }

    /// The annotations in which a row runs out of data.
    pub fn layer(self) -> Layer {
        self.survey.map_or(Layer::Language, |survey| survey.layer)
    }
}

/// No predicate binds this, so every variable is read from its enclosing predicate.
pub const NO_VARIABLE: Variable = 32;

#[inline]
fn truth(holds: bool, of: f64) -> f64 {
    if of.is_nan() {
        of
    } else {
        f64::from(u8::from(holds))
    }
}

impl Evaluator<'_> {
    pub(super) fn column(
        &mut self,
        value: Scalar,
        variable: Variable,
        values: &[f64],
    ) -> Result<Vec<f64>> {
        self.over(value, Rows::of(variable, values))
    }

    /// The label of each point, or NaN where it has none.
    pub fn labels(&mut self, label: Scalar, points: &[Instant]) -> Result<Vec<f64>> {
        let values: Vec<f64> = points.iter().map(|point| point.to_value()).collect();
        self.over(
            label,
            Rows {
                lenient: true,
                ..Rows::of(0, &values)
            },
        )
    }

    /// A stage's argument. Here there is no point to drop, so running out of data is a refusal.
    pub(super) fn value(&mut self, value: Scalar) -> Result<f64> {
        let Scalar::Term(id) = value else {
            return Ok(value.constant().unwrap_or_default());
        };
        let value = self.column(value, NO_VARIABLE, &[0.0])?[0];
        if value.is_nan() {
            Err(data::UNCOVERED_VALUE.at(self.plan[id].span))
        } else {
            Ok(value)
        }
    }

    pub(super) fn instant(&mut self, point: Scalar) -> Result<Instant> {
        self.value(point).map(Instant::of_value)
    }

    pub(super) fn instants(&mut self, points: &[Scalar]) -> Result<Vec<Instant>> {
        self.budget.spend(cost::VALUE_LOADED * points.len())?;
        points.iter().map(|&point| self.instant(point)).collect()
    }

    #[inline]
    pub fn whole(&mut self, number: Scalar, least: i64) -> Result<i64> {
        match self.value(number)? {
            value if value as i64 as f64 != value => Err(types::NOT_WHOLE.nowhere().with(value)),
            value if (value as i64) < least => {
                Err(types::TOO_SMALL.nowhere().with(value).with(least))
            }
            value => Ok(value as i64),
        }
    }

    pub(super) fn over(&mut self, value: Scalar, rows: Rows) -> Result<Vec<f64>> {
        let count = rows.values.len();
        let (Scalar::Term(id), 1..) = (value, count) else {
            return self
                .budget
                .spend(cost::VALUE_LOADED + count / cost::COPIES_PER_STEP)
                .map(|()| vec![value.constant().unwrap_or_default(); count]);
        };
        let entry = &self.plan[id];
        let is_planned_per_row = self.is_planned_per_row(entry.item, rows.variable);
        let column = self.descend(cost::TERM_EVALUATED + count, |evaluator| match count {
            _ if is_planned_per_row => evaluator.row_by_row(id, rows),
            2.. if !entry.facts.reads(rows.variable) => Ok(vec![
                evaluator.term(
                    id,
                    Rows {
                        values: &rows.values[..1],
                        ..rows
                    }
                )?[0];
                count
            ]),
            _ => evaluator.term(id, rows),
        });
        column.map_err(|fault| fault.or_at(entry.span))
    }

    /// Whether a term reads a stream or windows made from the row's own point.
    pub(super) fn is_planned_per_row(&self, term: Term, variable: Variable) -> bool {
        term.streams()
            .any(|stream| self.plan[stream].facts.reads(variable))
            || term
                .windows()
                .any(|window| self.plan[window].facts.reads(variable))
    }

    fn row_by_row(&mut self, id: TermId, rows: Rows) -> Result<Vec<f64>> {
        let slot = usize::from(rows.variable);
        let mut column = vec![];
        let outer = self.variables[slot];
        let done = rows.values.iter().try_for_each(|&value| {
            self.budget.spend(cost::VALUE_ALONE)?;
            self.clock += 1;
            self.variables[slot] = (value, self.clock);
            self.term(
                id,
                Rows {
                    values: &[value],
                    ..rows
                },
            )
            .map(|result| column.extend(result))
        });
        self.variables[slot] = outer;
        done.map(|()| column)
    }

    /// Computes `value` for the rows that `wanted` picks from `column`, and joins it into them.
    pub(super) fn refine(
        &mut self,
        column: &mut [f64],
        rows: Rows,
        wanted: impl Fn(f64) -> bool,
        value: Scalar,
        mut join: impl FnMut(f64, f64) -> f64,
    ) -> Result<()> {
        let mut places = vec![0; column.len() + 1];
        let mut count = 0;
        for (place, &current) in column.iter().enumerate() {
            places[count] = place as u32;
            count += usize::from(wanted(current));
        }
        let values: Vec<f64> = places[..count]
            .iter()
            .map(|&place| rows.values[place as usize])
            .collect();
        for (&place, result) in places.iter().zip(self.over(
            value,
            Rows {
                values: &values,
                ..rows
            },
        )?) {
            column[place as usize] = join(column[place as usize], result);
        }
        self.budget.spend(column.len() / cost::COMPARISONS_PER_STEP)
    }

    #[inline]
    fn pairwise(
        &mut self,
        a: Scalar,
        b: Scalar,
        rows: Rows,
        mut join: impl FnMut(f64, f64) -> f64,
    ) -> Result<Vec<f64>> {
        let mut column = self.over(if a.constant().is_some() { b } else { a }, rows)?;
        match (a.constant(), b.constant()) {
            (Some(a), _) => column.iter_mut().for_each(|b| *b = join(a, *b)),
            (_, Some(b)) => column.iter_mut().for_each(|a| *a = join(*a, b)),
            _ => self.refine(&mut column, rows, |a| !a.is_nan(), b, join)?,
        }
        Ok(column)
    }

    fn arithmetic(
        &mut self,
        operator: Arithmetic,
        a: Scalar,
        b: Scalar,
        rows: Rows,
    ) -> Result<Vec<f64>> {
        let mut failed = None;
        let column = self.pairwise(a, b, rows, |a, b| {
            operator.apply(a, b).unwrap_or_else(|| *failed.insert(b))
        })?;
        self.budget
            .spend(if operator.divides() { column.len() } else { 0 })?;
        match failed {
            Some(0.0) if operator.divides() => Err(data::DIVISION_BY_ZERO.nowhere()),
            Some(_) => Err(types::NUMBER_OUT_OF_RANGE.nowhere()),
            None => Ok(column),
        }
    }

    fn term(&mut self, id: TermId, rows: Rows) -> Result<Vec<f64>> {
        let mapped = |mut column: Vec<f64>, change: &dyn Fn(f64) -> f64| {
            column.iter_mut().for_each(|value| *value = change(*value));
            column
        };
        Ok(match self.plan[id].item {
            Term::Variable(variable) if variable == rows.variable => rows.values.to_vec(),
            Term::Variable(variable) => {
                vec![self.variables[usize::from(variable)].0; rows.values.len()]
            }
            Term::Arithmetic(operator, a, b) => self.arithmetic(operator, a, b, rows)?,
            Term::Compare(comparison, a, b) => self.pairwise(a, b, rows, |a, b| {
                truth(Comparison::holds(comparison, a, b), a + b)
            })?,
            Term::Among { subject, mask } => {
                let mut column = self.over(subject, rows)?;
                column.iter_mut().for_each(|value| {
                    *value = truth(mask >> (*value as i32 & 63) & 1 == 1, *value)
                });
                column
            }
            Term::Not(test) => mapped(self.over(test, rows)?, &|holds| 1.0 - holds),
            term @ (Term::And(a, b) | Term::Or(a, b)) => {
                let mut column = self.over(a, rows)?;
                let undecided = f64::from(u8::from(matches!(term, Term::And(..))));
                self.refine(&mut column, rows, |a| a == undecided, b, |_, b| b)?;
                column
            }
            Term::If(test, then, otherwise) => {
                let mut taken = self.over(test, rows)?;
                let tests = taken.clone();
                let mut other = taken.clone();
                self.refine(&mut taken, rows, |test| test == 1.0, then, |_, value| value)?;
                self.refine(
                    &mut other,
                    rows,
                    |test| test == 0.0,
                    otherwise,
                    |_, value| value,
                )?;
                (0..tests.len())
                    .map(|row| {
                        if tests[row] == 0.0 {
                            other[row]
                        } else {
                            taken[row]
                        }
                    })
                    .collect()
            }
            Term::Item { items, index } => self.items(items, index, rows)?,
            Term::Position { items, value } => {
                self.budget
                    .spend(items.len() * rows.values.len() / cost::COPIES_PER_STEP)?;
                let position = |value: f64| {
                    items
                        .iter()
                        .position(|item| item.constant() == Some(value))
                        .map(|index| index as f64 + 1.0)
                        .or(value.is_nan().then_some(value))
                };
                self.over(value, rows)?
                    .into_iter()
                    .map(|value| position(value).ok_or_else(|| data::LABEL_UNLISTED.nowhere()))
                    .collect::<Result<_>>()?
            }
            projection => self.project(projection, rows)?,
        })
    }

    fn items(&mut self, items: &[Scalar], index: Scalar, rows: Rows) -> Result<Vec<f64>> {
        let indices = self.over(index, rows)?;
        let mut column = Vec::with_capacity(indices.len());
        let mut computed = vec![];
        for &index in &indices {
            column.push(
                match items
                    .get(index as usize)
                    .filter(|_| index as usize as f64 == index)
                {
                    Some(Scalar::Term(_)) => {
                        computed.push(index as usize);
                        index
                    }
                    Some(item) => item.constant().unwrap_or_default(),
                    None if index.is_nan() || rows.lenient => f64::NAN,
                    None => {
                        return Err(data::INDEX_OUT_OF_RANGE
                            .nowhere()
                            .with(index)
                            .with(items.len()));
                    }
                },
            );
        }
        computed.sort_unstable();
        computed.dedup();
        for position in computed {
            let mut chosen = indices.clone();
            self.refine(
                &mut chosen,
                rows,
                |index| index == position as f64,
                items[position],
                |_, value| value,
            )?;
            (0..column.len())
                .filter(|&row| indices[row] == position as f64)
                .for_each(|row| column[row] = chosen[row]);
        }
        Ok(column)
    }
}
