//! The language and the colour that an account has chosen.

use crate::locale::Language;
use crate::protocol::{AccountId, Preferences};
use crate::store::{Error, Store, params};

impl Store {
    /// `None` if the account has chosen nothing, or a language that this build does not speak.
    pub(crate) async fn preferences(&self, id: AccountId) -> Result<Option<Preferences>, Error> {
        let find = "SELECT language, color FROM accounts WHERE id = ? AND language IS NOT NULL";
        let found = self.read(move |db| db.maybe::<(String, bool)>(find, params![id])).await?;
        Ok(found.and_then(|(code, color)| {
            Some(Preferences { language: Language::parse_spoken(&code).ok()?, color })
        }))
    }

    /// No one waits for this.
    pub(crate) fn keep_preferences(&self, id: AccountId, preferences: Preferences) {
        let Preferences { language, color } = preferences;
        let keep = "UPDATE accounts SET language = ?, color = ? WHERE id = ?";
        self.writer.write_behind(vec![id], move |db| {
            db.execute(keep, params![language.code(), color, id]).map(drop)
        });
    }
}
