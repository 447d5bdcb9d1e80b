use super::*;

fn english() -> &'static Dictionary {
    Dictionary::of(Language::ENGLISH)
}

fn of(code: &str) -> &'static Dictionary {
    Dictionary::of(code.parse().unwrap())
}

#[test]
fn every_list_holds_words_that_can_be_found() {
    for dictionary in Dictionary::languages().map(Dictionary::of) {
        let Dictionary { common, other, withheld, obscure, offensive, .. } = dictionary;
        for list in [common, other, withheld, obscure, offensive] {
            for word in list.words().step_by(97).chain(list.words().last()) {
                assert!(letters::count(&letters::spelled(word)).is_some(), "{word}");
                assert!(list.contains(word, dictionary.loosely()), "{word}");
            }
        }
    }
}

#[test]
fn each_language_has_enough_secrets_and_none_that_is_unfit() {
    for dictionary in ["es", "fr", "ru"].map(of) {
        assert!(dictionary.lexicon().words(..).len() >= 1500);
        assert!(dictionary.tiles().words(5..=5).len() >= 500);
        assert_eq!(dictionary.common.words().find(|word| dictionary.is_unfit(word)), None);
        assert!(!dictionary.notices().is_empty());
    }
    assert!(of("de").is_empty() && of("de").secrets(None).is_empty());
}

#[test]
fn everyday_words_are_accepted_in_their_forms_and_as_they_are_typed() {
    for (code, words, none) in [
        ("es", "gatos comían comian niñas JABÓN tuvieron hablamos enero", "ninyo niñoo"),
        ("fr", "élèves eleves chevaux mangeons cœur coeur étaient lundi", "elevz maisson"),
        ("ru", "кошками читаешь ёлки елки ДОМОВ красивой людей шёпот", "кошкаи маика"),
    ] {
        assert_eq!(words.split(' ').find(|word| !of(code).accepts(word)), None);
        assert_eq!(none.split(' ').find(|word| of(code).accepts(word)), None);
    }
}

#[test]
fn secrets_have_the_length_that_was_asked_for() {
    assert!(
        english().secrets(Some(5)).len() > 1000
            && english().secrets(Some(5)).iter().all(|w| w.len() == 5)
    );
    assert!(english().secrets(None).iter().all(|word| (4..=10).contains(&word.len())));
    assert!(english().secrets(Some(0)).is_empty() && english().secrets(Some(32)).is_empty());
}

#[test]
fn common_and_rare_words_are_known_in_both_spellings() {
    assert!(
        ["cat", "fireball", "color", "colour", "Cat", "café"]
            .into_iter()
            .all(|word| english().knows(word))
    );
    assert!(!["", "zqxjv", "cat\ncow"].into_iter().any(|word| english().knows(word)));
}

#[test]
fn tiles_accepts_rare_words_and_draws_common_ones() {
    assert!(
        ["crane", "colour", "cafe", "geese", "adieu", "vlog", "selfies", "aahed"]
            .into_iter()
            .all(|word| english().accepts(word))
    );
    assert!(
        ["admin", "cyber", "signup", "logout", "popup"]
            .into_iter()
            .all(|word| english().accepts(word))
    );
    let everyday = "morph leant tech loch stat june sunday french paris wishlist";
    assert_eq!(everyday.split(' ').find(|word| !english().accepts(word)), None);
    assert!(!english().accepts("zqxjv"));
    let drawn = |word| english().tiles().words(..).iter().any(|secret| secret == word);
    assert!(["house", "glass", "speed"].into_iter().all(drawn));
    assert!(!["books", "asked", "tried"].into_iter().any(drawn));
}

#[test]
fn no_word_that_was_struck_out_is_set() {
    let lines = include_str!("../../../../scripts/words/unsuitable.txt").lines();
    let mut struck_out = lines.filter(|line| !line.starts_with('#')).flat_map(|l| l.split(' '));
    assert_eq!(struck_out.find(|word| english().common.contains(word, Comparison::LOOSE)), None);
}

#[test]
fn a_form_of_a_doubtful_word_is_known_and_is_no_secret() {
    for word in ["shoots", "natives", "attacked", "enemies", "swallows", "foreigners"] {
        assert!(
            english().knows(word) && !english().common.contains(word, Comparison::LOOSE),
            "{word}"
        );
    }
}

#[test]
fn what_would_trouble_a_teacher_is_accepted_and_never_said() {
    let words = "hanging drowned obscene stupidity pregnant crippled pygmies foreplay sexiest \
        spank spanking spook slavery enslaved gallows moronically cripplingly thong groin \
        mistress miscarriage miscarried";
    assert!(words.split(' ').all(|word| english().knows(word) && english().is_unfit(word)));
    assert_eq!(
        Lexicon::english()
            .iter()
            .chain(english().tiles().iter())
            .find(|word| english().is_unfit(word)),
        None
    );
}

#[test]
fn no_offensive_word_is_known() {
    assert!(!english().offensive.words().any(|word| english().knows(word)));
    assert!(english().looks_offensive("shit") && english().looks_offensive("xxshitx"));
    assert!(!english().looks_offensive("saeiet"));
}
