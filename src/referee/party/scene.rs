//! All that can be read from a party.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{Round, View};
use crate::protocol::party::{
    Answer, Chat, Mark, Member, Over, Own, Part, Progress, Results, Scene, Sequel, Stage, Standing,
    Start, Verdict, Why,
};
use crate::protocol::{Name, Opening, Page, Sight, TableId, Terms};
use crate::referee::party_state::{Course, HOST, Party};
use crate::referee::seat::{Seat, SeatId};
use crate::referee::state::{Match, Phase};
use crate::referee::time::Time;

/// The rows of the standings that people see after each round.
const TOP: usize = 5;

pub struct PartyRef<'a> {
    pub table: TableId,
    pub terms: &'a Terms,
    pub party: &'a Party,
    pub seats: &'a [Seat],
    pub phase: &'a Phase,
    pub now: Time,
    pub is_paused: bool,
}

impl Match {
    /// The table as a watcher finds it.
    pub fn sight(&self, now: Time) -> Sight {
        match self.read(now) {
            Some(party_ref) => Sight::Party(Box::new(party_ref.scene(None))),
            None => Sight::Pair(Box::new(self.snapshot_at(now, None))),
        }
    }

    /// A page of a party's standings, for a watcher.
    pub fn standings(&self, page: u32) -> Option<Answer> {
        Some(self.read(Time::OPENING)?.standings(None, page))
    }

    /// A party's results, as of the last round that is over. `None` until there is one.
    pub fn results(&self) -> Option<Results> {
        Some(self.read(Time::OPENING)?.results()).filter(|results| !results.secrets.is_empty())
    }

    /// What a party's host allows to be said.
    pub fn chat(&self) -> Option<Chat> {
        self.party().map(|party| party.plan.chat)
    }

    /// Whether this seat of a party knows the secret from guessing, while others still guess.
    pub fn has_finished(&self, seat: SeatId) -> bool {
        self.read(Time::OPENING).is_some_and(|party_ref| party_ref.has_finished(seat))
    }

    fn read(&self, now: Time) -> Option<PartyRef<'_>> {
        let Match { table, terms, seats, phase, .. } = self;
        Some(PartyRef {
            table: *table,
            terms,
            party: self.party()?,
            seats,
            phase,
            now,
            is_paused: self.restart_pause.is_some(),
        })
    }
}

impl<'a> PartyRef<'a> {
    /// With no reader, it is a watcher's.
    pub fn scene(&self, reader: Option<SeatId>) -> Scene {
        let (party, part) = (self.party, self.part(reader));
        let stage = match self.start(part) {
            _ if party.is_ending() => Stage::Ending,
            Some(start) => {
                let secret = reader.and_then(|seat| self.own_secret(seat)).map(Into::into);
                Stage::Round { start, secret }
            }
            None => self.over().map_or(Stage::Gathering, |over| {
                Stage::Between(Arc::new(over), reader.and_then(|seat| self.own(seat)))
            }),
        };
        let members = party.members.iter().map(|&seat| self.member(seat));
        let sees_others = part != Part::Guesser || party.is_small();
        Scene {
            table: self.table,
            room: party.room.clone(),
            terms: self.terms.clone(),
            plan: party.plan,
            host: self.name(HOST).clone(),
            host_away: self.seats[HOST].away_until().map(|until| self.seconds_to(until)),
            locked: party.locked,
            barred: part.hosts() && !party.bars.is_empty(),
            paused: self.is_paused,
            players: party.members.len(),
            part,
            name: reader.map(|seat| self.seats[seat].name().clone()),
            token: None,
            stage,
            board: reader.and_then(|seat| self.board(seat)).cloned(),
            members: if sees_others { members.collect() } else { Vec::new() },
        }
    }

    pub fn part(&self, reader: Option<SeatId>) -> Part {
        match reader {
            Some(HOST) if self.party.plan.host_plays => Part::PlayingHost,
            Some(HOST) => Part::Host,
            Some(_) => Part::Guesser,
            None => Part::Watcher,
        }
    }

