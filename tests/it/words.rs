//! `tableturn words`, run as from a shell.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tableturn::game::{Game, Refusal};

/// The command, run in `dir` and with its data in `dir/data`.
fn words(dir: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tableturn"));
    command.current_dir(dir).env("TABLETURN_DATA_DIR", "data").arg("words").args(args);
    command
}

/// Success, standard output and standard error.
fn run(mut command: Command) -> (bool, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn import(dir: &Path, text: &str, flags: &[&str]) -> (bool, String, String) {
    fs::write(dir.join("list.txt"), text).unwrap();
    run(words(dir, &[&["import", "list.txt"], flags].concat()))
}

#[test]
fn import_reports_what_it_left_out_and_list_prints_the_rest() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    fs::write(dir.join("list.txt"), "\u{feff}Otter\r\n\r\nr2d2\r\n otter\r\nIce Cream").unwrap();
    let (succeeded, summary, notes) = run(words(dir, &["import", "list.txt"]));
    assert!(succeeded, "{notes}");
    assert_eq!(
        summary,
        "Added 2 words, and left out 2 lines.\n  Otter, Ice Cream\n\
         In data/tableturn.db, the admin's list has 2 words.\n"
    );
    let bad_letters = Refusal::BadLetters(Game::Hangman);
    assert_eq!(
        notes,
        format!(
            "line 3: left out \"r2d2\": {bad_letters}\n\
             line 4: left out \"otter\": That word is on the list already.\n"
        )
    );
    assert_eq!(run(words(dir, &["list"])).1, "Otter\nIce Cream\n");

    // The flag beats the environment, and its value is a path whatever it looks like.
    assert_eq!(run(words(dir, &["list", "--data-dir", "file:data"])), (true, "".into(), "".into()));
    assert!(dir.join("file:data/tableturn.db").is_file());
}

#[test]
fn a_list_that_cannot_be_read_is_refused_in_one_line() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    fs::write(dir.join("latin1.txt"), b"otter\ncaf\xe9\n").unwrap();
    for (file, cause) in [("latin1.txt", "not UTF-8 text (line 2"), ("absent.txt", "os error 2")] {
        let (succeeded, summary, error) = run(words(dir, &["import", file]));
        assert!(!succeeded && summary.is_empty() && error.lines().count() == 1, "{error}");
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
    assert_eq!(run(words(dir, &["list"])).1, "");
}

#[test]
fn a_refused_encoding_is_read_with_the_flag_that_the_refusal_names() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    fs::write(dir.join("list.csv"), b"caf\xe9\r\nit\x92s\r\n").unwrap();
    let import = |flags: &[&str]| run(words(dir, &[&["import", "list.csv"], flags].concat()));
    assert!(import(&[]).2.contains("--encoding windows-1252"));
    assert!(import(&["--encoding", "western"]).2.contains("a name such as windows-1252"));
    assert!(import(&["--encoding", "windows-1252"]).0);
    assert_eq!(run(words(dir, &["list"])).1, "café\nit’s\n");
}

#[test]
fn processes_may_start_on_a_new_folder_at_once() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    let names = ["four", "one", "three", "two"];
    let imports = names.map(|name| {
        fs::write(dir.join(name), name).unwrap();
        words(dir, &["import", name]).stdout(Stdio::null()).spawn().unwrap()
    });
    assert_eq!(imports.map(|mut import| import.wait().unwrap().success()), [true; 4]);
    let (_, listed, _) = run(words(dir, &["list"]));
    let mut listed: Vec<_> = listed.lines().collect();
    listed.sort_unstable();
    assert_eq!(listed, names);
}

#[test]
fn list_ends_quietly_when_no_one_reads_it() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    assert_eq!(import(dir, "otter", &[]).1.lines().next(), Some("Added 1 word."));
    let (_, unread) = std::io::pipe().unwrap();
    let mut list = words(dir, &["list"]);
    list.stdout(unread);
    assert_eq!(run(list), (true, "".into(), "".into()));
}

