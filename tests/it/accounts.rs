//! Accounts, rated duels and the records.

use crate::support::{Host, Peer, pair, set};

async fn registered(host: &Host, name: &str) -> Peer {
    let mut peer = host.script().await;
    peer.ask(&format!("/register {name} correct horse"))
        .await
        .is(&format!("OK register name={name}"));
    peer
}

/// Ann and bob in the first round of a duel, which ann sets.
async fn duel(host: &Host, game: &str) -> (Peer, Peer) {
    let (mut ann, mut bob) = (registered(host, "ann").await, registered(host, "bob").await);
    pair(&mut ann, &mut bob, &format!("{game} rated")).await.0.is("EVENT paired rated=yes round=1");
    (ann, bob)
}

/// Makes the first guess of a mastermind duel, after which it counts.
async fn begin(setter: &mut Peer, guesser: &mut Peer) {
    set(setter, guesser, "GOVG").await;
    guesser.ask("RRRR").await.is("OK guess");
}

/// Plays one round of a duel, and reads both players up to its end.
async fn play(setter: &mut Peer, guesser: &mut Peer, secret: &str, guesses: &str) {
    set(setter, guesser, secret).await;
    guesser.send(&guesses.replace(' ', "\n")).await;
    setter.skip_to("EVENT over").await;
    guesser.skip_to("EVENT over").await;
}

#[tokio::test]
async fn an_account_keeps_its_name_across_restarts() {
    let dir = tempfile::tempdir().unwrap();
    let start = || Host::start_with(|config| config.data_dir = Some(dir.path().into()));
    let host = start().await;
    registered(&host, "Ann").await;
    host.server.shutdown().await;

    let mut peer = start().await.script().await;
    peer.ask("/name ann").await.is("ERR taken");
    peer.ask("/register ANN x").await.is("ERR taken");
    peer.ask("/login ann correct  horse").await.is("ERR denied");
    assert!(!peer.ask("/login ann correct horse").await.is("OK login name=Ann").has("encrypted"));
    peer.ask("/name other").await.is("ERR not-now");
    peer.ask("/logout").await.is("OK logout");
    peer.ask("/name ann").await.is("ERR taken");
}

#[tokio::test]
async fn a_guests_name_cannot_be_registered_from_under_them() {
    let host = Host::start().await;
    let mut ann = host.named("ann").await;
    host.script().await.ask("/register ann x").await.is("ERR taken");
    ann.ask("/register ann x").await.is("OK register");
}

#[tokio::test]
async fn a_password_can_be_changed_and_an_account_deleted() {
    let host = Host::start().await;
    let mut old = registered(&host, "ann").await;
    old.ask("/password battery staple").await.is("OK password");
    let mut new = host.script().await;
    new.ask("/password x").await.is("ERR denied");
    new.ask("/login ann correct horse").await.is("ERR denied");
    new.ask("/login ann battery staple").await.is("OK login");
    old.expect("BYE replaced").await;
    new.ask("/unregister wrong").await.is("ERR denied");
    new.ask("/unregister battery staple").await.is("OK unregister");
    new.ask("/stats ann").await.is("ERR not-found");
    host.named("ann").await;
}

#[tokio::test(start_paused = true)]
async fn an_untrusted_address_is_warned_and_limited_in_new_accounts() {
    let host = Host::in_memory(|_| ());
    let mut peer = host.connect_from([192, 0, 2, 1].into(), 4096).into_script().await;
    for number in 0..100 {
        peer.ask(&format!("/register ann{number} x")).await.is("OK register encrypted=no");
    }
    peer.ask("/register bob x").await.is("ERR slow-down");
    peer.send("/mode text\n/login ann0").await;
    peer.text_until("not encrypted").await;
    peer.text_until("Type the password").await;
}

#[tokio::test]
async fn fewer_guesses_win_a_duel_and_all_of_it_is_on_record() {
    let host = Host::start().await;
    let (mut ann, mut bob) = duel(&host, "word").await;
    host.script().await.ask("/play rated").await.is("ERR denied");
    ann.ask("cat").await.is("ERR too-short");
    ann.ask("qqqqqq").await.is("ERR not-found");
    bob.ask("/hint").await.is("ERR denied");
    play(&mut ann, &mut bob, "Planet", "plants planet").await;
    ann.expect("EVENT paired role=guesser round=2 length=6").await;
    bob.expect("EVENT paired role=setter").await;
    play(&mut bob, &mut ann, "garden", "garden").await;
    ann.expect("EVENT rated winner=ann rating=1662 change=162").await;
    bob.expect("EVENT rated winner=ann rating=1338 change=-162").await;

    let (top, _) = bob.list("/top word").await;
    top[0].is("ROW top rank=1 name=ann rating=1662");
    bob.list("/stats ANN").await.0[0].is("ROW stats game=word played=2 rating=1662");
    let (games, _) = bob.list("/games").await;
    games[1].is("ROW games game=word result=solved guesses=2 setter=ann rated=yes");
    let (rows, reply) = bob.list(&format!("/replay {}", games[1].get("id"))).await;
    rows[0].is("ROW history n=1 guess=plants exact=4");
    reply.is("OK replay secret=planet");
    bob.ask("/replay 999").await.is("ERR not-found");
}

