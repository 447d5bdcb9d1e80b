//! Makes the ladder's table: common words by the misses that the solver makes on them.
//!
//! ```text
//! cargo run --release --example ladder
//! ```

use std::collections::BTreeMap;
use std::error::Error;

use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use tableturn::game::{Board, Game, Outcome, Round, Rules};
use tableturn::lexicon::Lexicon;
use tableturn::solver;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/ladder.txt");

/// These come before the table's words.
const FIRST_RUNGS: [&str; 3] = ["cat", "doggy", "alphabet"];

/// The rungs for each number of misses.
const RUNGS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let words = Lexicon::english().words(3..=10).iter();
    let words = words.filter(|word| is_headword(word) && !FIRST_RUNGS.contains(word));
    let rounds = words.map(|word| Round::new(Rules::new(Game::Hangman), word));
    let rounds = rounds.collect::<Result<Vec<_>, _>>()?;
    let mut by_misses = BTreeMap::<_, Vec<_>>::new();
    let progress = ProgressBar::new(rounds.len() as u64);
    let finished = |round: Round| {
        progress.inc(1);
        if round.view().outcome() == Some(Outcome::Solved) {
            let misses = round.view().board().map_or(0, Board::misses);
            by_misses.entry(misses).or_default().push(round.secret().to_owned());
        }
    };
    solver::play_all(rounds, |view, _| solver::advise(view).guess, finished)?;
    progress.finish_and_clear();

    let mut table = String::new();
    for (misses, mut words) in by_misses {
        words.sort();
        words.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
        words.truncate(RUNGS);
        // Long words give more away, so they come first.
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        table += &format!("{misses} {}\n", words.join(" "));
    }
    Ok(std::fs::write(TABLE, table)?)
}

/// Leaves out what looks inflected, which makes a dull rung.
fn is_headword(word: &str) -> bool {
    let plural = word.ends_with('s') && !word.ends_with("ss");
    !plural && !word.ends_with("ed") && !word.ends_with("ing")
}
