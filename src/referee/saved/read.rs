//! From the stored form to a match, which is checked on the way.

use std::sync::Arc;

use super::form;
use super::twins::Stored;
use crate::game::{Round, Rules};
use crate::protocol::party::{Mark, Total};
use crate::protocol::{Cause, Day, Identity, NamedList, Played, Terms};
use crate::referee::Match;
use crate::referee::core::{Core, Limits};
use crate::referee::pair::format::{Duel, Format};
use crate::referee::pair::{Daily, Pair, Phase, RoundOver};
use crate::referee::party::marks::Marks;
use crate::referee::party::{self, Party, Scorecard, turn_bytes};
use crate::referee::seat::{Presence, Seat};
use crate::referee::time::Time;
use crate::words::list_name::ListName;

/// Why a saved match cannot be read. It quotes nothing, since that could be a secret.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("its game is not known")]
    Game,
    #[error("its word list has a bad name")]
    List,
    #[error("the rules refuse one of its moves")]
    Move,
    #[error("its seats do not fit its format")]
    Seats,
}

impl Match {
    /// The match that was saved at `now`, under this server's `limits`. Its word list has no words
    /// yet, and [`Match::reopen`] must follow.
    pub fn load(saved: form::Match, now: Time, limits: Limits) -> Result<Match, Damage> {
        let core = Core {
            table: saved.table,
            terms: terms(saved.terms)?,
            limits: Arc::new(Limits { turn: saved.limits.turn, ..limits }),
            seats: saved.seats.into_iter().map(seat).collect(),
            now,
            clock: Stored::load(saved.clock),
            restart_pause: None,
        };
        let phase = phase(saved.phase)?;
        let format = match saved.format {
            form::Format::Party(saved) => return party(*saved, core, phase),
            form::Format::Casual => Format::Casual,
            form::Format::Duel { is_second_round, rounds } => {
                let rounds = rounds.into_iter().map(duel_round).collect::<Result<_, _>>()?;
                Format::Duel(Box::new(Duel { is_second_round, rounds }))
            }
            form::Format::Computer => Format::Computer,
            form::Format::Ladder { rung } => Format::Ladder { rung },
            form::Format::Daily { day, is_earlier, account, streak, tally: saved, language } => {
                let (day, tally, guesses_when_left) = (Day(day), Stored::load(saved), Vec::new());
                Format::Daily(Box::new(Daily {
                    day,
                    is_earlier,
                    account,
                    language,
                    streak,
                    tally,
                    guesses_when_left,
                }))
            }
        };
        let pair = Pair { core, format, phase };
        if is_sound_pair(&pair) { Ok(Match::Pair(pair)) } else { Err(Damage::Seats) }
    }
}

/// The referee finds seats by their numbers, and would panic on parts that do not fit together.
fn is_sound_pair(pair: &Pair) -> bool {
    let (seats, people) = (&*pair.core.seats, pair.core.taken_seats().count());
    let asker = if let Phase::Over(over) = &pair.phase { over.again } else { None };
    matches!(seats, [first, second] if first.role != second.role)
        && people + usize::from(pair.is_solo()) == 2
        && seats[1].is_computer() == pair.is_solo()
        && asker.is_none_or(|seat| seat < 2)
        && pair.format.rung() != Some(0)
}

fn is_sound_party(party: &Party) -> bool {
    let seats = party.core.seats.len();
    party.cards.len() == seats
        && party.members.iter().all(|&seat| seat < seats)
        && party.everyone().eq(party.core.taken_seats().map(|(seat, _)| seat))
        && !party.is_played_out()
}

fn terms(terms: form::Terms) -> Result<Terms, Damage> {
    let list = terms.list.as_deref().map(ListName::from_stored);
    if list.as_ref().is_some_and(|name| name.as_str().parse::<ListName>().is_err()) {
        return Err(Damage::List);
    }
    Ok(Terms {
        rules: rules(&terms.rules)?,
        role: Stored::load(terms.role),
        room: terms.room,
        opponent: Stored::load(terms.opponent),
        rated: terms.rated,
        seconds: terms.seconds,
        clues: terms.clues,
        climbs_on: false,
        takes_list_language: false,
        list: list.map(|name| Arc::new(NamedList::unloaded(name))),
    })
}

fn rules(keys: &form::Rules) -> Result<Rules, Damage> {
    Rules::from_keys(|key| keys.get(key).map(|value| value.as_str())).ok_or(Damage::Game)
}

