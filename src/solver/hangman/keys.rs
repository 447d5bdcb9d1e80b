//! What can still be guessed. A *key* is a guess of one letter: in most scripts it finds that
//! letter, and in some it finds every syllable that begins with it.

use std::collections::{BTreeSet, HashSet};

use compact_str::CompactString;
use unicode_normalization::char::is_combining_mark;
use unicode_script::UnicodeScript;

use crate::game::hangman::key;
use crate::game::{Accents, View};
use crate::letters;
use crate::solver::alphabet::{Alphabet, FOREIGN, Letter};

pub(super) struct Keys {
    accents: Accents,
    /// All guesses so far, as they are compared.
    guessed: HashSet<CompactString>,
    /// The keys that find a letter which may still be hidden.
    pub texts: Vec<CompactString>,
    /// For each letter that may still be hidden, its place in `texts`.
    of_letter: Vec<Option<usize>>,
}

impl Keys {
    pub fn new(view: &View, alphabet: &Alphabet) -> Keys {
        let accents = view.rules().accents;
        let guessed = view.turns().map(|turn| key(turn.guess(), accents)).collect();
        let singles: Vec<&str> = view
            .turns()
            .map(|turn| turn.guess())
            .filter(|guess| letters::split(guess).count() == 1)
            .collect();
        let open_key = |letter: &CompactString| {
            let found = singles.iter().any(|guess| letters::same(guess, letter, accents));
            (!found).then(|| letter.clone())
        };
        let keys: Vec<_> = alphabet.texts().iter().map(open_key).collect();
        let texts = Vec::from_iter(BTreeSet::from_iter(keys.iter().flatten().cloned()));
        let of_letter = keys.iter().map(|key| texts.binary_search(key.as_ref()?).ok()).collect();
        Keys { accents, guessed, texts, of_letter }
    }

    /// The key that would find a letter; `None` if no blank can be that letter.
    pub fn of(&self, letter: Letter) -> Option<usize> {
        *self.of_letter.get(usize::from(letter))?
    }

    pub fn was_guessed(&self, guess: &str) -> bool {
        self.guessed.contains(&key(guess, self.accents))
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
        characters.filter(is_letter).map(String::from).find(|letter| !self.was_guessed(letter))
    }
}
