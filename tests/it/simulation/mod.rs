//! Thousands of scripts that act at random, each checking every line that it is sent.
//!
//! `SIMULATION_SEED` and `SIMULATION_CLIENTS` choose the run.

mod actor;
mod follower;
mod link;
mod scoring;
mod world;

use std::sync::{Arc, Mutex, Once};
use std::time::Duration;
use std::{env, panic, thread};

use tokio::runtime::Builder;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use self::actor::Actor;
use self::world::{GRACE_TICKS, TURN_TICKS, World};
use crate::support::{Host, PATIENCE};

const ARRIVALS_A_TICK: u64 = 4;
/// On a real clock, arrivals would otherwise outrun a slow machine.
const MOST_AT_ONCE: usize = 400;

/// What must have come to pass for a run to have shown anything.
#[rustfmt::skip]
const HAPPENINGS: &[&str] = &[
    "solved word", "solved mastermind", "solved hangman", "lost word", "lost hangman",
    "timeout word", "abandoned word", "watched to the end", "watched between rounds", "rematch",
    "guesser against the computer", "setter against the computer", "second round", "EVENT rated", "EVENT unrated",
    "resumed lobby", "resumed waiting", "resumed playing", "resumed over", "resumed watching",
    "OK history", "OK leave", "OK accept", "OK decline", "OK watch", "OK resume",
    "EVENT warning", "EVENT away", "EVENT back", "EVENT say", "EVENT left", "EVENT seated",
    "EVENT closed", "EVENT declined", "EVENT expired", "EVENT withdrawn",
    "ERR line-too-long", "ERR not-found", "BYE quit", "BYE replaced",
    "dropped", "vanished", "half-closed", "cut off as slow", "resumed too late",
];

#[test]
fn on_a_paused_clock() {
    let world = simulate(Builder::new_current_thread().start_paused(true), true, 1200);
    for happening in HAPPENINGS {
        assert!(world.count_of(happening) > 0, "no `{happening}` in this run");
    }
}

/// The seed fixes what the clients choose, but not who wins a race.
#[test]
fn on_racing_threads() {
    let world = simulate(Builder::new_multi_thread().worker_threads(4), false, 300);
    assert!(world.count_of("EVENT over") > 0);
}

fn simulate(runtime: &mut Builder, paused: bool, clients: u64) -> Arc<World> {
    let (seed, clients) = (setting("SIMULATION_SEED", 1), setting("SIMULATION_CLIENTS", clients));
    println!("SIMULATION_SEED={seed} SIMULATION_CLIENTS={clients}");
    let name = thread::current().name().unwrap().to_owned();
    let panicked = threads_that_panic();
    runtime.thread_name(&name).enable_time().build().unwrap().block_on(async {
        let tick = if paused { Duration::from_secs(1) } else { Duration::from_millis(2) };
        let host = Host::in_memory(|config| {
            (config.turn_time, config.grace_time) = (tick * TURN_TICKS, tick * GRACE_TICKS);
            config.max_connections = usize::MAX;
        });
        let world = Arc::new(World::new(host.server.clone(), tick, paused));
        let mut actors = JoinSet::new();
        for number in 0..clients {
            actors.spawn(Actor::live(Arc::clone(&world), (seed << 32) + number));
            if number % ARRIVALS_A_TICK == 0 {
                sleep(tick).await;
            }
            if actors.len() == MOST_AT_ONCE {
                actors.join_next().await.unwrap().unwrap();
            }
        }
        actors.join_all().await;
        end_long_places(&host, &world).await;
        nothing_is_left(&host, tick).await;
        assert!(!panicked.lock().unwrap().contains(&name), "the server panicked");
        println!("{}", world.summary());
        world
    })
}

/// A seat opposite the computer is kept for half an hour, which only a paused clock can wait out.
async fn end_long_places(host: &Host, world: &World) {
    if world.paused {
        return sleep(Duration::from_secs(30 * 60)).await;
    }
    for token in world.tokens() {
        let mut peer = host.script().await;
        peer.send(&format!("/resume {token}\n/quit")).await;
        peer.text_to_end().await;
    }
}

async fn nothing_is_left(host: &Host, tick: Duration) {
    let mut last = host.script().await;
    let deadline = Instant::now() + PATIENCE;
    for (line, empty) in [
        ("/status", "OK status connections=1 waiting=0 tables=0"),
        ("/who", "OK who total=1"),
        ("/tables", "OK tables total=0"),
    ] {
        while let (_, reply) = last.list(line).await
            && !reply.matches(empty)
        {
            assert!(Instant::now() < deadline, "all have gone, and yet `{reply}`");
            sleep(tick).await;
        }
    }
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// The server survives a panic in an actor, so clients alone would not notice one.
fn threads_that_panic() -> &'static Mutex<Vec<String>> {
    static NAMES: Mutex<Vec<String>> = Mutex::new(Vec::new());
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            NAMES.lock().unwrap().extend(thread::current().name().map(str::to_owned));
            report(panic);
        }));
    });
    &NAMES
}
