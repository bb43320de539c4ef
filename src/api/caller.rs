//! Who is calling, and what they may ask for.

use super::tool::{Reply, answer};
use super::tools::list;
use super::{Answer, Args, Refusal};
use crate::budget::{Budget, MAX_STEPS};
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::limits;
use crate::eval::MAX_POINTS;
use crate::report::Report;
use serde_json::json;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;

/// Through what a call comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Interface {
    /// A program or the command line. Limits are wide, and a refusal lists its findings.
    #[default]
    Library,
    /// An MCP client. Limits suit a model's context, and a refusal is text.
    Server,
}

/// How much one call may ask for.
pub struct Limits {
    pub years: usize,
    pub next_count: usize,
    pub source_bytes: usize,
    pub call_bytes: usize,
    pub bodies: usize,
    pub points: usize,
    /// Of its JSON, or of an export's text.
    pub answer_bytes: usize,
}

impl Interface {
    pub(crate) const fn limits(self) -> Limits {
        match self {
            Interface::Server => Limits {
                years: 10,
                next_count: 1_000,
                source_bytes: 64 << 10,
                call_bytes: 4 << 20,
                bodies: 100,
                points: 500_000,
                answer_bytes: 24 << 20,
            },
            Interface::Library => Limits {
                years: 10_000,
                next_count: MAX_POINTS,
                source_bytes: 4 << 20,
                call_bytes: 64 << 20,
                bodies: usize::MAX,
                points: MAX_POINTS,
                answer_bytes: 256 << 20,
            },
        }
    }
}

/// The settings with which calls are made. Nothing is kept from one call to the next.
#[derive(Clone, Copy, Debug)]
pub struct Caller<'c> {
    /// Decides the limits.
    pub interface: Interface,
    /// The language of messages, unless a call's arguments name one.
    pub lang: Lang,
    /// The work that one call may do. Steps are counted, not time, so the outcome is the same on every machine.
    pub max_steps: u64,
    /// Setting this from another thread stops the call.
    pub cancelled: &'c AtomicBool,
}

impl Default for Caller<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Caller {
            interface: Interface::default(),
            lang: Lang::default(),
            max_steps: MAX_STEPS,
            cancelled: &NEVER,
        }
    }
}

/// One call under way.
#[derive(Clone, Copy)]
pub struct Call<'c> {
    pub interface: Interface,
    pub lang: Lang,
    pub budget: &'c Budget<'c>,
}

impl Call<'_> {
    pub fn limits(self) -> Limits {
        self.interface.limits()
    }
}

impl Caller<'_> {
    /// Every point of a definition from the date `from` up to, but without, `to`.
    /// The zone `tz` reads the range and writes the dates.
    pub fn list(&self, source: &str, from: &str, to: &str, tz: &str) -> Result<Report, Refusal> {
        let args = Args::of(json!({ "source": source, "from": from, "to": to, "tz": tz }));
        self.begin(|call| guarded(|| list::report(&args.request(call)?, call)))
    }

    /// Runs any tool, such as `next` or `why`, on a JSON object, and gives its answer as JSON.
    /// A refusal is an answer too, with the key `error`.
    pub fn call(&self, tool: &str, arguments: &str) -> String {
        self.metered(tool, arguments).0
    }

    /// As `call`, with the steps that it spent.
    pub fn metered(&self, tool: &str, arguments: &str) -> (String, u64) {
        self.begin(|call| {
            (
                answer(tool, arguments, call, false).json,
                call.budget.spent(),
            )
        })
    }

    /// As `call`, except that a long report's dates and points come beside its JSON.
    pub(crate) fn call_apart(&self, tool: &str, arguments: &str) -> Reply {
        self.begin(|call| answer(tool, arguments, call, true))
    }

    /// Runs some work with a budget of its own.
    pub(crate) fn begin<T>(&self, work: impl FnOnce(Call) -> T) -> T {
        let budget = Budget::new(
            self.max_steps,
            self.interface.limits().answer_bytes,
            self.cancelled,
        );
        work(Call {
            interface: self.interface,
            lang: self.lang,
            budget: &budget,
        })
    }
}

/// Turns a panic into a refusal.
pub fn guarded<T>(work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or_else(|| panic.downcast_ref::<&str>().copied());
        Err(limits::INTERNAL_ERROR
            .nowhere()
            .with(message.unwrap_or_default())
            .into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_internal_error() {
        let refusal = guarded::<()>(|| panic!("lost {}", "count")).unwrap_err();
        let finding = &refusal.findings(Lang::En)[0];
        assert_eq!(finding.code, "internal-error");
        assert_eq!(finding.message, "the evaluator failed: lost count");
    }
}
