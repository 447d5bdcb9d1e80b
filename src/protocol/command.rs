//! What a client can ask for, grouped by who carries it out.

use compact_str::CompactString;

use super::catalogue::Topic;
use super::name::{Name, Room};
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::Game;

/// How messages are written for a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Text,
    Color,
    Plain,
    Script,
}

impl Mode {
    pub(super) const ALL: [Mode; 4] = [Mode::Text, Mode::Color, Mode::Plain, Mode::Script];

    pub(super) fn name(self) -> &'static str {
        match self {
            Mode::Text => "text",
            Mode::Color => "color",
            Mode::Plain => "plain",
            Mode::Script => "script",
        }
    }
}

/// Some commands hold a secret or a password, so none has a `Debug` form outside tests.
#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum Command {
    Mode(Mode),
    Ping,
    Help(Topic),
    Menu,
    Quit,
    Name(Name),
    Mute(Name),
    Unmute(Name),
    Decline(Option<Name>),
    Move(Move),
    Go(Go),
    Query(Query),
    Account(AccountCommand),
    Admin(AdminCommand),
}

/// What is said at a table.
#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum Move {
    /// A line without a slash: a secret, a length or a guess, whichever is due.
    Bare(CompactString),
    Secret(CompactString),
    Random,
    Length(CompactString),
    Guess(CompactString),
    Hint,
    History,
    Review,
    Say(CompactString),
    Again,
    Leave,
}

/// What takes a client to a table, or sets it waiting for one.
#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum Go {
    Play(Terms),
    Challenge(Name, Terms),
    Accept(Option<Name>),
    Watch(Target),
    /// `None` is text that cannot be a token.
    Resume(Option<Token>),
}

/// The table to watch.
#[derive(Debug, PartialEq)]
pub enum Target {
    Table(TableId),
    Room(Room),
    Player(Name),
}

/// What only looks something up.
#[derive(Debug, PartialEq)]
pub enum Query {
    Status,
    Who { page: u32 },
    Tables { page: u32 },
    Games { name: Option<Name>, page: u32 },
    Replay(i64),
    Top(Game),
    Stats(Option<Name>),
}

/// What concerns an account. Where the password is `None`, a person is asked for it.
#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum AccountCommand {
    Register(Name, Option<CompactString>),
    Login(Name, Option<CompactString>),
    Password(Option<CompactString>),
    Unregister(Option<CompactString>),
    Logout,
}

#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum AdminCommand {
    Open(Option<CompactString>),
    Add(CompactString),
    Words,
    Remove(CompactString),
    Kick(Name),
    Close,
}

impl Command {
    /// The place for the password, if this command takes one.
    pub fn password_mut(&mut self) -> Option<&mut Option<CompactString>> {
        use AccountCommand::{Login, Password, Register, Unregister};
        match self {
            Command::Account(
                Register(_, password)
                | Login(_, password)
                | Password(password)
                | Unregister(password),
            )
            | Command::Admin(AdminCommand::Open(password)) => Some(password),
            _ => None,
        }
    }
}
