//! The names that Windows and Outlook give to zones, from Unicode's CLDR.

/// The IANA name for a Windows name in any letter case.
pub fn iana_name(windows_name: &str) -> Option<&'static str> {
    let mut rows = include_str!("../../data/windows-zones/names.tsv")
        .lines()
        .filter_map(|row| row.split_once('\t'));
    rows.find(|(name, _)| name.eq_ignore_ascii_case(windows_name))
        .map(|(_, iana)| iana)
}
