//! What each input does at a table of two, from a round's beginning to its last guess.

use super::format::Format;
use super::{Pair, Phase, other};
use crate::game::{Refusal, Role, Round};
use crate::locale::Language;
use crate::locale::t;
use crate::protocol::Series;
use crate::protocol::{Cause, Code, Error, Event, Guidance, NamedList, Opening, Reply, number};
use crate::referee::chat::check_decency;
use crate::referee::core::judge;
use crate::referee::effects::{DailyStep, Effects, Job, Report};
use crate::referee::input::{ComputerGuess, Drawn, Due, Input, PartyInput};
use crate::referee::seat::SeatId;
use crate::solver::{self, Candidates};

impl Pair {
    /// Matches an input against the move that is due from its seat.
    pub fn play(
        &mut self,
        seat: SeatId,
        input: Input,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        match (input, self.due(seat)) {
            (Input::Line(text) | Input::Guess(text), Some(Due::Guess)) if self.is_quiz() => {
                self.move_in_quiz(Some(&text), out)?
            }
            (Input::Line(text) | Input::Guess(text), Some(Due::Guess)) => {
                self.guess(&text, None, out)?
            }
            (Input::Line(text) | Input::Secret(text), Some(Due::Secret)) => {
                let round = self.check_secret(&text)?;
                out.tell(seat, Reply::Secret { length: round.view().length() }.into());
                self.start(round, out);
            }
            (Input::Secret(text), None) if self.own_secret(seat).is_some() && !self.is_solo() => {
                self.replace_secret(seat, &text, out)?
            }
            (Input::Random, Some(Due::Secret)) => {
                out.start(seat, Job::Random(self.core.terms.clone()))
            }
            (Input::RandomDrawn(secret), Some(Due::Secret)) => {
                let round = self.check_secret(&secret)?.spelled_as(&secret);
                let (length, secret) = (round.view().length(), round.secret().into());
                out.tell(seat, Reply::Random { length, secret }.into());
                self.start(round, out);
            }
            (Input::Line(text) | Input::Length(text), Some(Due::Length)) => {
                match number("length", &text, 1..=self.core.terms.rules.game.max_length()) {
                    Ok(length) => self.choose_length(Some(length), out),
                    Err(refusal) => {
                        out.tell(seat, refusal.into());
                        out.tell(seat, Event::AskLength.into());
                    }
                }
            }
            (Input::Enter, Some(Due::Length)) => self.choose_length(None, out),
            (Input::Enter, _) => out.tell(seat, Guidance::Reminder.into()),
            (Input::ComputerSecret(drawn), _) => self.computer_sets(&drawn, out),
            (Input::ComputerGuess(guess), _) => self.computer_guesses(&guess, out),
            (Input::Again, _) => self.again(seat, out)?,
            (Input::Propose(text, language), _) => self.propose(seat, &text, language, out)?,
            (Input::Proposal(terms), _) => self.make_proposal(seat, terms, out)?,
            (Input::Leave, _) => self.ask_to_leave(seat, out),
            (Input::Party(input), _) if self.is_quiz() && matches!(*input, PartyInput::Skip) => {
                self.move_in_quiz(None, out)?
            }
            (Input::Party(_), _) => return Err(Code::Denied.because(t!("host-outside-party"))),
            (Input::Quiz(answer), _) => self.hear_of_quiz(*answer, out)?,
            _ => return Err(self.out_of_turn(seat)),
        }
        Ok(())
    }

    /// `candidates`: for the computer's guess, how many secrets fit before it and after it.
    pub(super) fn guess(
        &mut self,
        text: &str,
        candidates: Option<Box<[Candidates; 2]>>,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        self.check_words(text)?;
        let guesser = self.seat_of(Role::Guesser);
        let Phase::Guessing(round) = &mut self.phase else { return Err(Refusal::Over.into()) };
        let turn = judge(round, text, out)?;
        if let Some(daily) = self.format.daily() {
            daily.report(Series::of(self.core.terms.rules), DailyStep::Guess(turn.guess()), out);
        }
        let is_by_person = candidates.is_none();
        if is_by_person {
            out.tell_guess(guesser, other(guesser), turn);
        } else {
            let event = Event::Guess { turn: turn.clone(), candidates };
            out.tell_watchers(&event);
            out.tell(other(guesser), event.into());
        }
        self.core.restart_clock();
        match round.view().outcome() {
            Some(outcome) => self.end(outcome.into(), out),
            None => self.prompt_computer(out),
        }
        Ok(())
    }

    pub fn begin(&mut self, out: &mut impl Effects) {
        let rules = self.core.terms.rules;
        // A list's codes have the lengths that they have.
        let is_any_length = rules.length.is_none() && self.core.terms.list.is_none();
        self.phase = match self.seat(Role::Setter).is_computer() {
            true if is_any_length && rules.game.asked_length().is_some() => Phase::AskingLength,
            true => Phase::Drawing(rules.length),
            false => Phase::Setting,
        };
        self.core.restart_clock();
        let seating = self.seating(None);
        out.report(Report::Begun(&seating));
        out.tell_watchers(&Event::Paired(Box::new(seating)));
        for seat in 0..self.core.seats.len() {
            out.tell(seat, Event::Paired(Box::new(self.seating(Some(seat)))).into());
        }
        match self.phase {
            Phase::AskingLength => out.tell(self.seat_of(Role::Guesser), Event::AskLength.into()),
            _ => self.prompt_computer(out),
        }
    }

