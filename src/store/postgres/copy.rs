//! Moving a data folder into PostgreSQL. It goes by SQLite's own list of tables and columns, so it
//! cannot leave one out.

use std::path::Path;

use rusqlite::Connection;
use rusqlite::types::Value;

use super::url::Database;
use crate::store::sql::AT_ONCE;
use crate::store::{Cause, Db, Error, FolderLock, ToSql, params, sqlite};

/// Copies all that the data folder `dir` holds to an empty database, in one transaction, and gives
/// the number of rows. `progress` is told the rows done and their total. Blocks.
///
/// The folder is left as it is, whatever its format.
///
/// # Errors
/// If a server runs in `dir`, it holds no sound database, `to` is not empty, or either fails.
/// Nothing is then copied.
pub fn copy(
    dir: impl AsRef<Path>,
    to: &Database,
    progress: impl FnMut(u64, u64),
) -> Result<u64, Error> {
    let dir = dir.as_ref();
    let file = sqlite::existing(dir)?;
    // What a server stored from now on would be left behind.
    let _no_server = FolderLock::take(dir)?;
    let from = sqlite::upgraded_copy(&file).map_err(|cause| cause.at(dir))?;
    copy_tables(&from, &to.open()?, progress).map_err(|cause| cause.on(to))
}

fn copy_tables(
    from: &Connection,
    to: &Db,
    mut progress: impl FnMut(u64, u64),
) -> Result<u64, Cause> {
    let (tables, new) = (tables(from)?, sqlite::in_memory()?);
    let total = tables.iter().map(|table| size(from, table)).sum::<Result<u64, Cause>>()?;
    let change = to.transaction()?;
    change.0.script(&format!("LOCK TABLE {}", tables.join(", ")))?;
    for table in &tables {
        // A new database has a few rows, such as the admin's list.
        let held: i64 = change.one(&format!("SELECT count(*) FROM {table}"), &[])?;
        if held as u64 > size(&new, table)? {
            return Err(Cause::Unfit(format!("the database is not empty: it has {table}")));
        }
    }

    let mut done = 0;
    for table in &tables {
        // What the triggers keep up is copied too.
        let clear = format!("ALTER TABLE {table} DISABLE TRIGGER USER; DELETE FROM {table}");
        change.0.script(&clear)?;
        copy_rows(from, &change, table, |rows| {
            done += rows as u64;
            progress(done, total);
        })?;
        change.0.script(&format!("ALTER TABLE {table} ENABLE TRIGGER USER; ANALYZE {table}"))?;
        continue_ids(from, &change, table)?;
    }
    change.commit()?;
    Ok(done)
}

/// Every table, each after those that it refers to.
fn tables(db: &Connection) -> Result<Vec<String>, Cause> {
    let by_depth = "
        WITH RECURSIVE
            own AS (SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'),
            chain (name, reaches, depth) AS (
                SELECT name, name, 0 FROM own
                UNION
                SELECT chain.name, key.\"table\", depth + 1
                FROM chain, pragma_foreign_key_list(reaches) AS key
                WHERE depth < (SELECT count(*) FROM own) AND key.\"table\" <> reaches
            )
        SELECT name FROM chain GROUP BY name ORDER BY max(depth), name";
    Ok(db.prepare(by_depth)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn size(db: &Connection, table: &str) -> Result<u64, Cause> {
    let count = format!("SELECT count(*) FROM {table}");
    Ok(db.query_one(&count, [], |row| row.get::<_, i64>(0))? as u64)
}

fn copy_rows(
    from: &Connection,
    to: &Db,
    table: &str,
    mut copied: impl FnMut(usize),
) -> Result<(), Cause> {
    let mut all = from.prepare(&format!("SELECT * FROM {table}"))?;
    let width = all.column_count();
    let target = format!("{table} ({})", all.column_names().collect::<Vec<_>>().join(", "));
    let mut rows = all.query_map([], |row| (0..width).map(|column| row.get(column)).collect())?;
    loop {
        let some: Vec<Vec<Value>> = rows.by_ref().take(AT_ONCE).collect::<Result<_, _>>()?;
        if some.is_empty() {
            return Ok(());
        }
        let some: Vec<Vec<_>> =
            some.iter().map(|row| row.iter().map(|value| value as &dyn ToSql).collect()).collect();
        to.insert_all(&target, &some)?;
        copied(some.len());
    }
}

/// New rows get ids above every one that was given out, those of deleted rows included.
fn continue_ids(from: &Connection, to: &Db, table: &str) -> Result<(), Cause> {
    let serial = "SELECT attname, pg_get_serial_sequence(?1, attname) FROM pg_attribute
        WHERE attrelid = to_regclass(?1) AND attnum > 0 AND NOT attisdropped";
    for (column, sequence) in to.all::<(String, Option<String>)>(serial, params![table])? {
        let Some(sequence) = sequence else { continue };
        let last = format!(
            "SELECT max(coalesce((SELECT max({column}) FROM {table}), 0),
                coalesce((SELECT seq FROM sqlite_sequence WHERE name = ?), 0))"
        );
        let last: i64 = from.query_one(&last, [table], |row| row.get(0))?;
        to.0.script(&format!("ALTER SEQUENCE {sequence} RESTART WITH {}", last + 1))?;
    }
    Ok(())
}