fn duel_round(saved: form::DuelRound) -> Result<Played, Damage> {
    let round = round(saved.round)?;
    Ok(Played {
        setter: Stored::load(saved.setter),
        guesser: Stored::load(saved.guesser),
        secret: round.secret().to_owned(),
        result: round.view().outcome().map_or(Cause::Lost, Cause::from).result(),
        view: round.view().clone(),
        private: saved.private,
    })
}

fn seat(seat: form::Seat) -> Seat {
    Seat {
        who: Identity::named(seat.who.name),
        account: seat.account,
        role: Stored::load(seat.role),
        presence: match seat.presence {
            form::Presence::Here => Presence::Here,
            form::Presence::Away { until, kept } => {
                Presence::Away { until: Time::from_nanos(until), kept }
            }
            form::Presence::Gone => Presence::Gone,
            form::Presence::Computer => Presence::Computer,
        },
        score: Stored::load(seat.score),
        effort: Stored::load(seat.effort),
    }
}

fn phase(phase: form::Phase) -> Result<Phase, Damage> {
    Ok(match phase {
        form::Phase::AskingLength => Phase::AskingLength,
        form::Phase::Drawing(length) => Phase::Drawing(length),
        form::Phase::Setting => Phase::Setting,
        form::Phase::Guessing(saved) => Phase::Guessing(round(saved)?),
        form::Phase::Over { round: saved, ending: told, again, proposal } => {
            let proposal = proposal.map(|saved| terms(*saved).map(Box::new)).transpose()?;
            let round = saved.map(round).transpose()?;
            let over = RoundOver::new(round, Stored::load(*told));
            Phase::Over(Box::new(RoundOver { again, proposal, ..over }))
        }
    })
}

fn round(saved: form::Round) -> Result<Round, Damage> {
    Round::replay(rules(&saved.rules)?, &saved.secret, &saved.guesses).map_err(|_| Damage::Move)
}

fn party(saved: form::Party, core: Core, phase: Phase) -> Result<Match, Damage> {
    let rounds_over = saved.played.len();
    let cards = saved.cards.into_iter().map(|saved| card(saved, rounds_over));
    let cards: Vec<_> = cards.collect::<Result<_, _>>()?;
    let mut party = Party {
        locked: saved.locked,
        bars: saved.bars.into_iter().map(Stored::load).collect(),
        invited: saved.invited,
        most_connected: saved.most_connected,
        board_bytes: cards.iter().map(|card: &Scorecard| card.board_bytes).sum(),
        guessed_bytes: cards.iter().map(|card| card.guessed.bytes()).sum(),
        phase: match (phase, saved.course) {
            (Phase::Guessing(blank), _) => party::Phase::Round(blank),
            (_, form::Course::Pause { until }) => {
                party::Phase::Pause { until: Time::from_nanos(until) }
            }
            (_, form::Course::Open) => party::Phase::Waiting,
        },
        order: (0..cards.len()).collect(),
        cards,
        members: saved.members.into_iter().collect(),
        began: Time::from_nanos(saved.began),
        cause: match saved.cause {
            form::RoundEnd::Finished => Cause::Finished,
            form::RoundEnd::Clock => Cause::Clock,
            form::RoundEnd::Skipped => Cause::Skipped,
            form::RoundEnd::Ended => Cause::Ended,
        },
        played: saved.played,
        upcoming: saved.upcoming.into(),
        ..Party::around(core, saved.room, Stored::load(saved.plan))
    };
    party.rerank();
    if is_sound_party(&party) { Ok(Match::Party(Box::new(party))) } else { Err(Damage::Seats) }
}

fn card(saved: form::Card, rounds_over: usize) -> Result<Scorecard, Damage> {
    let (mut marks, mut total) = (Marks::default(), Total::default());
    for form::Mark { result, guesses, misses, ms, repeats } in saved.marks {
        let mark = Mark { result: Stored::load(result), guesses, misses, ms };
        marks.push(mark, repeats.saturating_add(1));
    }
    for mark in marks.iter().take(rounds_over) {
        total.add(mark);
    }
    let board = saved.board.map(round).transpose()?;
    let bytes = |board: &Round| -> usize {
        board.view().turns().map(|turn| turn_bytes(turn, board.secret().len())).sum()
    };
    Ok(Scorecard {
        board_bytes: board.as_ref().map_or(0, bytes),
        board,
        marks,
        guessed: saved.guessed,
        total,
        account: saved.account,
        has_guessed: saved.has_guessed,
        kicked: saved.kicked,
        address: saved.address,
        alias: Stored::load(saved.alias),
        may_know_secret: saved.may_know_secret,
        awaited_until: Time::from_nanos(saved.awaited_until),
        ..Scorecard::default()
    })
}
