//! The names that a party shows.
//!
//! A name could spell the secret, so one that is new to the party is not shown until the round is
//! over. Nor is the new name of someone who is silenced. The others see an alias instead: the name
//! that they knew, or a guest's number.

use super::acting::PartyMut;
use crate::protocol::{Event, Identity, Name};
use crate::referee::effects::Effects;
use crate::referee::party_state::Alias;
use crate::referee::seat::{Entrant, Presence, SeatId};

impl<E: Effects> PartyMut<'_, E> {
    pub fn rename(&mut self, seat: SeatId, entrant: Entrant, is_silenced: bool) {
        let known_as = self.name(seat);
        self.seats[seat].who = entrant.who;
        self.choose_alias(seat, Some(known_as.clone()), is_silenced);
        self.tell_new_name(seat, known_as);
    }

    /// `known_as` is the name that the party has shown for this player, if it has.
    pub fn choose_alias(&mut self, seat: SeatId, known_as: Option<Name>, is_silenced: bool) {
        let is_lasting = is_silenced && known_as.is_some();
        self.party.cards[seat].alias = None;
        let own_name = self.seats[seat].name().clone();
        // An alias may have been free when it was chosen, and be a newcomer's own name now.
        if !is_lasting && self.read().blank().is_none() && !self.is_shown(&own_name, seat) {
            return;
        }
        let number = self.seats[seat].who.id;
        let mut choices = known_as.into_iter().chain((number..).map(Name::guest));
        let name = choices.find(|name| !self.is_shown(name, seat));
        let name = name.filter(|name| name.as_str() != own_name.as_str());
        self.party.cards[seat].alias = name.map(|name| Alias { name, is_lasting });
    }

    /// Shows the names that were held back during the round that has just ended. Gives the seats
    /// with the aliases that they had, for [`PartyMut::tell_new_name`].
    pub fn drop_aliases(&mut self) -> Vec<(SeatId, Name)> {
        let mut dropped = Vec::new();
        for (seat, card) in self.party.cards.iter_mut().enumerate() {
            if let Some(alias) = card.alias.take_if(|alias| !alias.is_lasting) {
                dropped.push((seat, alias.name));
            }
        }
        for (seat, alias) in &dropped {
            self.choose_alias(*seat, Some(alias.clone()), false);
        }
        dropped
    }

    pub fn tell_new_name(&mut self, seat: SeatId, before: Name) {
        let who = Identity { id: self.seats[seat].who.id, name: self.name(seat) };
        if who.name.as_str() != before.as_str() && self.seats[seat].presence != Presence::Gone {
            self.tell_of(seat, Event::Renamed(Box::new((before, who))));
        }
    }

    /// Whether anyone else who is in the party is shown under this name.
    fn is_shown(&self, name: &Name, but_for: SeatId) -> bool {
        let party_ref = self.read();
        self.party.everyone().any(|seat| seat != but_for && party_ref.name(seat) == name)
    }
}
