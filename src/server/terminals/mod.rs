//! The ways in that lead to the full screen: SSH, and `/screen` in telnet.
//!
//! Each puts a task between the client's stream and a pipe in memory. The player's connection is the
//! pipe's other end, so the rest of the server sees one more client of the line protocol.

#[cfg(feature = "ssh")]
pub mod ssh;
pub mod telnet;

/// The most bytes in a pipe, each way.
const PIPE: usize = 8 * 1024;
