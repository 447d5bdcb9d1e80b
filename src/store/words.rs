//! The admin's hangman words.

use std::sync::Arc;

use compact_str::CompactString;
use rusqlite::Connection;

use super::Store;
use super::error::{Cause, Error};
use crate::game::{Accents, Bound, Game, Refusal, Round, Rules, hangman};
use crate::letters;

/// The words with which the ladder starts. The admin cannot add them again.
pub(crate) const FIRST_RUNGS: [&str; 3] = ["cat", "doggy", "alphabet"];

/// The most words that the admin can have.
pub(super) const MAX_WORDS: usize = 1_000_000;

/// As on the wire. Counting letters is no bound, since a letter can carry any number of marks.
const MAX_WORD_BYTES: usize = 512;

/// Why a word was not added.
#[derive(Debug, thiserror::Error)]
pub(crate) enum AddError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("That word is on the list already.")]
    Duplicate,
    #[error("The list is full: it holds {MAX_WORDS} words.")]
    Full,
    #[error(transparent)]
    Storage(Error),
}

/// A valid hangman secret in its stored form.
pub(super) struct Word {
    text: CompactString,
    key: CompactString,
}

impl Word {
    pub(super) fn new(typed: &str) -> Result<Word, Refusal> {
        let tidy = tidy(typed);
        if tidy.len() > MAX_WORD_BYTES {
            return Err(Refusal::TooLong(Bound::AtMost(Game::Hangman.max_length())));
        }
        let text = letters::lower(&tidy);
        Round::new(Rules::new(Game::Hangman), &text)?;
        Ok(Word { key: hangman::key(&text, Accents::Ignored), text })
    }

    /// Adds it as part of the open transaction; false if it is a duplicate.
    pub(super) fn insert(&self, db: &Connection) -> rusqlite::Result<bool> {
        let insert = "INSERT OR IGNORE INTO words (word, key) VALUES (?, ?)";
        Ok(!FIRST_RUNGS.contains(&&*self.key)
            && db.prepare_cached(insert)?.execute((&*self.text, &*self.key))? == 1)
    }
}

/// What shows of the text, with one space between its words and none around them.
pub(super) fn tidy(typed: &str) -> String {
    letters::visible(typed).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether the open transaction has added too many.
pub(super) fn over_limit(db: &Connection) -> rusqlite::Result<bool> {
    let over = "SELECT count > ? FROM word_summary";
    db.prepare_cached(over)?.query_one([MAX_WORDS as i64], |row| row.get(0))
}

pub(super) fn all(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let all = "SELECT word FROM words ORDER BY id";
    db.prepare_cached(all)?.query_map([], |row| row.get(0))?.collect()
}

/// The list as it was last read.
#[derive(Clone, Default)]
pub(super) struct Cache {
    revision: Option<i64>,
    words: Arc<[String]>,
}

impl Cache {
    pub(super) fn refresh(&mut self, db: &Connection) -> Result<(), Cause> {
        // The revision is read first: a change in between costs one more reading, and is not lost.
        let revision = "SELECT revision FROM word_summary";
        let revision = Some(db.prepare_cached(revision)?.query_one([], |row| row.get(0))?);
        if revision != self.revision {
            *self = Cache { revision, words: all(db)?.into() };
        }
        Ok(())
    }
}

impl Store {
    /// The admin's words in the order added, by this process or another. If they cannot be
    /// read, the last list that could.
    pub(crate) async fn words(&self) -> Arc<[String]> {
        let shared = Arc::clone(&self.words);
        let refresh = self.reader.run(move |db| {
            // Works on a copy, so that the runtime's threads never wait long for the lock.
            let mut cache = shared.lock().clone();
            cache.refresh(db)?;
            std::mem::swap(&mut cache, &mut shared.lock());
            Ok(())
        });
        if let Err(error) = refresh.await {
            tracing::error!(%error, "cannot read the admin's words");
        }
        Arc::clone(&self.words.lock().words)
    }

    /// Adds a word as the admin typed it, and gives its stored form once that is on disk.
    pub(crate) async fn add_word(&self, text: &str) -> Result<String, AddError> {
        let word = Word::new(text)?;
        let add = self.writer.run(move |db| {
            let change = db.transaction()?;
            if !word.insert(&change)? {
                return Ok(Err(AddError::Duplicate));
            }
            if over_limit(&change)? {
                return Ok(Err(AddError::Full));
            }
            change.commit()?;
            Ok(Ok(word.text.into()))
        });
        add.await.map_err(|cause| AddError::Storage(cause.into()))?
    }

    /// Removes a word, however it is spelled; false if the admin has no such word.
    pub(crate) async fn remove_word(&self, text: &str) -> Result<bool, Error> {
        let Ok(word) = Word::new(text) else { return Ok(false) };
        let remove = "DELETE FROM words WHERE key = ?";
        Ok(self.writer.run(move |db| Ok(db.execute(remove, [&*word.key])? == 1)).await?)
    }
}
