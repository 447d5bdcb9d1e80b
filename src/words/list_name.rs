//! The name of a word list.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;

use crate::locale::{Text, literals, t};

/// 1 to 32 of `a-z 0-9 _ -`, in lower case. Where one is optional, `None` is the admin's list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ListName(CompactString);

#[derive(Debug, thiserror::Error)]
#[error("a list's name is 1 to 32 of a-z, 0-9, _ and -")]
pub struct BadListName;

impl BadListName {
    pub(crate) fn text(&self) -> Text {
        t!("bad-list-name")
    }
}

literals!(ListName);

impl ListName {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ListName {
    type Err = BadListName;

    fn from_str(name: &str) -> Result<ListName, BadListName> {
        // An option has no space in it, so `Week 12` is `list=week-12`.
        let name = Vec::from_iter(name.split_whitespace()).join("-");
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        let valid = (1..=32).contains(&name.len()) && name.bytes().all(allowed);
        valid.then(|| ListName(name.to_ascii_lowercase().into())).ok_or(BadListName)
    }
}

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
