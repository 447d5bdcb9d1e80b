//! Chooses a letter by playing the rest of the round out against every word that fits.

use std::cmp::Reverse;

use crate::solver::english::{LETTERS, Word, index};

/// How many of the likeliest letters are compared at each of the next choices. Beyond them the
/// likeliest is taken.
const WIDTHS: &[usize] = &[6, 2];

/// A lost round counts as this many more misses.
const LOSS: u32 = 8;

/// The letter that leads to the fewest misses, with `left` of them in hand.
pub(super) fn best(words: &[Word], tried: u32, left: u8) -> Option<u8> {
    search(words, tried, left, WIDTHS).map(|(_, letter)| letter)
}

/// The weighted misses from here on, and the letter to begin with.
fn search(words: &[Word], tried: u32, left: u8, widths: &[usize]) -> Option<(u32, u8)> {
    let holding = weight_by_letter(words, tried);
    let mut letters: Vec<u8> = (b'a'..=b'z').filter(|&letter| holding[index(letter)] > 0).collect();
    letters.sort_by_key(|&letter| Reverse(holding[index(letter)]));
    let total = weight(words);
    let (width, deeper) = match widths {
        // A letter that cannot miss is free knowledge.
        _ if holding[index(*letters.first()?)] == total => (1, widths),
        [width, deeper @ ..] => (*width, deeper),
        [] => (1, widths),
    };

    let mut best: Option<(u32, u8)> = None;
    let mut words = words.to_vec();
    for &letter in letters.iter().take(width) {
        let mut misses = total - holding[index(letter)];
        if best.is_some_and(|(fewest, _)| misses >= fewest) {
            break;
        }
        words.sort_by_cached_key(|word| places(word, letter));
        for class in words.chunk_by(|a, b| places(a, letter) == places(b, letter)) {
            let left = left.saturating_sub((places(&class[0], letter) == 0).into());
            if left == 0 {
                misses += LOSS * weight(class);
            } else if class.len() > 1 {
                let rest = search(class, tried | 1 << index(letter), left, deeper);
                misses += rest.map_or(0, |(misses, _)| misses);
            }
        }
        if best.is_none_or(|(fewest, _)| misses < fewest) {
            best = Some((misses, letter));
        }
    }
    best
}

/// For each letter that is not tried, the weight of the words that hold it.
pub(super) fn weight_by_letter(words: &[Word], tried: u32) -> [u32; LETTERS] {
    let mut holding = [0; LETTERS];
    for word in words {
        let mut letters = letters_of(word.text) & !tried;
        while letters != 0 {
            holding[letters.trailing_zeros() as usize] += word.weight;
            letters &= letters - 1;
        }
    }
    holding
}

/// A bit for each letter of the alphabet that is in the word.
pub(super) fn letters_of(word: &[u8]) -> u32 {
    word.iter().fold(0, |letters, &letter| letters | 1 << index(letter))
}

fn weight(words: &[Word]) -> u32 {
    words.iter().map(|word| word.weight).sum()
}

/// A bit for each place at which the word has the letter.
fn places(word: &Word, letter: u8) -> u64 {
    word.text.iter().fold(0, |places, &own| places << 1 | u64::from(own == letter))
}
