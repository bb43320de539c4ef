use std::path::Path;
use std::{env, fs};

fn main() {
    #[cfg(feature = "addon")]
    napi_build::setup();
    embed_reference();
}

/// Lists the reference pages for `include!`. A page that lacks its translation fails the build.
fn embed_reference() {
    println!("cargo::rerun-if-changed=reference/en");
    let files = fs::read_dir("reference/en")
        .expect("the reference is there")
        .map(|entry| entry.expect("it can be read").file_name());
    let mut words: Vec<_> = files
        .filter_map(|name| name.to_str()?.strip_suffix(".md").map(String::from))
        .collect();
    words.sort();
    let text = |lang: &str, word: &str| {
        format!(
            r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/reference/{lang}/{word}.md"))"#
        )
    };
    let pages: Vec<_> = words
        .iter()
        .map(|word| format!("({word:?}, {}, {})", text("ja", word), text("en", word)))
        .collect();
    fs::write(
        Path::new(&env::var("OUT_DIR").expect("cargo sets it")).join("pages.rs"),
        format!("&[{}]", pages.join(",\n")),
    )
    .expect("it can be written");
}
