use std::net::IpAddr;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Party, heard, table};
use crate::support::{Host, Peer};

async fn from(server: &Host, address: [u8; 4]) -> Peer {
    server.connect_from(IpAddr::from(address), 64 * 1024).into_script().await
}

#[tokio::test]
async fn a_code_is_taken_as_people_copy_it_and_a_room_only_once() {
    let server = Host::start().await;
    let party = Party::gather(&server, "", &[]).await;
    let (code, upper) = (&party.room, party.room.to_uppercase());
    let spaced = format!("/join {} {}", &upper[..3], &upper[3..]);
    for line in [format!("/join {upper}"), spaced, format!("/play hangman room={code}")] {
        server.script().await.ask(&line).await.is(&format!("OK join room={code} game=word"));
    }
    let mut person = server.connect().await;
    person.send(code).await;
    person.text_until("You are in the party").await;

    let (mut waiter, mut other) = (server.script().await, server.script().await);
    let _pair = server.pair("room=two").await;
    waiter.ask("/play room=one").await.is("OK play");
    for room in [code, "one", "TWO"] {
        other.ask(&format!("/host room={room}")).await.is("ERR taken");
    }
    waiter.ask("/join two").await.is("ERR not-found");
    waiter.ask("/leave").await.is("OK leave");
    other.send("/host room=again\n/end\n/host room=again").await;
    other.skip_to("EVENT ended").await;
    other.expect("OK host room=again").await;
}

#[tokio::test]
async fn a_late_joiner_gets_a_board_and_leaving_gives_no_fresh_one() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "word guesses=2", &["ann"]).await;
    let join = format!("/join {}", party.room);
    party.set("cat").await;
    let mut bob = server.script().await;
    bob.ask("/register bob password").await.is("OK register");
    bob.ask(&join).await.is("OK join players=2 stage=round");
    bob.expect("EVENT start round=1 length=3").await;
    bob.ask("dog").await.is("OK guess n=1");
    bob.ask("/leave").await.is("OK leave state=lobby");
    bob.ask("/logout").await.is("OK logout");
    bob.ask(&join).await.is("OK join");
    bob.expect("EVENT start made=1").await;
    bob.ask("/quit").await.is("OK quit");
    bob.text_to_end().await;

    let mut bob = server.script().await;
    bob.ask("/login bob password").await.is("OK login");
    bob.ask(&join).await.is("OK join players=2");
    bob.expect("EVENT start made=1").await;
    bob.ask("cot").await.is("OK guess n=2");
    bob.expect("EVENT finished result=lost").await;
    assert_eq!(table(&mut party.host, "/standings", &["name"]).await.len(), 2);
}

#[tokio::test]
async fn a_lock_and_a_kick_keep_people_out_and_leave_them_where_they_were() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "", &["ann", "rude"]).await;
    let join = format!("/join {}", party.room);
    party.set("cat").await;
    party.guess(0, "cat").await;
    party.catch_up().await;
    party.host.ask("/kick nobody").await.is("ERR not-found");
    party.host.ask("/kick RUDE").await.is("OK kick name=rude");
    party.host.expect("EVENT left name=rude players=1 kicked=yes").await;
    party.host.expect("EVENT over solved=1 players=1").await;
    party.guests[1].expect("EVENT kicked").await;
    party.guests[1].ask("/name polite").await.is("OK name");
    party.guests[1].ask(&join).await.is("ERR denied");
    assert_eq!(table(&mut party.host, "/standings", &["name"]).await, ["ann"]);

    party.host.ask("/lock").await.is("OK lock");
    let mut late = server.script().await;
    late.ask("/play").await.is("OK play");
    late.ask(&join).await.is("ERR denied");
    late.ask("/status").await.is("OK status waiting=1");
    party.host.ask("/unlock").await.is("OK unlock");
    late.ask(&join).await.is("OK join stage=between");
}

