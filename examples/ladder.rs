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
use tableturn::game::{Board, Game, Outcome, Refusal, Round, Rules};
use tableturn::solver;

const WORDS: &str = include_str!("../src/lexicon/english/common.txt");
const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/ladder.txt");

/// These come before the table's words.
const FIRST_RUNGS: [&str; 3] = ["cat", "doggy", "alphabet"];

/// The rungs for each number of misses.
const RUNGS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let words = WORDS.lines().filter(|word| is_headword(word) && !FIRST_RUNGS.contains(word));
    let rounds = words.map(|word| Round::new(Rules::new(Game::Hangman), word));
    let rounds = rounds.collect::<Result<Vec<_>, _>>()?;
    let mut by_misses = BTreeMap::new();
    let progress = ProgressBar::new(rounds.len() as u64);
    play(rounds, &mut by_misses, &progress)?;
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

/// Leaves out what looks inflected, which makes a dull rung, and the very short and long.
fn is_headword(word: &str) -> bool {
    let plural = word.ends_with('s') && !word.ends_with("ss");
    (3..=10).contains(&word.len()) && !plural && !word.ends_with("ed") && !word.ends_with("ing")
}

/// Plays the rounds to their ends, asking once for all that show the same board.
fn play(
    rounds: Vec<Round>,
    by_misses: &mut BTreeMap<u8, Vec<String>>,
    progress: &ProgressBar,
) -> Result<(), Refusal> {
    let mut by_mask: BTreeMap<String, Vec<Round>> = BTreeMap::new();
    for round in rounds {
        let (view, secret) = (round.view(), round.secret().to_owned());
        if let Some(outcome) = view.outcome() {
            progress.inc(1);
            if outcome == Outcome::Solved {
                by_misses.entry(view.board().map_or(0, Board::misses)).or_default().push(secret);
            }
        } else {
            by_mask.entry(view.board().map_or("", Board::mask).to_owned()).or_default().push(round);
        }
    }
    for mut alike in by_mask.into_values() {
        let guess = solver::advise(alike[0].view()).guess;
        alike.iter_mut().try_for_each(|round| round.guess(&guess).map(drop))?;
        play(alike, by_misses, progress)?;
    }
    Ok(())
}
