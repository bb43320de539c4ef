//! `diff`.

use super::definition::Setting;
use super::list::{range, report};
use super::{Answer, Args, Caller, supply};
use crate::check::Purpose;
use crate::diagnostic::catalogue::words;
use crate::report::diff::Changes;
use crate::report::json::Json;
use crate::time::label::label;
use bumpalo::Bump;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let dates = range(args.only(&["before", "after", "from", "to", "tz", "supply"])?, caller)?;
    let (tz, supply, arena) = (args.tz()?, supply::read(args)?, Bump::new());
    let setting = Setting { tz, supply: &supply, caller, purpose: Purpose::Answer };
    let define = |side| setting.define(&arena, args.source(side, caller.limits)?).map_err(|refusal| refusal.within(side));
    let definitions = [define("before")?, define("after")?];
    let answer = |side, definition| {
        report(definition, setting, dates, false, None).map_err(|fault| definition.refusal(fault).within(side))
    };
    let sides = [("before", answer("before", &definitions[0])?), ("after", answer("after", &definitions[1])?)];
    let [(_, before), (_, after)] = &sides;
    let changes = Changes::of_all(&before.results, &after.results);

    let mut warnings = vec![];
    for ((side, own), other) in sides.iter().zip([after, before]) {
        let shared: rustc_hash::FxHashSet<_> = other.warnings.iter().collect();
        let placed = |warning: &String| {
            if shared.contains(warning) { warning.clone() } else { words::ONLY_IN.fill(caller.lang, &[warning, side]) }
        };
        warnings.extend(own.warnings.iter().map(placed));
    }
    let annotations =
        sides.iter().flat_map(|(side, report)| report.annotations().into_iter().map(move |annotation| (side, annotation)));

    let mut json = Json::default();
    json.raw(r#"{"same":"#).raw(if changes.is_empty() { "true" } else { "false" });
    json.raw(r#","warnings":"#).strings(&super::list::each_once(warnings));
    json.raw(r#","annotations":"#).array(annotations, |json, (side, annotation)| {
        json.raw(r#"{"side":"#).string(side).raw(",").annotation_fields(&annotation, tz).raw("}")
    });
    json.raw(r#","added":"#).dates(&changes.added, tz).raw(r#","removed":"#).dates(&changes.removed, tz);
    caller.budget.spend(30 * changes.moved.len())?;
    json.raw(r#","moved":"#).array(&changes.moved, |json, &(from, to)| {
        json.raw(r#"{"from":"#).string(&label(tz.zone, from)).raw(r#","to":"#).string(&label(tz.zone, to)).raw("}")
    });
    json.raw("}");
    Ok(json.finish())
}
