//! The line that is being typed, and the help below it.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::header::noun;
use super::{ACCENT, FAINT, NOTICE, beyond, put, shortened};
use crate::locale::{Text, t};
use crate::protocol::with_placeholders;
use crate::screen::editor::Intent;
use crate::screen::paint::Canvas;
use crate::screen::state::State;
use crate::words::letters;

pub fn draw(state: &State, canvas: &mut Canvas, row: Rect, last_row: Rect) {
    let label = label(state).map(|label| state.pen.write(label) + " ").unwrap_or_default();
    let label = Line::styled(shortened(&label, usize::from(row.width) / 2) + "› ", ACCENT);
    let field = beyond(row, label.width());
    put(canvas, row, label);

    // The line moves left as far as it must for the cursor to be in view.
    let before = masked(state, &state.editor.before_cursor());
    let mut in_view = before.as_str();
    while Line::raw(in_view).width() >= field.width.into()
        && let Some(first) = letters::split(in_view).next()
    {
        in_view = &in_view[first.len()..];
    }
    let text = masked(state, state.editor.text());
    let offered = state.user.as_deref().filter(|_| state.editor.text() == "/name ");
    let text = Span::raw(text.get(before.len() - in_view.len()..).unwrap_or_default());
    put(canvas, field, Line::from(vec![text, Span::styled(offered.unwrap_or_default(), FAINT)]));
    canvas.cursor = Position { x: field.x + Line::raw(in_view).width() as u16, y: row.y };

    let (help, style) =
        state.notice.clone().map_or_else(|| (help(state), FAINT), |notice| (notice, NOTICE));
    put(canvas, last_row, Line::styled(fitted(&help, last_row.width.into()), style));
}

fn label(state: &State) -> Option<Text> {
    let table = state.table.as_ref();
    match state.intent() {
        Intent::Password => Some(t!("page-password")),
        _ if state.editor.text().starts_with('/') => None,
        Intent::Move if table?.keys.has("ask") => None,
        Intent::Move => Some(t!("page-your-guess")),
        Intent::Secret => Some(t!("page-secret-field", noun = noun(table?.game()))),
        Intent::Chat => Some(t!("page-chat")),
        Intent::Free => None,
    }
}

/// The start of the line, with a dot for each letter that is not to be seen.
fn masked(state: &State, text: &str) -> String {
    let from = state.hidden_from().filter(|_| !state.editor.is_peeking);
    match from.and_then(|from| text.split_at_checked(from)) {
        Some((shown, hidden)) => format!("{shown}{}", "•".repeat(letters::split(hidden).count())),
        None => text.to_owned(),
    }
}

fn help(state: &State) -> String {
    let (line, table) = (state.editor.text(), state.table.as_ref());
    if let (Intent::Password, Some(prompt)) = (state.intent(), &state.prompt) {
        return prompt.text("question").to_owned();
    } else if let Some(synopsis) = state.synopsis().filter(|_| line.contains(' ')) {
        return state.pen.write(with_placeholders(synopsis));
    } else if line.starts_with('/') {
        return state.completions().join(" · ");
    }
    let has = |key| table.is_some_and(|table| table.keys.has(key) && !table.is_closed);
    state.pen.write(match state.intent() {
        _ if state.log.is_enlarged || state.log.back > 0 => t!("screen-keys-reading"),
        _ if state.menu.is_some() => t!("screen-keys-menu"),
        Intent::Secret => t!("screen-keys-secret"),
        Intent::Move if has("ask") => t!("screen-keys-length"),
        Intent::Move if has("quiz") => t!("screen-keys-quiz"),
        Intent::Move => t!("screen-keys-move"),
        _ if state.takes_words => t!("screen-keys-words"),
        _ if has("quiz") => t!("screen-keys-quiz-over"),
        _ if state.editor.wants_chat => t!("screen-keys-chat"),
        _ if has("hosting") => t!("screen-keys-host"),
        _ if has("role") && has("stage") => t!("screen-keys-party"),
        _ if state.is_at_live_table() => t!("screen-keys-waiting-turn"),
        _ if has("role") => t!("screen-keys-over"),
        _ => t!("screen-keys-back"),
    })
}

/// As many of the parts between its dots as fit.
fn fitted(mut help: &str, width: usize) -> String {
    while Line::raw(help).width() > width
        && let Some((fewer, _)) = help.rsplit_once(" · ")
    {
        help = fewer;
    }
    shortened(help, width)
}
