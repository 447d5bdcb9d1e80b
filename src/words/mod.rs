//! Letters, lists of words, the files that they come in, and the filter.

#[cfg(feature = "server")]
pub mod filter;
pub mod letters;
pub mod lexicon;
#[cfg(feature = "server")]
pub mod list_name;
#[cfg(feature = "server")]
pub mod word_file;
