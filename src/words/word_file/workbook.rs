//! The first sheet of an `.xlsx` workbook as rows and columns.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use compact_str::{CompactString, ToCompactString};
use zip::ZipArchive;

use super::entry::{Entry, NotAWord, tidy};
use super::error::{Error, MAX_BYTES, MAX_CELLS};
use super::table::{Row, Table};

/// The most sheets that are looked at, to name those that are left out.
const MAX_SHEETS: usize = 10;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn table(bytes: &[u8], has_header: Option<bool>) -> Result<Table, Error> {
    check_unpacked_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();
    let (first, others) = names.split_first().ok_or(Error::NoSheet)?;
    let mut table = Table::new(rows(&mut book, first)?, has_header);
    for name in others {
        // A new workbook comes with empty sheets.
        if let Ok(Ok(Some(_))) = book.worksheet_cells_reader(name).map(|mut it| it.next_cell()) {
            table.top.push(Entry::other(1, name, NotAWord::OtherSheet));
        }
    }
    Ok(table)
}

fn rows(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, Error> {
    // A range would take memory for all the empty cells between two distant ones.
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut rows, mut cells, mut text_bytes) = (Vec::<Row>::new(), 0, 0);
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let text: CompactString = match cell.get_value() {
            DataRef::SharedString(text) => (*text).into(),
            DataRef::String(text) => text.into(),
            // A spreadsheet turns the typed word `true` into this.
            DataRef::Bool(truth) => truth.to_compact_string(),
            DataRef::Int(number) => number.to_compact_string(),
            DataRef::Float(number) => number.to_compact_string(),
            DataRef::DateTime(date) => date.as_f64().to_compact_string(),
            _ => continue,
        };
        let (row, column) = cell.get_position();
        let (line, column) = (row as usize + 1, column as usize);
        let mut row = rows.pop_if(|last| last.line == line).unwrap_or(Row { line, cells: vec![] });
        // Many cells can share one long text.
        text_bytes += text.len();
        cells += (column + 1).saturating_sub(row.cells.len());
        if text_bytes > MAX_BYTES || cells > MAX_CELLS {
            return Err(Error::TooLargeUnpacked);
        }
        row.cells.resize(row.cells.len().max(column + 1), CompactString::default());
        row.cells[column] = text;
        rows.push(row);
    }
    Ok(rows)
}

/// Unpacks every part and keeps nothing, since the sizes that a zip file declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Error> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_BYTES as u64;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let packed = part.compressed_size();
        let unpacked = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(unpacked.max(packed)).ok_or(Error::TooLargeUnpacked)?;
    }
    Ok(())
}

fn damaged(cause: impl ToString) -> Error {
    Error::Workbook(tidy(&cause.to_string()).chars().take(200).collect())
}
