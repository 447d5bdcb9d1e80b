//! A place comes back with all that its screen showed.

use std::time::Duration;

use tokio::time::sleep;

use super::{Kept, WAYS, Way, host, keep, table};
use crate::support::{ADMIN_PASSWORD, Host, pair, set};

const MINUTE: Duration = Duration::from_secs(60);

#[tokio::test(start_paused = true)]
async fn a_duel_has_its_figure_to_beat_and_its_verdict() {
    let host = host();
    let (mut ann, mut bob) =
        (Kept::new(host.registered("ann").await).await, host.registered("bob").await);
    pair(&mut ann.peer, &mut bob, "hangman rated length=5").await;
    set(&mut ann.peer, &mut bob, "crane").await;
    bob.send("z\nq\ncrane").await;
    let to_beat = "first_result=solved first_cost=2 first_secret=crane";
    ann.peer.skip_to("EVENT paired").await.is(&format!("EVENT paired setter_wins=1 {to_beat}"));
    let (mut ann, _, reply) = ann.return_by(Way::Replacing, &host).await;
    reply.is(&format!("OK resume round=2 {to_beat}"));

    bob.send("otter").await;
    ann.peer.skip_to("EVENT start").await;
    ann.peer.send("otter").await;
    ann.peer.half_close().await;
    bob.skip_to("EVENT rated winner=ann").await;
    for _ in 0..2 {
        let reply;
        (ann, _, reply) = ann.return_by(Way::Outage, &host).await;
        reply.is("OK resume state=over better=guesser");
        ann.peer.expect("EVENT rated winner=ann").await;
    }
    bob.send("/again").await;
    ann.peer.send("/again").await;
    assert!(!ann.peer.skip_to("EVENT paired round=1").await.has("first_result"));
    ann.return_by(Way::Replacing, &host).await.0.peer.expect_nothing().await;
}

#[tokio::test(start_paused = true)]
async fn a_closed_table_stays_until_its_player_or_watcher_turns_from_it() {
    let host = host();
    let (mut ann, mut bob) = (host.named("ann").await, Kept::new(host.named("bob").await).await);
    pair(&mut ann, &mut bob.peer, "tiles guesses=4").await;
    let mut cy = Kept::new(host.named("cy").await).await;
    cy.peer.ask("/watch 1").await.is("OK watch");
    set(&mut ann, &mut bob.peer, "crane").await;
    bob.peer.ask("crane").await.is("OK guess");
    ann.send("/say bye\n/leave").await;
    bob.peer.skip_to("EVENT left").await;
    cy.peer.skip_to("EVENT closed").await;

    for (mut kept, own_keys) in [(bob, "gone=ann role=guesser"), (cy, "setter=ann")] {
        for _ in 0..2 {
            let (rows, reply);
            (kept, rows, reply) = kept.return_by(Way::Replacing, &host).await;
            rows[0].is("ROW history guess=crane");
            reply.is(&format!("OK resume state=lobby result=solved limit=4 guesses=1 {own_keys}"));
            kept.peer.expect("EVENT say from=ann text=bye earlier=1").await;
        }
        kept.peer.ask("/leave").await.is("OK leave state=lobby");
        kept.peer.ask("/leave").await.is("ERR not-now");
        let (mut kept, _, reply) = kept.return_by(Way::Replacing, &host).await;
        assert!(!reply.has("table"), "{reply}");
        kept.peer.expect_nothing().await;
    }
}

