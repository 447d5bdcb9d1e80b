//! Drawing from lexicons.

use std::fmt;

use rand::{Rng, RngExt};

use super::entries::Entries;

/// Some of a lexicon's entries. Making one and drawing from it cost the same at any size.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub(super) entries: &'a Entries,
    pub(super) numbers: [&'a [u32]; 2],
}

impl<'a> Pool<'a> {
    /// The number of entries.
    pub fn len(self) -> usize {
        self.numbers[0].len() + self.numbers[1].len()
    }

    /// Whether it has no entry.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The entries: words before phrases, the short before the long, and else in the list's order.
    pub fn iter(self) -> impl Iterator<Item = &'a str> + Clone {
        let [words, phrases] = self.numbers;
        words.iter().chain(phrases).map(move |&number| self.entries.get(number))
    }

    /// An entry by its place in [`iter`](Pool::iter).
    pub fn nth(self, place: usize) -> Option<&'a str> {
        let [words, phrases] = self.numbers;
        let number = words.get(place).or_else(|| phrases.get(place - words.len()))?;
        Some(self.entries.get(*number))
    }

    /// One entry, each as likely as any other.
    pub fn draw(self, rng: &mut impl Rng) -> Option<&'a str> {
        draw(&[self], rng)
    }
}

impl fmt::Debug for Pool<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// One entry of several pools, each entry as likely as any other.
pub fn draw<'a>(pools: &[Pool<'a>], rng: &mut impl Rng) -> Option<&'a str> {
    let total: usize = pools.iter().map(|pool| pool.len()).sum();
    let mut place = (total > 0).then(|| rng.random_range(0..total))?;
    pools.iter().find_map(|pool| {
        let entry = pool.nth(place);
        place = place.saturating_sub(pool.len());
        entry
    })
}
