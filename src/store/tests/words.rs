use super::*;
use crate::game::{Bound, Refusal};

fn import(list: &mut WordList, text: impl AsRef<[u8]>) -> Result<(usize, Vec<String>), Error> {
    let imported = list.import(text.as_ref(), Layout::default())?;
    let notes = imported.left_out.iter().map(|left_out| format!("{} {left_out}", left_out.line));
    Ok((imported.added, notes.collect()))
}

fn new_list() -> (TempDir, WordList) {
    let dir = tempfile::tempdir().unwrap();
    let list = admins_list(dir.path()).unwrap();
    (dir, list)
}

#[tokio::test]
async fn words_are_tidied_and_kept_as_spelled_in_the_order_added() {
    let store = in_memory();
    assert_eq!(store.add_word(None, " Zebra ").await.unwrap(), "Zebra");
    assert_eq!(store.add_word(None, "CAFE\u{301}").await.unwrap(), "CAFÉ");
    assert_eq!(store.add_word(None, "Ice \t cream\u{200b}").await.unwrap(), "Ice cream");
    assert_eq!(admins(&store).await, ["Zebra", "CAFÉ", "Ice cream"]);

    assert_eq!(store.remove_word(None, "Cafe").await.unwrap().unwrap(), "CAFÉ");
    for absent in ["café", "cat", "", "'; DROP TABLE words; --"] {
        assert_eq!(store.remove_word(None, absent).await.unwrap(), None);
    }
    store.add_word(None, "cafe").await.unwrap();
    assert_eq!(admins(&store).await, ["Zebra", "Ice cream", "cafe"]);
}

#[test]
fn words_that_differ_in_an_accent_are_both_kept_and_removed_apart() {
    let (_dir, mut list) = new_list();
    assert_eq!(import(&mut list, "año\nano\nschön\nschon\ncôte\ncoté\nCät").unwrap().0, 7);
    let removed = list.remove(&["ANO", "schön", "schön", "cote", "cat"]).unwrap();
    let removed: Vec<_> = removed.iter().map(Option::as_deref).collect();
    assert_eq!(removed, [Some("ano"), Some("schön"), None, None, Some("Cät")]);
    assert_eq!(list.remove(&["schön"]).unwrap(), [None]);
    assert_eq!(list.words().unwrap(), ["año", "schon", "côte", "coté"]);
}

#[test]
fn the_stored_key_never_changes() {
    for (word, key) in [
        ("O’Clock\u{2011}ish", "o'clock-ish"),
        ("ΟΔΟΣ", "οδος"),
        ("AN\u{303}O", "año"),
        ("Ёж ネコ שָׁלוֹם cœur", "ёж ネコ שָׁלוֹם cœur"),
    ] {
        assert_eq!(crate::store::lists::spelling::key(word), key);
    }
}

#[tokio::test]
async fn duplicates_and_bad_words_are_refused() {
    let store = in_memory();
    store.add_word(None, "it's").await.unwrap();
    for again in ["IT’S", "Cat"].into_iter().chain(FIRST_RUNGS) {
        assert!(matches!(store.add_word(None, again).await, Err(ListError::Duplicate)), "{again}");
    }
    let too_long = Refusal::TooLong(Bound::AtMost(64));
    for (word, why) in [
        ("r2d2".into(), Refusal::BadLetters(Game::Hangman)),
        (" ".into(), Refusal::TooShort(Bound::AtLeast(1))),
        ("a".repeat(65), too_long),
        (format!("a{}", "\u{301}".repeat(300)), too_long),
    ] {
        assert!(
            matches!(store.add_word(None, &word).await, Err(ListError::Refused(r)) if r == why)
        );
    }
    assert_eq!(admins(&store).await, ["it's"]);
}

#[tokio::test]
async fn the_list_has_a_limit() {
    let (dir, store) = on_disk();
    execute(&store, "UPDATE lists SET count = 999999").await;
    let refused = import(&mut admins_list(dir.path()).unwrap(), "one\ntwo").unwrap_err();
    assert!(refused.to_string().contains("limit of 1,000,000 words"), "{refused}");
    store.add_word(None, "last").await.unwrap();
    assert!(matches!(store.add_word(None, "more").await, Err(ListError::Full)));
    store.remove_word(None, "last").await.unwrap();
    store.add_word(None, "more").await.unwrap();
    assert_eq!(admins(&store).await, ["more"]);

    execute(&store, "UPDATE lists SET count = 1, bytes = 32 * 1024 * 1024 - 4").await;
    assert!(matches!(store.add_word(None, "otter").await, Err(ListError::Full)));
    store.add_word(None, "mink").await.unwrap();
}

#[test]
fn import_takes_a_list_as_people_save_one() {
    let (_dir, mut list) = new_list();
    let text = "\u{feff}Otter\r\n\r\n  ICE cream\t\rr2d2\n \u{a0}\nOTTER\ncat\nЖираф";
    let (added, notes) = import(&mut list, text).unwrap();
    assert_eq!(list.words().unwrap(), ["Otter", "ICE cream", "Жираф"]);
    assert_eq!(added, 3);
    assert_eq!(
        notes,
        [
            &format!("4 \"r2d2\": {}", Refusal::BadLetters(Game::Hangman)),
            "6 \"OTTER\": That word is on the list already.",
            "7 \"cat\": That word is on the list already.",
        ]
    );
    assert_eq!(import(&mut list, text).unwrap().0, 0);
    assert_eq!(import(&mut list, "").unwrap(), (0, vec![]));
}

#[test]
fn what_import_quotes_is_short_and_harmless() {
    let (_dir, mut list) = new_list();
    let text = format!("\x1b[2J\u{202e}\u{9b}x\u{2028}y\n{}", "é".repeat(5000));
    let (_, notes) = import(&mut list, text).unwrap();
    assert!(notes[0].starts_with("1 \"[2Jx y\": "), "{notes:?}");
    assert!(notes[1].starts_with(&format!("2 \"{}…\": That is too long", "é".repeat(40))));
}

#[test]
fn another_encoding_or_an_oversized_list_adds_nothing() {
    let (_dir, mut list) = new_list();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for (bytes, cause) in [
        (b"otter\r\nheron\rcaf\xe9\n".to_vec(), "not UTF-8 text (line 3"),
        (utf16("otter\r\n", u16::to_le_bytes), "--encoding"),
        (utf16("otter\r\n", u16::to_be_bytes), "--encoding"),
        (b"otter\n".repeat(3 << 20), "limit of 16 MiB"),
        (b"a\n".repeat(1_000_001), "limit of 1,000,000 words"),
    ] {
        let refused = import(&mut list, bytes).unwrap_err().to_string();
        assert!(refused.contains(cause), "{refused}");
    }
    assert!(list.words().unwrap().is_empty());
}

#[test]
fn a_failure_part_way_through_an_import_adds_nothing() {
    let (dir, mut list) = new_list();
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON words WHEN new.word = 'heron'
        BEGIN SELECT raise(FAIL, 'no herons'); END";
    outsider(&dir).execute_batch(fail).unwrap();
    let refused = list.import("otter\n7\nheron".as_bytes(), Layout::default()).unwrap_err();
    assert_eq!(refused.to_string(), "the database failed: no herons");
    assert!(list.words().unwrap().is_empty());
}
