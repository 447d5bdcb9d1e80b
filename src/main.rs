//! The `tableturn` command. It uses the library through its public items alone.

mod cli;
mod load;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        eprintln!("tableturn: {error:#}");
        ExitCode::FAILURE
    })
}
