//! The secrets that the server draws. `rand::rng` is a cryptographic generator, so a player
//! cannot predict them.

use crate::game::mastermind::{COLOURS, DEFAULT_LENGTH, generate_code};
use crate::game::{Game, Rules};
use crate::lexicon::{self, Lexicon, english};
use crate::protocol::{Code, Error, Opponent, Terms};
use crate::solver;
use crate::store::{FIRST_RUNGS, Store};

/// A secret from the built-in words and the admin's, each as likely as any other.
pub fn draw(rules: Rules, added: Option<&Lexicon>) -> Result<String, Error> {
    let mut rng = rand::rng();
    if rules.game == Game::Mastermind {
        return Ok(generate_code(rules.length.unwrap_or(DEFAULT_LENGTH), &COLOURS, &mut rng));
    }
    let lengths = rules.length.map_or(1..=rules.game.max_length(), |length| length..=length);
    let mut pools = vec![english::secrets(rules.length)];
    pools.extend(added.map(|added| added.words_and_phrases(lengths)));
    let word = lexicon::draw(&pools, &mut rng).map(str::to_owned);
    word.ok_or_else(|| Code::BadArgument.because("No word has that length."))
}

/// The computer's secret for these terms.
pub async fn for_computer(terms: &Terms, store: &Store) -> Result<String, Error> {
    if terms.rules.game != Game::Hangman {
        return draw(terms.rules, None);
    }
    // The failure is logged, and hangman goes on with the built-in words.
    let added = store.lexicon(None).await.unwrap_or_default();
    let Opponent::Ladder(rung) = terms.opponent else { return draw(terms.rules, Some(&added)) };
    let (place, built_in) = (rung as usize - 1, solver::ladder());
    let word = (FIRST_RUNGS.get(place).copied())
        .or_else(|| added.nth(place - FIRST_RUNGS.len()))
        .or_else(|| built_in.get(place - FIRST_RUNGS.len() - added.len()).copied());
    let rungs = FIRST_RUNGS.len() + added.len() + built_in.len();
    let too_high = || Code::BadArgument.because(format!("The ladder has {rungs} rungs."));
    word.map(str::to_owned).ok_or_else(too_high)
}
