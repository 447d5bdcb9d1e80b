//! Cells to escape codes. Only the cells that have changed are sent.
//!
//! Ratatui's own `Terminal` keeps two whole frames, which is 180 KB at 80×24. This keeps a hash of
//! each cell, and has a frame only while it draws one.

use std::hash::BuildHasher;
use std::io::Write;

use foldhash::fast::FixedState;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use textwrap::core::display_width;

use crate::words::letters;

/// Of a larger window, only this much is used.
const LARGEST: (u16, u16) = (120, 50);
/// For a terminal that does not say.
const USUAL: (u16, u16) = (80, 24);

/// Goes to the alternate screen, has pastes marked, and turns wrapping off.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?2004h\x1b[?7l";
const LEAVE: &[u8] = b"\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h";
const CLEAR: &[u8] = b"\x1b[0m\x1b[2J";

/// A frame that is being drawn.
pub struct Canvas {
    pub cells: Buffer,
    pub cursor: Position,
    /// Without it, marks must be told by their shape.
    pub has_color: bool,
}

pub struct Painter {
    area: Rect,
    has_color: bool,
    has_entered: bool,
    /// Empty if what the terminal shows is not known.
    shown: Vec<u32>,
    cursor: Position,
}

impl Painter {
    pub fn new(size: (u16, u16), has_color: bool) -> Painter {
        let (area, shown, cursor) = (area_of(size), Vec::new(), Position::ORIGIN);
        Painter { area, has_color, has_entered: false, shown, cursor }
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.area = area_of(size);
        self.forget();
    }

    /// Has the next frame drawn in full.
    pub fn forget(&mut self) {
        self.shown = Vec::new();
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
        let (cells, has_color) = (Buffer::empty(self.area), self.has_color);
        let mut canvas = Canvas { cells, cursor: Position::ORIGIN, has_color };
        draw(&mut canvas);

        let mut out = Vec::new();
        if !std::mem::replace(&mut self.has_entered, true) {
            out.extend(ENTER);
        }
        if self.shown.is_empty() {
            out.extend(CLEAR);
            self.shown = vec![hash(&Cell::EMPTY); canvas.cells.content.len()];
        }
        self.write_changes(&canvas.cells, &mut out);
        if std::mem::replace(&mut self.cursor, canvas.cursor) != canvas.cursor || !out.is_empty() {
            go_to(canvas.cursor, &mut out);
        }
        out
    }

    /// Gives the terminal back as it was, with these lines on it.
    pub fn close(&self, farewell: &[String]) -> Vec<u8> {
        let mut out = if self.has_entered { LEAVE.to_vec() } else { Vec::new() };
        for line in farewell {
            out.extend(letters::visible(line).bytes().chain(*b"\r\n"));
        }
        out
    }

    fn write_changes(&mut self, cells: &Buffer, out: &mut Vec<u8>) {
        let (mut style, mut at, mut covered) = (style_of(&Cell::EMPTY), None, 0);
        for (index, (cell, shown)) in cells.content.iter().zip(&mut self.shown).enumerate() {
            // A wide character covers the next cell, which must be drawn again once it has gone.
            if covered > 0 {
                (*shown, covered) = (0, covered - 1);
                continue;
            }
            let (symbol, (x, y)) = (cell.symbol(), cells.pos_of(index));
            covered = if symbol.is_ascii() { 0 } else { display_width(symbol).saturating_sub(1) };
            if std::mem::replace(shown, hash(cell)) == *shown {
                continue;
            }
            if at != Some((x, y)) {
                go_to(Position { x, y }, out);
            }
            if std::mem::replace(&mut style, style_of(cell)) != style {
                write_style(style, self.has_color, out);
            }
            // Whatever a server or another player has sent, no cell holds a control character.
            out.extend(symbol.bytes().filter(|_| !symbol.contains(char::is_control)));
            // Terminals disagree on the width of some characters, so the cursor is set after those.
            at = symbol.chars().all(|c| c < '\u{530}').then_some((x + 1, y));
        }
        if style != style_of(&Cell::EMPTY) {
            out.extend(b"\x1b[0m");
        }
    }
}

fn area_of(size: (u16, u16)) -> Rect {
    let (columns, rows) = if size.0 == 0 || size.1 == 0 { USUAL } else { size };
    Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1))
}

fn style_of(cell: &Cell) -> (Color, Color, Modifier) {
    (cell.fg, cell.bg, cell.modifier)
}

fn hash(cell: &Cell) -> u32 {
    FixedState::default().hash_one((cell.symbol(), style_of(cell))) as u32
}

// Writing to a vector cannot fail.
fn go_to(Position { x, y }: Position, out: &mut Vec<u8>) {
    let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
}

fn write_style((fg, bg, modifier): (Color, Color, Modifier), has_color: bool, out: &mut Vec<u8>) {
    out.extend(b"\x1b[0");
    let codes = [(Modifier::BOLD, ";1"), (Modifier::DIM, ";2"), (Modifier::REVERSED, ";7")];
    for (_, code) in codes.into_iter().filter(|(kind, _)| modifier.contains(*kind)) {
        out.extend(code.bytes());
    }
    for (color, layer) in [(fg, 38), (bg, 48)] {
        if let (Color::Indexed(number), true) = (color, has_color) {
            let _ = write!(out, ";{layer};5;{number}");
        }
    }
    out.push(b'm');
}
