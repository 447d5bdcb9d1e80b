//! A table, as the server has told of it.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use compact_str::CompactString;
use tokio::time::Instant;

use crate::game::Game;
use crate::protocol::script::parser::{Kind, Line};

/// The most guesses that are kept. A board shows fewer.
const MAX_TURNS: usize = 64;

/// The keys of a round that has ended, which mean nothing in the next.
const OF_A_ROUND: [&str; 9] =
    ["result", "secret", "clue", "cause", "by", "mask", "figure", "missed", "found"];

/// The latest value of each key.
#[derive(Default)]
pub struct Keys(BTreeMap<CompactString, CompactString>);

impl Keys {
    pub fn of(line: &Line) -> Keys {
        let mut keys = Keys::default();
        keys.update(line);
        keys
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(CompactString::as_str)
    }

    /// Empty if there is no such key.
    pub fn text(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    /// Zero if there is no such key.
    pub fn number(&self, key: &str) -> usize {
        self.text(key).parse().unwrap_or(0)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.0.insert(key.into(), value.into());
    }

    fn update(&mut self, line: &Line) {
        line.fields().for_each(|(key, value)| self.set(key, value));
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}

pub struct Table {
    pub keys: Keys,
    pub turns: VecDeque<Line>,
    /// The number of guesses that the rules allow. After a round, the key `guesses` counts them instead.
    pub limit: Option<usize>,
    pub deadline: Option<Instant>,
    /// The guessers of a party, each with their latest keys.
    pub members: BTreeMap<CompactString, Keys>,
    /// It is only a picture now, and its player is in the lobby.
    pub is_closed: bool,
}

impl Table {
    /// From `paired` or a snapshot, with the rows that came before it.
    pub fn new(line: &Line, rows: Vec<Line>) -> Table {
        let keys = Keys::of(line);
        let is_counted = keys.has("result") && !keys.has("stage");
        let limit = keys.get(if is_counted { "limit" } else { "guesses" });
        let mut table = Table {
            limit: limit.and_then(|limit| limit.parse().ok()),
            turns: VecDeque::new(),
            deadline: None,
            members: BTreeMap::new(),
            is_closed: keys.text("state") == "lobby",
            keys,
        };
        // A pair that has just sat down has the whole time for a move.
        let is_new = !table.keys.has("started") && !table.is_party();
        let left = line.get(if is_new { "seconds" } else { "remaining" });
        table.set_clock(left.filter(|_| !table.keys.has("paused")));
        table.add_rows(rows);
        table
    }

    pub fn game(&self) -> Game {
        self.keys.text("game").parse().unwrap_or(Game::DEFAULT)
    }

    pub fn is_party(&self) -> bool {
        self.keys.has("stage")
    }

    pub fn has_started(&self) -> bool {
        self.keys.text("started") == "yes"
    }

    /// Whether a round is under way, or is waiting for its secret.
    pub fn is_live(&self) -> bool {
        let is_over = if self.is_party() {
            self.keys.text("stage") != "round"
        } else {
            self.keys.has("result")
        };
        !is_over && !self.is_closed
    }

    pub fn is_guesser(&self) -> bool {
        self.keys.text("role") == "guesser"
    }

    /// Whether a line of the player's would be a guess, or the length that the computer asks for.
    pub fn awaits_move(&self) -> bool {
        let is_due = self.has_started() || self.keys.has("ask");
        self.is_live() && self.is_guesser() && is_due && !self.keys.has("result")
    }

    /// The name in a seat, given the player's own.
    pub fn name<'a>(&'a self, role: &str, own: &'a str) -> &'a str {
        match self.keys.get(role) {
            Some(name) => name,
            None if self.keys.text("role") == role => own,
            None => self.keys.text("opponent"),
        }
    }

    pub fn hear(&mut self, line: &Line, rows: Vec<Line>, own_name: &str) {
        let name = line.get("name").unwrap_or_default();
        match (line.kind(), line.name()) {
            (Kind::Event, "ask") => self.keys.set("ask", "length"),
            (Kind::Event, "start") => self.start(line, rows),
            (Kind::Event, "guess" | "progress") if self.is_party() => {
                self.member(name).update(line)
            }
            (Kind::Event | Kind::Ok, "guess") => {
                self.add_turn(line.clone());
                self.restart_move_clock();
            }
            (Kind::Event, "finished") => {
                self.member(name).update(line);
                if name == own_name {
                    self.keys.set("result", line.get("result").unwrap_or_default());
                }
            }
            (Kind::Event, "over") => {
                self.keys.update(line);
                if self.is_party() {
                    self.keys.set("stage", "between");
                }
                self.set_clock(line.get("remaining"));
            }
            (Kind::Event, "warning") => self.set_clock(line.get("seconds")),
            (Kind::Event, "unpaused") => self.set_clock(line.get("remaining")),
            (Kind::Event, "joined") => {
                self.member(name);
                self.keys.set("players", line.get("players").unwrap_or_default());
            }
            (Kind::Event, "left") if self.is_party() => {
                self.members.remove(name);
                self.keys.set("players", line.get("players").unwrap_or_default());
            }
            (Kind::Event, "away") if let Some(keys) = self.members.get_mut(name) => {
                keys.set("away", "yes")
            }
            (Kind::Event, "back") if let Some(keys) = self.members.get_mut(name) => {
                keys.remove("away")
            }
            (Kind::Event, "renamed") => self.rename(line.get("from").unwrap_or_default(), name),
            (Kind::Event, "left" | "closed" | "kicked" | "ended") => {
                (self.is_closed, self.deadline) = (true, None);
            }
            _ => {}
        }
    }

    fn start(&mut self, line: &Line, rows: Vec<Line>) {
        OF_A_ROUND.into_iter().chain(["ask"]).for_each(|key| self.keys.remove(key));
        self.keys.update(line);
        self.keys.set("started", "yes");
        self.turns.clear();
        if self.is_party() {
            self.keys.set("stage", "round");
            self.members.values_mut().for_each(|keys| keys.0.retain(|key, _| key == "away"));
            self.set_clock(line.get("remaining"));
        } else if line.get("replaced").is_none() {
            self.restart_move_clock();
        }
        self.add_rows(rows);
    }

    fn add_rows(&mut self, rows: Vec<Line>) {
        for row in rows {
            match row.get("name") {
                Some(name) => self.member(name).update(&row),
                None => self.add_turn(row),
            }
        }
    }

    fn add_turn(&mut self, turn: Line) {
        if self.turns.len() == MAX_TURNS {
            self.turns.pop_front();
        }
        self.turns.push_back(turn);
    }

    fn member(&mut self, name: &str) -> &mut Keys {
        self.members.entry(name.into()).or_default()
    }

    fn rename(&mut self, old: &str, new: &str) {
        for key in ["opponent", "setter", "guesser", "host"] {
            if self.keys.get(key) == Some(old) {
                self.keys.set(key, new);
            }
        }
        if let Some(keys) = self.members.remove(old) {
            self.members.insert(new.into(), keys);
        }
    }

    /// A party's clock is for the whole round.
    fn restart_move_clock(&mut self) {
        if !self.is_party() && self.deadline.is_some() {
            let seconds = self.keys.get("seconds").map(str::to_owned);
            self.set_clock(seconds.as_deref());
        }
    }

    fn set_clock(&mut self, seconds: Option<&str>) {
        let seconds = seconds.and_then(|seconds| seconds.parse::<u32>().ok());
        self.deadline = seconds.map(|seconds| Instant::now() + Duration::from_secs(seconds.into()));
    }
}
