//! One word or phrase of a file, or a line that is none.

use compact_str::CompactString;

use crate::words::letters;

/// The most characters of a line that a message repeats.
const MAX_QUOTED: usize = 40;

/// What a file offers as one word or phrase.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// From 1.
    pub line: usize,
    pub text: CompactString,
    pub not_a_word: Option<NotAWord>,
}

/// What a line is, by the form of its file, if it is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotAWord {
    #[error("That is taken for a header.")]
    Header,
    #[error("That is taken for a title.")]
    Title,
    #[error("That is taken for a row of totals.")]
    Total,
    #[error("That line has another shape than most of the file's entries.")]
    OtherShape,
    #[error("That row has nothing in the column of words.")]
    EmptyCell,
    #[error("That is another sheet, and only the first is read.")]
    OtherSheet,
}

impl Entry {
    pub(super) fn word(line: usize, text: &str) -> Entry {
        Entry { line, text: tidy(text), not_a_word: None }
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
