//! The tools. Every interface comes through here.

mod args;
mod argument;
mod caller;
mod definition;
mod list;
mod listing;
pub mod mcp;
mod moment;
mod refusal;
mod schema;
mod supply;
mod tool;
pub mod tools;

pub use args::{Args, Fallback, Form, Parameter};
pub use argument::{END_OF_TIME, today};
pub use caller::{Call, Caller, Interface, guarded};
pub use refusal::{Finding, Refusal};
pub use schema::declarations;
pub use tool::{AnyTool, Printing, Printout};

/// What a tool gives: its answer, or why there is none.
pub type Answer<T> = Result<T, Refusal>;
