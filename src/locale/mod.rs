//! What is said to people, as data, and the catalogue that turns it into words.
//!
//! The logic names a message and its arguments, as in `t!("name-taken", name)`. The sentence itself
//! is in `locales/`, and is looked up only when a [`Pen`] writes it in a reader's language.

mod catalogue;
mod direction;
mod language;
mod pen;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

pub use self::direction::fenced;
pub(crate) use self::language::PerLanguage;
pub use self::language::{Language, UnknownLanguage};
pub use self::pen::{Ink, Pen};

/// A message of the catalogue, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Value)>,
}

/// An argument of a message, or anything else that a [`Pen`] can write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// An amount, which chooses a plural and has its thousands grouped.
    Number(i64),
    /// What is the same in every language, such as a name, a guess or a table's number.
    Literal(String),
    Text(Text),
    /// Several in a row, with nothing between them.
    Parts(Vec<Value>),
}

/// Makes a [`Text`]: `t!("too-short", min = 4, name)`, where `name` is short for `name = name`.
///
/// An id may hold `{game}` or `{command}`, which is filled from the variable of that name. A test
/// checks every use against the catalogue.
macro_rules! t {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::Text::new(format_args!($id), vec![
            $((stringify!($name), $crate::locale::t!(@value $name $($value)?))),*
        ])
    };
    (@value $name:ident) => { $crate::locale::ToValue::to_value(&$name) };
    (@value $name:ident $value:expr) => { $crate::locale::ToValue::to_value(&$value) };
}
pub(crate) use t;

impl Text {
    /// Only [`t`] calls this, so that the test finds every id.
    pub fn new(id: fmt::Arguments, arguments: Vec<(&'static str, Value)>) -> Text {
        let id = id.as_str().map_or_else(|| id.to_string().into(), Cow::Borrowed);
        Text { id, arguments }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }
}

/// In English, for the log and for the library's error types.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Pen::PLAIN.write(self))
    }
}

/// A time in the unit that people would use for it.
pub fn duration(seconds: u64) -> Text {
    match seconds {
        7200.. => t!("hours", count = seconds.div_ceil(3600)),
        120.. if seconds.is_multiple_of(60) || seconds > 300 => {
            t!("minutes", count = seconds.div_ceil(60))
        }
        _ => t!("seconds", count = seconds),
    }
}

pub trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

impl ToValue for Value {
    fn to_value(&self) -> Value {
        self.clone()
    }
}

impl ToValue for Text {
    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }
}

/// A time that is left counts a second that has begun.
impl ToValue for Duration {
    fn to_value(&self) -> Value {
        Value::Text(duration(self.as_secs() + u64::from(self.subsec_nanos() > 0)))
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl ToValue for $kind {
            fn to_value(&self) -> Value {
                Value::Number(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i32, i64);

/// Lets these types be arguments, as the text that they display.
macro_rules! literals {
    ($($kind:ty),*) => {$(
        impl $crate::locale::ToValue for $kind {
            fn to_value(&self) -> $crate::locale::Value {
                $crate::locale::Value::Literal(self.to_string())
            }
        }
    )*};
}
pub(crate) use literals;
literals!(str, String, char, compact_str::CompactString);
