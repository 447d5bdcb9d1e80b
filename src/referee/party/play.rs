//! What each input does in a party.

use super::{HOST, Party};
use crate::locale::{Text, t};
use crate::protocol::{Cause, Code, Error, Event, Left, Note, Reply};
use crate::referee::chat::check_decency;
use crate::referee::effects::Effects;
use crate::referee::input::{Due, Input, PartyInput};
use crate::referee::seat::SeatId;

impl Party {
    /// Answers the host's `/host`.
    pub fn open(&self, out: &mut impl Effects) {
        out.tell(HOST, Reply::Host(self.describe(Some(HOST))).into());
    }

    /// Matches an input against the move that is due from its seat.
    pub fn play(
        &mut self,
        seat: SeatId,
        input: Input,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        match (input, self.due(seat)) {
            (Input::Line(text) | Input::Guess(text), Some(Due::Guess)) => {
                self.guess(seat, &text, out)?
            }
            (Input::Line(text), Some(Due::Secret)) | (Input::Secret(text), _) => {
                self.set_secret(seat, &text, out)?;
            }
            (Input::Party(input), _) => self.obey(seat, *input, out)?,
            (Input::Enter, _) => out.tell(seat, Event::Recap(self.snapshot(Some(seat))).into()),
            (Input::Leave, _) => {
                out.tell(seat, Reply::Leave(Left::Table).into());
                self.leave(seat, Cause::GaveUp, out);
            }
            _ => return Err(self.out_of_turn(seat)),
        }
        Ok(())
    }

    fn obey(
        &mut self,
        seat: SeatId,
        input: PartyInput,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        match input {
            PartyInput::Standings(page) => out.tell(seat, self.standings(Some(seat), page).into()),
            PartyInput::Players(page) => out.tell(seat, self.players(page).into()),
            PartyInput::Stored { id, is_saved } => self.stored(id, is_saved, out),
            PartyInput::Banned { newest_account } => self.bar(seat, newest_account, out),
            PartyInput::Name(name, is_silenced) => self.take_name(seat, name, is_silenced, out)?,
            PartyInput::GuessIn(round, text) => {
                if self.blank().is_none() || round as usize != self.played.len() + 1 {
                    return Err(Code::NotNow.because(t!("other-round", round)));
                }
                self.play(seat, Input::Guess(text), out)?;
            }
            // All that follows is for the host alone.
            _ if let Err(refusal) = self.require_host(seat) => return Err(refusal),
            PartyInput::Start => {
                self.require_no_round(out)?;
                match self.upcoming.is_empty() {
                    true => self.draw(out),
                    false => self.start_drawn(Vec::new(), out),
                }
            }
            PartyInput::Drawn(secrets) => {
                self.require_no_round(out)?;
                self.start_drawn(secrets, out);
            }
            PartyInput::Skip => {
                self.blank().ok_or(Code::NotNow.because(t!("no-round-to-skip")))?;
                out.tell(HOST, Note::new("skip").into());
                self.finish_round(Cause::Skipped, out);
            }
            PartyInput::Lock(locked) => self.lock(locked, out),
            PartyInput::Invite(name) => self.invite(name, out),
            PartyInput::Kick(name) => self.kick(&name, out)?,
            PartyInput::End => {
                out.tell(HOST, Note::new("end").into());
                self.close(Cause::Host, out);
            }
        }
        Ok(())
    }

    fn set_secret(
        &mut self,
        seat: SeatId,
        text: &str,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        self.require_host(seat)?;
        self.require_no_round(out)?;
        if self.plan.host_plays {
            return Err(Code::NotNow.because(t!("host-plays")));
        }
        let round = self.core.new_round(text)?;
        if self.core.limits.filtered {
            check_decency(&self.core.terms, None, round.secret())?;
        }
        out.tell(HOST, Reply::Secret { length: round.view().length() }.into());
        self.start(round, out);
        Ok(())
    }

    fn require_host(&self, seat: SeatId) -> Result<(), Error> {
        match seat {
            HOST if self.is_ending() => Err(Code::NotNow.because(t!("party-ending"))),
            HOST => Ok(()),
            _ => Err(Error::only_host()),
        }
    }

    fn require_no_round(&self, out: &impl Effects) -> Result<(), Error> {
        match self.blank() {
            Some(_) => Err(Code::NotNow.because(t!("round-under-way"))),
            _ if out.is_draining() => Err(Error::draining()),
            _ => Ok(()),
        }
    }

    pub fn why_no_hints(&self) -> Option<Text> {
        (!self.plan.hints).then(|| t!("no-hints-in-party"))
    }

    pub fn why_no_review(&self, seat: SeatId) -> Option<Text> {
        (self.due(seat) == Some(Due::Guess)).then(|| t!("board-not-finished"))
    }

    pub fn out_of_turn(&self, seat: SeatId) -> Error {
        Code::NotNow.because(match self.blank() {
            _ if self.is_ending() => t!("party-ending"),
            None if seat == HOST => t!("host-to-start"),
            None => t!("waiting-for-host"),
            _ if self.cards[seat].is_open() => t!("your-board-is-open"),
            _ if self.members.contains(&seat) => t!("your-board-is-finished"),
            _ => t!("host-does-not-guess"),
        })
    }
}
