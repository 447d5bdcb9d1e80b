//! Tests of `tableturn solve`.

use std::process::{Command, Output};

fn solve(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tableturn")).arg("solve").args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = solve(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_games_in_the_docs_are_the_games_that_it_plays() {
    let docs = include_str!("../../docs/solvers.md");
    let examples: Vec<&str> = docs.split("$ tableturn solve ").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, rest) = example.split_once('\n').unwrap();
        let (expected, _) = rest.split_once("```").unwrap();
        assert_eq!(printed(&command.split(' ').collect::<Vec<_>>()), expected);
    }
}

#[test]
fn a_secret_may_be_typed_in_any_way_that_the_game_takes() {
    assert_eq!(printed(&["Mastermind", "g,", "o", "v", "g"]), printed(&["mastermind", "GOVG"]));
    assert!(printed(&["hangman", "Café", "crème"]).ends_with(" guesses: Café crème\n"));
}

#[test]
fn a_word_outside_the_dictionary_is_found() {
    let game = printed(&["word", "zqxjv"]);
    assert!(game.contains("none known") && game.contains("\nSolved in "), "{game}");
}

#[test]
fn a_lost_round_says_so() {
    assert!(printed(&["hangman", "zqxj"]).contains("\nLost after "));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        (["chess", "e4"], "the games are word, mastermind, hangman"),
        (["mastermind", "BJJJC"], "ROYGBV"),
        (["mastermind", "RRRRRRRRRRRRR"], "at most 12 letters"),
        (["word", ""], "at least 1 letter"),
        (["word", "кот"], "a to z"),
    ] {
        let output = solve(&arguments);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
    }
}

#[test]
fn the_program_prints_the_notices_of_its_word_lists() {
    let output = Command::new(env!("CARGO_BIN_EXE_tableturn")).arg("licences").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for notice in [
        include_str!("../../LICENSE"),
        include_str!("../../src/lexicon/english/LICENSE-SCOWL"),
        include_str!("../../src/lexicon/english/LICENSE-cuss"),
    ] {
        assert!(output.status.success() && text.contains(notice));
    }
}
