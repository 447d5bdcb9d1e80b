//! A round, from its pairing to its end and the rematch.

use std::mem;

use super::daily::guesses_of;
use super::effects::{DailyStep, Effects, Job, Report};
use super::format::{Duel, Format};
use super::input::{ComputerGuess, Drawn};
use super::seat::{Presence, Seat, SeatId};
use super::state::{Aftermath, Limits, Match, Phase};
use super::time::Time;
use crate::game::{Outcome, Refusal, Role, Round, Turn};
use crate::protocol::{
    Bye, Cause, Code, Effort, Ending, Error, Event, NamedList, Next, Played, Reply, Terms, Unrated,
};
use crate::solver::{self, Candidates};

pub fn begin(state: &mut Match, now: Time, out: &mut impl Effects) {
    let rules = state.terms.rules;
    state.phase = match state.seat(Role::Setter).is_computer() {
        true if rules.length.is_none() && rules.game.asked_length().is_some() => {
            Phase::AskingLength
        }
        true => Phase::Drawing(rules.length),
        false => Phase::Setting,
    };
    state.clock.restart(now);
    let seating = state.seating(None);
    out.report(Report::Begun(&seating));
    out.tell_watchers(&Event::Paired(Box::new(seating)));
    for seat in 0..state.seats.len() {
        out.tell(seat, Event::Paired(Box::new(state.seating(Some(seat)))).into());
    }
    match state.phase {
        Phase::AskingLength => out.tell(state.seat_of(Role::Guesser), Event::AskLength.into()),
        _ => prompt_computer(state, out),
    }
}

/// `None` takes the game's default.
pub fn choose_length(state: &mut Match, length: Option<u8>, out: &mut impl Effects) {
    let length = length.or(state.terms.rules.game.asked_length());
    out.tell(state.seat_of(Role::Guesser), Reply::Length(length.unwrap_or_default()).into());
    state.phase = Phase::Drawing(length);
    prompt_computer(state, out);
}

/// If the move is the computer's, it is worked out as a job of the person across the table. So
/// their next line waits for it, and it waits for them while they are away.
pub fn prompt_computer(state: &Match, out: &mut impl Effects) {
    if !state.is_solo() {
        return;
    }
    let person = state.seat_of(state.mover().other());
    match &state.phase {
        Phase::Drawing(length) => {
            let mut terms = state.terms_for(person);
            terms.rules.length = *length;
            out.start(person, Job::ComputerSecret(terms));
        }
        Phase::Guessing(round) if state.seat(Role::Guesser).is_computer() => {
            out.start(
                person,
                Job::ComputerGuess(Box::new(round.clone()), state.terms.list.clone()),
            );
        }
        _ => {}
    }
}

pub fn computer_sets(state: &mut Match, drawn: &Drawn, now: Time, out: &mut impl Effects) {
    if !matches!(state.phase, Phase::Drawing(_)) {
        return;
    }
    if let Some(rung) = drawn.rung {
        state.format = Format::Ladder { rung };
    }
    match check_secret(state, &drawn.secret) {
        Ok(round) => start(state, round.spelled_as(&drawn.secret), now, out),
        Err(_) => end(state, Cause::Fault, now, out),
    }
}

pub fn computer_guesses(
    state: &mut Match,
    play: &ComputerGuess,
    now: Time,
    out: &mut impl Effects,
) {
    let candidates = Some(Box::new(play.candidates));
    if state.is_live() && guess(state, &play.guess, candidates, now, out).is_err() {
        end(state, Cause::Fault, now, out);
    }
}

pub fn new_round(terms: &Terms, limits: &Limits, secret: &str) -> Result<Round, Error> {
    let mut rules = terms.rules;
    rules.guesses.get_or_insert(limits.max_guesses);
    Round::new(rules, secret).map_err(|why| Error::refused(why, rules.game))
}

pub fn check_secret(state: &Match, secret: &str) -> Result<Round, Error> {
    let round = new_round(&state.terms, &state.limits, secret)?;
    if state.seat(Role::Guesser).is_computer() {
        check_support(&round, state.terms.list.as_deref())?;
    }
    state.check_decency(round.secret())?;
    if state.terms.rated && !round.is_fair() {
        return Err(Code::NotFound.because("A rated secret must be a word of the dictionary."));
    }
    Ok(round)
}

fn check_support(round: &Round, list: Option<&NamedList>) -> Result<(), Error> {
    if solver::supports(round, list.map(|list| &*list.words)) {
        return Ok(());
    }
    let known = list.map_or("a to z".to_owned(), |list| format!("of the list {}", list.name));
    Err(Code::Unsupported.because(format!("The computer knows only the letters {known}.")))
}

