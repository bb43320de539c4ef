//! Reads the case files. `README.md` has the format.

use std::path::Path;

const MARKERS: [&str; 16] = [
    "#=>",
    "# range:",
    "# refused:",
    "# warns:",
    "# reports:",
    "# annotated:",
    "# labels:",
    "# fix:",
    "# says:",
    "# supply:",
    "# call:",
    "# has:",
    "# run:",
    "# alone",
    "# server",
    "# cancelled",
];

pub struct Case {
    /// The file's name and the case's title.
    pub name: String,
    pub prelude: String,
    pub text: String,
    markers: Vec<(&'static str, String)>,
}

impl Case {
    /// The text after each use of a marker.
    pub fn all(&self, marker: &str) -> Vec<&str> {
        assert!(MARKERS.contains(&marker));
        let found = self.markers.iter().filter(|(known, _)| *known == marker);
        found.map(|(_, text)| text.as_str()).collect()
    }

    pub fn one(&self, marker: &str) -> Option<&str> {
        self.all(marker).first().copied()
    }

    pub fn words(&self, marker: &str) -> Vec<&str> {
        self.all(marker)
            .into_iter()
            .flat_map(str::split_whitespace)
            .collect()
    }

    pub fn source(&self) -> String {
        format!("{}{}", self.prelude, self.text)
    }
}

/// Every case, in order of its file's name.
pub fn cases() -> Vec<Case> {
    let folder = std::fs::read_dir("tests/cases").expect("tests run from the project's root");
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "cases")
    });
    paths.sort();
    paths.iter().flat_map(|path| read(path)).collect()
}

fn read(path: &Path) -> Vec<Case> {
    let file = path.file_stem().unwrap().to_string_lossy();
    let content = format!("\n{}", std::fs::read_to_string(path).unwrap());
    let mut parts = content.split("\n--- ");
    let prelude = format!("{}\n", parts.next().unwrap().trim());
    let case = |part: &str| {
        let mut lines = part.trim_end().lines();
        let name = format!("{file}: {}", lines.next().unwrap());
        let mut case = Case {
            name,
            prelude: prelude.trim_start().into(),
            text: String::new(),
            markers: vec![],
        };
        for line in lines {
            match MARKERS
                .iter()
                .find_map(|&marker| Some((marker, line.strip_prefix(marker)?)))
            {
                Some((marker, text)) => case.markers.push((marker, expanded(text.trim()))),
                None => case.text += &(expanded(line) + "\n"),
            }
        }
        if case.one("# alone").is_some() {
            case.prelude.clear();
        }
        case
    };
    parts.map(case).collect()
}

/// With each `«3×ab»` and `«U+200B»` written out.
fn expanded(text: &str) -> String {
    let Some((before, (inside, after))) = text
        .rsplit_once('«')
        .and_then(|(before, rest)| Some((before, rest.split_once('»')?)))
    else {
        return text.into();
    };
    let character = inside
        .strip_prefix("U+")
        .and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
    let repeated = inside
        .split_once('×')
        .and_then(|(count, text)| Some(text.repeat(count.parse().ok()?)));
    match character.map(String::from).or(repeated) {
        Some(written) => expanded(&format!("{before}{written}{after}")),
        None => format!("{}«{inside}»{after}", expanded(before)),
    }
}
