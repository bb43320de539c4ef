//! An evaluator for the [Kairos](https://kairos-lang.org) schedule language.
//!
//! ```
//! let source = r#"
//!     premise { calendar-system: Gregorian; tz: "Europe/Berlin"; wkst: Mon }
//!     weekdays = everyDay |> filter(d => not (weekday(d) in [Sat, Sun]))
//!     monthEnd |> roll(Preceding, on: weekdays) |> at(T17:00)
//! "#;
//! let caller = kairos::Caller::default();
//! let report = caller.list(source, "2027-01-01", "2027-03-01", "Europe/Berlin")?;
//! let dates: Vec<String> = report.results[0].dates.labels().collect();
//! assert_eq!(dates, ["2027-01-29T17:00", "2027-02-26T17:00"]);
//! # Ok::<(), kairos::Refusal>(())
//! ```
//!
//! [`Caller::call`] reaches every other tool. `docs/architecture.md` describes what lies behind it.
#![deny(missing_docs)]
// Some code serves the addon alone. A build with the addon still reports what is unused.
#![cfg_attr(any(test, not(feature = "addon")), allow(dead_code, unused_imports))]

#[cfg(all(feature = "addon", not(test)))]
mod addon;
mod api;
mod budget;
mod check;
mod cli;
mod convert;
mod cost;
#[cfg(test)]
mod coverage;
mod diagnostic;
mod eval;
mod holidays;
mod lint;
mod plan;
mod report;
#[cfg(feature = "stages")]
pub mod stages;
mod syntax;
mod time;

pub use api::{Caller, Finding, Interface, Printout, Refusal};
pub use cli::{Listening, Serving, Terminal, command_line};
pub use diagnostic::{Kind, Lang};
pub use report::{Annotation, Coverage, Dates, Label, Outcome, Points, Report, TableName};

/// The version of this crate, which follows the language's.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Runs one level of a recursion, on a new stretch of stack if this thread's is running out.
#[inline]
fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, work)
}
