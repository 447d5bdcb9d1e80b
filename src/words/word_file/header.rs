//! What people call their columns. A name that is not here is taken for a word.

use super::shape::{has_marker, without_quotes};

/// Names for a column of words.
const WORDS: &str = "word words wordlist term terms phrase phrases vocabulary vocab spelling \
    spellings lemma headword palabra palabras mot mots wort wörter begriff parola parole \
    palavra palavras woord woorden słowo słowa слово слова 単語 단어 单词 词语";

/// Names for other columns, and what stands beside the names above.
const OTHERS: &str = "list sentence secret my the of a b id no nr number rank count freq \
    frequency translation category topic level note notes \
    example name answer question english spanish french german";

/// Names for a column of clues.
const CLUES: &str = "clue clues hint hints definition definitions meaning meanings pista pistas \
    definición significado indice indices définition définitions подсказка подсказки определение \
    значение";

/// Names for a row of sums.
const TOTALS: &str = "total totals sum summe gesamt totale totaal итого 合計";

fn is_in(names: &str, part: &str) -> bool {
    names.split_whitespace().any(|name| name == part)
}

/// Whether a text is made of column names, and if so whether one of them is for words.
fn names(text: &str) -> Option<bool> {
    let text = without_quotes(text).to_lowercase();
    let parts = || text.split([' ', '_', '-', '.', ':', '#', '(', ')']).filter(|p| !p.is_empty());
    let known = !has_marker(&text)
        && parts().all(|part| [WORDS, CLUES, OTHERS].iter().any(|names| is_in(names, part)));
    known.then(|| parts().any(|part| is_in(WORDS, part)))
}

pub(super) fn is_total(cell: &str) -> bool {
    is_in(TOTALS, cell.to_lowercase().trim_end_matches(':').trim_start_matches("grand "))
}

pub(super) fn is_name(cell: &str) -> bool {
    names(cell).is_some()
}

pub(super) fn is_for_words(cell: &str) -> bool {
    names(cell) == Some(true)
}

pub(super) fn is_for_clues(cell: &str) -> bool {
    is_in(CLUES, without_quotes(cell).to_lowercase().trim_end_matches(':'))
}
