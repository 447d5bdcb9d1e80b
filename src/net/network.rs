//! Ranges of addresses.

use std::net::{AddrParseError, IpAddr};
use std::str::FromStr;

use ipnet::IpNet;

/// A range of addresses, parsed from `10.0.0.0/8` or from one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Network(pub(crate) IpNet);

impl Network {
    pub(super) fn contains(self, address: IpAddr) -> bool {
        self.0.contains(&address.to_canonical())
    }
}

impl FromStr for Network {
    type Err = AddrParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map(Network)
    }
}
