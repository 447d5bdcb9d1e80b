//! Standard output.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;

/// A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<ExitCode> {
    print_some(text.as_ref()).and(Ok(ExitCode::SUCCESS))
}

pub fn print_lines(lines: impl IntoIterator<Item: Display>) -> anyhow::Result<ExitCode> {
    print(lines.into_iter().map(|line| format!("{line}\n")).collect::<String>())
}

/// The same for a part of the output. False if the reader wants no more.
pub fn print_some(text: &[u8]) -> anyhow::Result<bool> {
    match io::stdout().write_all(text) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(error).context("cannot write to standard output"),
    }
}
