//! Follows a match by its effects alone, and panics at the first that is wrong.

use std::fmt::Debug;
use std::time::Duration;
use std::{mem, thread};

use super::Tally;
use crate::game::{Role, Turn};
use crate::protocol::{Bye, Cause, Ending, Event, Guidance, Message, Next, Reply};
use crate::referee::{Effects, Entrant, Job, Limits, Match, Report, SeatId, Time};

/// The effects that are shown when a check fails.
const TRANSCRIPT: usize = 40;

pub struct Audit<'a> {
    pub now: Time,
    /// The people. The computer has a seat after theirs, and no chair.
    pub chairs: Vec<Chair>,
    /// The secret that was last put forward, which may yet be refused.
    pub offered: Option<String>,
    /// The secret of the round under way.
    pub secret: Option<String>,
    pub refusals: u64,
    pub limits: Limits,
    pub is_reopening: bool,
    /// Until when the players are waited for, after a restart.
    restart_pause: Option<Time>,
    kind: String,
    round: Option<Round>,
    last_secret: Option<String>,
    /// Rounds with a secret and an account that have not been handed to the store yet.
    unstored: usize,
    /// A duel has begun, and its players are still owed its result.
    in_duel: bool,
    is_daily: bool,
    transcript: Vec<String>,
    tally: &'a mut Tally,
}

struct Round {
    /// When the move that is waited for began.
    moved: Time,
    guesses: u32,
}

pub struct Chair {
    pub entrant: Entrant,
    pub role: Role,
    pub link: Link,
    pub job: Option<Job>,
    owes_reply: bool,
    /// Between `paired` and `over`, as the seat was told.
    in_round: bool,
    is_released: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Here,
    Away { until: Time, kept: bool },
    Gone,
}

impl Chair {
    /// A job and the reply to a line end with their connection.
    pub fn hang_up(&mut self, link: Link) {
        (self.link, self.job, self.owes_reply) = (link, None, false);
    }
}

impl<'a> Audit<'a> {
    pub fn new(kind: String, people: &[Entrant], limits: Limits, tally: &'a mut Tally) -> Self {
        let chair = |entrant: &Entrant| Chair {
            entrant: entrant.clone(),
            role: Role::Guesser,
            link: Link::Here,
            job: None,
            owes_reply: false,
            in_round: false,
            is_released: false,
        };
        Audit {
            now: Time::OPENING,
            chairs: people.iter().map(chair).collect(),
            offered: None,
            secret: None,
            refusals: 0,
            is_reopening: false,
            restart_pause: None,
            kind,
            limits,
            round: None,
            last_secret: None,
            unstored: 0,
            in_duel: false,
            is_daily: false,
            transcript: Vec::new(),
            tally,
        }
    }

    pub fn seated(&self) -> impl Iterator<Item = SeatId> {
        (0..self.chairs.len()).filter(|&seat| !self.chairs[seat].is_released)
    }

    pub fn disconnect(&mut self, seat: SeatId, kept: bool) {
        self.note(format!("seat {seat} drops, kept: {kept}"));
        let is_long = self.chairs.len() == 1 && !self.limits.grace.is_zero();
        let grace =
            if is_long { self.limits.grace.max(self.limits.idle) } else { self.limits.grace };
        self.chairs[seat].hang_up(Link::Away { until: self.now + grace, kept });
    }

    pub fn restart(&mut self, until: Time) {
        self.note("restart".to_owned());
        self.count("restart");
        self.chairs.iter_mut().for_each(|chair| chair.hang_up(Link::Away { until, kept: true }));
        (self.restart_pause, self.is_reopening) = (Some(until), true);
    }

    /// No time counts against a move while someone is yet to come back from a restart.
    pub fn pass_time(&mut self, to: Time) {
        if let (Some(until), Some(round)) = (self.restart_pause, &mut self.round) {
            round.moved = round.moved + to.min(until).since(self.now);
        }
        self.now = to;
    }

    pub fn reconnect(&mut self, seat: SeatId) {
        self.note(format!("seat {seat} comes back"));
        self.chairs[seat].hang_up(Link::Here);
    }

    pub fn owe_reply(&mut self, seat: SeatId) {
        self.chairs[seat].owes_reply = true;
    }

    pub fn replied(&mut self, seat: SeatId) {
        assert!(mem::take(&mut self.chairs[seat].owes_reply), "a reply to nothing");
    }

    pub fn note(&mut self, line: String) {
        self.transcript.push(line);
    }

    /// What must hold whenever the referee has finished with an input.
    pub fn check(&mut self, referee: &Match) {
        self.keep_secret(&referee.snapshot(None));
        assert_eq!(referee.is_live(), self.round.is_some());
        let is_awaited =
            |until| self.chairs.iter().any(|chair| chair.link == Link::Away { until, kept: true });
        self.restart_pause =
            self.restart_pause.filter(|&until| self.now < until && is_awaited(until));
        for chair in &self.chairs {
            let is_coming = matches!(
                chair.job,
                Some(Job::Hint(..) | Job::Review(..) | Job::Random(_) | Job::CheckProposal(_))
            );
            assert_eq!(chair.owes_reply, is_coming, "a line has had no reply");
            assert_eq!(chair.in_round, self.round.is_some(), "a seat was not told of the round");
            assert!(chair.link != Link::Gone || chair.is_released, "a seat is kept for no one");
        }
        if self.seated().next().is_some() {
            self.check_deadline(referee);
        }
    }

