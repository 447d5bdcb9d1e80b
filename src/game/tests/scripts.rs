//! The rules of letters, script by script.

use super::*;

fn strict(game: Game, secret: &str) -> Round {
    Round::new(Rules { accents: Accents::Strict, ..Rules::new(game) }, secret).unwrap()
}

fn solves(mut round: Round, guess: &str) -> bool {
    round.guess(guess).is_ok_and(|turn| turn.solved)
}

#[test]
fn spellings_that_writers_take_for_one_are_the_same_word() {
    for (a, b) in [
        ("cat", "ｃａｔ"),
        ("ﬁsh", "FISH"),
        ("cœur", "coeur"),
        ("ĳs", "ijs"),
        ("οδος", "οδοσ"),
        ("ךםןףץ", "כמנפצ"),
        ("װאסער", "וואסער"),
        ("ねこ", "ネコ"),
        ("がっこう", "ｶﾞｯｺｳ"),
        ("كتاب", "کتاب"),
        ("علي", "علی"),
        ("سلام", "سﻻم"),
        ("جميل", "جمـــيل"),
        ("می\u{200c}رود", "میرود"),
        ("น้ำ", "น้\u{e4d}า"),
        ("അവൻ", "അവന\u{d4d}\u{200d}"),
        ("한국", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{116e}\u{11a8}"),
        ("葛\u{e0100}城", "葛城"),
    ] {
        for game in [Game::Word, Game::Hangman] {
            assert!(solves(strict(game, a), b) && solves(strict(game, b), a), "{game} {a} {b}");
        }
    }
}

#[test]
fn marks_that_writers_leave_out_count_only_when_strict() {
    for (marked, bare) in [
        ("Việt", "viet"),
        ("ᾠδή", "ωδη"),
        ("שָׁלוֹם", "שלום"),
        ("مُحَمَّد", "محمد"),
        ("أحمد", "احمد"),
        ("خانۀ", "خانه"),
        ("ёлка", "елка"),
        ("за\u{301}мок", "замок"),
    ] {
        assert!(solves(round(Game::Word, marked), bare), "{marked}");
        assert!(solves(round(Game::Word, bare), marked), "{marked}");
        assert!(!solves(strict(Game::Word, marked), bare), "{marked}");
    }
}

#[test]
fn marks_that_make_another_letter_always_count() {
    for (marked, bare) in [("й", "и"), ("ї", "і"), ("ѓ", "г"), ("が", "カ"), ("ؤ", "و"), ("ئ", "ی")]
    {
        for game in [Game::Word, Game::Hangman] {
            assert!(!solves(round(game, marked), bare), "{game} {marked}");
        }
    }
    assert!(!solves(round(Game::Word, "कि"), "क") && !solves(round(Game::Word, "한"), "ㅎ"));
}

#[test]
fn hangman_is_won_with_plain_letters_in_every_script() {
    for (secret, first, mask, rest) in [
        ("किताब", "क", "कि__", "त,ब"),
        ("नमस्ते", "स", "__स्ते", "न,म"),
        ("বাংলা", "ব", "বাং_", "ল"),
        ("ਪੰਜਾਬੀ", "ਜ", "_ਜਾ_", "ਪ,ਬ"),
        ("தமிழ்", "ழ", "__ழ்", "த,ம"),
        ("తెలుగు", "ల", "_లు_", "త,గ"),
        ("සිංහල", "ස", "සිං__", "හ,ල"),
        ("น้ำแข็ง", "น", "น้ำ___", "แ,ข,ง"),
        ("ນ້ຳ", "ກ", "_", "ນ"),
        ("ကား", "ခ", "_", "က"),
        ("ភាសា", "ស", "_សា", "ភ"),
        ("བོད་པ", "བ", "བོ_་_", "ད,པ"),
        ("한국어", "ㅎ", "한__", "ㄱ,ㅇ"),
        ("שלום", "מ", "___ם", "ש,ל,ו"),
        ("ラーメン", "め", "__メ_", "ら,ー,ん"),
    ] {
        for mut round in [round(Game::Hangman, secret), strict(Game::Hangman, secret)] {
            assert_eq!(play(&mut round, first).mask(), mask);
            assert_eq!(play(&mut round, rest).mask(), secret);
            assert_eq!(round.view().outcome(), Some(Outcome::Solved));
        }
    }
}

#[test]
fn a_whole_syllable_finds_only_itself() {
    let mut round = round(Game::Hangman, "काकी");
    assert_eq!(play(&mut round, "की").mask(), "_की");
    assert_eq!(play(&mut round, "कु,त").misses(), 2);
    assert_eq!(round.guess("ता"), Err(Refusal::Repeat));
    assert!(solves(round, "क"));
}

#[test]
fn a_guess_that_could_never_hit_is_refused() {
    for part in ["ि", "्", "ำ", "้", "ာ", "ㅏ", "ㄳ", "ㅄ", "\u{11ab}", "\u{5b8}", "\u{301}", "ﾞ"]
    {
        for game in [Game::Word, Game::Hangman] {
            assert_eq!(round(game, "한").guess(part), Err(Refusal::PartOfLetter), "{part:?}");
            assert_eq!(Round::new(Rules::new(game), part), Err(Refusal::PartOfLetter));
        }
    }
    for sign in ["ʼ", "™", "!", "²"] {
        assert_eq!(round(Game::Hangman, "ab").guess(sign), Err(Refusal::BadLetters(Game::Hangman)));
    }
}

#[test]
fn signs_show_from_the_start_and_any_shape_will_do_in_a_try() {
    for (secret, mask, typed) in [
        ("мʼяч", "_ʼ__", "м'яч"),
        ("Hawaiʻi", "_____ʻ_", "hawai`i"),
        ("Happy birthday!", "_____ ________!", "happy birthday！"),
        ("Dr. No: R&B, ok?", "__. __: _&_, __?", "dr. no: r&b, ok?"),
        ("col·legi", "___·____", "coŀlegi"),
        ("¿Qué?", "¿___?", "¿que?"),
        ("צה\"ל", "__״_", "צה״ל"),
        ("בית־ספר", "___־___", "בית-ספר"),
    ] {
        let round = round(Game::Hangman, secret);
        assert_eq!(round.view().board().unwrap().mask(), mask);
        assert!(solves(round, typed), "{secret}");
    }
}

#[test]
fn a_word_keeps_to_one_of_the_alphabets_that_look_alike() {
    for (word, stray) in [("c\u{430}t", '\u{430}'), ("кoт", 'o'), ("\u{3bf}ld", '\u{3bf}')] {
        for game in [Game::Word, Game::Hangman] {
            let refusal = Refusal::MixedAlphabets(stray);
            assert_eq!(Round::new(Rules::new(game), word), Err(refusal));
            assert_eq!(round(game, "cat").guess(word), Err(refusal));
        }
    }
    let said = Refusal::MixedAlphabets('\u{430}').to_string();
    assert!(said.starts_with("The letter \u{430} is Cyrillic"), "{said}");
    for phrase in ["IT-отдел", "Tシャツ", "α particle"] {
        assert!(Round::new(Rules::new(Game::Hangman), phrase).is_ok(), "{phrase}");
    }
}

#[test]
fn people_may_name_the_colours() {
    let said = |text| Game::Mastermind.as_people_say(text, Language::ENGLISH);
    assert!(solves(round(Game::Mastermind, "ROYG"), &said("red orange yellow green")));
    assert!(solves(round(Game::Mastermind, "BVVR"), &said("Blue, violet,purple r")));
    assert!(round(Game::Mastermind, "ROYG").guess("red orange yellow green").is_err());
    assert_eq!(Game::Hangman.as_people_say("red wine", Language::ENGLISH), "red wine");
}

#[test]
fn a_letter_that_is_written_with_a_mark_finds_the_syllables_that_it_begins() {
    for (secret, guess, mask) in [
        ("ਸ਼ੇਰ", "ਸ਼", "ਸ਼ੇ_"),
        ("বাড়ি", "\u{9dc}", "_ড়ি"),
        ("पेड़ों", "ड़", "_ड़ों"),
        ("पेड़ों", "ड", "_ड़ों"),
        ("ज़्यादा", "ज़", "ज़्या_"),
        ("डाल", "ड़", "__"),
        ("ဦး", "ဦ", "ဦး"),
    ] {
        let board = play(&mut round(Game::Hangman, secret), guess);
        assert_eq!(board.mask(), crate::words::letters::composed(mask), "{secret}");
    }
    assert!(!solves(strict(Game::Hangman, "ẹ\u{301}"), "ẹ"));
}

#[test]
fn tried_letters_stay_apart() {
    for (secret, guesses) in [("कमल", "क्,ष"), ("ಮರ", "ಕ್,ಷ"), ("한국", "\u{1102},다")]
    {
        let board = play(&mut round(Game::Hangman, secret), guesses);
        assert_eq!(crate::words::letters::count(board.missed()), Some(2), "{secret}");
    }
    assert_eq!(play(&mut round(Game::Hangman, "महान्"), "न्,म").found(), "न्\u{200c}म");
}

#[test]
fn the_armenian_ligature_is_the_same_as_its_capitals() {
    for game in [Game::Word, Game::Hangman, Game::Tiles] {
        let round = |secret| Round::new(Rules { any: true, ..Rules::new(game) }, secret).unwrap();
        for (a, b) in [("բարև", "ԲԱՐԵՎ"), ("բարեւ", "ԲԱՐԵՎ"), ("Երևան", "ԵՐԵՎԱՆ")]
        {
            assert!(solves(round(a), b) && solves(round(b), a), "{game} {a}");
        }
        assert!(!solves(round("կովեր"), "կուեր"));
    }
    let near = round(Game::Word, "բարև").guess("ՏԵՐԵՎ").unwrap().feedback.clone();
    assert_eq!(near, Feedback::Word { exact: 3 });
}

#[test]
fn codes_may_be_typed_in_full_width() {
    assert!(solves(round(Game::Mastermind, "ROYG"), "ＲＯｙｇ"));
    assert!(solves(
        round(Game::Mastermind, "ＲＢ"),
        &Game::Mastermind.as_people_say("ｒｅｄ，Ｂ", Language::ENGLISH)
    ));
    assert!(solves(round(Game::Bulls, "４２７１"), "４，２\u{3000}７、1"));
    assert_eq!(round(Game::Bulls, "12").guess("1²"), Err(Refusal::BadLetters(Game::Bulls)));
}

#[test]
fn a_try_without_the_signs_that_show_is_refused_and_so_free() {
    let mut round = round(Game::Hangman, "Happy birthday!");
    assert_eq!(round.guess("merry birthday"), Err(Refusal::OneLetter(15)));
}

#[test]
fn a_stroke_beyond_a_space_leaves_no_space_in_the_secret() {
    assert_eq!(round(Game::Hangman, "ـ جميل ـ").secret(), "جميل");
}

#[test]
fn hangman_says_what_is_wrong() {
    let said = |guess| round(Game::Hangman, "cœur").guess(guess).unwrap_err().to_string();
    assert!(said("!").contains("are not guessed"), "{}", said("!"));
    assert_eq!(said("Œ"), "Œ counts as the letters o e. Guess one at a time.");
    assert_eq!(said("և"), "և counts as the letters ե ւ. Guess one at a time.");
    let long = Round::new(Rules::new(Game::Hangman), &"a".repeat(65)).unwrap_err();
    assert!(long.explain(Game::Hangman).ends_with("at most 64 characters."));
}
