//! Lines that read as talk. Taking a secret for talk costs its setter one more line, and taking talk
//! for a secret spoils a round, so this leans towards talk.

const OPENINGS: &str = "hi hello hey hiya yo hola";
/// Talk when they are the whole line. `y` is left over from a rematch that had been agreed already.
const REMARKS: &str = "gg, gl, glhf, good luck, good game, have fun, well done, nice one, ok, okay, \
    ready, thanks, thx, sorry, wait, what, hold on, hang on, one sec, one moment, one minute, \
    just a sec, just a moment, just a minute, brb, lol, hmm, bye, y, yes, n, no";
/// A phrase with one of these is said by someone, or to someone.
const PRONOUNS: &str = "i im i'm i'll i've me my you you're your u ur we let's lets";

/// The line without its case and its closing marks.
pub fn plain(line: &str) -> String {
    line.trim_end_matches(['!', '.', '?']).to_lowercase()
}

pub fn is_greeting(line: &str) -> bool {
    words(&plain(line)).next().is_some_and(|first| has(OPENINGS, first))
}

pub fn is_talk(line: &str) -> bool {
    let plain = plain(line).replace('’', "'");
    let is_personal = plain.contains(' ') && words(&plain).any(|word| has(PRONOUNS, word));
    let is_remark = REMARKS.split(", ").any(|remark| remark == plain);
    line.ends_with('?') || is_greeting(line) || is_remark || is_personal
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ','])
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
