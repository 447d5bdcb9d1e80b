//! Times the advice after histories that the solver did not make.

use std::time::{Duration, Instant};

use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tableturn::game::mastermind::generate_code;
use tableturn::game::{Game, Round, Rules};
use tableturn::solver;

use crate::play::median_and_worst;

/// For words: few letters, so that random guesses match often; and some that take the rules' slow
/// path.
const LETTERS: [char; 8] = ['e', 's', 'a', 't', 'r', 'i', 'é', 'ß'];

/// Hints are asked for after this many random guesses, at every length.
const HISTORIES: [u32; 10] = [0, 1, 2, 3, 4, 6, 10, 30, 100, 1000];

/// And after this many at the longest, with guesses that reveal nothing new.
const ENDLESS: u32 = 1_000_000;

pub fn run() {
    println!("{:<27}{:>8}  median move  worst move", "", "hints");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for &game in Game::ALL {
        let mut times = Vec::new();
        for length in (game.min_length()..game.max_length() + 1).progress() {
            let mut rules = Rules::new(game);
            (rules.length, rules.guesses) = (Some(length), None);
            let is_free = matches!(game, Game::Word | Game::Hangman);
            let mut draw = |length, letters| match is_free {
                true => generate_code(length, letters, &mut rng),
                false => rules.draw(None, &mut rng).expect("a secret of every length"),
            };
            let mut round =
                Round::new(rules, &draw(length, &LETTERS[..6])).expect("a valid secret");
            for made in 0..=HISTORIES[HISTORIES.len() - 1] {
                if HISTORIES.contains(&made) && round.view().outcome().is_none() {
                    times.push(time(&round));
                }
                let length = if game == Game::Hangman { 1 } else { length };
                // A refused guess changes nothing.
                round.guess(&draw(length, &LETTERS)).ok();
            }
        }
        print(&format!("{game}, every length"), &times);
    }
    for (game, secret, guess) in [(Game::Word, "ab", "éß"), (Game::Mastermind, "RO", "RB")] {
        let fill = |pair: &str| pair.repeat(usize::from(game.max_length()) / 2);
        let mut round = Round::new(Rules::new(game), &fill(secret)).expect("a valid secret");
        let guess = fill(guess);
        for _ in (0..ENDLESS).progress() {
            round.guess(&guess).expect("a valid guess");
        }
        print(&format!("{game}, a million in"), &[time(&round)]);
    }
}

fn time(round: &Round) -> Duration {
    let asked = Instant::now();
    std::hint::black_box(solver::advise(round.view()));
    asked.elapsed()
}

fn print(name: &str, times: &[Duration]) {
    println!("{name:<27}{:>8}{}", times.len(), median_and_worst(times));
}
