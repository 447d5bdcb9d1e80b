//! A round, from its pairing to its end and the rematch.

use std::mem;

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

pub fn begin(game: &mut Match, now: Time, out: &mut impl Effects) {
    let rules = game.terms.rules;
    game.phase = match game.seat(Role::Setter).is_computer() {
        true if rules.length.is_none() && rules.game.asked_length().is_some() => {
            Phase::AskingLength
        }
        true => Phase::Drawing(rules.length),
        false => Phase::Setting,
    };
    game.clock.restart(now);
    let seating = game.seating(None);
    out.report(Report::Begun(&seating));
    out.tell_watchers(&Event::Paired(Box::new(seating)));
    for seat in 0..game.seats.len() {
        out.tell(seat, Event::Paired(Box::new(game.seating(Some(seat)))).into());
    }
    match game.phase {
        Phase::AskingLength => out.tell(game.seat_of(Role::Guesser), Event::AskLength.into()),
        _ => prompt_computer(game, out),
    }
}

/// `None` takes the game's default.
pub fn choose_length(game: &mut Match, length: Option<u8>, out: &mut impl Effects) {
    let length = length.or(game.terms.rules.game.asked_length());
    out.tell(game.seat_of(Role::Guesser), Reply::Length(length.unwrap_or_default()).into());
    game.phase = Phase::Drawing(length);
    prompt_computer(game, out);
}

/// If the move is the computer's, it is worked out as a job of the person across the table. So
/// their next line waits for it, and it waits for them while they are away.
pub fn prompt_computer(game: &Match, out: &mut impl Effects) {
    if !game.is_solo() {
        return;
    }
    let person = game.seat_of(game.mover().other());
    match &game.phase {
        Phase::Drawing(length) => {
            let mut terms = game.terms_for(person);
            terms.rules.length = *length;
            out.start(person, Job::ComputerSecret(terms));
        }
        Phase::Guessing(round) if game.seat(Role::Guesser).is_computer() => {
            out.start(person, Job::ComputerGuess(Box::new(round.clone()), game.terms.list.clone()));
        }
        _ => {}
    }
}

pub fn computer_sets(game: &mut Match, drawn: &Drawn, now: Time, out: &mut impl Effects) {
    if !matches!(game.phase, Phase::Drawing(_)) {
        return;
    }
    if let Some(rung) = drawn.rung {
        game.format = Format::Ladder { rung };
    }
    match check_secret(game, &drawn.secret) {
        Ok(round) => start(game, round, now, out),
        Err(_) => end(game, Cause::Fault, now, out),
    }
}

pub fn computer_guesses(game: &mut Match, play: &ComputerGuess, now: Time, out: &mut impl Effects) {
    let candidates = Some(Box::new(play.candidates));
    if game.is_live() && guess(game, &play.guess, candidates, now, out).is_err() {
        end(game, Cause::Fault, now, out);
    }
}

pub fn new_round(terms: &Terms, limits: &Limits, secret: &str) -> Result<Round, Error> {
    let mut rules = terms.rules;
    rules.guesses.get_or_insert(limits.max_guesses);
    Round::new(rules, secret).map_err(|why| Error::refused(why, rules.game))
}

pub fn check_secret(game: &Match, secret: &str) -> Result<Round, Error> {
    let round = new_round(&game.terms, &game.limits, secret)?;
    if game.seat(Role::Guesser).is_computer() {
        check_support(&round, game.terms.list.as_deref())?;
    }
    game.check_decency(round.secret())?;
    if game.terms.rated && !round.is_fair() {
        return Err(Code::NotFound.because("A rated secret must be a word of the dictionary."));
    }
    Ok(round)
}

fn check_support(round: &Round, list: Option<&NamedList>) -> Result<(), Error> {
    let known = match list {
        None if !solver::supports(round) => "a to z".to_owned(),
        Some(list) if !solver::supports_in(round, &list.words) => {
            format!("of the list {}", list.name)
        }
        _ => return Ok(()),
    };
    Err(Code::Unsupported.because(format!("The computer knows only the letters {known}.")))
}

pub fn start(game: &mut Match, round: Round, now: Time, out: &mut impl Effects) {
    game.tell_all(Event::Start(Box::new(game.opening(round.view()))), out);
    game.phase = Phase::Guessing(round);
    game.clock.restart(now);
    prompt_computer(game, out);
}

