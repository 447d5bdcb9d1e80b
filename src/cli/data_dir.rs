//! The flags of every subcommand that opens the database.

use std::path::PathBuf;

use anyhow::Context;
use tableturn::store::{Database, Location};

pub const DATABASE_VARIABLE: &str = "TABLETURN_DATABASE";

#[derive(clap::Args)]
pub struct DataDir {
    /// Where the database lives; made if missing [default: the platform's data folder]
    #[arg(long, env = "TABLETURN_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A PostgreSQL database in place of the folder: postgres://USER:PASSWORD@HOST/NAME
    // Kept as text, since clap would repeat a value that does not parse, with its password.
    #[arg(long, env = DATABASE_VARIABLE, value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

impl DataDir {
    /// The database if one is named, and else the folder.
    pub fn location(&self) -> anyhow::Result<Location> {
        Ok(match self.database()? {
            Some(database) => Location::Postgres(database),
            None => Location::Folder(self.folder()?),
        })
    }

    pub fn database(&self) -> anyhow::Result<Option<Database>> {
        Ok(self.database.as_deref().map(str::parse).transpose()?)
    }

    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        let dir = self.data_dir.clone().or_else(tableturn::store::default_dir);
        dir.context("there is no home folder to keep data in; give --data-dir")
    }
}
