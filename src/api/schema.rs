//! The tools' schemas: shallow ones for MCP clients, and whole ones from which the TypeScript types are made.

use super::tools::TOOLS;
use super::{AnyTool, Finding, Parameter};
use crate::diagnostic::Lang;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

const LANG: Parameter = Parameter::of::<Option<Lang>>("lang", "");
/// What a client is told of an argument, besides its description.
const KEYWORDS: [&str; 7] = [
    "type",
    "items",
    "properties",
    "enum",
    "minimum",
    "maximum",
    "default",
];

fn settings() -> SchemaSettings {
    SchemaSettings::draft2020_12().for_serialize()
}

fn input_schema(
    tool: &dyn AnyTool,
    generator: &mut SchemaGenerator,
    shape: impl Fn(Value) -> Value,
) -> Value {
    let mut properties = Map::new();
    for parameter in tool.parameters().iter().chain([&LANG]) {
        let mut schema = shape((parameter.schema)(generator).to_value());
        if !parameter.about.is_empty() {
            schema["description"] = parameter.about.into();
        }
        properties.insert(parameter.key.into(), schema);
    }
    let required = tool
        .parameters()
        .iter()
        .filter(|parameter| parameter.is_required)
        .map(|parameter| parameter.key);
    json!({ "type": "object", "properties": properties, "required": required.collect::<Value>() })
}

/// The result of MCP's `tools/list`. Every model pays for it in context, so nested objects are not described.
pub fn tool_list() -> Value {
    let generator = &mut settings()
        .with(|settings| settings.inline_subschemas = true)
        .into_generator();
    let declare = |&tool: &&dyn AnyTool| {
        let about = tool.about();
        let keywords = |schema: Value| {
            // Some clients refuse a choice of types, so they are shown the first.
            let schema = schema["anyOf"].get(0).unwrap_or(&schema);
            // Some refuse an object whose keys are free, so they are shown that it can be given as text.
            if schema["type"] == "object" && schema.get("properties").is_none() {
                return json!({ "type": "string" });
            }
            KEYWORDS
                .into_iter()
                .filter_map(|key| Some((key, schema.get(key)?.clone())))
                .collect()
        };
        let mut declaration = json!({
            "name": format!("kairos_{}", about.name),
            "title": about.title,
            "description": about.description,
            "inputSchema": input_schema(tool, generator, keywords),
            "annotations": { "readOnlyHint": true, "openWorldHint": false },
        });
        if !tool.is_text() {
            declaration["outputSchema"] = output_schema(tool.answer_schema(generator).as_value());
        }
        declaration
    };
    TOOLS.iter().map(declare).collect()
}

/// The keys of any form of an answer. Clients check errors against it too, so it requires none.
fn output_schema(answer: &Value) -> Value {
    let mut properties = Map::new();
    for form in answer["anyOf"]
        .as_array()
        .map_or(std::slice::from_ref(answer), Vec::as_slice)
    {
        for (key, schema) in form["properties"].as_object().into_iter().flatten() {
            let is_required = form["required"]
                .as_array()
                .is_some_and(|keys| keys.contains(&key.as_str().into()));
            // Some clients refuse a list of types. A key that may be left out is never null.
            let kind = match &schema["type"] {
                Value::Array(kinds) if !is_required => &kinds[0],
                kind @ Value::String(_) => kind,
                _ => continue,
            };
            properties.insert(key.clone(), json!({ "type": kind }));
        }
    }
    properties.insert("error".into(), json!({ "type": "object" }));
    json!({ "type": "object", "properties": properties })
}

/// Each function of the Node API, and every type that they name.
pub fn declarations() -> Value {
    let mut generator = settings().into_generator();
    generator.subschema_for::<Finding>();
    let declare = |&tool: &&dyn AnyTool| {
        let about = tool.about();
        let signatures = about
            .signatures
            .iter()
            .map(|form| json!({ "input": form.input, "with": form.with, "answer": form.answer }));
        json!({
            "name": about.function,
            "description": about.description.lines().next(),
            "signatures": signatures.collect::<Value>(),
            "input": input_schema(tool, &mut generator, |schema| schema),
            "answer": tool.answer_schema(&mut generator),
        })
    };
    let functions: Value = TOOLS.iter().map(declare).collect();
    json!({ "functions": functions, "$defs": generator.take_definitions(true) })
}
