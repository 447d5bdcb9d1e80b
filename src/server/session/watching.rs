//! Following a table.

use crate::locale::t;
use crate::protocol::{Code, Error, Event, Guidance, Message, Page, Reply, Snapshot, Whereabouts};
use crate::referee::{Input, PartyInput};
use crate::server::lobby::handle::{TableHandle, Visit};
use crate::server::lobby::spectators::{Batch, Feed};
use crate::server::player::{Action, Destination, LastParty, Outcome, Player};

pub struct Watch {
    pub table: TableHandle,
    pub feed: Feed,
}

/// Passes a table's events on, but for the watcher's own chat. Tells whether the table is still open.
pub fn pass_on(batch: &Batch, player: &mut Player) -> bool {
    for message in batch.iter() {
        match message {
            Message::Event(Event::Say(said)) if said.0.id == player.who.id => {}
            Message::Event(Event::Closed(Some(last))) => {
                player.keep_closed_table(|| last.clone());
                player.send_shared(message);
                return false;
            }
            Message::Event(Event::Ended(id, cause, _)) => {
                let party = LastParty { id: *id, cause: *cause, key: None, own: None };
                player.recent().party = Some(Box::new(party));
                player.send_shared(message);
            }
            _ => player.send_shared(message),
        }
    }
    true
}

impl Watch {
    pub fn play(&self, input: Input, player: &mut Player) -> Outcome {
        let table = self.table.clone();
        let look = async move { table.ask(Visit::Look).await.ok_or_else(closed) };
        match input {
            Input::Say(text) | Input::Remark(text, _) => {
                let (table, who, heard) =
                    (self.table.clone(), player.who.clone(), self.feed.has_company());
                let visit = |reply| Visit::Say(Box::new((who, text)), reply);
                let say = async move { table.ask(visit).await.ok_or_else(closed)? };
                player.later(say, move |player, text| player.reply(Reply::Say { text, heard }))
            }
            Input::History => player.later(look, |player, snapshot| {
                player.reply(Reply::History(snapshot.view().cloned().map(Box::new)))
            }),
            // In script mode no account of the round was kept, so a person is told of it afresh.
            Input::Recap if player.is_person() => {
                player.later(look, |player, snapshot| player.reply(Event::Recap(snapshot)))
            }
            Input::Enter => player.later(look, |player, snapshot| match snapshot {
                Snapshot::Party(_) => player.reply(Event::Recap(snapshot)),
                Snapshot::Pair(_) => player.reply(Guidance::Reminder),
            }),
            Input::Recap => player.reply(Guidance::Reminder),
            Input::Party(input) if let PartyInput::Standings(page) = *input => {
                let table = self.table.clone();
                let visit = move |reply| Visit::Standings(page, reply);
                let ask = async move { table.ask(visit).await.flatten().ok_or_else(no_party) };
                player.later(ask, Player::reply)
            }
            Input::Party(input) if let PartyInput::Players(page) = *input => {
                player.later(look, move |player, snapshot| {
                    let Snapshot::Party(party) = snapshot else { return Err(no_party()) };
                    let members = party.members.into_iter();
                    player.reply(Reply::Players(Page::of(members, party.players, page, |one| one)))
                })
            }
            Input::Secret(_) => player.later(look, |_, snapshot| match snapshot {
                Snapshot::Party(_) => Err(Error::only_host()),
                Snapshot::Pair(_) => Err(only_watching()),
            }),
            _ => Err(only_watching()),
        }
    }

    /// Answers `/resume` with the table as it stands now, and a feed that goes on from there.
    pub fn resume(&self, player: &mut Player) -> Outcome {
        let table = self.table.clone();
        let watch = async move { Ok((table.ask(Visit::Watch).await, table)) };
        player.later(watch, |player, (found, table)| {
            let (name, registered) = (player.name().clone(), player.account.is_some());
            let Some((snapshot, feed)) = found else {
                player.clear_screen();
                player.send(Reply::resume(name, registered, Whereabouts::Lobby(None)));
                player.catch_up();
                return Ok(Action::Nothing);
            };
            let reply = Reply::resume(name, registered, Whereabouts::Table(snapshot));
            Ok(Action::from(Destination::Watch { table, feed, reply }))
        })
    }
}

fn closed() -> Error {
    Code::NotNow.because(t!("table-has-closed"))
}

fn no_party() -> Error {
    Code::NotNow.because(t!("watching-no-party"))
}

fn only_watching() -> Error {
    Code::NotNow.because(t!("only-watching"))
}
