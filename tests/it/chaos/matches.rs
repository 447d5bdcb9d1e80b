//! Players who make one move at a time, and after a crash go on from wherever their match is.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::rngs::StdRng;
use tokio::time::sleep;

use super::Site;
use super::seat::{Cut, Seat};
use crate::support::Said;

/// The two seconds that are promised, and one for a machine that runs other tests too.
const LAG: Duration = Duration::from_secs(3);
const GAME: &str = "mastermind length=8";
/// No secret has only this colour.
const WRONG: &str = "RRRRRRRR";

#[derive(Debug, Default)]
pub struct Played {
    pub rounds: u32,
    /// How often the players had to resume, and how often their match had gone back.
    pub returns: u32,
    pub setbacks: u32,
}

/// How far a match has come: its finished rounds, and the moves of the next. It only grows.
type Progress = (u32, u32);

/// What the server has acknowledged, and when.
#[derive(Default)]
struct Diary {
    entries: Vec<(Instant, Progress)>,
    /// No crash may take the match back beyond this.
    floor: Progress,
    played: Played,
}

impl Diary {
    fn note(&mut self, progress: Progress) {
        self.entries.push((Instant::now(), progress));
    }

    /// Checks where a match has come back. Any kill since the last return may have been its own.
    fn check_return(&mut self, site: &Site, progress: Progress) {
        let (first, last) = (self.entries[0], self.entries[self.entries.len() - 1]);
        let kills = site.kills.lock().unwrap();
        let is_near = |kill: &&Instant| **kill + LAG > last.0 && **kill > first.0;
        let kill = kills.iter().find(is_near).copied().unwrap_or(first.0);
        let old = self.entries.iter().filter(|(at, _)| *at + LAG < kill);
        self.floor = old.map(|&(_, progress)| progress).fold(self.floor, Progress::max);
        assert!(progress >= self.floor, "came back at {progress:?}, before {:?}", self.floor);
        self.played.returns += 1;
        self.played.setbacks += u32::from(progress < last.1);
        self.entries = vec![(Instant::now(), progress)];
    }
}

/// Each is different, so that a round which is stored twice shows.
fn new_secret() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(1);
    let number = COUNT.fetch_add(1, Relaxed);
    (0..8).map(|place| b"ROYGBV"[(number / 6_u32.pow(place) % 6) as usize] as char).collect()
}

fn number(said: &Said, key: &str) -> u32 {
    said.get(key).parse().unwrap()
}

async fn think(rng: &mut StdRng) {
    sleep(Duration::from_millis(rng.random_range(5..120))).await;
}

pub struct Pair<'a> {
    site: &'a Site,
    /// The first sets in the first round.
    seats: [Seat; 2],
    is_duel: bool,
    rng: StdRng,
    diary: Diary,
    rounds: u32,
    stage: Stage,
}

enum Stage {
    Setting,
    Guessing { secret: String, guesses: u32 },
    Over,
}

impl<'a> Pair<'a> {
    pub async fn seat(site: &'a Site, names: [&str; 2], is_duel: bool, mut rng: StdRng) -> Self {
        let mut seats = Vec::new();
        for (name, role) in names.into_iter().zip(["setter", "guesser"]) {
            let mut seat =
                Seat::new(site, &format!("/register {name} correct horse"), &mut rng).await;
            let rated = if is_duel { "rated" } else { "" };
            let play = format!("/play {GAME} {rated} role={role} room={}", names[0]);
            assert!(seat.order(&play).await.is_ok());
            seats.push(seat);
        }
        for seat in &mut seats {
            assert!(seat.skip_to("EVENT paired").await.is_ok());
        }
        let (seats, diary) = (seats.try_into().ok().unwrap(), Diary::default());
        Pair { site, seats, is_duel, rng, diary, rounds: 0, stage: Stage::Setting }
    }

    pub async fn play(mut self) -> Played {
        let mut is_checked = false;
        while !is_checked {
            self.diary.note(self.progress());
            think(&mut self.rng).await;
            // A crash that has gone unnoticed must still show in the count of rounds.
            let is_done = self.site.is_calm.load(Relaxed) && self.rounds > 1;
            let outcome = match self.stage {
                Stage::Over if is_done => self.ping().await.map(|()| is_checked = true),
                _ => self.make_move().await,
            };
            if outcome.is_err() {
                self.come_back().await;
            }
        }
        Played { rounds: self.rounds, ..self.diary.played }
    }

    fn progress(&self) -> Progress {
        match &self.stage {
            Stage::Over => (self.rounds, 0),
            Stage::Setting => (self.rounds, 1),
            Stage::Guessing { guesses, .. } => (self.rounds, 2 + guesses),
        }
    }

    async fn ping(&mut self) -> Result<(), Cut> {
        for seat in &mut self.seats {
            seat.order("/history").await?;
        }
        Ok(())
    }

