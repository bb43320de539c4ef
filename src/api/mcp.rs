//! A tool's answer as the result of MCP's `tools/call`. Written here, a long report never enters JavaScript's heap.

use super::{Caller, answer, tool};

pub fn tool_result(name: &str, arguments: &str, caller: Caller) -> Vec<u8> {
    let answer = answer(name, arguments, caller, |args, caller| tool(name)?(args, caller));
    // What `validate` finds is its answer, and a page is text alone.
    let (is_error, is_page) = (answer.is_err() && name != "validate", answer.is_ok() && name == "reference");
    let (Ok(json) | Err(json)) = answer;
    let mut result = Vec::with_capacity(100 + json.len() * 9 / 4);
    result.extend_from_slice(br#"{"content":[{"type":"text","text":"#);
    if is_page {
        result.extend_from_slice(json.as_bytes());
        result.extend_from_slice(b"}]");
    } else {
        serde_json::to_writer(&mut result, &json).expect("writing to memory cannot fail");
        result.extend_from_slice(br#"}],"structuredContent":"#);
        result.extend_from_slice(json.as_bytes());
    }
    result.extend_from_slice(if is_error { br#","isError":true}"# } else { b"}" });
    result
}
