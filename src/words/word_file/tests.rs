use compact_str::CompactString;
use proptest::prelude::*;

use super::*;

const ANIMALS: [&str; 2] = ["otter", "badger"];

fn column(column: &str) -> Layout {
    Layout { column: Some(column.parse().unwrap()), ..Layout::default() }
}

fn words_by(text: &str, layout: Layout) -> Vec<CompactString> {
    let entries =
        read(text.as_bytes(), layout).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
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
    read(text.as_bytes(), layout).expect_err(text).text().to_string()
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
    let header = |header| Layout { header: Some(header), ..Layout::default() };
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
        let named = "The list has 2 columns: 1 \"Peru\", 2 \"Lima\".";
        assert_eq!(refusal(text, Layout::default()), named);
        assert_eq!(words_by(text, column("1")), ["Peru", "Guinea-Bissau"]);
        assert_eq!(words_by(text, column("2")), ["Lima", "Bissau"]);
    }
    for text in
        ["otter   # swims\nbadger  # digs", "1.  otter  \n2.  badger  ", "otter   5\nbadger 12"]
    {
        assert_eq!(words(text), ANIMALS, "{text}");
    }
    assert_eq!(skipped("otter:swims\nmink\nvole", Layout::default()), [(1, NotAWord::OtherShape)]);
}

#[test]
fn several_columns_of_words_are_named_and_one_is_chosen() {
    for between in [",", ", ", ";", "\t", " | ", " - ", " – ", " = ", ": ", "/"] {
        let headed = "hint,Word\nswims,otter\ndigs,badger\n".replace(',', between);
        assert_eq!(words(&headed), ANIMALS, "{between}");
        let text = "name,note\notter,swims\nbadger,digs\n".replace(',', between);
        let named = "The list has 2 columns: 1 \"name\", 2 \"note\".";
        assert_eq!(refusal(&text, Layout::default()), named);
        assert_eq!(words_by(&text, column("1")), ANIMALS, "{between}");
        assert_eq!(words_by(&text, column("2")), ["swims", "digs"]);
        assert!(refusal(&text, column("3")).starts_with("The list has no column 3, but 2 columns"));
    }
    assert!(
        refusal("word,phrase\notter,sea otter\nmink,a mink", Layout::default()).contains("2 col")
    );
    assert_eq!(words_by("- Peru - Lima\n- Chile - Santiago", column("2")), ["Lima", "Santiago"]);
    assert!(refusal("name,note\notter\nbadger\nstoat,hunts", Layout::default()).contains("2 col"));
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
    assert_eq!(
        skipped(text, Layout::default()),
        [(2, NotAWord::OtherShape), (3, NotAWord::OtherShape)]
    );
}

