//! What players have reported to the admins.

use serde::{Deserialize, Serialize};

use super::Store;
use super::db::params;
use super::error::Error;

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

impl Store {
    pub(crate) async fn report(&self, mut report: Report) -> Result<Report, Error> {
        let keep = self.writer.run(move |db| {
            let change = db.transaction()?;
            let Report { from, name, address, text, chat, .. } = &report;
            (report.id, report.made) = change.one(
                "INSERT INTO reports (made, reporter, name, address, text, chat)
                VALUES (unixepoch(), ?, ?, ?, ?, ?) RETURNING id, made",
                params![from, name, address, text, chat],
            )?;
            change.commit()?;
            Ok(report)
        });
        Ok(keep.await?)
    }

    /// Some reports, newest first, and how many there are in all.
    pub(crate) async fn reports(&self, skip: u32, take: u32) -> Result<(Vec<Report>, u32), Error> {
        self.read(move |db| {
            let page = "SELECT id, made, reporter, name, address, text, chat FROM reports
                ORDER BY id DESC LIMIT ? OFFSET ?";
            let report = |(id, made, from, name, address, text, chat)| Report {
                id,
                made,
                from,
                name,
                address,
                text,
                chat,
            };
            let reports = db.all(page, params![take, skip])?.into_iter().map(report).collect();
            Ok((reports, db.one("SELECT count(*) FROM reports", &[])?))
        })
        .await
    }

    /// False if there is no such report.
    pub(crate) async fn dismiss(&self, id: i64) -> Result<bool, Error> {
        let delete = "DELETE FROM reports WHERE id = ?";
        Ok(self.writer.run(move |db| Ok(db.execute(delete, params![id])? == 1)).await?)
    }
}
