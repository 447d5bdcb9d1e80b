//! Where players find each other and the tables.
//!
//! These are maps behind short locks. None waits on a table or a client, and a guess touches none.

pub mod channel;
pub mod directory;
pub mod handle;
pub mod mail;
pub mod matchmaker;
pub mod notices;
pub mod numbers;
pub mod spectators;
pub mod tables;
