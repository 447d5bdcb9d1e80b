//! Guesses and histories, laid out as each game words them.

use textwrap::core::display_width;

use super::sheet::Sheet;
use crate::game::{Game, Turn};
use crate::locale::{Ink, t};
use crate::words::letters;

const NUMBER_WIDTH: usize = 4;

impl Sheet<'_> {
    /// A guess or a secret.
    pub fn guess(&self, game: Game, text: &str) -> String {
        game.wording().paint(text, self.pen)
    }

    /// Some turns of a round, under a header row.
    pub fn history<'a>(&mut self, turns: impl Iterator<Item = &'a Turn> + Clone) {
        let letter_width = turns.clone().map(widest_letter).max().unwrap_or(1);
        for (index, turn) in turns.enumerate() {
            self.turn_row(turn, index == 0, letter_width);
        }
    }

    /// One row of a history that is written a row at a time, under a header row if it is the `first`.
    pub fn history_row(&mut self, turn: &Turn, first: bool) {
        self.turn_row(turn, first, widest_letter(turn));
    }

    /// Each letter has `letter_width` columns of the screen, so that all rows line up.
    fn turn_row(&mut self, turn: &Turn, first: bool, letter_width: usize) {
        let (game, guess) = (turn.game(), self.guess(turn.game(), turn.guess()));
        let mut headings = vec![format!("{:>NUMBER_WIDTH$}", "#"), self.write(t!("history-guess"))];
        headings.extend(self.pen.columns(t!("{game}-columns")));
        let guess_width = match turn.feedback.board() {
            Some(board) => display_width(board.mask()),
            None => display_width(&guess).max(letter_width * letters::split(turn.guess()).count()),
        };
        let mut widths = Vec::from_iter(headings.iter().map(|heading| display_width(heading)));
        widths[1] = widths[1].max(guess_width);
        if first {
            let headings = Vec::from_iter(headings.iter().map(|text| self.paint(Ink::FAINT, text)));
            self.row(&headings, &widths);
        }
        let number = format!("{:>NUMBER_WIDTH$}", turn.number);
        let pad = |letter: &str| {
            format!("{letter}{:1$}", "", letter_width.saturating_sub(display_width(letter)))
        };
        self.row(
            &[vec![number, guess], game.wording().cells(turn, self.pen, &pad)].concat(),
            &widths,
        );
    }
}

/// The most columns of the screen that a letter of the guess takes.
fn widest_letter(turn: &Turn) -> usize {
    letters::split(turn.guess()).map(display_width).max().unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use bytes::BytesMut;

    use super::*;
    use crate::game::{Round, Rules};

    /// The rows of a history of tiles, without the header.
    fn rows(secret: &str, guesses: &[&str], write: fn(&mut Sheet, &Round)) -> Vec<String> {
        let rules = Rules { any: true, ..Rules::new(Game::Tiles) };
        let (round, mut out) = (Round::replay(rules, secret, guesses).unwrap(), BytesMut::new());
        write(
            &mut Sheet { out: &mut out, pen: crate::locale::Pen::PLAIN, is_for_screen: false },
            &round,
        );
        str::from_utf8(&out).unwrap().lines().skip(1).map(str::to_owned).collect()
    }

    #[test]
    fn the_marks_of_wide_and_narrow_letters_line_up() {
        let at_once: fn(&mut Sheet, &Round) = |sheet, round| sheet.history(round.view().turns());
        let expected = [
            "     1  ひまわり   ひ   ま   わ  [り]",
            "     2  tシャツ   [t ] [シ]  ャ   ツ",
            "     3  tape      [t ] (a )  p    e",
        ];
        assert_eq!(rows("tシaり", &["ひまわり", "Tシャツ", "tape"], at_once), expected);

        let one_by_one: fn(&mut Sheet, &Round) = |sheet, round| {
            round.view().turns().for_each(|turn| sheet.history_row(turn, turn.number == 1));
        };
        assert_eq!(rows("tシaり", &["ひまわり", "Tシャツ"], one_by_one), expected[..2]);
        assert_eq!(rows("tame", &["tape"], at_once), ["     1  tape   [t] [a]  p  [e]"]);
    }
}
