//! Matches outlive the server: they are saved in the background, and taken up again at a start.

pub mod recovery;
pub mod saver;
