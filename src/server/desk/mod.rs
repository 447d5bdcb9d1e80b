//! Serves a player's lines, wherever the player is.
//!
//! Most commands mean the same everywhere, and are carried out here. What is left for the actor
//! that has the player comes back as a [`Request`].

mod account;
mod admin;
pub mod coach;
mod company;
mod go;
mod query;

use std::task::{Context, Poll, ready};

use compact_str::CompactString;

use super::connection::Exit;
use super::directory::Mail;
use super::lobby::{Lobby, Trip};
use super::player::{Done, Player};
use crate::game::Game;
use crate::protocol::{
    AccountCommand, AdminCommand, Aside, Bye, Code, Command, Error, Go, Input, MAX_LINE, Message,
    Move, Prompt, Reply, Terms, command_named, parse, shorthand,
};

/// Where a player is, as far as the meaning of a line depends on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    Idle,
    /// For an opponent, or for the answer to a challenge or a rematch: a round may start any time.
    Waiting,
    Watching,
    Round {
        game: Game,
        solo: bool,
    },
    AfterRound,
}

pub enum Request {
    /// A line was dealt with.
    Served,
    /// A person pressed Enter, where that is no command.
    Enter,
    /// The player has to be told again where they are.
    Recap,
    Move(Move),
    Trip(Box<Trip>),
    Exit(Exit),
}

type Outcome = Result<Request, Error>;

/// Passes a player's mail on to their connection. Ready if it dismisses them.
pub fn poll_mail(player: &mut Player, cx: &mut Context<'_>) -> Poll<Exit> {
    loop {
        match ready!(player.member.poll_mail(cx)) {
            Mail::Event(event) => player.send(*event),
            Mail::Dismissal(bye) => return Poll::Ready(Exit::Bye(bye)),
        }
    }
}

/// Finishes the player's job if they have one, or else serves their next line.
pub fn poll_request(
    player: &mut Player,
    situation: Situation,
    lobby: &Lobby,
    cx: &mut Context<'_>,
) -> Poll<Request> {
    let mut desk = Desk { player, situation, lobby };
    let outcome = match &mut desk.player.job {
        Some(job) => {
            let done = ready!(job.as_mut().poll(cx));
            desk.player.job = None;
            done.and_then(|done| desk.finish(done))
        }
        None => match ready!(desk.player.connection.poll_input(cx)) {
            Ok(input) => desk.input(input),
            Err(exit) => Ok(Request::Exit(exit)),
        },
    };
    Poll::Ready(outcome.unwrap_or_else(|error| {
        player.send(error);
        Request::Served
    }))
}

struct Desk<'a> {
    player: &'a mut Player,
    situation: Situation,
    lobby: &'a Lobby,
}

