//! `tableturn results`.

use std::process::ExitCode;

use anyhow::Context;
use tableturn::store::{ExportFormat, Parties};

use super::data_dir::DataDir;
use super::output::print;

const EXAMPLES: &str = "\
Examples:
  tableturn results                    list the 20 latest parties, with their IDs
  tableturn results ID > class.csv     a row for each player and round, for a spreadsheet
  tableturn results ID --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The ID that everyone was told when the party ended [default: list the latest parties]
    id: Option<String>,
    /// How to write it
    #[arg(long, value_enum, default_value_t = Format::Csv)]
    format: Format,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Csv,
    Json,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let parties = Parties::open(&args.data_dir.location()?)?;
    let format = match args.format {
        Format::Csv => ExportFormat::Csv,
        Format::Json => ExportFormat::Json,
    };
    let mut export = match &args.id {
        None => parties.latest(format)?,
        Some(id) => parties.export(id.trim(), format)?.with_context(|| {
            format!(
                "no party has the ID {id:?}; `tableturn results` lists the latest, and results \
                 are kept for {} days",
                Parties::KEPT_DAYS
            )
        })?,
    };
    export.try_for_each(|piece| print(&piece).map(drop))?;
    Ok(ExitCode::SUCCESS)
}
