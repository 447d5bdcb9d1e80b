//! What a player takes with them to another node.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::net::Connection;
use crate::protocol::{AccountId, Activity, Day, Identity, Mode, Preferences, Series, Token};
use crate::referee::GuestTry;
use crate::server::player::chat::Chat;
use crate::server::player::{Belongings, Key, Player, Rights};
use crate::server::shared::Shared;

/// The state is sent again at each change, so a longer try at the daily puzzle is cut to this.
const DAILY_GUESSES: usize = 30;

#[derive(Clone, Serialize, Deserialize)]
pub struct PlayerState {
    pub who: Identity,
    pub account: Option<AccountId>,
    pub mode: Mode,
    pub preferences: Preferences,
    rights: Rights,
    /// They have a seat at a table or in a party.
    pub is_seated: bool,
    /// They are in the lobby, and wait for nothing.
    pub is_idle: bool,
    pub key: Option<Key>,
    second_token: Option<Token>,
    ssh_key: Option<String>,
    admin_key: Option<Token>,
    /// What they owe its limits goes with them, so that moving about gains nothing.
    chat: Chat,
    daily_tries: Vec<DailyTry>,
    #[serde(default)]
    belongings: Belongings,
}

#[derive(Clone, Serialize, Deserialize)]
struct DailyTry {
    series: Series,
    day: u32,
    guesses: Vec<String>,
    end: Option<(Option<u32>, String)>,
}

impl PlayerState {
    /// `None` if they are away.
    pub fn of(player: &mut Player) -> Option<PlayerState> {
        let entry = player.shared.directory.lock().find(player.name());
        let activity = entry.map_or(Activity::Idle, |(_, entry)| entry.activity);
        let daily_tries = player.recent().daily_tries.0.iter().map(|tried| DailyTry {
            series: tried.series,
            day: tried.day.0,
            guesses: tried.guesses.iter().take(DAILY_GUESSES).cloned().collect(),
            end: tried.end.clone(),
        });
        Some(PlayerState {
            daily_tries: daily_tries.collect(),
            belongings: player.copy_of_belongings(),
            who: player.who.clone(),
            account: player.account,
            mode: player.connection()?.outbox.mode(),
            preferences: player.preferences(),
            rights: player.rights,
            is_seated: activity.table().is_some(),
            is_idle: activity == Activity::Idle,
            key: player.key(),
            second_token: player.second_token(),
            ssh_key: player.ssh_key(),
            admin_key: player.admin().key,
            chat: player.chat().clone(),
        })
    }

    /// Enters a player who comes from another node, or back from one.
    pub fn arrive(self, mut connection: Connection, shared: &Arc<Shared>) -> Box<Player> {
        connection.outbox.set_language(self.preferences.language);
        connection.set_mode(self.mode);
        connection.ssh_key = self.ssh_key.map(Box::new);
        let mut player = Player::new(Some(self.who), Some(connection), shared);
        player.set_preferences(self.preferences);
        player.account = self.account;
        player.rights = self.rights;
        player.set_admin(self.rights.is_admin);
        player.set_key(self.key);
        player.set_second_token(self.second_token);
        player.admin().key = self.admin_key;
        *player.chat() = self.chat;
        *player.belongings() = self.belongings;
        for DailyTry { series, day, guesses, end } in self.daily_tries {
            player.recent().daily_tries.keep(GuestTry { series, day: Day(day), guesses, end });
        }
        player
    }
}
