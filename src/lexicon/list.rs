//! A list of words, shelved by length.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::OnceLock;

use super::alphabet::{Letter, Tally};
use super::entries::Entries;
use super::pool::Pool;
use crate::letters::{self, Accents, key};

/// A list of words and phrases, as they were spelled and in the order given.
///
/// It takes 12 bytes an entry beside the text, which must be under 4 GiB.
#[derive(Clone)]
pub struct Lexicon {
    entries: Entries,
    /// The entries' numbers shelf by shelf, and where each shelf starts.
    shelved: Vec<u32>,
    shelves: Vec<u32>,
    tally: Tally,
    /// The entries' numbers in the order of their keys.
    by_key: OnceLock<Box<[u32]>>,
}

/// There is a shelf for each kind and length.
#[derive(Clone, Copy)]
enum Kind {
    Word,
    Phrase,
    Rare,
}

/// The lengths that have a shelf. One more shelf, the last, is for what is never asked for.
const LENGTHS: usize = 256;
const SHELVES: usize = 3 * LENGTHS + 1;

impl Lexicon {
    /// A list with two parts. Secrets are drawn from the `common` one. The solver also knows the
    /// `rare` words, and takes them for unlikely secrets.
    pub fn with_rare(
        common: impl IntoIterator<Item: AsRef<str>>,
        rare: impl IntoIterator<Item: AsRef<str>>,
    ) -> Lexicon {
        let mut lexicon = Lexicon::from_iter(common);
        lexicon.add(rare, true);
        lexicon
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no entry.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The most memory that it takes.
    pub fn bytes(&self) -> usize {
        let numbers = size_of::<u32>() * (2 * self.len() + SHELVES);
        size_of::<Self>() + self.entries.bytes() + numbers + self.tally.bytes()
    }

    /// An entry by its place in the list, from 0.
    pub fn nth(&self, number: usize) -> Option<&str> {
        (number < self.len()).then(|| self.entries.get(number as u32))
    }

    /// The entries in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|number| self.entries.get(number))
    }

    /// The list's spelling of a word, whatever its case and accents. Of several, it is the one
    /// with the same accents, or else the first.
    ///
    /// The first call sorts the list, which takes a moment for a whole language.
    pub fn find(&self, word: &str) -> Option<&str> {
        let key_of = |&number: &u32| key(self.entries.get(number), Accents::Ignored);
        let by_key = self.by_key.get_or_init(|| {
            let mut numbers: Box<[u32]> = (0..self.len() as u32).collect();
            numbers.sort_by_cached_key(key_of);
            numbers
        });
        let (loose, strict) = (key(word, Accents::Ignored), key(word, Accents::Strict));
        let from_first = &by_key[by_key.partition_point(|number| key_of(number) < loose)..];
        let alike = from_first.iter().take_while(|number| key_of(number) == loose);
        alike
            .map(|&n| self.entries.get(n))
            .min_by_key(|entry| key(entry, Accents::Strict) != strict)
    }

    /// The common entries of some lengths that are nothing but letters.
    pub fn words(&self, lengths: impl RangeBounds<u8>) -> Pool<'_> {
        Pool { entries: &self.entries, numbers: [self.run(Kind::Word, &lengths), &[]] }
    }

    /// All common entries of some lengths. Spaces and signs count in a length, as in hangman.
    pub fn words_and_phrases(&self, lengths: impl RangeBounds<u8>) -> Pool<'_> {
        let numbers = [Kind::Word, Kind::Phrase].map(|kind| self.run(kind, &lengths));
        Pool { entries: &self.entries, numbers }
    }

    /// The rare words of some lengths.
    pub fn rare_words(&self, lengths: impl RangeBounds<u8>) -> Pool<'_> {
        Pool { entries: &self.entries, numbers: [self.run(Kind::Rare, &lengths), &[]] }
    }

    /// The letters that it is written in, each in its plainest spelling, in Unicode's order. A
    /// short list gets the rest of its script's basic alphabet too.
    pub fn alphabet(&self, accents: Accents) -> Vec<String> {
        self.letters(accents).iter().map(|letter| letter.plain().into()).collect()
    }

    pub(crate) fn letters(&self, accents: Accents) -> Vec<Letter> {
        self.tally.letters(accents)
    }

    fn add(&mut self, entries: impl IntoIterator<Item: AsRef<str>>, are_rare: bool) {
        let mut added = vec![Vec::new(); SHELVES];
        for entry in entries {
            let entry = entry.as_ref();
            // No game takes an entry that mixes alphabets, so it counts as empty.
            let spelled =
                Some(letters::spelled(entry)).filter(|text| letters::stray(text).is_none());
            let (mut length, mut is_word) = (0, true);
            for character in letters::split(spelled.as_deref().unwrap_or_default()) {
                self.tally.add(character);
                length += 1;
                is_word &= letters::is_letter(character);
            }
            added[shelf(length, is_word, are_rare)].push(self.entries.push(entry));
        }
        self.entries.shrink_to_fit();

        let (mut shelved, mut shelves) = (Vec::with_capacity(self.len()), vec![0]);
        for (old, added) in self.shelves.windows(2).zip(added) {
            shelved.extend(&self.shelved[old[0] as usize..old[1] as usize]);
            shelved.extend(added);
            shelves.push(shelved.len() as u32);
        }
        (self.shelved, self.shelves, self.by_key) = (shelved, shelves, OnceLock::new());
    }

    /// The shelves of one kind and some lengths, which stand side by side.
    fn run(&self, kind: Kind, lengths: &impl RangeBounds<u8>) -> &[u32] {
        let start = match lengths.start_bound() {
            Bound::Included(&length) => usize::from(length),
            Bound::Excluded(&length) => usize::from(length) + 1,
            Bound::Unbounded => 0,
        };
        let end = match lengths.end_bound() {
            Bound::Included(&length) => usize::from(length) + 1,
            Bound::Excluded(&length) => usize::from(length),
            Bound::Unbounded => LENGTHS,
        };
        let at = |length| self.shelves[kind as usize * LENGTHS + length] as usize;
        &self.shelved[at(start)..at(end.max(start))]
    }
}

fn shelf(length: usize, is_word: bool, is_rare: bool) -> usize {
    let kind = match (is_word, is_rare) {
        (true, false) => Kind::Word,
        (true, true) => Kind::Rare,
        (false, false) => Kind::Phrase,
        (false, true) => return SHELVES - 1,
    };
    if (1..LENGTHS).contains(&length) { kind as usize * LENGTHS + length } else { SHELVES - 1 }
}

/// A list in which every entry is common.
impl<S: AsRef<str>> FromIterator<S> for Lexicon {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        let mut lexicon = Lexicon::default();
        lexicon.extend(entries);
        lexicon
    }
}

/// Adds common entries at the end. Each call copies the index, but reads only the new entries.
impl<S: AsRef<str>> Extend<S> for Lexicon {
    fn extend<I: IntoIterator<Item = S>>(&mut self, entries: I) {
        self.add(entries, false);
    }
}

/// The empty list.
impl Default for Lexicon {
    fn default() -> Self {
        Lexicon {
            entries: Entries::default(),
            shelved: Vec::new(),
            shelves: vec![0; SHELVES + 1],
            tally: Tally::new(),
            by_key: OnceLock::new(),
        }
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("len", &self.len()).finish_non_exhaustive()
    }
}
