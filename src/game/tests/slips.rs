//! What a person is spared, and the limit on a letter's size.

use super::*;

fn after(game: Game, secret: &str, guess: &str) -> Round {
    let mut round = round(game, secret);
    round.guess(guess).unwrap();
    round
}

#[test]
fn the_same_guess_in_any_spelling_is_a_slip_and_still_a_guess() {
    for (game, secret, guess, again, other) in [
        (Game::Tiles, "crane", "cafes", " CAFÉS", "slate"),
        (Game::Word, "кошка", "ёжики", "ЕЖИКИ", "мышка"),
        (Game::Mastermind, "GOVG", "RROY", "r r o y", "RRYO"),
        (Game::Bulls, "4271", "1234", "1,2,3,4", "1243"),
    ] {
        let mut round = after(game, secret, guess);
        assert_eq!(round.slip(other), None, "{game}");
        round.guess(other).unwrap();
        assert_eq!(round.slip(again), Some(Slip::Repeat), "{game}");
        assert_eq!(round.guess(again).unwrap().number, 3);
    }
    let strict = Rules { accents: Accents::Strict, ..Rules::new(Game::Word) };
    assert_eq!(Round::replay(strict, "año", ["ano"]).unwrap().slip("año"), None);
}

#[test]
fn a_guess_in_an_alphabet_that_the_secret_lacks_is_a_slip() {
    let slip = |game, secret, guess| round(game, secret).slip(guess);
    let latin = Some(Slip::OtherAlphabet { typed: "Latin", wanted: "Cyrillic" });
    assert_eq!(slip(Game::Hangman, "кошка", "a"), latin);
    assert_eq!(slip(Game::Word, "сор", "cop"), latin);
    assert!(
        slip(Game::Hangman, "cat", "а").is_some() && slip(Game::Hangman, "שלום", "e").is_some()
    );
    for (secret, guess) in [
        ("кошка", "я"),
        ("cat", "ß"),
        ("漢字", "の"),
        ("ねこ", "ー"),
        ("мой laptop", "z"),
        ("кот", "ab"),
    ] {
        assert_eq!(slip(Game::Hangman, secret, guess), None, "{secret}");
    }
}

#[test]
fn a_letter_has_a_limit_that_real_syllables_are_within() {
    let marked = |marks| format!("q{}", "\u{302}".repeat(marks));
    for game in [Game::Word, Game::Hangman] {
        let mut plain = round(game, "a");
        assert_eq!(Round::new(Rules::new(game), &marked(16)), Err(Refusal::OversizedLetter));
        assert_eq!(plain.view().check(&marked(16)), Err(Refusal::OversizedLetter));
        assert_eq!(plain.guess(&marked(16)), Err(Refusal::OversizedLetter));
        assert!(plain.guess(&marked(15)).is_ok());
    }
    // The Arabic stroke is dropped, and the marks on its two sides meet.
    let stretched = format!("ب{0}\u{640}{0}", "\u{64e}".repeat(10));
    assert_eq!(round(Game::Word, "a").guess(&stretched), Err(Refusal::OversizedLetter));
    for word in ["कार्त्स्न्यं", "ཧྐྵྨླྺྼྻྂ", "သင်္ကြန်", "ស្ត្រី", "בְּרֵאשִׁ֖ית"]
    {
        assert!(round(Game::Word, word).guess(word).unwrap().solved, "{word}");
    }
}

#[test]
fn a_saved_round_opens_whatever_the_size_of_its_letters() {
    let [secret, guess] = ["q", "x"].map(|letter| format!("{letter}{}", "\u{302}".repeat(23)));
    let round = Round::replay(Rules::new(Game::Word), &secret, [&guess]).unwrap();
    assert_eq!((round.secret(), round.view().guesses()), (&*secret, 1));
}
