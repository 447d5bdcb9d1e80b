//! Any text: its first line is the secret and the others are guesses, in every game.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tableturn::game::{Accents, Game, Outcome, Round, Rules};

fuzz_target!(|input: (bool, &str)| {
    let (is_strict, text) = input;
    for &game in Game::ALL {
        let mut rules = Rules::new(game);
        rules.off_dictionary();
        rules.accents = if is_strict { Accents::Strict } else { Accents::Ignored };
        let mut lines = text.lines();
        if let Some(mut round) = lines.next().and_then(|secret| set(rules, secret)) {
            lines.for_each(|line| guess(&mut round, line));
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