pub fn start(state: &mut Match, round: Round, now: Time, out: &mut impl Effects) {
    state.tell_all(Event::Start(Box::new(state.opening(round.view()))), out);
    state.phase = Phase::Guessing(round);
    state.clock.restart(now);
    prompt_computer(state, out);
}

#[inline]
pub fn guess(
    state: &mut Match,
    text: &str,
    candidates: Option<Box<[Candidates; 2]>>,
    now: Time,
    out: &mut impl Effects,
) -> Result<(), Error> {
    state.check_decency(text)?;
    let guesser = state.seat_of(Role::Guesser);
    let Phase::Guessing(round) = &mut state.phase else { return Err(Refusal::Over.into()) };
    let turn = judge(round, text, out)?;
    if let Some(daily) = state.format.daily() {
        daily.report(turn.game(), DailyStep::Guess(turn.guess()), out);
    }
    if candidates.is_none() {
        out.tell_guess(guesser, 1 - guesser, turn);
    } else {
        let event = Event::Guess { turn: turn.clone(), candidates };
        out.tell_watchers(&event);
        out.tell(1 - guesser, event.into());
    }
    state.clock.restart(now);
    match round.view().outcome() {
        Some(Outcome::Solved) => end(state, Cause::Solved, now, out),
        Some(Outcome::Lost) => end(state, Cause::Lost, now, out),
        None if state.is_solo() => prompt_computer(state, out),
        None => {}
    }
    Ok(())
}

#[inline(always)]
pub fn judge<'a>(
    round: &'a mut Round,
    text: &str,
    out: &mut impl Effects,
) -> Result<&'a Turn, Error> {
    let game = round.view().rules().game;
    let turn = round.guess(text).map_err(|why| Error::refused(why, game))?;
    out.report(Report::Guessed);
    Ok(turn)
}

pub fn end(state: &mut Match, cause: Cause, now: Time, out: &mut impl Effects) {
    let round = match mem::replace(&mut state.phase, Phase::Setting) {
        Phase::Guessing(round) => Some(round),
        _ => None,
    };
    // A try at the daily puzzle ends only by being played out, or giving up would tell the secret.
    let is_paused = state.is_daily() && cause.name().is_some();
    if let (true, Format::Daily(daily), Some(round)) = (is_paused, &mut state.format, &round) {
        daily.guesses_when_left = guesses_of(round.view());
    }
    let winner = winner(state, cause, round.is_some() && !is_paused);
    let mut ending = score(state, cause, round.as_ref(), winner);
    // Nothing of a try that will go on is stored, shown or reviewed.
    let round = round.filter(|_| !is_paused);
    if is_paused {
        (ending.secret, ending.next) = (None, Next::Nothing);
    }
    ending.daily = state.format.daily().map(|daily| Box::new(daily.end(round.as_ref(), out)));
    if let (Cause::Solved, Some(rung), None) = (cause, ending.rung, &state.terms.list) {
        let account = state.seat(Role::Guesser).account;
        if let Some(account) = account {
            out.report(Report::Climbed(account, rung));
        }
    }
    let (next, efforts) = (ending.next, ending.efforts);
    let played = round.as_ref().and_then(|round| record(state, round, cause));
    out.report(Report::Ended(state.terms.rules.game, cause));
    state.tell_all(Event::Over(Box::new(ending.clone())), out);
    state.phase = Phase::Over(Box::new(Aftermath { round, ending, again: None }));
    state.clock.restart(now);

    match &mut state.format {
        Format::Duel(duel) => {
            duel.rounds.extend(played);
            out.report(Report::DuelRound);
        }
        _ if let Some(played) = played => out.report(Report::Played(played)),
        _ => {}
    }
    if next == Next::SecondRound {
        return follow(state, now, out);
    }
    settle_duel(state, winner, efforts, out);
    if next == Next::Nothing {
        clear_table(state, out);
    }
}

pub fn again(
    state: &mut Match,
    seat: SeatId,
    now: Time,
    out: &mut impl Effects,
) -> Result<(), Error> {
    if state.terms.rated && Duel::accounts(&state.seats).is_none() {
        return Err(Code::Denied.because("Rated play needs both players to be signed in."));
    }
    let waiting = !state.is_solo() && !state.wants_rematch(1 - seat);
    out.tell(seat, Reply::Again { waiting }.into());
    match &mut state.phase {
        Phase::Over(over) if waiting => {
            if over.again.replace(seat).is_none() {
                out.tell(1 - seat, Event::Again(state.seats[seat].name().clone()).into());
            }
        }
        _ => follow(state, now, out),
    }
    Ok(())
}

