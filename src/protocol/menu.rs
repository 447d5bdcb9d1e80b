//! The numbered menu, and the other short answers that people give outside a round.

use std::sync::LazyLock;

use crate::game::Game;
use crate::locale::{Text, ToValue, Value, t};

pub struct Section {
    pub heading: Text,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub number: u8,
    pub label: Value,
    /// Choices with nothing to add share a line.
    pub about: Option<Text>,
    command: String,
}

const LADDER: &str = "/play ladder rung=next";

pub static MENU: LazyLock<[Section; 4]> = LazyLock::new(|| {
    let games = |way: usize, options: &'static str| {
        Game::ALL.iter().map(move |game| Choice {
            number: game.facts().menu[way],
            label: game.to_value(),
            about: (way == 0).then(|| t!("{game}-about")),
            command: format!("/play {game}{options}"),
        })
    };
    let other = |number, label, about, command: &str| Choice {
        number,
        label: Value::Text(label),
        about: Some(about),
        command: command.into(),
    };
    let ladder = other(7, t!("menu-ladder"), t!("menu-ladder-about"), LADDER);
    let daily = other(15, t!("menu-daily"), t!("menu-daily-about"), "/daily");
    let company = other(11, t!("menu-company"), t!("menu-company-about"), "/help company");
    [
        (t!("menu-person"), games(0, "").collect()),
        (t!("menu-computer"), games(1, " vs=computer").chain([ladder, daily]).collect()),
        (t!("menu-computer-guesses"), games(2, " vs=computer role=setter").collect()),
        (t!("menu-more"), vec![company]),
    ]
    .map(|(heading, choices)| Section { heading, choices })
});

/// The command that a person's line stands for: a menu number, a game's name, a yes or a no.
pub fn shorthand(line: &str, is_challenged: bool) -> Option<&'static str> {
    let line = line.trim_end_matches(['.', ')']).to_lowercase();
    let number = match line.as_str() {
        "y" | "yes" => return Some(if is_challenged { "/accept" } else { "/again" }),
        "n" | "no" => return Some(if is_challenged { "/decline" } else { "/leave" }),
        "party" => return Some("/help party"),
        "ladder" => return Some(LADDER),
        _ => line.parse::<Game>().map(|game| game.facts().menu[0]).or(line.parse()).ok()?,
    };
    choices().find(|choice| choice.number == number).map(|choice| choice.command.as_str())
}

fn choices() -> impl Iterator<Item = &'static Choice> {
    MENU.iter().flat_map(|section| &section.choices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Terms;

    #[test]
    fn the_numbers_run_from_one_with_none_twice() {
        let mut numbers: Vec<_> = choices().map(|choice| usize::from(choice.number)).collect();
        numbers.sort_unstable();
        assert!(numbers.iter().copied().eq(1..=numbers.len()), "{numbers:?}");
    }

    #[test]
    fn every_game_on_the_menu_can_be_played() {
        for terms in choices().filter_map(|choice| choice.command.strip_prefix("/play ")) {
            assert!(Terms::parse(terms).is_ok(), "{terms}");
        }
    }

    #[test]
    fn released_numbers_keep_their_meaning() {
        let commands = (1..=11).filter_map(|number| shorthand(&number.to_string(), false));
        assert_eq!(
            commands.collect::<Vec<_>>().join(", ").replace("/play ", ""),
            "word, mastermind, hangman, word vs=computer, mastermind vs=computer, \
             hangman vs=computer, ladder rung=next, word vs=computer role=setter, \
             mastermind vs=computer role=setter, hangman vs=computer role=setter, /help company"
        );
    }
}
