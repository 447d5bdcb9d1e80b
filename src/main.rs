//! The `tableturn` command. It uses the library through its public items alone.

mod cli;

use std::process::ExitCode;

/// Its size classes let a table reuse what its players' sessions have freed, and need no header
/// for each allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        eprintln!("tableturn: {error:#}");
        ExitCode::FAILURE
    })
}
