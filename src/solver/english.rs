//! What the word and hangman solvers expect of a secret.

use std::sync::LazyLock;

use crate::game::Accents;
use crate::letters;
use crate::lexicon::english::{COMMON, OTHER};

/// The size of the alphabet.
pub(super) const LETTERS: usize = 26;

/// How many times likelier a common word is taken to be than any other.
const COMMON_WEIGHT: u32 = 64;

/// From this many common words on, a search leaves the others out.
const CROWD: usize = 40;

/// A dictionary word that may be the secret.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub text: &'static [u8],
    pub weight: u32,
}

/// The dictionary's words of one length, the common ones first.
pub(super) fn words(length: usize) -> impl Iterator<Item = Word> {
    let common = COMMON.of_length(length).map(|text| Word { text, weight: COMMON_WEIGHT });
    common.chain(OTHER.of_length(length).map(|text| Word { text, weight: 1 }))
}

/// The part of [`words`] that is worth a search.
pub(super) fn likeliest(words: &[Word]) -> &[Word] {
    match words.partition_point(|word| word.weight == COMMON_WEIGHT) {
        common @ CROWD.. => &words[..common],
        _ => words,
    }
}

/// The letter from `b'a'` to `b'z'` that the rules take a character for, if there is one.
pub(super) fn plain(character: &str, accents: Accents) -> Option<u8> {
    let letter = match character.as_bytes() {
        [ascii] => ascii.to_ascii_lowercase(),
        _ => match letters::key(character, accents).as_bytes() {
            [ascii] => *ascii,
            _ => return None,
        },
    };
    letter.is_ascii_lowercase().then_some(letter)
}

/// The place of a lower-case letter in the alphabet. Any other byte lands beyond it.
pub(super) fn index(letter: u8) -> usize {
    letter.wrapping_sub(b'a').into()
}

/// Plain letters as text.
pub(super) fn text(letters: &[u8]) -> String {
    letters.iter().copied().map(char::from).collect()
}

/// The chance of `letter` after `previous` in a common word. Any byte that is not a lower-case
/// letter stands for the word's edge.
pub(super) fn follows(previous: u8, letter: u8) -> f32 {
    type Pairs = [[f32; LETTERS + 1]; LETTERS + 1];
    fn slot(letter: u8) -> usize {
        index(letter).min(LETTERS)
    }
    static PAIRS: LazyLock<Pairs> = LazyLock::new(|| {
        // Starting above zero keeps every pair possible.
        let mut pairs = [[5.0; LETTERS + 1]; LETTERS + 1];
        for word in (3..=12).flat_map(|length| COMMON.of_length(length)) {
            let mut previous = b' ';
            for &letter in word.iter().chain(b" ") {
                pairs[slot(previous)][slot(letter)] += 1.0;
                previous = letter;
            }
        }
        pairs.map(|row| {
            let total: f32 = row.iter().sum();
            row.map(|count| count / total)
        })
    });
    PAIRS[slot(previous)][slot(letter)]
}
