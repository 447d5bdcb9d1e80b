use super::*;
use crate::store::lists::{PAGE, Source};
use crate::words::lexicon::Lexicon;
use crate::words::list_name::ListName;

fn name(name: &str) -> ListName {
    name.parse().unwrap()
}

async fn fill(store: &Store, list: &str, words: &str) -> Result<Imported, ListError> {
    store.import(Some(&name(list)), Source::Typed(words.into()).read(None).await?, false).await
}

async fn load(store: &Store, list: &str) -> Result<Arc<Lexicon>, ListError> {
    store.lexicon(Some(&name(list))).await
}

async fn in_play(store: &Store, list: &str) -> Vec<String> {
    load(store, list).await.unwrap().iter().map(String::from).collect()
}

fn from_the_shell(dir: &TempDir, list: &str) -> WordList {
    admins_list(dir.path()).unwrap().named(list).unwrap()
}

#[test]
fn a_name_is_short_plain_and_of_any_case() {
    assert_eq!(name("Year-4_B").as_str(), "year-4_b");
    assert_eq!(name(" Week  12").as_str(), "week-12");
    assert!("a".repeat(32).parse::<ListName>().is_ok());
    for bad in ["", "año", "a/b", &"a".repeat(33)] {
        assert!(bad.parse::<ListName>().is_err(), "{bad}");
    }
}

#[tokio::test]
async fn lists_are_made_by_their_first_word_and_kept_apart() {
    let store = in_memory();
    assert!(!fill(&store, "none", "r2d2").await.unwrap().had_words());
    let pets = fill(&store, "pets", "cat, Dog, CAT, r2d2").await.unwrap();
    assert_eq!((pets.added, pets.size, pets.left_out.len()), (2, 2, 2));
    store.add_word(Some(&name("es")), "cat").await.unwrap();
    assert_eq!(store.lists(None).await.unwrap(), [("es".into(), 1), ("pets".into(), 2)]);

    assert_eq!(store.drop_list(&name("es")).await.unwrap(), 1);
    assert!(matches!(load(&store, "es").await, Err(ListError::NoList(_))));
    assert!(matches!(store.drop_list(&name("es")).await, Err(ListError::NoList(_))));
    assert_eq!(number(&store, "SELECT count(*) FROM words").await, 2);
    assert_eq!(in_play(&store, "pets").await, ["cat", "Dog"]);
    assert!(admins(&store).await.is_empty());
}

#[tokio::test]
async fn the_number_of_lists_has_a_limit() {
    let store = in_memory();
    for number in 0..crate::store::lists::error::MAX_LISTS {
        fill(&store, &number.to_string(), "otter").await.unwrap();
    }
    assert!(matches!(fill(&store, "more", "otter").await, Err(ListError::TooManyLists(_))));
    fill(&store, "7", "heron").await.unwrap();
    store.drop_list(&name("7")).await.unwrap();
    fill(&store, "more", "otter").await.unwrap();
}

#[tokio::test]
async fn a_list_is_loaded_again_only_when_any_process_changes_it() {
    let (dir, store) = on_disk();
    fill(&store, "wild", "otter").await.unwrap();
    let (before, again) = tokio::try_join!(load(&store, "wild"), load(&store, "wild")).unwrap();
    assert!(Arc::ptr_eq(&before, &again));
    fill(&store, "other", "stoat").await.unwrap();
    assert!(Arc::ptr_eq(&before, &load(&store, "wild").await.unwrap()));

    let mut shell = from_the_shell(&dir, "wild");
    shell.import("heron".as_bytes(), Layout::default()).unwrap();
    assert_eq!(in_play(&store, "wild").await, ["otter", "heron"]);
    shell.remove(&["heron"]).unwrap();
    shell.import("mink".as_bytes(), Layout::default()).unwrap();
    assert_eq!(in_play(&store, "wild").await, ["otter", "mink"]);

    store.close().await;
    assert_eq!(in_play(&store, "wild").await, ["otter", "mink"]);
}

