//! The computer in either seat, the ladder, hints and reviews.

use crate::support::{Host, Peer, Said};

async fn solo(host: &Host, options: &str) -> Peer {
    let mut peer = host.script().await;
    peer.ask(&format!("/play vs=computer {options}")).await.is("OK play");
    assert!(!peer.expect("EVENT paired opponent=computer").await.has("resume"));
    peer
}

/// Follows the hints to the end of the round, and returns its `over`.
async fn follow_hints(peer: &mut Peer) -> Said {
    loop {
        let hint = peer.ask("/hint").await;
        let turn = peer.ask(hint.is("OK hint").get("guess")).await;
        if turn.matches("OK guess solved=yes") || turn.matches("OK guess left=0") {
            return peer.expect("EVENT over").await;
        }
    }
}

#[tokio::test]
async fn the_computer_sets_in_every_game() {
    let host = Host::start().await;
    for options in ["word length=4", "mastermind length=4", "hangman length=10"] {
        let mut peer = solo(&host, options).await;
        peer.expect("EVENT start").await;
        follow_hints(&mut peer).await.is("EVENT over result=solved");
        peer.ask("/again").await.is("OK again");
        peer.expect("EVENT paired role=guesser").await;
    }
    host.script().await.ask("/play word vs=computer length=30").await.is("ERR bad-argument");
}

#[tokio::test]
async fn mastermind_asks_for_the_length_until_it_gets_one() {
    let host = Host::start().await;
    let mut peer = solo(&host, "mastermind").await;
    for bad in ["ROYG", "0", "/length 13"] {
        peer.expect("EVENT ask what=length").await;
        peer.ask(bad).await.is("ERR bad-argument");
    }
    peer.expect("EVENT ask what=length").await;
    peer.ask("5\nROY").await.is("OK length length=5");
    peer.expect("EVENT start length=5").await;
    peer.expect("ERR too-short").await;
}

#[tokio::test]
async fn the_computer_plays_its_whole_round_before_the_next_line_is_read() {
    let host = Host::start().await;
    for (game, secret) in [("word", "zqxj"), ("mastermind", "GOVG"), ("hangman", "Café au-lait")] {
        let mut peer = solo(&host, &format!("{game} role=setter")).await;
        peer.ask(&format!("{secret}\n/ping")).await.is("OK secret");
        peer.expect("EVENT start").await;
        let mut said = peer.next().await;
        while said.matches("EVENT guess") {
            assert!(said.has("candidates"));
            said = peer.next().await;
        }
        said.is("EVENT over");
        assert!(game == "hangman" || said.matches("EVENT over result=solved"));
        peer.expect("OK ping").await;
    }
    let mut peer = solo(&host, "hangman role=setter").await;
    peer.ask("кот").await.is("ERR unsupported");
    peer.ask("cat").await.is("OK secret");
}

#[tokio::test(start_paused = true)]
async fn people_see_the_computers_moves_at_a_pace_unless_they_press_enter() {
    let host = Host::in_memory(|_| ());
    let mut person = host.connect().await;
    person.send("2\n4\ngovg").await;
    person.text_until("1,296 candidates left").await;
    let first = tokio::time::Instant::now();
    person.text_until("candidates left").await;
    let second = tokio::time::Instant::now();
    assert!(second > first);
    person.send("").await;
    person.text_until("The computer solved it").await;
    assert_eq!(tokio::time::Instant::now(), second);
}

#[tokio::test]
async fn the_ladder_climbs_after_a_win_or_a_loss() {
    let host = Host::start().await;
    let mut peer = solo(&host, "ladder").await;
    peer.expect("EVENT start rung=1 wins=0 mask=___").await;
    peer.send("cat\n/again\n/leave\n/again\nalphabet\n/again").await;
    peer.skip_to("EVENT over result=solved secret=cat").await;
    peer.skip_to("EVENT start rung=2 wins=1").await;
    peer.skip_to("EVENT over result=abandoned secret=doggy").await;
    peer.skip_to("EVENT over result=solved secret=alphabet").await;
    peer.skip_to("EVENT start rung=4 wins=2").await;
}

#[tokio::test]
async fn the_ladder_has_a_top_and_starts_again_past_it() {
    let host = Host::start().await;
    let refusal = host.script().await.ask("/play rung=100000").await;
    let message = refusal.is("ERR bad-argument").get("message");
    let top: String = message.chars().filter(char::is_ascii_digit).collect();
    let mut peer = solo(&host, &format!("rung={top}")).await;
    peer.expect(&format!("EVENT start rung={top}")).await;
    peer.send("/leave\n/again").await;
    peer.skip_to("EVENT start").await.is("EVENT start rung=1 length=3");
}

#[tokio::test]
async fn a_hint_is_announced_and_a_review_points_out_a_contradiction() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("mastermind", "GOVG").await;
    setter.ask("/hint").await.is("ERR not-now");
    guesser.ask("/hint").await.is("OK hint candidates=1296");
    setter.expect(&format!("EVENT hint name={}", guesser.name)).await;
    guesser.ask("/review").await.is("ERR not-now");
    guesser.send("RRRR\nROYG\nGOVG").await;
    guesser.skip_to("EVENT over").await;
    setter.ask("/quit").await;
    guesser.expect("EVENT left").await;

    let (rows, reply) = guesser.list("/review").await;
    reply.is("OK review count=3");
    assert!(!rows[0].is("ROW review n=1 guess=RRRR before=1296 after=625").has("contradicts"));
    rows[1].is("ROW review n=2 before=625 contradicts=1");
    rows[2].is("ROW review n=3 after=1");
    assert_eq!(rows[0].get("best").len(), 4);
}

#[tokio::test]
async fn a_review_covers_the_first_hundred_guesses() {
    let host = Host::start().await;
    let (_setter, mut guesser) = host.round("mastermind", "GO").await;
    guesser.send(&("RR\n".repeat(100) + "GO")).await;
    guesser.skip_to("EVENT over").await;
    guesser.list("/review").await.1.is("OK review count=100 guesses=101");
}

#[tokio::test]
async fn a_drop_ends_a_round_against_the_computer() {
    let host = Host::start().await;
    drop(solo(&host, "hangman").await);
    host.script().await.ask_until("/status", "OK status connections=1 tables=0").await;
}
