//! One simulated player: mostly sensible, now and then not, and liable to go at any moment.

use std::sync::Arc;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use super::link::Link;
use super::world::{GRACE_TICKS, TURN_TICKS, World};

const BUFFERS: [usize; 3] = [64, 512, 8192];
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
/// Long enough that no secret turns up in a line by chance.
const LENGTH: usize = 12;

pub struct Actor {
    world: Arc<World>,
    rng: StdRng,
    link: Link,
}

impl Actor {
    pub async fn live(world: Arc<World>, seed: u64) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut link = Link::open(&world, *BUFFERS.choose(&mut rng).unwrap()).await;
        if rng.random_ratio(1, 16) {
            link.send(&format!("/register p{seed:x} password"));
        }
        if rng.random_ratio(1, 3) {
            link.send("/keep");
        }
        link.settle().await;
        world.arrived(&link.follower.name);
        let mut actor = Actor { world, rng, link };
        for _ in 0..actor.rng.random_range(1..60) {
            if actor.link.closed {
                return actor.world.left(&actor.link.follower.name);
            }
            actor = actor.step().await;
        }
        actor.depart().await;
    }

    async fn step(mut self) -> Actor {
        let follower = &self.link.follower;
        let token = follower.kept_by.clone().or_else(|| follower.plays()?.token.clone());
        let plays = follower.plays().is_some();
        match (self.rng.random_range(0..100), token) {
            (0..2, Some(token)) => return self.drop_and_resume(&token).await,
            (2..4, Some(token)) => self.take_over(&token).await,
            (4, _) if plays => self.stall().await,
            (5, _) => self.link.go_deaf(self.rng.random_range(1..30)).await,
            (6, _) if !plays => self.link.listen(70).await,
            (7..15, _) => (0..self.rng.random_range(2..14)).for_each(|_| self.act()),
            (15..27, _) => {
                let line = self.whim();
                self.link.send(&line);
            }
            _ => self.act(),
        }
        match self.rng.random_range(0..4) {
            0 => self.link.settle().await,
            ticks => self.link.listen(ticks).await,
        }
        self
    }

    /// Sends what suits the state that was last seen, which may have changed since.
    fn act(&mut self) {
        let follower = &mut self.link.follower;
        let roll = self.rng.random_range(0..10);
        let line = match follower.plays() {
            Some(round) => {
                let (game, table) = (round.game.clone(), round.table.clone());
                match (round.role.as_str(), round.started, roll) {
                    ("setter", false, _) => {
                        let secret = self.word(&game);
                        self.world.made_up(&secret);
                        format!("/secret {secret}")
                    }
                    ("guesser", true, _) => format!("/guess {}", self.guess(&game, &table)),
                    (.., 0) => "/say well?".to_owned(),
                    _ => return,
                }
            }
            None => match (follower.challenger.take(), roll) {
                (Some(name), 0..5) => format!("/accept {name}"),
                (Some(name), 5..7) => format!("/decline {name}"),
                (Some(name), 7..9) => {
                    follower.challenger = Some(name.clone());
                    format!("/challenge {name}")
                }
                (_, 0..9) if follower.seeking || follower.round.is_some() => return,
                (_, 0..7) if follower.last_table.is_some() => "/again".to_owned(),
                (_, 0..3) => format!("/watch {}", self.world.some_table(&mut self.rng)),
                (_, 3..5) => self.challenge(),
                _ => self.play(),
            },
        };
        self.link.send(&line);
    }

    /// Any line, whatever the state.
    fn whim(&mut self) -> String {
        let fixed = [
            "/ping",
            "/leave",
            "/leave",
            "/again",
            "/history",
            "/history",
            "/say hello",
            "/accept",
            "/decline",
            "/who",
            "/tables",
            "/nonsense",
            "/guess 7",
            "/secret 7",
        ];
        match self.rng.random_range(0..18) {
            0 => self.play(),
            1 => self.challenge(),
            2 => format!("/watch {}", self.world.some_table(&mut self.rng)),
            3 => format!("/nonsense {}", "x".repeat(600)),
            _ => self.pick(&fixed).to_owned(),
        }
    }

    fn play(&mut self) -> String {
        match self.rng.random_range(0..20) {
            0 => format!("/play mastermind vs=computer guesses=3 length={LENGTH}"),
            1 => "/play hangman vs=computer role=setter guesses=3".to_owned(),
            4.. if self.link.follower.registered => {
                format!("/play mastermind rated guesses=3 length={LENGTH}")
            }
            _ => format!("/play {}", self.terms()),
        }
    }

    fn challenge(&mut self) -> String {
        format!("/challenge {} {}", self.world.some_name(&mut self.rng), self.terms())
    }

    fn terms(&mut self) -> String {
        let game = self.pick(&["word", "mastermind", "hangman"]);
        let option = self.pick(&["", "", "role=setter", "role=guesser", "room=den", "guesses=3"]);
        format!("{game} {option}")
    }

    fn guess(&mut self, game: &str, table: &str) -> String {
        match self.world.tip(table) {
            Some(secret) if self.rng.random_ratio(1, 6) => secret,
            _ if game == "hangman" => self.word(game)[..1].to_owned(),
            _ => self.word(game),
        }
    }

    fn word(&mut self, game: &str) -> String {
        let letters = if game == "mastermind" { "roygbv" } else { LETTERS }.as_bytes();
        (0..LENGTH).map(|_| char::from(*letters.choose(&mut self.rng).unwrap())).collect()
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices.choose(&mut self.rng).unwrap()
    }

    async fn stall(&mut self) {
        self.link.listen(TURN_TICKS + 1).await;
    }

    /// Comes back before, at or after the moment when the seat is given up.
    async fn drop_and_resume(mut self, token: &str) -> Actor {
        let name = self.link.follower.name.clone();
        self.link.flush().await;
        let Actor { world, mut rng, link } = self;
        drop(link);
        world.left(&name);
        sleep(world.tick * rng.random_range(0..GRACE_TICKS + 3)).await;
        // A wait that is resumed can be paired before its own reply has been read.
        world.arrived(&name);
        let link = resume(&world, token).await;
        if link.follower.name != name {
            world.left(&name);
        }
        Actor { world, rng, link }
    }

    /// Resumes on a second connection while the first is still open.
    async fn take_over(&mut self, token: &str) {
        self.link.flush().await;
        self.link.follower.lagging = true;
        let name = self.link.follower.name.clone();
        let new = resume(&self.world, token).await;
        let mut old = std::mem::replace(&mut self.link, new);
        if self.link.follower.name == name {
            old.wait_for_end().await;
        } else {
            self.world.left(&name);
        }
    }

    async fn depart(mut self) {
        let name = self.link.follower.name.clone();
        self.act();
        match self.rng.random_range(0..4) {
            0 => {
                self.link.send("/quit");
                self.link.wait_for_end().await;
            }
            1 => {
                self.link.half_close().await;
                self.link.wait_for_end().await;
                self.world.count("half-closed");
            }
            2 => {
                self.link.flush().await;
                self.world.count("dropped");
            }
            _ => {
                self.link.flush().await;
                sleep(self.world.tick * TURN_TICKS * 2).await;
                self.world.count("vanished");
            }
        }
        self.world.left(&name);
    }
}

/// A new connection: under the old name if the place was still there, and else under its own.
async fn resume(world: &Arc<World>, token: &str) -> Link {
    let mut link = Link::open(world, BUFFERS[1]).await;
    let own_name = link.follower.name.clone();
    link.send(&format!("/resume {token}"));
    link.settle().await;
    if link.follower.name == own_name {
        world.count("resumed too late");
    }
    world.arrived(&link.follower.name);
    link
}
