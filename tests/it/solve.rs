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
        (["mastermind", "RRRRRRRRRRRRR"], "at most 12 pegs"),
        (["word", ""], "at least 1 letter"),
        (["word", "кот"], "a to z"),
    ] {
        assert_refused(&arguments, cause);
    }
}

#[test]
fn the_program_prints_the_notices_of_its_word_lists() {
    let output = Command::new(env!("CARGO_BIN_EXE_tableturn")).arg("licences").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for notice in [
        include_str!("../../LICENSE"),
        include_str!("../../words/en/LICENSE-SCOWL"),
        include_str!("../../words/en/LICENSE-cuss"),
    ] {
        assert!(output.status.success() && text.contains(notice));
    }
}

/// The number on the line of a summary that begins with a name.
fn figure(summary: &str, name: &str) -> String {
    let line = summary.lines().find_map(|line| line.strip_prefix(name));
    line.unwrap_or_else(|| panic!("no {name} in {summary}")).trim().to_owned()
}

fn file(dir: &tempfile::TempDir, name: &str, content: impl AsRef<[u8]>) -> String {
    let path = dir.path().join(name);
    std::fs::write(&path, content).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn all_secrets_are_played_and_summed_up() {
    let summary = printed(&["mastermind", "--all", "--length", "3"]);
    let figures = ["secrets", "total", "mean", "worst", "lost"].map(|name| figure(&summary, name));
    assert_eq!(figures, ["216", "854", "3.9537", "5", "0"]);
    let bars = summary.lines().filter(|line| line.ends_with('#'));
    let counts = bars.map(|bar| bar.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap());
    assert_eq!(counts.sum::<u32>(), 216);
}

#[test]
fn the_json_lines_are_one_decision_tree_over_the_files() {
    let dir = tempfile::tempdir().unwrap();
    let secrets = "\u{feff}Batch\r\ncatch\r\nhatch\r\n\r\nlatch\r\nmatch\r\npatch\r\nCATCH\r\nr2d2x\r\nowls\r\n";
    let (secrets, guesses) = (file(&dir, "secrets", secrets), file(&dir, "guesses", "blmph\n"));
    let output = solve(&["tiles", "--all", "--secrets", &secrets, "--guesses", &guesses, "--json"]);
    let (lines, summary) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    let line =
        |secret| format!("{{\"secret\":\"{secret}\",\"guesses\":[\"blmph\",\"{secret}\"]}}\n");
    for secret in ["batch", "latch", "match", "patch"] {
        assert!(lines.contains(&line(secret)), "{lines}");
    }
    assert_eq!((lines.lines().count(), &*figure(&summary, "total")), (6, "13"));
    assert!(summary.contains("left out 1 of its lines, first line 9"), "{summary}");

    let hard = solve(&[
        "tiles",
        "--all",
        "--secrets",
        &file(&dir, "trap", "batch\ncatch\nhatch"),
        "--hard",
    ]);
    assert_eq!(figure(&String::from_utf8(hard.stdout).unwrap(), "worst"), "3");
}

#[test]
fn hangman_is_measured_on_any_alphabet_and_counts_its_misses() {
    let dir = tempfile::tempdir().unwrap();
    let summary =
        printed(&["hangman", "--all", "--secrets", &file(&dir, "ru", "кот\nдом\nя и ты\n")]);
    assert_eq!(
        [figure(&summary, "secrets"), figure(&summary, "misses")],
        ["3", "1, or 0.3333 a round"]
    );
}

#[test]
fn a_measurement_that_cannot_be_made_says_why() {
    let dir = tempfile::tempdir().unwrap();
    let (latin, digits) = (file(&dir, "latin", b"a\xf1o\n"), file(&dir, "digits", "123\n"));
    for (arguments, cause) in [
        (&["word", "--all", "--secrets", "no-such-file"][..], "cannot read no-such-file"),
        (&["word", "--all", "--secrets", &latin], "UTF-8"),
        (&["word", "--all", "--secrets", &digits], "has nothing for word; line 1"),
        (&["word", "--all", "--secrets", &file(&dir, "empty", "\n")], "is empty"),
        (&["word", "--all", "--length", "30"], "no secret has that length"),
        (&["tiles", "--all", "--length", "3"], "--length is 4 to 8"),
        (&["mastermind", "--all", "--length", "12"], "over 500000 secrets"),
        (&["mastermind", "--all", "--guesses", &digits], "no words to guess from"),
        (&["word", "--all", "--hard"], "only tiles"),
        (&["word", "cat", "--json"], "--json"),
    ] {
        assert_refused(arguments, cause);
    }
}

fn assert_refused(arguments: &[&str], cause: &str) {
    let output = solve(arguments);
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    // After a wrong flag, whose status is 2, the usage follows.
    let is_brief = error.lines().count() == 1 || output.status.code() == Some(2);
    assert!(is_brief && error.lines().next().unwrap().contains(cause), "{error}");
}
