//! What the filter lets through at a table. It knows only English, so the words in play always pass.

use compact_str::CompactString;

use crate::game::Accents;
use crate::protocol::{Code, Error, Terms};
use crate::words::filter;
use crate::words::letters;

/// For a secret or a guess that another person will read. `secret` is the round's, once it has one.
pub fn check_move(terms: &Terms, secret: Option<&str>, text: &str) -> Result<(), Error> {
    let key = |text: &str| letters::key(text.trim(), Accents::Ignored);
    let is_in_play = || is_listed(terms, text) || secret.is_some_and(|it| key(it) == key(text));
    match terms.rules.game.uses_words() && filter::is_offensive(text) && !is_in_play() {
        true => Err(Code::Denied.because("That word is not allowed here. Choose another.")),
        false => Ok(()),
    }
}

/// A line of chat with stars for its offensive words. The secret is not spared, since a guesser
/// could then try words by saying them.
pub fn starred(terms: &Terms, text: &str) -> CompactString {
    let starred = filter::starred(text);
    // Starring leaves the spaces where they are, so the two have the same words.
    let words = text.split(' ').zip(starred.split(' ')).map(|(word, stars)| {
        let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
        let is_spared = word != stars && filter::is_offensive(bare) && is_listed(terms, bare);
        if is_spared { word } else { stars }
    });
    Vec::from_iter(words).join(" ").into()
}

fn is_listed(terms: &Terms, word: &str) -> bool {
    terms.lexicon().is_some_and(|list| list.find(word.trim()).is_some())
}
