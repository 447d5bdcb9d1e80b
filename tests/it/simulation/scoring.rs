//! The rules once more, naively and for ASCII, so that the server is not checked against itself.

use tableturn::client::Line;

/// Checks each of a round's guesses against its secret.
pub fn check(game: &str, secret: &str, turns: &[Line]) {
    let mut tried = Vec::new();
    for turn in turns {
        let guess = turn.get("guess").unwrap();
        tried.push(guess);
        let feedback = match game {
            "hangman" => hangman(secret, &tried),
            _ => pegs(game, secret, guess),
        };
        for (key, value) in feedback {
            assert_eq!(turn.get(key), Some(value.as_str()), "{key} in `{turn}`, for {secret}");
        }
    }
}

fn pegs(game: &str, secret: &str, guess: &str) -> Vec<(&'static str, String)> {
    let exact = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
    let mut keys = vec![("exact", exact.to_string()), ("solved", yes_or_no(guess == secret))];
    if game == "mastermind" {
        let in_both = |colour| secret.matches(colour).count().min(guess.matches(colour).count());
        keys.push((
            "misplaced",
            ("ROYGBV".chars().map(in_both).sum::<usize>() - exact).to_string(),
        ));
    }
    keys
}

fn hangman(secret: &str, tried: &[&str]) -> Vec<(&'static str, String)> {
    let hits = |guess: &&str| secret.contains(guess);
    let shows = |letter| tried.iter().any(|guess| hits(guess) && guess.contains(letter));
    let mask: String = secret.chars().map(|c| if shows(c) { c } else { '_' }).collect();
    let misses = tried.iter().filter(|guess| !hits(guess)).count();
    vec![
        ("hit", yes_or_no(tried.last().is_some_and(hits))),
        ("left", (11 - misses).to_string()),
        ("solved", yes_or_no(mask == secret)),
        ("mask", mask),
    ]
}

fn yes_or_no(truth: bool) -> String {
    if truth { "yes" } else { "no" }.to_owned()
}
