//! The environment variables that stand for flags.

use std::ffi::{OsStr, OsString};

const PREFIX: &str = "TABLETURN_";
pub const PASSWORD_VARIABLE: &str = "TABLETURN_ADMIN_PASSWORD";
pub const DATABASE_VARIABLE: &str = "TABLETURN_DATABASE";
pub const DATA_DIR_VARIABLE: &str = "TABLETURN_DATA_DIR";

/// An empty variable counts as not set.
pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// Service and container files often leave a variable empty to mean that it is not set.
pub fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
    command
        .mut_args(|arg| if arg.get_env().is_some_and(is_empty) { arg.env(None) } else { arg })
        .mut_subcommands(without_empty_variables)
}

/// A warning for each variable that looks like one of ours and is not. It holds no value, since
/// that may be a password.
pub fn warnings(command: &clap::Command) -> Vec<String> {
    let of_flags = command.get_arguments().filter_map(|arg| arg.get_env()?.to_str());
    let known =
        Vec::from_iter(of_flags.chain([PASSWORD_VARIABLE, DATABASE_VARIABLE, DATA_DIR_VARIABLE]));
    let names = std::env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned());
    let is_unknown =
        |name: &String| name.to_uppercase().starts_with(PREFIX) && !known.contains(&&**name);
    let warning = |name: String| {
        // The prefix is the same in all, and would make them all look alike.
        let own = name.to_uppercase().replacen(PREFIX, "", 1);
        let likeness = |other: &str| {
            strsim::sorensen_dice(&own, &other[PREFIX.len()..])
                + strsim::normalized_damerau_levenshtein(&own, &other[PREFIX.len()..])
        };
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        format!("{name} is no setting, and is ignored; the nearest is {}", nearest.unwrap_or(&""))
    };
    names.filter(is_unknown).map(warning).collect()
}
