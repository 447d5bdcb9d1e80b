//! Standard output.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;

/// A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &[u8]) -> anyhow::Result<ExitCode> {
    match io::stdout().write_all(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write to standard output")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}
