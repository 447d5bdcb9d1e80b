//! What a solver says of a round. The `solver` module makes these, and exports them.

use super::view::Turn;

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
    pub(crate) fn exactly(count: u64) -> Self {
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
    pub(crate) fn new(guess: String, candidates: Candidates) -> Self {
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
/// One guess of a round, beside the computer's choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The guess and its feedback.
    pub turn: Turn,
    /// The secrets that fitted before it.
    pub before: Candidates,
    /// Those that fitted after it.
    pub after: Candidates,
    /// What a hint would have been.
    pub best: String,
    /// Whether `best` is a probe.
    pub best_is_probe: bool,
    /// Whether the guess was a probe: not made to win, and no mistake.
    pub probe: bool,
    /// The earlier guess whose feedback had ruled this one out. A probe can have one too.
    pub contradicts: Option<u32>,
}
