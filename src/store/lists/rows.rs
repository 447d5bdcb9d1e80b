//! The word lists in SQL. A list of `None` is the admin's, which is always there.

use std::collections::HashSet;

use compact_str::CompactString;

use super::error::{ListError, MAX_LISTS, MAX_TEXT_MIB, MAX_WORDS};
use super::own;
use super::spelling::{self, FIRST_RUNGS};
use crate::locale::Language;
use crate::store::sql::AT_ONCE;
use crate::store::{Cause, Db, ToSql, from_row, params};
use crate::words::list_name::{ListName, Owner};
use crate::words::word_file::tidy;

/// Which list, and how far it has come. Any change to its words changes this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Version {
    pub id: i64,
    pub count: u32,
    /// The position of the last word added.
    pub added: i64,
}
from_row!(Version { id, count, added });

impl Version {
    /// Whether it is `earlier` with nothing taken away.
    pub(super) fn extends(self, earlier: Version) -> bool {
        let removed = |version: Version| version.added - i64::from(version.count);
        self.id == earlier.id && self.added >= earlier.added && removed(self) == removed(earlier)
    }
}

/// A word as it was spelled, with its clue, which is empty if it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub text: CompactString,
    pub clue: CompactString,
}

/// What adding some words came to.
pub(super) struct Added {
    /// For each word, false if it was a duplicate.
    pub is_new: Vec<bool>,
    /// The size of the list with them.
    pub count: usize,
}

fn stored_name(list: Option<&ListName>) -> &str {
    list.map_or("", ListName::stored)
}

pub(super) fn version(db: &Db, list: Option<&ListName>) -> Result<Version, ListError> {
    let find = "SELECT id, count, added FROM lists WHERE name = ?";
    match (db.maybe(find, params![stored_name(list)])?, list) {
        (Some(version), _) => Ok(version),
        (None, Some(name)) => Err(ListError::NoList(name.clone())),
        (None, None) => Err(Cause::Damaged("the admin's list is missing".into()).into()),
    }
}

/// The names and sizes of an owner's lists, or else of the admins' named ones, by name.
pub(super) fn lists(db: &Db, owner: Option<&Owner>) -> Result<Vec<(String, usize)>, Cause> {
    let [after, before] = owner.map_or(["", "~"].map(String::from), Owner::range);
    let all = "SELECT name, count FROM lists WHERE name > ? AND name < ? ORDER BY 1";
    let all: Vec<(String, u32)> = db.all(all, params![after, before])?;
    let typed = |(name, count): (String, u32)| (name[after.len()..].to_owned(), count as usize);
    Ok(all.into_iter().map(typed).collect())
}

/// `None` if the list has been given no language, or one that this build does not know.
pub(super) fn language(db: &Db, name: &ListName) -> Result<Option<Language>, ListError> {
    let find = "SELECT language FROM lists WHERE name = ? AND language IS NOT NULL";
    Ok(db.maybe::<String>(find, params![name.stored()])?.and_then(|code| code.parse().ok()))
}

pub(super) fn set_language(db: &Db, name: &ListName, language: Language) -> Result<(), ListError> {
    let change = db.transaction()?;
    let id = version(&change, Some(name))?.id;
    change.execute("UPDATE lists SET language = ? WHERE id = ?", params![language.code(), id])?;
    Ok(change.commit()?)
}

/// The words whose positions are after `after` and up to `last`, in order.
pub(super) fn between(db: &Db, id: i64, after: i64, last: i64) -> Result<Vec<Word>, ListError> {
    let some = "SELECT word, clue FROM words WHERE list = ? AND position > ? AND position <= ?
                ORDER BY position";
    let rows: Vec<(String, String)> = db.all(some, params![id, after, last])?;
    Ok(rows.into_iter().map(|(text, clue)| Word { text: text.into(), clue: clue.into() }).collect())
}

/// Adds spellings in one transaction, making the list if it is new. A dry run undoes it all.
pub(super) fn add(
    db: &Db,
    list: Option<&ListName>,
    words: &[Word],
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
    let mut is_new = Vec::with_capacity(words.len());
    for words in words.chunks(AT_ONCE) {
        let keys: Vec<_> = words.iter().map(|word| spelling::key(&word.text)).collect();
        let stored = stored_keys(&change, id, &keys)?;
        let mut taken: HashSet<&str> = stored.iter().map(String::as_str).collect();
        taken.extend(FIRST_RUNGS.iter().filter(|_| list.is_none()));
        let mut new = Vec::new();
        for (word, key) in words.iter().zip(&keys) {
            let is_first = taken.insert(key);
            if is_first {
                added += 1;
                new.push((added, word.text.as_str(), key, word.clue.as_str()));
            }
            is_new.push(is_first);
        }
        let rows: Vec<[&dyn ToSql; 5]> = new
            .iter()
            .map(|(at, word, key, clue)| [&id as &dyn ToSql, at, word, key, clue])
            .collect();
        change.insert_all("words", &rows)?;
    }

    let size = "SELECT count, bytes FROM lists WHERE id = ?";
    let (count, bytes): (u32, u32) = change.one(size, params![id])?;
    let (count, bytes) = (count as usize, bytes as usize);
    if is_new.contains(&true) && (count > MAX_WORDS || bytes > MAX_TEXT_MIB << 20) {
        return Err(ListError::Full);
    }
    if let Some(owner) = list.and_then(ListName::owner).filter(|_| is_new.contains(&true)) {
        own::check_size(&change, &owner, count)?;
    }
    if !dry_run {
        change.commit()?;
    }
    Ok(Added { is_new, count })
}

/// Those of `keys` that the list has.
fn stored_keys(db: &Db, id: i64, keys: &[String]) -> Result<Vec<String>, Cause> {
    // Not `key IN (…)`: in a list that is new to its statistics, PostgreSQL would read every word.
    let find = format!(
        "SELECT column1 FROM (VALUES {}) AS wanted
        WHERE column1 =
            (SELECT key FROM words WHERE list = ? AND key >= column1 ORDER BY key LIMIT 1)",
        vec!["(?)"; keys.len()].join(",")
    );
    let keys = keys.iter().map(|key| key as &dyn ToSql);
    db.all(&find, &keys.chain([&id as &dyn ToSql]).collect::<Vec<_>>())
}

fn create(db: &Db, name: &ListName) -> Result<Version, ListError> {
    match name.owner() {
        Some(owner) => own::make_room(db, &owner)?,
        None if lists(db, None)?.len() >= MAX_LISTS => {
            return Err(ListError::TooManyLists(MAX_LISTS));
        }
        None => {}
    }
    db.execute("INSERT INTO lists (name) VALUES (?)", params![name.stored()])?;
    version(db, Some(name))
}

/// Removes words in one transaction, whatever their case. Gives the spelling of each that was there.
pub(super) fn remove(
    db: &Db,
    list: Option<&ListName>,
    words: &[impl AsRef<str>],
) -> Result<Vec<Option<String>>, ListError> {
    let change = db.transaction()?;
    let id = version(&change, list)?.id;
    let delete = |text: &str| {
        let delete = "DELETE FROM words WHERE list = ? AND key = ? RETURNING word";
        change.maybe(delete, params![id, spelling::key(text)])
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
pub(super) fn drop_list(db: &Db, name: &ListName) -> Result<usize, ListError> {
    let change = db.transaction()?;
    let Version { id, count, .. } = version(&change, Some(name))?;
    change.execute("DELETE FROM lists WHERE id = ?", params![id])?;
    change.commit()?;
    Ok(count as usize)
}
