//! Runs each case of the `.cases` files beside this one as a test.

#[path = "../common/mod.rs"]
mod common;
mod format;

use common::{items, strings};
use format::Case;
use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fmt::Debug;

type Verdict = Result<(), Failed>;

fn main() {
    let trial = |case: Case| Trial::test(case.name.clone(), move || check(&case));
    libtest_mimic::run(
        &Arguments::from_args(),
        format::cases().into_iter().map(trial).collect(),
    )
    .exit();
}

fn check(case: &Case) -> Verdict {
    let expects = |marker| case.one(marker).is_some();
    if !["#=>", "# refused:", "# warns:", "# has:", "# says:"]
        .into_iter()
        .any(expects)
    {
        return Err("the case expects nothing".into());
    }
    let answer = match (case.one("# run:"), case.one("# call:")) {
        (Some(words), _) => command_line(case, words)?,
        (_, Some(call)) => tool(case, call)?,
        _ => definition(case)?,
    };
    if let Some(part) = case.one("# has:") {
        same(
            "the answer",
            &part_like(&answer, &serde_json::from_str(part)?),
            &serde_json::from_str(part)?,
        )?;
    }
    let text = all_text(&answer);
    match case
        .all("# says:")
        .into_iter()
        .find(|piece| !text.contains(piece))
    {
        Some(piece) => Err(format!("the answer does not say {piece:?}:\n{text}").into()),
        None => Ok(()),
    }
}

fn definition(case: &Case) -> Result<Value, Failed> {
    let source = case.source();
    let verdict = call(case, "validate", json!({ "source": source }))?;
    let answer = if case.one("# range:").is_some() {
        list(case, &source)?
    } else {
        verdict.clone()
    };
    check_refusal(case, &answer)?;
    let findings = if case.one("# refused:").is_some() {
        &answer["diagnostics"]
    } else {
        &verdict["warnings"]
    };
    let fixes: BTreeSet<_> = items(findings)
        .iter()
        .filter_map(|finding| finding["fix"].as_str())
        .map(str::trim)
        .collect();
    same(
        "the fixes",
        &fixes,
        &case.all("# fix:").into_iter().collect(),
    )?;
    if case.one("# refused:").is_none() {
        same(
            "the warnings",
            &codes(findings),
            &case.words("# warns:").into_iter().collect(),
        )?;
        if case.one("# range:").is_some() || case.one("#=>").is_some() {
            check_report(case, &answer)?;
        }
    } else if case.one("#=>").is_some() {
        check_dates(case, &list(case, &with_fixes(&source, findings))?)?;
    }
    Ok(if answer == verdict {
        answer
    } else {
        merged(answer, "verdict", verdict)
    })
}

fn tool(case: &Case, call_line: &str) -> Result<Value, Failed> {
    let (name, arguments) = call_line.split_once(' ').unwrap_or((call_line, "{}"));
    let mut arguments: Value = serde_json::from_str(arguments)?;
    let texts = match (name, case.text.split_once("===\n")) {
        _ if case.text.is_empty() => vec![],
        ("convert", _) => vec![("input", case.text.clone())],
        (_, Some((before, after))) => {
            vec![
                ("before", format!("{}{before}", case.prelude)),
                ("after", format!("{}{after}", case.prelude)),
            ]
        }
        _ => vec![("source", case.source())],
    };
    for (key, text) in texts {
        arguments[key] = text.into();
    }
    let answer = call(case, name, arguments)?;
    check_refusal(case, &answer)?;
    if case.one("# warns:").is_some() && name != "validate" {
        let warnings = strings(&answer["warnings"]).into_iter();
        let found: BTreeSet<_> = warnings.filter_map(|text| text.split(':').next()).collect();
        same(
            "the warnings",
            &found,
            &case.words("# warns:").into_iter().collect(),
        )?;
    }
    match answer["source"].as_str() {
        _ if case.one("#=>").is_none() => {}
        Some(converted) => check_dates(case, &list(case, converted)?)?,
        None => check_dates(case, &answer)?,
    }
    Ok(answer)
}

fn command_line(case: &Case, words: &str) -> Result<Value, Failed> {
    let file = tempfile::NamedTempFile::new()?;
    let source = case.source();
    std::fs::write(
        &file,
        source
            .split("«FF»")
            .map(str::as_bytes)
            .collect::<Vec<_>>()
            .join(&0xff),
    )?;
    let argv: Vec<_> = words
        .split_whitespace()
        .map(|word| word.replace("FILE", &file.path().to_string_lossy()))
        .collect();
    let (stdout, stderr, status) = common::command_line(&argv);
    let text = format!("{stdout}{stderr}");
    let refusals = text
        .split("error[")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once(']')?.0));
    same(
        &format!("the refusal in {text}"),
        &refusals.collect::<BTreeSet<_>>(),
        &case.words("# refused:").into_iter().collect(),
    )?;
    Ok(json!({ "stdout": stdout, "stderr": stderr, "status": status }))
}

