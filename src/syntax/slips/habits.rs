//! Habits from other languages, and formatting that came along with pasted text.

use crate::diagnostic::catalogue::slips as codes;
use crate::diagnostic::{Code, Fault, Span, suggest};
use crate::syntax::ast::MemberKey;
use crate::time::Date;
use regex::{Captures, Regex};
use std::sync::LazyLock;

enum Repair {
    /// A template, in which `$1` is the first group.
    Text(&'static str),
    /// `None` from the function means that the match is no slip after all.
    Made(fn(&Captures) -> Option<String>),
    /// There is no one sure repair, and the rest of the line is not Kairos.
    Unsure,
}

/// The slip is the group named `s`, or else the whole match.
struct Habit {
    pattern: &'static str,
    code: &'static Code,
    repair: Repair,
    /// Legal text can look like this, so it counts only on a line that has a finding.
    needs_suspicion: bool,
}

const fn habit(pattern: &'static str, code: &'static Code, repair: Repair) -> Habit {
    Habit { pattern, code, repair, needs_suspicion: false }
}

const fn suspected(pattern: &'static str, code: &'static Code, repair: Repair) -> Habit {
    Habit { pattern, code, repair, needs_suspicion: true }
}

use Repair::{Made, Text, Unsure};

/// Earlier entries win where two overlap.
static HABITS: &[Habit] = &[
    habit(r"(?i)^\s*(?<s>(RRULE|DTSTART|EXDATE|RDATE|BEGIN)[:;].*|FREQ=.*)", &codes::PASTED_RRULE, Unsure),
    suspected(
        r"^\s*(?<s>(CRON_TZ=\S+\s+)?([\d*][\d*,/-]*\s+){2}([\dA-Za-z*?,/-]+\s+){2}[\dA-Za-z*?].*|@(daily|hourly|weekly|monthly|yearly|annually|midnight)\b.*)",
        &codes::PASTED_CRON,
        Unsure,
    ),
    habit(r"^\s*(```|~~~).*", &codes::CHAT_FORMATTING, Text("")),
    habit(r"^\s*(?<s>>\s?)", &codes::CHAT_FORMATTING, Text("")),
    habit(r"`+|<br */?>|</?(code|pre|p)>", &codes::CHAT_FORMATTING, Text("")),
    habit(r"\*\*(\pL[^*]*)\*\*", &codes::CHAT_FORMATTING, Text("$1")),
    habit(r"[|=]?&(gt|lt|amp|quot|nbsp);=?", &codes::HTML_ENTITY, Made(unescaped)),
    habit(r"[\w)] *(?<s>//) *\d+ *([)=<>!+*-]|mod\b)", &codes::FOREIGN_OPERATOR, Text("div")),
    habit(r"//+(.*)", &codes::FOREIGN_COMMENT, Text("#$1")),
    habit(r"/\*+(.*?)\s*\*+/\s*$", &codes::FOREIGN_COMMENT, Text("#$1")),
    habit(r"^\s*(?<s>--( .*))", &codes::FOREIGN_COMMENT, Text("#$2")),
    habit(r"'([^']*)'", &codes::SINGLE_QUOTES, Text("\"$1\"")),
    habit(r"\btz *: *(?<s>[A-Za-z_]+(/[\w+-]+)+|[+-]\d\d:\d\d)", &codes::UNQUOTED_ZONE, Text("\"$s\"")),
    habit(r"(^|[{;])\s*(?<s>[A-Za-z][\w-]*) *: *[\w\x22+-]", &codes::UNKNOWN_MEMBER, Made(member_key)),
    habit(r"(^|[{;,])\s*calendar-system(?<s> *=)", &codes::FOREIGN_OPERATOR, Text(":")),
    habit(r"(?<s>,)\s*(calendar-system|calendar|tz|wkst|asof|axis|granularity|epoch) *:", &codes::MEMBER_SEPARATOR, Text(";")),
    suspected(
        r"^\s*(calendar-system|calendar|tz|wkst|source|asof|axis|roll) *: *[^,()]+(?<s>,)\s*$",
        &codes::MEMBER_SEPARATOR,
        Text(";"),
    ),
    suspected(
        r#"(?<key>(asof|source) *: *)?(?<s>"?(?<y>\d{4})[-/.年](?<m>\d\d?)[-/.月](?<d>\d\d?)日?(?:[T ](?<h>\d\d?):(?<min>\d\d(:\d\d)?))?"?)"#,
        &codes::DATE_FORM,
        Made(date),
    ),
    habit(r"\d{4}-\d\d-\d\dT[\d:.]+(?<s>Z|[+-]\d\d:?\d\d)", &codes::ZONE_IN_LITERAL, Unsure),
    suspected(
        r#"(?i)(\(|,|from:) *(?<s>"?T?(?<h>\d\d?)((:(?<min>\d\d(:\d\d)?))? *(?<half>[ap]m)|[:時](?<rest>\d\d(:\d\d)?)?分?)"?) *[),]"#,
        &codes::TIME_FORM,
        Made(time),
    ),
    habit(
        r"(?i)[(, ](?<s>(?<n>\d+) *(?<unit>w|wk|weeks?|days?|hours?|hrs?|minutes?|mins?|seconds?|secs?|ms))\b",
        &codes::WIDTH_FORM,
        Made(width),
    ),
    habit(r"(?i)[(, ](?<s>\d+ *(mo|months?|y|yr|years?))\b", &codes::CALENDAR_WIDTH, Unsure),
    habit(r"\b(\d+)(st|nd|rd|th)\b", &codes::FOREIGN_OPERATOR, Text("$1")),
    habit(r"covering *: *(?<s>(\d{4}(-\d\d-\d\d)?)) *($|[;}|)]|labels)", &codes::COVERING_FORM, Text("$s..$s")),
    habit(r"covering *: *(?<s>(?<a>\d{4}) *(-|~|to) *(?<b>\d{4}))\b", &codes::COVERING_FORM, Text("$a..$b")),
    habit(r"\d(?<s>\.\.[.=]| *~ *)\d", &codes::FOREIGN_OPERATOR, Text("..")),
    habit(r"\pL[\pL\d]*(_+[\pL\d]+)+", &codes::NAME_FORM, Made(camel_case)),
    suspected(r"^\s*(?<s>\pL+(-\pL[\pL\d]*)+) *= ", &codes::NAME_FORM, Made(camel_case)),
    suspected(r"^\s*(?<s>(let|const|var|def|return) +)\pL", &codes::FOREIGN_KEYWORD, Text("")),
    suspected(r"\blambda +(\pL+) *:", &codes::FOREIGN_OPERATOR, Text("$1 =>")),
    suspected(r"\b(AND|OR|NOT|MOD)\b", &codes::FOREIGN_OPERATOR, Made(|found| Some(found[0].to_lowercase()))),
    habit(r"(?<x>\pL+\([^()]*\)|\pL+) +not +in +(?<list>\[[^\]]*\]|\pL+)", &codes::FOREIGN_OPERATOR, Text("not ($x in $list)")),
    habit(r" *&& *", &codes::FOREIGN_OPERATOR, Text(" and ")),
    habit(r" *\|\| *", &codes::FOREIGN_OPERATOR, Text(" or ")),
    habit(r"%>%|\| +>", &codes::FOREIGN_OPERATOR, Text("|>")),
    habit(r" *% *", &codes::FOREIGN_OPERATOR, Text(" mod ")),
    habit(r"\\\\+", &codes::FOREIGN_OPERATOR, Text("\\")),
    habit(r"===", &codes::FOREIGN_OPERATOR, Text("==")),
    habit(r"!==|<>", &codes::FOREIGN_OPERATOR, Text("!=")),
    habit(r"=<", &codes::FOREIGN_OPERATOR, Text("<=")),
    habit(r":=", &codes::FOREIGN_OPERATOR, Text("=")),
    habit(r"(?<s>! *)[^=]", &codes::FOREIGN_OPERATOR, Text("not ")),
    habit(
        r"([(,=:] *\w+|\(\w+(, *\w+)*\)) *(?<s>->)",
        &codes::FOREIGN_OPERATOR,
        Made(|found| (!found[0].starts_with('=')).then(|| "=>".into())),
    ),
    habit(r"->", &codes::FOREIGN_OPERATOR, Text("|>")),
    habit(r"[(,] *(on|unit|from|until|of|to|edges|empties|kind)(?<s> *= *)[^=>]", &codes::FOREIGN_OPERATOR, Text(": ")),
    habit(r"=>.*?[\w)] *(?<s>=) *[^=>]", &codes::FOREIGN_OPERATOR, Made(|found| (!found[0].contains(';')).then(|| "==".into()))),
    habit(r"(?<s>, *)[\])]", &codes::TRAILING_COMMA, Text("")),
    suspected(r"(?<s>\.)(filter|within|first|last|nth|roll|shift|at|stride|take|snapTo)\b", &codes::METHOD_CALL, Text(" |> ")),
    suspected(r"(?<s>,) *anchor *:", &codes::TRAILING_COMMA, Text("")),
];

pub fn find(line: &str, offset: usize, suspect: bool) -> Vec<Fault> {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| HABITS.iter().map(|habit| Regex::new(habit.pattern).expect("a valid pattern")).collect());
    let (code, in_string) = outside_comment(line);
    let mut taken = vec![false; code.len()];
    let mut faults = vec![];
    for (habit, pattern) in HABITS.iter().zip(&*PATTERNS).filter(|(habit, _)| suspect || !habit.needs_suspicion) {
        for found in pattern.captures_iter(code) {
            let slip = found.name("s").unwrap_or_else(|| found.get_match());
            if in_string[slip.start()] || taken[slip.range()].contains(&true) {
                continue;
            }
            let span = Span::new(offset + slip.start()..offset + slip.end());
            let fault = habit.code.at(span).with(slip.as_str().trim());
            let mut text = String::new();
            match habit.repair {
                Unsure => return vec![fault],
                Text(template) => found.expand(template, &mut text),
                Made(make) => match make(&found) {
                    Some(made) if made != slip.as_str() => text = made,
                    _ => continue,
                },
            }
            taken[slip.range()].fill(true);
            faults.push(fault.with(text.trim()).repair(span, text));
        }
    }
    faults
}

