//! A list of words, shelved by length.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use compact_str::CompactString;

use super::alphabet::Alphabet;
use super::entries::Entries;
use super::pool::Pool;
use super::tally::Tally;
use crate::locale::PerLanguage;
use crate::words::letters::{self, Accents, Comparison, key};

/// A list of words and phrases, as they were spelled and in the order given.
///
/// It takes 16 bytes an entry beside the text, which must be under 4 GiB.
#[derive(Clone)]
pub struct Lexicon {
    entries: Entries,
    /// The entries' numbers shelf by shelf, and where each shelf starts.
    shelved: Vec<u32>,
    shelves: Vec<u32>,
    tally: Tally,
    /// For each value of [`Accents`] and each language, once it has been needed.
    alphabets: [PerLanguage<Box<Alphabet>>; 2],
    /// The [`hash`] of each entry's key, with the entry's number, in order.
    by_key: Vec<(u32, u32)>,
    /// By the key of their word. Most lists have none.
    clues: HashMap<CompactString, Arc<str>>,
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

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let numbers = size_of::<u32>() * (3 * self.len() + SHELVES);
        let alphabets =
            self.alphabets.iter().flat_map(PerLanguage::made).map(|built| built.bytes());
        let letters = self.tally.bytes() + alphabets.sum::<usize>();
        let clues = self.clues.iter().map(|(word, clue)| 64 + word.len() + clue.len());
        size_of::<Self>() + self.entries.bytes() + numbers + letters + clues.sum::<usize>()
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
    pub fn find(&self, word: &str) -> Option<&str> {
        let (loose, strict) = (key(word, Comparison::LOOSE), key(word, Comparison::STRICT));
        let wanted = hash(&loose);
        let from_first = &self.by_key[self.by_key.partition_point(|&(own, _)| own < wanted)..];
        let hashed_alike = from_first.iter().take_while(|&&(own, _)| own == wanted);
        hashed_alike
            .map(|&(_, number)| self.entries.get(number))
            .filter(|entry| key(entry, Comparison::LOOSE) == loose)
            .min_by_key(|entry| key(entry, Comparison::STRICT) != strict)
    }

    pub(crate) fn clue(&self, word: &str) -> Option<Arc<str>> {
        if self.clues.is_empty() {
            return None;
        }
        self.clues.get(&key(word, Comparison::STRICT)).cloned()
    }

    pub(crate) fn set_clue(&mut self, word: &str, clue: &str) {
        self.clues.insert(key(word, Comparison::STRICT), clue.into());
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
        self.tally
            .letters(Comparison::of(accents))
            .iter()
            .map(|letter| letter.plain().into())
            .collect()
    }

    /// Its letters as some rules tell them apart. Only the first call is slow.
    pub(crate) fn letters(&self, how: Comparison) -> &Alphabet {
        let build = || Box::new(Alphabet::new(self.tally.letters(how), how));
        self.alphabets[how.accents as usize].get_or_init(how.language, build)
    }

    /// Does the slow first call of [`letters`](Lexicon::letters) for all rules in English.
    pub(crate) fn with_alphabets(self) -> Lexicon {
        self.letters(Comparison::LOOSE);
        self.letters(Comparison::STRICT);
        self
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
            let number = self.entries.push(entry);
            added[shelf(length, is_word, are_rare)].push(number);
            self.by_key.push((hash(&key(entry, Comparison::LOOSE)), number));
        }
        self.by_key.sort();
        self.by_key.shrink_to_fit();
        self.entries.shrink_to_fit();

        let (mut shelved, mut shelves) = (Vec::with_capacity(self.len()), vec![0]);
        for (old, added) in self.shelves.windows(2).zip(added) {
            shelved.extend(&self.shelved[old[0] as usize..old[1] as usize]);
            shelved.extend(added);
            shelves.push(shelved.len() as u32);
        }
        (self.shelved, self.shelves, self.alphabets) = (shelved, shelves, Default::default());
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

/// Sorting by this spares working keys out again, so that no lookup waits for an index.
fn hash(key: &str) -> u32 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key) as u32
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
            alphabets: Default::default(),
            by_key: Vec::new(),
            clues: HashMap::new(),
        }
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("len", &self.len()).finish_non_exhaustive()
    }
}
