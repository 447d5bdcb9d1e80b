//! The languages that `build.rs` has found in `locales/` and `words/`.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Text, literals, t};

struct Facts {
    code: &'static str,
    name: &'static str,
    letters: &'static str,
    has_dotless_i: bool,
    help: &'static str,
    reserved: &'static str,
    catalogue: &'static str,
}

static LANGUAGES: &[Facts] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that has an alphabet, built-in words or a catalogue of messages.
///
/// ```
/// use tableturn::game::{Game, Round, Rules};
///
/// let mut rules = Rules::new(Game::Word);
/// rules.language = "es".parse()?;
/// assert!(!Round::new(rules, "año")?.guess("ano")?.solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(u8);

impl Language {
    /// The default.
    pub const ENGLISH: Language = Language(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        (0..=u8::MAX).take(LANGUAGES.len()).map(Language)
    }

    /// Its code, such as `es`.
    pub fn code(self) -> &'static str {
        self.facts().code
    }

    /// What it calls itself, such as `Español`.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// The letters that are letters of their own in it, in its order. Empty if they are not known.
    pub fn letters(self) -> &'static str {
        self.facts().letters
    }

    /// The languages that have a catalogue, and so can be a player's.
    pub(crate) fn spoken() -> impl Iterator<Item = Language> + Clone {
        Language::all().filter(|language| !language.catalogue().is_empty())
    }

    /// The one of these that has this code or name. `es-MX` is Spanish too.
    pub(crate) fn among(
        known: impl Iterator<Item = Language> + Clone,
        text: &str,
    ) -> Result<Language, UnknownLanguage> {
        let text = text.to_lowercase().replace('_', "-");
        let named = |text: &str| {
            known.clone().find(|it| it.code() == text || it.name().to_lowercase() == text)
        };
        named(&text).or_else(|| named(text.split_once('-')?.0)).ok_or_else(|| {
            let known = Vec::from_iter(known.clone().map(Language::code)).join(", ");
            UnknownLanguage(t!("unknown-language", word = format!("{text:.24}"), known))
        })
    }

    /// The same, of all that can be a player's.
    ///
    /// # Errors
    /// If the server does not speak it.
    pub fn parse_spoken(text: &str) -> Result<Language, UnknownLanguage> {
        Language::among(Language::spoken(), text)
    }

    /// The source of its catalogue. Empty if it has none.
    pub(crate) fn catalogue(self) -> &'static str {
        self.facts().catalogue
    }

    /// Whether `I` is the capital of `ı`, and `İ` that of `i`, as in Turkish.
    #[inline]
    pub(crate) fn has_dotless_i(self) -> bool {
        self != Language::ENGLISH && self.facts().has_dotless_i
    }

    pub(crate) fn words_for_help(self) -> impl Iterator<Item = &'static str> {
        self.facts().help.split(',').map(str::trim)
    }

    pub(crate) fn reserved_names(self) -> impl Iterator<Item = &'static str> {
        self.facts().reserved.split(',').map(str::trim)
    }

    /// Its place among [`all`](Language::all).
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    fn facts(self) -> &'static Facts {
        &LANGUAGES[self.index()]
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Language, UnknownLanguage> {
        Language::among(Language::all(), text)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

literals!(Language);

/// A code that is no language's. It displays with the codes that are known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLanguage(pub(crate) Text);

/// A value for each language, made when it is first needed.
pub(crate) struct PerLanguage<T>(OnceLock<Box<[OnceLock<T>]>>);

impl<T> PerLanguage<T> {
    pub const fn new() -> Self {
        PerLanguage(OnceLock::new())
    }

    pub fn get_or_init(&self, language: Language, make: impl FnOnce() -> T) -> &T {
        let all = self.0.get_or_init(|| Language::all().map(|_| Default::default()).collect());
        all[language.index()].get_or_init(make)
    }

    /// Those that have been made.
    pub fn made(&self) -> impl Iterator<Item = &T> {
        self.0.get().into_iter().flatten().filter_map(|value| value.get())
    }
}

impl<T> Default for PerLanguage<T> {
    fn default() -> Self {
        PerLanguage::new()
    }
}

impl<T: Clone> Clone for PerLanguage<T> {
    fn clone(&self) -> Self {
        PerLanguage(self.0.clone())
    }
}
