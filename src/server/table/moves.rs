//! A round from its pairing to its last guess.

use std::sync::Arc;

use compact_str::CompactString;
use tracing::{debug, error};

use super::computer::{Computer, Decision};
use super::duel::Duel;
use super::seat::Occupant;
use super::{ROLES, Table};
use crate::game::mastermind::DEFAULT_LENGTH;
use crate::game::{Game, Outcome, Role, Round, Rules};
use crate::protocol::{
    Activity, Aside, Cause, Code, Error, Event, Left, Move, Opponent, Reply, command_named, number,
};
use crate::server::desk::coach;
use crate::server::lobby::{Errand, Listing};
use crate::server::secrets;
use crate::solver::{self, Candidates};

impl Table {
    pub(super) fn begin_round(&mut self) {
        (self.live, self.round) = (true, None);
        self.clock.restart();
        if self.terms.rated && self.duel.is_none() {
            self.duel = Duel::between(&self.guesser, &self.setter);
        }
        let (id, solo) = (self.id, self.is_solo());
        for role in ROLES {
            let seat = self.seat(role);
            seat.wants_rematch = false;
            seat.member().inspect(|member| member.set_activity(Activity::Playing(id)));
            if let Some(player) = seat.player() {
                player.last_round = None;
                player.admin.iter_mut().for_each(|admin| admin.interrupts_round = false);
            }
        }
        let listing = Listing {
            handle: self.handle.clone(),
            game: self.terms.rules.game,
            rated: self.terms.rated,
            room: self.terms.room.clone(),
            seats: [&self.setter, &self.guesser]
                .map(|seat| (seat.name(), seat.next_token(id).filter(|_| !solo))),
        };
        self.lobby.tables.lock().list(id, listing);
        debug!(setter = %self.setter.name(), guesser = %self.guesser.name(), "round begun");

        self.tell_watchers(&Event::Paired(Box::new(self.seating(None))));
        for role in ROLES {
            let paired = Event::Paired(Box::new(self.seating(Some(role))));
            self.seat(role).send(paired);
        }
        match self.asks_length() {
            true => self.guesser.send(Event::AskLength),
            false => self.have_computer_draw(self.terms.rules.length),
        }
    }

    /// The computer waits to be told how long a code to draw.
    pub(super) fn asks_length(&self) -> bool {
        let Rules { game, length, .. } = self.terms.rules;
        let computer_sets = matches!(self.setter.occupant, Occupant::Computer(_));
        self.awaits_secret() && computer_sets && game == Game::Mastermind && length.is_none()
    }

    pub(super) fn enter(&mut self, role: Role) {
        if self.asks_length() {
            self.choose_length(DEFAULT_LENGTH);
        } else if self.live {
            self.seat(role).send(Aside::Reminder);
        }
    }

    pub(super) fn play(&mut self, role: Role, play: Move) {
        let Err(error) = self.try_play(role, &play) else { return };
        let asks_again = self.asks_length() && error.code == Code::BadArgument;
        let seat = self.seat(role);
        seat.send(error);
        if let Move::Bare(line) = &play
            && let Some(command) = command_named(line)
        {
            seat.send(Aside::NeedsSlash(command.name));
        }
        if asks_again {
            seat.send(Event::AskLength);
        }
    }

    pub(super) fn play_decision(&mut self, decision: Option<Decision>) {
        let played = match decision {
            Some(Decision::Secret(secret, terms)) => {
                self.terms.opponent = terms.opponent;
                self.start(&secret, false).is_ok()
            }
            Some(Decision::Guess(advice)) => {
                self.guess(&advice.guess, Some(advice.candidates)).is_ok()
            }
            None => false,
        };
        if !played {
            error!(table = self.id, "the computer found no valid move");
            self.end_round(Cause::Fault);
        }
    }

    fn try_play(&mut self, role: Role, play: &Move) -> Result<(), Error> {
        let sets = role == Role::Setter && self.awaits_secret();
        let guesses = role == Role::Guesser && self.live && self.round.is_some();
        match play {
            Move::Bare(text) | Move::Guess(text) if guesses => self.guess(text, None)?,
            Move::Bare(text) | Move::Secret(text) if sets => self.start(text, false)?,
            Move::Random if sets => self.start(&secrets::draw(self.terms.rules, None)?, true)?,
            Move::Bare(text) | Move::Length(text) if self.asks_length() => {
                self.choose_length(number("length", text, 1..=Game::Mastermind.max_length())?);
            }
            Move::Hint if self.live && self.terms.rated => {
                return Err(Code::Denied.because("There are no hints in a rated round."));
            }
            Move::Hint if guesses => self.hint(),
            Move::History => self.with_view(role, |player, view| player.send_history(view)),
            Move::Review if !self.live => self.with_view(role, coach::review),
            Move::Say(text) => self.chat(role, text)?,
            Move::Again if !self.live => self.again(role)?,
            Move::Leave if self.live => {
                self.seat(role).send(Reply::Leave(Left::Round));
                self.end_round(Cause::GaveUp(role));
            }
            Move::Leave => {
                self.seat(role).send(Reply::Leave(Left::Table));
                self.leave_table(role, Errand::Rest);
            }
            _ => return Err(self.out_of_turn(role, play)),
        }
        Ok(())
    }