/// Ends the match once a seat is empty: whoever stays is told, and goes back to the lobby.
pub fn clear_table(state: &mut Match, out: &mut impl Effects) {
    if let Phase::Over(over) = &mut state.phase {
        (over.ending.next, over.again) = (Next::Nothing, None);
    }
    for (id, seat) in state.seats.iter().enumerate().filter(|(_, seat)| seat.is_lapsing()) {
        out.tell(1 - id, Event::Left(seat.name().clone()).into());
    }
    for (id, seat) in state.seats.iter_mut().enumerate().filter(|(_, seat)| !seat.is_computer()) {
        let has_lapsed = matches!(seat.presence, Presence::Away { kept: false, .. });
        out.release(id, has_lapsed.then_some(Bye::Idle));
        seat.presence = Presence::Gone;
    }
}

/// Begins the round that follows this one.
fn follow(state: &mut Match, now: Time, out: &mut impl Effects) {
    let in_duel =
        matches!(&state.phase, Phase::Over(over) if over.ending.next == Next::SecondRound);
    match &mut state.format {
        Format::Duel(duel) => duel.is_second_round = in_duel,
        Format::Ladder { rung } => *rung += 1,
        Format::Daily(_) => state.format = Format::Computer,
        Format::Casual | Format::Party(_) | Format::Computer => {}
    }
    if !state.is_solo() {
        state.seats.iter_mut().for_each(|seat| seat.role = seat.role.other());
    }
    begin(state, now, out);
}

fn winner(state: &Match, cause: Cause, has_started: bool) -> Option<SeatId> {
    match cause {
        Cause::Solved => Some(state.seat_of(Role::Guesser)),
        Cause::Lost => Some(state.seat_of(Role::Setter)),
        _ if state.is_solo() && !has_started => None,
        // Nobody wins while they are away: that is leaving without penalty.
        _ => Some(state.seat_of(cause.culprit()?.other()))
            .filter(|&other| state.seats[other].away_until().is_none()),
    }
}

/// Adds the round to the running score, and describes its end.
fn score(state: &mut Match, cause: Cause, round: Option<&Round>, winner: Option<SeatId>) -> Ending {
    let (setter, guesser) = (state.seat_of(Role::Setter), state.seat_of(Role::Guesser));
    let guesses = round.map_or(0, |round| round.view().guesses());
    if let Some(winner) = winner {
        state.seats[winner].score.wins += 1;
    }
    let made = &mut state.seats[guesser].score.guesses;
    *made = made.saturating_add(guesses);

    let effort = round
        .filter(|_| cause.name().is_none() && !state.is_solo())
        .map(|round| Effort { failed: cause == Cause::Lost, cost: round.view().cost() });
    let efforts = state.seats[setter].effort.take().zip(effort).map(<[Effort; 2]>::from);
    state.seats[guesser].effort = effort.filter(|_| efforts.is_none());

    let next = match cause {
        _ if effort.is_some() && state.format.duel_round() == Some(1) => Next::SecondRound,
        Cause::Idle | Cause::Shutdown | Cause::Fault => Next::Nothing,
        _ if state.seats.iter().any(Seat::is_lapsing) => Next::Nothing,
        _ => Next::Rematch,
    };
    Ending {
        cause,
        by: cause.culprit().map(|role| state.seat(role).name().clone()),
        guesses,
        secret: round.map(|round| round.secret().into()),
        setter: state.seats[setter].score,
        guesser: state.seats[guesser].score,
        next,
        rung: state.format.rung(),
        efforts,
        daily: None,
    }
}

/// The round as it is stored. Rounds among guests are not, so they touch no disk.
fn record(state: &Match, round: &Round, cause: Cause) -> Option<Played> {
    state.seats.iter().find_map(|seat| seat.account)?;
    Some(Played {
        setter: state.seat(Role::Setter).participant(),
        guesser: state.seat(Role::Guesser).participant(),
        secret: round.secret().to_owned(),
        result: cause.result(),
        view: round.view().clone(),
        private: state.terms.room.is_some() || state.is_daily(),
    })
}

/// A duel that was played out goes to the better guesser, and any other to `last_winner`.
fn settle_duel(
    state: &mut Match,
    last_winner: Option<SeatId>,
    efforts: Option<[Effort; 2]>,
    out: &mut impl Effects,
) {
    let winner = match efforts {
        Some([setter, guesser]) if setter == guesser => None,
        Some([setter, guesser]) => {
            Some(state.seat_of(if setter < guesser { Role::Setter } else { Role::Guesser }))
        }
        None => last_winner,
    };
    let Format::Duel(duel) = &mut state.format else { return };
    let result = match last_winner {
        Some(_) => duel.settle(state.terms.rules.game, &state.seats, winner),
        None => Err(Unrated::CalledOff),
    };
    match result {
        Ok(result) => out.report(Report::Duel(result)),
        Err(reason) => {
            duel.rounds.drain(..).for_each(|round| out.report(Report::Played(round)));
            state.tell_all(Event::Unrated(reason), out);
        }
    }
}
