//! The list of commands and games that `/help`, usage errors and suggestions all draw on.

use crate::game::Game;

/// What `/help` is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Overview,
    Group(Group),
    Command(&'static Entry),
    Game(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Playing,
    Company,
    Accounts,
    Admin,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub group: Group,
    pub name: &'static str,
    pub arguments: &'static str,
    pub summary: &'static str,
}

impl Entry {
    pub fn usage(&self) -> String {
        format!("/{} {}", self.name, self.arguments).trim_end().to_owned()
    }
}

const fn entry(
    group: Group,
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
) -> Entry {
    Entry { group, name, arguments, summary }
}

pub const COMMANDS: &[Entry] = {
    use Group::{Accounts, Admin, Company, Playing};
    &[
        entry(Playing, "play", "[GAME] [OPTION...]", "play the next person, or the computer"),
        entry(Playing, "secret", "TEXT", "set the secret (or just type it)"),
        entry(Playing, "random", "", "let the server draw your secret"),
        entry(Playing, "length", "N", "tell the computer how long to make its code"),
        entry(Playing, "guess", "TEXT", "make a guess (or just type it)"),
        entry(Playing, "hint", "", "get a good next guess"),
        entry(Playing, "history", "", "show the guesses of this round"),
        entry(Playing, "review", "", "after a round, see how good each guess was"),
        entry(Playing, "again", "", "ask for a rematch"),
        entry(Playing, "leave", "", "stop waiting or watching, or give the round up"),
        entry(Playing, "menu", "", "show the menu"),
        entry(Playing, "mode", "MODE", "text, color, plain (no escape codes) or script"),
        entry(Playing, "help", "[TOPIC]", "explain a game or a command"),
        entry(Playing, "status", "", "count the connections and tables"),
        entry(Playing, "ping", "", "check that the server answers"),
        entry(Playing, "quit", "", "say goodbye"),
        entry(Company, "name", "NAME", "choose the name that others see"),
        entry(Company, "who", "[PAGE]", "list who is here"),
        entry(Company, "challenge", "NAME [GAME] [OPTION...]", "invite someone to a game"),
        entry(Company, "accept", "[NAME]", "take up a challenge"),
        entry(Company, "decline", "[NAME]", "turn a challenge down"),
        entry(Company, "tables", "[PAGE]", "list the rounds under way"),
        entry(Company, "watch", "TABLE|NAME|room=NAME", "follow a round"),
        entry(Company, "say", "TEXT", "talk to the others at your table"),
        entry(Company, "mute", "NAME", "hear no more from someone"),
        entry(Company, "unmute", "NAME", "hear them again"),
        entry(Company, "resume", "TOKEN", "take your seat back after a drop"),
        entry(Accounts, "register", "NAME [PASSWORD]", "keep a name, your games and a rating"),
        entry(Accounts, "login", "NAME [PASSWORD]", "sign in"),
        entry(Accounts, "logout", "", "go on as a guest"),
        entry(Accounts, "password", "[PASSWORD]", "choose a new password"),
        entry(Accounts, "unregister", "[PASSWORD]", "delete your account for good"),
        entry(Accounts, "top", "[GAME]", "list the best ratings"),
        entry(Accounts, "stats", "[NAME]", "show a player's record"),
        entry(Accounts, "games", "[NAME] [PAGE]", "list a player's finished rounds"),
        entry(Accounts, "replay", "ID", "show a finished round"),
        entry(Admin, "admin", "[PASSWORD]", "open admin mode, where each line adds a word"),
        entry(Admin, "add", "WORD", "add a hangman word (or just type it)"),
        entry(Admin, "words", "", "list the words that were added"),
        entry(Admin, "remove", "WORD", "take a word out"),
        entry(Admin, "kick", "NAME", "disconnect someone"),
        entry(Admin, "endadmin", "", "close admin mode"),
    ]
};

/// Words that people try for a command, and the command.
const ALIASES: &[(&str, &str)] = &[
    ("?", "help"),
    ("exit", "quit"),
    ("q", "quit"),
    ("rematch", "again"),
    ("next", "again"),
    ("resign", "leave"),
    ("giveup", "leave"),
    ("nick", "name"),
];

/// The command that a word names, in any case.
pub fn command_named(word: &str) -> Option<&'static Entry> {
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(word));
    let word = alias.map_or(word, |(_, name)| name);
    COMMANDS.iter().find(|entry| entry.name.eq_ignore_ascii_case(word))
}

pub fn topic_named(word: &str) -> Option<Topic> {
    let word = word.trim_start_matches('/').to_lowercase();
    Some(match word.as_str() {
        "" => Topic::Overview,
        "playing" | "commands" => Topic::Group(Group::Playing),
        "company" => Topic::Group(Group::Company),
        "accounts" | "account" => Topic::Group(Group::Accounts),
        "admin" => Topic::Group(Group::Admin),
        "ladder" | "options" | "room" | "rated" => Topic::Command(command_named("play")?),
        _ => match word.parse() {
            Ok(game) => Topic::Game(game),
            Err(_) => Topic::Command(command_named(&word)?),
        },
    })
}

/// The known word that `typed` most likely stands for: one that it starts, or is a slip or two from.
pub fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(24).flat_map(char::to_lowercase).collect();
    let allowed = if typed.len() < 5 { 1 } else { 2 };
    let distance = |word: &str| match typed.len() {
        2.. if word.starts_with(&typed) => 1,
        _ => strsim::osa_distance(&typed, word),
    };
    let (distance, word) = known.map(|word| (distance(word), word)).min_by_key(|near| near.0)?;
    (distance <= allowed).then_some(word)
}
