//! A lexicon together with its letters.

use std::ops::Deref;

use crate::words::letters::Comparison;
use crate::words::lexicon::{self, Lexicon};
pub(super) use crate::words::lexicon::{FOREIGN, Letter, MOST_PLAIN, is_word};

/// The alphabet that a lexicon keeps for some rules.
pub(super) struct Alphabet<'a> {
    pub lexicon: &'a Lexicon,
    letters: &'a lexicon::Alphabet,
}

impl<'a> Alphabet<'a> {
    pub fn new(lexicon: &'a Lexicon, how: Comparison) -> Self {
        Alphabet { lexicon, letters: lexicon.letters(how) }
    }
}

impl Deref for Alphabet<'_> {
    type Target = lexicon::Alphabet;

    fn deref(&self) -> &lexicon::Alphabet {
        self.letters
    }
}