    pub fn check_nothing_is_left(&self, referee: &Match) {
        assert!(self.round.is_none(), "all have gone, and the round has not ended");
        assert_eq!(referee.deadline(), None, "all have gone, and a deadline is left");
        assert_eq!(self.unstored, 0, "a round was not stored");
        assert!(!self.in_duel, "a duel has had no result");
    }

    fn check_deadline(&self, referee: &Match) {
        let Limits { turn, idle, .. } = self.limits;
        let own = match &self.round {
            Some(round) if !referee.pair().unwrap().is_solo() => {
                (!turn.is_zero()).then(|| round.moved + turn)
            }
            _ => Some(self.now + idle),
        };
        let graces = self.seated().filter_map(|seat| match self.chairs[seat].link {
            Link::Away { until, .. } => Some(until),
            _ => None,
        });
        if let Some(latest) = graces.chain(own).min() {
            let deadline = referee.deadline().expect("someone is waited for with no deadline");
            let latest = latest + Duration::from_secs(self.restart_pause.is_some().into());
            assert!(deadline <= latest, "someone is waited for too long");
            assert!(deadline > self.now, "a deadline has passed to no effect");
        }
        let chair = &self.chairs[0];
        if referee.pair().unwrap().is_solo() && referee.is_live() && chair.link == Link::Here {
            assert!(referee.due(0).is_some() || chair.job.is_some(), "no one is to move");
        }
    }

    /// Looks through the `Debug` form, which holds all that any renderer could show.
    fn keep_secret(&mut self, told: &impl Debug) {
        if let Some(secret) = &self.secret {
            let told = format!("{told:?}");
            assert!(!has_secret(&told, secret), "the secret {secret} was told early: {told}");
        }
    }

    fn hear(&mut self, event: &Event) {
        match event {
            // The move's time runs on.
            Event::Start(opening) if opening.is_replacement => {
                assert_eq!(self.round.as_ref().map(|round| round.guesses), Some(0));
                self.secret = self.offered.take().or(self.secret.take());
                self.count("replaced");
            }
            Event::Again(rematch) if rematch.is_proposal => self.count("proposal"),
            Event::Start(_) if self.secret.is_none() => {
                self.secret = Some(self.offered.take().expect("a start with no secret"));
                self.round.as_mut().expect("a start outside a round").moved = self.now;
            }
            Event::Over(ending) => {
                assert_eq!(ending.secret.as_deref(), self.last_secret.as_deref());
            }
            Event::Unrated(reason) => self.count(reason.name()),
            Event::Warning { .. } => self.count("warning"),
            Event::Away { .. } => self.count("away"),
            Event::Note(_) => self.count("unpaused"),
            Event::Back(_) => self.count("back"),
            Event::Left { .. } => self.count("left"),
            Event::Renamed(_) => self.count("renamed"),
            _ => {}
        }
    }

    fn end(&mut self, cause: Cause) {
        let round = self.round.take().expect("a round has ended twice");
        assert!(round.guesses <= self.limits.max_guesses);
        if let Cause::TimedOut(_) = cause {
            assert!(self.now >= round.moved + self.limits.turn, "the clock ran out early");
        }
        // A try at the daily puzzle that is left goes on later, so its secret is still to be kept.
        let is_paused = self.is_daily && !cause.is_played_out();
        self.last_secret = self.secret.take_if(|_| !is_paused);
        if is_paused {
            self.count("daily paused");
        }
        let has_account = self.chairs.iter().any(|chair| chair.entrant.account.is_some());
        self.unstored += usize::from(has_account && self.last_secret.is_some());
        match cause {
            Cause::Solved => self.count(&format!("solved {}", self.kind)),
            _ => self.count(cause.name()),
        }
    }

    fn check_ending(&mut self, ending: &Ending) {
        let culprit = self.chairs.iter().find(|chair| Some(chair.role) == ending.cause.culprit());
        assert_eq!(ending.by.as_ref(), culprit.map(|chair| &chair.entrant.who.name));
        if let (Cause::Dropped(_), Some(chair)) = (ending.cause, culprit) {
            let is_due = match chair.link {
                Link::Here => false,
                Link::Away { kept: false, .. } if self.chairs.len() == 1 => true,
                Link::Away { until, .. } => self.now >= until,
                Link::Gone => true,
            };
            assert!(is_due, "a seat was given up early");
        }
        match ending.next {
            Next::Rematch => self.count("rematch"),
            Next::SecondRound => self.count("second round"),
            Next::Nothing => {}
            next => panic!("{next:?} is for a party"),
        }
    }

