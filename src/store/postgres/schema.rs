//! Making and upgrading the tables.

use crate::store::{Cause, Db, params};

/// Schema N is what the first N of these make. A step that has been released never changes.
const STEPS: &[&str] = &[
    include_str!("schema.sql"),
    include_str!("9-crashes.sql"),
    include_str!("10-languages.sql"),
    include_str!("11-quizzes.sql"),
];

pub(super) fn upgrade(db: &Db) -> Result<(), Cause> {
    let encoding: String = db.one("SELECT current_setting('server_encoding')", &[])?;
    if !matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        return Err(Cause::Unfit(format!("the database is in {encoding}; make one in UTF8")));
    }
    if steps_taken(db)? == STEPS.len() {
        return Ok(());
    }
    // Of several that start at once, all but the first find the steps taken.
    let change = db.transaction()?;
    let taken = steps_taken(&change)?;
    if taken == 0 {
        change.0.script("CREATE TABLE tableturn_schema AS SELECT 0::BIGINT AS version")?;
    }
    STEPS[taken..].iter().try_for_each(|step| change.0.script(step))?;
    change.execute("UPDATE tableturn_schema SET version = ?", params![STEPS.len() as i64])?;
    change.commit()
}

fn steps_taken(db: &Db) -> Result<usize, Cause> {
    let is_made = "SELECT count(*) FROM pg_tables
        WHERE tablename = 'tableturn_schema' AND schemaname = current_schema()";
    if !db.one::<bool>(is_made, &[])? {
        return Ok(0);
    }
    let (found, known) = (db.one::<u32>("SELECT version FROM tableturn_schema", &[])?, STEPS.len());
    if found as usize > known {
        return Err(Cause::Unfit(format!(
            "the database is from a newer release (schema {found}, and this one reads up to \
             {known}); upgrade tableturn"
        )));
    }
    Ok(found as usize)
}
