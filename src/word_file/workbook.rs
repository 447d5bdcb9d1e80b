//! The first sheet of an `.xlsx` workbook as rows and columns.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use compact_str::{CompactString, ToCompactString};
use zip::ZipArchive;

use super::error::{Error, MAX_BYTES, MAX_CELLS};
use super::table::Row;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn rows(bytes: &[u8]) -> Result<Vec<Row>, Error> {
    check_unpacked_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheet = book.sheets_metadata().iter().find(|sheet| sheet.visible == SheetVisible::Visible);
    let name = sheet.ok_or_else(|| damaged("it has no sheet"))?.name.clone();
    // A range would take memory for all the empty cells between two distant ones.
    let mut reader = book.worksheet_cells_reader(&name).map_err(damaged)?;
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
    Error::Workbook(super::entry::tidy(&cause.to_string()).chars().take(200).collect())
}
