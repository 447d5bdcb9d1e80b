use proptest::prelude::*;

use super::*;
use crate::game::{Game, Outcome, Round, Rules};
use crate::solver::tests::{finish, round_by};
use crate::solver::{Style, advise, advise_in, candidates, hint, play_all, ponder, review};

use crate::solver::tests::english;

const TILES: Rules = Rules::new(Game::Tiles);
const ANY: Rules = Rules { any: true, ..TILES };

/// The total of guesses and the secrets lost, when each of a list's common words is played.
fn play_list(rules: Rules, lexicon: &Lexicon) -> (u32, usize) {
    let rounds = lexicon.words(..).iter().map(|secret| round_by(rules, secret, &[])).collect();
    let guess = |view: &View, _: &[Round]| match view.guesses() {
        0 => ponder(view, Some(lexicon), |_| ()).guess,
        _ => advise_in(view, lexicon).guess,
    };
    let (mut total, mut lost) = (0, 0);
    let count = |round: Round| {
        total += round.view().guesses();
        lost += usize::from(round.view().outcome() == Some(Outcome::Lost));
    };
    play_all(rounds, guess, count).unwrap();
    (total, lost)
}

/// The least total over some secrets, by trying every guess at every step by the real rules.
fn optimum(rounds: &[Round], guesses: &[&str]) -> u32 {
    let after = |guess: &&str| {
        let mut open = rounds.to_vec();
        open.iter_mut().try_for_each(|round| round.guess(guess).map(drop)).ok()?;
        open.retain(|round| round.view().outcome().is_none());
        let mut total = rounds.len() as u32;
        while let Some(view) = open.first().map(|round| round.view().clone()) {
            let class: Vec<_> = open.extract_if(.., |round| *round.view() == view).collect();
            total += (class.len() < rounds.len()).then(|| optimum(&class, guesses))?;
        }
        Some(total)
    };
    if rounds.len() <= 2 {
        2 * rounds.len() as u32 - 1
    } else {
        guesses.iter().filter_map(after).min().unwrap()
    }
}

#[test]
fn common_rare_and_obscure_secrets_are_found() {
    for (secret, hard) in [("crane", false), ("fuzzy", true), ("otters", false), ("aahed", true)] {
        let round = finish(round_by(Rules { hard, ..TILES }, secret, &[]), 6);
        assert_eq!(round.view().outcome(), Some(Outcome::Solved), "{secret}");
    }
}

#[test]
fn every_length_has_an_opening_that_is_fit_to_say() {
    for length in Game::Tiles.min_length()..=Game::Tiles.max_length() {
        for hard in [false, true] {
            let round = round_by(Rules { hard, ..ANY }, &"a".repeat(length.into()), &[]);
            let guess = opening(Question::new(round.view(), None)).unwrap();
            assert!(english().knows(guess) && !english().is_unfit(guess), "{guess}");
        }
    }
}

#[test]
fn a_word_that_is_unfit_is_said_only_as_the_secret() {
    for (secret, start) in
        [("moron", "boron"), ("bawdy", "bandy"), ("aahed", "ashed"), ("bitch", "ditch")]
    {
        let round = finish(round_by(Rules { guesses: None, ..TILES }, secret, &[start]), 9);
        let mut wrong = round.view().turns().filter(|turn| !turn.solved).map(|turn| turn.guess());
        assert_eq!(wrong.find(|guess| english().tiles().find(guess).is_none()), None, "{secret}");
        assert_eq!(round.view().outcome(), Some(Outcome::Solved), "{secret}");
    }
}

#[test]
fn candidates_are_the_words_that_fit() {
    let fits = |word: &&str| word.len() == 5 && word.ends_with("ight") && !word.starts_with('l');
    let round = round_by(TILES, "might", &["light"]);
    assert_eq!(
        candidates(round.view(), None).count,
        english().tiles().iter().filter(fits).count() as u64
    );
}

#[test]
fn a_trap_is_left_by_a_probe_and_in_hard_mode_never_entered() {
    let traps = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "vatch"];
    let lexicon = Lexicon::with_rare(traps, ["blimp", "whelp"]);
    let round = round_by(ANY, "watch", &["batch"]);
    assert!(hint(round.view(), Some(&lexicon), Style::Words).probe);
    assert_eq!(play_list(Rules { hard: true, ..ANY }, &lexicon).1, 0);
    assert_eq!(play_list(Rules { hard: true, ..ANY }, &traps.into_iter().collect()).1, 2);
}

#[test]
fn a_search_in_hard_mode_plans_only_with_the_guesses_that_will_be_allowed() {
    // Each probe tests some of the eight, and either locks the other out by the place of its `a`.
    let words = ["aaab", "aaac", "aaad", "aaae", "aaaf", "aaag", "aaah", "aaai", "abcz", "deaz"];
    let spelled = words.map(|word| Vec::from_iter(word.bytes().map(Letter::from)));
    let spelled = spelled.each_ref().map(Vec::as_slice);
    let totals = [false, true].map(|hard| {
        let rounds =
            words.map(|secret| round_by(Rules { hard, guesses: None, ..ANY }, secret, &[]));
        let (_, total) = choice::best(&spelled[..8], &spelled, Limits { left: 9, hard });
        assert_eq!(total, optimum(&rounds[..8], &words));
        total
    });
    assert!(totals[0] < totals[1], "{totals:?}");
}

