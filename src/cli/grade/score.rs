//! How a bot did.

use tableturn::game::{Outcome, View};

#[derive(Default)]
pub struct Score {
    pub bot: String,
    /// The rounds that were set, with those after the bot was given up.
    pub rounds: u64,
    pub played: u64,
    pub solved: u64,
    /// The valid guesses, in lost rounds too.
    pub guesses: u64,
    /// The most guesses in one round.
    pub worst: u32,
    /// Only hangman has them.
    pub misses: Option<u64>,
    pub refused: u64,
    pub timeouts: u64,
    pub crashes: u64,
    /// What went wrong, in sentences for the bot's author.
    pub notes: Vec<String>,
}

/// What counts of one round.
pub struct Played {
    pub solved: bool,
    pub guesses: u32,
    pub misses: Option<u8>,
}

impl Score {
    pub fn new(bot: &str) -> Score {
        Score { bot: bot.to_owned(), ..Score::default() }
    }

    pub fn add(&mut self, round: Played) {
        self.played += 1;
        self.solved += u64::from(round.solved);
        self.guesses += u64::from(round.guesses);
        self.worst = self.worst.max(round.guesses);
        if let Some(misses) = round.misses {
            *self.misses.get_or_insert(0) += u64::from(misses);
        }
    }

    /// The guesses in a round that was played, on average. A bot that never guessed has none.
    pub fn mean(&self) -> Option<f64> {
        (self.guesses > 0).then(|| self.guesses as f64 / self.played as f64)
    }
}

impl From<&View> for Played {
    fn from(view: &View) -> Played {
        Played {
            solved: view.outcome() == Some(Outcome::Solved),
            guesses: view.guesses(),
            misses: view.board().map(|board| board.misses()),
        }
    }
}
