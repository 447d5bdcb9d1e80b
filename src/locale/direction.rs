//! Keeps text that runs right to left from reordering what stands around it.

use std::borrow::Cow;

/// It takes no room. Unicode's isolates would do the same, but more terminals show them as boxes.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// The text, between two left-to-right marks if it needs them.
pub fn fenced(text: &str) -> Cow<'_, str> {
    // These are the blocks that Unicode keeps for such scripts.
    let runs_leftwards = |c: char| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    match !text.is_ascii() && text.contains(runs_leftwards) {
        true => format!("{LEFT_TO_RIGHT_MARK}{text}{LEFT_TO_RIGHT_MARK}").into(),
        false => text.into(),
    }
}
