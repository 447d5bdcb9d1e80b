//! From one round to the next at a table of two: the same again, or on terms that one proposes.

use super::format::{Duel, Format};
use super::{Pair, Phase, RoundOver, other};
use crate::game::Role;
use crate::locale::{Language, t};
use crate::protocol::{Climb, Code, Error, Event, Next, Opponent, Rematch, Reply, Terms};
use crate::referee::effects::{Effects, Job};
use crate::referee::seat::SeatId;

impl Pair {
    /// A bare `/again` accepts whatever the other has asked for, or else asks for the same again.
    pub fn again(&mut self, seat: SeatId, out: &mut impl Effects) -> Result<(), Error> {
        let standing = self.round_over()?.proposal.clone();
        if let Some(sitting) = self.format.quiz() {
            out.start(seat, Job::QuizRound(sitting.stored.id.clone()));
            return Ok(());
        }
        self.ask(seat, standing, true, out)
    }

    /// To propose what the other has proposed is to accept it, unless both want the same seat.
    pub fn make_proposal(
        &mut self,
        seat: SeatId,
        terms: Box<Terms>,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        let agrees = self.round_over()?.proposal.as_ref() == Some(&terms) && terms.role.is_none();
        self.ask(seat, Some(terms), agrees, out)
    }

    /// Reads a proposal. It is made only once the server has found that it can be played.
    pub fn propose(
        &self,
        seat: SeatId,
        text: &str,
        language: Language,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        self.round_over()?;
        if self.is_quiz() {
            return Err(Code::NotNow.because(t!("quiz-keeps-game")));
        }
        let mut terms = self.same_again().changed_by(text, language)?;
        let is_ladder = matches!(terms.opponent, Opponent::Ladder(_));
        if self.is_solo() && terms.role.is_none() {
            terms.role = Some(if is_ladder { Role::Guesser } else { self.core.seats[seat].role });
        }
        out.start(seat, Job::CheckProposal(terms));
        Ok(())
    }

    /// Asks for the next round. Unless this `agrees` with what stands, it takes the place of that.
    fn ask(
        &mut self,
        seat: SeatId,
        proposal: Option<Box<Terms>>,
        agrees: bool,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        let earlier_asker = self.round_over()?.again.filter(|_| agrees);
        let terms = proposal.as_deref().cloned().unwrap_or_else(|| self.same_again());
        if terms.rated && Duel::accounts(&self.core.seats).is_none() {
            return Err(Code::Denied.because(t!("rated-needs-both")));
        }
        let asker = earlier_asker.unwrap_or(seat);
        if self.is_solo() || asker != seat {
            out.tell(seat, Reply::Again(None).into());
            self.follow(proposal.map(|terms| (asker, *terms)), out);
            return Ok(());
        }
        let rematch =
            Box::new(Rematch { name: self.name(seat), terms, is_proposal: proposal.is_some() });
        out.tell(seat, Reply::Again(Some(rematch.clone())).into());
        if earlier_asker.is_none() {
            out.tell(other(seat), Event::Again(rematch).into());
        }
        if let Phase::Over(over) = &mut self.phase {
            (over.again, over.proposal) = (Some(seat), proposal);
        }
        Ok(())
    }

    /// Begins the round that follows this one, perhaps on the terms that a seat has proposed.
    pub(super) fn follow(&mut self, proposal: Option<(SeatId, Terms)>, out: &mut impl Effects) {
        let in_duel = self.round_over().is_ok_and(|over| over.ending.next == Next::SecondRound);
        match &mut self.format {
            Format::Duel(duel) => duel.is_second_round = in_duel,
            Format::Ladder { rung } => *rung += 1,
            Format::Daily(_) => self.format = Format::Computer,
            Format::Casual | Format::Computer | Format::Quiz(_) => {}
        }
        if !self.is_solo() {
            self.core.seats.iter_mut().for_each(|seat| seat.role = seat.role.other());
        }
        if let Some((proposer, terms)) = proposal {
            self.adopt(proposer, terms);
        }
        if let Some(next) = self.format.rung() {
            self.report_climb(Climb { highest: 0, next }, out);
        }
        self.begin(out);
    }

    fn adopt(&mut self, proposer: SeatId, terms: Terms) {
        if let Some(role) = terms.role {
            self.core.seats[proposer].role = role;
            self.core.seats[other(proposer)].role = role.other();
        }
        // Rounds by different rules cannot be compared.
        self.core.seats.iter_mut().for_each(|seat| seat.effort = None);
        self.format = Format::of(&terms);
        let room = self.core.terms.room.take();
        self.core.set_terms(Terms { room, ..terms });
    }

    /// The terms of the next round, if no one changes them.
    fn same_again(&self) -> Terms {
        let terms = &self.core.terms;
        let opponent = self.format.rung().map_or(terms.opponent, |rung| Opponent::Ladder(rung + 1));
        Terms { role: None, room: None, opponent, ..terms.clone() }
    }

    fn round_over(&self) -> Result<&RoundOver, Error> {
        match &self.phase {
            Phase::Over(over) => Ok(over),
            _ => Err(Code::NotNow.because(t!("round-not-over"))),
        }
    }
}
