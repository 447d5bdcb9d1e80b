//! Looks messages up in the Fluent catalogues.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::direction::fenced;
use super::language::{Language, PerLanguage};
use super::{Text, Value, t};

/// The attribute of a message that names commands, and so is only for a terminal.
const ADVICE: &str = "advice";

/// Stands between a number's thousands until the language's own sign is put there. Fluent's
/// formatter cannot be told the language, and no argument holds a control character.
const THOUSANDS: char = '\0';

/// The messages of one language, with the English ones for any that it lacks.
pub(super) struct Catalogue(FluentBundle<&'static FluentResource>);

impl Catalogue {
    pub fn of(language: Language) -> &'static Catalogue {
        static CATALOGUES: PerLanguage<Box<Catalogue>> = PerLanguage::new();
        let language = if language.catalogue().is_empty() { Language::ENGLISH } else { language };
        CATALOGUES.get_or_init(language, || Box::new(Catalogue::new(language)))
    }

    fn new(language: Language) -> Catalogue {
        // With a code that it has no plural rules for, Fluent goes by those of English.
        let code = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Terminals show Unicode's isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(unwrap_lines));
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as i64)),
            _ => None,
        }));
        bundle.add_resource_overriding(parsed(Language::ENGLISH));
        if language != Language::ENGLISH {
            bundle.add_resource_overriding(parsed(language));
        }
        Catalogue(bundle)
    }

    pub fn write(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => self.with_separators(grouped(*number)),
            Value::Literal(literal) => literal.clone(),
            Value::Text(text) => self.look_up(text),
            Value::Parts(parts) => parts.iter().map(|part| self.write(part)).collect(),
        }
    }

    /// The message without its advice on what to type, if it has any.
    pub fn write_brief(&self, text: &Text) -> Option<String> {
        let message = self.0.get_message(&text.id)?;
        message.get_attribute(ADVICE)?;
        Some(self.format(message.value()?, text))
    }

    fn look_up(&self, text: &Text) -> String {
        let Some(message) = self.0.get_message(&text.id) else { return text.id.to_string() };
        let advice = message.get_attribute(ADVICE).map(|advice| advice.value());
        let parts = message.value().into_iter().chain(advice);
        Vec::from_iter(parts.map(|pattern| self.format(pattern, text))).join(" ")
    }

    fn format(&self, pattern: &Pattern<&str>, text: &Text) -> String {
        let mut arguments = FluentArgs::with_capacity(text.arguments.len());
        for (name, value) in &text.arguments {
            match value {
                Value::Number(number) => arguments.set(*name, *number),
                Value::Literal(literal) => arguments.set(*name, fenced(literal)),
                _ => arguments.set(*name, self.write(value)),
            }
        }
        let written = self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        self.with_separators(written.into_owned())
    }

    fn with_separators(&self, text: String) -> String {
        match text.contains(THOUSANDS) {
            true => text.replace(THOUSANDS, &self.look_up(&t!("thousands-separator"))),
            false => text,
        }
    }
}

fn parsed(language: Language) -> &'static FluentResource {
    static RESOURCES: PerLanguage<FluentResource> = PerLanguage::new();
    // A test finds mistakes in a catalogue. Here, one costs only the message that it is in.
    RESOURCES.get_or_init(language, || {
        FluentResource::try_new(language.catalogue().into()).unwrap_or_else(|(rest, _)| rest)
    })
}

/// A message is one paragraph, however it is wrapped in the catalogue.
fn unwrap_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

fn grouped(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{}{THOUSANDS}{:03}", grouped(thousands), (number % 1000).abs()),
    }
}
