//! A table of two, told to its setter, its guesser or a watcher.

use super::quiz;
use super::round::{
    Guesser, SeenRound, announce, describe, describe_terms, list_letters, proposed, tip,
};
use super::sheet::Sheet;
use crate::game::advice::Candidates;
use crate::game::{Game, Role, Turn};
use crate::locale::{Ink, Pen, Text, duration, t};
use crate::protocol::{Name, Opening, PairSnapshot, Seating};

/// What a reader has seen of the table, so that each event can be put in their terms.
#[derive(Debug)]
pub struct SeenPair {
    pub(super) seating: Seating,
    round: Option<SeenRound>,
}

impl SeenPair {
    /// Tells of a new round.
    pub fn begin(seating: &Seating, sheet: &mut Sheet) -> SeenPair {
        let seen = SeenPair { seating: seating.clone(), round: None };
        sheet.gap();
        seen.introduce(sheet);
        if let Some(token) = seating.token.filter(|_| seating.quiz.is_none()) {
            sheet.line(t!("way-back", token));
        }
        if seating.setter != Name::COMPUTER {
            seen.remind(sheet);
        }
        seen
    }

    /// Tells of a round that is under way, or has just ended.
    pub fn join(snapshot: &PairSnapshot, sheet: &mut Sheet) -> SeenPair {
        let mut seen = SeenPair { seating: snapshot.seating.clone(), round: None };
        seen.introduce(sheet);
        if let Some(secret) = &snapshot.secret {
            sheet.say(t!("own-secret", secret = sheet.guess(seen.game(), secret)));
        }
        if let Some((opening, view)) = &snapshot.started {
            seen.open_round(opening).catch_up(opening, view, sheet);
        }
        if snapshot.ending.is_none() {
            seen.remind(sheet);
        }
        // A player is told of their opponent's absence by an event, with what they can do about it.
        for (role, seconds) in [Role::Setter, Role::Guesser].into_iter().zip(snapshot.away) {
            if let (None, Some(seconds)) = (seen.seating.role, seconds) {
                sheet.say(seen.away(seen.seating.name(role), duration(seconds)));
            }
        }
        seen
    }

    /// Tells one who comes back between rounds what has been asked for meanwhile.
    pub fn rematch(&self, snapshot: &PairSnapshot, pen: Pen) -> Option<Text> {
        let (asker, reader) = (snapshot.again?, self.seating.role?);
        let name = self.seating.name(asker);
        Some(match &snapshot.proposal {
            Some(terms) if asker == reader => {
                t!("proposal-made", game = describe_terms(terms, pen))
            }
            Some(terms) => proposed(name, terms, pen),
            None if asker == reader => t!("rematch-asked"),
            None => t!("rematch-wanted", name),
        })
    }

    pub fn start(&mut self, opening: &Opening, sheet: &mut Sheet) {
        if opening.is_replacement && !self.is(Role::Setter) {
            sheet.say(t!("secret-replaced", setter = self.seating.setter));
        }
        if !self.is(Role::Setter) {
            announce(opening, sheet);
        }
        self.open_round(opening).picture(sheet);
        if self.is(Role::Guesser)
            && !opening.is_replacement
            && opening.round.is_none_or(|it| it == 1)
        {
            tip(self.game(), sheet);
            // The full screen has a row of its own for these.
            if !sheet.is_for_screen {
                sheet.line(match self.seating.duel_round {
                    None if let Some(seat) = &self.seating.quiz => match seat.quiz.hints {
                        true => t!("guesser-commands-quiz-hints"),
                        false => t!("guesser-commands-quiz"),
                    },
                    None if self.seating.is_earlier => t!("guesser-commands-earlier"),
                    None if self.seating.daily.is_some() => t!("guesser-commands-daily"),
                    None => t!("guesser-commands"),
                    Some(_) => t!("guesser-commands-duel"),
                });
            }
        }
        if !(opening.is_replacement && self.is(Role::Setter)) {
            self.remind(sheet);
        }
    }

    pub fn guess(&mut self, turn: &Turn, candidates: Option<Candidates>, sheet: &mut Sheet) {
        let guesser = match candidates {
            Some(candidates) => Guesser::Computer(candidates),
            None if self.is(Role::Guesser) => Guesser::Reader,
            None => Guesser::Other(&self.seating.guesser),
        };
        if let Some(round) = &mut self.round {
            round.guess(turn, guesser, sheet);
        }
    }

