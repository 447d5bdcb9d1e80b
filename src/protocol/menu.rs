//! The numbered menu, and the other short answers that people give outside a round.
//!
//! The menu asks for the game, and then for the opponent. An entry's number is its place in the list.

use crate::game::Game;
use crate::locale::{Language, Pen, Text, ToValue, Value, t};

/// A question that is answered with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Games,
    Opponents(Game),
    /// A puzzle, or homework.
    Quizzes,
    PuzzleGames,
    HomeworkGames,
}

pub struct Entry {
    pub label: Value,
    pub about: Option<Text>,
    pub choice: Choice,
}

/// What a short answer stands for.
#[derive(Clone, Copy)]
pub enum Choice {
    /// A game's number. What follows depends on the menu.
    Numbered(Game),
    /// A game's name, which is played with the next person.
    Named(Game),
    /// A place in [`opponents_menu`].
    Opponent(Game, usize),
    Menu(Menu),
    Command(&'static str),
}

const LADDER: &str = "/play ladder rung=next";

impl Menu {
    pub fn title(self) -> Text {
        match self {
            Menu::Opponents(game) => t!("menu-opponents", game),
            Menu::Quizzes => t!("menu-quizzes"),
            Menu::Games | Menu::PuzzleGames | Menu::HomeworkGames => t!("menu-games"),
        }
    }

    pub fn entries(self) -> Vec<Entry> {
        let entry = |label: Text, about, choice| Entry { label: label.to_value(), about, choice };
        let games = Game::ALL.iter().map(|&game| Entry {
            label: game.to_value(),
            about: Some(t!("{game}-about")),
            choice: Choice::Numbered(game),
        });
        let others = match self {
            Menu::PuzzleGames | Menu::HomeworkGames => return games.collect(),
            Menu::Opponents(game) => {
                let opponents = opponents_menu("").into_iter().enumerate();
                let entry = |(at, (label, _))| entry(label, None, Choice::Opponent(game, at));
                return opponents.map(entry).collect();
            }
            Menu::Quizzes => {
                return vec![
                    entry(t!("menu-puzzle"), None, Choice::Menu(Menu::PuzzleGames)),
                    entry(t!("menu-homework"), None, Choice::Menu(Menu::HomeworkGames)),
                    entry(t!("menu-own-quizzes"), None, Choice::Command("/quizzes")),
                ];
            }
            Menu::Games => [
                (t!("menu-ladder"), t!("menu-ladder-about"), Choice::Command(LADDER)),
                (t!("menu-daily"), t!("menu-daily-about"), Choice::Command("/daily")),
                (t!("menu-company"), t!("menu-company-about"), Choice::Command("/help company")),
                (t!("menu-later"), t!("menu-later-about"), Choice::Menu(Menu::Quizzes)),
            ],
        };
        games
            .chain(others.map(|(label, about, choice)| entry(label, Some(about), choice)))
            .collect()
    }
}

/// Each opponent, and the options of `/play` that ask for them. A friend meets in this room.
pub fn opponents_menu(room: &str) -> [(Text, String); 4] {
    [
        (t!("menu-person"), String::new()),
        (t!("menu-friend"), format!("room={room}")),
        (t!("menu-computer"), "vs=computer".to_owned()),
        (t!("menu-computer-guesses"), "vs=computer role=setter".to_owned()),
    ]
}

/// The place in a list, counted from 0, of the entry whose number a person has typed.
pub fn menu_place(line: &str) -> Option<usize> {
    line.trim_end_matches(['.', ')']).parse::<usize>().ok()?.checked_sub(1)
}

/// What a person's line stands for, if it is a menu number, a game's name, a yes or a no.
pub fn shorthand(line: &str, is_challenged: bool, pen: Pen) -> Option<Choice> {
    let line = line.trim_end_matches(['.', ')']).to_lowercase();
    let (is_yes, is_no) = (pen.lists(t!("yes-words"), &line), pen.lists(t!("no-words"), &line));
    let command = match line.as_str() {
        _ if is_yes && is_challenged => "/accept",
        _ if is_yes => "/again",
        _ if is_no && is_challenged => "/decline",
        _ if is_no => "/leave",
        "party" => "/help party",
        "ladder" => LADDER,
        "puzzle" => return Some(Choice::Menu(Menu::PuzzleGames)),
        "homework" => return Some(Choice::Menu(Menu::HomeworkGames)),
        // A game's name is often put as a question.
        _ if let Ok(game) = line.trim_end_matches(['?', '!']).parse() => {
            return Some(Choice::Named(game));
        }
        _ if let Some(place) = menu_place(&line) => {
            return Menu::Games.entries().get(place).map(|entry| entry.choice);
        }
        // The labels that are commands in English are answers in any language.
        _ => {
            let is_it = |entry: &Entry| pen.write(&entry.label).to_lowercase() == line;
            let is_translated = pen.language != Language::ENGLISH;
            return Menu::Games
                .entries()
                .into_iter()
                .find(|entry| is_translated && is_it(entry))
                .map(|entry| entry.choice);
        }
    };
    Some(Choice::Command(command))
}
