//! A party as its host and its watchers see it: who is in, and how far each has come. It shows no
//! letter, since it may be on a wall.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::MARKS;
use super::{ACCENT, BAD, FAINT, GOOD, PLAIN, below, beyond, put, put_all, shortened};
use crate::locale::{Pen, t};
use crate::screen::paint::Canvas;
use crate::screen::table::{Keys, Table};

/// The columns of one player, and those of their name among them.
const COLUMN: usize = 26;
const NAME: usize = 12;

pub fn shows_roster(table: &Table) -> bool {
    table.is_party() && (!table.is_guesser() || table.keys.text("stage") == "gathering")
}

pub fn draw(table: &Table, pen: Pen, canvas: &mut Canvas, area: Rect) {
    let gap = usize::from(area.height > 8);
    let mut area = below(area, gap);
    if !table.is_live() && !table.is_closed {
        put(
            canvas,
            area,
            Line::styled(format!("/join {}", table.keys.text("room")), ACCENT).centered(),
        );
        area = below(area, 1 + gap);
    }
    let (height, columns) = (usize::from(area.height), (usize::from(area.width) / COLUMN).max(1));
    let members = table.members.iter().take(height * columns);
    let mut lines =
        Vec::from_iter(members.map(|(name, keys)| member(name, keys, canvas.has_color)));
    let players = table.keys.number("players");
    if players > lines.len() && !table.is_guesser() {
        lines.truncate((height * columns).saturating_sub(1));
        lines.push(Line::styled(
            pen.write(t!("page-more-members", hidden = players - lines.len())),
            FAINT,
        ));
    }
    for (column, lines) in lines.chunks(height.max(1)).enumerate() {
        put_all(canvas, beyond(area, column * COLUMN), lines.iter().cloned());
    }
}

fn member(name: &str, keys: &Keys, has_color: bool) -> Line<'static> {
    let (sign, style) = match keys.get("result") {
        Some("solved") => ("✓", GOOD),
        Some(_) => ("✗", BAD),
        None if keys.has("away") => ("…", FAINT),
        None => (" ", PLAIN),
    };
    let name = shortened(name, NAME);
    let filling = " ".repeat(NAME.saturating_sub(Line::raw(&name).width()));
    let mut line = Line::from(Span::styled(format!("{sign} {name}{filling}"), style));
    if keys.number("n") > 0 {
        line.push_span(Span::raw(format!("{:>3} ", keys.number("n"))));
    }
    // A game that has no marks counts them, or else counts misses.
    let counted =
        "2".repeat(keys.number("exact").min(8)) + &"1".repeat(keys.number("misplaced").min(8));
    let missed = "0".repeat(keys.number("misses").min(8));
    for digit in keys.get("marks").unwrap_or(&(counted + &missed)).bytes().take(8) {
        let mark = usize::from(digit % b'0').min(2);
        let color = MARKS[mark].bg.filter(|_| has_color).unwrap_or_default();
        line.push_span(Span::styled(["·", "○", "●"][mark], PLAIN.fg(color)));
    }
    line
}
