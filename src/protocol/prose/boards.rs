//! How each game's guesses look.

use textwrap::core::display_width;

use super::sheet::{Ink, Sheet, count};
use crate::game::hangman::HIDDEN;
use crate::game::{Board, Feedback, Game, Turn};
use crate::letters;

impl Sheet<'_> {
    /// A guess or a secret. In colour a code's letters stand on pegs.
    pub fn guess(&self, game: Game, text: &str) -> String {
        if game != Game::Mastermind || !self.color {
            return self.paint(Ink::STRONG, text);
        }
        let peg = |letter| {
            let ink = match letter {
                'R' => "1;97;48;5;160",
                'O' => "30;48;5;208",
                'Y' => "30;48;5;226",
                'G' => "30;48;5;40",
                'B' => "1;97;48;5;27",
                _ => "1;97;48;5;92",
            };
            self.paint(Ink(ink), format_args!(" {letter} "))
        };
        text.chars().map(peg).collect()
    }

    /// One row of a history, under a header row if it is the `first`. The widths follow from the
    /// game alone, so that a long history can be written a row at a time.
    pub fn history_row(&mut self, turn: &Turn, first: bool) {
        let (game, headings, feedback): (_, &[&str], _) = match &turn.feedback {
            Feedback::Word { exact } => (Game::Word, &["In place"], vec![exact.to_string()]),
            Feedback::Mastermind { exact, misplaced } => (
                Game::Mastermind,
                &["Correctly positioned", "Out-of-place"],
                vec![exact.to_string(), misplaced.to_string()],
            ),
            Feedback::Hangman { hit, board } => {
                let result = if *hit { "right" } else { "miss" };
                (Game::Hangman, &["Result", "Word"], vec![result.to_owned(), self.mask(board)])
            }
        };
        let guess = self.guess(game, turn.guess());
        let guess_width = match &turn.feedback {
            Feedback::Hangman { board, .. } => letters::split(board.mask()).count(),
            _ => display_width(&guess),
        };
        let mut widths = vec![4, guess_width.max("Guess".len())];
        widths.extend(headings.iter().map(|heading| heading.len()));
        if first {
            let headings = ["   #", "Guess"].iter().chain(headings);
            let headings: Vec<_> = headings.map(|text| self.paint(Ink::FAINT, text)).collect();
            self.row(&headings, &widths);
        }
        self.row(&[vec![format!("{:>4}", turn.number), guess], feedback].concat(), &widths);
    }

    /// The mask, the letters tried, and the figure.
    pub fn hangman_board(&mut self, board: &Board) {
        let spaced = |letters| letters::split(letters).collect::<Vec<_>>().join(" ");
        self.gap();
        self.line(format!("    {}", self.mask(board)));
        self.gap();
        if !board.found().is_empty() {
            self.line(format!("  Found:  {}", spaced(board.found())));
        }
        if !board.missed().is_empty() {
            self.line(format!("  Missed: {}", spaced(board.missed())));
        }
        if board.misses() > 0 {
            let figure = self.paint(Ink::BAD, board.figure());
            let (drawn, left) = (board.misses(), count(board.left(), "miss"));
            let pieces = drawn + board.left();
            self.line(format!("  Figure: {figure}    (piece {drawn} of {pieces}; {left} left)"));
            if drawn == 1 {
                self.line(format!(
                    "  When it is {}, the table flips and the round is lost.",
                    board.whole_figure()
                ));
            }
        }
    }

    fn mask(&self, board: &Board) -> String {
        let paint = |character| match character {
            HIDDEN => self.paint(Ink::STRONG, character),
            _ => self.paint(Ink::GOOD, character),
        };
        letters::split(board.mask()).map(paint).collect::<Vec<_>>().join(" ")
    }
}
