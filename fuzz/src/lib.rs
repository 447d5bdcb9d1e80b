//! The server's decoders, which are not public, compiled from their own source files.

#![allow(dead_code, unused_imports, reason = "the rest of the server is left out")]

#[path = "../../src/protocol"]
pub mod protocol {
    pub mod codec;
}

#[path = "../../src/words"]
mod words {
    pub mod letters {
        mod visible;
        pub(crate) use visible::visible;
    }
}

#[path = "../../src/net/websocket/frames.rs"]
pub mod frames;
