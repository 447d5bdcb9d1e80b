//! The actor of a player who is at no table: resting, waiting or watching.

use std::future::{pending, ready};
use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use tokio::sync::oneshot;
use tokio::time::Instant;

use super::waiting::{Wait, waiting};
use super::watching::{self, Watch};
use crate::locale::t;
use crate::net::{Connection, Exit};
use crate::protocol::{
    Activity, Bye, Code, Error, Event, Guidance, Left, Name, Reply, Snapshot, Terms, Whereabouts,
};
use crate::referee::{Input, Job};
use crate::server::commands::{self, Situation};
use crate::server::jobs;
use crate::server::limits::alarm::Alarm;
use crate::server::limits::{BATCH, IDLE};
use crate::server::lobby::mail::{Claim, Handover};
use crate::server::lobby::matchmaker::Response;
use crate::server::lobby::spectators::Batch;
use crate::server::player::{Action, Destination, Incoming, Onward, Outcome, Player};
use crate::server::shared::Shared;

pub struct Session {
    pub player: Box<Player>,
    state: State,
    /// When the player last sent a line, or a watched table last stirred.
    active: Instant,
    alarm: Alarm,
}

#[derive(Default)]
pub enum State {
    #[default]
    Resting,
    Waiting(Box<Wait>),
    /// Away from a wait, and so paired with no one.
    Suspended(Box<Terms>),
    Watching(Watch),
    /// The connection is on its way into another player's place, and may come back.
    TakingOver(Box<Takeover>),
}

pub struct Takeover {
    pub returned: oneshot::Receiver<Connection>,
    /// If it comes back, the player takes this name or is told this error.
    pub otherwise: Result<Name, Error>,
}

/// What a state waits for.
enum Wakeup {
    Response(Option<Response>),
    Elsewhere(Onward),
    /// `None` once the table has closed.
    Events(Option<Batch>),
    /// `None` if the connection was taken.
    Returned(Option<Box<Connection>>),
}

/// A session breaks off with where its player goes next, or with `None` if they have gone.
type Flow = ControlFlow<Option<Box<Destination>>>;

fn go(destination: Destination) -> Flow {
    Break(Some(Box::new(destination)))
}

impl Session {
    pub fn new(mut player: Box<Player>, state: State) -> Session {
        player.set_activity(state.activity());
        Session { player, state, active: Instant::now(), alarm: Alarm::new() }
    }

    pub async fn run(&mut self) -> Option<Box<Destination>> {
        let mut in_a_row = 0;
        loop {
            let (deadline, can_move) = (self.deadline(), !self.player.is_busy());
            // Input comes before news, so that nobody is paired with a player who has gone. Yet a
            // flood of it must not keep an opponent waiting.
            let flow = tokio::select! {
                biased;
                () = self.alarm.until(Some(deadline)) => self.pass_deadline(),
                incoming = self.player.next(), if in_a_row < BATCH => {
                    in_a_row += 1;
                    self.serve(incoming)
                }
                wakeup = self.state.next_wakeup(can_move) => self.hear(wakeup),
                () = ready(()), if in_a_row == BATCH => {
                    in_a_row = 0;
                    Continue(())
                }
            };
            if let Break(end) = flow {
                self.rest();
                return end;
            }
        }
    }

    fn serve(&mut self, incoming: Incoming) -> Flow {
        self.active = Instant::now();
        let action =
            commands::interpret(&self.shared(), &mut self.player, self.state.situation(), incoming);
        self.act(action)
    }

