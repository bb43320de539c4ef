//! Times each stage of one call by itself.

use criterion::{Criterion, criterion_group, criterion_main};

const SOURCE: &str = include_str!("../examples/month-end-japan.kairos");

fn stages(criterion: &mut Criterion) {
    kairos::stages::each(SOURCE, 2026, "Asia/Tokyo", |name, work| {
        criterion.bench_function(name, |bencher| bencher.iter(work));
    });
}

criterion_group!(benches, stages);
criterion_main!(benches);
