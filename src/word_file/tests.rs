use compact_str::CompactString;
use proptest::prelude::*;

use super::*;

const ANIMALS: [&str; 2] = ["otter", "badger"];

fn column(column: &str) -> Layout {
    Layout { column: Some(column.parse().unwrap()), header: None }
}

fn words_by(text: &str, layout: Layout) -> Vec<CompactString> {
    let entries = read(text.as_bytes(), layout).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    entries.into_iter().filter(|entry| entry.not_a_word.is_none()).map(|e| e.text).collect()
}

fn words(text: &str) -> Vec<CompactString> {
    words_by(text, Layout::default())
}

fn skipped(text: &str, layout: Layout) -> Vec<(usize, NotAWord)> {
    let entries = read(text.as_bytes(), layout).unwrap();
    entries.iter().filter_map(|entry| Some((entry.line, entry.not_a_word?))).collect()
}

fn refusal(text: &str, layout: Layout) -> String {
    read(text.as_bytes(), layout).expect_err(text).to_string()
}

#[test]
fn a_header_is_skipped_and_that_is_said() {
    for header in ["word", "\u{feff}\"Words\"", "Spelling words:", "WORD_LIST", "Palabra", "word,"]
    {
        let text = format!("{header}\r\notter\r\nbadger\r\n");
        assert_eq!(words(&text), ANIMALS, "{header}");
        assert_eq!(skipped(&text, Layout::default()), [(1, NotAWord::Header)]);
    }
}

#[test]
fn a_word_that_could_be_a_header_is_a_word_anywhere_else() {
    assert_eq!(words("word"), ["word"]);
    assert_eq!(words("otter\nword\nbadger"), ["otter", "word", "badger"]);
    assert_eq!(words("1. word\n2. list"), ["word", "list"]);
    assert_eq!(words("list\nword of honour"), ["list", "word of honour"]);
}

#[test]
fn the_user_may_say_whether_there_is_a_header() {
    let header = |header| Layout { header: Some(header), column: None };
    assert_eq!(words_by("word\notter", header(false)), ["word", "otter"]);
    assert_eq!(words_by("Animal\notter\nbadger", header(true)), ANIMALS);
    assert!(words_by("", header(true)).is_empty());
}

#[test]
fn titles_are_skipped() {
    for text in [
        "Animals of the river\n\notter\nbadger",
        "Year four\nAutumn term\n\nSpelling words\notter\nbadger",
        "Animals,\n,\nword,count\notter,5\nbadger,3",
        "Animals of the river\n\"\"\nword\notter\nbadger",
        "Details,Values\nword,count\notter,5\nbadger,3\nTotal,8",
        "River:\notter\n\nWood:\nbadger",
    ] {
        assert_eq!(words(text), ANIMALS, "{text}");
        assert_eq!(skipped(text, Layout::default())[0], (1, NotAWord::Title));
    }
}

#[test]
fn a_phrase_at_the_top_of_a_plain_list_is_no_title() {
    for text in [
        "sea otter\n\nhoney badger\n\nstoat",
        "sea otter\nbadger\nstoat",
        "ice cream\nword\notter\nbadger",
        "ice cream\n\nword\n\notter\n\nbadger",
        "polar bear\n\notter\n\nbadger\n\nstoat",
        "ice cream\nhot dog\n\notter\nbadger\nstoat\nmink\nvole",
    ] {
        assert_eq!(skipped(text, Layout::default()), [], "{text}");
    }
}

#[test]
fn letters_and_roman_numbers_are_labels_and_initials_are_not() {
    for labels in [["A.", "B."], ["i.", "ii."], ["I.", "II."], ["A)", "C)"], ["(iv)", "(IX)"]] {
        assert_eq!(words(&format!("{} otter\n{} badger", labels[0], labels[1])), ANIMALS);
        assert_eq!(words(&format!("{}\totter\n{}\tbadger", labels[0], labels[1])), ANIMALS);
    }
    assert_eq!(words("River:\nA. otter\nB. mink\nWood:\nA. badger"), ["otter", "mink", "badger"]);
    for text in ["A. Milne\nB. Potter\nJ. Verne", "E. coli\nT. rex", "A. Milne\nA. Lindgren"] {
        assert_eq!(words(text).join("\n"), text);
    }
}

#[test]
fn columns_that_are_typed_by_hand_are_columns() {
    for text in [
        "Peru- Lima\nGuinea-Bissau- Bissau",
        "Peru -Lima\nGuinea-Bissau -- Bissau",
        "Peru – Lima\nGuinea-Bissau - Bissau",
        "Peru -> Lima\nGuinea-Bissau → Bissau",
        "Peru:Lima\nGuinea-Bissau: Bissau",
        "Peru           Lima\nGuinea-Bissau  Bissau",
    ] {
        let named = "the list has 2 columns: 1 \"Peru\", 2 \"Lima\"";
        assert_eq!(refusal(text, Layout::default()), named);
        assert_eq!(words_by(text, column("1")), ["Peru", "Guinea-Bissau"]);
        assert_eq!(words_by(text, column("2")), ["Lima", "Bissau"]);
    }
    for text in
        ["otter   # swims\nbadger  # digs", "1.  otter  \n2.  badger  ", "otter   5\nbadger 12"]
    {
        assert_eq!(words(text), ANIMALS, "{text}");
    }
    assert_eq!(skipped("otter:swims\nmink\nvole", Layout::default()), [(1, NotAWord::Columns)]);
}

