//! Plain output. Where it lists dates, each has a line, and every other line begins with `#`.

use super::Finished;
use super::flags::Invocation;
use crate::diagnostic::Lang;
use crate::diagnostic::catalogue::output as words;
use crate::report::export::{note, one_line};
use crate::report::{Report, StageCount};
use crate::time::label::Labeller;
use serde_json::Value;

pub fn comment(text: &str) -> String {
    format!("# {}\n", one_line(text))
}

pub fn report(report: &Report, lang: Lang, with_points: bool) -> String {
    let (mut text, mut labeller) = (String::new(), Labeller::new(report.tz.zone));
    for (index, outcome) in report.results.iter().enumerate() {
        if report.results.len() > 1 {
            text += &comment(&words::EXPRESSION.fill(lang, &[&(index + 1).to_string(), &outcome.points.len().to_string()]));
        } else if outcome.points.is_empty() {
            text += &comment(&words::NO_POINTS.fill(lang, &[&report.from.to_string(), &report.to.to_string()]));
        }
        for &point in outcome.points.iter().filter(|_| with_points) {
            text.extend([&labeller.label(point), "\n"]);
        }
        text.extend(outcome.annotations.iter().map(|annotation| comment(&format!("⚠ {}", note(annotation, report, lang)))));
        text.extend(
            outcome
                .stages
                .iter()
                .flatten()
                .map(|StageCount { text, count, .. }| comment(&format!("explain: {count:>7}  {text}"))),
        );
    }
    for source in &report.coverage {
        let name = source.asof.map_or(source.name.into(), |asof| format!("{} (asof {asof})", source.name));
        text += &comment(&match report.runway(source) {
            Some(days) => words::COVERAGE.fill(lang, &[&name, source.covering, &days.to_string()]),
            None => words::COVERAGE_OPEN.fill(lang, &[&name, source.covering]),
        });
    }
    text
}

/// The other tools' answers, from their JSON.
pub fn answer(command: &str, answer: &Value, call: &Invocation, lang: Lang) -> Finished {
    let string = |value: &Value| value.as_str().unwrap_or("-").to_owned();
    let items = |key: &str| answer[key].as_array().into_iter().flatten();
    let gaps = items("annotations").map(|gap| {
        let fields = ["from", "to", "source", "covering"].map(|key| string(&gap[key]));
        let side = gap["side"].as_str().map_or(String::new(), |side| format!("{side}: "));
        comment(&format!("⚠ {side}{}", words::UNCOVERED.fill(lang, &fields.each_ref().map(String::as_str))))
    });
    let mut finished = Finished::default();
    let text = &mut finished.stdout;
    match command {
        "reference" => *text = string(answer),
        "export" => (*text, finished.stderr) = (string(&answer["text"]), gaps.collect()),
        "convert" => {
            (*text, finished.stderr) = (string(&answer["source"]), items("notes").map(|note| comment(&string(note))).collect())
        }
        "holidays" if answer.get("calendars").is_some() => text.extend(items("calendars").map(calendar_line)),
        "holidays" if call.has("premise") => *text = string(&answer["premise"]),
        "holidays" => {
            *text = comment(&format!(
                "{} covering {} asof {}",
                string(&answer["calendar"]),
                string(&answer["covering"]),
                string(&answer["asof"])
            ));
            text.extend(items("dates").zip(items("names")).map(|(date, name)| format!("{}\t{}\n", string(date), string(name))));
        }
        "why" => {
            let verdict = if answer["fires"] == true { &words::DOES_FIRE } else { &words::DOES_NOT_FIRE };
            *text = comment(&verdict.fill(lang, &[call.args.text("date").unwrap_or_default()]));
            text.extend(
                items("steps").map(|step| comment(&format!("{:>3}: {}", step["line"].to_string(), string(&step["text"])))),
            );
            text.extend(items("dates").map(|date| string(date) + "\n"));
            *text += &comment(&words::NEIGHBOURS.fill(lang, &[&string(&answer["previous"]), &string(&answer["next"])]));
            text.extend(gaps);
        }
        _ => {
            let marked = |key, sign| items(key).map(move |date| (string(date), format!("{sign} {}\n", string(date))));
            let moved = items("moved")
                .map(|step| (string(&step["from"]), format!("~ {} → {}\n", string(&step["from"]), string(&step["to"]))));
            let mut changes: Vec<_> = marked("removed", '-').chain(marked("added", '+')).chain(moved).collect();
            changes.sort();
            text.extend(
                changes
                    .into_iter()
                    .map(|(_, line)| line)
                    .chain((answer["same"] == true).then(|| comment(words::SAME.text(lang))))
                    .chain(gaps),
            );
        }
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    finished.stderr.extend(items("warnings").map(|warning| comment(&string(warning))));
    finished
}

/// A calendar's fields in columns, with any list among them joined by spaces.
fn calendar_line(calendar: &Value) -> String {
    let column = |value: &Value| match value {
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        _ => value.as_str().map_or_else(|| value.to_string(), String::from),
    };
    calendar.as_object().into_iter().flatten().map(|(_, value)| column(value)).collect::<Vec<_>>().join("\t") + "\n"
}
