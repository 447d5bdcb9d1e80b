//! Keeping order: bans and silences, and finding whom they are meant for.

pub mod lookup;
pub mod sanctions;
