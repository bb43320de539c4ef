//! The types of argument. Each is read as models really send it, where the meaning is plain.

use super::args::{Argument, Fallback, Form};
use super::{Call, Interface};
use crate::convert::Dialect;
use crate::diagnostic::catalogue::{data, usage};
use crate::diagnostic::{Fault, Lang, Phrase, Result, shortened, suggest};
use crate::plan::NamedZone;
use crate::report::DateText;
use crate::report::export::Format;
use crate::time::{Date, Instant, Zone};
use schemars::JsonSchema;
use serde_json::Value;

/// The end of a range that takes in the last day of 9999.
pub const END_OF_TIME: Date = Date::new_year(10_000);

pub fn today(zone: &Zone) -> Date {
    Date::of_day(zone.day(Instant::now()))
}

/// A value as a message quotes it.
pub fn quoted(value: &Value) -> String {
    match value {
        Value::Array(items) if !items.is_empty() => "[…]".into(),
        Value::Object(fields) if !fields.is_empty() => "{…}".into(),
        _ => shortened(value.to_string(), 60),
    }
}

pub fn bad_value(key: &str, takes: &'static Phrase, value: &Value) -> Fault {
    usage::BAD_VALUE
        .nowhere()
        .with(key)
        .saying(takes)
        .with(quoted(value))
}

pub fn missing<T>(key: &str, takes: &'static Phrase) -> Result<T> {
    Err(usage::MISSING_KEY.nowhere().with(key).saying(takes))
}

impl<'v> Argument<'v> for &'v str {
    type Shape = String;
    const FORM: Form = Form::Flag("TEXT");

    fn read(key: &str, value: &'v Value, _: Call) -> Result<Self> {
        value
            .as_str()
            .ok_or_else(|| bad_value(key, &usage::A_STRING, value))
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &usage::A_STRING)
    }
}

/// Text up to the limit on sources, without its byte-order mark.
#[derive(Clone, Copy)]
pub struct SourceText<'v>(pub &'v str);

impl<'v> Argument<'v> for SourceText<'v> {
    type Shape = String;
    const ABOUT: &'static str = "A definition; see kairos_list";
    const FORM: Form = Form::File;

    fn read(key: &str, value: &'v Value, call: Call) -> Result<Self> {
        let text = <&str>::read(key, value, call)?;
        if text.len() > call.limits().source_bytes {
            return Err(usage::TEXT_TOO_LONG
                .nowhere()
                .with(key)
                .with(call.limits().source_bytes));
        }
        Ok(SourceText(text.strip_prefix('\u{feff}').unwrap_or(text)))
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &usage::A_STRING)
    }
}

/// Declares an argument that is read as another, but is described or typed in its own way.
macro_rules! variant {
    ($(#[$doc:meta])* $name:ident $(<$v:lifetime>)? ($inner:ty) { $($constant:item)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name $(<$v>)? (pub $inner);

        impl<'v> crate::api::args::Argument<'v> for $name $(<$v>)? {
            type Shape = <$inner as crate::api::args::Argument<'v>>::Shape;
            $($constant)*

            fn read(key: &str, value: &'v serde_json::Value, call: crate::api::Call) -> crate::diagnostic::Result<Self> {
                <$inner as crate::api::args::Argument>::read(key, value, call).map($name)
            }

            fn absent(key: &str) -> crate::diagnostic::Result<Self> {
                <$inner as crate::api::args::Argument>::absent(key).map($name)
            }
        }
    };
}
pub(super) use variant;

impl Argument<'_> for bool {
    type Shape = bool;
    const FORM: Form = Form::Switch;
    const IS_REQUIRED: bool = false;

    fn read(key: &str, value: &Value, _: Call) -> Result<Self> {
        let spelled = || value.as_str()?.to_ascii_lowercase().parse().ok();
        value
            .as_bool()
            .or_else(spelled)
            .ok_or_else(|| bad_value(key, &usage::A_FLAG, value))
    }

    fn absent(_: &str) -> Result<Self> {
        Ok(false)
    }
}

impl Argument<'_> for Date {
    type Shape = DateText;
    const ABOUT: &'static str = "YYYY-MM-DD";
    const FORM: Form = Form::Flag("D");

    fn read(key: &str, value: &Value, _: Call) -> Result<Self> {
        let date = value.as_str().and_then(|text| match text {
            "10000-01-01" if key == "to" => Some(END_OF_TIME),
            _ => Date::parse(text).filter(|date| date.year > 0),
        });
        date.ok_or_else(|| bad_value(key, &usage::A_DATE, value))
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &usage::A_DATE)
    }
}

variant! {
    /// The first day of a range.
    RangeStart(Date) {
        const ABOUT: &'static str = "YYYY-MM-DD, included";
        const FORM: Form = Form::Flag("D");
        const FALLBACK: Option<Fallback> = Some(Fallback::Today);
    }
}