    /// As the others see it.
    pub fn name(&self, seat: SeatId) -> &'a Name {
        let alias = self.party.cards[seat].alias.as_ref();
        alias.map_or(self.seats[seat].name(), |alias| &alias.name)
    }

    /// The round under way, before any guess.
    pub fn blank(&self) -> Option<&'a Round> {
        if let Phase::Guessing(blank) = self.phase { Some(blank) } else { None }
    }

    pub fn board(&self, seat: SeatId) -> Option<&'a View> {
        self.party.cards[seat].board.as_ref().map(Round::view)
    }

    /// Before the end, the secret is handed out here alone.
    pub fn own_secret(&self, seat: SeatId) -> Option<&'a str> {
        self.blank().filter(|_| self.part(Some(seat)) == Part::Host).map(Round::secret)
    }

    pub fn has_finished(&self, seat: SeatId) -> bool {
        self.party.cards[seat].marks.rounds() > self.party.played.len()
    }

    pub fn start(&self, part: Part) -> Option<Start> {
        let (blank, plan) = (self.blank()?.view(), self.party.plan);
        let ends = self.party.began + Duration::from_secs(plan.seconds);
        Some(Start {
            round: self.party.played.len() as u32 + 1,
            plan,
            part,
            blank: blank.clone(),
            opening: Opening::of(blank),
            remaining: (plan.seconds > 0).then(|| self.seconds_to(ends)),
            asked_guesses: self.terms.rules.guesses,
        })
    }

    /// How the last round ended. Only between rounds.
    pub fn over(&self) -> Option<Over> {
        let (party, secret) = (self.party, self.party.played.last()?);
        let marks = party.listed().filter_map(|seat| self.last_mark(seat));
        Some(Over {
            round: party.played.len() as u32,
            secret: secret.clone(),
            game: self.terms.rules.game,
            cause: party.cause,
            solved: marks.clone().filter(|mark| mark.result == Verdict::Solved).count(),
            players: marks.count(),
            next: match party.course {
                _ if party.cause == Why::Ended || party.is_played_out() => Sequel::End,
                Course::Pause { until } => Sequel::Round(self.seconds_to(until)),
                _ => Sequel::Host,
            },
            top: party.listed().take(TOP).map(|seat| self.standing(seat)).collect(),
        })
    }

    pub fn own(&self, seat: SeatId) -> Option<Own> {
        Some(Own { mark: self.last_mark(seat)?, standing: self.standing(seat) })
    }

    pub fn member(&self, seat: SeatId) -> Member {
        let board = self.board(seat);
        Member {
            name: self.name(seat).clone(),
            away: self.seats[seat].away_until().is_some(),
            guesses: board.map_or(0, View::guesses),
            result: match self.blank() {
                Some(_) => self.party.cards[seat]
                    .marks
                    .get(self.party.played.len())
                    .map(|mark| mark.result),
                None => self.last_mark(seat).map(|mark| mark.result),
            },
            latest: board.and_then(|board| board.turns().next_back()).map(Progress::of),
        }
    }

    pub fn standings(&self, reader: impl Into<Option<SeatId>>, page: u32) -> Answer {
        let (listed, reader) = (self.party.listed(), reader.into());
        Answer::Standings {
            page: Page::of(listed.clone(), listed.count(), page, |seat| self.standing(seat)),
            rounds: self.party.played.len() as u32,
            own: reader.filter(|&seat| self.party.is_listed(seat)).map(|seat| self.standing(seat)),
            game: self.terms.rules.game,
        }
    }

    pub fn results(&self) -> Results {
        let player = |seat: SeatId| {
            let mut marks = Vec::from_iter(self.party.cards[seat].marks.iter());
            marks.resize(self.party.played.len(), Mark::default());
            (self.standing(seat), marks)
        };
        Results {
            room: self.party.room.as_str().to_owned(),
            game: self.terms.rules.game,
            host: self.seats[HOST].name().clone(),
            secrets: self.party.played.clone(),
            players: self.party.listed().map(player).collect(),
        }
    }

    fn standing(&self, seat: SeatId) -> Standing {
        let (rank, name) = (self.party.rank(seat), self.name(seat).clone());
        Standing { rank, name, total: self.party.cards[seat].total }
    }

    fn last_mark(&self, seat: SeatId) -> Option<Mark> {
        self.party.cards[seat].marks.get(self.party.played.len().checked_sub(1)?)
    }

    fn seconds_to(&self, moment: Time) -> u64 {
        moment.since(self.now).as_millis().div_ceil(1000) as u64
    }
}
