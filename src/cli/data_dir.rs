//! The flag of every subcommand that opens the database.

use std::path::PathBuf;

use anyhow::Context;

#[derive(clap::Args)]
pub struct DataDir {
    /// Where the database lives; made if missing [default: the platform's data folder]
    #[arg(long, env = "TABLETURN_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let dir = self.data_dir.clone().or_else(tableturn::store::default_dir);
        dir.context("there is no home folder to keep data in; give --data-dir")
    }
}
