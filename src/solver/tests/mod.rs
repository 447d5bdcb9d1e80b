mod hints;
mod lists;

use proptest::collection::vec;
use proptest::prelude::*;

use super::games::contradicts;
use super::*;
use crate::game::{Accents, Game, Outcome, Round, Rules, View};
use crate::words::lexicon::{Dictionary, Lexicon};

pub(super) fn english() -> &'static Dictionary {
    Dictionary::of(Default::default())
}

pub(super) fn round(game: Game, secret: &str, guesses: &[&str]) -> Round {
    round_by(Rules::new(game), secret, guesses)
}

pub(super) fn round_by(rules: Rules, secret: &str, guesses: &[&str]) -> Round {
    let mut round = Round::new(rules, secret).unwrap();
    for guess in guesses {
        round.guess(guess).unwrap();
    }
    round
}

/// Follows the advice until the round is over, which must be within `most` more guesses.
pub(super) fn finish(mut round: Round, most: u32) -> Round {
    let limit = round.view().guesses() + most;
    while round.view().outcome().is_none() {
        assert!(round.view().guesses() < limit, "{} takes too long", round.secret());
        round.guess(&advise(round.view()).guess).unwrap();
    }
    round
}

fn solves(round: Round, most: u32) -> bool {
    finish(round, most).view().outcome() == Some(Outcome::Solved)
}

/// Plays each secret to the end, asking once for all the rounds that have the same view.
pub(super) fn play_all<'a>(game: Game, secrets: impl Iterator<Item = &'a str>) -> Vec<Round> {
    let (rounds, mut over) = (secrets.map(|secret| round(game, secret, &[])).collect(), Vec::new());
    super::play_all(rounds, |view, _| advise(view).guess, |round| over.push(round)).unwrap();
    over
}

fn count(game: Game, secret: &str, guesses: &[&str]) -> u64 {
    candidates(round(game, secret, guesses).view(), None).count
}

/// The earlier turn that rules guess `number` out.
fn ruled_out(view: &View, number: u32) -> Option<u32> {
    let turn = view.turns().find(|turn| turn.number == number)?;
    contradicts(&view.rewound(number - 1), turn.guess())
}

fn known(length: usize, fits: impl Fn(&[u8]) -> bool) -> u64 {
    let words = Lexicon::english().iter().map(str::as_bytes);
    words.filter(|word| word.len() == length && fits(word)).count() as u64
}

#[test]
fn words_are_found_in_and_out_of_the_dictionary() {
    let secrets = [("z", 26), ("house", 9), ("Café", 14), ("fireball", 12), ("zqxjv", 40)];
    for (secret, most) in secrets.into_iter().chain([("spicerack", 40), ("tableturnserver", 60)]) {
        assert!(solves(round(Game::Word, secret, &[]), most));
    }
}

#[test]
fn the_longest_word_is_found() {
    assert!(solves(round(Game::Word, "thequickbrownfoxjumpsoverthedogs", &[]), 100));
}

#[test]
fn an_offensive_word_is_guessed_only_as_the_secret() {
    let near_misses = [("shiq", "shiz"), ("bitcq", "bitcz"), ("fucq", "fucz"), ("shit", "shiz")];
    for (secret, near_miss) in near_misses {
        let round = finish(round(Game::Word, secret, &[near_miss]), 100);
        let mut wrong = round.view().turns().filter(|turn| !turn.solved).map(|turn| turn.guess());
        assert_eq!(wrong.find(|guess| english().is_unfit(guess)), None);
    }
}

#[test]
fn word_candidates_are_the_words_that_fit() {
    let fits = |word: &[u8]| (word[0] == b'c') != (word[1] == b'o') && word[2] != b'w';
    assert_eq!(count(Game::Word, "cat", &["çoß", "ßßw"]), known(3, fits));
    assert_eq!(count(Game::Word, "zqxjv", &["zqxjw"]), 0);
    assert_eq!(count(Game::Word, "zqxjv", &["zqxjv"]), 1);
}

#[test]
fn a_very_long_round_still_gets_good_advice() {
    let word = round(Game::Word, "zqx", &["zzz", "ééé", "aqa"].repeat(2000));
    assert!(solves(word, 40));
    let word = round(Game::Word, "cat", &["cow"; 6000]);
    assert!(candidates(word.view(), None).approx);
    assert!(solves(round(Game::Mastermind, "GOVG", &["RROO"; 6000]), 5));
}

#[test]
fn the_last_guess_allowed_is_one_that_can_win() {
    for &game in &[Game::Word, Game::Hangman] {
        let round = round_by(Rules { guesses: Some(1), ..Rules::new(game) }, "house", &[]);
        let guess = advise(round.view()).guess;
        assert!(guess.len() == 5 && english().knows(&guess), "{game}: {guess}");
    }
    let rules = Rules { guesses: Some(2), ..Rules::new(Game::Mastermind) };
    for secret in ["RRRO", "ROOO", "GOVG", "RORO", "VVVR"] {
        let mut round = round_by(rules, secret, &["RROO"]);
        round.guess(&advise(round.view()).guess).unwrap();
        assert_eq!(ruled_out(round.view(), 2), None, "{secret}");
    }
}

#[test]
fn hangman_solves_words_phrases_and_names() {
    for secret in ["alphabet", "Café", "yo-yo", "don’t give up", "a cat", "Capricorn", "tableturn"]
    {
        assert!(solves(round(Game::Hangman, secret, &[]), 26), "{secret}");
    }
}

