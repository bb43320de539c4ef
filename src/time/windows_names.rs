//! The names that Windows and Outlook give to zones, from Unicode's CLDR.

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../data/windows-zones/names.tsv")
        .lines()
        .filter_map(|row| row.split_once('\t'))
}

/// The IANA name for a Windows name in any letter case.
pub fn iana_name(windows_name: &str) -> Option<&'static str> {
    rows()
        .find(|(name, _)| name.eq_ignore_ascii_case(windows_name))
        .map(|(_, iana)| iana)
}

/// The zones that stand for one, which are the best known of their kind.
pub fn iana_names() -> impl Iterator<Item = &'static str> {
    rows().map(|(_, iana)| iana)
}
