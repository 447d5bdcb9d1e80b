//! A bot through all its rounds: its moves, its faults, and when it is started again or given up.

use std::mem::{self, Discriminant};
use std::time::Duration;

use tableturn::client::Line;
use tokio::time::Instant;

use super::fault::{Fault, quoted};
use super::process::Process;
use super::score::Score;
use super::transcript::Transcript;

/// A round is forfeited once this many of its lines have been refused.
const MAX_REFUSED: u32 = 100;

/// A bot is given up after this many faults in a row, or after the smaller number if it has never
/// made a valid guess.
const MAX_FAULTS: u32 = 10;
const MAX_FAULTS_WITH_NO_GUESS: u32 = 3;

/// A bot that prints without reading may get through some rounds before each flood shows. So its
/// floods count whether or not they come in a row.
const MAX_FLOODS: u32 = 3;

/// A guess after a lost round is waited for this long, and twice the bot's slowest move.
const LATE_GUESS: Duration = Duration::from_secs(1);

/// Whoever knows the secret of one round.
pub trait Judge {
    async fn answer(&mut self, guess: &str) -> anyhow::Result<Answer>;
}

pub enum Answer {
    /// An `OK guess` line, and how the round ends with it, if it does.
    Valid(String, Option<End>),
    /// An `ERR` line.
    Refused(String),
    /// A party's round has ended while the bot was thinking.
    TooLate,
}

/// How a bot's part in a round has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Solved,
    /// It has used up its guesses or its misses.
    Lost,
    TooLate,
    Fault,
}

pub struct Bot {
    pub score: Score,
    move_time: Duration,
    transcript: Transcript,
    /// `None` before the first round and after a fault.
    process: Option<Process>,
    faults_in_a_row: u32,
    floods: u32,
    /// The kinds of fault that have a note. One of each is enough.
    noted: Vec<Discriminant<Fault>>,
    /// `None` until its first valid guess.
    slowest_move: Option<Duration>,
    /// Whether it guesses again after the guess that loses a round. `None` until it has lost one.
    guesses_late: Option<bool>,
}

impl Bot {
    pub fn new(command: &str, move_time: Duration, transcript: Transcript) -> Bot {
        Bot {
            score: Score::new(command),
            move_time,
            transcript,
            process: None,
            faults_in_a_row: 0,
            floods: 0,
            noted: Vec::new(),
            slowest_move: None,
            guesses_late: None,
        }
    }

    /// Plays the round that this `EVENT start` opens. Only the judge can make it fail.
    pub async fn play(&mut self, start: &str, judge: &mut impl Judge) -> anyhow::Result<End> {
        match self.make_moves(start, judge).await? {
            Ok(end) => {
                self.faults_in_a_row = 0;
                Ok(end)
            }
            Err(fault) => {
                self.count(&fault);
                self.stop().await;
                Ok(End::Fault)
            }
        }
    }

    /// Tells the bot a round's `EVENT over`.
    pub async fn close_round(&mut self, over: &str, end: End) {
        self.tell(over);
        if end == End::Lost && self.guesses_late != Some(false) {
            self.drop_late_guess().await;
        }
    }

    pub fn is_given_up(&self) -> bool {
        let has_guessed = self.slowest_move.is_some();
        let most = if has_guessed { MAX_FAULTS } else { MAX_FAULTS_WITH_NO_GUESS };
        self.faults_in_a_row >= most || self.floods >= MAX_FLOODS
    }

    /// Ends the bot's input, and gives its score.
    pub async fn finish(mut self) -> Score {
        if let Some(process) = self.process.take() {
            process.finish().await;
        }
        if self.is_given_up() {
            let note = "It failed too often, and was given up.";
            self.transcript.dialogue.line('!', note);
            self.note(self.score.played, note);
        }
        self.score.notes.extend(self.transcript.close());
        self.score
    }

