//! The names that Windows and Outlook give to zones, from Unicode's CLDR.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../data/windows-zones/names.tsv")
        .lines()
        .filter_map(|row| row.split_once('\t'))
}

/// The IANA name for a Windows name in any letter case.
pub fn iana_name(windows_name: &str) -> Option<&'static str> {
    static BY_NAME: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
        rows()
            .map(|(name, iana)| (name.to_ascii_lowercase(), iana))
            .collect()
    });
    BY_NAME.get(&windows_name.to_ascii_lowercase()).copied()
}

/// The zones that stand for one, which are the best known of their kind.
pub fn iana_names() -> impl Iterator<Item = &'static str> {
    rows().map(|(_, iana)| iana)
}
