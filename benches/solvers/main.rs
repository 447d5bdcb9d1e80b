//! Plays the solvers against every secret, beside the usual baselines.
//!
//! ```text
//! cargo bench --bench solvers [-- PART...]
//! ```

mod baselines;
mod hints;
mod languages;
mod lists;
mod play;

use play::{Results, any_that_fits, play, print_lead};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tableturn::game::mastermind::{COLOURS, generate_code};
use tableturn::game::{Game, Rules, View};
use tableturn::lexicon::{Lexicon, Pool};
use tableturn::solver;

const PARTS: &[(&str, fn())] = &[
    ("mastermind", mastermind),
    ("hangman", hangman),
    ("word", word),
    ("unlisted", unlisted),
    ("tiles", tiles),
    ("bulls", bulls),
    ("languages", languages::run),
    ("lists", lists::run),
    ("hints", hints::run),
];

/// The secrets that are drawn where there are too many to play.
const SAMPLE: usize = 100;

/// A baseline that draws its guesses plays every secret this many times.
const BASELINE_RUNS: u64 = 100;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag and unoptimised.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let wanted: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|a| *a != "--bench").collect();
    let names = Vec::from_iter(PARTS.iter().map(|&(name, _)| name));
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(name)) {
        anyhow::bail!("there is no part {unknown:?}: the parts are {}", names.join(", "));
    }
    for &(name, run) in PARTS {
        if wanted.is_empty() || wanted.contains(&name) {
            println!("\n{name}");
            run();
        }
    }
    Ok(())
}

fn mastermind() {
    println!("{}", Results::HEADER);
    for length in 3..=6 {
        let codes = baselines::all_codes(length);
        let knuth = baselines::Knuth::new(&codes);
        let results = play(Rules::new(Game::Mastermind), &codes, |_, fitting| knuth.guess(fitting));
        results.print(&format!("length {length}, Knuth"));
        play(Rules::new(Game::Mastermind), &codes, advise)
            .print(&format!("length {length}, solver"));
    }
    for length in 7..=12 {
        let results = play(Rules::new(Game::Mastermind), &drawn(length, &COLOURS), advise);
        results.print(&format!("length {length}, solver"));
    }
}

fn hangman() {
    println!("{}", Results::HEADER);
    let common = words(Lexicon::english().words(1..=64));
    play(Rules::new(Game::Hangman), &common, baselines::likeliest_letter).print("common, baseline");
    play(Rules::new(Game::Hangman), &common, advise).print("common, solver");
    play(Rules::new(Game::Hangman), &words(Lexicon::english().rare_words(1..=64)), advise)
        .print("other, solver");
}

fn word() {
    println!("{}", Results::HEADER);
    let (mut baseline_total, mut solver_total) = (0.0, 0.0);
    for length in 4..=8 {
        let secrets = words(Lexicon::english().words(length..=length));
        let baseline = any_that_fits(Rules::new(Game::Word), &secrets, BASELINE_RUNS);
        baseline.print(&format!("length {length}, baseline"));
        let solver = play(Rules::new(Game::Word), &secrets, advise);
        solver.print(&format!("length {length}, solver"));
        baseline_total += baseline.total() as f64 / BASELINE_RUNS as f64;
        solver_total += solver.total() as f64;
    }
    print_lead(solver_total, baseline_total);
    for (name, lengths) in [("2 to 3", 2..=3), ("9 and up", 9..=32)] {
        play(Rules::new(Game::Word), &words(Lexicon::english().words(lengths)), advise)
            .print(&format!("{name}, solver"));
    }
}

/// The word game, with secrets that are not among the common words.
fn unlisted() {
    println!("{}", Results::HEADER);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let other = words(Lexicon::english().rare_words(4..=8));
    let sample: Vec<String> = other.sample(&mut rng, 10 * SAMPLE).cloned().collect();
    play(Rules::new(Game::Word), &sample, advise).print("other words, 4 to 8");
    let alphabet: Vec<char> = ('a'..='z').collect();
    for length in [1, 5, 8, 16, 32] {
        play(Rules::new(Game::Word), &drawn(length, &alphabet), advise)
            .print(&format!("{length} at random"));
    }
    let repeated: Vec<String> = alphabet.iter().map(|c| c.to_string().repeat(32)).collect();
    play(Rules::new(Game::Word), &repeated, advise).print("32 of one letter");
}

fn tiles() {
    println!("{}", Results::HEADER);
    for length in 4..=8 {
        let mut rules = Rules::new(Game::Tiles);
        rules.length = Some(length);
        let secrets: Vec<String> = solver::secrets(rules, None).collect();
        let baseline = any_that_fits(rules, &secrets, BASELINE_RUNS);
        baseline.print(&format!("length {length}, baseline"));
        let solver = play(rules, &secrets, advise);
        solver.print(&format!("length {length}, solver"));
        print_lead(solver.mean(), baseline.mean());
        rules.hard = true;
        play(rules, &secrets, advise).print(&format!("length {length}, hard mode"));
    }
}

fn bulls() {
    println!("{}", Results::HEADER);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for length in 1..=10 {
        let mut rules = Rules::new(Game::Bulls);
        rules.length = Some(length);
        let secrets: Vec<String> = match length {
            ..=4 => solver::secrets(rules, None).collect(),
            _ => (0..SAMPLE).filter_map(|_| rules.draw(None, &mut rng)).collect(),
        };
        play(rules, &secrets, advise).print(&format!("length {length}, solver"));
    }
}

fn advise(view: &View, _fitting: &[&str]) -> String {
    solver::advise(view).guess
}

fn words(pool: Pool) -> Vec<String> {
    pool.iter().map(String::from).collect()
}

fn drawn(length: u8, letters: &[char]) -> Vec<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(length.into());
    (0..SAMPLE).map(|_| generate_code(length, letters, &mut rng)).collect()
}
