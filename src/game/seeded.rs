//! Shuffling by a seed.
//!
//! What a seed gives is a promise to teachers, who expect the same secrets on every machine and in
//! every release. So nothing here uses `rand`, whose numbers may change between versions, and no
//! step here may change. The numbers come from BLAKE2b, so that those which a player has seen tell
//! nothing of the others.

use std::collections::HashMap;

use blake2::{Blake2b512, Digest};

/// The numbers below `len`, in an order that depends on nothing but the seed.
///
/// ```
/// let mut order = tableturn::game::order(4, "week 3, Ann");
/// order.sort();
/// assert_eq!(order, [0, 1, 2, 3]);
/// ```
pub fn order(len: u32, seed: &str) -> Vec<u32> {
    let shuffle = Shuffle::new("order", seed, len.into());
    shuffle.take(len as usize).map(|number| number as u32).collect()
}

/// The numbers below `len` in a shuffled order, and then again in a new order, without end.
///
/// It is Fisher and Yates's shuffle of a deck that is never laid out, so that drawing ten cards of
/// two billion costs ten steps.
pub(super) struct Shuffle {
    numbers: Numbers,
    len: u64,
    drawn: u64,
    /// The card at each place that no longer holds its own number.
    moved: HashMap<u64, u64>,
}

impl Shuffle {
    /// The `purpose` keeps two uses of one seed from giving the same order.
    pub fn new(purpose: &str, seed: &str, len: u64) -> Shuffle {
        Shuffle { numbers: Numbers::new(purpose, seed), len, drawn: 0, moved: HashMap::new() }
    }

    fn card_at(&self, place: u64) -> u64 {
        self.moved.get(&place).copied().unwrap_or(place)
    }
}

impl Iterator for Shuffle {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        if self.len == 0 {
            return None;
        }
        if self.drawn == self.len {
            self.drawn = 0;
            self.moved.clear();
        }
        let place = self.drawn + self.numbers.below(self.len - self.drawn);
        let card = self.card_at(place);
        self.moved.insert(place, self.card_at(self.drawn));
        self.drawn += 1;
        Some(card)
    }
}

/// Random numbers: the hashes of a key and a counter, cut into pieces of eight bytes.
struct Numbers {
    key: [u8; 64],
    counter: u64,
    /// What is left of the latest hash. It is used from its end.
    unused: Vec<u64>,
}

impl Numbers {
    fn new(purpose: &str, seed: &str) -> Numbers {
        let key = Blake2b512::digest(format!("{purpose}:{seed}")).into();
        Numbers { key, counter: 0, unused: Vec::new() }
    }

    /// A number below `bound`, each as likely as any other.
    fn below(&mut self, bound: u64) -> u64 {
        // The numbers past the last whole multiple of the bound would favour small remainders.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            match self.unused.pop() {
                Some(number) if number < fair => return number % bound,
                Some(_) => {}
                None => self.refill(),
            }
        }
    }

    fn refill(&mut self) {
        let counter = self.counter.to_le_bytes();
        let hash = Blake2b512::new().chain_update(self.key).chain_update(counter).finalize();
        let (pieces, _) = hash.as_slice().as_chunks::<8>();
        self.unused.extend(pieces.iter().copied().map(u64::from_le_bytes));
        self.counter += 1;
    }
}