#[tokio::test(start_paused = true)]
async fn whoever_has_left_a_table_is_not_shown_it_again() {
    for lines in ["/play ladder\n/say hm\n/leave\n/leave", "/daily\n/leave", "/host\n/leave"] {
        let host = host();
        let mut ann = Kept::new(host.script().await).await;
        ann.peer.send(&format!("{lines}\n/ping")).await;
        ann.peer.skip_to("OK ping").await;
        let (mut ann, _, reply) = ann.return_by(Way::Outage, &host).await;
        assert!(!reply.is("OK resume state=lobby").has("table"), "{reply}");
        ann.peer.expect_nothing().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_challenge_stands_while_either_side_is_away() {
    for way in WAYS {
        let host = host();
        let mut ann = Kept::new(host.named("ann").await).await;
        let mut bob = Kept::new(host.named("bob").await).await;
        ann.peer.ask("/challenge bob tiles").await.is("OK challenge state=waiting game=tiles");
        bob.peer.expect("EVENT challenge").await;
        let (mut ann, _, reply) = ann.return_by(way, &host).await;
        reply.is("OK resume state=waiting challenged=bob remaining=35");
        let (mut bob, ..) = bob.return_by(way, &host).await;
        bob.peer.expect("EVENT challenge from=ann game=tiles seconds=10").await;
        bob.peer.ask("/accept").await.is("OK accept");
        ann.peer.expect("EVENT paired opponent=bob").await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_absent_challenger_learns_the_answer() {
    for answer in ["/accept", "/decline"] {
        let host = host();
        let (mut ann, mut bob) =
            (Kept::new(host.named("ann").await).await, host.named("bob").await);
        ann.peer.ask("/challenge bob").await.is("OK challenge");
        bob.expect("EVENT challenge").await;
        Way::Outage.cut(ann.peer).await;
        bob.ask(answer).await;
        let mut back = host.script().await;
        if answer == "/accept" {
            bob.skip_to("EVENT away name=ann seconds=30").await;
            sleep(Duration::from_secs(20)).await;
            back.ask(&ann.resume).await.is("OK resume state=playing role=setter");
            bob.expect("EVENT back").await;
        } else {
            back.ask(&ann.resume).await.is("OK resume state=lobby");
            back.expect("EVENT declined name=bob").await;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_challenge_ends_with_the_place_of_either_side() {
    let host = host();
    let mut ann = Kept::new(host.named("ann").await).await;
    let (mut bob, cy) = (host.named("bob").await, Kept::new(host.named("cy").await).await);
    ann.peer.ask("/challenge bob").await.is("OK challenge");
    bob.expect("EVENT challenge").await;
    let start = tokio::time::Instant::now();
    drop((ann, cy));
    bob.ask("/challenge cy").await.is("OK challenge");
    let mut news = [bob.next().await, bob.next().await].map(|said| said.to_string());
    news.sort();
    assert_eq!(news, ["EVENT expired name=cy", "EVENT withdrawn from=ann"]);
    assert_eq!(start.elapsed().as_secs(), 30);
}

#[tokio::test(start_paused = true)]
async fn the_latest_twenty_lines_of_chat_come_back() {
    let host = host();
    let (mut ann, mut bob) = table(&host).await;
    ann.ask("/say too old").await.is("OK say");
    bob.peer.send("/say mine").await;
    bob.peer.skip_to("OK say text=mine").await;
    drop(bob.peer);
    ann.skip_to("EVENT away").await;
    for line in 2..=20 {
        ann.ask(&format!("/say line {line}")).await.is("OK say");
    }
    let mut back = host.script().await;
    back.ask(&bob.resume).await.is("OK resume");
    back.expect("EVENT say from=bob text=mine earlier=1").await;
    for line in 2..=20 {
        back.expect(&format!("EVENT say from=ann text=\"line {line}\" earlier={line}")).await;
    }
    back.expect_nothing().await;
}

#[tokio::test(start_paused = true)]
async fn a_person_and_a_partys_player_get_the_chat_that_they_missed() {
    let host = host();
    let (mut teacher, mut pupil) = (host.named("teacher").await, host.person("pupil").await);
    teacher.ask("/host room=year-4").await.is("OK host");
    let code = pupil.types("Year 4").await.after("/resume ");
    drop(pupil);
    teacher.skip_to("EVENT away").await;
    teacher.ask("/say page nine").await.is("OK say");
    host.connect().await.types(&code).await.shows("teacher said: page nine");
}

#[tokio::test(start_paused = true)]
async fn a_round_against_the_computer_is_kept_for_half_an_hour() {
    let host = host();
    for (minutes, answer) in [(29, "OK resume state=playing"), (31, "ERR not-found")] {
        let mut ann = Kept::new(host.script().await).await;
        ann.peer.send("/play ladder").await;
        ann.peer.skip_to("EVENT start").await;
        drop(ann.peer);
        sleep(MINUTE * minutes).await;
        host.script().await.ask(&ann.resume).await.is(answer);
    }
}

/// Leaves a round of the ladder from this address, and gives the line that takes it back.
async fn abandon_ladder(host: &Host, address: &str, name: &str) -> String {
    let mut peer = host.script_from(address).await;
    let resume = keep(&mut peer).await;
    peer.send(&format!("/name {name}\n/play ladder")).await;
    peer.skip_to("EVENT start").await;
    drop(peer);
    sleep(Duration::from_secs(1)).await;
    resume
}

#[tokio::test(start_paused = true)]
async fn such_a_round_is_the_first_to_go_when_its_address_needs_room() {
    let host = Host::in_memory(|config| {
        (config.grace_time, config.per_address) = (Duration::from_secs(30), 3);
    });
    let elsewhere = abandon_ladder(&host, "192.0.2.2", "cy").await;
    let older = abandon_ladder(&host, "192.0.2.1", "ann").await;
    let newer = abandon_ladder(&host, "192.0.2.1", "bob").await;
    let _both = [host.script_from("192.0.2.1").await, host.script_from("192.0.2.1").await];
    host.script().await.ask(&older).await.is("ERR not-found");
    host.script().await.ask(&newer).await.is("OK resume");
    host.script().await.ask(&elsewhere).await.is("OK resume");
}

#[tokio::test(start_paused = true)]
async fn it_keeps_its_name_from_its_own_address_only_for_the_grace_time() {
    let host = host();
    abandon_ladder(&host, "192.0.2.1", "ann").await;
    let mut same = host.script_from("192.0.2.1").await;
    same.ask("/name ann").await.is("ERR taken");
    sleep(MINUTE).await;
    host.script_from("192.0.2.2").await.ask("/name ann").await.is("ERR taken");
    same.ask("/name ann").await.is("OK name");
    same.ask_until("/status", "OK status tables=0").await;
    same.list("/who").await.0[0].is("ROW who name=ann state=idle");
}

#[tokio::test(start_paused = true)]
async fn an_admins_key_opens_admin_mode_again_only_at_that_place() {
    let host = host();
    let mut ann = Kept::new(host.script().await).await;
    let reopen =
        format!("/admin {}", ann.peer.ask(&format!("/admin {ADMIN_PASSWORD}")).await.get("key"));
    host.script().await.ask(&reopen).await.is("ERR denied");
    let (mut ann, ..) = ann.return_by(Way::Outage, &host).await;
    ann.peer.ask("/bans").await.is("ERR denied");
    ann.peer.ask(&reopen).await.is("OK admin");
    ann.peer.ask("/endadmin").await.is("OK endadmin");
    ann.peer.ask(&reopen).await.is("ERR denied");
}

#[tokio::test(start_paused = true)]
async fn an_ended_party_comes_back_with_its_last_round_and_ones_own_row() {
    let host = host();
    let mut teacher = host.named("teacher").await;
    teacher.ask("/host hangman room=class").await.is("OK host");
    let mut pupils = Vec::new();
    for number in 0..22 {
        pupils.push(Kept::new(host.named(&format!("pupil{number}")).await).await);
        pupils[number].peer.ask("/join class").await.is("OK join");
    }
    teacher.send("/secret ice cream").await;
    for pupil in &mut pupils[..21] {
        pupil.peer.skip_to("EVENT start").await;
        pupil.peer.send("ice cream").await;
        pupil.peer.skip_to("OK guess").await;
    }
    teacher.send("/end").await;
    let mut last = pupils.pop().unwrap();
    last.peer.skip_to("EVENT ended").await;

    let (mut last, _, reply) = last.return_by(Way::Replacing, &host).await;
    reply.is("OK resume state=lobby stage=ending mask=\"___ _____\" result=unfinished rank=22");
    last.peer.expect("EVENT ended cause=host").await;
    let (rows, reply) = last.peer.list("/results").await;
    assert!(rows.iter().all(|row| row.get("name") != "pupil21"));
    reply.is("OK results rank=22 name=pupil21 solved=0");
}
