//! A server where one player sets a secret and another guesses it: word, mastermind, hangman
//! and more.
//!
//! | to | use |
//! |---|---|
//! | run the server inside a program of your own | [`server`], and [`web`] for the page and metrics |
//! | write a bot | [`client`], with [`solver`] for good guesses |
//! | score guesses with no server | [`game`] |
//! | draw from, or play with, any list of words | [`lexicon`] |
//! | fill the word lists | [`store`] |
//!
//! `server`, `web` and `store` need the feature `server`, which is on by default. With no features,
//! a bot builds no SQLite, TLS or HTTP.
//!
//! `examples/embed.rs` and `examples/bot.rs` are whole programs, and `PROTOCOL.md` has the lines
//! that a client sends and gets.

// Each smaller set of features leaves items that only the next one uses, and links that lead nowhere.
#![cfg_attr(
    not(feature = "ssh"),
    allow(dead_code, unused_imports, rustdoc::broken_intra_doc_links)
)]

pub mod client;
pub mod game;
#[cfg(feature = "screen")]
pub mod screen;
#[cfg(feature = "server")]
pub mod server;
pub mod solver;
#[cfg(feature = "server")]
pub mod store;
#[cfg(feature = "server")]
pub mod web;
pub use words::lexicon;

#[cfg(feature = "cluster")]
mod cluster;
mod locale;
#[cfg(feature = "server")]
mod metrics;
#[cfg(feature = "server")]
mod net;
#[cfg(feature = "server")]
mod protocol;
#[cfg(feature = "server")]
mod referee;
#[cfg(feature = "server")]
mod text;
mod words;

/// Of the protocol, a client needs only the parser of a script's lines.
#[cfg(not(feature = "server"))]
mod protocol {
    pub mod script {
        pub mod parser;
    }
}

/// Settings for property tests: the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(4000),
        failure_persistence: None,
        ..Default::default()
    }
}
