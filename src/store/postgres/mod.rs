//! PostgreSQL as the database, which several processes can share.

mod blocking;
mod connection;
mod copy;
mod dialect;
mod driver;
mod hosts;
mod keywords;
mod schema;
mod tls;
mod url;
mod verifier;

pub(crate) use connection::Connection;
pub use copy::copy;
use driver::Postgres;
pub use url::Database;

use super::{Db, Error};

impl Database {
    /// A connection for a command, with the schema made or upgraded. Blocks.
    pub(super) fn open(&self) -> Result<Db, Error> {
        let db = Db(Box::new(Postgres::new(self.clone(), driver::COMMAND)));
        schema::upgrade(&db).map_err(|cause| cause.on(self))?;
        Ok(db)
    }

    /// A connection for a server, to a database that [`Database::open`] has accepted.
    pub(super) fn for_server(&self) -> Db {
        Db(Box::new(Postgres::new(self.clone(), driver::SERVER)))
    }
}
