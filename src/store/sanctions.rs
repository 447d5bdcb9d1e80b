//! Bans and silences.

use serde::{Deserialize, Serialize};

use super::Store;
use super::db::{Db, params};
use super::error::{Cause, Error};
use crate::protocol::AccountId;

/// The most bans and silences at once.
pub(crate) const MAX_SANCTIONS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Penalty {
    Ban,
    Silence,
}

impl Penalty {
    pub fn name(self) -> &'static str {
        match self {
            Penalty::Ban => "ban",
            Penalty::Silence => "silence",
        }
    }
}

/// A penalty on an account, or else on a network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sanction {
    pub penalty: Penalty,
    /// A name, an address or a network, by which it is shown and lifted.
    pub target: String,
    pub account: Option<AccountId>,
    pub network: Option<String>,
    /// The last account that was made before it. The store fills this in.
    pub newest_account: i64,
    /// In Unix seconds; `None` is for good.
    pub until: Option<i64>,
    pub reason: String,
}

fn in_force(db: &Db) -> Result<Vec<Sanction>, Cause> {
    let all = "SELECT kind, target, account, network, newest_account, until, reason FROM sanctions
        WHERE until IS NULL OR until > unixepoch()";
    let sanction = |(kind, target, account, network, newest_account, until, reason): (
        String,
        _,
        _,
        _,
        _,
        _,
        _,
    )| {
        let penalty = if kind == Penalty::Ban.name() { Penalty::Ban } else { Penalty::Silence };
        Sanction { penalty, target, account, network, newest_account, until, reason }
    };
    Ok(db.all(all, &[])?.into_iter().map(sanction).collect())
}

const LIFT: &str = "DELETE FROM sanctions WHERE kind = ? AND key = ?";

impl Store {
    pub(crate) async fn sanctions(&self) -> Result<Vec<Sanction>, Error> {
        self.read(in_force).await
    }

    /// Blocks, so it is for start-up.
    pub(crate) fn sanctions_at_start(&self) -> Result<Vec<Sanction>, Error> {
        Ok(self.reader.run_here(|db| in_force(db))?)
    }

    /// Keeps a sanction in place of any like it on its target. `None` if there are too many.
    pub(crate) async fn impose(&self, mut new: Sanction) -> Result<Option<Sanction>, Error> {
        let impose = self.writer.run(move |db| {
            let (change, kind, key) =
                (db.transaction()?, new.penalty.name(), new.target.to_lowercase());
            change.execute("DELETE FROM sanctions WHERE until <= unixepoch()", &[])?;
            change.execute(LIFT, params![kind, key])?;
            if change.one::<i64>("SELECT count(*) FROM sanctions", &[])? >= MAX_SANCTIONS as i64 {
                return Ok(None);
            }
            new.newest_account = change.one("SELECT coalesce(max(id), 0) FROM accounts", &[])?;
            let Sanction { target, account, network, newest_account, until, reason, .. } = &new;
            change.execute(
                "INSERT INTO sanctions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![kind, key, target, account, network, newest_account, until, reason],
            )?;
            change.commit()?;
            Ok(Some(new))
        });
        Ok(impose.await?)
    }

    pub(crate) async fn lift(&self, penalty: Penalty, target: &str) -> Result<(), Error> {
        let key = target.to_lowercase();
        let lift = self.writer.run(move |db| db.execute(LIFT, params![penalty.name(), key]));
        Ok(lift.await.map(drop)?)
    }
}
