//! What the web listener asks of the server, beside serving its sockets.

use std::net::IpAddr;
use std::sync::Arc;

use futures_util::stream::{self, TryStream};
use prometheus_client::registry::Registry;

use super::Server;
use crate::net::origin;
use crate::protocol::Error;
use crate::protocol::party::ResultsId;
use crate::store;

impl Server {
    /// The results of a party or a quiz. Each piece is made when it is asked for, and it is this address's turn to
    /// read.
    pub(crate) async fn results(
        &self,
        peer: IpAddr,
        wanted: store::Wanted,
    ) -> Result<impl TryStream<Ok = Vec<u8>, Error = Error> + use<>, Error> {
        let (shared, origin) = (Arc::clone(&self.shared), origin(peer));
        let start = async move { Ok(shared.store.download(wanted).await?) };
        let download = self.shared.slow.reads.run(origin, start).await?;
        let shared = Arc::clone(&self.shared);
        let next = move |rest: store::Download| {
            let (reads, shared) = (shared.slow.reads.clone(), Arc::clone(&shared));
            let read = async move { Ok(shared.store.next_piece(rest).await?) };
            async move { reads.run(origin, read).await }
        };
        Ok(stream::try_unfold(download.ok_or_else(ResultsId::unknown)?, next))
    }

    /// All that Prometheus is told.
    pub(crate) fn figures(&self) -> Registry {
        self.metrics().registry(self.shared.store.failures(), self.shared.saver.lag())
    }

    pub(crate) fn is_draining(&self) -> bool {
        self.shared.draining.is_cancelled()
    }

    pub(crate) fn bans(&self, address: IpAddr) -> bool {
        self.shared.sanctions.read().ban(address, None).is_some()
    }
}
