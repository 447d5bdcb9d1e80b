//! A server where one player sets a secret and another guesses it.

pub mod client;
pub mod game;
pub mod server;
pub mod solver;
pub mod store;
pub mod web;

mod letters;
mod metrics;
mod protocol;

/// Settings for property tests: the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(4000),
        failure_persistence: None,
        ..Default::default()
    }
}
