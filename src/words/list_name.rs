//! The name of a word list, and whose list it is.

use std::fmt;
use std::str::FromStr;

use compact_str::{CompactString, format_compact};

use crate::locale::{Text, literals, t};

/// What the name of a player's own list begins with.
const OWN: &str = "my:";

/// 1 to 32 of `a-z 0-9 _ -`, in lower case, after `my:` if the list is a player's own. Where one is
/// optional, `None` is the admin's list.
///
/// It holds the name as it is stored, which for an own list has the [`Owner`] in front.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ListName(CompactString);

/// An account, or a guest's place, as what has lists and quizzes.
///
/// Its text begins with `~`, which sorts after every name that an admin can give a list, and ends
/// with `/`. So the lists of one owner, and those of the guests of one day, are a range of names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub struct Owner(CompactString);

impl Owner {
    pub fn account(id: i64) -> Owner {
        Owner(format_compact!("~a{id}/"))
    }

    /// A guest who first needs one on this day, counted from 1970.
    pub fn new_guest(day: u32) -> Owner {
        Owner(format_compact!("~g{day:06}-{:032x}/", rand::random::<u128>()))
    }

    /// The stored names of this owner's lists lie between these two.
    pub fn range(&self) -> [String; 2] {
        [self.0.to_string(), format!("{}~", self.0)]
    }

    /// The same for all the guests from before this day.
    pub fn guests_before(day: u32) -> [String; 2] {
        ["~g".to_owned(), format!("~g{day:06}")]
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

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
    /// As players type and read it.
    pub(crate) fn as_str(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(_, name)| name)
    }

    pub(crate) fn stored(&self) -> &str {
        &self.0
    }

    pub(crate) fn from_stored(stored: &str) -> ListName {
        ListName(stored.into())
    }

    pub(crate) fn is_own(&self) -> bool {
        self.as_str().starts_with(OWN)
    }

    /// `None` for an admin's list, and for a name that has only been typed so far.
    pub(crate) fn owner(&self) -> Option<Owner> {
        self.0.split_once('/').map(|(owner, _)| Owner(format_compact!("{owner}/")))
    }

    /// The list that this owner means by the name.
    pub(crate) fn of(&self, owner: &Owner) -> ListName {
        let owner = if self.is_own() { owner.as_str() } else { "" };
        ListName(format_compact!("{owner}{}", self.as_str()))
    }

    /// This name, or else the first with a number after it, that is not among these.
    pub(crate) fn first_free(&self, is_taken: impl Fn(&str) -> bool) -> ListName {
        let (mut name, mut number) = (self.clone(), 1);
        let stem = &self.0[..self.0.len() - self.as_str().len().saturating_sub(30)];
        while is_taken(name.as_str()) {
            number += 1;
            name = ListName(format_compact!("{stem}-{number}"));
        }
        name
    }
}

impl FromStr for ListName {
    type Err = BadListName;

    fn from_str(name: &str) -> Result<ListName, BadListName> {
        let name = name.trim().to_ascii_lowercase();
        let (prefix, name) = name.strip_prefix(OWN).map_or(("", &*name), |rest| (OWN, rest));
        // An option has no space in it, so `Week 12` is `list=week-12`.
        let name = Vec::from_iter(name.split_whitespace()).join("-");
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
        let valid = (1..=32).contains(&name.len()) && name.bytes().all(allowed);
        valid.then(|| ListName(format_compact!("{prefix}{name}"))).ok_or(BadListName)
    }
}

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