    async fn make_move(&mut self) -> Result<(), Cut> {
        let setter = self.rounds as usize % 2;
        match &mut self.stage {
            Stage::Setting => {
                let secret = new_secret();
                self.seats[setter].order(&secret).await?.is("OK secret");
                self.stage = Stage::Guessing { secret, guesses: 0 };
            }
            Stage::Guessing { guesses, .. } if self.rng.random_bool(0.7) => {
                *guesses += 1;
                let reply = self.seats[1 - setter].order(WRONG).await?;
                assert_eq!(number(&reply, "n"), *guesses);
            }
            Stage::Guessing { secret, .. } => {
                self.seats[1 - setter].order(secret).await?.is("OK guess solved=yes");
                self.rounds += 1;
                let has_second_round = self.is_duel && self.rounds % 2 == 1;
                self.stage = if has_second_round { Stage::Setting } else { Stage::Over };
                if self.is_duel {
                    self.diary.floor = (self.rounds, 0);
                }
            }
            Stage::Over => {
                // After a crash, one of them may have asked already.
                for seat in &mut self.seats {
                    if seat.order("/again").await?.matches("OK again waiting=no") {
                        break;
                    }
                }
                self.stage = Stage::Setting;
            }
        }
        Ok(())
    }

    async fn come_back(&mut self) {
        let mut replies = Vec::new();
        for seat in &mut self.seats {
            replies.push(seat.resume(self.site, &mut self.rng).await);
        }
        let setter = replies.iter().position(|reply| reply.get("role") == "setter").unwrap();
        let reply = &replies[setter];
        self.rounds = number(reply, "setter_wins") + number(reply, "guesser_wins");
        self.stage = match (reply.get("state"), reply.get("started")) {
            ("over", _) => Stage::Over,
            (_, "no") => Stage::Setting,
            _ => {
                let (secret, guesses) = (reply.get("secret").into(), self.seats[setter].history);
                Stage::Guessing { secret, guesses }
            }
        };
        self.diary.check_return(self.site, self.progress());
    }
}

pub struct Party<'a> {
    site: &'a Site,
    host: Seat,
    pupils: Vec<Seat>,
    rng: StdRng,
    diary: Diary,
    rounds: u32,
    /// During a round: its secret, the guesses made in it, and the pupils who are still guessing.
    secret: Option<String>,
    guesses: u32,
    guessing: Vec<usize>,
}

impl<'a> Party<'a> {
    pub async fn open(site: &'a Site, mut rng: StdRng) -> Self {
        let mut host = Seat::new(site, "/name teacher", &mut rng).await;
        assert!(host.order(&format!("/host {GAME} room=class")).await.is_ok());
        let mut pupils = Vec::new();
        for name in ["ed", "flo", "gus"] {
            let mut pupil = Seat::new(site, &format!("/name {name}"), &mut rng).await;
            assert!(pupil.order("/join class").await.is_ok());
            pupils.push(pupil);
        }
        let (diary, guessing) = Default::default();
        Party { site, host, pupils, rng, diary, rounds: 0, secret: None, guesses: 0, guessing }
    }

    pub async fn play(mut self) -> Played {
        loop {
            self.diary.note(self.progress());
            think(&mut self.rng).await;
            let is_done =
                self.site.is_calm.load(Relaxed) && self.rounds > 1 && self.secret.is_none();
            match if is_done { self.end().await } else { self.make_move().await } {
                Ok(()) if is_done => return Played { rounds: self.rounds, ..self.diary.played },
                Ok(()) => {}
                Err(Cut) => self.come_back().await,
            }
        }
    }

    fn progress(&self) -> Progress {
        (self.rounds, self.secret.as_ref().map_or(0, |_| 1 + self.guesses))
    }

    async fn end(&mut self) -> Result<(), Cut> {
        self.host.order("/end").await?;
        self.host.skip_to("EVENT ended").await.map(drop)
    }

    async fn make_move(&mut self) -> Result<(), Cut> {
        let Some(secret) = &self.secret else {
            let secret = new_secret();
            self.host.order(&secret).await?.is("OK secret");
            (self.secret, self.guesses, self.guessing) = (Some(secret), 0, vec![0, 1, 2]);
            return Ok(());
        };
        let (at, is_right) =
            (self.rng.random_range(..self.guessing.len()), self.rng.random_bool(0.5));
        self.pupils[self.guessing[at]].order(if is_right { secret } else { WRONG }).await?;
        self.guesses += 1;
        if is_right {
            self.guessing.remove(at);
        }
        if self.guessing.is_empty() {
            (self.rounds, self.secret) = (self.rounds + 1, None);
            self.diary.floor = self.progress();
        }
        Ok(())
    }

    async fn come_back(&mut self) {
        (self.guesses, self.guessing) = (0, Vec::new());
        for (at, pupil) in self.pupils.iter_mut().enumerate() {
            if !pupil.resume(self.site, &mut self.rng).await.has("result") {
                self.guessing.push(at);
            }
            self.guesses += pupil.history;
        }
        let reply = self.host.resume(self.site, &mut self.rng).await;
        (self.rounds, self.secret) = match reply.get("stage") {
            "round" => (number(&reply, "round") - 1, Some(reply.get("secret").into())),
            "between" => (number(&reply, "round"), None),
            _ => (0, None),
        };
        self.diary.check_return(self.site, self.progress());
    }
}
