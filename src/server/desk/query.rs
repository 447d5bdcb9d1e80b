//! The commands that only look something up.

use std::sync::Arc;

use super::{Desk, Outcome, storage};
use crate::protocol::{Code, Error, Name, Query, Reply, Row};
use crate::server::player::Done;
use crate::store::Replay;

impl Desk<'_> {
    pub(super) fn query(&mut self, query: Query) -> Outcome {
        let shared = Arc::clone(&self.lobby.shared);
        let viewer = self.player.member.account;
        match query {
            Query::Status => {
                let metrics = &shared.metrics;
                let gauges = [&metrics.connections, &metrics.waiting, &metrics.tables];
                let [connections, waiting, tables] = gauges.map(|gauge| gauge.get());
                self.say(Reply::Status { connections, waiting, tables })
            }
            Query::Who { page } => {
                let page = shared.directory.lock().page(page);
                self.say(Reply::Who(page))
            }
            Query::Tables { page } => {
                let page = self.lobby.tables.lock().page(page);
                self.say(Reply::Tables(page))
            }
            Query::Top(game) => self.defer(async move {
                Ok(Done::reply(Reply::Top(game, shared.store.top(game).await.map_err(storage)?)))
            }),
            Query::Stats(name) => {
                let name = self.account_name(name)?;
                self.defer(async move {
                    let found = shared.store.stats(name.as_str()).await.map_err(storage)?;
                    let (name, rows) = found.ok_or_else(|| no_account(&name))?;
                    Ok(Done::reply(Reply::Stats(name, rows)))
                })
            }
            Query::Games { name, page } => {
                let name = self.account_name(name)?;
                self.defer(async move {
                    let found =
                        shared.store.games(name.as_str(), page, viewer).await.map_err(storage)?;
                    let rows = found.ok_or_else(|| no_account(&name))?;
                    Ok(Done::reply(Reply::Games { name, page, rows }))
                })
            }
            Query::Replay(id) => self.defer(async move {
                let found = shared.store.replay(id, viewer).await.map_err(storage)?;
                let missing = || Code::NotFound.because("No round has that ID. /games lists them.");
                let Replay { row, secret, turns } = found.ok_or_else(missing)?;
                let (secret, shown) = (secret.into(), turns.len() as u32);
                let reply = Reply::Replay { row: Box::new(row), secret, shown };
                Ok(Done::List(Box::new(turns.into_iter().map(Row::History)), reply))
            }),
        }
    }

    /// The name that was given, or else the player's own.
    fn account_name(&self, name: Option<Name>) -> Result<Name, Error> {
        let member = &self.player.member;
        name.or_else(|| member.account.map(|_| member.name().clone())).ok_or_else(|| {
            Code::NotFound.because("A guest's rounds are not kept. Add a name, or /register NAME.")
        })
    }
}

fn no_account(name: &Name) -> Error {
    Code::NotFound.because(format!("No account is called {name}."))
}