#[test]
fn hangman_candidates_are_the_words_that_fit() {
    let fits = |word: &[u8]| {
        word[1] == b'a' && [word[0], word[2]].iter().all(|letter| !b"ae".contains(letter))
    };
    assert_eq!(count(Game::Hangman, "Cát", &["a", "é"]), known(3, fits));
    assert_eq!(count(Game::Hangman, "cat", &["a", "e", "bat"]), known(3, fits) - 1);
    assert_eq!(count(Game::Hangman, "cat-hat", &["a", "e"]), known(3, fits).pow(2));
    let long = round(Game::Hangman, "seven rather lengthy phrases written without spaces", &[]);
    assert!(candidates(long.view(), None).approx);
}

#[test]
fn hangman_hints_go_beyond_a_to_z() {
    let hint = advise(round(Game::Hangman, "кошка", &["к"]).view()).guess;
    assert!(hint.chars().all(|letter| ('а'..='я').contains(&letter)), "{hint}");
    let all_but_one = round(Game::Hangman, "abcdefghijklmnopqrstuvwxyzß", &[]);
    assert_eq!(finish(all_but_one, 40).view().board().unwrap().found().len(), 26);
}

#[test]
fn only_a_to_z_is_supported() {
    let strict = Rules { accents: Accents::Strict, ..Rules::new(Game::Word) };
    assert!(
        supports(&round(Game::Word, "Café", &[]), None)
            && supports(&round_by(strict, "cafe", &[]), None)
    );
    assert!(supports(&round(Game::Hangman, "yo-yo’s", &[]), None));
    assert!(supports(&round(Game::Mastermind, "roy", &[]), None));
    assert!(!supports(&round_by(strict, "café", &[]), None));
    assert!(!supports(&round(Game::Word, "straße", &[]), None));
    assert!(!supports(&round(Game::Hangman, "кот", &[]), None));
}

#[test]
fn a_contradiction_names_the_first_turn_that_rules_the_guess_out() {
    let contradictions = |game, secret, guesses: &[&str]| -> Vec<_> {
        let round = round(game, secret, guesses);
        (1..=guesses.len() as u32).map(|number| ruled_out(round.view(), number)).collect()
    };
    assert_eq!(
        contradictions(Game::Word, "cat", &["dog", "cow", "dig", "cut", "cut", "cát"]),
        [None, Some(1), Some(1), None, Some(4), None]
    );
    assert_eq!(
        contradictions(Game::Mastermind, "GOVG", &["RRRR", "OOOO", "OOVV", "ROYG", "GOVG"]),
        [None, None, Some(2), Some(1), None]
    );
    assert_eq!(
        contradictions(Game::Hangman, "Cát", &["a", "b", "bat", "dog", "hat", "z", "cat"]),
        [None, None, Some(2), Some(1), None, None, None]
    );
    let round = round(Game::Word, "cat", &["dog"]);
    assert_eq!([0, 2].map(|number| ruled_out(round.view(), number)), [None, None]);
}

#[test]
fn the_ladder_rises_by_the_solvers_misses() {
    let mut rounds = play_all(Game::Hangman, ladder(Default::default()).iter().copied());
    rounds.sort_by_key(|round| {
        ladder(Default::default()).iter().position(|&word| word == round.secret())
    });
    let misses: Vec<u8> =
        rounds.iter().map(|round| round.view().board().unwrap().misses()).collect();
    assert!(misses.is_sorted(), "run the `ladder` example again: {misses:?}");
    assert!(misses[0] == 0 && misses[misses.len() - 1] >= 10);

    let is_common =
        |word: &&str| english().secrets(Some(word.len() as u8)).iter().any(|w| w == *word);
    assert!(ladder(Default::default()).iter().all(is_common));
    assert!(
        !["cat", "doggy", "alphabet"].iter().any(|word| ladder(Default::default()).contains(word))
    );
}

/// A secret, and what a person might type at it.
fn history() -> impl Strategy<Value = (Game, String, Vec<String>)> {
    let of =
        |game, secret: &'static str, guess: &'static str| (Just(game), secret, vec(guess, 0..12));
    prop_oneof![
        of(Game::Mastermind, "[ROYGBV]{3}", "[ROYGBV]{3}"),
        of(Game::Word, "[a-eéßж]{3}", "[a-eÉßж]{3}"),
        of(Game::Hangman, "[a-eÉж한][a-e' ß-][a-eếकি]", "[a-hÉếжक한]|[a-e][a-e' -][a-e]"),
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn advice_is_a_valid_guess_after_any_history(
        (game, secret, guesses) in history(),
        strict: bool,
    ) {
        let accents = if strict { Accents::Strict } else { Accents::Ignored };
        let round = Round::new(Rules { accents, ..Rules::new(game) }, &secret);
        prop_assume!(round.is_ok());
        let mut round = round.unwrap();
        for guess in guesses {
            // A refused guess changes nothing.
            round.guess(&guess).ok();
        }
        let advice = advise(round.view());
        prop_assert_eq!(advice.candidates, candidates(round.view(), None));
        if round.view().outcome().is_none() {
            prop_assert!(round.guess(&advice.guess).is_ok(), "{advice:?}");
        }
    }
}
