//! A line to a [`Command`].

use compact_str::CompactString;

use super::catalogue::{COMMANDS, Entry, command_named, nearest, topic_named};
use super::command::{AccountCommand, AdminCommand, Command, Go, Mode, Move, Query, Target};
use super::error::{Code, Error};
use super::name::Name;
use super::terms::{Opponent, Terms, number};
use super::token::Token;
use crate::game::Game;

const MAX_PAGE: u32 = 1_000_000;

/// Reads a command, with or without its slash.
pub fn parse(line: &str) -> Result<Command, Error> {
    let (word, rest) = first_word(line.strip_prefix('/').unwrap_or(line).trim_start());
    let entry = command_named(word).ok_or_else(|| unknown(word))?;
    let needs_argument = !entry.arguments.is_empty() && !entry.arguments.starts_with('[');
    if (rest.is_empty() && needs_argument) || (!rest.is_empty() && entry.arguments.is_empty()) {
        return Err(usage(entry));
    }
    let text = || CompactString::new(rest);
    Ok(match entry.name {
        "play" => Command::Go(Go::Play(Terms::parse(rest)?)),
        "secret" => Command::Move(Move::Secret(text())),
        "random" => Command::Move(Move::Random),
        "length" => Command::Move(Move::Length(text())),
        "guess" => Command::Move(Move::Guess(text())),
        "hint" => Command::Move(Move::Hint),
        "history" => Command::Move(Move::History),
        "review" => Command::Move(Move::Review),
        "again" => Command::Move(Move::Again),
        "leave" => Command::Move(Move::Leave),
        "say" => Command::Move(Move::Say(text())),
        "menu" => Command::Menu,
        "mode" => Command::Mode(mode(rest)?),
        "help" => Command::Help(topic_named(rest).ok_or_else(|| unknown(first_word(rest).0))?),
        "ping" => Command::Ping,
        "quit" => Command::Quit,
        "name" => Command::Name(rest.parse()?),
        "mute" => Command::Mute(rest.parse()?),
        "unmute" => Command::Unmute(rest.parse()?),
        "challenge" => challenge(rest)?,
        "accept" => Command::Go(Go::Accept(optional_name(rest)?)),
        "decline" => Command::Decline(optional_name(rest)?),
        "watch" => Command::Go(Go::Watch(target(rest).ok_or_else(|| usage(entry))?)),
        "resume" => Command::Go(Go::Resume(Token::parse(rest))),
        "status" => Command::Query(Query::Status),
        "who" => Command::Query(Query::Who { page: page(rest)? }),
        "tables" => Command::Query(Query::Tables { page: page(rest)? }),
        "top" => Command::Query(Query::Top(game(rest)?)),
        "stats" => Command::Query(Query::Stats(optional_name(rest)?)),
        "games" => {
            let (name, rest) = first_word(rest);
            Command::Query(Query::Games { name: optional_name(name)?, page: page(rest)? })
        }
        "replay" => Command::Query(Query::Replay(rest.parse().map_err(|_| usage(entry))?)),
        "register" | "login" => {
            let (name, password) = first_word(rest);
            let sign_in = if entry.name == "login" {
                AccountCommand::Login
            } else {
                AccountCommand::Register
            };
            Command::Account(sign_in(name.parse()?, optional(password)))
        }
        "logout" => Command::Account(AccountCommand::Logout),
        "password" => Command::Account(AccountCommand::Password(optional(rest))),
        "unregister" => Command::Account(AccountCommand::Unregister(optional(rest))),
        "admin" => Command::Admin(AdminCommand::Open(optional(rest))),
        "add" => Command::Admin(AdminCommand::Add(text())),
        "words" => Command::Admin(AdminCommand::Words),
        "remove" => Command::Admin(AdminCommand::Remove(text())),
        "kick" => Command::Admin(AdminCommand::Kick(rest.parse()?)),
        "endadmin" => Command::Admin(AdminCommand::Close),
        _ => return Err(unknown(word)),
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn optional(text: &str) -> Option<CompactString> {
    (!text.is_empty()).then(|| text.into())
}

fn optional_name(text: &str) -> Result<Option<Name>, Error> {
    optional(text).map(|name| name.parse()).transpose()
}

fn page(text: &str) -> Result<u32, Error> {
    if text.is_empty() { Ok(1) } else { number("page", text, 1..=MAX_PAGE) }
}

fn game(text: &str) -> Result<Game, Error> {
    let name = if text.is_empty() { Game::DEFAULT.name() } else { text };
    name.parse().map_err(|error| Code::BadArgument.because(format!("No such game: {error}.")))
}

fn mode(text: &str) -> Result<Mode, Error> {
    let name = text.to_lowercase().replace("colour", "color");
    let mode = Mode::ALL.into_iter().find(|mode| mode.name() == name);
    mode.ok_or_else(|| Code::BadArgument.because("The modes are text, color, plain and script."))
}

fn target(text: &str) -> Option<Target> {
    match text.to_lowercase().strip_prefix("room=") {
        Some(room) => room.parse().ok().map(Target::Room),
        None => text.parse().map(Target::Table).or_else(|_| text.parse().map(Target::Player)).ok(),
    }
}

fn challenge(text: &str) -> Result<Command, Error> {
    let (name, options) = first_word(text);
    let (name, terms) = (name.parse()?, Terms::parse(options)?);
    if terms.opponent != Opponent::Person || name == Name::COMPUTER {
        return Err(Code::BadArgument.because("To play the computer, type /play vs=computer."));
    }
    Ok(Command::Go(Go::Challenge(name, terms)))
}

fn usage(entry: &Entry) -> Error {
    Code::BadArgument.because(format!("Type {} to {}.", entry.usage(), entry.summary))
}

fn unknown(word: &str) -> Error {
    let games = Game::ALL.iter().map(|game| game.name());
    let advice = match nearest(word, COMMANDS.iter().map(|entry| entry.name).chain(games)) {
        Some(game) if game.parse::<Game>().is_ok() => format!("Did you mean /play {game}?"),
        Some(command) => format!("Did you mean /{command}?"),
        None => "/menu shows the choices, and /help the commands.".to_owned(),
    };
    Code::UnknownCommand.because(format!("There is no command \"{word:.24}\". {advice}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Role;
    use crate::protocol::menu::shorthand;

    fn refusal(line: &str) -> Error {
        parse(line).expect_err(line)
    }

    #[test]
    fn every_listed_command_and_menu_choice_parses() {
        for entry in COMMANDS {
            let argument = match entry.arguments.split(' ').next() {
                Some("MODE") => "color",
                Some(first) if !first.is_empty() && !first.starts_with('[') => "12",
                _ => "",
            };
            assert!(parse(format!("/{} {argument}", entry.name).trim()).is_ok(), "{entry:?}");
        }
        for number in 1..=11 {
            assert!(parse(shorthand(&number.to_string(), false).unwrap()).is_ok());
        }
    }

    #[test]
    fn case_spaces_and_order_do_not_matter() {
        let mut terms = Terms::new(Game::Hangman);
        (terms.role, terms.room) = (Some(Role::Setter), Some("café".parse().unwrap()));
        let parsed = parse("/ PLAY  Role=Setter   HANGMAN room=Cafe\u{301}");
        assert_eq!(parsed, Ok(Command::Go(Go::Play(terms))));
    }

    #[test]
    fn a_password_is_the_rest_of_the_line() {
        let login = AccountCommand::Login("ann".parse().unwrap(), Some("A \"b\"  c".into()));
        assert_eq!(parse("login ann A \"b\"  c"), Ok(Command::Account(login)));
    }

    #[test]
    fn a_slip_suggests_the_nearest_word() {
        let slips = [
            ("/plya", "/play?"),
            ("/hlep", "/help?"),
            ("histroy", "/history?"),
            ("/chall", "/challenge?"),
            ("hangmna", "/play hangman?"),
            ("/play mastremind", "mastermind?"),
            ("/play lenght=5", "length=?"),
            ("/play setter", "role=setter?"),
            ("/xyzzy", "/help the commands."),
        ];
        for (line, ending) in slips {
            assert!(refusal(line).message.ends_with(ending), "{line}: {:?}", refusal(line));
        }
    }

    #[test]
    fn options_that_do_not_apply_are_refused() {
        let options = [
            "word lenient",
            "mastermind accents=strict",
            "mastermind length=13",
            "length=0",
            "guesses=0",
            "guesses=many",
            "word ladder",
            "ladder role=setter",
            "ladder length=3",
            "vs=computer room=x",
            "vs=computer rated",
            "word hangman",
            "room=",
            "role=both",
        ];
        for options in options {
            assert_eq!(refusal(&format!("/play {options}")).code, Code::BadArgument, "{options}");
        }
    }
}
