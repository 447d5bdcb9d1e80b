//! The built-in words of a language. They are the files in `words/`, which `build.rs` has sorted
//! and compressed. Each is unpacked when it is first needed.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::list::Lexicon;
use super::order::place;
use super::pool::Pool;
use crate::locale::{Language, PerLanguage};
use crate::words::letters::{self, Comparison};

/// The lengths that make a good secret, where the players chose none.
const GOOD_LENGTHS: RangeInclusive<u8> = 4..=10;

struct Packed {
    common: &'static [u8],
    other: &'static [u8],
    withheld: &'static [u8],
    obscure: &'static [u8],
    offensive: &'static [u8],
    tiles: &'static [u8],
    notices: &'static str,
}

impl Packed {
    const NONE: Packed = Packed {
        common: &[],
        other: &[],
        withheld: &[],
        obscure: &[],
        offensive: &[],
        tiles: &[],
        notices: "",
    };
}

static PACKED: &[Packed] = include!(concat!(env!("OUT_DIR"), "/dictionaries.rs"));

/// The built-in words of one language.
///
/// ```
/// use tableturn::lexicon::Dictionary;
///
/// let spanish = Dictionary::of("es".parse()?);
/// assert!(spanish.knows("Jabon") && spanish.secrets(Some(5)).len() >= 500);
/// # Ok::<(), tableturn::game::UnknownLanguage>(())
/// ```
pub struct Dictionary {
    language: Language,
    /// The words that the computer may set.
    common: List,
    /// The rest of the words that it knows.
    other: List,
    /// Words that it takes from people, and never says.
    withheld: List,
    /// The further words that tiles accepts.
    obscure: List,
    /// Slurs and obscenities.
    offensive: List,
    /// The words that the computer may set in tiles, if they are not the common ones.
    tiles: List,
    lexicon: OnceLock<Lexicon>,
    tiles_lexicon: OnceLock<Lexicon>,
    loaded: OnceLock<()>,
}