#[tokio::test(start_paused = true)]
async fn one_who_drops_can_come_back_long_after() {
    let server = Host::in_memory(|config| config.grace_time = Duration::from_secs(5));
    let mut party = Party::gather(&server, "hangman seconds=0", &["ann", "bob"]).await;
    party.set("cat").await;
    party.guess(1, "a").await;
    party.guests.pop();
    party.host.skip_to("EVENT away name=bob").await;
    sleep(Duration::from_secs(1000)).await;
    let (resume, mut bob) = (format!("/resume {}", party.tokens[2]), server.script().await);
    let (rows, back) = bob.list(&resume).await;
    back.is("OK resume name=bob state=party stage=round round=1 mask=___ players=2");
    assert!(rows.len() == 3 && !back.has("secret"), "{back}");
    rows[0].is("ROW history mask=_a_");
    bob.ask("t").await.is("OK guess n=2 mask=_at");

    party.guess(0, "cat").await;
    drop(bob);
    party.guests[0].skip_to("EVENT over solved=1 players=2").await;
    let id = party.end().await;
    let mut bob = server.script().await;
    bob.list(&resume).await.1.is("OK resume state=lobby stage=ending");
    bob.expect(&format!("EVENT ended party={id}")).await;
}

#[tokio::test(start_paused = true)]
async fn a_host_has_five_minutes_to_come_back_and_then_the_results_are_kept() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "seconds=0", &["ann", "bob"]).await;
    party.set("cat").await;
    party.guess(0, "cat").await;
    drop(party.host);
    party.guests[1].skip_to("EVENT away seconds=300").await;
    sleep(Duration::from_secs(299)).await;
    let mut host = server.script().await;
    let (rows, back) = host.list(&format!("/resume {}", party.tokens[0])).await;
    back.is("OK resume state=party hosting=yes locked=no secret=cat");
    rows[0].is("ROW players name=ann result=solved n=1");
    party.guests[1].expect("EVENT back").await;

    let dropped = Instant::now();
    drop(host);
    party.guests[1].skip_to("EVENT over secret=cat result=unfinished next=end").await;
    party.guests[1].expect("EVENT ended cause=host-gone").await;
    assert_eq!(dropped.elapsed().as_secs(), 300);
    let results = table(&mut party.guests[1], "/results", &["name", "solved"]).await;
    assert_eq!(results, ["ann 1", "bob 0"]);
}

#[tokio::test(start_paused = true)]
async fn guessing_codes_is_throttled_without_locking_the_class_out() {
    const SCHOOL: [u8; 4] = [192, 0, 2, 1];
    let server = Host::in_memory(|_| ());
    let (ours, theirs) =
        (Party::gather(&server, "", &[]).await, Party::gather(&server, "", &[]).await);
    let mut pupils = Vec::new();
    for _ in 0..30 {
        let pupil = pupils.push_mut(from(&server, SCHOOL).await);
        for _ in 0..4 {
            pupil.ask("/join typo").await.is("ERR not-found");
        }
        pupil.ask(&format!("/join {}", ours.room)).await.is("OK join");
    }
    let unused = ["bbb222", "bbb223", "bbb224"];
    let wrong =
        unused.into_iter().rfind(|code| ![&ours.room, &theirs.room].contains(&&code.to_string()));
    let wrong = wrong.unwrap();
    for way in ["/join ", "/play room=", "/watch room="].repeat(2) {
        let mut guesser = from(&server, SCHOOL).await;
        guesser.send(&format!("{way}{wrong}\n").repeat(20)).await;
        assert!(heard(&mut guesser).await.matches("ERR slow-down").count() >= 5, "{way}");
    }
    let mut late = from(&server, SCHOOL).await;
    late.ask(&format!("/join {}", theirs.room)).await.is("ERR slow-down");
    late.ask(&format!("/join {}", ours.room)).await.is("OK join");
    let mut elsewhere = from(&server, [192, 0, 2, 2]).await;
    elsewhere.ask(&format!("/join {}", theirs.room)).await.is("OK join");
}

