//! Letters, lists of words, the files that they come in, and the filter.

#[cfg(feature = "server")]
pub mod filter;
pub mod letters;
pub mod lexicon;
#[cfg(feature = "server")]
pub mod list_name;
#[cfg(feature = "server")]
pub mod word_file;

use crate::locale::{Text, t};

/// What to call an alphabet in a sentence. `script` is the name that [`letters`] has for it.
pub(crate) fn alphabet_name(script: &str) -> Text {
    match script {
        "East Asian" => t!("alphabet-east-asian"),
        _ => t!("alphabet-name", script),
    }
}
