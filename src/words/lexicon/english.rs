//! The built-in English words, which `scripts/words/build.sh` makes from SCOWL and `cuss`.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::list::Lexicon;
use super::pool::Pool;

/// The words that the computer may set.
const COMMON: List = List(include_str!("english/common.txt"));

/// The rest of the words that it knows.
const OTHER: List = List(include_str!("english/other.txt"));

/// The rest of the dictionary: words that it never says.
const WITHHELD: List = List(include_str!("english/withheld.txt"));

/// Slurs and obscenities that are not in the dictionary.
const OFFENSIVE: List = List(include_str!("english/offensive.txt"));

/// The words that the computer may set in tiles.
const TILES: List = List(include_str!("english/tiles.txt"));

/// The words beyond the dictionary that tiles accepts.
const OBSCURE: List = List(include_str!("english/obscure.txt"));

const DICTIONARY: [List; 3] = [COMMON, OTHER, WITHHELD];

/// The lengths that make a good secret, where the players chose none.
const GOOD_LENGTHS: RangeInclusive<u8> = 4..=10;

/// The notices that must go with every copy of these lists.
pub const NOTICES: &str = concat!(
    "The built-in words are made from SCOWL.\n\n",
    include_str!("english/LICENSE-SCOWL"),
    "\nThey are filtered with the list of cuss.\n\n",
    include_str!("english/LICENSE-cuss"),
);

impl Lexicon {
    /// The computer's English words in word and hangman.
    pub fn english() -> &'static Lexicon {
        static LEXICON: LazyLock<Lexicon> =
            LazyLock::new(|| Lexicon::with_rare(COMMON.words(), OTHER.words()));
        &LEXICON
    }
}

/// The secrets of word and hangman that have a length, or with `None` all that make a good one.
pub fn secrets(length: Option<u8>) -> Pool<'static> {
    Lexicon::english().words(length.map_or(GOOD_LENGTHS, |length| length..=length))
}

/// The computer's words in tiles. The common ones, its secrets, are no plain plural or past tense.
pub fn tiles() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
        let known = Lexicon::english().iter().filter(|word| (4..=8).contains(&word.len()));
        let secrets: HashSet<&str> = TILES.words().collect();
        Lexicon::with_rare(TILES.words(), known.filter(|word| !secrets.contains(word)))
    });
    &LEXICON
}

/// The dictionary: every word that may be the secret of a rated round, in alphabetical order.
pub fn dictionary() -> Vec<&'static str> {
    let mut words: Vec<&str> = DICTIONARY.into_iter().flat_map(List::words).collect();
    words.sort_unstable();
    words
}

/// Whether a word, in lower case and with no accents, is in the [`dictionary`].
pub fn knows(word: &str) -> bool {
    DICTIONARY.iter().any(|list| list.contains(word.as_bytes()))
}

/// Whether tiles accepts a word of 4 to 8 letters, in lower case and with no accents.
pub fn tiles_accepts(word: &str) -> bool {
    knows(word) || OBSCURE.contains(word.as_bytes())
}

/// The words of a length that tiles accepts and the computer does not know: those that it
/// withholds, and those that nobody has read for it.
pub(crate) fn unsaid(length: u8) -> impl Iterator<Item = &'static str> {
    [OBSCURE, WITHHELD].into_iter().flat_map(move |list| list.of_length(length.into()))
}

/// Whether the computer is not to say a lower-case word.
pub(crate) fn is_unfit(word: &str) -> bool {
    [WITHHELD, OFFENSIVE].iter().any(|list| list.contains(word.as_bytes()))
}

/// Whether a lower-case word is a slur or an obscenity.
#[cfg(feature = "server")]
pub(crate) fn is_offensive(word: &str) -> bool {
    OFFENSIVE.contains(word.as_bytes())
}

/// Whether a string of letters is unfit, or holds an offensive word. Harmless words do too
/// (`spice`), so this is a test for made-up strings.
pub(crate) fn looks_offensive(text: &str) -> bool {
    let mut parts = (4..text.len()).flat_map(|length| text.as_bytes().windows(length));
    is_unfit(text) || parts.any(|part| OFFENSIVE.contains(part))
}