#[test]
fn a_players_own_probe_is_no_mistake_if_it_taught_something() {
    let round = round_by(TILES, "might", &["light", "frown", "frown"]);
    let row = |number| review(round.view(), number, None, Style::Words).unwrap();
    assert_eq!((row(2).probe, row(2).contradicts), (true, Some(1)));
    assert_eq!((row(3).probe, row(3).contradicts), (false, Some(1)));
}

#[test]
fn the_last_guess_is_one_that_can_win() {
    let round = round_by(Rules { guesses: Some(2), ..TILES }, "might", &["light"]);
    assert!(advise(round.view()).guess.ends_with("ight"));
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn no_secret_of_five_letters_is_lost() {
    for hard in [false, true] {
        let secrets = english().tiles().words(5..=5).iter();
        let rounds = secrets.map(|secret| round_by(Rules { hard, ..TILES }, secret, &[])).collect();
        let won = |round: Round| assert_eq!(round.view().outcome(), Some(Outcome::Solved));
        play_all(rounds, |view, _| advise(view).guess, won).unwrap();
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 48, ..crate::seeded() })]

    #[test]
    fn marks_and_demands_are_those_of_the_rules(
        words in (4..=8_usize).prop_flat_map(|n| prop::collection::vec(prop::collection::vec(0..3_u16, n), 40)),
    ) {
        let text = |word: &[Letter]| String::from_iter(word.iter().map(|&l| char::from(b'a' + l as u8)));
        let words: Vec<&[Letter]> = words.iter().map(Vec::as_slice).collect();
        let table = marks::table(&words[..1], &words);
        for (number, guess) in words.iter().enumerate() {
            let round = round_by(Rules { hard: true, ..ANY }, &text(words[0]), &[&text(guess)]);
            let turn = round.view().turns().next().unwrap();
            let Feedback::Tiles { marks } = turn.feedback else { unreachable!() };
            let answer = Clue::new(Vec::new(), marks.iter()).answer;
            prop_assert_eq!([table.row(0)[number], marks::answer(guess, words[0])], [answer; 2]);
            for next in words.iter().filter(|_| !turn.solved).take(8) {
                prop_assert_eq!(Demands::new(guess, answer).allow(next), round.view().check(&text(next)).is_ok());
            }
        }
    }

    #[test]
    fn a_small_list_is_played_at_its_optimum(
        words in prop::collection::btree_set("[a-f][a-c]a[ab]", 9..12),
        hard: bool,
    ) {
        let (words, rules) = (Vec::from_iter(words.iter().map(String::as_str)), Rules { hard, guesses: None, ..ANY });
        let rounds: Vec<_> = words[3..].iter().map(|secret| round_by(rules, secret, &[])).collect();
        let (total, _) = play_list(rules, &Lexicon::with_rare(&words[3..], &words[..3]));
        prop_assert_eq!(total, optimum(&rounds, &words));
    }

    #[test]
    fn a_secret_in_no_list_is_spelled_out(secret in "[a-z]{4,8}|[xyz]{4,8}", hard: bool) {
        let (lexicon, rules) = (Lexicon::from_iter(["otter", "badger"]), Rules { hard, guesses: Some(30), ..ANY });
        let mut round = round_by(rules, &secret, &[]);
        while round.view().outcome().is_none() {
            round.guess(&advise_in(round.view(), &lexicon).guess).unwrap();
        }
        prop_assert_eq!(round.view().outcome(), Some(Outcome::Solved));
    }

    #[test]
    fn advice_is_a_valid_guess_whatever_the_letters(
        secret in "[a-cß한]{4}",
        guesses in prop::collection::vec("[a-cß한]{4}", 0..5),
        hard: bool,
    ) {
        let mut round = round_by(Rules { hard, ..ANY }, &secret, &[]);
        for guess in guesses {
            round.guess(&guess).ok();
        }
        let advice = advise_in(round.view(), &Lexicon::from_iter(["abba", "кошка"]));
        prop_assert!(round.view().outcome().is_some() || round.guess(&advice.guess).is_ok());
    }
}

#[test]
#[ignore = "slow unless optimised"]
fn no_secret_of_five_letters_is_lost_in_any_language() {
    for language in crate::words::lexicon::Dictionary::languages() {
        let rules = Rules { language, ..Rules::new(Game::Tiles) };
        let rounds =
            crate::solver::secrets(rules, None).map(|word| Round::new(rules, &word).unwrap());
        let check = |round: Round| {
            assert!(round.view().turns().any(|turn| turn.solved), "{}", round.secret());
        };
        crate::solver::play_all(rounds.collect(), |view, _| advise(view).guess, check).unwrap();
    }
}
