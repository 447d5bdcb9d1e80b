//! The log. A long answer takes the board's room until it has been read.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::{BAD, FAINT, NOTICE, PLAIN, hanging, put_all};
use crate::screen::log::{Log, Tone};
use crate::screen::paint::Canvas;
use crate::screen::state::State;

const CHAT: Style = PLAIN.fg(Color::Indexed(6));

/// The rows that can come into view, the latest first. `usual` is the log's own area, and `most` the
/// rows that it has when it is enlarged.
pub fn rows(state: &mut State, usual: Rect, most: u16) -> Vec<Line<'static>> {
    let (log, most) = (&mut state.log, usize::from(most));
    let (mut rows, mut answer_rows) = (Vec::new(), 0);
    for (number, (tone, text)) in log.lines.iter().rev().enumerate() {
        if number >= log.answer && rows.len() >= log.back + most {
            break;
        }
        let (style, mark) = match tone {
            Tone::Plain => (PLAIN, ""),
            Tone::Typed => (FAINT, "› "),
            Tone::Chat => (CHAT, ""),
            Tone::Notice => (NOTICE, ""),
            Tone::Refusal => (BAD, ""),
        };
        let width = usual.width.into();
        let own = hanging(&format!("{mark}{text}"), indent(*tone, text, width), width);
        rows.extend(own.into_iter().rev().map(|row| Line::styled(row, style)));
        if number < log.answer {
            answer_rows = rows.len();
        }
    }
    if answer_rows > usual.height.into() {
        (log.is_enlarged, log.back) = (true, answer_rows.saturating_sub(most));
    }
    rows
}

/// A list's entry goes on below its last column. Chat is indented too, so that another player cannot
/// choose how a row starts.
fn indent(tone: Tone, text: &str, width: usize) -> usize {
    if tone == Tone::Chat {
        return 2;
    }
    let Some(gap) = text.rfind("  ") else { return 0 };
    let column = Line::raw(&text[..gap]).width() + 2;
    if column <= width / 2 { column } else { 4 }
}

pub fn draw(log: &mut Log, rows: Vec<Line>, canvas: &mut Canvas, area: Rect) {
    log.height = area.height.into();
    log.back = log.back.min(rows.len().saturating_sub(log.height));
    let shown = Vec::from_iter(rows.into_iter().skip(log.back).take(log.height));
    put_all(canvas, area, shown.into_iter().rev());
}
