//! From the stored form to a match, which is checked on the way.

use std::sync::Arc;

use super::form;
use crate::game::{Outcome, Role, Round, Rules};
use crate::protocol::party::{Chat, Mark, Plan, Total, Verdict};
use crate::protocol::{
    Cause, DailyEnding, DailyResult, Day, Effort, Ending, Identity, NamedList, Next, Opponent,
    Participant, Played, Score, Tally, Terms,
};
use crate::referee::Match;
use crate::referee::core::{Core, Limits};
use crate::referee::pair::format::{Duel, Format};
use crate::referee::pair::{Daily, LastRound, Pair, Phase};
use crate::referee::party::marks::Marks;
use crate::referee::party::{self, Alias, Bar, Party, Scorecard, turn_bytes};
use crate::referee::seat::{Presence, Seat};
use crate::referee::time::{Clock, Time};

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
            clock: Clock { since: Time::from_nanos(saved.clock.since), warned: saved.clock.warned },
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
            form::Format::Daily { day, account, streak, tally: saved } => {
                let (day, tally, guesses_when_left) = (Day(day), tally(saved), Vec::new());
                Format::Daily(Box::new(Daily { day, account, streak, tally, guesses_when_left }))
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
    let list = terms.list.map(|name| name.parse()).transpose().map_err(|_| Damage::List)?;
    Ok(Terms {
        rules: rules(&terms.rules)?,
        role: terms.role.map(role),
        room: terms.room,
        opponent: match terms.opponent {
            form::Opponent::Person => Opponent::Person,
            form::Opponent::Computer => Opponent::Computer,
            form::Opponent::Ladder(rung) => Opponent::Ladder(rung),
        },
        rated: terms.rated,
        climbs_on: false,
        list: list.map(|name| Arc::new(NamedList::unloaded(name))),
    })
}

fn rules(keys: &form::Rules) -> Result<Rules, Damage> {
    Rules::from_keys(|key| keys.get(key).map(|value| value.as_str())).ok_or(Damage::Game)
}

fn role(role: form::Role) -> Role {
    match role {
        form::Role::Setter => Role::Setter,
        form::Role::Guesser => Role::Guesser,
    }
}

fn duel_round(saved: form::DuelRound) -> Result<Played, Damage> {
    let participant = |form::Participant { name, account }| Participant { name, account };
    let round = round(saved.round)?;
    let is_solved = round.view().outcome() == Some(Outcome::Solved);
    Ok(Played {
        setter: participant(saved.setter),
        guesser: participant(saved.guesser),
        secret: round.secret().to_owned(),
        result: if is_solved { Cause::Solved } else { Cause::Lost }.result(),
        view: round.view().clone(),
        private: saved.private,
    })
}

fn tally(form::Tally { lost, spread }: form::Tally) -> Tally {
    Tally { lost, spread }
}

fn seat(seat: form::Seat) -> Seat {
    Seat {
        who: Identity::named(seat.who.name),
        account: seat.account,
        role: role(seat.role),
        presence: match seat.presence {
            form::Presence::Here => Presence::Here,
            form::Presence::Away { until, kept } => {
                Presence::Away { until: Time::from_nanos(until), kept }
            }
            form::Presence::Gone => Presence::Gone,
            form::Presence::Computer => Presence::Computer,
        },
        score: score(seat.score),
        effort: seat.effort.map(effort),
    }
}

fn score(form::Score { wins, guesses }: form::Score) -> Score {
    Score { wins, guesses }
}

fn effort(form::Effort { failed, cost }: form::Effort) -> Effort {
    Effort { failed, cost }
}

fn phase(phase: form::Phase) -> Result<Phase, Damage> {
    Ok(match phase {
        form::Phase::AskingLength => Phase::AskingLength,
        form::Phase::Drawing(length) => Phase::Drawing(length),
        form::Phase::Setting => Phase::Setting,
        form::Phase::Guessing(saved) => Phase::Guessing(round(saved)?),
        form::Phase::Over { round: saved, ending: told, again } => {
            let round = saved.map(round).transpose()?;
            Phase::Over(Box::new(LastRound { round, ending: ending(*told), again }))
        }
    })
}

