//! A round's board, drawn from the keys of its guesses. Every mark has a shape as well as a colour.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_normalization::UnicodeNormalization;

use super::{BAD, FAINT, GOOD, PLAIN, STRONG, below, beyond, put_all, wrapped};
use crate::game::Game;
use crate::locale::{Language, Pen, t};
use crate::protocol::script::parser::Line as Turn;
use crate::screen::editor::Intent;
use crate::screen::paint::Canvas;
use crate::screen::state::State;
use crate::screen::table::Table;
use crate::words::letters;

const fn on(background: u8, text: u8) -> Style {
    STRONG.bg(Color::Indexed(background)).fg(Color::Indexed(text))
}

/// By the digit of a mark: not in the word, elsewhere, in place.
pub const MARKS: [Style; 3] = [on(240, 231), on(220, 16), on(34, 231)];
const BRACKETS: [[&str; 2]; 3] = [[" ", " "], ["(", ")"], ["[", "]"]];
const UNMARKED: Style = on(250, 16);
const PEGS: [(&str, Style); 6] = [
    ("R", on(160, 231)),
    ("O", on(208, 16)),
    ("Y", on(226, 16)),
    ("G", on(34, 231)),
    ("B", on(27, 231)),
    ("V", on(92, 231)),
];

/// The keys in one row of the keyboard.
const KEYS_ACROSS: usize = 9;
/// The rules stand beside a board that leaves them this many columns.
const ROOM_FOR_RULES: u16 = 28;

struct Board<'a> {
    table: &'a Table,
    pen: Pen,
    has_color: bool,
    /// The columns of a letter, and those of the padding on each side of it and after it.
    letter: usize,
    padding: usize,
    gap: usize,
}

pub fn draw(table: &Table, state: &State, canvas: &mut Canvas, area: Rect) {
    let area = below(area, usize::from(area.height > 8));
    let (game, length) = (table.game(), table.keys.number("length"));
    let is_typing = state.intent() == Intent::Move && !state.editor.text().starts_with('/');
    let draft = table.awaits_move().then(|| if is_typing { state.editor.text() } else { "" });
    let draft = draft.map(|draft| game.as_people_say(draft, state.pen.language));
    let guesses = table.turns.iter().filter_map(|turn| turn.get("guess")).chain(draft.as_deref());
    let letter = guesses
        .flat_map(letters::split)
        .map(|letter| Line::raw(letter).width())
        .max()
        .unwrap_or(1)
        .max(1);
    // The cells close up as far as they must to leave room for what stands beside them.
    let room = usize::from(area.width).saturating_sub(if game == Game::Tiles {
        2 * KEYS_ACROSS + 1
    } else {
        14
    });
    let fits = |&(padding, gap): &(usize, usize)| length * (letter + 2 * padding + gap) <= room;
    let least = if game == Game::Tiles { (1, 0) } else { (0, 0) };
    let (padding, gap) = [(1, 1), (1, 0)].into_iter().find(fits).unwrap_or(least);
    let board = Board { table, pen: state.pen, has_color: canvas.has_color, letter, padding, gap };

    if !table.has_started() {
        return put_all(canvas, beyond(area, 2), board.rules(beyond(area, 2)));
    }
    let lines = match game {
        Game::Hangman => board.hangman(area),
        _ => board.rows(draft.as_deref(), area),
    };
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let is_roomy = area.width >= 60;
    let side = beyond(
        area,
        if is_roomy { widest.max(usize::from(area.width) / 2 - 6) + 4 } else { widest + 1 },
    );
    put_all(canvas, beyond(area, if is_roomy { 2 } else { 0 }), lines);
    let mut aside = match game {
        Game::Tiles | Game::Hangman => board.keyboard(side),
        Game::Mastermind if side.width >= ROOM_FOR_RULES => board.colours(),
        _ => Vec::new(),
    };
    if side.width >= ROOM_FOR_RULES {
        let rules = board.rules(side);
        aside.extend((!aside.is_empty()).then(Line::default));
        aside.extend(
            Some(rules)
                .filter(|rules| aside.len() + rules.len() <= side.height.into())
                .into_iter()
                .flatten(),
        );
    }
    put_all(canvas, side, aside);
}

