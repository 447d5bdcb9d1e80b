//! What `/help`, usage errors and suggestions draw on.

use super::error::{Code, Error};
use crate::game::Game;
use crate::locale::{Text, ToValue, Value, t};

/// These work on a player's own lists, and in admin mode on the server's.
const WORD_COMMANDS: [&str; 7] = ["list", "add", "import", "upload", "words", "remove", "drop"];

/// What `/help` is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Overview,
    Group(Group),
    Command(&'static Usage),
    Game(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Playing,
    Company,
    Party,
    Quizzes,
    Accounts,
    Admin,
}

/// How a command is typed, and what it is for.
#[derive(Debug, PartialEq, Eq)]
pub struct Usage {
    pub group: Group,
    pub name: &'static str,
    /// Those in brackets may be left out.
    pub arguments: &'static str,
}

/// A topic, with the commands that belong to it.
#[derive(Debug)]
pub struct Help {
    pub topic: Topic,
    pub commands: Vec<&'static Usage>,
}

impl Usage {
    pub fn synopsis(&self) -> String {
        format!("/{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    pub fn summary(&self) -> Text {
        let command = self.name;
        t!("command-{command}")
    }

    /// Whether the command may have arguments, or may have none, as this text does.
    pub fn allows(&self, arguments: &str) -> bool {
        self.arguments.starts_with('[') || self.arguments.is_empty() == arguments.is_empty()
    }

    /// The number of arguments before the password, if the command takes one.
    pub fn password_at(&self) -> Option<usize> {
        self.arguments.split(' ').position(|argument| argument == "[PASSWORD]")
    }

    pub fn error(&self) -> Error {
        Code::BadArgument.because(t!(
            "usage",
            synopsis = with_placeholders(&self.synopsis()),
            summary = self.summary()
        ))
    }
}

impl Topic {
    /// The topic that a word in lower case names.
    pub fn named(word: &str, command: impl Fn(&str) -> Option<&'static Usage>) -> Option<Topic> {
        Some(match word {
            "" => Topic::Overview,
            "playing" | "commands" => Topic::Group(Group::Playing),
            "company" => Topic::Group(Group::Company),
            "party" | "parties" | "class" => Topic::Group(Group::Party),
            "quizzes" | "homework" | "puzzle" | "clues" => Topic::Group(Group::Quizzes),
            "accounts" | "account" => Topic::Group(Group::Accounts),
            "admin" => Topic::Group(Group::Admin),
            "ladder" | "options" | "room" | "rated" => Topic::Command(command("play")?),
            _ => {
                word.parse().map(Topic::Game).ok().or_else(|| command(word).map(Topic::Command))?
            }
        })
    }

    pub fn covers(self, usage: &Usage) -> bool {
        match self {
            Topic::Overview => true,
            Topic::Group(Group::Admin) if usage.name == "kick" => true,
            Topic::Group(Group::Admin) if WORD_COMMANDS.contains(&usage.name) => true,
            Topic::Group(Group::Quizzes) if matches!(usage.name, "join" | "results") => true,
            Topic::Group(group) => usage.group == group,
            Topic::Command(asked) => usage == asked,
            Topic::Game(_) => false,
        }
    }
}

/// A synopsis in which each word in capitals, such as `NAME`, is in the reader's language.
pub fn with_placeholders(synopsis: &str) -> Value {
    let runs =
        synopsis.as_bytes().chunk_by(|a, b| a.is_ascii_uppercase() == b.is_ascii_uppercase());
    let part = |word: &str| match word.starts_with(char::is_uppercase) {
        true => t!("usage-word", word).to_value(),
        false => word.to_value(),
    };
    Value::Parts(runs.filter_map(|run| str::from_utf8(run).ok()).map(part).collect())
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
