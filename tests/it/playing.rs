//! Whole matches between two scripts.

use proptest::prelude::*;
use tableturn::game::{Game, Round, Rules};

use crate::support::{Host, pair, set};

#[tokio::test]
async fn a_word_round_and_its_rematch() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.pair("word").await;
    guesser.ask("early").await.is("ERR not-now");
    setter.ask("fire ball").await.is("ERR bad-letters");
    setter.ask("/secret FireBall").await.is("OK secret length=8");
    setter.expect("EVENT start game=word length=8").await;
    guesser.expect("EVENT start game=word length=8").await;

    setter.ask("fireball").await.is("ERR not-now");
    guesser.ask("fire").await.is("ERR too-short");
    guesser.ask("/GUESS Factions").await.is("OK guess n=1 guess=factions exact=1 solved=no");
    setter.expect("EVENT guess n=1 guess=factions exact=1 solved=no").await;
    guesser.ask("fireball").await.is("OK guess n=2 exact=8 solved=yes");
    setter.expect("EVENT guess n=2 solved=yes").await;
    for peer in [&mut setter, &mut guesser] {
        peer.expect("EVENT over result=solved guesses=2 secret=fireball guesser_wins=1").await;
        let (rows, reply) = peer.list("/history").await;
        rows[0].is("ROW history n=1 guess=factions exact=1");
        reply.is("OK history count=2");
    }

    guesser.ask("again").await.is("OK again");
    setter.expect("EVENT again").await;
    setter.ask("/again").await.is("OK again");
    setter.expect("EVENT paired role=guesser").await;
    guesser.expect("EVENT paired role=setter").await;
    setter.list("/history").await.1.is("OK history count=0");
    set(&mut guesser, &mut setter, "quit").await;
    setter.ask("help").await.is("OK guess n=1 exact=0");
    setter.ask("quit").await.is("OK guess solved=yes");
    setter.expect("EVENT over setter_wins=1 guesser_wins=1").await;
}

