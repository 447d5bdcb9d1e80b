//! From a socket to lines and back: accepting, TLS, limits on connections and rates, framing.

mod admission;
mod connection;
mod encoder;
pub mod limits;
mod listener;
mod meter;
mod network;
mod outbox;
mod proxy;
mod stopwatch;
mod stream;
pub mod throttle;
pub mod tls;
mod websocket;

pub use self::admission::{Admission, Origin, Slot, Spare, origin};
pub use self::connection::{Connection, Exit};
pub use self::listener::{accept, limit_unsent};
pub use self::meter::{Meter, Metered, Meters};
pub use self::network::Network;
pub use self::outbox::Rows;
pub use self::proxy::{Proxies, Visitor, read_header};
pub use self::stream::{Stream, linger, write_last};
pub use self::tls::Tls;
pub use self::websocket::WebSocket;
