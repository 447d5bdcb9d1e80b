//! The line by which a player shares how their daily puzzle went.

use super::daily::{Day, Tally};
use crate::game::{Keys, Marks, Turn, View};
use crate::locale::t;

/// The most guesses that a shared line draws with a row of squares each.
const MAX_ROWS: usize = 8;

/// One line that tells how a round went, and no letter of it.
pub fn share(day: Day, view: &View) -> String {
    let game = view.rules().game;
    let score = match (Tally::tries(view), game.facts().guesses) {
        (Some(_), Some(most)) => format!("{}/{most}", view.guesses()),
        (None, Some(most)) => format!("X/{most}"),
        (Some(_), None) => game.cost_text(view.cost()).to_string(),
        (None, None) => t!("not-solved").to_string(),
    };
    let mut rows: Vec<_> = view.turns().map(|turn| squares(turn, view.length())).collect();
    if view.board().is_none() && rows.len() > MAX_ROWS {
        rows.splice(..rows.len() - MAX_ROWS, ["…".into()]);
    }
    let picture = rows.join(if view.board().is_some() { "" } else { " " });
    format!("tableturn {game} {day} {score} {picture}").trim_end().into()
}

/// A turn's feedback in squares. It goes by the feedback's keys, so a new game needs nothing here.
fn squares(turn: &Turn, length: u8) -> String {
    let mut marks = Squares { marks: Vec::new(), length: length.into() };
    turn.write_keys(&mut marks);
    marks.marks.resize(marks.length, Marks::ABSENT);
    marks.marks.iter().map(|&mark| ['⬛', '🟨', '🟩'][usize::from(mark)]).collect()
}

/// Marks that are given place by place come first, and the counts after them are then cut off.
struct Squares {
    marks: Vec<u8>,
    length: usize,
}

impl Keys for Squares {
    fn text(&mut self, key: &'static str, value: &str) {
        if key == "marks" {
            self.marks.splice(..0, value.bytes().map(|digit| digit - b'0'));
        }
    }

    fn number(&mut self, key: &'static str, value: u32) {
        let mark = match key {
            "exact" => Marks::IN_PLACE,
            "misplaced" => Marks::ELSEWHERE,
            _ => return,
        };
        self.marks.extend((0..value).map(|_| mark));
    }

    fn truth(&mut self, key: &'static str, value: bool) {
        if key == "hit" {
            (self.marks, self.length) = (Vec::from_iter(value.then_some(Marks::IN_PLACE)), 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Round, Rules};

    fn shared(game: Game, secret: &str, guesses: &[&str]) -> String {
        let mut round = Round::new(Rules::new(game), secret).unwrap();
        guesses.iter().for_each(|guess| _ = round.guess(guess).unwrap());
        share(Day(19_782), round.view()).replace(&format!("tableturn {game} 2024-02-29 "), "")
    }

    #[test]
    fn the_shared_line_draws_the_feedback_of_each_game() {
        assert_eq!(shared(Game::Tiles, "abide", &["speed", "abide"]), "2/6 ⬛⬛🟨⬛🟨 🟩🟩🟩🟩🟩");
        assert_eq!(shared(Game::Tiles, "abide", &[]), "X/6");
        assert_eq!(shared(Game::Mastermind, "GOVG", &["VVOG"]), "not solved 🟩🟨🟨⬛");
        assert_eq!(shared(Game::Hangman, "cat", &["a", "z", "cat"]), "1 miss 🟩⬛🟩");
        let long = shared(Game::Word, "ox", &[&["ax"; 11][..], &["ox"]].concat());
        assert_eq!(long, format!("12 guesses … {}🟩🟩", "🟩⬛ ".repeat(7)));
    }
}
