//! Hangman: a look ahead over the words that fit, else letter statistics.

mod lookahead;

use std::collections::HashSet;

use compact_str::CompactString;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::english::{self, LETTERS, Word, index};
use super::{Advice, Candidates, is_last_guess};
use crate::game::hangman::{HIDDEN, key, separator};
use crate::game::{Accents, Board, Feedback, Turn, View};
use crate::letters;

/// In a pattern: a letter that is not found yet.
const BLANK: u8 = b'_';

/// In a pattern: a letter beyond a to z.
const FOREIGN: u8 = b'?';

/// A wrong try at the whole word reveals nothing, so it needs this many misses in hand.
const MISSES_FOR_A_TRY: u8 = 6;

pub(super) fn candidates(view: &View) -> Candidates {
    Position::new(view).candidates()
}

pub(super) fn advise(view: &View) -> Advice {
    let position = Position::new(view);
    let guess = position
        .other_script()
        .or_else(|| position.whole_try())
        .or_else(|| position.letter().map(|letter| char::from(letter).into()))
        .or_else(|| position.untried('à'..=char::MAX))
        .unwrap_or_default();
    Advice { guess, candidates: position.candidates() }
}

/// Whether two turns revealed the same, however the secrets were spelled.
pub(super) fn alike(a: &Turn, b: &Turn, accents: Accents) -> bool {
    let revealed = |turn: &Turn| match &turn.feedback {
        Feedback::Hangman { hit, board } => Some((*hit, key(board.mask(), accents))),
        _ => None,
    };
    revealed(a) == revealed(b)
}

/// What is known of the secret.
struct Position<'a> {
    view: &'a View,
    /// The keys of all guesses so far.
    guessed: HashSet<CompactString>,
    /// A bit for each of a to z that was guessed.
    tried: u32,
    /// The secret's words.
    parts: Vec<Part>,
}

struct Part {
    pattern: Vec<u8>,
    fitting: Vec<Word>,
}

impl<'a> Position<'a> {
    fn new(view: &'a View) -> Self {
        let accents = view.rules().accents;
        let guessed: HashSet<_> = view.turns().map(|turn| key(turn.guess(), accents)).collect();
        let singles = guessed.iter().filter_map(|guess| english::plain(guess, accents));
        let tried = singles.fold(0, |tried, letter| tried | 1 << index(letter));
        let cell = |character| match separator(character) {
            Some(_) => b' ',
            None if character == HIDDEN => BLANK,
            None => english::plain(character, accents).unwrap_or(FOREIGN),
        };
        let cells: Vec<u8> =
            letters::split(view.board().map_or("", Board::mask)).map(cell).collect();
        let part = |pattern: &[u8]| {
            let fits = |word: &Word| {
                std::iter::zip(pattern, word.text).all(|(&cell, &letter)| match cell {
                    BLANK => tried & 1 << index(letter) == 0,
                    _ => cell == letter,
                })
            };
            let mut fitting: Vec<Word> = english::words(pattern.len()).filter(fits).collect();
            for wrong in guessed.iter().filter(|guess| guess.len() == pattern.len()) {
                fitting.retain(|word| word.text != wrong.as_bytes());
            }
            Part { pattern: pattern.to_vec(), fitting }
        };
        let open = cells.split(|&cell| cell == b' ').filter(|pattern| pattern.contains(&BLANK));
        let parts = open.map(part).collect();
        Position { view, guessed, tried, parts }
    }

    /// For a phrase, the ways to fill each of its unfinished words from the dictionary.
    fn candidates(&self) -> Candidates {
        let sizes = self.parts.iter().map(|part| part.fitting.len() as u64);
        let count = sizes.fold(1, u64::saturating_mul);
        Candidates { count, approx: count == u64::MAX }
    }

    fn misses_left(&self) -> u8 {
        self.view.board().map_or(0, Board::left)
    }

    /// The likeliest word, when it is the only one or no other guess could win in time.
    fn whole_try(&self) -> Option<String> {
        let [Part { pattern, fitting }] = &self.parts[..] else { return None };
        let word = fitting.first().filter(|_| pattern.len() == usize::from(self.view.length()))?;
        let missing = (lookahead::letters_of(word.text) & !self.tried).count_ones();
        let sure = fitting.len() == 1 && missing > 1 && self.misses_left() >= MISSES_FOR_A_TRY;
        (sure || is_last_guess(self.view)).then(|| english::text(word.text))
    }

    fn letter(&self) -> Option<u8> {
        if let [Part { fitting, .. }] = &self.parts[..]
            && !fitting.is_empty()
        {
            return lookahead::best(english::likeliest(fitting), self.tried, self.misses_left());
        }
        let mut miss = [1.0; LETTERS];
        for part in &self.parts {
            for (miss, absent) in miss.iter_mut().zip(part.chances_of_absence(self.tried)) {
                *miss *= absent;
            }
        }
        untried_letters(self.tried).min_by(|&a, &b| miss[index(a)].total_cmp(&miss[index(b)]))
    }

    /// Where the first letter found is of another script, one of its neighbours in Unicode.
    fn other_script(&self) -> Option<String> {
        let first = self.view.board()?.found().chars().next()?;
        let script = Some(first.script()).filter(|&script| script != Script::Latin)?;
        let around = (1..64).flat_map(|step| [step, -step]);
        let near =
            around.filter_map(|step| char::from_u32((first as u32).checked_add_signed(step)?));
        self.untried(near.filter(|letter| letter.script() == script))
    }

    fn untried(&self, characters: impl Iterator<Item = char>) -> Option<String> {
        let is_letter = |&c: &char| c.is_alphabetic() && !c.is_uppercase() && !is_combining_mark(c);
        let mut letters = characters.filter(is_letter).map(String::from);
        letters.find(|letter| !self.guessed.contains(&key(letter, self.view.rules().accents)))
    }
}

impl Part {
    /// For each letter, the chance that it is in none of the blanks.
    fn chances_of_absence(&self, tried: u32) -> [f32; LETTERS] {
        let mut absent = [1.0; LETTERS];
        let cell = |at: usize| self.pattern.get(at).copied().unwrap_or(b' ');
        for at in (0..self.pattern.len()).filter(|&at| cell(at) == BLANK) {
            let odds = |letter| {
                let from = |before| english::follows(before, letter);
                let to = |after| english::follows(letter, after);
                let any = |side: &dyn Fn(u8) -> f32, cell| match cell {
                    BLANK | FOREIGN => untried_letters(tried).map(side).sum(),
                    known => side(known),
                };
                any(&from, cell(at.wrapping_sub(1))) * any(&to, cell(at + 1))
            };
            let total: f32 = untried_letters(tried).map(odds).sum();
            for letter in untried_letters(tried) {
                absent[index(letter)] *= 1.0 - odds(letter) / total;
            }
        }
        // The dictionary counts for more, the more of its words fit.
        let total: u32 = self.fitting.iter().map(|word| word.weight).sum();
        let holding = lookahead::weight_by_letter(&self.fitting, tried);
        std::array::from_fn(|at| ((total - holding[at]) as f32 + absent[at]) / (total + 1) as f32)
    }
}

fn untried_letters(tried: u32) -> impl Iterator<Item = u8> {
    (b'a'..=b'z').filter(move |&letter| tried & 1 << index(letter) == 0)
}
