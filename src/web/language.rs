//! The page in one language: which one a browser wants, its first screen, and its messages.

use std::collections::HashSet;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use crate::locale::{Language, Pen, t};

/// The page's switch sets this, so that a visit loads no language but the chosen one.
const CHOICE: &str = "tableturn-lang=";

/// Below this line of the English catalogue are the messages that only `extra.js` uses.
const EXTRA_MARK: &str = "### Fetched on demand";

/// The language that was chosen on the page, or else the browser's first that the server speaks.
pub fn preferred(request: &HeaderMap) -> Option<Language> {
    let items = |name, gap| {
        let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
        values.flat_map(move |value| value.split(gap)).map(str::trim)
    };
    let chosen = items(COOKIE, ';').filter_map(|cookie| cookie.strip_prefix(CHOICE));
    // Browsers list their languages by falling weight.
    let liked = items(ACCEPT_LANGUAGE, ',').filter_map(|item| item.split(';').next());
    chosen.chain(liked).find_map(|code| Language::parse_spoken(code).ok())
}

pub fn index(language: Language) -> String {
    let mut index = include_str!("page/index.html").replace("{lang}", language.code());
    let sentences = [
        t!("index-description"),
        t!("index-loading"),
        t!("index-too-old"),
        t!("index-unreachable"),
        t!("index-needs"),
    ];
    for sentence in sentences {
        let text = Pen::plain(language).write(&sentence);
        let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        index = index.replace(&format!("{{{}}}", sentence.id()), &escaped);
    }
    index
}

/// The messages of the first load, which leaves out those that only makers, hosts and admins see.
pub fn first_messages(catalogue: &str, english: &str, script: &str) -> String {
    let (_, extra) = english.split_once(EXTRA_MARK).unwrap_or_default();
    let extra = extra.lines().filter_map(|line| line.split_once('='));
    page_messages(catalogue, english, script, &extra.map(|(id, _)| id.trim_end()).collect())
}

/// The messages of all the page's screens.
pub fn all_messages(catalogue: &str, english: &str, scripts: &str) -> String {
    page_messages(catalogue, english, scripts, &HashSet::new())
}

/// The part of a catalogue that the page needs: its own messages, those of the terminal's that its
/// script names, and the terms that either may use. What it lacks is taken from `english`.
fn page_messages(catalogue: &str, english: &str, script: &str, left_out: &HashSet<&str>) -> String {
    // The bundler wraps a long line anywhere, even within a string.
    let script = script.replace("\\\n", "");
    let is_needed = |id: &str| match id.starts_with("page-") {
        true => !left_out.contains(id),
        false => script.contains(&format!("\"{id}\"")),
    };
    // This leaves the comments out. A mistake in a catalogue costs only the message that it is in.
    let parse = |source| parser::parse_runtime(source).unwrap_or_else(|(rest, _)| rest);
    let (mut resource, mut seen) = (parse(catalogue), HashSet::new());
    resource.body.extend(parse(english).body);
    resource.body.retain_mut(|entry| match entry {
        Entry::Message(message) => {
            // The page never shows advice on what to type.
            message.attributes.clear();
            is_needed(message.id.name) && seen.insert(message.id.name)
        }
        Entry::Term(term) => seen.insert(term.id.name),
        _ => false,
    });
    serializer::serialize(&resource)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_gets_the_messages_that_it_needs_and_no_others() {
        let catalogue = "-term = T\nhelp = H\nback = B\npage-a = }\n# Why.\npage-b = { -term }\n";
        let english = "page-a = A\npage-b = English\n";
        let messages = all_messages(catalogue, english, "t(\"ba\\\nck\");t(\"help-me\")");
        assert_eq!(messages, "-term = T\nback = B\npage-b = { -term }\npage-a = A\n");
    }

    #[test]
    fn the_first_load_lacks_what_the_english_catalogue_puts_below_its_mark() {
        let catalogue = "page-b = Be\npage-a = Ah\n";
        let english = format!("page-a = A\n{EXTRA_MARK}\npage-b = B\npage-c = C\n");
        assert_eq!(first_messages(catalogue, &english, ""), "page-a = Ah\n");
        assert_eq!(all_messages(catalogue, &english, ""), "page-b = Be\npage-a = Ah\npage-c = C\n");
    }

    #[test]
    fn a_choice_comes_before_the_browsers_preference() {
        let code = |cookie: &str, accepted: &str| {
            let headers = [(COOKIE, cookie), (ACCEPT_LANGUAGE, accepted)];
            let headers = headers.map(|(name, value)| (name, value.parse().unwrap()));
            preferred(&HeaderMap::from_iter(headers)).map(Language::code)
        };
        assert_eq!(code("", "ja,es-MX;q=0.9,en;q=0.8"), Some("es"));
        assert_eq!(code("a=b; tableturn-lang=ru", "fr"), Some("ru"));
        assert_eq!(code("tableturn-lang=zz", "fr-CA"), Some("fr"));
        assert_eq!(code("", "ja, *"), None);
    }
}
