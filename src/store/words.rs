//! The word lists in SQL. A list of `None` is the admin's, which is always there.

use rusqlite::{Connection, OptionalExtension};

use super::list_error::{ListError, MAX_LISTS, MAX_TEXT_MIB, MAX_WORDS};
use super::word::{self, FIRST_RUNGS};
use crate::list_name::ListName;
use crate::word_file::tidy;

/// Which list, and how far it has come. Any change to its words changes this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Version {
    pub id: i64,
    pub count: u32,
    /// The position of the last word added.
    pub added: i64,
}

impl Version {
    /// Whether it is `earlier` with nothing taken away.
    pub(super) fn extends(self, earlier: Version) -> bool {
        let removed = |version: Version| version.added - i64::from(version.count);
        self.id == earlier.id && self.added >= earlier.added && removed(self) == removed(earlier)
    }
}

/// What adding some words came to.
pub(super) struct Added {
    /// For each word, false if it was a duplicate.
    pub is_new: Vec<bool>,
    /// The size of the list with them.
    pub count: usize,
}

fn stored_name(list: Option<&ListName>) -> &str {
    list.map_or("", ListName::as_str)
}

pub(super) fn version(db: &Connection, list: Option<&ListName>) -> Result<Version, ListError> {
    let mut find = db.prepare_cached("SELECT id, count, added FROM lists WHERE name = ?")?;
    let found = find.query_one([stored_name(list)], |row| {
        Ok(Version { id: row.get(0)?, count: row.get(1)?, added: row.get(2)? })
    });
    match (found, list) {
        (Err(rusqlite::Error::QueryReturnedNoRows), Some(name)) => {
            Err(ListError::NoList(name.clone()))
        }
        (found, _) => Ok(found?),
    }
}

/// The named lists and their sizes, by name.
pub(super) fn lists(db: &Connection) -> Result<Vec<(String, usize)>, ListError> {
    let mut all = db.prepare_cached("SELECT name, count FROM lists WHERE name > '' ORDER BY 1")?;
    let rows = all.query_map([], |row| Ok((row.get(0)?, row.get::<_, u32>(1)? as usize)))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// The words whose positions are after `after` and up to `last`, in order.
pub(super) fn between(
    db: &Connection,
    id: i64,
    after: i64,
    last: i64,
) -> Result<Vec<String>, ListError> {
    let some = "SELECT word FROM words WHERE list = ? AND position > ? AND position <= ?
                ORDER BY position";
    let mut some = db.prepare_cached(some)?;
    Ok(some.query_map([id, after, last], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Adds spellings in one transaction, making the list if it is new. A dry run undoes it all.
pub(super) fn add(
    db: &mut Connection,
    list: Option<&ListName>,
    words: &[impl AsRef<str>],
    dry_run: bool,
) -> Result<Added, ListError> {
    let change = db.transaction()?;
    let Version { id, mut added, .. } = match version(&change, list) {
        Err(ListError::NoList(_)) if words.is_empty() => {
            return Ok(Added { is_new: Vec::new(), count: 0 });
        }
        Err(ListError::NoList(name)) => create(&change, &name)?,
        found => found?,
    };
    let mut insert = change.prepare_cached(
        "INSERT INTO words VALUES (?, ?, ?, ?) ON CONFLICT (list, key) DO NOTHING",
    )?;
    let mut is_new = Vec::with_capacity(words.len());
    for word in words {
        let (word, key) = (word.as_ref(), word::key(word.as_ref()));
        let is_first_rung = list.is_none() && FIRST_RUNGS.contains(&&*key);
        let inserted = !is_first_rung && insert.execute((id, added + 1, word, &key))? == 1;
        added += i64::from(inserted);
        is_new.push(inserted);
    }
    drop(insert);

    let size = "SELECT count, bytes FROM lists WHERE id = ?";
    let (count, bytes): (u32, u32) = change.query_one(size, [id], |row| row.try_into())?;
    let (count, bytes) = (count as usize, bytes as usize);
    if is_new.contains(&true) && (count > MAX_WORDS || bytes > MAX_TEXT_MIB << 20) {
        return Err(ListError::Full);
    }
    if !dry_run {
        change.commit()?;
    }
    Ok(Added { is_new, count })
}

fn create(db: &Connection, name: &ListName) -> Result<Version, ListError> {
    if lists(db)?.len() >= MAX_LISTS {
        return Err(ListError::TooManyLists);
    }
    db.execute("INSERT INTO lists (name) VALUES (?)", [name.as_str()])?;
    version(db, Some(name))
}

/// Removes words in one transaction, whatever their case. Gives the spelling of each that was there.
pub(super) fn remove(
    db: &mut Connection,
    list: Option<&ListName>,
    words: &[impl AsRef<str>],
) -> Result<Vec<Option<String>>, ListError> {
    let change = db.transaction()?;
    let id = version(&change, list)?.id;
    let delete = |text: &str| {
        let delete = "DELETE FROM words WHERE list = ? AND key = ? RETURNING word";
        change.prepare_cached(delete)?.query_one((id, word::key(text)), |row| row.get(0)).optional()
    };
    // First just as given: an earlier release may have stored what tidying now takes out.
    let remove = |text: &str| match delete(text)? {
        None => delete(&tidy(text)),
        removed => Ok(removed),
    };
    let removed = words.iter().map(|word| remove(word.as_ref())).collect::<Result<_, _>>()?;
    change.commit()?;
    Ok(removed)
}

/// Deletes a list, and gives the number of words that it had.
pub(super) fn drop_list(db: &mut Connection, name: &ListName) -> Result<usize, ListError> {
    let change = db.transaction()?;
    let Version { id, count, .. } = version(&change, Some(name))?;
    change.execute("DELETE FROM lists WHERE id = ?", [id])?;
    change.commit()?;
    Ok(count as usize)
}
