//! Stands in for a party's table, host and guests: mostly sensible, now and then not.

mod audit;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::audit::{Audit, Person};
use super::table::{draw_secret, entrant};
use super::{Tally, setting};
use crate::game::{Game, Round};
use crate::protocol::Cause;
use crate::protocol::party::{MAX_ROUNDS, Plan, ResultsId};
use crate::referee::{self, Due, HOST, Input, Job, Limits, Match, Newcomer, PartyInput, Time};
use crate::solver::Style;

/// What must have come to pass for a run to have shown anything, beside a win in every game.
#[rustfmt::skip]
const HAPPENINGS: &[&str] = &[
    "round Finished", "round Clock", "round Skipped", "round Ended", "Host", "Rounds", "HostGone",
    "Idle", "Shutdown", "Failure", "kicked", "rejoined", "warning", "turned away", "unsaved",
    "barred", "waited in vain", "named in a round", "stale guess",
];

#[test]
fn a_short_simulation_of_parties() {
    simulate(30_000);
}

#[test]
#[ignore = "slow"]
fn a_million_steps_of_parties() {
    simulate(1_000_000);
}

fn simulate(steps: u64) {
    let (seed, steps) = (setting("SIMULATION_SEED", 1), setting("SIMULATION_STEPS", steps));
    println!("SIMULATION_SEED={seed} SIMULATION_STEPS={steps}");
    let (mut tally, mut taken) = (Tally::new(), 0);
    for (number, &game) in (0..).zip(Game::ALL.iter().cycle()) {
        taken += Party::open(game, (seed << 32) + number, &mut tally).play_out();
        if taken >= steps {
            break;
        }
    }
    println!("{tally:?}");
    let wins = Game::ALL.iter().map(|game| format!("solved {game}"));
    for happening in wins.chain(HAPPENINGS.iter().map(ToString::to_string)) {
        assert!(tally.contains_key(&happening), "no `{happening}` in this run");
    }
}

/// People share two addresses.
fn address(at: usize) -> IpAddr {
    IpAddr::from([192, 0, 2, at as u8 % 2])
}

struct Party<'a> {
    referee: Match,
    audit: Audit<'a>,
    rng: StdRng,
}

