//! The numbered menu, and the other short answers that people give outside a round.

use crate::game::Game;

pub struct Choice {
    /// The heading that this choice opens, if any.
    pub heading: Option<&'static str>,
    pub label: &'static str,
    pub about: &'static str,
    command: &'static str,
}

const fn choice(
    heading: Option<&'static str>,
    label: &'static str,
    about: &'static str,
    command: &'static str,
) -> Choice {
    Choice { heading, label, about, command }
}

/// Numbered from 1.
#[rustfmt::skip]
pub const MENU: &[Choice] = &[
    choice(Some("Play the next person who comes"),
                 "word", "find a word, told only how many letters are in place", "/play word"),
    choice(None, "mastermind", "crack a code of colours", "/play mastermind"),
    choice(None, "hangman", "find a word letter by letter", "/play hangman"),
    choice(Some("Play the computer, right now"), "word", "", "/play word vs=computer"),
    choice(None, "mastermind", "", "/play mastermind vs=computer"),
    choice(None, "hangman", "", "/play hangman vs=computer"),
    choice(None, "the ladder", "hangman, from easy words to hard ones", "/play ladder"),
    choice(Some("Turn the tables: the computer guesses your secret"),
                 "word", "", "/play word vs=computer role=setter"),
    choice(None, "mastermind", "", "/play mastermind vs=computer role=setter"),
    choice(None, "hangman", "", "/play hangman vs=computer role=setter"),
    choice(Some("More"), "company", "your name, friends, watching, chat, accounts and ratings", "/help company"),
];

/// The command that a person's line stands for: a menu number, a game's name, a yes or a no.
pub fn shorthand(line: &str, is_challenged: bool) -> Option<&'static str> {
    let line = line.trim_end_matches(['.', ')']).to_lowercase();
    match line.as_str() {
        "y" | "yes" if is_challenged => Some("/accept"),
        "n" | "no" if is_challenged => Some("/decline"),
        "y" | "yes" => Some("/again"),
        "n" | "no" => Some("/leave"),
        "ladder" => Some("/play ladder"),
        _ if line.parse::<Game>().is_ok() => {
            MENU.iter().find(|choice| choice.label == line).map(|choice| choice.command)
        }
        _ => MENU.get(line.parse::<usize>().ok()?.checked_sub(1)?).map(|choice| choice.command),
    }
}
