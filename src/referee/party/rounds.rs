//! A party's rounds, from the secret to the standings, and its end.

use std::sync::Arc;
use std::time::Duration;

use compact_str::CompactString;

use super::guessed::{Guessed, MAX_GUESSED_BYTES};
use super::{HOST, Party, Phase, turn_bytes};
use crate::game::{Refusal, Round};
use crate::protocol::party::{Mark, Part, Progress, ResultsId, Verdict, guessed};
use crate::protocol::{Bye, Cause, Error, Event, Note, Reply};
use crate::referee::chat::check_decency;
use crate::referee::core::judge;
use crate::referee::effects::{Draw, Effects, Job, Report};
use crate::referee::seat::{Presence, SeatId};

impl Party {
    /// Asks for all the secrets that are to come, so that no later round needs the host.
    pub fn draw(&mut self, out: &mut impl Effects) {
        let used = self.played.clone();
        let count = self.plan.rounds.map_or(1, |rounds| rounds as usize - used.len());
        out.start(
            HOST,
            Job::Secrets(Box::new(Draw { terms: self.core.terms.clone(), count, used })),
        );
    }

    pub fn start_drawn(&mut self, secrets: Vec<CompactString>, out: &mut impl Effects) {
        self.upcoming.extend(secrets);
        out.tell(HOST, Note::new("start").into());
        self.start_next(out);
    }

    pub fn start_next(&mut self, out: &mut impl Effects) {
        let secret = self.upcoming.pop_front().unwrap_or_default();
        match self.core.new_round(&secret) {
            Ok(round) => self.start(round.spelled_as(&secret), out),
            Err(_) => self.close(Cause::Failure, out),
        }
    }

    pub fn start(&mut self, round: Round, out: &mut impl Effects) {
        for (seat, card) in self.cards.iter_mut().enumerate() {
            card.board = self.members.contains(&seat).then(|| round.clone());
            card.board_bytes = 0;
        }
        self.board_bytes = 0;
        (self.phase, self.began, self.awaited) =
            (Phase::Round(round), self.core.now, self.connected);
        self.core.restart_clock();
        out.report(Report::PartyRound);

        let start = |part| self.opening(part).map(|start| Event::PartyStart(start.into(), None));
        let starts = [self.part(Some(HOST)), Part::Guesser, Part::Watcher].map(start);
        let [Some(for_host), Some(for_guessers), Some(for_watchers)] = starts else { return };
        out.tell_watchers(&for_watchers);
        out.tell(HOST, for_host.into());
        for seat in self.everyone().skip(1) {
            out.tell(seat, for_guessers.clone().into());
        }
    }

    pub fn guess(&mut self, seat: SeatId, text: &str, out: &mut impl Effects) -> Result<(), Error> {
        if self.core.limits.filtered {
            check_decency(&self.core.terms, self.blank().map(Round::secret), text)?;
        }
        self.make_room(seat)?;
        let card = &mut self.cards[seat];
        let board = card.board.as_mut().ok_or(Refusal::Over)?;
        let turn = judge(board, text, out)?.clone();
        let bytes = turn_bytes(&turn, board.secret().len());
        card.board_bytes += bytes;
        self.board_bytes += bytes;
        out.tell(seat, Reply::Guess(turn.clone()).into());
        let outcome = board.view().outcome();
        card.has_guessed = true;

        let host_plays = self.plan.host_plays;
        if host_plays || out.is_watched() {
            let progress = Event::Progress(self.name(seat), Progress::of(&turn));
            out.tell_watchers(&progress);
            if host_plays && seat != HOST {
                out.tell(HOST, progress.into());
            }
        }
        if !host_plays {
            out.tell(HOST, Event::GuessOf(self.name(seat), turn).into());
        }
        if let Some(outcome) = outcome {
            let (name, mark) = (self.name(seat), self.close_board(seat, outcome.into()));
            let own_name = self.core.seats[seat].name().clone();
            out.tell(seat, Event::Finished { name: own_name, mark, own: true }.into());
            self.tell_of(seat, Event::Finished { name, mark, own: false }, out);
            self.awaited -= 1;
            self.finish_round_if_done(out);
        }
        Ok(())
    }

    pub fn time_out(&mut self, out: &mut impl Effects) {
        self.finish_round(Cause::Clock, out);
    }

    /// The pause is over, or the wait for those who have dropped.
    pub fn carry_on(&mut self, out: &mut impl Effects) {
        match self.phase {
            Phase::Pause { .. } if out.is_draining() => self.phase = Phase::Waiting,
            Phase::Pause { .. } => self.start_next(out),
            _ => self.finish_round_if_done(out),
        }
    }

    /// Has the next round follow by itself.
    pub fn pause(&mut self) {
        self.phase =
            Phase::Pause { until: self.core.now + Duration::from_secs(self.plan.pause.into()) };
    }

    /// With no one connected the round goes on: a whole class may have lost its network.
    pub fn finish_round_if_done(&mut self, out: &mut impl Effects) {
        self.round_waits_until = None;
        if self.awaited > 0 || self.connected == 0 || self.core.restart_pause.is_some() {
            return;
        }
        // Whoever still has an open board has dropped.
        let cards = self.members.iter().map(|&seat| &self.cards[seat]);
        let latest = cards.filter(|card| card.is_open()).map(|card| card.awaited_until).max();
        match latest {
            Some(until) if until > self.core.now && self.blank().is_some() => {
                self.round_waits_until = Some(until);
            }
            _ => self.finish_round(Cause::Finished, out),
        }
    }

