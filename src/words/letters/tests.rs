use super::*;

#[test]
fn a_letter_is_what_a_reader_sees_as_one() {
    for (word, length) in [("cafe\u{301}", 4), ("straße", 6), ("한국", 2), ("किताब", 3)]
    {
        assert_eq!(split(word).filter(|c| is_letter(c)).count(), length, "{word}");
    }
}

#[test]
fn case_and_spelling_never_matter() {
    let pairs = [("É", "e\u{301}"), ("ẞ", "ß"), ("Σ", "ς"), ("İ", "i"), ("I", "ı"), ("Ж", "ж")];
    for (a, b) in pairs {
        assert!(same(a, b, Comparison::STRICT), "{a} {b}");
    }
}

#[test]
fn accents_are_ignored_unless_they_make_another_letter() {
    assert!(same("é", "E", Comparison::LOOSE) && same("ά", "α", Comparison::LOOSE));
    assert!(!same("й", "и", Comparison::LOOSE) && !same("が", "か", Comparison::LOOSE));
    assert!(!same("ñ", "n", Comparison::STRICT) && !same("ß", "s", Comparison::LOOSE));
}

#[test]
fn lowering_keeps_the_length_of_every_letter() {
    for capital in ('\0'..='\u{1ffff}').filter(|c| c.is_uppercase()) {
        let capital = capital.to_string();
        let lower = lower(&capital);
        assert_eq!(split(&lower).count(), 1, "{capital}");
        assert!(same(&capital, &lower, Comparison::STRICT), "{capital}");
    }
}

#[test]
fn only_what_shows_is_kept() {
    assert_eq!(visible("\u{feff}\u{115f}a\u{202e}b\u{9b}c\u{2028}d\u{200d}"), "abc d\u{200d}");
}

/// Every character that can be a letter by itself.
fn every_letter() -> impl Iterator<Item = String> {
    let assigned = ('\0'..='\u{33ff}').chain('\u{a000}'..='\u{1ffff}');
    // One Korean syllable in 29 stands for the rest.
    let sample = assigned.filter(|&c| !('가'..='힣').contains(&c) || (c as u32).is_multiple_of(29));
    sample.filter(|c| c.is_alphabetic()).map(String::from)
}

#[test]
fn every_letter_has_a_plain_guess_that_finds_it() {
    for typed in every_letter() {
        let text = spelled(&typed);
        assert_eq!(spelled(&text), text, "{typed}");
        for letter in split(&text).filter(|c| is_letter(c)) {
            for accents in [Comparison::LOOSE, Comparison::STRICT] {
                let guess = spelled(&initial(letter, accents));
                assert_eq!(count(&guess), Some(1), "{typed:?} {guess:?}");
                assert!(finds(&guess, letter, accents), "{typed:?} {guess:?}");
            }
        }
    }
}

#[test]
fn every_compatible_form_of_a_letter_is_that_letter() {
    use unicode_normalization::UnicodeNormalization;
    for form in every_letter() {
        let usual: String = form.nfkc().collect();
        assert_eq!(key(&form, Comparison::STRICT), key(&usual, Comparison::STRICT), "{form:?}");
    }
}

#[test]
fn each_hiragana_is_its_katakana_and_no_other() {
    let hiragana = "あいうえおかがきぎっつづはばぱやゃをんゔゝゞ";
    let katakana = "アイウエオカガキギッツヅハバパヤャヲンヴヽヾ";
    for (row, a) in split(hiragana).enumerate() {
        for (column, b) in split(katakana).enumerate() {
            assert_eq!(same(a, b, Comparison::LOOSE), row == column, "{a} {b}");
        }
    }
}

#[test]
fn a_conjunct_is_one_letter_in_every_script_that_has_them() {
    for (word, length) in [
        ("అమ్మ", 2),
        ("ಅಮ್ಮ", 2),
        ("ಶ್ರೀ", 1),
        ("ಸ್ತ್ರೀ", 1),
        ("ಸೂರ\u{200d}್ಯ", 2),
        ("ਪ੍ਰੇਮ", 2),
        ("ශ්\u{200d}රී", 1),
        ("බුද\u{200d}්ධ", 2),
        ("ខ្មែរ", 2),
        ("ဗုဒ္ဓ", 2),
        ("\u{1140e}\u{11442}\u{11432}", 1),
        ("\u{11315}\u{1134d}\u{11337}", 1),
        ("\u{11d0c}\u{11d45}\u{11d26}", 1),
        // These viramas show, and join nothing.
        ("அம்மா", 3),
        ("අම්මා", 3),
        ("ರಾಜ್\u{200c}ಕು", 3),
        ("ಟೈಮ್ಔಟ್", 4),
        ("ಕ್ক", 2),
    ] {
        assert_eq!(count(word), Some(length), "{word}");
    }
}
