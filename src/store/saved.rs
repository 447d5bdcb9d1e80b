//! Matches that wait for a server to take them up. What is in one is not known here.

use std::time::Duration;

use super::Store;
use super::db::{ToSql, params};
use super::error::Error;
use crate::protocol::Token;

/// It holds secrets and tokens, so it has no `Debug` form.
pub(crate) struct SavedMatch {
    pub version: i64,
    pub state: Vec<u8>,
}

impl Store {
    /// Saves all of these or none, each with the tokens that find it.
    pub(crate) async fn save_matches(
        &self,
        matches: Vec<(SavedMatch, Vec<Token>)>,
    ) -> Result<(), Error> {
        let save = self.writer.run(move |db| {
            let change = db.transaction_for(&[])?;
            let now: i64 = change.one("SELECT unixepoch()", params![])?;
            let (mut rows, mut keys) = (Vec::new(), Vec::new());
            for (saved, tokens) in &matches {
                let id = Token::draw().to_string();
                keys.extend(tokens.iter().map(|token| (id.clone(), token.to_string())));
                rows.push((id, saved));
            }
            let rows = rows
                .iter()
                .map(|(id, saved)| [id as &dyn ToSql, &now, &saved.version, &saved.state]);
            change.insert_all("saved_matches", &rows.collect::<Vec<_>>())?;
            let keys = keys.iter().map(|(id, token)| [id as &dyn ToSql, token]);
            change.insert_all("saved_tokens", &keys.collect::<Vec<_>>())?;
            change.commit()
        });
        Ok(save.await?)
    }

    /// Takes out the match that has this token, or with `None` all of them, each with its age.
    /// However many servers ask at once, only one gets a match.
    pub(crate) async fn take_saved_matches(
        &self,
        token: Option<Token>,
    ) -> Result<Vec<(SavedMatch, Duration)>, Error> {
        let take = self.writer.run(move |db| {
            let take = |which: &str, params| {
                let columns = "version, state, unixepoch() - saved";
                db.all(&format!("DELETE FROM saved_matches {which} RETURNING {columns}"), params)
            };
            let by_token = "WHERE id IN (SELECT saved_match FROM saved_tokens WHERE token = ?)";
            match &token.map(|token| token.to_string()) {
                Some(token) => take(by_token, params![token]),
                // A start with nothing to take up writes nothing, so a full disk does not matter.
                None if db.one("SELECT count(*) = 0 FROM saved_matches", params![])? => {
                    Ok(Vec::new())
                }
                None => take("", params![]),
            }
        });
        let with_age = |(version, state, age): (i64, Vec<u8>, i64)| {
            (SavedMatch { version, state }, Duration::from_secs(age.try_into().unwrap_or(0)))
        };
        Ok(take.await?.into_iter().map(with_age).collect())
    }
}