#[tokio::test]
async fn mastermind_and_hangman_carry_their_keys() {
    let host = Host::start().await;
    let (_setter, mut guesser) = host.round("mastermind guesses=2", "g o v g").await;
    guesser.ask("vvog").await.is("OK guess guess=VVOG exact=1 misplaced=2");
    guesser.ask("BJJC").await.is("ERR bad-letters");
    guesser.ask("vvog").await.is("OK guess n=2");
    guesser.expect("EVENT over result=lost guesses=2 secret=GOVG").await;

    let (mut setter, mut guesser) = host.pair("hangman lenient").await;
    setter.ask("It's café").await.is("OK secret length=9");
    guesser.expect(r#"EVENT start length=9 mask="__'_ ____" left=13"#).await;
    guesser.ask("E").await.is(r#"OK guess hit=yes mask="__'_ ___é" found=e missed="" figure="""#);
    guesser.ask("z").await.is("OK guess hit=no missed=z misses=1 left=12 figure=┳");
    for (line, code) in [("z", "ERR repeat"), ("7", "ERR bad-letters"), ("ab", "ERR one-letter")] {
        guesser.ask(line).await.is(code);
    }
    guesser.ask("it’s cafe").await.is("OK guess n=3 solved=yes");
    guesser.expect(r#"EVENT over secret="It's café""#).await;
}

#[tokio::test]
async fn the_server_draws_a_secret_on_request() {
    let host = Host::start().await;
    for (options, length) in [("word length=5", 5), ("mastermind", 4), ("hangman length=9", 9)] {
        let (mut setter, mut guesser) = host.pair(options).await;
        let drawn = setter.ask("/random").await;
        guesser.expect(&format!("EVENT start length={length}")).await;
        guesser.ask(drawn.get("secret")).await.is("OK guess solved=yes");
    }
    let (mut setter, _guesser) = host.pair("word length=30").await;
    setter.ask("/random").await.is("ERR bad-argument");
}

#[tokio::test]
async fn the_server_limit_on_guesses_ends_a_round() {
    let host = Host::start_with(|config| config.max_guesses = 1).await;
    for (options, paired) in
        [("word", "EVENT paired"), ("word guesses=5", "EVENT paired guesses=1")]
    {
        let (mut setter, mut guesser) = (host.script().await, host.script().await);
        pair(&mut setter, &mut guesser, options).await.1.is(paired);
        set(&mut setter, &mut guesser, "cat").await;
        guesser.ask("dog").await.is("OK guess");
        guesser.expect("EVENT over result=lost guesses=1").await;
    }
}

#[tokio::test]
async fn players_are_paired_in_order_where_their_terms_agree() {
    let host = Host::start().await;
    let mut waiting = Vec::new();
    let apart = ["hangman", "length=4", "accents=strict", "room=a", "role=guesser", "role=guesser"];
    for options in apart {
        let mut peer = host.script().await;
        peer.ask(&format!("/play {options}")).await.is("OK play");
        waiting.push(peer);
    }
    waiting[0].ask("/status").await.is("OK status connections=6 waiting=6 tables=0");

    let mut newcomer = host.script().await;
    newcomer.ask("/play").await.is("OK play game=word");
    newcomer.expect(&format!("EVENT paired role=setter opponent={}", waiting[4].name)).await;
    newcomer.ask("/status").await.is("OK status waiting=5 tables=1");

    let mut friend = host.script().await;
    friend.ask("/play mastermind guesses=3 ROOM=A role=setter").await.is("OK play game=word");
    assert!(!friend.expect("EVENT paired game=word role=setter").await.has("guesses"));
}

#[tokio::test]
async fn a_new_play_replaces_the_wait_and_leave_ends_it() {
    let host = Host::start().await;
    let mut peer = host.script().await;
    peer.ask("/leave").await.is("ERR not-now");
    peer.ask("/play").await.is("OK play");
    peer.ask("/play").await.is("OK play");
    peer.ask("/status").await.is("OK status waiting=1 tables=0");
    peer.ask("/leave").await.is("OK leave");
    peer.ask("/status").await.is("OK status waiting=0");
}

#[tokio::test]
async fn leaving_and_quitting_end_the_round() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    guesser.ask("/play").await.is("ERR not-now");
    guesser.ask("/leave").await.is("OK leave");
    guesser.expect("EVENT over result=abandoned guesses=0 secret=cat").await;
    setter.expect("EVENT over result=abandoned").await;
    guesser.ask("/watch 99").await.is("ERR not-found");
    setter.expect_nothing().await;
    guesser.ask("/play hangman").await.is("OK play");
    setter.expect("EVENT left").await;
    setter.ask("/again").await.is("ERR not-now");
    setter.list("/history").await.1.is("OK history count=0");

    setter.ask("/play hangman").await.is("OK play");
    setter.expect("EVENT paired").await;
    setter.ask("/quit").await.is("OK quit");
    setter.expect("BYE quit").await;
    setter.expect_end().await;
    assert!(!guesser.skip_to("EVENT over result=abandoned").await.has("secret"));
}

#[tokio::test]
async fn lines_sent_at_once_are_answered_in_order_after_a_half_close() {
    let host = Host::start().await;
    let mut guesser = host.script().await;
    guesser.ask("/play role=guesser").await.is("OK play");
    let mut setter = host.script().await;
    setter.send_bytes(b"\r\n/play\r\n\n  cat \r\0/nonsense\r/ping").await;
    setter.half_close().await;
    let expected =
        ["OK play", "EVENT paired", "OK secret", "EVENT start", "ERR unknown-command", "OK ping"];
    for pattern in expected {
        setter.expect(pattern).await;
    }
    setter.expect_end().await;
}

#[tokio::test]
async fn auto_play_seats_newcomers_and_repeats_the_round_for_scripts() {
    let host = Host::start_with(|config| config.auto_play = Some(Game::Hangman)).await;
    let mut setter = host.connect().await;
    setter.text_until("Waiting for an opponent").await;
    let mut guesser = host.connect().await;
    setter.text_until("Type your secret").await;
    let mut setter = setter.into_script().await;
    setter.expect("EVENT paired game=hangman role=setter").await;
    setter.ask("cat").await.is("OK secret");
    guesser.text_until("Your turn").await;
    let mut guesser = guesser.into_script().await;
    guesser.expect("EVENT paired role=guesser").await;
    assert!(!guesser.expect("EVENT start mask=___").await.has("secret"));
}

#[tokio::test(flavor = "multi_thread")]
async fn two_hundred_tables_at_once_keep_to_themselves() {
    let host = Host::start().await;
    let table = async |number: usize| {
        let word = |last| {
            format!(
                "{}{}{last}",
                (b'a' + (number / 26) as u8) as char,
                (b'a' + (number % 26) as u8) as char
            )
        };
        let (mut setter, mut guesser) = host.round(&format!("room={number}"), &word('z')).await;
        for (n, last) in (1..).zip('v'..='z') {
            let keys = format!("guess n={n} guess={} exact={}", word(last), 2 + n / 5);
            guesser.ask(&word(last)).await.is(&format!("OK {keys}"));
            setter.expect(&format!("EVENT {keys}")).await;
        }
        for peer in [&mut setter, &mut guesser] {
            peer.expect(&format!("EVENT over guesses=5 secret={}", word('z'))).await;
            peer.expect_nothing().await;
        }
    };
    futures_util::future::join_all((0..200).map(table)).await;
}

/// All that a guesser is sent until they have made these guesses, without the seat's token.
async fn told_to_guesser(game: Game, mode: &str, secret: &str, guesses: &[String]) -> String {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = (host.script().await, host.script().await);
    let token = pair(&mut setter, &mut guesser, game.name()).await.1.get("resume").to_owned();
    setter.ask(secret).await.is("OK secret");
    let looks = "/history\n/hint\n/review\n/tables\n/who\n/status";
    guesser.send(&format!("/mode {mode}\n{}\n{looks}\n/quit", guesses.join("\n"))).await;
    guesser.text_to_end().await.replace(&token, "")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: prop::test_runner::RngSeed::Fixed(4000),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_guesser_is_told_nothing_but_the_feedback(
        game in prop::sample::select(&[Game::Word, Game::Mastermind, Game::Hangman][..]),
        mode in "script|text|color",
        secret in "[roygbv]{3}",
        guesses in prop::collection::vec("[roy7]{1,4}", 1..6),
    ) {
        let view_of = |secret: &str| {
            let mut round = Round::new(Rules::new(game), secret).unwrap();
            guesses.iter().for_each(|guess| _ = round.guess(guess));
            round.view().clone()
        };
        let letters = || "roygbv".chars();
        let mut all = letters().flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("{a}{b}{c}"))));
        let twin = all.find(|other| *other != secret && view_of(other) == view_of(&secret));
        prop_assume!(twin.is_some());

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let told = |secret: &str| runtime.block_on(told_to_guesser(game, &mode, secret, &guesses));
        prop_assert_eq!(told(&secret), told(&twin.unwrap()));
    }
}
