//! The server's calls on word lists. A list of `None` is the admin's.

pub mod cache;
pub mod error;
pub mod import;
pub mod own;
pub mod rows;
pub mod shell;
pub mod spelling;

use std::sync::Arc;

use self::error::{ListError, MAX_CLUE};
use self::import::{Import, Imported};
use self::rows::{Version, Word};
use crate::locale::Language;
use crate::store::{Db, Queue, Store, off_thread};
use crate::words::lexicon::Lexicon;
use crate::words::list_name::{ListName, Owner};
use crate::words::word_file::{self, Entry, Layout};

/// The most words that one query reads, so that others' queries come between those of a long list.
pub(super) const PAGE: i64 = 2000;

/// Words for [`Store::import`].
pub(crate) enum Source {
    /// One line, with commas between them.
    Typed(String),
    File(Arc<Vec<u8>>, Layout),
}

impl Source {
    /// Finds and judges the words for a list, which is slow for a large file.
    pub(crate) async fn read(self, list: Option<&ListName>) -> Result<Import, ListError> {
        let is_own = list.is_some_and(ListName::is_own);
        let read = move || match self {
            Source::Typed(line) => Ok(Import::judge(word_file::read_typed(&line), is_own)),
            Source::File(file, layout) => {
                Ok(Import::judge(word_file::read(&file[..], layout)?, is_own))
            }
        };
        off_thread(read).await?
    }
}

impl Store {
    /// The name and size of each of an owner's lists, or else of the admins' named ones, by name.
    pub(crate) async fn lists(
        &self,
        owner: Option<Owner>,
    ) -> Result<Vec<(String, usize)>, ListError> {
        Ok(self.read(move |db| rows::lists(db, owner.as_ref())).await?)
    }

    pub(crate) async fn list_size(&self, list: Option<&ListName>) -> Result<usize, ListError> {
        Ok(self.version(list).await?.count as usize)
    }

    pub(crate) async fn list_language(
        &self,
        name: &ListName,
    ) -> Result<Option<Language>, ListError> {
        let name = name.clone();
        run(&self.reader, move |db| rows::language(db, &name)).await
    }

    pub(crate) async fn set_list_language(
        &self,
        name: &ListName,
        language: Language,
    ) -> Result<(), ListError> {
        let name = name.clone();
        run(&self.writer, move |db| rows::set_language(db, &name, language)).await
    }

    /// All the words of a list, as spelled and in the order added, by this process or another.
    pub(crate) async fn words(&self, list: Option<&ListName>) -> Result<Vec<Word>, ListError> {
        self.words_after(0, self.version(list).await?).await
    }

    /// The words of a list that can be played. It is loaded on first use, and again when any
    /// process has changed it. If the database cannot be read, it is the list as last loaded.
    pub(crate) async fn lexicon(&self, list: Option<&ListName>) -> Result<Arc<Lexicon>, ListError> {
        match self.load(list).await {
            Err(ListError::Storage(error)) => {
                tracing::error!(%error, "cannot read a word list");
                self.lexicons.latest(list).map(|(_, lexicon)| lexicon).ok_or(error.into())
            }
            loaded => loaded,
        }
    }

    /// Adds a word as it was typed, perhaps with `= CLUE`, and gives its spelling once that is on disk.
    pub(crate) async fn add_word(
        &self,
        list: Option<&ListName>,
        text: &str,
    ) -> Result<String, ListError> {
        let Entry { text, clue, .. } = Entry::typed(text);
        if clue.chars().count() > MAX_CLUE {
            return Err(ListError::LongClue);
        }
        let is_own = list.is_some_and(ListName::is_own);
        let text =
            if is_own { spelling::stored_or_number(&text) } else { spelling::stored(&text) }?;
        let (list, word) = (list.cloned(), Word { text, clue });
        let add = move |db: &Db| {
            let added = rows::add(db, list.as_ref(), std::slice::from_ref(&word), false)?;
            if added.is_new[0] { Ok(word.text.into()) } else { Err(ListError::Duplicate) }
        };
        run(&self.writer, add).await
    }

