//! Lays the screen out. From the top: the names and the clock, how things stand, the board or the
//! menu, the log, the line that is being typed, and help on the keys.

mod board;
mod entry;
mod header;
mod log;
mod menu;
mod party;

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::paint::Canvas;
use super::state::State;

const PLAIN: Style = Style::new();
const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
const FAINT: Style = PLAIN.add_modifier(Modifier::DIM);
// These are among the 16 colours that a terminal's theme fits to its background.
const ACCENT: Style = STRONG.fg(Color::Indexed(6));
const GOOD: Style = STRONG.fg(Color::Indexed(2));
const BAD: Style = STRONG.fg(Color::Indexed(1));
const NOTICE: Style = STRONG.fg(Color::Indexed(3));

/// The rows that are neither the stage's nor the log's.
const FRAME_ROWS: u16 = 5;

pub fn screen(state: &mut State, canvas: &mut Canvas) {
    let whole = canvas.cells.area;
    let margin = u16::from(whole.width >= 60);
    let rows = |y: u16, height: u16| {
        Rect::new(margin, y, whole.width - 2 * margin, height).intersection(whole)
    };
    let room = whole.height.saturating_sub(FRAME_ROWS);
    // The board has the same rows whatever happens, so that it stays in place.
    let usual = if room >= 19 {
        (room * 3 / 5).max(12)
    } else {
        room.saturating_sub(4).max(room / 2).min(8)
    };
    let stage_rows = match &state.menu {
        Some(menu) => (menu.entries.len().max(8) as u16 + 2 * margin).min(room.saturating_sub(2)),
        None if state.table.is_none() => 0,
        None => usual,
    };
    let text = log::rows(state, rows(0, room - stage_rows), room);
    let stage_rows = if state.log.is_enlarged { 0 } else { stage_rows };

    header::draw(state, canvas, rows(0, 1), rows(1, 1));
    let stage = rows(2, stage_rows);
    match (&state.menu, &state.table) {
        _ if stage.is_empty() => {}
        (Some(choices), _) => menu::draw(choices, canvas, stage),
        (None, Some(table)) if party::shows_roster(table) => {
            party::draw(table, state.pen, canvas, stage)
        }
        (None, Some(table)) => board::draw(table, state, canvas, stage),
        (None, None) => {}
    }
    put(canvas, rows(2 + stage_rows, 1), Line::styled("─".repeat(whole.width.into()), FAINT));
    log::draw(&mut state.log, text, canvas, rows(3 + stage_rows, room - stage_rows));
    entry::draw(state, canvas, rows(3 + room, 1), rows(4 + room, 1));
}

fn put(canvas: &mut Canvas, area: Rect, line: Line) {
    line.render(area, &mut canvas.cells);
}

/// Lines from the top of an area down, as far as they fit.
fn put_all<'a>(canvas: &mut Canvas, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        put(canvas, row, line);
    }
}

/// The area without its first columns.
fn beyond(area: Rect, columns: usize) -> Rect {
    let columns = columns.min(area.width.into()) as u16;
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The area without its first rows.
fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// The text, cut short with an ellipsis if it is wider than this.
fn shortened(text: &str, width: usize) -> String {
    let mut short = text.to_owned();
    if Line::raw(text).width() > width {
        while Line::raw(&short).width() >= width && short.pop().is_some() {}
        short.push('…');
    }
    short
}

/// The rows that a line of text takes.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    hanging(text, 0, width)
}

/// The same, with each row after the first indented by so many columns.
fn hanging(text: &str, indent: usize, width: usize) -> Vec<String> {
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(width.max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .subsequent_indent(&indent);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}
