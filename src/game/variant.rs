//! All that differs between games. Each game is one file with one `impl Variant`.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use compact_str::CompactString;
use rand::Rng;

use super::board::Board;
use super::codes::Codes;
use super::refusal::{Refusal, exactly};
use super::rules::{Flag, Rules};
use super::view::{Feedback, View};
use crate::locale::Language;
use crate::words::letters;
use crate::words::lexicon::{self, Dictionary, Lexicon, Pool};

/// The rules of one game.
pub(super) trait Variant {
    const FACTS: &Facts;

    /// A secret or a guess as understood, and its length.
    fn read(text: &str) -> Result<(CompactString, usize), Refusal>;

    /// As [`read`](Variant::read), where a guess is understood otherwise than a secret.
    fn read_guess(_view: &View, text: &str) -> Result<(CompactString, usize), Refusal> {
        Self::read(text)
    }

    /// Turns down a secret that has the right form and length.
    fn check_secret(_secret: &str, _rules: Rules) -> Result<(), Refusal> {
        Ok(())
    }

    /// Turns down a guess. It has no sight of the secret, so a refusal gives nothing away.
    fn check_guess(view: &View, _guess: &str, length: usize) -> Result<(), Refusal> {
        exactly(view.length(), length).map(drop)
    }

    /// A guess as understood, if it may be made now. No game needs another way to do this.
    #[inline]
    fn admit(view: &View, text: &str) -> Result<CompactString, Refusal> {
        if view.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let text = letters::as_typed_in(view.rules().language, text.trim());
        let (guess, length) = Self::read_guess(view, &text)?;
        Self::check_guess(view, &guess, length)?;
        Ok(guess)
    }

    /// The feedback to a valid guess, and whether it solves the round.
    fn judge(secret: &str, view: &View, guess: &str) -> (Feedback, bool);

    /// What shows of the secret before the first guess, beside its length.
    fn opening(_secret: &str, _rules: Rules) -> Option<Board> {
        None
    }

    /// A secret, each as likely as any other. `None` if none fits.
    fn draw(length: Option<u8>, words: Words<'_>, rng: &mut impl Rng) -> Option<String>;

    /// All that [`draw`](Variant::draw) can give where there is no list.
    fn secrets(length: Option<u8>, dictionary: &Dictionary) -> OwnSecrets<'_>;

    /// A guess of the right form, made with no thought.
    fn random_guess(view: &View, rng: &mut impl Rng) -> Option<String> {
        Self::draw(Some(view.length()), Words::BuiltIn(view.rules().dictionary()), rng)
    }

    /// Turns what only a person would type into what [`read`](Variant::read) takes.
    fn as_people_say(text: &str, _: Language) -> Cow<'_, str> {
        text.into()
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys);

    /// `None` if a key is missing or wrong.
    fn read_keys<'a>(
        rules: Rules,
        keys: Heard<impl Fn(&str) -> Option<&'a str>>,
    ) -> Option<Feedback>;
}

/// A game's name, sizes and options.
pub(crate) struct Facts {
    pub name: &'static str,
    /// Other names that people know it by.
    pub aliases: &'static [&'static str],
    /// The lengths that a secret may have.
    pub lengths: RangeInclusive<u8>,
    /// The length of both secrets in a rated duel, unless the players chose one.
    pub rated_length: u8,
    /// If the computer asks how long its secret should be: the answer that Enter gives.
    pub asked_length: Option<u8>,
    /// The guesses after which the round is lost, unless the players chose a number.
    pub guesses: Option<u32>,
    /// The flags that mean something in it.
    pub flags: &'static [Flag],
    /// Whether its secrets are words, and so can come from a list.
    pub uses_words: bool,
    /// Whether a round costs its misses, and not its guesses.
    pub counts_misses: bool,
    /// Whether a person is shown the latest guesses again after each one.
    pub repeats_history: bool,
}

/// A game's built-in secrets.
pub(super) enum OwnSecrets<'a> {
    Words(Pool<'a>),
    Codes(Codes),
}

/// The words that a secret is drawn from.
#[derive(Clone, Copy)]
pub(super) enum Words<'a> {
    BuiltIn(&'a Dictionary),
    List(&'a Lexicon),
    BuiltInAnd(&'a Dictionary, &'a Lexicon),
}

impl<'a> Words<'a> {
    /// Draws from the game's `built_in` secrets, from those of the list that `fit`, or from both.
    pub fn draw(
        self,
        built_in: impl FnOnce(&'a Dictionary) -> Pool<'a>,
        fit: impl FnOnce(&'a Lexicon) -> Pool<'a>,
        rng: &mut impl Rng,
    ) -> Option<String> {
        let word = match self {
            Words::BuiltIn(own) => built_in(own).draw(rng),
            Words::List(list) => fit(list).draw(rng),
            Words::BuiltInAnd(own, list) => lexicon::draw(&[built_in(own), fit(list)], rng),
        };
        word.map(str::to_owned)
    }
}

impl Facts {
    /// The length that was asked for, or else all that the game allows.
    pub fn lengths_for(&self, length: Option<u8>) -> RangeInclusive<u8> {
        length.map_or(self.lengths.clone(), |length| length..=length)
    }
}

/// Takes named values.
pub(crate) trait Keys {
    fn text(&mut self, key: &'static str, value: &str);
    fn number(&mut self, key: &'static str, value: u32);
    fn truth(&mut self, key: &'static str, value: bool);
}

/// Gives named values, from a function that looks up their text.
pub(super) struct Heard<F>(pub F);

impl<'a, F: Fn(&str) -> Option<&'a str>> Heard<F> {
    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.0(key)
    }

    pub fn number<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    pub fn truth(&self, key: &str) -> Option<bool> {
        match self.text(key)? {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        }
    }
}
