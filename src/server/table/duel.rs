//! A rated duel: two rounds with the seats swapped, and the ratings that follow.

use std::cmp::Ordering;
use std::sync::Arc;

use tracing::error;

use super::Table;
use super::seat::Seat;
use crate::game::{Outcome, Role};
use crate::protocol::{Event, Unrated};
use crate::store::{AccountId, Played};

pub struct Duel {
    /// Each guesses in the round of the same index.
    players: [AccountId; 2],
    pub rounds: Vec<Played>,
}

impl Duel {
    /// `None` unless they have an account each. One that is being taken over can be in both seats.
    pub fn between(first_guesser: &Seat, first_setter: &Seat) -> Option<Box<Duel>> {
        let players = [first_guesser.account()?, first_setter.account()?];
        (players[0] != players[1]).then(|| Box::new(Duel { players, rounds: Vec::new() }))
    }

    /// The round under way, from 1.
    pub fn round(&self) -> u8 {
        if self.rounds.is_empty() { 1 } else { 2 }
    }

    fn has_a_guess(&self) -> bool {
        self.rounds.iter().any(|round| round.view.guesses() > 0)
    }

    /// Solved beats unsolved; then fewer guesses win, or in hangman fewer misses.
    fn better_guesser(&self) -> Option<usize> {
        let cost = |round: &Played| (round.view.outcome() != Some(Outcome::Solved), round.tries());
        match self.rounds.first().map(cost).cmp(&self.rounds.last().map(cost)) {
            Ordering::Less => Some(0),
            Ordering::Equal => None,
            Ordering::Greater => Some(1),
        }
    }
}

impl Table {
    /// Settles the duel, if this is one. Unless it was `played_out`, it goes to `last_winner`.
    pub(super) fn end_duel(&mut self, played_out: bool, last_winner: Option<Role>) {
        let Some(duel) = self.duel.take() else { return };
        let shared = Arc::clone(&self.lobby.shared);
        let mut roles = [Role::Guesser, Role::Setter];
        if self.guesser.account() != Some(duel.players[0]) {
            roles.reverse();
        }
        let unrated = match last_winner {
            None => Some(Unrated::CalledOff),
            Some(_) => (!duel.has_a_guess()).then_some(Unrated::NoGuess),
        };
        if let Some(reason) = unrated {
            duel.rounds.into_iter().for_each(|round| shared.store.record(round));
            return self.announce(Event::Unrated(reason));
        }
        let winner = match played_out {
            true => duel.better_guesser(),
            false => roles.iter().position(|&role| Some(role) == last_winner),
        };
        // The result goes by mail, since by then the players may have moved on.
        let names = roles.map(|role| self.seat_ref(role).name());
        let mailboxes = names.each_ref().map(|name| shared.directory.lock().find(name));
        let game = self.terms.rules.game;
        self.lobby.shared.tasks.spawn(async move {
            let saved = shared.store.record_duel(game, duel.rounds, duel.players, winner).await;
            let events = match saved {
                Ok(Some(ratings)) => [0, 1].map(|player| Event::Rated {
                    winner: winner.map(|index| names[index].clone()),
                    won: winner == Some(player),
                    rated: ratings[player],
                }),
                Ok(None) => [Unrated::DailyLimit; 2].map(Event::Unrated),
                Err(error) => {
                    error!(%error, "a duel could not be saved");
                    [Unrated::Storage; 2].map(Event::Unrated)
                }
            };
            for (found, event) in mailboxes.into_iter().zip(events) {
                if let Some((_, entry)) = found {
                    entry.mailbox.tell(event);
                }
            }
        });
    }
}
