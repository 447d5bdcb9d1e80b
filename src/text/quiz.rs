//! A quiz, told to its player and to its maker.

use super::lists::foot;
use super::sheet::Sheet;
use crate::locale::{Ink, t};
use crate::protocol::party::{ResultsId, Standing};
use crate::protocol::quiz::{Quiz, QuizSeat, QuizStanding};
use crate::protocol::{Page, Token};

/// What a player is told once, as they sit down.
pub fn welcome(QuizSeat { quiz, name, .. }: &QuizSeat, code: Option<Token>, sheet: &mut Sheet) {
    sheet.gap();
    let title = t!("quiz-title", maker = quiz.maker, game = quiz.rules.game, rounds = quiz.rounds);
    sheet.say_both(title, t!("quiz-name", name));
    if let Some(token) = code {
        sheet.line(t!("quiz-way-back", token));
    }
}

/// `game` is the game with its rules, in words.
pub fn round_title(seat: &QuizSeat, game: String, sheet: &mut Sheet) {
    let title = t!("round-title-of", round = seat.round, rounds = seat.quiz.rounds);
    // The welcome has named the game, but not any special rules.
    let has_rules = sheet.paint(Ink::STRONG, seat.quiz.rules.game) != game;
    sheet.say_both(sheet.paint(Ink::STRONG, title), if has_rules { game } else { String::new() });
    if let Some(letters) = seat.quiz.alphabet.as_deref().filter(|letters| !letters.is_ascii()) {
        sheet.say(t!("list-letters", letters));
    }
}

pub fn results(
    quiz: &Quiz,
    key: ResultsId,
    link: Option<&str>,
    page: &Page<QuizStanding>,
    sheet: &mut Sheet,
) {
    let (code, game, rounds) = (quiz.code, quiz.rules.game, quiz.rounds);
    let open = if quiz.is_open() { "yes" } else { "no" };
    sheet.say(t!("quiz-results-title", code, game, rounds, open));
    if page.total == 0 {
        return sheet.say(t!("quiz-unplayed"));
    }
    let row =
        |QuizStanding { standing: Standing { rank, name, total }, done, code }: &QuizStanding| {
            let [rank, done, solved] = [rank, done, &total.solved].map(u32::to_string);
            [rank, name.to_string(), done, solved, total.cost(game).to_string(), code.to_string()]
        };
    let cost = if game.facts().counts_misses { "misses" } else { "guesses" };
    sheet.headed_table(t!("quiz-results-columns", cost), page.rows.iter().map(row));
    sheet.say(foot(page, t!("players", count = page.total), &format!("results {key}")));
    match link {
        Some(link) => {
            sheet.say(t!("quiz-results-downloads"));
            sheet.item(link);
        }
        None => {
            sheet.say(t!("results-export"));
            sheet.item(format!("tableturn results {key} > results.csv"));
        }
    }
}
