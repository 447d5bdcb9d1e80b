//! What stands for `postgres` in a build without the feature `cluster`.

use std::fmt;
use std::str::FromStr;

use super::{Cause, Db, Error};

/// A PostgreSQL database. This build can have none.
#[derive(Clone, Debug)]
pub enum Database {}

impl Database {
    pub(super) fn open(&self) -> Result<Db, Error> {
        match *self {}
    }

    pub(super) fn for_server(&self) -> Db {
        match *self {}
    }
}

impl FromStr for Database {
    type Err = Error;

    fn from_str(_: &str) -> Result<Database, Error> {
        Err(Cause::BadUrl("this tableturn was built without the feature `cluster`".into()).into())
    }
}

impl fmt::Display for Database {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}
