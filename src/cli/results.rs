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
  tableturn results ID --totals        a row for each player
  tableturn results KEY --format json  a quiz's results, by the key that its maker has
  tableturn results --delete ID        results are kept until you delete them
  tableturn results --delete-before 2027-08-01";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(clap::ArgGroup::new("which")))]
pub struct Args {
    /// A party's ID, which its players were told, or a quiz's key [default: list the parties]
    #[arg(group = "which")]
    id: Option<String>,
    /// How to write it
    #[arg(long, value_enum, default_value = "csv")]
    format: ExportFormat,
    /// Write one row for each player
    #[arg(long, requires = "id")]
    totals: bool,
    /// Delete a party's results, or a whole quiz, for good
    #[arg(long, value_name = "ID", group = "which")]
    delete: Option<String>,
    /// Delete for good the results of all parties and quizzes that ended before this day (YYYY-MM-DD, in UTC)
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
        Some(id) if args.totals => {
            print_all(parties.totals(id.trim(), format)?.with_context(|| unknown(id))?)
        }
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
    let noun = if count == 1 { "party or quiz" } else { "parties and quizzes" };
    print(format!("deleted the results of {count} {noun}\n"))
}

fn unknown(id: &str) -> String {
    format!(
        "no party has the ID {id:?}, and no quiz has that key; `tableturn results` lists the parties"
    )
}

fn start_of_day(date: &str) -> Result<SystemTime, &'static str> {
    humantime::parse_rfc3339(&format!("{date}T00:00:00Z"))
        .or(Err("give a day as YYYY-MM-DD, such as 2027-08-01"))
}
