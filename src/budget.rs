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
        self.allows(self.reserved.get())?;
        self.spend(cost::BYTE_WRITTEN * bytes)
    }

    /// Refuses an answer of this many bytes, if that is too long.
    #[inline]
    pub fn allows(&self, bytes: usize) -> Result<()> {
        match bytes > self.most_bytes {
            true => Err(self.too_large()),
            false => Ok(()),
        }
    }

    #[cold]
    pub fn too_large(&self) -> Fault {
        limits::ANSWER_TOO_LARGE.nowhere().with(self.most_bytes)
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