#[test]
fn a_file_with_columns_adds_nothing_until_one_is_chosen() {
    let dir = tempfile::tempdir().unwrap();
    let (dir, table) = (dir.path(), "name,note\notter,swims\n");
    let (succeeded, _, error) = import(dir, table, &[]);
    assert!(!succeeded && error.contains(r#"1 "name", 2 "note"; choose one with --column N"#));
    assert_eq!(run(words(dir, &["list"])).1, "");

    let notes = import(dir, table, &["--column", "1"]).2;
    assert_eq!(notes, "line 1: left out \"name, note\": That is taken for a header.\n");
    import(dir, table, &["--column", "2", "--header", "no"]);
    assert_eq!(run(words(dir, &["list"])).1, "otter\nhint\nswims\n");
}

#[test]
fn a_file_with_no_word_fails_and_twenty_of_its_lines_are_named() {
    let dir = tempfile::tempdir().unwrap();
    let (succeeded, summary, notes) = import(dir.path(), &"r2d2\n".repeat(50), &["--list", "x"]);
    let notes: Vec<_> = notes.lines().collect();
    assert!(!succeeded && summary.is_empty() && notes[19].starts_with("line 20: "), "{notes:?}");
    let failure = "tableturn: nothing was imported from list.txt: no line of it is a word";
    assert_eq!(notes[20..], ["… and 30 more.", failure]);
    assert_eq!(run(words(dir.path(), &["lists"])).1, "");
    assert!(import(dir.path(), "cat", &[]).0, "a duplicate is a word");
}

#[test]
fn a_dry_run_changes_nothing_and_words_can_be_removed() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    import(dir, "otter\nIce cream\nstoat", &[]);
    assert_eq!(
        import(dir, "otter\nheron", &["--dry-run"]).1,
        "Would add 1 word, and leave out 1 line.\n  heron\n\
         In data/tableturn.db, the admin's list would have 4 words.\n"
    );
    let (succeeded, summary, notes) = run(words(dir, &["remove", "OTTER", "heron", "ice cream"]));
    assert_eq!((succeeded, &*notes), (false, "\"heron\" is not on the admin's list.\n"));
    assert_eq!(summary, "Removed 2 words from the admin's list in data/tableturn.db.\n");
    assert_eq!(run(words(dir, &["list"])).1, "stoat\n");
}

#[test]
fn a_named_list_is_made_listed_and_dropped() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    import(dir, "año\nano\nPerú", &["--list", "ES"]);
    import(dir, "cat", &["--list", "pets"]);
    import(dir, "cat", &["--list", "unmade", "--dry-run"]);
    assert!(run(words(dir, &["remove", "ano", "--list", "es"])).0);
    assert_eq!(run(words(dir, &["list", "--list", "es"])).1, "año\nPerú\n");
    assert_eq!(run(words(dir, &["lists"])).1, "es\t2\npets\t1\n");
    let dropped = "Dropped the list es, with its 2 words, from data/tableturn.db.\n";
    assert_eq!(run(words(dir, &["drop", "es"])).1, dropped);

    for (args, cause) in [
        (&["drop", "es"][..], "there is no list named es"),
        (&["list", "--list", "es"], "there is no list named es"),
        (&["remove", "año", "--list", "es"], "there is no list named es"),
        (&["drop", ""], "1 to 32 of a-z"),
        (&["import", "list.txt", "--list", "year/4"], "1 to 32 of a-z"),
    ] {
        let (succeeded, _, error) = run(words(dir, args));
        assert!(!succeeded && error.contains(cause), "{error}");
    }
    assert_eq!(run(words(dir, &["lists"])).1, "pets\t1\n");
}

#[test]
fn the_built_in_dictionary_is_printed_without_a_database() {
    let dir = tempfile::tempdir().unwrap();
    let printed = run(words(dir.path(), &["list", "--builtin"])).1;
    assert!(printed.lines().any(|word| word == "fireball") && printed.lines().count() > 50_000);
    assert!(
        printed
            .lines()
            .step_by(97)
            .all(|word| tableturn::lexicon::Dictionary::of(Default::default()).knows(word))
    );
    assert!(!dir.path().join("data").exists());
}