#[tokio::test]
async fn a_new_list_is_not_taken_for_the_dropped_one_of_its_name() {
    let store = in_memory();
    for word in ["otter", "heron"] {
        fill(&store, "week", word).await.unwrap();
        assert_eq!(in_play(&store, "week").await, [word]);
        store.drop_list(&name("week")).await.unwrap();
    }
}

#[tokio::test]
async fn adding_words_reads_only_those() {
    let store = in_memory();
    fill(&store, "wild", "otter, sea lion, ox").await.unwrap();
    load(&store, "wild").await.unwrap();
    // No trigger notices this, so it shows only if the old words are read again.
    execute(&store, "UPDATE words SET word = 'read again'").await;
    fill(&store, "wild", "mink, pine marten, heron").await.unwrap();

    let wild = load(&store, "wild").await.unwrap();
    assert!(wild.iter().eq(["otter", "sea lion", "ox", "mink", "pine marten", "heron"]));
    let by_length = ["ox", "mink", "otter", "heron", "sea lion", "pine marten"];
    assert!(wild.words_and_phrases(..).iter().eq(by_length));
}

#[tokio::test]
async fn a_long_list_is_read_a_page_at_a_time() {
    let store = in_memory();
    let words: Vec<_> = ('一'..).take(2 * PAGE as usize + 1).map(String::from).collect();
    fill(&store, "long", &words.join(",")).await.unwrap();
    assert_eq!(in_play(&store, "long").await, words);
}

#[tokio::test]
async fn a_loaded_list_waits_for_no_other_to_load() {
    let store = in_memory();
    fill(&store, "wild", "otter").await.unwrap();
    load(&store, "wild").await.unwrap();
    let _loading = store.lexicons.turn().await;
    assert_eq!(in_play(&store, "wild").await, ["otter"]);
}

#[tokio::test]
async fn lists_that_no_one_plays_make_room_and_those_in_play_do_not() {
    let mut store = in_memory();
    store.lexicons =
        Arc::new(Cache::new(2 * Lexicon::from_iter(["otter"]).with_alphabets().bytes()));
    for list in ["a", "b", "c"] {
        fill(&store, list, "otter").await.unwrap();
    }
    let a = Arc::downgrade(&load(&store, "a").await.unwrap());
    let b = Arc::downgrade(&load(&store, "b").await.unwrap());
    load(&store, "a").await.unwrap();
    let c = load(&store, "c").await.unwrap();
    assert_eq!((a.strong_count(), b.strong_count()), (1, 0));

    let _a = a.upgrade();
    assert!(matches!(load(&store, "b").await, Err(ListError::NoRoom)));
    store.lexicon(None).await.unwrap();
    drop(c);
    load(&store, "b").await.unwrap();
}

#[tokio::test]
async fn a_stored_word_that_the_rules_refuse_is_listed_and_removed_but_never_played() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-2.db"));
    // The first has a Cyrillic letter, which the first release took.
    let old = ["c\u{430}t", "r2\u{200b}d2", "l’eau"];
    for word in old {
        outsider(&dir).execute("INSERT INTO words VALUES (NULL, ?1, ?1)", [word]).unwrap();
    }
    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(admins(&store).await[5..], old);
    let lexicon = store.lexicon(None).await.unwrap();
    assert!(lexicon.iter().skip(5).eq(["l’eau"]));
    assert!(matches!(store.add_word(None, "L'eau").await, Err(ListError::Duplicate)));
    for word in old {
        assert_eq!(store.remove_word(None, word).await.unwrap().unwrap(), word);
    }
}

#[tokio::test]
async fn format_4_is_read_whole() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-4.db"));
    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(store.lists(None).await.unwrap(), [("es".into(), 4)]);
    assert_eq!(in_play(&store, "es").await, ["año", "ano", "Perú", "oso polar"]);
    assert_eq!(fill(&store, "es", "AÑO, perú").await.unwrap().added, 0);
    assert!(matches!(store.add_word(None, "L'eau").await, Err(ListError::Duplicate)));
    store.add_word(None, "stoat").await.unwrap();
    assert_eq!(admins(&store).await, ["Otter", "l’eau", "stoat"]);
}
