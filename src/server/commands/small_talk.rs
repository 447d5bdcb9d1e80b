//! Lines that read as talk. Taking a secret for talk costs its setter one more line, and taking talk
//! for a secret spoils a round, so this leans towards talk.

use crate::locale::{Text, t};

/// The line without its case and its closing marks.
pub fn plain(line: &str) -> String {
    line.trim_end_matches(['!', '.', '?']).to_lowercase()
}

pub fn is_greeting(line: &str) -> bool {
    words(&plain(line)).next().is_some_and(|first| has(&t!("talk-openings"), first))
}

pub fn is_talk(line: &str) -> bool {
    let plain = plain(line).replace('’', "'");
    let is_personal =
        plain.contains(' ') && words(&plain).any(|word| has(&t!("talk-pronouns"), word));
    let is_remark = has(&t!("talk-remarks"), &plain);
    line.ends_with('?') || is_greeting(line) || is_remark || is_personal
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ','])
}

fn has(list: &Text, word: &str) -> bool {
    list.to_string().split(", ").any(|listed| listed == word)
}
