//! The repairs that a template cannot spell. `None` means that the match is no slip after all.

use crate::diagnostic::suggest;
use crate::syntax::ast::MemberKey;
use crate::time::Date;
use crate::time::civil::WEEKDAYS;
use regex::Captures;

pub fn unescaped(found: &Captures) -> Option<String> {
    let plain = match &found[1] {
        "gt" => ">",
        "lt" => "<",
        "amp" => "&",
        "quot" => "\"",
        _ => " ",
    };
    Some(found[0].replace(&format!("&{};", &found[1]), plain))
}

pub fn member_key(found: &Captures) -> Option<String> {
    let typed = &found["s"];
    let meant = match suggest::folded(typed).as_str() {
        _ if MemberKey::named(typed).is_some() => return None,
        "timezone" | "zone" | "tzid" => "tz",
        "weekstart" | "weekstartson" | "firstdayofweek" | "startofweek" => "wkst",
        "system" => "calendar-system",
        _ => {
            suggest::closest(typed, MemberKey::NAMES)
                .filter(|suggestion| suggestion.sure)?
                .word
        }
    };
    Some(meant.into())
}

pub fn date(found: &Captures) -> Option<String> {
    let date = Date::new(
        found["y"].parse().ok()?,
        found["m"].parse().ok()?,
        found["d"].parse().ok()?,
    )?;
    let time = found.name("h").map_or(String::new(), |hour| {
        format!("T{:0>2}:{}", hour.as_str(), &found["min"])
    });
    let is_quoted = found["s"].starts_with('"');
    (is_quoted == found["s"].ends_with('"') && !(is_quoted && found.name("key").is_some()))
        .then(|| format!("{date}{time}"))
}

pub fn time(found: &Captures) -> Option<String> {
    let hour: u8 = found["h"].parse().ok()?;
    let hour = match found
        .name("half")
        .map(|half| half.as_str().eq_ignore_ascii_case("pm"))
    {
        Some(after_noon) => hour % 12 + 12 * u8::from(after_noon),
        None => hour,
    };
    Some(format!(
        "T{hour:02}:{}",
        found
            .name("min")
            .or(found.name("rest"))
            .map_or("00", |minutes| minutes.as_str())
    ))
}

pub fn width(found: &Captures) -> Option<String> {
    let amount: u32 = found["n"].parse().ok()?;
    let unit = found["unit"].to_lowercase();
    Some(match unit.as_str() {
        "ms" => format!("{}s", f64::from(amount) / 1000.0),
        _ if unit.starts_with('w') => format!("{}d", u64::from(amount) * 7),
        _ => format!("{amount}{}", unit.chars().next()?),
    })
}

pub fn camel_case(found: &Captures) -> Option<String> {
    let mut words = found
        .name("s")
        .unwrap_or_else(|| found.get_match())
        .as_str()
        .split(['_', '-']);
    let mut name = String::from(words.next()?);
    for mut letters in words.map(str::chars) {
        name.extend(
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters),
        );
    }
    Some(name)
}

/// `&&` or `||` on a line with no condition joins streams.
pub fn set_operator(found: &Captures) -> Option<String> {
    let line = found[0].replace("|>", "");
    let has_condition = line.contains(['<', '>', '!'])
        || ["==", " in ", "(d)", " d)", "(t)", " t)"]
            .iter()
            .any(|sign| line.contains(sign));
    (!has_condition).then(|| format!(" {} ", &found["s"].trim()[1..]))
}

/// `Mon..Fri` or `1..7`, item by item.
pub fn spelled_out(found: &Captures) -> Option<String> {
    let day = |edge| WEEKDAYS.iter().position(|&day| day == &found[edge]);
    let items: Vec<String> = match day("a").zip(day("b")) {
        Some((first, last)) => (0..=(last + 7 - first) % 7)
            .map(|step| WEEKDAYS[(first + step) % 7].into())
            .collect(),
        None => (found["a"].parse::<u8>().ok()?..=found["b"].parse().ok()?)
            .map(|number| number.to_string())
            .collect(),
    };
    (1..=31).contains(&items.len()).then(|| items.join(", "))
}

/// `d.day` as `dayNo(d)`.
pub fn projection(found: &Captures) -> Option<String> {
    let word = match suggest::folded(&found["field"]).as_str() {
        "weekday" | "dayofweek" => "weekday",
        "day" | "dayno" | "dayofmonth" => "dayNo",
        "month" | "monthno" => "monthNo",
        "year" | "yearno" => "yearNo",
        _ => return None,
    };
    Some(format!("{word}({})", &found["point"]))
}
