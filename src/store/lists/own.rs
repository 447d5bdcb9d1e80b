//! What is particular to players' own lists: their limits, and what becomes of a guest's.

use std::collections::HashSet;

use super::error::{ListError, MAX_OWN_KIB, MAX_OWN_LISTS, MAX_OWN_WORDS};
use super::rows;
use crate::protocol::TimeZone;
use crate::store::{Cause, Db, Store, params};
use crate::words::list_name::{ListName, Owner};

/// No one can reach a guest's lists once their place has ended. They are deleted after this many days.
const GUEST_DAYS: u32 = 7;
/// The most such lists that one new list clears away, so that it is never kept waiting for long.
const CLEARED_AT_ONCE: i64 = 20;

impl Store {
    /// Gives a guest's lists and quizzes to their account. No one waits for this.
    pub(crate) fn adopt(&self, guest: Owner, account: Owner) {
        self.writer.write_behind(Vec::new(), move |db| {
            let mut taken: HashSet<_> =
                rows::lists(db, Some(&account))?.into_iter().map(|it| it.0).collect();
            // An account that is at its limit still takes all of one guest's.
            let room = (2 * MAX_OWN_LISTS).saturating_sub(taken.len());
            for (name, _) in rows::lists(db, Some(&guest))?.into_iter().take(room) {
                let old = ListName::from_stored(&name).of(&guest);
                let new = old.of(&account).first_free(|name| taken.contains(name));
                let rename = "UPDATE lists SET name = ? WHERE name = ?";
                db.execute(rename, params![new.stored(), old.stored()])?;
                taken.insert(new.to_string());
            }
            let give = "UPDATE quizzes SET owner = ? WHERE owner = ?";
            db.execute(give, params![account.as_str(), guest.as_str()]).map(drop)
        });
    }
}

/// Refuses an owner who has as many lists as they may.
pub(super) fn make_room(db: &Db, owner: &Owner) -> Result<(), ListError> {
    let (today, _) = TimeZone::UTC.today();
    let [after, before] = Owner::guests_before(today.0.saturating_sub(GUEST_DAYS));
    let clear = "DELETE FROM lists
        WHERE id IN (SELECT id FROM lists WHERE name > ? AND name < ? LIMIT ?)";
    db.execute(clear, params![after, before, CLEARED_AT_ONCE])?;
    if rows::lists(db, Some(owner))?.len() >= MAX_OWN_LISTS {
        return Err(ListError::TooManyLists(MAX_OWN_LISTS));
    }
    Ok(())
}

/// Refuses the change that has brought one of an owner's lists to this many words, if it is too much.
pub(super) fn check_size(db: &Db, owner: &Owner, words: usize) -> Result<(), ListError> {
    let [after, before] = owner.range();
    let sizes = "SELECT bytes FROM lists WHERE name > ? AND name < ?";
    let bytes: i64 = db.all::<i64>(sizes, params![after, before])?.into_iter().sum();
    if words > MAX_OWN_WORDS || bytes as usize > MAX_OWN_KIB << 10 {
        return Err(ListError::OwnFull);
    }
    Ok(())
}

/// Deletes all of an owner's lists, as part of a transaction.
pub(in crate::store) fn delete_all(db: &Db, owner: &Owner) -> Result<(), Cause> {
    let [after, before] = owner.range();
    db.execute("DELETE FROM lists WHERE name > ? AND name < ?", params![after, before]).map(drop)
}
