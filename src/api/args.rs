//! A call's arguments, and the requests that are read from them.

use super::Call;
use crate::cost;
use crate::diagnostic::catalogue::usage;
use crate::diagnostic::{Fault, Lang, Result, suggest};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value};

/// A type that an argument can have. It says how the argument is read, described and typed at a terminal.
pub trait Argument<'v>: Sized {
    /// Has the schema of its JSON.
    type Shape: JsonSchema;
    /// Its description, unless a request gives a closer one.
    const ABOUT: &'static str = "";
    const FORM: Form;
    /// What the command line gives where it is required and left out.
    const FALLBACK: Option<Fallback> = None;
    const IS_REQUIRED: bool = true;

    fn read(key: &str, value: &'v Value, call: Call) -> Result<Self>;

    /// What leaving it out gives.
    fn absent(key: &str) -> Result<Self>;
}

impl<'v, T: Argument<'v>> Argument<'v> for Option<T> {
    type Shape = T::Shape;
    const ABOUT: &'static str = T::ABOUT;
    const FORM: Form = T::FORM;
    const IS_REQUIRED: bool = false;

    fn read(key: &str, value: &'v Value, call: Call) -> Result<Self> {
        T::read(key, value, call).map(Some)
    }

    fn absent(_: &str) -> Result<Self> {
        Ok(None)
    }
}

/// How an argument is typed at a terminal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `--key VALUE`, with the word that help shows for the value.
    Flag(&'static str),
    /// As `Flag`, under another name than the key.
    RenamedFlag(&'static str, &'static str),
    /// `--key`.
    Switch,
    /// `--key FILE`, for a file of JSON.
    JsonFile,
    /// `--key FILE`, for a file of text.
    TextFile,
    /// Any number of operands, each the text itself or a file's path, which become lines of one text.
    Lines,
    /// An operand that is a file's path.
    File,
    /// An operand that is the text itself, or a file's path.
    TextOrFile,
    /// An operand that is the text itself.
    Word,
}

/// A value that only the command line assumes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fallback {
    // Each may need those before it.
    MachineZone,
    Today,
    YearAfterFrom,
    Text(&'static str),
}

/// One argument of one tool.
pub struct Parameter {
    pub key: &'static str,
    pub about: &'static str,
    pub is_required: bool,
    pub form: Form,
    pub fallback: Option<Fallback>,
    pub schema: fn(&mut SchemaGenerator) -> Schema,
}

impl Parameter {
    pub const fn of<'v, T: Argument<'v>>(key: &'static str, about: &'static str) -> Parameter {
        Parameter {
            key,
            about: if about.is_empty() {
                T::ABOUT
            } else {
                about.trim_ascii()
            },
            is_required: T::IS_REQUIRED,
            form: T::FORM,
            fallback: T::FALLBACK,
            schema: SchemaGenerator::subschema_for::<T::Shape>,
        }
    }
}

/// All the arguments of one tool, but for `lang`, which every tool takes. `request!` declares one.
pub trait Request<'v>: Sized {
    const PARAMETERS: &'static [Parameter];

    fn read(args: &'v Args, call: Call) -> Result<Self>;
}

/// Declares a request. A field's comment is its description, and `as "key"` gives a key that is not its name.
macro_rules! request {
    ($(#[$doc:meta])* $name:ident<$v:lifetime> { $($(#[doc = $about:literal])* $field:ident $(as $key:literal)?: $type:ty,)* }) => {
        $(#[$doc])*
        pub struct $name<$v> {
            $($field: $type),*
        }

        impl<$v> crate::api::args::Request<$v> for $name<$v> {
            const PARAMETERS: &'static [crate::api::Parameter] =
                &[$(crate::api::Parameter::of::<$type>([$($key,)? stringify!($field)][0], concat!($($about),*))),*];

            fn read(args: &$v crate::api::Args, call: crate::api::Call) -> crate::diagnostic::Result<Self> {
                Ok($name { $($field: args.read([$($key,)? stringify!($field)][0], call)?),* })
            }
        }
    };
}
pub(super) use request;

/// The arguments as they were sent.
#[derive(Default)]
pub struct Args(pub Map<String, Value>);

impl Args {
    pub fn of(object: Value) -> Args {
        Args(serde_json::from_value(object).expect("it is an object"))
    }

    pub fn parse(text: &str, call: Call) -> Result<Args> {
        if text.len() > call.limits().call_bytes {
            return Err(usage::CALL_TOO_LARGE
                .nowhere()
                .with(call.limits().call_bytes));
        }
        call.budget.spend(cost::ARGUMENT_BYTE * text.len())?;
        serde_json::from_str(text).map(Args).map_err(|error| {
            let complaint = error.to_string();
            // serde_json's only complaints about text from `JSON.stringify` that speak of hex escapes.
            let is_surrogate = ["hex escape", "surrogate"]
                .iter()
                .any(|words| complaint.contains(words));
            usage::UNREADABLE_CALL.nowhere().with(if is_surrogate {
                "lone surrogate (U+D800–U+DFFF)"
            } else {
                &complaint
            })
        })
    }

    /// Refuses any argument that the request lacks.
    pub fn request<'v, R: Request<'v>>(&'v self, call: Call) -> Result<R> {
        let is_known =
            |key: &str| key == "lang" || R::PARAMETERS.iter().any(|parameter| parameter.key == key);
        match self.0.keys().find(|key| !is_known(key)) {
            Some(key) => Err(unknown_key(key, R::PARAMETERS)),
            None => R::read(self, call),
        }
    }

    /// `null` counts as absent.
    pub fn read<'v, T: Argument<'v>>(&'v self, key: &str, call: Call) -> Result<T> {
        // There are few, so comparing their keys is quicker than hashing one.
        match self.0.iter().find(|(own, _)| *own == key) {
            None | Some((_, Value::Null)) => T::absent(key),
            Some((_, value)) => T::read(key, value, call),
        }
    }

    pub fn lang(&self, call: Call) -> Result<Lang> {
        Ok(self
            .read::<Option<Lang>>("lang", call)?
            .unwrap_or(call.lang))
    }
}

fn unknown_key(unknown: &str, parameters: &[Parameter]) -> Fault {
    let keys: Vec<_> = parameters.iter().map(|parameter| parameter.key).collect();
    let fault = usage::UNKNOWN_KEY
        .nowhere()
        .with(unknown)
        .with(keys.join(", ") + ", lang");
    let synonym = match suggest::folded(unknown).as_str() {
        "timezone" | "zone" => "tz",
        "start" | "startdate" | "since" => "from",
        "end" | "enddate" | "until" => "to",
        "date" | "time" | "datetime" => "dates",
        "count" | "limit" => "n",
        "definition" | "expression" | "code" | "schedule" | "text" => "source",
        _ => "",
    };
    let nearest = || Some(suggest::closest(unknown, keys.iter().copied())?.word);
    match keys
        .iter()
        .copied()
        .find(|&key| key == synonym)
        .or_else(nearest)
    {
        Some(meant) => fault.with(meant).hint(&usage::HINT_ARGUMENT),
        None => fault,
    }
}
