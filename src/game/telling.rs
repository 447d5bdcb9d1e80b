//! Games, turns and refusals in people's words.

use std::fmt;

use super::games::dispatch;
use super::refusal::{Bound, Refusal};
use super::rules::{Game, Rules};
use super::view::Turn;
use super::wording::{Notes, Pad, Size, Wording};
use crate::locale::{Pen, count};
use crate::words::letters;

impl Game {
    /// The headings over [`Turn::cells`].
    pub fn columns(self) -> &'static [&'static str] {
        self.phrases().columns
    }

    pub(crate) fn ask_guess(self, length: u8) -> String {
        dispatch!(self, V => V::ask_guess(length))
    }

    pub(crate) fn paint(self, text: &str, pen: Pen) -> String {
        dispatch!(self, V => V::paint(text, pen))
    }

    pub(crate) fn picture(self, notes: &Notes, pen: Pen) -> Vec<String> {
        dispatch!(self, V => V::picture(notes, pen))
    }
}

impl Rules {
    /// What the setter is to think of.
    pub(crate) fn ask_secret(self, is_rated: bool) -> String {
        let lengths = self.game.facts().lengths_for(self.length);
        let size = Size(*lengths.start(), *lengths.end());
        if is_rated && self.game.uses_words() {
            return format!("a dictionary word of {}", size.of("letter"));
        }
        dispatch!(self.game, V => V::ask_secret(size))
    }
}

impl Turn {
    /// Its feedback as a row of a table, under [`Game::columns`].
    pub fn cells(&self) -> Vec<String> {
        self.painted_cells(Pen { color: false }, &|letter| letter.to_owned())
    }

    pub(crate) fn painted_cells(&self, pen: Pen, pad: Pad) -> Vec<String> {
        dispatch!(self.game, V => V::cells(self, pen, pad))
    }

    pub(crate) fn verdict(&self, pen: Pen) -> String {
        dispatch!(self.game, V => V::verdict(self, pen))
    }

    pub(crate) fn note_in(&self, notes: &mut Notes, rules: Rules) {
        dispatch!(self.game, V => V::note(notes, self, rules));
    }
}

impl Refusal {
    /// The sentence for a player of this game. It displays as in a game of words.
    pub fn explain(self, game: Game) -> String {
        let phrases = game.phrases();
        let size = |bound: Bound| bound.of(phrases.length_unit.unwrap_or(phrases.unit));
        match self {
            Refusal::TooShort(bound) => format!("That is too short: it must be {}.", size(bound)),
            Refusal::TooLong(bound) => format!("That is too long: it must be {}.", size(bound)),
            Refusal::BadLetters(game) => format!("Use only {}.", game.phrases().alphabet),
            Refusal::PartOfLetter => "A vowel or sign that is joined to a letter cannot stand \
                alone. In hangman, the letter that a syllable begins with finds all of it."
                .into(),
            Refusal::OversizedLetter => format!(
                "A letter with its marks may have at most {} code points.",
                letters::MAX_CODE_POINTS
            ),
            Refusal::MixedAlphabets(letter) => format!(
                "The letter {letter} is {}, and a word must keep to one alphabet.",
                letters::alphabet_of(letter)
            ),
            Refusal::OneLetter(length) => format!(
                "Guess one letter, or the whole secret, whose length is {length} with any spaces or signs."
            ),
            Refusal::Ligature(typed) => {
                let parts = letters::lower(&letters::spelled(&typed.to_string()));
                let parts = Vec::from_iter(letters::split(&parts)).join(" ");
                format!("{typed} counts as the letters {parts}. Guess one at a time.")
            }
            Refusal::Repeat => phrases.repeat.into(),
            Refusal::NotAWord => "That word is not in the dictionary. Try another.".into(),
            Refusal::MustKeep { letter, place } => {
                format!("Hard mode: letter {place} must be {letter}.")
            }
            Refusal::MustHold { letter, times: 1 } => {
                format!("Hard mode: the guess must have {letter} in it.")
            }
            Refusal::MustHold { letter, times } => {
                format!("Hard mode: the guess must have {letter} in it {times} times.")
            }
            Refusal::Over => "The round is over.".into(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Game::DEFAULT))
    }
}

impl std::error::Error for Refusal {}

impl Bound {
    fn of(self, unit: &str) -> String {
        match self {
            Bound::Exactly(length) => format!("exactly {}", count(length, unit)),
            Bound::AtLeast(length) => format!("at least {}", count(length, unit)),
            Bound::AtMost(length) => format!("at most {}", count(length, unit)),
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.of("letter"))
    }
}
