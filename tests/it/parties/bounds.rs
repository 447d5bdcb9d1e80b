//! The bound on the guesses that a party holds.

use super::{Party, heard, table};
use crate::support::{Host, Peer};

/// The longest that the game takes.
const SECRET: &str = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";

fn long_guess() -> String {
    "𠀀".repeat(SECRET.len())
}

/// Guesses until one is refused, at most this often, and gives the number that were taken.
async fn guess_on(peer: &mut Peer, host: &mut Peer, most: usize) -> usize {
    for made in 0..most {
        peer.send(&long_guess()).await;
        let told = heard(peer).await;
        heard(host).await;
        if !told.contains("OK guess") {
            assert!(told.contains("ERR denied"), "{told}");
            return made;
        }
    }
    most
}

#[tokio::test(start_paused = true)]
async fn the_boards_of_those_who_have_left_make_room_and_their_marks_stay() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "word seconds=0", &["ann"]).await;
    let join = format!("/join {}", party.room);
    party.set(SECRET).await;
    let mut passers = Vec::new();
    for most in [900, 800, 800, 800, 800, 800, 800, 800] {
        let passer = passers.push_mut(server.script().await);
        passer.ask(&join).await.is("OK join");
        assert_eq!(guess_on(passer, &mut party.host, most).await, most);
        passer.ask("/leave").await.is("OK leave");
    }
    passers[0].ask(&join).await.is("OK join");
    passers[0].skip_to("EVENT finished result=abandoned guesses=900").await;
    passers[0].ask("/history").await.is("OK history count=0");
    passers[0].ask(SECRET).await.is("ERR not-now");
    party.guess(0, SECRET).await;
    party.host.skip_to("EVENT over solved=1 players=9").await;
}

#[tokio::test(start_paused = true)]
async fn greedy_guessers_are_stopped_and_the_others_keep_their_share() {
    let server = Host::in_memory(|_| ());
    let names = ["ann", "bob", "g1", "g2", "g3", "g4", "g5", "g6", "g7"];
    let mut party = Party::gather(&server, "word seconds=0", &names).await;
    party.set(SECRET).await;
    party.guess(1, &long_guess()).await;
    party.guests.remove(1);
    let mut made = Vec::new();
    for greedy in &mut party.guests[1..] {
        made.push(guess_on(greedy, &mut party.host, 999).await);
    }
    assert!(made[0] == 999 && (50..999).contains(&made[6]), "{made:?}");

    let mut bob = server.script().await;
    let (rows, _) = bob.list(&format!("/resume {}", party.tokens[2])).await;
    rows[0].is("ROW history n=1");
    assert_eq!(guess_on(&mut party.guests[0], &mut party.host, 50).await, 50);
    party.guess(0, SECRET).await;
    party.host.send("/skip").await;
    assert_eq!(table(&mut party.host, "/standings", &["name", "solved"]).await[0], "ann 1");

    party.set(SECRET).await;
    assert_eq!(guess_on(&mut party.guests[7], &mut party.host, 1).await, 1);
}
