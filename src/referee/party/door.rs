//! Who is let into a party, and who is put out.

use std::mem;
use std::net::IpAddr;

use super::{Bar, HOST, Party};
use crate::locale::t;
use crate::protocol::{AccountId, Code, Error, Event, Identity, Name, Note};
use crate::referee::effects::Effects;
use crate::referee::seat::{Newcomer, Presence, SeatId};

/// The most guessers at once.
const MAX_PLAYERS: usize = 1000;
/// Those who have left keep their seats, for the standings.
const MAX_SEATS: usize = 2 * MAX_PLAYERS;
/// The most names that wait to be let in. A further one replaces the oldest.
const MAX_INVITED: usize = 50;

impl Party {
    /// A guest who comes back and gives no name has the one that they had here, if it is still free.
    pub fn recognise(&self, newcomer: &mut Newcomer) {
        let who = &mut newcomer.entrant.who;
        if who.name.is_generated()
            && let Some(before) = self.core.seats.iter().find(|seat| seat.who.id == who.id)
            && self.check_unique(before.name(), None).is_ok()
        {
            who.name = before.name().clone();
        }
    }

    /// The seat that a newcomer to a party would get. One who has left gets their own again.
    pub fn seat_for(&self, newcomer: &Newcomer) -> Result<SeatId, Error> {
        if self.is_ending() {
            return Err(Error::party_ended());
        }
        let (who, account) = (&newcomer.entrant.who, newcomer.entrant.account);
        self.plan.chat.check_name(&who.name, self.core.terms.rules.language)?;

        let seats = || HOST..self.core.seats.len();
        let own = [
            seats().find(|&seat| self.core.seats[seat].who.id == who.id),
            account.and_then(|_| seats().find(|&seat| self.cards[seat].account == account)),
        ];
        let own = || own.into_iter().flatten();
        let left = || seats().filter(|&seat| self.core.seats[seat].presence == Presence::Gone);
        let vacant = || {
            let is_used = |seat: SeatId| self.is_listed(seat) || self.cards[seat].kicked;
            // Until the seats run out, that of a passer-by remembers their address for a ban.
            left().find(|&seat| !is_used(seat)).filter(|_| self.core.seats.len() >= MAX_PLAYERS)
        };
        // Whoever fills the standings by coming and going overwrites only the latest rows.
        let last_resort = || {
            let least = left().max_by_key(|&seat| (!self.cards[seat].has_guessed, seat));
            least.filter(|_| self.core.seats.len() == MAX_SEATS)
        };
        let seat =
            own().next().or_else(vacant).or_else(last_resort).unwrap_or(self.core.seats.len());
        let name = &who.name;
        let refusal = if own().any(|seat| self.core.seats[seat].presence != Presence::Gone) {
            t!("account-in-party")
        } else if self.members.len() >= MAX_PLAYERS || seat == MAX_SEATS {
            t!("party-full", max = MAX_PLAYERS)
        } else if self.invited.contains(name) {
            return self.check_unique(name, None).and(Ok(seat));
        } else if own().any(|seat| self.cards[seat].kicked) {
            t!("removed-from-party")
        } else if self.locked {
            t!("party-is-locked", name)
        } else if own().next().is_none() && self.is_barred(newcomer) {
            t!("address-barred", name)
        } else {
            return self.check_unique(name, None).and(Ok(seat));
        };
        Err(Code::Denied.because(refusal))
    }

    /// The guessers who have come to a party from this address, whether or not they are still in.
    pub fn guessers_from(
        &self,
        address: IpAddr,
    ) -> impl Iterator<Item = (SeatId, &Identity, Option<AccountId>)> {
        let cards = &self.cards;
        let from_there = (0..cards.len()).filter(move |&seat| cards[seat].address == Some(address));
        from_there.map(|seat| (seat, &self.core.seats[seat].who, cards[seat].account))
    }

    /// Whoever is banned can come back as a guest, or with an account that is newer than the ban.
    fn is_barred(&self, Newcomer { entrant, address, .. }: &Newcomer) -> bool {
        let is_older =
            |bar: &Bar| entrant.account.is_some_and(|id| id.0.get() <= bar.newest_account);
        self.bars.iter().any(|bar| bar.address == *address && !is_older(bar))
    }

    /// The player of this seat is banned. The address is taken off their card, so that the host's
    /// consent holds afterwards.
    pub fn bar(&mut self, seat: SeatId, newest_account: i64, out: &mut impl Effects) {
        let Some(address) = self.cards[seat].address.take() else { return };
        if self.bars.iter().all(|bar| bar.address != address) {
            self.bars.push(Bar { address, newest_account });
            out.tell(HOST, Event::Barred.into());
        }
    }

    pub fn lock(&mut self, locked: bool, out: &mut impl Effects) {
        let (command, text) = match locked {
            true => ("lock", t!("you-locked")),
            false => ("unlock", t!("you-unlocked")),
        };
        out.tell(HOST, Note::new(command).say(text).into());
        self.invited.clear();
        if !locked {
            self.bars.clear();
        }
        if mem::replace(&mut self.locked, locked) != locked {
            self.tell_of(HOST, Event::Locked(locked), out);
        }
    }

    /// Lets whoever has this name join once, past a lock, a bar or their removal.
    pub fn invite(&mut self, name: Name, out: &mut impl Effects) {
        let reply = Note::new("unlock").key("name", &name).say(t!("invited", name));
        out.tell(HOST, reply.into());
        let invited = &mut self.invited;
        invited.retain(|other| *other != name);
        if invited.len() == MAX_INVITED {
            invited.remove(0);
        }
        invited.push(name);
    }

    /// Takes someone out of the party and its standings, also after they have left.
    pub fn kick(&mut self, name: &Name, out: &mut impl Effects) -> Result<(), Error> {
        let candidates = || self.everyone().chain(self.listed());
        let shown = candidates().find(|&seat| self.name(seat) == *name);
        let seat =
            shown.or_else(|| candidates().find(|&seat| self.core.seats[seat].name() == name));
        let absent = || t!("no-such-member", name);
        let seat = seat.ok_or_else(|| Code::NotFound.because(absent()))?;
        if seat == HOST {
            return Err(Code::BadArgument.because(t!("kick-host")));
        }
        self.cards[seat].kicked = true;
        self.rerank();
        out.tell(HOST, Note::new("kick").key("name", self.name(seat)).into());
        if self.members.contains(&seat) {
            out.tell(seat, Event::Kicked.into());
            self.remove(seat, true, out);
        } else {
            self.tell_of_leaving(seat, true, out);
        }
        Ok(())
    }
}
