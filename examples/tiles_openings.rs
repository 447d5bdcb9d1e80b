//! Makes the table of first guesses for the built-in words of tiles.
//!
//! ```text
//! cargo run --release --example tiles_openings
//! ```

use std::error::Error;

use tableturn::game::{Game, Round, Rules};
use tableturn::solver;

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/tiles/openings.txt");

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = String::new();
    for length in Game::Tiles.min_length()..=Game::Tiles.max_length() {
        let line = format!("{} {}\n", opening(length, false)?, opening(length, true)?);
        print!("{line}");
        table += &line;
    }
    Ok(std::fs::write(TABLE, table)?)
}

fn opening(length: u8, hard: bool) -> Result<String, Box<dyn Error>> {
    let mut rules = Rules::new(Game::Tiles);
    (rules.length, rules.hard) = (Some(length), hard);
    let any_secret = solver::secrets(rules, None).next().ok_or("no word has that length")?;
    Ok(solver::ponder(Round::new(rules, &any_secret)?.view(), None, |_| ()).guess)
}
