//! Fails if the library's public API has lost or changed anything that was released.
//!
//! `api JSON` lists the API in rustdoc's JSON, an item a line. `api JSON LIST` checks it against
//! such a list.

use std::collections::BTreeSet;
use std::{env, fs};

use anyhow::{Context, ensure};

fn main() -> anyhow::Result<()> {
    let json = env::args().nth(1).context("give the file of rustdoc's JSON")?;
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let items: Vec<String> = api.items().map(ToString::to_string).collect();
    let Some(list) = env::args().nth(2) else {
        items.iter().filter(|item| !is_unstable(item)).for_each(|item| println!("{item}"));
        return Ok(());
    };
    let released = fs::read_to_string(list)?;
    let breaks = breaks(&released.lines().collect(), &items.iter().map(String::as_str).collect());
    breaks.iter().for_each(|line| eprintln!("{line}"));
    ensure!(breaks.is_empty(), "a program written against the release may no longer build");
    Ok(())
}

/// No program can rely on these traits.
fn is_unstable(item: &str) -> bool {
    ["Freeze for", "UnsafeUnpin for", "StructuralPartialEq for"]
        .iter()
        .any(|name| item.contains(name))
}

fn breaks(released: &BTreeSet<&str>, now: &BTreeSet<&str>) -> Vec<String> {
    let gone = released.difference(now).filter(|item| !item.starts_with("impl !"));
    let mut breaks: Vec<_> = gone.map(|item| format!("gone or changed: {item}")).collect();
    // Programs may match all of an enum's variants, unless it is marked as `non_exhaustive`.
    for name in released.iter().filter_map(|item| item.strip_prefix("pub enum ")) {
        let new =
            now.difference(released).filter(|item| item.starts_with(&format!("pub {name}::")));
        breaks.extend(new.map(|item| format!("new in an exhaustive enum: {item}")));
    }
    breaks
}
