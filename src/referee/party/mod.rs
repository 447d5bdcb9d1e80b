//! The format with one secret and many guessers, each on a board of their own.
//!
//! Seat 0 is the host's. The phase is `Guessing` during a round, with the blank board that every
//! guesser gets a copy of, and `Setting` at all other times. A guess looks at no seat but its own
//! and the host's.

mod acting;
mod chat;
mod door;
mod names;
mod presence;
mod room;
mod rounds;
mod scene;

use compact_str::CompactString;

use self::acting::PartyMut;
use super::decency;
use super::effects::{Effects, Job};
use super::input::{Due, Input, PartyInput};
use super::party_state::Course;
pub use super::party_state::HOST;
use super::rounds::new_round;
use super::seat::{Newcomer, SeatId};
use super::state::{Expiry, Match, Phase, check_remark};
use super::time::Time;
use crate::protocol::party::{Answer, Finale, News, Why};
use crate::protocol::{Code, Error, Event, Name, Note, Page, Reply};

impl Match {
    /// Gives a newcomer the seat that [`Match::seat_for`] has just named, and answers their line.
    pub fn join(&mut self, now: Time, seat: SeatId, newcomer: Newcomer, out: &mut impl Effects) {
        if let Some(mut acting) = PartyMut::of(self, now, out) {
            acting.join(seat, newcomer);
        }
    }
}

pub fn open(state: &mut Match, now: Time, out: &mut impl Effects) {
    if let Some(acting) = PartyMut::of(state, now, out) {
        let scene = acting.read().scene(Some(HOST));
        acting.out.tell(HOST, Answer::Host(scene).into());
    }
}

#[inline(never)]
pub fn handle(state: &mut Match, now: Time, seat: SeatId, input: Input, out: &mut impl Effects) {
    if let Some(mut acting) = PartyMut::of(state, now, out)
        && let Err(error) = acting.handle(seat, input)
    {
        acting.out.tell(seat, error.into());
    }
}

/// A watcher's chat as the other watchers may read it. `None` if this is no party.
pub fn watchers_line(
    state: &mut Match,
    now: Time,
    name: &Name,
    text: &str,
    out: &mut impl Effects,
) -> Option<Result<CompactString, Error>> {
    PartyMut::of(state, now, out).map(|acting| acting.watchers_line(name, text))
}

/// A round that was held open for those who were to come back may be over now.
pub fn go_on(state: &mut Match, now: Time, out: &mut impl Effects) {
    if let Some(mut acting) = PartyMut::of(state, now, out) {
        acting.finish_round_if_done();
    }
}

pub fn expire(state: &mut Match, expiry: Expiry, now: Time, out: &mut impl Effects) {
    let Some(mut acting) = PartyMut::of(state, now, out) else { return };
    match expiry {
        Expiry::Warning(left) => acting.warn(left),
        Expiry::Move => acting.finish_round(Why::Clock),
        Expiry::Pause if acting.out.is_draining() => acting.party.course = Course::Open,
        Expiry::Pause => acting.start_next(),
        Expiry::Wait => acting.finish_round_if_done(),
        Expiry::Grace(_) => acting.lose_host(),
        Expiry::Idle => acting.end(Finale::Idle),
    }
}

