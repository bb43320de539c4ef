//! `export`.

use super::list::with_list;
use super::{Answer, Args, Caller};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::usage;
use crate::report::Report;
use crate::report::export::{Export, FORMATS, title_of};
use crate::report::json::Json;

pub fn tool(args: &Args, caller: Caller) -> Answer<String> {
    args.only(&["source", "from", "to", "tz", "format", "title", "supply"])?;
    let missing = || usage::BAD_CHOICE.nowhere().with("format").with(FORMATS.join(", ")).with("null");
    let (format, title) = (args.choice("format", &FORMATS)?.ok_or_else(missing)?, args.optional_text("title")?);
    with_list(args, caller, |report| {
        let mut json = Json::default();
        json.raw(r#"{"format":"#).string(format).raw(r#","annotations":"#);
        json.annotations(report.results.iter().flat_map(|outcome| &outcome.annotations), report.tz);
        json.raw(r#","warnings":"#).strings(&report.warnings);
        json.raw(r#","text":"#).string(&exported(&report, format, title, None, caller)?).raw("}");
        Ok(json.finish())
    })
}

/// Without a title, the definition's opening comment names it, or else `fallback`.
pub fn exported(report: &Report, format: &str, title: Option<&str>, fallback: Option<&str>, caller: Caller) -> Result<String> {
    let title = title.filter(|title| !title.trim().is_empty()).or(title_of(report.source)).or(fallback);
    Export { report, title, lang: caller.lang, budget: caller.budget, max_bytes: caller.limits.export_bytes }.write(format)
}
