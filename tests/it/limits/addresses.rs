//! What one address can cost, however often it reconnects; and that a class never notices.

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use super::{seconds, seconds_since};
use crate::support::{Host, Peer, Said, pair, set};

const STRANGER: &str = "192.0.2.1";
const NEIGHBOUR: &str = "192.0.2.2";

async fn script(host: &Host, address: &str) -> Peer {
    host.connect_from(address.parse().unwrap(), 64 * 1024).into_script().await
}

async fn member(host: &Host, address: &str, name: &str) -> Peer {
    let mut peer = script(host, address).await;
    peer.ask(&format!("/register {name} password")).await.is("OK register");
    peer
}

async fn quit(mut peer: Peer) {
    peer.send("/quit").await;
    peer.text_to_end().await;
}

/// Sends a line so many times at once, and waits for the replies.
async fn repeat(peer: &mut Peer, line: &str, times: usize, reply: &str) {
    peer.send_bytes(format!("{line}\n").repeat(times).as_bytes()).await;
    for _ in 0..times {
        peer.text_until(reply).await;
    }
}

/// All that a script has been sent and has not read.
async fn heard(peer: &mut Peer) -> String {
    peer.send("/ping").await;
    peer.text_until("OK ping").await
}

#[tokio::test(start_paused = true)]
async fn reconnecting_brings_no_fresh_burst_of_lines() {
    let (host, start) = (Host::in_memory(|_| ()), Instant::now());
    for _ in 0..150 {
        let mut peer = script(&host, STRANGER).await;
        repeat(&mut peer, "/ping", 190, "OK ping").await;
        quit(peer).await;
    }
    // The address has the burst of 64 connections, and their rate after that.
    assert!(seconds_since(start) >= (150 * 190 - 64 * 200) / (64 * 50));

    let start = Instant::now();
    repeat(&mut script(&host, NEIGHBOUR).await, "/ping", 190, "OK ping").await;
    assert!(start.elapsed().is_zero());
}

#[tokio::test(start_paused = true)]
async fn connections_past_the_burst_are_greeted_later() {
    let host = Host::in_memory(|_| ());
    for (address, time) in [(STRANGER, (650 - 500) / 50), ("127.0.0.1", 0)] {
        let start = Instant::now();
        for _ in 0..650 {
            quit(script(&host, address).await).await;
        }
        assert_eq!(seconds_since(start), time);
    }
}

#[tokio::test(start_paused = true)]
async fn a_long_list_counts_as_many_lines() {
    let host = Host::in_memory(|_| ());
    let mut peer = script(&host, STRANGER).await;
    peer.send("/play mastermind vs=computer length=12").await;
    peer.skip_to("EVENT start").await;
    repeat(&mut peer, "RRRRRRRRRRRR", 999, "OK guess").await;
    sleep(seconds(10)).await;

    // Each has over 60 KiB, so 30 of them are more than twice the burst.
    let start = Instant::now();
    repeat(&mut peer, "/history", 30, "OK history").await;
    assert!(seconds_since(start) >= 4);
}

/// A server on which an address may store 1 MiB a day, and a test need not wait for the line rate.
fn small_host() -> Host {
    Host::in_memory(|config| (config.per_address, config.rate_limit) = (1, 0))
}

/// Gives up a round against the computer after so many guesses, and tells whether it is stored.
async fn is_stored(peer: &mut Peer, guesses: usize) -> bool {
    peer.send("/play word vs=computer length=10").await;
    peer.skip_to("EVENT start").await;
    repeat(peer, &"𠀀".repeat(10), guesses, "OK guess").await;
    peer.send("/leave").await;
    !heard(peer).await.contains("EVENT unstored what=round reason=allowance")
}

/// Plays until not even the shortest round is stored, and gives the number that were.
async fn use_up(peer: &mut Peer) -> usize {
    let mut stored = 0;
    for guesses in [500, 30, 1] {
        while is_stored(peer, guesses).await {
            stored += 1;
            assert!(stored < 100, "the allowance never runs out");
        }
    }
    stored
}

async fn rounds_of(host: &Host, name: &str) -> usize {
    let (rows, _) = host.script().await.list(&format!("/stats {name}")).await;
    rows.iter().map(|row| row.get("played").parse::<usize>().unwrap()).sum()
}

#[tokio::test(start_paused = true)]
async fn past_its_allowance_an_address_is_told_what_is_not_stored() {
    let host = small_host();
    let mut ann = member(&host, STRANGER, "ann").await;
    let stored = use_up(&mut ann).await;
    assert_eq!(rounds_of(&host, "ann").await, stored);

    // Neither quitting in mid-round nor a new connection gets round it.
    ann.send("/play word vs=computer length=10").await;
    ann.skip_to("EVENT start").await;
    repeat(&mut ann, "abcdefghij", 20, "OK guess").await;
    quit(ann).await;
    let mut ann = script(&host, STRANGER).await;
    ann.ask("/login ann password").await.is("OK login");
    assert!(!is_stored(&mut ann, 20).await);
    assert_eq!(rounds_of(&host, "ann").await, stored);

    ann.send("/mode plain\n/play bulls vs=computer\n1234\n/leave").await;
    ann.text_until("Your address has stored as much as it may").await;
    quit(ann).await;

    sleep(seconds(3600)).await;
    let mut ann = script(&host, STRANGER).await;
    ann.ask("/login ann password").await.is("OK login");
    assert!(is_stored(&mut ann, 20).await);
}