    async fn make_moves(
        &mut self,
        start: &str,
        judge: &mut impl Judge,
    ) -> anyhow::Result<Result<End, Fault>> {
        if self.process.is_none() {
            match Process::start(&self.score.bot, self.transcript.errors.clone()) {
                Ok(process) => self.process = Some(process),
                Err(error) => return Ok(Err(Fault::NotStarted(error))),
            }
        }
        self.tell(start);
        // Only a valid guess restarts the clock, which stands still while the judge answers.
        let (mut used, mut refused) = (Duration::ZERO, 0);
        while refused < MAX_REFUSED {
            let asked = Instant::now();
            let guess = match self.hear(asked + self.move_time.saturating_sub(used)).await {
                Ok(guess) => guess,
                Err(fault) => return Ok(Err(fault)),
            };
            used += asked.elapsed();
            match judge.answer(&guess).await? {
                Answer::Valid(reply, end) => {
                    self.slowest_move = self.slowest_move.max(Some(mem::take(&mut used)));
                    self.tell(&reply);
                    if let Some(end) = end {
                        return Ok(Ok(end));
                    }
                }
                Answer::Refused(reply) => {
                    refused += 1;
                    self.count_refusal(&guess, &reply);
                    self.tell(&reply);
                }
                Answer::TooLate => return Ok(Ok(End::TooLate)),
            }
        }
        Ok(Err(Fault::Refused(refused)))
    }

    /// The simplest bot guesses after every `solved=no`, even after the one that loses the round.
    /// That guess would count in the next round, and put every later reply out of step. So it is
    /// waited for and dropped, unless the bot made none after the first round that it lost.
    async fn drop_late_guess(&mut self) {
        let patience = LATE_GUESS + 2 * self.slowest_move.unwrap_or_default();
        match self.hear(Instant::now() + patience.min(self.move_time)).await {
            Ok(_) => {
                self.guesses_late = Some(true);
                self.transcript
                    .dialogue
                    .line('!', "That came after the round, and does not count.");
            }
            Err(Fault::Slow) if self.guesses_late.is_none() => self.guesses_late = Some(false),
            Err(fault) if fault.is_flood() => {
                self.count(&fault);
                self.stop().await;
            }
            // Its guess may yet come, or it has crashed. The round is lost anyway, so a fresh
            // start costs it nothing.
            Err(_) => self.stop().await,
        }
    }

    fn tell(&mut self, line: &str) {
        if let Some(process) = &mut self.process {
            self.transcript.dialogue.line('<', line);
            process.queue(line);
        }
    }

    async fn hear(&mut self, deadline: Instant) -> Result<String, Fault> {
        let process = self.process.as_mut().ok_or(Fault::Silent)?;
        let line = process.next_line(deadline).await?;
        self.transcript.dialogue.line('>', &line);
        Ok(line)
    }

    async fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().await;
        }
    }

    fn count(&mut self, fault: &Fault) {
        self.faults_in_a_row += 1;
        self.floods += u32::from(fault.is_flood());
        match fault {
            Fault::Silent | Fault::UnfinishedLine(_) | Fault::NotReading | Fault::Slow => {
                self.score.timeouts += 1;
            }
            Fault::Ended { .. } | Fault::NotStarted(_) | Fault::Flood => self.score.crashes += 1,
            // Each of those lines has been counted.
            Fault::Refused(_) => {}
        }
        self.transcript.dialogue.line('!', &fault.to_string());
        if !self.noted.contains(&mem::discriminant(fault)) {
            self.noted.push(mem::discriminant(fault));
            self.note(self.score.played + 1, &fault.to_string());
        }
    }

    fn count_refusal(&mut self, guess: &str, reply: &str) {
        self.score.refused += 1;
        if self.score.refused == 1 {
            let reply = Line::parse(reply).ok();
            let why = reply.as_ref().and_then(|line| line.get("message")).unwrap_or_default();
            self.note(
                self.score.played + 1,
                &format!("Its line {} was refused with {}", quoted(guess), quoted(why)),
            );
        }
    }

    fn note(&mut self, round: u64, text: &str) {
        self.score.notes.push(format!("Round {round}: {text}"));
    }
}
