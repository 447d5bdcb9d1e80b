//! The message of the day.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use crate::words::letters;

const MAX_LINES: usize = 10;
const MAX_BYTES: usize = 2048;

/// A few lines that people get in the greeting, and anyone with `/motd`. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Motd(pub(crate) Arc<[String]>);

impl Motd {
    /// Reads it from a file of UTF-8 text.
    ///
    /// # Errors
    /// If the file cannot be read, is not UTF-8, or has over 10 lines or 2,048 bytes.
    pub fn from_file(path: &Path) -> io::Result<Motd> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            check_size(bytes.len())?;
            str::from_utf8(&bytes).map_err(|_| io::Error::other("it is not UTF-8"))?.parse()
        };
        read().map_err(|error| {
            io::Error::other(format!("cannot use the message in {}: {error}", path.display()))
        })
    }
}

/// Drops control characters, and blank lines at both ends.
impl FromStr for Motd {
    type Err = io::Error;

    fn from_str(text: &str) -> io::Result<Motd> {
        check_size(text.len())?;
        let lines =
            text.trim_end().lines().map(|line| letters::visible(line).trim_end().to_owned());
        let lines: Arc<[String]> = lines.skip_while(String::is_empty).collect();
        match lines.len() {
            ..=MAX_LINES => Ok(Motd(lines)),
            count => {
                Err(io::Error::other(format!("it has {count} lines, and the most is {MAX_LINES}")))
            }
        }
    }
}

fn check_size(bytes: usize) -> io::Result<()> {
    match bytes {
        ..=MAX_BYTES => Ok(()),
        _ => Err(io::Error::other(format!("it has over {MAX_BYTES} bytes"))),
    }
}
