//! A lexicon's letters as numbers, so that a search is as quick in one script as in another.

use std::cmp::Reverse;
use std::collections::HashMap;

use compact_str::CompactString;

use super::dictionary::Dictionary;
use super::tally::Tallied;
use crate::locale::Language;
use crate::words::letters::{self, Comparison};

/// A letter's number in an [`Alphabet`].
pub(crate) type Letter = u16;

/// Any character that is not in the alphabet.
pub(crate) const FOREIGN: Letter = Letter::MAX;

/// The most plain letters, and the most letters in all. The rarest are left out.
pub(crate) const MOST_PLAIN: usize = 128;
const MOST: usize = 20_000;

/// More letters than this make no keyboard, as in Chinese, or where a letter is a syllable.
const MOST_KEYS: usize = 100;

/// The letters of a lexicon, as some rules tell them apart.
///
/// The *plain* ones come first: common letters that make a valid guess in any order. Made-up
/// words are spelled with those.
#[derive(Clone)]
pub(crate) struct Alphabet {
    how: Comparison,
    texts: Vec<CompactString>,
    plain: Letter,
    by_key: HashMap<CompactString, Letter>,
    /// The letters that the lexicon spells with one `char`, which is nearly all.
    by_char: Vec<Letter>,
    keyboard: Option<String>,
}

impl Alphabet {
    /// Slow for a script of thousands of letters, so a lexicon keeps its own.
    pub(super) fn new(mut letters: Vec<Tallied>, how: Comparison) -> Self {
        let keys = || Vec::from_iter(letters.iter().map(|letter| letter.plain().into()));
        let keyboard = (letters.len() <= MOST_KEYS).then(|| letters::row(&keys()));
        letters.sort_by_key(|letter| Reverse(letter.uses));
        letters.truncate(MOST);
        // Some letters would fuse with a neighbour, and some scripts may not be mixed.
        let stands_alone = |text: &CompactString| is_word(&text.repeat(4), 4);
        let commonest = letters.iter().map(Tallied::text).find(stands_alone);
        let commonest = commonest.unwrap_or_else(|| {
            letters.insert(0, Tallied { key: "a".into(), spellings: vec!["a".into()], uses: 0 });
            "a".into()
        });
        let (mut plain, mut together) = (0, commonest.clone());
        let (mut letters, rest): (Vec<_>, Vec<_>) = letters.into_iter().partition(|letter| {
            let trial = || format!("{commonest}{0}{0}{commonest}", letter.text());
            let mixes = || letters::stray(&format!("{together}{}", letter.text())).is_some();
            let is_plain = plain < MOST_PLAIN && is_word(&trial(), 4) && !mixes();
            together.extend(is_plain.then(|| letter.text()));
            plain += usize::from(is_plain);
            is_plain
        });
        letters.sort_by(|a, b| a.key.cmp(&b.key));
        letters.extend(rest);

        let mut by_char = Vec::new();
        for (number, letter) in (0..).zip(&letters) {
            for single in letter.spellings.iter().filter_map(|text| text.parse::<char>().ok()) {
                by_char.resize(by_char.len().max(single as usize + 1), FOREIGN);
                by_char[single as usize] = number;
            }
        }
        let texts = letters.iter().map(Tallied::text).collect();
        let by_key = letters.into_iter().map(|letter| letter.key).zip(0..).collect();
        Alphabet { how, texts, plain: plain as Letter, by_key, by_char, keyboard }
    }

    /// The memory that it takes, near enough.
    pub(super) fn bytes(&self) -> usize {
        self.by_key.capacity() * size_of::<(CompactString, Letter)>()
            + size_of_val(&self.texts[..])
            + size_of_val(&self.by_char[..])
    }

    /// Whether made-up letters spell what the computer should not say, in English or in the
    /// language that is played.
    pub fn looks_offensive(&self, word: &[Letter]) -> bool {
        self.dictionaries().any(|dictionary| dictionary.looks_offensive(&self.text(word)))
    }

    /// The same, for the whole of them alone.
    pub fn is_unfit(&self, word: &[Letter]) -> bool {
        self.dictionaries().any(|dictionary| dictionary.is_unfit(&self.text(word)))
    }

    fn dictionaries(&self) -> impl Iterator<Item = &'static Dictionary> {
        let other = Some(self.how.language).filter(|&language| language != Language::ENGLISH);
        [Language::ENGLISH].into_iter().chain(other).map(Dictionary::of)
    }

    /// The letters in lower case and in order, unless they are too many.
    pub fn keyboard(&self) -> Option<&str> {
        self.keyboard.as_deref()
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// The number of plain letters, which is at least 1.
    pub fn plain(&self) -> Letter {
        self.plain
    }

    /// Each letter as a guess shows it.
    pub fn texts(&self) -> &[CompactString] {
        &self.texts
    }

    pub fn text(&self, word: &[Letter]) -> String {
        word.iter().map(|&letter| self.texts[usize::from(letter)].as_str()).collect()
    }

    /// The number of one item of [`letters::split`].
    pub fn letter(&self, character: &str) -> Letter {
        let by_key = || self.by_key.get(&letters::key(character, self.how)).copied();
        character.parse().ok().and_then(|c| self.single(c)).or_else(by_key).unwrap_or(FOREIGN)
    }

    pub fn spell(&self, text: &str) -> Vec<Letter> {
        letters::split(text).map(|character| self.letter(character)).collect()
    }

    /// Appends one of the lexicon's entries. Knowing its length spares most of them the splitting.
    pub fn spell_entry(&self, entry: &str, length: usize, to: &mut Vec<Letter>) {
        let start = to.len();
        let singles = entry.chars().try_for_each(|c| self.single(c).map(|letter| to.push(letter)));
        if singles.is_none() || to.len() - start != length {
            to.truncate(start);
            to.extend(self.spell(&letters::spelled(entry)));
        }
    }

    fn single(&self, c: char) -> Option<Letter> {
        self.by_char.get(c as usize).copied().filter(|&letter| letter != FOREIGN)
    }
}

/// Whether the rules take a text for a word of this many letters.
pub(crate) fn is_word(text: &str, length: usize) -> bool {
    let word = letters::lower(&letters::spelled(text));
    letters::count(&word) == Some(length)
        && letters::stray(&word).is_none()
        && !letters::has_oversized(&word)
}