variant! {
    /// The day after the last of a range.
    RangeEnd(Date) {
        const ABOUT: &'static str = "YYYY-MM-DD, excluded. The server takes at most 10 years";
        const FORM: Form = Form::Flag("D");
        const FALLBACK: Option<Fallback> = Some(Fallback::YearAfterFrom);
    }
}

/// The two dates, if they are in order and within the caller's limit.
pub fn range(
    RangeStart(from): RangeStart,
    RangeEnd(to): RangeEnd,
    call: Call,
) -> Result<(Date, Date)> {
    let years = call.limits().years;
    if to < from {
        return Err(data::BACKWARDS_RANGE.nowhere().with(from).with(to));
    }
    if to > from.plus_years(years as i32) {
        return Err(usage::RANGE_TOO_LONG
            .nowhere()
            .with(from)
            .with(to)
            .with(years));
    }
    Ok((from, to))
}

/// An IANA name in any letter case, a Windows name, `UTC`, or `±HH:MM`.
#[derive(JsonSchema)]
#[schemars(rename = "Zone")]
pub struct ZoneName(#[allow(dead_code, reason = "it only describes")] String);

impl<'v> Argument<'v> for NamedZone<'v> {
    type Shape = ZoneName;
    const ABOUT: &'static str = "IANA zone of the dates, normally the premise's";
    const FORM: Form = Form::Flag("ZONE");
    const FALLBACK: Option<Fallback> = Some(Fallback::MachineZone);

    fn read(key: &str, value: &'v Value, _: Call) -> Result<Self> {
        let name = value
            .as_str()
            .ok_or_else(|| bad_value(key, &usage::A_ZONE, value))?;
        zone_named(key, name)
    }

    fn absent(key: &str) -> Result<Self> {
        missing(key, &usage::A_ZONE)
    }
}

pub fn zone_named<'v>(key: &str, name: &'v str) -> Result<NamedZone<'v>> {
    NamedZone::find(name).ok_or_else(|| {
        let fault = usage::BAD_ZONE.nowhere().with(name).with(key);
        match suggest::zone(name) {
            Some((meant, _)) => fault.with(meant).hint(&usage::HINT_ZONE),
            None => fault,
        }
    })
}

/// Declares a whole number from 1 to one of the limits.
macro_rules! count {
    ($(#[$doc:meta])* $name:ident: up to $limit:ident, default $default:literal, $form:expr) => {
        $(#[$doc])*
        #[derive(JsonSchema)]
        #[schemars(inline, extend("minimum" = 1, "maximum" = Interface::Server.limits().$limit, "default" = $default))]
        pub struct $name(pub usize);

        impl Argument<'_> for $name {
            type Shape = $name;
            const FORM: Form = $form;
            const IS_REQUIRED: bool = false;

            fn read(key: &str, value: &Value, call: Call) -> Result<Self> {
                count(key, value, call.limits().$limit).map($name)
            }

            fn absent(_: &str) -> Result<Self> {
                Ok($name($default))
            }
        }
    };
}

count! {
    /// How many points to find.
    PointCount: up to next_count, default 1, Form::Flag("N")
}

count! {
    /// How far to search.
    Years: up to years, default 10, Form::RenamedFlag("horizon", "YEARS")
}

fn count(key: &str, value: &Value, most: usize) -> Result<usize> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok());
    let count =
        number.filter(|&number| number.fract() == 0.0 && (1.0..=most as f64).contains(&number));
    count.map(|count| count as usize).ok_or_else(|| {
        usage::BAD_COUNT
            .nowhere()
            .with(key)
            .with(most)
            .with(quoted(value))
    })
}

/// Declares an argument that is one of an enum's words, in any letter case.
macro_rules! choice {
    ($name:ident, $form:expr) => {
        impl Argument<'_> for $name {
            type Shape = $name;
            const FORM: Form = $form;

            fn read(key: &str, value: &Value, _: Call) -> Result<Self> {
                let is_meant = |choice: &$name| {
                    value
                        .as_str()
                        .is_some_and(|text| text.eq_ignore_ascii_case(choice.name()))
                };
                $name::ALL.into_iter().find(is_meant).ok_or_else(|| {
                    usage::BAD_CHOICE
                        .nowhere()
                        .with(key)
                        .with($name::ALL.map($name::name).join(", "))
                        .with(quoted(value))
                })
            }

            fn absent(key: &str) -> Result<Self> {
                Err(usage::BAD_CHOICE
                    .nowhere()
                    .with(key)
                    .with($name::ALL.map($name::name).join(", "))
                    .with(Value::Null))
            }
        }
    };
}
choice!(Lang, Form::Flag("ja|en"));
choice!(Format, Form::Flag("F"));
choice!(Dialect, Form::Flag("NAME"));
