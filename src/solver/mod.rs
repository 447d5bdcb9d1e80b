//! The computer's play: a public view in, a guess out.
