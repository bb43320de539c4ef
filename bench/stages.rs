//! Times each stage of one call by itself.

use bumpalo::Bump;
use criterion::{Criterion, criterion_group, criterion_main};
use kairos::api::{self, Args, Caller, LIBRARY};
use kairos::budget::Budget;
use kairos::check::{self, Context, Supply};
use kairos::eval::Evaluator;
use kairos::report::json;
use kairos::syntax;
use kairos::time::{Date, Zone};

const SOURCE: &str = include_str!("../examples/month-end-japan.kairos");

fn stages(criterion: &mut Criterion) {
    let (cancelled, arena, supply) = (false.into(), Bump::new(), Supply::default());
    let (budget, zone) = (Budget::new(u64::MAX, &cancelled), Zone::named("Asia/Tokyo").unwrap());
    criterion.bench_function("parse", |bencher| bencher.iter(|| syntax::parse(&Bump::new(), SOURCE, 0).is_ok()));

    let statements = syntax::parse(&arena, SOURCE, 0).ok().unwrap();
    let context = Context { arena: &arena, source: SOURCE, report_zone: zone, supply: &supply, budget: &budget, stepwise: false };
    criterion.bench_function("check", |bencher| {
        bencher.iter(|| check::check(statements, Context { arena: &Bump::new(), ..context }).is_ok())
    });

    let (plan, range) = (
        check::check(statements, context).ok().unwrap(),
        zone.days(Date::new_year(2026).number(), Date::new_year(2027).number()),
    );
    let evaluate =
        || Evaluator::run(&plan, range, zone, &budget, |evaluator| evaluator.points(plan.bodies[0].0.node, range)).is_ok();
    criterion.bench_function("evaluate", |bencher| bencher.iter(evaluate));

    let args = serde_json::json!({ "source": SOURCE, "from": "2026-01-01", "to": "2027-01-01", "tz": "Asia/Tokyo" });
    let caller = Caller { limits: &LIBRARY, lang: Default::default(), budget: &budget };
    let written = api::with_list(&Args(args.as_object().unwrap().clone()), caller, |report| {
        criterion.bench_function("write", |bencher| bencher.iter(|| json::report(&report)));
        Ok(())
    });
    assert!(written.is_ok());
}

criterion_group!(benches, stages);
criterion_main!(benches);
