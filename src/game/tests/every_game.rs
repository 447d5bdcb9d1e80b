//! What holds for every game, a new one included.

use std::collections::HashMap;

use rand::rngs::StdRng;

use super::*;
use crate::words::lexicon::Lexicon;

/// Rounds of every game and several lengths, each with some random guesses and then the secret.
fn rounds() -> impl Iterator<Item = Round> {
    let mut rng = StdRng::seed_from_u64(7);
    let kinds = Game::ALL.iter().flat_map(|&game| [None, Some(4), Some(8)].map(|n| (game, n)));
    kinds.map(move |(game, length)| {
        let rules = Rules { length, ..Rules::new(game) };
        let mut round = Round::new(rules, &rules.draw(None, &mut rng).unwrap()).unwrap();
        while round.view().guesses() < 4 && round.view().outcome().is_none() {
            let guess = round.view().random_guess(&mut rng).unwrap();
            let foreseen = round.view().check(&guess);
            assert_eq!(round.guess(&guess).map(drop), foreseen);
            assert!(matches!(foreseen, Ok(()) | Err(Refusal::Repeat)), "{game} {guess}");
        }
        if round.view().outcome().is_none() {
            let secret = round.secret().to_owned();
            round.guess(&secret).unwrap();
        }
        round
    })
}

fn keys_of(turn: &Turn) -> HashMap<&'static str, String> {
    let mut keys = HashMap::new();
    turn.for_each_key(|key, value| assert_eq!(keys.insert(key, value.to_owned()), None));
    keys
}

/// The view that a bot makes from the keys of `start`, or of a later `watch`.
fn opening(view: &View) -> View {
    let length = view.length().to_string();
    let get =
        |key: &str| if key == "length" { Some(&*length) } else { view.board().map(Board::mask) };
    View::from_keys(view.rules(), get).unwrap()
}

#[test]
fn a_drawn_secret_is_fair_and_solves_its_round() {
    for round in rounds() {
        assert!(round.is_fair() && round.view().outcome() == Some(Outcome::Solved), "{round:?}");
        assert!(round.view().rules().length.is_none_or(|length| length == round.view().length()));
    }
}

#[test]
fn the_keys_that_a_bot_hears_make_the_same_view() {
    for round in rounds() {
        let mut view = opening(round.view());
        for keys in round.view().turns().map(keys_of) {
            view.push_keys(|key| keys.get(key).map(String::as_str)).unwrap();
        }
        assert_eq!(&view, round.view());
    }
}

#[test]
fn keys_that_are_not_the_next_turn_change_nothing() {
    for round in rounds() {
        let (mut view, first) = (opening(round.view()), round.view().turns().next().unwrap());
        let long = first.guess().repeat(11);
        for (key, wrong) in [("n", "2"), ("guess", &*long), ("guess", "?"), ("solved", "maybe")] {
            let mut keys = keys_of(first);
            keys.insert(key, wrong.to_owned());
            assert_eq!(view.push_keys(|key| keys.get(key).map(String::as_str)), None, "{keys:?}");
        }
        assert_eq!(view.guesses(), 0);
    }
    let no_mask = |key: &str| (key == "length").then_some("3");
    assert_eq!(View::from_keys(Rules::new(Game::Hangman), no_mask), None);
}

#[test]
fn every_game_has_its_words() {
    for round in rounds() {
        let game = round.view().rules().game;
        assert!(round.view().turns().all(|turn| turn.cells().len() == game.columns().len()));
        assert_eq!(game.name().to_uppercase().parse(), Ok(game));
    }
}

#[test]
fn a_list_gives_only_what_fits_the_game_and_the_length() {
    let list = Lexicon::from_iter(["ox", "sea otter", "Tejón"]);
    let drawn = |game, length| {
        let (rules, mut rng) = (Rules { length, ..Rules::new(game) }, StdRng::seed_from_u64(1));
        let drawn = (0..60).filter_map(|_| rules.draw(Some(&list), &mut rng));
        Vec::from_iter(drawn.collect::<std::collections::BTreeSet<_>>()).join(",")
    };
    assert_eq!(drawn(Game::Hangman, None), "Tejón,ox,sea otter");
    assert_eq!(drawn(Game::Word, None), "Tejón,ox");
    assert_eq!(drawn(Game::Tiles, None), "Tejón");
    assert_eq!([drawn(Game::Hangman, Some(9)), drawn(Game::Word, Some(9))], ["sea otter", ""]);
}

#[test]
fn added_words_are_drawn_beside_the_built_in_ones() {
    let added = Lexicon::from_iter(["zzzz"; 1000]);
    let rules = Rules { length: Some(4), ..Rules::new(Game::Hangman) };
    let mut rng = StdRng::seed_from_u64(1);
    let own = (0..100).filter(|_| rules.draw_with(&added, &mut rng).unwrap() == "zzzz").count();
    assert!((20..80).contains(&own), "{own}");
}

#[test]
fn a_duel_counts_misses_in_hangman_and_takes_only_dictionary_words() {
    let mut cat = round(Game::Hangman, "Cat");
    play(&mut cat, "z,c,a,t");
    assert_eq!((cat.view().cost(), cat.is_fair()), (1, true));
    let mut made_up = round(Game::Word, "zqx");
    made_up.guess("zqa").unwrap();
    made_up.guess("zqx").unwrap();
    assert_eq!((made_up.view().cost(), made_up.is_fair()), (2, false));
    let any = Rules { any: true, ..Rules::new(Game::Tiles) };
    assert!(!Round::new(any, "zqxjv").unwrap().is_fair());
}
