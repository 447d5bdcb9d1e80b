//! The scores as a table, CSV or JSON.

use tableturn::store::ExportFormat;
use textwrap::core::display_width;

use super::fault::printable;
use super::score::Score;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
}

pub fn write(scores: &[Score], format: Format) -> String {
    let lines = match format {
        Format::Table => table(scores),
        Format::Csv => csv(scores),
        Format::Json => json(scores),
    };
    lines.join("\n") + "\n"
}

/// What went wrong with each bot. It goes to standard error, so that CSV and JSON stay clean.
pub fn notes(scores: &[Score]) -> String {
    let mut text = String::new();
    for score in scores.iter().filter(|score| !score.notes.is_empty()) {
        text += &format!("\n{}\n", printable(&score.bot));
        text.extend(score.notes.iter().map(|note| format!("  {note}\n")));
    }
    text
}

/// A score's numbers with their keys, in the order of the columns.
fn figures(score: &Score) -> Vec<(&'static str, u64)> {
    let mut figures = vec![
        ("rounds", score.rounds),
        ("solved", score.solved),
        ("guesses", score.guesses),
        ("worst", score.worst.into()),
        ("refused", score.refused),
        ("timeouts", score.timeouts),
        ("crashes", score.crashes),
    ];
    figures.extend(score.misses.map(|misses| ("misses", misses)));
    figures
}

fn table(scores: &[Score]) -> Vec<String> {
    let mut rows = Vec::new();
    for score in scores {
        let mut cells = vec![("bot", printable(&score.bot))];
        for (key, number) in figures(score) {
            cells.push((key, number.to_string()));
            if key == "guesses" {
                cells.push(("mean", score.mean().map_or("-".into(), |mean| format!("{mean:.3}"))));
            }
        }
        if rows.is_empty() {
            rows.push(Vec::from_iter(cells.iter().map(|(key, _)| key.to_string())));
        }
        rows.push(cells.into_iter().map(|(_, cell)| cell).collect());
    }
    aligned(&rows)
}

/// Lines up the first column to the left, and the others to the right.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| display_width(cell)).max().unwrap_or(0)
    };
    let pad = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(width(column) - display_width(cell));
        if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(pad).collect()).collect()
}

fn csv(scores: &[Score]) -> Vec<String> {
    let mut lines = Vec::new();
    for score in scores {
        let (mut header, mut row) = ("bot".to_owned(), ExportFormat::Csv.text(&score.bot));
        for (key, number) in figures(score) {
            header += &format!(",{key}");
            row += &format!(",{number}");
        }
        if lines.is_empty() {
            lines.push(header);
        }
        lines.push(row);
    }
    // Without this mark Excel garbles accents. Where it is not needed it only gets in the way.
    if scores.iter().any(|score| !score.bot.is_ascii()) {
        lines[0].insert(0, '\u{feff}');
    }
    lines
}

/// An object to a line, with its keys in the order of the columns.
fn json(scores: &[Score]) -> Vec<String> {
    let object = |score: &Score| {
        let figures =
            figures(score).into_iter().map(|(key, number)| format!(",\"{key}\":{number}"));
        format!("{{\"bot\":{}{}}}", ExportFormat::Json.text(&score.bot), String::from_iter(figures))
    };
    vec!["[".into(), Vec::from_iter(scores.iter().map(object)).join(",\n"), "]".into()]
}
