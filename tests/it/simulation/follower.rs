//! Follows one connection's lines, and panics at the first that the protocol does not allow.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use tableturn::client::{Kind, Line};

use super::scoring;
use super::world::World;

pub struct Follower {
    world: Arc<World>,
    pub name: String,
    pub registered: bool,
    /// The token that `/keep` gave, or that this connection came by.
    pub kept_by: Option<String>,
    /// The lines that have had no reply yet.
    pub unanswered: VecDeque<String>,
    pub round: Option<Round>,
    pub challenger: Option<String>,
    /// A pairing has been asked for.
    pub seeking: bool,
    /// The table of the round just played.
    pub last_table: Option<String>,
    pub bye: Option<String>,
    /// The lines now being read may have been written long ago.
    pub lagging: bool,
    /// The latest reply was to `/accept`.
    has_accepted: bool,
    /// The duels whose result may still come.
    unsettled: u32,
    watched_table: Option<String>,
    rows: Vec<Line>,
}

pub struct Round {
    pub table: String,
    pub game: String,
    /// `setter`, `guesser` or `watcher`.
    pub role: String,
    pub token: Option<String>,
    pub started: bool,
    rated: bool,
    own_secret: Option<String>,
    turns: Vec<Line>,
    seen: Vec<Line>,
}

impl Follower {
    pub fn new(world: Arc<World>) -> Follower {
        Follower {
            world,
            name: String::new(),
            registered: false,
            kept_by: None,
            has_accepted: false,
            unsettled: 0,
            unanswered: VecDeque::new(),
            round: None,
            challenger: None,
            seeking: false,
            last_table: None,
            bye: None,
            lagging: false,
            watched_table: None,
            rows: Vec::new(),
        }
    }

    pub fn hear(&mut self, line: &Line) {
        assert_eq!(self.bye, None, "a line after BYE");
        self.world.count(format!("{} {}", line.as_str().split(' ').next().unwrap(), line.name()));
        if line.kind() != Kind::Row && !self.rows.is_empty() {
            assert!(matches!(line.kind(), Kind::Ok | Kind::Bye), "rows without their reply");
        }
        match line.kind() {
            Kind::Ok | Kind::Err => {
                let sent = self.unanswered.pop_front().expect("a reply to nothing");
                self.reply(&sent, line);
                self.has_accepted = line.is(Kind::Ok, "accept");
                self.rows.clear();
            }
            Kind::Row => self.rows.push(line.clone()),
            Kind::Event => self.event(line),
            _ => self.bye = Some(line.name().to_owned()),
        }
        if let Some(round) = self.round.as_mut().filter(|round| round.role != "setter") {
            assert_eq!(line.get("secret"), None, "the secret was told early");
            round.seen.push(line.clone());
        }
    }