fn round(saved: form::Round) -> Result<Round, Damage> {
    Round::replay(rules(&saved.rules)?, &saved.secret, &saved.guesses).map_err(|_| Damage::Move)
}

fn ending(ending: form::Ending) -> Ending {
    Ending {
        cause: cause(ending.cause),
        by: ending.by,
        guesses: ending.guesses,
        secret: ending.secret,
        setter: score(ending.setter),
        guesser: score(ending.guesser),
        next: match ending.next {
            form::Next::Rematch => Next::Rematch,
            form::Next::SecondRound => Next::SecondRound,
            form::Next::Nothing => Next::Nothing,
        },
        rung: ending.rung,
        efforts: ending.efforts.map(|both| both.map(effort)),
        daily: ending.daily.map(daily_ending).map(Box::new),
    }
}

fn cause(cause: form::Cause) -> Cause {
    match cause {
        form::Cause::Solved => Cause::Solved,
        form::Cause::Lost => Cause::Lost,
        form::Cause::GaveUp(by) => Cause::GaveUp(role(by)),
        form::Cause::Quit(by) => Cause::Quit(role(by)),
        form::Cause::Kicked(by) => Cause::Kicked(role(by)),
        form::Cause::Dropped(by) => Cause::Dropped(role(by)),
        form::Cause::TimedOut(by) => Cause::TimedOut(role(by)),
        form::Cause::Idle => Cause::Clock,
        form::Cause::Shutdown => Cause::Shutdown,
        form::Cause::Fault => Cause::Failure,
    }
}

fn daily_ending(ending: form::DailyEnding) -> DailyEnding {
    let result = ending.result.map(|result| DailyResult {
        share: result.share,
        streak: result.streak,
        tally: tally(result.tally),
    });
    DailyEnding { day: Day(ending.day), result }
}

fn party(saved: form::Party, core: Core, phase: Phase) -> Result<Match, Damage> {
    let form::Plan { host_plays, rounds, pause, seconds, hints, chat } = saved.plan;
    let chat = match chat {
        form::Chat::On => Chat::On,
        form::Chat::Filtered => Chat::Filtered,
        form::Chat::Off => Chat::Off,
    };
    let plan = Plan { host_plays, rounds, pause, seconds, hints, chat };
    let rounds_over = saved.played.len();
    let cards = saved.cards.into_iter().map(|saved| card(saved, rounds_over));
    let cards: Vec<_> = cards.collect::<Result<_, _>>()?;
    let bar = |form::Bar { address, newest_account }| Bar { address, newest_account };
    let mut party = Party {
        locked: saved.locked,
        bars: saved.bars.into_iter().map(bar).collect(),
        invited: saved.invited,
        most_connected: saved.most_connected,
        board_bytes: cards.iter().map(|card: &Scorecard| card.board_bytes).sum(),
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
        ..Party::around(core, saved.room, plan)
    };
    party.rerank();
    if is_sound_party(&party) { Ok(Match::Party(Box::new(party))) } else { Err(Damage::Seats) }
}

fn card(saved: form::Card, rounds_over: usize) -> Result<Scorecard, Damage> {
    let (mut marks, mut total) = (Marks::default(), Total::default());
    for saved in saved.marks {
        let times = saved.repeats.saturating_add(1);
        marks.push(mark(saved), times);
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
        total,
        account: saved.account,
        has_guessed: saved.has_guessed,
        kicked: saved.kicked,
        address: saved.address,
        alias: saved.alias.map(|form::Alias { name, is_lasting }| Alias { name, is_lasting }),
        may_know_secret: saved.may_know_secret,
        awaited_until: Time::from_nanos(saved.awaited_until),
        ..Scorecard::default()
    })
}

fn mark(form::Mark { result, guesses, misses, ms, .. }: form::Mark) -> Mark {
    let result = match result {
        form::Verdict::Solved => Verdict::Solved,
        form::Verdict::Lost => Verdict::Lost,
        form::Verdict::Timeout => Verdict::Timeout,
        form::Verdict::Abandoned => Verdict::Abandoned,
        form::Verdict::Unfinished => Verdict::Unfinished,
        form::Verdict::Absent => Verdict::Absent,
    };
    Mark { result, guesses, misses, ms }
}