/// The line up to its comment, and for each byte whether it lies inside a string.
fn outside_comment(line: &str) -> (&str, Vec<bool>) {
    let (mut in_string, mut inside) = (Vec::with_capacity(line.len()), false);
    for byte in line.bytes() {
        if byte == b'#' && !inside {
            break;
        }
        in_string.push(inside);
        inside ^= byte == b'"';
    }
    (&line[..in_string.len()], in_string)
}

fn unescaped(found: &Captures) -> Option<String> {
    let plain = match &found[1] {
        "gt" => ">",
        "lt" => "<",
        "amp" => "&",
        "quot" => "\"",
        _ => " ",
    };
    Some(found[0].replace(&format!("&{};", &found[1]), plain))
}

fn member_key(found: &Captures) -> Option<String> {
    let typed = &found["s"];
    let meant = match suggest::folded(typed).as_str() {
        _ if MemberKey::named(typed).is_some() => return None,
        "timezone" | "zone" | "tzid" => "tz",
        "weekstart" | "weekstartson" | "firstdayofweek" | "startofweek" => "wkst",
        "system" => "calendar-system",
        _ => suggest::closest(typed, MemberKey::NAMES).filter(|suggestion| suggestion.sure)?.word,
    };
    Some(meant.into())
}

fn date(found: &Captures) -> Option<String> {
    let date = Date::new(found["y"].parse().ok()?, found["m"].parse().ok()?, found["d"].parse().ok()?)?;
    let time = found.name("h").map_or(String::new(), |hour| format!("T{:0>2}:{}", hour.as_str(), &found["min"]));
    let is_quoted = found["s"].starts_with('"');
    (is_quoted == found["s"].ends_with('"') && !(is_quoted && found.name("key").is_some())).then(|| format!("{date}{time}"))
}

fn time(found: &Captures) -> Option<String> {
    let hour: u8 = found["h"].parse().ok()?;
    let hour = match found.name("half").map(|half| half.as_str().eq_ignore_ascii_case("pm")) {
        Some(after_noon) => hour % 12 + 12 * u8::from(after_noon),
        None => hour,
    };
    Some(format!("T{hour:02}:{}", found.name("min").or(found.name("rest")).map_or("00", |minutes| minutes.as_str())))
}

fn width(found: &Captures) -> Option<String> {
    let (amount, unit): (u32, _) = (found["n"].parse().ok()?, found["unit"].to_lowercase());
    Some(match unit.as_str() {
        "ms" => format!("{}s", f64::from(amount) / 1000.0),
        _ if unit.starts_with('w') => format!("{}d", u64::from(amount) * 7),
        _ => format!("{amount}{}", unit.chars().next()?),
    })
}

fn camel_case(found: &Captures) -> Option<String> {
    let mut words = found.name("s").unwrap_or_else(|| found.get_match()).as_str().split(['_', '-']);
    let mut name = String::from(words.next()?);
    for mut letters in words.map(str::chars) {
        name.extend(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters));
    }
    Some(name)
}
