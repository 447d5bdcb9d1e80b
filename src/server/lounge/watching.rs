//! Following a table from its gallery.

use std::task::{Context, Poll, ready};

use tokio::sync::oneshot;

use crate::protocol::{Aside, Code, Error, Event, Message, Move, Reply, Row, Snapshot};
use crate::server::gallery::Feed;
use crate::server::lobby::{TableHandle, TableMail};
use crate::server::player::{Done, Player};

pub struct Watching {
    pub table: TableHandle,
    pub feed: Feed,
}

impl Watching {
    /// Passes one batch of events on. Ready with `false` once the gallery has closed.
    pub fn poll_feed(&mut self, player: &mut Player, cx: &mut Context<'_>) -> Poll<bool> {
        let Some(batch) = ready!(self.feed.batches.poll_recv(cx)) else {
            return Poll::Ready(false);
        };
        let id = player.member.who.id;
        let is_echo = |message: &&Message| matches!(message, Message::Event(Event::Say(said)) if said.0.id == id);
        batch.iter().filter(|message| !is_echo(message)).for_each(|message| player.relay(message));
        Poll::Ready(true)
    }

    pub fn play(&self, play: Move, player: &mut Player) -> Result<(), Error> {
        match play {
            Move::Say(text) => {
                if !self.feed.tell(Event::Say(Box::new((player.member.speak()?, text.clone())))) {
                    return Err(closed());
                }
                player.send(Reply::Say(text));
            }
            Move::History => {
                let snapshot = self.look();
                player.defer(async move {
                    let view = snapshot.await?.started.map(|(_, view)| view);
                    let count = view.as_ref().map_or(0, |view| view.guesses());
                    let rows = view.into_iter().flat_map(Row::history);
                    Ok(Done::List(Box::new(rows), Reply::History { count }))
                });
            }
            _ => {
                return Err(
                    Code::NotNow.because("You are watching. /say TEXT talks, and /leave stops.")
                );
            }
        }
        Ok(())
    }

    /// Tells a person of the round afresh, since in script mode no account of it was kept.
    pub fn recap(&self, player: &mut Player) {
        if !player.connection.is_script() {
            let snapshot = self.look();
            player.defer(async move {
                let recap = snapshot.await.map(|snapshot| Event::Recap(snapshot).into());
                Ok(Done::Say(recap.unwrap_or(Aside::Reminder.into())))
            });
        }
    }

    fn look(&self) -> impl Future<Output = Result<Box<Snapshot>, Error>> + use<> {
        let (reply, snapshot) = oneshot::channel();
        // If the table has closed, the reply is dropped, which the wait below finds.
        let _ = self.table.unbounded_send(TableMail::Look(reply));
        async { snapshot.await.map_err(|_| closed()) }
    }
}

fn closed() -> Error {
    Code::NotNow.because("That table has closed.")
}
