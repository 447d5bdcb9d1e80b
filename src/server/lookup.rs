//! Whom a name stands for, when an admin or a report names them.

use std::net::IpAddr;

use super::shared::{Shared, storage};
use crate::protocol::{AccountId, Code, Error, Name, PlayerId};

/// Someone who is here, or has an account, or both.
pub struct Found {
    /// As they spell it.
    pub name: Name,
    pub account: Option<AccountId>,
    pub here: Option<(PlayerId, IpAddr)>,
}

pub async fn look_up(shared: &Shared, name: &Name) -> Result<Option<Found>, Error> {
    let (here, is_registered) = {
        let directory = shared.directory.lock();
        (directory.find(name), directory.is_registered(name))
    };
    let account = match is_registered {
        true => shared.store.account_named(name.as_str()).await.map_err(storage)?,
        false => None,
    };
    let name = match (&here, &account) {
        (_, Some((_, name))) => name.parse()?,
        (Some((who, _)), None) => who.name.clone(),
        (None, None) => return Ok(None),
    };
    let here = here.map(|(who, entry)| (who.id, entry.address));
    Ok(Some(Found { name, account: account.map(|(id, _)| id), here }))
}

pub fn nobody(name: &Name) -> Error {
    Code::NotFound.because(format!("Nobody here is called {name}. /who lists them."))
}
