//! Tables of two, and games against the computer.

use tokio::time::Instant;

use super::{Site, pass, token};
use crate::support::{ADMIN_PASSWORD, Peer, pair, set};

/// Ann has set `cat`, and bob has guessed `cow`. Also gives the token of bob's round.
async fn round(site: &Site) -> (Peer, Peer, String) {
    let (mut ann, mut bob) = (site.host.named("ann").await, site.host.named("bob").await);
    let paired = pair(&mut ann, &mut bob, "word").await.1;
    set(&mut ann, &mut bob, "cat").await;
    bob.ask("cow").await.is("OK guess");
    (ann, bob, paired.get("resume").to_owned())
}

#[tokio::test(start_paused = true)]
async fn a_round_goes_on_and_its_clock_waits_for_both_players() {
    let site = Site::open().await;
    let (ann, bob, _) = round(&site).await;
    pass(100).await;
    let site = site.restart().await;
    let (ann, bob) = (token(ann).await, token(bob).await);
    site.host.script().await.ask("/name bob").await.is("ERR taken");

    pass(50).await;
    let (mut bob, rows, reply) = site.resume(&bob).await;
    rows[0].is("ROW history n=1 guess=cow exact=1");
    reply.is("OK resume name=bob table=1 role=guesser opponent=ann remaining=200 paused=yes");
    assert!(!reply.has("secret"));
    bob.expect("EVENT away name=ann seconds=250").await;
    pass(240).await;
    site.host.script().await.list("/watch 1").await.1.is("OK watch remaining=200 paused=yes");

    let (_ann, _, reply) = site.resume(&ann).await;
    reply.is("OK resume name=ann secret=cat remaining=200");
    bob.expect("EVENT back name=ann").await;
    bob.expect("EVENT unpaused remaining=200").await;
    let since = Instant::now();
    bob.expect("EVENT warning seconds=30").await;
    bob.expect("EVENT over result=timeout guesses=1").await;
    assert_eq!(since.elapsed().as_secs(), 200);
}

#[tokio::test(start_paused = true)]
async fn a_player_is_waited_for_five_minutes_and_no_longer() {
    let site = Site::open().await;
    let (ann, bob, _) = round(&site).await;
    let (site, started) = (site.restart().await, Instant::now());
    let (mut ann, ..) = site.resume(&token(ann).await).await;
    ann.skip_to("EVENT over cause=dropped by=bob setter_wins=1").await;
    assert_eq!(started.elapsed().as_secs(), 300);
    site.resume(&token(bob).await).await.2.is("ERR not-found");
}

#[tokio::test(start_paused = true)]
async fn nothing_is_left_of_a_match_that_no_one_comes_back_to() {
    let site = Site::open().await;
    let _players = round(&site).await;
    let site = site.restart().await;
    pass(301).await;
    let mut ann = site.host.named("ann").await;
    ann.ask("/status").await.is("OK status connections=1 tables=0");
    ann.list("/who").await.1.is("OK who total=1");
    assert_eq!(Site::at(site.stop().await).await.1, 0);
}

#[tokio::test(start_paused = true)]
async fn who_was_away_comes_back_with_the_token_that_they_had_even_after_two_restarts() {
    let site = Site::open().await;
    let (mut ann, bob, of_round) = round(&site).await;
    drop(bob);
    ann.skip_to("EVENT away").await;
    let site = site.restart().await.restart().await;
    let (mut bob, _, reply) = site.resume(&of_round).await;
    reply.is(&format!("OK resume name=bob remaining=300 resume={of_round}"));
    bob.send("cat").await;
    bob.skip_to("EVENT over result=solved").await;
    site.resume(&token(ann).await).await.2.is("OK resume state=over guesses=2");
}

#[tokio::test(start_paused = true)]
async fn between_rounds_the_score_a_rematch_and_a_mute_are_kept() {
    let site = Site::open().await;
    let (mut ann, mut bob, _) = round(&site).await;
    bob.send("cat\n/mute ann\n/again\n/keep").await;
    let kept = bob.skip_to("OK keep").await;
    ann.skip_to("EVENT again").await;
    let site = site.restart().await;
    assert_eq!(token(bob).await, kept.get("token"));

    let (mut bob, _, reply) = site.resume(kept.get("token")).await;
    reply.is("OK resume state=over result=solved secret=cat guesser_wins=1 again=you");
    let (mut ann, ..) = site.resume(&token(ann).await).await;
    ann.ask("/status").await.is("OK status tables=0");
    ann.send("/say hello\n/again").await;
    bob.skip_to("EVENT back").await;
    bob.expect("EVENT paired role=setter").await;
    site.host.pair("hangman").await.0.list("/tables").await.0[1].is("ROW tables table=2");
}

#[tokio::test(start_paused = true)]
async fn a_proposal_and_a_chosen_clock_are_kept() {
    let site = Site::open().await;
    let (mut ann, mut bob, _) = round(&site).await;
    bob.send("cat\n/again tiles hard seconds=40").await;
    bob.skip_to("OK again").await;
    ann.skip_to("EVENT again").await;
    let site = site.restart().await;
    let (mut ann, _, reply) = site.resume(&token(ann).await).await;
    assert_eq!(reply.get("proposal"), "tiles guesses=6 seconds=40 hard");
    let (bob, ..) = site.resume(&token(bob).await).await;
    ann.send("/again").await;
    ann.skip_to("EVENT paired game=tiles hard=yes seconds=40").await;

    let site = site.restart().await;
    site.resume(&token(bob).await).await.2.is("OK resume game=tiles seconds=40");
}

