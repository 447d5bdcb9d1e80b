//! Friends who stay at one table: other games, a clock of their own, and a replaced secret.

use std::time::Duration;

use tokio::time::Instant;

use crate::support::{Host, Peer, pair, set};

/// Two scripts whose first round has been solved.
async fn after_a_round(host: &Host, options: &str) -> (Peer, Peer) {
    let (mut setter, mut guesser) = host.round(options, "cat").await;
    guesser.ask("cat").await.is("OK guess solved=yes");
    for peer in [&mut setter, &mut guesser] {
        peer.skip_to("EVENT over").await;
    }
    (setter, guesser)
}

#[tokio::test]
async fn another_game_keeps_the_table_the_score_and_the_watchers() {
    let host = Host::start().await;
    let (mut ann, mut bob) = after_a_round(&host, "word").await;
    let mut watcher = host.script().await;
    watcher.list("/watch 1").await.1.is("OK watch game=word");

    let reply = ann.ask("/again MasterMind length=3 seconds=45").await;
    assert_eq!(reply.get("proposal"), "mastermind length=3 seconds=45");
    bob.expect("EVENT again game=mastermind length=3 clock=45").await;
    // Asking twice neither takes the proposal back nor repeats it.
    assert!(ann.ask("/again").await.has("proposal"));
    bob.ask("/again").await.is("OK again");
    bob.expect("EVENT paired table=1 game=mastermind length=3 seconds=45 role=setter").await;
    ann.expect("EVENT paired table=1 game=mastermind role=guesser").await;
    watcher.expect("EVENT seated table=1 game=mastermind").await;
    ann.list("/tables").await.0[0].is("ROW tables table=1 game=mastermind");

    set(&mut bob, &mut ann, "RGB").await;
    ann.ask("RGB").await.is("OK guess solved=yes");
    ann.expect("EVENT over setter_wins=1 guesser_wins=1").await;
    let changed = ann.ask("/again guesses=8").await;
    assert_eq!(changed.get("proposal"), "mastermind length=3 guesses=8 seconds=45");
    assert_eq!(ann.ask("/again bulls").await.get("proposal"), "bulls seconds=45");
}

#[tokio::test]
async fn a_proposal_is_answered_by_another_or_by_the_same() {
    let host = Host::start().await;
    let (mut ann, mut bob) = after_a_round(&host, "word").await;
    ann.ask("/again tiles role=setter").await.is("OK again");
    bob.expect("EVENT again game=tiles role=guesser").await;
    bob.ask("/again tiles role=setter").await.is("OK again");
    ann.expect("EVENT again game=tiles role=guesser").await;
    ann.ask("/again bulls").await.is("OK again");
    bob.expect("EVENT again game=bulls").await;
    bob.ask("/again bulls").await.is("OK again");
    ann.expect("EVENT paired game=bulls role=guesser").await;
}

#[tokio::test]
async fn a_proposal_that_cannot_be_played_names_its_cause_and_changes_nothing() {
    let host = Host::start().await;
    let (mut ann, mut bob) = after_a_round(&host, "word").await;
    ann.ask("/again hangman role=setter").await.is("OK again");
    bob.expect("EVENT again").await;
    for (options, id) in [
        ("chess", "unknown-option"),
        ("tiles length=99", "bad-number"),
        ("hard", "option-of-other-game"),
        ("vs=computer", "again-keeps-table"),
        ("room=other", "again-keeps-table"),
        ("list=missing", "list-not-found"),
        ("rated", "rated-needs-both"),
        ("rated seconds=10", "seconds-in-duel"),
    ] {
        assert_eq!(bob.ask(&format!("/again {options}")).await.get("id"), id);
    }
    bob.ask("/again").await.is("OK again");
    ann.expect("EVENT paired table=1 game=hangman role=setter").await;
    ann.ask("/again tiles").await.is("ERR not-now id=round-not-over");
}

#[tokio::test]
async fn the_computer_agrees_at_once() {
    let host = Host::start().await;
    let mut ann = host.script().await;
    ann.send("/play ladder\ncat").await;
    ann.skip_to("EVENT over").await;
    ann.ask("/again lenient").await.is("OK again");
    ann.expect("EVENT paired table=1 ladder=yes lenient=yes").await;
    ann.expect("EVENT start rung=2").await;
    ann.send("/leave").await;
    ann.skip_to("EVENT over").await;
    ann.ask("/again seconds=5").await.is("ERR bad-argument id=seconds-with-computer");
    ann.ask("/again word vs=person").await.is("ERR bad-argument id=again-keeps-table");
    ann.ask("/again bulls role=setter").await.is("OK again");
    let paired = ann.expect("EVENT paired table=1 game=bulls role=setter opponent=computer").await;
    assert!(!paired.has("ladder"));
}

