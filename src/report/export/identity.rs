//! What tells one schedule's events from another's, and a newer file from an older.

use crate::plan::{Body, Node, Plan};
use crate::report::fingerprint;
use crate::syntax::without_comments;
use crate::time::{DAY, Date, Instant};
use regex::Regex;
use std::sync::LazyLock;

/// All of a source that changes when a table grows: its rows and labels, its covering, its edition and its origin.
static TABLE_DATA: LazyLock<Regex> = LazyLock::new(|| {
    let rows = r"\[[-0-9T:., ]*[0-9]{4}-[0-9]{2}-[-0-9T:., ]*\]|\[ *\]";
    let covering = r"covering *:[-0-9T:., ]*(\s*labels *: *\[[^\]]*\])?";
    let member = r#"asof *: *("[^"]*"|[-0-9T:]+)|"python-holidays [0-9.]*""#;
    Regex::new(&[rows, covering, member].join("|")).expect("the pattern is valid")
});

/// One for each expression. Comments and spacing never count. With a title the tables' data does not either, so that a
/// table can grow. Without one, nothing else may tell two places' holidays apart.
pub fn identities(source: &str, plan: &Plan, title: Option<&str>) -> Vec<u64> {
    let plain = without_comments(source);
    let essence = |text: &str| {
        let text = if title.is_some() {
            TABLE_DATA.replace_all(text, "")
        } else {
            text.into()
        };
        text.split_whitespace().collect::<String>()
    };
    let mut setting = String::new();
    let mut copied = 0;
    for body in &plan.bodies {
        setting += &plain[copied..body.span.start as usize];
        copied = body.span.end as usize;
    }
    let supplied = plan.sources.iter().filter(|_| title.is_none());
    let supplied = supplied
        .filter(|source| source.built_in.is_none())
        .map(|source| source.covering);
    let rows = tables(plan).filter(|&(is_built_in, _)| title.is_none() && !is_built_in);
    let rows = rows
        .flat_map(|(_, points)| points)
        .fold(0u64, |sum, point| {
            sum.wrapping_mul(31).wrapping_add(point.0 as u64)
        });
    let setting = fingerprint(&[
        title.unwrap_or_default(),
        "\0",
        &essence(&setting),
        "\0",
        &supplied.collect::<String>(),
        &rows.to_string(),
    ]);
    let mut seen = rustc_hash::FxHashMap::<String, usize>::default();
    let identity = |body: &Body| {
        let text = essence(&plain[body.span.range()]);
        // The same words under another premise are another schedule.
        let place = *seen
            .entry(text.clone())
            .and_modify(|place| *place += 1)
            .or_default();
        fingerprint(&[&format!("{setting}\0{text}\0{place}")])
    };
    plan.bodies.iter().map(identity).collect()
}

fn tables<'p>(plan: &'p Plan) -> impl Iterator<Item = (bool, &'p [Instant])> {
    plan.nodes
        .entries
        .iter()
        .filter_map(|entry| match entry.item {
            Node::Table { points, source, .. } => Some((
                source.is_none_or(|source| plan[source].built_in.is_some()),
                points,
            )),
            _ => None,
        })
}

/// It rises whenever a table gains a row, covers more, or has a later edition.
pub fn sequence(plan: &Plan) -> i64 {
    let since = Date::new_year(2000).to_day();
    let days = plan.sources.iter().map(|source| {
        let end = source
            .covered
            .last()
            .filter(|last| last.end.is_finite())
            .map(|last| (last.end - since.start_in_utc()) / DAY);
        let edition = source
            .asof
            .and_then(|asof| Date::parse(asof.get(..10)?))
            .map(|date| date.to_day() - since);
        end.unwrap_or(0).max(0) + edition.unwrap_or(0).max(0)
    });
    let rows: usize = tables(plan).map(|(_, points)| points.len()).sum();
    (days.sum::<i64>() + rows as i64).min(i32::MAX.into())
}