#[tokio::test(start_paused = true)]
async fn a_duel_is_rated_on_both_its_rounds_and_signing_in_gets_a_seat_back() {
    let site = Site::open().await;
    let (mut ann, mut bob) = (site.host.registered("ann").await, site.host.registered("bob").await);
    pair(&mut ann, &mut bob, "mastermind rated").await;
    set(&mut ann, &mut bob, "ROYG").await;
    bob.send("RRRR\nROYG\nBBBB").await;
    bob.skip_to("OK secret").await;
    ann.skip_to("EVENT start").await;
    let site = site.restart().await;

    let (_bob, _, reply) = site.resume(&token(bob).await).await;
    reply.is("OK resume name=bob registered=yes rated=yes round=2 secret=BBBB");
    let mut ann = site.host.script().await;
    ann.send("/login ann correct horse\nBBBB").await;
    ann.skip_to("EVENT rated winner=ann").await;
    let (rows, _) = ann.list("/games").await;
    rows[1].is("ROW games result=solved guesses=2 setter=ann rated=yes");
}

#[tokio::test(start_paused = true)]
async fn the_computer_goes_on_from_wherever_it_was() {
    let cases = [
        ("/play mastermind vs=computer", "ask=length", "3", "EVENT start length=3"),
        (
            "/play mastermind vs=computer role=setter",
            "started=no",
            "ROYG",
            "EVENT over result=solved",
        ),
        ("/play ladder rung=3\nz", "ladder=yes rung=3", "q", "OK guess n=2"),
        ("/daily hangman\nz", "started=yes", "/hint", "ERR denied"),
    ];
    for (lines, keys, line, then) in cases {
        let site = Site::open().await;
        let mut ann = site.host.script().await;
        ann.send(&format!("{lines}\n/ping")).await;
        ann.skip_to("OK ping").await;
        let site = site.restart().await;
        let (mut ann, _, reply) = site.resume(&token(ann).await).await;
        reply.is(&format!("OK resume name=guest1 state=playing opponent=computer {keys}"));
        let watched = site.host.script().await.list("/watch 1").await.1;
        assert_eq!(watched.matches("ERR not-found"), lines.starts_with("/daily"));
        ann.send(line).await;
        ann.skip_to(then).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_table_keeps_its_word_list() {
    let site = Site::open().await;
    let mut ann = site.host.script().await;
    ann.send(&format!("/admin {ADMIN_PASSWORD}\n/list zoo\n/add quokka\n/endadmin")).await;
    ann.send("/play hangman vs=computer list=zoo").await;
    ann.skip_to("EVENT start").await;
    let site = site.restart().await;
    let (mut ann, _, reply) = site.resume(&token(ann).await).await;
    reply.is("OK resume list=zoo");
    ann.send("/leave\n/again\nquokka").await;
    ann.skip_to("EVENT over result=solved").await;
}

#[tokio::test(start_paused = true)]
async fn a_person_is_told_what_to_type_and_the_computer_guesses_on() {
    let site = Site::open().await;
    let mut ann = site.host.person("ann").await;
    ann.send("/play mastermind vs=computer role=setter\nGOVG").await;
    ann.sees("the computer guesses").await;
    let site = site.restart().await;
    let goodbye = ann.sees("  /resume ").await;
    let code = goodbye.shows("your game is saved").lacks("GOVG").after("type: /resume ");
    let mut ann = site.host.connect().await;
    ann.send(&format!("/resume {code}")).await;
    ann.sees("The secret was GOVG").await.in_order(&["Welcome back, ann", "solved it"]);
}

#[tokio::test(start_paused = true)]
async fn who_has_no_seat_gets_a_plain_goodbye() {
    let site = Site::open().await;
    let _players = round(&site).await;
    let (mut waiter, mut watcher) = (site.host.script().await, site.host.script().await);
    waiter.ask("/play word").await.is("OK play");
    watcher.list("/watch 1").await.1.is("OK watch");
    site.stop().await;
    for mut peer in [waiter, watcher] {
        let rest = peer.text_to_end().await;
        assert!(rest.contains("BYE shutdown"), "{rest}");
        assert!(!rest.contains("resume=") && !rest.contains("cat"), "{rest}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_account_that_is_reset_while_the_server_is_down_loses_its_saved_seat() {
    let site = Site::open().await;
    let mut players = Vec::new();
    for name in ["ann", "bob"] {
        let mut player = site.host.registered(name).await;
        player.ask("/play word vs=computer role=setter").await.is("OK play");
        players.push(player);
    }
    let dir = site.stop().await;
    let mut reset = crate::support::tableturn();
    reset.args(["accounts", "reset", "ann", "--data-dir"]).arg(dir.path());
    assert!(reset.as_std_mut().output().unwrap().status.success());
    let site = Site::at(dir).await.0;
    for (player, reply) in players.into_iter().zip(["ERR not-found", "OK resume registered=yes"]) {
        site.resume(&token(player).await).await.2.is(reply);
    }
}

#[tokio::test(start_paused = true)]
async fn a_script_that_is_absent_over_two_restarts_keeps_its_token() {
    let site = Site::open().await;
    let (setter, guesser) = site.host.round("word", "cat").await;
    let site = site.restart().await;
    let (_, absent) = (token(setter).await, token(guesser).await);
    let site = site.restart().await;
    let (mut guesser, _, reply) = site.resume(&absent).await;
    reply.is("OK resume role=guesser");
    guesser.send("cat").await;
    guesser.skip_to("OK guess solved=yes").await;
}