impl<'a> Party<'a> {
    fn open(game: Game, seed: u64, tally: &'a mut Tally) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let choices = [
            ["", "", "role=guesser"],
            ["", "rounds=3 pause=0", "rounds=5"],
            ["seconds=0", "seconds=20", ""],
            ["", "guesses=3", "hints"],
            ["", "chat=on", "chat=off"],
        ];
        let options = choices.map(|choices| *choices.choose(&mut rng).unwrap()).join(" ");
        let (plan, terms) =
            Plan::parse(&format!("{game} {options}"), 300, Default::default()).unwrap();
        let [turn, grace, idle] = [300, 120, 1800].map(Duration::from_secs);
        let limits = Arc::new(Limits { turn, grace, idle, max_guesses: 12, filtered: false });
        let mut people: Vec<_> = (0..rng.random_range(2..8))
            .map(|at| Person::new(entrant(at, rng.random(), &mut rng)))
            .collect();
        (people[HOST].seat, people[HOST].owes_reply) = (Some(HOST), true);
        let host = people[HOST].entrant.clone();
        let party = referee::Party::new(1, "room".parse().unwrap(), terms, plan, limits, host);
        let mut audit = Audit {
            now: Time::OPENING,
            people,
            offered: Default::default(),
            round: None,
            is_stored: false,
            runs_by_itself: false,
            last_attended: Time::OPENING,
            kicking: HOST,
            game,
            plan,
            transcript: vec![format!("party {seed}: {game} {options}")],
            tally,
        };
        party.open(&mut audit);
        Party { referee: Match::Party(Box::new(party)), audit, rng }
    }

    /// Plays until everyone has gone, and returns the number of steps.
    fn play_out(mut self) -> u64 {
        let (mut steps, patience) = (0, self.rng.random_range(10..400));
        while self.audit.people.iter().any(|person| person.seat.is_some()) {
            match self.referee.deadline() {
                None => self.answer_for_the_store(),
                Some(_) if steps < patience => self.step(),
                // Everyone falls silent, and the deadlines alone must end the party.
                Some(deadline) => self.pass_time(deadline),
            }
            self.audit.check(&self.referee);
            if steps % 40 == 0 && self.referee.can_be_saved() {
                super::saved_and_read(&self.referee);
            }
            steps += 1;
        }
        assert!(self.audit.is_stored, "all have gone, and the results are lost");
        steps
    }

    fn answer_for_the_store(&mut self) {
        let is_saved = self.rng.random_ratio(4, 5);
        if !is_saved {
            self.audit.count("unsaved");
        }
        let stored = Input::Party(Box::new(PartyInput::Stored { id: ResultsId(1), is_saved }));
        self.referee.handle(self.audit.now, HOST, stored, &mut self.audit);
    }

    fn step(&mut self) {
        let at = self.rng.random_range(..self.audit.people.len());
        let person = &mut self.audit.people[at];
        if person.seat.is_none() {
            return self.join(at);
        }
        match self.rng.random_range(0..1000) {
            0 => self.tell(at, Input::Shutdown),
            1 => self.tell(at, Input::Failure),
            2..8 => {
                person.set_connected(false);
                self.tell(at, Input::Gone(Cause::Quit));
            }
            8..20 => self.pass_time(self.referee.deadline().unwrap_or(self.audit.now)),
            20..100 => {
                let span = Duration::from_millis(self.rng.random_range(0..4000));
                self.pass_time(self.audit.now + span);
            }
            100..130 if person.is_connected => {
                person.set_connected(false);
                person.dropped_at = self.audit.now;
                self.tell(at, Input::Dropped { kept: true });
            }
            roll @ 130..400 if roll < 140 || !person.is_connected => {
                person.set_connected(true);
                person.owes_reply = self.rng.random();
                let by_token = person.owes_reply;
                self.tell(at, Input::Returned { by_token });
            }
            _ if !person.is_connected => {}
            _ if let Some(job) = person.job.take() => self.finish(at, job),
            130..145 => self.tell(at, Input::Recap),
            145..148 if at != HOST => self.ban(at),
            148..165 if at != HOST && !person.has_finished => {
                self.choose_name(at);
                let entrant = Box::new(self.audit.people[at].entrant.clone());
                self.tell(at, Input::Renamed { entrant, is_silenced: false });
            }
            165..450 => self.whim(at),
            _ => self.make_move(at),
        }
    }

    fn join(&mut self, at: usize) {
        if !self.audit.people[at].has_joined {
            self.choose_name(at);
        }
        let entrant = self.audit.people[at].entrant.clone();
        let newcomer = Newcomer { entrant, address: address(at), is_silenced: false };
        let Ok(seat) = self.referee.party().unwrap().seat_for(&newcomer) else {
            return self.audit.count("turned away");
        };
        assert!(self.audit.people.iter().all(|other| other.seat != Some(seat)), "a seat for two");
        (self.audit.people[at].seat, self.audit.people[at].owes_reply) = (Some(seat), true);
        let Match::Party(party) = &mut self.referee else { unreachable!() };
        party.join(seat, newcomer, &mut self.audit);
    }

    fn choose_name(&mut self, at: usize) {
        let ending = self.audit.round.as_ref().map_or("", |round| &round.name_ending);
        let name = format!("{at}-{}x{ending}", self.audit.transcript.len() % 1000);
        self.audit.people[at].entrant.who.name = name.parse().unwrap();
        if self.audit.round.is_some() {
            self.audit.count("named in a round");
        }
    }

    fn ban(&mut self, at: usize) {
        let seat = self.audit.people[at].seat;
        // A ban that the host has answered is not reported again.
        if self
            .referee
            .party()
            .unwrap()
            .guessers_from(address(at))
            .any(|(from_there, ..)| Some(from_there) == seat)
        {
            for (other, person) in self.audit.people.iter_mut().enumerate() {
                person.is_barred |= address(other) == address(at);
            }
            self.tell(at, Input::Party(Box::new(PartyInput::Banned { newest_account: 0 })));
        }
    }

    /// A guess at the secret, which is meant for a round that is yet to come.
    fn guess_in_another_round(&mut self, at: usize, secret: String) {
        let made = self.audit.people[at].guesses.len();
        self.say(at, Input::Party(Box::new(PartyInput::GuessIn(MAX_ROUNDS, secret.into()))));
        assert_eq!(self.audit.people[at].guesses.len(), made, "a guess counted in another round");
        self.audit.count("stale guess");
    }

    fn pass_time(&mut self, until: Time) {
        self.audit.now = until;
        self.audit.transcript.push(format!("tick at {until:?}"));
        self.referee.tick(until, &mut self.audit);
    }

    fn tell(&mut self, at: usize, input: Input) {
        let seat = self.audit.people[at].seat.unwrap();
        self.referee.handle(self.audit.now, seat, input, &mut self.audit);
    }

    fn say(&mut self, at: usize, input: Input) {
        self.audit.people[at].owes_reply = true;
        self.referee.touch(self.audit.now);
        self.tell(at, input);
    }

    fn make_move(&mut self, at: usize) {
        let person = &self.audit.people[at];
        match (self.referee.due(person.seat.unwrap()), &self.audit.round) {
            (Some(Due::Guess), Some(round)) => {
                let mut board = Round::new(self.referee.core().terms.rules, &round.secret).unwrap();
                person.guesses.iter().for_each(|guess| _ = board.guess(guess));
                // Guessers are tipped off, since they would never win otherwise.
                let wild = board.view().random_guess(&mut self.rng);
                let guess = wild.filter(|_| self.rng.random_ratio(2, 3));
                self.say(at, Input::Line(guess.as_deref().unwrap_or(&round.secret).into()));
            }
            (Some(Due::Secret), _) if self.rng.random() && !self.audit.is_stored => {
                let secret = draw_secret(self.referee.core().terms.rules, &mut self.rng);
                self.audit.offered.push_front(secret.clone());
                self.say(at, Input::Line(secret.into()));
            }
            _ if at == HOST => self.say(at, Input::Party(Box::new(PartyInput::Start))),
            _ => {}
        }
    }

    /// Any line, from anyone, whatever the stage.
    fn whim(&mut self, at: usize) {
        let party = |input| Input::Party(Box::new(input));
        let other = self.rng.random_range(..self.audit.people.len());
        let someone = self.audit.people[other].entrant.who.name.clone();
        let is_obeyed = at == HOST && !self.audit.is_stored;
        let secret = self.audit.round.as_ref().map(|round| round.secret.clone());
        let has_finished = self.audit.people[at].has_finished;
        let input = match (self.rng.random_range(0..20), secret) {
            (0, _) => Input::Guess("?!".into()),
            (1, _) => Input::Secret("?!".into()),
            (2, _) => Input::Hint(Style::Any),
            (3, _) => Input::History,
            (4, _) => Input::Review(Style::Any),
            (5, _) => Input::Peek,
            (6..9, Some(secret)) if has_finished => Input::Say(format!("it is {secret}").into()),
            (6, Some(secret)) if at == HOST && !self.audit.plan.host_plays => {
                Input::Remark(secret.into(), Default::default())
            }
            (6..9, _) => Input::Say("well, shit?".into()),
            (9, _) if at != HOST || self.rng.random_ratio(1, 8) => Input::Leave,
            (10, _) => party(PartyInput::Standings(1)),
            (11, _) => party(PartyInput::Players(1)),
            (12, _) => party(PartyInput::Skip),
            (13, _) if self.rng.random_ratio(1, 3) => party(PartyInput::Lock(true)),
            (13, _) => {
                for person in &mut self.audit.people {
                    person.is_barred &= !is_obeyed;
                }
                party(PartyInput::Lock(false))
            }
            (14, _) if self.rng.random_ratio(1, 3) => {
                self.audit.kicking = other;
                party(PartyInput::Kick(someone))
            }
            (17, _) if is_obeyed => {
                self.audit.people[other].invited_as = Some(someone.clone());
                party(PartyInput::Invite(someone))
            }
            (18, Some(secret)) => return self.guess_in_another_round(at, secret),
            (15, _) if self.rng.random_ratio(1, 5) => party(PartyInput::End),
            (16, _) => Input::Random,
            _ => Input::Again,
        };
        self.say(at, input);
    }

    fn finish(&mut self, at: usize, job: Job) {
        let Job::Secrets(draw) = job else { return self.audit.people[at].owes_reply = false };
        let secrets: Vec<_> =
            (0..draw.count).map(|_| draw_secret(draw.terms.rules, &mut self.rng)).collect();
        self.audit.offered.extend(secrets.clone());
        self.audit.runs_by_itself = self.audit.plan.rounds.is_some();
        let secrets = secrets.into_iter().map(Into::into).collect();
        self.tell(at, Input::Party(Box::new(PartyInput::Drawn(secrets))));
    }
}