impl Desk<'_> {
    fn input(&mut self, input: Input) -> Outcome {
        match input {
            Input::Line(line) => self.line(line),
            Input::TooLong => Err(Code::LineTooLong
                .because(format!("That line is too long: the most is {MAX_LINE} bytes."))),
            Input::BadEncoding => Err(Code::BadEncoding
                .because("That line is not UTF-8. Set your terminal's encoding to UTF-8.")),
            Input::Interrupt => {
                self.player.question = None;
                self.say(Aside::Interrupted)
            }
            Input::Quit => self.carry_out(Command::Quit),
            Input::Refusal(_) | Input::AreYouThere => Ok(Request::Served),
            Input::Flood => Ok(Request::Exit(Exit::Bye(Bye::Flood))),
            Input::Http => Ok(Request::Exit(Exit::Bye(Bye::Http))),
        }
    }

    fn line(&mut self, line: CompactString) -> Outcome {
        if let Some(question) = self.player.question.take() {
            // Whoever types `/quit` or `/help` at the prompt does not mean it as their password.
            if line.strip_prefix('/').and_then(command_named).is_none() {
                return self.answer(question.1, line);
            }
            self.player.send(Aside::Cancelled);
        }
        let (person, bare) = (!self.player.connection.is_script(), !line.starts_with('/'));
        let in_round = self.in_round();
        let adds_words = self.player.admin.is_some_and(|admin| !in_round || admin.interrupts_round);
        let solo_hangman = self.situation == Situation::Round { game: Game::Hangman, solo: true };
        let is = |word| line.eq_ignore_ascii_case(word);

        let mut command = match line.as_str() {
            "" if person && !adds_words => return self.enter(),
            "" => return Ok(Request::Served),
            _ if !bare => parse(&line)?,
            _ if adds_words && is("endadmin") => Command::Admin(AdminCommand::Close),
            _ if adds_words => Command::Admin(AdminCommand::Add(line)),
            _ if person && solo_hangman && is("admin") => Command::Admin(AdminCommand::Open(None)),
            _ if in_round => return Ok(Request::Move(Move::Bare(line))),
            _ if person => self.parse_bare(&line)?,
            _ => parse(&line)?,
        };
        match command.password_mut() {
            Some(None) => return self.ask_for_password(command),
            Some(Some(_)) => self.player.send(Aside::WipeLine),
            None => {}
        }
        self.carry_out(command)
    }

    /// Reads what a person types without a slash, outside a round.
    fn parse_bare(&self, line: &str) -> Result<Command, Error> {
        let at_table = matches!(self.situation, Situation::Watching | Situation::AfterRound);
        parse(shorthand(line, self.is_challenged()).unwrap_or(line)).map_err(|error| {
            match error.code {
                Code::UnknownCommand if at_table => {
                    error.code.because(format!("{} To talk, type /say TEXT.", error.message))
                }
                _ => error,
            }
        })
    }

    fn enter(&mut self) -> Outcome {
        match self.situation {
            Situation::Idle => {
                let last = self.player.last_round.as_ref().map(|last| last.terms.clone());
                self.go(Go::Play(last.unwrap_or(Terms::new(Game::Word))))
            }
            Situation::AfterRound => Ok(Request::Move(Move::Again)),
            _ => Ok(Request::Enter),
        }
    }

    fn ask_for_password(&mut self, command: Command) -> Outcome {
        if self.player.connection.is_script() {
            return Err(
                Code::BadArgument.because("In script mode the password goes on the same line.")
            );
        }
        // A round that started under the prompt would take the password for a move.
        if !matches!(
            (&command, self.situation),
            (Command::Admin(_), Situation::Round { solo: true, .. })
        ) {
            self.require_free()?;
        }
        let prompt = match &command {
            Command::Account(account) => {
                self.check_account_command(account)?;
                match account {
                    AccountCommand::Register(..) | AccountCommand::Password(_) => {
                        Prompt::NewPassword
                    }
                    _ => Prompt::Password,
                }
            }
            _ => Prompt::Password,
        };
        self.player.question = Some(Box::new((prompt, command)));
        match self.player.connection.is_exposed() {
            true => self.say(Aside::Unencrypted),
            false => Ok(Request::Served),
        }
    }

    fn answer(&mut self, mut command: Command, password: CompactString) -> Outcome {
        match command.password_mut() {
            Some(place) if !password.is_empty() => *place = Some(password),
            _ => return self.say(Aside::Cancelled),
        }
        self.carry_out(command)
    }

    fn carry_out(&mut self, command: Command) -> Outcome {
        match command {
            Command::Move(play) => Ok(Request::Move(play)),
            Command::Ping => self.say(Reply::Ping),
            Command::Help(topic) => self.say(Reply::Help(topic)),
            Command::Menu if self.in_round() => Err(self.busy()),
            Command::Menu => self.say(Reply::Menu),
            Command::Mode(mode) => {
                self.player.connection.set_mode(mode);
                self.player.send(Reply::Mode { mode, name: self.player.member.name().clone() });
                Ok(Request::Recap)
            }
            Command::Quit => {
                self.player.send(Reply::Quit);
                Ok(Request::Exit(Exit::Bye(Bye::Quit)))
            }
            Command::Name(name) => self.name(name),
            Command::Mute(name) => self.mute(&name),
            Command::Unmute(name) => self.unmute(name),
            Command::Decline(name) => self.decline(name.as_ref()),
            Command::Go(go) => self.go(go),
            Command::Query(query) => self.query(query),
            Command::Account(command) => self.account(command),
            Command::Admin(command) => self.admin(command),
        }
    }

    fn finish(&mut self, done: Done) -> Outcome {
        match done {
            Done::Say(message) => self.say(message),
            Done::List(rows, reply) => {
                self.player.connection.send_rows(rows);
                self.say(reply)
            }
            Done::WordAdded(word) => self.word_added(word),
            // A rematch may have started while the terms were being checked.
            Done::Playable(_) if self.in_round() => Err(self.busy()),
            Done::Playable(terms) => Ok(Trip::Play(terms).into()),
            Done::SignedIn { name, account, is_new } => self.sign_in(name, account, is_new),
            Done::Unregistered => self.sign_out(Reply::Unregister),
        }
    }

    fn say(&mut self, message: impl Into<Message>) -> Outcome {
        self.player.send(message);
        Ok(Request::Served)
    }

    fn defer(
        &mut self,
        job: impl Future<Output = Result<Done, Error>> + Send + 'static,
    ) -> Outcome {
        self.player.defer(job);
        Ok(Request::Served)
    }

    fn in_round(&self) -> bool {
        matches!(self.situation, Situation::Round { .. })
    }

    /// Refuses a player who is in a round, or may be at any moment.
    fn require_free(&self) -> Result<(), Error> {
        if self.in_round() || self.situation == Situation::Waiting {
            Err(self.busy())
        } else {
            Ok(())
        }
    }

    fn busy(&self) -> Error {
        Code::NotNow.because(match self.in_round() {
            true => "You are in a round. Finish it first, or give it up with /leave.",
            false => "You are waiting for a round to start. Type /leave first.",
        })
    }
}

impl From<Trip> for Request {
    fn from(trip: Trip) -> Self {
        Request::Trip(Box::new(trip))
    }
}

/// The cause goes to the log; a player cannot act on it.
fn storage(error: crate::store::Error) -> Error {
    tracing::error!(%error, "the database failed");
    Code::Storage
        .because("The server cannot use its database now, so nothing changed. Try again later.")
}
