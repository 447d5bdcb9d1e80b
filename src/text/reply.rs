//! The answers to a person's own lines.

use super::round::{Guesser, describe_terms, fitting};
use super::sheet::Sheet;
use super::{Renderer, Seen, party, quiz};
use crate::game::advice::Advice;
use crate::locale::{Text, t};
use crate::protocol::{GameRow, Left, Menu, Reply, Snapshot, Whereabouts};

impl Renderer {
    pub(super) fn reply(&mut self, reply: &Reply, sheet: &mut Sheet) {
        if matches!(reply, Reply::Host(_) | Reply::Join(_) | Reply::Leave(Left::Table)) {
            self.seen = None;
        }
        match reply {
            Reply::Menu(_) | Reply::Peek(_) if sheet.is_for_screen => {}
            Reply::Guess(turn) => match self.seen.as_deref_mut() {
                Some(Seen::Pair(pair)) => pair.guess(turn, None, sheet),
                Some(Seen::Party(round)) => round.guess(turn, Guesser::Reader, sheet),
                _ => {}
            },
            Reply::Note(note) => sheet.note(note),
            Reply::Help(help) => sheet.help(help),
            Reply::Menu(Menu::Games) => sheet.menu(t!("menu-choose")),
            Reply::Menu(menu) => sheet.submenu(*menu),
            Reply::Secret { length } => sheet.say(t!("secret-set", length)),
            Reply::Random { length, secret } => {
                sheet.say(t!("secret-drawn", secret = sheet.guess(self.game(), secret), length));
            }
            Reply::Peek(secret) => sheet.item(sheet.guess(self.game(), secret)),
            Reply::Hint(advice) => sheet.say(hint(sheet.guess(self.game(), &advice.guess), advice)),
            Reply::History(view) => {
                let guesses = view.as_ref().map_or(0, |view| view.guesses());
                sheet.say(t!("history-length", guesses));
            }
            Reply::Review { rows, guesses } => sheet.review(rows, *guesses),
            Reply::Again(Some(asked)) if asked.is_proposal => {
                sheet.say(t!("proposal-made", game = describe_terms(&asked.terms, sheet.pen)));
            }
            Reply::Again(Some(_)) => sheet.say(t!("rematch-asked")),
            Reply::Leave(Left::Queue) => sheet.say(t!("stopped-waiting")),
            Reply::Leave(Left::Table) => sheet.say(t!("you-left-table")),
            Reply::Say { text, heard: true } => sheet.line(t!("you-say", text)),
            Reply::Say { .. } => sheet.say(t!("unheard")),
            Reply::Watch(snapshot) => self.snapshot(snapshot, sheet),
            Reply::Resume(resumed) => match &resumed.whereabouts {
                Whereabouts::Table(table) | Whereabouts::Lobby(Some(table)) => {
                    welcome_to_quiz(table, sheet);
                    self.snapshot(table, sheet);
                }
                // The wait itself says what it is for.
                Whereabouts::Waiting(_) => {}
                Whereabouts::Lobby(None) => sheet.say(t!("next-step")),
            },
            Reply::Who(page) => sheet.who(page),
            Reply::Tables(page) => sheet.tables(page),
            Reply::Games { name, page, rows } => sheet.games(name, *page, rows),
            Reply::Top(game, rows) => sheet.top(*game, rows),
            Reply::Stats(name, rows) => sheet.stats(name, rows),
            Reply::Replay { row, secret, shown } => {
                let GameRow { game, setter, guesser, result, guesses, .. } = &**row;
                if shown < guesses {
                    sheet.say(t!("replay-cut-short", shown));
                }
                let secret = sheet.guess(*game, secret);
                sheet.say(t!("replay", setter, secret, guesser, game, result, guesses));
            }
            Reply::Host(snapshot) => party::hosted(snapshot, sheet),
            Reply::Join(snapshot) => party::joined(snapshot, sheet),
            Reply::Players(page) => party::players(page, sheet),
            Reply::Standings(standings) => party::standings(standings, sheet),
            Reply::Results(summary, standings) => party::results(summary, standings, sheet),
            Reply::JoinQuiz(_, snapshot) => welcome_to_quiz(snapshot, sheet),
            Reply::QuizResults { quiz, key, link, page } => {
                quiz::results(quiz, *key, link.as_deref(), page, sheet)
            }
            // What follows these says it all.
            Reply::Length(_)
            | Reply::Leave(Left::Round)
            | Reply::Again(None)
            | Reply::Daily { .. } => {}
        }
    }
}

fn welcome_to_quiz(table: &Snapshot, sheet: &mut Sheet) {
    if let Snapshot::Pair(pair) = table
        && let Some(seat) = &pair.seating.quiz
    {
        quiz::welcome(seat, pair.seating.token, sheet);
    }
}

fn hint(guess: String, advice: &Advice) -> Text {
    let left = fitting(advice.candidates);
    match advice.holding {
        _ if advice.probe => t!("hint-probe", guess, left),
        Some(holding) if holding < advice.candidates.count => {
            t!("hint-in-some", guess, left, holding)
        }
        Some(2..) => t!("hint-in-all", guess, left),
        _ => t!("hint", guess, left),
    }
}
