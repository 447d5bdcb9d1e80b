//! The word lists from outside a server.

use std::io::Read;

use super::import::{Import, Imported};
use super::{rows, spelling};
use crate::locale::Language;
use crate::store::{Db, Error, ListError, Location};
use crate::words::list_name::{BadListName, ListName};
use crate::words::word_file::{self, Layout};

/// A word list in a data folder: the admin's hangman words, or a list with a name. A server that
/// runs there sees changes at once. Every call blocks.
///
/// ```
/// use tableturn::store::{Layout, Location, WordList};
///
/// # let dir = tempfile::tempdir()?;
/// let mut spanish = WordList::at(Location::Folder(dir.path().into()))?.named("es")?;
/// let imported = spanish.import("año\nr2d2\nPerú\n".as_bytes(), Layout::default())?;
/// assert_eq!((imported.added, imported.left_out[0].line), (2, 2));
/// assert_eq!(spanish.words()?, ["año", "Perú"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct WordList {
    db: Db,
    location: Location,
    name: Option<ListName>,
}

impl WordList {
    /// Opens the admin's list in PostgreSQL or in a folder, which is made if it is missing.
    ///
    /// # Errors
    /// If the database cannot be reached or written, or is damaged, from a newer release or another
    /// program's. It is then left as it is.
    pub fn at(location: Location) -> Result<WordList, Error> {
        Ok(WordList { db: location.open()?, location, name: None })
    }

    /// The same, for reading or a dry run: a file of an older format is left as it is, and a
    /// temporary copy is used.
    ///
    /// # Errors
    /// As [`at`](WordList::at).
    pub fn to_read(location: Location) -> Result<WordList, Error> {
        Ok(WordList { db: location.open_to_read()?, location, name: None })
    }

    /// Turns to the list with this name, which the first word that is added makes.
    ///
    /// # Errors
    /// If the name is not 1 to 32 of `a-z 0-9 _ -`, in any case.
    pub fn named(self, name: &str) -> Result<WordList, Error> {
        Ok(WordList { name: Some(admins(name)?), ..self })
    }

    /// The list's name, in lower case; `None` for the admin's.
    pub fn name(&self) -> Option<&str> {
        self.name.as_ref().map(ListName::as_str)
    }

    /// Where the list is.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Adds the words and phrases of a file in one transaction, and gives a full account.
    ///
    /// # Errors
    /// If the file is damaged or in another encoding, has several columns of words of which none
    /// is chosen, or is over a limit, or if storage fails. Nothing is then added.
    pub fn import(&mut self, list: impl Read, layout: Layout) -> Result<Imported, Error> {
        Ok(self.add(list, layout, false)?)
    }

    /// Says what [`import`](WordList::import) would do, and changes nothing.
    ///
    /// # Errors
    /// As that would have.
    pub fn dry_run(&mut self, list: impl Read, layout: Layout) -> Result<Imported, Error> {
        Ok(self.add(list, layout, true)?)
    }

    fn add(&self, file: impl Read, layout: Layout, dry: bool) -> Result<Imported, ListError> {
        Import::judge(word_file::read(file, layout)?, false).add_to(
            &self.db,
            self.name.as_ref(),
            dry,
        )
    }

    /// The words in the order added, as they were spelled and as play shows them.
    ///
    /// # Errors
    /// If there is no such list, or storage fails.
    pub fn words(&self) -> Result<Vec<String>, Error> {
        let version = rows::version(&self.db, self.name.as_ref())?;
        let words = rows::between(&self.db, version.id, 0, version.added)?;
        Ok(words.into_iter().map(|word| word.text.into()).collect())
    }

    /// Removes words, and gives for each its spelling, or `None` if the list does not have it.
    /// Case does not matter, and accents may be left off where only one word is then meant.
    ///
    /// # Errors
    /// If there is no such list, or storage fails. Nothing is then removed.
    pub fn remove(&mut self, words: &[impl AsRef<str>]) -> Result<Vec<Option<String>>, Error> {
        let typed: Vec<_> = words.iter().map(AsRef::as_ref).collect();
        let stored = self.words()?;
        let meant = spelling::respell(&typed, &stored).into_iter().zip(&typed);
        let meant: Vec<_> = meant.map(|(word, &typed)| word.map_or(typed, |word| word)).collect();
        Ok(rows::remove(&self.db, self.name.as_ref(), &meant)?)
    }

    /// Gives a named list the language that games with it are played in, unless they name another.
    ///
    /// # Errors
    /// If there is no such list, or storage fails.
    pub fn set_language(&mut self, name: &str, language: Language) -> Result<(), Error> {
        Ok(rows::set_language(&self.db, &name.parse()?, language)?)
    }

    /// The name and size of every named list in the database, by name.
    ///
    /// # Errors
    /// If storage fails.
    pub fn lists(&self) -> Result<Vec<(String, usize)>, Error> {
        Ok(rows::lists(&self.db, None)?)
    }

    /// Deletes a named list of the database, and gives the number of words that it had.
    ///
    /// # Errors
    /// If there is no such list, or storage fails.
    pub fn drop_list(&mut self, name: &str) -> Result<usize, Error> {
        Ok(rows::drop_list(&self.db, &name.parse()?)?)
    }
}

/// A name with `my:` means nothing without the player who types it.
fn admins(name: &str) -> Result<ListName, BadListName> {
    name.parse().ok().filter(|name: &ListName| !name.is_own()).ok_or(BadListName)
}
