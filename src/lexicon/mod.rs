//! Lists of words in any alphabet, for drawing secrets and for the solver to guess from.
//!
//! ```
//! use tableturn::lexicon::{self, Lexicon};
//!
//! let animals: Lexicon = ["Nutria", "tejón", "oso polar"].into_iter().collect();
//! assert_eq!((animals.nth(0), animals.find("TEJON")), (Some("Nutria"), Some("tejón")));
//! assert_eq!(animals.words(5..=5).draw(&mut rand::rng()), Some("tejón"));
//!
//! let both = [animals.words_and_phrases(..), Lexicon::english().words(4..=10)];
//! assert!(lexicon::draw(&both, &mut rand::rng()).is_some());
//! ```

pub mod english;

#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::OnceLock;

use compact_str::CompactString;
use rand::{Rng, RngExt};

use crate::letters::{self, Accents};

/// A list of words and phrases, as they were spelled and in the order given.
///
/// It takes 12 bytes an entry beside the text, which must be under 4 GiB.
#[derive(Clone)]
pub struct Lexicon {
    /// The entries end to end, and where each one ends.
    text: Box<str>,
    ends: Box<[u32]>,
    /// The entries' numbers shelf by shelf, and where each shelf starts.
    shelved: Box<[u32]>,
    shelves: Box<[u32]>,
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
    /// The built-in English words of word and hangman.
    pub fn english() -> &'static Lexicon {
        english::lexicon()
    }

    /// A list with two parts. Secrets are drawn from the `common` one. The solver also knows the
    /// `rare` words, and takes them for unlikely secrets.
    pub fn with_rare(
        common: impl IntoIterator<Item: AsRef<str>>,
        rare: impl IntoIterator<Item: AsRef<str>>,
    ) -> Lexicon {
        let (mut text, mut ends, mut shelf_of) = (String::new(), Vec::new(), Vec::new());
        let mut add = |entry: &str, is_rare: bool| {
            text.push_str(entry);
            ends.push(u32::try_from(text.len()).expect("a lexicon's text is under 4 GiB"));
            shelf_of.push(shelf(entry, is_rare));
        };
        common.into_iter().for_each(|entry| add(entry.as_ref(), false));
        rare.into_iter().for_each(|entry| add(entry.as_ref(), true));

        let mut shelved: Box<[u32]> = (0..ends.len() as u32).collect();
        shelved.sort_by_key(|&number| shelf_of[number as usize]);
        let start = |shelf| shelved.partition_point(|&number| shelf_of[number as usize] < shelf);
        let shelves = (0..SHELVES).map(|shelf| start(shelf) as u32).collect();
        Lexicon { text: text.into(), ends: ends.into(), shelved, shelves, by_key: OnceLock::new() }
    }

    /// This list with more common entries at its end. The old ones are only copied.
    pub(crate) fn extended(&self, entries: impl IntoIterator<Item: AsRef<str>>) -> Lexicon {
        let more = Lexicon::from_iter(entries);
        let text = [&*self.text, &*more.text].concat().into_boxed_str();
        u32::try_from(text.len()).expect("a lexicon's text is under 4 GiB");
        let later_ends = more.ends.iter().map(|end| end + self.text.len() as u32);
        let mut shelved = Vec::with_capacity(self.len() + more.len());
        for shelf in 0..SHELVES {
            shelved.extend_from_slice(self.on_shelf(shelf));
            shelved.extend(more.on_shelf(shelf).iter().map(|number| number + self.len() as u32));
        }
        Lexicon {
            text,
            ends: self.ends.iter().copied().chain(later_ends).collect(),
            shelved: shelved.into(),
            shelves: self.shelves.iter().zip(&more.shelves).map(|(old, new)| old + new).collect(),
            ..Lexicon::default()
        }
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether it has no entry.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The most memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.len() + size_of::<u32>() * (3 * self.len() + SHELVES)
    }

    /// An entry by its place in the list, from 0.
    pub fn nth(&self, number: usize) -> Option<&str> {
        (number < self.len()).then(|| self.entry(number as u32))
    }

    /// The entries in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|number| self.entry(number))
    }

    /// The list's spelling of a word, whatever its case and accents. Of several, it is the one
    /// with the same accents, or else the first.
    ///
    /// The first call sorts the list, which takes a moment for a whole language.
    pub fn find(&self, word: &str) -> Option<&str> {
        let key_of = |&number: &u32| key(self.entry(number), Accents::Ignored);
        let by_key = self.by_key.get_or_init(|| {
            let mut numbers: Box<[u32]> = (0..self.len() as u32).collect();
            numbers.sort_by_cached_key(key_of);
            numbers
        });
        let (loose, strict) = (key(word, Accents::Ignored), key(word, Accents::Strict));
        let from_first = &by_key[by_key.partition_point(|number| key_of(number) < loose)..];
        let alike = from_first.iter().take_while(|number| key_of(number) == loose);
        alike.map(|&n| self.entry(n)).min_by_key(|entry| key(entry, Accents::Strict) != strict)
    }

    /// The common entries of some lengths that are nothing but letters.
    pub fn words(&self, lengths: impl RangeBounds<u8>) -> Pool<'_> {
        Pool { lexicon: self, numbers: [self.run(Kind::Word, &lengths), &[]] }
    }

    /// All common entries of some lengths. Spaces and signs count in a length, as in hangman.
    pub fn words_and_phrases(&self, lengths: impl RangeBounds<u8>) -> Pool<'_> {
        let numbers = [Kind::Word, Kind::Phrase].map(|kind| self.run(kind, &lengths));
        Pool { lexicon: self, numbers }
    }

    /// The rare words of some lengths.
    pub fn rare_words(&self, lengths: impl RangeBounds<u8>) -> Pool<'_> {
        Pool { lexicon: self, numbers: [self.run(Kind::Rare, &lengths), &[]] }
    }

    fn entry(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[number as usize] as usize]
    }

    fn on_shelf(&self, shelf: usize) -> &[u32] {
        let end = self.shelves.get(shelf + 1).map_or(self.len(), |&next| next as usize);
        &self.shelved[self.shelves[shelf] as usize..end]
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

fn shelf(entry: &str, is_rare: bool) -> usize {
    let (kind, length) = match (letters::count(entry), is_rare) {
        (Some(length), false) => (Kind::Word, length),
        (Some(length), true) => (Kind::Rare, length),
        (None, false) => (Kind::Phrase, letters::split(entry).count()),
        (None, true) => return SHELVES - 1,
    };
    if (1..LENGTHS).contains(&length) { kind as usize * LENGTHS + length } else { SHELVES - 1 }
}

fn key(word: &str, accents: Accents) -> CompactString {
    if word.is_ascii() { letters::lower(word) } else { letters::key(word, accents) }
}

/// A list in which every entry is common.
impl<S: AsRef<str>> FromIterator<S> for Lexicon {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        Lexicon::with_rare(entries, [""; 0])
    }
}