#[inline]
pub fn guess(
    game: &mut Match,
    text: &str,
    candidates: Option<Box<[Candidates; 2]>>,
    now: Time,
    out: &mut impl Effects,
) -> Result<(), Error> {
    game.check_decency(text)?;
    let guesser = game.seat_of(Role::Guesser);
    let Phase::Guessing(round) = &mut game.phase else { return Err(Refusal::Over.into()) };
    let turn = judge(round, text, out)?;
    if let Some(daily) = game.format.daily() {
        daily.report(turn.game(), DailyStep::Guess(turn.guess()), out);
    }
    if candidates.is_none() {
        out.tell_guess(guesser, 1 - guesser, turn);
    } else {
        let event = Event::Guess { turn: turn.clone(), candidates };
        out.tell_watchers(&event);
        out.tell(1 - guesser, event.into());
    }
    game.clock.restart(now);
    match round.view().outcome() {
        Some(Outcome::Solved) => end(game, Cause::Solved, now, out),
        Some(Outcome::Lost) => end(game, Cause::Lost, now, out),
        None if game.is_solo() => prompt_computer(game, out),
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

pub fn end(game: &mut Match, cause: Cause, now: Time, out: &mut impl Effects) {
    let round = match mem::replace(&mut game.phase, Phase::Setting) {
        Phase::Guessing(round) => Some(round),
        _ => None,
    };
    let is_paused = game.format.daily().is_some_and(|daily| daily.is_paused_by(cause));
    let winner = winner(game, cause, round.is_some() && !is_paused);
    let mut ending = score(game, cause, round.as_ref(), winner);
    // Nothing of a try that will go on is stored, shown or reviewed.
    let round = round.filter(|_| !is_paused);
    if is_paused {
        (ending.secret, ending.next) = (None, Next::Nothing);
    }
    ending.daily = game.format.daily().map(|daily| Box::new(daily.end(round.as_ref(), out)));
    if let (Cause::Solved, Some(rung), None) = (cause, ending.rung, &game.terms.list) {
        let account = game.seat(Role::Guesser).account;
        account.into_iter().for_each(|account| out.report(Report::Climbed(account, rung)));
    }
    let (next, efforts) = (ending.next, ending.efforts);
    let played = round.as_ref().and_then(|round| record(game, round, cause));
    out.report(Report::Ended(game.terms.rules.game, cause));
    game.tell_all(Event::Over(Box::new(ending.clone())), out);
    game.phase = Phase::Over(Box::new(Aftermath { round, ending, again: None }));
    game.clock.restart(now);

    match &mut game.format {
        Format::Duel(duel) => duel.rounds.extend(played),
        _ => played.into_iter().for_each(|played| out.report(Report::Played(played))),
    }
    if next == Next::SecondRound {
        return follow(game, now, out);
    }
    settle_duel(game, winner, efforts, out);
    if next == Next::Nothing {
        clear_table(game, out);
    }
}

pub fn again(
    game: &mut Match,
    seat: SeatId,
    now: Time,
    out: &mut impl Effects,
) -> Result<(), Error> {
    if game.terms.rated && Duel::accounts(&game.seats).is_none() {
        return Err(Code::Denied.because("Rated play needs both players to be signed in."));
    }
    let waiting = !game.is_solo() && !game.wants_rematch(1 - seat);
    out.tell(seat, Reply::Again { waiting }.into());
    match &mut game.phase {
        Phase::Over(over) if waiting => {
            if over.again.replace(seat).is_none() {
                out.tell(1 - seat, Event::Again(game.seats[seat].name().clone()).into());
            }
        }
        _ => follow(game, now, out),
    }
    Ok(())
}

/// Ends the match once a seat is empty: whoever stays is told, and goes back to the lobby.
pub fn clear_table(game: &mut Match, out: &mut impl Effects) {
    if let Phase::Over(over) = &mut game.phase {
        (over.ending.next, over.again) = (Next::Nothing, None);
    }
    for (id, seat) in game.seats.iter().enumerate().filter(|(_, seat)| seat.is_lapsing()) {
        out.tell(1 - id, Event::Left(seat.name().clone()).into());
    }
    for (id, seat) in game.seats.iter_mut().enumerate().filter(|(_, seat)| !seat.is_computer()) {
        let has_lapsed = matches!(seat.presence, Presence::Away { kept: false, .. });
        out.release(id, has_lapsed.then_some(Bye::Idle));
        seat.presence = Presence::Gone;
    }
}

/// Begins the round that follows this one.
fn follow(game: &mut Match, now: Time, out: &mut impl Effects) {
    let in_duel = matches!(&game.phase, Phase::Over(over) if over.ending.next == Next::SecondRound);
    match &mut game.format {
        Format::Duel(duel) => duel.is_second_round = in_duel,
        Format::Ladder { rung } => *rung += 1,
        Format::Daily(_) => game.format = Format::Computer,
        Format::Casual | Format::Party(_) | Format::Computer => {}
    }
    if !game.is_solo() {
        game.seats.iter_mut().for_each(|seat| seat.role = seat.role.other());
    }
    begin(game, now, out);
}

fn winner(game: &Match, cause: Cause, has_started: bool) -> Option<SeatId> {
    match cause {
        Cause::Solved => Some(game.seat_of(Role::Guesser)),
        Cause::Lost => Some(game.seat_of(Role::Setter)),
        _ if game.is_solo() && !has_started => None,
        // Nobody wins while they are away: that is leaving without penalty.
        _ => Some(game.seat_of(cause.culprit()?.other()))
            .filter(|&other| game.seats[other].away_until().is_none()),
    }
}

/// Adds the round to the running score, and describes its end.
fn score(game: &mut Match, cause: Cause, round: Option<&Round>, winner: Option<SeatId>) -> Ending {
    let (setter, guesser) = (game.seat_of(Role::Setter), game.seat_of(Role::Guesser));
    let guesses = round.map_or(0, |round| round.view().guesses());
    winner.into_iter().for_each(|winner| game.seats[winner].score.wins += 1);
    let made = &mut game.seats[guesser].score.guesses;
    *made = made.saturating_add(guesses);

    let effort = round
        .filter(|_| cause.name().is_none() && !game.is_solo())
        .map(|round| Effort { failed: cause == Cause::Lost, cost: round.view().cost() });
    let efforts = game.seats[setter].effort.take().zip(effort).map(<[Effort; 2]>::from);
    game.seats[guesser].effort = effort.filter(|_| efforts.is_none());

    let next = match cause {
        _ if effort.is_some() && game.format.duel_round() == Some(1) => Next::SecondRound,
        Cause::Idle | Cause::Shutdown | Cause::Fault => Next::Nothing,
        _ if game.seats.iter().any(Seat::is_lapsing) => Next::Nothing,
        _ => Next::Rematch,
    };
    Ending {
        cause,
        by: cause.culprit().map(|role| game.seat(role).name().clone()),
        guesses,
        secret: round.map(|round| round.secret().into()),
        setter: game.seats[setter].score,
        guesser: game.seats[guesser].score,
        next,
        rung: game.format.rung(),
        efforts,
        daily: None,
    }
}

/// The round as it is stored. Rounds among guests are not, so they touch no disk.
fn record(game: &Match, round: &Round, cause: Cause) -> Option<Played> {
    game.seats.iter().find_map(|seat| seat.account)?;
    Some(Played {
        setter: game.seat(Role::Setter).participant(),
        guesser: game.seat(Role::Guesser).participant(),
        secret: round.secret().to_owned(),
        result: cause.result(),
        view: round.view().clone(),
        private: game.terms.room.is_some() || game.is_daily(),
    })
}

/// A duel that was played out goes to the better guesser, and any other to `last_winner`.
fn settle_duel(
    game: &mut Match,
    last_winner: Option<SeatId>,
    efforts: Option<[Effort; 2]>,
    out: &mut impl Effects,
) {
    let winner = match efforts {
        Some([setter, guesser]) if setter == guesser => None,
        Some([setter, guesser]) => {
            Some(game.seat_of(if setter < guesser { Role::Setter } else { Role::Guesser }))
        }
        None => last_winner,
    };
    let Format::Duel(duel) = &mut game.format else { return };
    let result = match last_winner {
        Some(_) => duel.settle(game.terms.rules.game, &game.seats, winner),
        None => Err(Unrated::CalledOff),
    };
    match result {
        Ok(result) => out.report(Report::Duel(result)),
        Err(reason) => {
            duel.rounds.drain(..).for_each(|round| out.report(Report::Played(round)));
            game.tell_all(Event::Unrated(reason), out);
        }
    }
}