    /// Adds many words in one transaction. A dry run only gives the account of that.
    pub(crate) async fn import(
        &self,
        list: Option<&ListName>,
        import: Import,
        dry_run: bool,
    ) -> Result<Imported, ListError> {
        let list = list.cloned();
        run(&self.writer, move |db| import.add_to(db, list.as_ref(), dry_run)).await
    }

    /// Removes a word, and gives its spelling; `None` if the list does not have it. Case does not
    /// matter, and accents may be left off where only one word is then meant.
    pub(crate) async fn remove_word(
        &self,
        list: Option<&ListName>,
        text: &str,
    ) -> Result<Option<String>, ListError> {
        let remove = |text: String| {
            let list = list.cloned();
            run(&self.writer, move |db| Ok(rows::remove(db, list.as_ref(), &[text])?.remove(0)))
        };
        if let Some(word) = remove(text.into()).await? {
            return Ok(Some(word));
        }
        let stored = self.words(list).await?.into_iter().map(|word| word.text.into());
        let (text, stored): (_, Vec<String>) = (text.to_owned(), stored.collect());
        match off_thread(move || spelling::respell(&[&text], &stored)[0].cloned()).await? {
            Some(meant) => remove(meant).await,
            None => Ok(None),
        }
    }

    /// Deletes a list, and gives the number of words that it had. Rounds under way keep it.
    pub(crate) async fn drop_list(&self, name: &ListName) -> Result<usize, ListError> {
        let name = name.clone();
        run(&self.writer, move |db| rows::drop_list(db, &name)).await
    }

    async fn version(&self, list: Option<&ListName>) -> Result<Version, ListError> {
        if list.is_some_and(ListName::is_own) {
            // It may be on its way from a guest to their account.
            self.caught_up().await;
        }
        let list = list.cloned();
        run(&self.reader, move |db| rows::version(db, list.as_ref())).await
    }

    /// The words after a position. A change meanwhile gives the list a later version than this.
    async fn words_after(&self, start: i64, version: Version) -> Result<Vec<Word>, ListError> {
        let mut words = Vec::new();
        for after in (start..version.added).step_by(PAGE as usize) {
            let last = version.added.min(after + PAGE);
            let page = run(&self.reader, move |db| rows::between(db, version.id, after, last));
            words.append(&mut page.await?);
        }
        Ok(words)
    }

    async fn load(&self, list: Option<&ListName>) -> Result<Arc<Lexicon>, ListError> {
        if let Some(lexicon) = self.lexicons.at(list, self.version(list).await?) {
            return Ok(lexicon);
        }
        let turn = self.lexicons.turn().await;
        // Whoever had the turn before may have loaded it, and it may have changed again.
        let version = self.version(list).await?;
        if let Some(lexicon) = self.lexicons.at(list, version) {
            return Ok(lexicon);
        }
        let earlier = self.lexicons.latest(list).filter(|&(earlier, _)| version.extends(earlier));
        let start = earlier.as_ref().map_or(0, |(earlier, _)| earlier.added);
        let words = self.words_after(start, version).await?;

        let (list, lexicons) = (list.cloned(), Arc::clone(&self.lexicons));
        // This holds the turn and keeps the list, so a caller who goes away starts no second load.
        let build = move || {
            let playable = words.iter().filter_map(|Word { text, .. }| {
                spelling::playable(text).ok().or_else(|| spelling::number(text))
            });
            let mut lexicon =
                earlier.map(|(_, lexicon)| Arc::unwrap_or_clone(lexicon)).unwrap_or_default();
            lexicon.extend(playable);
            for word in words.iter().filter(|word| !word.clue.is_empty()) {
                lexicon.set_clue(&word.text, &word.clue);
            }
            // The alphabets are built in this turn, so that no table has to build one.
            let kept = lexicons.keep(list, version, lexicon.with_alphabets());
            drop(turn);
            kept
        };
        off_thread(build).await?
    }
}

async fn run<T: Send + 'static>(
    queue: &Queue,
    job: impl FnOnce(&Db) -> Result<T, ListError> + Send + 'static,
) -> Result<T, ListError> {
    // The queue is to see a failure of storage, which it logs if the caller has gone.
    let job = |db: &Db| match job(db) {
        Err(ListError::Storage(error)) => Err(error.cause),
        other => Ok(other),
    };
    queue.run(job).await?
}