#[tokio::test(start_paused = true)]
async fn one_address_opens_only_so_many_parties() {
    let server = Host::in_memory(|config| config.rate_limit = 0);
    let mut host = from(&server, [192, 0, 2, 1]).await;
    host.send(&"/host\n/end\n".repeat(61)).await;
    let told = heard(&mut host).await;
    assert_eq!((told.matches("OK host").count(), told.matches("ERR slow-down").count()), (60, 1));
}

#[tokio::test(start_paused = true)]
async fn a_thousand_play_and_one_more_is_refused() {
    let server = Host::in_memory(|config| config.max_connections = 2000);
    let mut party = Party::gather(&server, "seconds=0", &[]).await;
    let join = format!("/join {}", party.room);
    for _ in 0..1000 {
        party.guests.push_mut(server.script().await).ask(&join).await.is("OK join");
        party.host.expect("EVENT joined").await;
    }
    server.script().await.ask(&join).await.is("ERR denied");
    assert_eq!(heard(&mut party.guests[0]).await.matches("EVENT joined").count(), 49);
    party.set("cat").await;
    for guest in &mut party.guests {
        guest.ask("cat").await.is("OK guess");
        party.host.skip_to("EVENT finished").await;
    }
    party.guests[0].expect("EVENT finished").await;
    party.guests[0].expect("EVENT over solved=1000 players=1000").await;
    let (rows, _) = server.script().await.list(&format!("/resume {}", party.tokens[0])).await;
    assert_eq!(rows.len(), 1000);
}

#[tokio::test(start_paused = true)]
async fn a_class_that_is_cut_off_is_not_kept_out_by_its_own_seats() {
    let server = Host::in_memory(|config| config.per_address = 3);
    let mut party = Party::gather(&server, "word", &[]).await;
    let mut tokens = Vec::new();
    for _ in 0..5 {
        let mut pupil = server.script_from("192.0.2.1").await;
        tokens.push(pupil.ask(&format!("/join {}", party.room)).await.get("resume").to_owned());
        drop(pupil);
        party.host.skip_to("EVENT away").await;
    }
    let mut back = server.script_from("192.0.2.1").await;
    back.list(&format!("/resume {}", tokens[0])).await.1.is("OK resume state=party players=5");
}

#[tokio::test(start_paused = true)]
async fn coming_and_going_neither_fills_a_party_nor_pushes_out_those_who_left_before() {
    let server = Host::in_memory(|_| ());
    let mut party = Party::gather(&server, "word seconds=0", &["ann", "early"]).await;
    party.set("cat").await;
    party.guests[1].send("cat\n/quit").await;
    for _ in 0..2001 {
        let mut passer = server.script().await;
        passer.ask(&format!("/join {}", party.room)).await.is("OK join");
        passer.send("dog\n/quit").await;
        passer.skip_to("BYE quit").await;
        for stayer in [&mut party.host, &mut party.guests[0]] {
            stayer.skip_to("EVENT left").await;
        }
    }
    party.host.send("/skip").await;
    party.host.skip_to("EVENT over").await;
    party.host.list("/standings").await.0[0].is("ROW standings name=early solved=1");
}

#[tokio::test]
async fn an_account_has_one_board_even_if_its_player_has_signed_out() {
    let server = Host::start().await;
    let mut party = Party::gather(&server, "word", &["bob"]).await;
    let (join, mut ann) = (format!("/join {}", party.room), server.registered("ann").await);
    party.set("cat").await;
    ann.send(&format!("{join}\ndog\n/review\n/leave\n/logout\n{join}")).await;
    ann.skip_to("OK guess").await;
    ann.expect("ERR not-now").await;
    ann.skip_to("EVENT start made=1").await;
    let mut again = server.script().await;
    again.ask("/login ann correct horse").await.is("OK login");
    again.ask(&join).await.is("ERR denied");
}