#[test]
fn a_frequency_list_gives_its_words() {
    for text in [
        "otter 5120\nbadger 871",
        "otter,5E+03\nbadger,871",
        "otter 5\nbadger 3\nTotal 8",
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
    assert_eq!(words("Week 1\notter\nWeek 2\nbadger"), ANIMALS);
}

#[test]
fn a_hunspell_dictionary_gives_its_stems() {
    assert_eq!(words("2\notter/MS\nbadger/MDSG\n"), ANIMALS);
    assert_eq!(words("2\n\tA licence\n/ a note\notter po:noun\nbadger/12,7\tst:badger"), ANIMALS);
}

#[test]
fn bullets_numbers_quotes_and_comments_are_taken_off() {
    assert_eq!(words("# animals\n- otter\n// a note\n1. badger"), ANIMALS);
    for item in ["•\totter", "* otter", "-otter", "(1) otter", "12)otter", "- [x] **otter**"] {
        assert_eq!(words(&format!("{item}\n- badger")), ANIMALS, "{item}");
    }
    for item in [
        "a) otter",
        "b. otter",
        "“otter”",
        "'otter',",
        "otter;",
        "\"otter\"",
        "otter # swims",
        "\totter",
    ] {
        let text = format!("{item}\n{}", item.replace("otter", "badger"));
        assert_eq!(words(&text), ANIMALS, "{item}");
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

#[test]
fn the_entries_are_the_lines_of_the_commonest_shape() {
    let notes = "# River\n\nThose that swim\n\n1. otter\n\n## Wood\n\nThose that dig\n\n- badger";
    assert_eq!(words(notes), ANIMALS);
    let others = [(3, NotAWord::OtherShape), (9, NotAWord::OtherShape)];
    assert_eq!(skipped(notes, Layout::default()), others);
    assert_eq!(words("otter\nbadger\n* learn these by Friday"), ANIMALS);
    assert_eq!(words("otter\n\"Yes, please\"\nice cream").len(), 3);
    let glossary = "Those that swim\n- otter: swims\n- badger: digs\nAnd no more";
    assert_eq!(words_by(glossary, column("1")), ANIMALS);

    for quote in ["'", "\""] {
        for more in [0, 20] {
            let items = format!("  'otter',\n{}  'badger'\n", "  'otter',\n".repeat(more));
            let code = format!("def animals():\n  pass\nALL = [\n{items}]\nreturn ALL\n");
            let mut found = words(&code.replace('\'', quote));
            found.retain(|word| !word.contains(['=', ']']));
            found.dedup();
            assert_eq!(found, ANIMALS, "{quote} {more}");
        }
    }
}

#[test]
fn the_column_that_is_headed_as_the_words_is_taken() {
    for text in [
        "word,added\notter,5 May 2020\nbadger,1 June 2021",
        "Sentence,Spelling\r\nAn otter swims.,otter\r\n\"Badgers dig, too.\",badger\r\n",
        "Word count;Word\n5;otter\n3;badger",
        "word,hint\notter,\nbadger",
        "word,count\notter,n/a\nbadger,3",
    ] {
        assert_eq!(words(text), ANIMALS, "{text}");
        assert_eq!(skipped(text, Layout::default()), [(1, NotAWord::Header)]);
    }
    assert!(words("word,hint\n,swims\n,digs").is_empty());
    assert_eq!(words("word,n\notter,1\n\"mink\nvole\",2\nbadger,3"), ANIMALS);
}

#[test]
fn a_single_line_is_a_list() {
    for text in ["otter, badger", "otter;badger;\n", "River:\notter, badger", "otter\tbadger"] {
        assert_eq!(words(text), ANIMALS, "{text}");
    }
    assert_eq!(words("school, word, friend").len(), 3);
}

#[test]
fn json_gives_its_words() {
    for text in [
        r#"["otter","badger"]"#,
        "```json\n// Animals\n[\"otter\", \"badger\"]\n```",
        "\u{feff}[\r\n  \"\\u006ftter\",\r\n  null,\r\n  \"badger\"\r\n]",
        r#"[{"hint":"swims","word":"otter"},{"word":"badger","tags":["digs"]}]"#,
        r#"[{"id":1,"animal":"otter"},{"id":2,"animal":"badger"}]"#,
        r#"{"title":"Animals","tags":["wild"],"words":["otter","badger"]}"#,
        r#"{"river":["otter"],"wood":["badger"]}"#,
        r#"[["word","count"],["otter",5],["badger",3]]"#,
        "{\"word\":\"otter\"}\n{\"word\":\"badger\"}\n",
    ] {
        assert_eq!(words(text), ANIMALS, "{text}");
    }
    assert_eq!(words(r#"["word","Yes, please"]"#), ["word", "Yes, please"]);
    assert_eq!(words(r#"{"badger":3,"otter":5}"#), ["badger", "otter"]);
    let unnamed = r#"[{"en":"otter","es":"nutria"}]"#;
    assert_eq!(refusal(unnamed, Layout::default()), r#"The list has 2 columns: 1 "en", 2 "es"."#);
    assert_eq!(words_by(unnamed, column("2")), ["nutria"]);
    assert!(refusal("[\"otter\",\n\"bad", Layout::default()).contains("JSON, but is none: EOF"));
    assert_eq!(words("[x] otter\n[ ] badger"), ANIMALS);
}

fn words_in(file: &[u8], layout: Layout) -> Result<Vec<CompactString>, String> {
    let entries = read(file, layout).map_err(|error| error.text().to_string())?;
    Ok(entries.into_iter().filter(|entry| entry.not_a_word.is_none()).map(|e| e.text).collect())
}

#[test]
fn an_encoding_is_marked_or_named_and_never_guessed() {
    let western = Layout { encoding: "Windows-1252".parse().ok(), ..Layout::default() };
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = "\u{feff}Bär\r\nкот\r\n".encode_utf16().flat_map(order).collect();
        assert_eq!(words_in(&file, Layout::default()).unwrap(), ["Bär", "кот"]);
        assert_eq!(words_in(&file, western).unwrap(), ["Bär", "кот"]);
        assert!(words_in(&file[..9], western).unwrap_err().contains("not UTF-16"));
    }
    let file = b"otter\r\nB\xe4r\r\nit\x92s";
    assert!(words_in(file, Layout::default()).unwrap_err().contains("not UTF-8 text (line 2"));
    assert_eq!(words_in(file, western).unwrap(), ["otter", "Bär", "it’s"]);
    assert!("klingon".parse::<Encoding>().is_err());
}

/// A workbook whose second sheet has other words. `cells` are the first sheet's, as XML.
fn workbook(cells: &str, shared_text: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let sheet = |cells| format!("<worksheet><sheetData>{cells}</sheetData></worksheet>");
    let sheets = r#"<sheet name="Z" sheetId="1" r:id="z"/><sheet name="A" sheetId="2" r:id="a"/>"#;
    let to_sheets =
        link("z", "worksheet", "worksheets/z.xml") + &link("a", "worksheet", "worksheets/a.xml");
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in [
        ("_rels/.rels", links(link("book", "officeDocument", "xl/workbook.xml"))),
        ("xl/_rels/workbook.xml.rels", links(to_sheets)),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{sheets}</sheets></workbook>"#),
        ),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{shared_text}</t></si></sst>")),
        ("xl/worksheets/z.xml", sheet(cells)),
        ("xl/worksheets/a.xml", sheet(&text_cell("A1", "stoat"))),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn text_cell(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

const SHARED_CELL: &str = r#"<c t="s"><v>0</v></c>"#;

#[test]
fn a_workbook_gives_the_words_of_its_first_sheet() {
    let cells = [("B2", "Clue"), ("C2", "Word"), ("B3", "swims"), ("C3", "otter"), ("B9", "digs")];
    let cells = cells.map(|(place, text)| text_cell(place, text)).concat();
    let file = workbook(&format!(r#"{cells}<c r="C9" t="s"><v>0</v></c>"#), "badger");
    assert_eq!(words_in(&file, Layout::default()).unwrap(), ANIMALS);
    assert_eq!(words_in(&file, column("2")).unwrap(), ["swims", "digs"]);
    let entries = read(&file[..], Layout::default()).unwrap();
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.line)), [2, 1, 3, 9]);
    assert_eq!((&*entries[1].text, entries[1].not_a_word), ("A", Some(NotAWord::OtherSheet)));

    let corners = workbook(&(text_cell("A1", "otter") + &text_cell("XFD1048576", "badger")), "");
    assert_eq!(words_in(&corners, column("all")).unwrap(), ANIMALS);
    let cut_short = words_in(&file[..file.len() / 2], Layout::default()).unwrap_err();
    assert!(cut_short.contains("no .xlsx workbook that can be read"), "{cut_short}");
}

#[test]
fn a_workbook_is_within_the_limit_when_it_is_unpacked() {
    let far_cells = String::from_iter((1..300).map(|row| text_cell(&format!("XFD{row}"), "a")));
    for file in [
        workbook(&text_cell("A1", "otter"), &"a".repeat(MAX_BYTES)),
        workbook(&SHARED_CELL.repeat(200), &"a".repeat(100_000)),
        workbook(&far_cells, ""),
    ] {
        assert!(file.len() < MAX_BYTES / 100);
        assert!(matches!(read(&file[..], Layout::default()), Err(Error::TooLargeUnpacked)));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_text_gives_tidy_entries_in_order_or_a_refusal(
        text in "([aé1#/:.*\",;=\\[→\t\u{feff} -]|word|\n|\n){0,30}",
        asked in prop::sample::select(&["1", "2", "all", "none", ""]),
        header: Option<bool>,
    ) {
        let entries = read(text.as_bytes(), Layout { column: asked.parse().ok(), header, ..Layout::default() });
        let entries = entries.unwrap_or_default();
        prop_assert!(entries.is_sorted_by_key(|entry| entry.line));
        prop_assert!(entries.iter().all(|e| e.line <= text.lines().count() && e.text == tidy(&e.text)));
    }
}
