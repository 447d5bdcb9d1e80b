//! What each game has of its own, and what all of them must have.

mod bulls;
mod every_game;
mod letters;
mod tiles;
