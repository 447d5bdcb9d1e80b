//! Tiles: a search over the words that fit, else a string that does.

mod choice;
mod hard;
mod marks;
mod opening;
mod spell;

#[cfg(test)]
mod tests;

use std::iter::zip;

use super::alphabet::{Alphabet, Letter};
use super::question::{Progress, Question, Secrets, Solver};
use super::shelf::{self, RARE, Shelf, Word};
use crate::game::Rules;
use crate::game::advice::{Advice, Candidates};
use crate::game::{Feedback, Language, View};
use crate::words::lexicon::Lexicon;
use choice::Limits;
use marks::{Clue, Demands};

/// Only this many of the latest turns are read.
const MEMORY: usize = 200;

/// The first guess for the English words: a line for each length, with the guess and that for
/// hard mode. `examples/tiles_openings.rs` makes it.
const OPENINGS: &str = include_str!("openings.txt");

/// The length that is drawn where the players chose none.
const USUAL_LENGTH: u8 = 5;

pub(super) struct Tiles;

impl Solver for Tiles {
    fn candidates(&self, question: Question) -> Candidates {
        in_position(question, |position| position.candidates())
    }

    fn advise(&self, question: Question) -> Advice {
        in_position(question, |position| match opening(question) {
            Some(guess) => Advice::new(guess.to_owned(), position.candidates()),
            None => {
                position.advice(|secrets, others, limits| choice::best(secrets, others, limits).0)
            }
        })
    }

    fn ponder(&self, question: Question, progress: Progress) -> Advice {
        in_position(question, |position| {
            position
                .advice(|secrets, others, limits| opening::best(secrets, others, limits, progress))
        })
    }

    fn players_probe(&self) -> bool {
        true
    }

    fn supports(&self, question: Question, secret: &str) -> bool {
        question.can_find(secret)
    }

    /// The usual length, unless a list has no word of it.
    fn secrets<'a>(&self, rules: Rules, lexicon: Option<&'a Lexicon>) -> Secrets<'a> {
        let length = rules.length;
        let lexicon = lexicon.unwrap_or_else(|| rules.dictionary().tiles());
        let usual = Some(USUAL_LENGTH).filter(|&usual| !lexicon.words(usual..=usual).is_empty());
        let lengths = length.or(usual).map_or(4..=8, |length| length..=length);
        Box::new(lexicon.words(lengths).iter().map(str::to_owned))
    }
}

fn opening(Question { view, lexicon, .. }: Question) -> Option<&'static str> {
    let is_english = lexicon.is_none() && view.rules().language == Language::ENGLISH;
    if !is_english || view.guesses() > 0 || limits(view).left < 3 {
        return None;
    }
    let mut guesses = OPENINGS.lines().filter_map(|line| line.split_once(' '));
    let (any, hard) = guesses.find(|(any, _)| any.len() == usize::from(view.length()))?;
    Some(if view.rules().hard { hard } else { any })
}

fn limits(view: &View) -> Limits {
    let left = view.rules().guesses.map_or(u32::MAX, |most| most.saturating_sub(view.guesses()));
    Limits { left, hard: view.rules().hard }
}

/// What is known of the secret.
struct Position<'a> {
    view: &'a View,
    alphabet: &'a Alphabet<'a>,
    clues: &'a [Clue],
    /// The lexicon's words that may be guessed, and those of them that fit.
    allowed: Vec<Word<'a>>,
    fitting: Vec<Word<'a>>,
    /// If none fits: the words of the dictionary that do, which the computer would rather not say.
    unsaid: Vec<Word<'a>>,
}

