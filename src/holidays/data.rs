//! The generated tables, which `docs/holidays.md` describes. Rows are sorted by their first field, a calendar's code.

use crate::time::Date;

pub static CALENDARS: &str = include_str!("../../data/holidays/calendars.tsv");
pub static DAYS: &str = include_str!("../../data/holidays/days.tsv");
pub static DOUBTS: &str = include_str!("../../data/holidays/doubts.tsv");
pub static SESSIONS: &str = include_str!("../../data/holidays/sessions.tsv");
static RELEASE: &str = include_str!("../../data/holidays/release.tsv");

pub const WELL_FORMED: &str = "the holiday data is well formed";

/// Of the Python package that the data comes from.
pub struct Release {
    pub version: &'static str,
    pub date: Date,
    pub written_date: &'static str,
}

pub fn release() -> Release {
    let [version, date] = fields(RELEASE.trim_end());
    Release {
        version,
        written_date: date,
        date: Date::parse(date).expect(WELL_FORMED),
    }
}

pub fn fields<const N: usize>(row: &str) -> [&str; N] {
    // Fields are short, and a set of characters is sought without a call to `memchr`.
    let mut fields = row.split(['\t']);
    std::array::from_fn(|_| fields.next().expect(WELL_FORMED))
}

/// The rows whose code is this one or sorts after it, found by bisection.
pub fn rows_from<'t>(table: &'t str, code: &str) -> std::str::Lines<'t> {
    // Both are always at the start of a row.
    let mut low = 0;
    let mut high = table.len();
    while low < high {
        let before_middle = &table.as_bytes()[low..low.midpoint(high)];
        let start = low
            + before_middle
                .iter()
                .rposition(|&byte| byte == b'\n')
                .map_or(0, |at| at + 1);
        if code_of(&table[start..]) < code {
            low = start + table[start..].find('\n').expect(WELL_FORMED) + 1;
        } else {
            high = start;
        }
    }
    table[low..].lines()
}

pub fn rows_of<'t>(table: &'t str, code: &str) -> impl Iterator<Item = &'t str> {
    rows_from(table, code).take_while(move |row| code_of(row) == code)
}

pub fn code_of(row: &str) -> &str {
    fields::<1>(row)[0]
}

/// `270101` is 1 January 2027.
pub fn date(word: &str) -> Date {
    let digits: i32 = word.parse().expect(WELL_FORMED);
    Date::new(
        2000 + digits / 10_000,
        (digits / 100 % 100) as u8,
        (digits % 100) as u8,
    )
    .expect(WELL_FORMED)
}

/// In a list of dates, `270101+2` is 1 January of 2027 and of the next two years.
pub fn dates(field: &str) -> impl Iterator<Item = Date> {
    field.split_ascii_whitespace().flat_map(|word| {
        let (first, repeats) = word.split_once('+').unwrap_or((word, "0"));
        let first = date(first);
        (0..=repeats.parse().expect(WELL_FORMED)).map(move |years: i32| Date {
            year: first.year + years,
            ..first
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bisection_finds_the_first_row_of_a_code() {
        let table = "GB\ta\nGB\tb\nGB-ENG\tc\nJP\t元日\n";
        for (code, first) in [
            ("AD", "GB\ta"),
            ("GB", "GB\ta"),
            ("GB-", "GB-ENG\tc"),
            ("JP", "JP\t元日"),
            ("US", ""),
        ] {
            assert_eq!(
                rows_from(table, code).next().unwrap_or_default(),
                first,
                "{code}"
            );
        }
    }

    #[test]
    fn the_tables_are_sorted() {
        assert!(
            [CALENDARS, DAYS, DOUBTS, SESSIONS]
                .iter()
                .all(|table| table.lines().map(code_of).is_sorted())
        );
    }
}
