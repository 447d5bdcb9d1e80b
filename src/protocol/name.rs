//! The names of players.

use std::cmp::Ordering;
use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::{MixedScript, skeleton};

use super::error::{Code, Error};
use crate::locale::{Language, Text, literals, t};
use crate::words::letters;

const MAX_LETTERS: usize = 24;
/// No script needs more for that many letters in a real name.
const MAX_BYTES: usize = 160;

/// What may stand among a name's letters and digits.
const SIGNS: [char; 6] = [' ', '-', '_', '.', '\'', '’'];
/// Persian and the scripts of India need these to shape a word.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Latin, Cyrillic and Greek letters that look alike in one case or the other, place by place.
/// A star is where a script has none.
const TWINS: [&str; 3] = ["abcehijkmnopstxyz", "авсеніјкм*орѕтху*", "αβ*εηιϳκμνορ*τχυζ"];

/// A player's name, in any script. It keeps its case, and compares by its [`name_key`].
#[derive(Clone, Debug)]
pub struct Name(CompactString);

/// Two names are the same if their keys are. It is stored beside each name, so a change to the
/// key of a name that is valid already takes a migration.
pub fn name_key(name: &str) -> String {
    folded(&name.nfkc().collect::<String>()).collect()
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !JOINERS.contains(c)).map(|c| match c {
        ' ' => '_',
        '’' => '\'',
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        _ => letters::fold_case(c),
    })
}

impl Name {
    pub const COMPUTER: Name = Name(CompactString::const_new("computer"));

    pub fn guest(number: u64) -> Name {
        Name(format_compact!("guest{number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> String {
        folded(&self.0).collect()
    }

    /// As one word, for a command that has more after it.
    pub fn as_typed(&self) -> CompactString {
        self.0.replace(' ', "_").into()
    }

    /// Whether it is of the form that the server gives to guests.
    pub fn is_generated(&self) -> bool {
        self.0.strip_prefix("guest").is_some_and(|number| number.parse::<u64>().is_ok())
    }

    /// Whether a player of this name could pass for the server, in any language.
    pub fn is_reserved(&self) -> bool {
        static LOOKS: LazyLock<Vec<String>> = LazyLock::new(|| {
            Language::spoken().flat_map(Language::reserved_names).map(look).collect()
        });
        let is_listed = |name: &Name| LOOKS.contains(&look(&name.0));
        !self.is_generated() && (is_listed(self) || self.twins().any(|twin| is_listed(&twin)))
    }

    /// The names in other scripts that look like this one, as Cyrillic `Том` does like `Tom`.
    pub fn twins(&self) -> impl Iterator<Item = Name> {
        let place = |letter| TWINS.iter().find_map(|row| row.chars().position(|c| c == letter));
        let in_script = move |row: &str| {
            let twin = |c: char| match c.is_alphabetic() {
                true => row.chars().nth(place(c)?).filter(|&twin| twin != '*'),
                false => Some(c),
            };
            folded(&self.0).map(twin).collect::<Option<_>>().map(Name)
        };
        TWINS.into_iter().filter_map(in_script).filter(move |twin| twin != self)
    }

    /// `Sam 2` for `Sam`, cut short if it would be too long.
    pub fn numbered(&self, number: usize) -> Name {
        let stem = self.0.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(' ');
        let suffix = format!(" {number}");
        let mut name = CompactString::default();
        for letter in letters::split(stem.unwrap_or(&self.0)).take(MAX_LETTERS - suffix.len()) {
            name.extend(
                Some(letter).filter(|_| name.len() + letter.len() + suffix.len() <= MAX_BYTES),
            );
        }
        Name(format_compact!("{}{suffix}", name.trim_end()))
    }
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Name, Error> {
        let plain: String = text.nfkc().collect();
        let name = Vec::from_iter(plain.split_whitespace()).join(" ");
        match fault(&name) {
            Some(fault) => Err(Code::BadArgument.because(fault)),
            None => Ok(Name(name.into())),
        }
    }
}

fn fault(name: &str) -> Option<Text> {
    let is_shaping = |c: char| is_combining_mark(c) || JOINERS.contains(&c);
    let is_allowed = |letter: &&str| {
        let mut parts = letter.chars();
        parts.next().is_some_and(|c| (c.is_alphanumeric() && !is_shaping(c)) || SIGNS.contains(&c))
            && parts.all(|c| c.is_alphabetic() || is_shaping(c))
    };
    // An account may be called `__`, so these two count as letters.
    let has_letter = name.contains(|c: char| c.is_alphanumeric() || c == '_' || c == '-');
    if let Some(character) = letters::split(name).find(|letter| !is_allowed(letter)) {
        Some(t!("name-bad-character", character))
    } else if !has_letter || name.len() > MAX_BYTES || letters::split(name).count() > MAX_LETTERS {
        Some(t!("name-length", max = MAX_LETTERS))
    } else if letters::has_oversized(name) {
        Some(t!("oversized-letter", max = letters::MAX_CODE_POINTS))
    } else if mixes_scripts(name) {
        Some(t!("name-mixes-scripts"))
    } else {
        // An admin's `/ban` takes a name or an address.
        name.parse::<IpAddr>().ok().map(|_| t!("name-is-address"))
    }
}

/// Latin letters are at home in East Asian names, and look like none of theirs.
fn mixes_scripts(name: &str) -> bool {
    let is_east_asian_or_latin = |script| matches!(script, "East Asian" | "Latin");
    !name.is_ascii()
        && !name.is_single_script()
        && !letters::alphabets(name).all(is_east_asian_or_latin)
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

literals!(Name);

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        folded(&self.0).cmp(folded(&other.0))
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Name {}

/// Counted from 1 in each run of the server.
pub type PlayerId = u64;

/// A player. The number stays when the name changes.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Identity {
    /// It means nothing in another run of the server.
    pub id: PlayerId,
    pub name: Name,
}

impl Identity {
    /// Someone who is known by name alone.
    pub fn named(name: Name) -> Identity {
        Identity { id: 0, name }
    }
}

/// What a name looks like: the same for `C0mputer`, `cornputer`, `cómputer` and `computer_`.
fn look(name: &str) -> String {
    let letter = |c: char| match c {
        '0' => Some('o'),
        // Without its case, `l` can no longer be told from `I`.
        '1' | 'l' => Some('i'),
        '3' => Some('e'),
        '4' => Some('a'),
        '5' => Some('s'),
        '7' => Some('t'),
        _ => Some(c).filter(|c| !SIGNS.contains(c)),
    };
    let letters = folded(name).filter_map(letter).collect::<String>();
    skeleton(&letters).filter(|&c| !is_combining_mark(c)).collect()
}
