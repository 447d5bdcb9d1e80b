//! Replies that are tables.

use super::sheet::Sheet;
use crate::game::advice::{Candidates, Review};
use crate::game::{Game, one_of};
use crate::locale::{Pen, Text, ToValue, Value, fenced, t};
use crate::protocol::{GameRow, Name, PAGE_SIZE, Page, Presence, StatsRow, TableRow, TopRow};

/// A number of candidates, marked where it is an estimate.
pub fn figure(Candidates { count, approx }: Candidates) -> Value {
    match count {
        u64::MAX => t!("countless").to_value(),
        _ if approx => t!("about", count).to_value(),
        _ => count.to_value(),
    }
}

/// A name in a list, where the computer is called by its word in the reader's language.
pub fn player(name: &str, pen: Pen) -> String {
    if name == Name::COMPUTER.as_str() {
        pen.write(t!("computer-name"))
    } else {
        fenced(name).into()
    }
}

fn rated(game: Game, rated: bool) -> Value {
    if rated { t!("rated-game", game).to_value() } else { game.to_value() }
}

impl Sheet<'_> {
    pub fn who(&mut self, page: &Page<Presence>) {
        let pen = self.pen;
        let row = |row: &Presence| {
            let activity = pen.write(t!("activity", state = row.activity.name()));
            let account = if row.registered { t!("who-signed-in") } else { t!("who-guest") };
            let address = row.address.map(|address| address.to_string()).unwrap_or_default();
            [row.name.to_string(), activity, pen.write(account), address]
        };
        let has_addresses = page.rows.iter().any(|row| row.address.is_some());
        let headings = if has_addresses { t!("who-columns-admin") } else { t!("who-columns") };
        self.headed_table(headings, page.rows.iter().map(row));
        self.say_both(foot(page, t!("players", count = page.total), "who"), t!("who-advice"));
    }

    pub fn tables(&mut self, page: &Page<TableRow>) {
        if page.total == 0 {
            return self.say(t!("no-tables"));
        }
        let pen = self.pen;
        let row = |row: &TableRow| {
            let game = pen.write(rated(row.game, row.rated));
            [
                row.table.to_string(),
                game,
                player(row.setter.as_str(), pen),
                player(row.guesser.as_str(), pen),
            ]
        };
        self.headed_table(t!("tables-columns"), page.rows.iter().map(row));
        self.say_both(foot(page, t!("tables", count = page.total), "tables"), t!("tables-advice"));
    }

    pub fn games(&mut self, name: &Name, page: u32, rows: &[GameRow]) {
        if rows.is_empty() {
            return self.say(t!("no-games", name, page));
        }
        let pen = self.pen;
        let row = |row: &GameRow| {
            let players = format!("{} / {}", player(&row.setter, pen), player(&row.guesser, pen));
            let result =
                format!("{} ({})", pen.write(t!("result", result = row.result)), row.guesses);
            [row.id.to_string(), pen.write(rated(row.game, row.rated)), players, result]
        };
        self.headed_table(t!("games-columns"), rows.iter().map(row));
        self.say(match rows.len() {
            PAGE_SIZE.. => {
                t!("games-advice-more", name = name.as_typed(), page = (page + 1).to_string())
            }
            _ => t!("games-advice"),
        });
    }

    pub fn top(&mut self, game: Game, rows: &[TopRow]) {
        let row = |(rank, row): (u32, &TopRow)| {
            let rating = format!("{}{}", row.rating, if row.provisional { "?" } else { "" });
            [rank.to_string(), row.name.clone(), rating, row.duels.to_string()]
        };
        if rows.is_empty() {
            self.say(t!("top-empty", game));
        } else {
            self.say(t!("top-title", game));
            self.headed_table(t!("top-columns"), (1..).zip(rows).map(row));
        }
        if rows.iter().any(|row| row.provisional) {
            self.say(t!("top-provisional"));
        }
        let others = Vec::from_iter(Game::ALL.iter().copied().filter(|&other| other != game));
        self.say(t!("top-others", games = one_of(&others)));
    }

    pub fn stats(&mut self, name: &str, rows: &[StatsRow]) {
        let row = |row: &StatsRow| {
            let set = row.played.saturating_sub(row.guessed);
            let [guessed, solved, set, duels] =
                [row.guessed, row.solved, set, row.duels].map(|n| n.to_string());
            let mean = row.mean.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
            [row.game.to_string(), guessed, solved, mean, set, duels, row.rating.to_string()]
        };
        self.say(t!("stats-title", name));
        self.headed_table(t!("stats-columns"), rows.iter().map(row));
        for StatsRow { game, streak, best_streak, climb, .. } in rows {
            if *best_streak > 0 {
                self.say(t!("stats-streak", game, streak, best_streak));
            }
            if let Some(rung @ 1..) = climb.map(|climb| climb.highest) {
                self.say(t!("stats-ladder", rung = rung.to_string()));
            }
        }
    }

    pub fn review(&mut self, rows: &[Review], guesses: u32) {
        if rows.is_empty() {
            return self.say(t!("review-empty"));
        }
        let cells = Vec::from_iter(rows.iter().map(|row| self.review_row(row)));
        self.say(t!("review-title"));
        self.headed_table(t!("review-columns"), cells);
        if rows.iter().any(|row| row.probe || row.best_is_probe) {
            self.say(t!("review-explain-probe"));
        }
        if rows.iter().any(|row| row.contradicts.is_some() && !row.probe) {
            self.say(t!("review-explain-contradiction"));
        }
        if rows.iter().any(|row| row.before.approx) {
            self.say(t!("review-explain-estimate"));
        }
        if rows.iter().any(|row| row.after.count == 0) {
            self.say(t!("review-explain-zero"));
        }
        if rows.len() < guesses as usize {
            self.say(t!("review-cut-short", shown = rows.len(), guesses));
        }
    }

    fn review_row(&self, row: &Review) -> [String; 6] {
        let remark = match row.contradicts {
            _ if row.turn.solved => self.write(t!("review-solved")),
            Some(earlier) if !row.probe => self.write(t!("review-contradicts", earlier)),
            _ if row.best == row.turn.guess() => self.write(t!("review-same")),
            _ if row.probe => self.write(t!("review-probe")),
            _ => String::new(),
        };
        let [guess, best] = [row.turn.guess(), &row.best].map(|it| self.guess(row.turn.game(), it));
        let best = if row.best_is_probe { self.write(t!("review-best-probe", best)) } else { best };
        let [before, after] = [row.before, row.after].map(|count| self.write(figure(count)));
        [row.turn.number.to_string(), guess, before, after, best, remark]
    }
}

/// The line under a page of a list: how long the list is, and how to get its next page.
pub fn foot<T>(page: &Page<T>, total: Text, command: &str) -> Text {
    let (number, pages) = (page.number as usize, page.pages());
    if number < pages {
        t!("list-foot-more", total, number, pages, command, next = (number + 1).to_string())
    } else if number == 1 {
        t!("list-foot", total)
    } else {
        t!("list-foot-last", total, pages)
    }
}
