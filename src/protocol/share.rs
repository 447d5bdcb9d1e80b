//! The line by which a player shares how their daily puzzle went.

use std::iter::repeat_n;

use super::daily::{Series, Tally};
use super::day::Day;
use crate::game::{Marks, Turn, View};
use crate::locale::{Pen, t};

/// The most guesses that a shared line draws with a row of squares each.
const MAX_ROWS: usize = 8;

/// One line that tells how a round went, and no letter of it.
pub fn share(day: Day, view: &View, pen: Pen) -> String {
    let (game, series) = (view.rules().game, Series::of(view.rules()));
    let score = match (Tally::tries(view), game.facts().guesses) {
        (Some(_), Some(most)) => format!("{}/{most}", view.guesses()),
        (None, Some(most)) => format!("X/{most}"),
        (Some(_), None) => pen.write(game.cost_text(view.cost())),
        (None, None) => pen.write(t!("not-solved")),
    };
    let mut rows: Vec<_> = view.turns().map(|turn| squares(turn, view.length())).collect();
    if view.board().is_none() && rows.len() > MAX_ROWS {
        rows.splice(..rows.len() - MAX_ROWS, ["…".into()]);
    }
    let picture = rows.join(if view.board().is_some() { "" } else { " " });
    format!("tableturn {series} {day} {score} {picture}").trim_end().into()
}

/// A turn's feedback in squares. It goes by the feedback's keys, so a new game needs nothing here.
fn squares(turn: &Turn, length: u8) -> String {
    let (mut marks, mut length) = (Vec::new(), usize::from(length));
    turn.for_each_key(|key, value| {
        let count = value.parse().unwrap_or(0);
        match key {
            // Marks that are given place by place come first, so any counts are then cut off.
            "marks" => drop(marks.splice(..0, value.bytes().map(|digit| digit - b'0'))),
            "exact" => marks.extend(repeat_n(Marks::IN_PLACE, count)),
            "misplaced" => marks.extend(repeat_n(Marks::ELSEWHERE, count)),
            "hit" if value == "yes" => (marks, length) = (vec![Marks::IN_PLACE], 1),
            "hit" => (marks, length) = (Vec::new(), 1),
            _ => {}
        }
    });
    marks.resize(length, Marks::ABSENT);
    marks.iter().map(|&mark| ['⬛', '🟨', '🟩'][usize::from(mark)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Round, Rules};

    fn shared(game: Game, secret: &str, guesses: &[&str]) -> String {
        let mut round = Round::new(Rules::new(game), secret).unwrap();
        guesses.iter().for_each(|guess| _ = round.guess(guess).unwrap());
        share(Day(19_782), round.view(), Pen::PLAIN)
            .replace(&format!("tableturn {game} 2024-02-29 "), "")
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