/// A word a line, by length and then by alphabet, so that it is searched where it lies.
#[derive(Clone, Copy)]
struct List(&'static str);

impl List {
    fn words(self) -> impl Iterator<Item = &'static str> {
        self.0.lines()
    }

    fn of_length(self, length: usize) -> impl Iterator<Item = &'static str> {
        self.0[self.seek(length, b"")..self.seek(length + 1, b"")].lines()
    }

    fn contains(self, word: &[u8]) -> bool {
        let found = self.0[self.seek(word.len(), word)..].lines().next();
        found.is_some_and(|found| found.as_bytes() == word)
    }

    /// The offset of the first line that does not sort before `(length, word)`.
    fn seek(self, length: usize, word: &[u8]) -> usize {
        let (mut low, mut high) = (0, self.0.len());
        while low < high {
            let start = self.0[..low.midpoint(high)].rfind('\n').map_or(0, |end| end + 1);
            let line = self.0[start..].lines().next().unwrap_or_default();
            if (line.len(), line.as_bytes()) < (length, word) {
                low = start + line.len() + 1;
            } else {
                high = start;
            }
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_are_plain_sorted_and_searchable() {
        for list in [COMMON, OTHER, WITHHELD, OFFENSIVE, TILES, OBSCURE] {
            let words = || list.0.lines().map(str::as_bytes);
            assert!(words().flatten().all(u8::is_ascii_lowercase));
            assert!(words().is_sorted_by(|a, b| (a.len(), a) < (b.len(), b)));
            assert!(words().step_by(17).chain(words().next_back()).all(|word| list.contains(word)));
        }
    }

    #[test]
    fn secrets_have_the_length_that_was_asked_for() {
        assert!(secrets(Some(5)).len() > 1000 && secrets(Some(5)).iter().all(|w| w.len() == 5));
        assert!(secrets(None).iter().all(|word| (4..=10).contains(&word.len())));
        assert!(secrets(Some(0)).is_empty() && secrets(Some(32)).is_empty());
    }

    #[test]
    fn common_and_rare_words_are_known_in_both_spellings() {
        assert!(["cat", "fireball", "color", "colour"].into_iter().all(knows));
        assert!(!["", "zqxjv", "Cat", "café", "cat\ncow"].into_iter().any(knows));
    }

    #[test]
    fn tiles_accepts_rare_words_and_draws_common_ones() {
        assert!(
            ["crane", "colour", "cafe", "geese", "adieu", "vlog", "selfies", "aahed"]
                .into_iter()
                .all(tiles_accepts)
        );
        assert!(["admin", "cyber", "signup", "logout", "popup"].into_iter().all(tiles_accepts));
        let everyday = "morph leant tech loch stat june sunday french paris wishlist";
        assert_eq!(everyday.split(' ').find(|word| !tiles_accepts(word)), None);
        assert!(!tiles_accepts("zqxjv"));
        let drawn = |word| tiles().words(..).iter().any(|secret| secret == word);
        assert!(["house", "glass", "speed"].into_iter().all(drawn));
        assert!(!["books", "asked", "tried"].into_iter().any(drawn));
    }

    #[test]
    fn no_word_that_was_struck_out_is_set() {
        let lines = include_str!("../../../scripts/words/unsuitable.txt").lines();
        let mut struck_out = lines.filter(|line| !line.starts_with('#')).flat_map(|l| l.split(' '));
        assert_eq!(struck_out.find(|word| COMMON.contains(word.as_bytes())), None);
    }

    #[test]
    fn a_form_of_a_doubtful_word_is_known_and_is_no_secret() {
        for word in ["shoots", "natives", "attacked", "enemies", "swallows", "foreigners"] {
            assert!(knows(word) && !COMMON.contains(word.as_bytes()), "{word}");
        }
    }

    #[test]
    fn what_would_trouble_a_teacher_is_accepted_and_never_said() {
        let words = "hanging drowned obscene stupidity pregnant crippled pygmies foreplay sexiest \
            spank spanking spook slavery enslaved gallows moronically cripplingly thong groin \
            mistress miscarriage miscarried";
        assert!(words.split(' ').all(|word| knows(word) && is_unfit(word)));
        assert_eq!(
            Lexicon::english().iter().chain(tiles().iter()).find(|word| is_unfit(word)),
            None
        );
    }

    #[test]
    fn no_offensive_word_is_known() {
        assert!(!OFFENSIVE.0.lines().any(knows));
        assert!(looks_offensive("shit") && looks_offensive("xxshitx"));
        assert!(!looks_offensive("saeiet"));
    }
}