    pub fn plays(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.role != "watcher")
    }

    fn reply(&mut self, sent: &str, line: &Line) {
        let (command, argument) = sent[1..].split_once(' ').unwrap_or((&sent[1..], ""));
        let is_due = |role, started| {
            self.plays().is_some_and(|round| round.role == role && round.started == started)
        };
        let may_replace =
            is_due("setter", true) && self.plays().is_some_and(|round| round.turns.is_empty());
        if line.kind() == Kind::Err {
            let allowed: &[&str] = match command {
                "nonsense" if argument.is_empty() => &["unknown-command"],
                "nonsense" => &["line-too-long"],
                "guess" if is_due("guesser", true) => &["repeat", "too-short", "bad-letters"],
                "secret" if is_due("setter", false) => &["bad-letters"],
                "secret" if may_replace => &["bad-letters", "not-now", "slow-down"],
                "leave" | "history" if self.plays().is_some() => &[],
                "play" if self.plays().is_none() => &[],
                "ping" | "quit" | "mode" | "keep" | "register" | "who" | "tables" => &[],
                "guess" | "secret" | "leave" | "history" | "play" | "again" => &["not-now"],
                _ => &["not-now", "not-found", "bad-argument", "slow-down"],
            };
            return assert!(allowed.contains(&line.name()), "`{line}` does not answer `{sent}`");
        }
        assert_eq!(line.name(), command, "`{line}` does not answer `{sent}`");
        match command {
            "mode" => self.name = key(line, "name"),
            "register" => (self.name, self.registered) = (key(line, "name"), true),
            "keep" => {
                self.world.keeps(key(line, "token"));
                self.kept_by = Some(key(line, "token"));
            }
            "resume" => self.resume(argument, line),
            "guess" => {
                assert!(is_due("guesser", true), "a guess out of turn was taken");
                assert!(key(line, "guess").eq_ignore_ascii_case(argument), "not `{sent}`");
                self.turn(line);
            }
            "secret" => {
                assert!(is_due("setter", false) || may_replace, "a secret out of turn was taken");
                let round = self.round.as_mut().unwrap();
                let secret = match round.game.as_str() {
                    "mastermind" => argument.to_uppercase(),
                    _ => argument.to_lowercase(),
                };
                self.world.tip_off(&round.table, &secret);
                round.own_secret = Some(secret);
            }
            "history" if self.plays().is_some() => {
                let turns = &self.plays().unwrap().turns;
                assert!(self.rows.iter().map(fields).eq(turns.iter().map(fields)));
            }
            "leave" if self.plays().is_some() => {}
            "again" => self.seeking = true,
            "leave" | "play" | "challenge" | "accept" | "watch" => {
                assert!(self.plays().is_none(), "left a round without its `over`");
                (self.round, self.watched_table, self.last_table) = (None, None, None);
                self.seeking = matches!(command, "play" | "challenge" | "accept");
                if command == "watch" {
                    self.watch(line);
                }
            }
            _ => {}
        }
    }

    fn watch(&mut self, snapshot: &Line) {
        self.join(snapshot);
        // Between rounds, the snapshot is also the last round's `over`.
        if snapshot.get("result").is_some() {
            self.world.count("watched between rounds");
            self.round = None;
        }
    }

    fn resume(&mut self, token: &str, line: &Line) {
        (self.name, self.registered) = (key(line, "name"), key(line, "registered") == "yes");
        assert!(line.get("resume").is_none_or(|own| own == token), "a place has two tokens");
        self.kept_by = Some(token.to_owned());
        // The result of a duel that the last connection saw end may be on its way.
        self.unsettled = self.registered.into();
        let state = key(line, "state");
        self.world.count(format!("resumed {state}"));
        match state.as_str() {
            "playing" => self.join(line),
            "watching" => self.watch(line),
            "over" => self.last_table = Some(key(line, "table")),
            _ => {}
        }
        self.seeking = state == "waiting" || line.get("again") == Some("you");
    }

    fn event(&mut self, line: &Line) {
        match line.name() {
            "paired" => self.paired(line),
            "seated" => {
                assert_eq!(self.watched_table.as_deref(), line.get("table"), "another table");
                self.join(line);
            }
            "start" => {
                let round = self.current();
                let is_second = mem::replace(&mut round.started, true);
                assert_eq!(is_second, line.get("replaced").is_some(), "a second start");
                assert!(round.turns.is_empty(), "a secret was replaced after a guess");
            }
            "guess" => {
                assert_ne!(self.current().role, "guesser");
                self.turn(line);
            }
            "over" => self.over(line),
            "warning" => _ = self.current(),
            "away" | "back" if self.last_table.is_none() && self.watched_table.is_none() => {
                self.current();
            }
            "rated" | "unrated" if self.watched_table.is_none() || line.name() == "rated" => {
                self.unsettled = self.unsettled.checked_sub(1).expect("the result of no duel");
            }
            "closed" => {
                assert!(self.round.is_none(), "the gallery closed before `over`");
                self.watched_table.take().expect("nothing was being watched");
            }
            "challenge" => self.challenger = Some(key(line, "from")),
            "declined" | "expired" => assert!(mem::take(&mut self.seeking), "no challenge stood"),
            _ => {}
        }
    }

    fn paired(&mut self, line: &Line) {
        assert!(mem::take(&mut self.seeking), "paired without having asked");
        let opponent = key(line, "opponent");
        if opponent == "computer" {
            self.world.count(format!("{} against the computer", key(line, "role")));
        }
        // At the same table, the opponent may be away from a seat that is kept.
        if self.last_table.take().as_deref() == line.get("table") {
            self.world.count(if line.get("round") == Some("2") {
                "second round"
            } else {
                "rematch"
            });
        } else {
            // A challenge stands while its challenger's place is kept.
            let may_be_away = self.lagging || self.has_accepted;
            assert!(may_be_away || !self.world.has_long_gone(&opponent), "{opponent} has gone");
        }
        assert!(self.registered || line.get("rated").is_none(), "a guest in a duel");
        self.join(line);
    }

    /// Enters a round at its start or, after its history, part of the way through.
    fn join(&mut self, line: &Line) {
        assert!(self.round.is_none(), "in two rounds at once");
        let table = key(line, "table");
        match line.get("opponent") {
            Some(opponent) => self.world.seated(&table, [&self.name, opponent]),
            None => {
                self.world.seated(&table, [&key(line, "setter"), &key(line, "guesser")]);
                self.watched_table = Some(table.clone());
            }
        }
        self.round = Some(Round {
            table,
            game: key(line, "game"),
            role: line.get("role").unwrap_or("watcher").to_owned(),
            token: line.get("resume").map(str::to_owned),
            started: line.get("started") == Some("yes"),
            rated: line.get("rated").is_some(),
            own_secret: line.get("secret").map(str::to_owned),
            turns: Vec::new(),
            seen: Vec::new(),
        });
        mem::take(&mut self.rows).iter().for_each(|row| self.turn(row));
    }

    fn turn(&mut self, line: &Line) {
        let round = self.current();
        assert!(round.started, "a guess before the start");
        round.turns.push(line.clone());
        assert_eq!(key(line, "n"), round.turns.len().to_string(), "a guess is missing or doubled");
    }

    fn over(&mut self, line: &Line) {
        let round = self.round.take().expect("`over` outside a round");
        let result = key(line, "result");
        assert_eq!(key(line, "guesses"), round.turns.len().to_string());
        assert_eq!(round.turns.last().is_some_and(solves), result == "solved");
        assert_eq!(line.get("secret").is_some(), round.started);
        if round.role == "setter" {
            assert_eq!(line.get("secret"), round.own_secret.as_deref());
        }
        if let Some(secret) = line.get("secret") {
            scoring::check(&round.game, secret, &round.turns);
            // A secret that the computer drew may be a word of the protocol, or come up twice.
            if self.world.is_made_up(&secret.to_lowercase()) {
                self.world.ended(&round.table, secret, line.as_str());
                let early = |seen: &&Line| !solves(seen) && seen.as_str().contains(secret);
                assert_eq!(round.seen.iter().find(early), None, "the secret was told early");
            }
        }
        self.world.count(format!("{result} {}", round.game));
        match round.role.as_str() {
            "watcher" => self.world.count("watched to the end"),
            _ => {
                self.seeking = key(line, "next") == "second-round";
                self.unsettled += u32::from(round.rated && !self.seeking);
                self.last_table = Some(round.table);
            }
        }
    }

    fn current(&mut self) -> &mut Round {
        self.round.as_mut().expect("an event of a round, outside one")
    }
}

fn key(line: &Line, key: &str) -> String {
    line.get(key).unwrap_or_else(|| panic!("no {key} in `{line}`")).to_owned()
}

fn fields(line: &Line) -> Vec<(&str, &str)> {
    line.fields().collect()
}

fn solves(line: &Line) -> bool {
    line.get("solved") == Some("yes")
}
