//! Guesses that a person cannot mean, such as the same one again. They are handed back for free.

use super::input::{Due, Input, PartyInput};
use super::seat::SeatId;
use super::state::{Match, Phase};
use crate::game::Slip;
use crate::protocol::{Code, Error};

/// Refuses an input that is a guess, and a slip.
pub fn check(state: &Match, seat: SeatId, input: &Input) -> Result<(), Error> {
    let text = match input {
        Input::Line(text) | Input::Guess(text) => text,
        Input::Party(input) if let PartyInput::GuessIn(_, text) = &**input => text,
        _ => return Ok(()),
    };
    let round = match (state.party(), &state.phase) {
        _ if state.due(seat) != Some(Due::Guess) => None,
        (Some(party), _) => party.cards[seat].board.as_ref(),
        (None, Phase::Guessing(round)) => Some(round),
        (None, _) => None,
    };
    match round.and_then(|round| round.slip(text)) {
        None => Ok(()),
        Some(slip @ Slip::Repeat) => Err(Code::Repeat.because(slip.to_string())),
        Some(slip @ Slip::OtherAlphabet { .. }) => Err(Code::BadLetters.because(slip.to_string())),
    }
}
