//! An evaluator for the Kairos schedule language.
//!
//! Data flows one way: text → [`syntax`] → [`check`] → [`plan`] → [`eval`] → [`report`]. [`api`] drives it.

#[cfg(all(feature = "addon", not(test)))]
mod addon;
pub mod api;
pub mod budget;
pub mod check;
pub mod cli;
pub mod convert;
pub mod diagnostic;
pub mod eval;
pub mod holidays;
mod lint;
pub mod plan;
pub mod report;
pub mod syntax;
pub mod time;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Runs one level of a recursion, on a new stretch of stack if this thread's is running out.
#[inline]
fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, work)
}
