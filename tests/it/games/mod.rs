//! What each game has of its own, and what all of them must have.

mod letters;
mod tiles;
