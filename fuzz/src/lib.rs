//! The server's decoder, which is not public, compiled from its own source files.

#![allow(dead_code, unused_imports, reason = "the rest of the server is left out")]

#[path = "../../src/protocol"]
pub mod protocol {
    pub mod codec;
}

#[path = "../../src/letters/mod.rs"]
mod letters;
