//! The word lists, which `scripts/words/build.sh` makes from SCOWL and `cuss`.

use std::sync::LazyLock;

/// The words that the computer may set.
pub(crate) const COMMON: List = List(include_str!("dictionary/common.txt"));

/// The rest of the words that it knows.
pub(crate) const OTHER: List = List(include_str!("dictionary/other.txt"));

/// Slurs and obscenities, which are in neither of the other lists.
const OFFENSIVE: List = List(include_str!("dictionary/offensive.txt"));

/// The lengths that make a good secret, where the players chose none.
const GOOD_LENGTHS: (u8, u8) = (4, 10);

/// The common words of a length, or with `None` all that make a good secret.
pub(crate) fn secrets(length: Option<u8>) -> &'static [&'static str] {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| COMMON.0.lines().collect());
    let (shortest, longest) = length.map_or(GOOD_LENGTHS, |length| (length, length));
    let start = WORDS.partition_point(|word| word.len() < shortest.into());
    let end = WORDS.partition_point(|word| word.len() <= longest.into());
    &WORDS[start..end]
}

/// Whether a lower-case word is in the dictionary.
pub(crate) fn knows(word: &str) -> bool {
    COMMON.contains(word.as_bytes()) || OTHER.contains(word.as_bytes())
}

/// Whether a lower-case word is a slur or an obscenity.
pub(crate) fn is_offensive(word: &[u8]) -> bool {
    OFFENSIVE.contains(word)
}

/// Whether a string of letters is, or holds, an offensive word. Harmless words do too (`spice`),
/// so this is a test for made-up strings.
pub(crate) fn looks_offensive(text: &[u8]) -> bool {
    is_offensive(text) || (4..text.len()).flat_map(|length| text.windows(length)).any(is_offensive)
}

/// A word a line, by length and then by alphabet, so that it is searched where it lies.
#[derive(Clone, Copy)]
pub(crate) struct List(&'static str);

impl List {
    /// The words of one length.
    pub(crate) fn of_length(self, length: usize) -> impl Iterator<Item = &'static [u8]> {
        let lines = &self.0.as_bytes()[self.seek(length, b"")..self.seek(length + 1, b"")];
        lines.chunks_exact(length + 1).map(move |line| &line[..length])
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
        for list in [COMMON, OTHER, OFFENSIVE] {
            let words = || list.0.lines().map(str::as_bytes);
            assert!(words().flatten().all(u8::is_ascii_lowercase));
            assert!(words().is_sorted_by(|a, b| (a.len(), a) < (b.len(), b)));
            assert!((0..=64).flat_map(|length| list.of_length(length)).eq(words()));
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
    fn no_word_that_was_struck_out_is_set() {
        let lines = include_str!("../../scripts/words/unsuitable.txt").lines();
        let mut struck_out = lines.filter(|line| !line.starts_with('#')).flat_map(|l| l.split(' '));
        assert_eq!(struck_out.find(|word| COMMON.contains(word.as_bytes())), None);
    }

    #[test]
    fn no_offensive_word_is_known() {
        assert!(!OFFENSIVE.0.lines().any(knows));
        assert!(looks_offensive(b"shit") && looks_offensive(b"xxshitx"));
        assert!(!looks_offensive(b"saeiet"));
    }
}
