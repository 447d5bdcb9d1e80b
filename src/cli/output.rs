//! Standard output.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;

/// A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &[u8]) -> anyhow::Result<ExitCode> {
    print_some(text).and(Ok(ExitCode::SUCCESS))
}

/// The same for a part of the output. False if the reader wants no more.
pub fn print_some(text: &[u8]) -> anyhow::Result<bool> {
    match io::stdout().write_all(text) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(error).context("cannot write to standard output"),
    }
}
