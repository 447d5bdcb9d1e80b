//! The word lists that are in memory, and the bound on them.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::rows::Version;
use crate::store::ListError;
use crate::words::lexicon::Lexicon;
use crate::words::list_name::ListName;

/// The most memory for loaded lists, those that only a table still holds included.
pub const MAX_BYTES: usize = 256 << 20;

/// The most lists that are kept loaded while no one plays with them. It keeps looking one up quick.
const MAX_IDLE: usize = 1000;

pub struct Cache {
    /// The least recently used first.
    lists: Mutex<Vec<Entry>>,
    /// One list is loaded at a time, which bounds the memory and the cores that loading takes.
    turn: Arc<tokio::sync::Mutex<()>>,
    max_bytes: usize,
}

struct Entry {
    name: Option<ListName>,
    version: Version,
    bytes: usize,
    lexicon: Weak<Lexicon>,
    /// Keeps it for the next game. `None` once a later version has been loaded.
    kept: Option<Arc<Lexicon>>,
}

impl Cache {
    pub fn new(max_bytes: usize) -> Cache {
        Cache { lists: Mutex::default(), turn: Arc::default(), max_bytes }
    }

    pub async fn turn(&self) -> OwnedMutexGuard<()> {
        Arc::clone(&self.turn).lock_owned().await
    }

    /// The list as it was last loaded.
    pub(super) fn latest(&self, name: Option<&ListName>) -> Option<(Version, Arc<Lexicon>)> {
        let mut lists = self.lists.lock();
        let index = lists.iter().position(|e| e.kept.is_some() && e.name.as_ref() == name)?;
        lists[index..].rotate_left(1);
        let entry = lists.last()?;
        Some((entry.version, entry.kept.clone()?))
    }

    pub(super) fn at(&self, name: Option<&ListName>, version: Version) -> Option<Arc<Lexicon>> {
        self.latest(name).filter(|(loaded, _)| *loaded == version).map(|(_, lexicon)| lexicon)
    }

    /// Takes a list in, and lets those go that no one uses until there is room for it.
    pub(super) fn keep(
        &self,
        name: Option<ListName>,
        version: Version,
        lexicon: Lexicon,
    ) -> Result<Arc<Lexicon>, ListError> {
        let (mut lists, bytes) = (self.lists.lock(), lexicon.bytes());
        for earlier in lists.iter_mut().filter(|entry| entry.name == name) {
            earlier.kept = None;
        }
        lists.retain(|entry| entry.lexicon.strong_count() > 0);

        let is_idle = |entry: &Entry| entry.kept.is_some() && entry.lexicon.strong_count() == 1;
        if lists.len() >= MAX_IDLE
            && let Some(oldest) = lists.iter().position(is_idle)
        {
            lists.remove(oldest);
        }
        while lists.iter().map(|entry| entry.bytes).sum::<usize>() + bytes > self.max_bytes {
            match lists.iter().position(is_idle) {
                Some(oldest) => drop(lists.remove(oldest)),
                // Plain hangman must not depend on the named lists in play.
                None if name.is_none() => break,
                None => return Err(ListError::NoRoom),
            }
        }
        let kept = Arc::new(lexicon);
        let lexicon = Arc::downgrade(&kept);
        lists.push(Entry { name, version, bytes, lexicon, kept: Some(Arc::clone(&kept)) });
        Ok(kept)
    }
}