    /// Ends the round under way, if there is one, and goes on to what follows it.
    pub fn finish_round(&mut self, cause: Cause, out: &mut impl Effects) {
        if !self.close_round(cause, out) {
            return;
        }
        match self.phase {
            Phase::Pause { until } if until <= self.core.now => self.start_next(out),
            _ if self.is_played_out() => self.close(Cause::Rounds, out),
            _ => {}
        }
    }

    /// Hands the results to the store. All stay until it has answered.
    pub fn close(&mut self, cause: Cause, out: &mut impl Effects) {
        match self.phase {
            Phase::Ended => {}
            // No one waits for a database that has failed while the server stops.
            Phase::Ending { failed: true, .. } if cause == Cause::Shutdown => {
                self.clear(Some(Bye::Shutdown), out);
            }
            Phase::Ending { failed: true, .. } if cause == Cause::Idle => {
                self.clear(Some(Bye::Idle), out)
            }
            Phase::Ending { failed, .. } if cause == Cause::Shutdown => {
                self.phase = Phase::Ending { cause, failed };
            }
            Phase::Ending { .. } => {}
            Phase::Waiting | Phase::Round(_) | Phase::Pause { .. } => {
                self.close_round(Cause::Ended, out);
                self.phase = Phase::Ending { cause, failed: false };
                out.report(Report::Results(Box::new(self.results())));
            }
        }
    }

    pub fn stored(&mut self, id: ResultsId, is_saved: bool, out: &mut impl Effects) {
        let Phase::Ending { cause, .. } = self.phase else { return };
        let bye = (cause == Cause::Shutdown).then_some(Bye::Shutdown);
        if is_saved {
            self.tell_all(None, Event::Ended(id, cause, None), out);
            return self.clear(bye, out);
        }
        self.tell_all(None, Event::Unsaved(id), out);
        self.phase = Phase::Ending { cause, failed: true };
        self.core.restart_clock();
        if self.core.seats[HOST].away_until().is_some_and(|until| until <= self.core.now) {
            self.renew_host_grace();
        }
        if bye.is_some() {
            self.clear(bye, out);
        } else if self.core.seats[HOST].presence == Presence::Gone {
            out.release(HOST, None);
        }
    }

    fn clear(&mut self, bye: Option<Bye>, out: &mut impl Effects) {
        self.phase = Phase::Ended;
        self.everyone().for_each(|seat| out.release(seat, bye));
    }

    /// False if no round was under way.
    fn close_round(&mut self, cause: Cause, out: &mut impl Effects) -> bool {
        let Some(secret) = self.blank().map(|blank| blank.secret().into()) else { return false };
        self.phase = Phase::Waiting;
        for seat in 0..self.core.seats.len() {
            if self.cards[seat].is_open() {
                let result = match cause {
                    _ if self.core.seats[seat].presence != Presence::Here => Verdict::Abandoned,
                    Cause::Clock => Verdict::Timeout,
                    _ => Verdict::Unfinished,
                };
                self.close_board(seat, result);
            }
        }
        let round = self.played.len();
        for card in &mut self.cards {
            if let Some(mark) = card.marks.get(round) {
                card.total.add(mark);
            }
            card.may_know_secret = false;
        }
        self.played.push(secret);
        self.rerank();
        (self.cause, self.awaited, self.round_waits_until) = (cause, 0, None);
        if !self.upcoming.is_empty() && !self.is_played_out() && !out.is_draining() {
            self.pause();
        }
        self.core.restart_clock();
        let aliases = self.drop_aliases();
        self.tell_over(out);
        for (seat, alias) in aliases {
            self.tell_new_name(seat, alias, out);
        }
        true
    }

    fn tell_over(&mut self, out: &mut impl Effects) {
        let Some(over) = self.ending().map(Arc::new) else { return };
        let result = if over.solved > 0 { Verdict::Solved } else { Verdict::Lost };
        out.report(Report::PartyRoundOver(over.opening.game, result));
        out.tell_watchers(&Event::PartyOver(Arc::clone(&over), None, Part::Watcher));
        for seat in self.everyone() {
            let (own, part) = (self.own(seat).map(Box::new), self.part(Some(seat)));
            out.tell(seat, Event::PartyOver(Arc::clone(&over), own, part).into());
        }
    }

    pub fn close_board(&mut self, seat: SeatId, result: Verdict) -> Mark {
        let ms = self.core.now.since(self.began).as_millis().try_into().unwrap_or(u32::MAX);
        let (round, card) = (self.played.len(), &mut self.cards[seat]);
        let mark = card.board.as_ref().map(|board| Mark::of(board.view(), result, ms));
        let mut mark = mark.unwrap_or_default();
        // With no time of their own, the rounds that a player is away for are held as one.
        if mark.result == Verdict::Abandoned && mark.guesses == 0 {
            mark.ms = 0;
        }
        card.marks.set(round, mark);
        if let Some(board) = card.board.as_ref().filter(|_| mark.guesses > 0)
            && self.guessed_bytes < MAX_GUESSED_BYTES
        {
            let guesses = guessed(board.view());
            self.guessed_bytes += Guessed::size_of(&guesses);
            card.guessed.push(round, guesses);
        }
        mark
    }
}
