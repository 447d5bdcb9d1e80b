//! The server's own source files that read what a client sends, compiled without the server.

#![expect(dead_code, reason = "the rest of the server, which uses it, is left out")]

#[path = "../../src/game/mod.rs"]
pub mod game;
#[path = "../../src/letters.rs"]
mod letters;

#[path = "../../src/protocol"]
pub mod protocol {
    pub mod catalogue;
    pub mod codec;
    pub mod command;
    pub mod error;
    pub mod menu;
    pub mod name;
    pub mod parse;
    pub mod terms;
    pub mod token;
}
