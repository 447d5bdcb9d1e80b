//! The actor of a player who is at no table: resting, waiting or watching.

mod errands;
mod waiting;
mod watching;

use std::sync::Arc;
use std::task::{Context, Poll};

use tokio::time::Instant;

pub use self::errands::receive;
use self::waiting::{Match, Waiting};
use self::watching::Watching;
use super::actor::{self, Actor, Trace};
use super::alarm::Alarm;
use super::connection::Exit;
use super::desk::{self, Request, Situation, coach};
use super::limits::{BATCH, IDLE};
use super::lobby::{Errand, Lobby, Trip};
use super::player::Player;
use super::table;
use crate::protocol::{Activity, Aside, Bye, Code, Error, Event, Left, Move, Reply};

struct Lounge {
    lobby: Arc<Lobby>,
    player: Box<Player>,
    doing: Doing,
    /// When the player last sent a line, or a watched table last stirred.
    since: Instant,
    alarm: Alarm,
}

#[derive(Default)]
enum Doing {
    #[default]
    Nothing,
    Waiting(Box<Waiting>),
    Watching(Watching),
}

/// How a stay in the lounge ends.
enum Departure {
    Trip(Box<Trip>),
    Match(Match),
    Exit(Exit),
}

/// Starts a player's actor.
fn stay(lobby: &Arc<Lobby>, player: Box<Player>, doing: Doing) {
    let (since, alarm) = (Instant::now(), Alarm::new());
    let lounge = Lounge { lobby: Arc::clone(lobby), player, doing, since, alarm };
    lounge.publish_activity();
    actor::spawn(lounge, &lobby.shared.tasks);
}

impl Actor for Lounge {
    type End = Departure;

    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Departure> {
        loop {
            match self.serve(cx) {
                Ok(true) => {}
                Ok(false) => return Poll::Pending,
                Err(departure) => return Poll::Ready(departure),
            }
        }
    }

    fn finish(mut self, departure: Departure) {
        if !matches!(departure, Departure::Match(_)) {
            self.rest();
        }
        let Lounge { lobby, player, .. } = self;
        match departure {
            Departure::Trip(trip) => receive(&lobby, player, Errand::Trip(*trip)),
            Departure::Match(Match { terms, role, opponent }) => {
                table::open(&lobby, terms, player, role, Some(opponent));
            }
            Departure::Exit(exit) => drop(lobby.see_off(*player, exit)),
        }
    }

    fn trace(&self) -> &Trace {
        &self.player.connection.trace
    }
}

impl Lounge {
    /// Serves all that has arrived, writes once, and tells whether anything happened.
    fn serve(&mut self, cx: &mut Context<'_>) -> Result<bool, Departure> {
        let mut busy = self.poll_clock(cx)?;
        if let Poll::Ready(exit) = desk::poll_mail(&mut self.player, cx) {
            return Err(Departure::Exit(exit));
        }
        // Input comes before an opponent, so that nobody is paired with a player who has gone.
        for _ in 0..BATCH {
            let situation = self.situation();
            let request = desk::poll_request(&mut self.player, situation, &self.lobby, cx);
            let Poll::Ready(request) = request else { break };
            (busy, self.since) = (true, Instant::now());
            self.handle(request)?;
        }
        match &mut self.doing {
            Doing::Nothing => {}
            Doing::Waiting(waiting) => match waiting.poll_answer(&mut self.player, cx) {
                Poll::Ready(Some(found)) => return Err(Departure::Match(found)),
                Poll::Ready(None) => self.rest(),
                Poll::Pending => {}
            },
            Doing::Watching(watching) => match watching.poll_feed(&mut self.player, cx) {
                Poll::Ready(true) => (busy, self.since) = (true, Instant::now()),
                Poll::Ready(false) => {
                    self.player.send(Event::Closed);
                    self.rest();
                }
                Poll::Pending => {}
            },
        }
        self.player.flush(false, cx).map_err(Departure::Exit)?;
        Ok(busy)
    }

    fn poll_clock(&mut self, cx: &mut Context<'_>) -> Result<bool, Departure> {
        let idle = self.since + IDLE;
        let waiting = match &mut self.doing {
            Doing::Waiting(waiting) => waiting.deadline.filter(|&at| at < idle).zip(Some(waiting)),
            _ => None,
        };
        if self.alarm.poll_until(waiting.as_ref().map_or(idle, |(at, _)| *at), cx).is_pending() {
            return Ok(false);
        }
        let (_, waiting) = waiting.ok_or(Departure::Exit(Exit::Bye(Bye::Idle)))?;
        if !waiting.outlast_deadline(&mut self.player) {
            self.rest();
        }
        Ok(true)
    }

    fn handle(&mut self, request: Request) -> Result<(), Departure> {
        match (request, &self.doing) {
            (Request::Trip(trip), _) => return Err(Departure::Trip(trip)),
            (Request::Exit(exit), _) => return Err(Departure::Exit(exit)),
            (Request::Move(play), _) => {
                if let Err(error) = self.play(play) {
                    self.player.send(error);
                }
            }
            (Request::Recap, Doing::Watching(watching)) => watching.recap(&mut self.player),
            (Request::Enter | Request::Recap, Doing::Waiting(waiting)) => {
                waiting.remind(&mut self.player)
            }
            (Request::Enter | Request::Recap, _) => self.player.send(Aside::Reminder),
            (Request::Served, _) => {}
        }
        Ok(())
    }

    /// What the commands of a table mean away from one.
    fn play(&mut self, play: Move) -> Result<(), Error> {
        let last_view = self.player.last_round.as_ref().map(|last| last.view.clone());
        let refusal = match (play, &self.doing, last_view) {
            (Move::Leave, Doing::Nothing, _) => "There is nothing to leave. /quit disconnects.",
            (Move::Leave, doing, _) => {
                let left =
                    if matches!(doing, Doing::Waiting(_)) { Left::Queue } else { Left::Gallery };
                self.rest();
                self.player.send(Reply::Leave(left));
                return Ok(());
            }
            (play, Doing::Watching(watching), _) => return watching.play(play, &mut self.player),
            (Move::History, _, Some(view)) => {
                self.player.send_history(view.as_ref());
                return Ok(());
            }
            (Move::Review, _, Some(view)) => {
                coach::review(&mut self.player, view.as_ref());
                return Ok(());
            }
            (Move::Again, _, Some(_)) => "That table has closed. /menu starts another game.",
            (Move::Say(_), ..) => "You can talk once you are at a table, playing or watching.",
            (_, Doing::Waiting(_), _) => {
                "Your round has not started: you are waiting for an opponent."
            }
            _ => "You are not in a round. /menu starts one.",
        };
        Err(Code::NotNow.because(refusal))
    }

    /// Stops waiting or watching.
    fn rest(&mut self) {
        match std::mem::take(&mut self.doing) {
            Doing::Nothing => return,
            Doing::Waiting(waiting) => waiting.withdraw(&self.lobby),
            Doing::Watching(_) => {}
        }
        self.publish_activity();
    }

    fn publish_activity(&self) {
        self.player.member.set_activity(match self.doing {
            Doing::Nothing => Activity::Idle,
            Doing::Waiting(_) => Activity::Waiting,
            Doing::Watching(_) => Activity::Watching,
        });
    }

    fn situation(&self) -> Situation {
        match self.doing {
            Doing::Nothing => Situation::Idle,
            Doing::Waiting(_) => Situation::Waiting,
            Doing::Watching(_) => Situation::Watching,
        }
    }
}
