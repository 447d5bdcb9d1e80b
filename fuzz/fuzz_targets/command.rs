//! Any lines: each is parsed, and those that are moves are played in all three games.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tableturn_fuzz::game::{Game, Outcome, Round, Rules};
use tableturn_fuzz::protocol::command::{Command, Go, Move};
use tableturn_fuzz::protocol::menu::shorthand;
use tableturn_fuzz::protocol::parse::parse;

/// A refusal quotes only the start of what was typed.
const LONGEST_MESSAGE: usize = 256;

fuzz_target!(|text: &str| {
    let mut tables: Vec<(Rules, Option<Round>)> =
        Game::ALL.iter().map(|&game| (Rules::new(game), None)).collect();
    for line in text.lines() {
        let typed = match parse(shorthand(line, true).unwrap_or(line)) {
            Ok(Command::Go(Go::Play(terms) | Go::Challenge(_, terms))) => {
                tables = vec![(terms.rules, None)];
                continue;
            }
            Ok(Command::Move(Move::Secret(typed) | Move::Guess(typed))) => typed,
            Ok(_) => continue,
            Err(error) => {
                assert!(error.message.len() <= LONGEST_MESSAGE, "{error:?}");
                line.into()
            }
        };
        for (rules, round) in &mut tables {
            match round {
                Some(round) => guess(round, &typed),
                None => *round = set(*rules, &typed),
            }
        }
    }
});

/// A secret that is accepted can be solved, both as it was typed and as it is shown at the end.
fn set(rules: Rules, secret: &str) -> Option<Round> {
    let round = Round::new(rules, secret).ok()?;
    assert!((1..=rules.game.max_length()).contains(&round.view().length()));
    for guess in [secret, round.secret()] {
        let mut solved = round.clone();
        assert!(solved.guess(guess).is_ok(), "{rules:?}: {guess:?} is refused for {secret:?}");
        assert_eq!(solved.view().outcome(), Some(Outcome::Solved), "{rules:?}: {secret:?}");
    }
    Some(round)
}

fn guess(round: &mut Round, guess: &str) {
    let before = round.clone();
    match round.guess(guess) {
        Ok(turn) => assert_eq!(turn.number, before.view().guesses() + 1),
        Err(_) => assert_eq!(*round, before, "a refused guess changed the round"),
    }
}
