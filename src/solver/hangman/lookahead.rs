//! Chooses a key by playing the rest of the round out against every word that fits.

use std::cmp::Reverse;

/// The most keys that are told apart.
pub(super) const KEYS: usize = 64;

/// How many of the likeliest keys are compared at each of the next choices, for up to so many
/// words. Beyond them the likeliest is taken.
const WIDTHS: [(usize, &[usize]); 2] = [(6000, &[6, 2]), (40_000, &[4])];

/// A lost round counts as this many more misses.
const LOSS: u32 = 8;

/// What is hidden of a word that fits.
#[derive(Clone, Copy)]
pub(super) struct Blanks<'a> {
    /// The key that finds each blank, or [`KEYS`] if it is none of them.
    keys: &'a [u8],
    /// A bit for each of those.
    held: u64,
    weight: u32,
}

impl<'a> Blanks<'a> {
    pub fn new(keys: &'a [u8], weight: u32) -> Self {
        let held = keys.iter().fold(0, |held, &key| held | 1_u64.unbounded_shl(key.into()));
        Blanks { keys, held, weight }
    }

    /// A bit for each blank that the key finds.
    fn places(&self, key: u8) -> u64 {
        self.keys.iter().fold(0, |places, &own| places << 1 | u64::from(own == key))
    }
}

/// The key that leads to the fewest misses, with `left` of them in hand.
pub(super) fn best(words: &[Blanks], left: u8) -> Option<u8> {
    match WIDTHS.iter().find(|(most, _)| words.len() <= *most) {
        Some((_, widths)) => search(words, 0, left, widths).map(|(_, key)| key),
        None => likeliest(words, 0).first().map(|&(key, _)| key),
    }
}

/// The weighted misses from here on, and the key to begin with.
fn search(words: &[Blanks], tried: u64, left: u8, widths: &[usize]) -> Option<(u32, u8)> {
    let (keys, total) = (likeliest(words, tried), weight(words));
    let (width, deeper) = match widths {
        // A key that cannot miss is free knowledge.
        _ if keys.first()?.1 == total => (1, widths),
        [width, deeper @ ..] => (*width, deeper),
        [] => (1, widths),
    };

    let mut best: Option<(u32, u8)> = None;
    let mut words = words.to_vec();
    for &(key, holding) in keys.iter().take(width) {
        let mut misses = total - holding;
        if best.is_some_and(|(fewest, _)| misses >= fewest) {
            break;
        }
        words.sort_by_cached_key(|word| word.places(key));
        for class in words.chunk_by(|a, b| a.places(key) == b.places(key)) {
            let left = left.saturating_sub((class[0].places(key) == 0).into());
            if left == 0 {
                misses += LOSS * weight(class);
            } else if class.len() > 1 {
                let rest = search(class, tried | 1 << key, left, deeper);
                misses += rest.map_or(0, |(misses, _)| misses);
            }
        }
        if best.is_none_or(|(fewest, _)| misses < fewest) {
            best = Some((misses, key));
        }
    }
    best
}

/// The keys that are not tried and may hit, each with the weight of the words that hold it.
fn likeliest(words: &[Blanks], tried: u64) -> Vec<(u8, u32)> {
    let mut holding = [0; KEYS];
    for word in words {
        let mut keys = word.held & !tried;
        while keys != 0 {
            holding[keys.trailing_zeros() as usize] += word.weight;
            keys &= keys - 1;
        }
    }
    let mut keys: Vec<_> = (0..).zip(holding).filter(|&(_, weight)| weight > 0).collect();
    keys.sort_by_key(|&(_, weight)| Reverse(weight));
    keys
}

fn weight(words: &[Blanks]) -> u32 {
    words.iter().map(|word| word.weight).sum()
}
