//! Fails when a code of the catalogue, or a rule that offers a repair, has no case in `tests/cases`.

#[path = "../tests/cases/format.rs"]
mod format;

use crate::diagnostic::catalogue;
use serde_json::json;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

thread_local!(static USED: RefCell<BTreeSet<String>> = RefCell::default());

pub fn note_rule(pattern: &str) {
    USED.with_borrow_mut(|used| used.insert(pattern.into()));
}

pub fn note_repair(site: &std::panic::Location) {
    note_rule(&format!("{}:{}", site.file(), site.line()));
}

fn repairs_in(folder: &Path, found: &mut Vec<String>) {
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            repairs_in(&path, found);
        } else if path != Path::new(file!()) {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = (1..)
                .zip(text.lines())
                .filter(|(_, line)| line.contains(".repair("));
            found.extend(lines.map(|(number, _)| format!("{}:{number}", path.display())));
        }
    }
}

#[test]
fn every_code_has_a_case() {
    let cases = format::cases();
    let expected = cases
        .iter()
        .flat_map(|case| [case.words("# refused:"), case.words("# warns:")]);
    // No input causes this one. `api::caller` tests it.
    let pinned: BTreeSet<_> = expected.flatten().chain(["internal-error"]).collect();
    let names = catalogue::codes().map(|code| code.name());
    assert_eq!(
        names
            .filter(|name| !pinned.contains(&name[..]))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_repair_has_a_case() {
    let is_about_repairs =
        |case: &format::Case| case.one("# fix:").or(case.one("# refused:")).is_some();
    for case in format::cases()
        .into_iter()
        .filter(is_about_repairs)
        .filter(|case| case.text.len() < 10_000)
    {
        let mut arguments = json!({ "source": case.source(), "tz": "UTC" });
        crate::Caller::default().call("validate", &arguments.to_string());
        if let Some((from, to)) = case
            .words("# range:")
            .first()
            .and_then(|range| range.split_once(".."))
        {
            arguments["from"] = from.into();
            arguments["to"] = to.into();
            crate::Caller::default().call("list", &arguments.to_string());
        }
    }
    let mut rules: Vec<_> = crate::syntax::slips::patterns().map(String::from).collect();
    repairs_in(Path::new("src"), &mut rules);
    rules.retain(|rule| !USED.with_borrow(|used| used.contains(rule)));
    assert_eq!(rules, [""; 0]);
}
