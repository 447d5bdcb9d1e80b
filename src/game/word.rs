//! The word game: the only feedback is how many letters stand in the right place.

use compact_str::CompactString;
use rand::Rng;

use super::refusal::Refusal;
use super::rules::{Flag, Game, Rules};
use super::variant::{Facts, Heard, Keys, OwnSecrets, Variant, Words};
use super::view::{Feedback, Turn, View};
use super::wording::{Wording, counted};
use crate::locale::{Pen, t};
use crate::words::letters;
use crate::words::lexicon::Dictionary;

pub(super) struct Word;

impl Variant for Word {
    const FACTS: &Facts = &Facts {
        name: "word",
        aliases: &[],
        lengths: 1..=32,
        rated_length: 6,
        asked_length: None,
        guesses: None,
        flags: &[Flag::StrictAccents],
        uses_words: true,
        counts_misses: false,
        repeats_history: false,
    };

    fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
        read_word(text, Game::Word)
    }

    #[inline]
    fn judge(secret: &str, view: &View, guess: &str) -> (Feedback, bool) {
        let exact = letters::in_place(secret, guess, view.rules().comparison()) as u8;
        (Feedback::Word { exact }, exact == view.length())
    }

    fn secrets(length: Option<u8>, dictionary: &Dictionary) -> OwnSecrets<'_> {
        OwnSecrets::Words(dictionary.secrets(length))
    }

    fn draw(length: Option<u8>, words: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        let lengths = Self::FACTS.lengths_for(length);
        words.draw(|own| own.secrets(length), |list| list.words(lengths), rng)
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys) {
        keys.number("exact", feedback.counts()[0].into());
    }

    fn read_keys<'a>(_: Rules, keys: Heard<impl Fn(&str) -> Option<&'a str>>) -> Option<Feedback> {
        Some(Feedback::Word { exact: keys.number("exact")? })
    }
}

impl Wording for Word {
    fn verdict(&self, turn: &Turn, pen: Pen) -> String {
        counted(turn, t!("word-counts", exact = turn.feedback.counts()[0]), pen)
    }
}

/// A word in lower case, and its length.
#[inline]
pub(super) fn read_word(text: &str, game: Game) -> Result<(CompactString, usize), Refusal> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Ok((text.into(), text.len()));
    }
    let word = letters::lower(&letters::spelled(text));
    let length = letters::count(&word).ok_or_else(|| no_letter(&word, game))?;
    one_alphabet(&word)?;
    Ok((word, length))
}

/// Why a text that holds more than letters is refused.
pub(super) fn no_letter(text: &str, game: Game) -> Refusal {
    match letters::split(text).any(letters::is_fragment) {
        true => Refusal::PartOfLetter,
        false => Refusal::BadLetters(game),
    }
}

/// A word with a look-alike from another alphabet in it could hardly be found.
pub(super) fn one_alphabet(text: &str) -> Result<(), Refusal> {
    letters::stray(text).map_or(Ok(()), |letter| Err(Refusal::MixedAlphabets(letter)))
}
