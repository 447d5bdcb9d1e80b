//! The names that an account has muted.

use super::Store;
use super::accounts;
use super::db::params;
use super::error::Error;
use crate::protocol::AccountId;

/// The most names that an account can mute.
pub(crate) const MAX_MUTES: usize = 100;

impl Store {
    /// The muted names, in alphabetical order.
    pub(crate) async fn mutes(&self, account: AccountId) -> Result<Vec<String>, Error> {
        self.read(move |db| {
            let muted = "SELECT name FROM mutes WHERE account = ? ORDER BY name COLLATE NOCASE";
            db.all(muted, params![account])
        })
        .await
    }

    /// Keeps a mute, in any case of the name; false if that would be more than [`MAX_MUTES`].
    pub(crate) async fn mute(&self, account: AccountId, name: &str) -> Result<bool, Error> {
        let name = name.to_owned();
        let mute = self.writer.run(move |db| {
            let change = db.transaction_for(&[account])?;
            accounts::require(&change, account)?;
            let add = "INSERT INTO mutes VALUES (?, ?) ON CONFLICT DO NOTHING";
            change.execute(add, params![account, name])?;
            let fits = "SELECT count(*) <= ? FROM mutes WHERE account = ?";
            let fits = change.one(fits, params![MAX_MUTES as i64, account])?;
            if fits {
                change.commit()?;
            }
            Ok(fits)
        });
        Ok(mute.await?)
    }

    /// False if that name was not muted.
    pub(crate) async fn unmute(&self, account: AccountId, name: &str) -> Result<bool, Error> {
        let name = name.to_owned();
        let unmute =
            "DELETE FROM mutes WHERE account = ? AND name COLLATE NOCASE = ? COLLATE NOCASE";
        Ok(self.writer.run(move |db| Ok(db.execute(unmute, params![account, name])? == 1)).await?)
    }
}
