//! Who may connect: the limits on connections in all, and from one address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use super::network::Network;
use crate::metrics::Metrics;
use crate::protocol::Full;

/// What an address is counted under.
pub type Origin = IpAddr;

#[derive(Debug)]
pub struct Admission {
    max_connections: usize,
    per_address: u32,
    trust: Vec<Network>,
    connections: Gauge,
    over_max: Counter,
    over_per_address: Counter,
    by_origin: Mutex<HashMap<IpAddr, u32>>,
}

/// One connection's place within the limits. Dropping it gives the place back.
#[derive(Debug)]
pub struct Slot {
    pub admission: Arc<Admission>,
    pub address: IpAddr,
    pub trusted: bool,
    /// The client's socket is at another node, and counts there.
    pub is_relayed: bool,
}

impl Admission {
    pub fn new(
        max_connections: usize,
        per_address: u32,
        trust: &[Network],
        metrics: &Metrics,
    ) -> Arc<Self> {
        Arc::new(Admission {
            max_connections,
            per_address,
            trust: trust.to_vec(),
            connections: metrics.connections.clone(),
            over_max: metrics.refusals("max-connections"),
            over_per_address: metrics.refusals("per-address"),
            by_origin: Mutex::default(),
        })
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.trust.iter().any(|network| network.contains(address))
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Slot, Full> {
        let address = address.to_canonical();
        let trusted = self.trusts(address);
        let mut by_origin = self.by_origin.lock();
        if self.connections.get() as usize >= self.max_connections {
            self.over_max.inc();
            return Err(Full::Server);
        }
        let open = by_origin.entry(origin(address)).or_default();
        if !trusted && *open >= self.per_address {
            self.over_per_address.inc();
            return Err(Full::Address);
        }
        *open += 1;
        self.connections.inc();
        Ok(Slot { admission: Arc::clone(self), address, trusted, is_relayed: false })
    }
}

impl Slot {
    /// A second one, whatever the limits, for a place that is kept while this connection closes.
    pub fn another(&self) -> Slot {
        *self.admission.by_origin.lock().entry(self.origin()).or_default() += 1;
        self.admission.connections.inc();
        Slot { admission: Arc::clone(&self.admission), is_relayed: false, ..*self }
    }

    /// What per-address limits count this connection under.
    pub fn origin(&self) -> Origin {
        origin(self.address)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.is_relayed {
            return;
        }
        if let Entry::Occupied(mut open) = self.admission.by_origin.lock().entry(self.origin()) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
        self.admission.connections.dec();
    }
}

/// One IPv6 customer has a whole /64 to choose from.
pub fn origin(address: IpAddr) -> Origin {
    match address.to_canonical() {
        address @ IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
    }
}