#[tokio::test(start_paused = true)]
async fn a_duel_is_stored_while_either_address_has_room() {
    let host = small_host();
    let mut ann = member(&host, STRANGER, "ann").await;
    let mut bob = member(&host, NEIGHBOUR, "bob").await;
    use_up(&mut ann).await;
    for verdict in ["EVENT rated", "EVENT unrated reason=allowance message=\"Your address"] {
        pair(&mut ann, &mut bob, "mastermind rated").await;
        set(&mut ann, &mut bob, "GOVG").await;
        repeat(&mut bob, "RRRR", 20, "OK guess").await;
        ann.send("/leave").await;
        for peer in [&mut ann, &mut bob] {
            peer.text_until(verdict).await;
            peer.send("/leave").await;
            heard(peer).await;
        }
        use_up(&mut bob).await;
    }
}

/// One line, which the server must read at once and not refuse.
async fn brisk(peer: &mut Peer, line: &str) {
    let (asked, command) = (Instant::now(), line.split(' ').next().unwrap());
    peer.send(line).await;
    let seen = peer.text_until(&format!("OK {}", &command[1..])).await;
    assert!(!seen.contains("ERR ") && !seen.contains("unstored"), "{line}: {seen}");
    assert!(asked.elapsed().is_zero(), "{line} had to wait");
}

#[tokio::test(start_paused = true)]
async fn a_brisk_class_of_40_behind_one_address_meets_no_limit() {
    let host = Host::in_memory(|_| ());
    let mut teacher = script(&host, STRANGER).await;
    teacher.ask("/host word room=class").await.is("OK host");

    // All come at once, and sign up.
    let start = Instant::now();
    let arrive = async |number| {
        let mut pupil = member(&host, STRANGER, &format!("pupil{number}")).await;
        let key = pupil.ask("/remember").await.get("key").to_owned();
        brisk(&mut pupil, "/join class").await;
        (pupil, key)
    };
    let mut class = join_all((0..40).map(arrive)).await;
    assert!(start.elapsed().is_zero());

    // In the party, each guesses twice a second.
    for _round in 0..10 {
        brisk(&mut teacher, "/secret otter").await;
        for guess in ["heron", "stoat", "mouse", "otter"] {
            for (pupil, _) in &mut class {
                brisk(pupil, &format!("/guess {guess}")).await;
            }
            heard(&mut teacher).await;
            sleep(seconds(1) / 2).await;
        }
    }
    teacher.send("/end").await;
    let ended = teacher.text_until("EVENT ended").await;
    assert!(!ended.contains("unstored"), "{ended}");

    // Then each plays alone at that pace, and reloads the page after every round.
    let play = async |(mut pupil, key): (Peer, String)| {
        for _round in 0..20 {
            quit(pupil).await;
            let opened = Instant::now();
            pupil = script(&host, STRANGER).await;
            assert!(opened.elapsed().is_zero());
            brisk(&mut pupil, &format!("/recall {key}")).await;
            brisk(&mut pupil, "/play mastermind vs=computer length=12").await;
            for _ in 0..10 {
                brisk(&mut pupil, "/guess RRRRRRRRRRRR").await;
                sleep(seconds(1) / 2).await;
            }
            for line in ["/history", "/leave", "/games"] {
                brisk(&mut pupil, line).await;
            }
        }
    };
    join_all(class.into_iter().map(play)).await;
    assert_eq!(rounds_of(&host, "pupil39").await, 20);
}

#[tokio::test(start_paused = true)]
async fn past_its_allowance_an_address_stores_nothing_else_either() {
    let host = small_host();
    let mut ann = member(&host, STRANGER, "ann").await;
    let _pest = member(&host, NEIGHBOUR, "pest").await;
    use_up(&mut ann).await;

    // A few may still fit where a round does not. The one that does not holds all the same.
    for mutes in 0.. {
        ann.send("/mute pest").await;
        if ann.text_until("OK mute").await.contains("EVENT unstored what=mute") {
            break;
        }
        assert!(mutes < 20, "every mute is stored");
    }
    ann.list("/mutes").await.1.is("OK mutes count=1");
    ann.ask("/daily").await.is("ERR slow-down");

    // The rest has the last quarter, and uses it up before its own limits stop it.
    let is_used_up = |said: &Said| {
        said.matches("ERR slow-down") && said.get("message").contains("stored as much")
    };
    for accounts in 0.. {
        ann.ask("/logout").await;
        if is_used_up(&ann.ask(&format!("/register extra{accounts} password")).await) {
            assert!((60..=64).contains(&accounts), "{accounts} accounts");
            break;
        }
        assert!(accounts < 70, "every account is stored");
    }
    for reports in 0.. {
        quit(ann).await;
        ann = script(&host, STRANGER).await;
        if is_used_up(&ann.ask(&format!("/report pest {}", "x".repeat(450))).await) {
            break;
        }
        assert!(reports < 10, "every report is stored");
    }
    for parties in 0.. {
        ann.send("/host").await;
        let said = ann.next().await;
        if is_used_up(&said) {
            break;
        }
        assert!(parties < 10, "every party is stored: {said}");
        ann.send("/end").await;
        ann.skip_to("EVENT ended").await;
        heard(&mut ann).await;
    }
}
