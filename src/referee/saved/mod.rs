//! A match as it is saved, to outlive its server.
//!
//! What users have stored must open in every later release, so the stored form is a set of types
//! of its own, in [`form`]. The referee's types can change freely: only the conversions follow.
//! Those that just copy are in `twins`, and the rest in `write` and `read`.

mod form;
mod read;
mod twins;
mod write;

pub use self::form::Match as SavedMatch;
pub use self::read::Damage;
