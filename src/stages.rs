//! The stages of one call, for the benchmark that times each by itself.

use crate::check::{self, Context, Purpose, Supply};
use crate::eval::Evaluator;
use crate::report::json;
use crate::time::{Date, Zone};
use crate::{Caller, lint, syntax};
use bumpalo::Bump;
use std::hint::black_box;

/// Hands `time` the name and the work of each stage of listing `source` over one year.
///
/// # Panics
/// If the call is refused.
pub fn each(source: &str, year: i32, tz: &str, mut time: impl FnMut(&str, &dyn Fn() -> bool)) {
    let caller = Caller {
        max_steps: u64::MAX,
        ..Caller::default()
    };
    let [from, to] = [year, year + 1].map(Date::new_year);
    let report = caller
        .list(source, &from.to_string(), &to.to_string(), tz)
        .expect("the source can be listed");
    let zone = Zone::named(tz).expect("the zone exists");
    let range = zone.days(from.to_day(), to.to_day());
    let arena = Bump::new();
    let supply = Supply::default();

    time("parse", &|| syntax::parse(&Bump::new(), source, 0).is_ok());
    let statements = syntax::parse(&arena, source, 0).expect("the source parses");
    caller.begin(|call| {
        let budget = call.budget;
        let context = Context {
            arena: &arena,
            source,
            report_zone: zone,
            supply: &supply,
            budget,
            purpose: Purpose::Answer,
            question: None,
            label: None,
        };
        time("check", &|| {
            check::check(
                statements,
                Context {
                    arena: &Bump::new(),
                    ..context
                },
            )
            .is_ok()
        });
        let checked = check::check(statements, context).expect("the source passes");
        time("lint", &|| black_box(lint::lint(&checked, budget)).is_ok());
        let plan = &checked.plan;
        time("evaluate", &|| {
            let evaluator = Evaluator::checked(plan, range, zone, budget);
            evaluator
                .and_then(|mut evaluator| evaluator.points(plan.bodies[0].node, range))
                .is_ok()
        });
        time("write", &|| {
            black_box(json::written(&report, report.estimated_size(), budget)).is_ok()
        });
    });
}
