//! What a map of the lobby needs to be shared with other nodes. With one node it does nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use tokio::sync::Notify;

/// The keys whose values have changed, once someone follows them.
pub struct Changes<K>(Option<(BTreeSet<K>, Arc<Notify>)>);

impl<K> Default for Changes<K> {
    fn default() -> Self {
        Changes(None)
    }
}

impl<K: Ord + Clone> Changes<K> {
    pub fn track(&mut self, follower: &Arc<Notify>) {
        self.0 = Some((BTreeSet::new(), Arc::clone(follower)));
    }

    pub fn mark(&mut self, key: &K) {
        if let Some((keys, follower)) = &mut self.0 {
            keys.insert(key.clone());
            follower.notify_one();
        }
    }

    pub fn take(&mut self) -> BTreeSet<K> {
        self.0.as_mut().map(|(keys, _)| std::mem::take(keys)).unwrap_or_default()
    }
}

/// Numbers for players or tables: 1, 2, 3 and so on, or ones that no other node gives.
#[derive(Clone, Copy)]
pub struct Numbers {
    last: u64,
    step: u64,
}

impl Default for Numbers {
    fn default() -> Self {
        Numbers::ending_in(0, 1)
    }
}

impl Numbers {
    pub fn ending_in(remainder: u64, step: u64) -> Numbers {
        Numbers { last: remainder, step }
    }

    pub fn last(self) -> u64 {
        self.last
    }

    /// Gives no number up to this one any more, if it is one of these at all.
    pub fn skip_to(&mut self, number: u64) -> bool {
        let is_ours = number % self.step == self.last % self.step;
        self.last = if is_ours { self.last.max(number) } else { self.last };
        is_ours
    }

    pub fn take(&mut self) -> u64 {
        self.last += self.step;
        self.last
    }
}
