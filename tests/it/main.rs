//! The real binary and the real server, over real sockets: a module a topic.

mod client;
mod load;
mod solve;
mod words;
