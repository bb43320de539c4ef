//! The work budget. It counts steps, not time, so a call has the same outcome on every machine.

use crate::cost;
use crate::diagnostic::catalogue::limits;
use crate::diagnostic::{Fault, Result};
use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

/// The work that one call may do, unless its caller says otherwise.
pub const MAX_STEPS: u64 = 600_000_000;

/// What is left for one call. Every loop spends from it, which is also where cancellation is noticed.
pub struct Budget<'c> {
    limit: u64,
    spent: Cell<u64>,
    most_bytes: usize,
    reserved: Cell<usize>,
    cancelled: &'c AtomicBool,
}

impl<'c> Budget<'c> {
    pub fn new(limit: u64, most_bytes: usize, cancelled: &'c AtomicBool) -> Budget<'c> {
        Budget {
            limit,
            spent: Cell::new(0),
            most_bytes,
            reserved: Cell::new(0),
            cancelled,
        }
    }

    #[inline]
    pub fn spend(&self, steps: usize) -> Result<()> {
        self.spent
            .set(self.spent.get().saturating_add(steps as u64));
        if self.spent.get() > self.limit || self.cancelled.load(Ordering::Relaxed) {
            Err(self.refusal())
        } else {
            Ok(())
        }
    }

    /// For text that an answer will hold, before it is written.
    pub fn reserve(&self, bytes: usize) -> Result<()> {
        self.reserved.set(self.reserved.get() + bytes);
        match self.reserved.get() > self.most_bytes {
            true => Err(limits::ANSWER_TOO_LARGE.nowhere().with(self.most_bytes)),
            false => self.spend(cost::BYTE_WRITTEN * bytes),
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > self.limit
    }

    #[cold]
    fn refusal(&self) -> Fault {
        if self.is_exhausted() {
            limits::TOO_MUCH_WORK.nowhere().with(self.limit)
        } else {
            limits::CANCELLED.nowhere()
        }
    }
}
