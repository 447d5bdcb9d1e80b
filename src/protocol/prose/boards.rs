//! Guesses, histories and boards, laid out as each game words them.

use textwrap::core::display_width;

use super::sheet::{Ink, Sheet};
use crate::game::{Game, Notes, Turn};

/// The widths of the headings `   #` and `Guess`.
const NUMBER_WIDTH: usize = 4;
const GUESS_WIDTH: usize = 5;

impl Sheet<'_> {
    /// A guess or a secret.
    pub fn guess(&self, game: Game, text: &str) -> String {
        game.paint(text, self.pen())
    }

    /// One row of a history, under a header row if it is the `first`. The widths are the same for
    /// every turn of a round, so that a long history can be written a row at a time.
    pub fn history_row(&mut self, turn: &Turn, first: bool) {
        let (guess, headings) = (self.guess(turn.game(), turn.guess()), turn.game().columns());
        let widest = turn.feedback.board().map_or(guess.as_str(), |board| board.mask());
        let mut widths = vec![NUMBER_WIDTH, display_width(widest).max(GUESS_WIDTH)];
        widths.extend(headings.iter().map(|heading| heading.len()));
        if first {
            let headings = ["   #", "Guess"].iter().chain(headings);
            let headings: Vec<_> = headings.map(|text| self.paint(Ink::FAINT, text)).collect();
            self.row(&headings, &widths);
        }
        let number = format!("{:>NUMBER_WIDTH$}", turn.number);
        self.row(&[vec![number, guess], turn.painted_cells(self.pen())].concat(), &widths);
    }

    /// How the round stands, in a game that has more to show than its history.
    pub fn picture(&mut self, game: Game, notes: &Notes) {
        for line in game.picture(notes, self.pen()) {
            self.line(line);
        }
    }
}
