//! Stands in for the table actor and its players: mostly sensible, now and then not.

use std::collections::HashSet;
use std::num::NonZeroI64;
use std::sync::Arc;
use std::sync::LazyLock;
use std::time::Duration;

use compact_str::CompactString;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::audit::{Audit, Link};
use super::{Tally, saved_and_read};
use crate::game::{Game, Role, Rules, View};
use crate::protocol::{AccountId, Cause, Day, Identity, Name, Opponent, Terms};
use crate::referee::{
    ComputerGuess, Daily, Drawn, Due, Entrant, Input, Job, Limits, Match, Pair, Puzzle, SeatId,
    Time,
};
use crate::solver::{Candidates, Style};

/// A shorter secret could turn up in a message by chance.
const SHORTEST_SECRET: usize = 4;
const COMEBACK: Duration = Duration::from_secs(299);

/// So could one that ends a name or a key.
const SAID_ANYWAY: &str =
    "computer room kick skip unlock exact misplaced marks bulls cows misses left";

/// So could the name of a message's argument, or a value that chooses among its wordings.
static IN_MESSAGES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let names = include_str!("../../../locales/en.ftl").split(['$', '[']).skip(1);
    let names = names.filter_map(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
    names.chain(Game::ALL.iter().map(|game| game.name())).collect()
});

const PROPOSALS: &[&str] = &[
    "tiles",
    "bulls rated",
    "hangman role=setter",
    "ladder",
    "guesses=2",
    "seconds=0",
    "seconds=40",
    "?!",
];

pub struct Table<'a> {
    referee: Match,
    audit: Audit<'a>,
    rng: StdRng,
}

