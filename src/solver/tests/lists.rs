//! Play from other lists than the built-in one.

use super::*;

const LISTS: [&str; 7] = [
    "привет,ёлка,кошка,мышка,Москва,пушка,чайка,по-моему",
    "año,ano,Niño,cañón,oso polar,oso-panda,canon",
    "Straße,schön,schon,Größe,Essen,essen,cœur",
    "οδός,λόγος,νόμος,Τόπος",
    "किताब,कमल,बादल,कलम,महान्",
    "한국,학교,하늘,한글",
    "ねこ,いぬ,ネズミ,cat,猫",
];

/// Follows the advice from a list, which the rules must take, and gives the guesses.
fn play_in(mut round: Round, lexicon: &Lexicon) -> Vec<String> {
    assert!(supports(&round, Some(lexicon)), "{}", round.secret());
    while round.view().outcome().is_none() {
        let advice = advise_in(round.view(), lexicon);
        assert_eq!(advice.candidates, candidates(round.view(), Some(lexicon)));
        assert!(round.guess(&advice.guess).is_ok(), "{advice:?} for {}", round.secret());
        assert!(round.view().guesses() < 150, "{} takes too long", round.secret());
    }
    assert_eq!(round.view().outcome(), Some(Outcome::Solved), "{}", round.secret());
    round.view().turns().map(|turn| turn.guess().to_owned()).collect()
}

#[test]
fn every_entry_of_a_list_is_found_in_a_few_guesses() {
    for list in LISTS {
        let lexicon: Lexicon = list.split(',').collect();
        for &game in Game::ALL.iter().filter(|game| game.uses_words()) {
            for accents in [Accents::Ignored, Accents::Strict] {
                let mut rules = Rules { accents, ..Rules::new(game) };
                rules.off_dictionary();
                for round in lexicon.iter().filter_map(|secret| Round::new(rules, secret).ok()) {
                    let guesses = play_in(round, &lexicon);
                    assert!(
                        guesses.len() <= if game == Game::Hangman { 7 } else { 4 },
                        "{game}: {guesses:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_secret_outside_the_list_is_spelled_in_its_alphabet() {
    let lexicon: Lexicon = LISTS[0].split(',').collect();
    for (game, secret) in [(Game::Word, "щука"), (Game::Hangman, "пушка мышка")] {
        let guesses = play_in(round(game, secret, &[]), &lexicon).concat();
        assert!(guesses.chars().all(|c| ('а'..='ё').contains(&c)), "{guesses}");
        assert!(!supports(&round(game, "pike", &[]), Some(&lexicon)));
    }
    play_in(round(Game::Word, "कबम", &[]), &LISTS[4].split(',').collect());
    play_in(round(Game::Word, "quiz", &[]), &Lexicon::default());
}

#[test]
fn spellings_that_the_rules_take_for_one_are_one_candidate() {
    let lexicon: Lexicon = LISTS[1].split(',').collect();
    let count = |accents, secret| {
        let round = round_by(Rules { accents, ..Rules::new(Game::Hangman) }, secret, &[]);
        candidates(round.view(), Some(&lexicon)).count
    };
    assert_eq!((count(Accents::Ignored, "año"), count(Accents::Strict, "año")), (1, 2));
    assert_eq!(count(Accents::Ignored, "oso polar"), 1);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn advice_from_any_list_is_a_valid_guess(
        (game, secret, guesses) in history(),
        entries in vec("[a-cÉжक्িㅎ한ᅡœ1 '-]{1,4}", 0..12),
    ) {
        let Ok(mut round) = Round::new(Rules::new(game), &secret) else { return Ok(()) };
        for guess in guesses { round.guess(&guess).ok(); }
        let advice = advise_in(round.view(), &entries.iter().collect());
        if round.view().outcome().is_none() {
            prop_assert!(round.guess(&advice.guess).is_ok(), "{advice:?}");
        }
    }
}

#[test]
fn a_hint_is_spelled_as_the_list_has_it() {
    for (game, entry) in
        [(Game::Hangman, "New York"), (Game::Word, "Paris"), (Game::Tiles, "Paris")]
    {
        let lexicon = Lexicon::from_iter([entry]);
        let mut round = Round::new(Rules { any: true, ..Rules::new(game) }, entry).unwrap();
        assert_eq!(hint(round.view(), Some(&lexicon), Style::Words).guess, entry);
        round.guess(entry).unwrap();
        let row = review(round.view(), 1, Some(&lexicon), Style::Words).unwrap();
        assert_eq!(row.best, row.turn.guess());
    }
}
