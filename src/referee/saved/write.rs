//! From a match to its stored form.

use super::form;
use crate::game::{Role, Round, Rules, View};
use crate::protocol::party::{Chat, Mark, Plan, Verdict};
use crate::protocol::{
    Cause, DailyEnding, Effort, Ending, Next, Opponent, Participant, Played, Score, Tally, Terms,
};
use crate::referee::Match;
use crate::referee::pair::Phase;
use crate::referee::pair::format::Format;
use crate::referee::party::{Alias, Bar, Party, Scorecard};
use crate::referee::seat::{Presence, Seat};
use crate::referee::time::Time;

impl Match {
    /// The match in its stored form. `None` once it has ended.
    pub fn save(&self) -> Option<form::Match> {
        if !self.can_be_saved() {
            return None;
        }
        let (format, phase) = match self {
            Match::Pair(pair) => (format(&pair.format), phase(&pair.phase)),
            Match::Party(live) => {
                let phase =
                    live.blank().map(round).map_or(form::Phase::Setting, form::Phase::Guessing);
                (form::Format::Party(Box::new(party(live))), phase)
            }
        };
        let core = self.core();
        let awaited_until = core.restart_pause.as_ref().map(|pause| pause.until);
        Some(form::Match {
            table: core.table,
            terms: terms(&core.terms),
            limits: form::Limits { turn: core.limits.turn },
            format,
            seats: core.seats.iter().map(|each| seat(each, awaited_until)).collect(),
            phase,
            clock: form::Clock { since: core.clock.since.nanos(), warned: core.clock.warned },
        })
    }
}

fn terms(terms: &Terms) -> form::Terms {
    form::Terms {
        rules: rules(terms.rules),
        role: terms.role.map(role),
        room: terms.room.clone(),
        opponent: match terms.opponent {
            Opponent::Person => form::Opponent::Person,
            Opponent::Computer => form::Opponent::Computer,
            Opponent::Ladder(rung) => form::Opponent::Ladder(rung),
        },
        rated: terms.rated,
        list: terms.list_name().map(ToString::to_string),
    }
}

fn rules(rules: Rules) -> form::Rules {
    let mut keys = form::Rules::new();
    rules.for_each_key(|key, value| {
        keys.insert(key.into(), value.into());
    });
    keys
}

fn role(role: Role) -> form::Role {
    match role {
        Role::Setter => form::Role::Setter,
        Role::Guesser => form::Role::Guesser,
    }
}

fn format(format: &Format) -> form::Format {
    match format {
        Format::Casual => form::Format::Casual,
        Format::Duel(duel) => form::Format::Duel {
            is_second_round: duel.is_second_round,
            rounds: duel.rounds.iter().map(duel_round).collect(),
        },
        Format::Computer => form::Format::Computer,
        Format::Ladder { rung } => form::Format::Ladder { rung: *rung },
        Format::Daily(daily) => form::Format::Daily {
            day: daily.day.0,
            account: daily.account,
            streak: daily.streak,
            tally: tally(&daily.tally),
        },
    }
}

fn duel_round(played: &Played) -> form::DuelRound {
    let participant =
        |who: &Participant| form::Participant { name: who.name.clone(), account: who.account };
    form::DuelRound {
        setter: participant(&played.setter),
        guesser: participant(&played.guesser),
        round: moves(&played.secret, &played.view),
        private: played.private,
    }
}

fn tally(tally: &Tally) -> form::Tally {
    form::Tally { lost: tally.lost, spread: tally.spread.clone() }
}

/// Someone who is still awaited after one restart did not drop out, so the next awaits them too.
fn seat(seat: &Seat, awaited_until: Option<Time>) -> form::Seat {
    form::Seat {
        who: form::Who { name: seat.name().clone() },
        account: seat.account,
        role: role(seat.role),
        presence: match seat.presence {
            Presence::Here => form::Presence::Here,
            Presence::Away { until, .. } if Some(until) == awaited_until => form::Presence::Here,
            Presence::Away { until, kept } => form::Presence::Away { until: until.nanos(), kept },
            Presence::Gone => form::Presence::Gone,
            Presence::Computer => form::Presence::Computer,
        },
        score: score(seat.score),
        effort: seat.effort.map(effort),
    }
}

fn score(Score { wins, guesses }: Score) -> form::Score {
    form::Score { wins, guesses }
}

fn effort(Effort { failed, cost }: Effort) -> form::Effort {
    form::Effort { failed, cost }
}