    fn out_of_turn(&self, role: Role, play: &Move) -> Error {
        Code::NotNow.because(match (role, self.round.is_some()) {
            _ if !self.live => "The round is over. /again starts another.",
            _ if matches!(play, Move::Review | Move::Again) => {
                "That is for when the round is over."
            }
            (Role::Setter, false) => "It is your turn to set the secret.",
            (Role::Setter, true) => {
                "Your secret is set, and the other side guesses. To talk, type /say TEXT."
            }
            (Role::Guesser, false) if self.asks_length() => {
                "First say how long the code should be."
            }
            (Role::Guesser, false) => "The secret is not set yet. To talk, type /say TEXT.",
            (Role::Guesser, true) => "The secret is set, and it is your turn to guess.",
        })
    }

    fn choose_length(&mut self, length: u8) {
        self.guesser.send(Reply::Length(length));
        self.have_computer_draw(Some(length));
    }

    fn have_computer_draw(&mut self, length: Option<u8>) {
        if let Occupant::Computer(computer) = &mut self.setter.occupant {
            let mut terms = self.terms.clone();
            terms.rules.length = length;
            computer.think_of_secret(terms, Arc::clone(&self.lobby.shared));
        }
    }

    fn have_computer_guess(&mut self) {
        if let (Occupant::Computer(computer), Some(round)) =
            (&mut self.guesser.occupant, &self.round)
        {
            computer.think_of_guess(round.view().clone(), &self.lobby.shared);
        }
    }

    fn start(&mut self, secret: &str, drawn: bool) -> Result<(), Error> {
        let mut rules = self.terms.rules;
        rules.guesses.get_or_insert(self.lobby.shared.config.max_guesses);
        let round = Round::new(rules, secret)?;
        if let Occupant::Computer(computer) = &mut self.guesser.occupant {
            if !solver::supports(&round) {
                return Err(
                    Code::Unsupported.because("The computer knows only the letters a to z.")
                );
            }
            **computer = Computer::default();
        }
        if self.terms.rated && !secrets::is_fair(&round) {
            return Err(Code::NotFound.because("A rated secret must be a word of the dictionary."));
        }

        let length = round.view().length();
        self.setter.send(match drawn {
            true => Reply::Random { length, secret: round.secret().into() },
            false => Reply::Secret { length },
        });
        let opening = self.opening(round.view());
        self.round = Some(round);
        self.clock.restart();
        self.announce(Event::Start(Box::new(opening)));
        self.have_computer_guess();
        Ok(())
    }

    fn guess(&mut self, text: &str, candidates: Option<Candidates>) -> Result<(), Error> {
        let round = self.round.as_mut().ok_or(crate::game::Refusal::Over)?;
        let turn = round.guess(text)?.clone();
        let outcome = round.view().outcome();
        self.lobby.shared.metrics.guesses.inc();
        self.clock.restart();
        self.guesser.send(Reply::Guess(turn.clone()));
        self.announce_to(Role::Setter, Event::Guess { turn, candidates });
        match outcome {
            Some(Outcome::Solved) => self.end_round(Cause::Solved),
            Some(Outcome::Lost) => self.end_round(Cause::Lost),
            None => self.have_computer_guess(),
        }
        Ok(())
    }

    fn hint(&mut self) {
        self.with_view(Role::Guesser, |player, view| {
            view.into_iter().for_each(|view| coach::hint(player, view.clone()));
        });
        self.announce_to(Role::Setter, Event::Hint(self.guesser.name()));
    }

    fn chat(&mut self, role: Role, text: &CompactString) -> Result<(), Error> {
        let Some(player) = self.seat(role).player() else { return Ok(()) };
        let speaker = player.member.speak()?;
        player.send(Reply::Say(text.clone()));
        self.announce_to(role.other(), Event::Say(Box::new((speaker, text.clone()))));
        Ok(())
    }

    fn again(&mut self, role: Role) -> Result<(), Error> {
        if self.terms.rated && Duel::between(&self.setter, &self.guesser).is_none() {
            return Err(Code::Denied.because("Rated play needs both players to be signed in."));
        }
        let waiting = !self.is_solo() && !self.seat(role.other()).wants_rematch;
        self.seat(role).send(Reply::Again { waiting });
        if !waiting {
            self.next_round();
        } else if !std::mem::replace(&mut self.seat(role).wants_rematch, true) {
            let asker = self.seat(role).name();
            self.seat(role.other()).send(Event::Again(asker));
        }
        Ok(())
    }

    pub(super) fn next_round(&mut self) {
        match &mut self.terms.opponent {
            Opponent::Person => std::mem::swap(&mut self.setter, &mut self.guesser),
            Opponent::Computer => {}
            Opponent::Ladder(rung) => *rung += 1,
        }
        self.begin_round();
    }
}
