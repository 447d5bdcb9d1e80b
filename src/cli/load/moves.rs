//! The secret and the guesses of one round, with what the rules say to each.

use rand::RngExt;
use tableturn::game::{Refusal, Round, Rules, Turn};

/// The length of every secret, in each game that allows it.
const LENGTH: u8 = 8;

/// A round as it must go on the server.
pub struct Moves {
    round: Round,
    /// The turn at which the guesser finds the secret. One round in five runs out before it.
    winning_turn: u32,
    /// The guesses that both players have heard of.
    pub confirmed: u32,
}

impl Moves {
    pub fn draw(mut rules: Rules) -> Result<Moves, Refusal> {
        let rng = &mut rand::rng();
        rules.length = Some(LENGTH);
        let secret = rules.draw(None, rng).unwrap_or_default();
        Ok(Moves::on(Round::new(rules, &secret)?))
    }

    pub fn on(round: Round) -> Moves {
        let most = round.view().rules().guesses.unwrap_or(1).max(1);
        Moves {
            round,
            winning_turn: rand::rng().random_range(1..=most + most.div_ceil(4)),
            confirmed: 0,
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Takes back all but the first guesses, since the others never reached the server.
    pub fn rewind(&mut self, guesses: usize) -> Result<(), Refusal> {
        let (view, secret) = (self.round.view(), self.round.secret());
        let mut round = Round::new(view.rules(), secret)?;
        view.turns().take(guesses).try_for_each(|turn| round.guess(turn.guess()).map(drop))?;
        self.round = round;
        Ok(())
    }

    /// Makes a valid guess, which is the secret if the round `must_end`.
    pub fn guess(&mut self, must_end: bool) -> Result<Turn, Refusal> {
        let wins = must_end || self.round.view().guesses() + 1 == self.winning_turn;
        loop {
            let guess = if wins { None } else { self.round.view().random_guess(&mut rand::rng()) };
            let guess = guess.unwrap_or_else(|| self.round.secret().to_owned());
            match self.round.guess(&guess) {
                Err(Refusal::Repeat) => {}
                turn => return turn.cloned(),
            }
        }
    }
}
