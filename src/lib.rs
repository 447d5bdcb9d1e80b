//! A server where one player sets a secret and another guesses it: word, mastermind and hangman.
//!
//! | to | use |
//! |---|---|
//! | run the server inside a program of your own | [`server`], and [`web`] for the page and metrics |
//! | write a bot | [`client`], with [`solver`] for good guesses |
//! | score guesses with no server | [`game`] |
//! | draw from, or play with, any list of words | [`lexicon`] |
//! | fill the word lists | [`store`] |
//!
//! `examples/embed.rs` and `examples/bot.rs` are whole programs, and `PROTOCOL.md` has the lines
//! that a client sends and gets.

pub mod client;
pub mod game;
pub mod lexicon;
pub mod server;
pub mod solver;
pub mod store;
pub mod web;

mod letters;
mod list_name;
mod metrics;
mod protocol;
mod text;
mod word_file;

/// Settings for property tests: the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(4000),
        failure_persistence: None,
        ..Default::default()
    }
}
