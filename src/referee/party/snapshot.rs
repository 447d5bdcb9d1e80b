//! All that can be read from a party.

use std::sync::Arc;
use std::time::Duration;

use super::{HOST, Party, Phase};
use crate::game::{Round, View};
use crate::protocol::party::{
    Mark, Member, Own, Part, PartyEnding, PartySnapshot, PartyStart, Progress, Results, Stage,
    Standing, Standings, Verdict,
};
use crate::protocol::{Cause, Next, Opening, Page, Reply, Snapshot};
use crate::referee::seat::{Presence, SeatId};
use crate::referee::time::Time;

/// The rows of the standings that people see after each round.
const TOP: usize = 5;

impl Party {
    pub fn snapshot(&self, reader: Option<SeatId>) -> Snapshot {
        Snapshot::Party(self.describe(reader))
    }

    /// With no reader, it is a watcher's.
    pub(super) fn describe(&self, reader: Option<SeatId>) -> Box<PartySnapshot> {
        let part = self.part(reader);
        let last = || Some((Arc::new(self.ending()?), reader.and_then(|seat| self.own(seat))));
        let stage = match self.opening(part) {
            _ if self.is_ending() => {
                let is_unsaved = matches!(self.phase, Phase::Ending { failed: true, .. });
                Stage::Ending { last: last(), is_unsaved }
            }
            Some(start) => {
                let secret = reader.and_then(|seat| self.own_secret(seat)).map(Into::into);
                Stage::Round { start, secret }
            }
            None => last().map_or(Stage::Gathering, |(ending, own)| Stage::Between(ending, own)),
        };
        let members = self.members.iter().map(|&seat| self.member(seat));
        let sees_others = part != Part::Guesser || self.is_small();
        Box::new(PartySnapshot {
            table: self.core.table,
            room: self.room.clone(),
            terms: self.core.terms.clone(),
            plan: self.plan,
            host: self.name(HOST),
            host_away: self.core.seats[HOST].away_until().map(|until| self.seconds_to(until)),
            locked: self.locked,
            barred: part.hosts() && !self.bars.is_empty(),
            removed: if part.hosts() {
                self.cards.iter().filter(|card| card.kicked).count()
            } else {
                0
            },
            paused: self.core.restart_pause.is_some(),
            players: self.members.len(),
            part,
            name: reader.map(|seat| self.core.seats[seat].name().clone()),
            token: None,
            stage,
            board: reader.and_then(|seat| self.board(seat)).cloned(),
            members: if sees_others { members.collect() } else { Vec::new() },
        })
    }

    pub fn part(&self, reader: Option<SeatId>) -> Part {
        match reader {
            Some(HOST) if self.plan.host_plays => Part::PlayingHost,
            Some(HOST) => Part::Host,
            Some(_) => Part::Guesser,
            None => Part::Watcher,
        }
    }

    pub fn board(&self, seat: SeatId) -> Option<&View> {
        self.cards[seat].board.as_ref().map(Round::view)
    }

    pub fn own_secret(&self, seat: SeatId) -> Option<&str> {
        self.blank().filter(|_| self.part(Some(seat)) == Part::Host).map(Round::secret)
    }

    /// Whether this seat knows the secret from guessing, while others still guess.
    pub fn has_finished(&self, seat: SeatId) -> bool {
        self.cards[seat].marks.rounds() > self.played.len()
    }

    pub fn opening(&self, part: Part) -> Option<PartyStart> {
        let (blank, plan) = (self.blank()?.view(), self.plan);
        let terms = &self.core.terms;
        let clue = terms.clue(self.blank()?.secret()).filter(|_| terms.clues);
        let ends = self.began + Duration::from_secs(plan.seconds);
        Some(PartyStart {
            round: self.played.len() as u32 + 1,
            plan,
            part,
            blank: blank.clone(),
            opening: Opening { clue, ..Opening::of(blank) },
            remaining: (plan.seconds > 0).then(|| self.seconds_to(ends)),
            asked_guesses: self.core.terms.rules.guesses,
        })
    }

