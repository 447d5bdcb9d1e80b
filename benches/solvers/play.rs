//! Plays one guesser against many secrets, by the real rules.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tableturn::game::{Board, Game, Outcome, Round, Rules, View};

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

    pub fn extend(&mut self, other: Results) {
        self.costs.extend(other.costs);
        self.lost += other.lost;
        self.moves.extend(other.moves);
    }

    pub fn print(&self, name: &str) {
        let (rounds, total, lost) = (self.costs.len(), self.total(), self.lost);
        let mean = f64::from(total) / rounds as f64;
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
    game: Game,
    secrets: &[String],
    mut guesser: impl FnMut(&View, &[&str]) -> String,
) -> Results {
    let mut results = Results::default();
    let progress = ProgressBar::new(secrets.len() as u64);
    let start = |secret: &String| Round::new(Rules::new(game), secret).expect("a valid secret");
    let mut pending = by_view(secrets.iter().map(start).collect());
    while let Some(mut rounds) = pending.pop() {
        let view = rounds[0].view();
        if let Some(outcome) = view.outcome() {
            let cost = view.board().map(Board::misses).map_or(view.guesses(), u32::from);
            results.costs.extend(rounds.iter().map(|_| cost));
            results.lost += if outcome == Outcome::Lost { rounds.len() } else { 0 };
            progress.inc(rounds.len() as u64);
            continue;
        }
        let fitting: Vec<&str> = rounds.iter().map(Round::secret).collect();
        let asked = Instant::now();
        let guess = guesser(view, &fitting);
        // Each of the rounds would have waited for this move.
        results.moves.extend(std::iter::repeat_n(asked.elapsed(), rounds.len()));
        for round in &mut rounds {
            round.guess(&guess).expect("a valid guess");
        }
        pending.extend(by_view(rounds));
    }
    progress.finish_and_clear();
    results
}

/// Groups rounds that differ in their last turn at most.
fn by_view(rounds: Vec<Round>) -> Vec<Vec<Round>> {
    let same = |a: &View, b: &View| {
        a.length() == b.length() && a.turns().next_back() == b.turns().next_back()
    };
    let mut groups: Vec<Vec<Round>> = Vec::new();
    for round in rounds {
        match groups.iter_mut().find(|group| same(group[0].view(), round.view())) {
            Some(group) => group.push(round),
            None => groups.push(vec![round]),
        }
    }
    groups
}
