//! Fails if a package that is built into the program has no licence that lets it be shipped with it.
//!
//! Standard input has a line for each package: its name and version, `|`, and its licence.

use std::io::stdin;

use anyhow::ensure;
use spdx::{Expression, ParseMode};

/// MPL-2.0 binds only changes to the package's own files, and none is changed.
const ALLOWED: &[&str] =
    &["Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "MIT", "MPL-2.0", "Unicode-3.0", "Zlib"];

fn main() -> anyhow::Result<()> {
    let packages: Vec<String> = stdin().lines().collect::<Result<_, _>>()?;
    ensure!(!packages.is_empty(), "no package was listed");
    let refused: Vec<_> = packages.into_iter().filter(|package| !is_allowed(package)).collect();
    ensure!(refused.is_empty(), "these have no licence from {ALLOWED:?}:\n{}", refused.join("\n"));
    Ok(())
}

fn is_allowed(package: &str) -> bool {
    let licence = package.split('|').nth(1).unwrap_or_default();
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| term.license.id().is_some_and(|id| ALLOWED.contains(&id.name)))
    })
}
