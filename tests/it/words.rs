//! `tableturn words`, run as from a shell.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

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

#[test]
fn import_reports_what_it_left_out_and_list_prints_the_rest() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    fs::write(dir.join("list.txt"), "\u{feff}Otter\r\n\r\nr2d2\r\n otter\r\nIce Cream").unwrap();
    let (succeeded, summary, notes) = run(words(dir, &["import", "list.txt"]));
    assert!(succeeded, "{notes}");
    assert_eq!(summary, "Added 2 words, and left out 2 lines.\n");
    assert_eq!(
        notes,
        "line 3: left out \"r2d2\": Use only letters; spaces, hyphens and apostrophes may stand \
         among them.\n\
         line 4: left out \"otter\": That word is on the list already.\n"
    );
    assert_eq!(run(words(dir, &["list"])).1, "otter\nice cream\n");

    // The flag beats the environment, and its value is a path whatever it looks like.
    assert_eq!(run(words(dir, &["list", "--data-dir", "file:data"])), (true, "".into(), "".into()));
    assert!(dir.join("file:data/tableturn.db").is_file());
}

#[test]
fn a_list_that_cannot_be_read_is_refused_in_one_line() {
    let dir = tempfile::tempdir().unwrap();
    let dir = dir.path();
    fs::write(dir.join("latin1.txt"), b"otter\ncaf\xe9\n").unwrap();
    for (file, cause) in [("latin1.txt", "not UTF-8 (line 2"), ("absent.txt", "os error 2")] {
        let (succeeded, summary, error) = run(words(dir, &["import", file]));
        assert!(!succeeded && summary.is_empty() && error.lines().count() == 1, "{error}");
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
    assert_eq!(run(words(dir, &["list"])).1, "");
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
    fs::write(dir.join("list.txt"), "otter").unwrap();
    assert_eq!(run(words(dir, &["import", "list.txt"])).1, "Added 1 word.\n");
    let (_, unread) = std::io::pipe().unwrap();
    let mut list = words(dir, &["list"]);
    list.stdout(unread);
    assert_eq!(run(list), (true, "".into(), "".into()));
}
