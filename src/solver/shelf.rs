//! The words of one length that may be the secret.

use std::collections::HashSet;

use super::alphabet::{Alphabet, FOREIGN, Letter};
use crate::words::letters;

/// How many times likelier a common word is taken to be than a rare one.
pub(super) const COMMON: u32 = 64;
pub(super) const RARE: u32 = 1;

/// From this many common words on, a search leaves the rare ones out.
const CROWD: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub letters: &'a [Letter],
    /// As the list spells it.
    pub entry: &'a str,
    pub weight: u32,
}

impl Word<'_> {
    pub fn guess(&self) -> String {
        letters::spelled(self.entry).into()
    }
}

/// Holds the letters that [`Word`]s borrow.
pub(super) struct Shelf<'a> {
    length: usize,
    letters: Vec<Letter>,
    entries: Vec<(&'a str, u32)>,
}

impl<'a> Shelf<'a> {
    /// The lexicon's words of a length that fit, the common ones first.
    pub fn new(alphabet: &Alphabet<'a>, length: u8, fits: impl Fn(&[Letter]) -> bool) -> Self {
        let common = alphabet.lexicon.words(length..=length).iter().map(|entry| (entry, COMMON));
        let rare = alphabet.lexicon.rare_words(length..=length).iter().map(|entry| (entry, RARE));
        Shelf::of(common.chain(rare), alphabet, length, |word| {
            !word.contains(&FOREIGN) && fits(word)
        })
    }

    /// Those that fit of some entries with their weights.
    pub fn of(
        entries: impl Iterator<Item = (&'a str, u32)>,
        alphabet: &Alphabet,
        length: u8,
        fits: impl Fn(&[Letter]) -> bool,
    ) -> Self {
        let (length, mut letters) = (usize::from(length), Vec::new());
        let keep = |&(entry, _): &(&str, u32)| {
            let start = letters.len();
            alphabet.spell_entry(entry, length, &mut letters);
            let keep = letters.len() == start + length && fits(&letters[start..]);
            letters.truncate(if keep { start + length } else { start });
            keep
        };
        let entries = entries.filter(keep).collect();
        Shelf { length, letters, entries }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The words in order. Of two that the rules take for one, such as `año` and `ano`, the first.
    pub fn words(&self) -> Vec<Word<'_>> {
        let mut seen = HashSet::with_capacity(self.entries.len());
        let words = self.letters.chunks(self.length).zip(&self.entries);
        let words = words.map(|(letters, &(entry, weight))| Word { letters, entry, weight });
        words.filter(|word| seen.insert(word.letters)).collect()
    }
}

/// The common words, of some that begin with them.
pub(super) fn common<'a, 'b>(words: &'a [Word<'b>]) -> &'a [Word<'b>] {
    &words[..words.partition_point(|word| word.weight == COMMON)]
}

/// The part of some words that is worth a search.
pub(super) fn likeliest<'a, 'b>(words: &'a [Word<'b>]) -> &'a [Word<'b>] {
    if common(words).len() >= CROWD { common(words) } else { words }
}

/// All the items, or `most` that are evenly spread among them.
pub(super) fn sample<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    let size = items.len().min(most);
    (0..size).map(|n| items[n * items.len() / size]).collect()
}
