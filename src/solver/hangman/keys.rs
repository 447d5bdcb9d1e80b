//! What can still be guessed. A *key* is a guess of one letter: in most scripts it finds that
//! letter, and in some it finds every syllable that begins with it.

use std::collections::BTreeSet;

use compact_str::CompactString;
use unicode_normalization::char::is_combining_mark;
use unicode_script::UnicodeScript;

use crate::game::View;
use crate::solver::alphabet::{Alphabet, FOREIGN, Letter};
use crate::words::letters::{self, Comparison};

pub(super) struct Keys {
    how: Comparison,
    /// The guesses of one letter so far.
    singles: Vec<CompactString>,
    /// The keys that find a letter which may still be hidden.
    pub texts: Vec<CompactString>,
    /// For each letter that may still be hidden, its place in `texts`.
    of_letter: Vec<Option<usize>>,
}

impl Keys {
    pub fn new(view: &View, alphabet: &Alphabet) -> Keys {
        let how = view.rules().comparison();
        let guesses = view.turns().map(|turn| turn.guess());
        let singles: Vec<CompactString> =
            guesses.filter(|guess| letters::split(guess).count() == 1).map(Into::into).collect();
        let open_key = |letter: &CompactString| {
            let found = singles.iter().any(|guess| letters::finds(guess, letter, how));
            (!found).then(|| letters::initial(letter, how))
        };
        let keys: Vec<_> = alphabet.texts().iter().map(open_key).collect();
        let texts = Vec::from_iter(BTreeSet::from_iter(keys.iter().flatten().cloned()));
        let of_letter = keys.iter().map(|key| texts.binary_search(key.as_ref()?).ok()).collect();
        Keys { how, singles, texts, of_letter }
    }

    /// The key that would find a letter; `None` if no blank can be that letter.
    pub fn of(&self, letter: Letter) -> Option<usize> {
        *self.of_letter.get(usize::from(letter))?
    }

    /// Where the first letter found is of another script, one of its neighbours in Unicode.
    pub fn in_other_script(&self, view: &View, alphabet: &Alphabet) -> Option<String> {
        let first = view.board()?.found().chars().next()?;
        let script = first.script();
        let is_own = alphabet.texts()[0].starts_with(|own: char| own.script() == script);
        if is_own || alphabet.letter(&first.to_string()) != FOREIGN {
            return None;
        }
        let around = (1..64).flat_map(|step| [step, -step]);
        let near =
            around.filter_map(|step| char::from_u32((first as u32).checked_add_signed(step)?));
        self.untried(near.filter(|letter| letter.script() == script))
    }

    /// The first of some characters that is a new guess.
    pub fn untried(&self, characters: impl Iterator<Item = char>) -> Option<String> {
        let is_letter = |&c: &char| c.is_alphabetic() && !c.is_uppercase() && !is_combining_mark(c);
        let is_new = |letter: &String| {
            let is_found = |guess: &CompactString| letters::finds(guess, letter, self.how);
            letters::count(&letters::spelled(letter)) == Some(1)
                && !self.singles.iter().any(is_found)
        };
        characters.filter(is_letter).map(String::from).find(is_new)
    }
}