    /// Tells the guesser of a round whose secret was given, and which may have guesses already.
    pub(super) fn tell_given_round(&self, out: &mut impl Effects) {
        let seat = self.seat_of(Role::Guesser);
        match self.round().filter(|round| round.view().guesses() == 0) {
            Some(round) => {
                out.tell(seat, Event::Paired(Box::new(self.seating(Some(seat)))).into());
                out.tell(seat, Event::Start(Box::new(self.opening(round))).into());
            }
            None => out.tell(seat, Event::Recap(self.snapshot(Some(seat))).into()),
        }
    }

    /// `None` takes the game's default.
    fn choose_length(&mut self, length: Option<u8>, out: &mut impl Effects) {
        let length = length.or(self.core.terms.rules.game.asked_length());
        out.tell(self.seat_of(Role::Guesser), Reply::Length(length.unwrap_or_default()).into());
        self.phase = Phase::Drawing(length);
        self.prompt_computer(out);
    }

    /// If the move is the computer's, it is worked out as a job of the person across the table. So
    /// their next line waits for it, and it waits for them while they are away.
    pub fn prompt_computer(&self, out: &mut impl Effects) {
        if !self.is_solo() {
            return;
        }
        let person = self.seat_of(self.mover().other());
        match &self.phase {
            Phase::Drawing(length) => {
                let mut terms = self.terms_for(person);
                terms.rules.length = *length;
                out.start(person, Job::ComputerSecret(terms));
            }
            Phase::Guessing(round) if self.seat(Role::Guesser).is_computer() => {
                out.start(
                    person,
                    Job::ComputerGuess(Box::new(round.clone()), self.core.terms.list.clone()),
                );
            }
            _ => {}
        }
    }

    fn computer_sets(&mut self, drawn: &Drawn, out: &mut impl Effects) {
        if !matches!(self.phase, Phase::Drawing(_)) {
            return;
        }
        if let Some(rung) = drawn.rung {
            self.format = Format::Ladder { rung };
        }
        match self.check_secret(&drawn.secret) {
            Ok(round) => self.start(round.spelled_as(&drawn.secret), out),
            Err(_) => self.end(Cause::Failure, out),
        }
    }

    fn computer_guesses(&mut self, play: &ComputerGuess, out: &mut impl Effects) {
        let candidates = Some(Box::new(play.candidates));
        if self.is_live() && self.guess(&play.guess, candidates, out).is_err() {
            self.end(Cause::Failure, out);
        }
    }

    pub fn check_secret(&self, secret: &str) -> Result<Round, Error> {
        let round = self.core.new_round(secret)?;
        if self.seat(Role::Guesser).is_computer() {
            check_support(&round, self.core.terms.list.as_deref())?;
        }
        self.check_words(round.secret())?;
        if self.core.terms.rated && !round.is_fair() {
            return Err(Code::NotFound.because(t!("rated-secret-not-a-word")));
        }
        Ok(round)
    }

    fn start(&mut self, round: Round, out: &mut impl Effects) {
        self.tell_all(Event::Start(Box::new(self.opening(&round))), out);
        self.phase = Phase::Guessing(round);
        self.core.restart_clock();
        self.prompt_computer(out);
    }

    /// The guesser's clock runs on, or a setter could stall for ever. So that this cannot cost the
    /// guesser their move either, it is too late once they have been warned of the time.
    fn replace_secret(
        &mut self,
        setter: SeatId,
        text: &str,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        if self.guesses() > 0 || self.core.clock.warned {
            return Err(Code::NotNow.because(t!("too-late-to-replace")));
        }
        let round = self.check_secret(text)?;
        out.tell(setter, Reply::Secret { length: round.view().length() }.into());
        let opening = Opening { is_replacement: true, ..self.opening(&round) };
        self.tell_all(Event::Start(Box::new(opening)), out);
        self.phase = Phase::Guessing(round);
        Ok(())
    }

    /// The filter is for a secret or a guess that another person will read.
    fn check_words(&self, text: &str) -> Result<(), Error> {
        if !self.core.limits.filtered || self.is_solo() {
            return Ok(());
        }
        check_decency(&self.core.terms, self.own_secret(self.seat_of(Role::Setter)), text)
    }
}

fn check_support(round: &Round, list: Option<&NamedList>) -> Result<(), Error> {
    if solver::supports(round, list.map(|list| &*list.words)) {
        return Ok(());
    }
    let language = round.view().rules().language;
    Err(Code::Unsupported.because(match list {
        Some(list) => t!("computer-knows-list", name = list.name),
        None if language == Language::ENGLISH => t!("computer-knows-a-to-z"),
        None => t!("computer-knows-language", language = language.name()),
    }))
}
