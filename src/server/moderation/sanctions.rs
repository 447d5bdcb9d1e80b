//! The bans and silences in force, held in memory so that checking them needs no query.

use std::net::IpAddr;
use std::time::{Duration, SystemTime};

use ipnet::IpNet;
use tokio::time::Instant;

use crate::locale::{Text, duration, t};
use crate::protocol::name_key;
use crate::protocol::{AccountId, Identity, Message, Name, Note, PlayerId};
use crate::store::{Penalty, Sanction};

pub struct Sanctions(Vec<Held>);

pub struct Held {
    pub sanction: Sanction,
    pub network: Option<IpNet>,
    ends: Option<Instant>,
    /// The player whom it was aimed at, who stays silenced whatever they sign in to or out of.
    pub player: Option<PlayerId>,
}

/// Whom a ban or a silence falls on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Account,
    /// One guest whose address is shared, and the name that they had chosen.
    Guest,
    Address,
}

impl Scope {
    pub fn name(self) -> &'static str {
        match self {
            Scope::Account => "account",
            Scope::Guest => "guest",
            Scope::Address => "address",
        }
    }
}

pub fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

impl Sanctions {
    pub fn new(sanctions: Vec<Sanction>) -> Sanctions {
        Sanctions(sanctions.into_iter().map(Held::new).collect())
    }

    pub fn impose(&mut self, held: Held) {
        self.lift(held.sanction.penalty, &held.sanction.target);
        self.0.push(held);
    }

    pub fn lift(&mut self, penalty: Penalty, target: &str) {
        self.0.retain(|held| held.is_in_force() && !held.is_on(penalty, target));
    }

    /// An account's sanctions go with it.
    pub fn forget_account(&mut self, name: &str) {
        self.0.retain(|Held { sanction, .. }| {
            sanction.account.is_none() || !is_same(&sanction.target, name)
        });
    }

    /// The oldest first.
    pub fn in_force(&self, penalty: Penalty) -> impl Iterator<Item = &Held> + Clone {
        self.0.iter().filter(move |held| held.sanction.penalty == penalty && held.is_in_force())
    }

    pub fn ban(&self, address: IpAddr, account: Option<AccountId>) -> Option<&Held> {
        let covers = |held: &&Held| held.covers(address) || held.is_of(account);
        self.0.iter().filter(covers).find(|held| held.is(Penalty::Ban))
    }

    /// The ban that was aimed at this very player, and not just at their address.
    pub fn own_ban(&self, who: &Identity, account: Option<AccountId>) -> Option<&Held> {
        self.0.iter().find(|held| held.is_aimed_at(who, account) && held.is(Penalty::Ban))
    }

    /// A guest who was alone at their address can come back as anyone, so their silence covers all
    /// who come from there, but for the accounts that were there before. An address that an admin
    /// has named is silenced whole.
    pub fn silence(
        &self,
        who: &Identity,
        account: Option<AccountId>,
        address: IpAddr,
    ) -> Option<&Held> {
        let covers = |held: &&Held| {
            let is_known = account.is_some_and(|id| id.0.get() <= held.sanction.newest_account);
            let is_spared = || is_known && held.sanction.target.parse::<Name>().is_ok();
            held.is_aimed_at(who, account) || (held.covers(address) && !is_spared())
        };
        self.0.iter().filter(covers).find(|held| held.is(Penalty::Silence))
    }

    /// Whether this name is another guest's, who is banned or silenced. Whoever took it would be too.
    pub fn withholds(&self, name: &Name, asker: PlayerId) -> bool {
        let is_others = |held: &Held| held.player != Some(asker) && held.is_in_force();
        self.0.iter().any(|held| held.is_on_guest(name) && is_others(held))
    }
}

impl Held {
    pub fn new(sanction: Sanction) -> Held {
        let left = |until: i64| Duration::from_secs((until - unix_now()).try_into().unwrap_or(0));
        Held {
            network: sanction.network.as_ref().and_then(|network| network.parse().ok()),
            ends: sanction.until.and_then(|until| Instant::now().checked_add(left(until))),
            player: None,
            sanction,
        }
    }

    pub fn covers(&self, address: IpAddr) -> bool {
        self.network.is_some_and(|network| network.contains(&address.to_canonical()))
    }

    pub fn scope(&self) -> Scope {
        match (self.sanction.account, self.network) {
            (Some(_), _) => Scope::Account,
            (None, None) => Scope::Guest,
            (None, Some(_)) => Scope::Address,
        }
    }

    pub fn is_aimed_at(&self, who: &Identity, account: Option<AccountId>) -> bool {
        self.player == Some(who.id) || self.is_of(account) || self.is_on_guest(&who.name)
    }

    pub fn is_on(&self, penalty: Penalty, target: &str) -> bool {
        self.sanction.penalty == penalty && is_same(&self.sanction.target, target)
    }

    /// `for 10 minutes`, or `until an admin lifts it`.
    pub fn span(&self) -> Text {
        let left = |ends: Instant| ends.saturating_duration_since(Instant::now()).as_secs_f64();
        match self.ends.map(|ends| left(ends).ceil() as u64) {
            Some(seconds) => t!("span-for", time = duration(seconds.next_multiple_of(60))),
            None => t!("span-until-lifted"),
        }
    }

    /// Its end and its reason, where it has them.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let Sanction { until, reason, .. } = &self.sanction;
        let until = until.map(|until| ("until", until.to_string()));
        until.into_iter().chain((!reason.is_empty()).then(|| ("reason", reason.clone())))
    }

    /// The last line for those whom a ban covers.
    pub fn farewell(&self) -> Message {
        let (span, reason) = (self.span(), &self.sanction.reason);
        let text = match reason.is_empty() {
            true => t!("banned", span),
            false => t!("banned-with-reason", span, reason),
        };
        let note = Note::new("banned").message(text.clone()).line(text);
        Message::Farewell(Box::new(
            self.keys().fold(note, |note, (key, value)| note.key(key, value)),
        ))
    }

    fn is(&self, penalty: Penalty) -> bool {
        self.sanction.penalty == penalty && self.is_in_force()
    }

    /// A name that the server made up will be someone else's after a restart.
    fn is_on_guest(&self, name: &Name) -> bool {
        self.scope() == Scope::Guest
            && is_same(&self.sanction.target, name.as_str())
            && !name.is_generated()
    }

    fn is_of(&self, account: Option<AccountId>) -> bool {
        account.is_some() && account == self.sanction.account
    }

    fn is_in_force(&self) -> bool {
        self.ends.is_none_or(|ends| Instant::now() < ends)
    }
}

fn is_same(target: &str, other: &str) -> bool {
    name_key(target) == name_key(other)
}