    fn shared(&self) -> Arc<Shared> {
        Arc::clone(&self.player.shared)
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::Nothing | Action::Request(_) => {}
            Action::Play(input) => {
                let outcome = self.play(input);
                self.player.settle(outcome);
            }
            Action::Renamed(old) => {
                if let State::Waiting(wait) = &mut self.state {
                    wait.rename(old, &self.player.who);
                }
            }
            Action::Go(destination) => return Break(Some(destination)),
            Action::Handover(handover) => return self.resume(*handover),
            Action::Exit(exit) if self.shared().hang_up(&mut self.player, exit, false) => {
                if let State::Waiting(wait) = &self.state
                    && let Some(terms) = wait.terms_to_keep()
                {
                    self.rest();
                    self.state = State::Suspended(terms);
                }
            }
            Action::Exit(_) => return Break(None),
        }
        Continue(())
    }

    fn hear(&mut self, wakeup: Wakeup) -> Flow {
        match (wakeup, &mut self.state) {
            (Wakeup::Response(answer), State::Waiting(wait)) => {
                match wait.take_answer(answer, &mut self.player) {
                    Some(destination) => return go(destination),
                    None => self.rest(),
                }
            }
            (Wakeup::Elsewhere(onward), _) => return go(Destination::Elsewhere(onward)),
            (Wakeup::Events(Some(batch)), _) => {
                self.active = Instant::now();
                if !watching::pass_on(&batch, &mut self.player) {
                    self.rest();
                }
            }
            (Wakeup::Events(None), _) => {
                self.player.clear_screen();
                self.player.send(Event::Closed(None));
                self.rest();
            }
            (Wakeup::Returned(Some(connection)), State::TakingOver(takeover)) => {
                let rights = self.player.rights;
                self.player.connect(*connection, rights);
                match takeover.otherwise.clone() {
                    Ok(name) => self.shared().directory.lock().rename(&mut self.player.who, name),
                    Err(refusal) => self.player.send(refusal),
                }
                self.rest();
            }
            _ => return Break(None),
        }
        Continue(())
    }

    fn deadline(&self) -> Instant {
        let own = self.player.kept_until().unwrap_or(self.active + IDLE);
        match &self.state {
            State::Waiting(wait) => wait.deadline.map_or(own, |deadline| deadline.min(own)),
            _ => own,
        }
    }

    fn pass_deadline(&mut self) -> Flow {
        match &mut self.state {
            State::Waiting(wait) if wait.deadline.is_some_and(|due| due <= Instant::now()) => {
                if !wait.outlast_deadline(&mut self.player) {
                    self.rest();
                }
                Continue(())
            }
            _ => self.act(Action::Exit(Exit::Bye(Bye::Idle))),
        }
    }

    /// Gives this place to a new connection that has its token, and says where that is.
    fn resume(&mut self, handover: Handover) -> Flow {
        let is_own = matches!(handover.claim, Claim::Token(token) if self.player.has_token(token));
        if !is_own || matches!(self.state, State::TakingOver(_)) {
            return Continue(());
        }
        self.shared().reconnect(&mut self.player, handover);
        let player = &mut *self.player;
        player.send(t!("welcome-back", name = player.name()));
        let whereabouts = match &self.state {
            State::Waiting(wait) => Whereabouts::Waiting(wait.describe(&player.shared)),
            State::Suspended(terms) => Whereabouts::Waiting(waiting(&player.shared, terms)),
            State::Watching(watch) => {
                let outcome = watch.resume(player);
                player.settle(outcome);
                self.rest();
                return Continue(());
            }
            _ => Whereabouts::Lobby(player.closed_table().cloned()),
        };
        let (name, registered) = (player.name().clone(), player.account.is_some());
        let shows_party = matches!(whereabouts.snapshot(), Some(Snapshot::Party(_)));
        player.send(Reply::resume(name, registered, whereabouts));
        if shows_party && let Some(party) = player.recent().party.clone() {
            player.send(Event::Ended(party.id, party.cause, party.key));
        }
        player.catch_up();
        match &self.state {
            State::Suspended(terms) => return go(Destination::Wait(Terms::clone(terms))),
            State::Waiting(wait) => wait.remind(player),
            _ => {}
        }
        Continue(())
    }

    /// What the commands of a table mean away from one.
    fn play(&mut self, input: Input) -> Outcome {
        let player = &mut *self.player;
        let last_view = player.last_round().map(|last| last.view.clone());
        let shows_table = player.has_asked_to_keep() && player.closed_table().is_some();
        let refusal = match (input, &self.state, last_view) {
            (Input::Leave, State::Resting, _) if !shows_table => t!("nothing-to-leave"),
            (Input::Leave, state, _) => {
                player.clear_screen();
                let left =
                    if matches!(state, State::Waiting(_)) { Left::Queue } else { Left::Table };
                self.rest();
                return self.player.reply(Reply::Leave(left));
            }
            (input, State::Watching(watch), _) => return watch.play(input, player),
            (Input::Enter | Input::Recap, State::Waiting(wait), _) => {
                wait.remind(player);
                return Ok(Action::Nothing);
            }
            (Input::Enter | Input::Recap, ..) => return player.reply(Guidance::Reminder),
            (Input::History, _, Some(view)) => {
                return player.reply(Reply::History(view.map(Box::new)));
            }
            (Input::Review(style), _, Some(view)) => {
                let list = player.last_round().and_then(|l| l.terms.list.clone());
                return jobs::start(player, Job::Review(view, list, style));
            }
            (Input::ComputerSecret(_) | Input::ComputerGuess(_) | Input::Failure, ..) => {
                return Ok(Action::Nothing);
            }
            (Input::Again | Input::Propose(..) | Input::Proposal(_), _, Some(_)) => {
                t!("rematch-table-closed")
            }
            (Input::Say(_), ..) => t!("chat-needs-table"),
            (_, State::Waiting(_), _) => t!("round-not-started"),
            _ => t!("not-in-round"),
        };
        Err(Code::NotNow.because(refusal))
    }

    /// Stops waiting or watching.
    fn rest(&mut self) {
        match mem::take(&mut self.state) {
            State::Resting => return,
            State::Waiting(wait) => wait.withdraw(),
            _ => {}
        }
        self.player.set_activity(Activity::Idle);
    }
}

impl State {
    /// Cancel-safe.
    async fn next_wakeup(&mut self, can_move: bool) -> Wakeup {
        match self {
            State::Waiting(wait) => {
                wait.answer(can_move).await.map_or_else(Wakeup::Elsewhere, Wakeup::Response)
            }
            State::Watching(watch) => Wakeup::Events(watch.feed.batches.recv().await),
            State::TakingOver(takeover) => {
                Wakeup::Returned((&mut takeover.returned).await.ok().map(Box::new))
            }
            State::Resting | State::Suspended(_) => pending().await,
        }
    }

    fn situation(&self) -> Situation {
        match self {
            State::Waiting(_) => Situation::Waiting,
            State::Watching(_) => Situation::Watching,
            _ => Situation::Lobby,
        }
    }

    fn activity(&self) -> Activity {
        match self {
            State::Waiting(_) => Activity::Waiting,
            State::Watching(_) => Activity::Watching,
            _ => Activity::Idle,
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;

    use super::*;
    use crate::server::Config;

    #[tokio::test]
    async fn a_script_that_only_asks_for_a_game_stays_small() {
        let shared = Arc::new(Shared::open(Config::default()).unwrap());
        let (mut client, stream) = tokio::io::duplex(4096);
        let slot = shared.admission.admit([127, 0, 0, 1].into()).unwrap();
        let connection = Connection::new(stream, slot, false, None);
        let player = Player::new(None, Some(connection), &shared);
        let mut session = Session::new(player, State::Resting);
        client.write_all(b"/mode script\n/play word room=quiet\n").await.unwrap();
        assert!(matches!(session.run().await.as_deref(), Some(Destination::Play(_))));
        assert!(!session.player.has_extras());
    }
}
