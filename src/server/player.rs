//! A connected player: what is handed from actor to actor.

use std::task::Context;

use futures_util::future::BoxFuture;

use super::connection::{Connection, Exit, Rows};
use super::member::Member;
use crate::game::View;
use crate::protocol::{Command, Error, Message, Name, Prompt, Reply, Row, Terms};
use crate::store::AccountId;

/// One actor owns a player at a time: their lounge, or their table.
pub struct Player {
    pub connection: Connection,
    pub member: Member,
    /// A command that is being carried out off the actor. No line is read until it is done.
    pub job: Option<BoxFuture<'static, Result<Done, Error>>>,
    /// A command that waits for its password.
    pub question: Option<Box<(Prompt, Command)>>,
    pub last_round: Option<Box<LastRound>>,
    pub admin: Option<AdminMode>,
}

/// What a job leaves for its player's actor to do.
pub enum Done {
    Say(Message),
    List(Rows, Reply),
    WordAdded(String),
    /// The computer has a secret for these terms.
    Playable(Terms),
    SignedIn {
        name: Name,
        account: AccountId,
        is_new: bool,
    },
    Unregistered,
}

impl Done {
    pub fn reply(reply: Reply) -> Done {
        Done::Say(reply.into())
    }
}

/// What a player takes with them from a table.
pub struct LastRound {
    pub terms: Terms,
    /// `None` if no secret was set.
    pub view: Option<View>,
}

#[derive(Clone, Copy)]
pub struct AdminMode {
    pub added: u32,
    /// It was opened during the current round, so bare lines are words rather than moves.
    pub interrupts_round: bool,
}

impl Player {
    pub fn new(connection: Connection, member: Member) -> Box<Player> {
        Box::new(Player {
            connection,
            member,
            job: None,
            question: None,
            last_round: None,
            admin: None,
        })
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.relay(&message.into());
    }

    /// Sends a message that others are sent too.
    pub fn relay(&mut self, message: &Message) {
        if !matches!(message, Message::Event(event) if !self.member.hears(event)) {
            self.connection.send(message);
        }
    }

    /// Sends the rows that come before `OK watch` and `OK resume`.
    pub fn send_so_far(&mut self, view: Option<&View>) {
        if self.connection.is_script() {
            self.send_turns(view);
        }
    }

    pub fn send_history(&mut self, view: Option<&View>) {
        self.send_turns(view);
        self.send(Reply::History { count: view.map_or(0, View::guesses) });
    }

    fn send_turns(&mut self, view: Option<&View>) {
        if let Some(view) = view {
            self.connection.send_rows(Box::new(Row::history(view.clone())));
        }
    }

    /// Answers the current line once `job` is done. The actor serves everyone else meanwhile.
    pub fn defer(&mut self, job: impl Future<Output = Result<Done, Error>> + Send + 'static) {
        self.job = Some(Box::pin(job));
    }

    pub fn flush(&mut self, owes_secret: bool, cx: &mut Context<'_>) -> Result<(), Exit> {
        let password = self.question.as_ref().map(|question| question.0);
        let secret = (owes_secret && self.job.is_none()).then_some(Prompt::Secret);
        self.connection.flush(password.or(secret), cx)
    }

    /// Closes the connection. The name is held for as long as the member is kept.
    pub fn disconnect(self, exit: Exit) -> Member {
        self.member.shared.close(self.connection, exit);
        self.member
    }
}