impl Board<'_> {
    fn rules(&self, area: Rect) -> Vec<Line<'static>> {
        let game = self.table.game();
        if game != Game::Tiles {
            let rules = wrapped(&self.pen.write(t!("{game}-rules")), area.width.min(44).into());
            return rules.into_iter().map(|row| Line::styled(row, FAINT)).collect();
        }
        let example = letters::split(self.alphabet()).next().unwrap_or_default();
        let legend = |(digit, mark)| {
            let mut row = Line::from_iter(self.cell(example, Some(digit)));
            row.push_span(Span::styled(self.pen.write(t!("page-tile-mark", mark)), FAINT));
            row
        };
        [(2, "placed"), (1, "present"), (0, "absent")].map(legend).into()
    }

    fn alphabet(&self) -> &str {
        self.table.keys.get("alphabet").unwrap_or(Language::ENGLISH.letters())
    }

    /// A row for each of the latest guesses, one for the next, and blank ones up to the limit.
    fn rows(&self, draft: Option<&str>, area: Rect) -> Vec<Line<'static>> {
        let table = self.table;
        let mut rows = Vec::from_iter(table.turns.iter().map(|turn| self.guess(turn, area.width)));
        let made = table.turns.back().and_then(|turn| turn.get("n")?.parse().ok()).unwrap_or(0);
        rows.extend(draft.map(|draft| self.unmarked(made + 1, draft)));
        let height = usize::from(area.height);
        let limit = table.limit.filter(|&limit| limit <= height).unwrap_or(0);
        for number in
            made + usize::from(draft.is_some()) + 1..=limit.max(usize::from(rows.is_empty()))
        {
            rows.push(self.unmarked(number, ""));
        }
        rows.drain(..rows.len().saturating_sub(height));
        // Rows stand apart only where no more can come, so that the board never closes up.
        if limit > 0 && 2 * limit <= height + 1 {
            rows = rows.into_iter().flat_map(|row| [Line::default(), row]).skip(1).collect();
        }
        rows
    }

    fn guess(&self, turn: &Turn, width: u16) -> Line<'static> {
        let number = |key| turn.get(key).and_then(|number| number.parse().ok()).unwrap_or(0_usize);
        let mut marks = turn
            .get("marks")
            .unwrap_or_default()
            .bytes()
            .map(|digit| usize::from(digit % b'0').min(2));
        let mut row = Line::from(Span::styled(self.number(number("n")), FAINT));
        for letter in letters::split(turn.get("guess").unwrap_or_default()) {
            row.extend(self.cell(letter, marks.next()));
        }
        let (exact, misplaced) = (number("exact").min(12), number("misplaced").min(12));
        match self.table.game() {
            Game::Tiles => {}
            Game::Word if row.width() + 24 > width.into() => {
                row.push_span(Span::styled(format!(" {}", number("exact")), GOOD))
            }
            Game::Word => row.push_span(Span::styled(
                format!(" {}", self.pen.write(t!("word-counts", exact = number("exact")))),
                GOOD,
            )),
            _ => {
                let rest =
                    self.table.keys.number("length").min(12).saturating_sub(exact + misplaced);
                row.push_span(Span::styled(format!(" {}", "●".repeat(exact)), GOOD));
                row.extend([
                    Span::styled("○".repeat(misplaced), super::NOTICE),
                    Span::styled("·".repeat(rest), FAINT),
                ]);
            }
        }
        row
    }

    /// A row that has no feedback yet, with as much of a guess as has been typed.
    fn unmarked(&self, number: usize, draft: &str) -> Line<'static> {
        let mut row = Line::from(Span::styled(self.number(number), FAINT));
        let mut typed = letters::split(draft);
        for _ in 0..self.table.keys.number("length").min(64) {
            match typed.next() {
                Some(letter) => row.extend(self.cell(letter, None)),
                None => row.push_span(Span::styled(
                    format!("{:1$}", self.padded("·"), self.letter + 2 * self.padding + self.gap),
                    FAINT,
                )),
            }
        }
        row
    }

    /// Tiles has too few rows to need numbers.
    fn number(&self, number: usize) -> String {
        if self.table.game() == Game::Tiles { String::new() } else { format!("{number:>2} ") }
    }

    fn cell(&self, letter: &str, mark: Option<usize>) -> [Span<'static>; 2] {
        let letter = capitals(letter, self.table);
        let peg =
            PEGS.iter().find(|(peg, _)| *peg == letter && self.table.game() == Game::Mastermind);
        let bare = if self.table.game() == Game::Tiles { UNMARKED } else { STRONG };
        let style = mark.map(|mark| MARKS[mark]).or(peg.map(|peg| peg.1)).unwrap_or(bare);
        let text = match mark.filter(|_| !self.has_color) {
            Some(mark) => {
                format!("{}{}{}", BRACKETS[mark][0], self.filled(&letter), BRACKETS[mark][1])
            }
            None => self.padded(&letter),
        };
        [Span::styled(text, style), Span::raw(" ".repeat(self.gap))]
    }

    fn padded(&self, letter: &str) -> String {
        format!("{0}{1}{0}", " ".repeat(self.padding), self.filled(letter))
    }

    fn filled(&self, letter: &str) -> String {
        format!("{letter}{}", " ".repeat(self.letter.saturating_sub(Line::raw(letter).width())))
    }

    /// The mask, the figure, and the misses that are left.
    fn hangman(&self, area: Rect) -> Vec<Line<'static>> {
        let keys = &self.table.keys;
        let latest =
            |key| self.table.turns.back().and_then(|turn| turn.get(key)).unwrap_or(keys.text(key));
        let mut secret =
            letters::split(keys.get("secret").filter(|_| keys.has("result")).unwrap_or_default());
        let across = (usize::from(area.width).saturating_sub(2 * KEYS_ACROSS + 2) / 2).max(1);
        let cells = Vec::from_iter(letters::split(latest("mask")).map(|shown| {
            match (shown, secret.next()) {
                ("_", Some(missed)) => Span::styled(capitals(missed, self.table) + " ", BAD),
                ("_", None) => Span::raw("_ "),
                _ => Span::styled(capitals(shown, self.table) + " ", GOOD),
            }
        }));
        let gap = (area.height > 8).then(Line::default);
        let mut lines = Vec::from_iter(cells.chunks(across).map(|row| Line::from(row.to_vec())));
        let left: u32 = latest("left").parse().unwrap_or(0);
        lines.extend(
            gap.clone()
                .into_iter()
                .chain([Line::styled(latest("figure").to_owned(), STRONG)])
                .chain(gap),
        );
        let misses = wrapped(&self.pen.write(t!("page-misses-left", left)), 2 * across);
        lines.extend(
            misses.into_iter().map(|row| Line::styled(row, if left <= 3 { BAD } else { PLAIN })),
        );
        // The keyboard keeps its place as the figure grows.
        lines.push(Line::raw(" ".repeat((2 * across).min(20))));
        lines
    }

    /// The alphabet, each letter with the best mark that it has had.
    fn keyboard(&self, area: Rect) -> Vec<Line<'static>> {
        let alphabet = self.alphabet();
        let key_of = |letter: &str| match alphabet.contains(letter) {
            true => letter.to_owned(),
            false => letter.nfd().take(1).collect(),
        };
        let mut best = BTreeMap::<String, usize>::new();
        for turn in &self.table.turns {
            let marks = turn
                .get("marks")
                .unwrap_or_default()
                .bytes()
                .map(|digit| usize::from(digit % b'0').min(2));
            let all = |key, mark| {
                letters::split(turn.get(key).unwrap_or_default()).map(move |letter| (letter, mark))
            };
            let marked = letters::split(turn.get("guess").unwrap_or_default()).zip(marks);
            for (letter, mark) in marked.chain(all("missed", 0)).chain(all("found", 2)) {
                let known = best.entry(key_of(letter)).or_default();
                *known = mark.max(*known);
            }
        }
        let is_roomy = usize::from(area.width) >= 4 * KEYS_ACROSS;
        let key = |letter: &str| {
            let (mark, letter) = (best.get(letter).copied(), capitals(letter, self.table));
            let (face, style) = match mark {
                Some(0) => ("·".to_owned(), FAINT),
                Some(mark) if self.has_color => (letter, MARKS[mark]),
                Some(_) => (letter, STRONG.add_modifier(Modifier::REVERSED)),
                None => (letter, PLAIN),
            };
            [Span::styled(if is_roomy { format!(" {face} ") } else { face }, style), Span::raw(" ")]
        };
        let keys = Vec::from_iter(letters::split(alphabet).flat_map(key));
        let rows = keys.chunks(2 * KEYS_ACROSS).map(|row| Line::from(row.to_vec()));
        let is_spread = is_roomy && keys.len() <= 8 * KEYS_ACROSS && area.height > 8;
        rows.flat_map(|row| [is_spread.then(Line::default), Some(row)])
            .flatten()
            .skip(is_spread.into())
            .collect()
    }

    /// Which letter is which colour, and what the pins mean.
    fn colours(&self) -> Vec<Line<'static>> {
        let entry = |&(mark, style): &(&str, Style)| {
            [
                Span::styled(format!(" {mark} "), style),
                Span::raw(format!(" {:<11}", self.pen.write(t!("page-colour", mark)))),
            ]
        };
        let mut lines =
            Vec::from_iter(PEGS.chunks(2).map(|pair| Line::from_iter(pair.iter().flat_map(entry))));
        let game = Game::Mastermind;
        let pins = [("●", GOOD), ("○", super::NOTICE)]
            .into_iter()
            .zip(self.pen.columns(t!("{game}-columns")));
        lines.push(Line::default());
        lines.extend(pins.map(|((pin, style), meaning)| {
            Line::from(vec![Span::styled(format!(" {pin}  "), style), Span::raw(meaning)])
        }));
        lines
    }
}

/// Letters as a board shows them. One whose capital is several, as `ß`'s is, stays as it is.
fn capitals(text: &str, table: &Table) -> String {
    let has_dotless_i = table.keys.text("alphabet").contains('ı');
    let capital = |letter: char| match letter.to_uppercase() {
        _ if letter == 'i' && has_dotless_i => 'İ',
        mut capital if capital.len() == 1 => capital.next().unwrap_or(letter),
        _ => letter,
    };
    text.chars().map(capital).collect()
}
