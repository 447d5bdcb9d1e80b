//! What hangman shows: the mask, the letters tried, and the figure that flips the table.

use compact_str::CompactString;

use super::rules::Rules;
use crate::words::letters;

/// The figure after each number of misses. The last one loses the round.
const FIGURES: &[&str] = &[
    "",
    "(",
    "(╯",
    "(╯ರ",
    "(╯ರ ~",
    "(╯ರ ~ ರ",
    "(╯ರ ~ ರ）",
    "(╯ರ ~ ರ）╯",
    "(╯ರ ~ ರ）╯︵",
    "(╯ರ ~ ರ）╯︵ ┻",
    "(╯ರ ~ ರ）╯︵ ┻━",
    "(╯ರ ~ ರ）╯︵ ┻━┻",
];

const LENIENT_FIGURES: &[&str] = &[
    "",
    "┳",
    "┳━",
    "┳━┳",
    "(┳━┳",
    "(ರ┳━┳",
    "(ರ ~┳━┳",
    "(ರ ~ ರ┳━┳",
    "(ರ ~ ರ）┳━┳",
    "(╯ರ ~ ರ）┳━┳",
    "(╯ರ ~ ರ）╯┳━┳",
    "(╯ರ ~ ರ）╯︵ ┳━┳",
    "(╯ರ ~ ರ）╯︵ ┻━┳",
    "(╯ರ ~ ರ）╯︵ ┻━┻",
];

/// What both players see of a hangman round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) mask: CompactString,
    pub(super) found: CompactString,
    pub(super) missed: CompactString,
    pub(super) misses: u8,
    lenient: bool,
}

impl Board {
    /// The board before the first guess.
    pub(super) fn opening(rules: Rules, mask: CompactString) -> Board {
        let (found, missed) = Default::default();
        Board { mask, found, missed, misses: 0, lenient: rules.lenient }
    }

    /// `None` if no round by these rules has so many misses.
    pub(super) fn new(rules: Rules, mask: &str, tried: [&str; 2], misses: u8) -> Option<Board> {
        let [found, missed] = tried.map(CompactString::new);
        let board = Board { mask: mask.into(), found, missed, misses, lenient: rules.lenient };
        (usize::from(misses) < board.figures().len()).then_some(board)
    }

    /// The secret as the setter spelled it, with `_` for each letter that is not found yet.
    pub fn mask(&self) -> &str {
        &self.mask
    }

    /// Whether the secret has spaces or signs among its letters.
    pub(crate) fn is_phrase(&self) -> bool {
        letters::split(&self.mask).any(|shown| letters::separator(shown).is_some())
    }

    /// The letters that hit, in the order guessed. Two that would join have U+200C between them.
    pub fn found(&self) -> &str {
        &self.found
    }

    /// The letters that missed, written as those [`found`](Board::found) are.
    pub fn missed(&self) -> &str {
        &self.missed
    }

    /// The number of misses, wrong tries at the whole secret included.
    pub fn misses(&self) -> u8 {
        self.misses
    }

    /// The number of further misses that would lose the round.
    pub fn left(&self) -> u8 {
        (self.figures().len() - 1) as u8 - self.misses
    }

    /// The figure so far.
    pub fn figure(&self) -> &'static str {
        self.figures()[usize::from(self.misses)]
    }

    /// The figure as it is when the round is lost.
    pub(super) fn whole_figure(&self) -> &'static str {
        self.figures()[self.figures().len() - 1]
    }

    fn figures(&self) -> &'static [&'static str] {
        if self.lenient { LENIENT_FIGURES } else { FIGURES }
    }
}
