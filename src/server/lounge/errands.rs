//! Sends a player on to wherever their errand leads.

use std::sync::Arc;

use super::waiting::Waiting;
use super::watching::Watching;
use super::{Doing, stay};
use crate::game::Role;
use crate::protocol::{Event, Opponent, Reply, Terms};
use crate::server::lobby::{Answer, Errand, Lobby, Offer, TableMail, Trip};
use crate::server::player::Player;
use crate::server::table;

/// Every player who has no actor comes through here, and leaves with one.
pub fn receive(lobby: &Arc<Lobby>, mut player: Box<Player>, errand: Errand) {
    match errand {
        Errand::Rest => stay(lobby, player, Doing::Nothing),
        Errand::Seek(terms) => seek(lobby, player, &terms, false),
        Errand::Watch(table, feed) => {
            player.last_round = None;
            stay(lobby, player, Doing::Watching(Watching { table, feed }));
        }
        Errand::Trip(Trip::Play(terms)) if terms.opponent == Opponent::Person => {
            seek(lobby, player, &terms, true);
        }
        Errand::Trip(Trip::Play(terms)) => {
            player.send(Reply::Play(terms.rules.game));
            let role = terms.role.unwrap_or(Role::Guesser);
            table::open(lobby, terms, player, role, None);
        }
        Errand::Trip(Trip::Challenge { to, mailbox, terms }) => {
            let waiting = Waiting::challenge(lobby, &mut player, to, mailbox, terms);
            stay(lobby, player, Doing::Waiting(waiting));
        }
        Errand::Trip(Trip::Accept(offer)) => {
            let from = offer.from.clone();
            player.send(Reply::Accept(from.name.clone()));
            if let Some(mut player) = take_up(offer, player, None) {
                player.send(Event::Withdrawn(from));
                stay(lobby, player, Doing::Nothing);
            }
        }
        Errand::Trip(Trip::Visit(table, purpose)) => {
            let sent = table.unbounded_send(TableMail::Visit(Box::new((player, purpose))));
            if let Err(TableMail::Visit(visit)) = sent.map_err(|closed| closed.into_inner()) {
                lobby.turn_away(visit.0, visit.1);
            }
        }
    }
}

/// Joins whoever has waited longest on these terms, or else waits.
fn seek(lobby: &Arc<Lobby>, mut player: Box<Player>, terms: &Terms, mut owes_reply: bool) {
    loop {
        let found = lobby.queue.seek(&player.member.who, terms);
        if std::mem::take(&mut owes_reply) {
            // In a room, the game is that of the one who waited.
            player.send(Reply::Play(found.as_ref().map_or(terms, |offer| &offer.terms).rules.game));
        }
        match found {
            Ok(offer) => match take_up(offer, player, Some(terms.clone())) {
                Some(back) => player = back,
                None => return,
            },
            Err(ticket) => {
                let waiting = Waiting::seek(ticket, terms.clone());
                waiting.remind(&mut player);
                return stay(lobby, player, Doing::Waiting(waiting));
            }
        }
    }
}

/// Hands the player to the one who made the offer. Gives them back if that one has just gone.
fn take_up(offer: Offer, player: Box<Player>, sought: Option<Terms>) -> Option<Box<Player>> {
    match offer.answer.send(Answer::Opponent(player, sought)) {
        Err(Answer::Opponent(player, _)) => Some(player),
        _ => None,
    }
}
