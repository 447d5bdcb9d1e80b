//! Text that is safe to show on another player's terminal.

use compact_str::CompactString;

/// The text without the characters that act on a terminal or a line instead of showing.
/// Every kind of white space becomes a space.
pub(crate) fn visible(text: &str) -> CompactString {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c))
        .collect()
}

/// Direction marks, zero-width spaces, fillers and the byte-order mark; not the joiners.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}
