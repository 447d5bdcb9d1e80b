//! The word game: split the lexicon's words while any fit, then spell the secret out.

mod probe;
mod spell;

use super::alphabet::{Alphabet, Letter, is_word};
use super::question::{Question, Secrets, Solver, is_last_guess};
use super::shelf::{self, Shelf, Word};
use super::sieve::Sieve;
use crate::game::Rules;
use crate::game::advice::{Advice, Candidates, Style};
use crate::game::{Feedback, Game, View};
use crate::words::lexicon::Lexicon;

/// Only this many of the latest turns are read.
const MEMORY: usize = 5000;

pub(super) struct WordGame;

impl Solver for WordGame {
    fn candidates(&self, question: Question) -> Candidates {
        let (view, alphabet) = (question.view, question.alphabet());
        count(view, &fitting(view, &clues(view, &alphabet), &alphabet).words())
    }

    fn advise(&self, question: Question) -> Advice {
        let (view, alphabet) = (question.view, question.alphabet());
        let (length, clues) = (view.length().into(), clues(view, &alphabet));
        let shelf = fitting(view, &clues, &alphabet);
        let words = shelf.words();
        let guess = match words.first() {
            // In a jumble of scripts, two plain letters can still fuse.
            None => Some(spell::next(&clues, length, view.guesses(), &alphabet))
                .filter(|guess| is_word(&alphabet.text(guess), length))
                .unwrap_or_else(|| vec![0; length]),
            Some(likeliest) if is_last_guess(view) => likeliest.letters.to_vec(),
            Some(_) => {
                let letters = if question.style == Style::Words { 0 } else { alphabet.len() };
                probe::best(shelf::likeliest(&words), letters, |guess| {
                    is_word(&alphabet.text(guess), length) && !alphabet.looks_offensive(guess)
                })
            }
        };
        match words.iter().find(|word| word.letters == guess) {
            Some(word) => Advice::new(word.guess(), count(view, &words)),
            None => {
                Advice { probe: true, ..Advice::new(alphabet.text(&guess), count(view, &words)) }
            }
        }
    }

    fn supports(&self, question: Question, secret: &str) -> bool {
        question.can_find(secret)
    }

    fn secrets<'a>(&self, rules: Rules, lexicon: Option<&'a Lexicon>) -> Secrets<'a> {
        let length = rules.length;
        let lengths = length.map_or(1..=Game::Word.max_length(), |length| length..=length);
        let words =
            lexicon.map_or_else(|| rules.dictionary().secrets(length), |list| list.words(lengths));
        Box::new(words.iter().map(str::to_owned))
    }
}

/// A turn, in an alphabet's numbers.
struct Clue {
    guess: Vec<Letter>,
    exact: u8,
}

/// The places at which both have the same letter.
fn in_place(a: &[Letter], b: &[Letter]) -> u8 {
    std::iter::zip(a, b).map(|(a, b)| u8::from(a == b)).sum()
}

fn clues(view: &View, alphabet: &Alphabet) -> Vec<Clue> {
    let forgotten = (view.guesses() as usize).saturating_sub(MEMORY);
    let clues = view.turns().skip(forgotten).filter_map(|turn| {
        let Feedback::Word { exact } = turn.feedback else { return None };
        Some(Clue { guess: alphabet.spell(turn.guess()), exact })
    });
    clues.collect()
}

fn fitting<'a>(view: &View, clues: &[Clue], alphabet: &Alphabet<'a>) -> Shelf<'a> {
    let mut sieve = Sieve::new(view.length().into(), alphabet.len());
    for clue in clues {
        sieve.require(clue.guess.iter().copied().map(usize::from), clue.exact);
    }
    Shelf::new(alphabet, view.length(), |word| sieve.passes(word.iter().copied().map(usize::from)))
}

fn count(view: &View, words: &[Word]) -> Candidates {
    let approx = view.guesses() as usize > MEMORY && !words.is_empty();
    Candidates { count: words.len() as u64, approx }
}
