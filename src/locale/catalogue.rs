//! Looks messages up in the Fluent catalogue.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::{Text, Value};

/// The source of the English catalogue.
pub const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// The attribute of a message that names commands, and so is only for a terminal.
const ADVICE: &str = "advice";

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // Terminals show Unicode's isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(unwrap_lines));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as i64)),
        _ => None,
    }));
    // A test finds mistakes in the catalogue. Here, one would cost only the message that it is in.
    let resource = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    bundle
});

pub(super) fn write(value: &Value) -> String {
    match value {
        Value::Number(number) => grouped(*number),
        Value::Literal(literal) => literal.clone(),
        Value::Text(text) => look_up(text),
    }
}

/// The message without its advice on what to type, if it has any.
pub(super) fn write_brief(text: &Text) -> Option<String> {
    let message = BUNDLE.get_message(&text.id)?;
    message.get_attribute(ADVICE)?;
    Some(format(message.value()?, text))
}

fn look_up(text: &Text) -> String {
    let Some(message) = BUNDLE.get_message(&text.id) else { return text.id.to_string() };
    let advice = message.get_attribute(ADVICE).map(|advice| advice.value());
    let parts = message.value().into_iter().chain(advice);
    Vec::from_iter(parts.map(|pattern| format(pattern, text))).join(" ")
}

fn format(pattern: &Pattern<&str>, text: &Text) -> String {
    let mut arguments = FluentArgs::with_capacity(text.arguments.len());
    for (name, value) in &text.arguments {
        match value {
            Value::Number(number) => arguments.set(*name, *number),
            _ => arguments.set(*name, write(value)),
        }
    }
    BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

/// A message is one paragraph, however it is wrapped in the catalogue.
fn unwrap_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

/// A number with commas between its thousands.
fn grouped(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), (number % 1000).abs()),
    }
}
