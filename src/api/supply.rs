//! Reads `supply`, and checks all that can be checked without the definition.

use super::Call;
use super::args::{Argument, Form};
use super::argument::{bad_value, quoted};
use crate::check::{Supplied, SuppliedPoints, Supply};
use crate::diagnostic::Result;
use crate::diagnostic::catalogue::{supply as codes, usage};
use crate::time::{Date, Instant, WRITABLE};
use schemars::JsonSchema;
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::collections::BTreeMap;

/// As seconds, these are the years 2001 to 2099. As milliseconds they are some days early in 1970.
const LIKELY_SECONDS: std::ops::Range<i64> = 1_000_000_000..4_102_444_800;

/// Tables by `binding` or `Premise.binding`. The qualified key wins.
#[derive(JsonSchema)]
#[schemars(rename = "Supply")]
pub struct SupplyShape(
    #[allow(dead_code, reason = "it only describes")] BTreeMap<String, SuppliedTable>,
);

/// The data of one `external()` table. Points ascend, without repeats.
#[derive(JsonSchema)]
#[allow(dead_code, reason = "it only describes")]
#[schemars(extend("tsAlso" = "{ dates: readonly DateText[]; instants?: undefined } | { instants: readonly number[]; dates?: undefined }"))]
struct SuppliedTable {
    /// The period in which the table is complete, such as `2027..2028`.
    covering: String,
    /// The data's edition, such as `2026-12-01`.
    asof: String,
    /// One for each point.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("tsType" = "readonly string[] | undefined"))]
    labels: Vec<String>,
}

impl Argument<'_> for Supply {
    type Shape = SupplyShape;
    const ABOUT: &'static str = "For external(), as JSON: {binding: {dates, covering, asof}}";
    const FORM: Form = Form::JsonFile;
    const IS_REQUIRED: bool = false;

    fn read(key: &str, value: &Value, _: Call) -> Result<Supply> {
        let tables = match value {
            Value::String(text) => serde_json::from_str::<Map<_, _>>(text).ok().map(Cow::Owned),
            _ => value.as_object().map(Cow::Borrowed),
        };
        let tables = tables.ok_or_else(|| bad_value(key, &usage::A_SUPPLY, value))?;
        tables
            .iter()
            .map(|(key, value)| Ok((key.clone(), table(key, value)?)))
            .collect()
    }

    fn absent(_: &str) -> Result<Supply> {
        Ok(Supply::default())
    }
}

fn table(key: &str, value: &Value) -> Result<Supplied> {
    let fields = value
        .as_object()
        .ok_or_else(|| codes::SUPPLY_SHAPE.nowhere().with(key))?;
    if let Some(unknown) = fields.keys().find(|field| {
        !["dates", "instants", "covering", "asof", "labels"].contains(&field.as_str())
    }) {
        return Err(codes::SUPPLY_UNKNOWN_FIELD
            .nowhere()
            .with(key)
            .with(unknown));
    }
    let field = |name: &str| fields.get(name).filter(|value| !value.is_null());
    let wrong = |name: &str, example: &str| {
        codes::SUPPLY_FIELD
            .nowhere()
            .with(key)
            .with(name)
            .with(example)
    };
    let text = |name, example| {
        field(name)
            .and_then(Value::as_str)
            .filter(|text| !text.trim().is_empty())
            .map(String::from)
            .ok_or_else(|| wrong(name, example))
    };
    let points = match (field("dates"), field("instants")) {
        (Some(dates), None) => SuppliedPoints::Dates(ascending(
            key,
            dates
                .as_array()
                .ok_or_else(|| wrong("dates", "[\"2027-01-01\"]"))?,
            &codes::SUPPLY_DATE,
            |date| Date::parse(date.as_str()?),
        )?),
        (None, Some(instants)) => SuppliedPoints::Instants(read_instants(
            key,
            instants
                .as_array()
                .ok_or_else(|| wrong("instants", "[1798761600000]"))?,
        )?),
        _ => return Err(codes::SUPPLY_SHAPE.nowhere().with(key)),
    };
    let strings = |labels: &Value| {
        labels
            .as_array()?
            .iter()
            .map(|label| label.as_str().map(String::from))
            .collect::<Option<Vec<_>>>()
    };
    let labels = field("labels")
        .map(|labels| strings(labels).ok_or_else(|| wrong("labels", "[\"a\", \"b\"]")))
        .transpose()?;
    Ok(Supplied {
        points,
        covering: text("covering", "\"2027..2027\"")?,
        asof: text("asof", "\"2026-12-01\"")?,
        labels,
    })
}

fn read_instants(key: &str, items: &[Value]) -> Result<Vec<Instant>> {
    let whole = |item: &Value| {
        item.as_f64()
            .filter(|number| number.fract() == 0.0)
            .map(|number| number as i64)
            .filter(|&at| WRITABLE.contains(Instant(at)))
    };
    let instants = ascending(key, items, &codes::SUPPLY_INSTANT, whole)?;
    // True instants from 1970 would come with others from outside those five weeks, or not be so sparse.
    let is_mixed = instants
        .last()
        .is_some_and(|&last| last > 100 * LIKELY_SECONDS.end)
        && instants
            .first()
            .is_some_and(|first| LIKELY_SECONDS.contains(first))
        && instants
            .iter()
            .all(|at| !(LIKELY_SECONDS.end..100 * LIKELY_SECONDS.end).contains(at));
    match instants.first() {
        Some(first) if is_mixed || instants.iter().all(|at| LIKELY_SECONDS.contains(at)) => {
            Err(codes::SUPPLY_SECONDS
                .nowhere()
                .with(key)
                .with(0)
                .with(first))
        }
        _ => Ok(instants.into_iter().map(Instant).collect()),
    }
}

fn ascending<T: Ord>(
    key: &str,
    items: &[Value],
    unreadable: &'static crate::diagnostic::Code,
    read: impl Fn(&Value) -> Option<T>,
) -> Result<Vec<T>> {
    let mut points: Vec<T> = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let fault = |code: &'static crate::diagnostic::Code| {
            code.nowhere().with(key).with(index).with(quoted(item))
        };
        let point = read(item).ok_or_else(|| fault(unreadable))?;
        match points.last() {
            Some(earlier) if *earlier == point => return Err(fault(&codes::SUPPLY_REPEATED)),
            Some(earlier) if *earlier > point => {
                return Err(fault(&codes::SUPPLY_UNSORTED).with(quoted(&items[index - 1])));
            }
            _ => points.push(point),
        }
    }
    Ok(points)
}
