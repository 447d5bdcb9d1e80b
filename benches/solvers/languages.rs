//! The games of words in each language that has built-in words, beside the baselines.

use tableturn::game::{Game, Language, Rules, View};
use tableturn::lexicon::Dictionary;

use crate::play::{Results, any_that_fits, play, print_lead};
use crate::{advise, baselines, words};

const BASELINE_RUNS: u64 = 10;

pub fn run() {
    println!("{}", Results::HEADER);
    for language in Dictionary::languages() {
        let rules = |game, length| {
            let mut rules = Rules::new(game);
            (rules.language, rules.length) = (language, length);
            rules
        };
        let dictionary = Dictionary::of(language);
        for (game, secrets) in [
            (Game::Tiles, words(dictionary.tiles().words(5..=5))),
            (Game::Word, words(dictionary.secrets(Some(5)))),
        ] {
            let baseline = any_that_fits(rules(game, Some(5)), &secrets, BASELINE_RUNS);
            baseline.print(&format!("{language} {game} 5, baseline"));
            let solver = play(rules(game, Some(5)), &secrets, advise);
            solver.print(&format!("{language} {game} 5, solver"));
            print_lead(solver.mean(), baseline.mean());
        }
        let (rules, secrets) = (rules(Game::Hangman, None), words(dictionary.secrets(None)));
        let likeliest = |view: &View, fitting: &[&str]| {
            let plain = Vec::from_iter(fitting.iter().map(|word| plain(word, language)));
            baselines::likeliest_letter(view, &Vec::from_iter(plain.iter().map(String::as_str)))
        };
        play(rules, &secrets, likeliest).print(&format!("{language} hangman, baseline"));
        play(rules, &secrets, advise).print(&format!("{language} hangman, solver"));
    }
}

/// A word in the letters of its language's alphabet, which are those that a guesser tries.
fn plain(word: &str, language: Language) -> String {
    use unicode_normalization::UnicodeNormalization;
    let own = |letter: char| match language.letters().contains(letter) {
        true => Some(letter),
        false => letter.nfd().next(),
    };
    word.replace('œ', "oe").chars().filter_map(own).collect()
}
