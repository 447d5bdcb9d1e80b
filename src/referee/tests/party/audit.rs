//! Follows a party by its effects alone, and panics at the first that is wrong.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::time::Duration;
use std::{mem, thread};

use crate::game::Game;
use crate::protocol::party::{Chat, Plan, Results, Verdict};
use crate::protocol::{Bye, Cause, Event, Message, Name, Reply};
use crate::referee::tests::Tally;
use crate::referee::tests::audit::has_secret;
use crate::referee::{Effects, Entrant, HOST, Job, Match, Report, SeatId, Time};

/// The effects that are shown when a check fails.
const TRANSCRIPT: usize = 40;
/// How long a round waits for a guesser who has dropped.
const WAIT: Duration = Duration::from_secs(15);
/// How long a party lasts with no one there to play its rounds.
const HOST_GRACE: Duration = Duration::from_secs(300);

pub struct Audit<'a> {
    pub now: Time,
    /// The host, and all who may come.
    pub people: Vec<Person>,
    /// The secrets that have been put forward for the rounds to come.
    pub offered: VecDeque<String>,
    pub round: Option<Round>,
    /// The results have been handed to the store.
    pub is_stored: bool,
    /// Secrets have been drawn for rounds that follow each other.
    pub runs_by_itself: bool,
    /// The last moment at which a guesser was connected.
    pub last_attended: Time,
    /// Whom the host has last asked to put out.
    pub kicking: usize,
    pub game: Game,
    pub plan: Plan,
    pub transcript: Vec<String>,
    pub tally: &'a mut Tally,
}

pub struct Round {
    pub secret: String,
    /// How the names end that are chosen during it.
    pub name_ending: String,
    began: Time,
}

pub struct Person {
    pub entrant: Entrant,
    pub seat: Option<SeatId>,
    pub is_connected: bool,
    pub job: Option<Job>,
    pub owes_reply: bool,
    /// In the round under way, or else the last.
    pub guesses: Vec<String>,
    pub has_finished: bool,
    pub dropped_at: Time,
    /// Someone from their address is banned, and the host has not consented to newcomers.
    pub is_barred: bool,
    pub has_joined: bool,
    /// The host has let them in by this name.
    pub invited_as: Option<Name>,
    is_kicked: bool,
    /// The rounds solved, with their guesses, misses and milliseconds.
    total: [u64; 4],
}

impl Person {
    pub fn new(entrant: Entrant) -> Person {
        Person {
            entrant,
            seat: None,
            is_connected: true,
            job: None,
            owes_reply: false,
            guesses: Vec::new(),
            has_finished: false,
            dropped_at: Time::OPENING,
            is_barred: false,
            has_joined: false,
            invited_as: None,
            is_kicked: false,
            total: [0; 4],
        }
    }

    /// A job and the reply to a line end with their connection.
    pub fn set_connected(&mut self, is_connected: bool) {
        (self.is_connected, self.job, self.owes_reply) = (is_connected, None, false);
    }
}

