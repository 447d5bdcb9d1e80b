//! Names in any script, the player's language, and the game's.

mod evening;
mod games;
mod names;
mod players;
