//! The number or letter of a list's item.

const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/// What follows `1.`, `(12)`, `a.`, `iv.` or `A)`; but not `1.5`, `e.g.` or the initial in `A. Milne`.
pub(super) fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['(', '#']);
    let (label, rest) = text.split_once(['.', ')', ':', '、'])?;
    let is_label = if !label.is_empty() && label.chars().all(char::is_numeric) {
        !rest.starts_with(char::is_numeric)
    } else {
        let is_lettered = match text[label.len()..].chars().next() {
            Some(')') => letter(label).or_else(|| roman(label)).is_some(),
            _ if label.starts_with(char::is_uppercase) => false,
            Some('.') => letter(label).or_else(|| roman(label)).is_some(),
            // In `xi: a letter`, the word comes first.
            _ => letter(label).is_some(),
        };
        is_lettered && rest.starts_with([' ', '\t'])
    };
    is_label.then_some(rest)
}

/// Whether a cell holds a label alone, as a word processor sets it off with a tab.
pub(super) fn is_label(cell: &str) -> bool {
    cell.ends_with(['.', ')']) && after_label(&format!("{cell} ")) == Some(" ")
}

/// The text with `A.` and `II.` in lower case, if they count up and so are no initials.
pub(super) fn with_plain_labels(text: String) -> String {
    let counts_up = |number: fn(&str) -> Option<usize>| {
        let mut numbers = text.lines().filter_map(capitals).map(number);
        // The count starts again under each heading.
        let next = |(last, most): (usize, usize), number: Option<usize>| {
            number.filter(|&n| n == 1 || n == last + 1).map(|n| (n, most.max(n)))
        };
        numbers.try_fold((0, 0), next).is_some_and(|(_, most)| most > 1)
    };
    if !counts_up(letter) && !counts_up(roman) {
        return text;
    }
    let plain = |line: &str| match capitals(line) {
        Some(label) => line.replacen(label, &label.to_ascii_lowercase(), 1),
        None => line.to_owned(),
    };
    text.split_inclusive('\n').map(plain).collect()
}

/// What may be a label in capitals, at the start of a line.
fn capitals(line: &str) -> Option<&str> {
    let (label, rest) = line.trim_start().split_once('.')?;
    let is_label = label.starts_with(char::is_uppercase) && rest.starts_with([' ', '\t']);
    (is_label && letter(label).or_else(|| roman(label)).is_some()).then_some(label)
}

/// A letter's place in the alphabet, from 1.
fn letter(label: &str) -> Option<usize> {
    let letter = label.parse::<char>().ok().filter(char::is_ascii_alphabetic)?;
    Some(letter.to_ascii_lowercase() as usize - 'a' as usize + 1)
}

/// A Roman number from 1 to 39.
fn roman(label: &str) -> Option<usize> {
    let units = label.trim_start_matches(['x', 'X']);
    let tens = Some(label.len() - units.len()).filter(|&tens| tens < 4)?;
    let units = ROMAN_UNITS.iter().position(|known| known.eq_ignore_ascii_case(units))?;
    Some(10 * tens + units).filter(|&number| number > 0)
}
