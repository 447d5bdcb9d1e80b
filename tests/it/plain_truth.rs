//! Replies say what a client would otherwise have to guess.

use tokio::net::TcpListener;

use crate::support::{ADMIN_PASSWORD, Host, LOOPBACK, pair, set};

#[tokio::test]
async fn a_refusal_has_its_cause_apart_from_its_advice() {
    let host = Host::start().await;
    let (_ann, mut other) = (host.registered("ann").await, host.script().await);
    let refusal = other.ask("/name ann").await;
    assert_eq!(refusal.get("message"), "The name ann is taken. If it is yours, type /login ann.");
    assert_eq!(refusal.get("brief"), "The name ann is taken.");
    assert!(!other.ask("/mode loud").await.has("brief"));
}

#[tokio::test]
async fn a_typed_code_can_be_looked_into() {
    let host = Host::start().await;
    let (mut teacher, mut friend, mut peer) =
        (host.script().await, host.script().await, host.script().await);
    teacher.ask("/host room=year-4").await.is("OK host");
    friend.ask("/play room=den").await.is("OK play");
    peer.ask("/tables room=Year 4").await.is("OK tables room=year-4 party=yes");
    peer.ask("/tables room=DEN").await.is("OK tables room=den party=no");
    peer.ask("/tables room=Yaer 4").await.is("ERR not-found id=no-such-party");
    teacher.expect_nothing().await;
    peer.ask("/join Year 4").await.is("OK join room=year-4");
    teacher.send("/lock").await;
    peer.expect("EVENT lock locked=yes").await;
}

#[tokio::test]
async fn only_a_player_who_can_be_watched_is_listed_with_a_table() {
    let host = Host::start().await;
    let _tables = (host.pair("word").await, host.pair("word room=den").await);
    let (rows, _) = host.script().await.list("/who").await;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.has("table"))),
        [true, true, false, false, false]
    );
}

#[tokio::test]
async fn a_record_counts_the_rounds_guessed_apart_from_those_set() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (host.registered("ann").await, host.registered("bob").await);
    pair(&mut ann, &mut bob, "word").await;
    set(&mut ann, &mut bob, "cat").await;
    bob.send("cat").await;
    bob.skip_to("EVENT over").await;
    bob.list("/stats ann").await.0[0].is("ROW stats game=word played=1 guessed=0 solved=0");
    bob.list("/stats bob").await.0[0].is("ROW stats game=word played=1 guessed=1 solved=1");
}

#[tokio::test]
async fn an_account_goes_on_above_a_rung_that_it_has_lost() {
    let host = Host::start().await;
    let mut ann = host.registered("ann").await;
    ann.send("/play rung=2 guesses=1\nz\n/leave\n/play rung=next").await;
    ann.skip_to("EVENT over result=lost rung=2").await;
    ann.skip_to("EVENT start").await.is("EVENT start rung=3");
    ann.send("/leave\n/again\n/leave\n/stats").await;
    ann.skip_to("ROW stats game=hangman").await.is("ROW stats rung=0 next_rung=4");
}

#[tokio::test]
async fn a_guest_is_told_how_their_daily_puzzle_went() {
    let host = Host::start().await;
    let mut guest = host.script().await;
    guest.send("/daily hangman\nz\n/leave\n/today hangman").await;
    guest.skip_to("OK today").await.is("OK today state=started");
    guest.send("/daily hangman").await;
    for letter in 'a'..='y' {
        guest.send(&format!("/guess {letter}")).await;
    }
    let share = guest.skip_to("EVENT over").await.get("share").to_owned();
    guest.send("/today hangman").await;
    assert_eq!(guest.skip_to("OK today").await.get("share"), share);
}

#[tokio::test]
async fn words_can_be_seen_before_they_are_added() {
    let host = Host::start().await;
    let mut admin = host.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    admin.ask("/list Week 12").await.is("OK list name=week-12");
    admin.ask("/upload b3R0ZXIKSGVyb24K").await.is("OK upload");
    admin.ask("/import preview=yes").await.is("OK import preview=yes added=2 first=otter|Heron");
    admin.ask("/lists").await.is("OK lists count=0");
    admin.ask("/import").await.is("OK import added=2 name=week-12");
}

#[tokio::test]
async fn a_friend_gets_a_code_and_a_link_that_they_can_reach() {
    let host = Host::start().await;
    host.connect().await.types("1\n2").await.shows("room=").lacks("http");
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let page = listener.local_addr().unwrap();
    tableturn::web::serve_page(&host.server, listener);

    let mut ann = host.person("ann").await;
    let screen = ann.types("4\n2").await;
    let room = screen.after("room=");
    screen.shows(&format!("http://{page}/#room={room}&game=tiles"));
    host.connect().await.types(&room).await;
    ann.sees("You set the secret").await;

    let mut far = host.connect_from("192.0.2.1".parse().unwrap(), 4096);
    far.types("1\n2").await.shows("room=").lacks("http");
    let public = Host::in_memory(|config| config.public_url = Some("https://example.org/".into()));
    let mut far = public.connect_from("192.0.2.1".parse().unwrap(), 4096);
    far.types("/play room=a&b").await.shows("https://example.org/#room=a%26b&game=word");
}