impl Audit<'_> {
    /// What must hold whenever the referee has finished with an input.
    pub fn check(&mut self, referee: &Match) {
        self.keep_secrets(None, &referee.snapshot(None));
        for person in &self.people {
            assert_eq!(person.owes_reply, person.job.is_some(), "a line has had no reply");
        }
        if self.guessers().any(|one| one.is_connected) {
            self.last_attended = self.now;
        }
        let deadline = referee.deadline();
        assert!(deadline.is_none_or(|at| at > self.now), "a deadline has passed to no effect");
        assert!(deadline.is_some() || self.is_stored, "the party may last for ever");
        if let Some(round) = &self.round {
            assert!(!self.all_have_finished(), "no one is waited for, and the round goes on");
            let end = round.began + Duration::from_secs(self.plan.seconds);
            assert!(
                self.plan.seconds == 0 || deadline <= Some(end),
                "the round outlasts its clock"
            );
        }
    }

    pub fn count(&mut self, happening: &str) {
        *self.tally.entry(happening.to_owned()).or_default() += 1;
    }

    fn guessers(&self) -> impl Iterator<Item = &Person> {
        let guessers = self.people.iter().skip(usize::from(!self.plan.host_plays));
        guessers.filter(|one| one.seat.is_some())
    }

    fn all_have_finished(&self) -> bool {
        let is_awaited = |one: &Person| one.is_connected || self.now < one.dropped_at + WAIT;
        self.guessers().any(|one| one.is_connected)
            && self.guessers().all(|one| one.has_finished || !is_awaited(one))
    }

    /// A name that is chosen during a round could spell its secret, so only its owner is told it.
    fn keep_new_names(&self, reader: Option<usize>, told: &impl Debug) {
        let Some(round) = &self.round else { return };
        let mut told = format!("{told:?}");
        // The reply to `/unlock NAME`, and the refusal of `/kick NAME`, have what the host typed.
        let is_unlock = told.starts_with("Ok(Note(Note { name: \"unlock\"");
        if is_unlock || told.contains("id: \"no-such-member\"") {
            return;
        }
        if let Some(at) = reader {
            told = told.replace(self.people[at].entrant.who.name.as_str(), "");
        }
        assert!(
            !told.contains(&format!("{}\")", round.name_ending)),
            "a new name is shown: {told}"
        );
    }

    /// A host who does not play is sent the secret, but their screen shows only the chat.
    fn keep_off_the_wall(&self, message: &Message) {
        if let (Some(round), Message::Event(Event::Say(said))) = (&self.round, message) {
            let told = format!("{:?}", said.1);
            assert!(
                !has_secret(&told, &round.secret),
                "the host's screen tells the secret: {told}"
            );
        }
    }

    /// Looks through the `Debug` form, which holds all that any renderer could show.
    fn keep_secrets(&self, reader: Option<usize>, told: &impl Debug) {
        self.keep_new_names(reader, told);
        let Some(round) = &self.round else { return };
        if reader == Some(HOST) && !self.plan.host_plays {
            return;
        }
        let (told, reader) = (format!("{told:?}"), reader.map(|at| &self.people[at]));
        let own = reader.map_or(&[][..], |reader| &reader.guesses);
        for guess in self.people.iter().flat_map(|one| &one.guesses).filter(|g| !own.contains(g)) {
            assert!(
                !told.contains(&format!("guess: {guess:?}")),
                "another's guess was told: {told}"
            );
        }
        let (told, secret) = (told.to_lowercase(), round.secret.to_lowercase());
        let has_solved = own.iter().any(|guess| guess.to_lowercase() == secret)
            || reader.is_some_and(|reader| reader.has_finished && told.contains("mask: "));
        let is_chat = reader.is_some_and(|reader| reader.has_finished) && told.contains("say");
        let is_told = has_secret(&told, &secret);
        assert!(!is_told || has_solved || is_chat, "the secret was told early: {told}");
    }

    fn hear(&mut self, at: usize, message: &Message) {
        let (person, now) = (&mut self.people[at], self.now);
        if let Message::Ok(_) | Message::Err(_) = message {
            assert!(mem::take(&mut person.owes_reply), "a reply to nothing");
        }
        match message {
            Message::Ok(Reply::Guess(turn)) => {
                assert!(!person.has_finished, "a guess after finishing");
                person.guesses.push(turn.guess().into());
                assert_eq!(turn.number as usize, person.guesses.len(), "a fresh board");
                let misses = turn.feedback.board().map_or(0, |board| board.misses());
                let ms = now.since(self.round.as_ref().expect("no round").began).as_millis();
                let round = [1, turn.number.into(), misses.into(), ms as u64];
                for (sum, more) in person.total.iter_mut().zip(round).filter(|_| turn.solved) {
                    *sum += more;
                }
                // The board that shows the whole secret is told before `finished` is.
                person.has_finished = turn.solved;
            }
            Message::Ok(Reply::Join(_)) => {
                let is_invited = person.invited_as.take() == Some(person.entrant.who.name.clone());
                let is_new = !mem::replace(&mut person.has_joined, true);
                assert!(!mem::take(&mut person.is_kicked) || is_invited, "let in after a kick");
                assert!(!(person.is_barred && is_new) || is_invited, "let in past a ban");
            }
            Message::Event(Event::Say(said)) => {
                assert!(self.plan.chat != Chat::Off, "chat is off");
                assert!(self.plan.chat == Chat::On || !said.1.contains("shit"), "chat is filtered");
            }
            Message::Event(event) => match event {
                Event::Finished { own: true, mark, .. } => {
                    person.has_finished = true;
                    let game = self.game;
                    self.count(&format!("{} {game}", mark.result.name()));
                }
                Event::Kicked => self.count("kicked"),
                Event::Barred => self.count("barred"),
                Event::PartyStart(_, Some(_)) => self.count("rejoined"),
                Event::Warning { .. } => self.count("warning"),
                Event::Ended(_, cause, _) => self.count(&format!("{cause:?}")),
                _ => {}
            },
            _ => {}
        }
    }

    fn end_round(&mut self, secret: &str, cause: Cause) {
        let is_done = self.all_have_finished();
        let round = self.round.take().expect("a round has ended twice");
        assert_eq!(secret, round.secret);
        match cause {
            Cause::Finished => assert!(is_done, "the round ended with someone still guessing"),
            Cause::Clock => {
                assert!(self.now >= round.began + Duration::from_secs(self.plan.seconds))
            }
            Cause::Skipped | Cause::Ended => {}
            _ => panic!("{cause:?} ends no party's round"),
        }
        if cause == Cause::Finished && self.guessers().any(|one| !one.has_finished) {
            self.count("waited in vain");
        }
        self.count(&format!("round {cause:?}"));
    }

    fn check_results(&self, results: &Results) {
        let is_by_misses = self.game.facts().counts_misses;
        let merit = |[solved, guesses, misses, ms]: [u64; 4]| {
            (Reverse(solved), if is_by_misses { misses } else { guesses }, ms)
        };
        let listed = || self.people.iter().filter(|person| !person.is_kicked);
        for kicked in self.people.iter().filter(|person| person.is_kicked) {
            let is_listed =
                results.players.iter().any(|(row, _)| row.name == kicked.entrant.who.name);
            assert!(!is_listed, "one who was put out is in the results");
        }
        for person in listed().filter(|person| person.total[0] > 0) {
            let name = &person.entrant.who.name;
            let row = results.players.iter().find(|(row, _)| row.name == *name);
            let (row, marks) = row.expect("a player is missing from the results");
            let total =
                [row.total.solved.into(), row.total.guesses, row.total.misses, row.total.ms];
            let better = listed().filter(|other| merit(other.total) < merit(total));
            assert_eq!((total, row.rank as usize), (person.total, 1 + better.count()));
            let solved = marks.iter().filter(|mark| mark.result == Verdict::Solved).count();
            assert_eq!((solved as u64, marks.len()), (total[0], results.secrets.len()));
        }
        assert!(results.players.is_sorted_by_key(|(row, _)| row.rank));
    }

    fn at(&self, seat: SeatId) -> Option<usize> {
        self.people.iter().position(|person| person.seat == Some(seat))
    }
}

