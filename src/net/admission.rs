//! Who may connect: the limits on connections in all, and from one address.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use super::network::Network;
use crate::metrics::{Metrics, Traffic};
use crate::protocol::Full;

/// What an address is counted under.
pub type Origin = IpAddr;

pub struct Admission {
    max_connections: usize,
    per_address: u32,
    trust: Vec<Network>,
    pub(super) traffic: Traffic,
    connections: Gauge,
    over_max: Counter,
    over_per_address: Counter,
    by_origin: Mutex<HashMap<IpAddr, u32>>,
    spares: Mutex<Spares>,
}

type Ending = Box<dyn FnOnce() + Send>;

/// The slots that give way to a new connection, each with what ends the place that it counts.
#[derive(Default)]
struct Spares {
    /// By address, and then by age.
    slots: BTreeMap<(Origin, u64), (Slot, Ending)>,
    serial: u64,
}

/// Holds a slot unless a new connection needs it. Dropping it gives the slot back.
pub struct Spare(Arc<Admission>, (Origin, u64));

/// One connection's place within the limits. Dropping it gives the place back.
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
            traffic: metrics.traffic.clone(),
            connections: metrics.connections.clone(),
            over_max: metrics.refusals("max-connections"),
            over_per_address: metrics.refusals("per-address"),
            by_origin: Mutex::default(),
            spares: Mutex::default(),
        })
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.trust.iter().any(|network| network.contains(address))
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Slot, Full> {
        let address = address.to_canonical();
        loop {
            match self.take_slot(address) {
                Err(full) if self.end_a_spare(origin(address), full) => {}
                Err(full) => {
                    let refusals = match full {
                        Full::Server => &self.over_max,
                        Full::Address => &self.over_per_address,
                    };
                    refusals.inc();
                    return Err(full);
                }
                Ok(slot) => return Ok(slot),
            }
        }
    }

    /// Ends this address's oldest spare. If the whole server is full, another's will do.
    fn end_a_spare(&self, origin: Origin, full: Full) -> bool {
        let mut spares = self.spares.lock();
        let own = spares.slots.range((origin, 0)..=(origin, u64::MAX)).next();
        let any = spares.slots.first_key_value().filter(|_| full == Full::Server);
        let key = own.or(any).map(|(key, _)| *key);
        let Some((_slot, end)) = key.and_then(|key| spares.slots.remove(&key)) else {
            return false;
        };
        drop(spares);
        end();
        true
    }

    fn take_slot(self: &Arc<Self>, address: IpAddr) -> Result<Slot, Full> {
        let trusted = self.trusts(address);
        let mut by_origin = self.by_origin.lock();
        if self.connections.get() as usize >= self.max_connections {
            return Err(Full::Server);
        }
        let open = by_origin.entry(origin(address)).or_default();
        if !trusted && *open >= self.per_address {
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

    /// Lets a new connection take this slot if there is no other. `end` is then called.
    pub fn into_spare(self, end: impl FnOnce() + Send + 'static) -> Spare {
        let admission = Arc::clone(&self.admission);
        let mut spares = admission.spares.lock();
        spares.serial += 1;
        let key = (self.origin(), spares.serial);
        spares.slots.insert(key, (self, Box::new(end)));
        drop(spares);
        Spare(admission, key)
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

impl Drop for Spare {
    fn drop(&mut self) {
        let _slot = self.0.spares.lock().slots.remove(&self.1);
    }
}

/// One IPv6 customer has a whole /64 to choose from.
pub fn origin(address: IpAddr) -> Origin {
    match address.to_canonical() {
        address @ IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
    }
}
