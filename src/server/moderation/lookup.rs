//! Whom a name stands for, when an admin or a report names them.

use std::net::IpAddr;

use ipnet::IpNet;

use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{AccountId, Code, Error, Name, PlayerId};
use crate::server::peers::Remote;
use crate::server::shared::Shared;

/// Someone who is here, or has an account, or both.
pub struct Found {
    /// As they spell it.
    pub name: Name,
    pub account: Option<AccountId>,
    pub here: Option<(PlayerId, IpAddr)>,
}

/// It takes the turns that it needs, and may be slow, so the caller is to hold none.
pub async fn look_up(shared: &Shared, name: &Name, asker: Origin) -> Result<Option<Found>, Error> {
    let (here, is_registered) = {
        let directory = shared.directory.lock();
        let here = directory.find(name).map(|(who, entry)| Remote { who, address: entry.address });
        // An account that another node has just made may not be known here yet.
        (here, directory.is_registered(name) || shared.peers.get().is_some())
    };
    let here = match (here, shared.peers.get()) {
        (None, Some(peers)) => peers.find(name.clone(), asker).await?,
        (here, _) => here,
    };
    let account = match is_registered {
        true => {
            let _turn = shared.slow.reads.take(asker).await;
            shared.store.account_named(name.as_str()).await?
        }
        false => None,
    };
    let name = match (&here, &account) {
        (_, Some((_, name))) => name.parse()?,
        (Some(here), None) => here.who.name.clone(),
        (None, None) => return Ok(None),
    };
    let here = here.map(|here| (here.who.id, here.address));
    Ok(Some(Found { name, account: account.map(|(id, _)| id), here }))
}

/// Whether anyone but this player has a connection or a kept place in this network, at any node.
pub async fn has_others_at(
    shared: &Shared,
    network: IpNet,
    player: PlayerId,
    asker: Origin,
) -> Result<bool, Error> {
    let is_other = |id, address: IpAddr| id != player && network.contains(&address.to_canonical());
    let has_some_here = shared.directory.lock().here.values().any(|at| is_other(at.id, at.address));
    match shared.peers.get() {
        Some(peers) if !has_some_here => peers.has_others_at(network, player, asker).await,
        _ => Ok(has_some_here),
    }
}

pub fn nobody(name: &Name) -> Error {
    Code::NotFound.because(t!("no-such-player", name))
}