impl Effects for Audit<'_> {
    fn tell(&mut self, seat: SeatId, message: Message) {
        let Some(at) = self.at(seat).filter(|&at| self.people[at].is_connected) else { return };
        self.transcript.push(format!("to {seat}: {message:?}"));
        self.hear(at, &message);
        if at == HOST {
            self.keep_off_the_wall(&message);
        }
        self.keep_secrets(Some(at), &message);
    }

    fn tell_watchers(&mut self, event: &Event) {
        if let Event::PartyOver(over, ..) = event {
            self.end_round(&over.secret, over.cause);
        }
        if let Event::Left { kicked: true, .. } = event {
            self.people[self.kicking].is_kicked = true;
        }
        self.keep_secrets(None, event);
    }

    fn is_watched(&self) -> bool {
        true
    }

    fn start(&mut self, seat: SeatId, job: Job) {
        let at = self.at(seat).expect("a job for no one");
        if let Job::Hint(view, ..) | Job::Review(Some(view), ..) = &job {
            self.keep_secrets(Some(at), view);
        }
        self.people[at].job = Some(job);
    }

    fn report(&mut self, report: Report<'_>) {
        match report {
            Report::PartyRound => {
                assert!(self.round.is_none() && !self.is_stored, "a round out of turn");
                let secret = self.offered.pop_front().expect("a start with no secret");
                let name_ending = format!("-in{}", self.transcript.len());
                self.round = Some(Round { secret, name_ending, began: self.now });
                for person in &mut self.people {
                    (person.guesses, person.has_finished) = (Vec::new(), false);
                }
            }
            Report::Results(results) => {
                assert!(!mem::replace(&mut self.is_stored, true), "stored twice");
                assert!(self.round.is_none(), "stored during a round");
                self.check_results(&results);
            }
            Report::Guessed | Report::PartyRoundOver(..) => {}
            _ => panic!("a party is no table of two"),
        }
    }

    fn release(&mut self, seat: SeatId, bye: Option<Bye>) {
        self.transcript.push(format!("seat {seat} is released: {bye:?}"));
        if (seat, bye, self.is_stored) == (HOST, Some(Bye::Idle), false) && self.runs_by_itself {
            let is_deserted = self.guessers().all(|one| !one.is_connected);
            assert!(is_deserted && self.now >= self.last_attended + HOST_GRACE, "ended too soon");
        }
        if let Some(at) = self.at(seat) {
            self.people[at].seat = None;
            self.people[at].set_connected(true);
        }
    }
}

impl Drop for Audit<'_> {
    fn drop(&mut self) {
        if let (true, [first, rest @ ..]) = (thread::panicking(), &self.transcript[..]) {
            println!("{first}\n...");
            rest[rest.len().saturating_sub(TRANSCRIPT)..]
                .iter()
                .for_each(|line| println!("{line:.300}"));
        }
    }
}
