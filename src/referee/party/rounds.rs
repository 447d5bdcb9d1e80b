//! A party's rounds, from the secret to the standings, and its end.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use compact_str::CompactString;

use super::acting::PartyMut;
use crate::game::{Refusal, Round};
use crate::protocol::party::{Finale, Mark, News, Part, PartyId, Progress, Verdict, Why};
use crate::protocol::{Bye, Error, Event, Note, Reply};
use crate::referee::decency;
use crate::referee::effects::{Draw, Effects, Job, Report};
use crate::referee::party_state::{Course, HOST, turn_bytes};
use crate::referee::rounds::{judge, new_round};
use crate::referee::seat::{Presence, SeatId};
use crate::referee::state::Phase;

impl<E: Effects> PartyMut<'_, E> {
    /// Asks for all the secrets that are to come, so that no later round needs the host.
    pub fn draw(&mut self) {
        let used = self.party.played.clone();
        let count = self.party.plan.rounds.map_or(1, |rounds| rounds as usize - used.len());
        self.out
            .start(HOST, Job::Secrets(Box::new(Draw { terms: self.terms.clone(), count, used })));
    }

    pub fn start_drawn(&mut self, secrets: Vec<CompactString>) {
        self.party.upcoming.extend(secrets);
        self.out.tell(HOST, Note::new("start").into());
        self.start_next();
    }

    pub fn start_next(&mut self) {
        let secret = self.party.upcoming.pop_front().unwrap_or_default();
        match new_round(self.terms, self.limits, &secret) {
            Ok(round) => self.start(round.spelled_as(&secret)),
            Err(_) => self.end(Finale::Failure),
        }
    }

    pub fn start(&mut self, round: Round) {
        let party = &mut *self.party;
        for (seat, card) in party.cards.iter_mut().enumerate() {
            card.board = party.members.contains(&seat).then(|| round.clone());
            card.board_bytes = 0;
        }
        party.board_bytes = 0;
        (party.course, party.began, party.awaited) = (Course::Open, self.now, party.connected);
        *self.phase = Phase::Guessing(round);
        self.clock.restart(self.now);
        self.out.report(Report::PartyRound);

        let party_ref = self.read();
        let start = |part| party_ref.start(part).map(|start| Event::from(News::Start(start, None)));
        let starts = [party_ref.part(Some(HOST)), Part::Guesser, Part::Watcher].map(start);
        let [Some(for_host), Some(for_guessers), Some(for_watchers)] = starts else { return };
        self.out.tell_watchers(&for_watchers);
        self.out.tell(HOST, for_host.into());
        for seat in self.party.everyone().skip(1) {
            self.out.tell(seat, for_guessers.clone().into());
        }
    }

    pub fn guess(&mut self, seat: SeatId, text: &str) -> Result<(), Error> {
        if self.limits.filtered {
            decency::check_move(self.terms, self.read().blank().map(Round::secret), text)?;
        }
        self.make_room(seat)?;
        let card = &mut self.party.cards[seat];
        let board = card.board.as_mut().ok_or(Refusal::Over)?;
        let turn = judge(board, text, self.out)?.clone();
        let bytes = turn_bytes(&turn, board.secret().len());
        card.board_bytes += bytes;
        self.party.board_bytes += bytes;
        self.out.tell(seat, Reply::Guess(turn.clone()).into());
        let outcome = board.view().outcome();
        card.has_guessed = true;

        let host_plays = self.party.plan.host_plays;
        if host_plays || self.out.is_watched() {
            let progress = Event::from(News::Progress(self.name(seat), Progress::of(&turn)));
            self.out.tell_watchers(&progress);
            if host_plays && seat != HOST {
                self.out.tell(HOST, progress.into());
            }
        }
        if !host_plays {
            self.out.tell(HOST, News::Guess(self.name(seat), turn).into());
        }
        if let Some(outcome) = outcome {
            let (name, mark) = (self.name(seat), self.close_board(seat, outcome.into()));
            let own_name = self.seats[seat].name().clone();
            self.out.tell(seat, News::Finished { name: own_name, mark, own: true }.into());
            self.tell_of(seat, News::Finished { name, mark, own: false });
            self.party.awaited -= 1;
            self.finish_round_if_done();
        }
        Ok(())
    }

    pub fn warn(&mut self, left: Duration) {
        self.clock.warned = true;
        let warning = Event::from(News::Warning { seconds: left.as_secs().max(1) });
        for seat in self.party.everyone().filter(|&seat| self.party.cards[seat].is_open()) {
            self.out.tell(seat, warning.clone().into());
        }
    }

    /// With no one connected the round goes on: a whole class may have lost its network.
    pub fn finish_round_if_done(&mut self) {
        self.party.waits_until = None;
        if self.party.awaited > 0 || self.party.connected == 0 || self.is_paused {
            return;
        }
        // Whoever still has an open board has dropped.
        let cards = self.party.members.iter().map(|&seat| &self.party.cards[seat]);
        let latest = cards.filter(|card| card.is_open()).map(|card| card.awaited_until).max();
        match latest {
            Some(until) if until > self.now && self.read().blank().is_some() => {
                self.party.waits_until = Some(until);
            }
            _ => self.finish_round(Why::Finished),
        }
    }

    /// Ends the round under way, if there is one, and goes on to what follows it.
    pub fn finish_round(&mut self, cause: Why) {
        if !self.close_round(cause) {
            return;
        }
        match self.party.course {
            Course::Pause { until } if until <= self.now => self.start_next(),
            _ if self.party.is_played_out() => self.end(Finale::Rounds),
            _ => {}
        }
    }

    /// Hands the results to the store. All stay until it has answered.
    pub fn end(&mut self, finale: Finale) {
        match self.party.course {
            Course::Ended => {}
            // No one waits for a database that has failed while the server stops.
            Course::Ending { failed: true, .. } if finale == Finale::Shutdown => {
                self.clear(Some(Bye::Shutdown));
            }
            Course::Ending { failed: true, .. } if finale == Finale::Idle => {
                self.clear(Some(Bye::Idle))
            }
            Course::Ending { failed, .. } if finale == Finale::Shutdown => {
                self.party.course = Course::Ending { finale, failed };
            }
            Course::Ending { .. } => {}
            Course::Open | Course::Pause { .. } => {
                self.close_round(Why::Ended);
                self.party.course = Course::Ending { finale, failed: false };
                self.out.report(Report::Results(Box::new(self.read().results())));
            }
        }
    }

    pub fn stored(&mut self, id: PartyId, is_saved: bool) {
        let Course::Ending { finale, .. } = self.party.course else { return };
        let bye = (finale == Finale::Shutdown).then_some(Bye::Shutdown);
        if is_saved {
            self.tell_all(None, News::Ended(id, finale));
            return self.clear(bye);
        }
        self.tell_all(None, News::Unsaved(id));
        self.party.course = Course::Ending { finale, failed: true };
        self.clock.restart(self.now);
        if self.seats[HOST].away_until().is_some_and(|until| until <= self.now) {
            self.renew_host_grace();
        }
        if bye.is_some() {
            self.clear(bye);
        } else if self.seats[HOST].presence == Presence::Gone {
            self.out.release(HOST, None);
        }
    }

    fn clear(&mut self, bye: Option<Bye>) {
        self.party.course = Course::Ended;
        self.party.everyone().for_each(|seat| self.out.release(seat, bye));
    }

    /// False if no round was under way.
    fn close_round(&mut self, cause: Why) -> bool {
        let Phase::Guessing(blank) = mem::replace(self.phase, Phase::Setting) else { return false };
        for seat in 0..self.seats.len() {
            if self.party.cards[seat].is_open() {
                let result = match cause {
                    _ if self.seats[seat].presence != Presence::Here => Verdict::Abandoned,
                    Why::Clock => Verdict::Timeout,
                    _ => Verdict::Unfinished,
                };
                self.close_board(seat, result);
            }
        }
        let party = &mut *self.party;
        let round = party.played.len();
        for card in &mut party.cards {
            if let Some(mark) = card.marks.get(round) {
                card.total.add(mark);
            }
            card.may_know_secret = false;
        }
        party.played.push(blank.secret().into());
        party.rerank(self.terms.rules.game);
        (party.cause, party.awaited, party.waits_until) = (cause, 0, None);
        if !party.upcoming.is_empty() && !party.is_played_out() && !self.out.is_draining() {
            party.pause(self.now);
        }
        self.clock.restart(self.now);
        let aliases = self.drop_aliases();
        self.tell_over();
        for (seat, alias) in aliases {
            self.tell_new_name(seat, alias);
        }
        true
    }

    fn tell_over(&mut self) {
        let Some(over) = self.read().over().map(Arc::new) else { return };
        let result = if over.solved > 0 { Verdict::Solved } else { Verdict::Lost };
        self.out.report(Report::PartyRoundOver(over.game, result));
        self.out.tell_watchers(&News::Over(Arc::clone(&over), None, Part::Watcher).into());
        for seat in self.party.everyone() {
            let (own, part) = (self.read().own(seat), self.read().part(Some(seat)));
            self.out.tell(seat, News::Over(Arc::clone(&over), own, part).into());
        }
    }

    pub fn close_board(&mut self, seat: SeatId, result: Verdict) -> Mark {
        let ms = self.now.since(self.party.began).as_millis().try_into().unwrap_or(u32::MAX);
        let (round, card) = (self.party.played.len(), &mut self.party.cards[seat]);
        let mark = card.board.as_ref().map(|board| Mark::of(board.view(), result, ms));
        let mut mark = mark.unwrap_or_default();
        // With no time of their own, the rounds that a player is away for are held as one.
        if mark.result == Verdict::Abandoned && mark.guesses == 0 {
            mark.ms = 0;
        }
        card.marks.set(round, mark);
        mark
    }
}
