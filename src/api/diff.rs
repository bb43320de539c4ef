//! `diff`.

use super::definition::Setting;
use super::list::range;
use super::{Answer, Args, Caller, supply};
use crate::report::diff::Changes;
use crate::report::json::Json;
use crate::time::Date;
use crate::time::label::label;
use bumpalo::Bump;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let dates = range(args.only(&["before", "after", "from", "to", "tz", "supply"])?, caller)?;
    let (tz, supply) = (args.tz()?, supply::read(args)?);
    let (setting, mut annotations) = (Setting { tz, supply: &supply, caller, stepwise: false }, vec![]);
    let mut side = |key| {
        last_points(args.source(key, caller.limits)?, key, setting, dates, &mut annotations)
            .map_err(|refusal| refusal.within(key))
    };
    let changes = Changes::between(&side("before")?, &side("after")?);

    let mut json = Json::default();
    json.raw(r#"{"same":"#)
        .raw(if changes.is_empty() { "true" } else { "false" })
        .raw(r#","annotations":"#)
        .array(&annotations, |json, annotation| json.raw(annotation));
    json.raw(r#","added":"#).dates(&changes.added, tz).raw(r#","removed":"#).dates(&changes.removed, tz);
    caller.budget.spend(30 * changes.moved.len())?;
    json.raw(r#","moved":"#).array(&changes.moved, |json, &(from, to)| {
        json.raw(r#"{"from":"#).string(&label(tz.zone, from)).raw(r#","to":"#).string(&label(tz.zone, to)).raw("}")
    });
    json.raw("}");
    Ok(json.finish())
}

/// The points of the last body expression. Its annotations are added as JSON, marked with their side.
fn last_points(
    source: &str,
    side: &str,
    setting: Setting,
    dates: (Date, Date),
    annotations: &mut Vec<String>,
) -> Answer<Vec<i64>> {
    let arena = Bump::new();
    let definition = setting.define(&arena, source)?;
    let answer = setting.reading(&definition, dates, false).last_answer(setting.caller.budget, 6);
    let (points, found) = answer.map_err(|fault| definition.refusal(fault))?;
    annotations.extend(found.iter().map(|annotation| {
        Json::default().raw(r#"{"side":"#).string(side).raw(",").annotation_fields(annotation, setting.tz).raw("}").finish()
    }));
    Ok(points)
}
