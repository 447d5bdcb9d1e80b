//! All that a guesser may know of a round.

use std::mem;
use std::sync::Arc;

use compact_str::CompactString;

use super::board::Board;
use super::marks::Marks;
use super::rules::{Game, Rules};

/// What a guess revealed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feedback {
    /// In the word game.
    Word {
        /// Letters in the right place.
        exact: u8,
    },
    /// In mastermind.
    Mastermind {
        /// Letters that are correctly positioned.
        exact: u8,
        /// Letters that are in the code, but out-of-place.
        misplaced: u8,
    },
    /// In hangman.
    Hangman {
        /// Whether the guess was right.
        hit: bool,
        /// The board after it.
        board: Arc<Board>,
    },
    /// In tiles.
    Tiles {
        /// A mark for each letter.
        marks: Marks,
    },
    /// In bulls.
    Bulls {
        /// Digits in the right place: bulls.
        exact: u8,
        /// Digits that are elsewhere in the number: cows.
        misplaced: u8,
    },
}

impl Feedback {
    /// How many are in place and how many elsewhere, in a game that tells no more than that.
    #[inline]
    pub(crate) fn counts(&self) -> [u8; 2] {
        match *self {
            Feedback::Word { exact } => [exact, 0],
            Feedback::Mastermind { exact, misplaced } | Feedback::Bulls { exact, misplaced } => {
                [exact, misplaced]
            }
            _ => [0; 2],
        }
    }

    /// The board after the guess, in a game that has one.
    pub(crate) fn board(&self) -> Option<&Board> {
        if let Feedback::Hangman { board, .. } = self { Some(board) } else { None }
    }
}

/// A valid guess with its feedback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Its place in the round, from 1.
    pub number: u32,
    pub(super) game: Game,
    pub(super) guess: CompactString,
    /// What it revealed.
    pub feedback: Feedback,
    /// Whether it won the round.
    pub solved: bool,
}

impl Turn {
    /// The game that it was made in.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The guess as understood: upper case in mastermind, else lower case with its accents.
    pub fn guess(&self) -> &str {
        &self.guess
    }
}

/// How a round ended by its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The guesser found the secret.
    Solved,
    /// The guesser ran out of guesses or misses.
    Lost,
}

/// A round without its secret. A clone shares all but the latest turns, however long the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    rules: Rules,
    length: u8,
    opening: Option<Arc<Board>>,
    earlier: Vec<Arc<[Turn]>>,
    latest: Vec<Turn>,
}

/// Turns are sealed for sharing in runs of this many.
const RUN: usize = 64;

impl View {
    pub(super) fn new(rules: Rules, length: u8, opening: Option<Board>) -> Self {
        let opening = opening.map(Arc::new);
        View { rules, length, opening, earlier: Vec::new(), latest: Vec::new() }
    }

    /// Appends a turn as it is, without judging it.
    #[inline]
    pub(crate) fn push(&mut self, turn: Turn) -> &Turn {
        match self.latest.len() {
            // A `Vec` would begin with room for four.
            0 => self.latest.reserve_exact(1),
            RUN => {
                self.earlier.push(mem::replace(&mut self.latest, Vec::with_capacity(RUN)).into())
            }
            _ => {}
        }
        self.latest.push_mut(turn)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The secret's length.
    pub fn length(&self) -> u8 {
        self.length
    }

    /// The number of valid guesses so far.
    pub fn guesses(&self) -> u32 {
        self.latest.last().map_or(0, |turn| turn.number)
    }

    /// The valid guesses, oldest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> + Clone {
        self.earlier.iter().flat_map(|run| run.iter()).chain(&self.latest)
    }

    /// The valid guesses, oldest first, copied only as they are taken.
    pub(crate) fn into_turns(self) -> impl Iterator<Item = Turn> {
        let copy = |run: Arc<[Turn]>| (0..run.len()).map(move |at| run[at].clone());
        self.earlier.into_iter().flat_map(copy).chain(self.latest)
    }

    /// In hangman, the board as it stands.
    pub fn board(&self) -> Option<&Board> {
        self.latest.last().map_or(self.opening.as_deref(), |turn| turn.feedback.board())
    }

    /// The view as it was after its first `guesses` guesses.
    #[must_use]
    pub fn rewound(&self, guesses: u32) -> View {
        let mut view = View::new(self.rules, self.length, self.opening.as_deref().cloned());
        for turn in self.turns().take_while(|turn| turn.number <= guesses) {
            view.push(turn.clone());
        }
        view
    }

    /// How the round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.latest.last()?;
        let out_of_guesses = last.number >= self.rules.guesses.unwrap_or(u32::MAX);
        let out_of_misses = self.board().is_some_and(|board| board.left() == 0);
        if last.solved {
            Some(Outcome::Solved)
        } else {
            (out_of_guesses || out_of_misses).then_some(Outcome::Lost)
        }
    }
}
