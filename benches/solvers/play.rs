//! Plays one guesser against many secrets, by the real rules.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tableturn::game::{Outcome, Round, Rules, View};
use tableturn::solver;

/// How the rounds went.
#[derive(Default)]
pub struct Results {
    /// For each round its guesses, or in hangman its misses.
    costs: Vec<u32>,
    lost: usize,
    moves: Vec<Duration>,
}

impl Results {
    pub const HEADER: &str =
        "                       rounds    total     mean  worst  lost  median move  worst move";

    pub fn total(&self) -> u32 {
        self.costs.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        f64::from(self.total()) / self.costs.len() as f64
    }

    pub fn print(&self, name: &str) {
        let (rounds, total, lost) = (self.costs.len(), self.total(), self.lost);
        let mean = self.mean();
        let worst = self.costs.iter().max().unwrap_or(&0);
        let moves = median_and_worst(&self.moves);
        println!("{name:<21}{rounds:>8}{total:>9}{mean:>9.3}{worst:>7}{lost:>6}{moves}");
    }
}

/// The last two columns of a table.
pub fn median_and_worst(moves: &[Duration]) -> String {
    let mut moves: Vec<f64> = moves.iter().map(|time| time.as_secs_f64() * 1e3).collect();
    moves.sort_by(f64::total_cmp);
    format!("{:>10.2} ms{:>9.1} ms", moves[moves.len() / 2], moves[moves.len() - 1])
}

/// Plays a round for each secret. The guesser is asked once for all the rounds that have the same
/// view, and is also given their secrets: what a baseline that knows the list would work out.
pub fn play(
    rules: Rules,
    secrets: &[String],
    mut guesser: impl FnMut(&View, &[&str]) -> String,
) -> Results {
    let (mut costs, mut lost, mut moves) = (Vec::new(), 0, Vec::new());
    let progress = ProgressBar::new(secrets.len() as u64);
    let start = |secret: &String| Round::new(rules, secret).expect("a valid secret");
    let guess = |view: &View, rounds: &[Round]| {
        let fitting: Vec<&str> = rounds.iter().map(Round::secret).collect();
        let asked = Instant::now();
        let guess = guesser(view, &fitting);
        // Each of the rounds would have waited for this move.
        moves.extend(std::iter::repeat_n(asked.elapsed(), rounds.len()));
        guess
    };
    let finished = |round: Round| {
        costs.push(round.view().cost());
        lost += usize::from(round.view().outcome() == Some(Outcome::Lost));
        progress.inc(1);
    };
    solver::play_all(secrets.iter().map(start).collect(), guess, finished).expect("valid guesses");
    progress.finish_and_clear();
    Results { costs, lost, moves }
}

/// Plays any word that fits, drawn anew in each of several runs. No round ends before it is solved.
pub fn any_that_fits(mut rules: Rules, secrets: &[String], runs: u64) -> Results {
    rules.guesses = None;
    let mut results = Results::default();
    for seed in 0..runs {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let any = |_: &View, fitting: &[&str]| fitting.choose(&mut rng).unwrap().to_string();
        let run = play(rules, secrets, any);
        results.costs.extend(run.costs);
        results.moves.extend(run.moves);
    }
    results
}

pub fn print_lead(solver: f64, baseline: f64) {
    println!("{:.1}% fewer than the baseline", 100.0 * (1.0 - solver / baseline));
}
