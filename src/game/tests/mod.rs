mod every_game;
mod scripts;
mod secrets;
mod slips;
mod tiles;

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::SeedableRng;

use super::mastermind::*;
use super::*;
use crate::seeded;

fn round(game: Game, secret: &str) -> Round {
    Round::new(Rules::new(game), secret).unwrap()
}

fn play(round: &mut Round, guesses: &str) -> Board {
    for guess in guesses.split(',') {
        round.guess(guess).unwrap();
    }
    round.view().board().unwrap().clone()
}

fn score(secret: &str, guess: &str) -> (u8, u8) {
    match round(Game::Mastermind, secret).guess(guess).unwrap().feedback {
        Feedback::Mastermind { exact, misplaced } => (exact, misplaced),
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn word_counts_letters_in_place() {
    let mut round = round(Game::Word, "fireball");
    assert_eq!(round.guess("factions").unwrap().feedback, Feedback::Word { exact: 1 });
    assert_eq!(round.guess(" FaceBook ").unwrap().feedback, Feedback::Word { exact: 3 });
    assert_eq!(round.guess("fire"), Err(Refusal::TooShort(Bound::Exactly(8))));
    assert_eq!(round.guess("fireballs"), Err(Refusal::TooLong(Bound::Exactly(8))));
    assert_eq!(round.guess("fire all"), Err(Refusal::BadLetters(Game::Word)));
    assert!(round.guess("fireball").unwrap().solved);
    assert_eq!((round.view().guesses(), round.view().outcome()), (3, Some(Outcome::Solved)));
    assert_eq!(round.guess("fireball"), Err(Refusal::Over));
}

#[test]
fn word_takes_any_script_and_spelling() {
    for (secret, guess) in
        [("Café", "CAFE"), ("cafe\u{301}", "café"), ("ΟΔΟΣ", "οδός"), ("straße", "STRAẞE")]
    {
        assert!(round(Game::Word, secret).guess(guess).unwrap().solved, "{secret}");
    }
    let strict = Rules { accents: Accents::Strict, ..Rules::new(Game::Word) };
    let mut round = Round::new(strict, "año").unwrap();
    assert_eq!(round.guess("ano").unwrap().feedback, Feedback::Word { exact: 2 });
}

#[test]
fn secrets_have_limits() {
    for game in [Game::Word, Game::Mastermind, Game::Hangman] {
        let (rules, max) = (Rules::new(game), game.max_length());
        assert!(Round::new(rules, &"r".repeat(max.into())).is_ok());
        let long = "r".repeat(usize::from(max) + 1);
        assert_eq!(Round::new(rules, &long), Err(Refusal::TooLong(Bound::AtMost(max))));
        assert_eq!(Round::new(rules, " "), Err(Refusal::TooShort(Bound::AtLeast(1))));
        assert_eq!(Round::new(rules, "--"), Err(Refusal::BadLetters(game)));
        let five = Rules { length: Some(5), ..rules };
        assert_eq!(Round::new(five, "roy"), Err(Refusal::TooShort(Bound::Exactly(5))));
    }
}

#[test]
fn a_repeated_guess_counts_until_the_guesses_run_out() {
    for game in [Game::Word, Game::Mastermind] {
        let mut round =
            Round::new(Rules { guesses: Some(200), ..Rules::new(game) }, "roy").unwrap();
        while round.view().outcome().is_none() {
            round.guess("rrr").unwrap();
        }
        let view = round.view();
        assert_eq!(view.outcome(), Some(Outcome::Lost));
        assert!(view.turns().map(|turn| turn.number).eq(1..=200));
        assert!(view.clone().into_turns().eq(view.turns().cloned()));
        assert_eq!(view.rewound(70).guesses(), 70);
    }
}

#[test]
fn mastermind_scores_and_refuses() {
    assert_eq!(score("GOVG", "VVOG"), (1, 2));
    assert_eq!(score("ROYG", "r, r, o, o"), (1, 1));
    assert_eq!(score("ROYG", "RRRR"), (1, 0));
    let refusal = |guess| round(Game::Mastermind, "ROYGB").guess(guess).unwrap_err().to_string();
    assert_eq!(refusal("ROY"), "That is too short: it must be exactly 5 letters.");
    assert_eq!(refusal("ROYGBV"), "That is too long: it must be exactly 5 letters.");
    assert!(refusal("BJJJC").starts_with("Use only the letters ROYGBV"));
}

#[test]
fn mastermind_is_built_from_five_functions() {
    assert_eq!(correctly_placed("GOVG", "VVOG"), 1);
    assert_eq!(keep_letters("VVOG", "GOVG").collect::<String>(), "VVO");
    assert_eq!(occurrences('V', "VVO".chars()), 2);
    assert_eq!(out_of_place("GOVG", "VVOG"), 2);
    let code = generate_code(240, &COLOURS, &mut rand::rngs::StdRng::seed_from_u64(1));
    assert_eq!(code.len(), 240);
    assert!(COLOURS.iter().all(|&colour| (20..60).contains(&occurrences(colour, code.chars()))));
}

#[test]
fn mastermind_splits_the_codes_as_published() {
    let classes = |guess| {
        let mut classes = BTreeMap::new();
        for index in 0..1296 {
            let code: String =
                [1, 6, 36, 216].iter().map(|unit| COLOURS[index / unit % 6]).collect();
            *classes.entry(score(&code, guess)).or_insert(0) += 1;
        }
        classes
    };
    #[rustfmt::skip]
    let published = [
        ((0, 0), 256), ((0, 1), 256), ((0, 2), 96), ((0, 3), 16), ((0, 4), 1), ((1, 0), 256),
        ((1, 1), 208), ((1, 2), 36), ((2, 0), 114), ((2, 1), 32), ((2, 2), 4), ((3, 0), 20),
        ((4, 0), 1),
    ];
    assert_eq!(classes("RROO"), BTreeMap::from(published));
    let largest = ["RRRR", "RRRO", "RROO", "RROY", "ROYG"].map(|g| classes(g).into_values().max());
    assert_eq!(largest, [625, 317, 256, 276, 312].map(Some));
}

#[test]
fn hangman_shows_letters_as_the_setter_spelled_them() {
    let after = |secret, guesses| play(&mut round(Game::Hangman, secret), guesses);
    assert_eq!(after("phone", "n").mask(), "___n_");
    assert_eq!(after("Capricorn", "c").mask(), "C____c___");
    assert_eq!(after("cafe\u{301}", "e").mask(), "___é");
    let board = after("phone", "N,z,p,a");
    assert_eq!((board.found(), board.missed(), board.left()), ("np", "za", 9));
}

#[test]
fn hangman_shows_separators_from_the_start() {
    let mut yoyo = round(Game::Hangman, "yo-yo");
    assert_eq!((yoyo.view().board().unwrap().mask(), yoyo.view().length()), ("__-__", 5));
    play(&mut yoyo, "y,o");
    assert_eq!(yoyo.view().outcome(), Some(Outcome::Solved));
    assert!(round(Game::Hangman, "it’s on").guess("IT'S ON").unwrap().solved);
}

#[test]
fn hangman_refusals_are_free() {
    let mut cat = round(Game::Hangman, "cat");
    assert_eq!(play(&mut cat, "z,dog,a").misses(), 2);
    for repeat in ["Z", "dog", "á"] {
        assert_eq!(cat.guess(repeat), Err(Refusal::Repeat));
    }
    for sign in ["7", "-", "c4t"] {
        assert_eq!(cat.guess(sign), Err(Refusal::BadLetters(Game::Hangman)));
    }
    assert_eq!(cat.guess("ca"), Err(Refusal::OneLetter(3)));
    let board = play(&mut cat, "cat");
    assert_eq!((board.mask(), board.missed(), board.misses()), ("cat", "z", 2));
    assert_eq!(cat.view().guesses(), 4);
}

#[test]
fn the_figure_grows_until_the_table_is_flipped() {
    let figures = |lenient| {
        let mut round = Round::new(Rules { lenient, ..Rules::new(Game::Hangman) }, "z").unwrap();
        let mut letters = 'a'..='y';
        let mut figures = Vec::new();
        while round.view().outcome().is_none() {
            figures.push(play(&mut round, &letters.next().unwrap().to_string()).figure());
        }
        assert_eq!(round.view().outcome(), Some(Outcome::Lost));
        figures
    };
    let whole = "(╯ರ ~ ರ）╯︵ ┻━┻";
    let ends = whole.char_indices().filter(|(_, c)| *c != ' ').map(|(at, c)| at + c.len_utf8());
    assert_eq!(figures(false), ends.map(|end| &whole[..end]).collect::<Vec<_>>());
    assert_eq!(
        figures(true).join("|"),
        "┳|┳━|┳━┳|(┳━┳|(ರ┳━┳|(ರ ~┳━┳|(ರ ~ ರ┳━┳|(ರ ~ ರ）┳━┳|(╯ರ ~ ರ）┳━┳|(╯ರ ~ ರ）╯┳━┳|\
         (╯ರ ~ ರ）╯︵ ┳━┳|(╯ರ ~ ರ）╯︵ ┻━┳|(╯ರ ~ ರ）╯︵ ┻━┻"
    );
}

#[test]
fn debug_output_leaves_the_secret_out() {
    assert!(!format!("{:?}", round(Game::Word, "fireball")).contains("fireball"));
}

fn code() -> impl Strategy<Value = Vec<char>> {
    prop::collection::vec(prop::sample::select(&COLOURS[..]), 12)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scoring_is_symmetric_and_agrees_with_crossing_out(a in code(), b in code(), n in 1..=12_usize) {
        let (mut unused, mut offered): (Vec<char>, Vec<char>) =
            a[..n].iter().zip(&b).filter(|(a, b)| a != b).unzip();
        let exact = n - unused.len();
        offered.retain(|c| unused.iter().position(|u| u == c).map(|at| unused.remove(at)).is_some());
        let (a, b) = (String::from_iter(&a[..n]), String::from_iter(&b[..n]));
        prop_assert_eq!(score(&a, &b), (exact as u8, offered.len() as u8));
        prop_assert_eq!(score(&a, &b), score(&b, &a));
    }

    #[test]
    fn a_refused_move_changes_nothing(
        game in prop::sample::select(Game::ALL),
        guesses in prop::collection::vec("[royRéж7 ,'\u{301}-]{0,5}|[0-9]{4}|[roy]{4}|rose", 0..40),
    ) {
        let rules = Rules { length: Some(4), ..Rules::new(game) };
        let secret = rules.draw(None, &mut rand::rngs::StdRng::seed_from_u64(1)).unwrap();
        let mut round = Round::new(rules, &secret).unwrap();
        for guess in guesses {
            let before = round.clone();
            match round.guess(&guess) {
                Ok(turn) => prop_assert_eq!(turn.number, before.view().guesses() + 1),
                Err(_) => prop_assert_eq!(&round, &before),
            }
        }
    }
}
