//! `tableturn accounts`.

use std::process::ExitCode;

use anyhow::{Context, ensure};
use tableturn::store::Accounts;

use super::data_dir::DataDir;
use super::output::print_lines;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print every account's name
    List(DataDir),
    /// Give an account a new random password, print it, and sign the account out
    Reset(Named),
    /// Delete an account for good, with its ratings and its part in games
    Delete(Named),
}

#[derive(clap::Args)]
struct Named {
    /// The account's name, in any case
    name: String,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (Action::List(data_dir)
    | Action::Reset(Named { data_dir, .. })
    | Action::Delete(Named { data_dir, .. })) = &args.action;
    let location = data_dir.location()?;
    let missing = |name| format!("there is no account {name:?} in {location}");
    match &args.action {
        Action::List(_) => print_lines(Accounts::names(&location)?),
        Action::Reset(Named { name, .. }) => {
            let password = Accounts::at(&location)?.reset(name)?.with_context(|| missing(name))?;
            eprintln!("The new password of {name} is:");
            print_lines([password])
        }
        Action::Delete(Named { name, .. }) => {
            ensure!(Accounts::at(&location)?.delete(name)?, missing(name));
            print_lines([format!("Deleted the account {name} from {location}.")])
        }
    }
}
