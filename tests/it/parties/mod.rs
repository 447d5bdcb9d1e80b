//! Parties, over sockets and on a paused clock.

mod bounds;
mod fairness;
mod joining;
mod people;
mod playing;
mod results;

use crate::support::{Host, Peer};

/// A host and guessers, who have read all that they were told so far.
struct Party {
    host: Peer,
    guests: Vec<Peer>,
    room: String,
    /// The host's token, and then the guests'.
    tokens: Vec<String>,
}

impl Party {
    async fn gather(server: &Host, options: &str, names: &[&str]) -> Party {
        let mut host = server.script().await;
        let opened = host.ask(&format!("/host {options}")).await;
        let (room, token) = (opened.is("OK host").get("room"), opened.get("resume"));
        let mut party =
            Party { host, guests: Vec::new(), room: room.into(), tokens: vec![token.into()] };
        for name in names {
            let mut guest = server.named(name).await;
            let joined = guest.ask(&format!("/join {room}")).await;
            party.tokens.push(joined.is("OK join").get("resume").into());
            party.guests.push(guest);
        }
        party.catch_up().await;
        party
    }

    async fn set(&mut self, secret: &str) {
        self.host.send(&format!("/secret {secret}")).await;
        self.host.skip_to("OK secret").await;
        self.catch_up().await;
    }

    /// A guess, once it has been answered.
    async fn guess(&mut self, guest: usize, guess: &str) {
        self.guests[guest].send(guess).await;
        self.guests[guest].skip_to("OK guess").await;
    }

    async fn catch_up(&mut self) {
        for peer in [&mut self.host].into_iter().chain(&mut self.guests) {
            heard(peer).await;
        }
    }

    /// Ends it, and gives the ID of its results.
    async fn end(&mut self) -> String {
        self.host.send("/end").await;
        self.host.skip_to("EVENT ended").await.get("party").to_owned()
    }
}

/// All that a script has been sent and has not read.
async fn heard(peer: &mut Peer) -> String {
    peer.send("/ping").await;
    peer.text_until("OK ping").await
}

/// The rows of a list, each as the values of these keys.
async fn table(peer: &mut Peer, line: &str, keys: &[&str]) -> Vec<String> {
    heard(peer).await;
    let (rows, _) = peer.list(line).await;
    rows.iter()
        .map(|row| keys.iter().map(|key| row.get(key)).collect::<Vec<_>>().join(" "))
        .collect()
}
