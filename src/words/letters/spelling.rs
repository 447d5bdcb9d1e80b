//! One spelling for what keyboards and fonts write in several ways.

use std::borrow::Cow;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::locale::Language;

/// Spellings of the same letters that Unicode's normal forms keep apart.
const RESPELLINGS: &[(&str, &str)] = &[
    // Ligatures of French and Yiddish.
    ("œ", "oe"),
    ("Œ", "Oe"),
    ("\u{5f0}", "\u{5d5}\u{5d5}"),
    ("\u{5f1}", "\u{5d5}\u{5d9}"),
    ("\u{5f2}", "\u{5d9}\u{5d9}"),
    // The stroke that stretches an Arabic word, and the Persian heh with a hamza.
    ("\u{640}", ""),
    ("\u{6c0}", "\u{647}\u{654}"),
    // Thai and Lao vowels, typed in two strokes.
    ("\u{e4d}\u{e32}", "\u{e33}"),
    ("\u{ecd}\u{eb2}", "\u{eb3}"),
    ("\u{e40}\u{e40}", "\u{e41}"),
    // Bengali and Malayalam final consonants, as they were written before each had a character.
    ("\u{9a4}\u{9cd}\u{200d}", "\u{9ce}"),
    ("\u{d23}\u{d4d}\u{200d}", "\u{d7a}"),
    ("\u{d28}\u{d4d}\u{200d}", "\u{d7b}"),
    ("\u{d30}\u{d4d}\u{200d}", "\u{d7c}"),
    ("\u{d32}\u{d4d}\u{200d}", "\u{d7d}"),
    ("\u{d33}\u{d4d}\u{200d}", "\u{d7e}"),
    ("\u{d15}\u{d4d}\u{200d}", "\u{d7f}"),
];

/// The text composed, with full-width forms and ligatures undone, so that it can be counted and
/// compared letter by letter. Case and marks stay.
#[inline]
pub(crate) fn spelled(text: &str) -> CompactString {
    if text.is_ascii() { text.into() } else { respell(text) }
}

fn respell(text: &str) -> CompactString {
    let mut plain = CompactString::default();
    for c in text.chars() {
        let follows_hebrew = || plain.ends_with(|last: char| last.script() == Script::Hebrew);
        match c {
            // Hebrew keyboards have no key for the sign of an abbreviation.
            '"' if follows_hebrew() => plain.push('\u{5f4}'),
            _ if is_form(c) => plain.extend(c.nfkd()),
            _ => plain.push(c),
        }
    }
    let mut plain = composed(&plain);
    for (other, usual) in RESPELLINGS {
        if plain.contains(other) {
            plain = composed(&plain.replace(other, usual));
        }
    }
    plain
}

/// Whether a character stands for what Unicode says that it is compatible with. Symbols do not
/// (`™` is no word), nor does a Korean letter alone, which would join its neighbours.
fn is_form(c: char) -> bool {
    let is_wide_or_narrow = matches!(c, '\u{ff01}'..='\u{ff9f}');
    (c.is_alphabetic() || c.is_whitespace() || is_wide_or_narrow || c == '…')
        && c.script() != Script::Hangul
}

/// The text in lower case if its language pairs capitals in its own way, and else as it is. After
/// this, no other code needs to know that a Turkish `I` is `ı`.
#[inline]
pub(crate) fn as_typed_in(language: Language, text: &str) -> Cow<'_, str> {
    match language.has_dotless_i() {
        true => composed(text).replace('I', "ı").replace('İ', "i").to_lowercase().into(),
        false => text.into(),
    }
}

/// The text in its composed spelling, and otherwise as it is.
pub(crate) fn composed(text: &str) -> CompactString {
    text.nfc().collect()
}

/// The text as it is shown back to players: lower case, composed, with its accents.
#[inline]
pub(crate) fn lower(text: &str) -> CompactString {
    if text.is_ascii() {
        let mut lower = CompactString::new(text);
        lower.make_ascii_lowercase();
        return lower;
    }
    composed(&text.to_lowercase())
}
