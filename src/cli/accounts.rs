//! `tableturn accounts`.

use std::process::ExitCode;

use anyhow::{Context, ensure};
use tableturn::store::Accounts;

use super::data_dir::DataDir;
use super::output::print_lines;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Print every account's name
    List(DataDir),
    /// Give an account a new random password, print it, and sign the account out
    Reset(Named),
    /// Delete an account for good, with its ratings and its part in games
    Delete(Named),
}

#[derive(clap::Args)]
pub struct Named {
    /// The account's name, in any case
    name: String,
    #[command(flatten)]
    data_dir: DataDir,
}

pub fn run(action: &Action) -> anyhow::Result<ExitCode> {
    let (Action::List(data_dir)
    | Action::Reset(Named { data_dir, .. })
    | Action::Delete(Named { data_dir, .. })) = action;
    let location = data_dir.location()?;
    let missing = |name| format!("there is no account {name:?} in {location}");
    match action {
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
