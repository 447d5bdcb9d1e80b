//! A quiz at a table: rounds against the computer whose secrets and moves are the database's.
//!
//! A move is answered only once it is stored. So such a table is never saved, and may close at any
//! moment with nothing lost.

use std::sync::Arc;

use super::format::Format;
use super::{Pair, Phase};
use crate::game::{Role, Round};
use crate::locale::t;
use crate::protocol::party::{Mark, Verdict, guessed};
use crate::protocol::quiz::{QuizMove, QuizSeat, QuizTry};
use crate::protocol::{Cause, Code, Error, Event, Note, Reply, Score, Whereabouts};
use crate::referee::effects::{Effects, Job, Report};
use crate::referee::input::QuizInput;
use crate::referee::time::Time;

/// A try, while its player is at the table.
pub struct Sitting {
    /// As the database has it, but for its `guesses`, which are the round's.
    pub stored: QuizTry,
    /// The round that is on the table, from 1.
    pub round: u32,
    /// The time of the last move, or else of the round's start.
    since: Time,
}

impl Sitting {
    /// Whether the end of the round on the table has been stored.
    pub fn has_ended_round(&self) -> bool {
        self.stored.done == self.round
    }

    pub fn is_finished(&self) -> bool {
        self.stored.done == self.stored.quiz.rounds
    }

    pub fn seat(&self) -> QuizSeat {
        let (quiz, name) = (Arc::clone(&self.stored.quiz), self.stored.name.clone());
        QuizSeat { quiz, name, round: self.round }
    }

    /// What the player is told after their last round.
    pub fn ended(&self) -> Event {
        let QuizTry { quiz, total, .. } = &self.stored;
        let note = Note::new("ended")
            .key("quiz", "yes")
            .key("code", quiz.code)
            .key("rounds", quiz.rounds)
            .key("solved", total.solved)
            .key("guesses", total.guesses)
            .key("misses", total.misses);
        let score =
            t!("quiz-ended", solved = total.solved, rounds = quiz.rounds, maker = quiz.maker);
        Event::Note(Box::new(note.say(score).say(t!("next-step"))))
    }
}

impl Pair {
    /// In place of [`Pair::begin`]: answers `/join`, or `/resume`, with the round that is due.
    pub fn begin_quiz(&mut self, stored: QuizTry, is_resumed: bool, out: &mut impl Effects) {
        let (seat, done) = (self.seat_of(Role::Guesser), stored.done);
        self.lay_out_quiz(stored, out);
        let (snapshot, own) = (self.snapshot(Some(seat)), &self.core.seats[seat]);
        if is_resumed {
            let (name, registered) = (own.name().clone(), own.account.is_some());
            out.tell(seat, Reply::resume(name, registered, Whereabouts::Table(snapshot)).into());
        } else {
            out.tell(seat, Reply::JoinQuiz(done, snapshot).into());
            self.tell_given_round(out);
        }
        self.end_unless_playable(out);
    }

    /// Has a guess stored, or with `None` that the round is given up.
    pub(super) fn move_in_quiz(
        &self,
        guess: Option<&str>,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        let seat = self.seat_of(Role::Guesser);
        let (Some(sitting), Phase::Guessing(round)) = (self.format.quiz(), &self.phase) else {
            return Err(self.out_of_turn(seat));
        };
        // The round on the table changes only once the move is stored.
        let (mut round, mut result) = (round.clone(), Verdict::Abandoned);
        if let Some(guess) = guess {
            let game = round.view().rules().game;
            round.guess(guess).map_err(|why| Error::refused(why, game))?;
            result = round.view().outcome().map_or(Verdict::Unfinished, Verdict::from);
        }
        let QuizTry { id, moves, done, ms, .. } = &sitting.stored;
        let thought = self.core.now.since(sitting.since).as_millis().try_into().unwrap_or(u32::MAX);
        let step = QuizMove {
            whose: id.clone(),
            moves: *moves,
            done: *done,
            guess: guess.map(str::to_owned),
            mark: Mark::of(round.view(), result, ms.saturating_add(thought)),
            guessed: guessed(round.view()),
        };
        out.start(seat, Job::QuizMove(Arc::new(step)));
        Ok(())
    }

    /// Acts on what the database has answered.
    pub(super) fn hear_of_quiz(
        &mut self,
        input: QuizInput,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        let seat = self.seat_of(Role::Guesser);
        let (reply, stored) = match input {
            QuizInput::Kept(step) => return self.play_kept(&step, out),
            QuizInput::Next(stored) => (Reply::Again(None).into(), stored),
            QuizInput::MovedOn(stored) => {
                (Code::NotNow.because(t!("quiz-moved-on")).into(), stored)
            }
        };
        out.tell(seat, reply);
        self.lay_out_quiz(stored, out);
        self.tell_given_round(out);
        self.end_unless_playable(out);
        Ok(())
    }

    fn play_kept(&mut self, step: &QuizMove, out: &mut impl Effects) -> Result<(), Error> {
        if let Format::Quiz(sitting) = &mut self.format {
            let stored = &mut sitting.stored;
            (stored.moves, stored.ms, sitting.since) =
                (step.moves_after(), step.mark.ms, self.core.now);
            stored.done += u32::from(step.mark.result != Verdict::Unfinished);
            stored.total.add(step.mark);
        }
        if let Some(guess) = &step.guess {
            return self.guess(guess, None, out);
        }
        out.tell(self.seat_of(Role::Guesser), Note::new("skip").into());
        self.end(Cause::GaveUp(Role::Guesser), out);
        Ok(())
    }

    /// Puts the round that is due on the table, with the guesses that it has had.
    fn lay_out_quiz(&mut self, mut stored: QuizTry, out: &mut impl Effects) {
        let mut rules = stored.quiz.rules;
        rules.guesses.get_or_insert(stored.quiz.max_guesses);
        // The score gets a round's guesses as it ends.
        let guesses = stored.moves.saturating_sub(stored.guesses.len() as u32);
        let round = Round::replay(rules, &stored.secret, std::mem::take(&mut stored.guesses));
        self.phase = round.map_or(Phase::Setting, Phase::Guessing);
        let (setter, guesser) = (self.seat_of(Role::Setter), self.seat_of(Role::Guesser));
        self.core.seats[guesser].score = Score { wins: stored.total.solved, guesses };
        self.core.seats[setter].score.wins = stored.done.saturating_sub(stored.total.solved);
        let sitting = Sitting { round: stored.done + 1, since: self.core.now, stored };
        self.format = Format::Quiz(Box::new(sitting));
        self.core.restart_clock();
        out.report(Report::Begun(&self.seating(None)));
    }

    /// Only a change of the rules can have made a stored secret or guess wrong.
    fn end_unless_playable(&mut self, out: &mut impl Effects) {
        if !matches!(self.phase, Phase::Guessing(_)) {
            self.end(Cause::Failure, out);
        }
    }
}
