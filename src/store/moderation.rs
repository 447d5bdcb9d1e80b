//! Bans and silences, and what players have reported to the admins.

use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use serde::{Deserialize, Serialize};

use super::{Error, Store, from_row, params};
use crate::protocol::AccountId;
use crate::protocol::name_key;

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

impl FromSql for Penalty {
    fn column_result(name: ValueRef<'_>) -> FromSqlResult<Penalty> {
        Ok(if name.as_str()? == Penalty::Ban.name() { Penalty::Ban } else { Penalty::Silence })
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
from_row!(Sanction { penalty, target, account, network, newest_account, until, reason });

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// The store gives it its number and its time, in Unix seconds.
    pub id: i64,
    pub made: i64,
    pub from: String,
    pub name: String,
    /// Unless they had gone by then.
    pub address: Option<String>,
    pub text: String,
    /// What they had said, a line each.
    pub chat: String,
}
from_row!(Report { id, made, from, name, address, text, chat });

const IN_FORCE: &str = "SELECT kind, target, account, network, newest_account, until, reason
    FROM sanctions WHERE until IS NULL OR until > unixepoch()";

const LIFT: &str = "DELETE FROM sanctions WHERE kind = ? AND key = ?";

impl Store {
    pub(crate) async fn sanctions(&self) -> Result<Vec<Sanction>, Error> {
        self.read(|db| db.all(IN_FORCE, &[])).await
    }

    /// Blocks, so it is for start-up.
    pub(crate) fn sanctions_at_start(&self) -> Result<Vec<Sanction>, Error> {
        Ok(self.reader.run_here(|db| db.all(IN_FORCE, &[]))?)
    }

    /// Keeps a sanction in place of any like it on its target. `None` if there are too many.
    pub(crate) async fn impose(&self, mut new: Sanction) -> Result<Option<Sanction>, Error> {
        let (kind, key) = (new.penalty.name(), name_key(&new.target));
        let impose = self.write(move |db| {
            db.execute("DELETE FROM sanctions WHERE until <= unixepoch()", &[])?;
            let others = "SELECT count(*) FROM sanctions WHERE kind <> ? OR key <> ?";
            if db.one::<i64>(others, params![kind, key])? >= MAX_SANCTIONS as i64 {
                return Ok(None);
            }
            db.execute(LIFT, params![kind, key])?;
            new.newest_account = db.one("SELECT coalesce(max(id), 0) FROM accounts", &[])?;
            let Sanction { target, account, network, newest_account, until, reason, .. } = &new;
            let row = params![kind, key, target, account, network, newest_account, until, reason];
            db.insert_all("sanctions", &[row])?;
            Ok(Some(new))
        });
        impose.await
    }

    pub(crate) async fn lift(&self, penalty: Penalty, target: &str) -> Result<(), Error> {
        let key = name_key(target);
        self.writer.run(move |db| db.execute(LIFT, params![penalty.name(), key])).await?;
        Ok(())
    }

    pub(crate) async fn report(&self, report: Report) -> Result<Report, Error> {
        let Report { from, name, address, text, chat, .. } = report;
        let add = "INSERT INTO reports (made, reporter, name, address, text, chat)
            VALUES (unixepoch(), ?, ?, ?, ?, ?)
            RETURNING id, made, reporter, name, address, text, chat";
        self.write(move |db| db.one(add, params![from, name, address, text, chat])).await
    }

    /// Some reports, newest first, and how many there are in all.
    pub(crate) async fn reports(&self, skip: u32, take: u32) -> Result<(Vec<Report>, u32), Error> {
        let page = "SELECT id, made, reporter, name, address, text, chat FROM reports
            ORDER BY id DESC LIMIT ? OFFSET ?";
        let count = "SELECT count(*) FROM reports";
        self.read(move |db| Ok((db.all(page, params![take, skip])?, db.one(count, &[])?))).await
    }

    /// False if there is no such report.
    pub(crate) async fn dismiss(&self, id: i64) -> Result<bool, Error> {
        let delete = "DELETE FROM reports WHERE id = ?";
        Ok(self.writer.run(move |db| Ok(db.execute(delete, params![id])? == 1)).await?)
    }
}
