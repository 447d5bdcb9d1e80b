//! A player's way through the server, from task to task.
//!
//! At no table, a player has a [`Session`] to themselves. It ends when they are to go somewhere,
//! and [`send`] takes them there: to a new session, to a new table, or into the task of the player
//! who waits for them. A table gives its players back in the same way.

mod actor;
mod waiting;
mod watching;

use std::sync::Arc;

use tracing::debug_span;

use self::actor::{Session, State, Takeover};
use self::waiting::Wait;
use self::watching::Watch;
use super::lobby::matchmaker::{Offer, Response, Seek};
use super::player::{Destination, Player};
use super::shared::Shared;
use super::table::Table;
use crate::game::Role;
use crate::protocol::{Error, Event, Guidance, Note, Opponent, Reply, Terms};

pub fn greet(player: &mut Player) {
    let (motd, menu) =
        (player.shared.motd.lock().clone().0, player.shared.config.auto_play.is_none());
    player.send(Guidance::Greeting { name: player.name().clone(), motd, menu });
}

/// Where a player goes who has just been greeted.
pub fn first_destination(player: &Player) -> Destination {
    match player.shared.config.auto_play {
        Some(game) => Destination::Wait(Terms::usual(game, player.language())),
        None => Destination::Lobby,
    }
}

/// Every player who has no task comes through here, and leaves with one.
pub fn send(mut player: Box<Player>, destination: Destination) {
    let shared = &Arc::clone(&player.shared);
    let relayed_by = shared.peers.get().filter(|_| player.is_relayed());
    if destination.leaves_table_behind() {
        player.clear_screen();
    }
    match destination {
        Destination::Lobby => stay(shared, player, State::Resting),
        #[cfg(feature = "ssh")]
        Destination::Ssh(version) => {
            if let Some(connection) = player.disconnect() {
                super::terminals::ssh::take_over(shared, connection, &version);
            }
        }
        Destination::Elsewhere(onward) => {
            shared.tasks.spawn(async move {
                // Mail does not follow a player, so the result of their duel has to come first.
                if let Some(result) = player.recent().duel_result.take() {
                    result.cancelled().await;
                }
                onward(player).await;
            });
        }
        // A new game begins at the node that has the player's socket, where it needs no relay.
        Destination::Play(terms) if let Some(peers) = relayed_by => {
            send(player, Destination::Elsewhere(peers.play_at_home(&terms)));
        }
        Destination::Play(terms) if terms.opponent != Opponent::Person => {
            player.send(Note::new("play").key("game", terms.rules.game));
            let role = terms.role.unwrap_or(Role::Guesser);
            run_table(Table::open(terms, player, role, None));
        }
        Destination::Table(terms, role, opponent) => {
            run_table(Table::open(terms, player, role, Some(opponent)));
        }
        Destination::Daily(series, puzzle) => run_table(Table::daily(series, player, *puzzle)),
        Destination::Quiz { own, is_resumed } => run_table(Table::quiz(player, *own, is_resumed)),
        Destination::Play(terms) => find_opponent(shared, player, terms, true),
        Destination::Wait(_) if shared.draining.is_cancelled() => {
            stay(shared, player, State::Resting)
        }
        Destination::Wait(terms) => find_opponent(shared, player, terms, false),
        Destination::Challenge { to, mailbox, terms } => {
            let wait = Wait::for_answer(&mut player, to, mailbox, terms);
            stay(shared, player, State::Waiting(wait));
        }
        Destination::Accept(offer) => {
            let from = offer.from.clone();
            player.send(Note::new("accept").key("name", &from.name));
            if let Some(mut player) = take_up(offer, player, None) {
                player.send(Event::Withdrawn(from));
                stay(shared, player, State::Resting);
            }
        }
        Destination::Host(terms, plan) => match Table::host(terms, plan, player) {
            Ok(table) => run_table(table),
            Err(player) => stay(shared, player, State::Resting),
        },
        Destination::Join(table) => {
            if let Some(mut player) = table.join(player) {
                player.send(Error::party_ended());
                stay(shared, player, State::Resting);
            }
        }
        Destination::Watch { table, feed, reply } => {
            let is_return = matches!(reply, Reply::Resume(_));
            player.send(reply);
            if is_return {
                player.catch_up();
            }
            player.start_afresh();
            stay(shared, player, State::Watching(Watch { table, feed }));
        }
        Destination::Takeover { mailbox, claim, otherwise } => {
            let Some(connection) = player.disconnect() else { return };
            let returned = mailbox.hand_over(connection, claim, player.rights);
            stay(shared, player, State::TakingOver(Box::new(Takeover { returned, otherwise })));
        }
    }
}

fn stay(shared: &Arc<Shared>, player: Box<Player>, state: State) {
    let span = debug_span!(parent: None, "player", id = player.who.id);
    let mut session = Box::new(Session::new(player, state));
    shared.spawn(span, async move {
        if let Some(destination) = session.run().await {
            send(session.player, *destination);
        }
    });
}

pub fn run_table(mut table: Box<Table>) {
    Arc::clone(table.shared()).spawn(table.span(), async move {
        while let Some((player, destination)) = table.next_departure().await {
            send(player, *destination);
        }
    });
}

/// Joins whoever has waited longest on these terms, or else waits. A `/play` is owed a reply,
/// and going back to a wait is not.
fn find_opponent(
    shared: &Arc<Shared>,
    mut player: Box<Player>,
    terms: Terms,
    mut owes_reply: bool,
) {
    loop {
        let found = shared.matchmaker.seek(&player.who, &terms);
        if std::mem::take(&mut owes_reply) {
            let reply = match &found {
                Seek::Found(offer) => waiting::seated_reply(&player, &terms, &offer.terms),
                Seek::Queued(_) => waiting::queued_reply(&player, &terms),
            };
            player.send(reply);
        }
        match found {
            Seek::Found(offer) => match take_up(offer, player, Some(terms.clone())) {
                Some(back) => player = back,
                None => return,
            },
            Seek::Queued(ticket) => {
                let wait = Wait::for_anyone(shared, ticket, terms);
                wait.remind(&mut player);
                return stay(shared, player, State::Waiting(wait));
            }
        }
    }
}

/// Hands the player to the one who made the offer. Gives them back if that one has just gone.
fn take_up(offer: Offer, player: Box<Player>, sought: Option<Terms>) -> Option<Box<Player>> {
    match offer.answer.send(Response::Opponent(player, sought)) {
        Err(Response::Opponent(player, _)) => Some(player),
        _ => None,
    }
}
