//! The names that an account has muted.

use super::Store;
use super::accounts;
use super::error::Error;
use crate::protocol::AccountId;

/// The most names that an account can mute.
pub(crate) const MAX_MUTES: usize = 100;

impl Store {
    /// The muted names, in alphabetical order.
    pub(crate) async fn mutes(&self, account: AccountId) -> Result<Vec<String>, Error> {
        self.read(move |db| {
            let muted = "SELECT name FROM mutes WHERE account = ? ORDER BY name";
            db.prepare_cached(muted)?.query_map([account], |row| row.get(0))?.collect()
        })
        .await
    }

    /// Keeps a mute, in any case of the name; false if that would be more than [`MAX_MUTES`].
    pub(crate) async fn mute(&self, account: AccountId, name: &str) -> Result<bool, Error> {
        let name = name.to_owned();
        let mute = self.writer.run(move |db| {
            let change = db.transaction()?;
            accounts::require(&change, account)?;
            change.execute("INSERT OR IGNORE INTO mutes VALUES (?, ?)", (account, name))?;
            let fits = "SELECT count(*) <= ? FROM mutes WHERE account = ?";
            let fits = change.query_one(fits, (MAX_MUTES as i64, account), |row| row.get(0))?;
            if fits {
                change.commit()?;
            }
            Ok(fits)
        });
        Ok(mute.await?)
    }

    /// False if that name was not muted.
    pub(crate) async fn unmute(&self, account: AccountId, name: &str) -> Result<bool, Error> {
        let (name, unmute) = (name.to_owned(), "DELETE FROM mutes WHERE account = ? AND name = ?");
        Ok(self.writer.run(move |db| Ok(db.execute(unmute, (account, name))? == 1)).await?)
    }
}
