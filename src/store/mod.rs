//! SQLite behind a few typed calls.
