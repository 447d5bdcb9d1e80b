//! The flags of every subcommand that opens the database.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;
use tableturn::store::{Database, Location};

use super::variables::{DATA_DIR_VARIABLE, DATABASE_VARIABLE, variable};

// clap does not read these two variables, since a typed `--data-dir` overrides the other one too.
#[derive(clap::Args)]
pub struct DataDir {
    /// Where the database lives; made if missing [env: TABLETURN_DATA_DIR] [default: the platform's
    /// data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A PostgreSQL database in place of the folder: postgres://USER:PASSWORD@HOST/NAME [env:
    /// TABLETURN_DATABASE]
    // Kept as text, since clap would repeat a value that does not parse, with its password.
    #[arg(long, value_name = "URL")]
    database: Option<OsString>,
}

impl DataDir {
    /// The database if one is named, and else the folder.
    pub fn location(&self) -> anyhow::Result<Location> {
        Ok(match self.database()? {
            Some(database) => Location::Postgres(database),
            None => Location::Folder(self.folder()?),
        })
    }

    /// The database to use in place of the folder.
    pub fn database(&self) -> anyhow::Result<Option<Database>> {
        if self.data_dir.is_some() && self.database.is_none() {
            return Ok(None);
        }
        self.named_database()
    }

    /// The database of the flag or the variable, also if a folder was typed.
    pub fn named_database(&self) -> anyhow::Result<Option<Database>> {
        let Some(url) = self.database.clone().or_else(|| variable(DATABASE_VARIABLE)) else {
            return Ok(None);
        };
        Ok(Some(url.to_str().context("the database's URL is not UTF-8")?.parse()?))
    }

    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        let named = self.data_dir.clone().or_else(|| variable(DATA_DIR_VARIABLE).map(Into::into));
        let dir = named.or_else(tableturn::store::default_dir);
        dir.context("there is no home folder to keep data in; give --data-dir")
    }
}