/// The empty list.
impl Default for Lexicon {
    fn default() -> Self {
        Lexicon::from_iter([""; 0])
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// Some of a lexicon's entries. Making one and drawing from it cost the same at any size.
#[derive(Clone, Copy, Debug)]
pub struct Pool<'a> {
    lexicon: &'a Lexicon,
    numbers: [&'a [u32]; 2],
}

impl<'a> Pool<'a> {
    /// The number of entries.
    pub fn len(self) -> usize {
        self.numbers[0].len() + self.numbers[1].len()
    }

    /// Whether it has no entry.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The entries: words before phrases, the short before the long, and else in the list's order.
    pub fn iter(self) -> impl Iterator<Item = &'a str> + Clone {
        let [words, phrases] = self.numbers;
        words.iter().chain(phrases).map(move |&number| self.lexicon.entry(number))
    }

    /// An entry by its place in [`iter`](Pool::iter).
    pub fn nth(self, place: usize) -> Option<&'a str> {
        let [words, phrases] = self.numbers;
        let number = words.get(place).or_else(|| phrases.get(place - words.len()))?;
        Some(self.lexicon.entry(*number))
    }

    /// One entry, each as likely as any other.
    pub fn draw(self, rng: &mut impl Rng) -> Option<&'a str> {
        draw(&[self], rng)
    }
}

/// One entry of several pools, each entry as likely as any other.
pub fn draw<'a>(pools: &[Pool<'a>], rng: &mut impl Rng) -> Option<&'a str> {
    let total: usize = pools.iter().map(|pool| pool.len()).sum();
    let mut place = (total > 0).then(|| rng.random_range(0..total))?;
    pools.iter().find_map(|pool| {
        let entry = pool.nth(place);
        place = place.saturating_sub(pool.len());
        entry
    })
}
