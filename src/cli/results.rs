//! `tableturn results`.

use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, ensure};
use tableturn::store::{self, ExportFormat, Parties};

use super::data_dir::DataDir;
use super::output::{print, print_some};

const EXAMPLES: &str = "\
Examples:
  tableturn results                    list the parties with their IDs, the newest first
  tableturn results ID > class.csv     a row for each player and round, for a spreadsheet
  tableturn results ID --format json
  tableturn results --delete ID        results are kept until you delete them
  tableturn results --delete-before 2027-08-01";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(clap::ArgGroup::new("which")))]
pub struct Args {
    /// The party's ID, which its players were told [default: list the parties]
    #[arg(group = "which")]
    id: Option<String>,
    /// How to write it
    #[arg(long, value_enum, default_value = "csv")]
    format: ExportFormat,
    /// Delete one party's results for good
    #[arg(long, value_name = "ID", group = "which")]
    delete: Option<String>,
    /// Delete for good the results of all parties that ended before this day (YYYY-MM-DD, in UTC)
    #[arg(long, value_name = "DATE", group = "which", value_parser = start_of_day)]
    delete_before: Option<SystemTime>,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let location = args.data_dir.location()?;
    if let Some(id) = &args.delete {
        ensure!(Parties::delete(&location, id.trim())?, unknown(id));
        return report_deleted(1);
    }
    if let Some(day) = args.delete_before {
        return report_deleted(Parties::delete_before(&location, day)?);
    }
    let (parties, format) = (Parties::open(&location)?, args.format);
    match &args.id {
        None => print_all(parties.list(format)),
        Some(id) => print_all(parties.export(id.trim(), format)?.with_context(|| unknown(id))?),
    }
}

fn print_all(
    pieces: impl Iterator<Item = Result<Vec<u8>, store::Error>>,
) -> anyhow::Result<ExitCode> {
    for piece in pieces {
        if !print_some(&piece?)? {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn report_deleted(count: usize) -> anyhow::Result<ExitCode> {
    let noun = if count == 1 { "party" } else { "parties" };
    print(format!("deleted the results of {count} {noun}\n"))
}

fn unknown(id: &str) -> String {
    format!("no party has the ID {id:?}; `tableturn results` lists them")
}

fn start_of_day(date: &str) -> Result<SystemTime, &'static str> {
    humantime::parse_rfc3339(&format!("{date}T00:00:00Z"))
        .or(Err("give a day as YYYY-MM-DD, such as 2027-08-01"))
}