impl<'a> Table<'a> {
    pub fn open(
        game: Game,
        (format, options): (&str, &str),
        seed: u64,
        tally: &'a mut Tally,
    ) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let extra = ["", "", "guesses=3"].choose(&mut rng).unwrap();
        let terms = Terms::parse(&format!("{game} {options} {extra}"), Default::default()).unwrap();
        let mut seconds = |choices: &[u64]| Duration::from_secs(*choices.choose(&mut rng).unwrap());
        let limits = Arc::new(Limits {
            filtered: false,
            turn: seconds(&[0, 20, 300, 300]),
            grace: seconds(&[0, 10, 120, 120]),
            idle: seconds(&[60, 1800]),
            max_guesses: 12,
        });
        let people = if terms.opponent == Opponent::Person { 2 } else { 1 };
        let entrants: Vec<_> = (0..people)
            .map(|seat| entrant(seat, terms.rated || rng.random_ratio(1, 3), &mut rng))
            .collect();
        let mut audit = Audit::new(format!("{game}, {format}"), &entrants, *limits, tally);
        audit.note(format!("match {seed}: {terms:?}"));
        let (first, role) = (entrants[0].clone(), terms.role.unwrap_or(Role::Guesser));
        let (rules, account) = (terms.rules, first.account);
        let mut pair = Pair::new(1, terms, limits, first, role, entrants.get(1).cloned());
        if format == "daily" {
            let (day, tally, guesses_when_left) = (Day(20_000), Default::default(), Vec::new());
            let daily = Daily {
                day,
                is_earlier: false,
                account,
                language: Default::default(),
                streak: 3,
                tally,
                guesses_when_left,
            };
            let secret = draw_secret(rules, &mut rng);
            audit.offered = Some(secret.clone());
            audit.owe_reply(0);
            pair.begin_daily(Puzzle { secret, guesses: Vec::new(), daily }, &mut audit);
        } else {
            pair.begin(&mut audit);
        }
        let referee = Match::Pair(pair);
        audit.check(&referee);
        Table { referee, audit, rng }
    }

    /// Plays until everyone has gone, and returns the number of steps.
    pub fn play_out(mut self) -> u64 {
        let (mut steps, patience) = (0, self.rng.random_range(10..300));
        while let Some(seat) = self.audit.seated().choose(&mut self.rng) {
            match self.referee.deadline() {
                _ if steps < patience => self.step(seat),
                // Everyone falls silent, and the deadlines alone must clear the table.
                Some(deadline) => self.pass_time(deadline),
                None => self.tell(seat, Input::Shutdown),
            }
            self.audit.check(&self.referee);
            steps += 1;
        }
        self.audit.check_nothing_is_left(&self.referee);
        steps
    }

    fn step(&mut self, seat: SeatId) {
        let is_here = self.audit.chairs[seat].link == Link::Here;
        match self.rng.random_range(0..400) {
            0 => self.tell(seat, Input::Shutdown),
            1 => self.tell(seat, Input::Failure),
            2..5 => self.go_for_good(seat),
            5..7 => self.restart(),
            7..12 => self.pass_time(self.referee.deadline().unwrap_or(self.audit.now)),
            12..50 => {
                let span = Duration::from_millis(self.rng.random_range(0..8000));
                self.pass_time(self.audit.now + span);
            }
            50..60 if is_here => {
                let kept = self.rng.random();
                self.audit.disconnect(seat, kept);
                self.tell(seat, Input::Dropped { kept });
            }
            60..66 => self.come_back(seat),
            66..150 if !is_here => self.come_back(seat),
            _ if !is_here => {}
            _ if let Some(job) = self.audit.chairs[seat].job.take() => self.finish(seat, job),
            66..72 => self.rename(seat),
            72..180 => {
                let input = self.whim(seat);
                self.say(seat, input);
            }
            _ => self.make_move(seat),
        }
    }

    fn restart(&mut self) {
        let now = self.audit.now;
        let people: Vec<_> = self.referee.core().taken_seats().collect();
        self.referee.set_time(now);
        self.referee = saved_and_read(&self.referee);
        self.audit.restart(now + COMEBACK);
        self.referee.reopen(1, people, COMEBACK, &mut self.audit);
        self.audit.is_reopening = false;
    }

    fn pass_time(&mut self, until: Time) {
        self.audit.pass_time(until);
        self.audit.note(format!("tick at {until:?}"));
        self.referee.tick(until, &mut self.audit);
    }

    /// Something that is no line, and so gets no reply.
    fn tell(&mut self, seat: SeatId, input: Input) {
        self.referee.handle(self.audit.now, seat, input, &mut self.audit);
    }

    fn say(&mut self, seat: SeatId, input: Input) {
        self.audit.owe_reply(seat);
        self.referee.touch(self.audit.now);
        let state = |referee: &Match| {
            (referee.deadline(), referee.due(seat), referee.is_live(), view(referee))
        };
        let (before, refusals) = (state(&self.referee), self.audit.refusals);
        self.tell(seat, input);
        if self.audit.refusals > refusals {
            assert_eq!(state(&self.referee), before, "a refusal changed something");
        }
    }

    fn make_move(&mut self, seat: SeatId) {
        let input = match self.referee.due(seat) {
            Some(Due::Length) if self.rng.random() => Input::Enter,
            Some(Due::Length) => Input::Line("5".into()),
            Some(Due::Secret) if self.rng.random_ratio(1, 5) => Input::Random,
            Some(Due::Secret) => Input::Line(self.secret(self.referee.core().terms.rules)),
            Some(Due::Guess) => Input::Line(self.guess(&view(&self.referee).unwrap())),
            None if self.referee.is_live() => return,
            None => Input::Again,
        };
        self.say(seat, input);
    }

    /// Any line, whatever the phase.
    fn whim(&mut self, seat: SeatId) -> Input {
        let is_setter = self.audit.chairs[seat].role == Role::Setter;
        match (self.rng.random_range(0..16), &self.audit.secret) {
            (0, _) => Input::Line("?!".into()),
            (1, Some(_)) if is_setter => {
                Input::Secret(self.secret(self.referee.core().terms.rules))
            }
            (1, _) => Input::Secret("?!".into()),
            (2, Some(secret)) if is_setter => Input::Guess(secret.into()),
            (2, _) => Input::Guess("?!".into()),
            (3, _) => Input::Length("99".into()),
            (4, _) => Input::Random,
            (5, _) => Input::Hint(Style::Any),
            (6, _) => Input::History,
            (7, _) => Input::Review(Style::Any),
            (8, _) => Input::Say("well?".into()),
            (9, Some(secret)) if is_setter => {
                Input::Remark(format!("it is {secret}").into(), Default::default())
            }
            (9, _) => Input::Remark("well?".into(), Default::default()),
            (10, _) => Input::Again,
            (14, _) => Input::Propose(
                (*PROPOSALS.choose(&mut self.rng).unwrap()).into(),
                Default::default(),
            ),
            (11, _) if self.rng.random() => Input::Leave,
            (12, _) => Input::Enter,
            (13, _) => {
                self.tell(seat, Input::Recap);
                Input::History
            }
            _ => Input::Peek,
        }
    }

    fn finish(&mut self, seat: SeatId, job: Job) {
        let input = match job {
            Job::Hint(..) | Job::Review(..) => return self.audit.replied(seat),
            Job::Secrets(_) => panic!("a table of two is no party"),
            Job::QuizMove(_) | Job::QuizRound(_) => panic!("a quiz needs its database"),
            Job::CheckProposal(terms) => Input::Proposal(Box::new(terms)),
            Job::Random(terms) => Input::RandomDrawn(self.secret(terms.rules)),
            Job::ComputerSecret(terms) => {
                let is_past_top = matches!(terms.opponent, Opponent::Ladder(4..));
                let secret = self.secret(terms.rules).into();
                Input::ComputerSecret(Box::new(Drawn { secret, rung: is_past_top.then_some(1) }))
            }
            Job::ComputerGuess(round, _) => {
                let guess = self.guess(round.view()).into();
                let candidates = [Candidates { count: 1, approx: false }; 2];
                Input::ComputerGuess(Box::new(ComputerGuess { guess, candidates }))
            }
        };
        self.tell(seat, input);
    }

    fn secret(&mut self, rules: Rules) -> CompactString {
        let secret = draw_secret(rules, &mut self.rng);
        self.audit.offered = Some(secret.clone());
        secret.into()
    }

    /// Guessers are tipped off, since they would never win otherwise.
    fn guess(&mut self, view: &View) -> CompactString {
        let guess = view.random_guess(&mut self.rng).filter(|guess| view.check(guess).is_ok());
        guess.filter(|_| self.rng.random_ratio(3, 4)).or(self.audit.secret.clone()).unwrap().into()
    }

    /// After a drop, or in place of a connection that still looks alive.
    fn come_back(&mut self, seat: SeatId) {
        let by_token = !self.referee.is_live() || self.rng.random();
        self.audit.reconnect(seat);
        if by_token {
            self.audit.owe_reply(seat);
        }
        self.tell(seat, Input::Returned { by_token });
    }

    fn go_for_good(&mut self, seat: SeatId) {
        let causes = [Cause::Quit, Cause::Kicked, Cause::Dropped];
        self.audit.chairs[seat].hang_up(Link::Gone);
        let cause = *causes.choose(&mut self.rng).unwrap();
        self.tell(seat, Input::Gone(cause));
    }

    /// Signs in or out too, which is refused once a round may start at any moment.
    fn rename(&mut self, seat: SeatId) {
        if !self.referee.is_live() && !self.referee.pair().unwrap().wants_rematch(seat) {
            let entrant = entrant(seat, self.rng.random(), &mut self.rng);
            self.audit.chairs[seat].entrant = entrant.clone();
            self.tell(seat, Input::Renamed { entrant: Box::new(entrant), is_silenced: false });
        }
    }
}

fn view(referee: &Match) -> Option<View> {
    referee.snapshot(None).view().cloned()
}

pub fn draw_secret(rules: Rules, rng: &mut StdRng) -> String {
    let draws = std::iter::repeat_with(|| rules.draw(None, rng).unwrap());
    let is_distinct = |secret: &String| {
        secret.len() >= SHORTEST_SECRET
            && !SAID_ANYWAY.split(' ').any(|word| word.ends_with(secret))
            && !IN_MESSAGES.contains(secret.as_str())
    };
    draws.take(1000).find(is_distinct).unwrap()
}

pub fn entrant(seat: SeatId, has_account: bool, rng: &mut StdRng) -> Entrant {
    let id = seat as u64 + 1;
    let account = NonZeroI64::new(id as i64).map(AccountId).filter(|_| has_account);
    let name = Name::guest(rng.random_range(0..100) * 100 + id);
    Entrant { who: Identity { id, name }, account }
}
