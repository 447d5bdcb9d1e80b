use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::game::{Game, Round, Rules, Secrets, order};
use crate::words::lexicon::Lexicon;

fn listed(game: Game, entries: &[&str]) -> Secrets {
    Rules::new(game).secrets(Some(&Lexicon::from_iter(entries)))
}

/// Teachers rely on these between releases. If this fails, mend the code and not the test.
#[test]
fn a_seed_gives_what_it_always_gave() {
    let deal = |game, count| Rules::new(game).secrets(None).deal(count, "week3");
    assert_eq!(
        deal(Game::Mastermind, 10),
        ["OOVY", "OBBB", "VYGV", "GRGO", "GVBV", "RYGB", "GOOB", "RBRO", "RROO", "BYYO"]
    );
    assert_eq!(deal(Game::Bulls, 4), ["5128", "4361", "5674", "7518"]);
    let words = listed(Game::Word, &["otter", "February", "badger"]);
    assert_eq!(
        words.deal(7, "week3"),
        ["otter", "February", "badger", "February", "otter", "badger", "February"]
    );
    assert_eq!(order(10, "week3"), [1, 9, 8, 2, 7, 5, 3, 4, 6, 0]);
}

#[test]
fn the_secrets_are_different_and_valid_and_hold_all_that_is_drawn() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for &game in Game::ALL {
        for length in [None, Some(5)] {
            let rules = Rules { length, ..Rules::new(game) };
            let secrets = rules.secrets(None);
            let all: HashSet<String> = secrets.iter().map(|word| word.to_lowercase()).collect();
            assert_eq!((all.len(), secrets.nth(all.len())), (secrets.len(), None), "{game}");
            assert!(all.iter().all(|secret| Round::new(rules, secret).is_ok()), "{game}");
            for _ in 0..200 {
                assert!(all.contains(&rules.draw(None, &mut rng).unwrap().to_lowercase()));
            }
        }
    }
}

#[test]
fn billions_of_codes_are_dealt_from_without_being_listed() {
    let codes = Rules { length: Some(12), ..Rules::new(Game::Mastermind) }.secrets(None);
    assert_eq!(codes.len(), 6_usize.pow(12));
    assert_eq!(codes.nth(codes.len() - 1).unwrap(), "V".repeat(12));
    assert_eq!(codes.deal(100, "x")[..10], codes.deal(10, "x"));
}

#[test]
fn no_secret_comes_twice_while_others_are_left() {
    let codes = Rules { length: Some(2), ..Rules::new(Game::Bulls) }.secrets(None);
    let dealt = codes.deal(200, "x");
    let different = dealt.chunks(90).map(|pass| HashSet::<&String>::from_iter(pass).len());
    assert_eq!(Vec::from_iter(different), [90, 90, 20]);
    assert_ne!(dealt, codes.deal(200, "y"));
}

#[test]
fn a_list_gives_the_entries_that_the_game_takes_in_whatever_order_they_came() {
    let mut entries = ["zzyzx", "ice cream", "February", "govg", "GOVG", "0123", "0012", "ox"];
    for _ in 0..2 {
        let all = |game| Vec::from_iter(listed(game, &entries).iter());
        assert_eq!(all(Game::Tiles), ["February", "GOVG", "zzyzx"]);
        assert_eq!(all(Game::Hangman), ["February", "GOVG", "ice cream", "ox", "zzyzx"]);
        assert_eq!(all(Game::Mastermind), ["GOVG"]);
        assert_eq!(all(Game::Bulls), ["0123"]);
        entries.reverse();
    }
    assert!(listed(Game::Bulls, &["otter"]).deal(3, "x").is_empty());
    assert!(order(0, "x").is_empty());
}
