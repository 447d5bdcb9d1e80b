use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::words::letters::{Accents, Comparison};

fn listed(pool: Pool<'_>) -> Vec<&str> {
    pool.iter().collect()
}

#[test]
fn entries_keep_their_order_and_spelling() {
    let entries = ["Paris", "ice cream", "ёж", "किताब", "", "Paris"];
    let lexicon = Lexicon::from_iter(entries);
    assert!(lexicon.iter().eq(entries));
    assert_eq!([0, 3, 6].map(|n| lexicon.nth(n)), [Some("Paris"), Some("किताब"), None]);
    assert_eq!(listed(lexicon.words(2..=3)), ["ёж", "किताब"]);
    assert_eq!(listed(lexicon.words_and_phrases(4..)), ["Paris", "Paris", "ice cream"]);
}

#[test]
fn a_word_is_found_in_any_case_and_prefers_its_own_accents() {
    let lexicon = Lexicon::from_iter(["schön", "Año", "schon", "Привет"]);
    let found = ["ANO", "schon", "SCHÖN", "schòn", "привет", "an"].map(|word| lexicon.find(word));
    let wanted = [Some("Año"), Some("schon"), Some("schön"), Some("schön"), Some("Привет"), None];
    assert_eq!(found, wanted);
}

#[test]
fn a_ligature_counts_as_its_letters() {
    assert_eq!(listed(Lexicon::from_iter(["ﬁsh", "elk"]).words(4..=4)), ["ﬁsh"]);
}

#[test]
fn rare_words_are_known_and_never_drawn() {
    let lexicon = Lexicon::with_rare(["otter"], ["stoat", "sea cow"]);
    assert_eq!(listed(lexicon.words_and_phrases(..)), ["otter"]);
    assert_eq!(listed(lexicon.rare_words(..)), ["stoat"]);
    assert_eq!(lexicon.find("stoat"), Some("stoat"));
}

#[test]
fn two_lists_are_drawn_from_as_one() {
    let (a, b) = (Lexicon::from_iter(["ant", "bee", "a b", "wasp"]), Lexicon::from_iter(["кот"]));
    let pools = [a.words_and_phrases(3..=3), a.words(9..), b.words(..)];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut counts = BTreeMap::new();
    for _ in 0..4000 {
        *counts.entry(draw(&pools, &mut rng).unwrap()).or_insert(0) += 1;
    }
    assert!(counts.keys().eq(&["a b", "ant", "bee", "кот"]));
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    assert_eq!(Lexicon::default().words(..).draw(&mut rng), None);
}

#[test]
fn an_entry_costs_its_text_and_sixteen_bytes() {
    let lexicon: Lexicon = std::iter::repeat_n("otter", 1000).collect();
    assert_eq!(lexicon.bytes() - Lexicon::default().bytes(), 21_000);
}

#[test]
fn added_entries_come_last_and_are_found() {
    let mut lexicon = Lexicon::from_iter(["otter", "ox"]);
    assert_eq!(lexicon.find("elk"), None);
    lexicon.extend(["stoat", "Elk"]);
    assert_eq!((lexicon.nth(3), lexicon.find("elk")), (Some("Elk"), Some("Elk")));
    assert_eq!(listed(lexicon.words(..)), ["ox", "Elk", "otter", "stoat"]);
}

#[test]
fn the_alphabet_is_that_of_the_entries_and_a_short_list_gets_the_basic_letters() {
    let alphabet = |entry, times, accents| {
        Lexicon::from_iter(std::iter::repeat_n(entry, times)).alphabet(accents).concat()
    };
    assert_eq!(alphabet("Año-nuevo n", 1000, Accents::Ignored), "aenouv");
    assert_eq!(alphabet("Año-nuevo n", 1000, Accents::Strict), "aenñouv");
    assert_eq!(alphabet("שלום", 1, Accents::Ignored), "אבגדהוזחטיכלמנסעפצקרשת");
    assert_eq!(alphabet("σπίτί λόγος", 1, Accents::Ignored), "αβγδεζηθικλμνξοπρστυφχψω");
    assert_eq!(alphabet("кіт кок", 1, Accents::Ignored), "абвгдежзийклмнопрстуфхцчшщъыьэюяі");
    assert_eq!(
        alphabet("", 0, Accents::Ignored),
        Lexicon::english().alphabet(Accents::Strict).concat()
    );
}

#[test]
fn an_alphabet_is_built_once_and_again_when_entries_are_added() {
    let mut lexicon = Lexicon::from_iter(["漢字"]);
    let letters = |accents| std::ptr::from_ref(lexicon.letters(accents));
    assert_eq!(letters(Comparison::LOOSE), letters(Comparison::LOOSE));
    assert_ne!(letters(Comparison::LOOSE), letters(Comparison::STRICT));
    assert_eq!(lexicon.letters(Comparison::STRICT).keyboard(), Some("字漢"));
    lexicon.extend(('一'..).take(200).map(String::from));
    assert_eq!(lexicon.letters(Comparison::STRICT).len(), 202);
    assert_eq!(lexicon.letters(Comparison::STRICT).keyboard(), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_pool_is_the_entries_of_its_lengths(
        entries in prop::collection::vec("[aé한 ]{1,4}|a{254,257}", 0..20),
        lengths in (0..6_u8, prop_oneof![0..6_u8, 254..=255_u8]),
    ) {
        let (lexicon, lengths) = (Lexicon::from_iter(&entries), lengths.0..=lengths.1);
        let fits = |entry: &&str| u8::try_from(entry.chars().count()).is_ok_and(|n| lengths.contains(&n));
        let mut wanted: Vec<&str> = lexicon.iter().filter(fits).collect();
        wanted.sort_by_key(|entry| (entry.contains(' '), entry.chars().count()));
        let pool = lexicon.words_and_phrases(lengths.clone());
        prop_assert!((0..).map_while(|place| pool.nth(place)).eq(wanted.iter().copied()));
        wanted.retain(|entry| !entry.contains(' '));
        prop_assert_eq!(listed(lexicon.words(lengths)), wanted);
    }
}