    fn store(&mut self, rounds: usize) {
        self.unstored = self.unstored.checked_sub(rounds).expect("a round was stored twice");
        self.count("stored");
    }

    fn end_duel(&mut self) {
        assert!(mem::take(&mut self.in_duel), "a duel has had two results");
    }

    fn count(&mut self, happening: &str) {
        *self.tally.entry(happening.to_owned()).or_default() += 1;
    }
}

impl Effects for Audit<'_> {
    fn tell(&mut self, seat: SeatId, message: Message) {
        let Some(chair) = self.chairs.get_mut(seat) else { return };
        match &message {
            Message::Event(Event::Paired(seating)) => {
                assert!(!mem::replace(&mut chair.in_round, true), "in two rounds at once");
                chair.role = seating.role.expect("paired with no role");
            }
            Message::Event(Event::Over(_)) => {
                assert!(mem::take(&mut chair.in_round), "`over` outside a round");
            }
            _ => {}
        }
        let may_know = chair.role == Role::Setter || solves(&message);
        self.note(format!("to {seat}: {message:?}"));
        match &message {
            Message::Ok(_) | Message::Guidance(Guidance::Reminder) => self.replied(seat),
            Message::Err(_) => {
                self.replied(seat);
                self.refusals += 1;
                self.count("refusal");
            }
            Message::Event(event) => {
                self.hear(event);
                match event {
                    Event::Over(ending) => self.check_ending(ending),
                    Event::Unrated(_) if seat == 0 => self.end_duel(),
                    _ => {}
                }
            }
            _ => {}
        }
        if !may_know {
            self.keep_secret(&message);
        }
    }

    fn tell_watchers(&mut self, event: &Event) {
        self.hear(event);
        if !matches!(event, Event::Guess { turn: Turn { solved: true, .. }, .. }) {
            self.keep_secret(event);
        }
    }

    fn is_watched(&self) -> bool {
        true
    }

    fn start(&mut self, seat: SeatId, job: Job) {
        let chair = &mut self.chairs[seat];
        if chair.link == Link::Here {
            assert!(chair.job.replace(job).is_none(), "a job took the place of another");
        }
    }

    fn report(&mut self, report: Report<'_>) {
        match report {
            Report::Daily(crate::protocol::DailyTry { account, .. }, _) => {
                assert!(self.is_daily && self.chairs[0].entrant.account == Some(account));
                self.count("daily kept");
            }
            Report::Climbed(_, _, climb) => assert!(climb.next > climb.highest),
            Report::Begun(_) if self.is_reopening => {}
            Report::Begun(seating) => {
                let round = Round { moved: self.now, guesses: 0 };
                assert!(self.round.replace(round).is_none(), "a round began during another");
                assert_eq!(self.in_duel, seating.duel_round == Some(2));
                self.in_duel = seating.duel_round.is_some();
                self.is_daily = seating.daily.is_some();
                self.limits.turn = Duration::from_secs(seating.turn_seconds.unwrap_or(0));
            }
            Report::DuelRound => {}
            Report::Guessed => {
                let round = self.round.as_mut().expect("a guess outside a round");
                (round.moved, round.guesses) = (self.now, round.guesses + 1);
            }
            Report::Ended(_, cause) => self.end(cause),
            Report::PartyRound | Report::PartyRoundOver(..) | Report::Results(_) => {
                panic!("a table of two is no party")
            }
            Report::Played(_) => self.store(1),
            Report::Duel(duel) => {
                assert!(duel.rounds.iter().any(|round| round.view.guesses() > 0));
                self.store(duel.rounds.len());
                self.end_duel();
                self.count(if duel.winner.is_some() { "duel won" } else { "duel drawn" });
            }
        }
    }

    fn release(&mut self, seat: SeatId, bye: Option<Bye>) {
        self.note(format!("seat {seat} is released: {bye:?}"));
        self.chairs.get_mut(seat).into_iter().for_each(|chair| chair.is_released = true);
    }
}

impl Drop for Audit<'_> {
    fn drop(&mut self) {
        if let (true, [first, rest @ ..]) = (thread::panicking(), &self.transcript[..]) {
            println!("{first}\n...\n{}", rest[rest.len().saturating_sub(TRANSCRIPT)..].join("\n"));
        }
    }
}

fn solves(message: &Message) -> bool {
    matches!(message, Message::Ok(Reply::Guess(Turn { solved: true, .. })))
}

/// Whether a quoted text ends with the secret as a word of its own. The end of a guest's name, of
/// another word or of a message's id, and the seconds on a clock, may be a secret by chance.
pub fn has_secret(told: &str, secret: &str) -> bool {
    let told = told.to_lowercase();
    told.match_indices(&format!("{}\"", secret.to_lowercase())).any(|(at, _)| {
        let before = &told[..at];
        let key = before.rsplit_once('"').map_or("", |(key, _)| key);
        let is_own_text = key.ends_with("text { id: ") || key.ends_with("\"remaining\", literal(");
        !before.ends_with(char::is_alphanumeric) && !is_own_text
    })
}
