//! What the MCP server says. Written here, a long report never enters JavaScript's heap.

pub use super::schema::tool_list;
use super::tool::answer;
use super::{Call, tools};

/// Many clients show a model nothing but this and the tools' descriptions. It stays under 2,048 characters.
pub fn instructions() -> String {
    include_str!("instructions.txt")
        .trim_end()
        .replace("{iana}", crate::time::zone::iana_release())
}

/// The result of `tools/call`.
pub fn tool_result(name: &str, arguments: &str, call: Call) -> Vec<u8> {
    let reply = answer(name, arguments, call, false);
    let json = reply.json.as_bytes();
    let mut result = Vec::with_capacity(100 + json.len() * 9 / 4);
    result.extend_from_slice(br#"{"content":[{"type":"text","text":"#);
    if !reply.is_error && tools::named(name).is_ok_and(|tool| tool.is_text()) {
        result.extend_from_slice(json);
        result.extend_from_slice(b"}]");
    } else {
        serde_json::to_writer(&mut result, &reply.json).expect("writing to memory cannot fail");
        result.extend_from_slice(br#"}],"structuredContent":"#);
        result.extend_from_slice(json);
    }
    result.extend_from_slice(if reply.is_error {
        br#","isError":true}"#
    } else {
        b"}"
    });
    result
}