impl<E: Effects> PartyMut<'_, E> {
    fn handle(&mut self, seat: SeatId, input: Input) -> Result<(), Error> {
        match (input, self.party.due(seat, self.read().blank().is_some())) {
            (Input::Line(text) | Input::Guess(text), Some(Due::Guess)) => {
                self.guess(seat, &text)?
            }
            (Input::Line(text), Some(Due::Secret)) | (Input::Secret(text), _) => {
                self.set_secret(seat, &text)?;
            }
            (Input::Party(input), _) => self.obey(seat, *input)?,

            (Input::Hint(_), _) if !self.party.plan.hints => {
                return Err(Code::Denied.because("The host has not allowed hints in this party."));
            }
            (Input::Hint(style), Some(Due::Guess)) if let Some(view) = self.read().board(seat) => {
                self.out.start(seat, Job::Hint(view.clone(), self.terms.list.clone(), style));
                if !self.party.plan.host_plays {
                    self.out.tell(HOST, Event::Hint(self.name(seat)).into());
                }
            }
            (Input::History, _) => {
                let view = self.read().board(seat).cloned().map(Box::new);
                self.out.tell(seat, Reply::History(view).into());
            }
            (Input::Review(style), due) if due != Some(Due::Guess) => {
                let view = self.read().board(seat).cloned();
                self.out.start(seat, Job::Review(view, self.terms.list.clone(), style));
            }
            (Input::Peek, _) if let Some(secret) = self.read().own_secret(seat) => {
                self.out.tell(seat, Reply::Peek(secret.into()).into());
            }
            (Input::Enter | Input::Recap, _) => {
                let scene = Box::new(self.read().scene(Some(seat)));
                self.out.tell(seat, News::Recap(scene).into());
            }
            (Input::Remark(text), _) => {
                check_remark(self.terms.rules.game, self.read().own_secret(seat), &text)?;
                self.say(seat, &text)?;
            }
            (Input::Say(text), _) => self.say(seat, &text)?,

            (Input::Leave, _) => self.leave(seat),
            (Input::Gone(_), _) => self.go(seat),
            (Input::Renamed { entrant, is_silenced }, _) => {
                self.rename(seat, *entrant, is_silenced)
            }
            (Input::Dropped { .. }, _) => self.drop_out(seat),
            (Input::Returned { by_token }, _) => self.resume(seat, by_token),
            (Input::Shutdown, _) => self.end(Finale::Shutdown),
            (Input::Failure, _) => self.end(Finale::Failure),
            (input, _) => return Err(Code::NotNow.because(self.out_of_turn(seat, &input))),
        }
        Ok(())
    }

    fn obey(&mut self, seat: SeatId, input: PartyInput) -> Result<(), Error> {
        match input {
            PartyInput::Standings(page) => {
                let standings = self.read().standings(seat, page);
                self.out.tell(seat, standings.into());
            }
            PartyInput::Players(page) => {
                let (party_ref, members) = (self.read(), &self.party.members);
                let page =
                    Page::of(members.iter(), members.len(), page, |&seat| party_ref.member(seat));
                self.out.tell(seat, Answer::Players(page).into());
            }
            PartyInput::Stored { id, is_saved } => self.stored(id, is_saved),
            PartyInput::Start => {
                self.require_no_round(seat)?;
                match self.party.upcoming.is_empty() {
                    true => self.draw(),
                    false => self.start_drawn(Vec::new()),
                }
            }
            PartyInput::Drawn(secrets) => {
                self.require_no_round(seat)?;
                self.start_drawn(secrets);
            }
            PartyInput::Skip => {
                self.require_host(seat)?;
                self.read().blank().ok_or(Code::NotNow.because("No round is under way."))?;
                self.out.tell(HOST, Note::new("skip").into());
                self.finish_round(Why::Skipped);
            }
            PartyInput::Lock(locked) => {
                self.require_host(seat)?;
                self.lock(locked);
            }
            PartyInput::Invite(name) => {
                self.require_host(seat)?;
                self.invite(name);
            }
            PartyInput::GuessIn(round, text) => {
                if self.read().blank().is_none() || round as usize != self.party.played.len() + 1 {
                    return Err(Code::NotNow.because(format!("Round {round} is not under way.")));
                }
                self.handle(seat, Input::Guess(text))?;
            }
            PartyInput::Banned { newest_account } => self.bar(seat, newest_account),
            PartyInput::Kick(name) => {
                self.require_host(seat)?;
                self.kick(&name)?;
            }
            PartyInput::End => {
                self.require_host(seat)?;
                self.out.tell(HOST, Note::new("end").into());
                self.end(Finale::Host);
            }
        }
        Ok(())
    }

    fn set_secret(&mut self, seat: SeatId, text: &str) -> Result<(), Error> {
        self.require_no_round(seat)?;
        if self.party.plan.host_plays {
            return Err(Code::NotNow.because("You play too, so /start draws the secret."));
        }
        let round = new_round(self.terms, self.limits, text)?;
        if self.limits.filtered {
            decency::check_move(self.terms, None, round.secret())?;
        }
        self.out.tell(HOST, Reply::Secret { length: round.view().length() }.into());
        self.start(round);
        Ok(())
    }

    fn require_host(&self, seat: SeatId) -> Result<(), Error> {
        match seat {
            HOST if self.party.is_ending() => Err(Code::NotNow.because(ENDING)),
            HOST => Ok(()),
            _ => Err(Error::only_host()),
        }
    }

    fn require_no_round(&self, seat: SeatId) -> Result<(), Error> {
        self.require_host(seat)?;
        match self.phase {
            Phase::Guessing(_) => Err(Code::NotNow.because("A round is under way. /skip ends it.")),
            _ if self.out.is_draining() => Err(Error::draining()),
            _ => Ok(()),
        }
    }

    fn out_of_turn(&self, seat: SeatId, input: &Input) -> &'static str {
        let is_live = matches!(self.phase, Phase::Guessing(_));
        match (input, is_live) {
            _ if self.party.is_ending() => ENDING,
            (Input::Review(_), _) => "That is for when you have finished.",
            (_, false) if seat == HOST => "No round is under way. /start starts one.",
            (_, false) => "No round is under way: the host starts it. To talk, type /say TEXT.",
            _ if self.party.cards[seat].is_open() => "The secret is set, and it is yours to guess.",
            _ if self.party.members.contains(&seat) => {
                "You have finished this round, and the others are still guessing."
            }
            _ => "The others are guessing. /skip ends the round, and /say TEXT talks.",
        }
    }
}

const ENDING: &str = "The party is over, and its results are being saved.";
