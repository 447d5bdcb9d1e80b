//! The groups of keys that several lines share.

use std::fmt::Display;

use super::line::Line;
use crate::game::advice::Candidates;
use crate::game::{Keys, Role, Rules, Turn};
use crate::locale::{Language, Pen, Text, ToValue, Value};
use crate::protocol::party::Part;
use crate::protocol::quiz::Quiz;
use crate::protocol::{
    DailyEnding, Ending, GameRow, Name, NamedList, Opening, Page, PairSnapshot, Resumed, Seating,
    Snapshot, StatsRow, Terms, Whereabouts,
};

impl Keys for Line<'_> {
    #[inline(always)]
    fn text(&mut self, key: &'static str, value: &str) {
        Line::text(self, key, value);
    }

    #[inline(always)]
    fn number(&mut self, key: &'static str, value: u32) {
        Line::number(self, key, value);
    }

    #[inline(always)]
    fn truth(&mut self, key: &'static str, value: bool) {
        Line::truth(self, key, value);
    }
}

impl Line<'_> {
    pub fn name(&mut self, key: &str, name: &Name) -> &mut Self {
        self.text(key, name.as_str())
    }

    #[inline]
    pub fn turn(&mut self, turn: &Turn) -> &mut Self {
        turn.write_keys(self);
        self
    }

    /// The game, and each rule that is not the default.
    pub fn rules(&mut self, rules: Rules) -> &mut Self {
        rules.write_keys(self);
        self
    }

    pub fn language(&mut self, language: Language) -> &mut Self {
        self.some_text("lang", (language != Language::ENGLISH).then(|| language.code()))
    }

    /// The list, and the letters of its words or else of a language that is not English.
    pub fn list(&mut self, list: Option<&NamedList>, language: Language) -> &mut Self {
        let alphabet = match list {
            Some(list) => list.alphabet.as_deref(),
            None => (language != Language::ENGLISH).then(|| language.letters()),
        };
        self.some_text("list", list.map(|list| list.name.as_str()))
            .some_text("alphabet", alphabet.filter(|letters| !letters.is_empty()))
    }

    /// What another player offers to the reader. `role` is the one that is left for the reader.
    pub fn offer(&mut self, terms: &Terms) -> &mut Self {
        self.rules(terms.rules)
            .list(terms.list.as_deref(), terms.rules.language)
            .some_text("role", terms.role.map(|role| role.other().name()))
            .flag("clues", terms.clues)
            .flag("rated", terms.rated)
            .some_number("clock", terms.seconds)
    }

    pub fn seating(&mut self, seating: &Seating) -> &mut Self {
        self.number("table", seating.table).rules(seating.rules);
        match &seating.quiz {
            Some(seat) => self.quiz(&seat.quiz).name("quiz_name", &seat.name),
            None => self.list(seating.list.as_deref(), seating.rules.language),
        };
        match seating.role {
            Some(role) => {
                self.text("role", role.name()).name("opponent", seating.name(role.other()))
            }
            None => self.name("setter", &seating.setter).name("guesser", &seating.guesser),
        };
        self.flag("ladder", seating.ladder)
            .shown("daily", seating.daily)
            .flag("earlier", seating.is_earlier)
            .flag("rated", seating.duel_round.is_some())
            .some_number("round", seating.duel_round)
            .some_number("seconds", seating.turn_seconds)
            .shown("resume", seating.token);
        let Some(first) = &seating.first_round else { return self };
        self.text("first_result", first.result())
            .number("first_cost", first.effort.cost)
            .text("first_secret", &first.secret)
    }

    /// What a quiz has beside its rules.
    pub fn quiz(&mut self, quiz: &Quiz) -> &mut Self {
        match quiz.alphabet.as_deref() {
            Some(letters) => self.text("alphabet", letters),
            None => self.list(None, quiz.rules.language),
        };
        self.flag("quiz", true)
            .shown("code", Some(quiz.code))
            .number("rounds", quiz.rounds)
            .name("maker", &quiz.maker)
            .flag("hints", quiz.hints)
    }

    pub fn wins(&mut self, [setter, guesser]: [u32; 2]) -> &mut Self {
        self.number("setter_wins", setter).number("guesser_wins", guesser)
    }

    pub fn start(&mut self, opening: &Opening) -> &mut Self {
        self.text("game", opening.game.name())
            .opening(opening)
            .flag("replaced", opening.is_replacement)
    }

    /// The keys of `start`, but for the game.
    pub fn opening(&mut self, opening: &Opening) -> &mut Self {
        self.number("length", opening.length);
        if let Some(board) = &opening.board {
            self.text("mask", board.mask()).number("left", board.left());
        }
        if let Some((rung, wins)) = opening.climb {
            self.number("rung", rung).number("wins", wins);
        }
        self.some_number("round", opening.round).some_text("clue", opening.clue.as_deref())
    }

    /// The key `state`, and all that goes with it.
    pub fn snapshot(&mut self, snapshot: &Snapshot) -> &mut Self {
        let state = match snapshot {
            Snapshot::Pair(pair) if pair.seating.role.is_none() => "watching",
            Snapshot::Pair(pair) if pair.ending.is_some() => "over",
            Snapshot::Pair(_) => "playing",
            Snapshot::Party(party) if party.part == Part::Watcher => "watching",
            Snapshot::Party(_) => "party",
        };
        self.text("state", state).table(snapshot)
    }

    fn table(&mut self, snapshot: &Snapshot) -> &mut Self {
        match snapshot {
            Snapshot::Pair(pair) => self.pair(pair),
            Snapshot::Party(party) => self.party(party).stage(party),
        }
    }

    fn pair(&mut self, snapshot: &PairSnapshot) -> &mut Self {
        let mut seating = snapshot.seating.clone();
        if snapshot.ending.is_some() {
            // Between rounds, `guesses` is the number that were made.
            self.some_number("limit", seating.rules.guesses.take());
        }
        match &snapshot.started {
            Some((opening, _)) => {
                // No key is written twice.
                seating.rules.length = None;
                let is_told_below = snapshot.ending.as_ref().is_some_and(|it| it.clue.is_some());
                let clue = opening.clue.clone().filter(|_| !is_told_below);
                self.seating(&seating).opening(&Opening { clue, ..opening.clone() })
            }
            None => self.seating(&seating),
        };
        self.truth("started", snapshot.started.is_some())
            .some_number("remaining", snapshot.seconds_left)
            .flag("paused", snapshot.paused)
            .some_number("setter_away", snapshot.away[0])
            .some_number("guesser_away", snapshot.away[1])
            .some_text("gone", snapshot.gone.as_ref().map(Name::as_str));
        let asker = |role| if Some(role) == seating.role { "you" } else { "opponent" };
        self.some_text("again", snapshot.again.map(asker).filter(|_| seating.role.is_some()))
            .shown("proposal", snapshot.proposal.as_ref());
        match &snapshot.ending {
            Some(ending) if snapshot.started.is_none() => {
                self.ending(ending).some_number("rung", ending.rung)
            }
            Some(ending) => self.ending(ending),
            None => self
                .wins(seating.wins)
                .some_text("ask", snapshot.asks_length.then_some("length"))
                .some_text("secret", snapshot.secret.as_deref()),
        }
    }

    pub fn resumed(
        &mut self,
        Resumed { name, registered, whereabouts }: &Resumed,
        pen: Pen,
    ) -> &mut Self {
        self.name("name", name).truth("registered", *registered);
        if let Whereabouts::Table(table) | Whereabouts::Lobby(Some(table)) = whereabouts
            && let Snapshot::Party(party) = table
        {
            self.shown(
                "party_name",
                party.name.as_ref().filter(|own| own.as_str() != name.as_str()),
            );
        }
        match whereabouts {
            Whereabouts::Lobby(None) => self.text("state", "lobby"),
            Whereabouts::Lobby(Some(last)) => self.text("state", "lobby").table(last),
            Whereabouts::Table(table) => self.snapshot(table),
            Whereabouts::Waiting(waiting) => self.keys(&waiting.keys(), pen),
        }
    }

    /// A sentence for people, or any other value that has to be put into words.
    pub fn words(&mut self, key: &str, value: impl ToValue, pen: Pen) -> &mut Self {
        self.text(key, &pen.write(value))
    }

    pub fn keys(&mut self, keys: &[(&str, impl ToValue)], pen: Pen) -> &mut Self {
        keys.iter().fold(self, |line, (key, value)| match value.to_value() {
            Value::Text(text) if *key == "message" => line.words(key, &text, pen).brief(&text, pen),
            value => line.words(key, value, pen),
        })
    }

    /// For a client that has buttons: the message again, without its advice on what to type.
    pub fn brief(&mut self, message: &Text, pen: Pen) -> &mut Self {
        self.some_text("brief", pen.write_brief(message).as_deref())
    }

    /// The keys of `over`, but for the rung and which day it is.
    pub fn ending(&mut self, ending: &Ending) -> &mut Self {
        self.text("result", ending.cause.result())
            .some_text("cause", (!ending.cause.is_played_out()).then(|| ending.cause.name()))
            .some_text("by", ending.by.as_ref().map(Name::as_str))
            .number("guesses", ending.guesses)
            .some_text("secret", ending.secret.as_deref())
            .some_text("clue", ending.clue.as_deref())
            .flag("paused", ending.is_paused)
            .wins([ending.setter.wins, ending.guesser.wins])
            .number("setter_guesses", ending.setter.guesses)
            .number("guesser_guesses", ending.guesser.guesses)
            .some_text("better", ending.better().map(|role| role.map_or("neither", Role::name)))
            .text("next", ending.next.name())
            .daily(ending.daily.as_deref())
    }

    fn daily(&mut self, daily: Option<&DailyEnding>) -> &mut Self {
        match daily.and_then(|daily| daily.result.as_ref()) {
            Some(result) => self
                .text("share", &result.share)
                .some_number("streak", result.streak)
                .keys(&result.tally.keys(), Pen::PLAIN),
            None => self,
        }
    }

    /// Adds a value as it displays, if there is one.
    pub fn shown(&mut self, key: &str, value: Option<impl Display>) -> &mut Self {
        self.some_text(key, value.map(|value| value.to_string()).as_deref())
    }

    pub fn candidates(&mut self, candidates: Candidates) -> &mut Self {
        self.number("candidates", candidates.count).flag("approx", candidates.approx)
    }

    pub fn page<T>(&mut self, page: &Page<T>) -> &mut Self {
        self.number("count", page.rows.len())
            .number("total", page.total)
            .number("page", page.number)
            .number("pages", page.pages())
    }

    pub fn stored_game(&mut self, row: &GameRow) -> &mut Self {
        self.number("id", row.id)
            .text("game", row.game.name())
            .text("result", &row.result)
            .number("guesses", row.guesses)
            .text("setter", &row.setter)
            .text("guesser", &row.guesser)
            .truth("rated", row.rated)
            .text("date", &row.date)
    }

    pub fn stats(&mut self, row: &StatsRow) -> &mut Self {
        let spread = row.spread.iter().map(|(tries, rounds)| format!("{tries}:{rounds}"));
        self.text("game", row.game.name())
            .number("played", row.played)
            .number("guessed", row.guessed)
            .number("solved", row.solved)
            .number("duels", row.duels)
            .number("rating", row.rating)
            .some_text("mean", row.mean.map(|mean| format!("{mean:.2}")).as_deref())
            .text("spread", &spread.collect::<Vec<_>>().join(","))
            .number("streak", row.streak)
            .number("best_streak", row.best_streak)
            .some_number("rung", row.climb.map(|climb| climb.highest))
            .some_number("next_rung", row.climb.map(|climb| climb.next))
    }
}