#[test]
fn several_columns_of_words_are_named_and_one_is_chosen() {
    for between in [",", ", ", ";", "\t", " | ", " - ", " – ", " = ", ": ", "/"] {
        let text = "word,hint\notter,swims\nbadger,digs\n".replace(',', between);
        let named = "the list has 2 columns: 1 \"word\", 2 \"hint\"";
        assert_eq!(refusal(&text, Layout::default()), named);
        assert_eq!(words_by(&text, column("1")), ANIMALS, "{between}");
        assert_eq!(words_by(&text, column("2")), ["swims", "digs"]);
        assert!(refusal(&text, column("3")).starts_with("the list has no column 3, but 2 columns"));
    }
    let named = "the list has 2 columns: 1 \"Peru\", 2 \"Lima\"";
    assert_eq!(refusal("Peru - Lima", Layout::default()), named);
    assert_eq!(words_by("- Peru - Lima\n- Chile - Santiago", column("2")), ["Lima", "Santiago"]);
    assert!(refusal("word,hint\notter\nbadger\nstoat,hunts", Layout::default()).contains("2 col"));
}

#[test]
fn every_column_may_be_taken_or_the_lines_as_they_stand() {
    assert_eq!(words_by("otter, badger,\nstoat,mink", column("all")).len(), 4);
    assert_eq!(words_by("Yes, please\n-ish", column("none")), ["Yes, please", "-ish"]);
    assert!("0".parse::<Column>().is_err());
}

#[test]
fn quotes_are_read_as_a_spreadsheet_writes_them() {
    let text = "word,hint\n\n\"otter\",\"swims,\nand \"\"plays\"\"\"\n,\n,none\nbadger,digs";
    assert_eq!(words_by(text, column("1")), ANIMALS);
    assert_eq!(skipped(text, column("1")), [(1, NotAWord::Header), (6, NotAWord::EmptyCell)]);
    assert_eq!(words("\"Yes, please\"\n\"No, thanks\""), ["Yes, please", "No, thanks"]);
}

#[test]
fn a_stray_quote_swallows_no_line() {
    assert_eq!(words("\"\t9\notter\t5\nbadger\t3\nstoat\t2"), ["\"", "otter", "badger", "stoat"]);
}

#[test]
fn a_line_with_columns_in_a_plain_list_is_no_phrase() {
    let text = "otter\nPeru - Lima\nstoat,hunts\nYes, please\nbadger";
    assert_eq!(words(text), ["otter", "Yes, please", "badger"]);
    assert_eq!(skipped(text, Layout::default()), [(2, NotAWord::Columns), (3, NotAWord::Columns)]);
}

#[test]
fn a_frequency_list_gives_its_words() {
    for text in [
        "otter 5120\nbadger 871",
        "   5120 otter\n    871 badger",
        "otter 5,120\nbadger 1,871",
        "1\totter\t0.5\n2\tbadger\t1e-5",
        "word count\notter 5120\nbadger 871",
        "```csv\notter,5\nbadger,3\n```",
        "Tier;Anzahl\notter;0,5\nbadger;0,25",
        "| word | count |\n|---|--:|\n| otter | 5 |\n| badger | 3 |",
    ] {
        assert_eq!(words(text), ANIMALS, "{text}");
    }
    assert_eq!(words("otter,5\ntotal,n/a\nbadger,3"), ["otter", "total", "badger"]);
    assert!(words("word,count").is_empty());
    assert_eq!(words("Apollo 13\nJaws\nAlien")[0], "Apollo 13");
}

#[test]
fn a_hunspell_dictionary_gives_its_stems() {
    assert_eq!(words("2\notter/MS\nbadger/MDSG\n"), ANIMALS);
    assert_eq!(words("2\n\tA licence\n/ a note\notter po:noun\nbadger/12,7\tst:badger"), ANIMALS);
}

#[test]
fn bullets_numbers_quotes_and_comments_are_taken_off() {
    assert_eq!(words("# animals\n- otter\n1. badger\n\"stoat\""), ["otter", "badger", "stoat"]);
    for item in ["•\totter", "* otter", "-otter", "(1) otter", "12)otter", "- [x] **otter**"] {
        assert_eq!(words(&format!("{item}\nbadger")), ANIMALS, "{item}");
    }
    for item in
        ["a) otter", "b. otter", "“otter”", "'otter',", "otter;", "otter # swims", "\totter"]
    {
        assert_eq!(words(&format!("{item}\nbadger")), ANIMALS, "{item}");
    }
    assert_eq!(
        words("'tis\nyo-yo\n3D\ne.g.\nA. Milne"),
        ["'tis", "yo-yo", "3D", "e.g.", "A. Milne"]
    );
}

#[test]
fn a_typed_line_is_split_at_its_commas() {
    let entries = read_typed("otter, ice  cream,, \"Yes, please\"");
    let texts: Vec<_> = entries.iter().map(|entry| (entry.line, &*entry.text)).collect();
    assert_eq!(texts, [(1, "otter"), (2, "ice cream"), (3, "Yes, please")]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_text_gives_tidy_entries_in_order_or_a_refusal(
        text in "([aé1#/:.*\",;\t\u{feff} -]|word|\n|\n){0,30}",
        asked in prop::sample::select(&["1", "2", "all", "none", ""]),
        header: Option<bool>,
    ) {
        let entries = read(text.as_bytes(), Layout { column: asked.parse().ok(), header });
        let entries = entries.unwrap_or_default();
        prop_assert!(entries.is_sorted_by_key(|entry| entry.line));
        prop_assert!(entries.iter().all(|e| e.line <= text.lines().count() && e.text == tidy(&e.text)));
    }
}
