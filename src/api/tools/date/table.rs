//! The answer for a terminal: a row for each entry, with tabs between the columns, under a comment that names them.

use crate::budget::Budget;
use crate::diagnostic::Result;
use crate::report::date::DateAnswer;
use crate::report::export::one_line;
use crate::report::json;
use serde_json::{Map, Value};

pub fn table(answer: &DateAnswer, budget: &Budget) -> Result<String> {
    let mut answer: Map<String, Value> =
        serde_json::from_str(&json::written(answer, 0, budget)?).expect("it was just written");
    let zones = answer.shift_remove("zones").unwrap_or_default();
    answer.retain(|key, _| key != "warnings" && key != "annotations");
    let in_zones = zones.as_array().into_iter().flatten().flat_map(|zone| {
        let name = zone["tz"].as_str().unwrap_or_default();
        [
            (name, &zone["dates"]),
            ("weekdays", &zone["weekdays"]),
            ("offsets", &zone["offsets"]),
        ]
    });
    let (names, columns): (Vec<_>, Vec<_>) = answer
        .iter()
        .map(|(key, column)| (key.as_str(), column))
        .chain(in_zones)
        .unzip();
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => one_line(text),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        other => other.to_string(),
    };
    let count = columns[0].as_array().map_or(0, Vec::len);
    let rows = (0..count).map(|index| {
        Vec::from_iter(columns.iter().map(|column| cell(&column[index]))).join("\t") + "\n"
    });
    Ok(format!("# {}\n", names.join("\t")) + &rows.collect::<String>())
}
