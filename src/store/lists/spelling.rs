//! One word of a list: what may be stored, and when two are the same.

use std::collections::HashMap;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

use crate::game::{Bound, Game, Refusal, Round, Rules};
use crate::words::letters;
use crate::words::letters::Comparison;
use crate::words::word_file::tidy;

/// The words with which the ladder starts. The admin's list cannot have them again.
pub(crate) const FIRST_RUNGS: [&str; 3] = ["cat", "doggy", "alphabet"];

/// As on the wire. Counting letters is no bound, since a letter can carry any number of marks.
const MAX_BYTES: usize = 512;

/// The text as it is stored, if it is a hangman secret.
pub(super) fn stored(typed: &str) -> Result<CompactString, Refusal> {
    let tidy = tidy(typed);
    if tidy.len() > MAX_BYTES {
        return Err(Refusal::TooLong(Bound::AtMost(Game::Hangman.max_length())));
    }
    playable(&tidy)?;
    Ok(if tidy.is_ascii() { tidy } else { tidy.nfc().collect() })
}

/// The same for a player's own list, which may also hold the numbers of bulls. A code of mastermind
/// is letters, and so passes as a word.
pub(super) fn stored_or_number(typed: &str) -> Result<CompactString, Refusal> {
    stored(typed).or_else(|refusal| number(typed).ok_or(refusal))
}

pub(super) fn number(text: &str) -> Option<CompactString> {
    Some(Round::new(Rules::new(Game::Bulls), text).ok()?.secret().into())
}

/// A word as a round has it. The rules may refuse one that an earlier release stored.
pub(super) fn playable(word: &str) -> Result<CompactString, Refusal> {
    Ok(Round::new(Rules::new(Game::Hangman), word)?.secret().into())
}

/// What makes two words of a list the same. It is stored, so it must never change: it rests on
/// Unicode's stable mappings alone, and not on the rules of play.
pub fn key(word: &str) -> String {
    let lower: String = word.to_lowercase().nfc().collect();
    lower.replace(['‘', '’'], "'").replace(['\u{2010}', '\u{2011}'], "-")
}

/// For each text that was typed without accents, the one stored word that it can stand for.
pub(super) fn respell<'a>(
    typed: &[&str],
    stored: impl IntoIterator<Item = &'a String>,
) -> Vec<Option<&'a String>> {
    let loose = |word: &str| letters::key(word, Comparison::LOOSE);
    let bare = |text: &&str| {
        let text = tidy(text);
        Some(loose(&text)).filter(|key| *key == letters::key(&text, Comparison::STRICT))
    };
    let keys: Vec<_> = typed.iter().map(bare).collect();
    let mut alike: HashMap<_, Vec<_>> = keys.iter().flatten().map(|key| (key, vec![])).collect();
    for word in stored {
        if let Some(words) = alike.get_mut(&loose(word)) {
            words.push(word);
        }
    }
    let only = |key: &Option<_>| Some(&alike[key.as_ref()?]).filter(|words| words.len() == 1);
    keys.iter().map(|key| only(key).map(|words| words[0])).collect()
}
