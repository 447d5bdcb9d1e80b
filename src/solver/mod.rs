//! The computer's play: a public view in, a guess out.
//!
//! Nothing is kept between moves, so the same functions play a round, give a hint in the middle
//! of someone else's, and review it afterwards. A move can take tens or hundreds of milliseconds: call
//! them off an async runtime's threads.
//!
//! ```
//! use tableturn::game::{Game, Round, Rules};
//! use tableturn::solver;
//!
//! let mut round = Round::new(Rules::new(Game::Mastermind), "GOVG")?;
//! assert_eq!(solver::candidates(round.view()).count, 1296);
//! while round.view().outcome().is_none() {
//!     round.guess(&solver::advise(round.view()).guess)?;
//! }
//! assert!(round.view().guesses() <= 5);
//! # Ok::<(), tableturn::game::Refusal>(())
//! ```

mod alphabet;
mod hangman;
mod ladder;
mod mastermind;
mod pairs;
mod review;
mod shelf;
mod sieve;
mod word;

#[cfg(test)]
mod tests;

use crate::game::{Game, Outcome, Round, Turn, View};
use crate::lexicon::Lexicon;
use alphabet::Alphabet;

pub(crate) use ladder::ladder;
pub use review::{Review, review};

fn solver(game: Game) -> &'static dyn Solver {
    match game {
        Game::Word => &word::WordGame,
        Game::Mastermind => &mastermind::Mastermind,
        Game::Hangman => &hangman::Hangman,
        Game::Tiles => &word::WordGame,
    }
}

/// How many secrets fit the feedback so far: codes, or words that the solver knows. For a secret
/// that is not in its dictionary the count can fall to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidates {
    /// Their number.
    pub count: u64,
    /// Whether the number is only an estimate.
    pub approx: bool,
}

impl Candidates {
    fn exactly(count: u64) -> Self {
        Candidates { count, approx: false }
    }
}

/// The solver's next move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// A guess that the rules accept, unless the round is over.
    pub guess: String,
    /// The secrets that fit before it is made.
    pub candidates: Candidates,
    /// Whether the guess is there to learn from and not to win: it is made up, or the feedback
    /// has ruled it out.
    pub probe: bool,
    /// For a letter in hangman, how many of the candidates hold it, if they could be counted.
    pub holding: Option<u64>,
}

impl Advice {
    fn new(guess: String, candidates: Candidates) -> Self {
        Advice { guess, candidates, probe: false, holding: None }
    }
}

/// Whom a guess is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// A program: the strongest guess, which in the word game is seldom a word.
    #[default]
    Any,
    /// A person: a real word, for as long as one fits.
    Words,
}

/// Chooses the next guess, after any history. The same view always gets the same advice, and
/// following it finds every secret that the solver [`supports`], unless the rules end the round.
pub fn advise(view: &View) -> Advice {
    hint(view, None, Style::Any)
}

/// As [`advise`], from the words and in the alphabet of a lexicon. Games of codes ignore it.
pub fn advise_in(view: &View, lexicon: &Lexicon) -> Advice {
    hint(view, Some(lexicon), Style::Any)
}

/// As [`advise`], in a style. With no lexicon, the words are the game's built-in ones.
pub fn hint(view: &View, lexicon: Option<&Lexicon>, style: Style) -> Advice {
    if let Some(last) = view.turns().next_back().filter(|turn| turn.solved) {
        return Advice::new(last.guess().to_owned(), Candidates::exactly(1));
    }
    let advice = solver(view.rules().game).advise(Question { view, lexicon, style });
    Advice { probe: advice.probe || contradicts(view, &advice.guess).is_some(), ..advice }
}

/// Counts the secrets that fit the feedback so far: 1 once the round is solved.
pub fn candidates(view: &View) -> Candidates {
    Question::new(view, None).candidates()
}

/// As [`candidates`], among the words of a lexicon.
pub fn candidates_in(view: &View, lexicon: &Lexicon) -> Candidates {
    Question::new(view, Some(lexicon)).candidates()
}

/// Whether the solver can find this round's secret: its letters are a to z, with accents only
/// where the rules ignore them.
pub fn supports(round: &Round) -> bool {
    solver(round.view().rules().game).supports(Question::new(round.view(), None), round.secret())
}

/// Whether [`advise_in`] can find this round's secret: it is one of the lexicon's words, or is
/// spelled with its common letters.
pub fn supports_in(round: &Round, lexicon: &Lexicon) -> bool {
    let question = Question::new(round.view(), Some(lexicon));
    solver(round.view().rules().game).supports(question, round.secret())
}

/// One game's play. It is asked only about rounds that are not solved.
trait Solver {
    fn advise(&self, question: Question) -> Advice;

    fn candidates(&self, question: Question) -> Candidates;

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
struct Question<'a> {
    view: &'a View,
    /// `None` for the game's built-in words.
    lexicon: Option<&'a Lexicon>,
    style: Style,
}

impl<'a> Question<'a> {
    fn new(view: &'a View, lexicon: Option<&'a Lexicon>) -> Self {
        Question { view, lexicon, style: Style::Any }
    }

    fn candidates(self) -> Candidates {
        match self.view.outcome() {
            Some(Outcome::Solved) => Candidates::exactly(1),
            _ => solver(self.view.rules().game).candidates(self),
        }
    }

    fn alphabet(self) -> Alphabet<'a> {
        Alphabet::new(self.lexicon.unwrap_or_else(|| Lexicon::english()), self.view.rules().accents)
    }

    /// Whether a word is one of the lexicon's.
    fn is_listed(self, word: &str) -> bool {
        let (alphabet, length) = (self.alphabet(), self.view.length());
        let word = alphabet.spell(word);
        !shelf::Shelf::new(&alphabet, length, |listed| listed == word).is_empty()
    }
}

/// How many of a round's first turns are searched for one that rules a guess out.
const RECHECKED: usize = 1000;

/// The first turn whose feedback shows that a guess could not be the secret.
fn contradicts(view: &View, guess: &str) -> Option<u32> {
    // Play the turns as if this guess were the secret, and see where the feedback differs.
    let replay = Round::new(view.rules(), guess).ok()?;
    let earlier: Vec<&Turn> = view.turns().take(RECHECKED).collect();
    solver(view.rules().game).contradicts(view, replay, &earlier)
}

/// Whether the rules allow only one more guess, which had then better be one that can win.
fn is_last_guess(view: &View) -> bool {
    view.rules().guesses == view.guesses().checked_add(1)
}
