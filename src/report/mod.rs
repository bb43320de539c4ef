//! Answers, and the forms in which they are handed over.

mod answer;
pub mod brief;
pub mod date;
pub mod diff;
pub mod export;
pub mod json;
pub mod plain;
mod reader;
mod warnings;
pub mod why;

pub use answer::*;
pub use json::{DateText, Dates, Label, Points};
pub use reader::{Reader, fingerprint};
