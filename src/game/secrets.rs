//! All the secrets of some rules, and a choice among them by a seed.

use std::fmt;

use compact_str::CompactString;

use super::codes::Codes;
use super::games::dispatch;
use super::round::Round;
use super::rules::Rules;
use super::seeded::Shuffle;
use super::variant::{OwnSecrets, Variant};
use crate::words::letters;
use crate::words::lexicon::{Lexicon, Pool};

/// The secrets that [`Rules::secrets`] found, in an order that does not change between releases.
///
/// ```
/// use tableturn::game::{Game, Rules};
///
/// let codes = Rules::new(Game::Mastermind).secrets(None);
/// assert_eq!((codes.len(), codes.nth(1)), (1296, Some("RRRO".to_owned())));
/// assert_eq!(codes.deal(10, "week3"), codes.deal(10, "week3"));
/// ```
#[derive(Clone)]
pub struct Secrets(Source);

#[derive(Clone)]
enum Source {
    Codes(Codes),
    Listed(Vec<CompactString>),
}

impl Rules {
    /// Every secret that the computer draws by these rules.
    ///
    /// With a `list`, they are those of its common entries that the game takes: words, or in
    /// mastermind and bulls codes. They need no dictionary, so play them by rules that are
    /// [`off_dictionary`](Rules::off_dictionary), and they have any length unless the rules name
    /// one. Entries that differ only in case count once.
    ///
    /// Words are sorted, which takes about a microsecond for each. Codes cost nothing.
    pub fn secrets(&self, list: Option<&Lexicon>) -> Secrets {
        if let Some(list) = list {
            return sorted(self.secrets_among(list.words_and_phrases(..)));
        }
        match dispatch!(self.game, V => V::secrets(self.wanted_length(), self.dictionary())) {
            OwnSecrets::Codes(codes) => Secrets(Source::Codes(codes)),
            OwnSecrets::Words(words) => sorted(words.iter().map(CompactString::from)),
        }
    }

    fn secrets_among(mut self, entries: Pool<'_>) -> impl Iterator<Item = CompactString> {
        self.off_dictionary();
        entries.iter().filter_map(move |entry| {
            let round = Round::new(self, entry).ok()?;
            Some(round.spelled_as(entry).secret().into())
        })
    }
}

/// Sorting makes a deal the same in whatever order the words were added to their list.
fn sorted(secrets: impl Iterator<Item = CompactString>) -> Secrets {
    let mut keyed = Vec::from_iter(secrets.map(|secret| (letters::lower(&secret), secret)));
    keyed.sort_unstable();
    keyed.dedup_by(|later, earlier| later.0 == earlier.0);
    Secrets(Source::Listed(keyed.into_iter().map(|(_, secret)| secret).collect()))
}

impl Secrets {
    /// How many there are. Long codes run to billions.
    pub fn len(&self) -> usize {
        match &self.0 {
            Source::Codes(codes) => codes.len(),
            Source::Listed(secrets) => secrets.len(),
        }
    }

    /// Whether no secret fits the rules.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A secret by its place, from 0.
    pub fn nth(&self, place: usize) -> Option<String> {
        match &self.0 {
            Source::Codes(codes) => codes.nth(place),
            Source::Listed(secrets) => secrets.get(place).map(CompactString::to_string),
        }
    }

    /// The secrets in order. To begin far from the first, use [`nth`](Secrets::nth).
    pub fn iter(&self) -> impl Iterator<Item = String> {
        (0..self.len()).filter_map(|place| self.nth(place))
    }

    /// Chooses `count` secrets by a seed, or none if there are none to choose from.
    ///
    /// None comes twice while others are left, and a longer deal begins with the shorter one. The
    /// same seed, rules and words give the same secrets on any machine and in any later release.
    /// Whoever cannot guess the seed cannot tell the next secret from those before it.
    pub fn deal(&self, count: usize, seed: &str) -> Vec<String> {
        let places = Shuffle::new("deal", seed, self.len() as u64).take(count);
        places.filter_map(|place| self.nth(place as usize)).collect()
    }
}

/// Leaves the secrets out, so that they cannot reach a log.
impl fmt::Debug for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secrets").field("len", &self.len()).finish_non_exhaustive()
    }
}
