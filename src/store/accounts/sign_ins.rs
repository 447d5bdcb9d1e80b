//! Remembered sign-ins: keys that a browser keeps in place of a password.

use blake2::{Blake2s256, Digest};

use crate::protocol::AccountId;
use crate::store::{Error, Store, params};

const LIFE_SECONDS: i64 = 90 * 24 * 60 * 60;

/// The most keys of one account. A further one ends the oldest.
pub const MAX_KEYS: i64 = 10;

pub const HOLDER: &str = "
    SELECT account, name FROM sign_ins JOIN accounts ON accounts.id = account
    WHERE hash = ? AND expires > unixepoch()";

impl Store {
    /// A new key to the account, of 32 hexadecimal digits. It is good for 90 days, unless the
    /// password is changed or the account deleted.
    pub(crate) async fn remember(&self, account: AccountId) -> Result<String, Error> {
        let key = format!("{:032x}", rand::random::<u128>());
        let hash = hash(&key);
        let add = "INSERT INTO sign_ins (hash, account, expires) VALUES (?, ?, unixepoch() + ?)";
        let trim = "DELETE FROM sign_ins WHERE account = ?1 AND id NOT IN
            (SELECT id FROM sign_ins WHERE account = ?1 ORDER BY id DESC LIMIT ?2)";
        let remember = self.write_for(account, move |db| {
            db.execute(add, params![hash, account, LIFE_SECONDS])?;
            db.execute(trim, params![account, MAX_KEYS])
        });
        remember.await?;
        Ok(key)
    }

    /// The account that a key opens, and its name; `None` for any other text.
    pub(crate) async fn recall(&self, key: &str) -> Result<Option<(AccountId, String)>, Error> {
        let hash = hash(key);
        self.read(move |db| db.maybe(HOLDER, params![hash])).await
    }

    /// Ends a key, if it is one.
    pub(crate) async fn forget(&self, key: &str) -> Result<(), Error> {
        let (hash, forget) = (hash(key), "DELETE FROM sign_ins WHERE hash = ?");
        Ok(self.writer.run(move |db| db.execute(forget, params![hash]).map(drop)).await?)
    }
}

/// A key is 128 random bits, so a fast hash with no salt keeps it from whoever reads the file.
fn hash(key: &str) -> [u8; 32] {
    Blake2s256::digest(key).into()
}
