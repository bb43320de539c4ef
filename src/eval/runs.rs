//! Runs of given sizes laid end to end from offset 0, in both directions.

use super::Evaluator;
use crate::cost;
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{data, limits};
use crate::plan::{Scalar, Sizes, Variable, WindowId};
use std::ops::Range;

/// How many units each run has.
#[derive(Clone, Copy)]
pub enum SizeRule<'a> {
    Repeating(&'a [i64]),
    Computed(Scalar, Variable),
}

impl<'a> From<Sizes<'a>> for SizeRule<'a> {
    fn from(sizes: Sizes<'a>) -> SizeRule<'a> {
        match sizes {
            Sizes::Repeating(sizes) => SizeRule::Repeating(sizes),
            Sizes::Computed { size, variable } => SizeRule::Computed(size, variable),
        }
    }
}

/// Running totals of a computed rule, grown on demand.
#[derive(Default)]
pub struct Runs {
    /// Of runs 0, 1, 2 …, and of runs -1, -2, -3 …
    totals: [Vec<i64>; 2],
    period: Option<Option<i64>>,
}

const MAX_SIZE: f64 = (1u64 << 36) as f64;
const MAX_RUNS: usize = 4_000_000;

fn total(totals: &[i64], runs: usize) -> i64 {
    runs.checked_sub(1).map_or(0, |last| totals[last])
}

impl Evaluator<'_> {
    /// The offset at which a run starts.
    pub(super) fn run_start(&mut self, window: WindowId, rule: SizeRule, run: i64) -> Result<i64> {
        let (size, variable) = match rule {
            SizeRule::Computed(size, variable) => (size, variable),
            SizeRule::Repeating(&[size]) => return Ok(run.saturating_mul(size)),
            SizeRule::Repeating(sizes) => {
                self.budget.spend(sizes.len() / cost::COPIES_PER_STEP)?;
                let turns = run.div_euclid(sizes.len() as i64);
                let rest = run.rem_euclid(sizes.len() as i64) as usize;
                return Ok(turns
                    .saturating_mul(sizes.iter().sum())
                    .saturating_add(sizes[..rest].iter().sum()));
            }
        };
        if let Some(period) = self
            .period(window, size, variable)?
            .filter(|&period| run.saturating_abs() > period)
        {
            let turn = self.run_start(window, rule, period)?;
            let rest = self.run_start(window, rule, run.rem_euclid(period))?;
            return Ok(run
                .div_euclid(period)
                .saturating_mul(turn)
                .saturating_add(rest));
        }
        let side = usize::from(run < 0);
        let runs = run.unsigned_abs() as usize;
        while self.window_state(window).runs.totals[side].len() < runs {
            self.grow(window, size, variable, side)?;
        }
        Ok(run.signum() * total(&self.window_state(window).runs.totals[side], runs))
    }

    /// The run that holds an offset.
    pub(super) fn run_at(&mut self, window: WindowId, rule: SizeRule, offset: i64) -> Result<i64> {
        let (size, variable) = match rule {
            SizeRule::Computed(size, variable) => (size, variable),
            SizeRule::Repeating(&[size]) => return Ok(offset.div_euclid(size)),
            SizeRule::Repeating(sizes) => {
                self.budget.spend(sizes.len() / cost::COPIES_PER_STEP)?;
                let turn: i64 = sizes.iter().sum();
                let ends = sizes.iter().scan(0, |end, size| {
                    *end += size;
                    Some(*end)
                });
                return Ok(offset.div_euclid(turn) * sizes.len() as i64
                    + ends
                        .take_while(|&end| end <= offset.rem_euclid(turn))
                        .count() as i64);
            }
        };
        let period = self.period(window, size, variable)?;
        let side = usize::from(offset < 0);
        let distance = if offset < 0 { -offset - 1 } else { offset };
        loop {
            let totals = &self.window_state(window).runs.totals[side];
            if total(totals, totals.len()) > distance {
                let passed = totals.partition_point(|&total| total <= distance) as i64;
                return Ok(if offset < 0 { -passed - 1 } else { passed });
            }
            match period.filter(|&period| totals.len() as i64 >= period) {
                Some(period) => {
                    let turn = total(totals, period as usize);
                    return Ok(offset.div_euclid(turn) * period
                        + self.run_at(window, rule, offset.rem_euclid(turn))?);
                }
                None => self.grow(window, size, variable, side)?,
            }
        }
    }

    fn period(
        &mut self,
        window: WindowId,
        size: Scalar,
        variable: Variable,
    ) -> Result<Option<i64>> {
        let period = match self.window_state(window).runs.period {
            Some(period) => period,
            None => self.rule_period(size, variable)?,
        };
        self.window_state(window).runs.period = Some(period);
        Ok(period)
    }

    fn grow(
        &mut self,
        window: WindowId,
        size: Scalar,
        variable: Variable,
        side: usize,
    ) -> Result<()> {
        let known = self.window_state(window).runs.totals[side].len() as i64;
        if known as usize >= MAX_RUNS {
            return Err(limits::TOO_MANY_POINTS.nowhere().with(MAX_RUNS));
        }
        let next = |count: i64| {
            if side == 0 {
                known..known + count
            } else {
                -known - count..-known
            }
        };
        let count = (known / 2)
            .clamp(32, 4096)
            .min(self.period(window, size, variable)?.unwrap_or(i64::MAX));
        // A batch may reach numbers that are not needed and that the rule has no answer for.
        let mut sizes = self.sizes(size, variable, next(count)).or_else(|fault| {
            if fault.is_limit() {
                Err(fault)
            } else {
                self.sizes(size, variable, next(1))
            }
        })?;
        if side == 1 {
            sizes.reverse();
        }
        let totals = &mut self.window_state(window).runs.totals[side];
        for size in sizes {
            totals.push(total(totals, totals.len()) + size);
        }
        Ok(())
    }

    /// A rule's sizes for these numbers.
    pub(super) fn sizes(
        &mut self,
        size: Scalar,
        variable: Variable,
        numbers: Range<i64>,
    ) -> Result<Vec<i64>> {
        let numbers: Vec<f64> = numbers.map(|number| number as f64).collect();
        let sizes = self.column(size, variable, &numbers)?;
        let whole = |(size, number): (f64, f64)| {
            if (1.0..=MAX_SIZE).contains(&size) && size.fract() == 0.0 {
                Ok(size as i64)
            } else {
                Err(data::BAD_SIZE.nowhere().with(size).with(number))
            }
        };
        sizes.into_iter().zip(numbers).map(whole).collect()
    }
}
