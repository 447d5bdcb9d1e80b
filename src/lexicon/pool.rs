//! Drawing from lexicons.

use rand::{Rng, RngExt};

use super::Lexicon;

/// Some of a lexicon's entries. Making one and drawing from it cost the same at any size.
#[derive(Clone, Copy, Debug)]
pub struct Pool<'a> {
    pub(super) lexicon: &'a Lexicon,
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
        words.iter().chain(phrases).map(move |&number| self.lexicon.entry(number))
    }

    /// An entry by its place in [`iter`](Pool::iter).
    pub fn nth(self, place: usize) -> Option<&'a str> {
        let [words, phrases] = self.numbers;
        let number = words.get(place).or_else(|| phrases.get(place - words.len()))?;
        Some(self.lexicon.entry(*number))
    }

    /// One entry, each as likely as any other.
    pub fn draw(self, rng: &mut impl Rng) -> Option<&'a str> {
        draw(&[self], rng)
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
