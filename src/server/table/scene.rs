//! Describes the table to one reader. Only here and in an ending is the secret handed out.

use super::Table;
use crate::game::{Role, Round, View};
use crate::protocol::{Event, Opening, Opponent, Seating, Snapshot, Token};
use crate::server::player::Player;

impl Table {
    /// `role` is `None` for a watcher.
    pub(super) fn seating(&self, role: Option<Role>) -> Seating {
        Seating {
            table: self.id,
            rules: self.terms.rules,
            setter: self.setter.name(),
            guesser: self.guesser.name(),
            role,
            token: role.and_then(|role| self.token(role)),
            duel_round: self.duel.as_ref().map(|duel| duel.round()),
            ladder: matches!(self.terms.opponent, Opponent::Ladder(_)),
            turn_seconds: self.turn_time().map(|time| time.as_secs()),
            max_guesses: self.lobby.shared.config.max_guesses,
        }
    }

    /// The key to a seat, while a round between two people is under way.
    pub(super) fn token(&self, role: Role) -> Option<Token> {
        self.lobby.tables.lock().token(self.id, role)
    }

    pub(super) fn opening(&self, view: &View) -> Opening {
        let climb = match self.terms.opponent {
            Opponent::Ladder(rung) => Some((rung, self.guesser.score.wins)),
            _ => None,
        };
        Opening {
            game: view.rules().game,
            length: view.length(),
            board: view.board().cloned(),
            climb,
        }
    }

    /// `returning`: the reader is on a new connection, so a setter gets their secret back.
    pub(super) fn snapshot(&self, role: Option<Role>, returning: bool) -> Box<Snapshot> {
        let own_round = self.round.as_ref().filter(|_| returning && role == Some(Role::Setter));
        Box::new(Snapshot {
            seating: self.seating(role),
            started: self.view().map(|view| (self.opening(view), view.clone())),
            secret: own_round.map(|round| round.secret().into()),
            asks_length: self.asks_length(),
            seconds_left: self
                .turn_time()
                .map(|time| time.saturating_sub(self.clock.elapsed()).as_secs()),
            wins: [self.setter.score.wins, self.guesser.score.wins],
            ending: None,
            again: None,
        })
    }

    pub(super) fn recap(&mut self, role: Role, returning: bool) {
        if self.live {
            let snapshot = self.snapshot(Some(role), returning);
            self.seat(role).send(Event::Recap(snapshot));
        }
    }

    pub(super) fn view(&self) -> Option<&View> {
        self.round.as_ref().map(Round::view)
    }

    pub(super) fn with_view(&mut self, role: Role, act: impl FnOnce(&mut Player, Option<&View>)) {
        let view = self.view().cloned();
        if let Some(player) = self.seat(role).player() {
            act(player, view.as_ref());
        }
    }
}