#[tokio::test]
async fn friends_who_are_signed_in_can_go_on_to_a_duel() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (host.registered("ann").await, host.registered("bob").await);
    pair(&mut ann, &mut bob, "word room=evening seconds=0").await;
    ann.send("/leave\n/again bulls rated").await;
    bob.skip_to("EVENT again game=bulls rated=yes").await;
    bob.send("/again").await;
    bob.skip_to("EVENT paired rated=yes round=1 seconds=300").await;
}

#[tokio::test(start_paused = true)]
async fn a_room_and_a_challenge_choose_their_clock_and_strangers_cannot() {
    let host = Host::in_memory(|_| {});
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    ann.ask("/play seconds=10").await.is("ERR bad-argument id=seconds-needs-friend");
    ann.ask("/play room=evening seconds=10").await.is("OK play");
    assert!(bob.ask("/play room=evening").await.get("message").contains("seconds=10"));
    let began = Instant::now();
    bob.expect("EVENT paired seconds=10").await;
    bob.expect("EVENT over result=timeout").await;
    assert_eq!(began.elapsed().as_secs(), 10);

    ann.send("/challenge bob seconds=0").await;
    bob.skip_to("EVENT challenge from=ann clock=0").await;
    bob.send("/accept").await;
    assert!(!bob.skip_to("EVENT paired").await.has("seconds"));
}

#[tokio::test]
async fn a_secret_can_be_replaced_until_the_first_guess() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("word", "fireblal").await;
    guesser.ask("/secret mine").await.is("ERR not-now");
    setter.ask("/secret r2d2").await.is("ERR bad-letters");
    setter.ask("/secret fire").await.is("OK secret length=4");
    for peer in [&mut setter, &mut guesser] {
        assert!(!peer.expect("EVENT start length=4 replaced=yes").await.has("secret"));
    }
    guesser.ask("fine").await.is("OK guess n=1 exact=3");
    setter.expect("EVENT guess").await;
    setter.ask("/secret fine").await.is("ERR not-now id=too-late-to-replace");
}

#[tokio::test(start_paused = true)]
async fn replacing_a_secret_gains_no_time_and_cannot_take_the_last_of_it() {
    let host = Host::in_memory(|config| config.turn_time = Duration::from_secs(100));
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    let began = Instant::now();
    tokio::time::advance(Duration::from_secs(50)).await;
    setter.ask("/secret dog").await.is("OK secret");
    guesser.skip_to("EVENT warning").await;
    setter.send("/secret horse").await;
    setter.skip_to("ERR not-now id=too-late-to-replace").await;
    guesser.expect("EVENT over result=timeout secret=dog").await;
    assert_eq!(began.elapsed().as_secs(), 100);
}

#[tokio::test]
async fn people_go_from_game_to_game_by_what_they_are_shown() {
    let host = Host::start().await;
    let (mut ann, mut bob) = host.people("word").await;
    ann.types("cta").await.shows("/secret TEXT replaces");
    ann.types("/secret cat").await;
    bob.sees("has replaced the secret").await;
    bob.types("cat").await.shows("mastermind, hangman, tiles or bulls");
    bob.types("Mastermind?").await.shows("You have proposed mastermind");
    ann.sees("proposes mastermind. Press Enter").await;
    ann.types("").await.shows("Table 1: mastermind");
    bob.types("rgby").await;
    ann.types("rgby").await.shows("You solved it");
    ann.types("/menu\n4").await.shows("You have proposed tiles");
    bob.sees("proposes tiles").await;
    bob.types("y").await.shows("Table 1: tiles");
}

#[tokio::test(start_paused = true)]
async fn proposals_and_replacements_count_as_chat_does() {
    let host = Host::in_memory(|_| {});
    let (proposer, _other) = after_a_round(&host, "word").await;
    let (setter, _guesser) = host.round("word", "cat").await;
    for (mut pest, line) in [(proposer, "/again bulls"), (setter, "/secret dog")] {
        pest.send(&[line; 25].join("\n")).await;
        pest.skip_to("ERR slow-down id=chat-too-fast").await;
    }
}
