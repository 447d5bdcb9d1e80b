use proptest::prelude::*;

use super::*;
use crate::game::{Game, Outcome, Rules};
use crate::solver::tests::{finish, play_all, round};
use crate::solver::{advise, candidates, secrets};

/// The total of guesses and the worst case over every secret of a length.
fn play_length(length: u8) -> (u32, u32) {
    let rules = Rules { length: Some(length), ..Rules::new(Game::Bulls) };
    let secrets: Vec<_> = secrets(rules, None).collect();
    let rounds = play_all(Game::Bulls, secrets.iter().map(String::as_str));
    let guesses = rounds.iter().map(|round| round.view().guesses());
    (guesses.clone().sum(), guesses.max().unwrap())
}

#[test]
fn four_digits_are_played_in_the_proven_least_total() {
    assert_eq!(play_length(4), (26_274, 7));
}

#[test]
fn one_digit_is_tried_in_turn() {
    assert_eq!(play_length(1), ((1..=10).sum(), 10));
}

#[test]
fn every_length_is_solved() {
    for (secret, start) in [
        ("80", "01"),
        ("905", "012"),
        ("4271", "4567"),
        ("918273", "019283"),
        ("0123457698", "0123456789"),
    ] {
        let round = finish(round(Game::Bulls, secret, &[start]), 8);
        assert_eq!(round.view().outcome(), Some(Outcome::Solved));
    }
}

#[test]
fn candidates_are_counted_exactly() {
    let count =
        |secret, guesses| candidates(round(Game::Bulls, secret, guesses).view(), None).count;
    assert_eq!([count("4271", &[]), count("9876543210", &[])], [5040, 3_628_800]);
    // With no digit in common, 6 · 5 · 4 · 3 are left; with one bull, 4 · 6 · 5 · 4.
    assert_eq!([count("4567", &["0123"]), count("0567", &["0123"; 3000])], [360, 480]);
}

fn code(length: usize) -> impl Strategy<Value = String> {
    let digits = Just(Vec::from_iter('0'..='9')).prop_shuffle();
    digits.prop_map(move |digits| digits[..length].iter().collect())
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn scores_are_those_of_the_rules((secret, guess) in (1..=10_usize).prop_flat_map(|n| (code(n), code(n)))) {
        let round = round(Game::Bulls, &secret, &[&guess]);
        let [Clue { guess: packed, exact, shared }] = &clues(round.view())[..] else { unreachable!() };
        prop_assert_eq!(packed.to_string(), guess);
        let answer = shared * (secret.len() as u8 + 1) + exact;
        prop_assert_eq!(packed.answer(Code::parse(&secret)), u16::from(answer));
    }

    #[test]
    fn advice_is_a_valid_guess_after_any_history(secret in code(2), guesses in prop::collection::vec(code(2), 2..9)) {
        let mut round = round(Game::Bulls, &secret, &[]);
        for guess in guesses {
            round.guess(&guess).ok();
        }
        let advice = advise(round.view());
        prop_assert_eq!(advice.candidates, candidates(round.view(), None));
        prop_assert!(round.view().outcome().is_some() || round.guess(&advice.guess).is_ok());
    }
}
