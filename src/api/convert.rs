//! `convert`: a cron line or an iCalendar recurrence as a definition.

use super::definition::Setting;
use super::list::ARENA_BYTES;
use super::{Answer, Args, Caller, SERVER};
use crate::check::{Purpose, Supply};
use crate::convert::{Conversion, convert};
use crate::diagnostic::catalogue::{convert as codes, lints, usage};
use bumpalo::Bump;
use serde_json::json;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    let args = args.only(&["input", "tz"])?;
    let input = args.source("input", caller.limits).map_err(|fault| match fault.is(&usage::TEXT_TOO_LONG) {
        true => fault.hint(&codes::HINT_ONE_EVENT),
        false => fault,
    })?;
    let tz = args.tz()?.for_source();
    let Conversion { source, mut notes } = convert(input, tz, caller.lang, caller.budget)?;
    // Whoever asks, the result must be one that the server accepts.
    if source.len() > SERVER.source_bytes {
        return Err(codes::RESULT_TOO_LONG.nowhere().with(SERVER.source_bytes).into());
    }
    let (arena, supply) = (Bump::with_capacity(ARENA_BYTES), Supply::default());
    let definition =
        Setting { tz, supply: &supply, caller, purpose: Purpose::Answer }.define(&arena, &source).map_err(|refusal| {
            let cause = &refusal.0[0].finding;
            if cause.is_limit() { refusal } else { codes::RESULT_REFUSED.nowhere().with(cause.message(caller.lang)).into() }
        })?;
    for warning in definition.located(definition.warnings.clone()) {
        let warning = warning.finding;
        if warning.is(&lints::ALWAYS_FALSE) {
            notes.add(&codes::NO_SUCH_DATE, &[]);
        } else {
            notes.add(&codes::WARNING_EXPECTED, &[&warning.code.name(), &warning.message(caller.lang)]);
        }
    }
    Ok(json!({ "source": source, "notes": notes.texts }).to_string())
}
