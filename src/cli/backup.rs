//! `tableturn backup`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use indicatif::DecimalBytes;

use super::data_dir::DataDir;
use super::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// The copy to make; it must not exist yet
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    ensure!(args.data_dir.database()?.is_none(), "use pg_dump to back up a PostgreSQL database");
    let dir = args.data_dir.folder()?;
    let bytes = tableturn::store::backup(&dir, &args.file).context("no backup was made")?;
    let (from, to, size) = (dir.display(), args.file.display(), DecimalBytes(bytes));
    print(format!("Copied the database in {from} to {to} ({size}).\n"))
}