fn phase(phase: &Phase) -> form::Phase {
    match phase {
        Phase::AskingLength => form::Phase::AskingLength,
        Phase::Drawing(length) => form::Phase::Drawing(*length),
        Phase::Setting => form::Phase::Setting,
        Phase::Guessing(live) => form::Phase::Guessing(round(live)),
        Phase::Over(over) => form::Phase::Over {
            round: over.round.as_ref().map(round),
            ending: Box::new(ending(&over.ending)),
            again: over.again,
        },
    }
}

fn round(round: &Round) -> form::Round {
    moves(round.secret(), round.view())
}

fn moves(secret: &str, view: &View) -> form::Round {
    let guesses = view.turns().map(|turn| turn.guess().into()).collect();
    form::Round { rules: rules(view.rules()), secret: secret.into(), guesses }
}

fn ending(ending: &Ending) -> form::Ending {
    form::Ending {
        cause: cause(ending.cause),
        by: ending.by.clone(),
        guesses: ending.guesses,
        secret: ending.secret.clone(),
        setter: score(ending.setter),
        guesser: score(ending.guesser),
        next: match ending.next {
            Next::Rematch => form::Next::Rematch,
            Next::SecondRound => form::Next::SecondRound,
            _ => form::Next::Nothing,
        },
        rung: ending.rung,
        efforts: ending.efforts.map(|both| both.map(effort)),
        daily: ending.daily.as_deref().map(daily_ending),
    }
}

fn cause(cause: Cause) -> form::Cause {
    match cause {
        Cause::Solved => form::Cause::Solved,
        Cause::Lost => form::Cause::Lost,
        Cause::GaveUp(by) => form::Cause::GaveUp(role(by)),
        Cause::Quit(by) => form::Cause::Quit(role(by)),
        Cause::Kicked(by) => form::Cause::Kicked(role(by)),
        Cause::Dropped(by) => form::Cause::Dropped(role(by)),
        Cause::TimedOut(by) => form::Cause::TimedOut(role(by)),
        // The others end the match, which is then not saved.
        _ => form::Cause::Fault,
    }
}

fn daily_ending(ending: &DailyEnding) -> form::DailyEnding {
    let result = ending.result.as_ref().map(|result| form::DailyResult {
        share: result.share.clone(),
        streak: result.streak,
        tally: tally(&result.tally),
    });
    form::DailyEnding { day: ending.day.0, result }
}

fn party(party: &Party) -> form::Party {
    let pause = party.next_round().map(|start| form::Course::Pause { until: start.nanos() });
    form::Party {
        room: party.room.clone(),
        plan: plan(party.plan),
        locked: party.locked,
        bars: party.bars.iter().map(bar).collect(),
        invited: party.invited.clone(),
        most_connected: party.most_connected,
        course: pause.unwrap_or(form::Course::Open),
        cards: party.cards.iter().map(card).collect(),
        members: party.members.iter().copied().collect(),
        began: party.began.nanos(),
        cause: match party.cause {
            Cause::Clock => form::RoundEnd::Clock,
            Cause::Skipped => form::RoundEnd::Skipped,
            Cause::Ended => form::RoundEnd::Ended,
            _ => form::RoundEnd::Finished,
        },
        played: party.played.clone(),
        upcoming: party.upcoming.iter().cloned().collect(),
    }
}

fn plan(Plan { host_plays, rounds, pause, seconds, hints, chat }: Plan) -> form::Plan {
    let chat = match chat {
        Chat::On => form::Chat::On,
        Chat::Filtered => form::Chat::Filtered,
        Chat::Off => form::Chat::Off,
    };
    form::Plan { host_plays, rounds, pause, seconds, hints, chat }
}

fn bar(&Bar { address, newest_account }: &Bar) -> form::Bar {
    form::Bar { address, newest_account }
}

fn alias(alias: &Alias) -> form::Alias {
    form::Alias { name: alias.name.clone(), is_lasting: alias.is_lasting }
}

fn card(card: &Scorecard) -> form::Card {
    form::Card {
        board: card.board.as_ref().map(round),
        marks: card.marks.runs().map(mark).collect(),
        account: card.account,
        has_guessed: card.has_guessed,
        kicked: card.kicked,
        address: card.address,
        alias: card.alias.as_ref().map(alias),
        may_know_secret: card.may_know_secret,
        awaited_until: card.awaited_until.nanos(),
    }
}

fn mark((Mark { result, guesses, misses, ms }, times): (Mark, u16)) -> form::Mark {
    let result = match result {
        Verdict::Solved => form::Verdict::Solved,
        Verdict::Lost => form::Verdict::Lost,
        Verdict::Timeout => form::Verdict::Timeout,
        Verdict::Abandoned => form::Verdict::Abandoned,
        Verdict::Unfinished => form::Verdict::Unfinished,
        Verdict::Absent => form::Verdict::Absent,
    };
    form::Mark { result, guesses, misses, ms, repeats: times - 1 }
}