    /// Says whose move it is, and what the reader can type.
    pub fn remind(&self, sheet: &mut Sheet) {
        let Seating { setter, guesser, role, .. } = &self.seating;
        match (&self.round, role) {
            (None, Some(Role::Setter)) => sheet.say(self.ask_for_secret()),
            (None, _) if *setter == Name::COMPUTER => self.ask_for_length(sheet),
            (None, _) => sheet.say(t!("waiting-for-secret", setter)),
            (Some(round), Some(Role::Guesser)) => round.ask_for_guess(sheet),
            (Some(_), None) => {
                sheet.say(t!("watchers-turn", who = self.who(Role::Guesser), name = guesser));
            }
            (Some(_), _) if *guesser == Name::COMPUTER => sheet.say(t!("computers-turn")),
            (Some(round), _) if round.guesses == 0 => sheet.say(t!("others-first-turn", guesser)),
            (Some(_), _) => sheet.say(t!("others-turn", guesser)),
        }
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        for name in [&mut self.seating.setter, &mut self.seating.guesser] {
            if name == old {
                *name = new.clone();
            }
        }
    }

    pub fn game(&self) -> Game {
        self.seating.rules.game
    }

    /// The other player has dropped, and this is what the reader can do meanwhile.
    pub fn away(&self, name: &Name, time: Text) -> Text {
        match (self.seating.role, self.seating.duel_round) {
            (None, _) => t!("away", name, time),
            (_, None) => t!("opponent-away", name, time),
            (_, Some(_)) => t!("opponent-away-duel", name, time),
        }
    }

    pub fn ask_for_length(&self, sheet: &mut Sheet) {
        let game = self.game();
        if let Some(default) = game.asked_length() {
            let (min, max) = (game.min_length(), game.max_length());
            sheet.say(t!("ask-length", game, min, max, default));
        }
    }

    fn ask_for_secret(&self) -> Text {
        let game = self.game();
        let (min, max) = game.facts().lengths_for(self.seating.rules.length).into_inner();
        if self.seating.duel_round.is_some() && game.uses_words() {
            t!("ask-rated-secret", length = max)
        } else if min == max {
            t!("{game}-ask-secret", length = max)
        } else {
            t!("{game}-ask-secret-between", min, max)
        }
    }

    fn open_round(&mut self, opening: &Opening) -> &mut SeenRound {
        self.round.insert(SeenRound::new(self.seating.rules, self.seating.max_guesses, opening))
    }

    fn introduce(&self, sheet: &mut Sheet) {
        let Seating { table, rules, setter, guesser, role, duel_round, daily, .. } = &self.seating;
        let list = self.seating.list.as_deref();
        let game =
            sheet.paint(Ink::STRONG, describe(*rules, duel_round.is_some(), list, sheet.pen));
        if let Some(seat) = &self.seating.quiz {
            quiz::round_title(seat, game, sheet);
            return list_letters(None, rules.language, sheet);
        }
        let clock = self.seating.turn_seconds.filter(|_| role.is_some());
        let details = [
            daily.map(|day| t!("detail-daily", day)),
            duel_round.map(|round| t!("detail-duel-round", round)),
            clock.map(|seconds| t!("detail-move-time", time = duration(seconds))),
        ];
        let details = [game].into_iter().chain(details.iter().flatten().map(|it| sheet.write(it)));
        sheet.say(t!("table-title", table = table.to_string(), details = sheet.pen.list(details)));
        let computer =
            [Role::Setter, Role::Guesser].into_iter().find(|&it| self.who(it) == "computer");
        let computer = computer.map_or("none", Role::name);
        sheet.say(match role {
            Some(Role::Setter) => t!("you-set", computer, guesser),
            Some(Role::Guesser) => t!("you-guess", computer, setter),
            None => t!("you-watch", computer, setter, guesser),
        });
        if let Some(first) = &self.seating.first_round {
            let (secret, cost) = (&first.secret, self.game().cost_text(first.effort.cost));
            let secret = sheet.guess(self.game(), secret);
            sheet.say(t!("first-round", result = first.result(), secret, cost));
        }
        if role.is_some() {
            list_letters(list, self.seating.rules.language, sheet);
        }
    }

    fn is(&self, role: Role) -> bool {
        self.seating.role == Some(role)
    }

    /// Chooses the form of a sentence whose subject has this role.
    pub(super) fn who(&self, role: Role) -> &'static str {
        match self.seating.name(role) {
            _ if self.is(role) => "you",
            name if *name == Name::COMPUTER => "computer",
            _ => "player",
        }
    }
}
