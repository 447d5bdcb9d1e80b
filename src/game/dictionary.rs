//! The built-in English words.
