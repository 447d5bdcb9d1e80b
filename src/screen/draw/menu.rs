//! The menu, whose entries the server has sent.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::{ACCENT, FAINT, PLAIN, STRONG, below, put_all, shortened};
use crate::screen::paint::Canvas;
use crate::screen::state::Menu;

pub fn draw(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    let area = below(area, usize::from(usize::from(area.height) > menu.entries.len() + 1));
    let labels =
        Vec::from_iter(menu.entries.iter().map(|entry| entry.get("label").unwrap_or_default()));
    let room = usize::from(area.width).saturating_sub(6);
    let width = labels.iter().map(|label| Line::raw(*label).width()).max().unwrap_or(0).min(room);
    let lines = menu.entries.iter().zip(labels).enumerate().map(|(place, (entry, label))| {
        let is_chosen = place == menu.chosen;
        let (pointer, style) = if is_chosen {
            ("›", ACCENT.add_modifier(Modifier::REVERSED))
        } else {
            (" ", STRONG)
        };
        let about =
            shortened(entry.get("about").unwrap_or_default(), room.saturating_sub(width + 1));
        Line::from(vec![
            Span::styled(pointer, ACCENT),
            Span::styled(format!(" {} ", place + 1), FAINT),
            Span::styled(format!(" {:width$} ", shortened(label, room)), style),
            Span::styled(format!(" {about}"), if is_chosen { PLAIN } else { FAINT }),
        ])
    });
    put_all(canvas, area, lines.skip((menu.chosen + 1).saturating_sub(area.height.into())));
}
