//! Following a table.

use crate::protocol::{Aside, Code, Error, Event, Message, Reply, Resumed, Whereabouts};
use crate::referee::Input;
use crate::server::lobby::spectators::{Batch, Feed};
use crate::server::lobby::tables::TableHandle;
use crate::server::player::{Action, Destination, Outcome, Player};

pub struct Watch {
    pub table: TableHandle,
    pub feed: Feed,
}

/// Passes a table's events on, but for the watcher's own chat.
pub fn relay(batch: &Batch, player: &mut Player) {
    for message in batch.iter() {
        if !matches!(message, Message::Event(Event::Say(said)) if said.0.id == player.who.id) {
            player.relay(message);
        }
    }
}

impl Watch {
    pub fn play(&self, input: Input, player: &mut Player) -> Outcome {
        let table = self.table.clone();
        let look = async move { table.look().await.map_err(|_| closed()) };
        match input {
            Input::Say(text) | Input::Remark(text) => {
                if !self.feed.tell(Event::Say(Box::new((player.who.clone(), text.clone())))) {
                    return Err(closed());
                }
                player.reply(Reply::Say { text, heard: self.feed.has_company() })
            }
            Input::History => player.later(look, |player, snapshot| {
                player.reply(Reply::History(snapshot.view().cloned().map(Box::new)))
            }),
            // In script mode no account of the round was kept, so a person is told of it afresh.
            Input::Recap if player.is_person() => player
                .later(look, |player, snapshot| player.reply(Event::Recap(Box::new(snapshot)))),
            Input::Recap | Input::Enter => player.reply(Aside::Reminder),
            _ => Err(Code::NotNow.because("You are watching. /say TEXT talks, and /leave stops.")),
        }
    }

    /// Answers `/resume` with the table as it stands now, and a feed that goes on from there.
    pub fn resume(&self, player: &mut Player) -> Outcome {
        let table = self.table.clone();
        let watch = async move { Ok((table.watch().await.ok(), table)) };
        player.later(watch, |player, (found, table)| {
            let (name, registered) = (player.name().clone(), player.account.is_some());
            let reply =
                |whereabouts| Reply::Resume(Box::new(Resumed { name, registered, whereabouts }));
            let Some((snapshot, feed)) = found else {
                return player.reply(reply(Whereabouts::Lobby(None)));
            };
            let reply = reply(Whereabouts::Table(snapshot)).into();
            Ok(Action::from(Destination::Watch { table, feed, reply }))
        })
    }
}

fn closed() -> Error {
    Code::NotNow.because("That table has closed.")
}