/// With the case's zone and supply, unless the arguments have their own.
fn call(case: &Case, tool: &str, mut arguments: Value) -> Result<Value, Failed> {
    if let Some(fields) = arguments
        .as_object_mut()
        .filter(|_| !matches!(tool, "reference" | "holidays"))
    {
        fields.entry("tz").or_insert(
            case.words("# range:")
                .get(1)
                .copied()
                .unwrap_or("UTC")
                .into(),
        );
        if let Some(supply) = case.one("# supply:") {
            fields.insert("supply".into(), serde_json::from_str(supply)?);
        }
    }
    Ok(common::call_as(
        tool,
        arguments,
        case.one("# server").is_some(),
        case.one("# cancelled").is_some(),
    ))
}

fn list(case: &Case, source: &str) -> Result<Value, Failed> {
    let (from, to) = case
        .words("# range:")
        .first()
        .and_then(|range| range.split_once(".."))
        .ok_or("dates need a range")?;
    call(
        case,
        "list",
        json!({ "source": source, "from": from, "to": to }),
    )
}

fn check_refusal(case: &Case, answer: &Value) -> Verdict {
    // The server gives a refusal as text alone.
    let message = answer["error"]["message"].as_str().unwrap_or_default();
    let rendered = message
        .split("error[")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once(']')?.0));
    let found: BTreeSet<_> = codes(&answer["diagnostics"])
        .into_iter()
        .chain(rendered)
        .collect();
    same(
        &format!("the refusal in {}\n{message}\n", answer["diagnostics"]),
        &found,
        &case.words("# refused:").into_iter().collect(),
    )
}

fn check_dates(case: &Case, answer: &Value) -> Verdict {
    let result = items(&answer["results"]).last().unwrap_or(answer);
    if !result["dates"].is_array() {
        return Err(format!("there are no dates in {answer}").into());
    }
    same(
        "the dates",
        &strings(&result["dates"]).join(" "),
        &case.words("#=>").join(" "),
    )
}

fn check_report(case: &Case, report: &Value) -> Verdict {
    case.one("#=>").ok_or("a range needs `#=>`")?;
    check_dates(case, report)?;
    let result = common::result(report);
    same(
        "the annotations",
        &joined(&result["annotations"]),
        &case.words("# annotated:").join(" "),
    )?;
    if case.one("# labels:").is_some() {
        let labels: Vec<_> = items(&result["labels"])
            .iter()
            .map(|label| label.as_str().unwrap_or("-"))
            .collect();
        same("the labels", &labels, &case.words("# labels:"))?;
    }
    let mut own: BTreeSet<_> = strings(&report["warnings"])
        .into_iter()
        .filter_map(|warning| warning.split(':').next())
        .collect();
    own.retain(|code| !case.words("# warns:").contains(code));
    same(
        "the report's warnings",
        &own,
        &case.words("# reports:").into_iter().collect(),
    )
}

fn codes(findings: &Value) -> BTreeSet<&str> {
    items(findings)
        .iter()
        .filter_map(|finding| finding["code"].as_str())
        .collect()
}

/// Annotations come in order of their starts.
fn joined(annotations: &Value) -> String {
    let mut stretches: Vec<[&Value; 2]> = vec![];
    for annotation in items(annotations) {
        match stretches.last_mut() {
            Some([_, last]) if annotation["fromMs"].as_i64() <= last["toMs"].as_i64() => {
                *last = std::cmp::max_by_key(*last, annotation, |annotation| {
                    annotation["toMs"].as_i64()
                })
            }
            _ => stretches.push([annotation, annotation]),
        }
    }
    let labels = stretches
        .iter()
        .map(|[first, last]| format!("{}..{}", first["from"], last["to"]).replace('"', ""));
    labels.collect::<Vec<_>>().join(" ")
}

fn with_fixes(source: &str, findings: &Value) -> String {
    let mut lines: Vec<_> = source.lines().collect();
    for finding in items(findings) {
        if let Some((line, fix)) = finding["line"].as_u64().zip(finding["fix"].as_str()) {
            lines[line as usize - 1] = fix;
        }
    }
    lines.join("\n")
}

fn merged(mut answer: Value, key: &str, more: Value) -> Value {
    answer[key] = more;
    answer
}

/// What `whole` has under the keys of `part`.
fn part_like(whole: &Value, part: &Value) -> Value {
    match (whole, part) {
        (Value::Object(_), Value::Object(keys)) => keys
            .iter()
            .map(|(key, part)| (key.clone(), part_like(&whole[key], part)))
            .collect(),
        (Value::Array(items), Value::Array(parts)) if items.len() == parts.len() => items
            .iter()
            .zip(parts)
            .map(|(item, part)| part_like(item, part))
            .collect(),
        _ => whole.clone(),
    }
}

fn all_text(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text}\n"),
        Value::Array(items) => items.iter().map(all_text).collect(),
        Value::Object(fields) => fields.values().map(all_text).collect(),
        _ => String::new(),
    }
}

fn same<T: PartialEq + Debug>(what: &str, found: &T, expected: &T) -> Verdict {
    if found == expected {
        Ok(())
    } else {
        Err(format!("{what}\n     got {found:?}\nexpected {expected:?}").into())
    }
}