fn in_position<T>(question: Question, answer: impl FnOnce(&Position) -> T) -> T {
    let (view, rules) = (question.view, question.view.rules());
    let alphabet = &Alphabet::new(
        question.lexicon.unwrap_or_else(|| rules.dictionary().tiles()),
        rules.comparison(),
    );
    let clues = view.turns().rev().take(MEMORY).filter_map(|turn| match turn.feedback {
        Feedback::Tiles { marks } => Some(Clue::new(alphabet.spell(turn.guess()), marks.iter())),
        _ => None,
    });
    let clues = &clues.collect::<Vec<_>>();
    let fits =
        |word: &[Letter]| clues.iter().all(|clue| marks::answer(&clue.guess, word) == clue.answer);

    // The latest guess met all earlier demands, so its own say everything.
    let demands =
        clues.first().filter(|_| rules.hard).map(|last| Demands::new(&last.guess, last.answer));
    let shelf = Shelf::new(alphabet, view.length(), |word| {
        demands.as_ref().is_none_or(|demands| demands.allow(word))
    });
    let mut allowed = shelf.words();
    let dictionary = rules.dictionary();
    if question.lexicon.is_some() && !rules.any && !dictionary.is_empty() {
        allowed.retain(|word| dictionary.accepts(word.entry));
    }
    let fitting: Vec<_> = allowed.iter().copied().filter(|word| fits(word.letters)).collect();

    let unsaid = dictionary.unsaid(view.length()).take_while(|_| fitting.is_empty() && !rules.any);
    let unsaid = Shelf::of(unsaid.map(|word| (word, RARE)), alphabet, view.length(), fits);
    answer(&Position { view, alphabet, clues, allowed, fitting, unsaid: unsaid.words() })
}

impl Position<'_> {
    fn candidates(&self) -> Candidates {
        let count = (self.fitting.len() + self.unsaid.len()) as u64;
        Candidates { count, approx: self.view.guesses() as usize > MEMORY && count > 0 }
    }

    /// `search` chooses for some secrets, among them and other guesses.
    fn advice(
        &self,
        search: impl for<'w> FnOnce(&[&'w [Letter]], &[&'w [Letter]], Limits) -> &'w [Letter],
    ) -> Advice {
        let (limits, allowed) = (limits(self.view), letters_of(&self.allowed));
        let word = match shelf::common(&self.fitting) {
            [] if self.fitting.is_empty() => self.among_unsaid(&allowed, limits),
            [] => Some(search(&letters_of(&self.fitting), &allowed, limits)),
            common => Some(search(&letters_of(common), &allowed, limits)),
        };
        let mut words = self.allowed.iter().chain(&self.unsaid);
        if let Some(word) = words.find(|own| Some(own.letters) == word) {
            return Advice::new(word.guess(), self.candidates());
        }
        let letters = spell::next(self.clues, self.view.length().into(), limits, self.alphabet);
        let made_up = self.alphabet.text(&letters);
        // The marks may call for letters that the alphabet lacks. A repeat is always allowed.
        let guess = match self.view.turns().next_back() {
            _ if self.view.check(&made_up).is_ok() => made_up,
            Some(last) => last.guess().to_owned(),
            None => {
                let secrets = self.view.rules().dictionary().tiles().words(self.view.length()..);
                secrets.nth(0).map_or(made_up, Into::into)
            }
        };
        Advice { probe: true, ..Advice::new(guess, self.candidates()) }
    }

    /// Narrows them down with other words for as long as it can.
    fn among_unsaid<'w>(
        &'w self,
        allowed: &[&'w [Letter]],
        limits: Limits,
    ) -> Option<&'w [Letter]> {
        let dictionary = self.view.rules().dictionary();
        let mildest =
            self.unsaid.iter().min_by_key(|word| dictionary.is_unfit(word.entry))?.letters;
        let secrets = letters_of(&self.unsaid);
        let splits = |guess: &&[Letter]| {
            zip(&secrets, &secrets[1..])
                .any(|(a, b)| marks::answer(guess, a) != marks::answer(guess, b))
        };
        let probe = choice::ranked(&secrets, allowed).into_iter().next();
        Some(probe.filter(|_| limits.left > 1).filter(splits).unwrap_or(mildest))
    }
}

fn letters_of<'w>(words: &[Word<'w>]) -> Vec<&'w [Letter]> {
    words.iter().map(|word| word.letters).collect()
}
