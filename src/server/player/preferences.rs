//! A player's language and colour, which outlast their connection.

use super::Player;
use crate::locale::{Language, Pen};
use crate::net::Connection;
use crate::protocol::{Mode, Preferences};

impl Player {
    pub fn language(&self) -> Language {
        self.preferences.language
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub fn pen(&self) -> Pen {
        Pen::plain(self.language())
    }

    /// Has the connection follow them too. A mode that was asked for by name stays.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        if let Some(connection) = self.connection() {
            connection.outbox.set_language(preferences.language);
            if preferences.color && connection.outbox.mode() == Mode::Text {
                connection.set_mode(Mode::Color);
            }
        }
        self.note_change();
    }

    /// The place's preferences, but for what a newly come connection has chosen for itself.
    pub(super) fn preferences_with(&self, connection: &Connection) -> Preferences {
        let Preferences { language, color } = self.preferences;
        let chosen = Some(connection.outbox.language());
        Preferences {
            language: chosen.filter(|&it| it != self.shared.config.language).unwrap_or(language),
            color: color || connection.outbox.mode() == Mode::Color,
        }
    }
}
