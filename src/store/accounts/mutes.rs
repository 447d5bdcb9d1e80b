//! The names that an account has muted.

use crate::protocol::AccountId;
use crate::protocol::name_key;
use crate::store::{Error, Store, params};

/// The most names that an account can mute.
pub(crate) const MAX_MUTES: usize = 100;

impl Store {
    /// The muted names, in alphabetical order.
    pub(crate) async fn mutes(&self, account: AccountId) -> Result<Vec<String>, Error> {
        let muted = "SELECT name FROM mutes WHERE account = ? ORDER BY key";
        self.read(move |db| db.all(muted, params![account])).await
    }

    /// Keeps a mute, in any case of the name; false if that would be more than [`MAX_MUTES`].
    pub(crate) async fn mute(&self, account: AccountId, name: &str) -> Result<bool, Error> {
        let (key, name) = (name_key(name), name.to_owned());
        let fits = "SELECT count(*) < ? FROM mutes WHERE account = ? AND key <> ?";
        let add = "INSERT INTO mutes (account, name, key) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        let mute = self.write_for(account, move |db| {
            let fits = db.one(fits, params![MAX_MUTES as i64, account, key])?;
            if fits {
                db.execute(add, params![account, name, key])?;
            }
            Ok(fits)
        });
        mute.await
    }

    /// False if that name was not muted.
    pub(crate) async fn unmute(&self, account: AccountId, name: &str) -> Result<bool, Error> {
        let (key, unmute) = (name_key(name), "DELETE FROM mutes WHERE account = ? AND key = ?");
        Ok(self.writer.run(move |db| db.execute(unmute, params![account, key])).await? == 1)
    }
}
