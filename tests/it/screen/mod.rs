//! SSH and the full screen, through a terminal emulator. `terminals` has the real clients.

mod client;
mod keys;
mod looks;
mod quizzes;
mod ssh;
mod typing;
