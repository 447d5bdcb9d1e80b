//! From a match to its stored form.

use super::form;
use super::twins::Stored;
use crate::game::{Round, Rules, View};
use crate::protocol::party::Mark;
use crate::protocol::{Cause, Played, Terms};
use crate::referee::Match;
use crate::referee::pair::Phase;
use crate::referee::pair::format::Format;
use crate::referee::party::{Party, Scorecard};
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
            clock: core.clock.save(),
        })
    }
}

fn terms(terms: &Terms) -> form::Terms {
    form::Terms {
        rules: rules(terms.rules),
        role: terms.role.save(),
        room: terms.room.clone(),
        opponent: terms.opponent.save(),
        rated: terms.rated,
        seconds: terms.seconds,
        list: terms.list_name().map(|name| name.stored().to_owned()),
        clues: terms.clues,
    }
}

fn rules(rules: Rules) -> form::Rules {
    let mut keys = form::Rules::new();
    rules.for_each_key(|key, value| {
        keys.insert(key.into(), value.into());
    });
    keys
}

fn format(format: &Format) -> form::Format {
    match format {
        Format::Casual => form::Format::Casual,
        Format::Duel(duel) => form::Format::Duel {
            is_second_round: duel.is_second_round,
            rounds: duel.rounds.iter().map(duel_round).collect(),
        },
        // A quiz is never saved.
        Format::Computer | Format::Quiz(_) => form::Format::Computer,
        Format::Ladder { rung } => form::Format::Ladder { rung: *rung },
        Format::Daily(daily) => form::Format::Daily {
            day: daily.day.0,
            is_earlier: daily.is_earlier,
            account: daily.account,
            language: daily.language,
            streak: daily.streak,
            tally: daily.tally.save(),
        },
    }
}

fn duel_round(played: &Played) -> form::DuelRound {
    form::DuelRound {
        setter: played.setter.save(),
        guesser: played.guesser.save(),
        round: moves(&played.secret, &played.view),
        private: played.private,
    }
}

/// Someone who is still awaited after one restart did not drop out, so the next awaits them too.
fn seat(seat: &Seat, awaited_until: Option<Time>) -> form::Seat {
    form::Seat {
        who: form::Who { name: seat.name().clone() },
        account: seat.account,
        role: seat.role.save(),
        presence: match seat.presence {
            Presence::Here => form::Presence::Here,
            Presence::Away { until, .. } if Some(until) == awaited_until => form::Presence::Here,
            Presence::Away { until, kept } => form::Presence::Away { until: until.nanos(), kept },
            Presence::Gone => form::Presence::Gone,
            Presence::Computer => form::Presence::Computer,
        },
        score: seat.score.save(),
        effort: seat.effort.save(),
    }
}

fn phase(phase: &Phase) -> form::Phase {
    match phase {
        Phase::AskingLength => form::Phase::AskingLength,
        Phase::Drawing(length) => form::Phase::Drawing(*length),
        Phase::Setting => form::Phase::Setting,
        Phase::Guessing(live) => form::Phase::Guessing(round(live)),
        Phase::Over(over) => form::Phase::Over {
            round: over.round.as_ref().map(round),
            ending: Box::new(over.ending.save()),
            again: over.again,
            proposal: over.proposal.as_deref().map(terms).map(Box::new),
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

fn party(party: &Party) -> form::Party {
    let pause = party.next_round().map(|start| form::Course::Pause { until: start.nanos() });
    form::Party {
        room: party.room.clone(),
        plan: party.plan.save(),
        locked: party.locked,
        bars: party.bars.iter().map(Stored::save).collect(),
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

fn card(card: &Scorecard) -> form::Card {
    form::Card {
        board: card.board.as_ref().map(round),
        marks: card.marks.runs().map(mark).collect(),
        guessed: card.guessed.clone(),
        account: card.account,
        has_guessed: card.has_guessed,
        kicked: card.kicked,
        address: card.address,
        alias: card.alias.save(),
        may_know_secret: card.may_know_secret,
        awaited_until: card.awaited_until.nanos(),
    }
}

fn mark((Mark { result, guesses, misses, ms }, times): (Mark, u16)) -> form::Mark {
    form::Mark { result: result.save(), guesses, misses, ms, repeats: times - 1 }
}
