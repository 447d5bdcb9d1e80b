//! What each game's solver is asked.

use super::alphabet::{Alphabet, FOREIGN};
use crate::game::advice::{Advice, Candidates, Style};
use crate::game::{Round, Rules, Turn, View};
use crate::words::letters::key;
use crate::words::lexicon::Lexicon;

pub(super) type Secrets<'a> = Box<dyn Iterator<Item = String> + 'a>;

pub(super) type Progress<'a> = &'a dyn Fn(f32);

/// One game's play. It is asked only about rounds that are not solved.
pub(super) trait Solver {
    fn advise(&self, question: Question) -> Advice;

    fn candidates(&self, question: Question) -> Candidates;

    /// The games of words have their own, which keep the order of a list.
    fn secrets<'a>(&self, rules: Rules, _lexicon: Option<&'a Lexicon>) -> Secrets<'a> {
        let codes = rules.secrets(None);
        Box::new((0..codes.len()).filter_map(move |place| codes.nth(place)))
    }

    fn ponder(&self, question: Question, _progress: Progress) -> Advice {
        self.advise(question)
    }

    /// Whether it is a usual tactic to guess what is ruled out, for what it teaches.
    fn players_probe(&self) -> bool {
        false
    }

    fn supports(&self, _question: Question, _secret: &str) -> bool {
        true
    }

    /// The first of the `earlier` turns of `view` that goes otherwise in `replay`, a new round.
    fn contradicts(&self, _view: &View, replay: Round, earlier: &[&Turn]) -> Option<u32> {
        let agrees = |turn: &Turn| {
            replay.clone().guess(turn.guess()).is_ok_and(|again| again.feedback == turn.feedback)
        };
        earlier.iter().find(|turn| !agrees(turn)).map(|turn| turn.number)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub view: &'a View,
    /// `None` for the game's built-in words.
    pub lexicon: Option<&'a Lexicon>,
    pub style: Style,
}

impl<'a> Question<'a> {
    pub fn new(view: &'a View, lexicon: Option<&'a Lexicon>) -> Self {
        Question { view, lexicon, style: Style::Any }
    }

    pub fn alphabet(self) -> Alphabet<'a> {
        let rules = self.view.rules();
        Alphabet::new(
            self.lexicon.unwrap_or_else(|| rules.dictionary().lexicon()),
            rules.comparison(),
        )
    }

    /// Whether a word can be spelled out, or is one of the lexicon's.
    pub fn can_find(self, word: &str) -> bool {
        let (alphabet, how) = (self.alphabet(), self.view.rules().comparison());
        let letters = alphabet.spell(word);
        let is_it = |entry| key(entry, how) == key(word, how);
        letters.iter().all(|&letter| letter < alphabet.plain())
            || (!letters.contains(&FOREIGN) && alphabet.lexicon.find(word).is_some_and(is_it))
    }
}

/// Whether the rules allow only one more guess, which had then better be one that can win.
pub(super) fn is_last_guess(view: &View) -> bool {
    view.rules().guesses == view.guesses().checked_add(1)
}
