use super::*;

fn any() -> Rules {
    Rules { any: true, ..Rules::new(Game::Tiles) }
}

fn marks(round: &mut Round, guess: &str) -> String {
    match round.guess(guess).unwrap().feedback {
        Feedback::Tiles { marks } => marks.to_string(),
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn places_are_marked_first_and_each_letter_answers_once() {
    for (secret, guess, expected) in [
        ("abide", "speed", "00101"),
        ("erase", "speed", "10110"),
        ("those", "geese", "00022"),
        ("crane", "CRANE", "22222"),
        ("café", "face", "1212"),
    ] {
        assert_eq!(marks(&mut round(Game::Tiles, secret), guess), expected, "{secret}");
    }
    assert_eq!(marks(&mut Round::new(any(), "ёлкаа").unwrap(), "аеааа"), "01022");
    let strict = Rules { accents: Accents::Strict, ..any() };
    assert_eq!(marks(&mut Round::new(strict, "niño").unwrap(), "nino"), "2202");
}

#[test]
fn a_secret_has_four_to_eight_letters() {
    assert_eq!(Round::new(any(), "cat"), Err(Refusal::TooShort(Bound::AtLeast(4))));
    assert_eq!(Round::new(any(), "fireballs"), Err(Refusal::TooLong(Bound::AtMost(8))));
    assert_eq!(
        round(Game::Tiles, "crane").guess("cranes"),
        Err(Refusal::TooLong(Bound::Exactly(5)))
    );
    let drawn = Rules::new(Game::Tiles).draw(None, &mut rand::rng()).unwrap();
    assert_eq!(drawn.len(), 5);
}

#[test]
fn words_must_be_in_the_dictionary_unless_any_will_do() {
    assert_eq!(Round::new(Rules::new(Game::Tiles), "zqxjv"), Err(Refusal::NotAWord));
    assert_eq!(round(Game::Tiles, "crane").guess("aeiou"), Err(Refusal::NotAWord));
    assert_eq!(marks(&mut Round::new(any(), "zqxjv").unwrap(), "aeiou"), "00000");
    let [mut tiles, mut word] = [Game::Tiles, Game::Word].map(Rules::new);
    tiles.off_dictionary();
    word.off_dictionary();
    assert_eq!([tiles, word], [any(), Rules::new(Game::Word)]);
}

#[test]
fn the_sixth_wrong_guess_loses() {
    let mut round = round(Game::Tiles, "crane");
    while round.view().outcome().is_none() {
        round.guess("speed").unwrap();
    }
    assert_eq!((round.view().guesses(), round.view().outcome()), (6, Some(Outcome::Lost)));
}

#[test]
fn hard_mode_names_the_letter_that_a_guess_left_out() {
    let mut round = Round::new(Rules { hard: true, ..any() }, "erase").unwrap();
    assert_eq!(marks(&mut round, "speed"), "10110");
    let mut refusal = |guess| round.guess(guess).unwrap_err().to_string();
    assert_eq!(refusal("theme"), "Hard mode: the guess must have s in it.");
    assert_eq!(refusal("slate"), "Hard mode: the guess must have e in it 2 times.");
    // A letter may stay where it was marked as elsewhere, and an absent one may come again.
    assert_eq!(marks(&mut round, "speed"), "10110");
    assert_eq!(marks(&mut round, "these"), "00122");
    let refusal = round.guess("esses").unwrap_err().to_string();
    assert_eq!(refusal, "Hard mode: letter 4 must be s.");
    assert_eq!(round.view().guesses(), 3);
}

#[test]
fn hard_mode_names_a_whole_syllable() {
    let mut round = Round::new(Rules { hard: true, ..any() }, "किताबघर").unwrap();
    round.guess("किममकक").unwrap();
    assert_eq!(round.guess("कममकक").unwrap_err().to_string(), "Hard mode: letter 1 must be कि.");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn marks_agree_with_counting_letters(secret in "[abc]{6}", guess in "[abc]{6}") {
        let marks = marks(&mut Round::new(any(), &secret).unwrap(), &guess);
        for letter in ['a', 'b', 'c'] {
            let of_letter = guess.chars().zip(marks.chars()).filter(|&(c, _)| c == letter);
            let of_letter: String = of_letter.map(|(_, mark)| mark).collect();
            let shared = secret.matches(letter).count().min(of_letter.len());
            prop_assert_eq!(of_letter.matches(['1', '2']).count(), shared);
            prop_assert!(!of_letter.replace('2', "").contains("01"));
        }
        let in_place = secret.chars().zip(guess.chars()).map(|(a, b)| a == b);
        prop_assert!(in_place.eq(marks.chars().map(|mark| mark == '2')));
    }

    #[test]
    fn hard_mode_holds_a_guess_to_every_earlier_one(
        secret in "[abc]{4}",
        guesses in prop::collection::vec("[abc]{4}", 1..30),
    ) {
        let rules = Rules { hard: true, guesses: None, ..any() };
        let mut round = Round::new(rules, &secret).unwrap();
        for guess in guesses.iter().filter(|&guess| *guess != secret) {
            let allowed = round.view().turns().all(|turn| {
                let mut alone = Round::new(rules, &secret).unwrap();
                alone.guess(turn.guess()).unwrap();
                alone.guess(guess).is_ok()
            });
            prop_assert_eq!(round.guess(guess).is_ok(), allowed);
        }
    }
}
