//! Who is let into a party, and who is put out.

use std::mem;
use std::net::IpAddr;

use super::acting::PartyMut;
use crate::protocol::party::News;
use crate::protocol::{AccountId, Code, Error, Identity, Name, Note};
use crate::referee::effects::Effects;
use crate::referee::party_state::{Bar, HOST, Party};
use crate::referee::seat::{Newcomer, Presence, SeatId};
use crate::referee::state::Match;

/// The most guessers at once.
const MAX_PLAYERS: usize = 1000;
/// Those who have left keep their seats, for the standings.
const MAX_SEATS: usize = 2 * MAX_PLAYERS;
/// The most names that wait to be let in. A further one replaces the oldest.
const MAX_INVITED: usize = 50;

impl Match {
    /// The seat that a newcomer to a party would get. One who has left gets their own again.
    pub fn seat_for(&self, newcomer: &Newcomer) -> Result<SeatId, Error> {
        let party = self.party().filter(|party| !party.is_ending());
        let party = party.ok_or(Error::party_ended())?;
        let (who, account) = (&newcomer.entrant.who, newcomer.entrant.account);
        party.plan.chat.check_name(&who.name)?;

        let seats = || HOST..self.seats.len();
        let own = [
            seats().find(|&seat| self.seats[seat].who.id == who.id),
            account.and_then(|_| seats().find(|&seat| party.cards[seat].account == account)),
        ];
        let own = || own.into_iter().flatten();
        let left = || seats().filter(|&seat| self.seats[seat].presence == Presence::Gone);
        let vacant = || {
            let is_used = |seat: SeatId| party.is_listed(seat) || party.cards[seat].kicked;
            // Until the seats run out, that of a passer-by remembers their address for a ban.
            left().find(|&seat| !is_used(seat)).filter(|_| self.seats.len() >= MAX_PLAYERS)
        };
        // Whoever fills the standings by coming and going overwrites only the latest rows.
        let last_resort = || {
            let least = left().max_by_key(|&seat| (!party.cards[seat].has_guessed, seat));
            least.filter(|_| self.seats.len() == MAX_SEATS)
        };
        let seat = own().next().or_else(vacant).or_else(last_resort).unwrap_or(self.seats.len());
        let ask_host = format!("Ask its host to type /unlock {}.", who.name);
        let refusal = match () {
            () if own().any(|seat| self.seats[seat].presence != Presence::Gone) => {
                "Your account is in that party already.".to_owned()
            }
            () if party.members.len() >= MAX_PLAYERS || seat == MAX_SEATS => {
                format!("That party is full: it takes {MAX_PLAYERS} players.")
            }
            () if party.invited.contains(&who.name) => return Ok(seat),
            () if own().any(|seat| party.cards[seat].kicked) => {
                "The host has removed you from that party.".to_owned()
            }
            () if party.locked => format!("That party is locked. {ask_host}"),
            () if own().next().is_none() && is_barred(party, newcomer) => format!(
                "Someone from your address was banned, so that party's host has to let you in. \
                 {ask_host}"
            ),
            () => return Ok(seat),
        };
        Err(Code::Denied.because(refusal))
    }

    /// The guessers who have come to a party from this address, whether or not they are still in.
    pub fn guessers_from(
        &self,
        address: IpAddr,
    ) -> impl Iterator<Item = (SeatId, &Identity, Option<AccountId>)> {
        let cards = self.party().map_or(&[][..], |party| &party.cards);
        let from_there = (0..cards.len()).filter(move |&seat| cards[seat].address == Some(address));
        from_there.map(|seat| (seat, &self.seats[seat].who, cards[seat].account))
    }
}

/// Whoever is banned can come back as a guest, or with an account that is newer than the ban.
fn is_barred(party: &Party, Newcomer { entrant, address, .. }: &Newcomer) -> bool {
    let is_older = |bar: &Bar| entrant.account.is_some_and(|id| id.0.get() <= bar.newest_account);
    party.bars.iter().any(|bar| bar.address == *address && !is_older(bar))
}

impl<E: Effects> PartyMut<'_, E> {
    /// The player of this seat is banned. The address is taken off their card, so that the host's
    /// consent holds afterwards.
    pub fn bar(&mut self, seat: SeatId, newest_account: i64) {
        let Some(address) = self.party.cards[seat].address.take() else { return };
        if self.party.bars.iter().all(|bar| bar.address != address) {
            self.party.bars.push(Bar { address, newest_account });
            self.out.tell(HOST, News::Barred.into());
        }
    }

    pub fn lock(&mut self, locked: bool) {
        let (command, sentence) = match locked {
            true => ("lock", "The party is locked: no one else can join, until /unlock."),
            false => ("unlock", "The party is open to everyone."),
        };
        self.out.tell(HOST, Note::new(command).say(sentence.into()).into());
        self.party.invited.clear();
        if !locked {
            self.party.bars.clear();
        }
        if mem::replace(&mut self.party.locked, locked) != locked {
            self.out.tell_watchers(&News::Locked(locked).into());
        }
    }

    /// Lets whoever has this name join once, past a lock, a bar or their removal.
    pub fn invite(&mut self, name: Name) {
        let reply =
            Note::new("unlock").key("name", &name).say(format!("{name} can join now.").into());
        self.out.tell(HOST, reply.into());
        let invited = &mut self.party.invited;
        invited.retain(|other| *other != name);
        if invited.len() == MAX_INVITED {
            invited.remove(0);
        }
        invited.push(name);
    }

    /// Takes someone out of the party and its standings, also after they have left.
    pub fn kick(&mut self, name: &Name) -> Result<(), Error> {
        let party_ref = self.read();
        let candidates = || self.party.everyone().chain(self.party.listed());
        let shown = candidates().find(|&seat| party_ref.name(seat) == name);
        let seat = shown.or_else(|| candidates().find(|&seat| self.seats[seat].name() == name));
        let absent = || format!("No one in this party is called {name}. /players lists them.");
        let seat = seat.ok_or_else(|| Code::NotFound.because(absent()))?;
        if seat == HOST {
            return Err(Code::BadArgument.because("You are the host. /end ends the party."));
        }
        self.party.cards[seat].kicked = true;
        self.party.rerank(self.terms.rules.game);
        self.out.tell(HOST, Note::new("kick").key("name", self.name(seat)).into());
        if self.party.members.contains(&seat) {
            self.out.tell(seat, News::Kicked.into());
            self.remove(seat, true);
        } else {
            let players = self.party.members.len();
            self.tell_of(seat, News::Left { name: self.name(seat), players, kicked: true });
        }
        Ok(())
    }
}
