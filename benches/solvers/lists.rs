//! Plays from whole languages: those of Debian's word lists that are installed.

use std::collections::BTreeSet;
use std::fs;

use tableturn::game::{Accents, Game, Round, Rules, View};
use tableturn::lexicon::Lexicon;
use tableturn::solver;

use crate::baselines::likeliest_letter;
use crate::play::{Results, any_that_fits, play, print_lead};

/// Each file in `/usr/share/dict`, whose package is its name after a `w`, and the length at which
/// every word is played.
const LISTS: [(&str, u8); 4] = [("spanish", 5), ("french", 5), ("ngerman", 5), ("ukrainian", 4)];

/// The secrets that are played at the length with the most words, for the time of a move.
const TIMED: usize = 10;

const BASELINE_RUNS: u64 = 20;

pub fn run() {
    println!("{}", Results::HEADER);
    for (name, length) in LISTS {
        let Ok(text) = fs::read_to_string(format!("/usr/share/dict/{name}")) else {
            println!("{name} is not installed: the package is w{name}");
            continue;
        };
        let lexicon: Lexicon = text.lines().collect();
        println!("{name}: {} entries in {} kB", lexicon.len(), lexicon.bytes() / 1000);
        for game in [Game::Hangman, Game::Word, Game::Tiles] {
            // The baselines know nothing of accents.
            let mut rules = Rules::new(game);
            rules.accents = Accents::Strict;
            rules.off_dictionary();
            compare(rules, length, &lexicon);
        }
    }
}

fn compare(rules: Rules, length: u8, lexicon: &Lexicon) {
    let game = rules.game;
    let words = |length| {
        let rounds =
            lexicon.words(length..=length).iter().filter_map(|w| Round::new(rules, w).ok());
        Vec::from_iter(BTreeSet::from_iter(rounds.map(|round| round.secret().to_lowercase())))
    };
    let advise = |view: &View, _: &[&str]| solver::advise_in(view, lexicon).guess;

    let secrets = words(length);
    let baseline = match game {
        Game::Hangman => play(rules, &secrets, likeliest_letter),
        _ => any_that_fits(rules, &secrets, BASELINE_RUNS),
    };
    baseline.print(&format!("{game} {length}, baseline"));
    let solver = play(rules, &secrets, advise);
    solver.print(&format!("{game} {length}, solver"));
    print_lead(solver.mean(), baseline.mean());

    let lengths = game.min_length()..=game.max_length();
    let crowded = lengths.max_by_key(|&n| lexicon.words(n..=n).len()).unwrap_or(length);
    let secrets = words(crowded);
    let timed: Vec<_> = secrets.iter().step_by(secrets.len().div_ceil(TIMED)).cloned().collect();
    play(rules, &timed, advise).print(&format!("{game} {crowded}, solver"));
}