impl Dictionary {
    /// The dictionary of a language with no built-in words is empty.
    pub fn of(language: Language) -> &'static Dictionary {
        static DICTIONARIES: PerLanguage<Box<Dictionary>> = PerLanguage::new();
        DICTIONARIES.get_or_init(language, || {
            let packed = &PACKED[language.index()];
            let list = |packed| List { packed, text: OnceLock::new() };
            Box::new(Dictionary {
                language,
                common: list(packed.common),
                other: list(packed.other),
                withheld: list(packed.withheld),
                obscure: list(packed.obscure),
                offensive: list(packed.offensive),
                tiles: list(packed.tiles),
                lexicon: OnceLock::new(),
                tiles_lexicon: OnceLock::new(),
                loaded: OnceLock::new(),
            })
        })
    }

    /// The languages that have built-in words.
    pub fn languages() -> impl Iterator<Item = Language> + Clone {
        Language::all().filter(|language| !PACKED[language.index()].common.is_empty())
    }

    /// Whether its language has no built-in words.
    pub fn is_empty(&self) -> bool {
        self.common.packed.is_empty()
    }

    /// The licences that must go with every copy of these words.
    pub fn notices(&self) -> &'static str {
        PACKED[self.language.index()].notices
    }

    /// The computer's words in word and hangman.
    pub fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::with_rare(self.common.words(), self.other.words()))
    }

    /// The secrets of word and hangman that have a length, or with `None` all that make a good one.
    pub fn secrets(&self, length: Option<u8>) -> Pool<'_> {
        self.lexicon().words(length.map_or(GOOD_LENGTHS, |length| length..=length))
    }

    /// The computer's words in tiles. The common ones are its secrets.
    pub fn tiles(&self) -> &Lexicon {
        if self.tiles.packed.is_empty() {
            return self.lexicon();
        }
        self.tiles_lexicon.get_or_init(|| {
            let known = self.lexicon().iter().filter(|word| (4..=8).contains(&place(word).0));
            let secrets: HashSet<&str> = self.tiles.words().collect();
            Lexicon::with_rare(self.tiles.words(), known.filter(|word| !secrets.contains(word)))
        })
    }

    /// Every word that may be the secret of a rated round, in alphabetical order.
    pub fn words(&self) -> Vec<&str> {
        let mut words = Vec::from_iter(self.known().into_iter().flat_map(List::words));
        words.sort_by_cached_key(|word| place(word).1);
        words
    }

    /// Whether a word is among the [`words`](Dictionary::words), whatever its case, and whatever
    /// the accents that its language ignores.
    pub fn knows(&self, word: &str) -> bool {
        self.knows_as(word, self.loosely())
    }

    /// Whether tiles accepts a word of 4 to 8 letters.
    pub fn accepts(&self, word: &str) -> bool {
        self.knows(word) || self.obscure.contains(word, self.loosely())
    }

    /// The script that its words are in, as [`letters::alphabets`] names it.
    pub(crate) fn script(&self) -> Option<&'static str> {
        letters::alphabets(self.common.text()).next()
    }

    pub(crate) fn knows_as(&self, word: &str, comparison: Comparison) -> bool {
        self.known().iter().any(|list| list.contains(word, comparison))
    }

    /// The words of a length that tiles accepts and the computer does not know: those that it
    /// withholds, and those that nobody has read for it.
    pub(crate) fn unsaid(&self, length: u8) -> impl Iterator<Item = &str> {
        let lists = [&self.obscure, &self.withheld];
        lists.into_iter().flat_map(move |list| list.of_length(length.into()))
    }

    /// Whether the computer is not to say a word.
    pub(crate) fn is_unfit(&self, word: &str) -> bool {
        self.withheld.contains(word, self.loosely()) || self.is_offensive(word)
    }

    /// Whether a word is a slur or an obscenity.
    pub(crate) fn is_offensive(&self, word: &str) -> bool {
        self.offensive.contains(word, self.loosely())
    }

    /// Whether a string of letters is unfit, or holds an offensive word. Harmless words do too
    /// (`spice`), so this is a test for made-up strings.
    pub(crate) fn looks_offensive(&self, text: &str) -> bool {
        let starts = Vec::from_iter(text.char_indices().map(|(at, _)| at).chain([text.len()]));
        let part = |starts: &[usize]| &text[starts[0]..starts[starts.len() - 1]];
        let mut parts = (5..starts.len()).flat_map(|length| starts.windows(length)).map(part);
        self.is_unfit(text) || parts.any(|part| self.is_offensive(part))
    }

    /// Does all that a first use would, which can take a tenth of a second.
    pub(crate) fn load(&self) {
        self.loaded.get_or_init(|| {
            for list in [&self.withheld, &self.obscure, &self.offensive] {
                list.text();
            }
            self.lexicon().letters(self.loosely());
            self.tiles().letters(self.loosely());
        });
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }

    fn known(&self) -> [&List; 3] {
        [&self.common, &self.other, &self.withheld]
    }

    fn loosely(&self) -> Comparison {
        Comparison { language: self.language, ..Comparison::LOOSE }
    }
}

impl Lexicon {
    /// The computer's English words in word and hangman.
    pub fn english() -> &'static Lexicon {
        Dictionary::of(Language::ENGLISH).lexicon()
    }
}

/// A word a line, in the order of their [`place`], so that it is searched where it lies.
struct List {
    packed: &'static [u8],
    text: OnceLock<String>,
}

impl List {
    fn text(&self) -> &str {
        self.text.get_or_init(|| {
            // Only a list that is missing fails to unpack.
            let bytes = miniz_oxide::inflate::decompress_to_vec(self.packed).unwrap_or_default();
            let mut text = String::from_utf8(bytes).unwrap_or_default();
            text.shrink_to_fit();
            text
        })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text().lines()
    }

    fn of_length(&self, length: usize) -> impl Iterator<Item = &str> {
        let [start, end] = [length, length + 1].map(|length| self.seek(&(length, String::new())));
        self.text()[start..end].lines()
    }

    fn contains(&self, word: &str, comparison: Comparison) -> bool {
        let (wanted, key) = (place(&letters::spelled(word)), letters::key(word, comparison));
        let from_there = self.text()[self.seek(&wanted)..].lines();
        let mut alike = from_there.take_while(|line| place(line) == wanted);
        alike.any(|line| letters::key(line, comparison) == key)
    }

    /// The offset of the first line that does not come before this place.
    fn seek(&self, wanted: &(usize, String)) -> usize {
        let text = self.text();
        let (mut low, mut high) = (0, text.len());
        while low < high {
            let before = &text.as_bytes()[..low.midpoint(high)];
            let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            let line = text[start..].lines().next().unwrap_or_default();
            if place(line) < *wanted {
                low = start + line.len() + 1;
            } else {
                high = start;
            }
        }
        low
    }
}

#[cfg(test)]
mod tests;
