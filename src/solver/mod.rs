//! The computer's play: a public view in, a guess out.
//!
//! Nothing is kept between moves, so the same functions play a round, give a hint in the middle
//! of someone else's, and review it afterwards. A move can take some tens of milliseconds: call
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

mod english;
mod hangman;
mod ladder;
mod mastermind;
mod sieve;
mod word;

#[cfg(test)]
mod tests;

use crate::game::{Game, Outcome, Round, View};
use crate::letters;

pub(crate) use ladder::ladder;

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
}

/// Chooses the next guess, after any history. The same view always gets the same advice, and
/// following it finds every secret that the solver [`supports`], unless the rules end the round.
pub fn advise(view: &View) -> Advice {
    if let Some(last) = view.turns().next_back().filter(|turn| turn.solved) {
        return Advice { guess: last.guess().to_owned(), candidates: Candidates::exactly(1) };
    }
    match view.rules().game {
        Game::Word => word::advise(view),
        Game::Mastermind => mastermind::advise(view),
        Game::Hangman => hangman::advise(view),
    }
}

/// Counts the secrets that fit the feedback so far: 1 once the round is solved.
pub fn candidates(view: &View) -> Candidates {
    if view.outcome() == Some(Outcome::Solved) {
        return Candidates::exactly(1);
    }
    match view.rules().game {
        Game::Word => word::candidates(view),
        Game::Mastermind => mastermind::candidates(view),
        Game::Hangman => hangman::candidates(view),
    }
}

/// Whether the solver can find this round's secret: its letters are a to z, with accents only
/// where the rules ignore them.
pub fn supports(round: &Round) -> bool {
    let accents = round.view().rules().accents;
    letters::split(round.secret())
        .filter(|character| letters::is_letter(character))
        .all(|letter| english::plain(letter, accents).is_some())
}

/// The first earlier turn whose feedback shows that guess `number` could not be the secret.
pub(crate) fn contradicts(view: &View, number: u32) -> Option<u32> {
    let guess = view.turns().nth(number.checked_sub(1)? as usize)?.guess();
    let mut earlier = view.turns().take_while(|turn| turn.number < number);
    // Play the earlier guesses as if this one were the secret, and see where the feedback differs.
    let mut replay = Round::new(view.rules(), guess).ok()?;
    let differing = match view.rules().game {
        Game::Word | Game::Mastermind => earlier.find(|turn| {
            !replay.clone().guess(turn.guess()).is_ok_and(|again| again.feedback == turn.feedback)
        }),
        Game::Hangman if replay.view().length() != view.length() => None,
        Game::Hangman => earlier.find(|turn| {
            let accents = view.rules().accents;
            !replay.guess(turn.guess()).is_ok_and(|again| hangman::alike(again, turn, accents))
        }),
    };
    differing.map(|turn| turn.number)
}

/// Whether the rules allow only one more guess, which had then better be one that can win.
fn is_last_guess(view: &View) -> bool {
    view.rules().guesses == view.guesses().checked_add(1)
}
