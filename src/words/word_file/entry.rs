//! One word or phrase of a file, or a line that is none.

use compact_str::CompactString;

use crate::locale::{Text, t};
use crate::words::letters;

/// The most characters of a line that a message repeats.
const MAX_QUOTED: usize = 40;

/// What a file offers as one word or phrase.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// From 1.
    pub line: usize,
    pub text: CompactString,
    /// Empty if it has none.
    pub clue: CompactString,
    pub not_a_word: Option<NotAWord>,
}

/// What a line is, by the form of its file, if it is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotAWord {
    Header,
    Title,
    Total,
    OtherShape,
    EmptyCell,
    OtherSheet,
}

impl NotAWord {
    pub(crate) fn text(self) -> Text {
        match self {
            NotAWord::Header => t!("left-out-header"),
            NotAWord::Title => t!("left-out-title"),
            NotAWord::Total => t!("left-out-total"),
            NotAWord::OtherShape => t!("left-out-other-shape"),
            NotAWord::EmptyCell => t!("left-out-empty-cell"),
            NotAWord::OtherSheet => t!("left-out-other-sheet"),
        }
    }
}

impl Entry {
    pub(super) fn word(line: usize, text: &str) -> Entry {
        Entry { line, text: tidy(text), clue: CompactString::default(), not_a_word: None }
    }

    pub(super) fn with_clue(self, clue: &str) -> Entry {
        Entry { clue: tidy(clue), ..self }
    }

    /// Reads `WORD`, or `WORD = CLUE`.
    pub(crate) fn typed(text: &str) -> Entry {
        let (word, clue) = text.split_once('=').unwrap_or((text, ""));
        Entry::word(1, word).with_clue(clue)
    }

    pub(super) fn other(line: usize, text: &str, what: NotAWord) -> Entry {
        Entry { not_a_word: Some(what), ..Entry::word(line, text) }
    }
}

/// What shows of the text, with one space between its words and none around them.
pub(crate) fn tidy(text: &str) -> CompactString {
    let visible = letters::visible(text);
    if !visible.contains(' ') {
        return visible;
    }
    visible.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// The start of a [`tidy`] text, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
