//! The numbered menu, and the other short answers that people give outside a round.

use std::sync::LazyLock;

use crate::game::Game;

pub struct Section {
    pub heading: &'static str,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub number: u8,
    pub label: &'static str,
    /// Choices with nothing to add share a line.
    pub about: &'static str,
    command: String,
}

const LADDER: &str = "/play ladder rung=next";

pub static MENU: LazyLock<[Section; 4]> = LazyLock::new(|| {
    let choice = |number, label, about, command: &str| Choice {
        number,
        label,
        about,
        command: command.into(),
    };
    let games = |way: usize, options: &'static str| {
        Game::ALL.iter().map(move |game| {
            let about = if way == 0 { game.phrases().about } else { "" };
            choice(game.phrases().menu[way], game.name(), about, &format!("/play {game}{options}"))
        })
    };
    let ladder = choice(7, "the ladder", "hangman, from easy words to hard ones", LADDER);
    let daily =
        choice(15, "daily", "today's tiles, the same for everyone; keep a streak", "/daily");
    let company = "your name, friends, watching, chat, accounts and ratings";
    let company = choice(11, "company", company, "/help company");
    [
        ("Play the next person who comes", games(0, "").collect()),
        ("Play the computer, right now", games(1, " vs=computer").chain([ladder, daily]).collect()),
        (
            "Turn the tables: the computer guesses your secret",
            games(2, " vs=computer role=setter").collect(),
        ),
        ("More", vec![company]),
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
        _ => line.parse::<Game>().map(|game| game.phrases().menu[0]).or(line.parse()).ok()?,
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
