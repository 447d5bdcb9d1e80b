//! `tableturn accounts`.

use std::process::ExitCode;

use anyhow::{Context, ensure};
use tableturn::store::Accounts;

use super::data_dir::DataDir;
use super::output::print;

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
    let text = match &args.action {
        Action::List(_) => {
            Accounts::names(&location)?.iter().map(|name| format!("{name}\n")).collect()
        }
        Action::Reset(Named { name, .. }) => {
            let password = Accounts::at(&location)?.reset(name)?.with_context(|| missing(name))?;
            eprintln!("The new password of {name} is:");
            format!("{password}\n")
        }
        Action::Delete(Named { name, .. }) => {
            ensure!(Accounts::at(&location)?.delete(name)?, missing(name));
            format!("Deleted the account {name} from {location}.\n")
        }
    };
    print(text.as_bytes())
}