#[tokio::test]
async fn hangman_duels_count_misses_and_solved_beats_unsolved() {
    let cases = [
        ("hangman", ["planet", "p l a n e t", "garden", "z garden"], Some("bob")),
        ("hangman", ["planet", "z p l a n e t", "garden", "z garden"], None),
        ("mastermind guesses=2", ["ROYG", "RRRR OOOO", "GOVG", "RRRR GOVG"], Some("ann")),
    ];
    for (game, [first, by_bob, second, by_ann], winner) in cases {
        let host = Host::start().await;
        let (mut ann, mut bob) = duel(&host, game).await;
        play(&mut ann, &mut bob, first, by_bob).await;
        ann.expect("EVENT paired").await;
        bob.expect("EVENT paired").await;
        play(&mut bob, &mut ann, second, by_ann).await;
        let rated = ann.expect("EVENT rated").await;
        assert_eq!(rated.has("winner").then(|| rated.get("winner")), winner);
    }
}

#[tokio::test]
async fn leaving_loses_a_duel_unless_the_opponent_is_away() {
    let host = Host::start().await;
    let (mut ann, mut bob) = duel(&host, "mastermind").await;
    begin(&mut ann, &mut bob).await;
    ann.send("/leave").await;
    ann.skip_to("EVENT rated winner=bob").await;
    bob.skip_to("EVENT rated winner=bob rating=1662").await;

    ann.send("/again").await;
    bob.send("/again").await;
    bob.skip_to("EVENT paired rated=yes round=1").await;
    drop(ann);
    bob.expect("EVENT away").await;
    bob.send("/leave").await;
    bob.skip_to("EVENT unrated reason=called-off").await;
    bob.expect("EVENT left name=ann").await;
    bob.list("/top mastermind").await.0[0].is("ROW top name=bob rating=1662 duels=1");
}

#[tokio::test]
async fn signing_in_is_enough_to_get_a_seat_back() {
    let host = Host::start().await;
    let (mut ann, mut bob) = duel(&host, "mastermind").await;
    begin(&mut ann, &mut bob).await;
    drop(ann);
    bob.expect("EVENT away").await;
    let mut ann = host.script().await;
    ann.ask("/login ann correct horse").await.is("OK login");
    let paired = ann.expect("EVENT paired role=setter opponent=bob").await;
    ann.expect("EVENT start length=4 secret=GOVG").await;
    bob.expect("EVENT back name=ann").await;

    // A token brings the account back too, but not the right to change its password.
    let mut by_token = host.script().await;
    by_token.list(&format!("/resume {}", paired.get("resume"))).await.1.is("OK resume");
    ann.expect("BYE replaced").await;
    by_token.send("/leave").await;
    by_token.skip_to("EVENT rated winner=bob rating=1338").await;
    by_token.ask("/password mine now").await.is("ERR denied");
}

#[tokio::test]
async fn only_rounds_with_a_signed_in_player_are_stored() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.pair("word").await;
    play(&mut setter, &mut guesser, "cat", "cat").await;
    guesser.ask("/games").await.is("ERR not-found");
    guesser.ask("/replay 1").await.is("ERR not-found");
    let mut ann = registered(&host, "ann").await;
    ann.send("/play ladder\ncat").await;
    ann.skip_to("EVENT over").await;
    ann.list("/games").await.0[0].is("ROW games id=1 setter=computer guesser=ann rated=no");
}

#[tokio::test]
async fn a_token_holds_for_a_player_who_is_away_when_the_second_round_begins() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (registered(&host, "ann").await, registered(&host, "bob").await);
    let (anns, _) = pair(&mut ann, &mut bob, "mastermind rated").await;
    set(&mut ann, &mut bob, "GOVG").await;
    drop(ann);
    bob.expect("EVENT away").await;
    bob.send("GOVG").await;
    bob.skip_to("EVENT paired round=2").await;
    let mut ann = host.script().await;
    ann.ask(&format!("/resume {}", anns.get("resume"))).await.is("OK resume role=guesser round=2");
}

#[tokio::test]
async fn an_account_cannot_duel_itself() {
    let host = Host::start().await;
    let (mut ann, mut bob) = duel(&host, "mastermind").await;
    ann.send("/leave\n/again").await;
    bob.skip_to("EVENT again").await;
    bob.send("/login ann correct horse\n/again").await;
    bob.skip_to("OK login").await;
    let reply = bob.next().await;
    assert!(!reply.matches("OK again"), "{reply}");
}

#[tokio::test]
async fn a_rated_rematch_needs_both_players_signed_in() {
    let host = Host::start().await;
    let (mut ann, mut bob) = duel(&host, "mastermind").await;
    begin(&mut ann, &mut bob).await;
    ann.send("/leave").await;
    ann.skip_to("EVENT rated").await;
    bob.skip_to("EVENT rated").await;
    bob.ask("/logout").await.is("OK logout");
    ann.expect("EVENT renamed from=bob").await;
    ann.ask("/again").await.is("ERR denied");
}

#[tokio::test]
async fn a_command_at_the_password_prompt_is_no_password() {
    let host = Host::start().await;
    let mut person = host.connect().await;
    person.send("/register ann\n/quit").await;
    assert!(person.text_until("Goodbye").await.contains("Cancelled"));
    host.named("ann").await;
}
