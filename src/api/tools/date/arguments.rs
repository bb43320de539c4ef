//! The arguments that only `date` has.

use crate::api::Call;
use crate::api::args::{Argument, Form};
use crate::api::argument::{bad_value, quoted, zone_named};
use crate::api::list::{Item, List};
use crate::api::moment::Written;
use crate::diagnostic::catalogue::dates as codes;
use crate::diagnostic::{Result, suggest};
use crate::holidays::{Calendar, Session};
use crate::plan::NamedZone;
use crate::report::date::Amounts;
use crate::time::{DAY, Duration, HOUR, Instant, MINUTE, Moment, SECOND};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};
use unicode_normalization::UnicodeNormalization;

const MOST_CALENDARS: usize = 32;
const MOST_ZONES: usize = 100;
const MOST_SESSIONS: usize = 48;
/// More seconds than lie between the years 1 and 9999, and few enough that no sum overflows.
const LARGEST_AMOUNT: f64 = 1e12;

/// One of `dates` or `until`.
#[derive(Clone, Copy)]
pub enum Entry<'v> {
    Now,
    Today,
    Written(Written<'v>),
}

impl<'v> Item<'v> for Entry<'v> {
    const FORM: Form = Form::Flag("D,…");

    fn most(call: Call) -> usize {
        call.limits().points
    }

    fn parse(text: &'v str) -> Result<Self> {
        match Written::parse(text) {
            Some(written) => Ok(Entry::Written(written)),
            None if text.eq_ignore_ascii_case("now") => Ok(Entry::Now),
            None if text.eq_ignore_ascii_case("today") => Ok(Entry::Today),
            None => Err(codes::BAD_ENTRY.nowhere().with(text)),
        }
    }
}

impl Entry<'_> {
    pub fn moment(self, tz: NamedZone, now: Instant) -> Result<Moment> {
        match self {
            Entry::Now => Ok(Moment::Time(now)),
            Entry::Today => Ok(Moment::Date(tz.zone.day(now))),
            Entry::Written(written) => written.exactly(tz),
        }
    }
}

impl Item<'_> for Calendar {
    const FORM: Form = Form::Flag("CODE,…");

    fn most(_: Call) -> usize {
        MOST_CALENDARS
    }

    fn parse(text: &str) -> Result<Self> {
        Calendar::weekdays(text).map_or_else(|| Calendar::find(text), Ok)
    }
}

impl<'v> Item<'v> for NamedZone<'v> {
    const FORM: Form = Form::Flag("ZONE,…");

    fn most(_: Call) -> usize {
        MOST_ZONES
    }

    fn parse(text: &'v str) -> Result<Self> {
        zone_named("zones", text)
    }
}

/// The sessions of a business day, in order. None touches the next.
pub struct Hours(pub Vec<Session>);

impl Argument<'_> for Hours {
    type Shape = String;
    const FORM: Form = Form::Flag("HH:MM-HH:MM,…");
    const IS_REQUIRED: bool = false;

    fn read(key: &str, value: &Value, call: Call) -> Result<Self> {
        let text: String = <&str>::read(key, value, call)?.nfkc().collect();
        let written = text
            .split([',', '、'])
            .map(str::trim)
            .filter(|part| !part.is_empty());
        let sessions: Option<Vec<_>> = written.take(MOST_SESSIONS + 1).map(session).collect();
        let mut sessions = sessions
            .filter(|sessions| sessions.len() <= MOST_SESSIONS)
            .ok_or_else(|| bad_value(key, &codes::SOME_HOURS, value))?;
        let next_opens = sessions.iter().skip(1).map(|next| next.opens);
        let next_opens = next_opens.chain(sessions.first().map(|first| first.opens + DAY));
        if sessions
            .iter()
            .zip(next_opens)
            .any(|(own, next)| own.closes > next)
        {
            return Err(codes::HOURS_OUT_OF_ORDER.nowhere().with(&text));
        }
        sessions.dedup_by(|next, kept| {
            let touches = kept.closes == next.opens;
            if touches {
                kept.closes = next.closes;
            }
            touches
        });
        Ok(Hours(sessions))
    }

    fn absent(_: &str) -> Result<Self> {
        Ok(Hours(vec![]))
    }
}

/// `22:00-06:00` closes on the next day.
fn session(text: &str) -> Option<Session> {
    let (first, last) = text.split_once(['-', '–', '—', '−', '~', '〜'])?;
    let opens = time_of_day(first).filter(|&time| time < DAY)?;
    let closes = time_of_day(last)?;
    // `9:00-5:00` may end in the afternoon, or on the next morning.
    let is_unclear =
        closes <= opens && opens < closes + DAY / 2 && last.trim().len() < "HH:MM".len();
    (!is_unclear).then_some(Session {
        opens,
        closes: if closes > opens { closes } else { closes + DAY },
    })
}

