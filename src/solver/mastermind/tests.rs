use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::field::parse;
use super::*;
use crate::game::mastermind::{correctly_placed, out_of_place};
use crate::game::{Game, Round, Rules};
use crate::solver::tests::{finish, play_all, round};
use crate::solver::{advise, candidates};

fn codes(length: usize) -> Vec<String> {
    Code::all(length).iter().map(Code::to_string).collect()
}

/// The total and the worst of the guesses over every secret.
fn record(length: usize) -> (u32, u32) {
    let rounds = play_all(Game::Mastermind, codes(length).iter().map(String::as_str));
    assert_eq!(rounds.len(), 6_usize.pow(length as u32));
    let guesses = rounds.iter().map(|round| round.view().guesses());
    (guesses.clone().sum(), guesses.max().unwrap())
}

#[test]
fn length_three_beats_knuth() {
    let (total, worst) = record(3);
    assert!(total < 874 && worst <= 5, "{total} guesses, at worst {worst}");
}

#[test]
fn length_four_is_optimal_for_a_worst_case_of_five() {
    assert_eq!(record(4), (5626, 5));
}

#[test]
fn the_books_of_five_and_six_are_followed() {
    for (secret, worst) in [("VBGYO", 6), ("RRRRR", 6), ("VBGYOR", 7), ("BBVVBB", 7)] {
        let mut round = round(Game::Mastermind, secret, &[]);
        for _ in 0..2 {
            let guess = book::guess(round.view()).expect(secret);
            assert_eq!(advise(round.view()).guess, guess);
            round.guess(guess).unwrap();
        }
        assert!(finish(round, worst).view().turns().any(|turn| turn.solved));
    }
}

#[test]
fn a_guess_from_outside_the_book_ends_it() {
    assert_eq!(book::guess(round(Game::Mastermind, "GOVG", &["VVVV"]).view()), None);
}

#[test]
fn long_codes_are_solved_within_twice_their_length() {
    for secret in ["VVVVVVV", "ROYGBVROY", "GVBYORRVOGBY"] {
        let round = finish(round(Game::Mastermind, secret, &[]), 2 * secret.len() as u32);
        assert!(round.view().turns().any(|turn| turn.solved));
    }
}

#[test]
fn long_codes_are_counted_exactly() {
    let count = |guesses| candidates(round(Game::Mastermind, "ROYGBVROYGBV", guesses).view(), None);
    assert_eq!(count(&[]), Candidates::exactly(6_u64.pow(12)));
    // Two of the twelve places are red, and the other ten are anything else.
    assert_eq!(count(&["RRRRRRRRRRRR"]), Candidates::exactly(66 * 5_u64.pow(10)));
}

/// From two to five codes of one length.
fn some_codes(longest: usize) -> impl Strategy<Value = Vec<String>> {
    let code = |length| vec(select(&COLOURS), length).prop_map(String::from_iter);
    (1..=longest).prop_flat_map(move |length| vec(code(length), 2..=5))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn fast_scoring_equals_the_rules(codes in some_codes(12)) {
        let (secret, guess) = (&codes[0], &codes[1]);
        prop_assert_eq!(&parse(guess).to_string(), guess);
        let (exact, misplaced) = (correctly_placed(secret, guess), out_of_place(secret, guess));
        let expected = 13 * (secret.len() as u8 - exact) + exact + misplaced;
        prop_assert_eq!(parse(guess).answer(parse(secret)).index(), usize::from(expected));
    }

    #[test]
    fn the_field_holds_just_the_codes_that_fit(codes in some_codes(5)) {
        let mut round = Round::new(Rules::new(Game::Mastermind), &codes[0]).unwrap();
        let mut fitting = Code::all(codes[0].len());
        for guess in codes.iter().filter(|&guess| *guess != codes[0]) {
            round.guess(guess).unwrap();
            let guess = parse(guess);
            let answer = guess.answer(parse(&codes[0]));
            fitting.retain(|&code| guess.answer(code) == answer);
        }
        let field = Field::new(round.view());
        let mut selected = field.select(0..field.count());
        selected.sort_by_cached_key(|code| code.colours().collect::<Vec<_>>());
        prop_assert_eq!(selected, fitting);
    }
}
