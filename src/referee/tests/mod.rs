//! A seeded simulation of whole matches, with no socket and no clock.
//!
//! [`table`] does at random all that can happen at a table, and [`audit`] panics at the first effect
//! that is wrong. `SIMULATION_SEED` and `SIMULATION_STEPS` choose the run.

mod audit;
mod party;
mod table;

use std::collections::BTreeMap;
use std::env;

use self::table::Table;
use crate::game::Game;
use crate::referee::Match;

/// How often each kind of thing has happened.
type Tally = BTreeMap<String, u64>;

/// Each format's name, and the options of `/play` that choose it.
const FORMATS: &[(&str, &str)] = &[
    ("casual", ""),
    ("duel", "rated"),
    ("computer setting", "vs=computer"),
    ("computer guessing", "vs=computer role=setter"),
    ("ladder", "ladder"),
    ("daily", "vs=computer"),
];

/// What must have come to pass for a run to have shown anything, beside a win in every format.
#[rustfmt::skip]
const HAPPENINGS: &[&str] = &[
    "lost", "gave-up", "quit", "kicked", "dropped", "clock", "shutdown", "failure",
    "rematch", "second round", "duel won", "duel drawn", "called-off", "no-guess", "stored",
    "restart", "unpaused", "warning", "away", "back", "left", "renamed", "refusal",
    "daily kept", "daily paused",
];

#[test]
fn a_short_simulation() {
    simulate(40_000);
}

#[test]
#[ignore = "slow"]
fn a_million_steps() {
    simulate(1_000_000);
}

fn simulate(steps: u64) {
    let (seed, steps) = (setting("SIMULATION_SEED", 1), setting("SIMULATION_STEPS", steps));
    println!("SIMULATION_SEED={seed} SIMULATION_STEPS={steps}");
    let (mut tally, mut taken) = (Tally::new(), 0);
    for (number, (game, format)) in (0..).zip(kinds_of_match().cycle()) {
        taken += Table::open(game, format, (seed << 32) + number, &mut tally).play_out();
        if taken >= steps {
            break;
        }
    }
    println!("{tally:?}");
    let wins = kinds_of_match().map(|(game, (format, _))| format!("solved {game}, {format}"));
    for happening in wins.chain(HAPPENINGS.iter().map(ToString::to_string)) {
        assert!(tally.contains_key(&happening), "no `{happening}` in this run");
    }
}

fn kinds_of_match() -> impl Iterator<Item = (Game, (&'static str, &'static str))> + Clone {
    let all = Game::ALL.iter().flat_map(|&game| FORMATS.iter().map(move |&format| (game, format)));
    all.filter(|&(game, (format, _))| format != "ladder" || game == Game::LADDER)
}

/// The match as a later run of the server would read it.
fn saved_and_read(referee: &Match) -> Match {
    let saved = serde_json::to_string(&referee.save().unwrap()).unwrap();
    let (now, limits) = (referee.core().now, *referee.core().limits);
    let read = Match::load(serde_json::from_str(&saved).unwrap(), now, limits).expect(&saved);
    // Whoever is still awaited after a restart is saved as being there, and so looks different.
    let is_paused = referee.core().restart_pause.is_some();
    let [before, after] = [referee, &read].map(|referee| {
        let snapshot = (!is_paused).then(|| referee.snapshot(None));
        format!("{:?} {snapshot:?}", referee.party().map(|party| party.standings(None, 1)))
    });
    assert_eq!(before, after);
    read
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect(name))
}
