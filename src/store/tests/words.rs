use super::*;
use crate::game::{Bound, Refusal};

fn import(list: &mut WordList, text: impl AsRef<[u8]>) -> Result<(usize, Vec<String>), Error> {
    let mut notes = Vec::new();
    let added = list.import(text.as_ref(), |line, why| notes.push(format!("{line} {why}")))?;
    Ok((added, notes))
}

fn new_list() -> (TempDir, WordList) {
    let dir = tempfile::tempdir().unwrap();
    let list = WordList::open(dir.path()).unwrap();
    (dir, list)
}

#[tokio::test]
async fn words_are_tidied_and_kept_in_the_order_added() {
    let store = in_memory();
    assert_eq!(store.add_word(" Zebra ").await.unwrap(), "zebra");
    assert_eq!(store.add_word("CAFE\u{301}").await.unwrap(), "café");
    assert_eq!(store.add_word("Ice \t cream\u{200b}").await.unwrap(), "ice cream");
    assert_eq!(*store.words().await, ["zebra", "café", "ice cream"]);

    assert!(store.remove_word("Cafe").await.unwrap());
    for absent in ["café", "cat", "", "'; DROP TABLE words; --"] {
        assert!(!store.remove_word(absent).await.unwrap());
    }
    store.add_word("cafe").await.unwrap();
    assert_eq!(*store.words().await, ["zebra", "ice cream", "cafe"]);
}

#[tokio::test]
async fn duplicates_and_bad_words_are_refused() {
    let store = in_memory();
    store.add_word("it's").await.unwrap();
    for again in ["IT’S", "Cät"].into_iter().chain(FIRST_RUNGS) {
        assert!(matches!(store.add_word(again).await, Err(AddError::Duplicate)), "{again}");
    }
    let too_long = Refusal::TooLong(Bound::AtMost(64));
    for (word, why) in [
        ("r2d2".into(), Refusal::BadLetters(Game::Hangman)),
        (" ".into(), Refusal::TooShort(Bound::AtLeast(1))),
        ("a".repeat(65), too_long),
        (format!("a{}", "\u{301}".repeat(300)), too_long),
    ] {
        assert!(matches!(store.add_word(&word).await, Err(AddError::Refused(r)) if r == why));
    }
    assert_eq!(*store.words().await, ["it's"]);
}

#[tokio::test]
async fn the_list_has_a_limit() {
    let (dir, store) = on_disk();
    execute(&store, "UPDATE word_summary SET count = 999999").await;
    let refused = import(&mut WordList::open(dir.path()).unwrap(), "one\ntwo").unwrap_err();
    assert!(refused.to_string().contains("limit of 1000000 words"), "{refused}");
    store.add_word("last").await.unwrap();
    assert!(matches!(store.add_word("more").await, Err(AddError::Full)));
    store.remove_word("last").await.unwrap();
    store.add_word("more").await.unwrap();
    assert_eq!(*store.words().await, ["more"]);
}

#[tokio::test]
async fn the_cache_is_read_again_only_when_the_words_change() {
    let (dir, store) = on_disk();
    store.add_word("otter").await.unwrap();
    let before = store.words().await;
    member(&store, "ann").await;
    assert!(Arc::ptr_eq(&before, &store.words().await));

    import(&mut WordList::open(dir.path()).unwrap(), "heron").unwrap();
    assert_eq!(*store.words().await, ["otter", "heron"]);
    store.close().await;
    assert_eq!(*store.words().await, ["otter", "heron"]);
}

#[test]
fn import_takes_a_list_as_people_save_one() {
    let (_dir, mut list) = new_list();
    let text = "\u{feff}Otter\r\n\r\n  ICE cream\t\rr2d2\n \u{a0}\nOTTER\ncat\nЖираф";
    let (added, notes) = import(&mut list, text).unwrap();
    assert_eq!(list.list().unwrap(), ["otter", "ice cream", "жираф"]);
    assert_eq!(added, 3);
    assert_eq!(
        notes,
        [
            "4 \"r2d2\": Use only letters; spaces, hyphens and apostrophes may stand among them.",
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
        (b"otter\r\nheron\rcaf\xe9\n".to_vec(), "not UTF-8 (line 3"),
        (utf16("\u{feff}otter\r\n", u16::to_le_bytes), "UTF-16"),
        (utf16("otter\r\n", u16::to_le_bytes), "UTF-16"),
        (utf16("otter\r\n", u16::to_be_bytes), "UTF-16"),
        (b"otter\n".repeat(3 << 20), "limit of 16 MiB"),
        (b"a\n".repeat(1_000_001), "limit of 1000000 words"),
    ] {
        let refused = import(&mut list, bytes).unwrap_err().to_string();
        assert!(refused.contains(cause), "{refused}");
    }
    assert!(list.list().unwrap().is_empty());
}

#[test]
fn a_failure_part_way_through_an_import_adds_nothing() {
    let (dir, mut list) = new_list();
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON words WHEN new.word = 'heron'
        BEGIN SELECT raise(FAIL, 'no herons'); END";
    outsider(&dir).execute_batch(fail).unwrap();
    let refused = list.import("otter\n7\nheron".as_bytes(), |_, why| panic!("{why}")).unwrap_err();
    assert_eq!(refused.to_string(), "the database failed: no herons");
    assert!(list.list().unwrap().is_empty());
}
