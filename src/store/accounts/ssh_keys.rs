//! The SSH keys that sign accounts in, by their fingerprints, and the server's own key.

use crate::protocol::AccountId;
use crate::store::{Cause, Db, Error, Store, params};

/// The most keys of one account. A further one ends the oldest.
pub const MAX_KEYS: i64 = 10;

impl Store {
    /// The secret of the host key, which the first call of any process draws.
    pub(crate) async fn host_key(&self) -> Result<[u8; 32], Error> {
        let find = |db: &Db| db.maybe::<String>("SELECT secret FROM host_key", &[]);
        let secret = match self.reader.run(find).await? {
            Some(secret) => Some(secret),
            None => {
                let drawn =
                    format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>());
                let add = "INSERT INTO host_key VALUES (1, ?) ON CONFLICT DO NOTHING";
                self.write(move |db| db.execute(add, params![drawn]).and_then(|_| find(db))).await?
            }
        };
        let half = |at: usize| u128::from_str_radix(secret.as_ref()?.get(at..at + 32)?, 16).ok();
        let bytes = half(0)
            .zip(half(32))
            .and_then(|(a, b)| [a.to_be_bytes(), b.to_be_bytes()].concat().try_into().ok());
        Ok(bytes.ok_or_else(|| Cause::Damaged("the SSH host key cannot be read".into()))?)
    }

    /// The account that a key opens, and its name.
    pub(crate) async fn key_holder(
        &self,
        fingerprint: &str,
    ) -> Result<Option<(AccountId, String)>, Error> {
        let find = "SELECT account, name FROM ssh_keys JOIN accounts ON accounts.id = account
            WHERE fingerprint = ?";
        let fingerprint = fingerprint.to_owned();
        self.read(move |db| db.maybe(find, params![fingerprint])).await
    }

    /// Each fingerprint with the day that it was added, the oldest first.
    pub(crate) async fn ssh_keys(
        &self,
        account: AccountId,
    ) -> Result<Vec<(String, String)>, Error> {
        let all = "SELECT fingerprint, date(added, 'unixepoch') FROM ssh_keys WHERE account = ?
            ORDER BY added, fingerprint";
        self.read(move |db| db.all(all, params![account])).await
    }

    /// A key opens one account, so it is taken from any other.
    pub(crate) async fn add_ssh_key(
        &self,
        account: AccountId,
        fingerprint: String,
    ) -> Result<(), Error> {
        let trim = "DELETE FROM ssh_keys WHERE account = ?1 AND fingerprint NOT IN
            (SELECT fingerprint FROM ssh_keys WHERE account = ?1 ORDER BY added DESC LIMIT ?2)";
        let add = "INSERT INTO ssh_keys VALUES (?1, ?2, unixepoch())
            ON CONFLICT (fingerprint) DO UPDATE SET account = ?2";
        let added = self.write_for(account, move |db| {
            db.execute(trim, params![account, MAX_KEYS - 1])?;
            db.execute(add, params![fingerprint, account]).map(drop)
        });
        added.await
    }

    pub(crate) async fn remove_ssh_key(
        &self,
        account: AccountId,
        fingerprint: String,
    ) -> Result<(), Error> {
        let remove = "DELETE FROM ssh_keys WHERE account = ? AND fingerprint = ?";
        self.write_for(account, move |db| {
            db.execute(remove, params![account, fingerprint]).map(drop)
        })
        .await
    }
}
