//! Replies that are tables.

use super::sheet::Sheet;
use crate::game::advice::{Candidates, Review};
use crate::game::{Game, one_of};
use crate::locale::{Grouped, count};
use crate::protocol::Name;
use crate::protocol::{GameRow, StatsRow, TopRow};
use crate::protocol::{PAGE_SIZE, Page};
use crate::protocol::{Presence, TableRow};

/// A number of candidates, marked where it is an estimate.
pub fn figure(candidates: Candidates) -> String {
    match (candidates.count, candidates.approx) {
        (u64::MAX, _) => "countless".to_owned(),
        (count, true) => format!("about {}", Grouped(count)),
        (count, false) => Grouped(count).to_string(),
    }
}

fn rated(game: Game, rated: bool) -> String {
    if rated { format!("{game}, rated") } else { game.to_string() }
}

impl Sheet<'_> {
    pub fn who(&mut self, page: &Page<Presence>) {
        let row = |row: &Presence| {
            let account = if row.registered { "signed in" } else { "guest" };
            let address = row.address.map(|address| address.to_string()).unwrap_or_default();
            [row.name.as_str(), row.activity.name(), account, &address].map(String::from)
        };
        let address =
            if page.rows.iter().any(|row| row.address.is_some()) { "Address" } else { "" };
        self.headed_table(["Name", "Now", "Account", address], page.rows.iter().map(row));
        self.page_foot(page, "player", "who", "/challenge NAME invites one.");
    }

    pub fn tables(&mut self, page: &Page<TableRow>) {
        if page.total == 0 {
            return self.line("No round is under way. /menu starts one.");
        }
        let row = |row: &TableRow| {
            let game = rated(row.game, row.rated);
            [row.table.to_string(), game, row.setter.to_string(), row.guesser.to_string()]
        };
        self.headed_table(["Table", "Game", "Setter", "Guesser"], page.rows.iter().map(row));
        self.page_foot(page, "table", "tables", "/watch TABLE follows one.");
    }

    pub fn page_foot<T>(&mut self, page: &Page<T>, noun: &str, command: &str, advice: &str) {
        let (number, pages, total) = (page.number as usize, page.pages(), count(page.total, noun));
        let position = match pages {
            _ if number < pages => {
                format!("; page {number} of {pages}, next /{command} {}", number + 1)
            }
            1 if number == 1 => String::new(),
            _ => format!("; the last page is {pages}"),
        };
        self.say(format!("{total}{position}. {advice}"));
    }

    pub fn games(&mut self, name: &Name, page: u32, rows: &[GameRow]) {
        if rows.is_empty() {
            let more = if page > 1 { "more " } else { "" };
            return self.line(format!("{name} has no {more}finished rounds."));
        }
        let row = |row: &GameRow| {
            let players = format!("{} / {}", row.setter, row.guesser);
            let result = format!("{} ({})", row.result, row.guesses);
            [row.id.to_string(), rated(row.game, row.rated), players, result]
        };
        self.headed_table(
            ["ID", "Game", "Setter / guesser", "Result (guesses)"],
            rows.iter().map(row),
        );
        match rows.len() {
            PAGE_SIZE.. => self
                .say(format!("/replay ID shows one, and /games {name} {} older ones.", page + 1)),
            _ => self.line("/replay ID shows one."),
        }
    }

    pub fn top(&mut self, game: Game, rows: &[TopRow]) {
        let row = |(rank, row): (u32, &TopRow)| {
            let rating = format!("{}{}", row.rating, if row.provisional { "?" } else { "" });
            [rank.to_string(), row.name.clone(), rating, row.duels.to_string()]
        };
        if rows.is_empty() {
            self.say(format!("Nobody has a {game} rating yet. Try /play {game} rated."));
        } else {
            self.line(format!("The best at {game}:"));
            self.headed_table(["#", "Name", "Rating", "Duels"], (1..).zip(rows).map(row));
        }
        if rows.iter().any(|row| row.provisional) {
            self.line(
                "A rating with ? rests on few or old duels, and ranks lower until it is sure.",
            );
        }
        let others =
            one_of(&Vec::from_iter(Game::ALL.iter().copied().filter(|&other| other != game)));
        self.say(format!("For the other games, type /top with {others}."));
    }

    pub fn stats(&mut self, name: &str, rows: &[StatsRow]) {
        let row = |row: &StatsRow| {
            let [played, solved, duels] =
                [row.played, row.solved, row.duels].map(|n| n.to_string());
            let mean = row.mean.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
            [row.game.to_string(), played, solved, mean, duels, row.rating.to_string()]
        };
        self.line(format!("The record of {name}:"));
        self.headed_table(
            ["Game", "Rounds", "Solved", "Mean guesses", "Duels", "Rating"],
            rows.iter().map(row),
        );
        for StatsRow { game, streak, best_streak, rung, .. } in rows {
            if *best_streak > 0 {
                let streak = count(*streak, "day");
                self.line(format!(
                    "The daily {game}: a streak of {streak}, and {best_streak} at best."
                ));
            }
            if let Some(rung @ 1..) = rung {
                self.line(format!("The ladder: rung {rung} is the highest solved."));
            }
        }
    }

    pub fn review(&mut self, rows: &[Review], guesses: u32) {
        let Some(first) = rows.first() else {
            return self.line("No guess was made, so there is nothing to review.");
        };
        let game = first.turn.game();
        let row = |row: &Review| {
            let remark = match row.contradicts {
                _ if row.turn.solved => "solved".to_owned(),
                Some(earlier) if !row.probe => format!("contradicts guess {earlier}"),
                _ if row.best == row.turn.guess() => "the same choice".to_owned(),
                _ if row.probe => "a probe".to_owned(),
                _ => String::new(),
            };
            let (guess, best) = (self.guess(game, row.turn.guess()), self.guess(game, &row.best));
            let best = if row.best_is_probe { best + " (probe)" } else { best };
            [
                row.turn.number.to_string(),
                guess,
                figure(row.before),
                figure(row.after),
                best,
                remark,
            ]
        };
        let cells: Vec<_> = rows.iter().map(row).collect();
        self.line("The secrets that still fitted before and after each guess:");
        self.headed_table(["#", "Guess", "Before", "After", "Computer's choice", ""], cells);
        if rows.iter().any(|row| row.probe || row.best_is_probe) {
            self.line("A probe could not be the secret, but is no mistake: it narrows it down.");
        }
        if rows.iter().any(|row| row.contradicts.is_some() && !row.probe) {
            self.say("A guess contradicts an earlier one if that one's answer had ruled it out.");
        }
        if rows.iter().any(|row| row.before.approx) {
            self.line("Where there were too many to count, the figure is an estimate.");
        }
        if rows.iter().any(|row| row.after.count == 0) {
            self.line("0 means that the secret is not in the computer's dictionary.");
        }
        if rows.len() < guesses as usize {
            self.line(format!(
                "These are the first {} of {}.",
                rows.len(),
                count(guesses, "guess")
            ));
        }
    }
}
