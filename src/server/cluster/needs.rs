//! What a command needs from the other nodes before its own handler can run.

use super::lookup::Target;
use crate::protocol::party::Plan;
use crate::protocol::{Name, Room, Terms, Token};
use crate::server::commands::{Watched, challenge_arguments, first_word, room_to_join};
use crate::server::player::Player;
use crate::server::shared::Shared;

pub enum Need {
    /// It is expected to be somewhere.
    Find(Target),
    /// It may be somewhere.
    Check(Target),
    /// Whoever is signed in to the account that has this key.
    Recall(String),
    Name(Name),
    Room(Room),
}

impl Need {
    /// `None` also for a line that its handler is going to refuse.
    pub fn of(player: &Player, command: &str, rest: &str) -> Option<Need> {
        let other = |name: &str| name.parse().ok().filter(|name| name != player.name());
        Some(match command {
            "name" if player.account.is_none() => Need::Name(other(rest)?),
            "register" => Need::Name(other(first_word(rest).0)?),
            "login" => Need::Check(Target::Player(other(first_word(rest).0)?)),
            "recall" => Need::Recall(rest.to_owned()),
            "resume" => Need::Find(Target::Token(Token::parse(rest)?)),
            "challenge" => {
                Need::Find(Target::Player(other(challenge_arguments(player, rest).ok()?.0)?))
            }
            "watch" => Need::Find(match Watched::parse(rest).ok()? {
                Watched::Room(room) => Target::Room(room),
                Watched::Table(table) => Target::Table(table),
                Watched::Player(name) => Target::Player(name),
            }),
            "join" => Need::Find(Target::Party(room_to_join(rest).ok()?)),
            "play" => match Terms::parse(rest).ok()?.room? {
                code if code.is_code() => Need::Find(Target::Party(code)),
                room => Need::Check(Target::Party(room)),
            },
            "host" => Need::Room(Plan::parse(rest, 0).ok()?.1.room?),
            _ => return None,
        })
    }

    /// The party's code that the answer would show to be right or wrong.
    pub fn code(&self) -> Option<&Room> {
        match self {
            Need::Room(room)
            | Need::Find(Target::Party(room) | Target::Room(room))
            | Need::Check(Target::Party(room) | Target::Room(room)) => {
                Some(room).filter(|room| room.is_code())
            }
            _ => None,
        }
    }

    /// Whether this node has the answer by itself.
    pub fn is_local(&self, Shared { directory, tables, .. }: &Shared) -> bool {
        match self {
            Need::Name(name) => !directory.lock().is_free(name, None),
            Need::Room(room) => tables.lock().in_room(room).is_some(),
            Need::Recall(_) => false,
            Need::Find(target) | Need::Check(target) => match target {
                Target::Player(name) => directory.lock().find(name).is_some(),
                Target::Table(table) => tables.lock().handle(*table).is_some(),
                Target::Room(room) => tables.lock().in_room(room).is_some(),
                Target::Party(room) => tables.lock().party(room).is_some(),
                Target::Token(token) => {
                    let is_seated = tables.lock().token_holder(*token).is_some();
                    is_seated || directory.lock().token_holder(*token).is_some()
                }
            },
        }
    }
}
