//! The admin's words from outside a server: importing a file of them, and listing them.

use std::io::Read;
use std::path::Path;

use rusqlite::Connection;

use super::database;
use super::error::{Cause, Error};
use super::words::{self, AddError, MAX_WORDS, Word};

/// The size of the largest list.
const MAX_MIB: usize = 16;

/// The most characters of a line that are repeated in saying why it was left out.
const MAX_QUOTED: usize = 40;

/// The admin's hangman words in a data folder. A server that runs there sees changes at once.
/// Every call blocks.
///
/// ```
/// # let dir = tempfile::tempdir()?;
/// let mut words = tableturn::store::WordList::open(dir.path())?;
/// let added = words.import("Otter\nr2d2\n".as_bytes(), |line, _why| assert_eq!(line, 2))?;
/// assert_eq!((added, words.list()?), (1, vec!["otter".to_owned()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct WordList {
    db: Connection,
}

impl WordList {
    /// Opens the database in `dir`, making both if they are missing.
    ///
    /// # Errors
    /// If the folder cannot be written, or the database is damaged, from a newer release or
    /// another program's. The file is then left as it is.
    pub fn open(dir: impl AsRef<Path>) -> Result<WordList, Error> {
        Ok(WordList { db: database::open(dir.as_ref())? })
    }

    /// Adds a word or phrase for each line of `list`, and gives the number added.
    ///
    /// Once they are on disk, `left_out` is told of each line that is a duplicate or no hangman
    /// secret: its number from 1, and one line of explanation that is safe for a terminal.
    ///
    /// # Errors
    /// If the list is not UTF-8 or is over a limit, or storage fails. Nothing is then added.
    pub fn import(
        &mut self,
        list: impl Read,
        mut left_out: impl FnMut(usize, &str),
    ) -> Result<usize, Error> {
        let text = read(list)?;
        let filled = || (1..).zip(text.lines()).filter(|(_, line)| !words::tidy(line).is_empty());
        let lines: Vec<_> = filled().take(MAX_WORDS + 1).collect();
        if lines.len() > MAX_WORDS {
            return Err(Cause::TooManyWords(MAX_WORDS).into());
        }
        // All are judged first, since a running server cannot write during the transaction.
        let mut entries: Vec<_> = lines.iter().map(|(_, line)| Ok(Word::new(line)?)).collect();
        self.insert(&mut entries)?;

        for ((number, line), entry) in lines.iter().zip(&entries) {
            if let Err(why) = entry {
                left_out(*number, &format!("{}: {why}", quoted(line)));
            }
        }
        Ok(entries.iter().flatten().count())
    }

    /// The words in the order added, in lower case.
    ///
    /// # Errors
    /// If storage fails.
    pub fn list(&self) -> Result<Vec<String>, Error> {
        Ok(words::all(&self.db).map_err(Cause::from)?)
    }

    /// Adds the words in one transaction, and marks the duplicates.
    fn insert(&mut self, entries: &mut [Result<Word, AddError>]) -> Result<(), Cause> {
        // Room for the whole index, in KiB: a long list in no order touches all of it.
        self.db.pragma_update(None, "cache_size", -128 * 1024)?;
        let change = self.db.transaction()?;
        for entry in entries {
            if let Ok(word) = entry
                && !word.insert(&change)?
            {
                *entry = Err(AddError::Duplicate);
            }
        }
        if words::over_limit(&change)? {
            return Err(Cause::TooManyWords(MAX_WORDS));
        }
        Ok(change.commit()?)
    }
}

/// The list as text whose lines end in LF.
fn read(list: impl Read) -> Result<String, Cause> {
    let (mut bytes, max) = (Vec::new(), MAX_MIB << 20);
    list.take(max as u64 + 1).read_to_end(&mut bytes).map_err(Cause::Unreadable)?;
    if bytes.len() > max {
        return Err(Cause::ListTooLarge(MAX_MIB));
    }
    let line_at = |at| with_lf(&String::from_utf8_lossy(&bytes[..at])).split('\n').count();
    // UTF-16 with no byte-order mark can be valid UTF-8, and would be imported as nonsense.
    if let Some(at) = bytes.iter().position(|&byte| byte == 0) {
        return Err(Cause::ZeroByte(line_at(at)));
    }
    str::from_utf8(&bytes).map(with_lf).map_err(|bad| Cause::NotUtf8(line_at(bad.valid_up_to())))
}

fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn quoted(line: &str) -> String {
    let line = words::tidy(line);
    match line.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("\"{}…\"", &line[..end]),
        None => format!("\"{line}\""),
    }
}
