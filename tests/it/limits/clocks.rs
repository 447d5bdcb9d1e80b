//! Players who stall, fall silent or go.

use tokio::time::{Instant, sleep};

use super::{seconds, seconds_since};
use crate::support::Host;

#[tokio::test(start_paused = true)]
async fn half_an_hour_after_the_last_line_a_client_is_idle() {
    for line in ["/ping", "/play word", "/play word vs=computer"] {
        let mut peer = Host::in_memory(|_| ()).script().await;
        sleep(seconds(29 * 60)).await;
        peer.send(line).await;
        let start = Instant::now();
        peer.skip_to("BYE idle").await;
        assert_eq!(seconds_since(start), 30 * 60, "after {line}");
        peer.expect_end().await;
    }
}

#[tokio::test(start_paused = true)]
async fn players_who_stay_at_a_finished_table_are_idle_too() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = host.round("word", "cat").await;
    guesser.ask("cat").await.is("OK guess solved=yes");
    let start = Instant::now();
    setter.skip_to("BYE idle").await;
    guesser.skip_to("BYE idle").await;
    assert_eq!(seconds_since(start), 30 * 60);
}

#[tokio::test(start_paused = true)]
async fn a_waiting_player_who_disconnects_is_never_paired_and_frees_the_name() {
    // The newcomer asks just before the server can have noticed, or just after.
    for newcomer_first in [true, false] {
        let host = Host::in_memory(|_| ());
        let (mut gone, mut newcomer) = (host.named("ann").await, host.script().await);
        gone.ask("/play word").await.is("OK play");
        let gone = newcomer_first.then_some(gone);
        newcomer.send("/play word").await;
        drop(gone);
        newcomer.expect("OK play").await;
        sleep(seconds(1)).await;
        newcomer.ask("/status").await.is("OK status connections=1 waiting=1 tables=0");

        let mut successor = host.named("ann").await;
        successor.ask("/play word").await.is("OK play");
        newcomer.expect("EVENT paired opponent=ann").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_setter_who_stalls_is_warned_and_then_runs_out_of_time() {
    let (mut setter, mut guesser) = Host::in_memory(|_| ()).pair("word").await;
    let start = Instant::now();
    setter.expect("EVENT warning seconds=30").await;
    assert_eq!(seconds_since(start), 270);
    for player in [&mut setter, &mut guesser] {
        assert!(!player.expect("EVENT over result=timeout guesses=0").await.has("secret"));
    }
    assert_eq!(seconds_since(start), 300);
}

#[tokio::test(start_paused = true)]
async fn only_a_valid_guess_resets_the_clock() {
    let host = Host::in_memory(|config| config.turn_time = seconds(100));
    let (mut setter, mut guesser) = host.round("word", "fireball").await;
    sleep(seconds(60)).await;
    guesser.ask("factions").await.is("OK guess");
    let start = Instant::now();
    for (line, reply) in [("fire", "ERR too-short"), ("/say hm", "OK say"), ("/ping", "OK ping")] {
        sleep(seconds(20)).await;
        guesser.ask(line).await.is(reply);
    }
    guesser.expect("EVENT warning").await;
    guesser.ask("12345678").await.is("ERR bad-letters");
    guesser.expect("EVENT over result=timeout guesses=1 secret=fireball").await;
    setter.skip_to("EVENT over result=timeout").await;
    assert_eq!(seconds_since(start), 100);
}

#[tokio::test(start_paused = true)]
async fn after_each_wave_no_count_and_no_task_is_left() {
    let host = Host::in_memory(|_| ());
    let mut observer = host.script().await;
    let tasks = || tokio::runtime::Handle::current().metrics().num_alive_tasks();
    let at_rest = tasks();
    for wave in 0..3 {
        let mut peers = Vec::new();
        for room in 0..10 {
            let (setter, guesser) = host.round(&format!("room=r{room}"), "fireball").await;
            let (mut watcher, mut waiter) = (host.script().await, host.script().await);
            watcher.ask(&format!("/watch room=r{room}")).await.is("OK watch");
            waiter.ask(&format!("/play room=w{room}")).await.is("OK play");
            peers.extend([setter, guesser, watcher, waiter]);
        }
        observer.ask("/status").await.is("OK status connections=41 waiting=10 tables=10");
        drop(peers);
        sleep(seconds(121)).await;
        observer.ask("/status").await.is("OK status connections=1 waiting=0 tables=0");
        observer.ask("/who").await.is("ROW who");
        observer.expect("OK who total=1").await;
        assert_eq!(tasks(), at_rest, "after wave {wave}");
    }
}
