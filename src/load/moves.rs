//! The secret and the guesses of one round, with what the rules say to each.

use rand::RngExt;
use tableturn::game::mastermind::{COLOURS, generate_code};
use tableturn::game::{Game, Refusal, Round, Rules, Turn};

const LENGTH: u8 = 8;

/// Few letters, so that the feedback in the word game is seldom zero.
const WORD_LETTERS: [char; 6] = ['a', 'e', 'n', 'r', 's', 't'];

/// Enough letters for hangman to be lost now and then.
const HANGMAN_LETTERS: [char; 18] =
    ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'k', 'l', 'm', 'n', 'o', 'p', 'r', 's', 't'];

/// A round as it must go on the server.
pub struct Moves {
    round: Round,
    /// The turn at which the guesser finds the secret. One round in five runs out before it.
    winning_turn: u32,
}

impl Moves {
    pub fn draw(rules: Rules) -> Result<Moves, Refusal> {
        let most = rules.guesses.unwrap_or(1).max(1);
        let winning_turn = rand::rng().random_range(1..=most + most.div_ceil(4));
        Ok(Moves { round: Round::new(rules, &draw_text(rules.game, LENGTH))?, winning_turn })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Makes a valid guess, which is the secret if the round `must_end`.
    pub fn guess(&mut self, must_end: bool) -> Result<Turn, Refusal> {
        let game = self.round.view().rules().game;
        let wins = must_end || self.round.view().guesses() + 1 == self.winning_turn;
        loop {
            let guess = match game {
                _ if wins => self.round.secret().to_owned(),
                Game::Hangman => draw_text(game, 1),
                _ => draw_text(game, LENGTH),
            };
            match self.round.guess(&guess) {
                Err(Refusal::Repeat) => {}
                turn => return turn.cloned(),
            }
        }
    }
}

fn draw_text(game: Game, length: u8) -> String {
    let letters: &[char] = match game {
        Game::Mastermind => &COLOURS,
        Game::Hangman => &HANGMAN_LETTERS,
        _ => &WORD_LETTERS,
    };
    generate_code(length, letters, &mut rand::rng())
}
