//! The numbered menu, and the other short answers that people give outside a round.
//!
//! The menu asks for the game, and then for the opponent. An entry's number is its place in the list.

use crate::game::Game;
use crate::locale::{Language, Pen, Text, ToValue, Value, t};

pub struct Entry {
    pub label: Value,
    pub about: Text,
    choice: Choice,
}

/// What a short answer stands for.
#[derive(Clone, Copy)]
pub enum Choice {
    /// A game's number, after which the opponent is asked for.
    Numbered(Game),
    /// A game's name, which is played with the next person.
    Named(Game),
    Command(&'static str),
}

const LADDER: &str = "/play ladder rung=next";

pub fn games_menu() -> impl Iterator<Item = Entry> {
    let games = Game::ALL.iter().map(|&game| Entry {
        label: game.to_value(),
        about: t!("{game}-about"),
        choice: Choice::Numbered(game),
    });
    let others = [
        (t!("menu-ladder"), t!("menu-ladder-about"), LADDER),
        (t!("menu-daily"), t!("menu-daily-about"), "/daily"),
        (t!("menu-company"), t!("menu-company-about"), "/help company"),
    ];
    games.chain(others.map(|(label, about, command)| Entry {
        label: Value::Text(label),
        about,
        choice: Choice::Command(command),
    }))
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
        // A game's name is often put as a question.
        _ if let Ok(game) = line.trim_end_matches(['?', '!']).parse() => {
            return Some(Choice::Named(game));
        }
        _ if let Some(place) = menu_place(&line) => {
            return games_menu().nth(place).map(|entry| entry.choice);
        }
        // The labels that are commands in English are answers in any language.
        _ => {
            let is_it = |entry: &Entry| pen.write(&entry.label).to_lowercase() == line;
            let is_translated = pen.language != Language::ENGLISH;
            return games_menu()
                .find(|entry| is_translated && is_it(entry))
                .map(|entry| entry.choice);
        }
    };
    Some(Choice::Command(command))
}
