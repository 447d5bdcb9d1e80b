//! The secrets that the server draws. `rand::rng` is a cryptographic generator, so a player
//! cannot predict them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::mastermind::{COLOURS, DEFAULT_LENGTH, generate_code};
use crate::game::{Game, Round, Rules};
use crate::letters;
use crate::lexicon::english;
use crate::protocol::{Code, Error, Opponent, Terms};
use crate::solver;
use crate::store::{FIRST_RUNGS, Store};

/// A secret from the built-in words and `extra`, each as likely as any other.
pub fn draw(rules: Rules, extra: &[String]) -> Result<String, Error> {
    let mut rng = rand::rng();
    if rules.game == Game::Mastermind {
        return Ok(generate_code(rules.length.unwrap_or(DEFAULT_LENGTH), &COLOURS, &mut rng));
    }
    let built_in = english::secrets(rules.length);
    let fits =
        |word: &&String| rules.length.is_none_or(|n| letters::split(word).count() == n.into());
    let extra: Vec<_> = extra.iter().filter(fits).collect();
    let word = match built_in.len() + extra.len() {
        0 => None,
        all if rng.random_range(0..all) < extra.len() => extra.choose(&mut rng).map(|w| w.as_str()),
        _ => built_in.draw(&mut rng),
    };
    word.map(str::to_owned).ok_or_else(|| Code::BadArgument.because("No word has that length."))
}

/// Whether a secret may be set in a rated round.
pub fn is_fair(round: &Round) -> bool {
    let Rules { game, accents, .. } = round.view().rules();
    game == Game::Mastermind || english::knows(&letters::key(round.secret(), accents))
}

/// The computer's secret for these terms.
pub async fn for_computer(terms: &Terms, store: &Store) -> Result<String, Error> {
    if terms.rules.game != Game::Hangman {
        return draw(terms.rules, &[]);
    }
    let added = store.words().await;
    let Opponent::Ladder(rung) = terms.opponent else { return draw(terms.rules, &added) };
    let added = added.iter().map(String::as_str);
    let mut ladder = FIRST_RUNGS.into_iter().chain(added).chain(solver::ladder().iter().copied());
    let rungs = ladder.size_hint().0;
    let word = ladder.nth(rung as usize - 1).map(str::to_owned);
    word.ok_or_else(|| Code::BadArgument.because(format!("The ladder has {rungs} rungs.")))
}
