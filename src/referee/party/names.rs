//! The names that a party shows.
//!
//! A guesser's name here is the party's own, so it needs only to differ from the others here.
//!
//! A name could spell the secret, so one that is new to the party is not shown until the round is
//! over. Nor is the new name of someone who is silenced. The others see an alias instead: the name
//! that they knew, or a guest's number.

use std::collections::BTreeSet;

use super::{Alias, Party};
use crate::locale::t;
use crate::protocol::{Code, Error, Event, Identity, Name, Note};
use crate::referee::effects::Effects;
use crate::referee::seat::{Entrant, Presence, SeatId};

impl Party {
    /// As the others see it.
    pub fn name(&self, seat: SeatId) -> Name {
        self.shown_name(seat).clone()
    }

    /// As the player sees it, who is shown no alias.
    pub fn own_name(&self, seat: SeatId) -> &Name {
        self.core.seats[seat].name()
    }

    fn shown_name(&self, seat: SeatId) -> &Name {
        let alias = self.cards[seat].alias.as_ref();
        alias.map_or(self.core.seats[seat].name(), |alias| &alias.name)
    }

    pub fn rename(
        &mut self,
        seat: SeatId,
        entrant: Entrant,
        is_silenced: bool,
        out: &mut impl Effects,
    ) {
        let known_as = self.name(seat);
        self.core.seats[seat].who = entrant.who;
        self.choose_alias(seat, Some(known_as.clone()), is_silenced);
        self.tell_new_name(seat, known_as, out);
    }

    /// Gives a guesser a name that holds in this party alone.
    pub fn take_name(
        &mut self,
        seat: SeatId,
        name: Name,
        is_silenced: bool,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        self.check_unique(&name, Some(seat))?;
        let reply = Note::new("name").key("name", &name).key("party", "yes");
        out.tell(seat, reply.say(t!("party-name-set", name)).into());
        let (id, account) = (self.core.seats[seat].who.id, self.core.seats[seat].account);
        self.rename(seat, Entrant { who: Identity { id, name }, account }, is_silenced, out);
        Ok(())
    }

    /// Refuses a name that another here has, and offers a free one. A newcomer has no seat yet.
    pub(super) fn check_unique(&self, name: &Name, own: Option<SeatId>) -> Result<(), Error> {
        let others = self.everyone().filter(|&seat| Some(seat) != own);
        let taken = BTreeSet::from_iter(others.map(|seat| self.core.seats[seat].name()));
        let is_taken =
            |name: &Name| taken.contains(name) || name.twins().any(|it| taken.contains(&it));
        let mut offers = (2..).map(|number| name.numbered(number)).filter(|offer| !is_taken(offer));
        let Some(offer) = is_taken(name).then(|| offers.next()).flatten() else { return Ok(()) };
        let command = match own {
            Some(_) => format!("/name {offer}"),
            None => format!("/join {} {offer}", self.room),
        };
        Err(Code::Taken.because(t!("party-name-taken", name, offer, command)))
    }

    /// `known_as` is the name that the party has shown for this player, if it has.
    pub fn choose_alias(&mut self, seat: SeatId, known_as: Option<Name>, is_silenced: bool) {
        let is_lasting = is_silenced && known_as.is_some();
        self.cards[seat].alias = None;
        let own_name = self.core.seats[seat].name().clone();
        // An alias may have been free when it was chosen, and be a newcomer's own name now.
        if !is_lasting && self.blank().is_none() && !self.is_shown(&own_name, seat) {
            return;
        }
        let number = self.core.seats[seat].who.id;
        let mut choices = known_as.into_iter().chain((number..).map(Name::guest));
        let name = choices.find(|name| !self.is_shown(name, seat));
        let name = name.filter(|name| name.as_str() != own_name.as_str());
        self.cards[seat].alias = name.map(|name| Alias { name, is_lasting });
    }

    /// Shows the names that were held back during the round that has just ended. Gives the seats
    /// with the aliases that they had, for [`Party::tell_new_name`].
    pub fn drop_aliases(&mut self) -> Vec<(SeatId, Name)> {
        let mut dropped = Vec::new();
        for (seat, card) in self.cards.iter_mut().enumerate() {
            if let Some(alias) = card.alias.take_if(|alias| !alias.is_lasting) {
                dropped.push((seat, alias.name));
            }
        }
        for (seat, alias) in &dropped {
            self.choose_alias(*seat, Some(alias.clone()), false);
        }
        dropped
    }

    pub fn tell_new_name(&mut self, seat: SeatId, before: Name, out: &mut impl Effects) {
        let who = Identity { id: self.core.seats[seat].who.id, name: self.name(seat) };
        if who.name.as_str() != before.as_str() && self.core.seats[seat].presence != Presence::Gone
        {
            self.tell_of(seat, Event::Renamed(Box::new((before, who))), out);
        }
    }

    /// Whether anyone else who is in the party is shown under this name.
    fn is_shown(&self, name: &Name, but_for: SeatId) -> bool {
        self.everyone().any(|seat| seat != but_for && self.shown_name(seat) == name)
    }
}