    /// How the last round ended. Only between rounds.
    pub fn ending(&self) -> Option<PartyEnding> {
        let secret = self.played.last()?;
        let marks = self.listed().filter_map(|seat| self.last_mark(seat));
        Some(PartyEnding {
            round: self.played.len() as u32,
            secret: secret.clone(),
            clue: self.core.terms.clue(secret),
            opening: Opening::of(self.core.new_round(secret).ok()?.view()),
            cause: self.cause,
            solved: marks.clone().filter(|mark| mark.result == Verdict::Solved).count(),
            players: marks.count(),
            next: match self.next_round() {
                _ if self.cause == Cause::Ended || self.is_played_out() => Next::End,
                Some(start) => Next::Round(self.seconds_to(start)),
                None => Next::Host,
            },
            top: self.listed().take(TOP).map(|seat| self.standing(seat)).collect(),
        })
    }

    pub fn own(&self, seat: SeatId) -> Option<Own> {
        Some(Own { mark: self.last_mark(seat)?, standing: self.standing(seat) })
    }

    pub fn member(&self, seat: SeatId) -> Member {
        let board = self.board(seat);
        Member {
            name: self.name(seat),
            away: self.core.seats[seat].away_until().is_some(),
            guesses: board.map_or(0, View::guesses),
            result: match self.blank() {
                Some(_) => self.cards[seat].marks.get(self.played.len()).map(|mark| mark.result),
                None => self.last_mark(seat).map(|mark| mark.result),
            },
            latest: board.and_then(|board| board.turns().next_back()).map(Progress::of),
        }
    }

    pub fn players(&self, page: u32) -> Reply {
        let members = self.members.iter();
        Reply::Players(Page::of(members, self.members.len(), page, |&seat| self.member(seat)))
    }

    pub fn standings(&self, reader: Option<SeatId>, page: u32) -> Reply {
        let listed = self.listed();
        Reply::Standings(Box::new(Standings {
            page: Page::of(listed.clone(), listed.count(), page, |seat| self.standing(seat)),
            rounds: self.played.len() as u32,
            own: reader.and_then(|seat| self.own_standing(seat)),
            game: self.core.terms.rules.game,
        }))
    }

    /// As of the last round that is over.
    pub fn results(&self) -> Results {
        let player = |seat: SeatId| {
            let mut marks = Vec::from_iter(self.cards[seat].marks.iter());
            marks.resize(self.played.len(), Mark::default());
            (self.standing(seat), marks)
        };
        Results {
            room: self.room.as_str().to_owned(),
            game: self.core.terms.rules.game,
            host: self.core.seats[HOST].name().clone(),
            secrets: self.played.clone(),
            players: self.listed().map(player).collect(),
            guessed: self
                .listed()
                .map(|seat| self.cards[seat].guessed.lines(self.played.len()))
                .collect(),
        }
    }

    pub fn own_standing(&self, seat: SeatId) -> Option<Standing> {
        self.is_listed(seat).then(|| self.standing(seat))
    }

    /// Whether the party has ended with this seat's player in it.
    pub fn has_closed_under(&self, seat: SeatId) -> bool {
        self.is_ending() && self.core.seats[seat].presence != Presence::Gone
    }

    fn standing(&self, seat: SeatId) -> Standing {
        let (rank, name) = (self.rank(seat), self.name(seat));
        Standing { rank, name, total: self.cards[seat].total }
    }

    fn last_mark(&self, seat: SeatId) -> Option<Mark> {
        self.cards[seat].marks.get(self.played.len().checked_sub(1)?)
    }

    fn seconds_to(&self, moment: Time) -> u64 {
        moment.since(self.core.now).as_millis().div_ceil(1000) as u64
    }
}
