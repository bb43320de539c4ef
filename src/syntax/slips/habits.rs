//! Habits from other languages, and formatting that came along with pasted text.

use super::repairs::*;
use crate::diagnostic::catalogue::slips as codes;
use crate::diagnostic::{Code, Fault, Span};
use regex::{Captures, Regex};
use std::sync::LazyLock;

/// What to write in place of a slip.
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
    Habit {
        pattern,
        code,
        repair,
        needs_suspicion: false,
    }
}

const fn suspected(pattern: &'static str, code: &'static Code, repair: Repair) -> Habit {
    Habit {
        pattern,
        code,
        repair,
        needs_suspicion: true,
    }
}

use Repair::{Made, Text, Unsure};

/// Earlier entries win where two overlap.
static HABITS: &[Habit] = &[
    habit(
        r"(?i)^\s*(?<s>(RRULE|DTSTART|EXDATE|RDATE|BEGIN)[:;].*|FREQ=.*)",
        &codes::PASTED_RRULE,
        Unsure,
    ),
    suspected(
        r"^\s*(?<s>(CRON_TZ=\S+\s+)?([\d*][\d*,/-]*\s+){2}([\dA-Za-z*?,/-]+\s+){2}[\dA-Za-z*?].*|@(daily|hourly|weekly|monthly|yearly|annually|midnight)\b.*)",
        &codes::PASTED_CRON,
        Unsure,
    ),
    suspected(r#"\\"|[\w)}]\\n(@| |\pL+ =)"#, &codes::ESCAPED_TEXT, Unsure),
    habit(r"^\s*(```|~~~).*", &codes::CHAT_FORMATTING, Text("")),
    habit(r"^\s*(?<s>>\s?)", &codes::CHAT_FORMATTING, Text("")),
    habit(
        r"`+|<br */?>|</?(code|pre|p)>",
        &codes::CHAT_FORMATTING,
        Text(""),
    ),
    habit(r"\*\*(\pL[^*]*)\*\*", &codes::CHAT_FORMATTING, Text("$1")),
    habit(
        r"[|=]?&(gt|lt|amp|quot|nbsp);=?",
        &codes::HTML_ENTITY,
        Made(unescaped),
    ),
    habit(
        r"[\w)] *(?<s>//) *\d+ *([)=<>!+*-]|mod\b)",
        &codes::FOREIGN_OPERATOR,
        Text("div"),
    ),
    habit(r"//+(.*)", &codes::FOREIGN_COMMENT, Text("#$1")),
    habit(
        r"/\*+(.*?)\s*\*+/\s*$",
        &codes::FOREIGN_COMMENT,
        Text("#$1"),
    ),
    habit(r"/\*.*?\*/ *", &codes::FOREIGN_COMMENT, Text("")),
    habit(r"^\s*(?<s>--( .*))", &codes::FOREIGN_COMMENT, Text("#$2")),
    habit(r"'([^']*)'", &codes::SINGLE_QUOTES, Text("\"$1\"")),
    habit(
        r"\btz *: *(?<s>[A-Za-z_]+(/[\w+-]+)+|[+-]\d\d:\d\d)",
        &codes::UNQUOTED_ZONE,
        Text("\"$s\""),
    ),
    habit(
        r"\bcalendar *: *(?<s>[A-Z]{2}-[A-Z\d]+)",
        &codes::UNQUOTED_CALENDAR,
        Text("\"$s\""),
    ),
    habit(
        r"(^|[{;])\s*(?<s>[A-Za-z][\w-]*) *: *[\w\x22+-]",
        &codes::UNKNOWN_MEMBER,
        Made(member_key),
    ),
    habit(
        r"^\s*(?<s>Premise|PREMISE) +\pL\w* *[{=]",
        &codes::FOREIGN_OPERATOR,
        Text("premise"),
    ),
    habit(
        r"^\s*premise +\pL\w*(?<s> *[:=] *\{)",
        &codes::FOREIGN_OPERATOR,
        Text(" {"),
    ),
    suspected(
        r"^\s*(?<s>(use|using|import) +(?<name>\p{Lu}\w*));?\s*$",
        &codes::FOREIGN_OPERATOR,
        Text("@$name"),
    ),
    habit(
        r"(^|[{;,])\s*calendar-system(?<s> *=)",
        &codes::FOREIGN_OPERATOR,
        Text(":"),
    ),
    habit(
        r#": *("[^"]*"|\pL\w*) *(?<s>,)\s*(calendar-system|calendar|tz|wkst|asof|axis|granularity|epoch)\b"#,
        &codes::MEMBER_SEPARATOR,
        Text(";"),
    ),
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
    suspected(
        r"(from:|until:|since\(|before\(|[\[,]) *(?<s>(?<y>(19|20)\d\d)(?<m>\d\d)(?<d>\d\d))\b",
        &codes::DATE_FORM,
        Made(date),
    ),
    suspected(
        r"[\[(,:] *(?<s>\d\d?[-/.]\d\d?[-/.]\d{4})\b",
        &codes::AMBIGUOUS_DATE,
        Unsure,
    ),
    suspected(
        r"\[ *(?<s>\d\d-\d\d|\d\d?/\d\d?) *[,\]]",
        &codes::DATE_WITHOUT_YEAR,
        Unsure,
    ),
    habit(
        r"\[[^\]]*\d{4}-\d\d-\d\d(?<s> +)\d{4}-",
        &codes::MISSING_COMMA,
        Text(", "),
    ),
    suspected(
        r"\{( *\d{4}-\d\d-\d\d[\d, .-]*)\}",
        &codes::FOREIGN_OPERATOR,
        Text("[$1]"),
    ),
    suspected(
        r"\bat\( *(?<s>T?(?<h>\d\d?)(?<min>\d\d)?) *\)",
        &codes::TIME_FORM,
        Made(time),
    ),
    habit(
        r"T\d\d:[\d:.]+(?<s>Z|[+-]\d\d:?\d\d)",
        &codes::ZONE_IN_LITERAL,
        Unsure,
    ),
    suspected(
        r#"(?i)(\(|,|from:) *(?<s>"?T?(?<h>\d\d?)((:(?<min>\d\d(:\d\d)?))? *(?<half>[ap]m)|[:時](?<rest>\d\d(:\d\d)?)?分?)"?) *[),]"#,
        &codes::TIME_FORM,
        Made(time),
    ),
    habit(
        r"(?i)\bstride\( *(?<s>\d+ *(w|wk|weeks?|days?))\b",
        &codes::STRIDE_WITH_UNIT,
        Unsure,
    ),
    habit(
        r"(?i)[(, ](?<s>(?<n>\d+) *(?<unit>w|wk|weeks?|days?|hours?|hrs?|minutes?|mins?|seconds?|secs?|ms))\b",
        &codes::WIDTH_FORM,
        Made(width),
    ),
    habit(
        r"(?i)[(, ](?<s>\d+ *(mo|months?|y|yr|years?|(?-i:M)))\b",
        &codes::CALENDAR_WIDTH,
        Unsure,
    ),
    suspected(
        r"strideBy\( *(?<s>(PT?)?(?<n>\d+)(?<unit>[WDHMS]))\b",
        &codes::WIDTH_FORM,
        Made(width),
    ),
    suspected(
        r"\b(shift|advance)\( *(?<s>(?<n>[+-]?\d+)d) *\)",
        &codes::FOREIGN_OPERATOR,
        Text("$n, unit: day"),
    ),
    suspected(
        r"\bshift\( *(?<s>(?<n>-\d+)h) *\)",
        &codes::FOREIGN_OPERATOR,
        Text("$n, unit: hour"),
    ),
    suspected(
        r#"(\b(within|snapTo|nth|roll|shift|advance|stride|strideBy|take)\(|\b(unit|on|edges|empties|kind):) *(?<s>"(?<word>[+-]?\w+)")"#,
        &codes::NEEDLESS_QUOTES,
        Text("$word"),
    ),
    suspected(
        r#"No\(\w+\) *[=!<>]=? *(?<s>"(?<word>\d+)")"#,
        &codes::NEEDLESS_QUOTES,
        Text("$word"),
    ),
    suspected(
        r#"covering *: *(?<s>"(?<word>[\d., -]+)")"#,
        &codes::NEEDLESS_QUOTES,
        Text("$word"),
    ),
    habit(
        r"\] *(?<s>covering *=? *)[\d.]",
        &codes::FOREIGN_OPERATOR,
        Text("covering: "),
    ),
    suspected(
        r"\|> *(?<s>nth( +|\[)(?<n>\d+)\]?)",
        &codes::FOREIGN_OPERATOR,
        Text("nth($n)"),
    ),
    suspected(
        r"\b(everyDay|everyInstant|monthStart|monthEnd|yearStart)\(\)",
        &codes::FOREIGN_OPERATOR,
        Text("$1"),
    ),
    habit(
        r"\bin *(?<s>[({](?<items>\w+( *, *\w+)+)[)}])",
        &codes::FOREIGN_OPERATOR,
        Text("[$items]"),
    ),
    suspected(
        r"\bin *\[ *(?<s>(?<a>\w+) *\.\. *(?<b>\w+)) *\]",
        &codes::FOREIGN_OPERATOR,
        Made(spelled_out),
    ),
    suspected(
        r"\b(?<point>\p{Ll})\.(?<field>\pL+)(\(\))?",
        &codes::FOREIGN_OPERATOR,
        Made(projection),
    ),
    habit(
        r"\( *(?<s>\|(?<point>\pL\w*)\|)",
        &codes::FOREIGN_OPERATOR,
        Text("$point =>"),
    ),
    habit(
        r"\pL\(\pL+\) *(?<s>=>) *\d",
        &codes::FOREIGN_OPERATOR,
        Text(">="),
    ),
    habit(
        r"[(, ](?<s>(?<n>\d+)(st|nd|rd|th)) *[),]",
        &codes::FOREIGN_OPERATOR,
        Text("$n"),
    ),
    habit(
        r"covering *: *(?<s>(\d{4}(-\d\d-\d\d)?)) *($|[;}|)]|labels)",
        &codes::COVERING_FORM,
        Text("$s..$s"),
    ),
    habit(
        r"covering *: *(?<s>(?<a>\d{4}) *(-|~|to) *(?<b>\d{4}))\b",
        &codes::COVERING_FORM,
        Text("$a..$b"),
    ),
    habit(
        r"\d(?<s>\.\.[.=]| *~ *)\d",
        &codes::FOREIGN_OPERATOR,
        Text(".."),
    ),
    habit(
        r"\pL[\pL\d]*(_+[\pL\d]+)+",
        &codes::NAME_FORM,
        Made(camel_case),
    ),
    suspected(
        r"^\s*(?<s>\pL+(-\pL[\pL\d]*)+) *= ",
        &codes::NAME_FORM,
        Made(camel_case),
    ),
    suspected(
        r"^\s*(?<s>(let|const|var|def|return) +)\pL",
        &codes::FOREIGN_KEYWORD,
        Text(""),
    ),
    suspected(
        r"\blambda +(\pL+) *:",
        &codes::FOREIGN_OPERATOR,
        Text("$1 =>"),
    ),
    suspected(
        r"\b(AND|OR|NOT|MOD)\b",
        &codes::FOREIGN_OPERATOR,
        Made(|found| Some(found[0].to_lowercase())),
    ),
    habit(
        r"(?<x>\pL+\([^()]*\)|\pL+) +not +in +(?<list>\[[^\]]*\]|\pL+)",
        &codes::FOREIGN_OPERATOR,
        Text("not ($x in $list)"),
    ),
    habit(
        r"^.*?(?<s> *(&&|\|\|) *).*$",
        &codes::FOREIGN_OPERATOR,
        Made(set_operator),
    ),
    habit(r" *&& *", &codes::FOREIGN_OPERATOR, Text(" and ")),
    habit(r" *\|\| *", &codes::FOREIGN_OPERATOR, Text(" or ")),
    suspected(
        r"(?<s>\|) *((filter|within|segmentBy|nth|roll|shift|advance|stride|strideBy|take|takeLast|snapTo|rebase|at|since|before)\(|(first|last)\b)",
        &codes::FOREIGN_OPERATOR,
        Text("|>"),
    ),
    suspected(
        r"\w\)(?<s> +)((filter|within|nth|roll|shift|advance|stride|take|snapTo|at)\(|(first|last)\b)",
        &codes::MISSING_PIPE,
        Text(" |> "),
    ),
    habit(r"%>%|\| +>|\|>>|>>", &codes::FOREIGN_OPERATOR, Text("|>")),
    habit(r" *% *", &codes::FOREIGN_OPERATOR, Text(" mod ")),
    habit(r"\\\\+", &codes::FOREIGN_OPERATOR, Text("\\")),
    habit(r"===", &codes::FOREIGN_OPERATOR, Text("==")),
    habit(r"!==|<>", &codes::FOREIGN_OPERATOR, Text("!=")),
    habit(r"=<", &codes::FOREIGN_OPERATOR, Text("<=")),
    habit(r":=", &codes::FOREIGN_OPERATOR, Text("=")),
    habit(r"(?<s>! *)[^=]", &codes::FOREIGN_OPERATOR, Text("not ")),
    habit(
        r"[(,=:] *(\w+|\(\w+(, *\w+)*\)) *(?<s>->)",
        &codes::FOREIGN_OPERATOR,
        Made(|found| (!found[0].starts_with('=') || found[1].len() == 1).then(|| "=>".into())),
    ),
    habit(r"->", &codes::FOREIGN_OPERATOR, Text("|>")),
    habit(
        r"[(,] *(on|unit|from|until|of|to|edges|empties|kind)(?<s> *= *)[^=>]",
        &codes::FOREIGN_OPERATOR,
        Text(": "),
    ),
    habit(
        r"=>.*?[\w)] *(?<s>=) *[^=>]",
        &codes::FOREIGN_OPERATOR,
        Made(|found| (!found[0].contains(';')).then(|| "==".into())),
    ),
    habit(r"(?<s>, *)[\])]", &codes::TRAILING_COMMA, Text("")),
    suspected(
        r"(?<s>\.)(filter|within|first|last|nth|roll|shift|advance|at|stride|take|snapTo)\b",
        &codes::METHOD_CALL,
        Text(" |> "),
    ),
    suspected(r"(?<s>,) *anchor *:", &codes::TRAILING_COMMA, Text("")),
];

pub fn find(line: &str, offset: usize, suspect: bool) -> Vec<Fault> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        HABITS
            .iter()
            .map(|habit| Regex::new(habit.pattern).expect("a valid pattern"))
            .collect()
    });
    let (code, in_string) = outside_comment(line);
    let mut taken = vec![false; code.len()];
    let mut faults = vec![];
    for (habit, pattern) in HABITS
        .iter()
        .zip(&*PATTERNS)
        .filter(|(habit, _)| suspect || !habit.needs_suspicion)
    {
        for found in pattern.captures_iter(code) {
            let slip = found.name("s").unwrap_or_else(|| found.get_match());
            if in_string[slip.start()] || taken[slip.range()].contains(&true) {
                continue;
            }
            #[cfg(test)]
            crate::coverage::note_rule(habit.pattern);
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

#[cfg(test)]
pub fn patterns() -> impl Iterator<Item = &'static str> {
    HABITS.iter().map(|habit| habit.pattern)
}

/// The line up to its comment, and for each byte whether it lies inside a string.
fn outside_comment(line: &str) -> (&str, Vec<bool>) {
    let mut in_string = Vec::with_capacity(line.len());
    let mut inside = false;
    for byte in line.bytes() {
        if byte == b'#' && !inside {
            break;
        }
        in_string.push(inside);
        inside ^= byte == b'"';
    }
    (&line[..in_string.len()], in_string)
}