fn time_of_day(text: &str) -> Option<Duration> {
    let (hour, minute) = text
        .trim()
        .split_once(':')
        .filter(|(_, minute)| minute.len() == 2)?;
    let hour: u8 = hour.parse().ok()?;
    let minute: u8 = minute.parse().ok().filter(|&minute| minute < 60)?;
    Some(HOUR * hour.into() + MINUTE * minute.into()).filter(|&time| time <= DAY)
}

/// Each key of `add`, in the order in which they apply, with where its count goes.
type Unit = (&'static str, fn(&mut Amounts, i64));
const UNITS: [Unit; 10] = [
    ("years", |add, count| add.period.months += 12 * count),
    ("months", |add, count| add.period.months += count),
    ("weeks", |add, count| add.period.days += 7 * count),
    ("days", |add, count| add.period.days += count),
    ("businessDays", |add, count| add.business_days += count),
    ("hours", |add, count| {
        add.period.elapsed = add.period.elapsed + HOUR * count
    }),
    ("minutes", |add, count| {
        add.period.elapsed = add.period.elapsed + MINUTE * count
    }),
    ("seconds", |add, count| {
        add.period.elapsed = add.period.elapsed + SECOND * count
    }),
    ("businessHours", |add, count| {
        add.business_time = add.business_time + HOUR * count
    }),
    ("businessMinutes", |add, count| {
        add.business_time = add.business_time + MINUTE * count
    }),
];

impl JsonSchema for Amounts {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Amounts".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let properties =
            Map::from_iter(UNITS.map(|(key, _)| (key.into(), json!({ "type": "integer" }))));
        schemars::json_schema!({
            "description": "Signed whole numbers, which apply in this order.",
            "type": "object",
            "properties": properties,
            "required": [],
        })
    }
}

impl Argument<'_> for Amounts {
    type Shape = Amounts;
    const FORM: Form = Form::Flag("UNIT=N,…");
    const IS_REQUIRED: bool = false;

    /// An object, or as text, that object's JSON or `months=6,days=-1`.
    fn read(key: &str, value: &Value, _: Call) -> Result<Self> {
        let spelled = |text: &str| {
            let pair = |pair: &str| {
                pair.split_once('=')
                    .map(|(unit, count)| (unit.trim().into(), count.into()))
            };
            let pairs = || {
                text.split_terminator(',')
                    .map(pair)
                    .collect::<Option<Vec<(String, Value)>>>()
            };
            serde_json::from_str::<Map<_, _>>(text)
                .ok()
                .map(Vec::from_iter)
                .or_else(pairs)
        };
        match (value, value.as_str().and_then(spelled)) {
            (Value::Object(counts), _) => amounts(counts.iter()),
            (_, Some(counts)) => amounts(counts.iter().map(|(unit, count)| (unit, count))),
            _ => Err(bad_value(key, &codes::SOME_AMOUNTS, value)),
        }
    }

    fn absent(_: &str) -> Result<Self> {
        Ok(Amounts::default())
    }
}

fn amounts<'c>(counts: impl Iterator<Item = (&'c String, &'c Value)>) -> Result<Amounts> {
    let mut amounts = Amounts::default();
    let mut seen = [false; UNITS.len()];
    for (unit, count) in counts.filter(|(_, count)| !count.is_null()) {
        let names = UNITS.map(|(name, _)| name);
        let index = names.iter().position(|name| name == unit).ok_or_else(|| {
            let fault = codes::UNKNOWN_UNIT
                .nowhere()
                .with(unit)
                .with(names.join(", "));
            match suggest::closest(unit, names) {
                Some(meant) => fault.with(meant.word).hint(&codes::HINT_UNIT),
                None => fault,
            }
        })?;
        if std::mem::replace(&mut seen[index], true) {
            return Err(codes::UNIT_TWICE.nowhere().with(unit));
        }
        let number = count
            .as_f64()
            .or_else(|| count.as_str()?.trim().parse().ok());
        let whole = number.filter(|number| number.fract() == 0.0 && number.abs() <= LARGEST_AMOUNT);
        let whole =
            whole.ok_or_else(|| codes::BAD_AMOUNT.nowhere().with(unit).with(quoted(count)))?;
        UNITS[index].1(&mut amounts, whole as i64);
    }
    Ok(amounts)
}

/// The inputs. Leaving them out asks about now.
pub struct Inputs<'v>(pub Vec<Entry<'v>>);

impl<'v> Argument<'v> for Inputs<'v> {
    type Shape = <List<Entry<'v>> as Argument<'v>>::Shape;
    const FORM: Form = Form::Lines;
    const IS_REQUIRED: bool = false;

    fn read(key: &str, value: &'v Value, call: Call) -> Result<Self> {
        List::read(key, value, call).map(|list| Inputs(list.0))
    }

    fn absent(_: &str) -> Result<Self> {
        Ok(Inputs(vec![Entry::Now]))
    }
}
